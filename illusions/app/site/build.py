"""Puts a site together, and writes it in place of the last one."""

import gzip
import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...core.errors import IllusionsError
from ...core.files import write_file
from ...core.words import listed, plural
from ...teaching.folders import PICTURES, course_folder
from . import sources
from .archives import Files, read_folder, under, unzipped, zipped
from .html import RESERVED, page_files
from .runtime import compiled, in_node, runtime

_HERE = Path(__file__).parent
_SERVICE = "service.js"


def build_site(out: Path) -> str:
    """Returns what to say. Nothing is written unless every page works."""
    out = out.expanduser()
    earlier = _earlier_build(out)
    folder = course_folder()
    course = sources.course(folder) if folder else {}
    python = runtime()
    print("Trying every page as a browser will run it…", flush=True)
    libraries = compiled(python, sources.code()) | unzipped((python / "libraries.zip").read_bytes())
    app = zipped(under("lib", libraries) | under(f"course/{folder and folder.name}", course))
    report = json.loads(in_node("rehearse.js", python, app))
    taken = (name for name in report["pages"] if name.lower() in RESERVED)
    report["problems"] += [f"{n}.ipynb: a site has a page of this name. Rename it." for n in taken]
    if report["problems"]:
        raise IllusionsError("\n".join(["The site was not built.", *report["problems"]]))
    pictures = {name: each for name, each in course.items() if name.lower().endswith(PICTURES)}
    files = _site(python, app, report, pictures)
    _write(out, files, earlier)
    size = sum(map(len, files.values())) / 1e6
    lines = [f"Built {plural(len(report['pages']), 'page')} in {out} ({size:.0f} MB)."]
    if course:
        lines.append(f"Anyone with its address can read {listed(sorted(course))}.")
    name = f'"{out}"' if " " in str(out) else out
    lines.append("Copy all of that folder to a web host. To try it first, run this and open")
    lines.append(f"http://localhost:8000/\n  python -m http.server -b 127.0.0.1 -d {name}")
    return "\n".join(lines)


def _site(python: Path, app: bytes, report: dict[str, Any], pictures: Files) -> Files:
    """The name of a folder of scripts changes with its content, so two builds never mix."""
    served = read_folder(python / "served")
    runtime_name = f"runtime-{_digest(served)}"
    styles = (_HERE.parent / "template" / "page.css").read_bytes() + report["styles"].encode()
    own = read_folder(_HERE / "static") | {
        "app.bin": gzip.compress(app, mtime=0),
        "panel.js": report["script"].encode(),
        "modules.json": json.dumps(report["modules"]).encode(),
    }
    own["site.css"] = styles + own["site.css"]
    templates = read_folder(_HERE / "template") | read_folder(_HERE.parent / "template")
    build = f"app-{_digest(own | templates | served)}"
    first = {f"{runtime_name}/{name}": len(served[name]) for name in ("python.bin", "stdlib.bin")}
    settings = {
        "build": build,
        "runtime": runtime_name,
        "sizes": first | {f"{build}/app.bin": len(own["app.bin"])},
        "pages": list(report["pages"]),
    }
    licences = read_folder(python / "licences") | read_folder(_HERE / "licences")
    files = under(runtime_name, served) | under(build, own) | pictures | under("licences", licences)
    files |= page_files(report["pages"], settings, list(licences))
    # A page holds the name of its build, and a host may add to it. Other files must be exact.
    kept = {
        name: "" if name.endswith(".html") else hashlib.sha256(content).hexdigest()
        for name, content in files.items()
        if not name.endswith("/index.html") and name != "404.html"
    }
    head = f"const BUILD = {json.dumps(build)};\nconst FILES = {json.dumps(kept, indent=1)};\n"
    return files | {_SERVICE: head.encode() + templates[_SERVICE]}


def _digest(files: Files) -> str:
    return hashlib.sha256(zipped(files)).hexdigest()[:12]


def _earlier_build(out: Path) -> list[str]:
    """The files that it wrote. Any others, such as a CNAME, are left alone."""
    if (out / sources.MARKER).is_file():
        return (out / sources.MARKER).read_text(encoding="utf-8").splitlines()
    if out.exists() and not out.is_dir():
        raise IllusionsError(f"{out} is a file. Name a new folder.")
    if out.exists() and any(not path.name.startswith(".") for path in out.iterdir()):
        raise IllusionsError(f"{out} holds other files than a site. Name a new folder.")
    return []


def _write(out: Path, files: Files, earlier: list[str]) -> None:
    """In their order: pages after what they load, and last the file that announces a new build."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        write_file(out / sources.MARKER, "\n".join({**dict.fromkeys(earlier), **files}))
        for name, content in files.items():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            write_file(out / name, content)
        for path in (out / name for name in earlier if name not in files):
            if path.is_file() and path.resolve().is_relative_to(out.resolve()):
                path.unlink()
                with suppress(OSError):  # only if it is empty
                    path.parent.rmdir()
        write_file(out / sources.MARKER, "\n".join(files))
    except OSError as error:
        raise IllusionsError(f"Cannot write the site in {out}: {error.strerror}.") from error
