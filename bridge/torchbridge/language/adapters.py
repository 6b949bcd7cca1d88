"""PEFT's adapters, and saving."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from torchbridge.wire.errors import bad_file, invalid_argument
from torchbridge.worker import extras

_peft = extras.require("peft")
_ADAPTERS_FILE = "adapter_config.json"


def add(model: Any, name: str, config: Any) -> Any:
    """Each of these that adds an adapter gives the model with it active, and ready to train."""
    return _attach(model, name, config, lambda adapted: None)


def load(model: Any, name: str, source: str) -> Any:
    if not Path(source, _ADAPTERS_FILE).is_file():
        raise bad_file(f"{source} holds no {_ADAPTERS_FILE}")

    def fill(adapted: Any) -> None:
        found = adapted.load_adapter(source, name, is_trainable=True)
        if strays := [*found.missing_keys, *found.unexpected_keys]:
            raise bad_file(f"the adapter in {source} is of another model: {strays[0]} does not fit")

    config = _peft.PeftConfig.from_pretrained(source)
    config.inference_mode = False
    return _attach(model, name, config, fill)


def _attach(model: Any, name: str, config: Any, fill: Callable[[Any], None]) -> Any:
    """If it fails, the model is as it was."""
    _check_new(model, name)
    was_training, earlier = model.training, model.active_adapter if names(model) else None
    flags = [(one, one.requires_grad) for one in model.parameters()]
    adapted = model if earlier else _peft.get_peft_model(model, config, adapter_name=name)
    if earlier:
        model.add_adapter(name, config)
    try:
        fill(adapted)
    except Exception:
        if earlier:
            model.delete_adapter(name)
        else:
            vars(adapted.unload()).pop("peft_config", None)
        for parameter, flag in flags:
            parameter.requires_grad_(flag)
        raise
    finally:
        # New modules start with their dropout on.
        adapted.train(was_training)
    use(adapted, name)
    return adapted


def _check_new(model: Any, name: str) -> None:
    if not name.isidentifier():
        raise invalid_argument(f"an adapter's name takes letters, digits and _, unlike {name!r}")
    if name in names(model):
        raise invalid_argument(f"the model has an adapter {name!r} already: give this one a name")
    if hasattr(model, "peft_config") and not isinstance(model, _peft.PeftModel):
        raise invalid_argument("this model has adapters: use the one that adding them returned")


def names(model: Any) -> list[str]:
    return list(model.peft_config) if isinstance(model, _peft.PeftModel) else []


def _adapted(model: Any) -> Any:
    if not names(model):
        raise invalid_argument("this model has no adapter: use the one that adding it returned")
    return model


def use(model: Any, name: str | None) -> None:
    """None turns them all off."""
    if name is not None and name not in names(model):
        raise invalid_argument(f"{name!r} is none of the model's adapters, {names(model)}")
    if name is None:
        _adapted(model).base_model.disable_adapter_layers()
    else:
        model.base_model.enable_adapter_layers()
        model.set_adapter(name)


def check_in_use(model: Any) -> None:
    if names(model) and model.get_model_status().enabled is not True:
        raise invalid_argument("the model's adapters are off: choose one with useAdapter")


def merge(model: Any) -> Any:
    check_in_use(model)
    return _adapted(model).merge_and_unload(safe_merge=True).requires_grad_()


def save_adapter(model: Any, folder: str) -> None:
    name = _adapted(model).active_adapter

    def write(draft: Path) -> Path:
        model.save_pretrained(draft, selected_adapters=[name])
        # PEFT puts any other into a folder of its name.
        return draft if name == "default" else draft / name

    _save(Path(folder), write, rival="config.json")


def save_model(model: Any, tokenizer: Any, folder: str) -> None:
    if hasattr(model, "peft_config"):
        raise invalid_argument("the model has adapters: use saveAdapter, or mergeAdapter first")

    def write(draft: Path) -> Path:
        model.save_pretrained(draft)
        if tokenizer is not None:
            tokenizer.save_pretrained(draft)
        return draft

    written = _save(Path(folder), write, rival=_ADAPTERS_FILE)
    # An earlier save's weights would be loaded in place of these.
    for earlier in Path(folder).glob("model*.safetensors*"):
        if earlier.name not in written:
            earlier.unlink()


def _save(folder: Path, write: Callable[[Path], Path], rival: str) -> set[str]:
    """A save that fails leaves the earlier files whole."""
    if folder.is_file():
        raise bad_file(f"a model is saved as a folder, and {folder} is a file")
    # A load of such a folder would put the adapter on the model, merged or not.
    if (folder / rival).exists():
        raise bad_file(f"{folder} holds {rival}: a model and an adapter need a folder each")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=folder) as draft:
        entries = list(write(Path(draft)).iterdir())
        for entry in entries:
            if entry.is_dir():
                shutil.copytree(entry, folder / entry.name, dirs_exist_ok=True)
            elif entry.name != "README.md" or not (folder / entry.name).exists():
                entry.replace(folder / entry.name)
    return {entry.name for entry in entries}
