package io.torchbridge.internal.modules;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.ops.ModuleSpec;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.ModuleNode;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.v1.Arguments;
import io.torchbridge.v1.Compile;
import io.torchbridge.v1.ExportProgram;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Traces, scripts, exports and compiles modules. Every call waits, and may call back. */
public final class Captures {
  private static final String MODULE = "argument 'module'";

  /** The name is empty, and a bound null, where there is none. */
  public record Dynamic(Tensor example, long dim, String name, Long min, Long max) {}

  private Captures() {}

  public static Args examples(Tensor[] examples) {
    for (int i = 0; i < Checks.argument("examples", examples).length; i++) {
      Checks.required("example input " + i, examples[i]);
    }
    return Args.from(Arrays.asList(examples));
  }

  public static Value trace(Session session, Module module, Args examples, boolean fixValues) {
    Request request = new Request(session);
    Arguments arguments = request.encoder.args(examples);
    var trace = request.command.getTraceBuilder();
    trace.setModule(request.encoder.id(MODULE, module));
    trace.addAllInputs(arguments.getPositionalList());
    trace.addAllKeywords(arguments.getKeywordsList()).setFixValues(fixValues);
    return capturing(session, () -> ModuleSpec.await(request));
  }

  public static Value script(Session session, Module module, Args examples, boolean fixValues) {
    Request request = new Request(session);
    var script = request.command.getScriptBuilder();
    script.setModule(request.encoder.id(MODULE, module));
    script.setExamples(request.encoder.args(examples)).setFixValues(fixValues);
    return capturing(session, () -> ModuleSpec.await(request));
  }

  /** The module of members may be null. */
  public static Value scriptSource(Session session, String source, Module members) {
    Request request = new Request(session);
    var script = request.command.getScriptBuilder();
    script.setSource(Checks.argument("source", source));
    script.setModule(members == null ? 0 : request.encoder.id(MODULE, members));
    return ModuleSpec.await(request);
  }

  public static Value freeze(Session session, Module module, List<String> preserved) {
    Request request = new Request(session);
    var freeze = request.command.getFreezeBuilder();
    freeze.setModule(request.encoder.id(MODULE, module)).addAllPreserved(preserved);
    return ModuleSpec.await(request);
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
    return capturing(session, () -> request.await(request.unscopedResult()));
  }

  private static <T> T capturing(Session session, Supplier<T> capture) {
    session.captures.incrementAndGet();
    try {
      return capture.get();
    } finally {
      session.captures.decrementAndGet();
    }
  }

  public static Value programModule(Remote program) {
    Request request = new Request(program);
    long id = request.encoder.id("this program", program);
    request.command.getGetProgramModuleBuilder().setProgram(id);
    return ModuleSpec.await(request);
  }

  /** {@code torch.compile}. Bad options are refused at this call. */
  public static Value compile(Session session, Module module, Map<String, Object> options) {
    Request request = new Request(session);
    Compile.Builder compile = request.command.getCompileBuilder();
    compile.setModule(request.encoder.id(MODULE, module));
    if (options.get("backend") instanceof String backend) {
      compile.setBackend(backend);
    }
    if (options.get("mode") instanceof String mode) {
      compile.setMode(mode);
    }
    if (options.get("dynamic") instanceof Boolean dynamic) {
      compile.setDynamic(dynamic);
    }
    if (options.get("fullgraph") instanceof Boolean fullgraph) {
      compile.setFullgraph(fullgraph);
    }
    return ModuleSpec.of(request.await(request.unscopedResult()), ModuleNode.Kind.BUILT_IN, module);
  }
}
