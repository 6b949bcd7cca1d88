"""Tunings on two ranks, killed ones, and the examples on real models."""

import shutil
import statistics
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from harness.commands import ROOT, run, succeed
from torchbridge.system.network import loopback

pytestmark = [pytest.mark.long, pytest.mark.timeout(900)]
METHODS = ("supervised", "dpo", "grpo")


@pytest.fixture(scope="module")
def twin(models, tmp_path_factory):
    out = tmp_path_factory.mktemp("twin")
    meeting = ["--rdzv-backend=c10d", f"--rdzv-endpoint={out}/store", "--rdzv-conf=store_type=file"]
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", *meeting]
    script = Path(__file__).with_name("tuning_twin.py")
    variables = {"GLOO_SOCKET_IFNAME": loopback(), "TORCH_DISABLE_SHARE_RDZV_TCP_STORE": "1"}
    succeed(*torchrun, "--local-addr=127.0.0.1", script, models, out, **variables)
    return torch.load(out / "twin.pt")


def test_killed_on_two_ranks_each_tuning_resumes_to_trls_own_unbroken_weights(
    java, models, twin, tmp_path
):
    for killed in METHODS:
        assert run(*java, "Tunings", 4, models, tmp_path).returncode != 0
        # As if the kill had come in the middle of a later save.
        shutil.copytree(tmp_path / killed / "checkpoint-3", tmp_path / killed / "checkpoint-5")
        (tmp_path / killed / "checkpoint-5" / "optimizer.pt").write_bytes(b"cut")
        (tmp_path / killed / "checkpoint-5.unfinished").touch()

    printed = succeed(*java, "Tunings", 4, models, tmp_path)

    assert set(printed.splitlines()) == {"supervised []", "dpo []", "grpo [4, 5, 6]"}
    torch.testing.assert_close(torch.load(tmp_path / "java.pt"), twin, rtol=0, atol=0)


def test_grpo_raises_a_java_reward_from_each_of_three_seeds(java, models, tmp_path):
    succeed(*java, "Tunings", "rewards", models, tmp_path)
    by_seed = torch.load(tmp_path / "java.pt")
    gains = [statistics.mean(one[-5:]) - statistics.mean(one[:5]) for one in by_seed]
    print(gains)
    assert len(set(gains)) == 3
    assert min(gains) > 0.3


def test_the_examples_run_on_real_models(java, tmp_path):
    def example(*arguments, **options):
        command = list(map(str, [*java, *arguments]))
        return subprocess.check_output(command, cwd=ROOT, text=True, timeout=600, **options)

    assert "The ferry" in example("Search")
    assert "Paris" in example("Chat", input="What is the capital of France?\n")
    chats = "examples/hugging-face/chats.jsonl"
    tuned = example("Lora", "HuggingFaceTB/SmolLM2-135M-Instruct", chats, tmp_path)
    assert "After: Madrid, my friend." in tuned
    assert "epoch 3/3" in example("Grpo")
    assert "epoch 5/5" in example("Dpo")
    assert (tmp_path / "adapter_model.safetensors").is_file()
