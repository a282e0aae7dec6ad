"""A game's start as the keys of a scenario file."""

from typing import Any

from ..core.fields import Fields, seat_of
from ..core.seating import filled, read_players, seat_tables, write_players
from ..core.words import plural
from .cards import DECK, Cards, read_cards, too_many
from .house_rules import HouseRules
from .position import PLAYER_COUNTS, STACK_SIZE, Start

KEYS = ("players", "leader", "seed", "rules", "round", "seats", "deck", "dismissed")


def read_start(fields: Fields) -> Start:
    """Raises `InvalidSetup` with every defect found."""
    players, seed = read_players(fields, PLAYER_COUNTS)
    rules = HouseRules.read(fields.table("rules"))
    hands: list[Cards] = [()] * len(players)
    collections = hands.copy()
    for seat, table in seat_tables(fields.table("seats"), players):
        table.allow("hand", "collection")
        collections[seat] = table.read("collection", read_cards, ())
        hands[seat] = table.read("hand", read_cards, ())
        if len(hands[seat]) not in (0, STACK_SIZE):
            table.defect("hand", f"a hand is three cards, not {len(hands[seat])}.")
    start = Start(
        players=players,
        rules=rules,
        seed=seed,
        scepter=fields.read("leader", lambda name: seat_of(name, players), 0),
        round=fields.whole("round", range(1, rules.rounds + 1), 1),
        collections=tuple(collections),
        hands=tuple(hands),
        on_top=fields.read("deck", read_cards, ()),
        dismissed=fields.read("dismissed", read_cards, ()),
    )
    collected = sum(collections, ())
    for excess in too_many(sum(hands, collected + start.on_top + start.dismissed)):
        fields.defect("seats", excess)
    needed = len(players) * (rules.rounds - start.round + STACK_SIZE)
    if (left := len(DECK) - len(collected)) < needed:
        text = f"the collections leave {plural(left, 'card')}, and the rounds need {needed}."
        fields.defect("seats", text)
    fields.check()
    return start


def write_start(start: Start) -> dict[str, Any]:
    seats = {
        name: filled(hand=" ".join(hand), collection=" ".join(collection))
        for name, hand, collection in zip(
            start.players, start.hands, start.collections, strict=True
        )
    }
    return write_players(start.players, start.seed, start.rules) | filled(
        leader=start.scepter and start.players[start.scepter],
        round=start.round > 1 and start.round,
        deck=" ".join(start.on_top),
        dismissed=" ".join(start.dismissed),
        seats={name: keys for name, keys in seats.items() if keys},
    )
