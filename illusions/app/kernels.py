"""Kernels run in the Python that Illusions is installed in, whatever others the user has."""

import sys
from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from traitlets import Type

# `widgets` is imported before IPython runs the user's start-up files, which could put another
# package of that name on the path.
_PREPARE = "import sys; sys.path[:] = filter(None, sys.path); import widgets;"
# Nobody types code into a page's kernel, so the debugger and the completer are kept out of it.
_SLIM = "sys.modules.update(debugpy=None, jedi=None);"
# The coach multiplies no matrices, so NumPy need not start a thread for each core as it loads.
_ONE_THREAD = "import os; os.environ.setdefault('OPENBLAS_NUM_THREADS', '1');"
_LAUNCH = "from ipykernel import kernelapp; kernelapp.launch_new_instance()"


def transport() -> dict[str, str]:
    """How the server talks to its kernels, so that other users of the machine cannot listen."""
    if sys.platform != "win32":
        return {"transport": "ipc"}  # sockets in a private folder, and no open ports
    return {"transport_encryption": encryption()}


def encryption() -> str:
    """For kernels on TCP ports. Without it, each one warns the terminal as it starts."""
    return "auto" if zmq.has("curve") else "disabled"


class _WakefulChannel(AsyncZMQSocketChannel):
    """While a cell runs, nbclient sends an `Output` widget's contents on the socket on which it
    awaits the cell's reply. ZeroMQ may then never signal that reply, and the page would hang."""

    def send(self, msg: dict[str, Any]) -> None:
        super().send(msg)
        if self.socket is not None:
            self.socket.get(zmq.EVENTS)  # which makes pyzmq look for what has arrived


class Client(AsyncKernelClient):
    shell_channel_class = Type(_WakefulChannel)


class ThisPython(KernelSpecManager):
    code = _PREPARE + _LAUNCH
    options: tuple[str, ...] = ()

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.kernel_dirs = []  # which leaves only the native kernel

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        spec.argv = [sys.executable, "-c", self.code, "-f", "{connection_file}", *self.options]
        return spec


class ForPages(ThisPython):
    code = _PREPARE + _SLIM + _ONE_THREAD + _LAUNCH
    options = (
        "--HistoryManager.enabled=False",
        "--IPKernelApp.exec_PYTHONSTARTUP=False",
        # Tracebacks go to the server's terminal, or to its log.
        "--InteractiveShell.colors=nocolor",
        "--InteractiveShell.xmode=Plain",
    )
