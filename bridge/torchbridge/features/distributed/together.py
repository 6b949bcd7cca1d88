"""Work that fails on every rank of a group if it fails on one, so that all stay in step."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, TypeVar, cast

import torch.distributed as dist

from torchbridge.features.distributed import shared_values
from torchbridge.wire import errors_pb2
from torchbridge.wire.errors import BridgeError
from torchbridge.worker.failures import code_of
from torchbridge.worker.session import Session

_Result = TypeVar("_Result")


class Together:
    """Every rank must make the same calls. Results travel to all, and are small plain data."""

    def __init__(
        self, session: Session, group: dist.ProcessGroup, in_background: bool = False
    ) -> None:
        self._session = session
        self._in_background = in_background
        self.group = group
        self.rank = group.rank()
        self.size = group.size()

    def each(self, work: Callable[[], _Result]) -> list[_Result]:
        """Runs the work on every rank, and returns the results by rank."""
        outcomes = [_attempt(work)]
        if self.size > 1:
            outcomes = shared_values.all_gather(self._session, self.group, outcomes[0])
        for rank, (_, failure) in enumerate(outcomes):
            if failure is not None:
                code, message = failure
                self.fail(code, message, rank)
        return [result for result, _ in outcomes]

    def first(self, work: Callable[[], _Result]) -> _Result:
        """Runs the work on the first rank alone, and gives every rank its result."""
        return cast(_Result, self.each(work if self.rank == 0 else lambda: None)[0])

    def fail(self, code: errors_pb2.ErrorCode, message: str, rank: int | None = None) -> NoReturn:
        """For a failure that every rank knows of."""
        if not self._in_background:
            self._session.lockstep.excuse(self._session.running[-1].operation)
        where = "" if rank is None or self.size == 1 else f" (on rank {rank})"
        raise BridgeError(code, message + where)


@contextmanager
def refusing_alike(session: Session) -> Iterator[None]:
    """Around checks that end the same way on every rank, and so leave them in step."""
    try:
        yield
    except BridgeError:
        session.lockstep.excuse(session.running[-1].operation)
        raise


def describe_failure(error: BaseException) -> tuple[errors_pb2.ErrorCode, str]:
    if isinstance(error, BridgeError):
        return error.code, str(error)
    code = errors_pb2.ERROR_CODE_FILE if isinstance(error, OSError) else code_of(error)
    return code, f"{type(error).__name__}: {error}"


def _attempt(work: Callable[[], Any]) -> tuple[Any, tuple[errors_pb2.ErrorCode, str] | None]:
    try:
        result = work()
        shared_values.check_plain(result)
        return result, None
    except Exception as error:
        return None, describe_failure(error)
