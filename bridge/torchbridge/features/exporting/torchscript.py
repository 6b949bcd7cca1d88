"""Traces, scripts, freezes, saves and loads TorchScript modules."""

import ast
import functools
import math
import textwrap
import types
import typing
import warnings
import weakref
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO, Any

import torch

from torchbridge.features.exporting import capture_inputs, recording
from torchbridge.features.exporting.capture_inputs import Examples
from torchbridge.features.exporting.capture_reads import Watch
from torchbridge.features.exporting.tracer_checks import TracerChecks
from torchbridge.features.modules.forward import ClientModule, holds_client_code
from torchbridge.pytorch import captures, jit, modules
from torchbridge.wire import exporting_pb2 as wire
from torchbridge.wire.errors import invalid_argument, unsupported
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

# What source text may name without an import.
_SOURCE_NAMES: Any = types.SimpleNamespace(
    torch=torch,
    F=torch.nn.functional,
    math=math,
    Tensor=torch.Tensor,
    **{name: getattr(typing, name) for name in ("Dict", "List", "Optional", "Tuple", "Union")},
    **{kind.__name__: kind for kind in (bool, dict, float, int, list, str, tuple)},
)


def _script_module(value: Any) -> torch.jit.ScriptModule:
    return expectations.instance(value, torch.jit.ScriptModule, "a TorchScript module")


def _like_any_module(scripted: Any) -> Any:
    """TorchScript blocks these methods, though they need nothing that it lacks."""
    for part in scripted.modules():
        for method in (torch.nn.Module.requires_grad_, torch.nn.Module.get_submodule):
            vars(part)[method.__name__] = functools.partial(_call, method, weakref.ref(part))
    return scripted


def _call(method: Any, receiver: weakref.ref[Any], *arguments: Any, **options: Any) -> Any:
    return method(receiver(), *arguments, **options)


def save(module: Any, file: Any) -> None:
    jit.save(_script_module(module), file)


def load(file: IO[bytes], device: torch.device | None) -> Any:
    return _like_any_module(jit.load(file, device))


@procedure("trace")
def _trace(session: Session, command: wire.Trace) -> Any:
    module = capture_inputs.module_of(session, command.module)
    capture_inputs.check_member_names(module)
    decode = session.values.decode
    examples = Examples(
        [decode(value) for value in command.inputs],
        {one.name: decode(one.value) for one in command.keywords},
    )
    root = module
    if examples.keywords or len(examples.inputs) != len(examples.positional):
        root = _taking_only_inputs(module, examples)
    watch = Watch(session, command.fix_values)
    checks = TracerChecks(session, watch, jit.script)
    with _warnings_of_first_pass(), watch.over(checks), checks:
        # Strict tracing refuses a dict as the result, and warns of a list.
        traced = jit.trace(root, tuple(examples.inputs.values()), strict=False)
    return _like_any_module(traced)


def _taking_only_inputs(module: torch.nn.Module, examples: Examples) -> torch.nn.Module:
    """The tracer passes only tensors, and only by position."""

    def forward(self: Any, *inputs: Any) -> Any:
        output = examples.call(module, inputs)
        return dict(output) if isinstance(output, Mapping) else output

    capture_inputs.name_parameters(forward, ["self", *examples.inputs])
    stand_in = _new_module(type(module).__name__, forward=forward)
    modules.lend_members(module, stand_in)
    return stand_in


def _new_module(class_name: str, **methods: Any) -> torch.nn.Module:
    """Of a class of its own, since TorchScript compiles each class once."""
    members = {"__module__": "torchbridge", **methods}
    return expectations.module(type(class_name, (torch.nn.Module,), members)())


@contextmanager
def _warnings_of_first_pass() -> Iterator[None]:
    """Shows each of the client's lines once, though the tracer checks its work by tracing again."""
    show = warnings.showwarning
    passes: list[Any] = []

    def show_unless_repeated(*warning: Any) -> None:
        state = captures.tracing_state()
        if state is not None and not passes:
            passes.append(state)
        if state is None or state is passes[0]:
            show(*warning)

    with warnings.catch_warnings():
        # To Python, all that the client does happens on a few lines of ours.
        warnings.filterwarnings("always", category=torch.jit.TracerWarning, module="torchbridge")
        warnings.showwarning = show_unless_repeated  # type: ignore[assignment]
        yield


@procedure("script")
def _script(session: Session, command: wire.Script) -> Any:
    if command.HasField("source"):
        return _like_any_module(_compile_source(session, command))
    module = capture_inputs.module_of(session, command.module)
    capture_inputs.check_member_names(module)
    name = type(module).__name__
    if isinstance(module, ClientModule):
        examples = Examples(*session.values.decode_arguments(command.examples))
        if not examples.inputs:
            raise invalid_argument(f"{name} is written in the client, so it needs example inputs")
        recorded = recording.record(session, module, examples, Watch(session, command.fix_values))
        with warnings.catch_warnings():
            # It is about the constructor of fx's own class.
            warnings.filterwarnings("ignore", ".*instance-level annotations")
            return _like_any_module(jit.script(recorded))
    if holds_client_code(module):
        raise unsupported(f"the Python code of {name} calls the client's: trace or export it")
    return _like_any_module(jit.script(module))


def _compile_source(session: Session, command: wire.Script) -> Any:
    session.trust.check_code("TorchScript source text")
    source = textwrap.dedent(command.source)
    _check_methods(source)
    holder = _new_module("Script")
    if command.module:
        recording.lend_python_members(capture_inputs.module_of(session, command.module), holder)
        capture_inputs.check_member_names(holder)
    return jit.with_methods(jit.script(holder), source, _SOURCE_NAMES)


def _check_methods(source: str) -> None:
    try:
        statements = ast.parse(source, "the source").body
    except SyntaxError as error:
        raise invalid_argument(f"line {error.lineno} of the source: {error.msg}") from None
    methods = []
    for each in statements:
        first = [one.arg for one in each.args.args[:1]] if isinstance(each, ast.FunctionDef) else []
        if not isinstance(each, ast.FunctionDef) or first != ["self"]:
            raise invalid_argument(
                f"line {each.lineno} of the source is no method such as `def forward(self, x):`; "
                "torch, F, math and Tensor need no import"
            )
        methods.append(each.name)
    if "forward" not in methods:
        raise invalid_argument("the source has no `def forward(self, ...)`")


@procedure("freeze")
def _freeze(session: Session, command: wire.Freeze) -> Any:
    module = _script_module(session.handles[command.module])
    return _like_any_module(jit.freeze(module, command.preserved[:]))
