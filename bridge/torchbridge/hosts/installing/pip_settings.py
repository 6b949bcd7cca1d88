"""pip's settings, in uv's terms. uv reads neither pip's files nor its variables."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Any

from torchbridge.hosts.installing import steps

_MARK = "settings "
# pip's own parser, as pip-tools uses it: `pip config list` leaves open which of its lines wins.
_REPORT = f"""
import json
from pip._internal.commands import create_command
command = create_command("install")
defaults = json.loads(json.dumps(command.parser.defaults, default=str))
options = json.loads(json.dumps(vars(command.parse_args([])[0]), default=str))
print({_MARK!r} + json.dumps({{k: v for k, v in options.items() if v != defaults.get(k)}}))
"""


@dataclass(frozen=True)
class PipSettings:
    """Those that the user has changed, by the names in pip's parser."""

    changed: Mapping[str, Any]

    @staticmethod
    def of(python: Path) -> "PipSettings":
        lines = steps.run("pip", [*steps.python_command(python), "-c", _REPORT])
        report = next(line for line in lines if line.startswith(_MARK))
        return PipSettings(json.loads(report.removeprefix(_MARK)))

    @property
    def no_index(self) -> bool:
        return bool(self.changed.get("no_index"))

    @property
    def no_cache(self) -> bool:
        return self.changed.get("cache_dir") is False

    def uv_flags(self) -> list[str]:
        constraints = [f"--constraints={_url(one)}" for one in self.changed.get("constraints", [])]
        return [*constraints, *(["--no-index"] if self.no_index else [])]

    def uv_variables(self) -> dict[str, str]:
        """Not flags, since a URL may hold a password."""
        variables = {**self._indexes(), **self._certificates()}
        if proxy := self.changed.get("proxy"):
            names = ("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY")
            variables |= dict.fromkeys(names, proxy if "://" in proxy else f"http://{proxy}")
        if hosts := self.changed.get("trusted_hosts"):
            variables["UV_INSECURE_HOST"] = " ".join(hosts)
        if timeout := self.changed.get("timeout"):
            names_of_timeouts = ("UV_HTTP_TIMEOUT", "UV_HTTP_CONNECT_TIMEOUT")
            variables |= dict.fromkeys(names_of_timeouts, str(ceil(timeout)))
        if self.changed.get("keyring_provider") in ("import", "subprocess"):
            variables["UV_KEYRING_PROVIDER"] = "subprocess"
        if "retries" in self.changed:
            variables["UV_HTTP_RETRIES"] = str(self.changed["retries"])
        return variables

    def _indexes(self) -> dict[str, str]:
        variables = {}
        # pip passes over a folder that is not there, where uv would fail.
        links = [
            _url(one).replace(",", "%2C")
            for one in self.changed.get("find_links", [])
            if "://" in one or Path(one).expanduser().exists()
        ]
        if links:
            variables["UV_FIND_LINKS"] = ",".join(links)
        if self.no_index:
            return variables
        if index := self.changed.get("index_url"):
            variables["UV_DEFAULT_INDEX"] = _url(index)
        if extras := self.changed.get("extra_index_urls"):
            variables["UV_INDEX"] = " ".join(map(_url, extras))
            # As pip does: the best version on any index.
            variables["UV_INDEX_STRATEGY"] = "unsafe-best-match"
        return variables

    def _certificates(self) -> dict[str, str]:
        # pip trusts both.
        variables = {"UV_TLS_CA_STORE": os.environ.get("UV_TLS_CA_STORE", "system,bundled")}
        bundle = os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE")
        if authority := self.changed.get("cert") or bundle:
            variables["SSL_CERT_DIR" if Path(authority).is_dir() else "SSL_CERT_FILE"] = authority
        if own := self.changed.get("client_cert"):
            variables["SSL_CLIENT_CERT"] = own
        return variables


def _url(place: str) -> str:
    """uv splits a path at its spaces."""
    return place if "://" in place else Path(place).expanduser().absolute().as_uri()
