"""Moves a call's arguments and result between Python and Java, by the lane and without a copy.

Each is one flat list, in which a value is a tag and its content:

    "item", x          a tensor, a scalar, or any object, which Java sees as a Value
    "module", ...      to Java its id and the module; from Java the module alone
    "list", n          followed by n values
    "map", n           followed by n keys, each with its value
    "state", empty     followed by a map, which has the `_metadata` of this empty state dict
    "path", text
    "java", index      a Java object, which JPype or py4j carries by reference

Java's HostValues calls `take` and `give` by name.
"""

import itertools
import numbers
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path, PurePath
from typing import Any

import numpy as np
import torch

from torchbridge.hosts.hosted.driver import Driver
from torchbridge.hosts.hosted.objects import JavaObject
from torchbridge.pytorch import state_metadata
from torchbridge.worker.expectations import INT64

_keys = itertools.count(1)
_crossing: dict[int, list[Any]] = {}


def take(key: int) -> list[Any]:
    return _crossing.pop(key)


def give(key: int, flat: list[Any]) -> list[int]:
    """Returns the ids of the modules."""
    _crossing[key] = flat
    return [id(content) for tag, content in _pairs(flat) if tag == "module"]


class Crossing:
    """One call's values. Its methods run on the thread that makes the call."""

    def __init__(self, driver: Driver, wrap: Callable[[Any], JavaObject]) -> None:
        self.key = next(_keys)
        self._driver = driver
        self._wrap = wrap
        self._temporaries: list[Any] = []

    def arguments(self, call: Any, given: Sequence[Any]) -> list[Any]:
        """Numbers and strings stay Python's, so that the library can fit them to an overload."""
        arguments = [self._unwrapped(argument) for argument in given]
        by_lane = [index for index, one in enumerate(arguments) if not self._goes_directly(one)]
        if by_lane:
            flat: list[Any] = []
            objects: list[Any] = []
            for index in by_lane:
                self._write(arguments[index], flat, objects)
            for raw in objects:
                call.supply(raw)
            _crossing[self.key] = flat
            call.takeArguments()
            for position, index in enumerate(by_lane):
                arguments[index] = call.argument(position)
                self._temporaries.append(arguments[index])
        return arguments

    def result(self, call: Any, returned: Any) -> Any:
        returned = self._driver.as_python(returned)
        if not self._driver.is_raw(returned):
            return returned
        call.giveResult(returned)
        flat = _crossing.pop(self.key)
        if flat[0] == "java":
            return self._wrap(returned)
        self._temporaries.append(returned)
        return self._read(call, _pairs(flat))

    def close(self) -> None:
        _crossing.pop(self.key, None)
        while self._temporaries:
            self._driver.forget(self._temporaries.pop())

    def _unwrapped(self, value: Any) -> Any:
        if isinstance(value, JavaObject):
            return value.java_object
        if isinstance(value, bool) or self._driver.is_raw(value):
            return value
        if isinstance(value, np.generic):
            return value.item()
        if isinstance(value, numbers.Integral):
            if int(value) not in INT64:
                raise OverflowError(f"{value} does not fit a Java long")
            return int(value)
        return torch.as_tensor(value) if isinstance(value, np.ndarray) else value

    def _goes_directly(self, value: Any) -> bool:
        return value is None or isinstance(value, int | float | str) or self._driver.is_raw(value)

    def _write(self, value: Any, flat: list[Any], objects: list[Any]) -> None:
        value = self._unwrapped(value)
        if self._driver.is_raw(value):
            flat += "java", len(objects)
            objects.append(value)
        elif isinstance(value, torch.nn.Module):
            flat += "module", id(value), value
        elif isinstance(value, list | tuple):
            flat += "list", len(value)
            for item in value:
                self._write(item, flat, objects)
        elif isinstance(value, Mapping):
            if (metadata := state_metadata.of(value)) is not None:
                flat += "state", state_metadata.attached({}, metadata)
            flat += "map", len(value)
            for item in itertools.chain.from_iterable(value.items()):
                self._write(item, flat, objects)
        elif isinstance(value, PurePath):
            # The JVM keeps the working directory that it started in.
            flat += "path", os.fspath(Path(value).absolute())
        else:
            flat += "item", value

    def _read(self, call: Any, pairs: Iterator[tuple[str, Any]]) -> Any:
        tag, content = next(pairs)
        match tag:
            case "list":
                return [self._read(call, pairs) for _ in range(content)]
            case "map":
                items = [self._read(call, pairs) for _ in range(2 * content)]
                return {_hashable(key): item for key, item in _pairs(items)}
            case "state":
                return state_metadata.attached(self._read(call, pairs), state_metadata.of(content))
            case "path":
                return Path(content)
            case "java":
                raw = self._driver.as_python(call.objectInResult(content))
                return self._wrap(raw) if self._driver.is_raw(raw) else raw
        return content


def _pairs(flat: list[Any]) -> Iterator[tuple[Any, Any]]:
    return zip(flat[::2], flat[1::2], strict=True)


def _hashable(key: Any) -> Any:
    return tuple(map(_hashable, key)) if isinstance(key, list) else key
