"""`illusions print`: the printable page as a file. A browser on this computer turns it into PDF."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from ..core.errors import IllusionsError
from ..core.files import write_file

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
_OPTIONS = (
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pdf-header-footer",
)
_INSTEAD = "Use --out FILE.html instead, and print that from any browser."


def find_browser() -> str | None:
    found = (os.environ.get("ILLUSIONS_CHROMIUM"), *map(shutil.which, _NAMES), *_PLACES)
    return next((path for path in found if path and Path(path).exists()), None)


def save(page: str, out: Path | None) -> Path:
    """Without `out`, as PDF if that can be made."""
    browser = find_browser()
    out = out or Path("illusions.pdf" if browser else "illusions.html")
    if out.suffix.lower() in (".html", ".htm"):
        write_file(out, page)
    elif out.suffix.lower() != ".pdf":
        raise IllusionsError(f"{out}: the name must end in .pdf or .html.")
    elif browser is None:
        raise IllusionsError(
            f"A PDF needs Chrome, Chromium or Edge, and none was found. {_INSTEAD}"
        )
    else:
        write_file(out, _as_pdf(page, browser))
    return out


def _as_pdf(page: str, browser: str) -> bytes:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source, target = Path(folder, "page.html"), Path(folder, "page.pdf")
        source.write_text(page, encoding="utf-8")
        command = [browser, *_OPTIONS, f"--user-data-dir={folder}", f"--print-to-pdf={target}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")
        try:
            subprocess.run(
                [*command, source.as_uri()], capture_output=True, timeout=120, check=True
            )
            return target.read_bytes()
        except (OSError, subprocess.SubprocessError) as error:
            raise IllusionsError(f"{browser} could not make the PDF. {_INSTEAD}") from error
