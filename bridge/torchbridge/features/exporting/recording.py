"""Records the commands of a module written in the client as an fx graph of torch.* calls.

The body runs on real examples. A child written in Python stays a child, with its own branches and
its train and eval modes.
"""

import functools
import math
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch import fx
from torch.utils import _pytree as pytree

from torchbridge.features.core import sizes
from torchbridge.features.exporting import capture_checks, capture_inputs
from torchbridge.features.exporting.capture_facts import Fact
from torchbridge.features.exporting.capture_inputs import Examples, RecordingHandlers
from torchbridge.features.exporting.capture_reads import Checks, Watch
from torchbridge.features.modules.members import ClientModule, holds_client_code
from torchbridge.pytorch import devices
from torchbridge.pytorch.captures import RecordedReal, RecordedSize
from torchbridge.wire import commands_pb2 as wire
from torchbridge.wire.errors import BridgeError, unsupported
from torchbridge.wire.exporting_pb2 import ComputeSize
from torchbridge.wire.plans_pb2 import Describe
from torchbridge.wire.values_pb2 import Value
from torchbridge.worker import expectations
from torchbridge.worker.session import Handler, Session

# Commands that compute nothing.
_UNRECORDED = frozenset(
    {
        *("release", "chunk", "finish", "enter_mode", "exit_mode", "resume", "refusal"),
        *("get_stats", "get_member", "list_members", "list_modules"),
        *("choose_device", "list_devices"),
    }
)
MODULE_READS = ("get_submodule", "__repr__")
CONSTANTS = (
    *(type(None), type(...), int, float, complex, str),
    *(torch.dtype, torch.device, torch.layout, torch.memory_format),
)


def record(
    session: Session, module: ClientModule, examples: Examples, watch: Watch
) -> fx.GraphModule:
    """The graph takes `examples.inputs`, and shares the module's parameters, buffers and children.

    The run leaves no mark on the module's weights, on the examples or on the CPU's random numbers.
    """
    capture_inputs.check_member_names(module)
    _check_hooks(module)
    recorder = _ScriptRecorder(session, module)
    for name, value in examples.inputs.items():
        recorder.add_input(name, value)
    state = [*module.parameters(), *module.buffers(), *pytree.tree_leaves(examples.inputs)]
    handlers, session.handlers = session.handlers, recorder.handlers()
    try:
        with (
            capture_inputs.restoring(state),
            torch.random.fork_rng([]),
            torch.enable_grad(),
            watch.over(recorder),
        ):
            output = examples.call(module, list(examples.inputs.values()))
    finally:
        session.handlers = handlers
    return recorder.finish(output)


def _without_client_code(module: torch.nn.Module) -> torch.nn.Module:
    """The same members under the same names. What held the client's code has no forward."""
    if not holds_client_code(module):
        return module
    holder = torch.nn.Module()
    lend_python_members(module, holder)
    return holder


def lend_python_members(source: torch.nn.Module, target: torch.nn.Module) -> None:
    capture_inputs.lend_members(source, target)
    for name, child in source._modules.items():
        target._modules[name] = None if child is None else _without_client_code(child)


def _refused(what: str) -> BridgeError:
    return unsupported(f"{what} cannot be recorded: trace or export the module instead")


def _check_hooks(module: torch.nn.Module) -> None:
    for part in module.modules():
        if part._forward_hooks or part._forward_pre_hooks:
            raise _refused(f"the forward hook on {type(part).__name__}")


def _annotation(value: Any) -> Any:
    if isinstance(value, torch.Tensor):
        return torch.Tensor
    if isinstance(value, tuple):
        return tuple.__class_getitem__(tuple(map(_annotation, value)))
    if isinstance(value, list) and value:
        return list.__class_getitem__(_annotation(value[0]))
    if isinstance(value, dict) and value and all(isinstance(key, str) for key in value):
        return dict.__class_getitem__((str, _annotation(next(iter(value.values())))))
    raise _refused(f"an input that holds {expectations.describe(value)} beside its tensors")


