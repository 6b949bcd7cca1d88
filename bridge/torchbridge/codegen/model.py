"""What the generator knows about a Python callable, in terms of Java types."""

from dataclasses import dataclass
from enum import Enum, auto


class UnsupportedError(Exception):
    """A callable or a parameter has no Java form. The message is the reason that the docs give."""


@dataclass(frozen=True)
class JavaType:
    """One Java type that a Python parameter can be given as."""

    name: str
    # Set where the type can be written as varargs of this element.
    element: str = ""
    # The Java expression that Op receives, with {} for the variable.
    conversion: str = "{}"
    has_null_items: bool = False

    @property
    def erasure(self) -> str:
        return self.name.partition("<")[0]

    @property
    def is_primitive(self) -> bool:
        return self.name in ("long", "double", "boolean")

    @property
    def is_numeric(self) -> bool:
        return self.name.removesuffix("[]") in ("long", "double")


TENSOR = JavaType("Tensor")
LONG = JavaType("long")
DOUBLE = JavaType("double")
BOOLEAN = JavaType("boolean")
STRING = JavaType("String")
COMPLEX = JavaType("Complex")
DTYPE = JavaType("DType")
DEVICE = JavaType("Device")
LAYOUT = JavaType("Layout")
MEMORY_FORMAT = JavaType("MemoryFormat")
GENERATOR = JavaType("Generator")
MODULE = JavaType("Module")
VALUE = JavaType("Value")
LONGS = JavaType("long[]", "long")
DOUBLES = JavaType("double[]", "double")
TENSORS = JavaType("List<Tensor>", "Tensor")
# Python code, unlike the C++ bindings, often tells a tuple from a list.
LONG_TUPLE = JavaType("long[]", "long", "Conversions.tuple({})")
DOUBLE_TUPLE = JavaType("double[]", "double", "Conversions.tuple({})")
OPTIONAL_LONG_TUPLE = JavaType("Long[]", conversion="Conversions.tuple({})", has_null_items=True)
LONG_LISTS = JavaType("long[][]")
TENSOR_TUPLE = JavaType("List<Tensor>", "Tensor", "Conversions.tuple({})")
TENSOR_COLLECTION = JavaType("Collection<Tensor>", conversion="Conversions.list({})")
PARAMETER_GROUPS = JavaType("List<ParameterGroup>", conversion="ParameterGroup.toMaps({})")
OPTIMIZER = JavaType("Optimizer")
SCHEDULERS = JavaType("List<? extends LRScheduler>")
EPOCH_FUNCTION = JavaType("IntToDoubleFunction", conversion="Schedules.ofEpoch({})")
EPOCH_FUNCTIONS = JavaType("List<IntToDoubleFunction>", conversion="Schedules.ofEpoch({})")
REAL_FUNCTION = JavaType("DoubleUnaryOperator", conversion="Schedules.ofReal({})")
GRADCHECK = JavaType("Gradcheck", conversion="Gradchecks.toPython({})")


@dataclass(frozen=True)
class Parameter:
    """A Python parameter. One with no `types` is left out of Java, and keeps its default."""

    name: str
    types: tuple[JavaType, ...]
    # As Python would print it. None where the parameter is required.
    default: str | None = None
    keyword_only: bool = False
    nullable: bool = False
    # Python's *args.
    variadic: bool = False
    positional_only: bool = False
    # Its type is chosen apart from those of the parameters that have the same choice.
    is_independent: bool = False

    @property
    def is_optional(self) -> bool:
        return self.default is not None


class Returns(Enum):
    """What a call gives back."""

    TENSOR = auto()
    OPTIONAL_TENSOR = auto()
    # The tensor that an in-place op changed.
    OPERAND = auto()
    TENSOR_LIST = auto()
    RECORD = auto()
    LONG = auto()
    LONGS = auto()
    DOUBLE = auto()
    BOOLEAN = auto()
    STRING = auto()
    DTYPE = auto()
    DEVICE = auto()
    LAYOUT = auto()
    VALUE = auto()
    GRADCHECK = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Field:
    """One of several results."""

    name: str
    returns: Returns = Returns.TENSOR


@dataclass(frozen=True)
class Result:
    returns: Returns
    fields: tuple[Field, ...] = ()


@dataclass(frozen=True)
class Signature:
    """One way to call a Python callable. A method's `self` is not among the parameters."""

    # The dotted name, such as "torch.Tensor.add" or "torch.nn.Linear".
    target: str
    java_name: str
    parameters: tuple[Parameter, ...]
    result: Result
    # Keywords that are always sent as True, because they decide the type of the result.
    flags: tuple[str, ...] = ()
    is_attribute: bool = False
    is_documented: bool = True
    is_deprecated: bool = False
    # Its plain overloads are written by hand, so only those with options are generated.
    is_hand_written: bool = False

    @property
    def python_name(self) -> str:
        return self.target.rpartition(".")[2]


@dataclass(frozen=True)
class Skip:
    """Something public in PyTorch that has no typed form."""

    target: str
    reason: str
