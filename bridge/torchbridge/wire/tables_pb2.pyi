from torchbridge.wire import values_pb2 as _values_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ReadTable(_message.Message):
    __slots__ = ("data", "display_name", "columns", "missing", "names", "charset", "decimal", "thousands", "encoding", "max_bytes", "is_rows")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DISPLAY_NAME_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    MISSING_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    CHARSET_FIELD_NUMBER: _ClassVar[int]
    DECIMAL_FIELD_NUMBER: _ClassVar[int]
    THOUSANDS_FIELD_NUMBER: _ClassVar[int]
    ENCODING_FIELD_NUMBER: _ClassVar[int]
    MAX_BYTES_FIELD_NUMBER: _ClassVar[int]
    IS_ROWS_FIELD_NUMBER: _ClassVar[int]
    data: _values_pb2.Payload
    display_name: str
    columns: _containers.RepeatedCompositeFieldContainer[TableColumn]
    missing: _containers.RepeatedScalarFieldContainer[str]
    names: _containers.RepeatedScalarFieldContainer[str]
    charset: _containers.RepeatedScalarFieldContainer[str]
    decimal: str
    thousands: str
    encoding: _values_pb2.Value
    max_bytes: int
    is_rows: bool
    def __init__(self, data: _Optional[_Union[_values_pb2.Payload, _Mapping]] = ..., display_name: _Optional[str] = ..., columns: _Optional[_Iterable[_Union[TableColumn, _Mapping]]] = ..., missing: _Optional[_Iterable[str]] = ..., names: _Optional[_Iterable[str]] = ..., charset: _Optional[_Iterable[str]] = ..., decimal: _Optional[str] = ..., thousands: _Optional[str] = ..., encoding: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., max_bytes: _Optional[int] = ..., is_rows: _Optional[bool] = ...) -> None: ...

class TableColumn(_message.Message):
    __slots__ = ("name", "is_category", "fill_number", "fill_mean", "fill_level", "standardize", "other_level")
    NAME_FIELD_NUMBER: _ClassVar[int]
    IS_CATEGORY_FIELD_NUMBER: _ClassVar[int]
    FILL_NUMBER_FIELD_NUMBER: _ClassVar[int]
    FILL_MEAN_FIELD_NUMBER: _ClassVar[int]
    FILL_LEVEL_FIELD_NUMBER: _ClassVar[int]
    STANDARDIZE_FIELD_NUMBER: _ClassVar[int]
    OTHER_LEVEL_FIELD_NUMBER: _ClassVar[int]
    name: str
    is_category: bool
    fill_number: float
    fill_mean: bool
    fill_level: str
    standardize: bool
    other_level: str
    def __init__(self, name: _Optional[str] = ..., is_category: _Optional[bool] = ..., fill_number: _Optional[float] = ..., fill_mean: _Optional[bool] = ..., fill_level: _Optional[str] = ..., standardize: _Optional[bool] = ..., other_level: _Optional[str] = ...) -> None: ...

class UseTable(_message.Message):
    __slots__ = ("table", "size", "tensor", "levels", "split", "encoding")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    SPLIT_FIELD_NUMBER: _ClassVar[int]
    ENCODING_FIELD_NUMBER: _ClassVar[int]
    table: int
    size: bool
    tensor: TableColumns
    levels: str
    split: TableSplit
    encoding: bool
    def __init__(self, table: _Optional[int] = ..., size: _Optional[bool] = ..., tensor: _Optional[_Union[TableColumns, _Mapping]] = ..., levels: _Optional[str] = ..., split: _Optional[_Union[TableSplit, _Mapping]] = ..., encoding: _Optional[bool] = ...) -> None: ...

class TableColumns(_message.Message):
    __slots__ = ("names",)
    NAMES_FIELD_NUMBER: _ClassVar[int]
    names: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, names: _Optional[_Iterable[str]] = ...) -> None: ...

class TableSplit(_message.Message):
    __slots__ = ("held_out", "seed")
    HELD_OUT_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    held_out: float
    seed: int
    def __init__(self, held_out: _Optional[float] = ..., seed: _Optional[int] = ...) -> None: ...
