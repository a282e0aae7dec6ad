"""Python for the browser: fetched once, checked against pinned hashes, compiled and cached."""

import base64
import gzip
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from ...core.errors import IllusionsError
from .archives import Files, unzipped, zipped

PYODIDE = "314.0.8"
_PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
_FOR_PYODIDE = (
    "--python-version=3.14",
    "--platform=pyemscripten_2026_0_wasm32",
    "--platform=manylinux2014_x86_64",
)
_HERE = Path(__file__).parent
_LONGEST = 900  # seconds, for a download or for all of a course's lessons
_GET_NODE = "Install Node.js 20 or newer, which comes with npm, from nodejs.org."
# Nothing in a browser uses these parts of the standard library and of NumPy.
_NEEDLESS = {"_pyrepl", "tests", "f2py", "_pyinstaller", "include", "wsgiref", "xmlrpc"}


def runtime() -> Path:
    """Its folder holds `pyodide`, which Node can run; `served`, for the site; `libraries.zip`,
    which goes in with our code; and `licences`."""
    recipe = [(_HERE / name).read_bytes() for name in ("runtime.py", "wheels.txt", "compile.js")]
    cache = Path(os.environ.get("ILLUSIONS_CACHE") or user_cache_path("illusions", False))
    folder = cache.absolute() / f"runtime-{hashlib.sha256(b''.join(recipe)).hexdigest()[:12]}"
    if not folder.exists():
        npm, pip = _program("npm"), _pip()
        _program("node")
        print(f"Fetching Python for the browser, once, into {folder.parent}", flush=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as spare:
            (draft := Path(spare, "runtime")).mkdir()
            _fetch_pyodide(npm, Path(spare), draft / "pyodide")
            _pack(_fetch_wheels(pip, Path(spare, "wheels")), draft)
            if not folder.exists():  # another build may have got there first
                draft.rename(folder)
    return folder


def compiled(folder: Path, files: Files, docstrings: bool = True) -> Files:
    """Compiling would take most of each start. Only that same Python can do it ahead of time."""
    return unzipped(in_node("compile.js", folder, zipped(files), "0" if docstrings else "2"))


def in_node(script: str, folder: Path, given: bytes, *words: str) -> bytes:
    """Runs one of our scripts with the runtime's Pyodide. It reads one file and writes another."""
    with tempfile.TemporaryDirectory() as spare:
        source, result = Path(spare, "given"), Path(spare, "result")
        source.write_bytes(given)
        pyodide = (folder / "pyodide" / "pyodide.mjs").as_uri()
        command = (_program("node"), _HERE / script, pyodide, source, result, folder, *words)
        _run("Node.js could not run Python", list(map(str, command)))
        return result.read_bytes()


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise IllusionsError(f"Building a site needs {name}. {_GET_NODE}")


def _pip() -> list[str]:
    """An environment that uv has made has no pip of its own."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip3") or shutil.which("pip"):
        return [found]
    raise IllusionsError(f"Building a site needs pip. Install it: {sys.executable} -m ensurepip")


def _run(failure: str, command: Sequence[str | Path], folder: Path | None = None) -> None:
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, errors="replace", timeout=_LONGEST
        )
    except subprocess.TimeoutExpired:
        raise IllusionsError(f"{failure}: it had not finished after 15 minutes.") from None
    if done.returncode:
        said = [line[:300] for line in done.stderr.strip().splitlines()[-12:]]
        raise IllusionsError("\n".join([f"{failure}. It said:", *said]))


def _fetch_pyodide(npm: str, spare: Path, folder: Path) -> None:
    _run(
        "npm could not fetch Pyodide",
        [npm, "pack", "--ignore-scripts", f"pyodide@{PYODIDE}"],
        spare,
    )
    package = spare / f"pyodide-{PYODIDE}.tgz"
    if base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode() != _PYODIDE_SHA512:
        raise IllusionsError(
            f"npm gave another file than the pinned Pyodide {PYODIDE}. It was not used."
        )
    folder.mkdir()
    with tarfile.open(package) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                (folder / Path(member.name).name).write_bytes(file.read())


def _fetch_wheels(pip: list[str], folder: Path) -> dict[str, Files]:
    """By the name of each library."""
    exactly = ("--no-deps", "--require-hashes", "--only-binary=:all:", *_FOR_PYODIDE)
    command: list[str | Path] = [
        *pip,
        "download",
        *exactly,
        "-r",
        _HERE / "wheels.txt",
        "-d",
        folder,
    ]
    _run("pip could not fetch the libraries", command)
    return {w.name.split("-")[0]: unzipped(w.read_bytes()) for w in sorted(folder.glob("*.whl"))}


def _pack(wheels: dict[str, Files], folder: Path) -> None:
    def lean(files: Files, *kinds: str) -> Files:
        needed = (name for name in files if not _NEEDLESS.intersection(name.split("/")))
        return {name: files[name] for name in needed if name.endswith(kinds)}

    for name in ("served", "licences"):
        (folder / name).mkdir()
    for name, files in wheels.items():
        texts = (files[each] for each in files if "LICENSE" in each or "/licenses/" in each)
        (folder / "licences" / f"{name}.txt").write_bytes(b"\n\n".join(texts))
    pyodide = {path.name: path.read_bytes() for path in (folder / "pyodide").iterdir()}
    stdlib = compiled(folder, lean(unzipped(pyodide["python_stdlib.zip"]), ""), docstrings=False)
    numpy = compiled(folder, lean(wheels.pop("numpy"), ".py", ".so"), docstrings=False)
    libraries = {name: file for each in wheels.values() for name, file in lean(each, ".py").items()}
    (folder / "libraries.zip").write_bytes(zipped(compiled(folder, libraries)))
    # Not every host compresses, or knows .mjs and .wasm. The browser unpacks a .bin itself.
    served = {
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "python.bin": gzip.compress(pyodide["pyodide.asm.wasm"], mtime=0),
        "stdlib.bin": gzip.compress(zipped(stdlib), mtime=0),
        "numpy.bin": zipped(numpy, deflated=True),
    }
    for name, content in served.items():
        (folder / "served" / name).write_bytes(content)
