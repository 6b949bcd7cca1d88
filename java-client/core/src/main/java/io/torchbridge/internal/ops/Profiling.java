package io.torchbridge.internal.ops;

import com.google.protobuf.InvalidProtocolBufferException;
import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.ProfileAverages;
import io.torchbridge.v1.StartProfiler;
import java.time.Duration;
import java.util.List;

/** The profiler's commands. */
public final class Profiling {
  private static final String PROFILE = "this profile";

  public record Schedule(int idle, int warmup, int active, int repeat, int skipFirst) {}

  /** The schedule is null where everything is recorded. */
  public record Settings(
      List<String> activities, boolean shapes, boolean memory, boolean flops, Schedule schedule) {}

  /** A row limit of 0 is none. */
  public record Query(boolean byShape, String column, int rowLimit) {}

  /** Makes the public record of one row. */
  public interface RowMaker<T> {
    T make(
        String name,
        long count,
        Duration cpuTime,
        Duration selfCpuTime,
        Duration deviceTime,
        Duration selfDeviceTime,
        long cpuMemory,
        long selfCpuMemory,
        long deviceMemory,
        long selfDeviceMemory,
        long flops,
        List<List<Long>> inputShapes);
  }

  private Profiling() {}

  public static Handle start(Session session, Settings settings) {
    Request request = new Request(session);
    StartProfiler.Builder start = request.command.getStartProfilerBuilder();
    start.addAllActivities(settings.activities()).setRecordShapes(settings.shapes());
    start.setProfileMemory(settings.memory()).setWithFlops(settings.flops());
    Schedule schedule = settings.schedule();
    if (schedule != null) {
      var steps = start.getScheduleBuilder();
      steps.setWait(schedule.idle()).setWarmup(schedule.warmup()).setActive(schedule.active());
      steps.setRepeat(schedule.repeat()).setSkipFirst(schedule.skipFirst());
    }
    return request.await(request.unscopedResult());
  }

  public static void step(Remote profile) {
    Request request = new Request(profile).harmless();
    request.command.getStepProfilerBuilder().setProfile(request.encoder.id(PROFILE, profile));
    request.sendAndFlush();
  }

  /** It stops even after a failure that this call is the first to throw. */
  public static void stop(Remote profile) {
    try {
      stopRequest(profile).await();
    } catch (TorchException e) {
      // The worker discarded the first, as it does all that follows a failure.
      if (!Session.of(profile).ending.isOver()) {
        stopRequest(profile).queueAlways();
      }
      throw e;
    }
  }

  private static Request stopRequest(Remote profile) {
    Request request = new Request(profile);
    request.command.getStopProfilerBuilder().setProfile(request.encoder.id(PROFILE, profile));
    return request;
  }

  public static String table(Remote profile, Query query) {
    return (String) summary(profile, query, true).awaitData(Expect.EXPECT_TEXT);
  }

  public static <T> List<T> averages(Remote profile, Query query, RowMaker<T> maker) {
    try {
      var bytes = summary(profile, query, false).await().getValue().getBinary();
      var rows = ProfileAverages.parseFrom(bytes).getRowsList();
      return rows.stream().map(row -> make(row, maker)).toList();
    } catch (InvalidProtocolBufferException e) {
      throw new TorchException(ErrorCode.UNSUPPORTED, "the worker's averages are unreadable", e);
    }
  }

  private static Request summary(Remote profile, Query query, boolean table) {
    Request request = new Request(profile);
    var summarize = request.command.getSummarizeProfileBuilder();
    summarize.setProfile(request.encoder.id(PROFILE, profile)).setTable(table);
    summarize.setGroupByInputShape(query.byShape()).setSortBy(query.column());
    summarize.setRowLimit(query.rowLimit());
    return request;
  }

  private static <T> T make(ProfileAverages.Row row, RowMaker<T> maker) {
    return maker.make(
        row.getName(),
        row.getCount(),
        ofMicros(row.getCpuTime()),
        ofMicros(row.getSelfCpuTime()),
        ofMicros(row.getDeviceTime()),
        ofMicros(row.getSelfDeviceTime()),
        row.getCpuMemory(),
        row.getSelfCpuMemory(),
        row.getDeviceMemory(),
        row.getSelfDeviceMemory(),
        row.getFlops(),
        row.getInputShapesList().stream().map(shape -> List.copyOf(shape.getSizesList())).toList());
  }

  private static Duration ofMicros(double micros) {
    return Duration.ofNanos(Math.round(micros * 1000));
  }
}
