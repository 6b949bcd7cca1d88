"""The private names of PyTorch's that the bridge uses, as its source has them.

Outside `torchbridge.pytorch` ruff refuses a private attribute, but not an import or a string.
"""

import ast
import pkgutil
import re
from pathlib import Path

import pytest
import torch
import torch.distributed as dist

import torchbridge
from torchbridge.pytorch import jit

BRIDGE = Path(torchbridge.__file__).parent
PACKAGE = BRIDGE / "pytorch"
_PRIVATE = re.compile(r"(torch(\.\w+)*\.)?_[A-Za-z]\w*(\.\w+)*")
# Type variables, names of ours or of other libraries, and parts of f-strings.
_NOT_PYTORCHS = re.compile(
    r"_[A-Z][a-z]+|_torchbridge_\w+|_(available|jpype|operator|session|target|unregistered_)"
)
# Those whose globals the package reads, and whose names torch.optim deletes.
_PYTHON_MODULES = ("torch.optim.optimizer", "torch.optim.adam", "torch.optim.sgd")


def texts_in(tree):
    texts = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return {text.rstrip(".") for text in texts if isinstance(text, str)}


def private_names_in(source):
    """In full where an import leads to one, and bare for an object's member."""
    tree = ast.parse(source)
    found, imported, own = texts_in(tree), {}, set()
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                found |= {one.name for one in names}
                imported |= {one.asname or one.name: one.name for one in names}
                imported["torch"] = "torch"
            case ast.ImportFrom(module, names):
                found |= {f"{module}.{one.name}" for one in names}
                imported |= {one.asname or one.name: f"{module}.{one.name}" for one in names}
            case ast.ClassDef(bases=bases, body=body):
                methods = {one.name for one in body if isinstance(one, ast.FunctionDef)}
                # In a subclass, a private method is one that PyTorch calls.
                (found if bases else own).update(methods)
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                own.add(name)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            root, _, rest = ast.unparse(node).partition(".")
            if root in imported and "(" not in rest:
                found.add(f"{imported[root]}.{rest}")
            elif root != "self" or node.attr not in own:
                found.add(node.attr)
    return set(filter(_PRIVATE.fullmatch, found))


@pytest.fixture(scope="module")
def members():
    """Of each kind of object that the package looks into."""
    from torch.distributed.fsdp import FSDPModule
    from torch.distributed.tensor import DTensor

    layer = torch.nn.Linear(1, 1)
    optimizer = torch.optim.SGD(layer.parameters())
    torch.optim.lr_scheduler.StepLR(optimizer, 1)
    optimizer.step()
    scripted = jit.script(layer)
    samples = [layer, layer.state_dict(), layer.weight.untyped_storage(), optimizer.step]
    samples += [
        optimizer,
        layer.weight,
        torch.nn.Conv2d,
        torch.nn.MultiheadAttention,
        *map(pkgutil.resolve_name, _PYTHON_MODULES),
    ]
    samples += [scripted, vars(scripted).get("_c"), torch.compile(layer, backend="eager")]
    samples += [torch.export.export(layer, (torch.ones(1),)), dist.ProcessGroup, dist.Work]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GLOO_SOCKET_IFNAME", "lo")
        dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)
    try:
        samples.append(torch.nn.parallel.DistributedDataParallel(layer))
    finally:
        dist.destroy_process_group()
    names = {
        name for sample in samples for name in (*dir(sample), *getattr(sample, "__dict__", ()))
    }
    return names | vars(DTensor).keys() | vars(FSDPModule).keys()


def exists(name, members):
    if "." not in name:
        return name in members
    try:
        pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return True


def test_each_private_name_of_the_package_is_in_this_pytorch(members):
    used = {name for path in PACKAGE.glob("*.py") for name in private_names_in(path.read_text())}
    assert {"_modules", "torch._C._is_tracing", "torch.utils._pytree.tree_leaves"} <= used
    assert sorted(name for name in used if not exists(name, members)) == []


def private_imports_and_strings_in(source):
    imports = {name for name in private_names_in(source) if name.startswith("torch.")}
    strings = set(filter(_PRIVATE.fullmatch, texts_in(ast.parse(source))))
    return sorted(name for name in imports | strings if not _NOT_PYTORCHS.fullmatch(name))


def test_no_file_outside_the_package_has_a_private_import_or_string():
    # The generator reads PyTorch's schemas and sources, and no session runs it.
    exempt = {*PACKAGE.glob("*"), *BRIDGE.glob("codegen/*"), *BRIDGE.glob("wire/*_pb2.py")}
    outside = {*BRIDGE.rglob("*.py")} - exempt
    found = {path: private_imports_and_strings_in(path.read_text()) for path in outside}
    assert len(found) > 100
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "source",
    [
        "import torch._dynamo",
        "from torch.utils import _pytree",
        "from torch._C import Graph",
        "import_module('torch._inductor')",
        "getattr(tensor, '_local_tensor')",
    ],
)
def test_a_private_import_or_string_is_noticed(source):
    assert private_imports_and_strings_in(source)


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("import torch._gone", "torch._gone"),
        ("import torch; torch._C._gone()", "torch._C._gone"),
        ("import torch; torch._jit_internal.gone()", "torch._jit_internal.gone"),
        ("import torch.distributed as dist; dist.Work._gone", "torch.distributed.Work._gone"),
        ("def f():\n from torch._inductor.exc import Gone", "torch._inductor.exc.Gone"),
        ("module._modules, module._gone", "_gone"),
        ("attrgetter('_gone')", "_gone"),
        ("'torch.serialization._gone'", "torch.serialization._gone"),
        ("class Work(Base):\n def _gone(self): ...", "_gone"),
    ],
)
def test_a_name_that_pytorch_lacks_is_noticed(source, name, members):
    assert [one for one in private_names_in(source) if not exists(one, members)] == [name]
