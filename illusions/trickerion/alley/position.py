"""The keys that the Dark Alley adds to a position in a scenario file."""

from collections import Counter
from dataclasses import replace
from typing import Any

from ...core.fields import Fields
from ...core.seating import filled
from ..board import Board, Phase
from ..keys import counts_in, list_at, word_at, words_in
from ..player import Player
from ..powers import powers
from ..setup import with_deck
from ..terms import called
from .location import COMING

SEAT_KEYS = (
    *("magician", "hand", "improved"),
    *("specials", "lasting", "ability_used", "promoted", "shown"),
)
_MOST_IMPROVED = 9


def read_seat(me: Player, table: Fields) -> Player:
    magician, improved = word_at(table, "magician", "Magician"), table.table("improved")
    favourite = powers()[magician].favourite if magician else me.favourite
    if me.favourite not in ("", favourite):
        table.defect("magician", f"favours {called(favourite)} tricks, not {called(me.favourite)}.")
    for trick, shards in counts_in(improved, "trick", range(_MOST_IMPROVED + 1)).items():
        if held := me.held(trick):
            me = me.with_held(held._replace(improved=shards))
        else:
            table.defect("improved", "must be among this player's tricks.")
    me = replace(
        me,
        magician=magician,
        favourite=favourite,
        hand=list_at(table, "hand", "Special card"),
        lasting=list_at(table, "lasting", "Special card"),
        ability_used=table.one_of("ability_used", (False, True), False),
        promoted=list_at(table, "promoted", "Apprentice"),
        shown=list_at(table, "shown", "trick"),
    )
    if set(me.promoted) - set(me.team):
        table.defect("promoted", "must be on the team.")
    if set(me.lasting) - set(specials(table).values()):
        table.defect("lasting", "must be among this player's specials.")
    return me


def specials(table: Fields) -> dict[str, str]:
    """By character. One that is not in the player's hand is a copy (D68)."""
    return words_in(table.table("specials"), "character", "Special card")


def read_town(at: Board, seed: int, table: Fields) -> Board:
    table.allow("prophecy", "coming", "discarded", "performed", "rushed", "second_go")
    at = replace(
        at,
        prophecy=word_at(table, "prophecy", "Prophecy"),
        prophecies=list_at(table, "coming", "Prophecy"),
        discarded=list_at(table, "discarded", "card or Prophecy"),
        performed=list_at(table, "performed", "trick"),
        rushed=list_at(table, "rushed", "component"),
        second_go=table.one_of("second_go", (False, True), False) and at.phase is Phase.PLACE,
    )
    if not at.rules.prophecies and (at.prophecy or at.prophecies):
        table.defect("prophecy" if at.prophecy else "coming", "this game has none (rule D62).")
    if len(at.prophecies) > COMING:
        table.defect("coming", f"holds {COMING} Prophecies (rule D61).")
    if at.rules.prophecies and "coming" not in table:
        at = replace(at, prophecies=with_deck(at, seed).prophecies[:COMING])
    return at


def in_two_places(at: Board) -> list[str]:
    """The names of such cards and Prophecies."""
    hands = (card for each in at.players for card in each.hand)
    counts = Counter((at.prophecy, *at.prophecies, *at.discarded, *hands))
    return [powers()[each].name for each, count in counts.items() if each and count > 1]


def write_seat(me: Player) -> dict[str, Any]:
    return filled(
        magician=me.magician,
        hand=" ".join(me.hand),
        lasting=" ".join(me.lasting),
        ability_used=me.ability_used,
        promoted=" ".join(me.promoted),
        shown=" ".join(me.shown),
        improved={held.id: held.improved for held in me.tricks if held.improved},
        specials=dict(me.specials),
    )


def write_town(at: Board) -> dict[str, Any]:
    return {"coming": " ".join(at.prophecies)} | filled(
        prophecy=at.prophecy,
        discarded=" ".join(at.discarded),
        performed=" ".join(at.performed),
        rushed=" ".join(at.rushed),
        second_go=at.second_go,
    )
