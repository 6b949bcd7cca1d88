"""Keeps Python's names clear of those that Java, and the classes that we extend, have taken."""

from collections.abc import Container

from torchbridge.codegen import names

_OF_JAVA = """abstract assert boolean break byte case catch char class const continue default
    do double else enum extends false final finally float for goto if implements import instanceof
    int interface long native new null package private protected public return short static
    strictfp super switch synchronized this throw throws transient true try void volatile while _"""
_OF_SCALA_AND_KOTLIN = """as def export forSome fun given implicit in is lazy macro match object
    override sealed then trait type typealias typeof val var when with yield"""
_KEYWORDS = {*_OF_JAVA.split(), *_OF_SCALA_AND_KOTLIN.split()}
_OF_OBJECT = {
    *("clone", "equals", "finalize", "getClass", "hashCode", "notify", "notifyAll"),
    *("toString", "wait"),
}
_OF_PYTHON_OBJECT = {*_OF_OBJECT, "asValue", "keep", "torch", "wrap"}
# Module's other methods have the names of nn.Module's, for which none is generated.
_OF_MODULE = {
    *(*_OF_OBJECT, "attr", "call", "close", "isTraining", "member", "register", "summary"),
    *("torch", "wrap"),
}
IMPORTS = [
    *(
        f"io.torchbridge.{name}"
        for name in (
            *("Args", "DType", "Device", "Generator", "Layout", "MemoryFormat", "Module"),
            *("PythonObject", "Tensor", "Torch", "Value", "optim.Optimizer"),
            *("python.PythonCall", "PythonConstant", "python.PythonOptions"),
            "python.PythonValues",
        )
    ),
    *(f"java.util.{name}" for name in ("Arrays", "List", "Map", "function.Consumer")),
    "javax.annotation.processing.Generated",
]
_CLASSES = {
    *(name.rpartition(".")[2] for name in IMPORTS),
    *("AutoCloseable", "Boolean", "Double", "Long", "Object", "Override", "String"),
}


def is_package(name: str) -> bool:
    return all(part.isidentifier() and part not in _OF_JAVA.split() for part in name.split("."))


def unused(name: str, taken: Container[str]) -> str:
    while name in taken or name in _KEYWORDS:
        name += "_"
    return name


def class_name(python_name: str) -> str:
    name = python_name[0].upper() + python_name[1:]
    return f"Py{name}" if name in _CLASSES else name


def member_name(python_name: str, *, of_module: bool) -> str:
    name = unused(names.camel_case(python_name) + "_" * python_name.endswith("_"), ())
    is_taken = name in (_OF_MODULE if of_module else _OF_PYTHON_OBJECT)
    return f"py{name[0].upper()}{name[1:]}" if is_taken else name


def variable_names(python_names: list[str]) -> dict[str, str]:
    """For one signature's parameters, which are its options' setters too."""
    chosen: dict[str, str] = {}
    for python_name in python_names:
        name = names.variable_name(python_name)
        taken = {*_OF_OBJECT, "torch", "options", *chosen.values()}
        chosen[python_name] = unused(name if name.isidentifier() else "args", taken)
    return chosen
