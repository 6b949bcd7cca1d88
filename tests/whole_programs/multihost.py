"""Two hosts, as network namespaces joined by a veth pair. `make test-multihost` runs it.

As under Debian, each one's name is a loopback address on that host itself.
"""

import json
import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import pytest

from harness.commands import PROGRAMS, TORCHBRIDGE, run, succeed
from harness.jobs import TORCHRUN, TWIN, succeed_together

pytestmark = pytest.mark.timeout(600)
LINK = "veth0"
# Each of the job's steps sends the gradient of its first layer.
GRADIENT_BYTES = 28 * 512 * 256 * 4


class Host(NamedTuple):
    namespace: str
    address: str
    name: str
    hosts_file: Path

    def ip(self, *arguments):
        return succeed("ip", "-n", self.namespace, *arguments)

    def running(self, command):
        settle = 'hostname "$1" && mount --bind "$2" /etc/hosts && shift 2 && exec "$@"'
        alone = ["unshare", "--uts", "--mount", "sh", "-c", settle, "sh"]
        return ["ip", "netns", "exec", self.namespace, *alone, self.name, self.hosts_file, *command]

    def received_bytes(self):
        return json.loads(self.ip("-json", "-stats", "link", "show", LINK))[0]["stats64"]["rx"][
            "bytes"
        ]


@pytest.fixture
def hosts(tmp_path_factory):
    """They reach nothing but each other. The link goes when its namespaces do."""
    if shutil.which("ip") is None or os.geteuid() != 0:
        pytest.exit("make test-multihost needs root, and the ip command of iproute2", 1)
    folder = tmp_path_factory.mktemp("hosts")
    pair = [
        Host(f"torchbridge-{os.getpid()}-{n}", f"192.0.2.{n}", f"host{n}", folder / str(n))
        for n in (1, 2)
    ]
    for host, other in (pair, pair[::-1]):
        host.hosts_file.write_text(
            f"127.0.0.1 localhost\n127.0.1.1 {host.name}\n{other.address} {other.name}\n"
        )
    with ExitStack() as stack:
        for host in pair:
            succeed("ip", "netns", "add", host.namespace)
            stack.callback(run, "ip", "netns", "delete", host.namespace)
        pair[0].ip("link", "add", LINK, "type", "veth", "peer", LINK, "netns", pair[1].namespace)
        for host in pair:
            host.ip("address", "add", f"{host.address}/24", "dev", LINK)
            host.ip("link", "set", LINK, "up")
            host.ip("link", "set", "lo", "up")
        yield pair


def on_both(hosts, commands, folder):
    nodes = [host.running(command) for host, command in zip(hosts, commands, strict=True)]
    return succeed_together(nodes, folder)


def train(hosts, commands, folder):
    output = on_both(hosts, commands, folder)
    assert min(host.received_bytes() for host in hosts) > GRADIENT_BYTES
    return output


def test_plain_torchrun_trains_with_a_java_host_and_a_python_host(hosts, job, tmp_path):
    meeting = [TORCHRUN, "--nnodes=2", f"--master-addr={hosts[0].name}"]
    java = [*meeting, "--node-rank=0", "--no-python", *job.java]
    python = ["env", f"GLOO_SOCKET_IFNAME={LINK}", *meeting, "--node-rank=1", TWIN]
    train(hosts, [java, python], tmp_path)
    job.assert_trained(tmp_path)


def test_two_java_hosts_meet_by_rendezvous_and_survive_two_kills(hosts, job, tmp_path):
    meeting = ["--rdzv-backend", "c10d", "--rdzv-endpoint", f"{hosts[0].address}:29400"]
    flags = ["--nnodes", 2, *meeting, "--rdzv-id", "job", "--max-restarts", 2]
    node = [*job.under_torchbridge(*flags), "killed"]
    job.assert_survived(tmp_path, train(hosts, [node, node], tmp_path))


def add_dead_end(host, address):
    """A second interface, which has the default route and leads to nobody."""
    host.ip("link", "add", "dead0", "type", "veth", "peer", "dead1")
    host.ip("address", "add", f"{address}/24", "dev", "dead0")
    for end in ("dead0", "dead1"):
        host.ip("link", "set", end, "up")
    host.ip("route", "add", "default", "dev", "dead0")


@pytest.mark.parametrize(
    "way",
    [
        "{meet} tcp://host1:29500 {rank}",
        "{meet} tcp://192.0.2.1:29500 {rank}",
        "--nnodes 2 --master-addr host1 --node-rank {rank} {meet}",
        "--nnodes 2 --rdzv-backend c10d --rdzv-endpoint host1:29400 --rdzv-id job {meet}",
    ],
)
def test_ranks_offer_the_interface_that_reaches_the_rendezvous(hosts, way, tmp_path):
    add_dead_end(hosts[0], "198.51.100.1")
    add_dead_end(hosts[1], "203.0.113.1")
    assert_meet(hosts, way, tmp_path)


def test_ranks_that_meet_in_a_shared_file_find_each_other(hosts, tmp_path):
    assert_meet(hosts, "{meet} file://{folder}/store {rank}", tmp_path)


def assert_meet(hosts, way, folder):
    def node(rank):
        fields = {"meet": PROGRAMS / "Meet.java", "rank": rank, "folder": folder}
        return [TORCHBRIDGE, "run", *(word.format(**fields) for word in way.split())]

    assert on_both(hosts, map(node, (0, 1)), folder).count("sum 3") == 2
