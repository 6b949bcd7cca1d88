"""Generates, classifies and embeds, in eval mode and with no gradients."""

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch

from torchbridge.features.modules.summaries import EvalMode
from torchbridge.language import texts
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import extras

_transformers = extras.require("transformers")
_DEFAULT_NEW_TOKENS = 256
_BATCH = 32
# What a decoder gives for the first bytes of a character.
_UNFINISHED = "\ufffd"


@contextlib.contextmanager
def inferring(model: Any) -> Iterator[None]:
    with contextlib.ExitStack() as stack, torch.no_grad():
        if any(one.training for one in model.modules()):
            stack.callback(EvalMode(model).finish)
        yield


@contextlib.contextmanager
def _seeded(seed: int | None, device: torch.device) -> Iterator[None]:
    """It leaves the program's own random numbers alone."""
    devices = [] if device.type == "cpu" else [device]
    kind = {} if device.type == "cpu" else {"device_type": device.type}
    with torch.random.fork_rng(devices, enabled=seed is not None, **kind):
        if seed is not None:
            torch.default_generator.manual_seed(seed)
            for one in devices:
                state = torch.Generator(one).manual_seed(seed).get_state()
                torch.get_device_module(one).set_rng_state(state, one)
        yield


class _Answers:
    """Follows the texts as they grow. As a stopping criterion it sees every token."""

    def __init__(
        self,
        tokenizer: Any,
        start: int,
        lead: list[int],
        stops: Sequence[str],
        stop_when: Callable[[str], bool] | None,
        emit: Callable[[str], bool] | None,
    ) -> None:
        self._tokenizer = tokenizer
        self._start = start
        self._lead, self._lead_text = lead, tokenizer.decode(lead)
        self._stops = stops
        self._stop_when = stop_when
        self._emit = emit
        self._emitted = 0

    def texts_of(self, ids: torch.Tensor) -> list[str]:
        rows = ids[:, self._start :].tolist()
        decode = functools.partial(self._tokenizer.decode, skip_special_tokens=True)
        return [decode(self._lead + row).removeprefix(self._lead_text) for row in rows]

    def cut(self, text: str) -> str:
        return text[: min((text.find(one) for one in self._stops if one in text), default=None)]

    def __call__(self, ids: torch.Tensor, scores: Any, **unused: Any) -> torch.Tensor:
        return torch.tensor(list(map(self._is_done, self.texts_of(ids))), device=ids.device)

    def _is_done(self, text: str) -> bool:
        if self.cut(text) != text:
            return True
        whole = text.rstrip(_UNFINISHED)
        if self._stop_when and self._stop_when(whole):
            return True
        return self._emit is not None and not self.send(self._settled(whole))

    def _settled(self, text: str) -> str:
        """Without an end that may turn out to be a stop string, or be tidied away."""
        begun = [n for one in self._stops for n in range(1, len(one)) if text.endswith(one[:n])]
        tidied = [len(" n't")] * bool(self._tokenizer.clean_up_tokenization_spaces)
        return text[: max(0, len(text) - max([0, *begun, *tidied]))]

    def send(self, text: str) -> bool:
        """False once the client wants no more."""
        piece, self._emitted = text[self._emitted :], max(self._emitted, len(text))
        return self._emit is None or self._emit(piece)


def generate(
    model: Any,
    tokenizer: Any,
    prompts: list[Any],
    *,
    tools: Sequence[Any] = (),
    seed: int | None = None,
    stop_strings: Sequence[str] = (),
    stop_when: Callable[[str], bool] | None = None,
    process_logits: Callable[[torch.Tensor, torch.Tensor], torch.Tensor] | None = None,
    emit: Callable[[str], bool] | None = None,
    **options: Any,
) -> list[str]:
    """A prompt is a text or a list of messages. The other options are GenerationConfig's."""
    if not prompts:
        return []
    inputs = _inputs(model, tokenizer, prompts, list(tools))
    length = inputs["input_ids"].size(1)
    start = 1 if model.config.is_encoder_decoder else length
    _complete(options, model, tokenizer, start, is_streamed=emit is not None)
    # Some decoders drop a text's first space, which a continuation needs.
    continues = isinstance(prompts[0], str) and not model.config.is_encoder_decoder
    lead = tokenizer.encode("a", add_special_tokens=False) if continues else []
    answers = _Answers(tokenizer, start, lead, stop_strings, stop_when, emit)
    if stop_strings or stop_when or emit:
        options["stopping_criteria"] = _transformers.StoppingCriteriaList([answers])
    if process_logits:
        # The library reads a processor's signature.
        processor = lambda ids, scores: process_logits(ids, scores)  # noqa: E731
        options["logits_processor"] = _transformers.LogitsProcessorList([processor])
    with inferring(model), _seeded(seed, model.device):
        ids = model.generate(**inputs, **options)
    results = [answers.cut(text) for text in answers.texts_of(ids)]
    answers.send(results[0])
    return results


