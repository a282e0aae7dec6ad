"""Installs a plug-in for one test, as pip would: a module, and a record of its entry points."""

import os
import sys
import tomllib

from illusions.games import SPECS
from tests.helpers import ROOT
from widgets.games import WIDGETS

HEARTS = ROOT / "examples/hearts"


def install(monkeypatch, folder, name, source, entry_points):
    record = folder / f"{name}-1.dist-info"
    record.mkdir(parents=True)
    (folder / f"{name}.py").write_text(source, "utf-8")
    (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
    lines = []
    for group, entries in entry_points.items():
        lines += [f"[{group}]", *(f"{key} = {value}" for key, value in entries.items())]
    (record / "entry_points.txt").write_text("\n".join(lines))
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    sys.modules.pop(name, None)
    for plugins in (SPECS, WIDGETS):
        monkeypatch.setattr(
            plugins, "__dict__", vars(type(plugins)(plugins._group, plugins._check))
        )


def install_hearts(monkeypatch, folder, *changes):
    """Each change is a piece of its source, and what to put there instead."""
    source = (HEARTS / "illusions_hearts.py").read_text("utf-8")
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    project = tomllib.loads((HEARTS / "pyproject.toml").read_text("utf-8"))["project"]
    install(monkeypatch, folder, "illusions_hearts", source, project["entry-points"])
