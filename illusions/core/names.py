"""People's names: each must be seen on a screen, and must look unlike the others."""

import re
import unicodedata

from .bidi import CONTROLS
from .errors import IllusionsError
from .fields import as_name
from .words import folded, quoted

_RESERVED = re.compile(r"you|opponent|nobody|bot \d+")  # these mean something at a table
# Letters and symbols that are drawn as a gap: the Hangul fillers, Braille's blank, a null note.
_GAP = re.compile("[\u115f\u1160\u3164\uffa0\u2800\U0001d159]")
# Marks that are not drawn at all: the grapheme joiner, two Khmer vowels, variation selectors.
_UNDRAWN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def as_seen(name: str) -> str:
    """The name as it is compared, without what cannot be seen."""
    drawn = (each for each in _UNDRAWN.sub("", name) if unicodedata.category(each) != "Cf")
    return folded(_GAP.sub(" ", "".join(drawn)))


def person_name(typed: str) -> str:
    """Joiners stay in it, because Persian and emoji need them."""
    name = as_name(_GAP.sub(" ", CONTROLS.sub("", typed)))  # or "adA" could pass for "Ada"
    if not any(unicodedata.category(each)[0] in "LNPS" for each in as_seen(name)):
        raise IllusionsError("a name needs at least one letter that can be seen.")
    if _RESERVED.fullmatch(as_seen(name)):
        raise IllusionsError(f"{quoted(name)} would be confusing at a table. Choose another.")
    return name
