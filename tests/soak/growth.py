"""Measures how cost grows with the size of the work, and how soon a limit refuses."""

import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

from harness.commands import TORCHBRIDGE
from harness.wire_client import Ended, Refused, running_service, value

# The least that leaves shared memory its full size, so that both sizes of tensor take one way.
MEMORY_CAP = "8G"
ABOUT_TENFOLD = 13
# A crash ends a session as promptly as a limit does.
NAMES_A_LIMIT = re.compile(r"--max-\w+ \d|takes \d+ bytes, but 4 came")


def nested(depth):
    return [nested(depth - 1)] if depth else 0


def send_and_wait(batch):
    def send(session):
        session.send_bytes(batch)
        session.receive()

    return send


PAST_A_LIMIT = {
    "a tensor of 16 GB": lambda session: session.call("torch.ones", 65536, 65536),
    "16 GB of shape with 4 bytes": lambda session: session.run(
        create_tensor={"dtype": "float32", "shape": [65536] * 2, "data": {"inline": bytes(4)}}
    ),
    "a million and one handles": lambda session: session.run(
        results=range(1, 1_000_002), evaluate={}
    ),
    "31 levels of lists": lambda session: session.run(evaluate=value(nested(31))),
    "a message of 100 MB": send_and_wait(bytes(100_000_000)),
    "30 million commands": send_and_wait(b"\x0a\x00" * 30_000_000),
}


def growth_table(service, lane):
    program = Path(__file__).with_name("Growth.java")
    command = [TORCHBRIDGE, "run", program, service.target, service.token_file, service.process.pid]
    environment = {**os.environ, "TORCHBRIDGE_LANE": lane}
    return subprocess.check_output(list(map(str, command)), env=environment, text=True, timeout=900)


def main():
    missed = False
    with (
        tempfile.TemporaryDirectory() as folder,
        running_service(Path(folder), "--max-memory", MEMORY_CAP) as service,
    ):
        for lane in ("socket", "grpc"):
            table = growth_table(service, lane)
            print(table, end="")
            ratios = re.findall(r"([\d.]+) (?:times )?the", table)
            missed |= not ratios or max(map(float, ratios)) > ABOUT_TENFOLD
            for name, attempt in PAST_A_LIMIT.items():
                with service.session(lane) as session:
                    start = time.perf_counter()
                    try:
                        attempt(session)
                    except (Refused, Ended) as refusal:
                        seconds = time.perf_counter() - start
                        print(f"{lane:6} {name}: {seconds:.3f} s: {refusal}")
                        missed |= seconds > 1
                        if not NAMES_A_LIMIT.search(str(refusal)):
                            raise SystemExit(f"{name} failed for another reason") from refusal
                    else:
                        raise SystemExit(f"{name} was not refused")
    if missed:
        raise SystemExit(
            f"A cost grew more than {ABOUT_TENFOLD} times, or a refusal took over 1 s."
        )


main()
