"""A game's start as the keys of a scenario file: either a seed to deal from, or a position."""

from dataclasses import replace
from typing import Any

from ...core.cards import NO_CARDS, Card, Cards, tidied
from ...core.chance import MAX_SEED
from ...core.errors import IllusionsError
from ...core.fields import Fields, as_players, as_texts, as_whole, as_words, seat_of
from ...core.seating import filled, seat_tables
from ...core.sequences import put
from ...core.words import counted, folded, listed, quoted
from ..editions.deeds import HoldMore
from ..editions.edition import Edition, Illusion
from ..editions.props import as_props
from ..house_rules import HouseRules
from ..position import (
    OPPONENT,
    OPPONENT_SEAT,
    PLAYER_COUNTS,
    Phase,
    Position,
    Seat,
    empty_table,
)
from ..sheet import Sheet

KEYS = ("players", "leader", "seed", "rules", "edition", "seats", "opponent")
POINTS_IN_PLAY = range(-999, 1000)


def read_start(fields: Fields) -> Position:
    """Raises `InvalidSetup` with every defect found."""
    fields.require("players")
    players = fields.read("players", _as_players, ())
    rules = HouseRules.read(fields.table("rules"))
    edition = Edition.read(fields.table("edition")) if "edition" in fields else Edition.house()
    seed = fields.read("seed", lambda value: as_whole(value, range(MAX_SEED + 1)), None)
    if not players:
        fields.check()
    table = empty_table(players, rules, edition, 0, seed)
    set_up = "seats" in fields
    names = [seat.name for seat in table.seats] if set_up else players
    leader = fields.read("leader", lambda name: seat_of(name, names), 0)
    table = replace(table, turn=leader, leader=leader, first_leader=leader)
    if "opponent" in fields and not (set_up and table.solo):
        fields.defect("opponent", "only a solo position, with one player and its seat, has one.")
    if set_up:
        table = _PositionReader(table, fields).read()
    elif "seed" not in fields:
        fields.defect("seats", "is missing. Give each player's hand, or a seed to deal from.")
    fields.check()
    return table


def write_start(start: Position) -> dict[str, Any]:
    data: dict[str, Any] = {"players": list(start.players)}
    if start.leader:
        data["leader"] = start.seats[start.leader].name
    if start.seed is not None:
        data["seed"] = start.seed
    if start.rules.changes:
        data["rules"] = start.rules.changes
    if start.phase is not Phase.DEAL:
        data["seats"] = {
            name: {"hand": str(start.hands[number]), **_write_seat(start.seats[number])}
            for number, name in enumerate(start.players)
        }
        if start.solo:
            piles = {"deck": str(start.hands[OPPONENT_SEAT]), "discards": str(start.discards)}
            data["opponent"] = piles | _write_seat(start.seats[OPPONENT_SEAT])
    if start.edition != Edition.house():
        data["edition"] = start.edition.write()
    return data


def _write_seat(seat: Seat) -> dict[str, Any]:
    return filled(
        apprentices=seat.apprentices,
        won=str(seat.won),
        lost=str(seat.lost),
        points=seat.points,
        used=" ".join(line.illusion.id for line in seat.sheet for _ in range(line.times_used)),
        marked={line.illusion.id: " ".join(line.marked) for line in seat.sheet if line.marked},
    )


def _as_players(value: object) -> tuple[str, ...]:
    players = as_players(value, PLAYER_COUNTS)
    if [folded(name) for name in players] == [folded(OPPONENT)]:
        raise IllusionsError(f'in solo, "{OPPONENT}" is the name of the deck. Choose another.')
    return players


def _as_cards(value: object) -> Cards:
    return Cards(value if isinstance(value, str) else as_texts(value))


