"""Runs the README's two commands for this system, so that what it promises is what is run."""

import os
import re
import signal
import subprocess
import sys
import urllib.request
from pathlib import Path

WINDOWS = sys.platform == "win32"
SHELL = ["powershell", "-NoProfile", "-Command"] if WINDOWS else ["bash", "-c"]


def command(ending: str) -> str:
    start = "py -m " if WINDOWS else "python3 -m "
    lines = Path("README.md").read_text(encoding="utf-8").splitlines()
    return next(line for line in lines if line.startswith(start) and line.endswith(ending))


def check_that_it_serves_the_home_page() -> None:
    words = [*SHELL, command("run illusions") + " serve --no-browser"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, start_new_session=True) as app:
        try:
            assert app.stdout
            address = next(
                found[0] for line in app.stdout if (found := re.search(r"http\S+", line))
            )
            page = urllib.request.urlopen(address, timeout=300).read()
            assert b'data-widget="' in page, "The home page has no widget."
        finally:
            if sys.platform == "win32":
                subprocess.run(["taskkill", "/T", "/F", "/PID", str(app.pid)])
            else:
                os.killpg(app.pid, signal.SIGTERM)


if __name__ == "__main__":
    check_that_it_serves_the_home_page()
    sys.exit(subprocess.run([*SHELL, command("run pytest")]).returncode)
