"""Reads each card's props from cells that were copied out of a spreadsheet."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...core.cards import Card, Suit, read_rank, read_suit, take_card, tidied
from ...core.errors import IllusionsError, InvalidSetup
from ...core.words import quoted
from .edition import MOST_PROPS_ON_A_CARD
from .props import Prop, as_props

_TICKS = {"x": 1, "yes": 1, "y": 1, "true": 1, "✓": 1, "✔": 1, "": 0, "no": 0, "false": 0, "-": 0}
_NONE = ("none", "-")


def read_cells(text: str, kinds: Sequence[Prop]) -> dict[Card, tuple[str, ...]]:
    """A row for each card, with its props in words or ticked under their names; or a row for each
    rank, with a column for each suit."""
    separator = next((each for each in "\t;," if each in text), "\t")
    try:
        rows = [
            [tidied(cell) for cell in row]
            for row in csv.reader(text.splitlines(True), delimiter=separator)
        ]
    except csv.Error as error:
        raise IllusionsError(f"Those cells cannot be read: {error}.") from None
    found: dict[Card, tuple[str, ...]] = {}
    defects, head = [], list[str]()
    for number, row in enumerate(rows, 1):
        try:
            cards = list(_cards_in(row, head, kinds))
            if any(row) and not cards:
                if head or found:
                    first = quoted(next(filter(None, row)))
                    raise IllusionsError(f"{first} is not a card, such as 2S or high joker.")
                head = row
            for card, props in cards:
                if card in found:
                    raise IllusionsError(f"the {card.name} is listed twice.")
                if len(props) > MOST_PROPS_ON_A_CARD:
                    raise IllusionsError(
                        f"a card has room for {MOST_PROPS_ON_A_CARD} props at most."
                    )
                found[card] = props
        except IllusionsError as error:
            defects.append(f"Row {number}: {error}")
    if defects or not found:
        raise InvalidSetup(
            defects or ["There is no card in those cells. Start each row with one, such as 2S."]
        )
    return found


def _cards_in(
    row: list[str], head: list[str], kinds: Sequence[Prop]
) -> Iterator[tuple[Card, tuple[str, ...]]]:
    suits = {column: suit for column, cell in enumerate(head) if (suit := _suit(cell))}
    if suits and row and (rank := read_rank(row[0])):
        cells = row + [""] * len(head)
        yield from ((Card(rank + suit), _named(cells[n], kinds)) for n, suit in suits.items())
        return
    for width in (1, 2):  # its rank and its suit may have a cell each
        card, rest = take_card(" ".join(row[:width]))
        if card is None:
            continue
        ticked = [
            (_heading(name, kinds), cell)
            for name, cell in zip(head[width:], row[width:], strict=False)
        ]
        if any(prop for prop, _ in ticked):
            for name, (prop, cell) in zip(head[width:], ticked, strict=False):
                if not prop and _TICKS.get(cell):
                    as_props(name, kinds)  # which says that it is not a prop
            yield card, tuple(prop for prop, cell in ticked if prop for _ in range(_count(cell)))
        else:
            yield card, tuple(prop for cell in (rest, *row[width:]) for prop in _named(cell, kinds))
        return


def _suit(cell: str) -> Suit | None:
    with suppress(IllusionsError):
        return read_suit(cell)
    return None


def _heading(cell: str, kinds: Sequence[Prop]) -> str:
    """The prop that a column is for, if it is for one."""
    with suppress(IllusionsError, ValueError):
        (prop,) = as_props(cell, kinds)
        return prop
    return ""


def _named(cell: str, kinds: Sequence[Prop]) -> tuple[str, ...]:
    words = cell.replace("/", " ").replace("+", " ").replace(" and ", " ")
    return () if cell in _NONE else as_props(words, kinds)


def _count(cell: str) -> int:
    if cell in _TICKS or (cell.isdecimal() and len(cell) == 1):
        return _TICKS[cell] if cell in _TICKS else int(cell)
    raise IllusionsError(f"{quoted(cell)} is neither a tick nor a number of props.")
