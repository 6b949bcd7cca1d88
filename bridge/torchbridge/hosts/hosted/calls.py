"""Opens a hosted session, and makes Python's calls into its JVM."""

import atexit
import contextlib
from collections.abc import Callable, Sequence
from typing import Any

import torchbridge
from torchbridge.hosts.hosted import errors
from torchbridge.hosts.hosted.callers import Callers
from torchbridge.hosts.hosted.driver import INTERNAL, Driver
from torchbridge.hosts.hosted.interrupts import CtrlC
from torchbridge.hosts.hosted.modes import CallersModes
from torchbridge.hosts.hosted.objects import JavaObject
from torchbridge.hosts.hosted.turns import SharedExecutor
from torchbridge.hosts.hosted.values import Crossing
from torchbridge.hosts.jvm import SetupError


class Calls:
    def __init__(self, driver: Driver) -> None:
        _check_client(driver)
        self.driver = driver
        self.host, lane = driver.open_session()
        self.executor = SharedExecutor(lane, driver.leave_thread)
        self._callers = Callers(driver, self.executor.wake)
        self._closed = False
        atexit.register(self.close)

    @property
    def closed(self) -> bool:
        return self._closed or self.executor.is_forked

    def close(self) -> None:
        if self.closed:
            return
        self._closed = True
        atexit.unregister(self.close)
        # The JVM may be gone already.
        with contextlib.suppress(Exception):
            self.host.close()
        self.executor.close()
        self._callers.close()
        self.driver.close()

    def wrap(self, raw: Any) -> JavaObject:
        return JavaObject(raw, self._invoke)

    def _invoke(self, find: Callable[[], Any], arguments: Sequence[Any]) -> Any:
        call = _Call(self.host, Crossing(self.driver, self.wrap), find, arguments)
        return self.run(call.make, call.interrupt)

    def run(self, work: Callable[[], Any], interrupt: Callable[[], None] = lambda: None) -> Any:
        """Runs `work` on another thread, and Java's commands on this one until it returns."""
        self._check_usable()
        executor = self.executor
        executor.share_devices()
        job = None
        try:
            with CtrlC(executor.session, executor.stop) as ctrl_c:
                job = started = self._callers.start(work)

                def done() -> bool:
                    if ctrl_c.presses and ctrl_c.java_is_overdue():
                        interrupt()
                    return started.done or ctrl_c.presses > 1

                executor.serve_until(done)
        finally:
            if job is not None and not job.done:
                interrupt()
        return job.outcome()

    def _check_usable(self) -> None:
        self.executor.check_process()
        if self._closed:
            raise errors.ended("this Jvm is closed")
        if self.executor.is_mine:
            raise errors.JavaError(
                "Python code that Java is running cannot call a Java method, since the session "
                "waits for that code. It can run a module or a function that is written in Java",
                code="UNSUPPORTED",
            )


class _Call:
    def __init__(
        self, host: Any, crossing: Crossing, find: Callable[[], Any], arguments: Sequence[Any]
    ) -> None:
        self._host = host
        self._crossing = crossing
        self._find = find
        self._arguments = arguments
        self._modes = CallersModes()
        self._java: Any = None

    def make(self) -> Any:
        method = self._find()
        java = self._java = self._host.begin(
            self._crossing.key, self._modes.grad, self._modes.inference
        )
        try:
            self._modes.autocast(java)
            returned = method(*self._crossing.arguments(java, self._arguments))
            result = self._crossing.result(java, returned)
        except BaseException:
            # What Java threw is the cause of any failure that is still to come.
            with contextlib.suppress(Exception):
                java.finish()
            raise
        else:
            java.finish()
        finally:
            self._crossing.close()
        return result

    def interrupt(self) -> None:
        if self._java is not None:
            with contextlib.suppress(Exception):
                self._java.interrupt()


def _check_client(driver: Driver) -> None:
    known = driver.find_class(f"{INTERNAL}Version")
    if known is None:
        raise SetupError(
            "the JVM has no torchbridge on its class path: start it with the jar that "
            "torchbridge.client_class_path() names. "
            "For PySpark, set spark.driver.extraClassPath to it"
        )
    version = str(known.get())
    if version != torchbridge.__version__:
        raise SetupError(
            f"the JVM has torchbridge {version}, and this Python has {torchbridge.__version__}: "
            "put the jar that torchbridge.client_class_path() names on the class path in its place"
        )
