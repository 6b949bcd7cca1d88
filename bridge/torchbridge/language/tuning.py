"""Runs TRL's trainers."""

import contextlib
import copy
import gc
import math
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist

from torchbridge.language import examples, refusals
from torchbridge.language.saves import Saves
from torchbridge.wire.errors import BridgeError
from torchbridge.wire.errors_pb2 import ERROR_CODE_NOT_FINITE
from torchbridge.worker import extras

_transformers, _trl, _datasets = map(extras.require, ("transformers", "trl", "datasets"))
_INDEX = "example_index"
# First it takes the step, the last step and the number of epochs, and then each step's figures.
_Report = Callable[..., object]


def is_launched() -> bool:
    return "WORLD_SIZE" in os.environ


def defaults(model: Any, method: str) -> dict[str, Any]:
    """For the config that is made next. It finds the world by the environment."""
    if dist.is_initialized() and dist.get_world_size() > 1:
        size = str(dist.get_world_size())
        os.environ.update(RANK=str(dist.get_rank()), WORLD_SIZE=size)
        os.environ.setdefault("LOCAL_RANK", str(model.device.index or 0))
        os.environ.setdefault("LOCAL_WORLD_SIZE", size)
        os.environ.setdefault("OMP_NUM_THREADS", str(torch.get_num_threads()))
    has_bf16 = model.device.type == "cuda" and torch.cuda.is_bf16_supported()
    chosen = {"use_cpu": model.device.type == "cpu", "bf16": has_bf16, "report_to": "none"}
    chosen |= {"logging_steps": 1, "logging_nan_inf_filter": False, "disable_tqdm": True}
    chosen |= {"save_total_limit": 3, **refusals.SAVING}
    if method != "grpo":
        # The library's default would cut long examples in silence.
        chosen["max_length"] = None
    return chosen


class _Finished(Exception):
    """The library would take one more step after a checkpoint of the last."""


class _Follower(_transformers.TrainerCallback):  # type: ignore[name-defined, misc]
    def __init__(self, report: _Report, saves: Saves | None, every: int) -> None:
        self._report, self._saves, self._every = report, saves, every

    def on_train_begin(self, args: Any, state: Any, control: Any, **unused: Any) -> None:
        self._report(state.global_step, state.max_steps, state.num_train_epochs)
        if state.global_step >= state.max_steps:
            raise _Finished

    def on_step_end(self, args: Any, state: Any, control: Any, **unused: Any) -> None:
        control.should_save |= state.global_step % self._every == 0 if self._every else False
        self._before_save(state, control)

    def on_epoch_end(self, args: Any, state: Any, control: Any, **unused: Any) -> None:
        control.should_log = True
        self._before_save(state, control)

    def _before_save(self, state: Any, control: Any) -> None:
        # A save is no place for a loss that nobody has looked at.
        control.should_log |= control.should_save
        if control.should_save and self._saves:
            self._saves.begin(state.global_step)

    def on_save(self, args: Any, state: Any, control: Any, **unused: Any) -> None:
        if self._saves:
            self._saves.end(state.global_step)

    def on_log(self, args: Any, state: Any, control: Any, logs: Any, **unused: Any) -> None:
        for name in ("loss", "grad_norm")[: 1 if args.fp16 else 2]:
            if not math.isfinite(logs.get(name, 0)):
                message = f"the {name} is {logs[name]} at step {state.global_step}"
                raise BridgeError(ERROR_CODE_NOT_FINITE, message)
        if figures := _figures({**logs, "step": state.global_step, "epoch": state.epoch}):
            self._report(figures)


def _figures(logs: dict[str, Any]) -> dict[str, float]:
    """Nothing for the summary at the end."""
    if "train_runtime" in logs:
        return {}
    return {name: float(one) for name, one in logs.items() if isinstance(one, int | float)}


