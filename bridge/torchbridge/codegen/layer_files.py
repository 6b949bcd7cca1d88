"""Writes a Java class for each layer."""

from torchbridge.codegen import classes, java_members, model, names
from torchbridge.codegen.class_members import (
    MOST_OPTIONAL_POSITIONALS,
    class_file,
    constructors,
    constructors_of,
    nested_options,
)
from torchbridge.codegen.classes import PythonClass
from torchbridge.codegen.java_members import argument_calls, docs_link, parameter_list, python_call
from torchbridge.codegen.java_source import block, declaration, javadoc, statement
from torchbridge.codegen.model import Field, Returns, Signature
from torchbridge.codegen.overloads import Overload, overloads_of

_PACKAGE = "io.torchbridge.nn"
# Where each field is in Python's result, by their number. An LSTM nests its two states.
_FIELD_PATHS = {2: ["get(0)", "get(1)"], 3: ["get(0)", "get(1).get(0)", "get(1).get(1)"]}


def layer_files() -> dict[str, str]:
    """Returns each file's text by the qualified name of its class."""
    return {
        f"{_PACKAGE}.{layer.name}": class_file(_PACKAGE, layer, "Module", _layer_members(layer))
        for layer in classes.layers()
    }


def forwards_of(layer: PythonClass) -> list[Overload]:
    """Those that the inherited forward(Tensor...) does not provide. It refuses null."""
    return [
        overload
        for overload in overloads_of(layer.forwards)
        if overload.has_options
        or overload.signature.result.returns is not Returns.TENSOR
        or any(each.type != model.TENSOR or each.parameter.nullable for each in overload.arguments)
    ]


def _layer_members(layer: PythonClass) -> list[str]:
    def call(overload: Overload) -> str:
        start = f'Op.function(torch, "{layer.constructor.target}")'
        calls = [start, *argument_calls(overload, "Options"), ".module()"]
        return statement("super(torch, ", calls, ");")

    members = constructors(layer, ["Torch torch"], call)
    nested = nested_options("Options", layer.constructor, constructors_of(layer))
    if layer.factories:
        members.append(
            block(f"private {layer.name}(Torch torch, Value module)", ["super(torch, module);"])
        )
    for signature in (*layer.factories, *layer.methods):
        overloads = overloads_of([signature], MOST_OPTIONAL_POSITIONALS)
        options = f"{names.class_name(signature.java_name)}Options"
        write = _factory if signature in layer.factories else _layer_method
        members += [write(layer, overload, options) for overload in overloads]
        nested += nested_options(options, signature, overloads)
    members += [_forward(overload) for overload in forwards_of(layer)]
    if layer.forwards:
        nested += nested_options("ForwardOptions", layer.forwards[0], forwards_of(layer))
    nested += [
        java_members.record(_output_type(each), f"{{@code {each.java_name}}}", each.result.fields)
        for each in layer.forwards
        if each.result.fields
    ]
    return members + [_getter(member) for member in layer.members] + nested


def _getter(member: Field) -> str:
    summary, value = f"The tensor {{@code {member.name}}}", f'member("{member.name}")'
    if member.returns is Returns.OPTIONAL_TENSOR:
        summary, java_type = f"{summary}, or null where there is none", "@Nullable Tensor"
    else:
        value, java_type = f'Checks.required("the layer\'s {member.name}", {value})', "Tensor"
    head = f"public {java_type} {names.method_name(member.name)}()"
    return javadoc(f"{summary}. Waits at first.") + block(head, [f"return {value};"])


def _factory(layer: PythonClass, overload: Overload, options: str) -> str:
    signature = overload.signature
    head = declaration(
        f"public static {layer.name} {signature.java_name}",
        ["Torch torch", *parameter_list(overload, options)],
    )
    start = f'Op.function(torch, "{signature.target}")'
    calls = [start, *argument_calls(overload, options), ".module()"]
    body = statement(f"return new {layer.name}(torch, ", calls, ");")
    return javadoc(f"{python_call(signature)}.", docs_link(layer.constructor)) + block(head, [body])


def _layer_method(layer: PythonClass, overload: Overload, options: str) -> str:
    signature = overload.signature
    is_static = not any(argument.type == model.TENSOR for argument in overload.arguments)
    return java_members.method(
        overload,
        f'Op.function(torch, "{signature.target}")'
        if is_static
        else f'Op.method(this, "{signature.python_name}")',
        options_type=options,
        record_type="",
        modifiers="public static" if is_static else "public",
        leading=["Torch torch"] if is_static else [],
        link=docs_link(layer.constructor),
    )


def _forward(overload: Overload) -> str:
    """Goes through Module.forward(Args), so that hooks run as for any other call."""
    signature = overload.signature
    values = [java_members.checked_value(argument) for argument in overload.arguments]
    body = [declaration("Args args = Conversions.positional", values) + ";"]
    if overload.has_options:
        keywords = "Conversions.keywords(new ForwardOptions(), options)"
        body.append(f"args = args.kws({keywords});")
    body.append("Value result = forward(args);")
    output_type = _output_type(signature)
    if fields := signature.result.fields:
        parts = zip(fields, _FIELD_PATHS[len(fields)], strict=True)
        items = [java_members.field_of(field, f"result.{path}") for field, path in parts]
        body.append(declaration(f"return new {output_type}", items) + ";")
    else:
        body.append("return result.tensor();")
    head = declaration(
        f"public {output_type} {signature.java_name}", parameter_list(overload, "ForwardOptions")
    )
    summary = python_call(signature)
    if signature.java_name != "forward":
        summary += ", of a layer made with {@code returnIndices}"
    if output_type == "PackedOutput":
        summary += ", of a packed sequence from {@link RnnUtils}"
    waits = " Waits for the worker." if java_members.waits(signature.result) else ""
    return javadoc(f"{summary}.{waits}") + block(head, body, "\n")


def _output_type(forward: Signature) -> str:
    if not forward.result.fields:
        return "Tensor"
    return "PackedOutput" if forward.result.fields[0].returns is Returns.VALUE else "Output"
