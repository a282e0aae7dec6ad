"""A game's start as the keys of a scenario file: a seed alone, or a position as well."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import TypeVar

from ..core.fields import Fields, as_texts, as_words, seat_of
from ..core.seating import read_players, seat_tables
from ..core.words import listed, plural, quoted, whom
from . import setup
from .board import Board, Go, Marker, Phase, Placed, Position, Show
from .cards import tricks
from .house_rules import HouseRules
from .notation import Move, read_word, read_words
from .opening import face_name, rolled
from .player import Held, Pile, Player
from .terms import (
    ASSISTANT,
    CATEGORIES,
    CHARACTERS,
    DICE,
    ENGINEER,
    LARGEST_PILE,
    MAGICIAN,
    MANAGER,
    MARKERS_OF_A_SYMBOL,
    PLAYER_COUNTS,
    SYMBOLS,
    WORKSHOP,
    Stock,
    called,
)
from .view import View

T = TypeVar("T")

_POSITION_KEYS = ("turn", "phase", "initiative", "dice", "market", "theater", "acting")
KEYS = ("players", "leader", "seed", "rules", "seats", *_POSITION_KEYS)
MOST_STOCK = 999

_PHASES = (Phase.ADVERTISE, Phase.ASSIGN, Phase.PLACE, Phase.PERFORM)
_SEAT_KEYS = ("favourite", *Stock._fields, "team", "lodger")
_WORKSHOP_KEYS = ("tricks", ENGINEER, "components", MANAGER)
_WEEK_KEYS = ("advertised", "assigned", "planned", "placed", "hired")


def read_start(fields: Fields) -> Position:
    """Raises `InvalidSetup` with every defect found."""
    names, seed = read_players(fields, PLAYER_COUNTS)
    rules = HouseRules.read(fields.table("rules"))
    leader = fields.read("leader", lambda name: seat_of(name, names), None)
    if "seats" in fields:
        board = _Reader(fields, setup.new_table(names, rules, seed, 0)).read(leader)
        fields.check()
        return setup.with_deck(board, seed)
    for key in _POSITION_KEYS:
        if key in fields:
            fields.defect(key, "belongs to a position, which needs [seats] as well.")
    fields.check()
    return setup.new_table(names, rules, seed, leader or 0)


def _word(table: Fields, key: str, kind: str, default: str = "") -> str:
    return table.read(key, partial(read_word, kind), default)


def _list(table: Fields, key: str, kind: str, default: tuple[str, ...] = ()) -> tuple[str, ...]:
    words = table.read(key, lambda value: tuple(read_words(kind, as_words(value))), default)
    if len(set(words)) < len(words):
        table.defect(key, f"names one {kind} twice.")
    return tuple(dict.fromkeys(words))


def _entries(table: Fields, kind: str, read: Callable[[str], T]) -> dict[str, T]:
    """A table whose keys are words of this kind. `read` gives the value under a key."""
    found = {}
    for key, word in table.read_keys(partial(read_word, kind)):
        if word in found:
            table.defect(key, "is there twice.")
        elif (value := read(key)) != "":
            found[word] = value
    return found


def _words(table: Fields, kind: str, of_values: str) -> dict[str, str]:
    return _entries(table, kind, lambda key: _word(table, key, of_values))


def _counts(table: Fields, kind: str, allowed: range) -> dict[str, int]:
    return _entries(table, kind, lambda key: table.whole(key, allowed, allowed[0]))


class _Reader:
    def __init__(self, fields: Fields, new: Position) -> None:
        self.fields, self.at, self.seed = fields, new.board, new.seed
        self.names = [each.name for each in self.at.players]

    def read(self, leader: int | None) -> Board:
        fields = self.fields
        turn = fields.whole("turn", range(1, self.at.rules.turns + 1), 1)
        phase = Phase(fields.one_of("phase", [each.value for each in _PHASES], Phase.ADVERTISE))
        self._set(turn=turn, phase=phase, initiative=self._initiative())
        self._dice(fields.table("dice"))
        self._market(fields.table("market"))
        seats = fields.table("seats")
        given = dict(seat_tables(seats, tuple(self.names)))
        tables = [given.get(seat) or seats.table(name) for seat, name in enumerate(self.names)]
        self._set(players=tuple(map(self._player, self.at.players, tables)))
        self._favourites(tables)
        if "theater" in fields:
            self._theater(fields.tables("theater"))
        for seat, table in enumerate(tables):
            self._check_tricks(seat, table)
        fields.check()  # what follows would only repeat these faults in other words
        for seat, table in enumerate(tables):
            self._week(seat, table)
        self._mover(leader)
        return self.at

    def _set(self, **changes: object) -> None:
        self.at = replace(self.at, **changes)  # type: ignore[arg-type]

    def _initiative(self) -> tuple[int, ...]:
        seats = tuple(range(len(self.names)))
        order = self.fields.read(
            "initiative", lambda v: tuple(seat_of(n, self.names) for n in as_texts(v)), seats
        )
        if tuple(sorted(order)) == seats:
            return order
        self.fields.defect("initiative", "must name each player once.")
        return seats

    def _dice(self, table: Fields) -> None:
        faces = dict(zip(DICE, rolled(self.seed, self.at.turn), strict=True))
        table.data = {
            k: str(v) if type(v) is int and 0 < v < 10 else v for k, v in table.data.items()
        }
        for die, face in _words(table, "die", "face").items():
            if face not in DICE[die]:
                table.defect(die, f"this die has no face that shows {face_name(face)} (rule T24).")
            faces[die] = face
        self._set(dice=tuple(faces.values()))

    def _market(self, table: Fields) -> None:
        table.allow("buy", "orders", "quick")
        goods = _list(table, "buy", "component", self.at.goods)
        if len(goods) != len(self.at.goods):
            table.defect("buy", "the Buy area holds four different types.")
        orders = _words(table.table("orders"), "component", "component")
        if set(orders) - set(goods) or len({*goods, *orders.values()}) < len(goods) + len(orders):
            table.defect("orders", 'each replaces a type on sale with a new one: wood = "rope".')
        quick = _word(table, "quick", "component")
        self._set(goods=goods, orders=tuple(orders.get(each, "") for each in goods), quick=quick)

    def _player(self, me: Player, table: Fields) -> Player:
        table.allow(*_SEAT_KEYS, *_WORKSHOP_KEYS, *_WEEK_KEYS)
        usual = Stock(5, 10, 1)._asdict().items()
        named = {MAGICIAN, *_list(table, "team", "character", me.team)}
        team = tuple(each for each in CHARACTERS if each in named)
        in_slot = _word(table, ENGINEER, "trick")
        markers = _counts(table.table("tricks"), "trick", range(MARKERS_OF_A_SYMBOL + 1))
        held = [
            Held(trick, symbol, markers[trick], ENGINEER if trick == in_slot else WORKSHOP)
            for trick, symbol in zip(markers, cycle(SYMBOLS))
        ]
        shelved = _list(table, MANAGER, "component")
        tokens = _counts(table.table("components"), "component", range(1, LARGEST_PILE + 1))
        piles = [Pile(c, n, MANAGER if c in shelved else WORKSHOP) for c, n in tokens.items()]
        me = replace(
            me,
            favourite=_word(table, "favourite", "category"),
            stock=Stock(*(table.whole(key, range(MOST_STOCK + 1), n) for key, n in usual)),
            team=team,
            lodger=_word(table, "lodger", "Apprentice"),
            tricks=tuple(held),
            piles=tuple(piles),
            advertised=table.one_of("advertised", (False, True), False),
            hired=_list(table, "hired", "character"),
        )
        if in_slot and not me.held(in_slot):
            table.defect(ENGINEER, "must be one of this player's tricks.")
        if set(shelved) - set(me.components):
            table.defect(MANAGER, "must be among this player's components.")
        if me.lodger and not {ASSISTANT, me.lodger} <= named:
            table.defect(
                "lodger", "needs the Assistant and that Apprentice on the team (rule T22)."
            )
        if named.intersection(me.hired):
            table.defect("hired", "is on the team already.")
        for key, noun, things, slots, rules in (
            ("tricks", "trick", me.tricks, me.trick_slots, "rules T19 and T20"),
            ("components", "pile", me.piles, me.component_slots, "rules T18 and T21"),
        ):
            for store, size in slots.items():
                if (count := sum(each.store == store for each in things)) > size:
                    room = f"which has room for {size}" if size else "who is not on the team"
                    table.defect(
                        key, f"{plural(count, noun)} for the {called(store)}, {room} ({rules})."
                    )
        return me

    def _favourites(self, tables: list[Fields]) -> None:
        """Whoever names none gets the first that is free."""
        chosen = [each.favourite for each in self.at.players]
        free = (each for each in CATEGORIES if each not in chosen)
        for seat, favourite in enumerate(chosen):
            if favourite and favourite in chosen[:seat]:
                tables[seat].defect("favourite", "no two players share one (rule T11).")
        self._set(
            players=tuple(replace(p, favourite=p.favourite or next(free)) for p in self.at.players)
        )

    def _theater(self, tables: list[Fields]) -> None:
        most = self.at.card_positions
        if not 0 < len(tables) <= most:
            self.fields.defect("theater", f"holds 1 to {most} cards (rule T67).")
        self._set(theater=())
        for table in tables[:most]:
            table.require("card")
            if not (card := _word(table, "card", "card")):
                continue
            if self.at.show(card):
                table.defect("card", f"{card} is in the Theater twice.")
            show = Show(card)
            table.allow("card", *show.card.slots)
            for slot in show.card.slots:
                if slot in table and (marker := self._marker(table.table(slot), show, slot)):
                    show = show.adding(marker)
            self._set(theater=(*self.at.theater, show))
        if len(setup.with_deck(self.at, self.seed).deck) < self.at.weeks_left:
            self.fields.defect(
                "theater", "leaves too few Grand Magorian cards for the weeks to come."
            )

    def _marker(self, table: Fields, show: Show, slot: str) -> Marker | None:
        table.allow("trick", "corner")
        table.require("trick")
        circles = list(show.card.circles_at(slot))
        trick, corner = _word(table, "trick", "trick"), _word(table, "corner", "corner", circles[0])
        if not trick:
            return None
        if corner not in circles:
            table.defect(
                "corner", f"must lie in a link circle: {listed(circles, 'or')} (rule T55)."
            )
        if (owner := self.at.holder_of(trick)) is None:
            table.defect("trick", f"nobody has learned {tricks()[trick].name}.")
            return None
        if show.marker_of(owner.seat, trick):
            table.defect("trick", f"{tricks()[trick].name} is on this card twice (rule T55).")
        return Marker(slot, owner.seat, trick, corner)

    def _check_tricks(self, seat: int, table: Fields) -> None:
        for held in self.at.players[seat].tricks:
            if (holder := self.at.holder_of(held.id)) and holder.seat != seat:
                table.defect(
                    "tricks",
                    f"the one copy of {held.trick.name} has gone to {whom(holder.name)} (rule T7).",
                )
            if self.at.spare_markers(seat, held.id) < 0:
                table.defect(
                    "tricks",
                    f"{held.trick.name} has only four markers, Theater included (rule T46).",
                )

    def _week(self, seat: int, table: Fields) -> None:
        """Assignments and placements go through the referee, as the moves would."""
        phase = self.at.phase
        for key, since in (("assigned", 1), ("planned", 1), ("placed", 2)):
            if key in table and phase not in _PHASES[since:]:
                table.defect(key, f'needs phase = "{_PHASES[since]}", or a later one.')
                return
        placed = _words(table.table("placed"), "character", "spot")
        spots = self.at.spots
        assigned = {who: spots[spot].location for who, spot in placed.items() if spot in spots}
        assigned |= _words(table.table("assigned"), "character", "location")
        for each in assigned.items():
            if self._allowed(table, "assigned", seat, Phase.ASSIGN, Move("assign", each)):
                me = self.at.players[seat]
                self.at = self.at.with_player(me, assigned=(*me.assigned, each))
        for who, spot in placed.items():
            if spot not in spots:
                table.defect("placed", "two players have no +1 slots (rule T32).")
            elif self._allowed(table, "placed", seat, Phase.PLACE, Move("place", (who, spot))):
                self._set(placed=(*self.at.placed, Placed(seat, who, spots[spot])))
        planned = table.one_of("planned", (False, True), False) or phase in _PHASES[2:]
        self.at = self.at.with_player(self.at.players[seat], planned=planned)

    def _allowed(self, table: Fields, key: str, seat: int, phase: Phase, move: Move) -> bool:
        refusal = View(replace(self.at, phase=phase, mover=seat), seat).objection(move)
        if refusal:
            table.defect(key, f"{quoted(str(move))} is refused: {refusal}")
        return refusal is None

    def _mover(self, seat: int | None) -> None:
        acting = self.fields.table("acting")
        if "acting" in self.fields:
            seat = self.at.initiative[0] if seat is None else seat
            acting.allow("character", "points", "enhanced")
            acting.require("character", "points")
            who = _word(acting, "character", "character")
            spot = self.at.spot_of(seat, who)
            if spot is None or spot.is_stage or self.at.phase is not Phase.PLACE:
                acting.defect(
                    "character", "must be one that the leader has placed, and not on stage."
                )
                return
            enhanced = acting.one_of("enhanced", (False, True), False)
            self._set(go=Go(who, spot.location, acting.whole("points", range(7), 0), enhanced))
        if seat is None:
            return
        self._set(mover=seat)
        stage = self.at.spot_of(seat, MAGICIAN)
        performs = self.at.phase is not Phase.PERFORM or (stage and stage.is_stage)
        if not self.fields.defects and (
            self.at.phase is Phase.ASSIGN or not performs or not View(self.at, seat).legal_moves
        ):
            self.fields.defect(
                "leader", f"{self.names[seat]} has no go to take here. Leave this key out."
            )
