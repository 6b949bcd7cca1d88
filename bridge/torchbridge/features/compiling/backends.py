"""A compilation's options, and the ways in which code gets to its backend."""

import copy
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor, fx

from torchbridge.pytorch import compiler, step_insides
from torchbridge.wire.errors import BridgeError, invalid_argument


class Backend:
    def __init__(
        self, subject: str, name: str, mode: str, dynamic: bool | None, fullgraph: bool
    ) -> None:
        """The subject is what a warning calls the code."""
        # Only a listed name, so that none can lead PyTorch to import or run anything else.
        known = sorted({"eager", "aot_eager", *torch.compiler.list_backends()})
        if name not in known:
            raise invalid_argument(f"{name!r} is no backend of this PyTorch: {', '.join(known)}")
        self.dynamic = dynamic
        self.fullgraph = fullgraph
        self.is_usable = True
        self._subject = subject
        self._name = name
        self._has_warned = False
        self._keywords: dict[str, Any] = {}
        if name == "inductor":
            self._keywords["config_patches"] = _inductor_options(mode) | compiler.as_uncompiled()
            self._check_cpp_compiler()
        elif mode != "default" and name in ("eager", "aot_eager"):
            raise invalid_argument(f"the backend {name} has no mode {mode!r}")
        elif mode != "default":
            self._keywords["mode"] = mode

    def warn(self, reason: object) -> None:
        if not self._has_warned:
            self._has_warned = True
            text = f"code in {self._subject} runs uncompiled: {str(reason).strip()[:500]}"
            warnings.warn(text, stacklevel=1)

    def python(self, code: Any) -> Any:
        """torch.compile, as a Python program would have it."""
        return self._through_dynamo(code, self.fullgraph, self.dynamic)

    def forward(self, function: Callable[..., Any]) -> Any:
        """In one piece, so that nothing has run if Dynamo cannot follow it."""
        return self._through_dynamo(function, True, self.dynamic)

    def whole(
        self, graph: fx.GraphModule, examples: Sequence[Tensor], lasting: Sequence[Tensor]
    ) -> Any:
        """`lasting` are the tensors that each call will have again."""
        options = self._keywords.get("config_patches")
        if options is None:
            return self._through_dynamo(graph.forward, True, False)
        if options.get("triton.cudagraphs"):
            # Only Dynamo can tell a CUDA graph which inputs it may write to where they are.
            compiler.mark_lasting(lasting)
            return self._through_dynamo(graph.forward, True, False)
        # Dynamo's guards and wrappers would cost more than a small step saves.
        return self._or_uncompiled(graph, lambda: compiler.with_inductor(graph, examples, options))

    def _through_dynamo(self, code: Any, fullgraph: bool, dynamic: bool | None) -> Any:
        return torch.compile(code, backend=self._compile, fullgraph=fullgraph, dynamic=dynamic)

    def _compile(self, graph: fx.GraphModule, examples: Sequence[Any]) -> Any:
        backend = compiler.backend_named(self._name)
        compiled = self._or_uncompiled(graph, lambda: backend(graph, examples, **self._keywords))
        return step_insides.restoring_modes(compiled)

    def _or_uncompiled(self, graph: fx.GraphModule, compile_it: Callable[[], Any]) -> Any:
        # The backend may leave the graph half changed.
        uncompiled = fx.GraphModule(graph, copy.deepcopy(graph.graph))
        try:
            return compile_it()
        except Exception as error:
            if compiler.asks_to_trace_again(error):
                raise
            self.warn(f"{self._name} failed on it with {type(error).__name__}: {error}")
            return uncompiled.forward

    def _check_cpp_compiler(self) -> None:
        try:
            compiler.check_cpp_compiler("the backend inductor")
        except BridgeError as lack:
            self.is_usable = False
            self.warn(lack)


def _inductor_options(mode: str) -> dict[str, Any]:
    known = compiler.inductor_modes()
    if mode not in known:
        raise invalid_argument(f"{mode!r} is no mode of inductor: {', '.join(known)}")
    return known[mode]
