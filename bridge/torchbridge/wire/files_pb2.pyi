from torchbridge.wire import values_pb2 as _values_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class FileFormat(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FILE_FORMAT_TORCH: _ClassVar[FileFormat]
    FILE_FORMAT_TORCHSCRIPT: _ClassVar[FileFormat]
    FILE_FORMAT_SAFETENSORS: _ClassVar[FileFormat]
    FILE_FORMAT_EXPORTED_PROGRAM: _ClassVar[FileFormat]
    FILE_FORMAT_AOT_INDUCTOR: _ClassVar[FileFormat]
    FILE_FORMAT_ONNX: _ClassVar[FileFormat]
    FILE_FORMAT_CHROME_TRACE: _ClassVar[FileFormat]
    FILE_FORMAT_SHARD_INDEX: _ClassVar[FileFormat]
FILE_FORMAT_TORCH: FileFormat
FILE_FORMAT_TORCHSCRIPT: FileFormat
FILE_FORMAT_SAFETENSORS: FileFormat
FILE_FORMAT_EXPORTED_PROGRAM: FileFormat
FILE_FORMAT_AOT_INDUCTOR: FileFormat
FILE_FORMAT_ONNX: FileFormat
FILE_FORMAT_CHROME_TRACE: FileFormat
FILE_FORMAT_SHARD_INDEX: FileFormat

class Save(_message.Message):
    __slots__ = ("value", "format", "metadata")
    class MetadataEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    VALUE_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    METADATA_FIELD_NUMBER: _ClassVar[int]
    value: _values_pb2.Value
    format: FileFormat
    metadata: _containers.ScalarMap[str, str]
    def __init__(self, value: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., format: _Optional[_Union[FileFormat, str]] = ..., metadata: _Optional[_Mapping[str, str]] = ...) -> None: ...

class Load(_message.Message):
    __slots__ = ("data", "format", "display_name", "map_location")
    DATA_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    DISPLAY_NAME_FIELD_NUMBER: _ClassVar[int]
    MAP_LOCATION_FIELD_NUMBER: _ClassVar[int]
    data: _values_pb2.Payload
    format: FileFormat
    display_name: str
    map_location: str
    def __init__(self, data: _Optional[_Union[_values_pb2.Payload, _Mapping]] = ..., format: _Optional[_Union[FileFormat, str]] = ..., display_name: _Optional[str] = ..., map_location: _Optional[str] = ...) -> None: ...

class LoadStateDict(_message.Message):
    __slots__ = ("module", "state", "partial")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_FIELD_NUMBER: _ClassVar[int]
    module: int
    state: _values_pb2.Value
    partial: bool
    def __init__(self, module: _Optional[int] = ..., state: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., partial: _Optional[bool] = ...) -> None: ...
