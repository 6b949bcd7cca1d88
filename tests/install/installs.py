"""Installs torchbridge as its users do, and trains in an empty folder. See `make test-install`."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness.commands import PROGRAMS
from harness.outside import outside
from harness.pages import blocks
from torchbridge import __version__

pytestmark = pytest.mark.timeout(3600)


@pytest.fixture(scope="module")
def environment(scratch):
    """Both pip tests use it, so that PyTorch is installed once for them."""
    outside(sys.executable, "-m", "venv", "environment", cwd=scratch)
    return scratch / "environment" / "bin"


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


def test_from_a_new_maven_project_with_a_managed_python(scratch, installed, trains):
    project = scratch / "app"
    (project / "src/main/java").mkdir(parents=True)
    shutil.copy(PROGRAMS / "SharedJob.java", project / "src/main/java")
    dependencies = f"<dependencies>{blocks('installing.md', 'xml')[0]}</dependencies>"
    pom = Path(__file__).with_name("pom.xml").read_text().replace("<dependencies/>", dependencies)
    (project / "pom.xml").write_text(pom)
    outside("mvn", "-B", "-q", installed, "package", cwd=project)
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
