"""A position being laid out. It holds whatever was typed, coherent or not, until it is a game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ...core.cards import NO_CARDS, Card, Cards
from ...core.chance import Chance, new_seed
from ...core.errors import IllusionsError, InvalidSetup
from ...core.fields import Fields, as_players, as_words
from ...core.seating import seat_keys
from ...core.words import folded, quoted, whose
from ..editions.edition import Edition
from ..game import Prestige
from ..house_rules import HouseRules
from ..moves import Play
from ..notation import read_move
from ..position import OPPONENT, OPPONENT_SEAT, PLAYER_COUNTS, Phase
from ..referee import shows_void
from ..trick import Trick
from .conditions import Condition, deal_under, read_conditions

NAMES = ("Ada", "Ben", "Cleo", "Dev")
PILES = {
    "hand": "hand",
    "played": "card in the trick",
    "won": "won pile",
    "lost": "lost pile",
    "deck": "deck",
    "discards": "discards",
}


@dataclass
class Place:
    """One seat. Its apprentices and sheet are as they were when the trick began."""

    name: str
    piles: dict[str, str] = field(default_factory=dict)  # as typed, by the keys of PILES
    apprentices: int = 0
    marked: dict[str, list[int]] = field(default_factory=dict)  # boxes, by illusion
    used: list[str] = field(default_factory=list)  # each as often as it has been
    points: int = 0  # that illusions have brought during play


@dataclass
class Layout:
    places: list[Place] = field(default_factory=lambda: [Place(name) for name in NAMES[:3]])
    opponent: Place = field(default_factory=lambda: Place(OPPONENT))  # only in solo
    leader: int = 0
    rules: HouseRules = field(default_factory=HouseRules)
    edition: Edition = field(default_factory=Edition.house)
    spare: list[Place] = field(default_factory=list, compare=False)

    @classmethod
    def of(cls, game: Prestige) -> "Layout":
        """The cards as they lie. While the losers of a trick mark, that trick is still out."""
        plays: list[Play] = []
        if game.position.phase not in (Phase.DRAFT, Phase.CHOOSE, Phase.OVER):
            while game.previous and not _opens_a_trick(game):
                move = read_move(game.last_move, game.edition)
                plays[:0] = [move] if isinstance(move, Play) else []
                game = game.previous
                if game.position.phase is Phase.PLAY and not isinstance(move, Play):
                    plays = []  # a layout cannot hold an illusion that was used between two cards
        position = game.position
        layout = cls([], leader=position.leader, rules=game.rules, edition=game.edition)
        for number, seat in enumerate(position.seats):
            piles = {"hand": position.hands[number], "won": seat.won, "lost": seat.lost}
            if position.is_opponent(number):  # its lead goes back on its deck
                turned = position.trick.plays[0].turned if position.trick.plays else NO_CARDS
                piles["deck"] = turned.plus(*piles.pop("hand"))
                piles["discards"] = position.discards.without(*turned)
            place = Place(seat.name, {k: str(v) for k, v in piles.items()}, seat.apprentices)
            for line in seat.sheet:
                place.marked[line.illusion.id] = [n for n, box in enumerate(line.boxes) if box]
            place.used = [line.illusion.id for line in seat.sheet for _ in range(line.times_used)]
            place.points = seat.points
            if position.is_opponent(number):
                layout.opponent = place
            else:
                layout.places.append(place)
        for place, play in zip(layout._in_turn(), plays, strict=False):
            place.piles["hand"] = str(Cards(place.piles["hand"]).without(play.card))
            place.piles["played"] = str(play)
        return layout

    @property
    def seats(self) -> list[Place]:
        return [*self.places, self.opponent] if len(self.places) == 1 else self.places

    def piles_at(self, seat: int) -> tuple[str, ...]:
        if self.seats[seat] is self.opponent:
            return ("deck", "discards", "won", "lost")
        return ("hand", "played", "won", "lost")

    def cards(self, seat: int, pile: str) -> Cards:
        """Those that can be read."""
        with suppress(IllusionsError):
            return self._read(self.seats[seat], pile)
        return NO_CARDS

    def whereabouts(self) -> dict[Card, tuple[int, str]]:
        spots = ((seat, pile) for seat in range(len(self.seats)) for pile in self.piles_at(seat))
        return {card: spot for spot in spots for card in self.cards(*spot)}

    # Editing

    def seat(self, count: int) -> None:
        """A seat that is taken away is as it was if it comes back."""
        known = self.places + self.spare
        taken = {folded(place.name) for place in known}
        in_turn = NAMES[len(known) :] + NAMES[: len(known)]
        free = [name for name in in_turn if folded(name) not in taken]
        known += map(Place, free[: len(NAMES) - len(known)])
        self.places, self.spare = known[:count], known[count:]
        self.leader %= len(self.seats)

    def put(self, card: Card, seat: int, pile: str) -> None:
        """Move a card here from wherever it is. If it is here already, take it away."""
        piles, was = self.seats[seat].piles, self.whereabouts().get(card)
        if piles.get(pile, "").strip() and not self.cards(seat, pile):
            raise IllusionsError(f"First mend or clear {quoted(piles[pile])}.")
        if was:
            self.seats[was[0]].piles[was[1]] = str(self.cards(*was).without(card))
        if was != (seat, pile):
            self._add(seat, pile, Cards([card]))

    def deal_rest(self, size: int, conditions: Iterable[str] = (), seed: int | None = None) -> None:
        """Fill every hand to `size` cards, counting any that it has in the trick."""
        seats = range(len(self.seats))
        hands = [self.piles_at(seat)[:2] for seat in seats]
        held = [self.cards(seat, hands[seat][0]) for seat in seats]
        wanted = [max(0, size - len(held[s]) - len(self.cards(s, hands[s][1]))) for s in seats]
        if defects := list(self._unreadable()):
            raise InvalidSetup(defects)
        rules = read_conditions(conditions, [place.name for place in self.seats])
        free = self.rules.deck.without(*self.whereabouts())
        chance = Chance(new_seed() if seed is None else seed, "deal the rest")
        dealt = deal_under([*rules, *self._voids()], held, wanted, free, chance)
        for seat in seats:
            self._add(seat, hands[seat][0], dealt[seat])

    def _add(self, seat: int, pile: str, cards: Cards) -> None:
        if pile != "played":
            cards = self.cards(seat, pile).plus(*cards)
        self.seats[seat].piles[pile] = str(cards if pile == "deck" else self.rules.in_order(cards))

    def _voids(self) -> Iterator[Condition]:
        """Dealing must not make a card that is already in the trick illegal."""
        trick = Trick(self.rules, self.edition)
        for place in self._in_turn():
            if play := self._played(place):
                seat = self.places.index(place)
                trick = trick.with_play(seat, place.name, play)
                if trick.suit and shows_void(trick, trick.plays[-1]):
                    suit = frozenset(self.rules.deck.of_suit(trick.suit))
                    yield Condition(f"{place.name} has no {trick.suit.plural}", seat, suit, 0, 0)

    # Becoming a game

    def game(self) -> Prestige:
        """Raises `InvalidSetup` with every defect, in the editor's words."""
        defects, gap = list(self._unreadable()), None
        for place in self._in_turn():
            if not place.piles.get("played", "").strip():
                gap = gap or place
            elif gap:
                defects.append(f"{_called(place, 'played')}: {_called(gap, 'played')} comes first.")
        try:
            game = Prestige(Prestige.read_start(Fields(self._keys())))
        except InvalidSetup as error:
            defects += map(self._in_plain_words, error.defects)
        if defects:
            raise InvalidSetup(defects)
        for place in self._in_turn():
            try:
                game = game.play(str(play)) if (play := self._played(place)) else game
            except IllusionsError as error:
                raise InvalidSetup([f"{_called(place, 'played')}: {error}"]) from None
        return game

    def _in_turn(self) -> list[Place]:
        return self.places[self.leader :] + self.places[: self.leader]

    def _played(self, place: Place) -> Play | None:
        text = place.piles.get("played", "")
        move = read_move(text, self.edition) if text.strip() else None
        if move is None or isinstance(move, Play):
            return move
        raise IllusionsError(f'{quoted(text)} plays no card. Write one, as in "10H" or "10H +2".')

    def _read(self, place: Place, pile: str) -> Cards:
        if pile != "played":
            return Cards(place.piles.get(pile, ""))
        play = self._played(place)
        return Cards([play.card] if play else [])

    def _unreadable(self) -> Iterator[str]:
        for seat, place in enumerate(self.seats):
            for pile in self.piles_at(seat):
                try:
                    self._read(place, pile)
                except IllusionsError as error:
                    yield f"{_called(place, pile)}: {error}"

    def _keys(self) -> dict[str, Any]:
        tables = [self._seat_keys(seat) for seat in range(len(self.seats))]
        names = [place.name for place in self.places]
        keys = {
            "players": names,
            "leader": self.seats[self.leader].name,
            "rules": self.rules.changes,
            "edition": self.edition.write(),
            "seats": dict(zip(names, tables, strict=False)),
        }
        return keys | ({"opponent": tables[OPPONENT_SEAT]} if len(names) == 1 else {})

    def _seat_keys(self, seat: int) -> dict[str, Any]:
        place = self.seats[seat]
        keys: dict[str, Any] = {pile: self.cards(seat, pile) for pile in self.piles_at(seat)}
        keys["points"] = place.points
        if place is not self.opponent or self.rules.solo != "easy":
            keys["apprentices"] = place.apprentices
        if place is not self.opponent:
            sheet = self.edition.sheet_of(seat)
            keys["hand"] = keys["hand"].plus(*keys.pop("played"))
            keys["used"] = [e.id for e in sheet for _ in range(min(e.uses, place.used.count(e.id)))]
            keys["marked"] = {
                each.id: [p for n, p in enumerate(each.props) if n in place.marked.get(each.id, ())]
                for each in sheet
            }
        return keys

    def _in_plain_words(self, defect: str) -> str:
        """`seats.Ada.hand` is "Ada's hand" to someone who has never seen a file."""
        for place in self.seats:
            path = "opponent" if place is self.opponent else Fields({}, "seats").place(place.name)
            for key in (*PILES, "apprentices", "used"):
                defect = defect.replace(f"{path}.{key}", _called(place, key))
        if defect.startswith("seats: hands"):
            counting = any(place.piles.get("played") for place in self.places)
            return f"H{defect[8:]}" + (" A card in the trick counts." if counting else "")
        return defect.replace("players:", "Names:", 1)


