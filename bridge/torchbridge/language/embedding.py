"""Embeds texts with sentence-transformers, which knows how each model pools its tokens."""

from typing import Any

import torch

from torchbridge.language.inference import inferring
from torchbridge.language.loading import Report, bar_class, loading
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import extras

_library = extras.require("sentence_transformers")


def load_embedder(name: str, device: torch.device, report: Report | None, **options: Any) -> Any:
    with loading(name, options):
        own = {key: options.pop(key) for key in ("revision", "trust_remote_code") if key in options}
        model_options = {**options, "tqdm_class": bar_class(report)}
        return _library.SentenceTransformer(
            name, device=str(device), model_kwargs=model_options, **own
        ).eval()


def forward_inputs(model: Any, batch: list[str]) -> dict[str, Any]:
    _check_lengths(model, batch)
    return dict(_library.util.batch_to_device(model.preprocess(batch), model.device))


def embed(model: Any, batch: list[str], truncates: bool) -> torch.Tensor:
    if not truncates:
        _check_lengths(model, batch)
    with inferring(model):
        embedded: torch.Tensor = model.encode(
            batch, convert_to_tensor=True, show_progress_bar=False
        )
    # The library's is an inference tensor, which no graph could use.
    return embedded.clone()


def _check_lengths(model: Any, batch: list[str]) -> None:
    limit = model.max_seq_length
    rows = [] if limit is None else model.tokenizer(batch, verbose=False)["input_ids"]
    for index, row in enumerate(rows):
        if len(row) > limit:
            raise invalid_argument(
                f"text {index} has {len(row)} tokens, but the model reads {limit}: "
                "split it, or use embedTruncating"
            )
