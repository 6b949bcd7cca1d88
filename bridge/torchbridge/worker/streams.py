"""What belongs to one client thread or callback: its modes and its failure."""

import weakref
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import torch

from torchbridge.worker.failures import Cause

MakeMode = Callable[[], AbstractContextManager[Any]]

# The process has one cache for autocast's casts of weights. It serves the stream that entered
# autocast first, since another's casts may be of another dtype, or of weights that have changed.
_caching_stream: "weakref.WeakSet[Stream]" = weakref.WeakSet()


class Stream:
    def __init__(self, stream_id: int) -> None:
        self.id = stream_id
        self.failure: Cause | None = None
        # If that failure is a cancellation, the last command that it discards.
        self.cancelled_through = 0
        # The last failure's exception, kept while a body is open so that Python can get it back.
        self.exception: BaseException | None = None
        self.open_bodies = 0
        # Inline bodies that Python never entered, by frame. Their Finish is still to come.
        self.abandoned: dict[int, Cause] = {}
        # The frames of inline bodies that a plan runs without calling their module. Each ends
        # within that run, so before another stream has its turn.
        self.passed_over: set[int] = set()
        self._modes: list[MakeMode] = []
        self._entered: list[AbstractContextManager[Any]] = []
        self._grad_enabled = True
        # How many modes lie outside the autocast that has the cache.
        self._outside_cache = 0

    @property
    def has_state(self) -> bool:
        return bool(self.failure or self.abandoned or self._modes or not self._grad_enabled)

    @property
    def mode_count(self) -> int:
        return len(self._modes)

    def enter_mode(self, prepare: Callable[[], MakeMode]) -> None:
        """What `prepare` gives is kept, so that no handle's release can fail a later `restore`."""
        try:
            make = prepare()
            self._enter(make)
        except BaseException:
            # The client counts this mode either way.
            make = nullcontext
            self._enter(make)
            raise
        finally:
            self._modes.append(make)

    def exit_modes(self, remaining: int) -> None:
        del self._modes[remaining:]
        if self in _caching_stream and remaining <= self._outside_cache:
            _caching_stream.clear()
        self._exit(remaining)

    def suspend(self) -> None:
        """Gives the executor's thread back in its default state."""
        self._grad_enabled = torch.is_grad_enabled()
        self._exit(0)
        torch.set_grad_enabled(True)

    def restore(self) -> None:
        for make in self._modes:
            self._enter(make)
        torch.set_grad_enabled(self._grad_enabled)

    def _enter(self, make: MakeMode) -> None:
        mode = make()
        mode.__enter__()
        if isinstance(mode, torch.autocast) and self.id >= 0:
            self._claim_cache()
        self._entered.append(mode)

    def _claim_cache(self) -> None:
        if not _caching_stream:
            _caching_stream.add(self)
            self._outside_cache = len(self._entered)
            torch.clear_autocast_cache()
        elif self not in _caching_stream:
            torch.set_autocast_cache_enabled(False)

    def _exit(self, remaining: int) -> None:
        if len(self._entered) <= remaining:
            return
        # Autocast's end would drop the cache. A weight that is cast twice gets another gradient.
        keeps_cache = bool(_caching_stream)
        if keeps_cache:
            torch.autocast_increment_nesting()
        try:
            while len(self._entered) > remaining:
                self._entered.pop().__exit__(None, None, None)
        finally:
            if keeps_cache:
                torch.autocast_decrement_nesting()
