"""Writes the Java for one overload, one class of options or one record."""

import html
import re
from collections.abc import Iterable

from torchbridge.codegen import model, names
from torchbridge.codegen.java_source import block, declaration, javadoc, statement
from torchbridge.codegen.model import Field, JavaType, Parameter, Result, Returns, Signature
from torchbridge.codegen.overloads import Argument, Overload

_DOCS = "https://docs.pytorch.org/docs/stable/"
# Namespaces that PyTorch documents on one page.
_SINGLE_PAGES = {"torch.nn.init": "nn.init", "torch.special": "special", "torch.masked": "masked"}
_OVERVIEWS = {
    "torch.Tensor": "tensors",
    "torch.signal.windows": "signal",
    "torch.nn.utils": "nn",
    "torch.nn.utils.rnn": "nn",
}

# The Java type, and the finisher of Op that gives it.
_FINISHERS = {
    Returns.TENSOR: ("Tensor", ".tensor()"),
    Returns.OPTIONAL_TENSOR: ("@Nullable Tensor", ".optionalTensor()"),
    Returns.OPERAND: ("Tensor", ".run()"),
    Returns.TENSOR_LIST: ("List<Tensor>", ".tensorList()"),
    Returns.LONG: ("long", ".asLong()"),
    Returns.LONGS: ("long[]", ".asLongArray()"),
    Returns.DOUBLE: ("double", ".asDouble()"),
    Returns.BOOLEAN: ("boolean", ".asBoolean()"),
    Returns.STRING: ("String", ".asString()"),
    Returns.DTYPE: ("DType", ".asDType()"),
    Returns.DEVICE: ("Device", ".asDevice()"),
    Returns.LAYOUT: ("Layout", ".asLayout()"),
    Returns.VALUE: ("Value", ".value()"),
    Returns.GRADCHECK: ("Gradcheck", ".gradcheck()"),
    Returns.NOTHING: ("void", ".run()"),
}
# The method of KnownShapes that answers from memory where it can.
_REMEMBERED = {
    "torch.Tensor.dim": "dim",
    "torch.Tensor.ndim": "dim",
    "torch.Tensor.ndimension": "dim",
    "torch.Tensor.numel": "numel",
}
_QUEUED = (Returns.TENSOR, Returns.OPERAND, Returns.VALUE, Returns.GRADCHECK, Returns.NOTHING)
_BOXES = {model.LONG: JavaType("Long"), model.DOUBLE: JavaType("Double")}


def docs_link(signature: Signature) -> str:
    owner = signature.target.rpartition(".")[0]
    if owner in _SINGLE_PAGES:
        return f"{_DOCS}{_SINGLE_PAGES[owner]}.html#{signature.target}"
    if signature.is_documented and not signature.is_attribute:
        return f"{_DOCS}generated/{signature.target}.html"
    return overview_link(owner)


def overview_link(namespace: str) -> str:
    return f"{_DOCS}{_OVERVIEWS.get(namespace, namespace.removeprefix('torch.'))}.html"


def python_call(signature: Signature) -> str:
    """The signature as a Python user knows it, marked up for Javadoc."""
    if signature.is_attribute:
        return f"{{@code {signature.target}}}"
    words: list[str] = []
    for parameter in signature.parameters:
        if not parameter.types:
            continue
        if parameter.keyword_only and not any(word.startswith("*") for word in words):
            words.append("*")
        default = f"={parameter.default}" if parameter.is_optional else ""
        words.append(("*" if parameter.variadic else "") + parameter.name + default)
    words += [f"{flag}=True" for flag in signature.flags]
    return f"{{@code {signature.target}({', '.join(words)})}}"


def parameter_list(overload: Overload, options_type: str) -> list[str]:
    declared = [_declared(each) for each in overload.arguments]
    if overload.has_varargs:
        declared[-1] = _declared(overload.arguments[-1], as_varargs=True)
    return declared + ([f"Consumer<{options_type}> options"] if overload.has_options else [])


def argument_calls(overload: Overload, options_type: str) -> list[str]:
    """The calls on Op that pass the overload's arguments."""
    calls = [_argument_call(argument) for argument in overload.arguments]
    calls += [f'.kw("{flag}", true)' for flag in overload.signature.flags]
    if overload.has_options:
        calls.append(f".kws(Conversions.keywords(new {options_type}(), options))")
    return calls


def method(
    overload: Overload,
    start: str,
    *,
    options_type: str,
    record_type: str,
    modifiers: str = "public",
    leading: Iterable[str] = (),
    operand: str = "",
    link: str = "",
) -> str:
    """A method whose Op begins with `start`. An in-place op returns `operand`, or its first."""
    signature = overload.signature
    result = signature.result
    calls = [start, *argument_calls(overload, options_type)]
    if any(model.MODULE in parameter.types for parameter in signature.parameters):
        calls.append(".unknownCode()")
    if result.returns is Returns.RECORD:
        java_type, body = record_type, _record_body(calls, result.fields, record_type)
    elif reader := _REMEMBERED.get(signature.target):
        java_type, body = "long", [f"return KnownShapes.{reader}(this, {start});"]
    else:
        java_type, finisher = _FINISHERS[result.returns]
        body = [statement("" if finisher == ".run()" else "return ", [*calls, finisher])]
    if result.returns is Returns.OPERAND:
        body.append(f"return {operand or _variable(overload.arguments[0])};")
    head = declaration(
        f"{modifiers} {java_type} {signature.java_name}",
        [*leading, *parameter_list(overload, options_type)],
    )
    summary = f"{python_call(signature)}.{_remarks(overload)}"
    if signature.is_deprecated:
        summary += f" Deprecated in favour of {{@code {signature.java_name}_}}."
        head = f"@Deprecated\n{head}"
    return javadoc(summary, link or docs_link(signature)) + block(head, body, "\n")


