"""The libraries whose Java is committed, each as an artifact beside the core one."""

from pathlib import Path
from typing import NamedTuple

from torchbridge.codegen.libraries.finding import Library
from torchbridge.codegen.libraries.package_source import java_files


class _Package(NamedTuple):
    name: str
    wanted: list[str]
    excluded: list[str]


def _members(names: str) -> list[str]:
    return [f"*.{name}" for name in names.split()]


# What subclasses call, and what only draws or describes a metric.
_METRICS_INSIDES = _members(
    """add_state clone device dtype dist_sync_fn dist_sync_on_step distributed_available_fn
    compute_on_cpu compute_with_cache full_state_update is_differentiable merge_state
    metric_state persistent plot* process_group set_dtype sync* unsync update_called"""
)
# These need further packages, or download a model.
_NOT_STANDALONE = _members(
    """ARNIQA BERTScore ClusterAccuracy
    DeepImageStructureAndTextureSimilarity FrechetInceptionDistance InfoLM
    InceptionScore KernelInceptionDistance LearnedPerceptualImagePatchSimilarity
    MeanAveragePrecision MemorizationInformedFrechetInceptionDistance PerceptualPathLength
    ROUGEScore DeepNoise* NonIntrusive* PerceptualEvaluation* ShortTime* SpeechReverberation*"""
)
_DOMAINS = """audio classification clustering detection image nominal regression retrieval
    segmentation shape text"""
_AGGREGATES = """CatMetric MaxMetric MeanMetric MinMetric SumMetric RunningMean RunningSum
    MetricCollection"""

_PACKAGES = [
    _Package(
        "transformers.configs",
        ["peft.LoraConfig", "trl.SFTConfig", "trl.DPOConfig", "trl.GRPOConfig"],
        # Only their constructors, with the options.
        ["*Config.*"],
    ),
    _Package(
        "torchvision.transforms",
        ["torchvision.transforms.v2", "torchvision.transforms.v2.functional"],
        [
            *_members("Transform ToTensor check_inputs make_params transform get_params"),
            *_members("check_type has_all has_any query_* get_bounding_boxes get_keypoints"),
            # The kernels behind the functions that take any input.
            *_members("register_kernel *_video *_mask *_bounding_boxes *_keypoints"),
            *_members("[!t]*_image ten_crop_image"),
        ],
    ),
    _Package(
        "torchvision.models", ["torchvision.models"], _members("*Outputs Weights WeightsEnum")
    ),
    _Package("torchvision.io", ["torchvision.io"], _members("read_* write_* decode_avif *_heic")),
    _Package(
        "torchmetrics",
        [f"torchmetrics.{name}" for name in (*_DOMAINS.split(), *_AGGREGATES.split())],
        [*_METRICS_INSIDES, *_NOT_STANDALONE],
    ),
]


def generate() -> dict[Path, str]:
    """Returns the text of each file by its path in the repository.

    The docstrings stay out, since they are their authors' prose.
    """
    return {
        Path("java-client", package.name.partition(".")[0], "src/generated/java", path): text
        for package in _PACKAGES
        for path, text in java_files(
            Library(package.wanted, package.excluded),
            f"io.torchbridge.{package.name}",
            with_docstrings=False,
        ).items()
    }
