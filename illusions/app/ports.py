"""Where to listen, and the addresses at which others can reach that."""

import errno
import ipaddress
import re
import socket
import sys
from pathlib import Path

import psutil
from tornado import netutil

from ..core.errors import IllusionsError

LOOPBACK = "127.0.0.1"
# By the name that Linux, macOS or Windows gives the interface.
_TUNNEL = re.compile(r"u?tun|tap|wg|ppp|ipsec|zt|.*(tailscale|vpn|wireguard|zerotier)", re.I)
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vmenet|vnic|vbox|lx[cd]br|.*(virtualbox|vmware)", re.I
)
_VIRTUALBOX = ipaddress.IPv4Network("192.168.56.0/24")  # Windows calls it "Ethernet 2"
_ELSEWHERE = ("192.0.2.1", 9)  # reserved for examples, so only the default route leads there


def listen(port: int | None, usual: int, ip: str = LOOPBACK) -> socket.socket:
    """With no port named, the usual one if it is free, so that open tabs outlive a restart."""
    try:
        return netutil.bind_sockets(usual if port is None else port, ip)[0]
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise IllusionsError(f"Cannot listen on {ip}: it is not this computer's.") from error
        if port is None:
            return listen(0, usual, ip)
        raise IllusionsError(
            f"Cannot listen on port {port}: {error.strerror}. "
            "Choose another, or leave out --port to get a free one."
        ) from error


def listen_on_socket(path: Path) -> socket.socket:
    """A Unix socket that only this user can open, whereas a port is open to the whole machine."""
    if sys.platform == "win32":
        raise IllusionsError("--socket needs Linux or macOS.")
    try:
        return netutil.bind_unix_socket(str(path), mode=0o600)
    except (OSError, ValueError) as error:
        raise IllusionsError(f"Cannot listen on {path}: {error}.") from error


def reachable_at(ip: str) -> list[str]:
    """The likeliest first: the default route's, unless that is a VPN; then real networks."""
    if not ipaddress.ip_address(ip).is_unspecified:
        return [ip]
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, ipaddress.IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    default = default_route_address()

    def doubts(interface: tuple[str, ipaddress.IPv4Address]) -> tuple[bool, ...]:
        name, address = interface
        return (
            bool(_TUNNEL.match(name)),
            str(address) != default,
            bool(_VIRTUAL.match(name)) or address in _VIRTUALBOX,
            address.is_link_local,
            not address.is_private,
        )

    ranked = (address for _, address in sorted(found, key=doubts))
    return [str(address) for address in ranked if not address.is_loopback] or [LOOPBACK]


def default_route_address() -> str | None:
    """Connecting a UDP socket sends nothing. It only has the system choose a route."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_ELSEWHERE)
        except OSError:
            return None  # a network with no way out, such as the laptop's own hotspot
        address: str = probe.getsockname()[0]
        return address
