"""The worker's part in a world that heals. Its clients agree on the members."""

from datetime import timedelta

import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel

from torchbridge.features.distributed import groups
from torchbridge.features.distributed.c10d import registry, severing
from torchbridge.pytorch import distributed
from torchbridge.wire.errors import invalid_argument
from torchbridge.wire.healing_pb2 import Heal
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


@procedure("heal")
def _heal(session: Session, command: Heal) -> None:
    match command.WhichOneof("action"):
        case "enable":
            session.lockstep.heals = command.enable
        case "leave":
            _leave(session)
        case "timeout_millis":
            world = registry.world()
            world.timeout = timedelta(milliseconds=command.timeout_millis)
            distributed.set_timeout(world.timeout, world.resolve())
            distributed.all_groups.pg_map[world.resolve()][1].set_timeout(world.timeout)
        case _:
            raise invalid_argument("Heal needs an action")


def _leave(session: Session) -> None:
    severing.sever()
    for replica in session.lockstep.drop_replicas():
        # The program may still hold it, and it would then join in the next world's backward pass.
        if isinstance(replica, DistributedDataParallel):
            distributed.detach_from_parameters(replica)
            replica.register_forward_pre_hook(_refuse_stale)
    groups.destroy(session, dist.group.WORLD)


def _refuse_stale(*unused: object) -> None:
    raise invalid_argument(
        "this DDP wrapper is of an earlier world: wrap inside the body that heals"
    )
