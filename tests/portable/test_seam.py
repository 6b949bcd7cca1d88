"""Only one folder on each side knows what differs by system."""

import re
import sys

import pytest

from harness.commands import ROOT, run

LINUX_OR_UNIX = re.compile(
    r"/proc\b|\bfcntl\b|import resource\b|memfd|\bmremap\b|\bprctl\b|sched_[a-z]+|killpg|AF_UNIX"
    r"|signal\.SIG(?!INT\b|TERM\b|_)|add_signal_handler|os\.(fork|execv|setsid|sysconf)\b"
    r"|UnixDomainSocket|os\.name|sys\.platform"
)


@pytest.mark.parametrize(
    ("folder", "pattern"),
    [("bridge", "*.py"), ("java-client/core/src/main", "*.java"), ("examples", "*.java")],
)
def test_no_other_file_names_a_call_that_some_system_lacks(folder, pattern):
    files = [one for one in (ROOT / folder).rglob(pattern) if one.parent.name != "system"]
    assert files
    found = {one.name: LINUX_OR_UNIX.search(one.read_text(encoding="utf-8")) for one in files}
    assert {name: match[0] for name, match in found.items() if match} == {}


@pytest.mark.skipif(sys.platform != "linux", reason="the guard is for Linux")
@pytest.mark.parametrize(
    "use", ["files.nameless('x')", "memory.OwnMemory()", "sockets.listen(Path('x'))"]
)
def test_the_guard_of_the_portable_tests_stops_linuxs_way(use, tmp_path):
    script = (
        f"from pathlib import Path\nfrom torchbridge.system import files, memory, sockets\n{use}"
    )
    guard = {"PYTHONPATH": str(ROOT / "tests" / "portable" / "site"), "cwd": tmp_path}
    assert (
        "only Linux has"
        in run(sys.executable, "-c", script, TORCHBRIDGE_PORTABLE="", **guard).stderr
    )
    assert run(sys.executable, "-c", script, TORCHBRIDGE_PORTABLE="1", **guard).returncode == 0
