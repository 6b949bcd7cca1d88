package io.torchbridge.internal;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.v1.Arguments;
import io.torchbridge.v1.ConvertToOnnx;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.ExportProgram;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Turns modules into TorchScript and exported programs. Every call waits, and may call back. */
public final class Captures {
  private static final String MODULE = "argument 'module'";

  /** The name is empty, and a bound null, where there is none. */
  public record Dynamic(Tensor example, long dim, String name, Long min, Long max) {}

  /** The opset is null for PyTorch's default. */
  public record OnnxSettings(
      List<String> inputNames, List<String> outputNames, Integer opset, boolean externalData) {}

  private Captures() {}

  public static Args examples(Tensor[] examples) {
    for (int i = 0; i < Data.required("argument 'examples'", examples).length; i++) {
      Data.required("example input " + i, examples[i]);
    }
    return Args.from(Arrays.asList(examples));
  }

  public static ModuleSpec trace(Session session, Module module, Args examples, boolean fixValues) {
    Request request = new Request(session);
    Arguments arguments = request.encoder.args(examples);
    request
        .command
        .getTraceBuilder()
        .setModule(request.encoder.id(MODULE, module))
        .addAllInputs(arguments.getPositionalList())
        .addAllKeywords(arguments.getKeywordsList())
        .setFixValues(fixValues);
    return capturing(session, () -> awaitModule(request));
  }

  public static ModuleSpec script(
      Session session, Module module, Args examples, boolean fixValues) {
    Request request = new Request(session);
    request
        .command
        .getScriptBuilder()
        .setModule(request.encoder.id(MODULE, module))
        .setExamples(request.encoder.args(examples))
        .setFixValues(fixValues);
    return capturing(session, () -> awaitModule(request));
  }

  /** The module of members may be null. */
  public static ModuleSpec compile(Session session, String source, Module members) {
    Request request = new Request(session);
    request
        .command
        .getScriptBuilder()
        .setSource(Data.required("argument 'source'", source))
        .setModule(members == null ? 0 : request.encoder.id(MODULE, members));
    return awaitModule(request);
  }

  public static ModuleSpec freeze(Session session, Module module, List<String> preserved) {
    Request request = new Request(session);
    request
        .command
        .getFreezeBuilder()
        .setModule(request.encoder.id(MODULE, module))
        .addAllPreserved(preserved);
    return awaitModule(request);
  }

  public static Handle exportProgram(
      Session session, Module module, Args examples, List<Dynamic> dynamic) {
    Request request = new Request(session);
    ExportProgram.Builder export = request.command.getExportProgramBuilder();
    export.setModule(request.encoder.id(MODULE, module));
    export.setExamples(request.encoder.args(examples));
    for (Dynamic each : dynamic) {
      ExportProgram.DynamicDimension.Builder dimension = export.addDynamicBuilder();
      dimension.setTensor(request.encoder.id("argument 'example'", each.example()));
      dimension.setDim(each.dim()).setName(each.name());
      if (each.min() != null) {
        dimension.setMin(each.min());
      }
      if (each.max() != null) {
        dimension.setMax(each.max());
      }
    }
    return capturing(session, () -> awaitResult(request, request.unscopedResult()));
  }

  private static <T> T capturing(Session session, Supplier<T> capture) {
    session.captures.incrementAndGet();
    try {
      return capture.get();
    } finally {
      session.captures.decrementAndGet();
    }
  }

  public static ModuleSpec programModule(Remote program) {
    Request request = new Request(program.handle.session);
    long id = request.encoder.id("this program", program);
    request.command.getGetProgramModuleBuilder().setProgram(id);
    return awaitModule(request);
  }

  public static void saveOnnx(Remote program, Path path, OnnxSettings settings) {
    Session session = program.handle.session;
    OnnxFiles files = new OnnxFiles(session, path);
    Request request = new Request(session);
    ConvertToOnnx.Builder convert = request.command.getConvertToOnnxBuilder();
    convert
        .setProgram(request.encoder.id("this program", program))
        .setFileName(files.name())
        .setInterimName(files.interimName)
        .addAllInputNames(settings.inputNames())
        .addAllOutputNames(settings.outputNames())
        .setExternalData(settings.externalData());
    if (settings.opset() != null) {
      convert.setOpsetVersion(settings.opset());
    }
    ScopeFrame scope = ScopeFrame.open(session);
    try {
      files.save((Map<?, ?>) request.awaitData(Expect.EXPECT_MAPPING));
    } finally {
      scope.close();
    }
  }

  static ModuleSpec awaitModule(Request request) {
    request.command.setExpect(Expect.EXPECT_MODULE);
    return new ModuleSpec(
        awaitResult(request, request.unscopedResult()), ModuleSpec.Kind.BUILT_IN, null);
  }

  static Handle awaitResult(Request request, Handle result) {
    try {
      request.await();
      return result;
    } catch (RuntimeException e) {
      result.close();
      throw e;
    }
  }
}
