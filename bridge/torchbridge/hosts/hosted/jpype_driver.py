"""A JVM inside this process, through JPype."""

import gc
import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from torchbridge.hosts import jvm
from torchbridge.hosts.hosted.driver import INTERNAL, Driver, Lane, require
from torchbridge.hosts.jvm import SetupError
from torchbridge.lanes.shared_memory import SharedMemory
from torchbridge.system import files, processes

# A JVM cuts the stack of the thread that starts it to this size, and Python's is 8 MiB.
_STACK_SIZE = "-Xss8m"
# Leaves SIGINT and SIGTERM to Python.
NO_SIGNALS = "-Xrs"


def _jpype() -> Any:
    return require("jpype", "jpype1")


def start_jvm(class_path: Sequence[str], options: Sequence[str]) -> None:
    """`class_path` is the program's own. The JVM must not be running."""
    jpype = _jpype()
    entries = [*jvm.all_jars(), *class_path]
    library = _library()
    try:
        jpype.startJVM(_STACK_SIZE, *options, jvmpath=library, classpath=entries, interrupt=True)
    except (OSError, RuntimeError) as error:
        raise SetupError(
            f"cannot start {library} with the options {list(options)} ({error}). "
            "A process can start only one JVM, once; torchbridge.start_gateway() has no such limit"
        ) from error
    # At exit Java would wait for this thread, unless it is the one that exits.
    if threading.current_thread() is not threading.main_thread():
        jpype.JClass("java.lang.Thread").detach()


def _library() -> str:
    home = jvm.java_home()
    found = sorted(home.glob(f"*/*/{processes.JVM_LIBRARY}"))
    if not found:
        raise SetupError(
            f"the Java in {home} has no {processes.JVM_LIBRARY}: set JAVA_HOME to a full JDK"
        )
    return str(found[-1])


def start_or_join_jvm(class_path: Sequence[str], options: Sequence[str]) -> None:
    jpype = _jpype()
    if not jpype.isJVMStarted():
        start_jvm(class_path, [NO_SIGNALS, *options])
        return
    runtime = jpype.JClass("java.lang.management.ManagementFactory").getRuntimeMXBean()
    given = [str(option) for option in runtime.getInputArguments()]
    if missing := [option for option in options if option not in given]:
        raise SetupError(
            f"the JVM is already started, without {' '.join(missing)}, and a process has only one: "
            "restart Python and give the options at the first start, or leave them out"
        )
    if JPypeDriver().find_class(f"{INTERNAL}Version") is None:
        raise SetupError(
            "the JVM is already started, without torchbridge on its class path: call "
            "torchbridge.embed() first, or add torchbridge.client_class_path() "
            "to the classpath of startJVM"
        )
    known = {str(path) for path in jpype.getClassPath(env=False).split(os.pathsep)}
    for entry in class_path:
        if entry not in known:
            jpype.addClassPath(Path(entry))


def skip_shutdown() -> None:
    """Keeps JPype's exit handler from shutting the JVM down."""
    require("jpype.config", "jpype1").onexit = False


def is_shutting_down() -> bool:
    """Whether the JVM has begun to end the process, which JPype reports in several ways."""
    java_class = _jpype().JClass
    try:
        no_hook = java_class("java.lang.Thread").currentThread()
        java_class("java.lang.Runtime").getRuntime().removeShutdownHook(no_hook)
    except Exception:
        return True
    return False


def _disown_jvm() -> None:
    """A forked child has none of the JVM's threads, so it would wait for them for ever."""
    skip_shutdown()
    gc.callbacks[:] = [hook for hook in gc.callbacks if hook.__module__ != "_jpype"]


class _DirectLane:
    def __init__(self, lane_class: Any, stopped: type[Exception]) -> None:
        self._shared = SharedMemory(Path(files.runtime_parent()))
        self._stopped = stopped
        self.memory = self._shared.view
        try:
            self.java = lane_class(self._shared.path, self._shared.name)
        finally:
            self._shared.withdraw()

    def receive(self, seconds: float) -> bytes | None:
        try:
            batch = self.java.take(round(1000 * seconds))
            return None if batch is None else bytes(memoryview(batch))
        except self._stopped:
            return None

    def wake(self) -> None:
        with suppress(self._stopped):
            self.java.wake()

    def send(self, message: bytes) -> bool:
        try:
            return bool(self.java.deliver(message))
        except self._stopped:
            return False

    def close(self) -> None:
        with suppress(self._stopped):
            self.java.close()


class JPypeDriver(Driver):
    def __init__(self) -> None:
        self._jpype = _jpype()

    def find_class(self, name: str) -> Any | None:
        try:
            return self._jpype.JClass(name)
        except TypeError:
            return None

    def open_session(self) -> tuple[Any, Lane]:
        processes.after_fork_in_child(_disown_jvm)
        lanes = self.java_class(f"{INTERNAL}transport.DirectLane")
        lane = _DirectLane(lanes, self._jpype.JVMNotRunning)
        hosts = self.java_class(f"{INTERNAL}hosted.Host")
        host = hosts.overDirectLane(lane.java, os.getpid(), sys.executable)
        self._context().addShutdownHook(host.closer())
        return host, lane

    def _context(self) -> Any:
        """JPype runs this object's hooks while Python and Java can still call each other."""
        return self.java_class("org.jpype.JPypeContext").getInstance()

    def is_raw(self, value: Any) -> bool:
        jpype = self._jpype
        primitives = (jpype.JBoolean, jpype.JByte, jpype.JChar, jpype.JShort, jpype.JInt)
        return isinstance(
            value, (jpype.JObject, *primitives, jpype.JLong, jpype.JFloat, jpype.JDouble)
        )

    def as_python(self, result: Any) -> Any:
        jpype = self._jpype
        if isinstance(result, (bool, jpype.JBoolean, jpype.JClass("java.lang.Boolean"))):
            return bool(result)
        if isinstance(result, (str, jpype.JString)):
            return "".join(str(result))
        if isinstance(result, int | float):
            return int(result) if isinstance(result, int) else float(result)
        return bytes(memoryview(result)) if isinstance(result, jpype.JByte[:]) else result

    def strings(self, texts: list[str]) -> Any:
        return self._jpype.JString[:](texts)

    def translate(self, error: Exception) -> Exception:
        return self.java_error(error) if isinstance(error, self._jpype.JException) else error

    def enter_thread(self) -> None:
        thread = self.java_class("java.lang.Thread").currentThread()
        thread.setName(threading.current_thread().name)
        # A thread that Java did not start has none, and libraries find their plug-ins with it.
        thread.setContextClassLoader(self._context().getClassLoader())

    def leave_thread(self) -> None:
        if self._jpype.isJVMStarted():
            self.java_class("java.lang.Thread").detach()

    def forget(self, raw: Any) -> None:
        """JPype does so when the proxy goes."""

    def close(self) -> None:
        """The JVM stays, since it could not be started again."""
