"""The process that decodes, transforms and stacks batches, until its input ends.

A request is a pickle. An answer is a pickle of plain data, and then the tensor's bytes if it
went well.
"""

import contextlib
import functools
import os
import pickle
import random
import signal
import sys
from typing import IO, Any

import numpy as np
import torch

from torchbridge.features.data.imaging.decoding import decode
from torchbridge.wire.errors import BridgeError, invalid_argument, wrong_type
from torchbridge.wire.errors_pb2 import ERROR_CODE_PYTHON

_unpickled = functools.lru_cache(maxsize=4)(pickle.loads)


def _sample(transform: Any, name: str, data: bytes, seed: int) -> torch.Tensor:
    image = decode(data, name)
    torch.default_generator.manual_seed(seed)
    random.seed(seed)
    np.random.seed(seed)
    try:
        sample = image if transform is None else transform(image)
    except Exception as error:
        message = f"the transform failed on {name}: {type(error).__name__}: {error}"
        raise BridgeError(ERROR_CODE_PYTHON, message) from None
    if not isinstance(sample, torch.Tensor):
        raise wrong_type(f"the transform made a {type(sample).__name__} of {name}, not a tensor")
    return sample.as_subclass(torch.Tensor)


def _batch(transform: bytes, images: list[tuple[str, bytes, int]]) -> torch.Tensor:
    samples = [_sample(_unpickled(transform), *image) for image in images]
    for (name, _, _), sample in zip(images, samples, strict=True):
        if sample.shape != samples[0].shape:
            raise invalid_argument(
                f"{images[0][0]} gives {list(samples[0].shape)} and {name} {list(sample.shape)}, "
                "which make no batch: resize them to one height and width in the transform"
            )
    return torch.stack(samples).contiguous()


def _answer(request: Any, answers: IO[bytes]) -> None:
    try:
        batch = _batch(*request)
    except BridgeError as error:
        pickle.dump((error.code, str(error)), answers)
    except Exception as error:
        pickle.dump((ERROR_CODE_PYTHON, f"{type(error).__name__}: {error}"), answers)
    else:
        pickle.dump((0, (str(batch.dtype).removeprefix("torch."), tuple(batch.shape))), answers)
        answers.write(batch.view(-1).view(torch.uint8).numpy().data)
    answers.flush()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    # A transform may print.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            _answer(pickle.load(sys.stdin.buffer), answers)
    # Python's own exit would spend a second unloading torch.
    os._exit(0)


if __name__ == "__main__":
    main()
