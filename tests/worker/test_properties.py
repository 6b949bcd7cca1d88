"""Any value and any tensor's bytes survive the way to a worker and back, on every lane."""

import math

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harness.wire_client import LANES, value

SEEDED = settings(
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
KEYS = st.one_of(st.integers(-(2**63), 2**63 - 1), st.text(), st.binary(), st.none())
VALUES = st.recursive(
    st.one_of(KEYS, st.booleans(), st.floats(), st.complex_numbers()),
    lambda items: st.one_of(
        st.lists(items), st.lists(items).map(tuple), st.dictionaries(KEYS, items)
    ),
    max_leaves=12,
)
ITEM_BYTES = {"uint8": 1, "bfloat16": 2, "float32": 4, "int64": 8, "complex128": 16}


@pytest.fixture(scope="module", params=LANES)
def session(service, request):
    with service.session(request.param) as opened:
        yield opened


@SEEDED
@given(VALUES)
def test_any_value_comes_back(session, sent):
    # By repr, which tells 1 from True and 0.0 from -0.0, and holds NaN equal to itself.
    assert repr(session.read(session.hold(evaluate=value(sent)))) == repr(sent)


@SEEDED
@given(st.sampled_from(list(ITEM_BYTES)), st.lists(st.integers(0, 4), max_size=3), st.data())
def test_any_tensor_comes_back_however_its_chunks_are_cut(session, dtype, shape, data):
    size = math.prod(shape) * ITEM_BYTES[dtype]
    sent = data.draw(st.binary(min_size=size, max_size=size))
    cuts = sorted(data.draw(st.lists(st.integers(0, size), max_size=3)))
    for start, end in zip([0, *cuts], [*cuts, size], strict=True):
        session.run(chunk={"buffer": 1 << 40, "data": sent[start:end]})
    tensor = session.hold(
        create_tensor={"dtype": dtype, "shape": shape, "data": {"chunks": 1 << 40}}
    )
    back = session.run(read_tensor={"tensor": tensor.handle})
    assert (list(back.shape), back.data) == (shape, sent)
