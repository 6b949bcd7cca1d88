"""The soak's clients. Each counts its sessions by outcome, and notes when one last succeeded."""

import os
import re
import secrets
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import psutil
import torch

from harness.commands import JAVAC, TORCHBRIDGE, run, succeed
from harness.wire_client import Ended, Refused, arguments

# Longer than any stall. A rank whose peer is struck before they meet waits this long.
GROUP_TIMEOUT_SECONDS = 30
_STRUCK = re.compile("killed by signal (9|11) |the service's operator|the service is gone")


def compile_client(folder):
    jar = succeed(TORCHBRIDGE, "classpath").strip()
    succeed(JAVAC, "-cp", jar, "-d", folder, Path(__file__).with_name("SoakClient.java"))
    return os.pathsep.join([jar, str(folder)])


def plain_pytorch_loss():
    torch.set_num_threads(1)
    torch.manual_seed(0)
    layer = torch.nn.Linear(16, 16)
    adam = torch.optim.Adam(layer.parameters(), 0.01)
    for _ in range(20):
        loss = layer(torch.randn(8, 16)).tanh().square().mean()
        adam.zero_grad()
        loss.backward()
        adam.step()
    return loss.item()


def is_whole(file):
    try:
        saved = torch.load(file)
    except Exception:
        return False
    return torch.equal(saved["count"], torch.arange(400_000) + saved["first"])


class Client:
    def __init__(self):
        self.outcomes = Counter()
        self.wrong = []
        self.last_success = time.monotonic()

    def whereabouts(self):
        """Tells a client that hangs from one that gets no core."""
        return ""

    def report(self, line):
        outcome = line.split(" ")[0]
        if outcome == "ok":
            self.last_success = time.monotonic()
        if outcome in ("ok", "cut"):
            self.outcomes[outcome] += 1
        else:
            self.wrong.append(line)


class JvmClient(Client):
    def __init__(self, class_path, lane, target, token_file, file, loss):
        super().__init__()
        self.file = file
        self._java = ["java", "-Xmx128m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"]
        self._java += [f"-Dtorchbridge.lane={lane}", "-cp", class_path, "SoakClient"]
        self._arguments = lambda seed: map(str, [target, token_file, seed, file, repr(loss)])

    def start(self, seed):
        command = [*self._java, *self._arguments(seed)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        threading.Thread(target=self._listen, args=(self.process,), daemon=True).start()

    def stop(self):
        self.process.kill()
        self.process.wait()

    def whereabouts(self):
        if self.process.poll() is not None:
            return f"; its JVM exited with status {self.process.returncode}"
        used = sum(psutil.Process(self.process.pid).cpu_times()[:2])
        stacks = run("jstack", self.process.pid).stdout
        return f"; its JVM has had {used:.1f} CPU s, and is at:\n{stacks}"

    def _listen(self, process):
        with process.stdout:
            for line in process.stdout:
                # A killed JVM may leave half a line.
                if line.endswith("\n"):
                    self.report(line.strip())


class ThreadClient(Client):
    """Reports what `attempt` returns, again and again."""

    def __init__(self, service):
        super().__init__()
        self._service = service
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self):
        self._stopping.set()
        self._thread.join(120)
        if self._thread.is_alive():
            self.report("WRONG its last session hangs")

    def _run(self):
        while not self._stopping.wait(0.2):
            try:
                self.report(self.attempt())
            except Exception as error:
                self.report(f"WRONG {error!r}")


class UnaryClient(ThreadClient):
    def attempt(self):
        try:
            with self._service.session("unary") as session:
                sums = [
                    session.read(session.method(session.call("torch.arange", count), "sum"))
                    for count in range(10)
                ]
        except (Ended, grpc.RpcError):
            return "cut"
        return "ok" if sums == [sum(range(count)) for count in range(10)] else f"WRONG {sums}"


class TwoRanks(ThreadClient):
    """Averages gradients with DDP, a rank on each lane. Nothing tells one of the other's end."""

    def attempt(self):
        world = secrets.token_hex(8)
        with ThreadPoolExecutor() as threads:
            ends = list(threads.map(self._run_rank, [world] * 2, range(2)))
        kinds = {end.split(" ")[0] for end in ends}
        if kinds == {"ok"}:
            return "ok"
        # A rank may fail only because a fault struck it or its peer.
        return "cut" if "struck" in kinds and "WRONG" not in kinds else f"WRONG {ends}"

    def _run_rank(self, world, rank):
        place = {"world": world, "rank": rank, "size": 2}
        try:
            with self._service.session(("socket", "grpc")[rank], placement=place) as session:
                return self._train(session, rank)
        # The socket of a worker that was struck as it started takes no connection.
        except (grpc.RpcError, OSError) as error:
            return f"struck {error!r}"
        except (Ended, Refused) as error:
            return f"{'struck' if _STRUCK.search(str(error)) else 'failed'} {error}"

    def _train(self, session, rank):
        joined = session.run(init_group={"timeout_millis": 1000 * GROUP_TIMEOUT_SECONDS})
        layer = session.call("torch.nn.Linear", 1, 1)
        group = joined.value.tuple.items[0].handle
        model = session.hold(wrap_ddp={"module": layer.handle, "group": group})
        for step in range(10):
            session.method(layer, "zero_grad")
            x = session.call("torch.full", [1], float(step + 2 * rank))
            y = session.hold(forward={"module": model.handle, "arguments": arguments(x)})
            session.run(backward={"tensor": y.handle})
            gradient = session.read(session.attribute(session.attribute(layer, "weight"), "grad"))
            if gradient != [[step + 1]]:
                return f"WRONG the gradient of step {step} is {gradient}"
        # Gloo can fail a rank whose peer exits the moment that their last exchange is done.
        time.sleep(1)
        return "ok"
