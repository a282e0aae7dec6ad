"""The entry in JupyterLab's launcher, which jupyter-server-proxy finds by an entry point."""

import sys
from pathlib import Path
from typing import Any


def launcher() -> dict[str, Any]:
    options = ["--no-browser", "--socket", "{unix_socket}", "--base-url", "{base_url}illusions/"]
    return {
        "command": [sys.executable, "-m", "illusions", "serve", *options],
        "unix_socket": True,  # a port would be open to every user of the machine
        "absolute_url": True,
        "timeout": 60,
        "launcher_entry": {
            "title": "Illusions",
            "icon_path": str(Path(__file__).with_name("template") / "icon.svg"),
        },
    }
