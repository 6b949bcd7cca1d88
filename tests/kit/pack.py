"""pack.py KIT PYTHON_VERSION CLASSES JARS: packs what `make gpu-kit` has built."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from torchbridge.hosts import jvm

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
_MAX_BYTES = 64 << 20
_JAVA_MODULES = "java.logging,java.management,java.naming,java.xml,jdk.unsupported"
# All that torchbridge and its benchmark need, but for PyTorch and what comes with that.
_WHEELS = (
    *("grpcio", "grpcio-health-checking", "grpcio-reflection"),
    *("prometheus-client", "protobuf", "psutil"),
)


def _pack_files(archive, classes, jars):
    contents = {
        "site": ROOT / "java-client/core/src/test/python",
        "site/torchbridge": ROOT / "bridge/torchbridge",
        "site/torchbridge/torchbridge.jar": jvm.client_class_path(),
        "classes": classes,
        "jars": jars,
        **{name: ROOT / name for name in ("benchmarks", "out/bench/classes", "examples/digits")},
    }
    with tempfile.TemporaryDirectory() as folder:
        contents["java"] = Path(folder, "java")
        link = [jvm.java_home() / "bin" / "jlink", "--add-modules", _JAVA_MODULES]
        options = ["--strip-java-debug-attributes", "--no-header-files", "--no-man-pages"]
        subprocess.run([*link, *options, "--output", contents["java"]], check=True)
        # A distribution's Java links to files in /etc.
        with tarfile.open(archive, "w:gz", dereference=True) as files:
            for name, source in contents.items():
                files.add(
                    source, name, filter=lambda one: None if "__pycache__" in one.name else one
                )


def _download_wheels(folder, python_version):
    download = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:"]
    platforms = [f"--platform=manylinux{tag}_x86_64" for tag in ("2014", "_2_17", "_2_28")]
    wanted = ["--python-version", python_version, "-c", ROOT / "constraints.txt", *_WHEELS]
    subprocess.run([*download, *platforms, "-d", folder, *wanted], check=True)


def _size_with_sources(kit):
    listed = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, capture_output=True, text=True)
    files = [*kit.rglob("*"), *(ROOT / name for name in listed.stdout.split("\0"))]
    return sum(file.stat().st_size for file in files if file.is_file())


def main():
    folder, python_version, classes, jars = sys.argv[1:]
    kit = Path(folder)
    shutil.rmtree(kit, ignore_errors=True)
    kit.mkdir()
    _pack_files(kit / "files.tar.gz", classes, jars)
    _download_wheels(kit / "wheels", python_version)
    (kit / "python-version").write_text(f"{python_version}\n")
    shutil.copy(HERE / "junit.py", kit)
    shutil.copy(HERE / "run.py", kit / "run")
    (kit / "run").chmod(0o755)
    size = _size_with_sources(kit)
    print(f"Packed {kit}. With the source tree it takes {size / 2**20:.1f} MiB.")
    if size >= _MAX_BYTES:
        sys.exit(f"That is past the limit of {_MAX_BYTES >> 20} MiB.")


if __name__ == "__main__":
    main()
