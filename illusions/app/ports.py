"""Where to listen, and the addresses at which others can reach that."""

import errno
import ipaddress
import socket

import psutil
from tornado.netutil import bind_sockets

from ..core.errors import IllusionsError

LOOPBACK = "127.0.0.1"
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "vEthernet",
    "tailscale",
)


def listen(port: int | None, usual: int, ip: str = LOOPBACK) -> socket.socket:
    """With no port named, the usual one if it is free, so that open tabs outlive a restart."""
    try:
        return bind_sockets(usual if port is None else port, ip)[0]
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise IllusionsError(f"Cannot listen on {ip}: it is not this computer's.") from error
        if port is None:
            return listen(0, usual, ip)
        raise IllusionsError(
            f"Cannot listen on port {port}: {error.strerror}. "
            "Choose another, or leave out --port to get a free one."
        ) from error


def reachable_at(ip: str) -> list[str]:
    """The likeliest first: a private address on a real network."""
    if not ipaddress.ip_address(ip).is_unspecified:
        return [ip]
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.startswith(_VIRTUAL), address.is_link_local, not address.is_private, str(address))
        for name, entries in psutil.net_if_addrs().items()
        for address in (
            ipaddress.ip_address(e.address) for e in entries if e.family == socket.AF_INET
        )
        if name in up and not address.is_loopback
    ]
    return [each[-1] for each in sorted(found)] or [LOOPBACK]
