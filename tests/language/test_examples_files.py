"""Reading JSON Lines."""

import json

import pytest
import torch

from torchbridge.language import examples
from torchbridge.wire.errors import BridgeError

ROWS = [{"prompt": '一\u2028二 ",} 🙂', "completion": "a"}, {"prompt": "b", "completion": "c"}]
FIRST, SECOND = (json.dumps(row, ensure_ascii=False) for row in ROWS)


def rows_of(content):
    data = content if isinstance(content, bytes) else content.encode()
    return examples.rows_for("supervised", examples.read(torch.tensor([*data]).byte(), "data"))


@pytest.mark.parametrize(
    "content",
    [
        f"{FIRST}\n{SECOND}",
        f"\ufeff{FIRST}\r\n\r\n  {SECOND} \r\n\r\n",
        f"{FIRST},\r\ufeff{SECOND},\n",
        f"{FIRST}\n{SECOND}\n".encode("utf-16"),
        f"```json\n# two rows\n{FIRST[:-1]}, }}\n// next\n{SECOND}\n```\n",
        json.dumps(ROWS, indent=2),
        FIRST + '\n{" Completion": "c", "PROMPT": "b", "note": 1}',
    ],
)
def test_a_file_as_people_save_it_gives_the_same_rows(content):
    assert rows_of(content) == ROWS


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ('{"prompt": "b", "completion": "c"', "it is not JSON"),
        ('{"prompt": "b", "prompt": "c"}', "it has the key 'prompt' twice"),
        ('{"prompt": "b"}', "'completion' must be a text, but is None"),
        ('{"prompt": "b", "completion": 3}', "'completion' must be a text, but is 3"),
        ('{"prompt": "\\ud83d", "completion": "c"}', "'prompt' holds half of a surrogate"),
        ('{"messages": [], "prompt": "b", "completion": "c"}', "it has .*messages.*, unlike data"),
        ('"just a text"', "expected an object"),
        ('{"prompt": "é"}'.encode("cp1252"), "it is not UTF-8"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(second, cause):
    line = second if isinstance(second, bytes) else second.encode()
    with pytest.raises(BridgeError, match=f"data, line 3: {cause}"):
        rows_of(f"{FIRST}\n\n".encode() + line + f"\n{SECOND}".encode())


def test_the_layouts_of_other_tools_give_the_same_chats():
    asked = {"role": "user", "content": "q"}
    good, bad = ({"role": "assistant", "content": text} for text in "ab")
    in_parts = {"role": "assistant", "content": [{"type": "text", "text": "b"}]}
    repeating = {"system": "s", "prompt": "q", "chosen": [asked, good], "rejected": [in_parts]}
    prompt = [{"role": "system", "content": "s"}, asked]
    expected = {"prompt": prompt, "chosen": [good], "rejected": [bad]}
    assert examples.rows_for("dpo", examples.of_records([repeating])) == [expected]

    call = {"type": "function", "function": {"name": "add", "arguments": '{"a": 1}'}}
    [row] = rows_of(json.dumps({"messages": [{"role": "assistant", "tool_calls": [call]}]}))
    assert row["messages"][0]["tool_calls"][0]["function"]["arguments"] == {"a": 1}
    with pytest.raises(BridgeError, match="line 1: a message has a 'weight'"):
        rows_of(json.dumps({"messages": [{**good, "weight": 0}]}))


def test_an_empty_file_is_refused():
    with pytest.raises(BridgeError, match="data holds no example"):
        rows_of(" \n")
