"""The installer, with the real pip and uv, against an index on loopback."""

import shutil
import socket
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from harness.commands import succeed
from harness.package_index import forget_the_machines_settings, running_index, uv_wheel, wheel
from torchbridge.hosts.installing import installer, steps, torch_builds
from torchbridge.hosts.installing.pip_settings import PipSettings
from torchbridge.hosts.installing.steps import InstallError
from torchbridge.system import machines, venvs
from torchbridge.system.machines import Machine

PATIENCE_SECONDS = torch_builds._PATIENCE_SECONDS


@pytest.fixture(scope="module")
def shared_environment(tmp_path_factory):
    return tmp_path_factory.mktemp("installer") / "an environment, 環境"


@pytest.fixture
def environment(shared_environment):
    """It keeps pip and uv from test to test."""
    for name in ("torch*", "tiny*"):
        for folder in venvs.site_packages(shared_environment).glob(name):
            shutil.rmtree(folder)
    return shared_environment


@pytest.fixture
def index(tmp_path, monkeypatch):
    """It is pip's proxy, so it also gets what uv asks of PyTorch's own index, under /whl."""
    forget_the_machines_settings(monkeypatch)
    monkeypatch.delenv(torch_builds.SETTING, raising=False)
    monkeypatch.setattr(machines, "has_nvidia_gpu", lambda: False)
    monkeypatch.setattr(machines, "ordinary_build_has_cuda", lambda: True)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**11))
    # This index makes a certificate for each tunnel, which on a busy machine takes seconds.
    monkeypatch.setattr(torch_builds, "_PATIENCE_SECONDS", 60)
    with running_index(tmp_path) as index:
        index.shelves["simple"] = [uv_wheel(), wheel("torch", "2"), wheel("tiny", "2")]
        index.shelves["whl"] = [wheel("torch", "1+cpu"), wheel("tiny", "3")]
        monkeypatch.setenv("PIP_INDEX_URL", f"{index.url}/simple")
        monkeypatch.setenv("PIP_PROXY", index.url)
        monkeypatch.setenv("PIP_CERT", str(index.authority))
        yield index


@pytest.fixture
def install(environment, index, tmp_path):
    """Returns the versions of torch and tiny."""

    def versions(torch="torch"):
        installer.install(environment, [torch, "tiny"], cache=tmp_path / "uv", to_move="move")
        return succeed(venvs.program(environment, "python"), "-c", "import torch, tiny").split()

    return versions


def test_with_no_gpu_torch_alone_comes_from_the_cpu_index(install, environment, capsys):
    assert install() == ["1+cpu", "2"]
    said = capsys.readouterr().err
    assert f"downloading PyTorch's CPU build and what it needs into {environment}" in said


@pytest.mark.long
def test_a_silent_cpu_index_costs_seconds_and_the_ordinary_build_serves(
    install, index, monkeypatch, capsys
):
    index.tunnels_are_silent = True
    monkeypatch.setattr(torch_builds, "_PATIENCE_SECONDS", PATIENCE_SECONDS)
    monkeypatch.setenv("PIP_TIMEOUT", "180")
    started = time.monotonic()
    assert install() == ["2", "2"]
    assert time.monotonic() - started < 50
    assert index.tunnels
    assert "ordinary build, as the CPU build's index did not offer one" in capsys.readouterr().err


@pytest.mark.long
def test_a_cpu_index_without_the_version_is_passed_over(install):
    assert install("torch>=2") == ["2", "2"]


@pytest.mark.long
@pytest.mark.parametrize(("gpu", "setting"), [(True, "auto"), (False, "ordinary")])
def test_with_a_gpu_or_when_told_the_cpu_index_is_not_asked(
    install, index, monkeypatch, gpu, setting
):
    monkeypatch.setattr(machines, "has_nvidia_gpu", lambda: gpu)
    monkeypatch.setenv(torch_builds.SETTING, setting)
    assert install() == ["2", "2"]
    assert index.tunnels == []


@pytest.mark.long
def test_a_build_can_be_forced_and_a_later_install_keeps_it(install, index, monkeypatch):
    monkeypatch.setattr(machines, "has_nvidia_gpu", lambda: True)
    monkeypatch.setenv(torch_builds.SETTING, "cpu")
    assert install() == ["1+cpu", "2"]
    monkeypatch.delenv(torch_builds.SETTING)
    assert install() == ["1+cpu", "2"]


@pytest.mark.long
def test_a_named_index_gives_torch_alone_and_has_no_fallback(install, index, monkeypatch):
    monkeypatch.setenv(torch_builds.SETTING, f"{index.url}/empty")
    with pytest.raises(InstallError, match=f"{torch_builds.SETTING} asks for the PyTorch of 127"):
        install()
    monkeypatch.setenv(torch_builds.SETTING, f"{index.url}/whl")
    assert install() == ["1+cpu", "2"]
    assert index.tunnels == []


@pytest.mark.parametrize(("path", "gigabytes"), [("whl/cpu/", 1), ("whl/cu130", 6)])
def test_a_mirror_of_a_gpus_build_needs_its_room(path, gigabytes):
    assert torch_builds.choose(f"https://mirror.invalid/{path}", None, []).gigabytes == gigabytes


def test_pips_keyring_is_uvs_too(monkeypatch):
    monkeypatch.setenv("PIP_KEYRING_PROVIDER", "subprocess")
    variables = PipSettings.of(Path(sys.executable)).uv_variables()
    assert variables["UV_KEYRING_PROVIDER"] == "subprocess"


