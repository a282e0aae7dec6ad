"""What the operating system allows, and where its defaults would break the app."""

import mimetypes
import sys

_FILES_FOR_THE_SERVER = 64
_FILES_FOR_A_PAGE = 24  # its kernel's channels and a browser's connections take 19
# Windows can wait on 512 sockets at once, and the server waits on twelve for each page.
_PAGES_ON_WINDOWS = 40


def correct_file_types() -> None:
    """Windows takes these from its registry, where other programs overwrite them."""
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")


def make_room_for(pages: int) -> int:
    """Raise the limit on open files, which on macOS starts at 256. Returns how many pages fit."""
    if sys.platform == "win32":
        return min(pages, _PAGES_ON_WINDOWS)
    import resource

    wanted = _FILES_FOR_THE_SERVER + pages * _FILES_FOR_A_PAGE
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    while wanted > soft != resource.RLIM_INFINITY:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
        except (ValueError, OSError):
            # macOS has a ceiling of its own, below the hard limit that it reports.
            wanted -= _FILES_FOR_A_PAGE
    if soft == resource.RLIM_INFINITY:
        return pages
    return max(1, min(pages, (soft - _FILES_FOR_THE_SERVER) // _FILES_FOR_A_PAGE))