class _PositionReader:
    def __init__(self, table: Position, fields: Fields) -> None:
        self.table = table
        self.fields = fields
        self.places: dict[Card, str] = {}
        self.sizes: dict[str, int] = {}  # of the hands that could be read

    def read(self) -> Position:
        seats = self.fields.table("seats")
        given = dict(seat_tables(seats, self.table.players))
        for seat, name in enumerate(self.table.players):
            if seat not in given:
                missing = "is missing. Every player needs a seat with a hand."
                seats.defect(name, missing)
        for seat, fields in given.items():
            self._read_seat(seat, fields)
        if self.table.solo:
            self._read_opponent(self.fields.table("opponent"))
        if len(set(self.sizes.values())) > 1:
            sizes = listed(
                f"{name} has {counted(size, 'card')}" for name, size in self.sizes.items()
            )
            self.fields.defect("seats", f"hands must be of equal size, but {sizes}.")
        if any(self.table.hands):
            return replace(self.table, phase=Phase.PLAY)
        return replace(
            self.table, phase=Phase.OVER, turn=None, hand_number=self.table.hands_in_game
        )

    def _read_seat(self, seat: int, fields: Fields) -> None:
        fields.allow("hand", "apprentices", "won", "lost", "used", "marked", "points")
        fields.require("hand")
        hand = self._cards(fields, "hand")
        if hand is not None:
            self.sizes[self.table.seats[seat].name] = len(hand)
        sheet = _read_sheet(fields, self.table.seats[seat].sheet)
        table = self.table.with_hand(seat, hand or NO_CARDS)
        self.table = table.with_seat(seat, sheet=sheet, **self._piles(fields))
        self._read_counts(seat, fields)

    def _read_counts(self, seat: int, fields: Fields) -> None:
        """Last, since an illusion may let it hold more apprentices."""
        effects = self.table.seats[seat].sheet.by_themselves
        more = (deed.limit for effect in effects if (deed := effect.deed(HoldMore)))
        apprentices = fields.whole(
            "apprentices", range(max([self.table.limit(seat), *more]) + 1), 0
        )
        points = fields.whole("points", POINTS_IN_PLAY, 0)
        self.table = self.table.with_seat(seat, apprentices=apprentices, points=points)

    def _read_opponent(self, fields: Fields) -> None:
        fields.allow("deck", "discards", "won", "lost", "apprentices", "points")
        if any(self.table.hands) and "deck" not in fields:
            fields.defect("deck", "is missing. A solo position needs the opponent's cards.")
        deck = self._cards(fields, "deck")
        discards = self._cards(fields, "discards") or NO_CARDS
        if deck is not None or discards:
            self.sizes["the opponent, in deck and discards,"] = len(deck or ()) + len(discards)
        hands = put(self.table.hands, OPPONENT_SEAT, deck or NO_CARDS)
        table = replace(self.table, hands=hands, discards=discards)
        self.table = table.with_seat(OPPONENT_SEAT, **self._piles(fields))
        self._read_counts(OPPONENT_SEAT, fields)

    def _piles(self, fields: Fields) -> dict[str, Cards]:
        return {pile: self._cards(fields, pile) or NO_CARDS for pile in ("won", "lost")}

    def _cards(self, fields: Fields, key: str) -> Cards | None:
        cards = fields.read(key, _as_cards, None)
        for card in cards or ():
            if self.places.get(card) == fields.place(key):
                fields.defect(key, f"{card} appears twice.")
            elif card in self.places:
                fields.defect(key, f"{card} appears twice: it is also in {self.places[card]}.")
            elif card.is_joker and not self.table.rules.jokers:
                fields.defect(key, f"{card} is a joker, but the rules say jokers = false.")
            self.places.setdefault(card, fields.place(key))
        return cards


def _read_sheet(seat: Fields, sheet: Sheet) -> Sheet:
    marked, kinds, blank = seat.table("marked"), sheet.edition.prop_kinds, sheet
    for key, illusion in marked.read_keys(lambda name: blank[name].illusion):
        for prop in marked.read(key, lambda value: as_props(value, kinds), ()):
            if prop not in sheet[illusion].missing:
                fault = "is marked too often" if prop in illusion.props else "has no box here"
                marked.defect(key, f"{prop} {fault}: {illusion.name} has {listed(illusion.props)}.")
                break
            sheet = sheet.with_mark(prop, illusion)
    for illusion in seat.read("used", lambda value: as_illusions(value, blank, repeats=True), ()):
        if missing := sheet[illusion].missing:
            lacks = f"it is not complete without {listed(missing)}"
            seat.defect("used", f"{illusion.name} cannot have been used: {lacks} (P12).")
        sheet = sheet.with_used(illusion)
    return sheet


def as_illusions(value: object, sheet: Sheet, repeats: bool = False) -> tuple[Illusion, ...]:
    """With `repeats`, each may be listed as often as it can be used."""
    edition = sheet.edition
    found: list[Illusion] = []
    rest = tidied(as_words(value))
    while rest:
        illusion, rest = edition.take_illusion(rest)
        illusion = illusion or edition.illusion(rest.split()[0])  # raises, with a suggestion
        if (times := found.count(illusion)) >= (illusion.uses if repeats else 1):
            often = "twice" if times == 1 else "too often"
            raise IllusionsError(f"{quoted(illusion.id)} is listed {often}.")
        found.append(sheet[illusion].illusion)
    return tuple(found)
