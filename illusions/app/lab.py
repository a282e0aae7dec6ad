"""`illusions lab`: the notebooks in JupyterLab."""

import os
import signal
from pathlib import Path

from jupyterlab.labapp import LabApp

from ..pages import HOME_PAGE, editable
from ..store import data_folder
from ..teaching.folders import course_folder
from .kernels import encryption
from .ports import LOOPBACK, listen


def open_lab(port: int | None, open_browser: bool) -> None:
    folder = editable()
    with listen(port, usual=8888) as probe:
        port = probe.getsockname()[1]
    os.environ["ILLUSIONS_HOME"] = str(data_folder())  # kernels start in another folder
    print(f"Your notebooks are in {folder}", flush=True)
    if course_folder():
        print("To see them as a learner does, run illusions with the same --course.", flush=True)
    # Off a terminal, Jupyter shuts its kernels down on SIGTERM but not on Ctrl-C.
    signal.signal(signal.SIGINT, lambda *_: signal.raise_signal(signal.SIGTERM))
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder}",
            f"--ServerApp.ip={LOOPBACK}",
            f"--ServerApp.port={port}",
            f"--ServerApp.open_browser={open_browser}",
            "--LabApp.default_url=/lab" + ("" if course_folder() else f"/tree/{HOME_PAGE}"),
            "--ServerApp.allow_root=True",
            "--ServerApp.answer_yes=True",  # one Ctrl-C stops it
            "--ServerApp.kernel_spec_manager_class=illusions.app.kernels.ThisPython",
            f"--KernelManager.transport_encryption={encryption()}",
            # Lab would otherwise call out to the internet, or offer to.
            f"--LabApp.app_settings_dir={Path(__file__).with_name('lab_settings')}",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]
    )