def _autocast_state() -> list[bool]:
    return [torch.is_autocast_enabled(kind) for kind in devices.autocast_kinds()]


def is_recording(session: Session) -> bool:
    return type(session.handlers) is RecordingHandlers


class Recorder(ABC):
    """Runs each command, and keeps track of the node that stands for each outcome."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._plain = session.handlers
        self._graph = fx.Graph()
        # By id, with the object itself so that no other can take that id.
        self._nodes: dict[int, tuple[Any, fx.Node]] = {}

    def handlers(self) -> dict[str, Handler]:
        def refuse(kind: str, session: Session, command: Any) -> None:
            raise self._refused(f"the command {kind}")

        others = {
            kind: handler if kind in _UNRECORDED else functools.partial(refuse, kind)
            for kind, handler in self._plain.items()
        }
        return RecordingHandlers(others | self._recording_handlers())

    def _recording_handlers(self) -> dict[str, Handler]:
        return {
            "get_item": self._get_item,
            "set_item": self._set_item,
            "compute_size": self._compute_size,
            "create_tensor": self._create_tensor,
            "describe": self._describe,
        }

    @abstractmethod
    def _refused(self, what: str) -> BridgeError: ...

    @abstractmethod
    def _add(
        self,
        op: str,
        target: Any,
        positional: Sequence[Any],
        keywords: Mapping[str, Any],
        outcome: Any,
    ) -> Any:
        """Returns what the client's handle must hold for later commands to be traced to it."""

    @abstractmethod
    def _outside_node(self, value: Any) -> fx.Node:
        """For an operand that is neither plain data nor made by the recorded commands."""

    def _is_known(self, tensor: torch.Tensor) -> bool:
        return id(tensor) in self._nodes

    def _get_item(self, session: Session, command: wire.GetItem) -> Any:
        outcome = self._plain["get_item"](session, command)
        return self._add_operator(operator.getitem, [command.receiver, command.key], outcome)

    def _set_item(self, session: Session, command: wire.SetItem) -> None:
        self._plain["set_item"](session, command)
        operands = [Value(handle=command.tensor), command.key, command.value]
        self._add_operator(operator.setitem, operands, None)

    def _compute_size(self, session: Session, command: ComputeSize) -> Any:
        outcome = self._plain["compute_size"](session, command)
        function = sizes.OPERATORS[command.operation]
        return self._add_operator(function, [command.left, command.right], outcome)

    def _create_tensor(self, session: Session, command: wire.CreateTensor) -> Any:
        tensor = self._plain["create_tensor"](session, command)
        # Each run gets a copy, so that an in-place op does not carry over to the next.
        return self._add("call_method", "clone", [tensor.clone()], {}, tensor)

    def _describe(self, session: Session, command: Describe) -> Any:
        """With no answer, the client reads just the size that it needs, which the recorder sees."""
        return self._plain["describe"](session, command) if command.HasField("remembered") else None

    def _fix_length(self, opened: Any, node: fx.Node) -> None:
        """The client sees the items, and what it does for each is recorded that many times."""
        if isinstance(opened, Mapping | list | tuple):
            length = self._graph.call_function(len, (node,))
            same = self._graph.call_function(operator.eq, (length, len(opened)))
            text = f"the model was recorded with {len(opened)} items here, and takes no other count"
            self._graph.call_function(torch._assert, (same, text))

    def _is_read(self) -> bool:
        command = self._session.running[-1].command
        return command.reply and not command.results

    def _add_operator(
        self, function: Callable[..., Any], operands: Sequence[Value], outcome: Any
    ) -> Any:
        values = [self._session.values.decode(operand) for operand in operands]
        return self._add("call_function", function, values, {}, outcome)

    def _create_node(
        self, op: str, target: Any, positional: Sequence[Any], keywords: Mapping[str, Any]
    ) -> fx.Node:
        for keyword in keywords:
            capture_inputs.check_identifier(keyword, "an argument")
        arguments = self._argument(tuple(positional)), self._argument(dict(keywords))
        return self._graph.create_node(op, target, *arguments)

    def _with_new_identities(self, outcome: Any) -> Any:
        """An op that gave back an operand, or one tensor twice, may not on other inputs."""
        seen: set[int] = set()

        def own(tensor: torch.Tensor) -> Any:
            known = id(tensor) in seen or self._is_known(tensor)
            seen.add(id(tensor))
            return torch.ops.aten.alias(tensor) if known else tensor

        if not capture_inputs.holds_tensor(outcome):
            return outcome
        return pytree.tree_map_only(torch.Tensor, own, outcome)

    def _bind(self, value: Any, node: fx.Node) -> None:
        if isinstance(value, CONSTANTS) and not isinstance(value, RecordedSize | RecordedReal):
            return
        self._nodes[id(value)] = value, node
        if isinstance(value, Mapping | list | tuple):
            for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
                if capture_inputs.holds_tensor(item):
                    self._bind(item, self._graph.call_function(operator.getitem, (node, key)))

    def _argument(self, value: Any) -> Any:
        if id(value) in self._nodes:
            return self._nodes[id(value)][1]
        match value:
            case list():
                return [self._argument(item) for item in value]
            case tuple():
                return tuple(self._argument(item) for item in value)
            case dict():
                return {self._argument(key): self._argument(item) for key, item in value.items()}
            case slice():
                return slice(*map(self._argument, (value.start, value.stop, value.step)))
            case float() if math.isnan(value):
                return self._graph.call_function(float, ("nan",))
            case _ if isinstance(value, CONSTANTS):
                return value
        node = self._outside_node(value)
        self._nodes[id(value)] = value, node
        return node


