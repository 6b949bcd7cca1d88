"""A Trainer on a terminal, from the shaded jar."""

import os
import re
import subprocess

import pytest

from harness.commands import PROGRAMS, TORCHBRIDGE, compiled


@pytest.mark.long
def test_a_bar_shows_the_rate_and_the_time_left_and_leaves_only_the_epochs_lines():
    screen, terminal = os.openpty()
    command = [TORCHBRIDGE, "run", "--classpath", compiled(PROGRAMS / "SlowEpochs.java")]
    with subprocess.Popen([*command, "SlowEpochs"], stdin=terminal, stdout=terminal) as program:
        os.close(terminal)
        shown = b""
        try:
            while part := os.read(screen, 1 << 16):
                shown += part
        except OSError:
            os.close(screen)

    assert program.returncode == 0
    bar = r"\r *\d+% \[=+ *\] +\d+/40 \(0:00:0\d / 0:00:0\d\) [\d.]+/s loss \d"
    assert re.search(bar, shown.decode()), shown
    left = [line.rpartition("\r")[2].strip() for line in shown.decode().split("\r\n")]
    assert [line.partition("  ")[0] for line in left] == ["epoch 1/2", "epoch 2/2", ""]
