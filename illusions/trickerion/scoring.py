"""The end of the game (T70 to T72, D76 to D78)."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..core.words import plural
from .board import Board
from .cards import Trick, prices
from .play import Play
from .player import Player
from .terms import APPRENTICES, ASSISTANT, ENGINEER, MANAGER, SPECIALISTS, Stock

CAP = 20  # T71, D76, D77


class Final(NamedTuple):
    """Fame that is added at the end."""

    part: str
    fame: int
    reason: str
    rule: str


def _members(me: Player, kind: Iterable[str]) -> int:
    return len(set(me.team + me.hired).intersection(kind))


def _of_level(me: Player, level: int) -> int:
    return sum(held.trick.level == level for held in me.tricks)


def _priced(me: Player, price: int) -> int:
    return sum(count for each, count in me.components.items() if prices()[each] == price)


# What an end bonus is paid for (D74): in words, and how many of that a player has.
_COUNTED: dict[str, tuple[str, Callable[[Player], int]]] = {
    "marker": ("for each marker on your tricks", lambda me: sum(h.markers for h in me.tricks)),
    "shard": ("more for each Shard", lambda me: me.shards),
    "three coins": ("more for every 3 Coins", lambda me: me.coins // 3),
    "card": ("more for each Special card in hand", lambda me: len(me.hand)),
    "level 1 trick": ("for each level 1 trick", lambda me: _of_level(me, 1)),
    "level 2 trick": ("for each level 2 trick", lambda me: _of_level(me, 2)),
    "level 3 trick": ("for each level 3 trick", lambda me: _of_level(me, 3)),
    "four tricks": ("with four tricks", lambda me: len(me.tricks) // 4),
    "basic": ("for each Basic component", lambda me: _priced(me, 1)),
    "advanced": ("for each Advanced component", lambda me: _priced(me, 2)),
    "superior": ("for each Superior component", lambda me: _priced(me, 3)),
    "apprentice": ("for each Apprentice", lambda me: _members(me, APPRENTICES)),
    ENGINEER: ("with an Engineer", lambda me: _members(me, [ENGINEER])),
    MANAGER: ("with a Manager", lambda me: _members(me, [MANAGER])),
    ASSISTANT: ("with an Assistant", lambda me: _members(me, [ASSISTANT])),
    "all specialists": ("with all three Specialists", lambda me: _members(me, SPECIALISTS) // 3),
}


def bonus_in_words(trick: Trick) -> str:
    bonus = trick.end_bonus
    return f"{bonus.fame} Fame {_COUNTED[bonus.per][0]}" if bonus else ""


def end_bonus(me: Player, trick: Trick) -> int:
    """Before the cap, and whether or not the player holds its components."""
    bonus = trick.end_bonus
    return bonus.fame * _COUNTED[bonus.per][1](me) if bonus else 0


def final_items(at: Board, me: Player) -> list[Final]:
    rule = "D76" if at.rules.dark_alley else "T70"
    items = [
        Final("shards", me.shards, plural(me.shards, "Shard"), rule),
        Final("coins", me.coins // 3, plural(me.coins, "Coin"), rule),
    ]
    if at.rules.dark_alley:
        items.append(Final("cards", 2 * len(me.hand), plural(len(me.hand), "Special card"), rule))
        for trick in (held.trick for held in me.tricks if held.trick.end_bonus):
            fame = 0 if me.missing(trick) else end_bonus(me, trick)
            items.append(Final("tricks", fame, trick.name, "D77"))
    else:
        apprentices, specialists = _members(me, APPRENTICES), _members(me, SPECIALISTS)
        items += (
            Final("apprentices", 2 * apprentices, plural(apprentices, "Apprentice"), rule),
            Final("specialists", 3 * specialists, plural(specialists, "Specialist"), rule),
        )
    return [item._replace(fame=min(CAP, item.fame)) for item in items]


def final_parts(at: Board, me: Player) -> dict[str, list[Final]]:
    """The columns of the final score."""
    rest = ("cards", "tricks") if at.rules.dark_alley else ("apprentices", "specialists")
    items = final_items(at, me)
    return {part: [i for i in items if i.part == part] for part in ("shards", "coins", *rest)}


def score(play: Play) -> None:
    alley = play.board.rules.dark_alley
    play.tell("final", "D76" if alley else "T70", "The last week is over.", opens="Final score")
    for player in play.board.players:
        for _, fame, reason, rule in final_items(play.board, player):
            if fame:
                rule = "T71" if fame == CAP and not alley else rule
                play.pay(player.seat, Stock(fame=fame), rule, reason, "score")


def winner(at: Board) -> Player:
    """Of equals, `max` takes the first, who is the earlier in initiative."""
    return max((at.players[seat] for seat in at.initiative), key=lambda player: player.fame)
