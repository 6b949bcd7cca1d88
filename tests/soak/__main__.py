"""Starts a service and nine clients, injects faults for a set time, and checks what is left."""

import argparse
import contextlib
import random
import signal
import sys
import tempfile
import threading
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import grpc
import psutil

from harness.commands import eventually
from harness.wire_client import footprint, open_channel, running_service
from soak import clients
from soak.relay import Relay
from torchbridge.wire.operator_pb2 import EndSessionRequest

JVMS = 7
HANG_SECONDS = 120
HEALTHY_SECONDS = 10
# 200 in the 20 minutes.
SECONDS_A_FAULT_AT_MOST = 6
# A unary client that is cut off cannot close its session.
UNARY_IDLE_SECONDS = 20
# gRPC adds a thread to its pool under load, and can take minutes to retire it.
SPARE_THREAD_SECONDS = 600


class Faults:
    """Each fault returns whether it found something to strike."""

    def __init__(self, service, relay, jvms, seed):
        self._service, self._relay, self._jvms = service, relay, jvms
        self._random = random.Random(seed)
        self._stalled = []
        self.counts = Counter()

    def strike(self):
        kinds = [self.kill_worker, self.stall_worker, self.end_session, self.cut_connection]
        fault = self._random.choice([*kinds, *kinds, self.kill_jvm, self.stall_jvm])
        with contextlib.suppress(psutil.NoSuchProcess, grpc.RpcError):
            self.counts[fault.__name__] += fault()

    def wait_for_stalls(self):
        for timer in self._stalled:
            timer.join()

    def _worker(self):
        fork_server = psutil.Process(self._service.process.pid).children()[0]
        workers = fork_server.children()
        return self._random.choice(workers) if workers else None

    def _stall(self, process):
        def resume():
            with contextlib.suppress(psutil.NoSuchProcess):
                process.resume()

        process.suspend()
        self._stalled.append(threading.Timer(self._random.uniform(0.2, 8), resume))
        self._stalled[-1].start()
        return True

    def kill_worker(self):
        worker = self._worker()
        if worker:
            worker.send_signal(self._random.choice([signal.SIGKILL, signal.SIGSEGV]))
        return bool(worker)

    def stall_worker(self):
        worker = self._worker()
        return bool(worker) and self._stall(worker)

    def end_session(self):
        sessions = self._service.status().sessions
        if sessions:
            request = EndSessionRequest(id=self._random.choice(sessions).id)
            operator = self._service.metadata(".operator")
            self._service.unary("TorchBridgeOperator/EndSession", request, operator)
        return bool(sessions)

    def cut_connection(self):
        return self._relay.cut_one(self._random)

    def kill_jvm(self):
        jvm = self._random.choice(self._jvms)
        # A restart must not hide a hang or a crash.
        if time.monotonic() - jvm.last_success > HEALTHY_SECONDS or jvm.process.poll() is not None:
            return False
        jvm.stop()
        jvm.start(self._random.getrandbits(32))
        return True

    def stall_jvm(self):
        return self._stall(psutil.Process(self._random.choice(self._jvms).process.pid))


def problems(everyone, jvms, now):
    for number, client in enumerate(everyone):
        yield from (f"client {number}: {line}" for line in client.wrong)
        if now - client.last_success > HANG_SECONDS:
            where = client.whereabouts()
            yield f"client {number} has finished no session in {HANG_SECONDS} s{where}"
    for jvm in jvms:
        if jvm.file.exists() and not clients.is_whole(jvm.file):
            yield f"{jvm.file.name} is damaged"


@contextlib.contextmanager
def connected(service, target=None):
    """Through a connection of its own, so that none is open at the first and the last count."""
    with open_channel(target or service.target) as channel:
        yield replace(service, channel=channel)


def holdings(service):
    return {**footprint(service), "/dev/shm": sorted(Path("/dev/shm").glob("torch*"))}


def leftovers(service, before):
    def changed():
        now = holdings(service)
        return {part: now[part] for part in before if now[part] != before[part]}

    with contextlib.suppress(AssertionError):
        eventually(lambda: set(changed()) <= {"threads"}, UNARY_IDLE_SECONDS + 20)
        eventually(lambda: not changed(), SPARE_THREAD_SECONDS)
    print(f"before: {before}\nafter:  {holdings(service)}")
    return [f"left behind, in {part}: {now}" for part, now in changed().items()]


def soak(service, folder, options):
    class_path, loss = clients.compile_client(folder), clients.plain_pytorch_loss()
    relay = Relay(int(service.target.rpartition(":")[2]))
    lanes = [("socket", "grpc")[number % 2] for number in range(JVMS)]
    jvms = [
        clients.JvmClient(
            class_path, lane, relay.target, service.token_file, folder / f"{number}.pt", loss
        )
        for number, lane in enumerate(lanes)
    ]
    faults, found = Faults(service, relay, jvms, options.seed), []
    with contextlib.ExitStack() as stack:

        def start(kind):
            client = kind(stack.enter_context(connected(service, relay.target)))
            stack.callback(client.stop)
            return client

        unary, ranks = start(clients.UnaryClient), start(clients.TwoRanks)
        everyone = [*jvms, unary, ranks]
        for number, jvm in enumerate(jvms):
            jvm.start(options.seed + number)
            stack.callback(jvm.stop)
        stack.callback(faults.wait_for_stalls)
        end = time.monotonic() + options.seconds
        while time.monotonic() < end and not found:
            time.sleep(options.seconds_between_faults)
            faults.strike()
            found = list(problems(everyone, jvms, time.monotonic()))
    print("sessions:", dict(sum((client.outcomes for client in everyone), Counter())))
    print("of those, worlds of two ranks:", dict(ranks.outcomes))
    print("faults:", faults.counts.total(), dict(faults.counts))
    if not found and faults.counts.total() < options.seconds / SECONDS_A_FAULT_AT_MOST:
        found.append("too few faults struck")
    if sum(one.outcomes["cut"] for one in [*jvms, ranks]) > faults.counts.total():
        found.append("more sessions were cut than faults struck")
    found += [
        f"client {n} never finished" for n, one in enumerate(everyone) if not one.outcomes["ok"]
    ]
    return found or list(problems(everyone, jvms, end))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1200)
    parser.add_argument("--seconds-between-faults", type=float, default=2.5)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    flags = ["--keepalive", "3s", "--max-unary-idle", UNARY_IDLE_SECONDS]
    with tempfile.TemporaryDirectory() as name, running_service(Path(name), *flags) as service:
        with connected(service) as first:
            first.session().close()
            eventually(lambda: not first.status().sessions)
        eventually(lambda: len(psutil.Process(service.process.pid).net_connections()) == 1)
        before = holdings(service)
        with connected(service) as operator:
            found = soak(operator, Path(name), options)
        found += leftovers(service, before)
        log = Path(name, "log.jsonl").read_text().splitlines()
        found += [f"the service printed: {line}" for line in log if not line.startswith("{")][:40]
    print("\n".join(found) or "No wrong value, no hang, no damaged file, and nothing left behind.")
    sys.exit(bool(found))


main()
