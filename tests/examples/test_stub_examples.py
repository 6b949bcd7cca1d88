"""The examples of bare stubs, against a service with default flags and against plain PyTorch."""

import re

import pytest
import torch

from harness.commands import ROOT, python_without_torchbridge, serve, succeed

BUILT = ROOT / "java-client" / "stub-examples" / "target"
MAINS = ["StubTraining", "ScalaStubTraining"]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """The folder that has a subfolder for each example, and what each printed."""
    assert BUILT.is_dir(), "`make stub-examples` builds them"
    dependencies = (BUILT / "dependencies.txt").read_text()
    assert "torchbridge.jar" not in dependencies
    folder = tmp_path_factory.mktemp("stubs")
    token = folder / "token"
    java = ["java", "-cp", f"{BUILT / 'classes'}:{dependencies}"]
    with serve(token) as (_, address):
        return folder, {main: succeed(*java, main, address, token, folder / main) for main in MAINS}


@pytest.mark.parametrize("main", MAINS)
def test_unary_calls_train_to_the_same_weights_as_python_ddp(main, trained, python_weights):
    weights = torch.load(trained[0] / main / "net.pt")

    assert list(weights) == list(python_weights[0])
    torch.testing.assert_close(dict(weights), dict(python_weights[0]), rtol=0, atol=0)


@pytest.mark.parametrize("main", MAINS)
def test_the_first_loss_is_the_mean_over_both_ranks(main, trained):
    torch.manual_seed(0)
    net = torch.nn.Sequential(torch.nn.Linear(64, 128), torch.nn.ReLU(), torch.nn.Linear(128, 10))
    rows = torch.arange(64)
    pixels = (rows[:, None] * 31 + torch.arange(64) ** 2 * 7) % 17
    expected = torch.nn.functional.cross_entropy(net(pixels.float()), rows % 10).item()

    printed = float(re.search(r"step 0: loss (\S+)", trained[1][main])[1])

    assert printed == pytest.approx(expected, abs=1e-5)


def test_plain_python_runs_the_traced_models(trained):
    python_without_torchbridge(
        f"""
for main in {MAINS}:
    state, x = torch.load(f"{{main}}/net.pt"), torch.rand(5, 64)
    hidden = torch.relu(x @ state["hidden.weight"].T + state["hidden.bias"])
    logits = hidden @ state["out.weight"].T + state["out.bias"]
    torch.testing.assert_close(load_script(f"{{main}}/net.torchscript")(x), logits)
""",
        cwd=trained[0],
    )
