"""Writes the start of a stretch as a function of its inputs, for as far as a graph can hold it.

The source has only our own words, numbers, and the names of a tensor's members.
"""

from collections.abc import Sequence
from typing import Any

import torch

from torchbridge.features.compiling import admission, arithmetic, histories, updates
from torchbridge.features.compiling.parts import Part
from torchbridge.features.compiling.stretches import Stretch, free_terms
from torchbridge.features.modules.forward import ClientModule
from torchbridge.features.modules.members import Member
from torchbridge.pytorch import modules, step_insides
from torchbridge.worker import expectations
from torchbridge.worker.operations import callees, terms
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.terms import Built, ClientCode, Held
from torchbridge.worker.session import Session

_CHECKS = (expectations.tensor, expectations.instance)


class _Unfit(Exception):
    """No graph can hold the operation."""


def first_part(session: Session, stretch: Stretch, may_train: bool) -> Part:
    """It leaves no mode and no body open."""
    operations = [stretch.operation(index) for index in range(stretch.length)]
    scout = _Writer(session, stretch, may_train)
    ends = None if may_train else histories.ends_with_one_history(operations, stretch.mode_count)
    length, is_settled = 0, True
    for index, operation in enumerate(operations):
        try:
            scout.add(operation, index)
        except Exception as reason:
            # Whatever is wrong with the operation, it says when its turn comes.
            is_settled = isinstance(reason, _Unfit)
            break
        if scout.is_balanced and (ends is None or index + 1 in ends):
            length = index + 1
    writer = _Writer(session, stretch, may_train)
    for index, operation in enumerate(operations[:length]):
        writer.add(operation, index)
    part = writer.part(length, operations[length:])
    part.consulted, part.is_settled = scout.consulted, is_settled
    return part


