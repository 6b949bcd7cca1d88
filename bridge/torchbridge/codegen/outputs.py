"""Writes all that is generated. With --check, fails if any of it is stale."""

import argparse
import sys
from pathlib import Path

from torchbridge.codegen import java_api, scala_files, stubs, typed_names
from torchbridge.codegen.libraries import shipped

REPOSITORY = Path(__file__).resolve().parents[3]
JAVA = Path("java-client/core/src/generated/java")
_SCALA = Path("java-client/scala/src/generated/scala/io/torchbridge/scaladsl")
_WIRE = Path("bridge/torchbridge/wire")
_NAMES = Path("bridge/torchbridge/guard/typed_names.txt")
_PATTERNS = (
    "java-client/*/src/generated/java/**/*.java",
    f"{_SCALA}/*",
    f"{_WIRE}/*_pb2.py*",
    str(_NAMES),
)


def generate() -> dict[Path, str]:
    """Returns the text of each file by its path in the repository."""
    java = java_api.generate()
    return {
        **{JAVA / path: text for path, text in java.items()},
        **shipped.generate(),
        **{_SCALA / f"{name}.scala": text for name, text in scala_files.scala_files().items()},
        **{_WIRE / name: text for name, text in stubs.messages(REPOSITORY / "proto").items()},
        _NAMES: typed_names.listed_in(java),
    }


def stale_files(root: Path, fresh: dict[Path, str]) -> list[Path]:
    """The files under `root` that are missing, left over or different."""
    paths = (path for pattern in _PATTERNS for path in root.glob(pattern))
    present = {path.relative_to(root): path.read_text() for path in paths}
    return sorted(path for path in {*present, *fresh} if present.get(path) != fresh.get(path))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--output", type=Path, default=REPOSITORY, help="another checkout")
    arguments = parser.parse_args()
    fresh = generate()
    stale = stale_files(arguments.output, fresh)
    if arguments.check and stale:
        sys.exit(f"Generated code is stale, first in {stale[0]}: run `make generate`.")
    for path in stale:
        file = arguments.output / path
        if path in fresh:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(fresh[path])
        else:
            file.unlink()


if __name__ == "__main__":
    main()
