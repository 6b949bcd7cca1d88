"""Each part of the public surface: how to write it to a file, and how to compare two files."""

import argparse
import inspect
import re
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import griffe

import torchbridge
from harness.commands import ROOT, run, succeed
from torchbridge.cli.main import parser
from torchbridge.guard import table

BASELINE = Path(__file__).with_name("baseline")
BUF = Path(sys.executable).with_name("buf")
JAPICMP = ROOT / "java-client" / "target" / "tools" / "japicmp-jar-with-dependencies.jar"
MODULES = ("core", "junit", "scala", "spark", "torchmetrics", "torchvision", "transformers")


class Surface(NamedTuple):
    file: str
    record: Callable[[Path], None]
    # Takes the old file and the new one. Empty if every program of the old works with the new.
    breaks: Callable[[Path, Path], str]


def complaint(finished):
    if finished.returncode == 0:
        return ""
    return f"exit status {finished.returncode}\n{finished.stdout}{finished.stderr}"


def record_proto(file):
    succeed(BUF, "build", ROOT / "proto", "--exclude-source-info", "-o", file)


def proto_breaks(old, new):
    # The strictest rules, since the generated stubs are API too.
    rules = '{"version": "v2", "breaking": {"use": ["FILE"]}}'
    return complaint(run(BUF, "breaking", new, "--against", old, "--config", rules))


def record_java(file):
    with zipfile.ZipFile(file, "w") as api:
        for module in MODULES:
            built = ROOT / "java-client" / module / "target" / "classes"
            names = sorted(str(path.relative_to(built)) for path in built.rglob("*.class"))
            assert names, f"{module} is not built"
            for name in names:
                if "/internal/" not in name:
                    code = (built / name).read_bytes()
                    api.writestr(zipfile.ZipInfo(name), code, zipfile.ZIP_DEFLATED)


def java_breaks(old, new):
    java = ["java", "-XX:TieredStopAtLevel=1", "-jar", JAPICMP, "--old", old, "--new", new]
    flags = ["--only-incompatible", "--ignore-missing-classes"]
    flags += ["--error-on-binary-incompatibility", "--error-on-source-incompatibility"]
    return complaint(run(*java, *flags))


def record_python(file):
    lines = [
        line
        for name in sorted(torchbridge.__all__)
        for line in stub(name, getattr(torchbridge, name))
    ]
    file.write_text("".join(f"{line}\n" for line in lines))


def stub(name, thing):
    if inspect.isclass(thing):
        yield f"class {name}({', '.join(base.__name__ for base in thing.__bases__)}):"
        for member, value in sorted(vars(thing).items()):
            if not member.startswith("_") or (
                member.endswith("__") and inspect.isfunction(value) and member != "__init__"
            ):
                yield from (f"    {line}" for line in stub(member, value))
        attributes = set(re.findall(r"self\.([a-z]\w*)(?:: [^=]+)? = ", inspect.getsource(thing)))
        yield from (f"    {attribute} = ..." for attribute in sorted(attributes))
        yield "    ..."
    elif inspect.isfunction(thing):
        parameters = inspect.signature(thing).parameters.values()
        bare = [one.replace(annotation=one.empty) for one in parameters]
        yield f"def {name}{inspect.Signature(bare)}: ..."
    else:
        yield f"{name} = ..."


def python_breaks(old, new):
    modules = [griffe.visit("torchbridge", file, file.read_text()) for file in (old, new)]
    found = griffe.find_breaking_changes(*modules)
    return "\n".join(f"{one.obj.path}: {one.kind.value}" for one in found)


def record_flags(file):
    file.write_text("".join(f"{line}\n" for line in flags("torchbridge", parser())))


def flags(command, options):
    """A line for each way to call, with its count of values."""
    yield command
    for action in options._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                yield from flags(f"{command} {name}", inner)
        elif action.help != argparse.SUPPRESS:
            values = 1 if action.nargs is None else action.nargs
            for name in action.option_strings or [f"<{action.dest}>"]:
                yield f"{command} {name} takes {values}{' required' * action.required}"
                yield from (f"{command} {name} {choice}" for choice in action.choices or ())


def flags_breaks(old, new):
    before, now = (set(file.read_text().splitlines()) for file in (old, new))
    gone = [f"gone: {line}" for line in before - now if line.removesuffix(" required") not in now]
    added = [
        f"new: {line}"
        for line in now - before
        if line.endswith(" required") and " ".join(line.split()[:2]) in before
    ]
    return "\n".join(sorted(gone + added))


def record_names(file):
    file.write_text("".join(f"{name}\n" for name in sorted(table.FUNCTIONS | table.MEMBERS)))


def names_breaks(old, new):
    """An older client calls these on a newer service."""
    before, now = (set(file.read_text().splitlines()) for file in (old, new))
    return "\n".join(f"gone: {name}" for name in sorted(before - now))


SURFACES = [
    Surface("proto.binpb", record_proto, proto_breaks),
    Surface("java.jar", record_java, java_breaks),
    Surface("python.txt", record_python, python_breaks),
    Surface("flags.txt", record_flags, flags_breaks),
    Surface("names.txt", record_names, names_breaks),
]
