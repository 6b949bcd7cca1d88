"""Runs the torchbridge command and plain Python as a user would."""

import atexit
import functools
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from torchbridge.hosts.jvm import client_class_path, find_java

ROOT = Path(__file__).parents[2]
PROGRAMS = ROOT / "tests" / "whole_programs"
TORCHBRIDGE = str(Path(sys.executable).with_name("torchbridge"))
JAVAC = Path(find_java()).resolve().with_name("javac")


def environment_with(**variables):
    """The functions here take any other keyword for a variable, so a misspelt one ends up here."""
    strays = [name for name in variables if not (name.isupper() or name.endswith("_proxy"))]
    assert strays == [], f"{strays} are neither options nor variables"
    return {**os.environ, **variables}


def python_path_with(folder):
    return os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(folder)]))


def run(*command, cwd=ROOT, **environment):
    finished = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment_with(**environment),
        capture_output=True,
        text=True,
        timeout=150,
    )
    finished.stderr = without_jvm_notice(finished.stderr)
    return finished


def without_jvm_notice(errors):
    """A JVM says that it found the options that conftest.py sets."""
    return re.sub(r"(?m)^Picked up JAVA_TOOL_OPTIONS: .*\n", "", errors)


def succeed(*command, **options):
    finished = run(*command, **options)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


@functools.cache
def compiled(*sources):
    """The folder of their classes, which spares each run the source launcher's compiler."""
    folder = tempfile.mkdtemp(prefix="classes")
    atexit.register(shutil.rmtree, folder)
    succeed(JAVAC, "-cp", client_class_path(), "-d", folder, *sources)
    return folder


def pass_as_host(checks, guest_classes, **environment):
    """Runs a file of tests in a process of its own, since a JVM cannot leave one."""
    # A JVM handles SIGSEGV itself, in the ordinary course of its work.
    options = ["-q", "-p", "no:faulthandler", "-p", "no:cacheprovider", "--timeout", 60]
    command = [sys.executable, "-m", "pytest", *options, checks]
    succeed(*command, GUEST_CLASSES=guest_classes, **environment)


def python_without_torchbridge(script, cwd):
    """The script has `torch` and `load_script`, and any import of torchbridge fails."""
    prelude = (
        "import sys; sys.modules['torchbridge'] = None\n"
        "import gc; gc.disable()\n"
        "import os, torch\n"
        "torch.manual_seed(0)\n"
        "from torch.jit._serialization import load as load_script\n"
    )
    # Python's own exit would spend a second unloading torch.
    end = "\nsys.stdout.flush(); os._exit(0)"
    return succeed(sys.executable, "-c", prelude + script + end, cwd=cwd, OMP_NUM_THREADS="1")


@contextmanager
def serve(token_file, *flags, stderr=None, **environment):
    """Yields the service's process and its address."""
    command = [
        TORCHBRIDGE,
        "serve",
        "--port",
        "0",
        "--token-file",
        str(token_file),
        *map(str, flags),
    ]
    env = environment_with(**environment)
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=stderr, text=True
    ) as service:
        try:
            yield service, re.search(r"listening on (\S+);", service.stdout.readline())[1]
        finally:
            service.send_signal(signal.SIGINT)


def eventually(condition, seconds=30):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still false after {seconds} s"
        time.sleep(0.05)
    return result
