"""Lora.java, Dpo.java and Decode.java in plain Python. They print the same numbers.

Usage: twins.py lora|dpo|decode, then that program's arguments.
"""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import peft
import torch
import torch.distributed as dist
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForCausalLM, AutoTokenizer

MODEL = "distilbert/distilgpt2"
BATCH = 4
BETA = 0.1
PROMPTS = ("The lighthouse keeper opened the door and", "Java is", "In the morning, we")


def lines_of(file: str) -> list[str]:
    lines = Path(file).read_text(encoding="utf-8-sig").split("\n")
    return [line for line in lines if line.strip()]


def best_device(rank: int = 0) -> torch.device:
    kind = torch.accelerator.current_accelerator(check_available=True)
    if kind is None:
        return torch.device("cpu")
    return torch.device(kind.type, rank % torch.accelerator.device_count())


def lora(
    name: str = MODEL,
    file: str = "examples/hugging-face/notices.txt",
    steps: str = "20",
    adapter: str = "out/lora-adapter-python",
) -> None:
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    with tempfile.TemporaryDirectory() as folder:
        arguments = (f"{folder}/store", name, lines_of(file), int(steps), adapter)
        torch.multiprocessing.start_processes(lora_rank, arguments, nprocs=2, start_method="fork")


def lora_rank(rank: int, store: str, name: str, texts: list[str], steps: int, adapter: str) -> None:
    torch.set_num_threads(int(os.environ.get("OMP_NUM_THREADS", "1")))
    dist.init_process_group("gloo", store=dist.FileStore(store, 2), rank=rank, world_size=2)
    tokenizer = AutoTokenizer.from_pretrained(name)
    tokenizer.pad_token = tokenizer.eos_token
    base = AutoModelForCausalLM.from_pretrained(name)
    config = peft.LoraConfig(task_type="CAUSAL_LM", r=8, lora_alpha=32, fan_in_fan_out=True)
    torch.manual_seed(0)
    adapted = peft.get_peft_model(base, config).to(best_device(rank))

    model = torch.nn.parallel.DistributedDataParallel(adapted.train())
    optimizer = torch.optim.AdamW([p for p in adapted.parameters() if p.requires_grad], 2e-3)
    for step in range(steps):
        first = (step * 2 + rank) * BATCH
        batch = [texts[i % len(texts)] for i in range(first, first + BATCH)]
        encoded = tokenizer(
            batch, padding=True, return_tensors="pt", truncation=True, max_length=128
        ).to(best_device(rank))
        ids, mask = encoded["input_ids"], encoded["attention_mask"]
        labels = ids.masked_fill(mask == 0, -100)
        loss = model(input_ids=ids, attention_mask=mask, labels=labels).loss
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        total = loss.detach()
        dist.all_reduce(total)
        if rank == 0:
            print(f"step {step + 1}  loss {(total / 2).item()}", flush=True)
    if rank == 0:
        adapted.save_pretrained(adapter)
        print(f"wrote {adapter}", flush=True)
    dist.barrier()
    dist.destroy_process_group()


def dpo(
    name: str = MODEL, file: str = "examples/hugging-face/preferences.tsv", steps: str = "8"
) -> None:
    preferences = [line.split("\t") for line in lines_of(file)]
    tokenizer = AutoTokenizer.from_pretrained(name)
    policy = AutoModelForCausalLM.from_pretrained(name).to(best_device())
    reference = AutoModelForCausalLM.from_pretrained(name).to(best_device()).requires_grad_(False)

    optimizer = torch.optim.AdamW(policy.parameters(), 2e-5)
    for step in range(int(steps)):
        batch = [preferences[i % len(preferences)] for i in range(step * BATCH, (step + 1) * BATCH)]
        chosen = encode(tokenizer, [(row[0], row[1]) for row in batch])
        rejected = encode(tokenizer, [(row[0], row[2]) for row in batch])
        margin = log_likelihood(policy, *chosen) - log_likelihood(policy, *rejected)
        before = log_likelihood(reference, *chosen) - log_likelihood(reference, *rejected)
        loss = -torch.nn.functional.logsigmoid((margin - before) * BETA).mean()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        print(f"step {step + 1}  loss {loss.item()}")


def log_likelihood(model: Any, ids: Tensor, answers: Tensor) -> Tensor:
    logits: Tensor = model(ids).logits
    each = logits[:, :-1].log_softmax(2).gather(2, ids[:, 1:, None]).squeeze(2)
    return (each * answers[:, 1:]).sum(1)


def encode(tokenizer: Any, pairs: list[tuple[str, str]]) -> tuple[Tensor, Tensor]:
    ids, answers = [], []
    for prompt, answer in pairs:
        start, rest = (
            tokenizer.encode(text, add_special_tokens=False, return_tensors="pt")[0].to(
                best_device()
            )
            for text in (prompt, f" {answer}")
        )
        ids.append(torch.cat([start, rest]))
        answers.append(torch.cat([torch.zeros_like(start), torch.ones_like(rest)]))
    return pad_sequence(ids, batch_first=True), pad_sequence(answers, batch_first=True)


def decode(name: str = MODEL, tokens: str = "16", *prompts: str) -> None:
    prompts = prompts or PROMPTS
    tokenizer = AutoTokenizer.from_pretrained(name, padding_side="left")
    tokenizer.pad_token = tokenizer.eos_token
    model = AutoModelForCausalLM.from_pretrained(name).to(best_device())
    encoded = tokenizer(list(prompts), padding=True, return_tensors="pt").to(best_device())
    new = model.generate(
        **encoded, max_new_tokens=int(tokens), do_sample=False, pad_token_id=tokenizer.eos_token_id
    )[:, encoded["input_ids"].size(1) :]
    for step, ids in enumerate(new.T.tolist(), 1):
        print(f"step {step}  {ids}  {tokenizer.batch_decode([[one] for one in ids])}")
    for prompt, ids in zip(prompts, new, strict=True):
        print(prompt + tokenizer.decode(ids, skip_special_tokens=True).replace("\n", "\\n"))


if __name__ == "__main__":
    programs: dict[str, Any] = {"lora": lora, "dpo": dpo, "decode": decode}
    if len(sys.argv) < 2 or sys.argv[1] not in programs:
        sys.exit(__doc__)
    programs[sys.argv[1]](*sys.argv[2:])
