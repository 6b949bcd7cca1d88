"""A JVM beside this process, through py4j. Tensors go by the socket lane."""

import contextlib
import os
import socket
import subprocess
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from torchbridge.hosts import jvm
from torchbridge.hosts.hosted import errors
from torchbridge.hosts.hosted.driver import INTERNAL, Driver, Lane, require
from torchbridge.hosts.jvm import SetupError
from torchbridge.lanes.framing import FramedSocket
from torchbridge.lanes.offer import LaneOffer
from torchbridge.system import files

_EXIT_SECONDS = 5
_STANDARD_ERROR = 2


def _py4j(module: str) -> Any:
    return require(f"py4j.{module}", "py4j")


class _Printer:
    """Whatever sys.stdout is at the time, as in a notebook. py4j cannot close it."""

    def write(self, line: str) -> None:
        print(line, end="", flush=True)

    def close(self) -> None:
        pass


class _SocketLane:
    def __init__(self, framed: FramedSocket) -> None:
        self._framed = framed
        self._woken, self._waker = socket.socketpair()
        self._woken.setblocking(False)
        self._waker.setblocking(False)
        self.memory = framed.memory
        self.send = framed.send

    def receive(self, seconds: float) -> bytes | None:
        if self._framed.wait(self._woken, seconds):
            return self._framed.receive()
        with contextlib.suppress(BlockingIOError):
            self._woken.recv(4096)
        return b""

    def wake(self) -> None:
        # Full, or closed.
        with contextlib.suppress(OSError):
            self._waker.send(b"!")

    def close(self) -> None:
        for end in (self._framed, self._waker, self._woken):
            end.close()


