"""Records a real run of the client's code as a graph for torch.compile.

The run is the call itself, so nothing is undone or repeated: a step is applied once, and the other
ranks see one exchange. The graph refers to the live modules, optimizers and tensors.
"""

import functools
import operator
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import torch
from torch import fx
from torch.nn.parallel import DistributedDataParallel

from torchbridge.features.compiling import compile_operands, compile_reads
from torchbridge.features.compiling.compile_guards import Assumptions
from torchbridge.features.compiling.compile_reads import Dependence, ShapeWatch
from torchbridge.features.exporting import capture_inputs, recording
from torchbridge.features.exporting.recording import Recorder
from torchbridge.features.modules.members import ClientModule, Member, holds_client_code
from torchbridge.pytorch.captures import RecordedReal, RecordedSize
from torchbridge.wire import commands_pb2 as wire
from torchbridge.wire.errors import BridgeError, unsupported
from torchbridge.wire.values_pb2 import Value
from torchbridge.worker import expectations
from torchbridge.worker.bodies import ClientFunction
from torchbridge.worker.session import Handler, Session
from torchbridge.worker.streams import Stream
from torchbridge.worker.values import is_sequence

_MODES: dict[int, Callable[..., Any]] = {
    wire.EnterMode.MODE_NO_GRAD: torch.no_grad,
    wire.EnterMode.MODE_ENABLE_GRAD: torch.enable_grad,
    wire.EnterMode.MODE_INFERENCE: torch.inference_mode,
    wire.EnterMode.MODE_AUTOCAST: torch.autocast,
    wire.EnterMode.MODE_DETECT_ANOMALY: torch.autograd.set_detect_anomaly,
    wire.EnterMode.MODE_NO_SYNC: DistributedDataParallel.no_sync,
    wire.EnterMode.MODE_DEVICE: torch.device,
}
_MODE_EDGE = re.compile(r"\w+ = (\w+)\.__(enter|exit)__\(")
# Their numbers change from step to step.
_TRAINERS = (torch.optim.Optimizer, torch.optim.lr_scheduler.LRScheduler, torch.amp.GradScaler)
HOOKS = ("_forward_pre_hooks", "_forward_hooks", "_backward_pre_hooks", "_backward_hooks")
_CONTAINERS = (
    *(torch.nn.ModuleList, torch.nn.ModuleDict, torch.nn.Sequential),
    *(torch.nn.ParameterList, torch.nn.ParameterDict),
)

# Takes DDP around a module of the client's. Gives what calls a function with that one compiled.
Nest = Callable[[torch.nn.Module], Callable[..., Any]]


@dataclass
class Program:
    """A graph that takes the call's tensors, in order."""

    graph: fx.GraphModule
    held: list[Any]
    # The ids of those that the client's code uploaded.
    uploads: set[int]
    optimizers: list[torch.optim.Optimizer]

    def is_like(self, other: "Program") -> bool:
        def same(own: Any, others: Any) -> bool:
            if id(own) in self.uploads and id(others) in other.uploads:
                kinds = {(one.dtype, one.shape) for one in (own, others)}
                return len(kinds) == 1 and torch.equal(own, others)
            return own is others

        return self.graph.code == other.graph.code and all(map(same, self.held, other.held))


def _call_method(receiver: Any, name: str, /, *positional: Any, **keywords: Any) -> Any:
    return getattr(receiver, name)(*positional, **keywords)


@functools.cache
def _uncompiled(function: Callable[..., Any]) -> Any:
    return torch.compiler.disable(function)


def _with_blocks(body: list[str]) -> list[str]:
    """Only a real `with` restores a mode after an error, and across a break in the graph."""
    lines, depth = [], 0
    for line in "".join(body).splitlines():
        edge = _MODE_EDGE.match(line)
        if edge is None:
            lines.append("    " * depth + line)
        elif edge[2] == "enter":
            lines += ["    " * depth + f"with {edge[1]}:", "    " * (depth + 1) + "pass"]
            depth += 1
        else:
            depth -= 1
    return [f"{line}\n" for line in lines]


