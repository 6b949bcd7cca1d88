#!/usr/bin/env python3
"""Tests and times torchbridge on this machine's GPU, and writes one report.

It needs the Python and the PyTorch that the kit was packed for, and neither Java nor a network.
"""

import argparse
import contextlib
import os
import re
import signal
import subprocess
import sys
import tarfile
import tempfile
import time
import zipfile
from collections import Counter
from pathlib import Path

import junit

KIT = Path(__file__).resolve().parent
_GPU_SECONDS = 470
_CPU_SECONDS = 1800
# What a part that hangs must leave for each one after it.
_SPARED_SECONDS = 45
_DESCRIBE = """
import platform, torch
found = torch.accelerator.current_accelerator(check_available=True)
print(found.type if found else "cpu")
name = getattr(found and torch.get_device_module(found), "get_device_name", platform.machine)()
count = f"{torch.accelerator.device_count()} x " if found else ""
print(f"{count}{name}, PyTorch {torch.__version__}, Python {platform.python_version()}")
"""


class Failed(Exception):
    """A part did not pass. The message is its section of the report."""


class Kit:
    def __init__(self, folder, on_cpu):
        self._folder = folder
        self._deadline = time.monotonic() + (_CPU_SECONDS if on_cpu else _GPU_SECONDS)
        self.parts_to_come = 0
        self._java = folder / "java" / "bin" / "java"
        self._jar = folder / "site" / "torchbridge" / "torchbridge.jar"
        self._environment = os.environ | {
            "JAVA_HOME": str(folder / "java"),
            "PYTHONPATH": str(folder / "site"),
            "PYTHONUNBUFFERED": "1",
            "TORCHBRIDGE_PYTHON": sys.executable,
        }
        if on_cpu:
            self._environment["CUDA_VISIBLE_DEVICES"] = ""
        self.kind, self.machine = self._run(sys.executable, "-c", _DESCRIBE).splitlines()[-2:]
        self._environment["TEST_DEVICE"] = self.kind

    def unpack(self):
        with tarfile.open(KIT / "files.tar.gz") as files:
            files.extractall(self._folder, filter="data")
        for wheel in (KIT / "wheels").iterdir():
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(self._folder / "site")
        self._run(sys.executable, "-c", "import grpc, psutil, torchbridge.wire.lane_pb2")
        return self._run(self._java, "--version").splitlines()[0]

    def test(self):
        class_path = [self._jar, self._folder / "classes", self._folder / "jars" / "*"]
        try:
            self._run(*junit.command(self._java, class_path, self._folder))
        except Failed as failure:
            log = self._folder / "target" / "test-service.log"
            details = self._test_table() or str(failure)
            service = _quoted(log.read_text(errors="replace")) if log.exists() else ""
            raise Failed(f"{details}\n\nThe service's log ends:\n\n{service}") from None
        return self._test_table()

    def _test_table(self):
        outcomes = sorted(junit.outcomes(self._folder))
        counts = Counter(one.verdict for one in outcomes)
        lines = [", ".join(f"{counts[one]} {one}" for one in ("passed", "failed", "skipped")), ""]
        for one in outcomes:
            reason = one.detail.partition("\n")[0].rpartition(": ")[2]
            lines.append(
                f"- {one.verdict}: `{one.name}`" + f" ({reason})" * (one.verdict == "skipped")
            )
        for one in (one for one in outcomes if one.verdict == "failed"):
            lines += ["", f"### {one.name}", "", _quoted(one.detail[:6000])]
        return "\n".join(lines) if outcomes else ""

    def digits(self):
        class_path = os.pathsep.join(map(str, [self._jar, self._folder / "classes"]))
        printed = self._run(self._java, "-cp", class_path, "KitDigits")
        score = re.search(r"Held-out accuracy: .*\((\d+) of (\d+)\)", printed)
        if f"on {self.kind}" not in printed or not score or int(score[1]) < 0.97 * int(score[2]):
            raise Failed(f"It must reach 97% on {self.kind}.\n\n{_quoted(printed)}")
        return score[0]

    def benchmark(self, work):
        size = ["--rounds", 3, "--warm-up", 32] if self.kind == "cpu" else []
        printed = self._run(sys.executable, "benchmarks/compare.py", "--works", work, *size)
        return printed[printed.index("| Work") :].strip()

    def _run(self, *command):
        """Returns all that it printed. Its children end with it."""
        with tempfile.TemporaryFile("w+", errors="replace") as output:
            process = subprocess.Popen(
                list(map(str, command)),
                cwd=self._folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
            try:
                deadline = self._deadline - self.parts_to_come * _SPARED_SECONDS
                status = process.wait(max(0, deadline - time.monotonic()))
                fault = f"It exited with status {status}." if status else ""
            except subprocess.TimeoutExpired:
                fault = "The kit's time ran out: run this part alone, with --only."
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            output.seek(0)
            printed = output.read()
        if fault:
            raise Failed(f"{fault}\n\n{_quoted(printed)}")
        return printed


def _quoted(text):
    return "\n".join(f"    {line}" for line in text.splitlines()[-120:])


_PARTS = {
    "tests": Kit.test,
    "digits": Kit.digits,
    "mlp": lambda kit: kit.benchmark("accelerator-mlp"),
    "gpt": lambda kit: kit.benchmark(f"accelerator-gpt{'-small' * (kit.kind == 'cpu')}"),
}


def _report(kit, parts, file):
    """Writes the report anew after each part, so that a run that is cut off leaves one."""
    title = f"# torchbridge on {kit.kind}\n\n{kit.machine}, {kit.unpack()}, {os.cpu_count()} cores."
    summary, sections, has_failed = ["| Part | Result | Seconds |", "|---|---|---|"], [], False
    for number, name in enumerate(parts, 1):
        kit.parts_to_come = len(parts) - number
        start = time.monotonic()
        try:
            verdict, text = "passed", _PARTS[name](kit)
        except Failed as failure:
            verdict, text, has_failed = "FAILED", str(failure), True
        summary.append(f"| {name} | {verdict} | {time.monotonic() - start:.0f} |")
        sections.append(f"## {name}\n\n{text}")
        print(summary[-1], flush=True)
        file.write_text("\n\n".join([title, "\n".join(summary), *sections]) + "\n", "utf-8")
    return has_failed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--device", choices=["gpu", "cpu"], default="gpu", help="cpu runs with small sizes")
    add("--only", nargs="+", choices=_PARTS, default=list(_PARTS), help="run only these parts")
    add("--report", type=Path, default=Path("gpu-report.md"), metavar="FILE")
    options = parser.parse_args()
    packed_for = (KIT / "python-version").read_text().strip()
    if packed_for != (own := "{}.{}".format(*sys.version_info)):
        sys.exit(f"The kit is for Python {packed_for}, and this is {own}: see KIT_PYTHON.")
    try:
        options.report.touch()
        with tempfile.TemporaryDirectory(prefix="kit") as folder:
            kit = Kit(Path(folder), options.device == "cpu")
            if options.device == "gpu" and kit.kind == "cpu":
                sys.exit(f"PyTorch finds no GPU ({kit.machine}). --device cpu runs without one.")
            has_failed = _report(kit, options.only, options.report)
    except (Failed, OSError) as failure:
        sys.exit(f"The kit cannot start. {failure}")
    print(f"Wrote {options.report}")
    sys.exit(has_failed)


if __name__ == "__main__":
    main()
