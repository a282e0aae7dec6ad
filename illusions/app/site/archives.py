"""Files in memory, and as a zip that is the same whenever they are."""

import io
import zipfile
from pathlib import Path

Files = dict[str, bytes]  # by path, written with slashes


def zipped(files: Files, deflated: bool = False) -> bytes:
    method = zipfile.ZIP_DEFLATED if deflated else zipfile.ZIP_STORED
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], method)
    return content.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def files_under(folder: Path) -> dict[str, Path]:
    """Neither hidden files nor caches, nor what is in a hidden folder."""
    found: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~")) or path.name == "__pycache__":
            continue
        if path.is_dir() and not path.is_symlink():
            found |= {f"{path.name}/{name}": each for name, each in files_under(path).items()}
        elif path.is_file():
            found[path.name] = path
    return found


def read_folder(folder: Path) -> Files:
    return {name: path.read_bytes() for name, path in files_under(folder).items()}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}
