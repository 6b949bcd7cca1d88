"""What the typed API has, and the running release of PyTorch may lack."""

import inspect
import pkgutil
import re

import pytest
import torch

import torchbridge
from harness.wire_client import arguments, running_service
from torchbridge.codegen.outputs import JAVA, REPOSITORY
from torchbridge.guard.table import FUNCTIONS, MEMBERS
from torchbridge.pytorch.versions import NEWER_NAMES, NEWER_OPTIONS
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.errors_pb2 import ERROR_CODE_UNSUPPORTED
from torchbridge.wire.lane_pb2 import Batch

_DDP = "torch.nn.parallel.DistributedDataParallel"
# Only an instance has it.
_OF_INSTANCES = {"torch.optim.Optimizer.param_groups"}


@pytest.fixture(scope="module")
def unguarded(tmp_path_factory):
    """It finds names as a private service does."""
    with running_service(tmp_path_factory.mktemp("unguarded"), "--allow", "*") as running:
        yield running


@pytest.fixture(params=["service", "unguarded"])
def session(request):
    service = request.getfixturevalue(request.param)
    with service.session(client_version=torchbridge.__version__) as opened:
        yield opened


def lacks(release):
    return torch.__version__ < release


def find(name):
    try:
        return pkgutil.resolve_name(name)
    except AttributeError:
        return None


def typed_options():
    """The optional parameters that Java offers, by the callable's name."""
    for path in (REPOSITORY / JAVA).rglob("*.java"):
        text = re.sub(r"\n +\* ", " ", path.read_text())
        for name, parameters in set(re.findall(r"\{@code (torch\.[\w.]+)\((.*?)\)\}", text)):
            yield name, re.findall(r"(\w+)=", parameters)
    (ddp,) = (REPOSITORY / JAVA).parents[1].glob("main/**/DistributedDataParallel.java")
    yield _DDP, re.findall(r'put\("(\w+)"', ddp.read_text())


def errors_of(session, name, /, *positional, **keywords):
    """Those of a call alone, of the batch that becomes a plan, and of the plan's run."""
    call = {"name": name, "arguments": arguments(*positional, **keywords)}
    errors = []
    for batch in (None, Batch(commands=[Command(call=call)], keep={}), Batch(run={})):
        if batch is None:
            session.send(Command(call=call))
        else:
            session.send_bytes(batch.SerializeToString())
        session.send(Command(reply=True, evaluate={}))
        while not (message := session.receive()).HasField("reply"):
            errors += [message.failure.error] if message.HasField("failure") else []
        session.send(Command(resume={}))
    return errors


def assert_needs(release, what, errors):
    expected = f"{what} needs PyTorch {release} or newer, and the worker has {torch.__version__}"
    assert len(errors) == (3 if lacks(release) else 0), errors
    for error in errors:
        assert error.code == ERROR_CODE_UNSUPPORTED
        assert error.message.endswith(expected)


def test_the_absent_names_are_those_of_the_table():
    pytorchs = {name for name in FUNCTIONS | MEMBERS if not name.startswith("torchbridge.")}
    absent = {name for name in pytorchs if find(name) is None} - _OF_INSTANCES
    assert absent == {name for name, release in NEWER_NAMES.items() if lacks(release)}
    assert NEWER_NAMES.keys() <= FUNCTIONS


def test_the_absent_options_are_those_of_the_table():
    typed, absent = set(), set()
    for name, options in typed_options():
        typed.update((name, option) for option in options)
        found = find(name)
        # What is built in has no signature.
        if inspect.isfunction(found) or inspect.isclass(found):
            known = inspect.signature(found).parameters
            if not any(one.kind is one.VAR_KEYWORD for one in known.values()):
                absent.update((name, option) for option in options if option not in known)
    listed = {(name, one.name): one.release for name, some in NEWER_OPTIONS.items() for one in some}
    assert absent == {option for option, release in listed.items() if lacks(release)}
    assert listed.keys() <= typed


@pytest.mark.parametrize("name", NEWER_NAMES)
def test_an_absent_name_fails_with_both_releases(session, name):
    square = session.call("torch.eye", 2)
    given = {
        "torch.nn.LinearCrossEntropyLoss": (2, 2),
        "torch.nn.functional.linear_cross_entropy": (
            square,
            square,
            session.call("torch.arange", 2),
        ),
    }.get(name, (square,))
    assert_needs(NEWER_NAMES[name], name, errors_of(session, name, *given))


def test_an_absent_keyword_fails_with_both_releases(session):
    name = "torch.nn.BatchNorm1d"
    assert_needs("2.12", f"the option bias of {name}", errors_of(session, name, 2, bias=False))
    assert session.read(session.attribute(session.call(name, 2), "num_features")) == 2


def test_an_absent_option_fails_by_position_too(session):
    name, given = "torch.nn.utils.get_total_norm", (session.call("torch.ones", 4), 2.0, False, None)
    assert_needs("2.16", f"the option dtype of {name}", errors_of(session, name, *given, None))
    assert session.read(session.method(session.call(name, *given), "item")) == 2


def test_a_parameter_groups_absent_option_is_not_ignored(session):
    name, group = "torch.optim.LBFGS", {"params": [session.call("torch.ones", 2)], "maximize": True}
    assert_needs("2.14", f"the option maximize of {name}", errors_of(session, name, [group]))
