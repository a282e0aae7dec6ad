"""Keeps Arabic or Hebrew within English in its place.

Left alone, a browser counts the numbers after such a name as part of it, and draws them on its
other side, where they seem to be another player's. Unicode's isolates stop that, and unlike
`<bdi>` they also work in SVG, menus and tooltips.
"""

import re

_LETTER = (
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_NAME = re.compile(f"{_LETTER}+(?:[ '’\u200c\u200d-]+{_LETTER}+)*")
# Someone's own sentence, such as a comment. It has no English, and is no list of scores.
_PROSE = re.compile(f"{_LETTER}(?:[^A-Za-z]*[.?!؟]|[^A-Za-z0-9]*{_LETTER})")
# Embeddings, overrides and isolates. One that a name left open would turn the rest of the line.
CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def isolated(text: str) -> str:
    """The text as it is to be shown, not stored or compared."""
    if text.isascii():
        return text
    text = CONTROLS.sub("", text)
    if _PROSE.fullmatch(text):
        return f"\u2068{text}\u2069"
    return _NAME.sub("\u2068\\g<0>\u2069", text)
