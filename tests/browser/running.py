"""Starts the real command and finds a browser. The benchmarks use this too."""

import contextlib
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from illusions.app.printing import find_browser


def whole_chromium(browser_type):
    own = browser_type.executable_path
    return find_browser() or (own if Path(own).exists() else None)


def chromium_path(playwright):
    """The headless shell draws pages alike, and saves each test seconds by having no windows."""
    named = os.environ.get("ILLUSIONS_CHROMIUM")
    return named or shutil.which("chromium-headless-shell") or whole_chromium(playwright.chromium)


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return result


def lacking(what):
    """On a contributor's machine a missing tool skips the test. In CI that would hide it."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def uv(*words):
    subprocess.run([sys.executable, "-m", "uv", "-q", *map(str, words)], check=True)


@contextlib.contextmanager
def running(command, **options):
    """Another program, which is ended afterwards together with all that it started."""
    with tempfile.NamedTemporaryFile() as log:
        process = psutil.Popen(list(map(str, command)), stdout=log, stderr=log, **options)

        def stop():
            process.terminate()
            process.wait(60)

        try:
            yield SimpleNamespace(process=process, stop=stop, log=Path(log.name).read_text)
        finally:
            if process.poll() is None:
                children = process.children(recursive=True)
                stop()
                for child in filter(alive, children):
                    with contextlib.suppress(psutil.NoSuchProcess):
                        child.kill()
            print(Path(log.name).read_text()[-5000:])  # shown if the test fails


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
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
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
        # On Windows a virtual environment's python.exe starts the real one as its child.
        found = (child for child in self.process.children(recursive=True) if alive(child))
        return [child for child in found if is_kernel(child)]

    def interrupt(self):
        # Windows can send Ctrl-Break to one process, but Ctrl-C only to the whole console.
        self.process.send_signal(getattr(signal, "CTRL_BREAK_EVENT", signal.SIGINT))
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


def is_kernel(process):
    try:
        return "-f" in process.cmdline() and not process.children()
    except psutil.Error:
        return False


class Workshop(Server):
    """`illusions host`, on loopback only. Its `url` is the link that learners follow."""

    def __init__(self, *words, learners=2, **options):
        super().__init__(
            "host", "--ip", "127.0.0.1", "--learners", str(learners), *words, **options
        )
        self.code = re.search(r"Learners join at \S+/(\w+)", self.log.read_text())[1]
        self.console = eventually(lambda: re.search(r"\S+key=\S+(?=\s)", self.log.read_text()))[0]

    def warmed(self, seconds=120):
        eventually(lambda: "Ready for" in self.log.read_text(), seconds)
        return self
