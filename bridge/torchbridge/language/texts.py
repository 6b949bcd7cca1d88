"""From texts and chats to token ids, and back."""

import itertools
import re
import secrets
from collections.abc import Sequence
from typing import Any

import torch

from torchbridge.pytorch import pytree
from torchbridge.wire.errors import invalid_argument

# What a Java record leaves empty, a template must not see.
_MESSAGE_KEYS = {"toolCalls": "tool_calls", "toolCallId": "tool_call_id"}


def encode(tokenizer: Any, texts: list[str], device: torch.device, **options: Any) -> Any:
    if not texts:
        raise invalid_argument("there is no text to encode")
    options.setdefault("padding", len(texts) > 1)
    if options["padding"]:
        check_pad_token(tokenizer)
    inputs = tokenizer(texts, return_tensors="pt", return_attention_mask=True, **options)
    return dict(inputs.to(device))


def size(tokenizer: Any) -> int:
    return len(tokenizer)


def special_ids(tokenizer: Any) -> dict[str, int]:
    return {str(one): at for at, one in tokenizer.added_tokens_decoder.items() if one.special}


def set_pad_token(tokenizer: Any, token: str) -> None:
    if token not in tokenizer.get_vocab():
        raise invalid_argument(f"{token!r} is none of the tokens of {tokenizer.name_or_path}")
    tokenizer.pad_token = token


def check_pad_token(tokenizer: Any) -> None:
    if tokenizer.pad_token_id is None:
        raise invalid_argument(
            f"{tokenizer.name_or_path} has no pad token, which a batch needs: "
            "call the tokenizer's setPadToken, as a rule with its eosToken()"
        )


def spans(tokenizer: Any, text: str) -> torch.Tensor:
    """A row for each token: its id, and where it starts and ends, in Java's UTF-16 units."""
    found = tokenizer(text, return_offsets_mapping=True)
    units = [0, *itertools.accumulate(1 + (ord(letter) > 0xFFFF) for letter in text)]
    pairs = zip(found["input_ids"], found["offset_mapping"], strict=True)
    rows = [(token, units[start], units[end]) for token, (start, end) in pairs]
    return torch.tensor(rows, dtype=torch.int64, device="cpu")


def plain_messages(messages: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    return [_plain_message(message) for message in messages]


def _plain_message(message: dict[str, Any]) -> dict[str, Any]:
    plain = {
        _MESSAGE_KEYS.get(key, key): value
        for key, value in message.items()
        if value or key not in _MESSAGE_KEYS
    }
    if message.get("toolCalls"):
        plain["tool_calls"] = plain_functions(message["toolCalls"])
    return plain


def plain_functions(functions: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """Tools, or calls of them."""
    return [
        one if "function" in one else {"type": "function", "function": one} for one in functions
    ]


def render_chat(
    tokenizer: Any, messages: list[Any], tools: list[Any], for_reply: bool = True
) -> str:
    if not tokenizer.chat_template:
        raise invalid_argument(f"{tokenizer.name_or_path} has no chat template: give it plain text")
    if not messages:
        raise invalid_argument("a chat needs at least one message")
    options = {"add_generation_prompt": for_reply, "tokenize": False}
    messages = plain_messages(messages)
    text: str = tokenizer.apply_chat_template(messages, plain_functions(tools) or None, **options)
    if tools and text == tokenizer.apply_chat_template(messages, **options):
        raise invalid_argument(f"the chat template of {tokenizer.name_or_path} ignores tools")
    return text


def chat_ids(tokenizer: Any, messages: list[Any], tools: list[Any]) -> list[int]:
    """A special token that a message spells out stays text, so that it cannot end its turn."""
    specials = special_ids(tokenizer)
    pattern = re.compile(f"({'|'.join(map(re.escape, sorted(specials, key=len, reverse=True)))})")
    mark = f"\ue000{secrets.token_hex(4)}"

    def broken(text: str) -> str:
        return pattern.sub(lambda one: one[0][0] + mark + one[0][1:], text) if specials else text

    marked = pytree.tree_map_only(str, broken, messages)
    text = render_chat(tokenizer, marked, tools)
    if mark not in text:
        return list(tokenizer.encode(text, add_special_tokens=False))
    options = {"add_special_tokens": False, "split_special_tokens": True}
    return [
        token
        for part in pattern.split(text)
        for token in (
            [specials[part]]
            if part in specials
            else tokenizer.encode(part.replace(mark, ""), **options)
        )
    ]


def context_of(model: Any) -> int | None:
    """The most tokens that it takes, where it has a limit."""
    return getattr(model.config.get_text_config(), "max_position_embeddings", None)


def check_length(model: Any, subject: str, tokens: int, spare: int = 0) -> None:
    context = context_of(model)
    if context is not None and tokens + spare > context:
        room = f", and {spare} must be left for the answer" * bool(spare)
        raise invalid_argument(
            f"{subject} has {tokens} tokens, but the model's context holds {context}{room}"
        )
