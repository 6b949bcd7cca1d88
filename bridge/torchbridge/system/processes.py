"""Ties a process to its parent, and tells it of signals."""

import _thread
import asyncio
import contextlib
import ctypes
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from types import FrameType
from typing import IO, Any, NoReturn

from torchbridge.system import IS_PORTABLE

JVM_LIBRARY = {"win32": "jvm.dll", "darwin": "libjvm.dylib"}.get(sys.platform, "libjvm.so")

_PR_SET_PDEATHSIG = 1
_WATCH_SECONDS = 0.2
_HOOK_SECONDS = 30
_SIGNAL_BASE = 128
# Windows reports a crash as an exit status from here up.
_CRASHES = 0xC000_0000


def cores() -> int:
    return (os.cpu_count() or 1) if IS_PORTABLE else len(os.sched_getaffinity(0))


def after_fork_in_child(action: Callable[[], None]) -> None:
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=action)


def describe_end(code: int) -> str:
    """Of a return code, as subprocess gives it."""
    if code >= _CRASHES:
        return f"crashed with status 0x{code:X}"
    if code >= 0:
        return f"exited with status {code}"
    names = {known.value: f" ({known.name})" for known in signal.Signals}
    return f"was killed by signal {-code}{names.get(-code, '')}"


def exit_status(code: int) -> int:
    """The status with which to pass a return code on, as a shell would."""
    return _SIGNAL_BASE - code if code < 0 else ctypes.c_int32(code).value


def mend_rank_ending(handler: Any) -> None:
    """Takes torchrun's class for a rank. On Windows that would press Ctrl-C for a whole console."""
    usual_close = handler.close

    def close(rank: Any, death_sig: int | None = None) -> None:
        if death_sig == signal.SIGINT:
            # The user has pressed it, and the JVM is running its shutdown hooks.
            with contextlib.suppress(subprocess.TimeoutExpired):
                rank.proc.wait(_HOOK_SECONDS)
        rank.proc.send_signal = lambda _: rank.proc.terminate()
        usual_close(rank, death_sig)

    if sys.platform == "win32":
        handler.close = close


def leave_terminal() -> None:
    """So that its Ctrl-C does not reach this process. On Windows a JVM's child has none."""
    if sys.platform != "win32":
        with contextlib.suppress(PermissionError):
            os.setsid()


def take_input() -> IO[bytes]:
    """Standard input, for the caller alone.

    Children must not keep it open, and on Windows a library that is loading waits for its reader.
    """
    taken = os.fdopen(os.dup(0), "rb")
    with Path(os.devnull).open() as nothing:
        os.dup2(nothing.fileno(), 0)
    return taken


def at_end_of_input(action: Callable[[], None]) -> None:
    """It runs on the current event loop."""
    loop, source = asyncio.get_running_loop(), take_input()

    def watch() -> None:
        with contextlib.suppress(OSError):
            # Python's exit would wait for the lock of a buffered read.
            os.read(source.fileno(), 1)
        with contextlib.suppress(RuntimeError):
            loop.call_soon_threadsafe(action)

    threading.Thread(target=watch, name="input", daemon=True).start()


def on_signals(interrupt: Callable[[], None], terminate: Callable[[], None]) -> None:
    """They run on the current event loop. Ctrl-Break is what Windows has for SIGTERM."""
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(interrupt))
        signal.signal(signal.SIGBREAK, lambda *_: loop.call_soon_threadsafe(terminate))
    else:
        loop.add_signal_handler(signal.SIGINT, interrupt)
        loop.add_signal_handler(signal.SIGTERM, terminate)


def skip_c_exit_handlers() -> None:
    """Only glibc can."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "on_exit"):
        libc.on_exit(libc._exit, None)


def become(command: Sequence[str], launcher: int | None = None) -> NoReturn:
    """Runs the command in this process's place. It ends when the launcher does."""
    if launcher is not None and not IS_PORTABLE:
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGTERM))
        if os.getppid() != launcher:
            sys.exit("torchbridge: the launcher has ended")
    elif launcher is not None or sys.platform == "win32":
        _stand_in_for(command, launcher or os.getpid())
    os.execv(command[0], list(command))


def _stand_in_for(command: Sequence[str], launcher: int) -> NoReturn:
    import psutil

    try:
        watched = psutil.Process(launcher)
    except psutil.NoSuchProcess:
        sys.exit("torchbridge: the launcher has ended")
    child = subprocess.Popen(command)
    # These go to the whole group, and so to the child too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        from torchbridge.system import windows

        signal.signal(signal.SIGBREAK, signal.SIG_IGN)
        windows.end_with_this_process(child.pid, with_children=False)
    else:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    while child.poll() is None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(_WATCH_SECONDS)
        with contextlib.suppress(psutil.NoSuchProcess):
            if watched.is_running() and watched.status() != psutil.STATUS_ZOMBIE:
                continue
        child.terminate()
    if child.returncode < 0:
        with contextlib.suppress(OSError):
            signal.signal(-child.returncode, signal.SIG_DFL)
        signal.raise_signal(-child.returncode)
    os._exit(exit_status(child.returncode))


def on_poke(handler: Callable[[FrameType | None], None]) -> Callable[[], None]:
    """Any thread may call the result, and the main one then runs the handler where it is."""
    if sys.platform == "win32":
        signal.signal(signal.SIGTERM, lambda number, frame: handler(frame))
        return lambda: _thread.interrupt_main(signal.SIGTERM)
    # A real signal also ends a sleep.
    signal.signal(signal.SIGUSR2, lambda number, frame: handler(frame))
    main = threading.get_ident()
    return lambda: signal.pthread_kill(main, signal.SIGUSR2)
