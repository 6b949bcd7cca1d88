"""Compiles the modules with Python code of the user's, each by itself and as Python would."""

import dataclasses
from dataclasses import dataclass
from typing import Any

from torch.nn import Module

from torchbridge.features.compiling import admission
from torchbridge.features.compiling.backends import Backend
from torchbridge.features.exporting import capture_inputs
from torchbridge.features.modules.forward import holds_client_code
from torchbridge.pytorch import modules
from torchbridge.worker.operations.operation import Callee, Operation
from torchbridge.worker.session import Session


@dataclass
class _CompiledForward(Callee):
    compiled: Module
    runs_module = True

    def run(self, session: Session, operation: Operation) -> Any:
        operands, keywords = session.values.evaluate_all(operation.operands, operation.keywords)
        return self.compiled(*operands[1:], **keywords)


class PythonModules:
    def __init__(self, session: Session, backend: Backend) -> None:
        self._table = session.handles.table
        self._backend = backend
        # By handle. None for a module that runs as it is.
        self._known: dict[int, _CompiledForward | None] = {}

    def compiled(self, forward: Operation) -> Operation:
        """The forward, through torch.compile if its module is one of those."""
        if forward.refusal:
            return forward
        handle = forward.operands[0].handle
        if handle not in self._known:
            self._known = {old: one for old, one in self._known.items() if old in self._table}
            self._known[handle] = self._callee(self._table.get(handle))
        callee = self._known[handle]
        return dataclasses.replace(forward, callee=callee) if callee else forward

    def _callee(self, module: Any) -> _CompiledForward | None:
        if not isinstance(module, Module) or len(capture_inputs.layers(module)) > 1:
            return None
        is_sharded = any(map(modules.is_fully_sharded, module.modules()))
        if is_sharded or holds_client_code(module) or not admission.has_foreign_class(module):
            return None
        return _CompiledForward(self._backend.python(module))
