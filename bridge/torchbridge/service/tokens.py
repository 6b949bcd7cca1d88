"""Makes tokens, and reads the file that holds one."""

import codecs
import os
import re
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from torchbridge.service.errors import ServiceError
from torchbridge.system import files


def new_token() -> str:
    return secrets.token_urlsafe(32)


def read_or_create(path: Path) -> str:
    """Other users lose their access to a file that was there. Its group keeps it."""
    try:
        if not path.exists():
            _create(path)
    except OSError as error:
        raise ServiceError(f"cannot use the token file {path}: {error.strerror}") from error
    token = read(path)
    try:
        files.hide_from_others(path)
    except OSError:
        print(f"torchbridge: every user can reach the token in {path}", file=sys.stderr)
    return token


def read(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise ServiceError(f"cannot use the token file {path}: {error.strerror}") from error
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    token = data.decode("utf-16" if wide else "utf-8-sig", errors="replace").strip()
    if not token:
        raise ServiceError(f"the token file {path} is empty: delete it to get a new token")
    if not re.fullmatch(r"[!-~]+", token):
        raise ServiceError(f"the token file {path} must hold one word of printable ASCII")
    return token


def _create(path: Path) -> None:
    """The file appears whole and private, and one that appeared meanwhile is kept."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent, prefix=f".{path.name}.") as draft:
        draft.write(new_token())
        draft.flush()
        with suppress(FileExistsError):
            os.link(draft.name, path)
