"""Records a real run of the client's code as a graph for torch.compile.

The run is the call itself, so nothing is undone or repeated: a step is applied once, and the other
ranks see one exchange. The graph refers to the live modules, optimizers and tensors.
"""

import functools
import operator
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

import torch
from torch import fx

from torchbridge.features.compiling import compile_reads
from torchbridge.features.compiling.compile_guards import Assumptions
from torchbridge.features.compiling.compile_reads import Dependence, ShapeWatch
from torchbridge.features.exporting import capture_inputs
from torchbridge.features.modules.forward import ClientModule, holds_client_code
from torchbridge.features.modules.members import Member
from torchbridge.programs.graph import CONSTANTS, MODULE_READS, Call, Recorder
from torchbridge.pytorch import modules
from torchbridge.pytorch.captures import RecordedReal, RecordedSize
from torchbridge.wire.errors import BridgeError, unsupported
from torchbridge.worker import expectations
from torchbridge.worker.bodies import ClientFunction
from torchbridge.worker.expectations import is_sequence
from torchbridge.worker.interceptors import Proceed
from torchbridge.worker.operations import terms
from torchbridge.worker.operations.callees import Mode, Named
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.session import Session
from torchbridge.worker.streams import Stream

_MODE_EDGE = re.compile(r"\w+ = (\w+)\.__(enter|exit)__\(")
# Their numbers change from step to step.
_TRAINERS = (torch.optim.Optimizer, torch.optim.lr_scheduler.LRScheduler, torch.amp.GradScaler)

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
        self._held: dict[int, tuple[Any, str]] = {}
        self._uploads: set[int] = set()
        self._outside_handles = {*session.handles.table, *session.handles.table.indirect}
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
            is_empty = (
                isinstance(module, _CONTAINERS) and not inside and not modules.parameters(module)
            )
            if is_empty or not self._reached.isdisjoint(inside):
                self.assumptions.keep_structure(module)

    def around(self, operation: Operation, proceed: Proceed) -> Any:
        effects = operation.effects
        if isinstance(operation.callee, Mode) or not (effects.is_bookkeeping or effects.is_query):
            with self._using(operation) as earlier:
                try:
                    return self._record(operation, proceed)
                finally:
                    self._nodes.update(earlier)
        outcome = proceed()
        stream, modes = self._session.running[-1].stream, self._open_modes
        while modes and modes[-1][0] is stream and modes[-1][1] >= stream.mode_count:
            self._graph.call_method("__exit__", (modes.pop()[2],))
        return outcome

    def around_result(self, finish: Operation, proceed: Proceed) -> Any:
        with self._using(finish):
            return proceed()

    @contextmanager
    def _using(self, operation: Operation) -> Iterator[dict[int, tuple[Any, fx.Node]]]:
        """Gives an object from outside the node of the handle that it came by. Yields the old."""
        table = self._session.handles.table
        earlier: dict[int, tuple[Any, fx.Node]] = {}
        sources: dict[int, Callable[[], Any]] = {}
        members = []
        try:
            for handle in dict.fromkeys(terms.handles_in(operation.terms)):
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
            yield earlier
        finally:
            for handle in members:
                table.pop(handle, None)

    def _keep_same(self, one: Callable[[], Any], other: Callable[[], Any]) -> None:
        self.assumptions.keep_true(lambda inputs: one() is other())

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

    def _record(self, operation: Operation, proceed: Proceed) -> Any:
        if operation.effects.reads_elements:
            raise compile_reads.value_was_read()
        if not isinstance(mode := operation.callee, Mode):
            return super()._record(operation, proceed)
        stream = self._session.running[-1].stream
        depth = stream.mode_count
        proceed()
        if mode.is_in_graph:
            node = self._create_node(Call("call_function", mode.make, *self._operands(operation)))
            self._graph.call_method("__enter__", (node,))
            self._open_modes.append((stream, depth, node))
        return None

    def _unrecorded(self, proceed: Proceed) -> Any:
        """Client code that Python calls meanwhile is not recorded: Python will call it again."""
        session = self._session
        self.is_shared |= session.lockstep.is_shared(session.running[-1].operation)
        session.interceptors.remove(self)
        try:
            return proceed()
        finally:
            session.interceptors.push(self)

    def _call(self, operation: Operation, call: Call, proceed: Proceed) -> Any:
        name, effects = call.target, operation.effects
        receiver = call.positional[0] if call.op == "call_method" else None
        if effects.steps_optimizer and call.keywords:
            raise self._refused("an optimizer's step with a closure")
        if isinstance(receiver, torch.nn.Module) and name in MODULE_READS:
            return self._unrecorded(proceed)
        if isinstance(receiver, torch.nn.Module) and name in ("train", "eval", "to"):
            raise self._refused(f"the call of {name} on {type(receiver).__name__}")
        if isinstance(operation.callee, Named):
            passed = call.positional[1:] if name == "zero_grad" else call.positional
            self._check_arguments((passed, call.keywords))
        with nullcontext() if effects.trains else self._watch:
            outcome = self._unrecorded(proceed)
        if effects.steps_optimizer:
            self._optimizers.append(call.positional[-1])
        is_plain_step = effects.steps_optimizer and receiver is call.positional[-1]
        if isinstance(receiver, _TRAINERS) and name != "zero_grad" and not is_plain_step:
            # Compiled, a scheduler or a scaler would be compiled again for each of its steps.
            operands = [receiver, name, *call.positional[1:]]
            call = Call("call_function", _uncompiled(_call_method), operands, call.keywords)
        return self._add(call, outcome)

    def _check_arguments(self, arguments: Any) -> None:
        for part in compile_reads.parts(arguments):
            if isinstance(part, ClientFunction):
                raise self._refused("a function of the client's, such as a hook or a closure,")
            if isinstance(part, torch.nn.Module) and holds_client_code(part):
                raise self._refused(f"Python code that is handed {type(part).__name__}")

    def _forward(self, operation: Operation, proceed: Proceed) -> Any:
        module = expectations.module(self._session.values.evaluate(operation.operands[0]))
        layers = capture_inputs.layers(module)
        is_clients = isinstance(layers[-1], ClientModule)
        if is_clients and not capture_inputs.is_replicated(module):
            for layer in layers:
                self._check_hooks(layer, runs_hooks=False)
            self._enter_body(layers[-1])
            return proceed()
        positional, keywords = self._operands(operation)
        self._check_arguments((positional[1:], keywords))
        if is_clients:
            # As in Python, DDP runs between graphs, and what it wraps is compiled apart.
            around = self._nest(module)
            outcome = around(self._unrecorded, proceed)
            return self._add(Call("call_function", around, positional, keywords), outcome)
        if holds_client_code(module):
            raise self._refused(f"{type(module).__name__}, whose Python code calls the client's,")
        for part in module.modules():
            self._check_hooks(part, runs_hooks=True)
        outcome = self._unrecorded(proceed)
        return self._add(Call("call_module", self._hold(module), positional[1:], keywords), outcome)

    def _enter_body(self, module: torch.nn.Module) -> None:
        self.assumptions.keep_mode(module)
        for part in module.modules():
            self.assumptions.keep_structure(part)
            self._note_members(part)

    def _note_members(self, module: torch.nn.Module) -> None:
        for table in (modules.parameters(module), modules.buffers(module)):
            self._members.update(map(id, table.values()))

    def _check_hooks(self, module: torch.nn.Module, runs_hooks: bool) -> None:
        """The graph calls a Python module, with its hooks, but holds only the ops of another."""
        name = type(module).__name__
        if modules.is_fully_sharded(module):
            raise self._refused(f"the sharded module {name}")
        for hooks in modules.forward_hooks(module) + modules.backward_hooks(module):
            self.assumptions.keep_table(hooks)
            if hooks and (not runs_hooks or ClientFunction in map(type, hooks.values())):
                raise unsupported(
                    f"the hook on {name} cannot be part of compiled code: remove it, or call the "
                    "original module while it is there"
                )

    def _attribute(self, receiver: Any, name: str, proceed: Proceed) -> Any:
        if isinstance(receiver, _TRAINERS):
            raise self._refused(f"reading or setting the options of {type(receiver).__name__}")
        outcome = self._unrecorded(proceed)
        if isinstance(receiver, torch.nn.Module) and name == "training":
            self.assumptions.keep_mode(receiver)
            return outcome
        return self._add(Call("call_function", getattr, [receiver, name]), outcome)

    def _upload(self, tensor: torch.Tensor) -> Any:
        outcome = super()._upload(tensor)
        self._uploads.add(next(reversed(self._held)))
        return outcome

    def _show(self, outcome: Any) -> Any:
        if isinstance(outcome, torch.Tensor):
            if self._taker.expect in expectations.READS:
                raise compile_reads.value_was_read()
        elif id(outcome) in self._nodes and self._shows_outcome():
            refusal = compile_reads.value_was_read() if self._dependence.varies(outcome) else None
            self._fix(outcome, self._nodes[id(outcome)][1], "a value", refusal)
            if self._is_read() and isinstance(outcome, RecordedSize):
                return int(outcome)
        return outcome

    def _shows_outcome(self) -> bool:
        return self._is_read() or self._taker.expect in expectations.READS

    def _add(self, call: Call, outcome: Any) -> Any:
        op, target, positional, keywords = call
        has_varying_shape, self._watch.saw_varying_shape = self._watch.saw_varying_shape, False
        if isinstance(outcome, torch.nn.Module) and op != "call_method":
            return outcome
        if isinstance(outcome, _TRAINERS):
            raise self._refused(f"making {type(outcome).__name__}")
        name = positional[1] if target is getattr else getattr(target, "__name__", target)
        operands = [*positional, *keywords.values()]
        node = self._create_node(call)
        is_shown = self._shows_outcome()
        if not is_shown and not self._taker.results:
            return outcome
        # A stand-in would not have a parameter's gradient, or show the changes to a list.
        is_own = isinstance(outcome, torch.nn.Parameter) or not isinstance(outcome, torch.Tensor)
        if not (target is getattr and is_own):
            outcome = self._with_new_identities(outcome)
        if not is_shown and type(outcome) in (int, float):
            outcome = RecordedSize(outcome) if type(outcome) is int else RecordedReal(outcome)
        elif isinstance(outcome, torch.Tensor) and self._taker.expect in expectations.READS:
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

    def _create_node(self, call: Call) -> fx.Node:
        if call.op == "call_function" and not _is_found_by_name(call.target):
            call = call._replace(op="call_module", target=self._hold(call.target))
        return super()._create_node(call)

    def _is_known(self, tensor: torch.Tensor) -> bool:
        return super()._is_known(tensor) or id(tensor) in self._members or id(tensor) in self._held

    def _outside_node(self, value: Any) -> fx.Node:
        return self._graph.get_attr(self._hold(value))

    def _hold(self, value: Any) -> str:
        return self._held.setdefault(id(value), (value, f"held_{len(self._held)}"))[1]


def _is_constant(value: Any) -> bool:
    """Python has only one empty tuple, so its identity says nothing of where it came from."""
    return isinstance(value, (*CONSTANTS, bytes)) or (type(value) is tuple and not value)


def _is_found_by_name(function: Any) -> bool:
    """fx writes the name of any function whose module begins with "torch", and imports none."""
    module = getattr(function, "__module__", None) or ""
    return module in ("builtins", "_operator", "torch", "torch.nn.functional") and (
        getattr(sys.modules[module], function.__name__, None) is function
    )
