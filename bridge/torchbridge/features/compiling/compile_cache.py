"""Runs a module of the client's from the compiled recording that fits the call, or records one."""

import functools
import warnings
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

import torch
from torch import Tensor

from torchbridge.features.compiling.compile_guards import Assumptions
from torchbridge.features.compiling.compile_recording import CompileRecorder, Program
from torchbridge.features.exporting import capture_inputs
from torchbridge.features.modules.forward import ClientModule
from torchbridge.features.parallel import fsdp
from torchbridge.programs.graph import CONSTANTS
from torchbridge.pytorch import captures, devices
from torchbridge.pytorch.training import is_autocasting, is_checkpointed
from torchbridge.wire.errors import unsupported
from torchbridge.worker import expectations
from torchbridge.worker.session import Session

# Each costs a compilation.
MAX_PROGRAMS = 16
# Under `dynamic`, many kinds of input share one program.
_MAX_INPUT_KINDS = 1024
# Once may be a cache that is filled at its first use. Twice in a row is state.
_MAX_KEEPS = 2

# The keywords of torch.compile.
Options = Mapping[str, Any]


class _Compiled(NamedTuple):
    program: Program
    run: Callable[..., Any]


class _Entry(NamedTuple):
    assumptions: Assumptions
    # None past the limit.
    compiled: _Compiled | None


class _Latest(NamedTuple):
    """A recording, until the next call shows whether its run kept anything that it made."""

    key: Hashable
    entry: _Entry
    made: set[int]


class CompileCache:
    def __init__(
        self, session: Session, module: torch.nn.Module, options: Options, share: Callable[[], None]
    ) -> None:
        """The module is the client's, or wraps one. `share` hears that other ranks count on it."""
        self._session = session
        body = capture_inputs.layers(module)[-1]
        self._body = expectations.instance(body, ClientModule, "a module of the client's")
        self._share = share
        self._options = options
        self._entries: dict[Hashable, list[_Entry]] = {}
        self._nested: dict[torch.nn.Module, Callable[..., Any]] = {}
        self._has_warned = False
        self._latest: _Latest | None = None
        self._keeps: Counter[Hashable] = Counter()

    def around(self, function: Callable[..., Any], /, *positional: Any, **keywords: Any) -> Any:
        """Calls the function with this cache as the body's forward, inside its hooks and DDP."""
        attributes = self._body.__dict__
        outer = attributes.get("forward")
        attributes["forward"] = self.forward
        try:
            return function(*positional, **keywords)
        finally:
            if outer is None:
                del attributes["forward"]
            else:
                attributes["forward"] = outer

    def forward(self, *positional: Any, **keywords: Any) -> Any:
        session = self._session
        # An enclosing recording, trace or export takes the ops themselves.
        if session.interceptors.is_recording or captures.is_capturing():
            return ClientModule.forward(self._body, *positional, **keywords)
        tensors: list[Tensor] = []
        key = (
            *[_kind_of(value, tensors) for value in positional],
            _kind_of(keywords, tensors) if keywords else None,
            torch.is_grad_enabled(),
            torch.is_inference_mode_enabled(),
            is_autocasting() and _autocast_dtypes(),
        )
        if self._latest is not None:
            self._settle(self._latest, key)
        for assumptions, compiled in self._entries.get(key, ()):
            if not assumptions.hold(tensors):
                continue
            inline = session.inline_body
            if compiled is None or (inline is not None and inline.module is self._body):
                return ClientModule.forward(self._body, *positional, **keywords)
            # The client need not be waiting, so its code cannot run again to show the new one.
            if error := assumptions.closed():
                raise error
            output = compiled.run(*tensors)
            for optimizer in compiled.program.optimizers:
                # The graph runs no sharded module, so this is as good as before the step.
                fsdp.before_step(optimizer)
                session.lockstep.end_step()
            return output
        if self._keeps[key] >= _MAX_KEEPS:
            raise unsupported(
                "compiled code keeps what it makes at each call, but the client's code runs only "
                "while it is recorded: to carry state, pass it in and return it, or make a tensor "
                "outside and change it in place"
            )
        if session.inline_body is not None or not is_checkpointed():
            return self._record(key, positional, keywords)[1]
        # The recomputation will be compiled, and has to save the same tensors as this run.
        with _leaving_no_mark(self._body):
            compiled = self._record(key, positional, keywords)[0]
        if compiled is None:
            return ClientModule.forward(self._body, *positional, **keywords)
        return compiled.run(*tensors)

    def _record(
        self, key: Hashable, positional: Any, keywords: Any
    ) -> tuple[_Compiled | None, Any]:
        session = self._session
        recorder = CompileRecorder(session, self._body, self._nest)
        positional, keywords = _map_tensors(recorder.add_input, (positional, keywords))
        if self._latest is not None:
            # This run may close what that one kept, and so hide it.
            self._drop(self._latest)
        # An inline body is part of an enclosing recording, which sees what it keeps.
        is_inline = session.inline_body is not None
        try:
            with session.interceptors.pushed(recorder):
                output = ClientModule.forward(self._body, *positional, **keywords)
        finally:
            if recorder.is_shared:
                self._share()
        self._make_room()
        entry = _Entry(recorder.assumptions, self._compile(recorder.finish(output)))
        self._entries.setdefault(key, []).append(entry)
        # These belong to no scope. A generator that a second run makes again is no state.
        free = (torch.nn.Module, torch.Generator) if self._keeps[key] else torch.nn.Module
        made = {at for at, one in recorder.made_handles().items() if not isinstance(one, free)}
        if made and entry.compiled is not None and not is_inline:
            self._latest = _Latest(key, entry, made)
        return entry.compiled, output

    def _settle(self, latest: _Latest, key: Hashable) -> None:
        """Code that kept something will act on it, so its next run differs from the recording."""
        kept = {handle for handle in latest.made if handle in self._session.handles.table}
        if not kept:
            self._latest = None
            del self._keeps[latest.key]
        elif kept != latest.made:
            self._keeps[latest.key] += 1
            self._nested.clear()
            self._drop(latest)
        elif key == latest.key:
            # The end of its scope has not come yet, as when one command calls it twice.
            self._drop(latest)

    def _drop(self, latest: _Latest) -> None:
        self._latest = None
        entries = self._entries.get(latest.key, [])
        entries[:] = [entry for entry in entries if entry is not latest.entry]

    def _make_room(self) -> None:
        for key, entries in list(self._entries.items()):
            entries[:] = [entry for entry in entries if not entry.assumptions.are_stale()]
            if not entries:
                del self._entries[key]
        if len(self._entries) == _MAX_INPUT_KINDS:
            del self._entries[next(reversed(self._entries))]

    def _compile(self, program: Program) -> _Compiled | None:
        """PyTorch compiles at the first call, so a kind of input that comes once costs nothing."""
        entries = (entry for entries in self._entries.values() for entry in entries)
        known = {id(entry.compiled): entry.compiled for entry in entries if entry.compiled}
        for compiled in known.values():
            if self._options.get("dynamic") and compiled.program.is_like(program):
                return compiled
        if len(known) < MAX_PROGRAMS:
            return _Compiled(program, torch.compile(program.graph.forward, **self._options))
        if not self._has_warned:
            self._has_warned = True
            warnings.warn(
                f"{type(self._body).__name__} was recorded for {MAX_PROGRAMS} kinds of input, and "
                "runs uncompiled for any other: pad the inputs to fewer shapes, or compile it "
                "with dynamic shapes",
                stacklevel=1,
            )
        return None

    def _nest(self, wrapper: torch.nn.Module) -> Callable[..., Any]:
        if wrapper not in self._nested:
            cache = CompileCache(self._session, wrapper, self._options, self._share)
            self._nested[wrapper] = torch.compiler.disable(cache.around)
        return self._nested[wrapper]


