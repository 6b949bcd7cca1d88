"""The processes that make batches of images.

Transforms draw from the process's generator, so threads would race with the training's own draws.
multiprocessing would fork a process that has threads, or run a host's script again.
"""

import os
import pickle
import queue
import subprocess
import sys
import weakref
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import torch

from torchbridge.wire.errors import BridgeError, bad_file

# A name for errors, the file's bytes, and the seed of its transform.
Image = tuple[str, bytes, int]


class _Decoder:
    def __init__(self, python_path: str) -> None:
        self._python_path = python_path
        self._process: Any = self._start()

    def _start(self) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.decoder"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": self._python_path, "OMP_NUM_THREADS": "1"},
        )

    def batch(self, transform: bytes, images: list[Image]) -> torch.Tensor:
        if self._process.poll() is not None:
            self.end()
            self._process = self._start()
        try:
            return self._ask(transform, images)
        except (EOFError, OSError, pickle.UnpicklingError):
            names = ", ".join(name for name, _, _ in images)
            raise bad_file(f"a decoder ended with status {self.end()} on one of {names}") from None

    def _ask(self, transform: bytes, images: list[Image]) -> torch.Tensor:
        pickle.dump((transform, images), self._process.stdin)
        self._process.stdin.flush()
        code, content = pickle.load(self._process.stdout)
        if code:
            raise BridgeError(code, content)
        dtype, shape = content
        batch = torch.empty(shape, dtype=getattr(torch, dtype), device="cpu")
        if self._process.stdout.readinto(batch.view(-1).view(torch.uint8).numpy()) != batch.nbytes:
            raise EOFError
        return batch

    def kill(self) -> None:
        self._process.kill()

    def end(self) -> int:
        self.kill()
        self._process.communicate()
        return int(self._process.returncode)


class Decoders:
    """They end once nothing refers to this, or with the worker."""

    def __init__(self, count: int, python_path: str) -> None:
        self._threads = ThreadPoolExecutor(count, "torchbridge-images")
        self._idle: queue.SimpleQueue[_Decoder] = queue.SimpleQueue()
        decoders = [_Decoder(python_path) for _ in range(count)]
        for decoder in decoders:
            self._idle.put(decoder)
        weakref.finalize(self, _end, self._threads, decoders)

    def submit(self, transform: bytes, images: list[Image]) -> "Future[torch.Tensor]":
        return self._threads.submit(_batch, self._idle, transform, images)


def _batch(
    idle: "queue.SimpleQueue[_Decoder]", transform: bytes, images: list[Image]
) -> torch.Tensor:
    decoder = idle.get()
    try:
        return decoder.batch(transform, images)
    finally:
        idle.put(decoder)


def _end(threads: ThreadPoolExecutor, decoders: list[_Decoder]) -> None:
    threads.shutdown(wait=False, cancel_futures=True)
    for decoder in decoders:
        decoder.kill()
    threads.shutdown()
    for decoder in decoders:
        decoder.end()


_running: "weakref.WeakValueDictionary[tuple[int, str], Decoders]" = weakref.WeakValueDictionary()


def shared(count: int) -> Decoders:
    """Loaders take turns, and each process costs seconds to start."""
    key = count, os.pathsep.join(map(str, sys.path))
    found = _running.get(key)
    if found is None:
        found = _running[key] = Decoders(*key)
    return found
