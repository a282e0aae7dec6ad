"""What every run needs, even one of notebooks or doctests alone, which have no fixtures."""

import itertools
import os
import sys
import tempfile
from pathlib import Path

import nbval.kernel
from jupyter_client import KernelManager


def use_the_apps_kernels(folder):
    """nbval then runs a notebook as the app does, without the debugger that slows each start."""
    from illusions.app.kernels import ForPages, transport

    class Kernels(ForPages):
        def get_kernel_spec(self, kernel_name):
            return super().get_kernel_spec("python3")

    def manager(**options):
        """On the app's sockets too: two workers that pick TCP ports can pick the same one."""
        file = Path(folder, f"{next(numbers)}.json")
        return KernelManager(connection_file=str(file), **transport(), **options)

    numbers = itertools.count()
    nbval.kernel.NbvalKernelspecManager, nbval.kernel.KernelManager = Kernels, manager


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory(prefix="illusions-tests-")
    config.add_cleanup(folder.cleanup)
    os.environ["ILLUSIONS_HOME"] = str(Path(folder.name, "home"))  # not the user's saved games

    # Containers often turn bytecode off. Each kernel would then compile Jupyter afresh, and take
    # four times as long to start.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    use_the_apps_kernels(folder.name)
