"""What is timed against what, and each target."""

from dataclasses import dataclass

from contenders import Contender


@dataclass(frozen=True)
class Row:
    """One contender's time over another's."""

    contender: str
    over: str = "python"
    at_most: float | None = None


@dataclass(frozen=True)
class Work:
    title: str
    program: str
    rows: tuple[Row, ...]
    steps: int
    warm_up: int
    rounds: int = 40
    times_start: bool = False
    by_default: bool = True

    @property
    def contenders(self) -> list[Contender]:
        names = [row.over for row in self.rows] + [row.contender for row in self.rows]
        return [Contender(name) for name in dict.fromkeys(names)]


# Our fastest MLP step. It is named ahead of a run, since the least of several noisy figures would
# flatter it.
_BEST = "socket-compiled"


def _compiled(at_most: float, options: str = "") -> tuple[Row, ...]:
    """Both languages' compiled steps over eager Python's, and ours over Python's compiled one."""
    ours, theirs = f"socket{options}-compiled", f"python{options}-compiled"
    return Row(theirs), Row(ours, at_most=at_most), Row(ours, theirs, 0.9)


def _on_accelerator(title: str, program: str, options: str, steps: int, warm_up: int) -> Work:
    """Eager and compiled, each over Python's of the same kind."""
    eager = f"accelerator{options}"
    rows = tuple(Row(f"socket-{way}", f"python-{way}") for way in (eager, f"{eager}-compiled"))
    return Work(title, program, rows, steps, warm_up, rounds=12, by_default=False)


WORKS = {
    "mlp": Work(
        "MLP step",
        "mlp",
        (
            Row("python-hugepages"),
            Row("socket", at_most=1),
            Row("socket-async"),
            Row("portable", "socket", 1.15),
            Row("grpc"),
            Row("jpype"),
            Row("python-fused"),
            Row("socket-fused"),
            Row("socket-fused", "python-fused"),
            *_compiled(0.6),
        ),
        steps=32,
        warm_up=6400,
        rounds=30,
    ),
    "small-mlp": Work(
        "Small MLP step",
        "small_mlp",
        (Row("socket", at_most=1), *_compiled(0.6)),
        steps=100,
        warm_up=6400,
        rounds=30,
    ),
    # Its rounds are long, since each ends by waiting one round trip for the last loss.
    "mlp-relay": Work(
        "MLP step", "mlp", (Row("relay-async", at_most=1.3),), steps=200, warm_up=6000, rounds=16
    ),
    "conv": Work(
        "Convolutional step",
        "conv",
        (Row("python-hugepages"), Row("socket", at_most=1)),
        steps=10,
        warm_up=2000,
    ),
    "transformer": Work(
        "Transformer step",
        "transformer",
        (Row("python-hugepages"), Row("socket", at_most=1), *_compiled(0.6)),
        steps=10,
        warm_up=2000,
    ),
    "ddp": Work(
        "MLP step, 2 DDP ranks",
        "mlp",
        (Row("socket-ddp2", "python-ddp2", 1),),
        steps=25,
        warm_up=2500,
    ),
    "tiny-ops": Work(
        "200 tiny ops",
        "tiny_ops",
        (Row("socket", at_most=1.5), Row("grpc"), Row("jpype")),
        steps=80,
        warm_up=2000,
    ),
    "decoding": Work(
        "Decoding a token",
        "decoding",
        (Row("socket", at_most=1.1), *_compiled(0.7, "-static")),
        steps=64,
        warm_up=2500,
        rounds=30,
    ),
    "transfer": Work(
        "Moving 64 MiB",
        "transfer",
        (Row("socket-up", "socket-copy", 2), Row("socket-down", "socket-copy", 2.5)),
        steps=4,
        warm_up=24,
        rounds=20,
    ),
    "first-step": Work(
        "Time to the first step",
        "mlp",
        (Row("socket", at_most=1.25), Row("served")),
        steps=1,
        warm_up=1,
        rounds=6,
        times_start=True,
    ),
    # The GPU kit runs these, and the small one in place of the large on a CPU.
    "accelerator-mlp": _on_accelerator("MLP step", "mlp", "", 32, 3200),
    "accelerator-gpt": _on_accelerator("GPT step, 98M", "gpt", "-autocast-fused", 6, 120),
    "accelerator-gpt-small": _on_accelerator("GPT step", "transformer", "-autocast-fused", 6, 120),
    # Ours is timed over each form of each peer, since the machine decides which is its best.
    "peers": Work(
        "MLP step",
        "mlp",
        (
            Row(_BEST),
            Row("socket-fused", "javacpp-fused"),
            Row(_BEST, "javacpp", 0.8),
            Row(_BEST, "javacpp-hugepages", 0.8),
            Row(_BEST, "javacpp-fused", 0.8),
            Row(_BEST, "javacpp-fused-hugepages", 0.8),
            Row(_BEST, "djl", 1),
            Row(_BEST, "djl-hugepages", 1),
        ),
        steps=60,
        warm_up=4000,
        by_default=False,
    ),
}
