"""torch.export: a module as one graph of ATen ops, for any size of its dynamic dimensions."""

import re
import types
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any, NoReturn
from weakref import WeakKeyDictionary

import torch
from torch.export import Dim, ExportedProgram

from torchbridge.features.exporting import capture_facts, capture_inputs
from torchbridge.features.exporting.capture_facts import SIZE_MEASURES, Fact, Reads
from torchbridge.features.exporting.capture_inputs import Examples
from torchbridge.features.exporting.capture_reads import Checks, Watch
from torchbridge.features.modules.forward import ClientModule
from torchbridge.programs.graph import check_identifier
from torchbridge.pytorch import captures, devices, pytree
from torchbridge.wire import exporting_pb2 as wire
from torchbridge.wire.errors import BridgeError, bad_file, invalid_argument, unsupported
from torchbridge.worker import expectations, payloads
from torchbridge.worker.handles import Indirect
from torchbridge.worker.interceptors import Proceed
from torchbridge.worker.operations.callees import Method
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

_Dimension = wire.ExportProgram.DynamicDimension
_DEVICE = re.compile(r'"device": ?\{"type": ?"(\w+)", ?"index": ?(\d+)?')

# For each tensor input, the names of its named dimensions. A program itself keeps only symbols.
DIMENSION_NAMES: WeakKeyDictionary[ExportedProgram, list[dict[int, str]]] = WeakKeyDictionary()


def program(value: Any) -> ExportedProgram:
    return expectations.instance(value, ExportedProgram, "an exported program")


def save(value: Any, file: Any) -> None:
    # The writer seeks.
    with payloads.memory_file() as whole:
        torch.export.save(program(value), whole)
        payloads.copy_file(whole, file)


def load(file: IO[bytes], name: str) -> ExportedProgram:
    """PyTorch cannot load one onto another device, and would call the file damaged."""
    with zipfile.ZipFile(file) as archive:
        texts = [archive.read(entry) for entry in archive.namelist() if entry.endswith(".json")]
    for kind, index in {found for text in texts for found in _DEVICE.findall(text.decode())}:
        place = f"{kind}:{index}" if index else kind
        try:
            devices.named(place)
        except BridgeError:
            raise bad_file(
                f"{name} was exported on {place}, and opens only there: export it again after "
                f"module.to(Device.CPU), with examples on the CPU. {devices.listing()}"
            ) from None
    file.seek(0)
    return torch.export.load(file)


@procedure("export_program")
def _export(session: Session, command: wire.ExportProgram) -> ExportedProgram:
    module = capture_inputs.module_of(session, command.module)
    if isinstance(module, torch.jit.ScriptModule):
        raise unsupported("TorchScript cannot be exported: export the module that it was made from")
    capture_inputs.check_member_names(module)
    examples = Examples(*session.values.decode_arguments(command.examples))
    arguments = examples.positional, examples.keywords
    capture_inputs.check_texts(arguments)
    shapes = _dynamic_shapes(session, command.dynamic, examples)
    # An input's tensors have no values here, so reading one fails by itself.
    watching = Watch(session, fix_values=True).over(_ProgramChecks(session))
    with _named_arguments(module, examples), _voiding_fakes(session), watching:
        # A strict export would read the Python source of forward, which a client's lacks.
        exported = torch.export.export(
            module, *arguments, dynamic_shapes=shapes or None, strict=False
        )
    DIMENSION_NAMES[exported] = [
        {at: dim.__name__ for at, dim in shapes[leaf].items() if isinstance(dim, Dim)}
        for leaf in pytree.tree_leaves(arguments)
        if isinstance(leaf, torch.Tensor)
    ]
    return exported


