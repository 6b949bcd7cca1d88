from torchbridge.wire import collectives_pb2 as _collectives_pb2
from torchbridge.wire import commands_pb2 as _commands_pb2
from torchbridge.wire import devices_pb2 as _devices_pb2
from torchbridge.wire import errors_pb2 as _errors_pb2
from torchbridge.wire import plans_pb2 as _plans_pb2
from torchbridge.wire import values_pb2 as _values_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Batch(_message.Message):
    __slots__ = ("commands", "backend_results", "keep", "run")
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    BACKEND_RESULTS_FIELD_NUMBER: _ClassVar[int]
    KEEP_FIELD_NUMBER: _ClassVar[int]
    RUN_FIELD_NUMBER: _ClassVar[int]
    commands: _containers.RepeatedCompositeFieldContainer[_commands_pb2.Command]
    backend_results: _containers.RepeatedCompositeFieldContainer[BackendResult]
    keep: _plans_pb2.KeepPlan
    run: _plans_pb2.RunPlan
    def __init__(self, commands: _Optional[_Iterable[_Union[_commands_pb2.Command, _Mapping]]] = ..., backend_results: _Optional[_Iterable[_Union[BackendResult, _Mapping]]] = ..., keep: _Optional[_Union[_plans_pb2.KeepPlan, _Mapping]] = ..., run: _Optional[_Union[_plans_pb2.RunPlan, _Mapping]] = ...) -> None: ...

class WorkerMessage(_message.Message):
    __slots__ = ("done", "running", "memory_bytes", "devices", "spare_core", "dropped_functions", "kept_ranges", "returned_ranges", "reply", "failure", "callback", "warning", "out_of_step", "completion", "backend_call", "fatal")
    DONE_FIELD_NUMBER: _ClassVar[int]
    RUNNING_FIELD_NUMBER: _ClassVar[int]
    MEMORY_BYTES_FIELD_NUMBER: _ClassVar[int]
    DEVICES_FIELD_NUMBER: _ClassVar[int]
    SPARE_CORE_FIELD_NUMBER: _ClassVar[int]
    DROPPED_FUNCTIONS_FIELD_NUMBER: _ClassVar[int]
    KEPT_RANGES_FIELD_NUMBER: _ClassVar[int]
    RETURNED_RANGES_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    FAILURE_FIELD_NUMBER: _ClassVar[int]
    CALLBACK_FIELD_NUMBER: _ClassVar[int]
    WARNING_FIELD_NUMBER: _ClassVar[int]
    OUT_OF_STEP_FIELD_NUMBER: _ClassVar[int]
    COMPLETION_FIELD_NUMBER: _ClassVar[int]
    BACKEND_CALL_FIELD_NUMBER: _ClassVar[int]
    FATAL_FIELD_NUMBER: _ClassVar[int]
    done: int
    running: _containers.RepeatedScalarFieldContainer[int]
    memory_bytes: int
    devices: _containers.RepeatedCompositeFieldContainer[_devices_pb2.DeviceMemory]
    spare_core: bool
    dropped_functions: _containers.RepeatedScalarFieldContainer[int]
    kept_ranges: _containers.RepeatedScalarFieldContainer[int]
    returned_ranges: _containers.RepeatedScalarFieldContainer[int]
    reply: Reply
    failure: Failure
    callback: Callback
    warning: PythonWarning
    out_of_step: OutOfStep
    completion: Completion
    backend_call: BackendCall
    fatal: Failure
    def __init__(self, done: _Optional[int] = ..., running: _Optional[_Iterable[int]] = ..., memory_bytes: _Optional[int] = ..., devices: _Optional[_Iterable[_Union[_devices_pb2.DeviceMemory, _Mapping]]] = ..., spare_core: _Optional[bool] = ..., dropped_functions: _Optional[_Iterable[int]] = ..., kept_ranges: _Optional[_Iterable[int]] = ..., returned_ranges: _Optional[_Iterable[int]] = ..., reply: _Optional[_Union[Reply, _Mapping]] = ..., failure: _Optional[_Union[Failure, _Mapping]] = ..., callback: _Optional[_Union[Callback, _Mapping]] = ..., warning: _Optional[_Union[PythonWarning, _Mapping]] = ..., out_of_step: _Optional[_Union[OutOfStep, _Mapping]] = ..., completion: _Optional[_Union[Completion, _Mapping]] = ..., backend_call: _Optional[_Union[BackendCall, _Mapping]] = ..., fatal: _Optional[_Union[Failure, _Mapping]] = ...) -> None: ...

