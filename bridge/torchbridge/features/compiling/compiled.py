"""torch.compile, for any module. A training step is a module whose body also steps."""

import functools
from typing import Any

import torch

from torchbridge.features.compiling.backends import Backend
from torchbridge.features.compiling.runner import Runner
from torchbridge.features.exporting import capture_inputs
from torchbridge.features.modules.forward import holds_client_code
from torchbridge.pytorch import captures, modules
from torchbridge.wire.compiling_pb2 import Compile
from torchbridge.worker import bodies, expectations
from torchbridge.worker.bodies import ClientFunction
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


class CompiledModule(torch.nn.Module):
    """As PyTorch's own wrapper, with the same name for the original, and so the same state keys."""

    _orig_mod: torch.nn.Module

    def __init__(self, session: Session, original: torch.nn.Module, runner: Runner | None) -> None:
        """With no runner, it only calls the original."""
        super().__init__()
        self._orig_mod = original
        self._session = session
        self._runner = runner

    @property
    def training(self) -> bool:
        return self._orig_mod.training

    @training.setter
    def training(self, mode: bool) -> None:
        # Module's constructor sets it before there is an original.
        if hasattr(self, modules.ORIGINAL):
            self._orig_mod.training = mode

    def forward(self, *positional: Any, **keywords: Any) -> Any:
        session, outer = self._session, self._session.run_body
        # An enclosing trace, script, export or compilation takes the operations themselves.
        is_enclosed = session.interceptors.is_recording or captures.is_capturing()
        if self._runner is not None and not is_enclosed and outer is not bodies.run_uncompiled:
            session.run_body = self._runner.run_body
            self._runner.clock.now += 1
        try:
            return self._orig_mod(*positional, **keywords)
        finally:
            session.run_body = outer


@procedure("compile")
def _compile(session: Session, command: Compile) -> torch.nn.Module:
    session.trust.check_code("torch.compile")
    module = expectations.module(session.handles[command.module])
    backend = Backend(
        type(capture_inputs.layers(module)[-1]).__name__,
        command.backend if command.HasField("backend") else "inductor",
        command.mode if command.HasField("mode") else "default",
        command.dynamic if command.HasField("dynamic") else None,
        command.fullgraph,
    )
    _keep_compiler_out_of_callbacks()
    compiled: torch.nn.Module
    if not backend.is_usable:
        compiled = CompiledModule(session, module, None)
    elif holds_client_code(module):
        compiled = CompiledModule(session, module, Runner(session, backend))
    else:
        compiled = backend.python(module)
    if capture_inputs.is_replicated(module):
        session.lockstep.watch(compiled)
    return compiled


@functools.cache
def _keep_compiler_out_of_callbacks() -> None:
    """Where compiled code reaches a hook, PyTorch would go on to compile the worker itself."""
    ClientFunction.__call__ = torch.compiler.disable(ClientFunction.__call__)  # type: ignore[method-assign]
