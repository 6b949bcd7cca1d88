"""Decides which Java overloads stand for a Python signature.

Java has neither defaults nor keywords. So a signature becomes its required parameters, then
longer and longer runs of the optional ones in Python's order, and then a form that ends in a
lambda which sets any of them by name.
"""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from torchbridge.codegen import model
from torchbridge.codegen.model import JavaType, Parameter, Signature

# More positional arguments than this are unreadable, and can be given as options.
_MOST_OPTIONAL_POSITIONALS = 5
_MOST_SPREAD_SIZES = 4
# Options that nobody gives by position in Python either, where they follow another optional one.
_BY_NAME = {
    "device",
    "dtype",
    "generator",
    "scale_factor",
    "output_ratio",
    "options",
    "_random_samples",
}
_TENSORS = (model.TENSOR, model.TENSOR_TUPLE)


@dataclass(frozen=True)
class Argument:
    parameter: Parameter
    type: JavaType


@dataclass(frozen=True)
class Overload:
    """One Java method or constructor."""

    signature: Signature
    arguments: tuple[Argument, ...]
    has_options: bool = False
    has_varargs: bool = False

    @property
    def erasure(self) -> tuple[str, ...]:
        """What javac tells overloads apart by."""
        types = [argument.type.erasure for argument in self.arguments]
        if self.has_varargs:
            types[-1] = f"{self.arguments[-1].type.element}[]"
        return (self.signature.java_name, *types, *(["Consumer"] if self.has_options else []))


def overloads_of(
    signatures: Iterable[Signature],
    most_optional: int = _MOST_OPTIONAL_POSITIONALS,
    *,
    spread_sizes: bool = True,
) -> list[Overload]:
    """Where two signatures give the same Java types, the values sent are the same: one is kept."""
    chosen: dict[tuple[str, ...], Overload] = {}
    for signature in signatures:
        for overload in _expand(signature, most_optional, spread_sizes):
            earlier = chosen.setdefault(overload.erasure, overload)
            if earlier.signature.result != signature.result:
                raise ValueError(f"Two overloads {overload.erasure} have different results.")
            if earlier.has_varargs and not overload.has_varargs:
                chosen[overload.erasure] = replace(earlier, has_varargs=False)
    return list(chosen.values())


def options_of(signatures: Iterable[Signature]) -> list[Parameter]:
    """The optional parameters of all the signatures, with the types of each name merged."""
    merged: dict[str, Parameter] = {}
    for signature in signatures:
        for parameter in signature.parameters:
            if parameter.is_optional and parameter.types:
                earlier = merged.get(parameter.name, parameter)
                types = {each.erasure: each for each in (*earlier.types, *parameter.types)}
                merged[parameter.name] = replace(
                    earlier,
                    types=tuple(types.values()),
                    nullable=earlier.nullable or parameter.nullable,
                )
    return list(merged.values())


def _expand(signature: Signature, most_optional: int, spread_sizes: bool) -> Iterator[Overload]:
    required = [each for each in signature.parameters if not each.is_optional]
    optional = [each for each in signature.parameters if each.is_optional and each.types]
    run = _positional_run(signature)[:most_optional]
    for count in range(0 if signature.is_hand_written else len(run) + 1):
        for arguments in _type_choices([*required, *run[:count]]):
            yield from _with_varargs(Overload(signature, arguments))
    # A lone tensor needs no name, and a lambda in its place would make a plain null ambiguous.
    if not optional or (optional == run and len(run) == 1 and run[0].types[0] in _TENSORS):
        return
    leads = [required]
    if run and len(optional) > 1 and (run[0].types[0].is_numeric or model.TENSOR in run[0].types):
        leads.append([*required, run[0]])
    for lead in leads:
        for arguments in _type_choices(lead):
            yield Overload(signature, arguments, has_options=True)
    for arguments in _spread_sizes(signature) if spread_sizes else ():
        yield Overload(signature, arguments, has_options=True)


def _positional_run(signature: Signature) -> list[Parameter]:
    """The optional parameters that Java can give by position."""
    if any(each.keyword_only and not each.is_optional for each in signature.parameters):
        return []
    run: list[Parameter] = []
    for parameter in signature.parameters:
        if parameter.is_optional:
            if parameter.keyword_only or not parameter.types:
                break
            if parameter.name in _BY_NAME and (run or signature.java_name[0].isupper()):
                break
            # Rarer types, such as padding="same", are left to the options.
            run.append(replace(parameter, types=parameter.types[:2]))
    return run


def _type_choices(parameters: list[Parameter]) -> Iterator[tuple[Argument, ...]]:
    """Parameters with the same choice of types all take the same one, to keep overloads few."""
    keys = [(one.types, one.name if one.is_independent else "") for one in parameters]
    groups = list(dict.fromkeys(keys))
    for picked in itertools.product(*(types for types, _ in groups)):
        by_group = dict(zip(groups, picked, strict=True))
        yield tuple(Argument(one, by_group[key]) for one, key in zip(parameters, keys, strict=True))


def _spread_sizes(signature: Signature) -> Iterator[tuple[Argument, ...]]:
    """Python takes torch.zeros(2, 3, dtype=..), but varargs cannot come before a lambda."""
    match [each for each in signature.parameters if not (each.keyword_only and each.is_optional)]:
        case [Parameter(types=(model.LONGS,), default=None) as size]:
            yield (Argument(size, model.LONG),)
            for rank in range(2, _MOST_SPREAD_SIZES + 1):
                sizes = [replace(size, name=f"{size.name}{index}") for index in range(rank)]
                yield tuple(Argument(each, model.LONG) for each in sizes)


def _with_varargs(overload: Overload) -> Iterator[Overload]:
    if not _may_end_in_varargs(overload):
        yield overload
        return
    if overload.arguments[-1].type.erasure == "List":
        yield overload
    yield replace(overload, has_varargs=True)


def _may_end_in_varargs(overload: Overload) -> bool:
    """Only where no item could be mistaken for the parameter before or after the list."""
    if not overload.arguments or not overload.arguments[-1].type.element:
        return False
    *before, last = overload.arguments
    positional = [each for each in overload.signature.parameters if not each.keyword_only]
    after = [java for each in positional[len(overload.arguments) :][:1] for java in each.types]
    if last.type.is_numeric:
        return not any(each.is_numeric for each in [*(a.type for a in before), *after])
    # A Tensor[] would be ambiguous beside an overload for one tensor, as in atleast_1d.
    return JavaType(last.type.element) not in [*(argument.type for argument in before), *after]
