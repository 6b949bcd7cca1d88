"""Lists what the generated Java calls by name, for a shared service's table."""

import re
from pathlib import Path

_FUNCTION = re.compile(r'Op\.function\((?:\w+, )?"([\w.]+)"')
_MEMBER = re.compile(r'Op\.(?:method|attribute)\(this, "(\w+)"')
# It takes memory that no limit counts, and that can outlive a killed worker.
_LEFT_OUT = {"torch.Tensor share_memory_"}


def listed_in(java: dict[Path, str]) -> str:
    """A line is a function's dotted name, or a class's and then a member's."""
    names: set[str] = set()
    for path, text in java.items():
        owner = "torch.Tensor" if path.stem == "TensorOps" else f"torch.nn.{path.stem}"
        names.update(_FUNCTION.findall(text))
        names.update(f"{owner} {member}" for member in _MEMBER.findall(text))
    return "".join(f"{name}\n" for name in sorted(names - _LEFT_OUT))
