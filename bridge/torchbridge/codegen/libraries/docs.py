"""Reads docstrings and defaults, and marks them up so that they stay text in Javadoc."""

import dataclasses
import enum
import functools
import inspect
import re
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any

import docstring_parser
import torch

# Java would read a backslash before a u as the start of any character, even in a comment.
_UNSAFE = re.compile(r"[^ -~]|[&<>@{}\\]|(?<=\*)/|(?<=/)\*|^/|\*$")
_ROLE = re.compile(r"(?::\w+)+:`~?([^`]+)`")
_CODE = re.compile(r"``?([^`]+)``?_{0,2}")
_LONGEST_DEFAULT = 60


@dataclass(frozen=True)
class Docs:
    """All marked up."""

    paragraphs: tuple[str, ...] = ()
    parameters: dict[str, str] = field(default_factory=dict)
    result: str = ""


def escaped(text: str) -> str:
    return _UNSAFE.sub(lambda unsafe: f"&#{ord(unsafe[0])};", " ".join(text.split()))


def code(text: str) -> str:
    return f"<code>{escaped(text)}</code>"


def docs_of(*things: Any) -> Docs:
    """The first thing's text, and the parameters that any of them describes."""
    parsed = [docstring_parser.parse(_docstring(thing)) for thing in things]
    described = {
        **{one.arg_name.lstrip("*"): one.description for doc in parsed for one in doc.params},
        **_field_help(things[0]),
    }
    first = parsed[0]
    paragraphs = re.split(r"\n\s*\n", first.description or "")
    prose = (one for one in paragraphs if one.strip() and not re.match(r"\s|\.\. |>>>", one))
    return Docs(
        tuple(map(_marked_up, prose)),
        {name: _marked_up(words) for name, words in described.items() if words},
        _marked_up(first.returns.description or "") if first.returns else "",
    )


def _docstring(thing: Any) -> str:
    """Not an inherited one, nor the signature that a dataclass has in place of one."""
    text = vars(thing).get("__doc__") if inspect.isclass(thing) else thing.__doc__
    if not isinstance(text, str) or text.startswith(f"{getattr(thing, '__name__', '')}("):
        return ""
    return inspect.cleandoc(text)


def _field_help(thing: Any) -> dict[str, str]:
    fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
    return {one.name: str(one.metadata["help"]) for one in fields if "help" in one.metadata}


def _marked_up(text: str) -> str:
    return _CODE.sub(r"<code>\1</code>", escaped(_ROLE.sub(r"`\1`", text)))


def default_text(default: object, owner: object) -> str:
    """A text that the source does not spell out may be a path or a secret of this machine's."""
    if isinstance(default, enum.Enum):
        return f"{type(default).__name__}.{default.name}"
    items = default if type(default) in (tuple, list) else [default]
    is_shown = all(
        item in _source(inspect.getmodule(owner))
        if type(item) is str
        else item is None or type(item) in (bool, int, float, torch.dtype)
        for item in items  # type: ignore[attr-defined]
    )
    return repr(default) if is_shown and len(repr(default)) <= _LONGEST_DEFAULT else "..."


@functools.cache
def _source(module: ModuleType) -> str:
    try:
        return inspect.getsource(module)
    except (OSError, TypeError):
        return ""
