"""This host's addresses, for where its name is a loopback one, as in Debian's /etc/hosts."""

import contextlib
import ipaddress
import socket
import sys

import psutil

from torchbridge.wire.rules import is_loopback

_ANY_PORT = 9
# Kept for documentation, so only a default route leads there.
_NOWHERE = "192.0.2.1"


def interfaces() -> dict[str, str]:
    """The running interfaces by address, IPv4 first."""
    stopped: set[str] = set()
    # It asks each for its speed, which some containers refuse.
    with contextlib.suppress(OSError):
        stopped = {name for name, figures in psutil.net_if_stats().items() if not figures.isup}
    return {
        entry.address.partition("%")[0]: name
        for family in (socket.AF_INET, socket.AF_INET6)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == family and name not in stopped
    }


def interface_names() -> list[str]:
    return list(psutil.net_if_addrs())


def loopback() -> str:
    """That interface's name, which each system chooses."""
    if sys.platform == "linux":
        return "lo"
    return interfaces()["127.0.0.1"]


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
    usable = [
        address
        for address in interfaces()
        if not is_loopback(address) and not ipaddress.ip_address(address).is_link_local
    ]
    default = address_towards(_NOWHERE)
    return default if default in usable else next(iter(usable), None)
