from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class Heal(_message.Message):
    __slots__ = ("enable", "leave", "timeout_millis")
    ENABLE_FIELD_NUMBER: _ClassVar[int]
    LEAVE_FIELD_NUMBER: _ClassVar[int]
    TIMEOUT_MILLIS_FIELD_NUMBER: _ClassVar[int]
    enable: bool
    leave: bool
    timeout_millis: int
    def __init__(self, enable: _Optional[bool] = ..., leave: _Optional[bool] = ..., timeout_millis: _Optional[int] = ...) -> None: ...
