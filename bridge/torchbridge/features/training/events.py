"""TensorBoard's events, and a picture of their scalars."""

import logging
import math
import os
import secrets
import weakref
from pathlib import Path
from typing import Any

from torchbridge.wire.errors import bad_file
from torchbridge.wire.training_pb2 import DrawCurves, OpenEvents
from torchbridge.worker import expectations, extras
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

_PICTURE = "curves.png"
_FLUSH_SECONDS = 5
_MOST_PANELS = 24
_COLUMNS = 3


def _writer_class() -> Any:
    extras.require("tensorboard")
    from torch.utils.tensorboard import SummaryWriter

    return SummaryWriter


@procedure("open_events")
def _open(session: Session, command: OpenEvents) -> Any:
    folder = session.trust.path(command.folder).absolute()
    writer_class = _writer_class()
    if command.will_draw:
        extras.require("matplotlib")
    purge_step = command.purge_step if command.HasField("purge_step") else None
    try:
        folder.mkdir(parents=True, exist_ok=True)
        writer = writer_class(str(folder), purge_step=purge_step, flush_secs=_FLUSH_SECONDS)
    except OSError as error:
        raise bad_file(f"cannot write events in {command.folder}: {error.strerror}") from None
    # Its thread would outlive a writer that is never closed.
    weakref.finalize(writer, writer.file_writer.close)
    return writer


@procedure("draw_curves")
def _draw(session: Session, command: DrawCurves) -> None:
    writer = expectations.instance(session.handles[command.writer], _writer_class(), "a writer")
    writer.flush()
    folder = Path(writer.log_dir)
    draft = folder / f".{secrets.token_hex(8)}.png"
    try:
        _figure(_panels(folder)).savefig(draft, dpi=100)
        draft.replace(folder / _PICTURE)
    finally:
        draft.unlink(missing_ok=True)


def _panels(folder: Path) -> dict[str, dict[str, list[Any]]]:
    """Tags such as loss/training and loss/validation share a panel."""
    from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

    # It warns of a TensorFlow restart wherever a run takes the place of an earlier one's steps.
    log = logging.getLogger("tensorboard")
    level = log.level
    log.setLevel(logging.ERROR)
    try:
        # It would take a folder whose name holds "tfevents" for a file.
        events = EventAccumulator(f"{folder}{os.sep}").Reload()
    finally:
        log.setLevel(level)
    panels: dict[str, dict[str, list[Any]]] = {}
    for tag in events.Tags()["scalars"]:
        title, _, curve = tag.partition("/")
        if points := events.Scalars(tag):
            panels.setdefault(title, {})[curve] = points
    return dict(list(panels.items())[:_MOST_PANELS])


def _figure(panels: dict[str, dict[str, list[Any]]]) -> Any:
    columns, rows = min(len(panels), _COLUMNS) or 1, math.ceil(len(panels) / _COLUMNS) or 1
    figure = extras.require("matplotlib.figure").Figure((4.8 * columns, 3.6 * rows), layout="tight")
    for place, (title, curves) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(rows, columns, place, xlabel="step")
        # A dollar sign in a user's tag must not start a formula.
        axes.set_title(title, parse_math=False)
        for points in curves.values():
            steps, values = [one.step for one in points], [one.value for one in points]
            axes.plot(steps, values, marker="." if len(points) <= 50 else "")
        if any(curves):
            for label in axes.legend(axes.lines, [f" {name}" for name in curves]).get_texts():
                label.set_parse_math(False)
        axes.grid(alpha=0.3)
    return figure
