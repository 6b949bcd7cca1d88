"""The fork server: loads torch once, forks a worker for each request, and reports their ends.

It runs no op and starts no thread, since a fork after either could hang. When the service's socket
closes, it kills the workers and removes the service's folder.
"""

import contextlib
import os
import selectors
import shutil
import signal
import socket
import sys
import traceback
from collections.abc import Sequence
from typing import NoReturn

from torchbridge.system import processes
from torchbridge.system.starters import MAX_MESSAGE_BYTES, READY, Ends, Load, Run

_DESCRIPTORS = len(Ends._fields)
# Lets PyTorch ask for GPUs without starting CUDA, which no forked child could then use.
_FORK_SAFE_CUDA_CHECK = "PYTORCH_NVML_BASED_CUDA_CHECK"


class _Supervisor:
    def __init__(self, requests: socket.socket, run: Run) -> None:
        self._requests = requests
        self._run = run
        self._statuses: dict[int, socket.socket] = {}
        self._signals, self._wakeup = socket.socketpair()
        self._wakeup.setblocking(False)
        self._selector = selectors.PollSelector()
        self._selector.register(requests, selectors.EVENT_READ)
        self._selector.register(self._signals, selectors.EVENT_READ)
        signal.signal(signal.SIGCHLD, lambda number, frame: None)
        signal.set_wakeup_fd(self._wakeup.fileno(), warn_on_full_buffer=False)

    def run(self) -> None:
        while True:
            key = self._selector.select()[0][0]
            if key.fileobj is self._signals:
                self._signals.recv(4096)
                self._report_ends()
            elif key.fileobj is not self._requests:
                self._selector.unregister(key.fileobj)
                _kill(key.data)
            elif not self._fork():
                break
        for pid in self._statuses:
            _kill(pid)
            os.waitpid(pid, 0)

    def _fork(self) -> bool:
        try:
            request, descriptors, _, _ = socket.recv_fds(
                self._requests, MAX_MESSAGE_BYTES, _DESCRIPTORS
            )
        except ConnectionError:
            return False
        if not request:
            return False
        if len(descriptors) < _DESCRIPTORS or (pid := _try_fork()) is None:
            # Out of descriptors or processes. The service sees these close, and the rest go on.
            for descriptor in descriptors:
                os.close(descriptor)
            return True
        board = descriptors.pop()
        status, *workers_own = (socket.socket(fileno=descriptor) for descriptor in descriptors)
        if pid == 0:
            status.close()
            self._become_worker(request, board, *workers_own)
        os.close(board)
        with contextlib.suppress(OSError):
            os.setpgid(pid, pid)
        for end in workers_own:
            end.close()
        self._statuses[pid] = status
        self._selector.register(status, selectors.EVENT_READ, pid)
        return True

    def _become_worker(
        self,
        request: bytes,
        board: int,
        control: socket.socket,
        relay: socket.socket,
        log: socket.socket,
    ) -> NoReturn:
        try:
            os.dup2(log.fileno(), 1)
            os.dup2(log.fileno(), 2)
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            for inherited in (log, self._requests, self._signals, self._wakeup):
                inherited.close()
            for other in self._statuses.values():
                other.close()
            self._run(request, control, relay, board)
        except BaseException:
            traceback.print_exc()
        os._exit(1)

    def _report_ends(self) -> None:
        for pid in list(self._statuses):
            if os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is None:
                continue
            # Until the worker is reaped its id is not reused, so this reaches only its children.
            _kill(pid)
            code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            with self._statuses.pop(pid) as status:
                with contextlib.suppress(KeyError):
                    self._selector.unregister(status)
                with contextlib.suppress(OSError):
                    status.sendall(str(code).encode())


def _try_fork() -> int | None:
    try:
        return os.fork()
    except OSError as error:
        print(f"torchbridge: cannot fork a worker: {error}", file=sys.stderr)
        return None


def _kill(group: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(group, signal.SIGKILL)


def be_fork_server(arguments: Sequence[str], load: Load) -> NoReturn:
    """The main function of the process that a ForkServer has started."""
    with processes.take_input() as source:
        requests = socket.socket(fileno=os.dup(source.fileno()))
    # The service's standard output is not ours to print on.
    os.dup2(2, 1)
    was_set = _FORK_SAFE_CUDA_CHECK in os.environ
    os.environ.setdefault(_FORK_SAFE_CUDA_CHECK, "1")
    run = load()
    if not was_set:
        del os.environ[_FORK_SAFE_CUDA_CHECK]
    with contextlib.suppress(OSError):
        requests.send(run.encode() if isinstance(run, str) else READY)
    if not isinstance(run, str):
        _Supervisor(requests, run).run()
        shutil.rmtree(arguments[0], ignore_errors=True)
    # Python's own exit would spend most of a second unloading torch.
    os._exit(0)
