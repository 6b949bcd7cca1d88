"""A compilation's options, and the two ways in which code gets to its backend."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor, fx

from torchbridge.pytorch import compiler
from torchbridge.wire.errors import invalid_argument


class CannotCompile(Exception):
    """Nothing has run."""


class Backend:
    def __init__(self, name: str, mode: str, dynamic: bool | None, fullgraph: bool) -> None:
        # Only a listed name, so that none can lead PyTorch to import or run anything else.
        known = sorted({"eager", "aot_eager", *torch.compiler.list_backends()})
        if name not in known:
            raise invalid_argument(f"{name!r} is no backend of this PyTorch: {', '.join(known)}")
        self.name = name
        self.dynamic = dynamic
        self.fullgraph = fullgraph
        self._keywords: dict[str, Any] = {"backend": name}
        if name == "inductor":
            self._keywords["options"] = _inductor_options(mode) | compiler.as_uncompiled()
        elif mode != "default" and name in ("eager", "aot_eager"):
            raise invalid_argument(f"the backend {name} has no mode {mode!r}")
        elif mode != "default":
            self._keywords["mode"] = mode

    def python(self, code: Any) -> Any:
        """torch.compile, as a Python program would have it."""
        return torch.compile(code, fullgraph=self.fullgraph, dynamic=self.dynamic, **self._keywords)

    def forward(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """In one piece, so that nothing has run if it cannot be compiled."""
        return torch.compile(function, fullgraph=True, dynamic=self.dynamic, **self._keywords)

    def whole(self, graph: fx.GraphModule, examples: Sequence[Tensor]) -> Callable[..., Any]:
        options = self._keywords.get("options")
        # It is Dynamo that tells a CUDA graph which inputs stay where they are.
        if options is None or options.get("triton.cudagraphs"):
            return torch.compile(graph.forward, fullgraph=True, dynamic=False, **self._keywords)
        try:
            # Dynamo's guards and wrappers would cost more than a small step saves.
            return compiler.with_inductor(graph, examples, options)
        except Exception as error:
            raise CannotCompile(str(error)) from error


def _inductor_options(mode: str) -> dict[str, Any]:
    known = compiler.inductor_modes()
    if mode not in known:
        raise invalid_argument(f"{mode!r} is no mode of inductor: {', '.join(known)}")
    return known[mode]
