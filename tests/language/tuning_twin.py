"""Tunings.java in plain Python. As a script, under torchrun: MODELS OUTPUT_FOLDER."""

import sys
import tempfile
from pathlib import Path

import datasets
import peft
import tiny
import torch
import transformers
import trl


def reward(completions, **unused):
    return [sum("a" <= letter <= "z" for letter in text) / 8 for text in completions]


def losses(models, method):
    base = transformers.AutoModelForCausalLM.from_pretrained(models / "chat")
    torch.manual_seed(0)
    model = peft.get_peft_model(base, peft.LoraConfig(task_type="CAUSAL_LM", r=4))
    trainer, config, rows, own = {
        "supervised": (
            *(trl.SFTTrainer, trl.SFTConfig, [{"messages": one} for one in tiny.CHATS]),
            {"assistant_only_loss": True, "per_device_train_batch_size": 2, "max_length": 256},
        ),
        "dpo": (
            *(trl.DPOTrainer, trl.DPOConfig, tiny.PREFERENCES),
            {"per_device_train_batch_size": 2, "max_length": 256},
        ),
        "grpo": (trl.GRPOTrainer, trl.GRPOConfig, tiny.PROMPTS, {"max_completion_length": 8}),
    }[method]
    with tempfile.TemporaryDirectory() as folder:
        shared = {"use_cpu": True, "bf16": False, "logging_steps": 1, "save_strategy": "no"}
        run = trainer(
            model,
            args=config(folder, learning_rate=0.02, max_steps=6, report_to="none", **shared, **own),
            train_dataset=datasets.Dataset.from_list(rows),
            processing_class=transformers.AutoTokenizer.from_pretrained(models / "chat"),
            **({"reward_funcs": reward} if method == "grpo" else {}),
        )
        run.train()
    trained = {name: one.data for name, one in model.named_parameters() if one.requires_grad}
    steps = run.state.log_history[:-1]
    losses, norms = ([one[key] for one in steps] for key in ("loss", "grad_norm"))
    return {"losses": losses, "norms": norms, "weights": trained}


if __name__ == "__main__":
    found = {method: losses(Path(sys.argv[1]), method) for method in ("supervised", "dpo", "grpo")}
    if torch.distributed.get_rank() == 0:
        torch.save(found, Path(sys.argv[2], "twin.pt"))
