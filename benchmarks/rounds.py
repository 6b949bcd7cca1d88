"""Times the contenders of one work in interleaved rounds."""

import random
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, replace

import agreement
import contenders
import cpu
from contenders import Contender
from lineup import Work
from worlds import World

# Longer than a worker or a Java thread polls after its last message.
_PAUSE_SECONDS = 0.01
_MOST_PAUSES = 100
# Python has no JIT. These rounds let it compile, and fill its caches.
_PYTHON_WARM_UP_ROUNDS = 4


@dataclass(frozen=True)
class Round:
    """Each figure is for one step, but the graphs are all that were compiled so far."""

    milliseconds: float
    round_trips: float
    bytes_sent: float
    graphs: int = 0


@dataclass(frozen=True)
class Measurement:
    rounds: dict[str, list[Round]]
    # The share of one core that the contenders used together, each outside its own turns.
    idle_cpu: float | None = None


_Turn = Callable[[Contender], tuple[Round, list[float]]]


def measure(work: Work, threads: int) -> Measurement:
    return (_from_start if work.times_start else _steady)(work, threads)


def _read(answers: Sequence[Sequence[str]], steps: int) -> tuple[Round, list[float]]:
    """Of several ranks it takes the slowest."""
    nanoseconds, trips, sent, graphs = (max(float(words[i]) for words in answers) for i in range(4))
    results = [float(word) for words in answers for word in words[4:]]
    return Round(nanoseconds / steps / 1e6, trips / steps, sent / steps, int(graphs)), results


def interleave(
    everyone: Sequence[Contender],
    count: int,
    turn: _Turn,
    warm_graphs: Mapping[Contender, int] | None = None,
) -> dict[str, list[Round]]:
    rounds: dict[str, list[Round]] = {contender.name: [] for contender in everyone}
    # Shuffled, so that none always follows the same other.
    shuffler = random.Random(0)
    for index in range(count):
        turns = {one: turn(one) for one in shuffler.sample(everyone, len(everyone))}
        try:
            agreement.check({one: turns[one][1] for one in everyone})
            agreement.check_graphs(
                {one: turns[one][0].graphs for one in everyone}, warm_graphs or {}
            )
        except agreement.DisagreementError as error:
            sys.exit(f"the contenders disagree in round {index + 1}: {error}")
        for one in everyone:
            rounds[one.name].append(turns[one][0])
    return rounds


def _warm_up(work: Work, contender: Contender, world: World, threads: int) -> int:
    """Returns the number of graphs that it has compiled."""
    if not contender.is_peer:
        contenders.await_ready(contender, world, threads)
    count = -(-work.warm_up // work.steps)
    graphs = 0
    for _ in range(min(count, _PYTHON_WARM_UP_ROUNDS) if contender.is_python else count):
        world.tell("")
        graphs = _read(world.answers(), work.steps)[0].graphs
    return graphs


def _steady(work: Work, threads: int) -> Measurement:
    with ThreadPoolExecutor(len(work.contenders)) as pool, ExitStack() as stack:
        worlds, pids = {}, {}
        for one in work.contenders:
            service = stack.enter_context(contenders.service_for(one, threads))
            started = contenders.start(one, work.program, threads, work.steps, service)
            worlds[one] = stack.enter_context(started)
            pids[one] = worlds[one].pids + service.pids
            if one.is_peer:
                # The first unpacks libtorch, and another that loaded it meanwhile would crash.
                contenders.await_ready(one, worlds[one], threads)
        graphs = pool.map(lambda one: _warm_up(work, one, worlds[one], threads), work.contenders)
        warm_graphs = dict(zip(work.contenders, graphs, strict=True))
        families = {one: cpu.Family(pids[one]) for one in work.contenders}
        cpu.await_quiet(list(families.values()))
        in_turns = 0.0

        def turn(one: Contender) -> tuple[Round, list[float]]:
            nonlocal in_turns
            before = families[one].seconds()
            worlds[one].tell("")
            answers = worlds[one].answers()
            # What a JIT has left to compile must not slow the next contender.
            for _ in range(_MOST_PAUSES):
                time.sleep(_PAUSE_SECONDS)
                if not families[one].is_running():
                    break
            in_turns += families[one].seconds() - before
            return _read(answers, work.steps)

        start, used = time.monotonic(), -sum(family.seconds() for family in families.values())
        rounds = interleave(work.contenders, work.rounds, turn, warm_graphs)
        used += sum(family.seconds() for family in families.values())
        idle_cpu = max(0, used - in_turns) / (time.monotonic() - start)
        for world in worlds.values():
            world.dismiss()
    return Measurement(rounds, idle_cpu)


def _from_start(work: Work, threads: int) -> Measurement:
    """Each turn starts a process, and lasts until that has printed its first results."""
    with ExitStack() as stack:
        services = {
            one: stack.enter_context(contenders.service_for(one, threads))
            for one in work.contenders
        }

        def turn(one: Contender) -> tuple[Round, list[float]]:
            start = time.perf_counter()
            with contenders.start(one, work.program, threads, work.steps, services[one]) as world:
                world.tell("")
                contenders.await_ready(one, world, threads)
                first, results = _read(world.answers(), work.steps)
                milliseconds = (time.perf_counter() - start) * 1e3
                family = cpu.Family(world.pids)
            cpu.await_quiet([family, cpu.Family(services[one].pids)])
            return replace(first, milliseconds=milliseconds), results

        # Brings the files into the page cache.
        interleave(work.contenders, work.warm_up, turn)
        return Measurement(interleave(work.contenders, work.rounds, turn))
