"""The fixtures that several folders share."""

import os
import sys

import pytest
import torch

from harness.commands import PROGRAMS, ROOT, python_path_with, succeed
from harness.jobs import Job
from harness.wire_client import LANES, running_service
from torchbridge.system.network import loopback

# The tests' JVMs end before optimized code or a parallel collector would pay.
os.environ.setdefault("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
# Or a JVM that finds no Python would download PyTorch.
os.environ["TORCHBRIDGE_MANAGED"] = "off"


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.fixture(scope="session")
def python_weights(tmp_path_factory):
    """By rank: what plain PyTorch gives for the job that every launcher and host runs."""
    folder = tmp_path_factory.mktemp("twin")
    succeed(sys.executable, PROGRAMS / "ddp_twin.py", cwd=folder, GLOO_SOCKET_IFNAME=loopback())
    return [torch.load(folder / f"rank{rank}.pt") for rank in range(2)]


@pytest.fixture(scope="session")
def job(tmp_path_factory):
    return Job(tmp_path_factory.mktemp("job"))


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    """With the default flags."""
    with running_service(tmp_path_factory.mktemp("default")) as running:
        yield running


@pytest.fixture(scope="session")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("root")


@pytest.fixture(scope="session")
def tuned(tmp_path_factory, root):
    """With a few more names, a root, small limits and metrics."""
    flags = ["--allow", "allowed_package.*", "--allow", "torch.Tensor.numpy", "--root", root]
    flags += ["--metrics", 0, "--keepalive", "1s"]
    flags += ["--max-sessions", 3, "--max-handles", 200, "--max-memory", "512M"]
    flags += ["--max-message", "2M", "--max-depth", 4, "--max-queue", 1000]
    folder = tmp_path_factory.mktemp("tuned")
    packages = python_path_with(ROOT / "tests" / "harness")
    with running_service(folder, *flags, PYTHONPATH=packages) as running:
        yield running


@pytest.fixture(params=LANES)
def lane(request):
    return request.param
