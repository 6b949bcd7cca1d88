"""Loads tokenizers and models, from the hub or a folder."""

import io
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch

from torchbridge.wire.errors import bad_file, invalid_argument
from torchbridge.worker import extras

_transformers = extras.require("transformers")
_SECONDS_BETWEEN_REPORTS = 0.2
# Takes the bytes that have come, and those that are expected.
Report = Callable[[int, int], object]


def load_tokenizer(name: str, **options: Any) -> Any:
    with loading(name, options):
        tokenizer = _transformers.AutoTokenizer.from_pretrained(name, **options)
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise bad_file(f"{name} has no tokenizer's files")
    return tokenizer


def load_model(
    auto_class: str, name: str, device: torch.device, report: Report | None, **options: Any
) -> Any:
    """With `labels`, a classifier may get a new head."""
    labels = options.pop("labels", None)
    if labels is not None:
        options |= {"id2label": dict(enumerate(labels)), "ignore_mismatched_sizes": True}
        options["label2id"] = {label: index for index, label in enumerate(labels)}
    with loading(name, options):
        model, found = getattr(_transformers, auto_class).from_pretrained(
            name, output_loading_info=True, tqdm_class=bar_class(report), **options
        )
    unfit = [*found["missing_keys"], *(one[0] for one in found["mismatched_keys"])]
    if labels is not None:
        body = f"{model.base_model_prefix}."
        unfit = [key for key in unfit if key.startswith(body) and ".pooler." not in key]
    if unfit:
        advice = ": give the option labels to train a new head" * (
            "Classif" in auto_class and labels is None
        )
        missing = sorted(unfit)[:3]
        raise bad_file(
            f"{name} lacks weights of a {type(model).__name__}, such as {missing}{advice}"
        )
    return model.to(device)


@contextmanager
def loading(name: str, options: dict[str, Any]) -> Iterator[None]:
    # Left out, the library would ask on a terminal that the worker lacks.
    options.setdefault("trust_remote_code", False)
    if Path(name).is_absolute() and not Path(name).is_dir():
        raise bad_file(f"there is no folder {name}")
    # They would go to the worker's log.
    _transformers.utils.logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError) as error:
        if "trust_remote_code" in str(error):
            raise invalid_argument(
                f"{name} needs code of its own: read that, and then give the option trustRemoteCode"
            ) from None
        raise bad_file(f"cannot load {name}: {error}") from None


def bar_class(report: Report | None) -> type:
    """The library makes one for each download, on threads of its own."""
    bars: list[Any] = []
    lock, last = threading.Lock(), [0.0]

    class Bar(extras.require("tqdm").tqdm):  # type: ignore[misc]
        def __init__(self, *positional: Any, **keywords: Any) -> None:
            keywords.pop("name", None)
            super().__init__(*positional, **{**keywords, "file": io.StringIO(), "disable": False})
            if self.unit == "B":
                bars.append(self)

        def update(self, count: float | None = 1) -> None:
            with lock:
                self.n += count or 0
                is_due = time.monotonic() - last[0] > _SECONDS_BETWEEN_REPORTS
                if report and self.unit == "B" and self.total and (is_due or self.n >= self.total):
                    last[0] = time.monotonic()
                    largest = max(bars, key=lambda bar: (bar.total or 0, bar.n))
                    report(int(largest.n), int(largest.total))

    return Bar
