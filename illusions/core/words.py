"""Small pieces of English, so that the engine's sentences read well for any name and count."""

import unicodedata
from collections.abc import Iterable

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_RUN = 500
_LONGEST_FOLDED = 20_000  # no name, move or list of cards comes near it


def folded(text: str) -> str:
    """Text as it is compared: in one letter case and Unicode form, with single plain spaces."""
    text = " ".join(text.split())
    if len(text) > _LONGEST_FOLDED:  # normalizing can make it 18 times as long
        text = text[:_LONGEST_FOLDED] + "?"  # which no reader accepts
    # In runs, because normalizing takes quadratic time on a pile of accents.
    runs = [unicodedata.normalize("NFKC", text[n : n + _RUN]) for n in range(0, len(text), _RUN)]
    return " ".join("".join(runs).casefold().split())


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def plural(count: int, noun: str) -> str:
    """'1 point', '12 points'."""
    return f"{count} {noun}" if abs(count) == 1 else f"{count} {noun}s"


def counted(count: int, noun: str) -> str:
    """'no apprentices', 'one apprentice', '13 cards'."""
    number = NUMBERS[count] if 0 <= count < len(NUMBERS) else count
    return f"{number} {noun}" if count == 1 else f"{number} {noun}s"


def signed(value: float, digits: int = 1) -> str:
    """'+2.5', '−3.0'. Adding zero turns a rounded −0.0 into +0.0."""
    return f"{round(value, digits) + 0.0:+.{digits}f}".replace("-", "−")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_you(name: str) -> bool:
    """A player named "You" is spoken to rather than of."""
    return name.lower() == "you"


def whom(name: str) -> str:
    return "you" if is_you(name) else name


def whose(name: str, opening: bool = False) -> str:
    """`opening` a sentence, "your" gets a capital. A name is left as its owner wrote it."""
    return ("Your" if opening else "your") if is_you(name) else f"{name}'s"


def verb(name: str, plain: str) -> str:
    if is_you(name):
        return plain
    irregular = {"have": "has", "are": "is", "try": "tries"}
    return irregular.get(plain) or plain + ("es" if plain.endswith(("s", "sh", "ch")) else "s")


def does(name: str, plain: str) -> str:
    """'Ada wins', 'You win'."""
    return f"{name} {verb(name, plain)}"


def printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def quoted(value: object) -> str:
    """What the user wrote, cut short and made printable for a message."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**30:
        return "so large a number"
    text = str(value)
    text = printable(text if len(text) <= 60 else f"{text[:60]}...")
    return f'"{text}"' if isinstance(value, str) else text


def nearest(word: str, known: Iterable[str]) -> str:
    """A question that offers the nearest known word, if any is near."""
    from difflib import get_close_matches  # only a mistake needs it

    by_fold = {folded(option): option for option in known}
    near = get_close_matches(folded(word[:60]), by_fold, n=1)
    return f'Did you mean "{by_fold[near[0]]}"?' if near else ""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else all of them."""
    known = list(known)
    return nearest(word, known) or (
        f"Choose from {listed(known, 'or')}." if known else "There are none."
    )
