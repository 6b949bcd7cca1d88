"""Remembers where each form's first part ends, and what has been compiled for it."""

from collections.abc import Hashable
from dataclasses import dataclass
from operator import is_
from typing import Any

import torch

from torchbridge.features.compiling import part_source
from torchbridge.features.compiling.backends import Backend
from torchbridge.features.compiling.forward_graphs import ForwardGraphs
from torchbridge.features.compiling.parts import Part
from torchbridge.features.compiling.scenes import Scene
from torchbridge.features.compiling.sightings import Clock
from torchbridge.features.compiling.stretches import Stretch
from torchbridge.features.compiling.whole_graphs import WholeGraphs
from torchbridge.worker.session import Session

MAX_PROGRAMS = 128
_MAX_FORMS = 512


@dataclass
class Program:
    """Of all the parts that have one text."""

    whole: WholeGraphs
    forward: ForwardGraphs
    is_compilable: bool = True


@dataclass
class Cut:
    part: Part
    scene: Scene
    # None for a part that computes nothing, and past the limit.
    program: Program | None
    types: list[type]


class Cuts:
    def __init__(self, session: Session, backend: Backend, clock: Clock) -> None:
        self._session = session
        self._table = session.handles.table
        self._backend = backend
        self._clock = clock
        self._known: dict[Hashable, Cut] = {}
        self._programs: dict[str, Program] = {}

    def find(self, stretch: Stretch, may_train: bool) -> tuple[Cut, list[Any]]:
        """Also gives the objects that the part takes from outside."""
        key = stretch.form, may_train, torch.is_grad_enabled()
        cut = self._known.get(key)
        if cut is not None and cut.scene.is_current and self._is_open(cut):
            try:
                inputs = self._inputs(stretch, cut.part)
            except Exception:
                # One was lost in a failure. The part then ends before it.
                return self._new_cut(stretch, may_train)
            if list(map(type, inputs)) == cut.types and cut.scene.has_roots(inputs):
                return cut, inputs
        cut, inputs = self._new_cut(stretch, may_train)
        # They hold their modules and optimizers.
        self._known = {other: old for other, old in self._known.items() if self._is_open(old)}
        if len(self._known) >= _MAX_FORMS:
            del self._known[next(iter(self._known))]
        if cut.part.is_settled:
            self._known[key] = cut
        return cut, inputs

    def _is_open(self, cut: Cut) -> bool:
        consulted = cut.part.consulted
        return all(map(is_, map(self._table.get, consulted), consulted.values()))

    def _inputs(self, stretch: Stretch, part: Part) -> list[Any]:
        return list(map(self._table.__getitem__, map(stretch.handles.__getitem__, part.inputs)))

    def _new_cut(self, stretch: Stretch, may_train: bool) -> tuple[Cut, list[Any]]:
        part = part_source.first_part(self._session, stretch, may_train)
        inputs = self._inputs(stretch, part)
        scene = Scene(part.consulted.values(), inputs)
        program = self._program(part.text) if part.computes else None
        return Cut(part, scene, program, list(map(type, inputs))), inputs

    def _program(self, text: str) -> Program | None:
        programs = self._programs
        if text not in programs and len(programs) == MAX_PROGRAMS:
            idle = (
                key for key, one in programs.items() if not (one.forward.exist or one.whole.count)
            )
            programs.pop(next(idle, ""), None)
        if text not in programs and len(programs) < MAX_PROGRAMS:
            programs[text] = Program(
                WholeGraphs(self._backend, self._clock), ForwardGraphs(self._backend, self._clock)
            )
        return programs.get(text)
