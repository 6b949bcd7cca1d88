"""The three ways for a Python program to get a Jvm. A process has one at a time."""

import os
import threading
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import Any

from torchbridge.hosts.hosted import jpype_driver
from torchbridge.hosts.hosted.bridge import Jvm
from torchbridge.hosts.hosted.calls import Calls
from torchbridge.hosts.hosted.driver import Driver
from torchbridge.hosts.hosted.py4j_driver import Py4jDriver
from torchbridge.hosts.jvm import SetupError

_Entry = str | os.PathLike[str]
ClassPath = _Entry | Iterable[_Entry]

_EMBEDDED = "embedded"
_lock = threading.RLock()
_open: dict[Hashable, Jvm] = {}


def embed(classpath: ClassPath = (), jvm_options: Iterable[str] = ()) -> Jvm:
    """Starts a JVM inside this process with JPype, or joins the one that JPype has started.

    `classpath` names the program's own jars and folders. Calling it again gives the same Jvm, and
    adds any new entries.
    """
    entries, options = _entries(classpath), _options(jvm_options)
    with _lock:
        _refuse_another_way(_EMBEDDED)
        jpype_driver.start_or_join_jvm(entries, options)
        return _get(_EMBEDDED, jpype_driver.JPypeDriver)


def start_gateway(classpath: ClassPath = (), jvm_options: Iterable[str] = ()) -> Jvm:
    """Starts a JVM beside this process with py4j. It ends when the Jvm closes, or Python ends.

    Calling it again with the same arguments gives the same Jvm.
    """
    entries, options = _entries(classpath), _options(jvm_options)
    return _get((entries, options), lambda: Py4jDriver.launch(entries, options))


def attach(gateway: Any) -> Jvm:
    """Joins the JVM of a py4j JavaGateway on this machine. Closing the Jvm leaves it running."""
    return _get(gateway, lambda: Py4jDriver.join(gateway))


def _refuse_another_way(way: Hashable) -> None:
    if any(known != way and not jvm.closed for known, jvm in _open.items()):
        raise SetupError(
            "this process hosts a JVM already, which was started in another way: "
            "close that Jvm first"
        )


def _get(way: Hashable, make_driver: Callable[[], Driver]) -> Jvm:
    with _lock:
        _refuse_another_way(way)
        if way not in _open or _open[way].closed:
            _open.clear()
            _open[way] = _connect(make_driver())
        return _open[way]


def _connect(driver: Driver) -> Jvm:
    try:
        return Jvm(Calls(driver))
    except Exception as error:
        translated = driver.translate(error)
        driver.close()
        if translated is error:
            raise
        raise translated from None


def _entries(classpath: ClassPath) -> tuple[str, ...]:
    if isinstance(classpath, str | os.PathLike):
        classpath = os.fspath(classpath).split(os.pathsep)
    paths = [Path(entry).absolute() for entry in classpath if os.fspath(entry)]
    for path in paths:
        # Java would say nothing, and later miss a class.
        if not (path.parent if path.name == "*" else path).exists():
            raise SetupError(f"the class path names {path}, which is not there")
    return tuple(map(str, paths))


def _options(jvm_options: Iterable[str]) -> tuple[str, ...]:
    options = (jvm_options,) if isinstance(jvm_options, str) else tuple(jvm_options)
    for option in options:
        if not option.startswith("-"):
            raise SetupError(f"{option!r} is no JVM option: each is one string, such as '-Xmx2g'")
    return options
