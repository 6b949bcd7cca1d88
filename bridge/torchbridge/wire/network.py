"""This host's addresses, for where its name is a loopback one, as in Debian's /etc/hosts."""

import contextlib
import ctypes
import ipaddress
import os
import socket
from pathlib import Path

from torchbridge.wire.rules import is_loopback

_RUNNING = 0x40
# Where a sockaddr of each family has its address.
_ADDRESS_BYTES: dict[int, tuple[int, int]] = {socket.AF_INET: (4, 4), socket.AF_INET6: (8, 16)}
_ANY_PORT = 9


class _Entry(ctypes.Structure):
    """The start of a struct ifaddrs."""

    _fields_ = (
        ("next", ctypes.c_void_p),
        ("name", ctypes.c_char_p),
        ("flags", ctypes.c_uint),
        ("address", ctypes.c_void_p),
    )


def interfaces() -> dict[str, str]:
    """The running interfaces by address, IPv4 first."""
    libc, first = ctypes.CDLL(None, use_errno=True), ctypes.c_void_p()
    if libc.getifaddrs(ctypes.byref(first)):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    found, at = {}, first.value
    while at:
        entry = _Entry.from_address(at)
        family = entry.address and ctypes.c_ushort.from_address(entry.address).value
        if family in _ADDRESS_BYTES and entry.flags & _RUNNING:
            start, size = _ADDRESS_BYTES[family]
            packed = ctypes.string_at(entry.address + start, size)
            found[socket.inet_ntop(family, packed)] = os.fsdecode(entry.name)
        at = entry.next
    libc.freeifaddrs(first)
    return found


def addresses_of(host: str) -> list[str]:
    """IPv4 first. Empty if it has none."""
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        return []
    return sorted((str(entry[4][0]) for entry in found), key=lambda address: ":" in address)


def is_loopback_only_here(host: str) -> bool:
    """Whether it is a name that means loopback on this host, and this host on the others."""
    if is_loopback(host) or "localhost" in host.lower() or host == "ip6-loopback":
        return False
    return any(map(is_loopback, addresses_of(host)[:1]))


def name_leads_here() -> bool:
    """Whether the address of this host's name is one at which other hosts can reach it."""
    return any(
        not is_loopback(address) and address in interfaces()
        for address in addresses_of(socket.gethostname())[:1]
    )


def address_towards(host: str) -> str | None:
    """The address from which this host reaches that one. None for loopback, and with no route."""
    for address in addresses_of(host):
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        with contextlib.suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
            # This only picks a route, and sends nothing.
            probe.connect((address, _ANY_PORT))
            own: str = probe.getsockname()[0]
            return None if is_loopback(own) else own
    return None


def outward_address() -> str | None:
    """With no peer to go by: that of the default route, or else the first that leads anywhere."""
    routes = []
    with contextlib.suppress(OSError):
        routes = [line.split() for line in Path("/proc/net/route").read_text().splitlines()]
    default = {route[0] for route in routes if route[1] == route[7] == "00000000"}
    usable = {
        address: interface
        for address, interface in interfaces().items()
        if not is_loopback(address) and not ipaddress.ip_address(address).is_link_local
    }
    return min(usable, key=lambda address: usable[address] not in default, default=None)
