"""The operands of an operation. Any object that is none of these terms stands for itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(slots=True)
class Place:
    """In a plan, a number or an upload's bytes that each run supplies."""

    index: int


@dataclass(slots=True)
class Held:
    """The object that a handle names when the operation runs."""

    # An int, or in a plan its Place.
    handle: Any
    # Python code gets the object, which a shared service may forbid. Otherwise we only look at it.
    is_passed: bool = False


@dataclass(slots=True)
class Built:
    """What a function gives for these terms, anew at each run: a container, or a checked value."""

    function: Callable[..., Any]
    parts: Sequence[Any]


@dataclass(slots=True)
class ClientCode:
    """A function that runs in the client."""

    target: int


def as_list(*items: Any) -> list[Any]:
    return list(items)


def as_tuple(*items: Any) -> tuple[Any, ...]:
    return items


def as_set(*items: Any) -> set[Any]:
    return set(items)


def as_dict(*keys_and_values: Any) -> dict[Any, Any]:
    return dict(zip(keys_and_values[::2], keys_and_values[1::2], strict=True))


def leaves(terms: Iterable[Any]) -> Iterator[Any]:
    for term in terms:
        if type(term) is Built:
            yield from leaves(term.parts)
        else:
            yield term


def handles_in(terms: Iterable[Any]) -> list[int]:
    return [leaf.handle for leaf in leaves(terms) if type(leaf) is Held]


def filled(terms: Iterable[Any], content: Callable[[Place], Any]) -> list[Any]:
    """The terms with a run's content in each place."""
    result = []
    for term in terms:
        if type(term) is Place:
            term = content(term)
        elif type(term) is Held and type(term.handle) is Place:
            term = Held(content(term.handle), term.is_passed)
        elif type(term) is Built:
            term = Built(term.function, filled(term.parts, content))
        result.append(term)
    return result
