from torchbridge.wire import values_pb2 as _values_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MakeMesh(_message.Message):
    __slots__ = ("groups", "device_type", "names", "parent")
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    DEVICE_TYPE_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    PARENT_FIELD_NUMBER: _ClassVar[int]
    groups: _containers.RepeatedScalarFieldContainer[int]
    device_type: str
    names: _containers.RepeatedScalarFieldContainer[str]
    parent: int
    def __init__(self, groups: _Optional[_Iterable[int]] = ..., device_type: _Optional[str] = ..., names: _Optional[_Iterable[str]] = ..., parent: _Optional[int] = ...) -> None: ...

class FullyShard(_message.Message):
    __slots__ = ("module", "mesh", "options")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    MESH_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    module: int
    mesh: int
    options: _values_pb2.Arguments
    def __init__(self, module: _Optional[int] = ..., mesh: _Optional[int] = ..., options: _Optional[_Union[_values_pb2.Arguments, _Mapping]] = ...) -> None: ...

class ControlSharded(_message.Message):
    __slots__ = ("module", "requires_gradient_sync", "requires_all_reduce", "reshard_after_backward", "unsharded")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    REQUIRES_GRADIENT_SYNC_FIELD_NUMBER: _ClassVar[int]
    REQUIRES_ALL_REDUCE_FIELD_NUMBER: _ClassVar[int]
    RESHARD_AFTER_BACKWARD_FIELD_NUMBER: _ClassVar[int]
    UNSHARDED_FIELD_NUMBER: _ClassVar[int]
    module: int
    requires_gradient_sync: bool
    requires_all_reduce: bool
    reshard_after_backward: bool
    unsharded: bool
    def __init__(self, module: _Optional[int] = ..., requires_gradient_sync: _Optional[bool] = ..., requires_all_reduce: _Optional[bool] = ..., reshard_after_backward: _Optional[bool] = ..., unsharded: _Optional[bool] = ...) -> None: ...

class GatherState(_message.Message):
    __slots__ = ("module",)
    MODULE_FIELD_NUMBER: _ClassVar[int]
    module: int
    def __init__(self, module: _Optional[int] = ...) -> None: ...

class ScatterState(_message.Message):
    __slots__ = ("module", "state")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    module: int
    state: _values_pb2.Value
    def __init__(self, module: _Optional[int] = ..., state: _Optional[_Union[_values_pb2.Value, _Mapping]] = ...) -> None: ...

class GatherTensor(_message.Message):
    __slots__ = ("tensor",)
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    tensor: int
    def __init__(self, tensor: _Optional[int] = ...) -> None: ...

class LocalShard(_message.Message):
    __slots__ = ("tensor",)
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    tensor: int
    def __init__(self, tensor: _Optional[int] = ...) -> None: ...

class ClipSharded(_message.Message):
    __slots__ = ("module", "max_norm", "norm_type", "stages")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    MAX_NORM_FIELD_NUMBER: _ClassVar[int]
    NORM_TYPE_FIELD_NUMBER: _ClassVar[int]
    STAGES_FIELD_NUMBER: _ClassVar[int]
    module: int
    max_norm: float
    norm_type: float
    stages: int
    def __init__(self, module: _Optional[int] = ..., max_norm: _Optional[float] = ..., norm_type: _Optional[float] = ..., stages: _Optional[int] = ...) -> None: ...

class PlaceTensor(_message.Message):
    __slots__ = ("tensor", "mesh", "placements", "action")
    class Action(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        ACTION_DISTRIBUTE: _ClassVar[PlaceTensor.Action]
        ACTION_FROM_LOCAL: _ClassVar[PlaceTensor.Action]
        ACTION_REDISTRIBUTE: _ClassVar[PlaceTensor.Action]
    ACTION_DISTRIBUTE: PlaceTensor.Action
    ACTION_FROM_LOCAL: PlaceTensor.Action
    ACTION_REDISTRIBUTE: PlaceTensor.Action
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    MESH_FIELD_NUMBER: _ClassVar[int]
    PLACEMENTS_FIELD_NUMBER: _ClassVar[int]
    ACTION_FIELD_NUMBER: _ClassVar[int]
    tensor: int
    mesh: int
    placements: _containers.RepeatedScalarFieldContainer[str]
    action: PlaceTensor.Action
    def __init__(self, tensor: _Optional[int] = ..., mesh: _Optional[int] = ..., placements: _Optional[_Iterable[str]] = ..., action: _Optional[_Union[PlaceTensor.Action, str]] = ...) -> None: ...

class Parallelize(_message.Message):
    __slots__ = ("module", "mesh", "plan")
    class Entry(_message.Message):
        __slots__ = ("name", "style", "input", "output", "local_output")
        NAME_FIELD_NUMBER: _ClassVar[int]
        STYLE_FIELD_NUMBER: _ClassVar[int]
        INPUT_FIELD_NUMBER: _ClassVar[int]
        OUTPUT_FIELD_NUMBER: _ClassVar[int]
        LOCAL_OUTPUT_FIELD_NUMBER: _ClassVar[int]
        name: str
        style: str
        input: str
        output: str
        local_output: bool
        def __init__(self, name: _Optional[str] = ..., style: _Optional[str] = ..., input: _Optional[str] = ..., output: _Optional[str] = ..., local_output: _Optional[bool] = ...) -> None: ...
    MODULE_FIELD_NUMBER: _ClassVar[int]
    MESH_FIELD_NUMBER: _ClassVar[int]
    PLAN_FIELD_NUMBER: _ClassVar[int]
    module: int
    mesh: int
    plan: _containers.RepeatedCompositeFieldContainer[Parallelize.Entry]
    def __init__(self, module: _Optional[int] = ..., mesh: _Optional[int] = ..., plan: _Optional[_Iterable[_Union[Parallelize.Entry, _Mapping]]] = ...) -> None: ...

class FillModule(_message.Message):
    __slots__ = ("module", "begin", "finish", "whole", "safetensors")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    BEGIN_FIELD_NUMBER: _ClassVar[int]
    FINISH_FIELD_NUMBER: _ClassVar[int]
    WHOLE_FIELD_NUMBER: _ClassVar[int]
    SAFETENSORS_FIELD_NUMBER: _ClassVar[int]
    module: int
    begin: str
    finish: bool
    whole: bool
    safetensors: str
    def __init__(self, module: _Optional[int] = ..., begin: _Optional[str] = ..., finish: _Optional[bool] = ..., whole: _Optional[bool] = ..., safetensors: _Optional[str] = ...) -> None: ...
