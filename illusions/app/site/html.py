"""A site's pages, in the same frame and with the same previews as the app's."""

import json
from pathlib import Path
from typing import Any

import jinja2

from ..previews import cells_to_show, prose
from .archives import Files

RESERVED = ("index", "404", "made", "licences")

_TEMPLATES = Path(__file__).with_name("template"), Path(__file__).parents[1] / "template"


def page_files(pages: dict[str, Any], settings: dict[str, Any], licences: list[str]) -> Files:
    """`pages` is what the rehearsal found."""
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(_TEMPLATES), autoescape=True)
    templates.globals |= {"settings": settings, "on_site": True, "pages": ""}

    def drawn(template: str, **values: Any) -> bytes:
        return templates.get_template(template).render(values).encode(errors="replace")

    files = {}
    for name, page in pages.items():
        files[f"{name}.html"] = drawn("page.html", **_values(name, page))
        # Links end in .ipynb, as in the app. A server sends this for a folder of that name.
        files[f"{name}.ipynb/index.html"] = drawn("moved.html", page=name)
    lesson = {"title": "Illusions", "illusions": {"layout": "paper", "lesson": True}}
    made = {"cells": [{"cell_type": "code", "metadata": {}}], "metadata": lesson}
    return files | {
        "index.html": files["home.html"],
        # For a lesson that is made in the browser, and so has no file on the host.
        "made.html": drawn(
            "page.html", **_values("made", pages["home"] | {"notebook": made, "drawn": []})
        ),
        "licences.html": drawn("licences.html", licences=licences),
        "404.html": drawn("404.html"),
        "manifest.json": _manifest(settings["build"]),
    }


def _values(name: str, page: dict[str, Any]) -> dict[str, Any]:
    notebook = page["notebook"]
    layout = notebook["metadata"].get("illusions", {}).get("layout", "stage")
    live = [
        {"number": number, "prose": prose(cell) if cell["cell_type"] == "markdown" else None}
        for number, cell in enumerate(notebook["cells"], 1)
        if "lab-only" not in cell["metadata"].get("tags", ()) and cell["cell_type"] != "raw"
    ]
    # A table or a sandbox opens as it was left, so a newcomer's would mislead.
    first_look = page["drawn"] if layout == "paper" or name.endswith("home") else []
    return {
        "here": name,
        "nb": notebook,
        "frame": page["frame"],
        "layout": layout,
        "live": live,
        "cells": cells_to_show(notebook, first_look),
        "art": page["art"] if any(first_look) else "",
    }


def _manifest(build: str) -> bytes:
    icons = [
        {"src": f"{build}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    colours = {"background_color": "#330a15", "theme_color": "#22060e"}
    app = {"name": "Illusions", "start_url": "./", "display": "standalone", "icons": icons}
    return json.dumps(app | colours, indent=1).encode()