class CompileRecorder(Recorder):
    def __init__(self, session: Session, root: ClientModule, nest: Nest) -> None:
        super().__init__(session)
        self.assumptions = Assumptions(session.handles)
        # Whether the other ranks count on each run.
        self.is_shared = False
        self._nest = nest
        self._usual = session.handlers
        self._plain = {kind: functools.partial(self._run, kind) for kind in self._usual}
        self._held: dict[int, tuple[Any, str]] = {}
        self._uploads: set[int] = set()
        self._outside_handles = {*session.handles.table, *session.handles.table.indirect}
        self._results = compile_operands.ResultWatch(session, self._use_result)
        # The place of each input, by the id of its stand-in.
        self._inputs: dict[int, int] = {}
        self._members: set[int] = set()
        self._reached: set[torch.nn.Module] = set()
        self._open_modes: list[tuple[Stream, int, fx.Node]] = []
        self._dependence = Dependence()
        self._watch = ShapeWatch()  # type: ignore[no-untyped-call]
        self._optimizers: list[torch.optim.Optimizer] = []
        for module in self._all_modules():
            self._note_members(module)
        self._enter_body(root)

    @contextmanager
    def listening(self) -> Iterator[None]:
        with self._swapped(self.handlers(), self._results):
            yield

    @contextmanager
    def _swapped(self, handlers: Mapping[str, Handler], passable: Any) -> Iterator[None]:
        session, values = self._session, self._session.values
        earlier = session.handlers, values.passable
        session.handlers, values.passable = handlers, passable
        try:
            yield
        finally:
            session.handlers, values.passable = earlier

    def made_handles(self) -> dict[int, Any]:
        """Those still open. The client ends the body's scope only after it has sent the result."""
        table = self._session.handles.table
        return {handle: table[handle] for handle in table.keys() - self._outside_handles}

    def add_input(self, tensor: torch.Tensor) -> torch.Tensor:
        """Returns a stand-in, since the code may also reach the same tensor in another way.

        A free leaf stays itself, so that the code can ask for its gradient.
        """
        if not tensor.requires_grad:
            tensor = tensor.detach()
        elif self._is_known(tensor) or not tensor.is_leaf:
            with torch.enable_grad():
                tensor = torch.ops.aten.alias(tensor)
        self._inputs[id(tensor)] = len(self._inputs)
        self._bind(tensor, self._graph.placeholder(f"input_{len(self._nodes)}"))
        return tensor

    def finish(self, output: Any) -> Program:
        result = self._argument(output)
        while self._open_modes:
            self._graph.call_method("__exit__", (self._open_modes.pop()[2],))
        self._graph.output(result)
        self._graph.on_generate_code(lambda previous: _with_blocks)
        graph = fx.GraphModule(torch.nn.Module(), fx.Graph(), "Recording")
        vars(graph).update({name: value for value, name in self._held.values()})
        graph.graph = self._graph
        held = [value for value, _ in self._held.values()]
        self._keep_holders()
        return Program(graph, held, self._uploads, self._optimizers)

    def _all_modules(self) -> set[torch.nn.Module]:
        roots = {one for one in self._session.handles.held() if isinstance(one, torch.nn.Module)}
        return {module for root in roots for module in root.modules()}

    def _keep_holders(self) -> None:
        """The client walks a container with no command, so any that leads here may have been."""
        for module in self._all_modules():
            inside = list(module.modules())[1:]
            is_empty = isinstance(module, _CONTAINERS) and not inside and not module._parameters
            if is_empty or not self._reached.isdisjoint(inside):
                self.assumptions.keep_structure(module)

    def _recording_handlers(self) -> dict[str, Handler]:
        own: dict[str, Handler] = {
            "call": self._call,
            "forward": self._forward,
            "backward": self._backward,
            "step": self._step,
            "set_grad": self._set_grad,
            "get_attribute": self._get_attribute,
            "evaluate": self._evaluate,
            "read_tensor": self._read_tensor,
            "enter_mode": self._enter_mode,
            "exit_mode": self._exit_mode,
        }
        return {
            kind: functools.partial(self._with_operands, kind, handler)
            for kind, handler in (super()._recording_handlers() | own).items()
        }

    def _with_operands(self, kind: str, handler: Handler, session: Session, message: Any) -> Any:
        """For this command, an object from outside has the node of the handle that it came by."""
        table = session.handles.table
        earlier: dict[int, tuple[Any, fx.Node]] = {}
        sources: dict[int, Callable[[], Any]] = {}
        members = []
        try:
            for handle in compile_operands.handles_of(kind, message):
                value, node, source = self._use(handle)
                if handle in table.indirect:
                    # Looked up once, since a parametrized weight is computed at each look.
                    table[handle] = value
                    members.append(handle)
                if node is None:
                    continue
                if id(value) in sources:
                    self._keep_same(sources[id(value)], source)
                    continue
                sources[id(value)] = source
                if id(value) in self._nodes:
                    earlier[id(value)] = self._nodes[id(value)]
                self._nodes[id(value)] = value, node
            return handler(session, message)
        finally:
            self._nodes.update(earlier)
            for handle in members:
                table.pop(handle, None)

    def _keep_same(self, one: Callable[[], Any], other: Callable[[], Any]) -> None:
        self.assumptions.keep_true(lambda inputs: one() is other())

    def _use_result(self, handle: int) -> Any:
        value, node, _ = self._use(handle)
        if node is not None:
            self._nodes[id(value)] = value, node
        return value

    def _use(self, handle: int) -> tuple[Any, fx.Node | None, Callable[[], Any]]:
        """The handle's object, a node for it if it is from outside, and what finds it again."""
        table = self._session.handles.table
        member = table.indirect.get(handle)
        value, node = table[handle] if member is None else member.resolve(), None
        if handle in self._outside_handles:
            self.assumptions.keep_open(handle, member or value)
        if isinstance(member, Member):
            node = self._member_node(member)
            if value is None:
                self._fix(value, node, member.path[-1], None)
            return value, None if value is None else node, member.resolve
        if handle in self._outside_handles:
            for part in compile_reads.parts(value):
                if id(part) in self._inputs:
                    self._keep_input(part)
            if not isinstance(value, torch.nn.Module) and not _is_constant(value):
                node = self._outside_node(value)
        if isinstance(value, torch.nn.Module):
            self._reached.add(value)
        return value, node, lambda: value

    def _keep_input(self, tensor: torch.Tensor) -> None:
        """The code also holds this input by itself, and the graph cannot tell the two apart."""
        place = self._inputs[id(tensor)]
        self.assumptions.keep_true(lambda inputs: inputs[place] is tensor)

    def _member_node(self, member: Member) -> fx.Node:
        """By name, since `to`, sharding and pruning swap a module's tensors."""
        owner = member.owner
        for name in member.path[:-1]:
            owner = getattr(owner, name)
        self._reached.add(owner)
        self.assumptions.keep_structure(owner)
        return self._graph.call_function(getattr, (self._outside_node(owner), member.path[-1]))

    def _refused(self, what: str) -> BridgeError:
        return unsupported(f"{what} cannot be part of compiled code: keep it outside")

    def _run(self, kind: str, session: Session, message: Any) -> Any:
        """Client code that Python calls meanwhile is not recorded: Python will call it again."""
        self.is_shared |= session.lockstep.is_shared(session.running[-1].command)
        with self._swapped(self._usual, self._results.plain):
            if kind not in ("call", "get_item"):
                return self._usual[kind](session, message)
            with self._watch:
                return self._usual[kind](session, message)

    def _call(self, session: Session, call: wire.Call) -> Any:
        positional, keywords = session.values.decode_arguments(call.arguments)
        self._check_arguments((positional, keywords))
        if not call.HasField("receiver"):
            outcome = self._plain["call"](session, call)
            function = session.names.function(call.name)
            return self._add("call_function", function, positional, keywords, outcome)
        receiver = session.values.decode(call.receiver)
        if isinstance(receiver, torch.nn.Module) and call.name in recording.MODULE_READS:
            return self._plain["call"](session, call)
        if isinstance(receiver, torch.nn.Module) and call.name in ("train", "eval", "to"):
            raise self._refused(f"the call of {call.name} on {type(receiver).__name__}")
        if call.name != "zero_grad":
            self._check_arguments(receiver)
        capture_inputs.check_identifier(call.name, "a method")
        outcome = self._plain["call"](session, call)
        if isinstance(receiver, _TRAINERS) and call.name != "zero_grad":
            # Compiled, a scheduler would be compiled again for each of its steps.
            operands = [receiver, call.name, *positional]
            return self._add(
                "call_function", _uncompiled(_call_method), operands, keywords, outcome
            )
        return self._add("call_method", call.name, [receiver, *positional], keywords, outcome)

    def _check_arguments(self, arguments: Any) -> None:
        for part in compile_reads.parts(arguments):
            if isinstance(part, ClientFunction):
                raise self._refused("a function of the client's, such as a hook or a closure,")
            if isinstance(part, torch.nn.Module) and holds_client_code(part):
                raise self._refused(f"Python code that is handed {type(part).__name__}")

    def _forward(self, session: Session, command: wire.Forward) -> Any:
        module = expectations.module(session.handles[command.module])
        layers = capture_inputs.layers(module)
        is_clients = isinstance(layers[-1], ClientModule)
        if is_clients and not capture_inputs.is_replicated(module):
            for layer in layers:
                self._check_hooks(layer, runs_hooks=False)
            self._enter_body(layers[-1])
            return self._usual["forward"](session, command)
        positional, keywords = session.values.decode_arguments(command.arguments)
        self._check_arguments((positional, keywords))
        if is_clients:
            # As in Python, DDP runs between graphs, and what it wraps is compiled apart.
            around = self._nest(module)
            outcome = around(self._plain["forward"], session, command)
            return self._add("call_function", around, [module, *positional], keywords, outcome)
        if holds_client_code(module):
            raise self._refused(f"{type(module).__name__}, whose Python code calls the client's,")
        for part in module.modules():
            self._check_hooks(part, runs_hooks=True)
        outcome = self._plain["forward"](session, command)
        return self._add("call_module", self._hold(module), positional, keywords, outcome)

    def _enter_body(self, module: torch.nn.Module) -> None:
        self.assumptions.keep_mode(module)
        for part in module.modules():
            self.assumptions.keep_structure(part)
            self._note_members(part)

    def _note_members(self, module: torch.nn.Module) -> None:
        self._members.update(map(id, (*module._parameters.values(), *module._buffers.values())))

    def _check_hooks(self, module: torch.nn.Module, runs_hooks: bool) -> None:
        """The graph calls a Python module, with its hooks, but holds only the ops of another."""
        name = type(module).__name__
        if hasattr(module, "_get_fsdp_state"):
            raise self._refused(f"the sharded module {name}")
        for kind in HOOKS:
            hooks = getattr(module, kind)
            self.assumptions.keep_table(hooks)
            if hooks and (not runs_hooks or ClientFunction in map(type, hooks.values())):
                raise unsupported(
                    f"the hook on {name} cannot be part of compiled code: remove it, or call the "
                    "original module while it is there"
                )

    def _backward(self, session: Session, command: wire.Backward) -> None:
        positional, keywords = session.values.decode_arguments(command.arguments)
        self._plain["backward"](session, command)
        operands = [session.handles[command.tensor], *positional]
        self._create_node("call_method", "backward", operands, keywords)

    def _step(self, session: Session, command: wire.Step) -> Any:
        if command.closure.WhichOneof("kind"):
            raise self._refused("an optimizer's step with a closure")
        outcome = self._plain["step"](session, command)
        optimizer = session.handles[command.optimizer]
        self._optimizers.append(optimizer)
        if not command.scaler:
            return self._add("call_method", "step", [optimizer], {}, outcome)
        operands = [session.handles[command.scaler], "step", optimizer]
        return self._add("call_function", _uncompiled(_call_method), operands, {}, outcome)

    def _set_grad(self, session: Session, command: wire.SetGrad) -> None:
        self._plain["set_grad"](session, command)
        operands = [session.handles[command.tensor], "grad", session.values.decode(command.grad)]
        self._add("call_function", setattr, operands, {}, None)

    def _get_attribute(self, session: Session, command: wire.GetAttribute) -> Any:
        receiver = session.values.decode(command.receiver)
        if isinstance(receiver, _TRAINERS):
            raise self._refused(f"reading or setting the options of {type(receiver).__name__}")
        outcome = self._plain["get_attribute"](session, command)
        if isinstance(receiver, torch.nn.Module) and command.name == "training":
            self.assumptions.keep_mode(receiver)
            return outcome
        return self._add("call_function", getattr, [receiver, command.name], {}, outcome)

    def _create_tensor(self, session: Session, command: wire.CreateTensor) -> Any:
        tensor = super()._create_tensor(session, command)
        self._uploads.add(next(reversed(self._held)))
        return tensor

    def _evaluate(self, session: Session, value: Value) -> Any:
        outcome = self._plain["evaluate"](session, value)
        if isinstance(outcome, torch.Tensor):
            if session.running[-1].command.expect in expectations.READS:
                raise compile_reads.value_was_read()
        elif id(outcome) in self._nodes and self._shows_outcome():
            refusal = compile_reads.value_was_read() if self._dependence.varies(outcome) else None
            self._fix(outcome, self._nodes[id(outcome)][1], "a value", refusal)
            if self._is_read() and isinstance(outcome, RecordedSize):
                return int(outcome)
        return outcome

    def _read_tensor(self, session: Session, command: wire.ReadTensor) -> Any:
        raise compile_reads.value_was_read()

    def _enter_mode(self, session: Session, command: wire.EnterMode) -> None:
        stream = session.running[-1].stream
        depth = stream.mode_count
        self._plain["enter_mode"](session, command)
        if command.mode in _MODES:
            arguments = session.values.decode_arguments(command.arguments)
            mode = self._create_node("call_function", _MODES[command.mode], *arguments)
            self._graph.call_method("__enter__", (mode,))
            self._open_modes.append((stream, depth, mode))

    def _exit_mode(self, session: Session, command: wire.ExitMode) -> None:
        self._plain["exit_mode"](session, command)
        stream, modes = session.running[-1].stream, self._open_modes
        while modes and modes[-1][0] is stream and modes[-1][1] >= command.remaining:
            self._graph.call_method("__exit__", (modes.pop()[2],))

    def _shows_outcome(self) -> bool:
        return self._is_read() or self._session.running[-1].command.expect in expectations.READS

    def _add(
        self,
        op: str,
        target: Any,
        positional: Sequence[Any],
        keywords: Mapping[str, Any],
        outcome: Any,
    ) -> Any:
        has_varying_shape, self._watch.saw_varying_shape = self._watch.saw_varying_shape, False
        command = self._session.running[-1].command
        if isinstance(outcome, torch.nn.Module) and op != "call_method":
            return outcome
        if isinstance(outcome, _TRAINERS):
            raise self._refused(f"making {type(outcome).__name__}")
        name = positional[1] if target is getattr else getattr(target, "__name__", target)
        operands = [*positional, *keywords.values()]
        node = self._create_node(op, target, positional, keywords)
        is_shown = self._shows_outcome()
        if not is_shown and not command.results:
            return outcome
        # A stand-in would not have a parameter's gradient, or show the changes to a list.
        is_own = isinstance(outcome, torch.nn.Parameter) or not isinstance(outcome, torch.Tensor)
        if not (target is getattr and is_own):
            outcome = self._with_new_identities(outcome)
        if not is_shown and type(outcome) in (int, float):
            outcome = RecordedSize(outcome) if type(outcome) is int else RecordedReal(outcome)
        elif isinstance(outcome, torch.Tensor) and command.expect in expectations.READS:
            raise compile_reads.value_was_read()
        elif is_shown or _is_constant(outcome):
            refusal = self._dependence.refusal(name, operands)
            if any(isinstance(operand, _TRAINERS) for operand in operands):
                refusal = compile_reads.value_was_read()
            self._fix(outcome, node, name, refusal)
            if _is_constant(outcome):
                return outcome
        self._bind(outcome, node)
        self._dependence.follow(name, operands, outcome, has_varying_shape)
        return outcome

    def _fix(self, outcome: Any, node: fx.Node, name: str, refusal: BridgeError | None) -> None:
        """The client's code has seen this, so the graph is right only while it stays the same."""
        items: dict[Any, Any] = {}
        if isinstance(outcome, Mapping) or is_sequence(outcome):
            items = dict(outcome.items() if isinstance(outcome, Mapping) else enumerate(outcome))
        seen = (outcome, *items.values())
        if refusal and any(isinstance(item, int | float | complex | str | bytes) for item in seen):
            raise refusal
        if outcome is None or isinstance(outcome, torch.Tensor):
            absent = self._graph.call_function(operator.is_, (node, None))
            self._expect(absent, outcome is None, f"whether {name} is null")
        elif _is_constant(outcome):
            self._expect(node, outcome, name)
        elif isinstance(outcome, Mapping):
            keys = self._graph.call_function(list, (node,))
            self._expect(keys, self._argument(list(items)), f"the keys of {name}")
        elif is_sequence(outcome):
            length = self._graph.call_function(len, (node,))
            self._expect(length, len(items), f"the length of {name}")
        for key, item in items.items():
            part = self._graph.call_function(operator.getitem, (node, self._argument(key)))
            if _is_constant(item):
                self._fix(item, part, f"item {key!r} of {name}", None)
            elif id(item) not in self._nodes and not isinstance(item, torch.nn.Module):
                self._bind(item, part)

    def _expect(self, node: fx.Node, recorded: Any, name: str) -> None:
        self._graph.call_module(self._hold(compile_reads.expect), (node, recorded, name))

    def _create_node(
        self, op: str, target: Any, positional: Sequence[Any], keywords: Mapping[str, Any]
    ) -> fx.Node:
        if op == "call_function" and not _is_found_by_name(target):
            op, target = "call_module", self._hold(target)
        return super()._create_node(op, target, positional, keywords)

    def _is_known(self, tensor: torch.Tensor) -> bool:
        return super()._is_known(tensor) or id(tensor) in self._members or id(tensor) in self._held

    def _outside_node(self, value: Any) -> fx.Node:
        return self._graph.get_attr(self._hold(value))

    def _hold(self, value: Any) -> str:
        return self._held.setdefault(id(value), (value, f"held_{len(self._held)}"))[1]


def _is_constant(value: Any) -> bool:
    """Python has only one empty tuple, so its identity says nothing of where it came from."""
    return isinstance(value, (*recording.CONSTANTS, bytes)) or (type(value) is tuple and not value)


def _is_found_by_name(function: Any) -> bool:
    """fx writes the name of any function whose module begins with "torch", and imports none."""
    module = getattr(function, "__module__", None) or ""
    return module in ("builtins", "_operator", "torch", "torch.nn.functional") and (
        getattr(sys.modules[module], function.__name__, None) is function
    )
