"""A game's start as the keys of a scenario file: a seed alone, or a position as well."""

from dataclasses import replace
from itertools import cycle

from ..core.fields import Fields, as_texts, seat_of
from ..core.seating import read_players, seat_tables
from ..core.words import listed, plural, quoted, whom
from . import setup
from .alley import position as alley
from .board import Board, Go, Marker, Phase, Placed, Position, Show
from .cards import CORNERS, GRAND, PANTHEON, tricks
from .house_rules import HouseRules
from .keys import counts_in, list_at, word_at, words_in
from .notation import Move
from .opening import face_name, rolled
from .player import Held, Pile, Player
from .powers import deck_of, powers
from .terms import (
    ALLEY,
    ASSISTANT,
    CATEGORIES,
    CHARACTERS,
    DICE,
    ENGINEER,
    GUEST_SLOTS,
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

_POSITION_KEYS = ("turn", "phase", "initiative", "dice", "market", "theater", "acting", "alley")
KEYS = ("players", "leader", "seed", "rules", "seats", *_POSITION_KEYS)
MOST_STOCK = 999

_PHASES = (Phase.ADVERTISE, Phase.ASSIGN, Phase.PLACE, Phase.PERFORM)
_SEAT_KEYS = ("favourite", *Stock._fields, "team", "lodger")
_WORKSHOP_KEYS = ("tricks", ENGINEER, "components", MANAGER)
_FLAGS_OF_A_GO = ("enhanced", "has_drawn")
_NEEDS_THE_ALLEY = "needs the Dark Alley. Add dark_alley = true to the rules."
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


class _Reader:
    def __init__(self, fields: Fields, new: Position) -> None:
        self.fields, self.at, self.seed = fields, new.board, new.seed
        self.names = [each.name for each in self.at.players]
        self.alley = self.at.rules.dark_alley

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
        self._only_with_the_alley(fields, "alley")
        if self.alley:
            self.at = alley.read_town(self.at, self.seed, fields.table("alley"))
            for name in alley.in_two_places(self.at):
                fields.defect("alley", f"there is only one {name}, and it is in two places.")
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

    def _only_with_the_alley(self, table: Fields, *keys: str) -> None:
        for key in keys:
            if key in table and not self.alley:
                table.defect(key, _NEEDS_THE_ALLEY)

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
        for die, face in words_in(table, "die", "face").items():
            if face not in DICE[die]:
                table.defect(die, f"this die has no face that shows {face_name(face)} (rule T24).")
            faces[die] = face
        self._set(dice=tuple(faces.values()))

    def _market(self, table: Fields) -> None:
        table.allow("buy", "orders", "quick")
        goods = list_at(table, "buy", "component", self.at.goods)
        if len(goods) != len(self.at.goods):
            table.defect("buy", "the Buy area holds four different types.")
        orders = words_in(table.table("orders"), "component", "component")
        if set(orders) - set(goods) or len({*goods, *orders.values()}) < len(goods) + len(orders):
            table.defect("orders", 'each replaces a type on sale with a new one: wood = "rope".')
        quick = word_at(table, "quick", "component")
        self._set(goods=goods, orders=tuple(orders.get(each, "") for each in goods), quick=quick)

    def _player(self, me: Player, table: Fields) -> Player:
        table.allow(*_SEAT_KEYS, *_WORKSHOP_KEYS, *_WEEK_KEYS, *alley.SEAT_KEYS)
        self._only_with_the_alley(table, *alley.SEAT_KEYS)
        usual = Stock(5, 10, 1)._asdict().items()
        named = {MAGICIAN, *list_at(table, "team", "character", me.team)}
        team = tuple(each for each in CHARACTERS if each in named)
        in_slot = word_at(table, ENGINEER, "trick")
        markers = counts_in(table.table("tricks"), "trick", range(MARKERS_OF_A_SYMBOL + 1))
        held = [
            Held(trick, symbol, markers[trick], ENGINEER if trick == in_slot else WORKSHOP)
            for trick, symbol in zip(markers, cycle(SYMBOLS))
        ]
        shelved = list_at(table, MANAGER, "component")
        tokens = counts_in(table.table("components"), "component", range(1, LARGEST_PILE + 1))
        piles = [Pile(c, n, MANAGER if c in shelved else WORKSHOP) for c, n in tokens.items()]
        me = replace(
            me,
            favourite=word_at(table, "favourite", "category"),
            stock=Stock(*(table.whole(key, range(MOST_STOCK + 1), n) for key, n in usual)),
            team=team,
            lodger=word_at(table, "lodger", "Apprentice"),
            tricks=tuple(held),
            piles=tuple(piles),
            advertised=table.one_of("advertised", (False, True), False),
            hired=list_at(table, "hired", "character"),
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
        return alley.read_seat(me, table) if self.alley else me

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
            if not (card := word_at(table, "card", "card")):
                continue
            if self.at.show(card):
                table.defect("card", f"{card} is in the Theater twice.")
            show = Show(card)
            if show.card.needs_alley and not self.alley:
                table.defect("card", f"{card} {_NEEDS_THE_ALLEY}")
            slots = (*show.card.slots, *(GUEST_SLOTS if self.alley else ()))
            table.allow("card", *slots)
            for slot in slots:
                if slot in table and (marker := self._marker(table.table(slot), show, slot)):
                    show = show.adding(marker)
            self._set(theater=(*self.at.theater, show))
        if len(setup.with_deck(self.at, self.seed).deck) < self.at.weeks_left:
            venue = PANTHEON if self.alley else GRAND
            self.fields.defect("theater", f"leaves too few {venue} cards for the weeks to come.")

    def _marker(self, table: Fields, show: Show, slot: str) -> Marker | None:
        """With the Alley, cards can leave a marker turned any way, or beside its twin."""
        table.allow("trick", "corner", "stacked")
        table.require("trick")
        self._only_with_the_alley(table, "stacked")
        circles = list(show.card.circles_at(slot)) or list(CORNERS)
        trick, corner = (
            word_at(table, "trick", "trick"),
            word_at(table, "corner", "corner", circles[0]),
        )
        if not trick:
            return None
        if corner not in circles and not self.alley:
            table.defect(
                "corner", f"must lie in a link circle: {listed(circles, 'or')} (rule T55)."
            )
        if (owner := self.at.holder_of(trick)) is None:
            table.defect("trick", f"nobody has learned {tricks()[trick].name}.")
            return None
        if show.marker_of(owner.seat, trick) and not self.alley:
            table.defect("trick", f"{tricks()[trick].name} is on this card twice (rule T55).")
        return Marker(
            slot, owner.seat, trick, corner, table.one_of("stacked", (False, True), False)
        )

    def _check_tricks(self, seat: int, table: Fields) -> None:
        for held in self.at.players[seat].tricks:
            if (holder := self.at.holder_of(held.id)) and holder.seat != seat:
                table.defect(
                    "tricks",
                    f"the one copy of {held.trick.name} has gone to {whom(holder.name)} (rule T7).",
                )
            if held.trick.needs_alley and not self.alley:
                table.defect("tricks", f"{held.trick.name} {_NEEDS_THE_ALLEY}")
            if self.at.spare_markers(seat, held.id) < 0:
                table.defect(
                    "tricks",
                    f"{held.trick.name} has only four markers, Theater included (rule T46).",
                )

    def _week(self, seat: int, table: Fields) -> None:
        """Assignments and placements go through the referee, as the moves would."""
        phase = self.at.phase
        for key, since in (("assigned", 1), ("specials", 1), ("planned", 1), ("placed", 2)):
            if key in table and phase not in _PHASES[since:]:
                table.defect(key, f'needs phase = "{_PHASES[since]}", or a later one.')
                return
        placed = words_in(table.table("placed"), "character", "spot")
        spots = self.at.spots
        assigned = {who: spots[spot].location for who, spot in placed.items() if spot in spots}
        assigned |= words_in(table.table("assigned"), "character", "location")
        specials = alley.specials(table)
        for who, card in (assigned | specials).items():
            laid = card if card in self.at.players[seat].hand else deck_of(card)
            if laid != card and not self.at.players[seat].ability_used:
                table.defect("specials", f"{powers()[card].name} is not in this player's hand.")
            if self._allowed(table, "assigned", seat, Phase.ASSIGN, Move("assign", (who, laid))):
                me = self.at.players[seat]
                self.at = self.at.with_player(
                    me,
                    assigned=(*me.assigned, (who, deck_of(card))),
                    specials=(*me.specials, (who, card)) if who in specials else me.specials,
                )
        for who, spot in placed.items():
            if spot not in spots:
                lacking = spot.startswith(ALLEY) and not self.alley
                two = "two players have no +1 slots (rule T32)."
                table.defect("placed", _NEEDS_THE_ALLEY if lacking else two)
            elif self._allowed(table, "placed", seat, Phase.PLACE, Move("place", (who, spot))):
                self._set(placed=(*self.at.placed, Placed(seat, who, spots[spot])))
        planned = table.one_of("planned", (False, True), False) or phase in _PHASES[2:]
        self.at = self.at.with_player(self.at.players[seat], planned=planned)

    def _allowed(self, table: Fields, key: str, seat: int, phase: Phase, move: Move) -> bool:
        then = replace(self.at, phase=phase, mover=seat, prophecy="")  # it may have come since
        refusal = View(then, seat).objection(move)
        if refusal:
            table.defect(key, f"{quoted(str(move))} is refused: {refusal}")
        return refusal is None

    def _mover(self, seat: int | None) -> None:
        acting = self.fields.table("acting")
        if "acting" in self.fields:
            seat = self.at.initiative[0] if seat is None else seat
            acting.allow("character", "points", "enhanced", "card", "has_drawn")
            self._only_with_the_alley(acting, "card", "has_drawn")
            acting.require("character", "points")
            who = word_at(acting, "character", "character")
            spot = self.at.spot_of(seat, who)
            if spot is None or spot.is_stage or self.at.phase is not Phase.PLACE:
                acting.defect(
                    "character", "must be one that the leader has placed, and not on stage."
                )
                return
            enhanced, drawn = (acting.one_of(k, (False, True), False) for k in _FLAGS_OF_A_GO)
            points = acting.whole("points", range(11 if self.alley else 7), 0)
            card = word_at(acting, "card", "Special card")
            if card not in ("", self.at.players[seat].special(who)):
                acting.defect("card", "must be this character's, among the leader's specials.")
            self._set(go=Go(who, spot.location, points, enhanced, card, drawn))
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
