"""The jar where Java programmers put it. UntidyProgramTest has its logs and its threads."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import torchbridge
from harness.commands import ROOT, compiled, run, succeed
from torchbridge.hosts.jvm import client_class_path, find_java

JDK = Path(find_java()).parent


def test_every_part_has_one_version():
    stated = {
        "java-client/bom/pom.xml": r"torchbridge-bom</artifactId>\s*<version>(.*?)<",
        "examples/spring-boot/pom.xml": r"torchbridge-bom</artifactId>\s*<version>(.*?)<",
        "java-client/core/src/main/java/io/torchbridge/internal/Version.java": r'return "(.*?)"',
        "docs/installing.md": r'(?:<version>|torchbridge-bom:|" % ")(\d[\w.-]*)',
    }
    for name, pattern in stated.items():
        assert set(re.findall(pattern, (ROOT / name).read_text())) == {torchbridge.__version__}


def test_the_jar_is_a_named_module_whose_services_cannot_clash_in_a_fat_jar():
    described = succeed(JDK / "java", "-p", client_class_path(), "-d", "io.torchbridge")
    assert described.startswith("io.torchbridge ")
    with zipfile.ZipFile(client_class_path()) as jar:
        services = re.findall(r"^META-INF/services/(.+)", "\n".join(jar.namelist()), re.MULTILINE)
    assert services
    assert [name for name in services if not name.startswith("io.torchbridge.")] == []


@pytest.mark.parametrize(
    ("lane", "language", "folder"),
    [
        ("socket", "ar", "tëmp 文件\n" + "x" * 100),
        ("grpc", "tr", os.fsdecode(b"not utf-8 \xff")),
    ],
    ids=["socket", "grpc"],
)
def test_a_redeployed_application_leaves_nothing_behind_a_proxy_and_in_any_locale(
    tmp_path, lane, language, folder
):
    habits = ROOT / "tests" / "habits"
    (tmp_path / folder).mkdir()
    printed = succeed(
        *(JDK / "java", f"-Duser.language={language}", "-Duser.country=EG"),
        *("-cp", compiled(habits / "Container.java"), "Container"),
        *(client_class_path(), compiled(habits / "Application.java")),
        LC_ALL="C",
        TMPDIR=str(tmp_path / folder),
        TORCHBRIDGE_LANE=lane,
        TORCHBRIDGE_PYTHON=sys.executable,
    )
    assert printed == f"{lane} 1048576.0\nclosed\nthreads [], unloaded true\n"


@pytest.mark.long
def test_a_program_runs_with_no_warning_on_the_module_path_and_the_class_path(tmp_path):
    (tmp_path / "module-info.java").write_text("module app { requires io.torchbridge; }")
    (tmp_path / "App.java").write_text("""
package app;
public class App {
  public static void main(String[] args) {
    System.out.println(io.torchbridge.Torch.start().ones(3).sum());
  }
}""")
    sources = list(tmp_path.glob("*.java"))
    succeed(JDK / "javac", "-p", client_class_path(), "-d", tmp_path / "app", *sources)
    finished = run(JDK / "java", "-p", f"{client_class_path()}:{tmp_path}/app", "-m", "app/app.App")
    assert (finished.stdout, finished.stderr, finished.returncode) == ("tensor(3.)\n", "", 0)
    options = ["-Dtorchbridge.lane=grpc", "-cp", f"{client_class_path()}:{tmp_path}/app"]
    finished = run(JDK / "java", *options, "app.App")
    assert (finished.stdout, finished.stderr, finished.returncode) == ("tensor(3.)\n", "", 0)


@pytest.mark.long
def test_jshell_keeps_scopes_and_modules_from_one_snippet_to_the_next():
    snippets = """
import io.torchbridge.*
var torch = Torch.start()
class Twice extends io.torchbridge.Module {
  Twice(Torch torch) { super(torch); }
  protected Tensor compute(Tensor x) { return x.mul(2); }
}
var x = torch.ones(2).requiresGrad_(true)
new Twice(torch).forward(x).sum().backward()
System.out.println("gradient " + x.grad())
var mode = torch.noGrad()
System.out.println("recorded " + x.add(1).requiresGrad())
mode.close()
var scope = torch.scope()
var inner = torch.ones(1)
scope.close()
System.out.println("inner " + inner)
/exit
"""
    finished = subprocess.run(
        [JDK / "jshell", "--class-path", client_class_path(), "-"],
        input=snippets,
        capture_output=True,
        text=True,
        timeout=150,
    )
    assert "gradient tensor([2., 2.])\nrecorded false\ninner Tensor(was released" in finished.stdout
    assert "Exception" not in finished.stderr