class _Writer:
    """The methods that return text return a Python expression."""

    def __init__(self, session: Session, stretch: Stretch, may_train: bool) -> None:
        self._session = session
        self._may_train = may_train
        self._places = {handle: at for at, handle in reversed(list(enumerate(stretch.handles)))}
        self._outer_modes = stretch.mode_count
        self._lines: list[str] = []
        self._constants: list[Any] = []
        self._names: dict[int, str] = {}
        self._made: dict[int, str] = {}
        self._tensors: set[str] = set()
        self._inputs: dict[str, int] = {}
        self._uploads: dict[str, int] = {}
        self._released: list[int] = []
        self._gone: set[int] = set()
        self._numbers = 0
        self._last: int | None = None
        self._operand_numbers: list[list[int]] = []
        # For each open mode, whether it is a block of the source.
        self._modes: list[bool] = []
        self._frames: list[int] = []
        self._stepped: list[Any] = []
        self._computes = self._trains = self._has_modes = self._writes = False
        self._ran_backward = self._exchanges = False
        self.consulted: dict[int, Any] = {}

    @property
    def is_balanced(self) -> bool:
        return not self._modes and not self._frames

    def add(self, operation: Operation, index: int) -> None:
        before = self._numbers
        if not (self._frames or operation.effects.releases):
            self._last = index
        if self._exchanges and self._ran_backward:
            raise _Unfit
        if operation.expect not in (0, expectations.TENSOR):
            raise _Unfit
        match callee := operation.callee:
            case callees.Release():
                self._release(operation.operands)
            case callees.Upload() if not all(map(_is_plain, terms.leaves(operation.operands[1:]))):
                # Large data can be taken only once, and a part may have to run again.
                raise _Unfit
            case callees.Upload():
                self._uploads[name := f"upload{index:d}"] = index
                self._bind(operation, name, is_tensor=True)
            case callees.Mode():
                self._enter(callee, operation)
            case callees.Forward():
                self._forward(callee, operation)
            case callees.Finish(None) if operation.operands[0] == self._frames.pop():
                self._bind(operation, self._term(operation.operands[1]))
            case callees.Operator() if operation.kind == "exit_mode":
                self._exit(operation.operands[0] - self._outer_modes)
            case callees.Identity():
                self._bind(operation, self._term(operation.operands[0]))
            case _:
                self._bind(operation, self._outcome(operation))
        # The stretch lists the numbers, so one that was passed over would shift all later ones.
        free = terms.leaves(free_terms(operation))
        assert self._numbers - before == sum(type(leaf) in (int, float) for leaf in free)

    def part(self, length: int, later: Sequence[Operation]) -> Part:
        used: set[int] = set()
        released: set[int] = set()
        for operation in later:
            handles = terms.handles_in(free_terms(operation))
            (released if operation.effects.releases else used).update(handles)
        outputs = [one for one in self._made if one in used or one not in released]
        inputs = ", ".join([*self._inputs, *self._uploads])
        results = "".join(f"{self._made[handle]}, " for handle in outputs)
        lines = ["def part(tracing, inputs, numbers):", f"[{inputs}] = inputs", *self._lines]
        source = "\n ".join([*lines, f"return ({results})"])
        scope = {f"k{at}": value for at, value in enumerate(self._constants)}
        # PyTorch 2.11 counts all functions of no module against one limit of eight graphs.
        scope["__name__"] = __name__
        exec(compile(source, f"{__file__}:part", "exec"), scope)
        return Part(
            length=length,
            last=self._last,
            function=scope["part"],
            text=f"{source}\n{self._constants!r}",
            inputs=[self._places[handle] for handle in self._inputs.values()],
            uploads=list(self._uploads.values()),
            outputs=[self._places[handle] for handle in outputs],
            released=[self._places[handle] for handle in self._released],
            number_count=self._numbers,
            operand_numbers=[group for group in self._operand_numbers if group],
            computes=self._computes,
            trains=self._trains,
            has_modes=self._has_modes,
            writes=self._writes,
        )

    def _outcome(self, operation: Operation) -> str:
        effects, operands = operation.effects, operation.operands
        self._writes |= admission.writes(operation)
        self._computes |= not effects.is_query and operation.callee.label != "zero_grad"
        match callee := operation.callee:
            case callees.Method("zero_grad"):
                return self._zero_grad(operation)
            case callees.Method(name) if admission.is_tensor_method(name):
                first, *rest = self._arguments(name, operation)
                return f"{self._of_tensor(first)}.{name}({', '.join(rest)})"
            case callees.Attribute(name) if name in admission.TENSOR_ATTRIBUTES:
                return f"{self._of_tensor(self._term(operands[0]))}.{name}"
            case callees.Function(name):
                function = self._session.names.function(name)
                if function in admission.TRAINING_FUNCTIONS:
                    self._train()
                elif not admission.is_tensor_function(name, function):
                    raise _Unfit
                function = _one_hot if function is torch.nn.functional.one_hot else function
                return self._apply(function, self._arguments(callee.label, operation))
            case callees.Operator() if effects.steps_optimizer:
                return self._step(operation)
            case callees.Operator(_, "backward"):
                self._train()
                self._ran_backward = True
                return f"tracing.backward({', '.join(self._arguments('', operation))})"
            case callees.Operator(function, in_graph) if not isinstance(in_graph, str):
                if effects.trains:
                    self._train()
                return self._apply(in_graph or function, self._arguments("", operation))
        raise _Unfit

    def _train(self) -> None:
        if not self._may_train:
            raise _Unfit
        self._trains = True

    def _zero_grad(self, operation: Operation) -> str:
        self._train()
        name, owner = self._object(operation.operands[0])
        if not step_insides.zeroes_plainly(owner):
            raise _Unfit
        rest = self._arguments("", operation, operation.operands[1:])
        return f"tracing.zero_grad({', '.join([name, *rest])})"

    def _step(self, operation: Operation) -> str:
        self._train()
        name, optimizer = self._object(operation.operands[0].parts[0])
        if operation.keywords or optimizer in self._stepped or not updates.is_covered(optimizer):
            raise _Unfit
        self._stepped.append(optimizer)
        return f"tracing.step({name})"

    def _forward(self, forward: callees.Forward, operation: Operation) -> None:
        name, module = self._object(operation.operands[0])
        inner, replica = admission.without_wrappers(expectations.module(module)) or (None, None)
        if inner is None or isinstance(inner, ClientModule) != bool(forward.inline_body):
            raise _Unfit
        if replica is not None:
            if self._exchanges or self._ran_backward or self._stepped:
                raise _Unfit
            self._train()
            self._exchanges = True
            self._line(f"tracing.begin_exchange({name})")
        if not forward.inline_body:
            self._computes = True
            self._writes |= any(map(admission.may_write, inner.modules()))
            path = next(path for path, one in module.named_modules() if one is inner)
            called = f"{name}.get_submodule({self._constant(path)})" if path else name
            arguments = self._arguments("", operation, operation.operands[1:])
            self._bind(operation, f"{called}({', '.join(arguments)})")
            return
        # With no hook, a body gets its caller's own arguments.
        texts = [(leaf, self._term(leaf)) for leaf in terms.leaves(operation.terms[1:])]
        names = [text for leaf, text in texts if type(leaf) is Held]
        for result, argument in zip(operation.results, names, strict=True):
            self._names[result] = self._made[result] = argument
        self._frames.append(operation.number)

    def _enter(self, mode: callees.Mode, operation: Operation) -> None:
        if mode.is_in_graph:
            if mode.make not in admission.MODES or terms.handles_in(operation.terms):
                raise _Unfit
            self._has_modes = True
            given = self._session.values.evaluate_all(operation.operands, operation.keywords)
            positional, keywords = map(self._constant, given)
            self._line(f"with {self._constant(mode.make)}(*{positional}, **{keywords}):")
        self._modes.append(mode.is_in_graph)
        self._line("pass")

    def _exit(self, remaining: int) -> None:
        if remaining < 0:
            raise _Unfit
        del self._modes[remaining:]

    def _release(self, handles: Sequence[int]) -> None:
        for handle in handles:
            if self._made.pop(handle, None) is None:
                self._released.append(handle)
            self._names.pop(handle, None)
            self._gone.add(handle)

    def _bind(self, operation: Operation, outcome: str, is_tensor: bool = False) -> None:
        names = [f"v{len(self._lines):d}_{at:d}" for at in range(len(operation.results))]
        targets = [f"[{', '.join(names)}]"] if operation.unpack else names
        self._line(" = ".join([*targets, outcome]))
        if is_tensor or operation.expect or (outcome in self._tensors and not operation.unpack):
            self._tensors.update(names)
        self._names.update(zip(operation.results, names, strict=True))
        self._made.update(zip(operation.results, names, strict=True))

    def _arguments(
        self, op: str, operation: Operation, operands: Sequence[Any] | None = None
    ) -> list[str]:
        texts: list[str] = []
        self._operand_numbers.append([])
        for term in operation.operands if operands is None else operands:
            is_free = texts and texts[0] in self._tensors and op in arithmetic.OPS
            if is_free and type(term) in (int, float):
                self._operand_numbers[-1].append(self._numbers)
                kind = str(type(term) is float)
                texts.append(self._apply(arithmetic.beside, [self._term(term), kind, texts[0]]))
            else:
                texts.append(self._term(term))
        pairs = [
            f"{self._constant(key)}: {self._term(it)}" for key, it in operation.keywords.items()
        ]
        return [*texts, f"**{{{', '.join(pairs)}}}"] if pairs else texts

    def _term(self, term: Any) -> str:
        match term:
            case Held(handle):
                return self._names.get(handle) or self._data_input(handle)
            case Built(function, [checked, *_]) if function in _CHECKS:
                return self._of_tensor(self._term(checked))
            case Built(function, parts):
                return self._apply(function, [self._term(part) for part in parts])
            case ClientCode():
                raise _Unfit
        if type(term) not in (int, float):
            return self._constant(term)
        self._numbers += 1
        return f"numbers[{self._numbers - 1:d}]"

    def _data_input(self, handle: int) -> str:
        value = self._outside(handle)
        # With it there would be no whole graph, so the training stays in one of its own.
        is_computed = isinstance(value, torch.Tensor) and not value.is_leaf
        if not admission.is_data(value) or (is_computed and self._trains):
            raise _Unfit
        name = self._names[handle] = self._input(handle)
        if isinstance(value, torch.Tensor):
            self._tensors.add(name)
        return name

    def _object(self, term: Any) -> tuple[str, Any]:
        if term.handle in self._made:
            raise _Unfit
        value = self._outside(term.handle)
        if not isinstance(value, torch.nn.Module | torch.optim.Optimizer):
            raise _Unfit
        self.consulted[term.handle] = value
        return self._input(term.handle), value

    def _outside(self, handle: int) -> Any:
        entry = self._session.handles.peek(handle)
        if handle in self._gone or (isinstance(entry, Member) and not _is_stored(entry)):
            raise _Unfit
        return self._session.handles[handle]

    def _input(self, handle: int) -> str:
        name = f"input{self._places[handle]:d}"
        self._inputs[name] = handle
        return name

    def _of_tensor(self, name: str) -> str:
        if name not in self._tensors:
            raise _Unfit
        return name

    def _line(self, text: str) -> None:
        self._lines.append(" " * sum(self._modes) + text)

    def _constant(self, value: Any) -> str:
        self._constants.append(value)
        return f"k{len(self._constants) - 1:d}"

    def _apply(self, function: Any, arguments: Sequence[str]) -> str:
        return f"{self._constant(function)}({', '.join(arguments)})"


def _one_hot(tensor: torch.Tensor, num_classes: int = -1) -> torch.Tensor:
    """PyTorch's is traced as a comparison, which gives zeros for a class that is out of range."""
    hot: torch.Tensor = torch.nn.functional.one_hot(tensor, num_classes)
    return hot * hot.gather(-1, tensor.unsqueeze(-1))


def _is_plain(leaf: Any) -> bool:
    return type(leaf) in (int, bytes)


def _is_stored(member: Member) -> bool:
    """A parametrized weight is computed at each look, and a pruned one by each forward."""
    owner = member.owner.get_submodule(".".join(member.path[:-1]))
    return member.path[-1] in modules.member_names(owner)
