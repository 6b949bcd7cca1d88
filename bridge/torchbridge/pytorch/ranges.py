"""Named ranges in a profile."""

import re
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import torch

from torchbridge.wire.errors import invalid_argument

# Kineto garbles or drops a name that JSON would have to escape. So it gets plain ASCII, and
# whoever reads the profile restores the rest.
_UNSAFE = re.compile(r'[^ -~]|["\\%]')
ESCAPED = re.compile(r"%u([0-9a-f]{1,6});")


def is_profiling() -> bool:
    return torch.autograd.profiler._is_profiler_enabled


def named(name: str) -> AbstractContextManager[Any]:
    """Does nothing unless a profiler runs, and leaves no op in a traced model."""
    if not isinstance(name, str) or not name:
        raise invalid_argument("a range needs a name")
    if not is_profiling() or torch.jit.is_tracing() or torch.compiler.is_exporting():
        return nullcontext()
    return torch.profiler.record_function(_UNSAFE.sub(lambda one: f"%u{ord(one[0]):x};", name))


def restored(text: str) -> str:
    return ESCAPED.sub(lambda one: chr(int(one[1], 16)), text)
