"""The example and the tests, on any system and with no make. Each command sets itself up."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Missing: Python 3.11 or newer. Install it, and run this with it")

import argparse
import importlib.util
import os
import re
import shutil
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "bridge"))

from torchbridge.hosts import jvm
from torchbridge.hosts.installing import installer
from torchbridge.hosts.installing.steps import InstallError
from torchbridge.system import venvs

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = venvs.program(VENV, "python")
PYPROJECT = ROOT / "pyproject.toml"
CONSTRAINTS = ROOT / "constraints.txt"
# The Makefile knows the jar too, and the first of the two stamps.
JAR = jvm.built_jar("core")
JAR_SOURCES = (
    *("proto/**/*", "java-client/core/src/main/**/*", "java-client/*/src/generated/**/*"),
    *("java-client/pom.xml", "java-client/*/pom.xml", "bridge/**/*.py", "pyproject.toml"),
)
WITH_TOOLS, WITHOUT_TOOLS = VENV / ".installed", VENV / ".runnable"


def check_prerequisites() -> None:
    if not all(importlib.util.find_spec(name) for name in ("ensurepip", "venv")):
        advice = "On Debian and Ubuntu, install python3-venv"
        sys.exit(f"Missing: the venv module of {sys.executable}. {advice}")
    if _javac_version() < 17:
        sys.exit("Missing: a JDK 17 or newer. Install one, or set JAVA_HOME to it")
    if shutil.which(venvs.MAVEN) is None:
        sys.exit("Missing: Maven. Install it, so that mvn is on the PATH")


def _javac_version() -> int:
    home = os.environ.get("JAVA_HOME")
    javac = shutil.which("javac", path=str(Path(home, "bin")) if home else None)
    if javac is None:
        return 0
    finished = subprocess.run([javac, "-version"], capture_output=True, check=False)
    found = re.search(rb"(?m)^javac (\d+)", finished.stdout + finished.stderr)
    return int(found[1]) if found else 0


def install(environment: Path, constraints: Path, *, tools: bool, more: Sequence[str] = ()) -> None:
    installer.install(
        environment,
        [*installer.dependencies(PYPROJECT), *more],
        editable=".[dev]" if tools else ".[tables,tensorboard]",
        constraints=constraints,
        to_move="move this checkout to another disk",
    )
    _spell_path_in_ascii(environment)
    installer.compile_bytecode(environment, ROOT / "bridge")


def _spell_path_in_ascii(environment: Path) -> None:
    """Before 3.12.4, Python reads a .pth file in the locale's encoding, not as it was written."""
    if not str(ROOT).isascii():
        for file in venvs.site_packages(environment).glob("*torchbridge.pth"):
            line = f"import sys; sys.path.append({str(ROOT / 'bridge')!a})\n"
            # It may be a link into uv's cache.
            file.unlink()
            file.write_text(line, encoding="ascii")


def _is_current(target: Path, sources: Iterable[Path]) -> bool:
    return target.exists() and all(one.stat().st_mtime <= target.stat().st_mtime for one in sources)


def _install_if_stale(*, tools: bool) -> None:
    stamps = [WITH_TOOLS] if tools else [WITHOUT_TOOLS, WITH_TOOLS]
    if not any(_is_current(stamp, [PYPROJECT, CONSTRAINTS]) for stamp in stamps):
        print(f"Installing PyTorch{' and the Python tools' * tools} into .venv.", flush=True)
        install(VENV, CONSTRAINTS, tools=tools)
        stamps[0].touch()


def set_up(*, tools: bool) -> None:
    """Maven builds the jar while the packages download."""
    installer.check_machine()
    check_prerequisites()
    sources = [one for pattern in JAR_SOURCES for one in ROOT.glob(pattern)]
    last_built = jvm.built_jar(jvm.LIBRARIES[-1])
    if _is_current(JAR, sources) and (not tools or _is_current(last_built, sources)):
        _install_if_stale(tools=tools)
        return
    print("Building the Java client.", flush=True)
    maven = [str(shutil.which(venvs.MAVEN)), "-B", "-q", "-Dstyle.color=never"]
    modules = [] if tools else ["-pl", "core", "-am"]
    goal = ["-f", "java-client/pom.xml", *modules, "package", "-Dmaven.test.skip"]
    with subprocess.Popen([*maven, *goal], stdin=subprocess.DEVNULL) as build:
        _install_if_stale(tools=tools)
    if build.returncode != 0:
        JAR.unlink(missing_ok=True)
        sys.exit("Maven could not build the Java client.")
    for jar in [JAR, *[last_built] * tools]:
        jar.touch()


def _run_module(*arguments: str) -> int:
    variables = {**os.environ, "TORCHBRIDGE_PYTHON": str(PYTHON)}
    return subprocess.run([PYTHON, "-m", *arguments], env=variables, check=False).returncode


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("example", help="learn handwritten digits on two ranks")
    commands.add_parser("test", help="run the tests for every system; takes pytest's flags")
    commands.add_parser("setup", help="install PyTorch and the tools into .venv, and build the jar")
    commands.add_parser("check", help="name the first missing prerequisite")
    one = commands.add_parser("install", help="install PyTorch and the tools into an environment")
    one.add_argument("environment", type=lambda name: Path(name).absolute())
    one.add_argument("requirements", nargs="*")
    one.add_argument("--constraints", type=lambda name: Path(name).absolute(), default=CONSTRAINTS)
    return parser


def main() -> int:
    parser = _parser()
    options, rest = parser.parse_known_args()
    if rest and options.command != "test":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    os.chdir(ROOT)
    if options.command == "check":
        check_prerequisites()
    elif options.command == "install":
        install(options.environment, options.constraints, tools=True, more=options.requirements)
    elif options.command == "setup":
        set_up(tools=True)
    else:
        # So that the run compiles the part of PyTorch that it imports, and the install none.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        set_up(tools=options.command == "test")
        if options.command == "test":
            return _run_module("pytest", "tests/portable/checks.py", *rest)
        return _run_module("torchbridge", "run", "examples/digits/Digits.java")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (InstallError, OSError) as error:
        sys.exit(f"torchbridge: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
