"""Decides what has come often enough to be worth a compilation."""

# The last batch of an epoch, or the step after a failure, comes too seldom.
_MAX_GAP = 64


class NotNow(Exception):
    """The part is to run uncompiled this time."""


class Clock:
    """Counts the calls of one compiled module."""

    def __init__(self) -> None:
        self.now = 0

    def is_recent(self, call: int | None) -> bool:
        """Not for this very call, whose first run differs from the later ones as a whole."""
        return call is not None and 0 < self.now - call <= _MAX_GAP
