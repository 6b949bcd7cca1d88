package io.torchbridge.internal.modules;

import io.torchbridge.IncompatibleKeys;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.ModuleNode;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.Register;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Defines a module in the worker, and registers, lists and loads what it holds. */
public final class Members {
  private final Session session;
  private final ModuleNode node;
  private final Map<String, Tensor> members = new ConcurrentHashMap<>();

  /** Makes a Java module in the worker. A Python one is there already. */
  public Members(ModuleNode node) {
    this.node = node;
    session = Session.of(node.module);
    if (node.body != null) {
      Request request = new Request(session);
      long target = request.result(Handle.of(node.module)).id;
      String className = node.module.getClass().getSimpleName();
      request.command.getDefineModuleBuilder().setClassName(className).setTarget(target);
      session.callbacks.define(target, node);
      request.send();
    }
  }

  public void registerChild(String name, Module child) {
    Request request = new Request(session);
    register(request, name).setChild(request.encoder.id("the child '" + name + "'", child));
    ModuleNode childNode = Access.get().node(child);
    if (childNode.reaches(node)) {
      throw session.refuse("the child '" + name + "' is this module, or contains it");
    }
    // A child that the worker never got would run, but be neither trained nor saved.
    request.await();
    node.adopt(name, childNode);
  }

  public Tensor registerParameter(String name, Tensor value) {
    Request request = new Request(session);
    register(request, name).setParameter(request.encoder.id("the parameter '" + name + "'", value));
    return sendForMember(request, name);
  }

  public Tensor registerBuffer(String name, Tensor value) {
    Request request = new Request(session);
    register(request, name).setBuffer(request.encoder.id("the buffer '" + name + "'", value));
    return sendForMember(request, name);
  }

  private Register.Builder register(Request request, String name) {
    var register = request.command.getRegisterBuilder();
    return register.setModule(id(request)).setName(Checks.argument("name", name));
  }

  /** Null where Python has None. Waits the first time. */
  public Tensor member(String name) {
    Tensor known = knownMember(name);
    if (known != null) {
      return known;
    }
    Tensor member = fetchMember(name);
    boolean present = false;
    try {
      present = !Op.identity(member).isNone();
    } finally {
      if (!present) {
        member.close();
      }
    }
    return present ? member : null;
  }

  public Map<String, Tensor> namedMembers(boolean buffers) {
    Request request = new Request(session).harmless();
    request.command.getListMembersBuilder().setModule(id(request)).setBuffers(buffers);
    Map<String, Tensor> named = new LinkedHashMap<>();
    for (String name : request.awaitList(String.class)) {
      Tensor known = knownMember(name);
      named.put(name, known == null ? fetchMember(name) : known);
    }
    return named;
  }

  public List<String> moduleNames(boolean childrenOnly) {
    Request request = new Request(session);
    request.command.getListModulesBuilder().setModule(id(request)).setChildrenOnly(childrenOnly);
    return request.awaitList(String.class);
  }

  private Tensor knownMember(String name) {
    Tensor known = members.get(name);
    return known == null || Handle.of(known).isReleased() ? null : known;
  }

  private Tensor fetchMember(String name) {
    Request request = new Request(session).onlyMakesResults();
    request.command.getGetMemberBuilder().setModule(id(request)).setName(name);
    return sendForMember(request, name);
  }

  private Tensor sendForMember(Request request, String name) {
    Tensor member = Access.get().newTensor(request.unscopedResult());
    request.send();
    members.put(name, member);
    return member;
  }

  /** Waits, so that a state that does not fit is refused at this call. */
  public IncompatibleKeys loadStateDict(Object state, boolean strict) {
    Request request = new Request(session);
    var load = request.command.getLoadStateDictBuilder();
    load.setModule(id(request)).setPartial(!strict);
    load.setState(request.encoder.unchecked("the state", Checks.required("the state", state)));
    Map<?, ?> report = (Map<?, ?>) request.awaitData(Expect.EXPECT_MAPPING);
    try {
      return strict
          ? new IncompatibleKeys(List.of(), List.of())
          : new IncompatibleKeys(
              texts(report.get("missing_keys")), texts(report.get("unexpected_keys")));
    } finally {
      Data.forEachHandle(report, list -> Handle.of(list).close());
    }
  }

  private static List<String> texts(Object list) {
    return Op.identity((Remote) list).sequence().stream().map(String.class::cast).toList();
  }

  private long id(Request request) {
    return request.encoder.id("this module", node.module);
  }

  /** Also closes its members, and the children that have no other parent. */
  public void close() {
    Handle.of(node.module).close();
    session.callbacks.forget(node);
    members.values().forEach(Tensor::close);
    members.clear();
    node.closeChildren();
  }
}
