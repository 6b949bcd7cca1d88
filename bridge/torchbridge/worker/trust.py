"""What a client may do to the worker's machine. Features ask here before they do it."""

import sys
from pathlib import Path

from torchbridge.wire.errors import invalid_argument
from torchbridge.worker.names import Catalogue


class Trust:
    """A private session's: its program could start Python itself, so nothing is refused."""

    def __init__(self) -> None:
        self.names = Catalogue()
        # How deeply a value may be nested.
        self.max_depth = sys.maxsize

    def path(self, text: str) -> Path:
        """A place on the worker's disk that the client names."""
        if not text or "\0" in text:
            raise invalid_argument(f"{text!r} is not a path")
        return Path(text)

    def check_code(self, what: str) -> None:
        """Before loading or compiling what can run code, such as "a TorchScript file"."""

    def check_address(self, host: str) -> None:
        """Before listening on or connecting to a host that the client names."""
