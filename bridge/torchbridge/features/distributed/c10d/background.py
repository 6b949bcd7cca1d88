"""Threads for what must not wait for the executor. None of them keeps a process from exiting."""

import queue
import threading
from collections.abc import Callable

_IDLE_SECONDS = 30

_tasks: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
_idle = threading.Semaphore(0)


def run(task: Callable[[], object]) -> None:
    """Starts at once, since a task may wait for a later one."""
    _tasks.put(task)
    if not _idle.acquire(blocking=False):
        threading.Thread(target=_work, name="collective", daemon=True).start()


def _work() -> None:
    while True:
        try:
            task = _tasks.get(timeout=_IDLE_SECONDS)
        except queue.Empty:
            if _idle.acquire(blocking=False):
                return
            continue
        task()
        # It may keep large tensors alive.
        del task
        _idle.release()
