"""On the PYTHONPATH, it makes what only Linux has fail wherever torchbridge's own code uses it."""

import functools
import os
import socket
import sys

_LIBRARY = os.path.dirname(os.__file__)  # noqa: PTH120


def _refuse(what):
    """With no OSError, which the caller might take for a lack to get round."""
    frame = sys._getframe(2)
    while frame and _is_pythons(frame.f_code.co_filename):
        frame = frame.f_back
    if frame and frame.f_globals.get("__package__") and _is_ours(frame.f_globals["__package__"]):
        raise AssertionError(f"only Linux has {what}")


def _is_pythons(file):
    return file.startswith("<frozen") or (file.startswith(_LIBRARY) and "-packages" not in file)


def _is_ours(package):
    return package.partition(".")[0] == "torchbridge"


def _audit(event, arguments):
    if event in ("open", "os.listdir", "os.scandir"):
        if str(arguments[0]).startswith("/proc"):
            _refuse(arguments[0])
    elif event in ("os.fork", "socket.sendmsg") or event.startswith(("fcntl.", "resource.")):
        _refuse(event)
    elif event == "socket.bind" and arguments[0].family == socket.AF_UNIX:
        _refuse("a Unix socket")
    elif event == "ctypes.dlsym" and arguments[1] in ("mremap", "prctl"):
        _refuse(arguments[1])


def _guard(name):
    call = getattr(os, name)

    @functools.wraps(call)
    def guarded(*arguments):
        _refuse(name)
        return call(*arguments)

    setattr(os, name, guarded)


sys.addaudithook(_audit)
_guard("memfd_create")
_guard("sched_getaffinity")