def test_a_wrong_setting_is_named(install, monkeypatch):
    monkeypatch.setenv(torch_builds.SETTING, "gpu")
    with pytest.raises(InstallError, match=f"{torch_builds.SETTING} is 'gpu', but must be"):
        install()


@pytest.mark.long
def test_pips_file_counts_and_its_variables_win(install, index, tmp_path, monkeypatch):
    index.shelves["extra"] = [wheel("torch", "1"), wheel("tiny", "4")]
    (tmp_path / "pip.conf").write_text(
        f"[global]\nindex-url = {index.url}/whl\nproxy = {index.url}\n"
        f"extra-index-url = {index.url}/whl\ntrusted-host = mirror.invalid\n"
        "[install]\nextra-index-url = https://mirror.invalid/extra\n"
    )
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.delenv("PIP_PROXY")
    monkeypatch.delenv("PIP_CERT")
    monkeypatch.setenv(torch_builds.SETTING, "ordinary")
    assert install() == ["2", "4"]


@pytest.mark.long
def test_a_folder_of_wheels_needs_no_index_and_no_cache(install, index, tmp_path, monkeypatch):
    folder = tmp_path / "some wheels, é"
    folder.mkdir()
    for name, contents in [uv_wheel(), wheel("torch", "5"), wheel("tiny", "5"), wheel("tiny", "6")]:
        (folder / name).write_bytes(contents)
    (folder / "pins.txt").write_text("tiny<6")
    monkeypatch.setenv("PIP_FIND_LINKS", f"{folder.as_uri()} absent")
    monkeypatch.setenv("PIP_CONSTRAINT", (folder / "pins.txt").as_uri())
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
    assert install() == ["5", "5"]
    assert index.tunnels == []
    assert not (tmp_path / "uv").exists()


@pytest.mark.long
def test_the_installer_compiles_where_python_will_not(install, environment, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    install()
    assert list(venvs.site_packages(environment).glob("torch/__pycache__/*.pyc"))


@pytest.mark.long
@pytest.mark.parametrize("step", ["pip", "uv"])
@pytest.mark.parametrize("fault", ["refused", "silent", "untrusted"])
def test_no_way_to_the_index_is_one_message(
    install, index, environment, monkeypatch, capfd, step, fault
):
    monkeypatch.setenv(torch_builds.SETTING, "ordinary")
    install()
    if step == "pip":
        succeed(venvs.program(environment, "python"), "-m", "pip", "uninstall", "-y", "uv")
    capfd.readouterr()
    monkeypatch.setenv("PIP_INDEX_URL", "https://mirror.invalid/simple")
    monkeypatch.setenv("PIP_RETRIES", "1")
    monkeypatch.setenv("PIP_TIMEOUT", "1" if fault == "silent" else "30")
    monkeypatch.delenv("PIP_CERT")
    index.tunnels_are_silent = fault == "silent"
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        if fault == "refused":
            monkeypatch.setenv("PIP_PROXY", f"127.0.0.1:{not_listening.getsockname()[1]}")
        with pytest.raises(InstallError) as failure:
            install("torch>2")
    advice, evidence = str(failure.value).splitlines()
    assert ("PIP_CERT" if fault == "untrusted" else "Connect to the network") in advice
    assert evidence.startswith(f"{step} said: ")
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("free", "needed"), [(0.5, 1), pytest.param(3.0, 6, marks=pytest.mark.long)]
)
def test_too_little_space_is_found_before_the_download(install, monkeypatch, free, needed):
    monkeypatch.setenv(torch_builds.SETTING, "ordinary")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=int(free * 10**9)))
    with pytest.raises(InstallError, match=f"at least {needed} GB .* {free} GB free.*, or move"):
        install()


def test_a_disk_that_fills_meanwhile_is_named():
    fails = "raise OSError(28, 'No space left on device')"
    with pytest.raises(InstallError, match=r"^the disk is full\. Free some"):
        steps.run("uv", [sys.executable, "-c", fails])


@pytest.mark.parametrize(
    ("machine", "cause", "way_out"),
    [
        (Machine("Windows", "AMD64", 32), "32-bit", "Use a 64-bit Python"),
        (Machine("Darwin", "x86_64", 64), "Intel Mac", "Torch.connect"),
        (Machine("Darwin", "x86_64", 64, translated=True), "Rosetta", "for Apple silicon"),
        (Machine("Linux", "x86_64", 64, "2.17"), "has glibc 2.17", "recent Debian"),
        (Machine("Linux", "x86_64", 64), "Alpine", "recent Debian"),
    ],
)
def test_a_machine_without_a_pytorch_is_refused_at_once(
    tmp_path, index, monkeypatch, machine, cause, way_out
):
    monkeypatch.setattr(Machine, "here", lambda: machine)
    with pytest.raises(InstallError, match=f"{cause}.*{way_out}"):
        installer.install(tmp_path / "environment", ["torch"], to_move="move")
    assert not (tmp_path / "environment").exists()


def test_the_machines_with_a_pytorch_are_not():
    mac, windows = Machine("Darwin", "arm64", 64), Machine("Windows", "AMD64", 64)
    for machine in (Machine.here(), mac, windows, Machine("Linux", "aarch64", 64, "2.28")):
        assert machine.refusal() is None
