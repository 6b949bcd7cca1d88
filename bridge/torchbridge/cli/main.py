"""Parses the command line. Each subcommand imports what it needs, so that none waits for torch."""

import argparse
import importlib
import os
import sys

import torchbridge
from torchbridge.hosts import jvm
from torchbridge.service.errors import ServiceError

# How a Java client starts its own service. It is no command for people.
_PRIVATE_SERVICE = "private-service"
# Each has a module here with a `configure`.
_COMMANDS = {
    "generate": "write typed Java for Python code",
    "run": "run a Java program, one JVM a rank",
    "serve": "start a service for Torch.connect",
    "status": "show or end a service's sessions",
}


def parser(only: str | None = None) -> argparse.ArgumentParser:
    """With `only`, no other command gets its flags, whose imports would delay a program."""
    top = argparse.ArgumentParser(
        prog="torchbridge", description="Real PyTorch training for JVM programs."
    )
    top.add_argument("--version", action="version", version=torchbridge.__version__)
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        if only in (None, name):
            importlib.import_module(f"torchbridge.cli.{name}").configure(command)
    classpath = commands.add_parser("classpath", help="print the Java client's class path")
    classpath.add_argument(
        "--all", action="store_true", help="with the jars for torchvision and the other libraries"
    )
    classpath.set_defaults(action=_classpath)
    check = commands.add_parser("doctor", help="check Python, PyTorch, Java and shared memory")
    check.set_defaults(action=_doctor)
    return top


def _classpath(options: argparse.Namespace) -> None:
    print(os.pathsep.join(jvm.all_jars()) if options.all else jvm.client_class_path())


def _doctor(options: argparse.Namespace) -> int:
    from torchbridge.cli import doctor

    return doctor.report()


def main() -> None:
    try:
        if sys.argv[1:] == [_PRIVATE_SERVICE]:
            from torchbridge.hosts.services import serve_private

            serve_private()
            return
        first = sys.argv[1] if len(sys.argv) > 1 else None
        options = parser(first if first in _COMMANDS else None).parse_args()
        sys.exit(options.action(options))
    except (jvm.SetupError, ServiceError) as error:
        sys.exit(f"torchbridge: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