class Reply(_message.Message):
    __slots__ = ("command", "failed", "value", "data", "more", "dtype", "shape", "ahead")
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    FAILED_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    MORE_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    AHEAD_FIELD_NUMBER: _ClassVar[int]
    command: int
    failed: bool
    value: _values_pb2.Value
    data: _values_pb2.Payload
    more: bool
    dtype: str
    shape: _containers.RepeatedScalarFieldContainer[int]
    ahead: bool
    def __init__(self, command: _Optional[int] = ..., failed: _Optional[bool] = ..., value: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., data: _Optional[_Union[_values_pb2.Payload, _Mapping]] = ..., more: _Optional[bool] = ..., dtype: _Optional[str] = ..., shape: _Optional[_Iterable[int]] = ..., ahead: _Optional[bool] = ...) -> None: ...

class Failure(_message.Message):
    __slots__ = ("command", "origin", "error", "is_cancelled")
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    IS_CANCELLED_FIELD_NUMBER: _ClassVar[int]
    command: int
    origin: int
    error: _errors_pb2.Error
    is_cancelled: bool
    def __init__(self, command: _Optional[int] = ..., origin: _Optional[int] = ..., error: _Optional[_Union[_errors_pb2.Error, _Mapping]] = ..., is_cancelled: _Optional[bool] = ...) -> None: ...

class Callback(_message.Message):
    __slots__ = ("stream", "target", "command", "arguments")
    STREAM_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    stream: int
    target: int
    command: int
    arguments: _values_pb2.Arguments
    def __init__(self, stream: _Optional[int] = ..., target: _Optional[int] = ..., command: _Optional[int] = ..., arguments: _Optional[_Union[_values_pb2.Arguments, _Mapping]] = ...) -> None: ...

class PythonWarning(_message.Message):
    __slots__ = ("command", "category", "message")
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    command: int
    category: str
    message: str
    def __init__(self, command: _Optional[int] = ..., category: _Optional[str] = ..., message: _Optional[str] = ...) -> None: ...

class OutOfStep(_message.Message):
    __slots__ = ("cause", "origin")
    CAUSE_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    cause: _errors_pb2.Error
    origin: int
    def __init__(self, cause: _Optional[_Union[_errors_pb2.Error, _Mapping]] = ..., origin: _Optional[int] = ...) -> None: ...

class Completion(_message.Message):
    __slots__ = ("work", "error", "source")
    WORK_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    work: int
    error: _errors_pb2.Error
    source: int
    def __init__(self, work: _Optional[int] = ..., error: _Optional[_Union[_errors_pb2.Error, _Mapping]] = ..., source: _Optional[int] = ...) -> None: ...

class BackendCall(_message.Message):
    __slots__ = ("communicator", "call", "kind", "sizes", "routes", "dtype", "op", "peer", "tag", "data", "more")
    class Kind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        KIND_ALL_TO_ALL: _ClassVar[BackendCall.Kind]
        KIND_ALL_REDUCE: _ClassVar[BackendCall.Kind]
        KIND_SEND: _ClassVar[BackendCall.Kind]
        KIND_RECEIVE: _ClassVar[BackendCall.Kind]
        KIND_CLOSE: _ClassVar[BackendCall.Kind]
    KIND_ALL_TO_ALL: BackendCall.Kind
    KIND_ALL_REDUCE: BackendCall.Kind
    KIND_SEND: BackendCall.Kind
    KIND_RECEIVE: BackendCall.Kind
    KIND_CLOSE: BackendCall.Kind
    COMMUNICATOR_FIELD_NUMBER: _ClassVar[int]
    CALL_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    SIZES_FIELD_NUMBER: _ClassVar[int]
    ROUTES_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    OP_FIELD_NUMBER: _ClassVar[int]
    PEER_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    MORE_FIELD_NUMBER: _ClassVar[int]
    communicator: int
    call: int
    kind: BackendCall.Kind
    sizes: _containers.RepeatedScalarFieldContainer[int]
    routes: _containers.RepeatedScalarFieldContainer[int]
    dtype: str
    op: _collectives_pb2.AllReduce.Op
    peer: int
    tag: int
    data: bytes
    more: bool
    def __init__(self, communicator: _Optional[int] = ..., call: _Optional[int] = ..., kind: _Optional[_Union[BackendCall.Kind, str]] = ..., sizes: _Optional[_Iterable[int]] = ..., routes: _Optional[_Iterable[int]] = ..., dtype: _Optional[str] = ..., op: _Optional[_Union[_collectives_pb2.AllReduce.Op, str]] = ..., peer: _Optional[int] = ..., tag: _Optional[int] = ..., data: _Optional[bytes] = ..., more: _Optional[bool] = ...) -> None: ...

class BackendResult(_message.Message):
    __slots__ = ("call", "sizes", "data", "more", "error")
    CALL_FIELD_NUMBER: _ClassVar[int]
    SIZES_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    MORE_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    call: int
    sizes: _containers.RepeatedScalarFieldContainer[int]
    data: bytes
    more: bool
    error: _errors_pb2.Error
    def __init__(self, call: _Optional[int] = ..., sizes: _Optional[_Iterable[int]] = ..., data: _Optional[bytes] = ..., more: _Optional[bool] = ..., error: _Optional[_Union[_errors_pb2.Error, _Mapping]] = ...) -> None: ...
