"""The portable way to start workers: each is a new Python, which loads PyTorch for itself."""

import asyncio
import contextlib
import os
import pickle
import queue
import shutil
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from subprocess import PIPE, STDOUT
from typing import IO, Any, NoReturn

from torchbridge.system import processes, starters
from torchbridge.system.starters import Ends, Load, NoWorkers, Starter

if sys.platform == "win32":
    import msvcrt

    from torchbridge.system import windows

_LOG_BYTES = 1 << 16
_DESCRIPTORS = 10_240


class _Child:
    """A worker's process, from before it has an order."""

    def __init__(self, command: Sequence[str]) -> None:
        self.answer: bytes | None = None
        with starters.new_ends() as (self.ends, far):
            try:
                self.process = _spawn(command, far)
            except OSError as error:
                raise NoWorkers(f"cannot start {command[0]}: {error}") from error
            status, log = (socket.socket(fileno=end.detach()) for end in (far.status, far.log))
        self.ends.control.setblocking(False)
        self._reporter = _in_thread(self._report, status)
        _in_thread(self._obey, status)
        _in_thread(self._pass_log, log)

    @property
    def has_failed(self) -> bool:
        return self.answer not in (None, starters.READY)

    async def wait_until_ready(self) -> None:
        if self.answer is None:
            loop = asyncio.get_running_loop()
            try:
                self.answer = await loop.sock_recv(self.ends.control, starters.MAX_MESSAGE_BYTES)
            except ConnectionError:
                self.answer = b""
        if self.answer != starters.READY:
            raise NoWorkers(self.answer.decode() or await asyncio.to_thread(self._last_words))

    def _last_words(self) -> str:
        end = processes.describe_end(self.process.wait())
        self.ends.log.settimeout(starters.EXIT_SECONDS)
        with contextlib.suppress(OSError):
            end += "\n" + self.ends.log.recv(_LOG_BYTES).decode(errors="replace")
        return f"the process that loads PyTorch {end}".strip()

    def kill(self) -> None:
        if self.process.returncode is None:
            self.process.kill()

    def discard(self) -> None:
        self.kill()
        *sockets, page = self.ends
        for end in sockets:
            end.close()
        os.close(page)

    def _pass_log(self, log: socket.socket) -> None:
        """On Windows no socket can be a standard output."""
        assert self.process.stdout is not None
        with log, self.process.stdout, contextlib.suppress(OSError):
            while output := os.read(self.process.stdout.fileno(), _LOG_BYTES):
                log.sendall(output)

    def _report(self, status: socket.socket) -> None:
        code = self.process.wait()
        if sys.platform != "win32":
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        assert self.process.stdin is not None
        with contextlib.suppress(OSError):
            self.process.stdin.close()
        with contextlib.suppress(OSError):
            status.sendall(str(code).encode())
            status.shutdown(socket.SHUT_WR)

    def _obey(self, status: socket.socket) -> None:
        with contextlib.suppress(OSError):
            status.recv(1)
        self.kill()
        # The service may still wait for the return code.
        self._reporter.join()
        status.close()


def _in_thread(task: Callable[..., None], *arguments: Any) -> threading.Thread:
    thread = threading.Thread(target=task, args=arguments, name="spawner", daemon=True)
    thread.start()
    return thread


def _spawn(command: Sequence[str], far: Ends) -> subprocess.Popen[bytes]:
    """Apart from the service's terminal, and so its Ctrl-C. Its input begins with its ends."""
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    options: dict[str, Any] = {"stdin": PIPE, "stdout": PIPE, "stderr": STDOUT, "env": environment}
    if sys.platform == "win32":
        page = msvcrt.get_osfhandle(far.page)
        os.set_handle_inheritable(page, True)
        # A venv's python.exe only starts this one, and a socket is shared with one process.
        environment["__PYVENV_LAUNCHER__"] = sys.executable
        process = subprocess.Popen(
            [sys._base_executable, *command[1:]],
            startupinfo=subprocess.STARTUPINFO(lpAttributeList={"handle_list": [page]}),
            creationflags=subprocess.CREATE_NO_WINDOW,
            **options,
        )
        ends = [far.control.share(process.pid), far.relay.share(process.pid), page]
    else:
        ends = [far.control.fileno(), far.relay.fileno(), far.page]
        process = subprocess.Popen(command, pass_fds=ends, start_new_session=True, **options)
    _tell(process, ends)
    return process


