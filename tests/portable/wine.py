"""Runs Windows' Python under Wine, with Windows builds of Java and PyTorch beside it.

Usage: wine.py FOLDER ARGUMENT... The first run fills the folder, with about 3 GB.
"""

import functools
import os
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path
from subprocess import PIPE

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[2]
# Python 3.12's platform module hangs under Wine.
PYTHON = "3.11"
FOR_TESTS = (
    *("jpype1", "matplotlib", "py4j", "pyarrow", "pytest", "pytest-timeout", "safetensors"),
    *("tensorboard", "torchvision"),
)
PASSED_ON = ("PATH", "HOME", "PIP_INDEX_URL", "HTTPS_PROXY", "https_proxy")
CERTIFICATES = ("PIP_CERT", "SSL_CERT_FILE")
WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt", "extra": ""}
# The first JVM would start Wine's desktop, which would then hold that JVM's pipes open.
KEEP_DESKTOP = """
import ctypes, sys
print(ctypes.windll.user32.GetDesktopWindow(), flush=True)
sys.stdin.read()
"""


def needs(names, found):
    """pip would judge each one's markers by this machine."""
    for name in names:
        if name.lower() not in found:
            try:
                found[name.lower()] = f"{name}=={metadata.version(name).partition('+')[0]}"
            except metadata.PackageNotFoundError:
                found[name.lower()] = name
                continue
            own = map(Requirement, metadata.requires(name) or ())
            needs(
                [one.name for one in own if not one.marker or one.marker.evaluate(WINDOWS)], found
            )
    return found


def install(env):
    shutil.rmtree(env, ignore_errors=True)
    create = ["micromamba", "create", "-qy", "-p", env, "--platform", "win-64", "-c", "conda-forge"]
    variables = {**os.environ, "CONDA_OVERRIDE_WIN": "10"}
    subprocess.run([*create, f"python={PYTHON}", "openjdk=17"], env=variables, check=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = needs([*(Requirement(one).name for one in project["dependencies"]), *FOR_TESTS], {})
    packages = env / "Lib" / "site-packages"
    pip = [sys.executable, "-m", "pip", "install", "-q", "--target", packages, "--no-compile"]
    pip += ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary=:all:"]
    subprocess.run([*pip, "--no-deps", *wanted.values()], check=True)
    # py4j looks for its jar beside Python, where only a real install puts it.
    shutil.copytree(packages / "share", env / "share", dirs_exist_ok=True)
    (packages / "torchbridge.pth").write_text(on_drive(ROOT / "bridge"))
    write_random_library(env)


def write_random_library(env):
    """Programs in Rust need this library, and Wine 8 has its one function under another name."""
    (env / "random.def").write_text(
        "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
    )
    for command in (
        "as -o empty.o /dev/null",
        "objcopy -O pe-x86-64 empty.o empty.obj",
        "ld -m i386pep --shared -e 0 -o bcryptprimitives.dll random.def empty.obj",
    ):
        subprocess.run(command.split(), cwd=env, check=True)


def on_drive(path):
    return "Z:" + str(path).replace("/", "\\")


def main():
    for tool in "wine", "micromamba":
        if shutil.which(tool) is None:
            sys.exit(f"Missing: {tool}. Install it, so that it is on the PATH")
    folder = Path(sys.argv[1]).resolve()
    env, prefix = folder / "env", folder / "prefix"
    java = env / "Library" / "lib" / "jvm"
    variables = {
        **{name: os.environ[name] for name in PASSED_ON if name in os.environ},
        **{name: on_drive(os.environ[name]) for name in CERTIFICATES if name in os.environ},
        "LC_ALL": "C.UTF-8",
        "JAVA_HOME": on_drive(java),
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEPATH": ";".join(map(on_drive, [env, env / "Library" / "bin", java / "bin"])),
        # Wine's own C library lacks functions, and gloo hangs on its C++ one.
        "WINEDLLOVERRIDES": "ucrtbase,msvcp140,vcruntime140,vcruntime140_1=n,b;mscoree,mshtml=",
        # It cannot tell OpenMP the cores' layout.
        "KMP_AFFINITY": "disabled",
        # Under Wine, closing the JVM's usual selector corrupts the heap.
        "JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC "
        "-Djava.nio.channels.spi.SelectorProvider=sun.nio.ch.WindowsSelectorProvider",
    }
    if not (done := folder / "done").exists():
        install(env)
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=variables, check=True)
        done.touch()
    python = ["wine", env / "python.exe"]
    # Python cannot start on a standard stream that Wine does not know, such as a file.
    start = functools.partial(subprocess.Popen, env=variables, stdin=PIPE, stdout=PIPE)
    with start([*python, "-c", KEEP_DESKTOP], stderr=subprocess.DEVNULL) as keeper:
        keeper.stdout.readline()
        with start([*python, *sys.argv[2:]], stderr=subprocess.STDOUT) as run:
            while output := run.stdout.read1():
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
    sys.exit(run.returncode)


if __name__ == "__main__":
    main()