def options_class(name: str, subject: str, options: list[Parameter], visibility: str = "") -> str:
    members = [f"{visibility}{name}() {{}}"]
    for option in options:
        members += [_setter(name, option, java_type) for java_type in setter_types(option)]
    summary = f"The optional arguments of {subject}. One that is not set keeps PyTorch's default."
    return javadoc(summary) + block(f"public static final class {name} extends Keywords", members)


def record(name: str, subject: str, fields: tuple[Field, ...]) -> str:
    components = [f"{_FINISHERS[each.returns][0]} {names.field_name(each.name)}" for each in fields]
    summary = f"The results of {subject}." + "".join(
        f" {{@code {names.field_name(each.name)}}} is null where PyTorch gives None."
        for each in fields
        if each.returns is Returns.OPTIONAL_TENSOR
    )
    items = declaration("return Arrays.asList", [names.field_name(each.name) for each in fields])
    item = "@Nullable Object" if any("@Nullable" in each for each in components) else "Object"
    to_list = "@Override\n" + block(f"public List<{item}> toList()", [f"{items};"])
    head = declaration(f"public record {name}", components) + " implements Results"
    return javadoc(summary) + block(head, [to_list])


def field_of(field: Field, value: str) -> str:
    """The expression that takes a field out of a Value."""
    if field.returns is Returns.TENSOR:
        return f"{value}.tensor()"
    if field.returns is Returns.VALUE:
        return value
    reader = "tensors" if field.returns is Returns.TENSOR_LIST else "tensorOrNull"
    return f"Conversions.{reader}({value})"


def checked_value(argument: Argument) -> str:
    """The expression for an argument that does not pass through Op, which would check it."""
    variable = _variable(argument)
    value = argument.type.conversion.format(variable)
    return value if argument.parameter.nullable else f'Checks.argument("{variable}", {value})'


def waits(result: Result) -> bool:
    if result.returns is Returns.RECORD:
        return any(field.returns not in _QUEUED for field in result.fields)
    return result.returns not in _QUEUED


def _variable(argument: Argument) -> str:
    return names.variable_name(argument.parameter.name)


def _takes_null(argument: Argument) -> bool:
    return argument.parameter.nullable and not argument.type.is_primitive


def _declared(argument: Argument, *, as_varargs: bool = False) -> str:
    java_type = argument.type
    written = f"{java_type.element}..." if as_varargs else java_type.name
    if _takes_null(argument):
        # Before an array's type, the mark would be its items'.
        written, is_array = re.subn(r"(\[|\.\.\.)", r" @Nullable \1", written, count=1)
        written = written if is_array else f"@Nullable {written}"
    return f"{'@Nullable ' if java_type.has_null_items else ''}{written} {_variable(argument)}"


def _argument_call(argument: Argument) -> str:
    parameter, variable = argument.parameter, _variable(argument)
    value = argument.type.conversion.format(variable)
    if parameter.variadic:
        return f'.with(Conversions.spread("{variable}", {value}))'
    may_be_null = _takes_null(argument)
    if parameter.keyword_only:
        return f'.{"kw" if may_be_null else "requiredKw"}("{parameter.name}", {value})'
    return f'.{"nullable" if may_be_null else "arg"}("{variable}", {value})'


def _record_body(calls: list[str], fields: tuple[Field, ...], record_type: str) -> list[str]:
    if all(field.returns is Returns.TENSOR for field in fields):
        call = statement("Tensor[] results = ", [*calls, f".tensors({len(fields)})"])
        items = [f"results[{index}]" for index in range(len(fields))]
    else:
        call = statement("Value results = ", [*calls, ".read()"])
        items = [field_of(field, f"results.get({index})") for index, field in enumerate(fields)]
    return [call, declaration(f"return new {record_type}", items) + ";"]


def _remarks(overload: Overload) -> str:
    result = overload.signature.result
    if result.returns is Returns.OPERAND:
        return " In place: returns the tensor that it changed."
    return " Waits for the worker." if waits(result) else ""


def setter_types(option: Parameter) -> list[JavaType]:
    """A number that can be None, and is not by default, also takes a boxed null."""
    boxes = [_BOXES[each] for each in option.types if each in _BOXES]
    takes_references = any(each not in _BOXES for each in option.types)
    if option.nullable and option.default != "None" and not takes_references:
        return [*option.types, *boxes[-1:]]
    return list(option.types)


def _setter(owner: str, option: Parameter, java_type: JavaType) -> str:
    name = names.variable_name(option.name)
    is_array = java_type.name == f"{java_type.element}[]"
    declared = _declared(Argument(option, java_type), as_varargs=is_array)
    summary = f"{{@code {option.name}}}: {html.escape(str(option.default), False)} by default."
    summary += " Null is None." if java_type in _BOXES.values() else ""
    body = [f'put("{option.name}", {java_type.conversion.format(name)});', "return this;"]
    return javadoc(summary) + block(f"public {owner} {name}({declared})", body, "\n")
