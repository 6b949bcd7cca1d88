from torchbridge.wire import lane_pb2 as _lane_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class HoldSessionRequest(_message.Message):
    __slots__ = ("placement", "client_version", "protocol")
    PLACEMENT_FIELD_NUMBER: _ClassVar[int]
    CLIENT_VERSION_FIELD_NUMBER: _ClassVar[int]
    PROTOCOL_FIELD_NUMBER: _ClassVar[int]
    placement: Placement
    client_version: str
    protocol: int
    def __init__(self, placement: _Optional[_Union[Placement, _Mapping]] = ..., client_version: _Optional[str] = ..., protocol: _Optional[int] = ...) -> None: ...

class Placement(_message.Message):
    __slots__ = ("world", "rank", "size")
    WORLD_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    world: str
    rank: int
    size: int
    def __init__(self, world: _Optional[str] = ..., rank: _Optional[int] = ..., size: _Optional[int] = ...) -> None: ...

class SessionEvent(_message.Message):
    __slots__ = ("opened", "ended")
    OPENED_FIELD_NUMBER: _ClassVar[int]
    ENDED_FIELD_NUMBER: _ClassVar[int]
    opened: SessionOpened
    ended: SessionEnded
    def __init__(self, opened: _Optional[_Union[SessionOpened, _Mapping]] = ..., ended: _Optional[_Union[SessionEnded, _Mapping]] = ...) -> None: ...

class SessionOpened(_message.Message):
    __slots__ = ("session", "worker_pid", "torch_version", "local_lane", "id", "service_version", "protocol", "commands", "max_message_bytes")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    WORKER_PID_FIELD_NUMBER: _ClassVar[int]
    TORCH_VERSION_FIELD_NUMBER: _ClassVar[int]
    LOCAL_LANE_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    SERVICE_VERSION_FIELD_NUMBER: _ClassVar[int]
    PROTOCOL_FIELD_NUMBER: _ClassVar[int]
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    MAX_MESSAGE_BYTES_FIELD_NUMBER: _ClassVar[int]
    session: str
    worker_pid: int
    torch_version: str
    local_lane: LocalLane
    id: int
    service_version: str
    protocol: int
    commands: _containers.RepeatedScalarFieldContainer[str]
    max_message_bytes: int
    def __init__(self, session: _Optional[str] = ..., worker_pid: _Optional[int] = ..., torch_version: _Optional[str] = ..., local_lane: _Optional[_Union[LocalLane, _Mapping]] = ..., id: _Optional[int] = ..., service_version: _Optional[str] = ..., protocol: _Optional[int] = ..., commands: _Optional[_Iterable[str]] = ..., max_message_bytes: _Optional[int] = ...) -> None: ...

class LocalLane(_message.Message):
    __slots__ = ("socket_path", "secret", "memory_path", "memory_name", "port_path")
    SOCKET_PATH_FIELD_NUMBER: _ClassVar[int]
    SECRET_FIELD_NUMBER: _ClassVar[int]
    MEMORY_PATH_FIELD_NUMBER: _ClassVar[int]
    MEMORY_NAME_FIELD_NUMBER: _ClassVar[int]
    PORT_PATH_FIELD_NUMBER: _ClassVar[int]
    socket_path: str
    secret: bytes
    memory_path: str
    memory_name: str
    port_path: str
    def __init__(self, socket_path: _Optional[str] = ..., secret: _Optional[bytes] = ..., memory_path: _Optional[str] = ..., memory_name: _Optional[str] = ..., port_path: _Optional[str] = ...) -> None: ...

class SessionEnded(_message.Message):
    __slots__ = ("reason", "log_tail")
    REASON_FIELD_NUMBER: _ClassVar[int]
    LOG_TAIL_FIELD_NUMBER: _ClassVar[int]
    reason: str
    log_tail: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, reason: _Optional[str] = ..., log_tail: _Optional[_Iterable[str]] = ...) -> None: ...

class SessionName(_message.Message):
    __slots__ = ("session", "cancel_stream", "cancel_through", "cancel_after")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    CANCEL_STREAM_FIELD_NUMBER: _ClassVar[int]
    CANCEL_THROUGH_FIELD_NUMBER: _ClassVar[int]
    CANCEL_AFTER_FIELD_NUMBER: _ClassVar[int]
    session: str
    cancel_stream: int
    cancel_through: int
    cancel_after: int
    def __init__(self, session: _Optional[str] = ..., cancel_stream: _Optional[int] = ..., cancel_through: _Optional[int] = ..., cancel_after: _Optional[int] = ...) -> None: ...

class Acknowledgement(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
