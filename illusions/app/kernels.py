"""Kernels run in the Python that Illusions is installed in, whatever others the user has."""

from typing import Any

from jupyter_client.kernelspec import KernelSpecManager


class ThisPython(KernelSpecManager):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.kernel_dirs = []  # which leaves only the native kernel
