"""What must work on every system. It runs on Linux's two paths, under Wine, and on GitHub."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
import torch

from harness.commands import PROGRAMS, ROOT, compiled, environment_with, eventually, run, succeed
from harness.systems import portable_only
from harness.wire_client import Ended, Refused, Service, knock, open_channel
from torchbridge.hosts.jvm import client_class_path, find_java
from torchbridge.wire import service_pb2

HERE = Path(__file__).parent
COMMAND = (sys.executable, "-m", "torchbridge")
PROMISED_SECONDS = 5
TOUR = """\
shared true
failed in fail
traced true
loaded true
safetensors true
resumed 3 true
"""


@pytest.fixture
def home(tmp_path):
    """With a space. A JVM on Windows can start only in a folder that its code page can name."""
    folder = tmp_path / "my work"
    folder.mkdir()
    return folder


@pytest.fixture(autouse=True)
def scratch(monkeypatch):
    """The temporary folder of all that a test starts, which must leave nothing of ours there."""
    with tempfile.TemporaryDirectory(prefix="a b") as folder:
        monkeypatch.setenv("TMPDIR", folder)
        monkeypatch.setenv("TORCHBRIDGE_PYTHON", sys.executable)
        monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
        yield Path(folder)
        eventually(lambda: not list(Path(folder).glob("torchbridge*")), PROMISED_SECONDS)


def java(source, *arguments, flags=()):
    return [*COMMAND, "run", *flags, "--classpath", compiled(source), source.stem, *arguments]


def bare_tour():
    class_path = os.pathsep.join([client_class_path(), compiled(HERE / "Tour.java")])
    return [find_java(), "-cp", class_path, "Tour"]


def assert_toured(output, lane, folder):
    assert output == f"lane {lane}\n{TOUR}"
    saved = folder / "Zoë's 模型 files"
    assert sorted(one.name for one in saved.iterdir()) == [
        "checkpoints",
        "model.pt",
        "model.safetensors",
        "model.torchscript",
    ]
    assert sorted(os.listdir(saved / "checkpoints")) == ["step-00000002", "step-00000003"]  # noqa: PTH208
    with (saved / "model.pt").open("rb") as file:
        assert list(torch.load(file)) == ["weight", "bias"]


def test_a_program_saves_loads_traces_and_resumes(home):
    assert_toured(succeed(*java(HERE / "Tour.java"), cwd=home), "socket", home)


@pytest.mark.long
def test_so_it_does_with_a_temporary_folder_in_another_script(home):
    temporary = home / "Zoë 名前"
    temporary.mkdir()
    output = succeed(*java(HERE / "Tour.java"), cwd=home, TMPDIR=str(temporary))
    assert_toured(output, "socket", home)


@pytest.mark.long
def test_so_it_does_inside_python(home):
    output = succeed(*java(HERE / "Tour.java", flags=["--embedded"]), cwd=home)
    assert_toured(output, "direct", home)


@pytest.mark.long
@pytest.mark.timeout(1200)
@pytest.mark.skipif(sys.platform == "linux", reason="`make test-install` does, with 6 GB")
def test_so_it_does_with_only_the_jar(home):
    variables = environment_with(
        TORCHBRIDGE_PYTHON="managed",
        TORCHBRIDGE_CACHE=str(home / "кэш 缓存"),
        TORCHBRIDGE_PACKAGES="safetensors",
    )
    output = subprocess.check_output(bare_tour(), cwd=home, env=variables, text=True, timeout=1100)
    assert_toured(output, "socket", home)


@pytest.mark.parametrize(
    ("flags", "arguments"),
    [([], ["threads"]), pytest.param(["--nproc", "2"], [], marks=pytest.mark.long)],
    ids=["Torch.run", "torchbridge run"],
)
def test_two_ranks_train_to_the_weights_of_plain_python(flags, arguments, python_weights, home):
    succeed(*java(PROGRAMS / "Main.java", *arguments, flags=flags), cwd=home)
    for rank, expected in enumerate(python_weights):
        seen = torch.load(home / f"rank{rank}.pt")
        assert seen["lane"] == "socket"
        torch.testing.assert_close(seen["weights"], dict(expected), rtol=0, atol=0)


@pytest.mark.long
def test_the_digits_example_learns(home):
    output = succeed(*COMMAND, "run", ROOT / "examples" / "digits" / "Digits.java", home)
    right, held_out = map(int, re.search(r"\((\d+) of (\d+)\)", output).groups())
    assert right / held_out >= 0.97


@pytest.mark.long
@pytest.mark.parametrize("start", ["embed", "start_gateway"])
def test_python_calls_java(start, home):
    script = f"""
import torch, torchbridge
model = torch.nn.Linear(3, 2)
with torchbridge.{start}(classpath={compiled(HERE / "Guest.java")!r}) as jvm:
    loss = jvm.load("Guest").loss(model)
