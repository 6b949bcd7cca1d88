"""Refuses a tuning that TRL would run to a wrong result, or fail with no word of the cause."""

import contextlib
from collections.abc import Iterator
from typing import Any

import torch

from torchbridge.language import adapters, texts
from torchbridge.wire.errors import invalid_argument

# A config must leave these alone.
SAVING = {"output_dir": "unset", "save_strategy": "no", "save_steps": 500}


def check_setup(model: Any, config: Any, has_reference: bool) -> None:
    for name, unset in SAVING.items():
        if getattr(config, name) != unset:
            raise invalid_argument(f"the config sets {name}: use the tuning's checkpoints(..)")
    adapters.check_in_use(model)
    if has_reference and adapters.names(model) and model.active_adapter != "default":
        raise invalid_argument(
            f"TRL compares with the adapter 'default', but {model.active_adapter!r} is in use: "
            "add or load this one with no name"
        )
    for name, parameter in model.named_parameters():
        if parameter.requires_grad and parameter.dtype in (torch.bfloat16, torch.float16):
            raise invalid_argument(
                f"{name} is {parameter.dtype}, in which most updates round away: "
                "load the model with dtype(FLOAT32), or add an adapter"
            )


def check_rows(
    method: str, given: list[Any], rows: list[Any], model: Any, tokenizer: Any, config: Any
) -> None:
    specials = texts.special_ids(tokenizer)
    for example, row in zip(given, rows, strict=True):
        chats = {key: one for key, one in row.items() if isinstance(one, list)}
        for turn in (turn for chat in chats.values() for turn in chat):
            spelt = next((one for one in specials if one in turn["content"]), None)
            if spelt and turn["role"] != "assistant":
                raise invalid_argument(
                    f"{example.place}: the {turn['role']}'s text spells out the special token "
                    f"{spelt}, which would be learnt as that token"
                )
        learnt = chats.get("messages") or chats.get("completion")
        is_masked = learnt and getattr(config, "assistant_only_loss", False)
        if is_masked and not any(turn["role"] == "assistant" for turn in learnt or ()):
            raise invalid_argument(f"{example.place}: it has no turn of the assistant to learn")
        if method == "grpo":
            prompt = row["prompt"]
            ids = texts.chat_ids(tokenizer, prompt, []) if chats else tokenizer.encode(prompt)
            subject = f"{example.place}: the prompt"
            texts.check_length(model, subject, len(ids), config.max_completion_length or 1)


def check_prompt_count(count: int, config: Any) -> None:
    needed = config.generation_batch_size // config.num_generations
    if count < needed:
        raise invalid_argument(
            f"a step takes {needed} prompts, but there are {count}: lower perDeviceTrainBatchSize"
        )


@contextlib.contextmanager
def explaining_masks(tokenizer: Any) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        if "{% generation %}" not in str(error) and "not training-compatible" not in str(error):
            raise
        raise invalid_argument(
            f"the chat template of {tokenizer.name_or_path} does not mark the assistant's turns "
            "with {% generation %}: give each example as a prompt and a completion instead"
        ) from None


def check_tokens(method: str, given: list[Any], encoded: Any, model: Any, config: Any) -> None:
    """Takes the data set that the trainer has made."""
    if method == "grpo" or getattr(config, "packing", False):
        return
    if (dropped := len(given) - len(encoded)) > 0:
        raise invalid_argument(
            f"{dropped} of the {len(given)} examples have nothing to learn in their first "
            f"{config.max_length} tokens: raise maxLength, or shorten their prompts"
        )
    for example, row in zip(given, encoded, strict=True):
        if method == "dpo":
            length = len(row["prompt_ids"]) + max(len(row["chosen_ids"]), len(row["rejected_ids"]))
        else:
            length = len(row["input_ids"])
        subject = f"{example.place}: with no maxLength that cuts it shorter, it"
        texts.check_length(model, subject, min(length, config.max_length or length))
