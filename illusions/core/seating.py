"""The keys with which any game's file says who plays, and by what chance and rules."""

from collections.abc import Iterator, Mapping
from typing import Any

from .chance import MAX_SEED
from .fields import Fields, as_players, seat_of
from .options import Options

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli")  # for seats that nobody has named


def seat_names(count: int) -> list[str]:
    return [NAMES[seat] if seat < len(NAMES) else f"Player {seat + 1}" for seat in range(count)]


def read_players(
    fields: Fields, counts: range, positions: bool = True
) -> tuple[tuple[str, ...], int]:
    """The names and the seed. Without names nothing else can be read, so that raises at once.

    `positions` says whether the file may lay out a position in place of a seed."""
    fields.require("players")
    players: tuple[str, ...] = fields.read("players", lambda value: as_players(value, counts), ())
    if not players:
        fields.check()
    if not positions:
        fields.require("seed")
    elif "seats" not in fields and "seed" not in fields:
        fields.defect("seed", "is missing. Give a seed to deal from, or a position under seats.")
    return players, fields.whole("seed", range(MAX_SEED + 1), 0)


def seat_tables(seats: Fields, players: tuple[str, ...]) -> Iterator[tuple[int, Fields]]:
    """Those under `[seats.NAME]`, each with its seat."""
    met = set()
    for name, seat in seats.read_keys(lambda name: seat_of(name, players)):
        if seat in met:
            seats.defect(name, "this player has two seats.")
        met.add(seat)
        yield seat, seats.table(name)


def seat_keys(seats: object) -> dict[str, Any]:
    """`set_up`'s first argument as a file's keys. A seat that is not a table is its hand."""
    tables = {
        name: seat if isinstance(seat, Mapping) else {"hand": seat}
        for name, seat in Fields(seats, "seats").data.items()
    }
    return {"players": list(tables), "seats": tables}


def write_players(players: tuple[str, ...], seed: int, rules: Options) -> dict[str, Any]:
    return {"players": list(players), "seed": seed} | filled(rules=rules.changes)


def filled(**keys: object) -> dict[str, Any]:
    """Without those that are empty."""
    return {key: value for key, value in keys.items() if value}