print(torch.equal(loss, model(torch.tensor([1.0, 2, 3])).square().sum()), loss.requires_grad)
"""
    assert succeed(sys.executable, "-c", script, cwd=home) == "True True\n"


@pytest.mark.long
def test_a_program_with_no_scopes_stays_bounded():
    assert 0 < int(succeed(*java(HERE / "NoScopes.java"))) < 1024


@pytest.mark.long
def test_doctor_finds_no_fault():
    assert "ok    Shared memory" in succeed(*COMMAND, "doctor")


@pytest.mark.long
def test_a_programs_exit_status_comes_through(home):
    source = home / "Exit.java"
    source.write_text("class Exit { public static void main(String[] a) { System.exit(7); } }")
    assert run(*COMMAND, "run", source).returncode == 7
    finished = run(*COMMAND, "run", "--nproc", 2, source)
    assert finished.returncode == 7
    assert "exited with status 7" in finished.stderr


@pytest.mark.long
def test_a_python_that_cannot_load_pytorch_says_why(home):
    (home / "torch.py").write_text("raise ImportError('not here')")
    path = os.pathsep.join([str(home), os.environ.get("PYTHONPATH", "")])
    finished = run(*java(HERE / "Tour.java"), cwd=home, PYTHONPATH=path)
    assert "cannot load PyTorch (not here)" in finished.stderr


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def started(command, **pipes):
    """Whatever the block kills, the rest of the family must follow in time."""
    words = list(map(str, command))
    with subprocess.Popen(
        words, env=environment_with(), stdout=subprocess.PIPE, text=True, **pipes
    ) as process:
        family = set()

        def kill(victim):
            root = psutil.Process(process.pid)
            family.update([root, *root.children(recursive=True)])
            victim.kill()
            deadline = time.monotonic() + PROMISED_SECONDS
            while alive := list(filter(is_alive, family)):
                assert time.monotonic() < deadline, [one.pid for one in alive]
                time.sleep(0.02)

        try:
            yield process, kill
        finally:
            process.kill()
            for one in filter(is_alive, family):
                one.kill()


@pytest.mark.parametrize(
    "victim",
    ["jvm", *(pytest.param(one, marks=pytest.mark.long) for one in ("worker", "service", "run"))],
)
def test_a_killed_process_takes_the_others_with_it(victim):
    flags = ["--nproc", "2"] if victim == "run" else []
    command = java(PROGRAMS / "Endless.java", flags=flags)
    with started(command, stderr=subprocess.PIPE) as (process, kill):
        lines = [process.stdout.readline().split() for _ in range(2 if flags else 1)]
        assert all(lines), process.stderr.read()
        jvm, worker = (psutil.Process(int(pid)) for pid in lines[0][2:])
        service = next(one for one in worker.parents() if one.ppid() == jvm.pid)
        launcher = psutil.Process(process.pid)
        kill({"jvm": jvm, "worker": worker, "service": service, "run": launcher}[victim])
        if victim in ("worker", "service"):
            assert "the session has ended" in process.stderr.read()
    if victim == "run":
        # Nobody is left to remove the launcher's own folder.
        (folder,) = Path(os.environ["TMPDIR"]).glob("torchbridge-*/logs")
        folder.parent.rename(folder.parent.with_name("launcher"))


@pytest.mark.long
def test_a_worker_that_is_still_loading_ends_with_its_jvm(home, monkeypatch):
    loading = home / "loading"
    slow = f"import time; open({str(loading)!r}, 'w').close(); time.sleep(60)"
    (home / "torch.py").write_text(slow)
    monkeypatch.setenv("PYTHONPATH", str(home), prepend=os.pathsep)
    with started(bare_tour()) as (jvm, kill):
        eventually(loading.exists)
        # By then the JVM has asked for its session.
        time.sleep(5)
        kill(psutil.Process(jvm.pid))


@contextmanager
def serving(home, *flags):
    token = home.with_name("token")
    command = [*COMMAND, "serve", "--port", 0, "--token-file", token, *flags]
    with started(command, stderr=subprocess.DEVNULL) as (process, kill):
        target = re.search(r"listening on (\S+);", process.stdout.readline())[1]
        with open_channel(target) as channel:
            yield Service(target, channel, token, process)
        kill(psutil.Process(process.pid))


@pytest.mark.long
def test_a_shared_service_runs_a_program(home):
    with serving(home, "--root", home, "--allow-code") as service:
        output = succeed(*java(HERE / "Tour.java", service.target, service.token_file), cwd=home)
    assert_toured(output, "socket", home)


@portable_only
def test_a_shared_service_has_a_worker_waiting_and_refuses_mpi(home):
    with serving(home) as service:
        for _ in range(2):
            waiting = psutil.Process(service.process.pid).children(recursive=True)
            with service.session() as session:
                assert session.opened.worker_pid in [one.pid for one in waiting]
                assert session.works()
                with pytest.raises(Refused, match="MPI is supported only on Linux"):
                    session.hold(init_group={"settings": {"backend": "mpi"}})


@portable_only
@pytest.mark.long
def test_the_lane_needs_its_secret_and_then_leaves_no_name(home):
    with serving(home) as service:
        hold = service.channel.unary_stream("/torchbridge.v1.TorchBridge/HoldSession")
        events = hold(b"", 60, service.metadata())
        opened = service_pb2.SessionEvent.FromString(next(events)).opened
        offer = opened.local_lane
        assert not offer.socket_path
        if os.name == "posix":
            assert Path(offer.memory_path).stat().st_mode & 0o077 == 0
        silent = socket.create_connection(("127.0.0.1", int(Path(offer.port_path).read_text())))
        stranger = knock(offer, bytes(len(offer.secret)))
        assert stranger.receive() is None
        owner = knock(offer, offer.secret)
        assert owner.receive() == b""
        with pytest.raises(FileNotFoundError):
            knock(offer, offer.secret)
        psutil.Process(opened.worker_pid).kill()
        assert next(events)
        assert not Path(offer.memory_path).exists()
        silent.close()
        stranger.close()
        owner.close()


@portable_only
@pytest.mark.long
def test_a_session_past_its_memory_ends_and_says_so(home):
    with serving(home, "--max-memory", "256M") as service, service.session() as session:
        session.call("torch.ones", 16 << 20)
        assert session.works()
        with pytest.raises(Ended, match="more memory than --max-memory 256M"):
            session.call("torch.ones", 128 << 20)
            eventually(lambda: not session.works())