def tune(
    method: str,
    model: Any,
    tokenizer: Any,
    config: Any,
    training: list[Any],
    *,
    validation: list[Any] | None,
    folder: str | None,
    checkpoint_every: int,
    report: _Report,
    reward: Callable[[bool, list[int], list[str]], list[float]] | None,
) -> list[dict[str, float]]:
    """Gives the figures of each step and each validation, with those from before a resume."""
    _datasets.disable_progress_bars()
    has_reference = method == "dpo" or (method == "grpo" and config.beta != 0)
    refusals.check_setup(model, config, has_reference)
    # With several GPUs the library would spread a lone rank over all of them.
    config._n_gpu = min(config.n_gpu, 1)  # noqa: SLF001
    if validation and config.eval_strategy == "no":
        config.eval_strategy = _transformers.IntervalStrategy.EPOCH
    config.save_strategy = type(config.save_strategy)("epoch" if folder else "no")
    parts = {"train_dataset": training} | ({"eval_dataset": validation} if validation else {})
    rows = {name: examples.rows_for(method, one) for name, one in parts.items()}
    for name, given in parts.items():
        refusals.check_rows(method, given, rows[name], model, tokenizer, config)
    saves = None
    if folder:
        saves = Saves(Path(folder), model, method, rows["train_dataset"], config.process_index == 0)
        if has_reference:
            saves.hold_reference()
    data = {name: _dataset(method, one) for name, one in rows.items()}
    with tempfile.TemporaryDirectory() as scratch, _left_as_it_was(model, tokenizer):
        config.output_dir = folder or scratch
        with refusals.explaining_masks(tokenizer):
            trainer = _trainer(method, model, reward, config, tokenizer, data)
        for name, given in parts.items():
            refusals.check_tokens(method, given, getattr(trainer, name), model, config)
        trainer.remove_callback(_transformers.PrinterCallback)
        trainer.add_callback(_Follower(report, saves, checkpoint_every))
        try:
            with contextlib.suppress(_Finished):
                trainer.train(resume_from_checkpoint=saves and saves.newest and str(saves.newest))
        finally:
            # Takes off the wrapper of forward that mixed precision leaves.
            trainer.accelerator.unwrap_model(model, keep_fp32_wrapper=False)
    history = trainer.state.log_history
    # It is full of cycles, and holds the optimizer's state.
    del trainer
    gc.collect()
    return list(filter(None, map(_figures, history)))


@contextlib.contextmanager
def _left_as_it_was(model: Any, tokenizer: Any) -> Iterator[None]:
    was_training, uses_cache = model.training, getattr(model.config, "use_cache", True)
    adapters, sides = set(getattr(model, "peft_config", ())), tokenizer.padding_side
    had_checkpointing = model.is_activation_checkpointing
    rates = [(one, one.p) for one in model.modules() if isinstance(one, torch.nn.Dropout)]
    unpatched = [one for one in model.modules() if "forward" not in vars(one)]
    try:
        yield
    finally:
        for dropout, rate in rates:
            dropout.p = rate
        for module in unpatched:
            vars(module).pop("forward", None)
        if model.is_activation_checkpointing and not had_checkpointing:
            model.activation_checkpointing_disable()
        for reference in set(getattr(model, "peft_config", ())) - adapters:
            model.delete_adapter(reference)
        model.train(was_training)
        model.config.use_cache, tokenizer.padding_side = uses_cache, sides


def _dataset(method: str, rows: list[dict[str, Any]]) -> Any:
    if method == "grpo":
        rows = [{**row, _INDEX: index} for index, row in enumerate(rows)]
    return _datasets.Dataset.from_list(rows, on_mixed_types="use_json")


def _trainer(method: str, model: Any, reward: Any, config: Any, tokenizer: Any, data: Any) -> Any:
    """TRL would load its reference from the model's folder, without what it has learnt since."""
    arguments = {"args": config, "processing_class": tokenizer, **data}
    if method == "supervised":
        return _trl.SFTTrainer(model, **arguments)
    if method == "dpo":
        reference = None if hasattr(model, "peft_config") else copy.deepcopy(model)
        return _trl.DPOTrainer(model, reference, **arguments)

    def java(completion_ids: list[list[int]], **columns: Any) -> Any:
        answers = tokenizer.batch_decode(completion_ids, skip_special_tokens=True)
        return reward(model.training, columns[_INDEX], answers)

    refusals.check_prompt_count(len(data["train_dataset"]), config)
    trainer = _trl.GRPOTrainer(model, java, **arguments)
    if trainer.ref_model is not None:
        trainer.ref_model.load_state_dict(model.state_dict())
    return trainer
