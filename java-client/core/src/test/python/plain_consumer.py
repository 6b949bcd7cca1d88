"""Opens what PlainPythonTest wrote, as a Python with no torchbridge would. Takes TASK FOLDER."""

import os
import sys
import warnings

import torch
from torch import nn
from torch.testing import assert_close

WIDTH = 8


class Attention(nn.Module):
    def __init__(self):
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)

    def forward(self, x):
        batch, length, width = x.shape
        heads = self.qkv(x).view(batch, length, 3, 2, width // 2).permute(2, 0, 3, 1, 4)
        future = torch.ones(length, length).triu(1).to(torch.bool)
        weights = (heads[0] @ heads[1].mT / 2.0).masked_fill(future, float("-inf")).softmax(-1)
        return (weights @ heads[2]).transpose(1, 2).reshape(batch, length, width)


class Signal(nn.Module):
    """The twin of Models.Signal."""

    def __init__(self):
        super().__init__()
        self.convolve = nn.Sequential(nn.Conv1d(3, WIDTH, 3, padding=1), nn.BatchNorm1d(WIDTH))
        self.positions = nn.Parameter(torch.randn(32, WIDTH))
        self.attend = nn.Sequential(Attention(), nn.Dropout(0.5))
        self.out = nn.Linear(WIDTH, 4)

    def forward(self, x):
        batch, _, length = x.shape
        attended = self.attend(self.convolve(x).relu().transpose(1, 2) + self.positions[:length])
        logits = self.out(attended.reshape(batch * length, -1)).view(batch, length, 4)
        return logits.sum(1) / length + torch.arange(4)


def check(model, **tolerance):
    cases = torch.load("cases.pt")
    assert cases
    for x, expected in cases:
        assert_close(model(x), expected, **tolerance)


def formats():
    from safetensors.torch import load_file, save_file
    from torch.jit import _script, _serialization

    exact = {"rtol": 0, "atol": 0}
    for name, load in (("state.pt", torch.load), ("state.safetensors", load_file)):
        twin = Signal().eval()
        twin.load_state_dict(load(name))
        check(twin, **exact)
        print(name)
    for name in ("traced.torchscript", "scripted.torchscript", "frozen.torchscript"):
        check(_serialization.load(name))
        print(name)
    check(torch.export.load("program.pt2").module())
    print("program.pt2")
    onnx_models()

    save_file(twin.state_dict(), "theirs.safetensors")
    _serialization.save(_script.script(twin), "theirs.torchscript")
    sizes = ({0: torch.export.Dim.DYNAMIC, 2: torch.export.Dim.DYNAMIC},)
    theirs = torch.export.export(twin, (torch.randn(2, 3, 6),), dynamic_shapes=sizes)
    torch.export.save(theirs, "theirs.pt2")


def onnx_models():
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnx
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    whole, split = (
        onnxruntime.InferenceSession(name, providers=["CPUExecutionProvider"])
        for name in ("whole.onnx", "split.onnx")
    )
    check(lambda x: torch.from_numpy(whole.run(None, {"x": x.numpy()})[0]))
    check(lambda x: torch.from_numpy(split.run(None, {"x": x.numpy()})[0]))
    (given,), (result,) = whole.get_inputs(), whole.get_outputs()
    print("whole.onnx", given.name, given.shape, result.name)
    print("split.onnx opset", onnx.load("split.onnx").opset_import[0].version)


def compiled():
    import torch._inductor.codecache

    check(torch._inductor.aoti_load_package("compiled.pt2"))
    print("compiled.pt2")


def checked():
    from torch.jit import _serialization

    model = _serialization.load("module.torchscript")
    print(model(torch.ones(2, 5)).item())
    try:
        model(torch.ones(4, 3))
    except torch.jit.Error as refusal:
        print(refusal)


def train_five_steps(start, end):
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(4, 8), nn.Dropout(0.5), nn.Linear(8, 1))
    optimizer = torch.optim.AdamW(model.parameters(), 0.1)
    scheduler = torch.optim.lr_scheduler.StepLR(optimizer, 3, 0.5)
    scaler = torch.amp.GradScaler("cpu", growth_interval=3)
    parts = {"model": model, "optimizer": optimizer, "scheduler": scheduler, "scaler": scaler}
    if start:
        checkpoint = torch.load(start)
        for name, part in parts.items():
            part.load_state_dict(checkpoint[name])
        torch.set_rng_state(checkpoint["rng"])
    for _ in range(5):
        optimizer.zero_grad()
        scaler.scale(model(torch.randn(16, 4)).square().mean()).backward()
        scaler.step(optimizer)
        scaler.update()
        scheduler.step()
    states = {name: part.state_dict() for name, part in parts.items()}
    torch.save(states | {"rng": torch.get_rng_state()}, end)


def resume():
    train_five_steps("java-5.pt", "java-5-python-5.pt")
    train_five_steps(None, "python-5.pt")


def main():
    task, folder = sys.argv[1:]
    sys.modules["torchbridge"] = None
    warnings.simplefilter("ignore", FutureWarning)
    os.chdir(folder)
    {"formats": formats, "compiled": compiled, "checked": checked, "resume": resume}[task]()
