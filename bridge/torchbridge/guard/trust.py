"""What a shared service lets a client do to its machine."""

from pathlib import Path

from torchbridge.guard.catalogue import TableCatalogue
from torchbridge.guard.table import Table
from torchbridge.wire.errors import forbidden, invalid_argument
from torchbridge.wire.rules import ANYTHING, Rules, is_loopback
from torchbridge.worker.names import Catalogue
from torchbridge.worker.trust import Trust


class SharedTrust(Trust):
    def __init__(self, rules: Rules) -> None:
        self._access = access = rules.access
        self.max_depth = rules.limits.max_depth
        self.names = (
            Catalogue() if ANYTHING in access.allow else TableCatalogue(Table(access.allow))
        )

    def path(self, text: str) -> Path:
        """A relative path starts at the root."""
        given = super().path(text)
        if self._access.root is None:
            raise forbidden(
                f"{text!r} is on the service's disk, which is closed to clients; "
                "`torchbridge serve --root FOLDER` would open a folder"
            )
        outside = forbidden(f"{text!r} leads outside the service's --root {self._access.root}")
        # To resolve a path on Windows is to open it, and a drive may be another host.
        if given.drive.lower() not in ("", Path(self._access.root).drive.lower()):
            raise outside
        try:
            resolved = Path(self._access.root, given).resolve()
            # Python stops following links once it meets a loop.
            if resolved != resolved.resolve():
                raise RuntimeError
        except (OSError, RuntimeError) as error:
            raise invalid_argument(f"the links of {text!r} cannot be followed") from error
        if not resolved.is_relative_to(self._access.root):
            raise outside
        return resolved

    def check_code(self, what: str) -> None:
        if not self._access.allow_code:
            raise forbidden(f"{what} can run code; `torchbridge serve --allow-code` would allow it")

    def check_address(self, host: str) -> None:
        if not is_loopback(host) and {host, ANYTHING}.isdisjoint(self._access.allow_host):
            raise forbidden(
                f"the host {host!r} is not loopback; "
                "`torchbridge serve --allow-host HOST` would allow it"
            )
