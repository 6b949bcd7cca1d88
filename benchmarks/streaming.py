"""Times a chat's answer: streamed to Java, and by Python's `generate`, which streams nothing."""

import argparse
import os
import statistics
import sys
import time
import zlib
from collections.abc import Callable, Sequence
from typing import Any

import torch
import transformers

import worlds

_QUESTION = "Tell me a long story about a lighthouse."
_TOKENS = 32
# Takes a number of threads, and gives the nanoseconds and the answer's checksum.
_Contender = Callable[[int], Sequence[float]]


def _python(name: str) -> _Contender:
    tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name)
    model: Any = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)

    def answer(threads: int) -> Sequence[float]:
        torch.set_num_threads(threads)
        start = time.perf_counter_ns()
        chat = [{"role": "user", "content": _QUESTION}]
        asked = tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt")
        ids = model.generate(
            **asked, do_sample=False, min_new_tokens=_TOKENS, max_new_tokens=_TOKENS
        )
        text = tokenizer.decode(ids[0, -_TOKENS:], skip_special_tokens=True)
        return time.perf_counter_ns() - start, zlib.crc32(text.encode())

    return answer


def _row(java: _Contender, python: _Contender, threads: int, rounds: int) -> str:
    pairs = []
    for at in range(1 + rounds):
        results = {one: one(threads) for one in ([java, python], [python, java])[at % 2]}
        (ours, our_text), (theirs, their_text) = results[java], results[python]
        if our_text != their_text:
            sys.exit("the contenders' answers differ")
        pairs.append((ours / theirs, theirs))
    # The first round warms up.
    ratios, nanoseconds = zip(*pairs[1:], strict=True)
    low, ratio, high = statistics.quantiles(ratios)
    token = statistics.median(nanoseconds) / 1e6 / _TOKENS
    return f"| {threads} | {token:.1f} | {ratio:.2f} | {low:.2f} to {high:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--rounds", type=int, default=21)
    options = parser.parse_args()
    program = [str(worlds.HERE / "language" / "Streaming.java"), options.model, _QUESTION]
    command = [sys.executable, "-m", "torchbridge", "run", *program, str(_TOKENS)]
    python = _python(options.model)
    with worlds.start_command(command, None, {}) as java:
        print("| Threads | Python's token, ms | Streamed over Python | Quartiles |")
        print("|---" * 4 + "|")
        for threads in sorted({1, os.cpu_count() or 1}):
            print(_row(lambda count: java.ask(count)[0], python, threads, options.rounds))


if __name__ == "__main__":
    main()
