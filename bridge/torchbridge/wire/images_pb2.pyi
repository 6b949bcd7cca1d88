from torchbridge.wire import values_pb2 as _values_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DecodeImage(_message.Message):
    __slots__ = ("data", "display_name")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DISPLAY_NAME_FIELD_NUMBER: _ClassVar[int]
    data: _values_pb2.Payload
    display_name: str
    def __init__(self, data: _Optional[_Union[_values_pb2.Payload, _Mapping]] = ..., display_name: _Optional[str] = ...) -> None: ...

class OpenImagePipeline(_message.Message):
    __slots__ = ("transform", "processes")
    TRANSFORM_FIELD_NUMBER: _ClassVar[int]
    PROCESSES_FIELD_NUMBER: _ClassVar[int]
    transform: _values_pb2.Value
    processes: int
    def __init__(self, transform: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., processes: _Optional[int] = ...) -> None: ...

class QueueImages(_message.Message):
    __slots__ = ("pipeline", "images", "data", "epoch")
    class Image(_message.Message):
        __slots__ = ("display_name", "size", "key")
        DISPLAY_NAME_FIELD_NUMBER: _ClassVar[int]
        SIZE_FIELD_NUMBER: _ClassVar[int]
        KEY_FIELD_NUMBER: _ClassVar[int]
        display_name: str
        size: int
        key: int
        def __init__(self, display_name: _Optional[str] = ..., size: _Optional[int] = ..., key: _Optional[int] = ...) -> None: ...
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    IMAGES_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    pipeline: int
    images: _containers.RepeatedCompositeFieldContainer[QueueImages.Image]
    data: _values_pb2.Payload
    epoch: int
    def __init__(self, pipeline: _Optional[int] = ..., images: _Optional[_Iterable[_Union[QueueImages.Image, _Mapping]]] = ..., data: _Optional[_Union[_values_pb2.Payload, _Mapping]] = ..., epoch: _Optional[int] = ...) -> None: ...
