package io.torchbridge.internal.distributed;

import io.torchbridge.Device;
import io.torchbridge.TorchException;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Durations;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.GroupSettings;
import java.time.Duration;
import java.util.List;

/** The commands that join, make, find and destroy process groups. */
public final class Groups {
  private static final String WORLD = "world";
  private static final int FIRST_MEMBER = 6;

  public record Group(
      Handle handle,
      int rank,
      int size,
      Device device,
      String backend,
      String name,
      List<Integer> members) {}

  /** What a program's options have set. Null leaves the default. */
  public static final class Wishes {
    public String url;
    public Remote store;
    public Integer rank;
    public Integer size;
    public Device device;
    public String networkInterface = "";
    public List<Integer> members = List.of();
    public String name = "";
    public String backend = "";
    public Duration timeout;
    public boolean highPriorityStream;

    private GroupSettings.Builder settings() {
      return GroupSettings.newBuilder()
          .setBackend(backend)
          .setHighPriorityStream(highPriorityStream);
    }
  }

  private Groups() {}

  public static Group init(Session session, Wishes wishes) {
    Request request = new Request(session);
    var init = request.command.getInitGroupBuilder();
    init.setTimeoutMillis(Durations.millis(wishes.timeout));
    init.setSettings(wishes.settings());
    init.setDevice(wishes.device == null ? "" : wishes.device.toString());
    init.setNetworkInterface(wishes.networkInterface);
    if (wishes.url != null) {
      init.setUrl(wishes.url);
    } else if (wishes.store != null) {
      init.setStore(request.encoder.id("argument 'store'", wishes.store));
    }
    if (wishes.rank != null) {
      init.setRank(wishes.rank);
    }
    if (wishes.size != null) {
      init.setSize(wishes.size);
    }
    return awaitGroup(request);
  }

  /** Null on a rank that is no member. */
  public static Group create(Session session, Wishes wishes) {
    Request request = new Request(session);
    var group = request.command.getNewGroupBuilder();
    group.addAllRanks(wishes.members).setName(wishes.name);
    group.setTimeoutMillis(Durations.millis(wishes.timeout));
    group.setSettings(wishes.settings());
    return awaitGroup(request);
  }

  public static Group find(Session session, String name) {
    Request request = new Request(session);
    request.command.getFindGroupBuilder().setName(name);
    return awaitGroup(request);
  }

  public static List<String> names(Session session) {
    Request request = new Request(session);
    request.command.getListGroupsBuilder();
    return request.awaitList(String.class);
  }

  public static void destroyWorld(Session session) {
    Request request = new Request(session);
    request.command.getDestroyGroupBuilder();
    request.await();
    session.hasPeers = false;
  }

  public static void destroy(Remote group, String name) {
    Request request = new Request(group);
    request.command.getDestroyGroupBuilder().setGroup(request.encoder.id("this group", group));
    request.await();
    if (name.equals(WORLD) && names(request.session).isEmpty()) {
      request.session.hasPeers = false;
    }
  }

  /** Before a session's end. To mpirun, a rank that ends without it has crashed. Never throws. */
  public static void leave(Session session) {
    if (Works.of(session).usesMpi && !session.waiter.othersAreWaiting()) {
      Command.Builder last = Command.newBuilder();
      last.getDestroyGroupBuilder().setLast(true);
      try {
        session.waiter.ask(last, session.outbox.newStream(false), null);
      } catch (TorchException interrupted) {
        // The thread's flag is set again, and the session ends either way.
      }
    }
  }

  public static List<String> backends(Session session) {
    Request request = new Request(session);
    request.command.getListBackendsBuilder();
    return request.awaitList(String.class);
  }

  public static String defaultBackend(Session session, Device device) {
    Request request = new Request(session);
    request.command.getListBackendsBuilder().setDefaultForDevice(device.toString());
    return (String) request.awaitData(Expect.EXPECT_TEXT);
  }

  private static Group awaitGroup(Request request) {
    Session session = request.session;
    List<Object> parts = request.awaitUnscoped();
    if (parts == null) {
      return null;
    }
    Group group =
        new Group(
            Handle.of((Remote) parts.get(0)),
            toInt(parts.get(1)),
            toInt(parts.get(2)),
            (Device) parts.get(3),
            (String) parts.get(4),
            (String) parts.get(5),
            parts.stream().skip(FIRST_MEMBER).map(Groups::toInt).toList());
    if (group.size() > 1) {
      session.hasPeers = true;
    }
    if (group.backend().equals("mpi")) {
      Works.of(session).usesMpi = true;
    }
    return group;
  }

  private static int toInt(Object number) {
    return Math.toIntExact((Long) number);
  }
}
