"""torch.profiler, across as many commands as the client likes."""

import json
import tempfile
from pathlib import Path
from typing import Any
from weakref import WeakSet

import torch
from torch.profiler import ProfilerActivity

from torchbridge.pytorch import ranges
from torchbridge.wire import profiler_pb2 as wire
from torchbridge.wire.errors import invalid_argument, unsupported
from torchbridge.worker import expectations
from torchbridge.worker.inbox import Inbox
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

_WAITING = "waiting for the JVM"
_COLUMNS = (
    "count",
    *("cpu_time_total", "self_cpu_time_total", "device_time_total", "self_device_time_total"),
    *("cpu_memory_usage", "self_cpu_memory_usage"),
    *("device_memory_usage", "self_device_memory_usage"),
)

# PyTorch has one profiler to a process.
_RUNNING: WeakSet["Profile"] = WeakSet()


class Profile:
    def __init__(self, inbox: Inbox, command: wire.StartProfiler) -> None:
        self.running = False
        self._inbox, self._receive = inbox, inbox.receive
        self._command = command
        # Kineto gives a cycle's trace only once, and only until the next cycle begins.
        traces: list[str] = []
        self._traces = traces
        self._profiler = torch.profiler.profile(
            activities=_activities(command.activities[:]),
            schedule=_schedule(command.schedule) if command.HasField("schedule") else None,
            on_trace_ready=lambda profiler: traces.append(_trace_of_cycle(profiler)),
            record_shapes=command.record_shapes,
            profile_memory=command.profile_memory,
            with_flops=command.with_flops,
            acc_events=command.HasField("schedule"),
        )

    def start(self) -> None:
        # Not through self, or the inbox would keep a released profile running.
        receive = self._receive

        def receive_in_range() -> bytes | None:
            with ranges.named(_WAITING):
                return receive()

        self._profiler.start()
        self._inbox.receive = receive_in_range
        self.running = True

    def step(self) -> None:
        if not self.running:
            raise invalid_argument("the profile has stopped, so it takes no more steps")
        self._profiler.step()

    def stop(self) -> None:
        if self.running:
            self.running = False
            self._inbox.receive = self._receive
            self._profiler.stop()

    def __del__(self) -> None:
        self.stop()

    def averages(self, by_shape: bool) -> Any:
        self._check_recorded()
        if by_shape and not self._command.record_shapes:
            raise invalid_argument("the profile has no shapes to group by: start it recording them")
        averages = self._profiler.key_averages(group_by_input_shape=by_shape)
        for average in averages:
            average.key = ranges.restored(average.key)
        return averages

    def trace(self) -> str:
        self._check_recorded()
        if len(self._traces) == 1:
            return self._traces[0]
        first, *rest = (json.loads(trace) for trace in self._traces)
        first["traceEvents"] += [event for cycle in rest for event in cycle["traceEvents"]]
        return json.dumps(first)

    def _check_recorded(self) -> None:
        if self.running:
            raise invalid_argument("the profile is still running: stop it first")
        schedule, steps = self._command.schedule, self._profiler.step_num
        idle = schedule.skip_first + schedule.wait + schedule.warmup
        if not self._traces or (idle and steps <= idle):
            raise invalid_argument(
                f"the profile recorded no whole step: its schedule skips the first {idle}, "
                f"and step() was called {steps} times"
            )


def _activities(names: list[str]) -> list[ProfilerActivity]:
    accelerator = torch.accelerator.current_accelerator(check_available=True)
    present = ["CPU", *([accelerator.type.upper()] if accelerator else [])]
    known = {each.name: each for each in torch.profiler.supported_activities()}
    usable = [name for name in present if name in known]
    for name in names:
        if name not in usable:
            raise unsupported(f"the worker cannot profile {name}, only {' and '.join(usable)}")
    return [known[name] for name in names or usable]


def _schedule(plan: wire.StartProfiler.Schedule) -> Any:
    if not plan.active:
        raise invalid_argument("a schedule needs at least one active step")
    return torch.profiler.schedule(
        wait=plan.wait,
        warmup=plan.warmup,
        active=plan.active,
        repeat=plan.repeat,
        skip_first=plan.skip_first,
    )


def _trace_of_cycle(profiler: Any) -> str:
    with tempfile.TemporaryDirectory(prefix="torchbridge-trace-") as folder:
        path = Path(folder, "trace.json")
        profiler.export_chrome_trace(str(path))
        text = path.read_text(encoding="utf-8", errors="replace")
    return ranges.ESCAPED.sub(lambda one: json.dumps(ranges.restored(one[0]))[1:-1], text)


def _profile(value: Any) -> Profile:
    return expectations.instance(value, Profile, "a profile")


def save_trace(value: Any, file: Any) -> None:
    file.write(_profile(value).trace().encode())


@procedure("start_profiler")
def _start(session: Session, command: wire.StartProfiler) -> Profile:
    if any(other.running for other in _RUNNING) or ranges.is_profiling():
        raise invalid_argument("a profile is running already, and PyTorch takes one at a time")
    profile = Profile(session.inbox, command)
    profile.start()
    _RUNNING.add(profile)
    return profile


@procedure("step_profiler")
def _step(session: Session, command: wire.StepProfiler) -> None:
    _profile(session.handles[command.profile]).step()


@procedure("stop_profiler")
def _stop(session: Session, command: wire.StopProfiler) -> None:
    _profile(session.handles[command.profile]).stop()


@procedure("summarize_profile")
def _summarize(session: Session, command: wire.SummarizeProfile) -> str | bytes:
    column = command.sort_by or "self_cpu_time_total"
    if column not in _COLUMNS:
        raise invalid_argument(f"{column!r} is none of the columns {', '.join(_COLUMNS)}")
    averages = _profile(session.handles[command.profile]).averages(command.group_by_input_shape)
    if command.table:
        return str(averages.table(sort_by=column, row_limit=command.row_limit or -1))
    ordered = sorted(averages, key=lambda average: getattr(average, column), reverse=True)
    rows = map(_row, ordered[: command.row_limit or None])
    return wire.ProfileAverages(rows=rows).SerializeToString()


def _row(average: Any) -> wire.ProfileAverages.Row:
    shapes = [
        # A list of tensors has a list of shapes.
        wire.ProfileAverages.Row.Shape(sizes=[size for size in shape if isinstance(size, int)])
        for shape in average.input_shapes or ()
    ]
    return wire.ProfileAverages.Row(
        name=average.key,
        count=average.count,
        cpu_time=average.cpu_time_total,
        self_cpu_time=average.self_cpu_time_total,
        device_time=average.device_time_total,
        self_device_time=average.self_device_time_total,
        cpu_memory=average.cpu_memory_usage,
        self_cpu_memory=average.self_cpu_memory_usage,
        device_memory=average.device_memory_usage,
        self_device_memory=average.self_device_memory_usage,
        flops=int(average.flops or 0),
        input_shapes=shapes,
    )
