"""What PyTorch itself lets a pickle name when it loads only weights."""

from torch._weights_only_unpickler import _get_allowed_globals


def harmless_globals() -> list[str]:
    return [*_get_allowed_globals(), "torch.serialization._get_layout"]
