"""The code blocks of the manual's pages."""

import re

from harness.commands import ROOT


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def claimed_output(block):
    lines = re.findall(r"# prints (.*)", block)
    assert lines, "the example says of no line what it prints"
    return "".join(f"{line}\n" for line in lines)
