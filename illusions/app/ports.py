"""A port on loopback."""

import socket

from tornado.netutil import bind_sockets

from ..core.errors import IllusionsError

LOOPBACK = "127.0.0.1"


def listen(port: int | None, usual: int) -> socket.socket:
    """With no port named, the usual one if it is free, so that open tabs outlive a restart."""
    try:
        return bind_sockets(usual if port is None else port, LOOPBACK)[0]
    except OSError as error:
        if port is None:
            return listen(0, usual)
        raise IllusionsError(
            f"Cannot listen on port {port}: {error.strerror}. "
            "Choose another, or leave out --port to get a free one."
        ) from error
