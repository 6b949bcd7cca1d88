"""torch.compile, for any module. A training step is a module whose body also steps."""

import functools
import weakref
from typing import Any

import torch

from torchbridge.features.compiling.compile_cache import CompileCache, Options
from torchbridge.features.exporting import capture_inputs
from torchbridge.features.modules.forward import ClientModule, holds_client_code
from torchbridge.pytorch import compiler, modules
from torchbridge.wire.compiling_pb2 import Compile
from torchbridge.wire.errors import invalid_argument, unsupported
from torchbridge.worker import expectations
from torchbridge.worker.bodies import ClientFunction
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


class CompiledModule(torch.nn.Module):
    """As PyTorch's own wrapper, with the same name for the original, and so the same state keys."""

    _orig_mod: torch.nn.Module

    def __init__(self, session: Session, original: torch.nn.Module, options: Options) -> None:
        super().__init__()
        self._orig_mod = original
        own = weakref.ref(self)
        self._cache = CompileCache(
            session, original, options, lambda: session.lockstep.watch(expectations.module(own()))
        )
        self._is_direct = isinstance(original, ClientModule)
        self._originals_hooks = modules.forward_hooks(original) + modules.backward_hooks(original)

    @property
    def training(self) -> bool:
        return self._orig_mod.training

    @training.setter
    def training(self, mode: bool) -> None:
        # Module's constructor sets it before there is an original.
        if hasattr(self, modules.ORIGINAL):
            self._orig_mod.training = mode

    def forward(self, *positional: Any, **keywords: Any) -> Any:
        if self._is_direct and not any(self._originals_hooks):
            return self._cache.forward(*positional, **keywords)
        return self._cache.around(self._orig_mod, *positional, **keywords)


@procedure("compile")
def _compile(session: Session, command: Compile) -> torch.nn.Module:
    session.trust.check_code("torch.compile")
    module = expectations.module(session.handles[command.module])
    options = _options(command)
    _keep_compiler_out_of_callbacks()
    compiled: torch.nn.Module
    if isinstance(capture_inputs.layers(module)[-1], ClientModule):
        compiled = CompiledModule(session, module, options)
    elif holds_client_code(module):
        raise unsupported(
            f"the Python code of {type(module).__name__} calls the client's, which PyTorch cannot "
            "compile through: compile the modules inside it"
        )
    else:
        compiled = expectations.module(torch.compile(module, **options))
    if capture_inputs.is_replicated(module):
        session.lockstep.watch(compiled)
    return compiled


def _options(command: Compile) -> Options:
    backend = command.backend if command.HasField("backend") else "inductor"
    # Only a listed name, so that none can lead PyTorch to import or run anything else.
    known = sorted({"eager", "aot_eager", *torch.compiler.list_backends()})
    if backend not in known:
        raise invalid_argument(f"{backend!r} is no backend of this PyTorch: {', '.join(known)}")
    options: dict[str, Any] = {"backend": backend, "fullgraph": command.fullgraph}
    if command.HasField("dynamic"):
        options["dynamic"] = command.dynamic
    if command.HasField("mode"):
        options["mode"] = command.mode
    if backend == "inductor":
        _check_mode(options.get("mode", "default"))
        compiler.check_cpp_compiler("the backend inductor")
    elif backend in ("eager", "aot_eager") and options.get("mode", "default") != "default":
        raise invalid_argument(f"the backend {backend} has no mode {command.mode!r}")
    return options


def _check_mode(mode: str) -> None:
    known = compiler.inductor_modes()
    if mode not in known:
        raise invalid_argument(f"{mode!r} is no mode of inductor: {', '.join(known)}")


@functools.cache
def _keep_compiler_out_of_callbacks() -> None:
    """Where compiled code reaches a hook, PyTorch would go on to compile the worker itself."""
    ClientFunction.__call__ = torch.compiler.disable(ClientFunction.__call__)  # type: ignore[method-assign]
