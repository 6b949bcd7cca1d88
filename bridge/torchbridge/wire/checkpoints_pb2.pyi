from torchbridge.wire import values_pb2 as _values_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CheckpointPlan(_message.Message):
    __slots__ = ("group", "folder", "items")
    class Item(_message.Message):
        __slots__ = ("name", "handle", "data", "frozen_base")
        NAME_FIELD_NUMBER: _ClassVar[int]
        HANDLE_FIELD_NUMBER: _ClassVar[int]
        DATA_FIELD_NUMBER: _ClassVar[int]
        FROZEN_BASE_FIELD_NUMBER: _ClassVar[int]
        name: str
        handle: int
        data: _values_pb2.Value
        frozen_base: int
        def __init__(self, name: _Optional[str] = ..., handle: _Optional[int] = ..., data: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., frozen_base: _Optional[int] = ...) -> None: ...
    GROUP_FIELD_NUMBER: _ClassVar[int]
    FOLDER_FIELD_NUMBER: _ClassVar[int]
    ITEMS_FIELD_NUMBER: _ClassVar[int]
    group: int
    folder: str
    items: _containers.RepeatedCompositeFieldContainer[CheckpointPlan.Item]
    def __init__(self, group: _Optional[int] = ..., folder: _Optional[str] = ..., items: _Optional[_Iterable[_Union[CheckpointPlan.Item, _Mapping]]] = ...) -> None: ...

class SaveCheckpoint(_message.Message):
    __slots__ = ("background_group", "plan", "step", "keep", "is_best")
    BACKGROUND_GROUP_FIELD_NUMBER: _ClassVar[int]
    PLAN_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    KEEP_FIELD_NUMBER: _ClassVar[int]
    IS_BEST_FIELD_NUMBER: _ClassVar[int]
    background_group: int
    plan: CheckpointPlan
    step: int
    keep: int
    is_best: bool
    def __init__(self, background_group: _Optional[int] = ..., plan: _Optional[_Union[CheckpointPlan, _Mapping]] = ..., step: _Optional[int] = ..., keep: _Optional[int] = ..., is_best: _Optional[bool] = ...) -> None: ...

class LoadCheckpoint(_message.Message):
    __slots__ = ("plan", "step", "undoable", "undo")
    PLAN_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    UNDOABLE_FIELD_NUMBER: _ClassVar[int]
    UNDO_FIELD_NUMBER: _ClassVar[int]
    plan: CheckpointPlan
    step: int
    undoable: bool
    undo: int
    def __init__(self, plan: _Optional[_Union[CheckpointPlan, _Mapping]] = ..., step: _Optional[int] = ..., undoable: _Optional[bool] = ..., undo: _Optional[int] = ...) -> None: ...

class ListCheckpoints(_message.Message):
    __slots__ = ("folder", "only_best")
    FOLDER_FIELD_NUMBER: _ClassVar[int]
    ONLY_BEST_FIELD_NUMBER: _ClassVar[int]
    folder: str
    only_best: bool
    def __init__(self, folder: _Optional[str] = ..., only_best: _Optional[bool] = ...) -> None: ...

class ShareState(_message.Message):
    __slots__ = ("plan", "only_data")
    PLAN_FIELD_NUMBER: _ClassVar[int]
    ONLY_DATA_FIELD_NUMBER: _ClassVar[int]
    plan: CheckpointPlan
    only_data: bool
    def __init__(self, plan: _Optional[_Union[CheckpointPlan, _Mapping]] = ..., only_data: _Optional[bool] = ...) -> None: ...
