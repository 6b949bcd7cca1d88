"""torchbridge generate"""

import argparse
import sys
from pathlib import Path

from torchbridge.hosts.jvm import SetupError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Writes Java classes for Python code, from its signatures, hints and docstrings. "
        "It imports that code, and lists what it skips."
    )
    parser.add_argument(
        "names", nargs="+", metavar="NAME", help="a module, class or function, or a .py file"
    )
    parser.add_argument("--package", required=True, metavar="P", help="the Java package")
    parser.add_argument("--into", required=True, type=Path, metavar="DIR", help="a source root")
    parser.add_argument(
        "--exclude",
        action="append",
        default=[],
        metavar="PATTERN",
        help="leave out the dotted names that match, such as '*.plot'; may be repeated",
    )
    parser.add_argument(
        "--no-docstrings", action="store_true", help="keep the code's prose out of the Javadoc"
    )
    parser.set_defaults(action=_generate)


def _generate(options: argparse.Namespace) -> None:
    from torchbridge.codegen.libraries import java_names, package_source
    from torchbridge.codegen.libraries.finding import GenerateError, Library

    if not java_names.is_package(options.package):
        raise SetupError(f"{options.package!r} is no name for a Java package")
    # As in the worker.
    sys.path.append(str(Path.cwd()))
    try:
        library = Library(options.names, options.exclude)
    except GenerateError as error:
        raise SetupError(str(error)) from None
    with_docstrings = not options.no_docstrings
    sources = package_source.java_files(library, options.package, with_docstrings=with_docstrings)
    for skip in library.skips:
        print(f"Skipped {skip.target}: {skip.reason}.")
    if not sources:
        raise SetupError(f"there is no public class or function in {', '.join(options.names)}")
    _write({options.into / path: text for path, text in sources.items()}, package_source.HEADER)
    print(f"Wrote {len(sources)} classes into {options.into / next(iter(sources)).parent}.")
    for root in dict.fromkeys(root for root in library.roots if root != Path.cwd()):
        print(f"Put {root} on PYTHONPATH when you run them.")


def _write(files: dict[Path, str], header: str) -> None:
    try:
        for file in files:
            if file.exists() and not file.read_bytes().startswith(header.encode()):
                raise SetupError(f"{file} was not generated, so nothing was written: move it")
        for file, text in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="ascii", newline="\n")
    except OSError as error:
        raise SetupError(f"cannot write the classes: {error}") from None
