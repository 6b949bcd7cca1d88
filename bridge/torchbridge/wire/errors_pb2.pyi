from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ErrorCode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ERROR_CODE_UNSPECIFIED: _ClassVar[ErrorCode]
    ERROR_CODE_PYTHON: _ClassVar[ErrorCode]
    ERROR_CODE_INVALID_ARGUMENT: _ClassVar[ErrorCode]
    ERROR_CODE_UNKNOWN_NAME: _ClassVar[ErrorCode]
    ERROR_CODE_RELEASED_HANDLE: _ClassVar[ErrorCode]
    ERROR_CODE_WRONG_TYPE: _ClassVar[ErrorCode]
    ERROR_CODE_FILE: _ClassVar[ErrorCode]
    ERROR_CODE_TIMEOUT: _ClassVar[ErrorCode]
    ERROR_CODE_CALLBACK: _ClassVar[ErrorCode]
    ERROR_CODE_PEER_LOST: _ClassVar[ErrorCode]
    ERROR_CODE_UNSUPPORTED: _ClassVar[ErrorCode]
    ERROR_CODE_FORBIDDEN: _ClassVar[ErrorCode]
    ERROR_CODE_LIMIT: _ClassVar[ErrorCode]
    ERROR_CODE_INTERRUPTED: _ClassVar[ErrorCode]
    ERROR_CODE_OUT_OF_MEMORY: _ClassVar[ErrorCode]
    ERROR_CODE_NOT_FINITE: _ClassVar[ErrorCode]
ERROR_CODE_UNSPECIFIED: ErrorCode
ERROR_CODE_PYTHON: ErrorCode
ERROR_CODE_INVALID_ARGUMENT: ErrorCode
ERROR_CODE_UNKNOWN_NAME: ErrorCode
ERROR_CODE_RELEASED_HANDLE: ErrorCode
ERROR_CODE_WRONG_TYPE: ErrorCode
ERROR_CODE_FILE: ErrorCode
ERROR_CODE_TIMEOUT: ErrorCode
ERROR_CODE_CALLBACK: ErrorCode
ERROR_CODE_PEER_LOST: ErrorCode
ERROR_CODE_UNSUPPORTED: ErrorCode
ERROR_CODE_FORBIDDEN: ErrorCode
ERROR_CODE_LIMIT: ErrorCode
ERROR_CODE_INTERRUPTED: ErrorCode
ERROR_CODE_OUT_OF_MEMORY: ErrorCode
ERROR_CODE_NOT_FINITE: ErrorCode

class Error(_message.Message):
    __slots__ = ("code", "message", "python_type", "traceback", "python_message", "forward_command")
    CODE_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    PYTHON_TYPE_FIELD_NUMBER: _ClassVar[int]
    TRACEBACK_FIELD_NUMBER: _ClassVar[int]
    PYTHON_MESSAGE_FIELD_NUMBER: _ClassVar[int]
    FORWARD_COMMAND_FIELD_NUMBER: _ClassVar[int]
    code: ErrorCode
    message: str
    python_type: str
    traceback: _containers.RepeatedCompositeFieldContainer[PythonFrame]
    python_message: str
    forward_command: int
    def __init__(self, code: _Optional[_Union[ErrorCode, str]] = ..., message: _Optional[str] = ..., python_type: _Optional[str] = ..., traceback: _Optional[_Iterable[_Union[PythonFrame, _Mapping]]] = ..., python_message: _Optional[str] = ..., forward_command: _Optional[int] = ...) -> None: ...

class PythonFrame(_message.Message):
    __slots__ = ("file", "line", "function")
    FILE_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    file: str
    line: int
    function: str
    def __init__(self, file: _Optional[str] = ..., line: _Optional[int] = ..., function: _Optional[str] = ...) -> None: ...
