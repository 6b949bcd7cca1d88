"""Chooses the network interface on which gloo listens, and which it offers the other ranks."""

import os
import socket
from collections.abc import Callable

from torch.distributed import PrefixStore

from torchbridge.features.distributed.c10d.meeting import Meeting, Reach, host_of
from torchbridge.system import network
from torchbridge.wire import placement
from torchbridge.wire.errors import BridgeError, invalid_argument
from torchbridge.wire.rules import is_loopback
from torchbridge.worker.session import Session


def choose(session: Session, meeting: Meeting, wanted: str) -> Callable[[], str]:
    """Call it before this rank shows itself, and its result once the others have come.

    An empty result leaves it to gloo, which listens on the address of this host's name.
    """
    chosen = _named(session, meeting, wanted)
    if meeting.size == 1 or meeting.reach == Reach.THIS_HOST:
        return lambda: chosen
    host = host_of(meeting.store)
    to_store = network.address_towards(host) if host else None
    notes = PrefixStore("torchbridge/address", meeting.store)
    notes.set(str(meeting.rank), to_store or network.outward_address() or "")
    if chosen or network.name_leads_here():
        return lambda: chosen

    def find() -> str:
        is_open = host is not None and not is_loopback(host)
        address = to_store or _address_towards_peers(meeting, notes, is_open)
        return network.interfaces().get(address or "", network.loopback())

    return find


def _named(session: Session, meeting: Meeting, wanted: str) -> str:
    """What the program, the environment or the service's rules decide."""
    known = network.interface_names()
    if wanted and wanted not in known:
        raise invalid_argument(
            f"the worker's host has no network interface {wanted!r}, only {', '.join(known)}"
        )
    if wanted not in ("", network.loopback()) and meeting.reach != Reach.NETWORK:
        session.trust.check_address(socket.gethostname())
    if chosen := wanted or os.environ.get(placement.GLOO_INTERFACE, ""):
        return chosen
    if meeting.size == 1 or meeting.reach == Reach.THIS_HOST:
        return network.loopback()
    if meeting.reach == Reach.UNKNOWN:
        try:
            session.trust.check_address(socket.gethostname())
        except BridgeError:
            return network.loopback()
    return ""


def _address_towards_peers(meeting: Meeting, notes: PrefixStore, is_open: bool) -> str | None:
    """For the store's own host, and for ranks that meet in a file. None if all are on this host.

    `is_open` says that the store's address is meant for other hosts too.
    """
    own, has_strangers = network.interfaces(), False
    for rank in map(str, range(meeting.size)):
        if not notes.check([rank]):
            has_strangers = True
        elif (theirs := notes.get(rank).decode(errors="replace")) and theirs not in own:
            return network.address_towards(theirs) or network.outward_address()
    # A plain Python rank leaves no note, and nobody has waited for those of an NCCL world.
    return network.outward_address() if has_strangers and is_open else None
