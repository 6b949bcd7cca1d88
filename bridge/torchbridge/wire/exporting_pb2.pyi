from torchbridge.wire import values_pb2 as _values_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Trace(_message.Message):
    __slots__ = ("module", "inputs", "keywords", "fix_values")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    KEYWORDS_FIELD_NUMBER: _ClassVar[int]
    FIX_VALUES_FIELD_NUMBER: _ClassVar[int]
    module: int
    inputs: _containers.RepeatedCompositeFieldContainer[_values_pb2.Value]
    keywords: _containers.RepeatedCompositeFieldContainer[_values_pb2.Arguments.Keyword]
    fix_values: bool
    def __init__(self, module: _Optional[int] = ..., inputs: _Optional[_Iterable[_Union[_values_pb2.Value, _Mapping]]] = ..., keywords: _Optional[_Iterable[_Union[_values_pb2.Arguments.Keyword, _Mapping]]] = ..., fix_values: _Optional[bool] = ...) -> None: ...

class Script(_message.Message):
    __slots__ = ("module", "examples", "source", "fix_values")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    EXAMPLES_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    FIX_VALUES_FIELD_NUMBER: _ClassVar[int]
    module: int
    examples: _values_pb2.Arguments
    source: str
    fix_values: bool
    def __init__(self, module: _Optional[int] = ..., examples: _Optional[_Union[_values_pb2.Arguments, _Mapping]] = ..., source: _Optional[str] = ..., fix_values: _Optional[bool] = ...) -> None: ...

class Freeze(_message.Message):
    __slots__ = ("module", "preserved")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    PRESERVED_FIELD_NUMBER: _ClassVar[int]
    module: int
    preserved: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, module: _Optional[int] = ..., preserved: _Optional[_Iterable[str]] = ...) -> None: ...

class ExportProgram(_message.Message):
    __slots__ = ("module", "examples", "dynamic")
    class DynamicDimension(_message.Message):
        __slots__ = ("tensor", "dim", "name", "min", "max")
        TENSOR_FIELD_NUMBER: _ClassVar[int]
        DIM_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        MIN_FIELD_NUMBER: _ClassVar[int]
        MAX_FIELD_NUMBER: _ClassVar[int]
        tensor: int
        dim: int
        name: str
        min: int
        max: int
        def __init__(self, tensor: _Optional[int] = ..., dim: _Optional[int] = ..., name: _Optional[str] = ..., min: _Optional[int] = ..., max: _Optional[int] = ...) -> None: ...
    MODULE_FIELD_NUMBER: _ClassVar[int]
    EXAMPLES_FIELD_NUMBER: _ClassVar[int]
    DYNAMIC_FIELD_NUMBER: _ClassVar[int]
    module: int
    examples: _values_pb2.Arguments
    dynamic: _containers.RepeatedCompositeFieldContainer[ExportProgram.DynamicDimension]
    def __init__(self, module: _Optional[int] = ..., examples: _Optional[_Union[_values_pb2.Arguments, _Mapping]] = ..., dynamic: _Optional[_Iterable[_Union[ExportProgram.DynamicDimension, _Mapping]]] = ...) -> None: ...

class GetProgramModule(_message.Message):
    __slots__ = ("program",)
    PROGRAM_FIELD_NUMBER: _ClassVar[int]
    program: int
    def __init__(self, program: _Optional[int] = ...) -> None: ...

class ConvertToOnnx(_message.Message):
    __slots__ = ("program", "file_name", "input_names", "output_names", "opset_version", "external_data", "interim_name")
    PROGRAM_FIELD_NUMBER: _ClassVar[int]
    FILE_NAME_FIELD_NUMBER: _ClassVar[int]
    INPUT_NAMES_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_NAMES_FIELD_NUMBER: _ClassVar[int]
    OPSET_VERSION_FIELD_NUMBER: _ClassVar[int]
    EXTERNAL_DATA_FIELD_NUMBER: _ClassVar[int]
    INTERIM_NAME_FIELD_NUMBER: _ClassVar[int]
    program: int
    file_name: str
    input_names: _containers.RepeatedScalarFieldContainer[str]
    output_names: _containers.RepeatedScalarFieldContainer[str]
    opset_version: int
    external_data: bool
    interim_name: str
    def __init__(self, program: _Optional[int] = ..., file_name: _Optional[str] = ..., input_names: _Optional[_Iterable[str]] = ..., output_names: _Optional[_Iterable[str]] = ..., opset_version: _Optional[int] = ..., external_data: _Optional[bool] = ..., interim_name: _Optional[str] = ...) -> None: ...

class ComputeSize(_message.Message):
    __slots__ = ("operation", "left", "right")
    class Operation(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        OPERATION_UNSPECIFIED: _ClassVar[ComputeSize.Operation]
        OPERATION_ADD: _ClassVar[ComputeSize.Operation]
        OPERATION_SUBTRACT: _ClassVar[ComputeSize.Operation]
        OPERATION_MULTIPLY: _ClassVar[ComputeSize.Operation]
        OPERATION_FLOOR_DIVIDE: _ClassVar[ComputeSize.Operation]
        OPERATION_REMAINDER: _ClassVar[ComputeSize.Operation]
    OPERATION_UNSPECIFIED: ComputeSize.Operation
    OPERATION_ADD: ComputeSize.Operation
    OPERATION_SUBTRACT: ComputeSize.Operation
    OPERATION_MULTIPLY: ComputeSize.Operation
    OPERATION_FLOOR_DIVIDE: ComputeSize.Operation
    OPERATION_REMAINDER: ComputeSize.Operation
    OPERATION_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    RIGHT_FIELD_NUMBER: _ClassVar[int]
    operation: ComputeSize.Operation
    left: _values_pb2.Value
    right: _values_pb2.Value
    def __init__(self, operation: _Optional[_Union[ComputeSize.Operation, str]] = ..., left: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., right: _Optional[_Union[_values_pb2.Value, _Mapping]] = ...) -> None: ...