def _inputs(model: Any, tokenizer: Any, prompts: list[Any], tools: list[Any]) -> dict[str, Any]:
    rows = [
        tokenizer.encode(one) if isinstance(one, str) else texts.chat_ids(tokenizer, one, tools)
        for one in prompts
    ]
    is_seq2seq = model.config.is_encoder_decoder
    for index, row in enumerate(rows):
        subject = "the prompt" if len(rows) == 1 else f"prompt {index}"
        if not row:
            raise invalid_argument(f"{subject} is empty")
        texts.check_length(model, subject, len(row), spare=0 if is_seq2seq else 1)
    if len(rows) > 1:
        texts.check_pad_token(tokenizer)
    padded = tokenizer.pad(
        {"input_ids": rows},
        padding=len(rows) > 1,
        padding_side="right" if is_seq2seq else "left",
        return_attention_mask=True,
        return_tensors="pt",
    )
    return dict(padded.to(model.device))


def _complete(
    options: dict[str, Any], model: Any, tokenizer: Any, start: int, *, is_streamed: bool
) -> None:
    config = model.generation_config
    if is_streamed and (options.get("num_beams") or config.num_beams or 1) > 1:
        raise invalid_argument("beams have no text until they end, so a stream needs beams(1)")
    if options.get("num_return_sequences", 1) != 1:
        raise invalid_argument("each prompt gets one answer: repeat it in the batch for more")
    if "max_length" not in options:
        wanted = options.get("max_new_tokens") or config.max_new_tokens or _DEFAULT_NEW_TOKENS
        options["max_new_tokens"] = min(wanted, (texts.context_of(model) or start + wanted) - start)
    # Rows that have ended are filled with it, and decoding must drop it.
    filler = tokenizer.eos_token_id if tokenizer.pad_token_id is None else tokenizer.pad_token_id
    options.setdefault("pad_token_id", filler)
    options.setdefault("use_cache", True)


def probabilities(model: Any, tokenizer: Any, batch: list[str]) -> torch.Tensor:
    """A row for each text. The labels of a multi-label model do not compete."""
    for index, row in enumerate(tokenizer(batch)["input_ids"]):
        texts.check_length(model, f"text {index}", len(row))
    follow_pad_token(model, tokenizer)
    with inferring(model):
        parts = (batch[first : first + _BATCH] for first in range(0, len(batch), _BATCH))
        inputs = (texts.encode(tokenizer, part, model.device) for part in parts)
        logits = torch.cat([model(**one).logits for one in inputs]).float()
    if model.config.problem_type == "regression":
        return logits
    is_apart = model.config.problem_type == "multi_label_classification" or logits.size(1) == 1
    return logits.sigmoid() if is_apart else logits.softmax(1)


def follow_pad_token(model: Any, tokenizer: Any) -> None:
    """A decoder that classifies finds a text's last token by it."""
    if model.config.pad_token_id is None:
        model.config.pad_token_id = tokenizer.pad_token_id


def labels(model: Any) -> list[str]:
    return [label for _, label in sorted(model.config.id2label.items())]


def arguments(model: Any, tokenizer: Any, inputs: dict[str, Any], targets: Any) -> Any:
    """The model's own arguments. Java then calls it, or a wrapper of it."""
    texts.check_length(model, "the batch", inputs["input_ids"].size(1))
    follow_pad_token(model, tokenizer)
    moved = {name: tensor.to(model.device) for name, tensor in inputs.items()}
    return moved if targets is None else {**moved, "labels": targets.to(model.device)}
