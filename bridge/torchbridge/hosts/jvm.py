"""Finds Java and the client's jars, and builds a JVM's command line."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from torchbridge.system import venvs

OLDEST_JAVA = 17

_PACKAGE = Path(__file__).resolve().parents[1]
# The Maven modules of the libraries that have typed Java, beside the client's own.
LIBRARIES = ("torchvision", "torchmetrics", "transformers")
_GET_JAVA = f"install a JDK {OLDEST_JAVA} or newer, or set JAVA_HOME to one"


class SetupError(Exception):
    """Something that a run needs is missing. The message says how to get it."""


def find_java() -> str:
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=str(Path(home, "bin")) if home else None)
    if java is None and home:
        raise SetupError(
            f"JAVA_HOME is {home}, which has no bin/java: point it at a JDK 17 or newer"
        )
    if java is None:
        raise SetupError("java is not on the PATH: install a JDK 17 or newer, or set JAVA_HOME")
    return java


def java_home() -> Path:
    """The folder of a Java that is new enough."""
    java = find_java()
    home = Path(java).resolve().parents[1]
    if not (home / "release").is_file():
        home = _ask_for_home(java)
    _check_version(home)
    return home


def _ask_for_home(java: str) -> Path:
    """For a version manager's stand-in, which is a script."""
    command = [java, "-XshowSettings:properties", "-version"]
    printed = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    found = re.search(r"java\.home = (.+)", printed)
    if found is None:
        raise SetupError(f"{java} does not run: {_GET_JAVA}")
    return Path(found[1])


def _check_version(home: Path) -> None:
    """Reads a file, since asking a JVM would slow every start."""
    release = home / "release"
    text = release.read_text(errors="replace") if release.is_file() else ""
    version = re.search(r'^JAVA_VERSION="((\d+)[^"]*)"', text, re.MULTILINE)
    if version is not None and int(version[2]) < OLDEST_JAVA:
        raise SetupError(f"{home} has Java {version[1]}, which is too old: {_GET_JAVA}")


def built_jar(module: str) -> Path:
    """Where Maven leaves it in a checkout."""
    name = "torchbridge.jar" if module == "core" else f"torchbridge-{module}.jar"
    return _PACKAGE.parents[1] / "java-client" / module / "target" / name


def _jar(module: str) -> str | None:
    places = (_PACKAGE / built_jar(module).name, built_jar(module))
    return next((str(jar) for jar in places if jar.is_file()), None)


def client_class_path() -> str:
    """The path of the Java client's jar, which needs no other."""
    if jar := _jar("core"):
        return jar
    advice = "run `python scripts/dev.py setup`"
    raise SetupError(f"the client's jar {built_jar('core')} is not built: {advice}")


def all_jars() -> list[str]:
    """With those of the libraries, where they are built."""
    return [client_class_path(), *filter(None, map(_jar, LIBRARIES))]


def missing_package(package: str) -> SetupError:
    return SetupError(f"this Python has no {package}: run `{venvs.pip_install(package)}`")


def java_command(program: str, arguments: Sequence[str], class_path: str | None) -> list[str]:
    if program.endswith(".java") and not Path(program).is_file():
        raise SetupError(f"there is no file {program}")
    # As java itself does when it is given no class path.
    users_own = class_path or os.environ.get("CLASSPATH", ".")
    java = find_java()
    _check_version(Path(java).resolve().parents[1])
    return [java, "-cp", os.pathsep.join([*all_jars(), users_own]), program, *arguments]


def embedded_command(java_command: Sequence[str]) -> list[str]:
    """The command that runs the same program in a JVM inside this Python."""
    if importlib.util.find_spec("jpype") is None:
        raise missing_package("jpype1")
    return [sys.executable, "-P", "-m", "torchbridge.hosts.hosted.program", *java_command[1:]]