def _tell(process: subprocess.Popen[bytes], message: Any) -> None:
    assert process.stdin is not None
    # If it has ended, its status says how.
    with contextlib.suppress(OSError, ValueError):
        pickle.dump(message, process.stdin)
        process.stdin.flush()


def _allow_many_descriptors() -> None:
    """A session takes ten, and macOS allows 256 unless it is asked for more."""
    if sys.platform == "darwin":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _DESCRIPTORS:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_DESCRIPTORS, hard))


class Spawner(Starter):
    def __init__(self, command: Sequence[str], runtime_dir: Path, keeps_spare: bool) -> None:
        """Without `keeps_spare`, only the first worker starts ahead of its session."""
        self.runtime_dir = runtime_dir
        self._command = [*command, str(runtime_dir)]
        self._keeps_spare = keeps_spare
        self._children: list[_Child] = []
        self._starting = asyncio.Lock()
        _allow_many_descriptors()
        self._spare: _Child | None = self._new_child()

    def _new_child(self) -> _Child:
        self._children = [one for one in self._children if one.process.returncode is None]
        self._children.append(_Child(self._command))
        return self._children[-1]

    def has_died(self) -> bool:
        spare = self._spare
        return spare is not None and not spare.has_failed and spare.process.returncode is not None

    def _take(self) -> _Child:
        spare, self._spare = self._spare, None
        if spare is not None and (spare.has_failed or spare.process.returncode is not None):
            spare.discard()
            spare = None
        return spare or self._new_child()

    async def wait_until_ready(self) -> None:
        async with self._starting:
            self._spare = self._take()
            await self._spare.wait_until_ready()

    async def launch(self, order: bytes) -> Ends:
        async with self._starting:
            child = self._take()
        try:
            await child.wait_until_ready()
        except BaseException:
            child.discard()
            raise
        _tell(child.process, order)
        if self._keeps_spare and self._spare is None:
            with contextlib.suppress(NoWorkers):
                self._spare = self._new_child()
        return child.ends

    def stop_loading(self) -> None:
        for child in self._children:
            if child.answer is None:
                child.kill()

    def close(self) -> None:
        if self._spare is not None:
            self._spare.discard()
        for child in self._children:
            child.kill()
        for child in self._children:
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.process.wait(starters.EXIT_SECONDS)


def be_worker(arguments: Sequence[str], load: Load) -> NoReturn:
    """The main function of a process that a Spawner has started."""
    source = processes.take_input()
    *sockets, page = pickle.load(source)
    orders: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    _in_thread(_follow_service, source, orders, arguments[0])
    if sys.platform == "win32":
        windows.end_with_this_process(os.getpid(), with_children=True)
        control, relay = map(socket.fromshare, sockets)
        page = msvcrt.open_osfhandle(page, os.O_RDWR)
    else:
        control, relay = (socket.socket(fileno=number) for number in sockets)
    for end in control, relay:
        end.set_inheritable(False)
    os.set_inheritable(page, False)
    run = load()
    if isinstance(run, str):
        control.sendall(run.encode())
        os._exit(1)
    control.sendall(starters.READY)
    run(orders.get(), control, relay, page)


def _follow_service(source: IO[bytes], orders: queue.SimpleQueue[bytes], runtime_dir: str) -> None:
    """The input ends only when the service has died."""
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        orders.put(pickle.load(source))
        source.read()
    shutil.rmtree(runtime_dir, ignore_errors=True)
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)
