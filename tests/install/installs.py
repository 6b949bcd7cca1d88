"""Installs torchbridge as its users do, and trains in an empty folder. See `make test-install`."""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import torch

from harness.commands import PROGRAMS, ROOT
from harness.pages import blocks
from torchbridge import __version__

pytestmark = pytest.mark.timeout(3600)

CONSTRAINTS = ROOT / "constraints.txt"
# Nothing of the checkout or its environment may be within reach.
OUTSIDE = {
    **{
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("TORCHBRIDGE_", "PYTHONPATH", "OMP_", "VIRTUAL_ENV", "CLASSPATH"))
    },
    "PATH": os.pathsep.join(
        folder for folder in os.get_exec_path() if not shutil.which("torchbridge", path=folder)
    ),
    "PIP_CONSTRAINT": str(CONSTRAINTS),
    # The build that pip takes too. test_installer.py has the choice.
    "TORCHBRIDGE_TORCH_BUILD": "ordinary",
}


def outside(*command, cwd, succeeds=True, **environment):
    finished = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env={**OUTSIDE, **environment},
        capture_output=True,
        text=True,
        timeout=3000,
    )
    assert (finished.returncode == 0) == succeeds, finished.stdout + finished.stderr
    return finished


@pytest.fixture(scope="module")
def scratch():
    """Not pytest's folder, which would keep gigabytes."""
    with tempfile.TemporaryDirectory(prefix="install-test-") as folder:
        yield Path(folder)


@pytest.fixture(scope="module")
def repository(scratch):
    """A repository of the working tree as it is now, with nothing built."""
    copy = scratch / "repository"
    listed = outside("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT).stdout
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, copy / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "Copy"]):
        outside("git", *step, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def environment(scratch):
    """Both pip tests use it, so that PyTorch is installed once for them."""
    outside(sys.executable, "-m", "venv", "environment", cwd=scratch)
    return scratch / "environment" / "bin"


@pytest.fixture
def trains(scratch, python_weights):
    def check(*command, **settings):
        folder = Path(tempfile.mkdtemp(dir=scratch))
        shutil.copy(PROGRAMS / "SharedJob.java", folder)
        finished = outside(*command, cwd=folder, **settings)
        for rank, expected in enumerate(python_weights):
            seen = torch.load(folder / f"rank{rank}.pt")
            torch.testing.assert_close(dict(seen), dict(expected), rtol=0, atol=0)
        return finished.stderr

    return check


def install(environment, requirement):
    outside(environment / "pip", "uninstall", "-y", "torchbridge", cwd=environment)
    outside(environment / "pip", "install", requirement, cwd=environment)
    jar = outside(environment / "torchbridge", "classpath", cwd=environment).stdout.strip()
    assert Path(jar).is_relative_to(environment.parent)


def test_from_the_wheel(scratch, repository, environment, trains):
    outside(environment / "pip", "wheel", "--no-deps", "-w", scratch, repository, cwd=scratch)
    install(environment, f"{scratch}/torchbridge-{__version__}-py3-none-any.whl[jpype,py4j]")
    command = environment / "torchbridge"
    outside(command, "doctor", cwd=scratch)
    trains(command, "run", "--nproc", 2, "SharedJob.java")
    trains(command, "run", "--embedded", "--nproc", 2, "SharedJob.java")
    gateway = "import torchbridge; print(torchbridge.start_gateway().torch.tensor(1).tolist())"
    assert outside(environment / "python", "-c", gateway, cwd=scratch).stdout == "1\n"


def test_from_a_git_url(repository, environment, trains):
    install(environment, f"git+{repository.as_uri()}")
    trains(environment / "torchbridge", "run", "SharedJob.java", "threads")


def local_repository(folder):
    """It shares the user's downloads, but what is installed in it stays there."""
    users = Path.home() / ".m2" / "repository"
    (folder / "io").mkdir(parents=True)
    for group in [*users.glob("*"), *users.glob("io/*")]:
        if group not in (users / "io", users / "io" / "torchbridge"):
            (folder / group.relative_to(users)).symlink_to(group)
    return folder


def test_from_a_new_maven_project_with_a_managed_python(scratch, repository, trains):
    installed = local_repository(scratch / "m2")
    maven = ["mvn", "-B", "-q", f"-Dmaven.repo.local={installed}"]
    outside(*maven, "-f", "java-client/pom.xml", "install", "-Dmaven.test.skip", cwd=repository)
    for artifact, kind, entry in [
        ("torchbridge", "sources", "io/torchbridge/TensorOps.java"),
        ("torchbridge", "javadoc", "io/torchbridge/Torch.html"),
        ("torchbridge-stubs", "sources", "io/torchbridge/v1/Command.java"),
        ("torchbridge-stubs", "javadoc", "io/torchbridge/v1/Command.html"),
    ]:
        jar = f"io/torchbridge/{artifact}/{__version__}/{artifact}-{__version__}-{kind}.jar"
        with zipfile.ZipFile(installed / jar) as contents:
            assert entry in contents.namelist()

    project = scratch / "app"
    (project / "src/main/java").mkdir(parents=True)
    shutil.copy(PROGRAMS / "SharedJob.java", project / "src/main/java")
    dependencies = f"<dependencies>{blocks('installing.md', 'xml')[0]}</dependencies>"
    pom = Path(__file__).with_name("pom.xml").read_text().replace("<dependencies/>", dependencies)
    (project / "pom.xml").write_text(pom)
    outside(*maven, "package", cwd=project)
    app = ["-jar", project / "target" / "app-1.jar", "threads"]
    refused = outside("java", *app, cwd=project, succeeds=False, TORCHBRIDGE_MANAGED="off")
    assert 'or to "managed"' in refused.stderr

    def managed(**settings):
        cache = str(scratch / "cache")
        return trains("java", *app, XDG_CACHE_HOME=cache, **settings)

    with ThreadPoolExecutor(2) as pool:
        both = "".join(pool.map(lambda _: managed(), range(2)))
    assert both.count("building a Python environment") == both.count("waiting for another") == 1
    assert "Downloading torch" in both
    assert "torchbridge: " not in managed(PIP_NO_INDEX="1")
    assert len(list(scratch.glob("cache/torchbridge/python-*/"))) == 1
