"""CharTransformer.java in plain PyTorch. It takes the same arguments and prints the same."""

import math
import sys
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader

DEFAULT_TEXT = "java-client/core/src/main/java"
DEFAULT_STEPS = 1000
CONTEXT = 64
WIDTH = 64
HEADS = 4
BATCH = 16
SAMPLE_LENGTH = 300
DEVICE = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


class Attention(nn.Module):
    future: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.out = nn.Linear(WIDTH, WIDTH)
        self.register_buffer("future", torch.ones(CONTEXT, CONTEXT).triu(1).bool())

    def forward(self, x: Tensor) -> Any:
        heads = self.qkv(x).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        scores = heads[0] @ heads[1].mT / math.sqrt(WIDTH / HEADS)
        weights = scores.masked_fill(self.future, -math.inf).softmax(-1)
        return self.out((weights @ heads[2]).transpose(1, 2).flatten(2))


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attend = nn.Sequential(nn.LayerNorm(WIDTH), Attention())
        self.mix = nn.Sequential(
            nn.LayerNorm(WIDTH),
            nn.Linear(WIDTH, 4 * WIDTH),
            nn.GELU(),
            nn.Linear(4 * WIDTH, WIDTH),
            nn.Dropout(0.1),
        )

    def forward(self, x: Tensor) -> Any:
        attended = x + self.attend(x)
        return attended + self.mix(attended)


class Model(nn.Module):
    def __init__(self, alphabet: int) -> None:
        super().__init__()
        self.characters = nn.Embedding(alphabet, WIDTH)
        self.positions = nn.Parameter(torch.randn(CONTEXT, WIDTH))
        self.layers = nn.Sequential(
            Block(), Block(), nn.LayerNorm(WIDTH), nn.Linear(WIDTH, alphabet)
        )

    def forward(self, ids: Tensor) -> Any:
        return self.layers(self.characters(ids) + self.positions)


def main(arguments: list[str]) -> None:
    text = read(Path(arguments[0] if arguments else DEFAULT_TEXT))
    steps = int(arguments[1]) if len(arguments) > 1 else DEFAULT_STEPS
    alphabet = sorted(set(text))
    ids = torch.tensor([alphabet.index(character) for character in text])

    torch.manual_seed(0)
    model = Model(len(alphabet)).to(DEVICE)
    train(model, ids, steps)
    print("".join(alphabet[index] for index in continuation(model, ids[:CONTEXT])))


def train(model: Model, ids: Tensor, steps: int) -> None:
    optimizer = torch.optim.AdamW(model.parameters(), 3e-3)
    windows: Any = ids.unfold(0, CONTEXT + 1, 1)
    loader = DataLoader(windows, batch_size=BATCH, shuffle=True)
    step = 1
    while step <= steps:
        for batch in loader:
            batch = batch.to(DEVICE)
            logits = model(batch[:, :-1])
            targets = batch[:, 1:]
            loss = nn.functional.cross_entropy(logits.flatten(0, 1), targets.flatten())
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            if step <= 20 or step % 100 == 0:
                print(f"step {step}  loss {loss.item()}")
            step += 1
            if step > steps:
                break


@torch.no_grad()
def continuation(model: Model, prompt: Tensor) -> list[int]:
    model.eval()
    ids = prompt[None].to(DEVICE)
    for _ in range(SAMPLE_LENGTH):
        logits = model(ids[:, -CONTEXT:])[:, -1]
        ids = torch.cat([ids, logits.softmax(-1).multinomial(1)], 1)
    return ids[0, CONTEXT:].tolist()


def read(file_or_folder: Path) -> str:
    files = sorted(file_or_folder.rglob("*"), key=str) or [file_or_folder]
    return "".join(file.read_bytes().decode() for file in files if file.is_file())


if __name__ == "__main__":
    main(sys.argv[1:])