def _kind_of(value: Any, tensors: list[Tensor]) -> Hashable:
    """All but the elements of its tensors, which it adds to the list."""
    if isinstance(value, Tensor):
        tensors.append(value)
        return value.shape, value.dtype, value.device, value.layout, value.requires_grad
    if isinstance(value, tuple | list):
        return type(value), *[_kind_of(item, tensors) for item in value]
    if isinstance(value, dict):
        return dict, *[(key, _kind_of(item, tensors)) for key, item in value.items()]
    if isinstance(value, CONSTANTS):
        # Unlike equality, it tells 1 from 1.0 and 0.0 from -0.0, and finds NaN again.
        return repr(value)
    raise unsupported(
        f"compiled code cannot take {expectations.describe(value)}: its arguments are tensors, "
        "constants, and lists, tuples and maps of them"
    )


def _map_tensors(function: Callable[[Tensor], Tensor], value: Any) -> Any:
    """In the order of `_kind_of`."""
    inner = functools.partial(_map_tensors, function)
    if isinstance(value, tuple | list):
        return (tuple if isinstance(value, tuple) else list)(map(inner, value))
    if isinstance(value, dict):
        return {key: inner(item) for key, item in value.items()}
    return function(value) if isinstance(value, Tensor) else value


@contextmanager
def _leaving_no_mark(module: torch.nn.Module) -> Iterator[None]:
    """On the checkpoint, the random numbers and the buffers."""
    indices = range(devices.count() if devices.started() else 0)
    generators = torch.random.fork_rng(indices, device_type=devices.kind() or "cpu")
    unseen = torch.autograd.graph.saved_tensors_hooks(Tensor.detach, lambda saved: saved)
    with unseen, generators, capture_inputs.restoring(module.buffers()):
        yield


def _autocast_dtypes() -> Hashable:
    kinds = devices.autocast_kinds()
    return tuple(torch.is_autocast_enabled(one) and torch.get_autocast_dtype(one) for one in kinds)
