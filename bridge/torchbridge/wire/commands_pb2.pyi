from torchbridge.wire import checkpoints_pb2 as _checkpoints_pb2
from torchbridge.wire import collectives_pb2 as _collectives_pb2
from torchbridge.wire import compiling_pb2 as _compiling_pb2
from torchbridge.wire import devices_pb2 as _devices_pb2
from torchbridge.wire import exporting_pb2 as _exporting_pb2
from torchbridge.wire import files_pb2 as _files_pb2
from torchbridge.wire import groups_pb2 as _groups_pb2
from torchbridge.wire import healing_pb2 as _healing_pb2
from torchbridge.wire import images_pb2 as _images_pb2
from torchbridge.wire import parallel_pb2 as _parallel_pb2
from torchbridge.wire import pipelines_pb2 as _pipelines_pb2
from torchbridge.wire import plans_pb2 as _plans_pb2
from torchbridge.wire import profiler_pb2 as _profiler_pb2
from torchbridge.wire import sharding_pb2 as _sharding_pb2
from torchbridge.wire import stores_pb2 as _stores_pb2
from torchbridge.wire import tables_pb2 as _tables_pb2
from torchbridge.wire import training_pb2 as _training_pb2
from torchbridge.wire import values_pb2 as _values_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Expect(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EXPECT_ANY: _ClassVar[Expect]
    EXPECT_TENSOR: _ClassVar[Expect]
    EXPECT_MODULE: _ClassVar[Expect]
    EXPECT_INTEGER: _ClassVar[Expect]
    EXPECT_REAL: _ClassVar[Expect]
    EXPECT_BOOLEAN: _ClassVar[Expect]
    EXPECT_TEXT: _ClassVar[Expect]
    EXPECT_SEQUENCE: _ClassVar[Expect]
    EXPECT_MAPPING: _ClassVar[Expect]
    EXPECT_INTEGERS: _ClassVar[Expect]
    EXPECT_NONE_TEST: _ClassVar[Expect]
EXPECT_ANY: Expect
EXPECT_TENSOR: Expect
EXPECT_MODULE: Expect
EXPECT_INTEGER: Expect
EXPECT_REAL: Expect
EXPECT_BOOLEAN: Expect
EXPECT_TEXT: Expect
EXPECT_SEQUENCE: Expect
EXPECT_MAPPING: Expect
EXPECT_INTEGERS: Expect
EXPECT_NONE_TEST: Expect

class Command(_message.Message):
    __slots__ = ("stream", "results", "unpack", "expect", "reply", "only_shown", "call", "release", "forward", "finish", "backward", "step", "create_tensor", "read_tensor", "evaluate", "get_attribute", "get_item", "chunk", "enter_mode", "exit_mode", "resume", "refusal", "get_stats", "define_module", "register", "get_member", "list_members", "load_state_dict", "init_group", "wrap_ddp", "all_reduce", "broadcast", "barrier", "await_work", "open_store", "use_store", "new_group", "find_group", "list_groups", "destroy_group", "list_backends", "register_backend", "reduce", "all_gather", "gather", "scatter", "reduce_scatter", "all_to_all", "send", "receive", "monitored_barrier", "share_value", "save", "load", "trace", "set_item", "set_grad", "apply_function", "draw_order", "list_modules", "describe", "script", "freeze", "export_program", "get_program_module", "convert_to_onnx", "compute_size", "start_profiler", "step_profiler", "stop_profiler", "summarize_profile", "register_comm_hook", "begin_join", "end_join", "wrap_zero", "consolidate_zero", "make_mesh", "fully_shard", "control_sharded", "gather_state", "scatter_state", "gather_tensor", "local_shard", "clip_sharded", "save_checkpoint", "load_checkpoint", "list_checkpoints", "compile", "choose_device", "list_devices", "read_table", "use_table", "look_up", "open_events", "draw_curves", "watch_losses", "summarize", "decode_image", "open_image_pipeline", "queue_images", "begin_eval", "iterate", "note_frozen", "place_tensor", "get_placements", "parallelize", "fill_module", "make_pipeline", "run_pipeline", "await_save", "heal", "share_state")
    STREAM_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    UNPACK_FIELD_NUMBER: _ClassVar[int]
    EXPECT_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    ONLY_SHOWN_FIELD_NUMBER: _ClassVar[int]
    CALL_FIELD_NUMBER: _ClassVar[int]
    RELEASE_FIELD_NUMBER: _ClassVar[int]
    FORWARD_FIELD_NUMBER: _ClassVar[int]
    FINISH_FIELD_NUMBER: _ClassVar[int]
    BACKWARD_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    CREATE_TENSOR_FIELD_NUMBER: _ClassVar[int]
    READ_TENSOR_FIELD_NUMBER: _ClassVar[int]
    EVALUATE_FIELD_NUMBER: _ClassVar[int]
    GET_ATTRIBUTE_FIELD_NUMBER: _ClassVar[int]
    GET_ITEM_FIELD_NUMBER: _ClassVar[int]
    CHUNK_FIELD_NUMBER: _ClassVar[int]
    ENTER_MODE_FIELD_NUMBER: _ClassVar[int]
    EXIT_MODE_FIELD_NUMBER: _ClassVar[int]
    RESUME_FIELD_NUMBER: _ClassVar[int]
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    GET_STATS_FIELD_NUMBER: _ClassVar[int]
    DEFINE_MODULE_FIELD_NUMBER: _ClassVar[int]
    REGISTER_FIELD_NUMBER: _ClassVar[int]
    GET_MEMBER_FIELD_NUMBER: _ClassVar[int]
    LIST_MEMBERS_FIELD_NUMBER: _ClassVar[int]
    LOAD_STATE_DICT_FIELD_NUMBER: _ClassVar[int]
    INIT_GROUP_FIELD_NUMBER: _ClassVar[int]
    WRAP_DDP_FIELD_NUMBER: _ClassVar[int]
    ALL_REDUCE_FIELD_NUMBER: _ClassVar[int]
    BROADCAST_FIELD_NUMBER: _ClassVar[int]
    BARRIER_FIELD_NUMBER: _ClassVar[int]
    AWAIT_WORK_FIELD_NUMBER: _ClassVar[int]
    OPEN_STORE_FIELD_NUMBER: _ClassVar[int]
    USE_STORE_FIELD_NUMBER: _ClassVar[int]
    NEW_GROUP_FIELD_NUMBER: _ClassVar[int]
    FIND_GROUP_FIELD_NUMBER: _ClassVar[int]
    LIST_GROUPS_FIELD_NUMBER: _ClassVar[int]
    DESTROY_GROUP_FIELD_NUMBER: _ClassVar[int]
    LIST_BACKENDS_FIELD_NUMBER: _ClassVar[int]
    REGISTER_BACKEND_FIELD_NUMBER: _ClassVar[int]
    REDUCE_FIELD_NUMBER: _ClassVar[int]
    ALL_GATHER_FIELD_NUMBER: _ClassVar[int]
    GATHER_FIELD_NUMBER: _ClassVar[int]
    SCATTER_FIELD_NUMBER: _ClassVar[int]
    REDUCE_SCATTER_FIELD_NUMBER: _ClassVar[int]
    ALL_TO_ALL_FIELD_NUMBER: _ClassVar[int]
    SEND_FIELD_NUMBER: _ClassVar[int]
    RECEIVE_FIELD_NUMBER: _ClassVar[int]
    MONITORED_BARRIER_FIELD_NUMBER: _ClassVar[int]
    SHARE_VALUE_FIELD_NUMBER: _ClassVar[int]
    SAVE_FIELD_NUMBER: _ClassVar[int]
    LOAD_FIELD_NUMBER: _ClassVar[int]
    TRACE_FIELD_NUMBER: _ClassVar[int]
    SET_ITEM_FIELD_NUMBER: _ClassVar[int]
    SET_GRAD_FIELD_NUMBER: _ClassVar[int]
    APPLY_FUNCTION_FIELD_NUMBER: _ClassVar[int]
    DRAW_ORDER_FIELD_NUMBER: _ClassVar[int]
    LIST_MODULES_FIELD_NUMBER: _ClassVar[int]
    DESCRIBE_FIELD_NUMBER: _ClassVar[int]
    SCRIPT_FIELD_NUMBER: _ClassVar[int]
    FREEZE_FIELD_NUMBER: _ClassVar[int]
    EXPORT_PROGRAM_FIELD_NUMBER: _ClassVar[int]
    GET_PROGRAM_MODULE_FIELD_NUMBER: _ClassVar[int]
    CONVERT_TO_ONNX_FIELD_NUMBER: _ClassVar[int]
    COMPUTE_SIZE_FIELD_NUMBER: _ClassVar[int]
    START_PROFILER_FIELD_NUMBER: _ClassVar[int]
    STEP_PROFILER_FIELD_NUMBER: _ClassVar[int]
    STOP_PROFILER_FIELD_NUMBER: _ClassVar[int]
    SUMMARIZE_PROFILE_FIELD_NUMBER: _ClassVar[int]
    REGISTER_COMM_HOOK_FIELD_NUMBER: _ClassVar[int]
    BEGIN_JOIN_FIELD_NUMBER: _ClassVar[int]
    END_JOIN_FIELD_NUMBER: _ClassVar[int]
    WRAP_ZERO_FIELD_NUMBER: _ClassVar[int]
    CONSOLIDATE_ZERO_FIELD_NUMBER: _ClassVar[int]
    MAKE_MESH_FIELD_NUMBER: _ClassVar[int]
    FULLY_SHARD_FIELD_NUMBER: _ClassVar[int]
    CONTROL_SHARDED_FIELD_NUMBER: _ClassVar[int]
    GATHER_STATE_FIELD_NUMBER: _ClassVar[int]
    SCATTER_STATE_FIELD_NUMBER: _ClassVar[int]
    GATHER_TENSOR_FIELD_NUMBER: _ClassVar[int]
    LOCAL_SHARD_FIELD_NUMBER: _ClassVar[int]
    CLIP_SHARDED_FIELD_NUMBER: _ClassVar[int]
    SAVE_CHECKPOINT_FIELD_NUMBER: _ClassVar[int]
    LOAD_CHECKPOINT_FIELD_NUMBER: _ClassVar[int]
    LIST_CHECKPOINTS_FIELD_NUMBER: _ClassVar[int]
    COMPILE_FIELD_NUMBER: _ClassVar[int]
    CHOOSE_DEVICE_FIELD_NUMBER: _ClassVar[int]
    LIST_DEVICES_FIELD_NUMBER: _ClassVar[int]
    READ_TABLE_FIELD_NUMBER: _ClassVar[int]
    USE_TABLE_FIELD_NUMBER: _ClassVar[int]
    LOOK_UP_FIELD_NUMBER: _ClassVar[int]
    OPEN_EVENTS_FIELD_NUMBER: _ClassVar[int]
    DRAW_CURVES_FIELD_NUMBER: _ClassVar[int]
    WATCH_LOSSES_FIELD_NUMBER: _ClassVar[int]
    SUMMARIZE_FIELD_NUMBER: _ClassVar[int]
    DECODE_IMAGE_FIELD_NUMBER: _ClassVar[int]
    OPEN_IMAGE_PIPELINE_FIELD_NUMBER: _ClassVar[int]
    QUEUE_IMAGES_FIELD_NUMBER: _ClassVar[int]
    BEGIN_EVAL_FIELD_NUMBER: _ClassVar[int]
    ITERATE_FIELD_NUMBER: _ClassVar[int]
    NOTE_FROZEN_FIELD_NUMBER: _ClassVar[int]
    PLACE_TENSOR_FIELD_NUMBER: _ClassVar[int]
    GET_PLACEMENTS_FIELD_NUMBER: _ClassVar[int]
    PARALLELIZE_FIELD_NUMBER: _ClassVar[int]
    FILL_MODULE_FIELD_NUMBER: _ClassVar[int]
    MAKE_PIPELINE_FIELD_NUMBER: _ClassVar[int]
    RUN_PIPELINE_FIELD_NUMBER: _ClassVar[int]
    AWAIT_SAVE_FIELD_NUMBER: _ClassVar[int]
    HEAL_FIELD_NUMBER: _ClassVar[int]
    SHARE_STATE_FIELD_NUMBER: _ClassVar[int]
    stream: int
    results: _containers.RepeatedScalarFieldContainer[int]
    unpack: bool
    expect: Expect
    reply: bool
    only_shown: bool
    call: Call
    release: Release
    forward: Forward
    finish: Finish
    backward: Backward
    step: Step
    create_tensor: CreateTensor
    read_tensor: ReadTensor
    evaluate: _values_pb2.Value
    get_attribute: GetAttribute
    get_item: GetItem
    chunk: Chunk
    enter_mode: EnterMode
    exit_mode: ExitMode
    resume: Resume
    refusal: Refusal
    get_stats: GetStats
    define_module: DefineModule
    register: Register
    get_member: GetMember
    list_members: ListMembers
    load_state_dict: _files_pb2.LoadStateDict
    init_group: _groups_pb2.InitGroup
    wrap_ddp: _parallel_pb2.WrapDdp
    all_reduce: _collectives_pb2.AllReduce
    broadcast: _collectives_pb2.Broadcast
    barrier: _collectives_pb2.Barrier
    await_work: _collectives_pb2.AwaitWork
    open_store: _stores_pb2.OpenStore
    use_store: _stores_pb2.UseStore
    new_group: _groups_pb2.NewGroup
    find_group: _groups_pb2.FindGroup
    list_groups: _groups_pb2.ListGroups
    destroy_group: _groups_pb2.DestroyGroup
    list_backends: _groups_pb2.ListBackends
    register_backend: _groups_pb2.RegisterBackend
    reduce: _collectives_pb2.Reduce
    all_gather: _collectives_pb2.AllGather
    gather: _collectives_pb2.Gather
    scatter: _collectives_pb2.Scatter
    reduce_scatter: _collectives_pb2.ReduceScatter
    all_to_all: _collectives_pb2.AllToAll
    send: _collectives_pb2.Send
    receive: _collectives_pb2.Receive
    monitored_barrier: _collectives_pb2.MonitoredBarrier
    share_value: _collectives_pb2.ShareValue
    save: _files_pb2.Save
    load: _files_pb2.Load
    trace: _exporting_pb2.Trace
    set_item: SetItem
    set_grad: SetGrad
    apply_function: ApplyFunction
    draw_order: DrawOrder
    list_modules: ListModules
    describe: _plans_pb2.Describe
    script: _exporting_pb2.Script
    freeze: _exporting_pb2.Freeze
    export_program: _exporting_pb2.ExportProgram
    get_program_module: _exporting_pb2.GetProgramModule
    convert_to_onnx: _exporting_pb2.ConvertToOnnx
    compute_size: _exporting_pb2.ComputeSize
    start_profiler: _profiler_pb2.StartProfiler
    step_profiler: _profiler_pb2.StepProfiler
    stop_profiler: _profiler_pb2.StopProfiler
    summarize_profile: _profiler_pb2.SummarizeProfile
    register_comm_hook: _parallel_pb2.RegisterCommHook
    begin_join: _parallel_pb2.BeginJoin
    end_join: _parallel_pb2.EndJoin
    wrap_zero: _parallel_pb2.WrapZero
    consolidate_zero: _parallel_pb2.ConsolidateZero
    make_mesh: _sharding_pb2.MakeMesh
    fully_shard: _sharding_pb2.FullyShard
    control_sharded: _sharding_pb2.ControlSharded
    gather_state: _sharding_pb2.GatherState
    scatter_state: _sharding_pb2.ScatterState
    gather_tensor: _sharding_pb2.GatherTensor
    local_shard: _sharding_pb2.LocalShard
    clip_sharded: _sharding_pb2.ClipSharded
    save_checkpoint: _checkpoints_pb2.SaveCheckpoint
    load_checkpoint: _checkpoints_pb2.LoadCheckpoint
    list_checkpoints: _checkpoints_pb2.ListCheckpoints
    compile: _compiling_pb2.Compile
    choose_device: _devices_pb2.ChooseDevice
    list_devices: _devices_pb2.ListDevices
    read_table: _tables_pb2.ReadTable
    use_table: _tables_pb2.UseTable
    look_up: str
    open_events: _training_pb2.OpenEvents
    draw_curves: _training_pb2.DrawCurves
    watch_losses: _training_pb2.WatchLosses
    summarize: _training_pb2.Summarize
    decode_image: _images_pb2.DecodeImage
    open_image_pipeline: _images_pb2.OpenImagePipeline
    queue_images: _images_pb2.QueueImages
    begin_eval: _training_pb2.BeginEval
    iterate: int
    note_frozen: int
    place_tensor: _sharding_pb2.PlaceTensor
    get_placements: int
    parallelize: _sharding_pb2.Parallelize
    fill_module: _sharding_pb2.FillModule
    make_pipeline: _pipelines_pb2.MakePipeline
    run_pipeline: _pipelines_pb2.RunPipeline
    await_save: int
    heal: _healing_pb2.Heal
    share_state: _checkpoints_pb2.ShareState
    def __init__(self, stream: _Optional[int] = ..., results: _Optional[_Iterable[int]] = ..., unpack: _Optional[bool] = ..., expect: _Optional[_Union[Expect, str]] = ..., reply: _Optional[bool] = ..., only_shown: _Optional[bool] = ..., call: _Optional[_Union[Call, _Mapping]] = ..., release: _Optional[_Union[Release, _Mapping]] = ..., forward: _Optional[_Union[Forward, _Mapping]] = ..., finish: _Optional[_Union[Finish, _Mapping]] = ..., backward: _Optional[_Union[Backward, _Mapping]] = ..., step: _Optional[_Union[Step, _Mapping]] = ..., create_tensor: _Optional[_Union[CreateTensor, _Mapping]] = ..., read_tensor: _Optional[_Union[ReadTensor, _Mapping]] = ..., evaluate: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., get_attribute: _Optional[_Union[GetAttribute, _Mapping]] = ..., get_item: _Optional[_Union[GetItem, _Mapping]] = ..., chunk: _Optional[_Union[Chunk, _Mapping]] = ..., enter_mode: _Optional[_Union[EnterMode, _Mapping]] = ..., exit_mode: _Optional[_Union[ExitMode, _Mapping]] = ..., resume: _Optional[_Union[Resume, _Mapping]] = ..., refusal: _Optional[_Union[Refusal, _Mapping]] = ..., get_stats: _Optional[_Union[GetStats, _Mapping]] = ..., define_module: _Optional[_Union[DefineModule, _Mapping]] = ..., register: _Optional[_Union[Register, _Mapping]] = ..., get_member: _Optional[_Union[GetMember, _Mapping]] = ..., list_members: _Optional[_Union[ListMembers, _Mapping]] = ..., load_state_dict: _Optional[_Union[_files_pb2.LoadStateDict, _Mapping]] = ..., init_group: _Optional[_Union[_groups_pb2.InitGroup, _Mapping]] = ..., wrap_ddp: _Optional[_Union[_parallel_pb2.WrapDdp, _Mapping]] = ..., all_reduce: _Optional[_Union[_collectives_pb2.AllReduce, _Mapping]] = ..., broadcast: _Optional[_Union[_collectives_pb2.Broadcast, _Mapping]] = ..., barrier: _Optional[_Union[_collectives_pb2.Barrier, _Mapping]] = ..., await_work: _Optional[_Union[_collectives_pb2.AwaitWork, _Mapping]] = ..., open_store: _Optional[_Union[_stores_pb2.OpenStore, _Mapping]] = ..., use_store: _Optional[_Union[_stores_pb2.UseStore, _Mapping]] = ..., new_group: _Optional[_Union[_groups_pb2.NewGroup, _Mapping]] = ..., find_group: _Optional[_Union[_groups_pb2.FindGroup, _Mapping]] = ..., list_groups: _Optional[_Union[_groups_pb2.ListGroups, _Mapping]] = ..., destroy_group: _Optional[_Union[_groups_pb2.DestroyGroup, _Mapping]] = ..., list_backends: _Optional[_Union[_groups_pb2.ListBackends, _Mapping]] = ..., register_backend: _Optional[_Union[_groups_pb2.RegisterBackend, _Mapping]] = ..., reduce: _Optional[_Union[_collectives_pb2.Reduce, _Mapping]] = ..., all_gather: _Optional[_Union[_collectives_pb2.AllGather, _Mapping]] = ..., gather: _Optional[_Union[_collectives_pb2.Gather, _Mapping]] = ..., scatter: _Optional[_Union[_collectives_pb2.Scatter, _Mapping]] = ..., reduce_scatter: _Optional[_Union[_collectives_pb2.ReduceScatter, _Mapping]] = ..., all_to_all: _Optional[_Union[_collectives_pb2.AllToAll, _Mapping]] = ..., send: _Optional[_Union[_collectives_pb2.Send, _Mapping]] = ..., receive: _Optional[_Union[_collectives_pb2.Receive, _Mapping]] = ..., monitored_barrier: _Optional[_Union[_collectives_pb2.MonitoredBarrier, _Mapping]] = ..., share_value: _Optional[_Union[_collectives_pb2.ShareValue, _Mapping]] = ..., save: _Optional[_Union[_files_pb2.Save, _Mapping]] = ..., load: _Optional[_Union[_files_pb2.Load, _Mapping]] = ..., trace: _Optional[_Union[_exporting_pb2.Trace, _Mapping]] = ..., set_item: _Optional[_Union[SetItem, _Mapping]] = ..., set_grad: _Optional[_Union[SetGrad, _Mapping]] = ..., apply_function: _Optional[_Union[ApplyFunction, _Mapping]] = ..., draw_order: _Optional[_Union[DrawOrder, _Mapping]] = ..., list_modules: _Optional[_Union[ListModules, _Mapping]] = ..., describe: _Optional[_Union[_plans_pb2.Describe, _Mapping]] = ..., script: _Optional[_Union[_exporting_pb2.Script, _Mapping]] = ..., freeze: _Optional[_Union[_exporting_pb2.Freeze, _Mapping]] = ..., export_program: _Optional[_Union[_exporting_pb2.ExportProgram, _Mapping]] = ..., get_program_module: _Optional[_Union[_exporting_pb2.GetProgramModule, _Mapping]] = ..., convert_to_onnx: _Optional[_Union[_exporting_pb2.ConvertToOnnx, _Mapping]] = ..., compute_size: _Optional[_Union[_exporting_pb2.ComputeSize, _Mapping]] = ..., start_profiler: _Optional[_Union[_profiler_pb2.StartProfiler, _Mapping]] = ..., step_profiler: _Optional[_Union[_profiler_pb2.StepProfiler, _Mapping]] = ..., stop_profiler: _Optional[_Union[_profiler_pb2.StopProfiler, _Mapping]] = ..., summarize_profile: _Optional[_Union[_profiler_pb2.SummarizeProfile, _Mapping]] = ..., register_comm_hook: _Optional[_Union[_parallel_pb2.RegisterCommHook, _Mapping]] = ..., begin_join: _Optional[_Union[_parallel_pb2.BeginJoin, _Mapping]] = ..., end_join: _Optional[_Union[_parallel_pb2.EndJoin, _Mapping]] = ..., wrap_zero: _Optional[_Union[_parallel_pb2.WrapZero, _Mapping]] = ..., consolidate_zero: _Optional[_Union[_parallel_pb2.ConsolidateZero, _Mapping]] = ..., make_mesh: _Optional[_Union[_sharding_pb2.MakeMesh, _Mapping]] = ..., fully_shard: _Optional[_Union[_sharding_pb2.FullyShard, _Mapping]] = ..., control_sharded: _Optional[_Union[_sharding_pb2.ControlSharded, _Mapping]] = ..., gather_state: _Optional[_Union[_sharding_pb2.GatherState, _Mapping]] = ..., scatter_state: _Optional[_Union[_sharding_pb2.ScatterState, _Mapping]] = ..., gather_tensor: _Optional[_Union[_sharding_pb2.GatherTensor, _Mapping]] = ..., local_shard: _Optional[_Union[_sharding_pb2.LocalShard, _Mapping]] = ..., clip_sharded: _Optional[_Union[_sharding_pb2.ClipSharded, _Mapping]] = ..., save_checkpoint: _Optional[_Union[_checkpoints_pb2.SaveCheckpoint, _Mapping]] = ..., load_checkpoint: _Optional[_Union[_checkpoints_pb2.LoadCheckpoint, _Mapping]] = ..., list_checkpoints: _Optional[_Union[_checkpoints_pb2.ListCheckpoints, _Mapping]] = ..., compile: _Optional[_Union[_compiling_pb2.Compile, _Mapping]] = ..., choose_device: _Optional[_Union[_devices_pb2.ChooseDevice, _Mapping]] = ..., list_devices: _Optional[_Union[_devices_pb2.ListDevices, _Mapping]] = ..., read_table: _Optional[_Union[_tables_pb2.ReadTable, _Mapping]] = ..., use_table: _Optional[_Union[_tables_pb2.UseTable, _Mapping]] = ..., look_up: _Optional[str] = ..., open_events: _Optional[_Union[_training_pb2.OpenEvents, _Mapping]] = ..., draw_curves: _Optional[_Union[_training_pb2.DrawCurves, _Mapping]] = ..., watch_losses: _Optional[_Union[_training_pb2.WatchLosses, _Mapping]] = ..., summarize: _Optional[_Union[_training_pb2.Summarize, _Mapping]] = ..., decode_image: _Optional[_Union[_images_pb2.DecodeImage, _Mapping]] = ..., open_image_pipeline: _Optional[_Union[_images_pb2.OpenImagePipeline, _Mapping]] = ..., queue_images: _Optional[_Union[_images_pb2.QueueImages, _Mapping]] = ..., begin_eval: _Optional[_Union[_training_pb2.BeginEval, _Mapping]] = ..., iterate: _Optional[int] = ..., note_frozen: _Optional[int] = ..., place_tensor: _Optional[_Union[_sharding_pb2.PlaceTensor, _Mapping]] = ..., get_placements: _Optional[int] = ..., parallelize: _Optional[_Union[_sharding_pb2.Parallelize, _Mapping]] = ..., fill_module: _Optional[_Union[_sharding_pb2.FillModule, _Mapping]] = ..., make_pipeline: _Optional[_Union[_pipelines_pb2.MakePipeline, _Mapping]] = ..., run_pipeline: _Optional[_Union[_pipelines_pb2.RunPipeline, _Mapping]] = ..., await_save: _Optional[int] = ..., heal: _Optional[_Union[_healing_pb2.Heal, _Mapping]] = ..., share_state: _Optional[_Union[_checkpoints_pb2.ShareState, _Mapping]] = ...) -> None: ...

class Call(_message.Message):
    __slots__ = ("name", "receiver", "arguments")
    NAME_FIELD_NUMBER: _ClassVar[int]
    RECEIVER_FIELD_NUMBER: _ClassVar[int]
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    name: str
    receiver: _values_pb2.Value
    arguments: _values_pb2.Arguments
    def __init__(self, name: _Optional[str] = ..., receiver: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., arguments: _Optional[_Union[_values_pb2.Arguments, _Mapping]] = ...) -> None: ...

class Release(_message.Message):
    __slots__ = ("handles", "collected")
    HANDLES_FIELD_NUMBER: _ClassVar[int]
    COLLECTED_FIELD_NUMBER: _ClassVar[int]
    handles: _containers.RepeatedScalarFieldContainer[int]
    collected: bool
    def __init__(self, handles: _Optional[_Iterable[int]] = ..., collected: _Optional[bool] = ...) -> None: ...

class Forward(_message.Message):
    __slots__ = ("module", "arguments", "inline_body")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    INLINE_BODY_FIELD_NUMBER: _ClassVar[int]
    module: int
    arguments: _values_pb2.Arguments
    inline_body: int
    def __init__(self, module: _Optional[int] = ..., arguments: _Optional[_Union[_values_pb2.Arguments, _Mapping]] = ..., inline_body: _Optional[int] = ...) -> None: ...

class Finish(_message.Message):
    __slots__ = ("frame", "value", "thrown", "rethrown")
    FRAME_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    THROWN_FIELD_NUMBER: _ClassVar[int]
    RETHROWN_FIELD_NUMBER: _ClassVar[int]
    frame: int
    value: _values_pb2.Value
    thrown: str
    rethrown: bool
    def __init__(self, frame: _Optional[int] = ..., value: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., thrown: _Optional[str] = ..., rethrown: _Optional[bool] = ...) -> None: ...

class Backward(_message.Message):
    __slots__ = ("tensor", "arguments")
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    tensor: int
    arguments: _values_pb2.Arguments
    def __init__(self, tensor: _Optional[int] = ..., arguments: _Optional[_Union[_values_pb2.Arguments, _Mapping]] = ...) -> None: ...

class SetGrad(_message.Message):
    __slots__ = ("tensor", "grad")
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    GRAD_FIELD_NUMBER: _ClassVar[int]
    tensor: int
    grad: _values_pb2.Value
    def __init__(self, tensor: _Optional[int] = ..., grad: _Optional[_Union[_values_pb2.Value, _Mapping]] = ...) -> None: ...

class ApplyFunction(_message.Message):
    __slots__ = ("class_name", "forward", "backward", "inputs")
    CLASS_NAME_FIELD_NUMBER: _ClassVar[int]
    FORWARD_FIELD_NUMBER: _ClassVar[int]
    BACKWARD_FIELD_NUMBER: _ClassVar[int]
    INPUTS_FIELD_NUMBER: _ClassVar[int]
    class_name: str
    forward: _values_pb2.Value
    backward: _values_pb2.Value
    inputs: _containers.RepeatedCompositeFieldContainer[_values_pb2.Value]
    def __init__(self, class_name: _Optional[str] = ..., forward: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., backward: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., inputs: _Optional[_Iterable[_Union[_values_pb2.Value, _Mapping]]] = ...) -> None: ...

class Step(_message.Message):
    __slots__ = ("optimizer", "closure", "scaler")
    OPTIMIZER_FIELD_NUMBER: _ClassVar[int]
    CLOSURE_FIELD_NUMBER: _ClassVar[int]
    SCALER_FIELD_NUMBER: _ClassVar[int]
    optimizer: int
    closure: _values_pb2.Value
    scaler: int
    def __init__(self, optimizer: _Optional[int] = ..., closure: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., scaler: _Optional[int] = ...) -> None: ...

class CreateTensor(_message.Message):
    __slots__ = ("dtype", "shape", "data")
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    dtype: str
    shape: _containers.RepeatedScalarFieldContainer[int]
    data: _values_pb2.Payload
    def __init__(self, dtype: _Optional[str] = ..., shape: _Optional[_Iterable[int]] = ..., data: _Optional[_Union[_values_pb2.Payload, _Mapping]] = ...) -> None: ...

class ReadTensor(_message.Message):
    __slots__ = ("tensor", "dtype", "window", "max_elements")
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    WINDOW_FIELD_NUMBER: _ClassVar[int]
    MAX_ELEMENTS_FIELD_NUMBER: _ClassVar[int]
    tensor: int
    dtype: str
    window: _values_pb2.SharedRange
    max_elements: int
    def __init__(self, tensor: _Optional[int] = ..., dtype: _Optional[str] = ..., window: _Optional[_Union[_values_pb2.SharedRange, _Mapping]] = ..., max_elements: _Optional[int] = ...) -> None: ...

class GetAttribute(_message.Message):
    __slots__ = ("receiver", "name")
    RECEIVER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    receiver: _values_pb2.Value
    name: str
    def __init__(self, receiver: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., name: _Optional[str] = ...) -> None: ...

class GetItem(_message.Message):
    __slots__ = ("receiver", "key")
    RECEIVER_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    receiver: _values_pb2.Value
    key: _values_pb2.Value
    def __init__(self, receiver: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., key: _Optional[_Union[_values_pb2.Value, _Mapping]] = ...) -> None: ...

class SetItem(_message.Message):
    __slots__ = ("tensor", "key", "value")
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    tensor: int
    key: _values_pb2.Value
    value: _values_pb2.Value
    def __init__(self, tensor: _Optional[int] = ..., key: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., value: _Optional[_Union[_values_pb2.Value, _Mapping]] = ...) -> None: ...

class Chunk(_message.Message):
    __slots__ = ("buffer", "data")
    BUFFER_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    buffer: int
    data: bytes
    def __init__(self, buffer: _Optional[int] = ..., data: _Optional[bytes] = ...) -> None: ...

class EnterMode(_message.Message):
    __slots__ = ("mode", "arguments")
    class Mode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        MODE_UNSPECIFIED: _ClassVar[EnterMode.Mode]
        MODE_NO_GRAD: _ClassVar[EnterMode.Mode]
        MODE_ENABLE_GRAD: _ClassVar[EnterMode.Mode]
        MODE_INFERENCE: _ClassVar[EnterMode.Mode]
        MODE_AUTOCAST: _ClassVar[EnterMode.Mode]
        MODE_DETECT_ANOMALY: _ClassVar[EnterMode.Mode]
        MODE_RECORD_FUNCTION: _ClassVar[EnterMode.Mode]
        MODE_NO_SYNC: _ClassVar[EnterMode.Mode]
        MODE_DEVICE: _ClassVar[EnterMode.Mode]
        MODE_LOSS_PARALLEL: _ClassVar[EnterMode.Mode]
    MODE_UNSPECIFIED: EnterMode.Mode
    MODE_NO_GRAD: EnterMode.Mode
    MODE_ENABLE_GRAD: EnterMode.Mode
    MODE_INFERENCE: EnterMode.Mode
    MODE_AUTOCAST: EnterMode.Mode
    MODE_DETECT_ANOMALY: EnterMode.Mode
    MODE_RECORD_FUNCTION: EnterMode.Mode
    MODE_NO_SYNC: EnterMode.Mode
    MODE_DEVICE: EnterMode.Mode
    MODE_LOSS_PARALLEL: EnterMode.Mode
    MODE_FIELD_NUMBER: _ClassVar[int]
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    mode: EnterMode.Mode
    arguments: _values_pb2.Arguments
    def __init__(self, mode: _Optional[_Union[EnterMode.Mode, str]] = ..., arguments: _Optional[_Union[_values_pb2.Arguments, _Mapping]] = ...) -> None: ...

class ExitMode(_message.Message):
    __slots__ = ("remaining",)
    REMAINING_FIELD_NUMBER: _ClassVar[int]
    remaining: int
    def __init__(self, remaining: _Optional[int] = ...) -> None: ...

class Resume(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Refusal(_message.Message):
    __slots__ = ("message", "collective")
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    COLLECTIVE_FIELD_NUMBER: _ClassVar[int]
    message: str
    collective: bool
    def __init__(self, message: _Optional[str] = ..., collective: _Optional[bool] = ...) -> None: ...

class GetStats(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DefineModule(_message.Message):
    __slots__ = ("class_name", "target")
    CLASS_NAME_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    class_name: str
    target: int
    def __init__(self, class_name: _Optional[str] = ..., target: _Optional[int] = ...) -> None: ...

class Register(_message.Message):
    __slots__ = ("module", "name", "child", "parameter", "buffer")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    CHILD_FIELD_NUMBER: _ClassVar[int]
    PARAMETER_FIELD_NUMBER: _ClassVar[int]
    BUFFER_FIELD_NUMBER: _ClassVar[int]
    module: int
    name: str
    child: int
    parameter: int
    buffer: int
    def __init__(self, module: _Optional[int] = ..., name: _Optional[str] = ..., child: _Optional[int] = ..., parameter: _Optional[int] = ..., buffer: _Optional[int] = ...) -> None: ...

class GetMember(_message.Message):
    __slots__ = ("module", "name")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    module: int
    name: str
    def __init__(self, module: _Optional[int] = ..., name: _Optional[str] = ...) -> None: ...

class ListMembers(_message.Message):
    __slots__ = ("module", "buffers")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    BUFFERS_FIELD_NUMBER: _ClassVar[int]
    module: int
    buffers: bool
    def __init__(self, module: _Optional[int] = ..., buffers: _Optional[bool] = ...) -> None: ...

class ListModules(_message.Message):
    __slots__ = ("module", "children_only")
    MODULE_FIELD_NUMBER: _ClassVar[int]
    CHILDREN_ONLY_FIELD_NUMBER: _ClassVar[int]
    module: int
    children_only: bool
    def __init__(self, module: _Optional[int] = ..., children_only: _Optional[bool] = ...) -> None: ...

class DrawOrder(_message.Message):
    __slots__ = ("size", "shuffle", "generator", "shard")
    class Shard(_message.Message):
        __slots__ = ("rank", "ranks", "seed", "epoch", "drop_last")
        RANK_FIELD_NUMBER: _ClassVar[int]
        RANKS_FIELD_NUMBER: _ClassVar[int]
        SEED_FIELD_NUMBER: _ClassVar[int]
        EPOCH_FIELD_NUMBER: _ClassVar[int]
        DROP_LAST_FIELD_NUMBER: _ClassVar[int]
        rank: int
        ranks: int
        seed: int
        epoch: int
        drop_last: bool
        def __init__(self, rank: _Optional[int] = ..., ranks: _Optional[int] = ..., seed: _Optional[int] = ..., epoch: _Optional[int] = ..., drop_last: _Optional[bool] = ...) -> None: ...
    SIZE_FIELD_NUMBER: _ClassVar[int]
    SHUFFLE_FIELD_NUMBER: _ClassVar[int]
    GENERATOR_FIELD_NUMBER: _ClassVar[int]
    SHARD_FIELD_NUMBER: _ClassVar[int]
    size: int
    shuffle: bool
    generator: _values_pb2.Value
    shard: DrawOrder.Shard
    def __init__(self, size: _Optional[int] = ..., shuffle: _Optional[bool] = ..., generator: _Optional[_Union[_values_pb2.Value, _Mapping]] = ..., shard: _Optional[_Union[DrawOrder.Shard, _Mapping]] = ...) -> None: ...
