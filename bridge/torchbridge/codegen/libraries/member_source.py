"""Writes the Java for one member: its overloads, and the class of its options."""

from collections.abc import Container

from torchbridge.codegen import model, names
from torchbridge.codegen.class_members import MOST_OPTIONAL_POSITIONALS
from torchbridge.codegen.java_source import block, declaration, long_javadoc, statement
from torchbridge.codegen.libraries import docs, hints, java_names
from torchbridge.codegen.libraries.members import KEYWORDS, Kind, Member
from torchbridge.codegen.model import JavaType, Parameter
from torchbridge.codegen.overloads import Argument, Overload, options_of, overloads_of

_STATIC = (Kind.CONSTRUCTOR, Kind.STATIC)


class MemberSource:
    def __init__(self, member: Member, *, in_module: bool, taken: Container[str]) -> None:
        """`taken` has the names of the classes that its options' class must not hide."""
        self._member = member
        self._in_module = in_module
        signature = member.signature
        every = [
            one.name for form in member.signatures for one in form.parameters if one is not KEYWORDS
        ]
        self._variables = java_names.variable_names(list(dict.fromkeys(every)))
        stem = "" if member.kind is Kind.CONSTRUCTOR else names.class_name(signature.java_name)
        self.options_name = java_names.unused(f"{stem}Options", taken)
        overloads = overloads_of(member.signatures, MOST_OPTIONAL_POSITIONALS, spread_sizes=False)
        self._overloads = [one for one in overloads if not self._is_inherited(one)]

    def _is_inherited(self, overload: Overload) -> bool:
        """From Module's forward(Tensor...)."""
        if self._member.kind is not Kind.FORWARD or overload.has_options:
            return False
        takes_tensors = all(
            one.type == model.TENSOR and not one.parameter.keyword_only
            for one in overload.arguments
        )
        is_plain = takes_tensors and self._member.reader.type == "Tensor"
        return is_plain or overload.erasure[1:] == ("Tensor[]",)

    def methods(self) -> list[str]:
        return [self._javadoc(overload) + self._method(overload) for overload in self._overloads]

    def options(self) -> list[str]:
        if not any(overload.has_options for overload in self._overloads):
            return []
        name = self.options_name
        setters = [
            self._setter(option, java)
            for option in options_of(self._member.signatures)
            for java in option.types
            if option.name != KEYWORDS.name and not option.positional_only
        ]
        summary = f"The optional arguments of {docs.code(self._member.signature.target)}."
        head = f"public static final class {name} extends PythonOptions<{name}>"
        return [long_javadoc([summary]) + block(head, [f"private {name}() {{}}", *setters])]

    def _method(self, overload: Overload) -> str:
        kind, reader, signature = self._member.kind, self._member.reader, overload.signature
        declared = [self._declared(one.parameter, one.type) for one in overload.arguments]
        if overload.has_varargs:
            last = overload.arguments[-1]
            declared[-1] = f"{last.type.element}... {self._variables[last.parameter.name]}"
        declared += [f"Consumer<{self.options_name}> options"] * overload.has_options
        if kind in _STATIC:
            declared.insert(0, "Torch torch")
        if kind is Kind.CONSTRUCTOR:
            body = statement("this(", [*self._calls(overload), ".value()"], ", torch);")
            return block(declaration(f"public {signature.java_name}", declared), [body])
        if reader is hints.NOTHING:
            body = statement("", [*self._calls(overload), ".run()"])
        else:
            before, after = reader.of("\0", "torch" if kind in _STATIC else "torch()").split("\0")
            body = statement(f"return {before}", self._value(overload), f"{after};")
        modifiers = "public static" if kind is Kind.STATIC else "public"
        head = declaration(f"{modifiers} {reader.type} {signature.java_name}", declared)
        return block(head, [body])

    def _value(self, overload: Overload) -> list[str]:
        if self._member.kind is not Kind.ATTRIBUTE:
            return [*self._calls(overload), ".value()"]
        receiver = "" if self._in_module else "asValue()."
        return [f'{receiver}attr("{overload.signature.python_name}")']

    def _calls(self, overload: Overload) -> list[str]:
        signature = overload.signature
        if self._member.kind in _STATIC:
            start = f'PythonCall.function(torch, "{signature.target}")'
        elif self._member.kind is Kind.FORWARD:
            start = "PythonCall.forward(this)"
        else:
            start = f'PythonCall.method(this, "{signature.python_name}")'
        last = overload.arguments[-1] if overload.has_varargs else None
        calls = [self._passing(one, is_varargs=one is last) for one in overload.arguments]
        options = [f".options(new {self.options_name}(), options)"] * overload.has_options
        return [start, *calls, *options]

    def _passing(self, argument: Argument, *, is_varargs: bool) -> str:
        parameter, variable = argument.parameter, self._variables[argument.parameter.name]
        is_list = is_varargs and argument.type.erasure == "List"
        value = argument.type.conversion.format(
            f"Arrays.asList({variable})" if is_list else variable
        )
        if parameter.variadic:
            return f'.spread("{variable}", {value})'
        if parameter.keyword_only:
            return f'.kw("{parameter.name}", {value})'
        return f".argOrNone({value})" if parameter.nullable else f'.arg("{variable}", {value})'

    def _declared(self, parameter: Parameter, java: JavaType) -> str:
        return f"{java.name} {self._variables[parameter.name]}"

    def _setter(self, option: Parameter, java: JavaType) -> str:
        name = self._variables[option.name]
        is_array = java.name == f"{java.element}[]"
        declared = f"{java.element}... {name}" if is_array else self._declared(option, java)
        default = f"{docs.code(option.name)} is {docs.code(str(option.default))} by default."
        body = f'return kw("{option.name}", {java.conversion.format(name)});'
        head = f"public {self.options_name} {name}({declared})"
        return long_javadoc([f"{self._meaning(option)} {default}"]) + block(head, [body])

    def _meaning(self, parameter: Parameter) -> str:
        listed = ", ".join(map(docs.code, self._member.literals.get(parameter.name, [])))
        text = self._member.docs.parameters.get(parameter.name, "")
        return f"{text}{f' One of {listed}.' if listed else ''}".strip()

    def _javadoc(self, overload: Overload) -> str:
        member = self._member
        is_constructor = member.kind is Kind.CONSTRUCTOR
        remarks = [f"{docs.code(_python_call(member))}."]
        if not is_constructor:
            remarks += ["Null for None."] * member.reader.may_be_null
            remarks += ["Waits for the worker."] * member.reader.waits
        tags = [
            f"@param {self._variables[one.parameter.name]} {meaning}"
            for one in overload.arguments
            if (meaning := self._meaning(one.parameter))
        ]
        if member.docs.result and not is_constructor and member.reader is not hints.NOTHING:
            tags.append(f"@return {member.docs.result}")
        prose = () if is_constructor else member.docs.paragraphs
        return long_javadoc([*prose, " ".join(remarks)], tags)


def _python_call(member: Member) -> str:
    signature = member.signature
    if signature.is_attribute:
        return signature.target
    words = [
        "**kwargs" if one is KEYWORDS else one.name + f"={one.default}" * one.is_optional
        for one in signature.parameters
        if one.types
    ]
    words += [f"*{one.name}" for one in member.signatures[-1].parameters if one.variadic]
    return f"{signature.target}({', '.join(words)})"
