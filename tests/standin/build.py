"""build.py FOLDER: builds the stand-in for this Python's PyTorch, as a package in that folder."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def main():
    folder = Path(sys.argv[1])
    torch = Path(importlib.util.find_spec("torch").origin).parent
    details = folder / "standin-0.dist-info"
    details.mkdir(parents=True, exist_ok=True)
    (details / "METADATA").write_text("Metadata-Version: 2.1\nName: standin\nVersion: 0\n")
    (details / "entry_points.txt").write_text("[torch.backends]\nstandin = standin:load\n")
    shutil.copy(HERE / "standin.py", folder)
    command = [
        *(os.environ.get("CXX", "g++"), "-std=c++20", "-shared", "-fPIC", "-Wall", "-Werror"),
        *("-isystem", torch / "include", *sorted(HERE.glob("*.cpp"))),
        *("-L", torch / "lib", "-lc10", "-ltorch_cpu", "-o", folder / "libstandin.so"),
    ]
    subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