class Py4jDriver(Driver):
    """Has connections of its own, one for each thread, whatever kind of gateway it joins."""

    def __init__(self, parameters: Any, process: subprocess.Popen[bytes] | None = None) -> None:
        pinned = _py4j("clientserver")
        self._process = process
        self._gateway = pinned.ClientServer(
            pinned.JavaParameters(
                address=parameters.address,
                port=parameters.port,
                auth_token=parameters.auth_token,
                ssl_context=parameters.ssl_context,
            ),
            pinned.PythonParameters(eager_load=False),
        )
        self._client = self._gateway._gateway_client
        self._proxies = _py4j("java_gateway")
        self._protocol = _py4j("protocol")
        self._thread_states: dict[int, Any] = {}

    @classmethod
    def launch(cls, class_path: Sequence[str], options: Sequence[str]) -> "Py4jDriver":
        """Starts a JVM that listens on loopback, needs a token, and ends with this process."""
        library = _py4j("java_gateway")
        if not library.find_jar_path():
            raise SetupError("this py4j came without its jar: install the py4j package with pip")
        java = str(jvm.java_home() / "bin" / "java")
        try:
            port, token, process = library.launch_gateway(
                classpath=os.pathsep.join([*jvm.all_jars(), *class_path]),
                javaopts=list(options),
                java_path=java,
                enable_auth=True,
                die_on_exit=True,
                # A terminal's Ctrl-C is for Python.
                create_new_process_group=True,
                redirect_stdout=_Printer(),
                redirect_stderr=_STANDARD_ERROR,
                return_proc=True,
            )
        except ValueError as error:
            raise SetupError(
                f"{java} started no gateway with the options {list(options)}: "
                "it must print nothing before py4j's port. Its reason is on standard error"
            ) from error
        return cls(library.GatewayParameters(port=port, auth_token=token.decode()), process)

    @classmethod
    def join(cls, gateway: Any) -> "Py4jDriver":
        if not isinstance(gateway, _py4j("java_gateway").JavaGateway):
            raise TypeError(
                f"expected a py4j JavaGateway, but got a {type(gateway).__name__}; "
                "PySpark's is spark.sparkContext._gateway"
            )
        return cls(gateway.gateway_parameters)

    def find_class(self, name: str) -> Any | None:
        found = getattr(self._gateway.jvm, name)
        return found if isinstance(found, self._proxies.JavaClass) else None

    def open_session(self) -> tuple[Any, Lane]:
        hosts = self.java_class(f"{INTERNAL}hosted.Host")
        # There is no relay. Closing its far end only ends the wait for Java.
        relay, far_end = socket.socketpair()
        with (
            relay,
            files.runtime_folder() as folder,
            ThreadPoolExecutor(1) as waiter,
            far_end,
        ):
            offer = LaneOffer(relay, folder / "host.sock")
            if offer.local_lane is None:
                raise SetupError(f"cannot make a socket in {folder}: set TMPDIR to a short path")
            taken = waiter.submit(offer.wait_for_client)
            host = self._connect(hosts, offer.local_lane.SerializeToString())
            framed = taken.result()
        assert framed is not None
        return host, _SocketLane(framed)

    def _connect(self, hosts: Any, offer: bytes) -> Any:
        try:
            return hosts.overSocket(offer, os.getpid(), sys.executable)
        except self._protocol.Py4JJavaError as error:
            failure = self.java_error(error.java_exception)
            if failure.code is not None:
                raise SetupError(str(failure)) from None
            unreachable = self.java_class("java.io.IOException")._java_lang_class
            if not unreachable.isInstance(error.java_exception):
                raise failure from None
            raise SetupError(
                f"the gateway's JVM cannot reach this process's socket ({failure}): "
                "both must run on one machine, as one user, and see the same TMPDIR"
            ) from None

    def is_raw(self, value: Any) -> bool:
        return isinstance(value, self._proxies.JavaObject)

    def as_python(self, result: Any) -> Any:
        return bytes(result) if isinstance(result, bytearray) else result

    def strings(self, texts: list[str]) -> Any:
        array = self._gateway.new_array(self.java_class("java.lang.String"), len(texts))
        for index, text in enumerate(texts):
            array[index] = text
        return array

    def translate(self, error: Exception) -> Exception:
        protocol = self._protocol
        if isinstance(error, protocol.Py4JJavaError):
            return self.java_error(error.java_exception)
        if isinstance(error, protocol.Py4JAuthenticationError):
            return SetupError("the gateway refused its token: check its auth_token")
        if not isinstance(error, protocol.Py4JError | OSError):
            return error
        text = str(error)
        if "does not exist in the JVM" in text:
            return AttributeError(text)
        if "does not exist" in text:
            missing = text.partition("Py4JException: ")[2].partition("\n")[0] or text
            return TypeError(f"{missing}. py4j has no varargs, and a double takes 1.0 but not 1")
        # Java answered, and refused to read or to convert what came.
        if "Trace:" in text and not isinstance(error, protocol.Py4JNetworkError):
            return errors.JavaError(text)
        return errors.ended(f"the gateway's JVM is gone{self._exit_status()}: {text}")

    def _exit_status(self) -> str:
        if self._process is not None:
            with contextlib.suppress(subprocess.TimeoutExpired):
                return f", with the exit status {self._process.wait(1)}"
        return ""

    def enter_thread(self) -> None:
        self.java_class("java.lang.Thread").currentThread()
        # A fork drops other threads' state, and py4j would then shut down their shared sockets.
        self._thread_states[threading.get_ident()] = dict(vars(self._client.thread_connection))

    def leave_thread(self) -> None:
        self._thread_states.pop(threading.get_ident(), None)

    def forget(self, raw: Any) -> None:
        # py4j's own collector sleeps for a second at a time, and a tensor may be large.
        if self.is_raw(raw):
            self._client.garbage_collect_object(raw._target_id, False)

    def close(self) -> None:
        self._client.finalizer_deque.clear()
        self._client.finalizer_deque.append(_py4j("clientserver").SHUTDOWN_FINALIZER_WORKER)
        self._gateway.close()
        if self._process is not None:
            self._process.terminate()
            try:
                self._process.wait(_EXIT_SECONDS)
            except subprocess.TimeoutExpired:
                self._process.kill()
                self._process.wait()
            assert self._process.stdin is not None
            self._process.stdin.close()
