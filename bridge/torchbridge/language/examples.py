"""The rows that a model is tuned on, each with where it came from."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import torch

from torchbridge.language import texts
from torchbridge.wire.errors import bad_file, invalid_argument

# Between the objects of JSON Lines, or of one JSON array. Joined files have a mark in the middle.
_GAP = re.compile(r"(?:[\s,\ufeff\u200b\x1a]+|(?:#|//|```).*)*")
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\\n]++|\\.)*+")|,(?=\s*[}\]])')
_SURROGATE = re.compile("[\ud800-\udfff]")
_TEXT_OR_CHAT = ("prompt", "completion", "chosen", "rejected")
_KEYS = ("text", "messages", "tools", "system", *_TEXT_OR_CHAT)
_ROLES = ("system", "developer", "user", "assistant", "tool")
_FORMS: dict[str, list[tuple[str, ...]]] = {
    "supervised": [("messages",), ("prompt", "completion"), ("text",)],
    "dpo": [("prompt", "chosen", "rejected"), ("chosen", "rejected")],
    "grpo": [("prompt",)],
}


class _Example(NamedTuple):
    # Such as "data.jsonl, line 3".
    place: str
    fields: dict[str, Any]


def of_records(records: list[Any]) -> list[_Example]:
    return _checked([_Example(f"example {at}", one) for at, one in enumerate(records)], "the list")


def read(data: torch.Tensor, name: str) -> list[_Example]:
    content = data.cpu().numpy().tobytes()
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise bad_file(f"{name}, line {line}: it is not UTF-8: save it as that") from None
    return _checked(list(_objects(re.sub("\r\n?", "\n", text).rstrip(), name)), name)


def _objects(text: str, name: str) -> Iterator[_Example]:
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    text = _STRING_OR_LAST_COMMA.sub(lambda found: found[1] or " ", text)
    at, counted, line = _skip(text, 0), 0, 1
    if text.startswith("[", at) and text.endswith("]") and "\n[" not in text[at:]:
        text, at = text[:-1], _skip(text, at + 1)
    while at < len(text):
        line, counted = line + text.count("\n", counted, at), at
        try:
            fields, end = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            cause = f"{error.msg.removesuffix(' at')}, at line {error.lineno}, column {error.colno}"
            raise bad_file(f"{name}, line {line}: it is not JSON ({cause})") from None
        except (ValueError, RecursionError) as error:
            raise bad_file(f"{name}, line {line}: {error}") from None
        yield _Example(f"{name}, line {line}", fields)
        at = _skip(text, end)


def _skip(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {}
    for spelt, value in pairs:
        if spelt in fields:
            raise ValueError(f"it has the key {spelt!r} twice")
        if isinstance(value, str) and _SURROGATE.search(value):
            raise ValueError(f"{spelt!r} holds half of a surrogate pair, so it is no text")
        fields[spelt] = value
    return fields


def _checked(examples: list[_Example], name: str) -> list[_Example]:
    if not examples:
        raise invalid_argument(f"{name} holds no example")
    return [_Example(place, _named(place, fields, _KEYS)) for place, fields in examples]


def _named(place: str, fields: Any, known: tuple[str, ...]) -> dict[str, Any]:
    """The known keys count in any case, and with spaces round them."""
    if not isinstance(fields, dict):
        raise invalid_argument(f"{place}: expected an object or a record, but got {fields!r:.60}")
    keys = [tidy if (tidy := str(key).strip().lower()) in known else key for key in fields]
    if len(set(keys)) < len(keys):
        raise invalid_argument(f"{place}: two of the keys {list(fields)} mean the same")
    return dict(zip(keys, fields.values(), strict=True))


def count(examples: list[_Example]) -> int:
    return len(examples)


def fields_at(examples: list[_Example], index: int) -> dict[str, Any]:
    return examples[index].fields


def rows_for(method: str, examples: list[_Example]) -> list[dict[str, Any]]:
    """Only what that trainer reads, in one form for all."""
    first = examples[0]
    form = next((keys for keys in _FORMS[method] if all(_has(first, key) for key in keys)), None)
    if form is None:
        wanted = ", or ".join(" and ".join(keys) for keys in _FORMS[method])
        raise invalid_argument(f"{first.place}: it needs {wanted}, but has {list(first.fields)}")
    is_chat = form == ("messages",) or any(isinstance(first.fields[key], list) for key in form)
    has_tools = any(one.fields.get("tools") for one in examples)
    if has_tools and method == "grpo":
        raise invalid_argument(f"{first.place}: GRPO takes no 'tools': put them into the prompts")
    rows = []
    for example in examples:
        others = [keys for keys in _FORMS[method] if all(_has(example, key) for key in keys)]
        if others and others[0] != form:
            raise invalid_argument(f"{example.place}: it has {others[0]}, unlike {first.place}")
        row = {key: _field(example, key, is_chat) for key in form}
        if is_chat:
            _join_parts(example, row)
        if has_tools:
            row["tools"] = json.dumps(_tools(example))
        rows.append(row)
    return rows


def _has(example: _Example, key: str) -> bool:
    return example.fields.get(key) is not None


def _tools(example: _Example) -> Any:
    tools = example.fields.get("tools") or []
    if not isinstance(tools, list) or not all(isinstance(one, dict) for one in tools):
        raise invalid_argument(f"{example.place}: 'tools' must be a list of objects")
    return texts.plain_functions(tools)


def _field(example: _Example, key: str, is_chat: bool) -> Any:
    value = example.fields.get(key)
    if is_chat and value and isinstance(value, str) and key != "messages":
        value = [{"role": "user" if key == "prompt" else "assistant", "content": value}]
    if not isinstance(value, list if is_chat else str) or not value:
        wanted = "a list of messages" if is_chat else "a text"
        raise invalid_argument(f"{example.place}: {key!r} must be {wanted}, but is {value!r:.60}")
    if not is_chat:
        return value
    named = [_named(example.place, one, ("role", "content")) for one in value]
    return [_message(example.place, one) for one in texts.plain_messages(named)]


def _message(place: str, message: dict[str, Any]) -> dict[str, Any]:
    role, content = str(message.get("role")).strip().lower(), message.get("content")
    if role not in _ROLES:
        raise invalid_argument(f"{place}: the role {role!r} is none of {_ROLES}")
    if message.get("weight", 1) != 1:
        raise invalid_argument(f"{place}: a message has a 'weight', which no trainer here heeds")
    if calls := message.get("tool_calls"):
        message = {**message, "tool_calls": [_tool_call(place, one) for one in calls]}
        content = content or ""
    if isinstance(content, list) and all(map(_is_text_part, content)):
        content = "".join(part["text"] for part in content)
    if not isinstance(content, str):
        raise invalid_argument(f"{place}: a message of the {role} has no text as content")
    return {**message, "role": role, "content": content}


def _is_text_part(part: Any) -> bool:
    return isinstance(part, dict) and isinstance(part.get("text"), str)


def _tool_call(place: str, call: dict[str, Any]) -> dict[str, Any]:
    """OpenAI's files have the arguments as a text, which a template would quote once more."""
    function = call["function"]
    if not isinstance(function.get("arguments"), str):
        return call
    try:
        return {**call, "function": {**function, "arguments": json.loads(function["arguments"])}}
    except ValueError as error:
        raise invalid_argument(f"{place}: a tool call's arguments are not JSON ({error})") from None


def _join_parts(example: _Example, row: dict[str, Any]) -> None:
    """Files may repeat the prompt in each answer, and may have the system's turn apart."""
    prompt = row.get("prompt", [])
    for key in (key for key in row if prompt and key != "prompt"):
        if row[key][: len(prompt)] == prompt and len(row[key]) > len(prompt):
            row[key] = row[key][len(prompt) :]
    if (system := example.fields.get("system")) and isinstance(system, str):
        for key in ["prompt"] if prompt else row:
            if row[key][0]["role"] != "system":
                row[key] = [{"role": "system", "content": system}, *row[key]]
