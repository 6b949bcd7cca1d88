"""Records a module written in the client as an fx graph that TorchScript can compile.

The body runs on real examples. A child written in Python stays a child, with its own branches and
its train and eval modes.
"""

import operator
from collections.abc import Mapping
from typing import Any

import torch
from torch import fx

from torchbridge.features.exporting import capture_checks, capture_inputs
from torchbridge.features.exporting.capture_facts import Fact
from torchbridge.features.exporting.capture_inputs import Examples
from torchbridge.features.exporting.capture_reads import Checks, Watch
from torchbridge.features.modules.forward import ClientModule, holds_client_code
from torchbridge.programs.graph import CONSTANTS, MODULE_READS, Call, Recorder, holds_tensor
from torchbridge.pytorch import captures, devices, modules, pytree
from torchbridge.pytorch.captures import RecordedReal, RecordedSize
from torchbridge.wire.errors import BridgeError, unsupported
from torchbridge.worker import expectations
from torchbridge.worker.interceptors import Proceed
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.session import Session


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
    with (
        capture_inputs.restoring(state),
        torch.random.fork_rng([]),
        torch.enable_grad(),
        session.interceptors.pushed(recorder),
        watch.over(recorder),
    ):
        output = examples.call(module, list(examples.inputs.values()))
    return recorder.finish(output)


def _without_client_code(module: torch.nn.Module) -> torch.nn.Module:
    """The same members under the same names. What held the client's code has no forward."""
    if not holds_client_code(module):
        return module
    holder = torch.nn.Module()
    lend_python_members(module, holder)
    return holder


def lend_python_members(source: torch.nn.Module, target: torch.nn.Module) -> None:
    modules.lend_members(source, target)
    for name, child in modules.children(source).items():
        modules.children(target)[name] = None if child is None else _without_client_code(child)


def _refused(what: str) -> BridgeError:
    return unsupported(f"{what} cannot be recorded: trace or export the module instead")


def _check_hooks(module: torch.nn.Module) -> None:
    for part in module.modules():
        if any(modules.forward_hooks(part)):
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


class _ScriptRecorder(Recorder, Checks):
    _refused = staticmethod(_refused)

    def __init__(self, session: Session, root: torch.nn.Module) -> None:
        super().__init__(session)
        self._root = root
        members = [*root.named_modules(), *root.named_parameters(), *root.named_buffers()]
        self._paths = {id(member): path for path, member in members}
        self._unregistered: dict[str, Any] = {}
        self._autocast = _autocast_state()
        # While the body has gradients off: the node that knows whether the caller had them on.
        self._callers_grad_mode: fx.Node | None = None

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

    def _record(self, operation: Operation, proceed: Proceed) -> Any:
        if operation.effects.trains:
            raise _refused(f"the command {operation.kind}")
        # The watch judges a read.
        return (
            proceed() if operation.effects.reads_elements else super()._record(operation, proceed)
        )

    def _call(self, operation: Operation, call: Call, proceed: Proceed) -> Any:
        if call.op != "call_method" or not isinstance(call.positional[0], torch.nn.Module):
            return self._add(call, proceed())
        if call.target not in MODULE_READS:
            raise _refused(f"the call of {call.target} on {type(call.positional[0]).__name__}")
        return proceed()

    def _forward(self, operation: Operation, proceed: Proceed) -> Any:
        module = expectations.module(self._session.values.evaluate(operation.operands[0]))
        _check_hooks(module)
        is_clients = isinstance(capture_inputs.layers(module)[-1], ClientModule)
        if is_clients and not capture_inputs.is_replicated(module):
            return proceed()
        if holds_client_code(module):
            raise _refused(f"{type(module).__name__}, whose Python code calls the client's,")
        positional, keywords = self._operands(operation)
        return self._add(
            Call("call_module", self._path(module), positional[1:], keywords), proceed()
        )

    def _attribute(self, receiver: Any, name: str, proceed: Proceed) -> Any:
        if isinstance(receiver, torch.Tensor) or id(receiver) in self._nodes:
            return self._add(Call("call_function", getattr, [receiver, name]), proceed())
        return proceed()

    def _show(self, outcome: Any) -> Any:
        if self._is_read() and id(outcome) in self._nodes:
            self._fix_length(outcome, self._nodes[id(outcome)][1])
        return outcome

    def _fix_length(self, opened: Any, node: fx.Node) -> None:
        """The client sees the items, and what it does for each is recorded that many times."""
        if isinstance(opened, Mapping | list | tuple):
            length = self._graph.call_function(len, (node,))
            same = self._graph.call_function(operator.eq, (length, len(opened)))
            text = f"the model was recorded with {len(opened)} items here, and takes no other count"
            self._graph.call_function(captures.assert_in_graph, (same, text))

    def _add(self, call: Call, outcome: Any) -> Any:
        if self._is_read() and not holds_tensor(outcome):
            return outcome
        if not isinstance(outcome, (torch.Tensor, Mapping, list, tuple, *CONSTANTS)):
            raise _refused(f"a result that is {expectations.describe(outcome)}")
        if _autocast_state() != self._autocast:
            raise _refused("autocast inside a module")
        self._follow_grad_mode(torch.is_grad_enabled())
        node = self._create_node(call)
        if isinstance(outcome, int) and not isinstance(outcome, bool):
            outcome = RecordedSize(outcome)
        elif isinstance(outcome, float):
            outcome = RecordedReal(outcome)
        elif self._is_read():
            self._fix_length(outcome, node)
        elif not self._taker.results:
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
