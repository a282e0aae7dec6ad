"""Starts the real command and finds a browser. The benchmarks use this too."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from illusions.app.printing import find_browser


def chromium_path(playwright):
    own = playwright.chromium.executable_path
    return find_browser() or (own if Path(own).exists() else None)


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return result


class Server:
    def __init__(self, *words, command=(sys.executable, "-m", "illusions"), port=0):
        self.folder = tempfile.TemporaryDirectory()
        self.log = Path(self.folder.name, "log")
        jupyter = {f"JUPYTER_{kind}_DIR": self.folder.name for kind in ("CONFIG", "RUNTIME")}
        with self.log.open("w") as log:
            self.process = psutil.Popen(
                [*command, *words, "--port", str(port), "--no-browser"],
                stdout=log,
                stderr=subprocess.STDOUT,
                stdin=subprocess.DEVNULL,
                cwd=self.folder.name,
                env=os.environ | jupyter,
            )
        self.url = eventually(self._address, 90)
        self.port = int(re.search(r":(\d+)/", self.url)[1])
        self.origin = f"http://127.0.0.1:{self.port}"

    def _address(self):
        assert self.process.poll() is None, self.log.read_text()
        found = re.search(r"http://127\.0\.0\.1:\d+/\S*(?=\s)", self.log.read_text())
        return found and found[0]

    def page(self, name):
        return f"{self.origin}/voila/render/{name}"

    def kernels(self):
        return [child for child in self.process.children(recursive=True) if alive(child)]

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(30)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.interrupt()
        self.folder.cleanup()


def alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Workshop(Server):
    """`illusions host`, on loopback only. Its `url` is the link that learners follow."""

    def __init__(self, *words, learners=2, port=0):
        super().__init__(
            "host", "--ip", "127.0.0.1", "--learners", str(learners), *words, port=port
        )
        self.code = self.url.rpartition("/")[2]
        self.console = eventually(lambda: re.search(r"\S+key=\S+(?=\s)", self.log.read_text()))[0]

    def warmed(self, seconds=120):
        eventually(lambda: "Ready for" in self.log.read_text(), seconds)
        return self
