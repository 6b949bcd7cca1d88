from torchbridge.wire import values_pb2 as _values_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MakePipeline(_message.Message):
    __slots__ = ("stage", "group", "microbatches", "schedule", "loss")
    class Schedule(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        SCHEDULE_ONE_F_ONE_B: _ClassVar[MakePipeline.Schedule]
        SCHEDULE_GPIPE: _ClassVar[MakePipeline.Schedule]
    SCHEDULE_ONE_F_ONE_B: MakePipeline.Schedule
    SCHEDULE_GPIPE: MakePipeline.Schedule
    STAGE_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    MICROBATCHES_FIELD_NUMBER: _ClassVar[int]
    SCHEDULE_FIELD_NUMBER: _ClassVar[int]
    LOSS_FIELD_NUMBER: _ClassVar[int]
    stage: _values_pb2.Value
    group: int
    microbatches: int
    schedule: MakePipeline.Schedule
    loss: _values_pb2.Value
    def __init__(self, stage: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., group: _Optional[int] = ..., microbatches: _Optional[int] = ..., schedule: _Optional[_Union[MakePipeline.Schedule, str]] = ..., loss: _Optional[_Union[_values_pb2.Value, _Mapping]] = ...) -> None: ...

class RunPipeline(_message.Message):
    __slots__ = ("pipeline", "inputs", "target", "evaluates")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    EVALUATES_FIELD_NUMBER: _ClassVar[int]
    pipeline: int
    inputs: _containers.RepeatedScalarFieldContainer[int]
    target: int
    evaluates: bool
    def __init__(self, pipeline: _Optional[int] = ..., inputs: _Optional[_Iterable[int]] = ..., target: _Optional[int] = ..., evaluates: _Optional[bool] = ...) -> None: ...
