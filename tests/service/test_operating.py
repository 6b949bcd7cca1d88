"""Status, metrics, the log, keepalives and the drain."""

import contextlib
import json
import re
import signal
import subprocess
import sys
import urllib.request

import grpc
import psutil
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from prometheus_client.parser import text_string_to_metric_families

from harness.commands import ROOT, TORCHBRIDGE, eventually, run, succeed
from harness.wire_client import Refused, footprint, running_service
from torchbridge.system import IS_PORTABLE
from torchbridge.wire.commands_pb2 import Command


def log_of(service):
    lines = service.token_file.with_name("log.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def status_command(service, *flags):
    token = service.token_file.with_suffix(".operator")
    return [TORCHBRIDGE, "status", service.target, "--operator-token-file", token, *flags]


def test_status_shows_a_hung_worker_and_the_operator_ends_it(tuned):
    with tuned.session() as hung, tuned.session() as idle:
        hung.call("torch.ones", 25 << 20)
        hung.send(Command(call={"name": "allowed_package.hang_holding_the_gil"}))
        eventually(lambda: (seen := tuned.status_of(hung)).command and seen.command_seconds > 1)

        seen = tuned.status_of(hung)
        assert (seen.handles, seen.worker_pid) == (1, hung.opened.worker_pid)
        assert seen.memory_bytes - tuned.status_of(idle).memory_bytes > 90 << 20
        table = succeed(*status_command(tuned))
        assert re.search(rf"^{seen.id} .* [\d.]+s +call allowed_package.hang_hold", table, re.M)
        assert re.search(rf"^{idle.opened.id} .*waiting for the client", table, re.M)
        # Nothing listens there. A proxy is for other hosts.
        proxied = {"https_proxy": "http://127.0.0.1:1", "no_proxy": "", "no_grpc_proxy": ""}
        assert (
            len(json.loads(succeed(*status_command(tuned, "--json"), **proxied))["sessions"]) == 2
        )

        succeed(*status_command(tuned, "--end", seen.id))
        assert not psutil.pid_exists(seen.worker_pid)
        assert hung.reason() == "was ended: the service's operator asked for it"
        assert idle.works()
        assert (
            f"session {seen.id} is not open" in run(*status_command(tuned, "--end", seen.id)).stderr
        )


def test_a_clients_text_stays_text_in_the_log(tuned):
    forged = '"}\x1b[2J{"event": "stopped"}'
    with tuned.session(client_version=f"1\n{forged}") as session:
        session.call("allowed_package.say", forged)
        with pytest.raises(Refused):
            session.call(forged)

    def own_events():
        events = [one for one in log_of(tuned) if one.get("session") == session.opened.id]
        return events if events and events[-1]["event"] == "session_ended" else None

    opened, output, _ = eventually(own_events)
    assert (opened["event"], opened["client_version"]) == ("session_opened", f"1\n{forged}")
    assert (output["event"], output["text"]) == ("worker_output", forged)


def test_metrics_count_sessions_and_their_handles(tuned):
    (port,) = [one["port"] for one in log_of(tuned) if one["event"] == "metrics_listening"]

    def scrape():
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{port}/metrics", timeout=30) as page:
            families = text_string_to_metric_families(page.read().decode())
        samples = [sample for family in families for sample in family.samples]
        return {(sample.name, *sample.labels.values()): sample.value for sample in samples}

    opened = ("torchbridge_events_total", "session_opened")
    before = scrape().get(opened, 0)
    with tuned.session() as session:
        session.run(results=range(1, 8), evaluate={})
        handles = ("torchbridge_session_handles", str(session.opened.id))
        figures = eventually(lambda: (now := scrape())[handles] == 7 and now)
        assert (figures["torchbridge_sessions",], figures[opened]) == (1, before + 1)
    assert handles not in scrape()


def test_keepalives_let_a_long_command_run(tuned):
    with tuned.session("grpc") as session:
        session.call("allowed_package.nap", 4)
        assert session.works()


HOLD_100_MB = """
import sys
from pathlib import Path
from harness.wire_client import Service, open_channel
session = Service(sys.argv[1], open_channel(sys.argv[1]), Path(sys.argv[2])).session(sys.argv[3])
session.call("torch.ones", 25_000_000)
print(session.opened.worker_pid, flush=True)
sys.stdin.read()
"""


@pytest.mark.timeout(600 if IS_PORTABLE else 180)
@pytest.mark.long
def test_many_sessions_and_vanished_clients_leave_nothing_behind(tuned):
    def open_and_close(count):
        for lane in ["socket", "grpc", "unary"] * count:
            with tuned.session(lane) as session:
                session.run(evaluate={})

    open_and_close(2)
    before = footprint(tuned)
    memory = psutil.Process(tuned.process.pid).memory_info().rss

    open_and_close(15)
    # A stopped process keeps its sockets open and answers nothing, like a machine that is gone.
    for lane, fate in [("socket", signal.SIGKILL), ("grpc", signal.SIGSTOP)]:
        command = [sys.executable, "-c", HOLD_100_MB, tuned.target, tuned.token_file, lane]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=ROOT / "tests", **pipes) as client:
            try:
                worker = int(client.stdout.readline())
                client.send_signal(fate)
                eventually(lambda worker=worker: not psutil.pid_exists(worker), 10)
            finally:
                client.kill()

    with contextlib.suppress(AssertionError):
        eventually(lambda: footprint(tuned) == before)
    assert footprint(tuned) == before
    assert psutil.Process(tuned.process.pid).memory_info().rss - memory < 10 << 20


def test_a_drain_refuses_new_sessions_and_ends_open_ones_at_its_deadline(tmp_path):
    with running_service(tmp_path, "--drain", "4s") as service, service.session("grpc") as session:
        service.process.terminate()
        eventually(lambda: service.status().draining)
        health = health_pb2_grpc.HealthStub(service.channel).Check(health_pb2.HealthCheckRequest())
        assert health.status == health_pb2.HealthCheckResponse.NOT_SERVING
        with pytest.raises(grpc.RpcError, match="shutting down"):
            service.session()
        assert session.works()

        assert session.reason() == "was ended: the service is shutting down"
        assert service.process.wait(10) == 0
        assert not psutil.pid_exists(session.opened.worker_pid)
    assert [one["event"] for one in log_of(service)][-2:] == ["session_ended", "stopped"]
