"""Kernels run in the Python that Illusions is installed in, whatever others the user has."""

import sys
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

# Nobody types code into a page's kernel, so the debugger and the completer are kept out of it.
_LAUNCH = (
    "import sys; sys.path[:] = filter(None, sys.path); sys.modules.update(debugpy=None, jedi=None);"
    "from ipykernel import kernelapp; kernelapp.launch_new_instance()"
)


class ThisPython(KernelSpecManager):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.kernel_dirs = []  # which leaves only the native kernel


class ForPages(ThisPython):
    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        options = ["-f", "{connection_file}", "--HistoryManager.enabled=False"]
        spec.argv = [sys.executable, "-c", _LAUNCH, *options]
        return spec