def _called(place: Place, key: str) -> str:
    return f"{whose(place.name, opening=True)} {PILES.get(key, key).replace('used', 'sheet')}"


def _opens_a_trick(game: Prestige) -> bool:
    position = game.position
    by_opponent = all(position.is_opponent(play.seat) for play in position.trick.plays)
    return position.phase is Phase.PLAY and by_opponent and not position.prepared


def deal_rest(
    seats: Mapping[str, Any] | Sequence[str],
    *conditions: str,
    seed: int | None = None,
    leader: str | None = None,
    edition: Edition | None = None,
    **house_rules: object,
) -> Prestige:
    """`set_up`, with each hand filled at random to `hand_size`, under these conditions."""
    if not isinstance(seats, Mapping):
        seats = dict.fromkeys(as_players(seats, PLAYER_COUNTS), "")
    tables = seat_keys(seats)["seats"]
    rules = Fields(house_rules, "rules")
    layout = Layout([], rules=HouseRules.read(rules))
    rules.check()
    for name, table in zip(as_players(list(tables), PLAYER_COUNTS), tables.values(), strict=True):
        piles = {pile: as_words(table.get(pile, "")) for pile in ("hand", "won", "lost")}
        layout.places.append(Place(name, piles))
    layout.deal_rest(layout.rules.hand_size, conditions, seed)
    dealt = zip(tables.items(), layout.places, strict=True)
    return Prestige.set_up(
        {name: {**table, "hand": place.piles["hand"]} for (name, table), place in dealt},
        opponent=layout.opponent.piles or None,
        leader=leader,
        rules=layout.rules,
        edition=edition,
    )
