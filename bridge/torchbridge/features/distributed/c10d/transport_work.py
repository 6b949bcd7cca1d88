"""The work object of a TransportGroup."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from datetime import timedelta
from typing import Any

import torch

from torchbridge.features.distributed.c10d import background
from torchbridge.features.distributed.c10d.transport import Delivery
from torchbridge.pytorch.distributed import PythonWork
from torchbridge.wire.errors import BridgeError
from torchbridge.worker.failures import as_text

# What a transport will deliver, and what to do with its parts then.
Step = tuple[Future[Delivery], Callable[[Sequence[torch.Tensor]], None]]


class TransportWork(PythonWork):
    """PyTorch can make a work of a future, but waiting for that one hides its failure."""

    def __init__(self, results: Sequence[torch.Tensor], steps: Sequence[Step]) -> None:
        super().__init__()
        self._error: Exception | None = None
        self._ended = threading.Event()
        outcome: torch.futures.Future[Any] = torch.futures.Future()
        # C++ takes an exception that was set for a value, but one from a callback for an error.
        self._future = outcome.then(lambda done: done.wait())

        def finish() -> None:
            self._take(steps)
            self._ended.set()
            if self._error is None:
                outcome.set_result(list(results))
            else:
                outcome.set_exception(self._error)

        if steps:
            # Not on the transport's thread: what waits for the future may start a collective.
            steps[-1][0].add_done_callback(lambda _: background.run(finish))
        else:
            finish()

    def _take(self, steps: Sequence[Step]) -> None:
        try:
            # The only mode in which any tensor may be written to.
            with torch.inference_mode():
                for delivery, put in steps:
                    parts, self.sender = delivery.result()
                    put(parts)
        except Exception as error:
            self._error = as_text(error) if isinstance(error, BridgeError) else error

    def wait(self, timeout: timedelta | None = None) -> bool:
        """To PyTorch a timeout of zero means none. The transport has the group's."""
        if not self._ended.wait(timeout.total_seconds() if timeout else None):
            raise RuntimeError(f"Wait timeout after {timeout}")
        if self._error is not None:
            raise self._error
        return True

    def is_completed(self) -> bool:
        return self._ended.is_set()

    def get_future(self) -> Any:
        return self._future
