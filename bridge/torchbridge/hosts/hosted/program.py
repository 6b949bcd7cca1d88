"""`torchbridge run --embedded`: does what the java command would, inside this process."""

import atexit
import contextlib
import os
import signal
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from torchbridge.hosts.hosted import jpype_driver
from torchbridge.hosts.hosted.calls import Calls
from torchbridge.hosts.hosted.errors import JavaError
from torchbridge.hosts.jvm import SetupError
from torchbridge.hosts.worker_process import prepare_process, send_warnings_to
from torchbridge.system import processes

_LAUNCHER_PACKAGE = "com.sun.tools.javac.launcher"
# What `java Program.java` runs, from Java 22 on and before it.
_SOURCE_LAUNCHERS = (f"{_LAUNCHER_PACKAGE}.SourceLauncher", f"{_LAUNCHER_PACKAGE}.Main")
_SOURCE_OPTIONS = (
    "--add-modules=ALL-DEFAULT",
    f"--add-exports=jdk.compiler/{_LAUNCHER_PACKAGE}=ALL-UNNAMED",
)
_INTERRUPTED_STATUS = 130


class _Program:
    def __init__(self, driver: jpype_driver.JPypeDriver, name: str, arguments: Sequence[str]):
        self._driver = driver
        self._name = name
        self._arguments = list(arguments)
        self._threads = driver.java_class("java.lang.Thread")
        self._main_thread: Any = None

    def run(self) -> int:
        """The exit status, once main and every other thread that keeps a JVM alive have ended."""
        me = self._main_thread = self._become_main_thread()
        try:
            if self._name.endswith(".java"):
                self._source_launcher().main(self._driver.strings([self._name, *self._arguments]))
            else:
                self._run_class()
        except self._driver.java_class("java.lang.Throwable") as thrown:
            invoked = self._driver.java_class("java.lang.reflect.InvocationTargetException")
            me.getUncaughtExceptionHandler().uncaughtException(
                me, thrown.getCause() if isinstance(thrown, invoked) else thrown
            )
            return 1
        finally:
            self._wait_for_other_threads()
        return 0

    def interrupt(self) -> None:
        if self._main_thread is not None:
            self._main_thread.interrupt()

    def _become_main_thread(self) -> Any:
        # Not as a daemon, or the threads that it starts would be daemons too.
        self._threads.detach()
        self._threads.attach()
        threading.current_thread().name = "main"
        self._driver.enter_thread()
        return self._threads.currentThread()

    def _source_launcher(self) -> Any:
        for name in _SOURCE_LAUNCHERS:
            if (found := self._driver.find_class(name)) is not None:
                return found
        raise SetupError("this Java has no compiler to run .java files with: install a full JDK")

    def _run_class(self) -> None:
        """As from Java 25 on, main may also belong to an instance or take no arguments."""
        program = self._driver.java_class(self._name).class_
        methods = [*program.getDeclaredMethods(), *program.getMethods()]
        for signature in (["[Ljava.lang.String;"], []):
            for method in methods:
                types = [str(kind.getName()) for kind in method.getParameterTypes()]
                if method.getName() == "main" and types == signature:
                    method.setAccessible(True)
                    arguments = [self._driver.strings(self._arguments)] * len(signature)
                    method.invoke(self._receiver(program, method), arguments)
                    return
        raise SetupError(f"the class {self._name} has no method main(String[])")

    def _receiver(self, program: Any, main: Any) -> Any:
        if self._driver.java_class("java.lang.reflect.Modifier").isStatic(main.getModifiers()):
            return None
        constructor = program.getDeclaredConstructor()
        constructor.setAccessible(True)
        return constructor.newInstance()

    def _wait_for_other_threads(self) -> None:
        with contextlib.suppress(self._driver.java_class("java.lang.InterruptedException")):
            while others := [
                thread
                for thread in self._threads.getAllStackTraces().keySet()
                if not thread.isDaemon() and thread != self._main_thread
            ]:
                others[0].join()


def _run(options: Sequence[str], class_path: str, name: str, arguments: Sequence[str]) -> NoReturn:
    prepare_process({})
    source_options = _SOURCE_OPTIONS if name.endswith(".java") else ()
    jpype_driver.start_jvm(class_path.split(os.pathsep), [*source_options, *options])
    # SIGTERM stays the JVM's, which ends the process even while a collective blocks it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Java's exit would destroy PyTorch's globals under the threads that are using them.
    processes.skip_c_exit_handlers()
    driver = jpype_driver.JPypeDriver()
    driver.leave_thread()
    calls = Calls(driver)
    # Last, so that a program's own Python classes are found and shadow no library.
    sys.path.append(str(Path.cwd()))
    send_warnings_to(calls.executor.session)
    program = _Program(driver, name, arguments)
    try:
        _run_and_exit(program, calls, driver)
    except Exception:
        if not jpype_driver.is_shutting_down():
            raise
    # A signal or another thread's exit came first. The JVM ends the process after its hooks.
    while True:
        threading.Event().wait()


def _run_and_exit(program: _Program, calls: Calls, driver: jpype_driver.JPypeDriver) -> None:
    try:
        status = calls.run(program.run, program.interrupt)
        calls.run(calls.host.leaveWorld)
    except KeyboardInterrupt:
        status = _INTERRUPTED_STATUS
    # Python's exit handlers, as a worker runs them. The JVM is to end the process, with its hooks.
    jpype_driver.skip_shutdown()
    atexit._run_exitfuncs()
    driver.java_class("java.lang.System").exit(status)


def main() -> None:
    """Takes the java command's arguments: options, -cp and its value, a program, and its own."""
    words = sys.argv[1:]
    split = words.index("-cp")
    class_path, name, *arguments = words[split + 1 :]
    try:
        _run(words[:split], class_path, name, arguments)
    except (SetupError, JavaError) as error:
        print(f"torchbridge: {error}", file=sys.stderr, flush=True)
        os._exit(1)


if __name__ == "__main__":
    main()
