"""The typed Java that is shipped for torchvision and torchmetrics."""

import os
import re
import sys
from pathlib import Path

import pytest
import torch

from harness.commands import JAVAC, ROOT, TORCHBRIDGE, run, succeed

HERE = Path(__file__).parent
_PINNED = re.search(r"(?m)^torch==(\d+\.\d+\.)", (ROOT / "constraints.txt").read_text())[1]
pytestmark = pytest.mark.skipif(
    not torch.__version__.startswith(_PINNED),
    reason="the classes were generated from the torchvision of another PyTorch",
)


def shipped_classes():
    """But for those that only hold functions."""
    for library in ("torchvision", "torchmetrics"):
        root = ROOT / "java-client" / library / "src/generated/java"
        for file in root.rglob("*.java"):
            if "The functions of" not in file.read_text():
                yield ".".join(file.relative_to(root).with_suffix("").parts)


def pythons_sample():
    import torchmetrics
    import torchvision
    from torchvision.transforms import v2

    torch.manual_seed(0)
    image = torch.rand(3, 40, 50).mul(255).to(torch.uint8)
    augmented = v2.Compose(
        [
            v2.RandomResizedCrop(32, interpolation=v2.InterpolationMode.BICUBIC),
            v2.ColorJitter(brightness=(0.5, 1.5)),
            v2.ToDtype(torch.float32, True),
            v2.Normalize([0.5], [0.25]),
        ]
    )(image)
    logits = torchvision.models.shufflenet_v2_x0_5(num_classes=4).eval()(augmented[None])
    scores = torch.randn(20, 4)
    labels = (scores + torch.randn(20, 4)).argmax(1)
    return {
        "augmented": augmented,
        "rotated": v2.functional.rotate(image, 30.0, expand=True),
        "decoded": torchvision.io.decode_image(torchvision.io.encode_png(image), "GRAY"),
        "logits": logits,
        "f1": torchmetrics.F1Score("multiclass", num_classes=4, average="weighted")(scores, labels),
        "auroc": torchmetrics.AUROC("multiclass", num_classes=4)(scores, labels),
        "r2": torchmetrics.R2Score()(scores[:, 0], scores[:, 1]),
        "words": torchmetrics.text.WordErrorRate()(["a cat 猫 sat"], ["the cat 猫 sat down"]),
    }


@pytest.mark.filterwarnings("ignore:.*deprecated")
@pytest.mark.long
def test_every_class_is_built_from_java_and_a_sample_gives_pythons_values(tmp_path):
    class_path = succeed(TORCHBRIDGE, "classpath", "--all").strip()
    succeed(
        JAVAC, "-encoding", "UTF-8", "-cp", class_path, "-d", tmp_path, HERE / "EveryClass.java"
    )
    names = sorted(shipped_classes())
    java = [TORCHBRIDGE, "run", "--classpath", tmp_path, "EveryClass", tmp_path / "sample.pt"]

    printed = succeed(*java, *names, OMP_NUM_THREADS=str(torch.get_num_threads()))

    assert "\n".join(re.findall("failed.*", printed)) == ""
    assert printed.splitlines() == [f"built {name}" for name in names]
    assert len(names) > 350
    torch.testing.assert_close(torch.load(tmp_path / "sample.pt"), pythons_sample(), rtol=0, atol=0)


@pytest.mark.long
@pytest.mark.parametrize(
    ("library", "use"),
    [
        ("torchvision", "new io.torchbridge.torchvision.transforms.RGB(torch)"),
        ("torchvision", "io.torchbridge.data.Images.decode(torch, new byte[1])"),
        ("torchmetrics", "new io.torchbridge.torchmetrics.R2Score(torch)"),
        ("tensorboard", 'new io.torchbridge.training.SummaryWriter(torch, Path.of("runs"))'),
    ],
)
def test_a_library_that_is_missing_is_an_error_with_the_line_that_installs_it(
    library, use, tmp_path
):
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules[{library!r}] = None")
    (tmp_path / "Use.java").write_text(
        "import java.nio.file.Path; class Use { public static void main(String[] args) {\n"
        f"try (var torch = io.torchbridge.Torch.start()) {{ {use}; }} }} }}"
    )
    finished = run(TORCHBRIDGE, "run", "Use.java", cwd=tmp_path, PYTHONPATH=os.fspath(tmp_path))
    assert f"{sys.executable} -m pip install {library}" in finished.stderr
    assert "Use.java:2" in finished.stderr
