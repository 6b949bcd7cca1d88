"""The exact names that a shared service allows: our own table, and the operator's --allow."""

from collections.abc import Iterable
from importlib import resources


def _read() -> tuple[frozenset[str], frozenset[str]]:
    functions, members = set(), set[str]()
    for file in ("typed_names.txt", "other_names.txt"):
        for line in resources.files("torchbridge.guard").joinpath(file).read_text().splitlines():
            match line.partition("#")[0].split():
                case [function]:
                    functions.add(function)
                case [owner, *names]:
                    members.update(f"{owner}.{name}" for name in names)
    return frozenset(functions), frozenset(members)


# Apart, since a method called unbound would run on an object of any class.
FUNCTIONS, MEMBERS = _read()
# Our own modules that only join others, and the packages whose names each then needs.
GLUE = {
    "torchbridge.language.adapters": ("transformers", "peft"),
    "torchbridge.language.embedding": ("transformers", "sentence_transformers"),
    "torchbridge.language.examples": ("transformers",),
    "torchbridge.language.inference": ("transformers",),
    "torchbridge.language.loading": ("transformers",),
    "torchbridge.language.texts": ("transformers",),
    "torchbridge.language.tuning": ("transformers", "peft", "trl"),
}


def class_names(kind: type) -> tuple[str, ...]:
    """Its full name first, then each name under which an enclosing package may export it."""
    parts = str(kind.__module__).split(".")
    return tuple(".".join([*parts[:end], kind.__qualname__]) for end in range(len(parts), 0, -1))


def is_public(name: str) -> bool:
    return not any(part.startswith("_") for part in name.split("."))


class Table:
    def __init__(self, allow: Iterable[str]) -> None:
        self._exact = {name for name in allow if not name.endswith(".*")}
        self._packages = tuple(name.removesuffix("*") for name in allow if name.endswith(".*"))

    def has_function(self, name: str) -> bool:
        return name in FUNCTIONS or name in self._exact

    def lacking_for(self, glue: str) -> list[str]:
        return [f"{name}.*" for name in GLUE[glue] if f"{name}." not in self._packages]

    def may_have_function(self, name: str) -> bool:
        """If so, look it up and ask `defines`: a package also holds whatever it imports."""
        return name.startswith(self._packages) and is_public(name)

    def defines(self, thing: object) -> bool:
        return f"{getattr(thing, '__module__', None)}.".startswith(self._packages)

    def has_class(self, kind: type) -> bool:
        return self.defines(kind) or not self._exact.isdisjoint(class_names(kind))

    def has_member(self, kind: type, name: str) -> bool:
        listed = (f"{owner}.{name}" for base in kind.__mro__ for owner in class_names(base))
        if any(member in MEMBERS or member in self._exact for member in listed):
            return True
        definer = next((base for base in kind.__mro__ if name in vars(base)), kind)
        return is_public(name) and self.has_class(definer)
