"""TOML files as people save them, read into plain data or refused with the cause and the place."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import tomli

from .errors import IllusionsError, UnreadableFile
from .pages import DEFAULT_GAME

LARGEST_FILE = 1024 * 1024

_TOO_DEEP = "is nested far too deeply."
_ODD_SPACE = re.compile(r"[^\S \t\r\n]|[\u200b\ufeff]")
_CURLY_QUOTE = re.compile(r"[“”„«»‘]|(?<!\w)’")  # not an apostrophe
_FENCED = re.compile(r"```\w*(\n.*\n)```", re.S)
_STRING_OR_COMMENT = re.compile(
    r"""
    \"\"\"(?:[^"\\]++|\\.|"(?!""))*+"{0,5} | \'\'\'(?:[^']++|'(?!''))*+'{0,5}
    | "(?:[^"\\\n]++|\\.)*+"? | '[^'\n]*+'? | \#[^\n]*+
    """,
    re.S | re.X,
)
# The parser spends about 1 kB on each table, and more on a deep one. Ours are at most four deep.
_DEEP_KEY = re.compile(r"\.(?:[^.\n=,\[\]{}]*+\.){8}")
# Both are more than a study of the most moves can need.
_MOST_TABLES = 100_000
_MOST_ITEMS = 150_000
_ENDLESS_WORD = re.compile(r"(?<!\w)\w{5000}")
_KEY_PART = re.compile(
    r"""(?:^|(?<=[\[.{,]))(\s*)([^\s\[\].{},="#][^\[\].{},="#]*?)(?=\s*[.\]=])"""
)


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Put the file's name before whatever is wrong with it."""
    try:
        yield
    except IllusionsError as error:
        raise UnreadableFile(f"{source}: {error}") from error


def read_file(path: str | os.PathLike[str]) -> dict[str, Any]:
    return parse(_read(path))


def read_text(path: str | os.PathLike[str]) -> str:
    return decode(_read(path))


def _read(path: str | os.PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise UnreadableFile(f"cannot be opened: {error.strerror}.") from error


def write_file(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Write whole or not at all, so that a full disk never costs the earlier copy."""
    target = Path(path)
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(target)
    except OSError as error:
        if draft.exists():
            draft.unlink()
        raise IllusionsError(f"{target}: cannot be written: {error.strerror}.") from error


def parse(content: str | bytes) -> dict[str, Any]:
    size = len(content if isinstance(content, bytes) else content.encode(errors="replace"))
    if size > LARGEST_FILE:
        raise UnreadableFile("is larger than the limit of 1 MB.")
    text = decode(content) if isinstance(content, bytes) else content
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if fenced := _FENCED.fullmatch(text.strip()):  # as copied from a chat or a forum
        text = fenced[1]
    if not text.strip():
        raise UnreadableFile("is empty.")
    _check_shape(text)
    # Word processors put non-breaking spaces where TOML allows only plain ones.
    plain = _ODD_SPACE.sub(" ", text)
    try:
        if plain != text:
            with suppress(tomli.TOMLDecodeError):
                return tomli.loads(text)
        return tomli.loads(plain)
    except RecursionError:
        raise UnreadableFile(_TOO_DEEP) from None
    except tomli.TOMLDecodeError as error:
        raise UnreadableFile(_diagnosis(plain, str(error))) from None
    except ValueError:
        raise UnreadableFile("holds a number that is far too long.") from None


def _check_shape(text: str) -> None:
    """Refuse what would cost the parser far more than its size suggests."""
    shape = _STRING_OR_COMMENT.sub("s", text)
    if _DEEP_KEY.search(shape):
        raise UnreadableFile(_TOO_DEEP)
    if sum(map(shape.count, ".[{")) > _MOST_TABLES:
        raise UnreadableFile(f"has more than the limit of {_MOST_TABLES:,} tables and lists.")
    if shape.count(",") > _MOST_ITEMS:
        raise UnreadableFile(f"has more than the limit of {_MOST_ITEMS:,} items in its lists.")
    if _ENDLESS_WORD.search(shape):
        raise UnreadableFile("holds a number or a key that is far too long.")


def decode(content: bytes) -> str:
    utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    advice = "Save it as UTF-8 text."
    try:
        text = content.decode("utf-16" if utf16 else "utf-8")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UnreadableFile(f"line {line} is neither UTF-8 nor UTF-16. {advice}") from None
    if "\0" in text:
        raise UnreadableFile(f"is not text, or is UTF-16 without a byte order mark. {advice}")
    return text


def _diagnosis(text: str, complaint: str) -> str:
    lines = text.rstrip().split("\n")
    found = re.search(r"at line (\d+)", complaint)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    if _CURLY_QUOTE.search(lines[number - 1]):
        return f'line {number} has curly quotes. Use straight ones: "like this".'
    if "=" not in text:
        return f'has no line such as game = "{DEFAULT_GAME}", so it is not a file of this kind.'
    if mended := _with_quotes(lines[number - 1]):
        return f"line {number}: a name with spaces, accents or symbols needs quotes. Write {mended}"
    if not found:
        return f"ends in the middle of something, at line {number}. Was it cut off? {complaint}."
    return f"is not valid TOML: {complaint}."


def _with_quotes(line: str) -> str:
    """The line with quotes round the keys that need them, if that is what it lacks."""

    def part(found: re.Match[str]) -> str:
        fine = re.fullmatch(r"[\w-]+|'.*'", found[2], re.ASCII)
        return found[0] if fine else f'{found[1]}"{found[2]}"'

    if len(line) > 200 or (mended := _KEY_PART.sub(part, line)) == line:
        return ""
    try:
        tomli.loads(mended)
    except tomli.TOMLDecodeError:
        return ""
    return mended.strip()