class _ProgramChecks(Checks):
    """A program checks its inputs' sizes, but neither their dtypes nor that they have no more."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def restricts(self, fact: Fact) -> bool:
        if fact.measure in SIZE_MEASURES:
            return isinstance(fact.live(), torch.SymInt)
        return fact.measure != "training"

    def add_check(self, fact: Fact) -> None:
        subject, check = fact.subject, captures.assert_metadata
        match fact.measure:
            case "size" | "number" | "numel" if isinstance(size := fact.live(), torch.SymInt):
                captures.assert_of_sizes(size == fact.measured())
            case "size" | "numel" | "dim":
                # It fails on another number of dimensions. PyTorch 2.11 cannot check `size` itself.
                check(subject.permute(list(range(subject.dim()))))
            case "dtype" | "is_floating_point":
                check(subject, dtype=subject.dtype)
            case "device" | "layout":
                check(subject, **{fact.measure: fact.live()})
            case "requires_grad" | "storage_offset" | "stride" | "is_contiguous":
                raise unsupported(
                    f"the module depends on {fact}, which an exported program cannot check: "
                    "trace it, or do without that read"
                )

    def run(self, operation: Operation, proceed: Proceed, reads: Reads) -> Any:
        for fact in capture_facts.fixed_by_graphs(self._session, operation):
            self.add_check(fact)
        if operation.results and operation.callee in (Method("size"), Method("numel")):
            # A size that is not dynamic stays behind its handle as a constant.
            for tensor in capture_facts.tensors_in(self._session, operation.operands[:1]):
                self.add_check(Fact("dim", tensor))
        return proceed()


class _Void(Indirect):
    def resolve(self) -> NoReturn:
        raise unsupported(
            "this tensor was made during an export, so it has no data. A module that caches a "
            "tensor must run forward once before it is exported"
        )


@contextmanager
def _voiding_fakes(session: Session) -> Iterator[None]:
    """A fake tensor that the client kept would spread through its later ops."""
    handles = session.handles
    earlier = set(handles.table)
    try:
        yield
    finally:
        for handle in handles.table.keys() - earlier:
            if isinstance(handles[handle], captures.FakeTensor):
                handles[handle] = _Void()


@contextmanager
def _named_arguments(module: torch.nn.Module, examples: Examples) -> Iterator[None]:
    """For a forward of *args and **kwargs, PyTorch writes checks of the inputs that cannot run."""
    if not isinstance(module, ClientModule):
        yield
        return
    run = module.forward

    def forward(*inputs: Any, **keywords: Any) -> Any:
        return run(*inputs, **keywords)

    capture_inputs.name_parameters(forward, examples.named)
    vars(module)["forward"] = forward
    try:
        yield
    finally:
        vars(module).pop("forward", None)


def _dynamic_shapes(session: Session, dynamic: Sequence[_Dimension], examples: Examples) -> Any:
    shapes = torch.export.ShapesCollection()
    named: dict[str, Dim] = {}
    for one in dynamic:
        tensor = expectations.tensor(session.handles[one.tensor])
        described = expectations.describe(tensor)
        if id(tensor) not in examples.copies:
            raise invalid_argument(f"{described} is to be dynamic, but is none of the examples")
        if not -tensor.dim() <= one.dim < tensor.dim():
            raise invalid_argument(f"{described} has no dimension {one.dim}")
        if tensor.size(one.dim) < 2:
            raise invalid_argument(
                f"dimension {one.dim} of {described} cannot be dynamic: PyTorch fixes sizes of "
                "0 and 1, so give an example with 2 or more"
            )
        dim = _named_dim(one, named) if one.name else Dim.DYNAMIC
        for copy in examples.copies[id(tensor)]:
            shapes[copy][one.dim % tensor.dim()] = dim
    return shapes


def _named_dim(one: _Dimension, named: dict[str, Dim]) -> Dim:
    check_identifier(one.name, "a dimension")
    bounds = {side: getattr(one, side) for side in ("min", "max") if one.HasField(side)}
    dim = Dim(one.name, **bounds)
    first = named.setdefault(one.name, dim)
    if (first.min, first.max) != (dim.min, dim.max):
        raise invalid_argument(f"the dimension {one.name!r} is given two different ranges")
    return first


@procedure("get_program_module")
def _module(session: Session, command: wire.GetProgramModule) -> torch.nn.Module:
    module = program(session.handles[command.program]).module()
    # PyTorch's own raise, which would stop a parent from changing its other children's mode.
    vars(module).update(
        train=types.MethodType(_keep_mode, module), eval=types.MethodType(_keep_mode, module)
    )
    return module


def _keep_mode(module: torch.nn.Module, mode: bool = False) -> torch.nn.Module:
    text = "an exported program stays in the mode that it was exported in, train or eval"
    warnings.warn(text, stacklevel=1)
    return module
