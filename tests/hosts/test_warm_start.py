"""A shared service has done a worker's loading before any client comes."""

import psutil
import pytest

from harness.commands import eventually
from harness.systems import not_portable
from harness.wire_client import running_service
from torchbridge.system import IS_PORTABLE


def test_a_new_session_trains_without_loading_code(service):
    with service.session() as session:
        worker = psutil.Process(session.opened.worker_pid)
        # A spawned worker has done its own loading, and a forked one's count begins at the fork.
        loaded = worker.io_counters().read_chars if IS_PORTABLE else 0
        model = session.call("torch.nn.Linear", 4, 2)
        weight = session.attribute(model, "weight")
        adam = session.call("torch.optim.Adam", [weight])
        session.run(backward={"tensor": session.method(weight, "sum").handle})
        session.run(step={"optimizer": adam.handle})

        # The imports of a first optimizer alone are many megabytes.
        assert worker.io_counters().read_chars - loaded < 256 << 10


@pytest.mark.long
@not_portable
def test_a_dead_fork_server_is_replaced_before_a_client_asks(tmp_path):
    with running_service(tmp_path) as service:
        front = psutil.Process(service.process.pid)
        (first,) = front.children()
        first.kill()
        (second,) = eventually(lambda: [one for one in front.children() if one != first])

        with service.session() as session:
            assert session.works()
            assert psutil.Process(session.opened.worker_pid).parent() == second
