from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class OpenEvents(_message.Message):
    __slots__ = ("folder", "purge_step", "will_draw")
    FOLDER_FIELD_NUMBER: _ClassVar[int]
    PURGE_STEP_FIELD_NUMBER: _ClassVar[int]
    WILL_DRAW_FIELD_NUMBER: _ClassVar[int]
    folder: str
    purge_step: int
    will_draw: bool
    def __init__(self, folder: _Optional[str] = ..., purge_step: _Optional[int] = ..., will_draw: _Optional[bool] = ...) -> None: ...

class DrawCurves(_message.Message):
    __slots__ = ("writer",)
    WRITER_FIELD_NUMBER: _ClassVar[int]
    writer: int
    def __init__(self, writer: _Optional[int] = ...) -> None: ...

class WatchLosses(_message.Message):
    __slots__ = ("module",)
    MODULE_FIELD_NUMBER: _ClassVar[int]
    module: int
    def __init__(self, module: _Optional[int] = ...) -> None: ...

class BeginEval(_message.Message):
    __slots__ = ("module",)
    MODULE_FIELD_NUMBER: _ClassVar[int]
    module: int
    def __init__(self, module: _Optional[int] = ...) -> None: ...

class Summarize(_message.Message):
    __slots__ = ("module",)
    MODULE_FIELD_NUMBER: _ClassVar[int]
    module: int
    def __init__(self, module: _Optional[int] = ...) -> None: ...
