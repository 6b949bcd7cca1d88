import os

import pytest

from harness.commands import JAVAC, ROOT, TORCHBRIDGE, succeed
from torchbridge.hosts import jvm

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    import tiny

    tiny.build(folder := tmp_path_factory.mktemp("models"))
    return folder


@pytest.fixture(scope="session")
def java(tmp_path_factory):
    """The command that runs a program of this folder, or an example."""
    classes = tmp_path_factory.mktemp("classes")
    sources = [*ROOT.glob("tests/language/*.java"), *ROOT.glob("examples/hugging-face/*.java")]
    class_path = os.pathsep.join(jvm.all_jars())
    succeed(JAVAC, "-encoding", "UTF-8", "-cp", class_path, "-d", classes, *sources)
    return [TORCHBRIDGE, "run", "--classpath", classes]
