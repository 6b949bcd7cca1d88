"""`torchbridge generate`, and the Java that it writes."""

import re
import shutil
import sys
from pathlib import Path

import pytest
import torch

from harness.commands import JAVAC, TORCHBRIDGE, run, succeed
from torchbridge.cli.main import parser
from torchbridge.hosts.jvm import SetupError, client_class_path

HERE = Path(__file__).parent


def compile_all(folder, program):
    """With the jar alone, as a user has it."""
    sources = [*(folder / "src").rglob("*.java"), HERE / program]
    javac = [JAVAC, "-encoding", "UTF-8", "-cp", client_class_path(), "-d", folder / "classes"]
    succeed(*javac, "-Xdoclint:syntax,html,reference", "-Werror", *sources)
    return [TORCHBRIDGE, "run", "--classpath", folder / "classes", Path(program).stem]


@pytest.fixture
def generate(tmp_path, monkeypatch, capsys):
    """In this process, which has loaded PyTorch. It returns what was printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])

    def call(*arguments):
        flags = ["--package", "mine", "--into", "src"]
        options = parser("generate").parse_args(["generate", *flags, *map(str, arguments)])
        options.action(options)
        return capsys.readouterr().out

    return call


def test_a_users_own_file_becomes_java_that_runs(generate, tmp_path, monkeypatch):
    monkeypatch.setenv("AWKWARD_TOKEN", "s3cr3t")
    printed = generate(HERE / "awkward.py")
    java = compile_all(tmp_path, "UseAwkward.java")

    results = succeed(*java, PYTHONPATH=str(HERE)).splitlines()

    torch.manual_seed(0)
    logits = torch.nn.Linear(3, 2)(torch.ones(3)) * 2 * 0.5
    assert results == [
        "[3, [a], null, <Pooling.default: 2>]",
        f"[{logits.tolist()}, {logits.argmax()}]",
        "[3, 2.0, 2]",
        "[Python's close, 2]",
        "[2.0]",
        "[2, [1, null], 7]",
        "[true, 7]",
        "[it long {'more': None}]",
        "[((1,), [<Pooling.MEAN: 1>], 0.5, 0)]",
        "[1.0, 3.0]",
        "[0.0, null]",
        "[3, 8, null]",
        "[(1, 0.9, (1, 0.5), {'a': <Pooling.MEAN: 1>})]",
        "[argument 'thing' must not be null]",
    ]
    # The methods of a deque are written in C, and which have a signature depends on the Python.
    skipped = set(re.findall(r"Skipped (?!awkward.Recent)(\S+)", printed))
    names = ("LIMIT", "Broken", "later", "Base()", "String.get_it", "Encoder.compile")
    assert skipped == {f"awkward.{name}:" for name in names}
    sources = " ".join(" ".join(f.read_text().split()) for f in tmp_path.rglob("src/mine/*"))
    for words in ("@param thing Anything with a name.", "@return The words.", "Of dropout."):
        assert words in sources
    assert "How wide, at most <code>LIMIT</code>." in sources
    assert "'guest'" in sources
    assert "s3cr3t" not in sources
    assert ".internal" not in sources


@pytest.mark.parametrize(
    ("file", "text", "arguments", "cause"),
    [
        ("a.py", "", ["absent_package"], "No module named 'absent_package'"),
        ("a.py", "", ["absent.py"], "there is no file absent.py"),
        ("empty.py", "", ["empty.py"], "no public class or function"),
        ("bad.py", "def f(:", ["bad.py"], r"SyntaxError.*bad.py, line 1"),
        ("script.py", "raise SystemExit(2)", ["script.py"], "SystemExit"),
        ("my-net.py", "def f(): ...", ["my-net.py"], "cannot import 'my-net.py'"),
        ("random.py", "def f(): ...", ["random.py"], "another module is named random"),
        ("b.py", "def f(): ...", ["b.py", "--package", "my.class"], "no name for a Java package"),
        ("src/mine/Shlex.java", "mine", ["shlex.quote"], "Shlex.java was not generated"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(
    generate, tmp_path, file, text, arguments, cause
):
    (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / file).write_text(text)
    with pytest.raises(SetupError, match=cause):
        generate(*arguments)
    assert [one.read_text() for one in tmp_path.rglob("*.java")] in ([], [text])


@pytest.mark.long
def test_the_output_for_timm_compiles_and_runs(tmp_path):
    import timm

    names = ["timm", "timm.layers", "timm.data", "timm.loss", "timm.optim", "timm.scheduler"]
    succeed(TORCHBRIDGE, "generate", *names, "--package", "timm", "--into", tmp_path / "src")
    succeed(*compile_all(tmp_path, "UseTimm.java"), tmp_path / "results.pt")

    torch.manual_seed(0)
    net, mlp = timm.create_model("test_resnet", num_classes=3).eval(), timm.layers.Mlp(3)
    logits, listed = torch.load(tmp_path / "results.pt")
    torch.testing.assert_close(logits, mlp(net(torch.randn(2, 3, 32, 32))))
    assert listed == timm.list_models("resnet18*") != []


@pytest.mark.long
def test_a_file_in_a_package_keeps_its_dotted_name(tmp_path):
    (tmp_path / "lib" / "team").mkdir(parents=True)
    (tmp_path / "lib" / "team" / "__init__.py").touch()
    shutil.copy(HERE / "awkward.py", tmp_path / "lib" / "team")
    flags = ["--package", "mine", "--into", "src", "--no-docstrings", "--exclude", "*.small"]
    finished = run(TORCHBRIDGE, "generate", "lib/team/awkward.py", *flags, cwd=tmp_path)
    assert f"Put {tmp_path / 'lib'} on PYTHONPATH" in finished.stdout
    source = (tmp_path / "src/mine/Encoder.java").read_text()
    assert '"team.awkward.Encoder"' in source
    assert "small" not in source
    assert "Projects" not in source
