"""HuggingFace.java in plain Python, and the reader of what that wrote.

Usage: hugging_face_twin.py MODEL FOLDER JAVAS_FOLDER. It builds MODEL from a config if that is an
empty folder, says "ready", and waits for a line before it opens the JVM's files.
"""

import sys
import warnings
from pathlib import Path

import tokenizers
import torch
import transformers
from torch.jit._serialization import load as load_script

sys.modules["torchbridge"] = None


def build_tiny(folder):
    """GPT-2's architecture over single bytes, with weights large enough to vary its tokens."""
    letters = [*sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet()), "<|endoftext|>"]
    vocabulary = {letter: index for index, letter in enumerate(letters)}
    transformers.GPT2Tokenizer(vocab=vocabulary, merges=[]).save_pretrained(folder)
    config = transformers.GPT2Config(
        vocab_size=257,
        n_embd=32,
        n_layer=2,
        n_head=2,
        bos_token_id=256,
        eos_token_id=256,
        initializer_range=0.3,
    )
    torch.manual_seed(0)
    transformers.GPT2LMHeadModel(config).save_pretrained(folder)


def error(call):
    try:
        call()
    except Exception as raised:
        return str(raised)
    return ""


def findings(model, inputs):
    ids = inputs["input_ids"]
    loss = model(**inputs, labels=ids).loss
    loss.backward()
    greedy = {**inputs, "do_sample": False, "pad_token_id": 0}
    thousand = model.generate(**greedy, max_new_tokens=1000, eos_token_id=None)
    return {
        "loss": loss.detach(),
        "gradients": {key: parameter.grad for key, parameter in model.named_parameters()},
        "layers": model.config.n_layer,
        "generated": model.generate(**greedy, max_new_tokens=12),
        "misspelt in generate": error(lambda: model.generate(**greedy, max_new_tokns=1)),
        "misspelt in forward": error(lambda: model(input_idz=ids)),
        "misspelt extra": error(lambda: model(**inputs, lables=ids)),
        "1000 tokens": thousand[0, ids.size(1) :].tolist(),
    }


@torch.no_grad()
def opened(model, javas):
    """The logits that the JVM's files give, beside what they should, at sizes of their own."""
    ids = torch.arange(3 * 7).view(3, 7)
    return {
        "base": model(ids).logits[:, -1],
        "torchscript": load_script(javas / "logits.torchscript")(ids),
        "program": torch.export.load(javas / "logits.pt2").module()(ids),
    }


def main(name, folder, javas):
    warnings.simplefilter("ignore", FutureWarning)
    if Path(name).is_dir():
        build_tiny(name)
    print("ready", flush=True)
    model = transformers.AutoModelForCausalLM.from_pretrained(name)
    inputs = transformers.AutoTokenizer.from_pretrained(name)(
        "In the morning, we", return_tensors="pt"
    )
    torch.save(findings(model, inputs), folder / "findings.pt")
    input()
    torch.save(opened(model, javas), folder / "opened.pt")


main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
