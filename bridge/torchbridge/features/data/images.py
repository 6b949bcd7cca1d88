"""Images, decoded at once or beside the commands."""

import io
import pickle
from concurrent.futures import Future
from typing import Any, NamedTuple

import numpy as np
import torch

from torchbridge.features.data.imaging import decoders
from torchbridge.system import processes
from torchbridge.wire import images_pb2 as wire
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import expectations, extras, payloads
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


class _Pipeline(NamedTuple):
    transform: bytes
    decoders: decoders.Decoders


class _Pickler(pickle.Pickler):
    def reducer_override(self, thing: Any) -> Any:
        if getattr(thing, "__module__", None) == "__main__":
            raise pickle.PicklingError(f"{thing!r} is the script's own: move it into a module")
        return NotImplemented


class QueuedImages:
    def __init__(self, batch: "Future[torch.Tensor]") -> None:
        self._batch = batch

    def images(self) -> torch.Tensor:
        return self._batch.result()

    def __del__(self) -> None:
        self._batch.cancel()


@procedure("decode_image")
def _decode(session: Session, command: wire.DecodeImage) -> torch.Tensor:
    data = b"".join(payloads.take(session, command.data))
    extras.require("torchvision")
    from torchbridge.features.data.imaging import decoding

    with torch.device("cpu"):
        return decoding.decode(data, command.display_name).as_subclass(torch.Tensor)


@procedure("open_image_pipeline")
def _open(session: Session, command: wire.OpenImagePipeline) -> _Pipeline:
    session.trust.check_code("a process that decodes images")
    transform = session.values.decode(command.transform)
    if not (transform is None or callable(transform)):
        raise expectations.mismatch("a transform", transform)
    extras.require("torchvision")
    pickled = io.BytesIO()
    try:
        _Pickler(pickled).dump(transform)
    except Exception as error:
        raise invalid_argument(
            "the transform runs in other processes, so it must be Python's and picklable: apply "
            f"Java code to the batches instead ({error})"
        ) from None
    return _Pipeline(
        pickled.getvalue(), decoders.shared(max(1, min(command.processes, processes.cores())))
    )


# A failure of the loop must not spoil the batches that are ahead of it.
@procedure("queue_images", survives_failure=True)
def _queue(session: Session, command: wire.QueueImages) -> QueuedImages:
    data = b"".join(payloads.take(session, command.data))
    pipeline = expectations.instance(session.handles[command.pipeline], _Pipeline, "a pipeline")
    if not command.images or sum(one.size for one in command.images) != len(data):
        raise invalid_argument(f"the images' sizes must add up to the data's {len(data)} bytes")
    stream, base = io.BytesIO(data), [torch.initial_seed(), command.epoch]
    images = [
        (one.display_name, stream.read(one.size), _seed(*base, one.key)) for one in command.images
    ]
    return QueuedImages(pipeline.decoders.submit(pipeline.transform, images))


def _seed(*parts: int) -> int:
    return int(np.random.SeedSequence(parts).generate_state(1)[0])