class _ScriptRecorder(Recorder, Checks):
    def __init__(self, session: Session, root: torch.nn.Module) -> None:
        super().__init__(session)
        self._root = root
        members = [*root.named_modules(), *root.named_parameters(), *root.named_buffers()]
        self._paths = {id(member): path for path, member in members}
        self._unregistered: dict[str, Any] = {}
        self._autocast = _autocast_state()
        # While the body has gradients off: the node that knows whether the caller had them on.
        self._callers_grad_mode: fx.Node | None = None

    def _recording_handlers(self) -> dict[str, Handler]:
        return super()._recording_handlers() | {
            "call": self._call,
            "forward": self._forward,
            "get_attribute": self._get_attribute,
            "evaluate": self._evaluate,
            "read_tensor": self._plain["read_tensor"],
        }

    def _refused(self, what: str) -> BridgeError:
        return _refused(what)

    def add_input(self, name: str, value: Any) -> None:
        self._bind(value, self._graph.placeholder(name, _annotation(value)))

    def add_check(self, fact: Fact) -> None:
        function, arguments = capture_checks.call_for(fact)
        if fact.measure == "training":
            path = f"{self._path(fact.subject)}.training".lstrip(".")
            subject = self._graph.call_function(int, (self._graph.create_node("get_attr", path),))
        else:
            subject = self._argument(fact.subject)
        self._graph.call_function(function, (subject, *arguments))

    def finish(self, output: Any) -> fx.GraphModule:
        self._follow_grad_mode(True)
        self._graph.output(self._argument(output))
        recorded = fx.GraphModule(torch.nn.Module(), fx.Graph(), type(self._root).__name__)
        lend_python_members(self._root, recorded)
        for name, value in self._unregistered.items():
            is_module = isinstance(value, torch.nn.Module)
            setattr(recorded, name, _without_client_code(value) if is_module else value)
        recorded.graph = self._graph
        return recorded

    def _call(self, session: Session, call: wire.Call) -> Any:
        outcome = self._plain["call"](session, call)
        positional, keywords = session.values.decode_arguments(call.arguments)
        if not call.HasField("receiver"):
            function = session.names.function(call.name)
            return self._add("call_function", function, positional, keywords, outcome)
        receiver = session.values.decode(call.receiver)
        if isinstance(receiver, torch.nn.Module):
            if call.name not in MODULE_READS:
                raise _refused(f"the call of {call.name} on {type(receiver).__name__}")
            return outcome
        capture_inputs.check_identifier(call.name, "a method")
        return self._add("call_method", call.name, [receiver, *positional], keywords, outcome)

    def _forward(self, session: Session, command: wire.Forward) -> Any:
        module = expectations.module(session.handles[command.module])
        _check_hooks(module)
        is_clients = isinstance(capture_inputs.layers(module)[-1], ClientModule)
        if is_clients and not capture_inputs.is_replicated(module):
            return self._plain["forward"](session, command)
        if holds_client_code(module):
            raise _refused(f"{type(module).__name__}, whose Python code calls the client's,")
        outcome = self._plain["forward"](session, command)
        positional, keywords = session.values.decode_arguments(command.arguments)
        return self._add("call_module", self._path(module), positional, keywords, outcome)

    def _get_attribute(self, session: Session, command: wire.GetAttribute) -> Any:
        outcome = self._plain["get_attribute"](session, command)
        receiver = session.values.decode(command.receiver)
        if isinstance(receiver, torch.Tensor) or id(receiver) in self._nodes:
            return self._add("call_function", getattr, [receiver, command.name], {}, outcome)
        return outcome

    def _evaluate(self, session: Session, value: Value) -> Any:
        outcome = self._plain["evaluate"](session, value)
        if self._is_read() and id(outcome) in self._nodes:
            self._fix_length(outcome, self._nodes[id(outcome)][1])
        return outcome

    def _add(
        self,
        op: str,
        target: Any,
        positional: Sequence[Any],
        keywords: Mapping[str, Any],
        outcome: Any,
    ) -> Any:
        if self._is_read() and not capture_inputs.holds_tensor(outcome):
            return outcome
        if not isinstance(outcome, (torch.Tensor, Mapping, list, tuple, *CONSTANTS)):
            raise _refused(f"a result that is {expectations.describe(outcome)}")
        if _autocast_state() != self._autocast:
            raise _refused("autocast inside a module")
        self._follow_grad_mode(torch.is_grad_enabled())
        node = self._create_node(op, target, positional, keywords)
        if isinstance(outcome, int) and not isinstance(outcome, bool):
            outcome = RecordedSize(outcome)
        elif isinstance(outcome, float):
            outcome = RecordedReal(outcome)
        elif self._is_read():
            self._fix_length(outcome, node)
        elif not self._session.running[-1].command.results:
            return outcome
        outcome = self._with_new_identities(outcome)
        self._bind(outcome, node)
        return outcome

    def _follow_grad_mode(self, enabled: bool) -> None:
        if not enabled and self._callers_grad_mode is None:
            self._callers_grad_mode = self._graph.call_function(torch.is_grad_enabled)
            self._graph.call_function(torch.set_grad_enabled, (False,))
        elif enabled and self._callers_grad_mode is not None:
            self._graph.call_function(torch.set_grad_enabled, (self._callers_grad_mode,))
            self._callers_grad_mode = None

    def _is_known(self, tensor: torch.Tensor) -> bool:
        return super()._is_known(tensor) or id(tensor) in self._paths

    def _outside_node(self, value: Any) -> fx.Node:
        if not isinstance(value, torch.Tensor):
            raise _refused(f"an argument that is {expectations.describe(value)}")
        return self._graph.get_attr(self._path(value))

    def _path(self, member: torch.Tensor | torch.nn.Module) -> str:
        if id(member) not in self._paths:
            name = f"_unregistered_{len(self._unregistered)}"
            self._unregistered[name] = member
            self._paths[id(member)] = name
        return self._paths[id(member)]
