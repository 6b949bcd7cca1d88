"""A copy of the repository, built and installed as its users do it."""

import shutil
import tempfile
from pathlib import Path

import pytest
import torch

from harness.commands import PROGRAMS, ROOT
from harness.outside import outside


@pytest.fixture(scope="session")
def scratch():
    """Not pytest's folder, which would keep gigabytes."""
    with tempfile.TemporaryDirectory(prefix="install-test-") as folder:
        yield Path(folder)


@pytest.fixture(scope="session")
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


def local_repository(folder):
    """It shares the user's downloads, but what is installed in it stays there."""
    users = Path.home() / ".m2" / "repository"
    (folder / "io").mkdir(parents=True)
    for group in [*users.glob("*"), *users.glob("io/*")]:
        if group not in (users / "io", users / "io" / "torchbridge"):
            (folder / group.relative_to(users)).symlink_to(group)
    return folder


@pytest.fixture(scope="session")
def installed(scratch, repository):
    """Maven's option for a local repository that has every artifact of ours."""
    option = f"-Dmaven.repo.local={local_repository(scratch / 'm2')}"
    build = ["-f", "java-client/pom.xml", "-Pscala,spark,kotlin", "install", "-Dmaven.test.skip"]
    outside("mvn", "-B", "-q", option, *build, cwd=repository)
    return option
