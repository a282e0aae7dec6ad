"""The board that a game gets if it brings none: its zones, and a button for any other move."""

from collections.abc import Sequence
from typing import Any

from illusions.core.card_pictures import card_back, chip, face, fan
from illusions.core.cards import DECK, Card
from illusions.core.errors import IllegalMove
from illusions.core.markup import Child, tag
from illusions.core.motion import appearing
from illusions.core.words import plural
from illusions.core.zones import FACE_DOWN, Zone

from ..base import button, custom_button, on_press
from ..base.log import log_picture
from ..base.rules import status_line
from .board import Board, value_of
from .session import Session


def _large(thing: str) -> Child:
    if thing is FACE_DOWN:
        return card_back()
    return face(thing) if isinstance(thing, Card) else tag("span.tile", thing)


def _small(zone: Zone) -> Child:
    """Beside a name, where face-down cards are only counted."""
    shown = (
        tag("span.chips", chip(thing), data_card=thing, data_key=thing)
        if isinstance(thing, Card)
        else tag("span.chip", thing)
        for thing in zone.things
        if thing is not FACE_DOWN
    )
    hidden = zone.things.count(FACE_DOWN)
    backs = tag("span.backs", card_back(), f"× {hidden}") if hidden else None
    return tag("div.chips", tag("small", zone.label), shown, backs)


class DefaultBoard(Board[Any]):
    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session)
        self._refused: tuple[object, IllegalMove] | None = None  # with the game that it was in

    @property
    def _refusal(self) -> IllegalMove | None:
        return self._refused[1] if self._refused and self._refused[0] is self.game else None

    @property
    def feedback(self) -> str:
        return self._refusal.reason if self._refusal else ""

    def sights(self) -> list[int]:
        """The last move stays in sight until the score is asked for."""
        return [int(self.game.over)]

    def draw(self, aside: Child) -> Child:
        player = self.viewer
        side = aside or log_picture(self.game.log(player)[-40:])
        go_on = button("See the score", "go_on", look="main", data_focus="", data_once="")
        table = self._table(self.game.zones(player), player, go_on if self.paused else None)
        reveal = "nearest" if aside else None  # on a phone a hint would open out of sight
        return tag("div.plain-board", table, tag("div.aside", side, data_reveal=reveal))

    def draw_study(self, eyes: str | None, next_move: Child) -> Child:
        zones = self.game.zones(eyes, open_hands=eyes is None)
        return tag("div.plain-board", self._table(zones, eyes or self.mover, next_move))

    def _table(self, zones: Sequence[Zone], player: str | None, next_move: Child) -> Child:
        """`player` sits at the bottom, with their things at full size."""
        players = self.game.players
        me = None if player is None else players.index(player)
        legal = self.game.view(player).legal_moves if player and player == self.mover else []
        zones = [zone for zone in zones if zone.things]
        middle = [zone for zone in zones if zone.owner is None]
        mine = [zone for zone in zones if me is not None and zone.owner == me]
        drawn = {thing for zone in (*middle, *mine) for thing in zone.things}
        seats = [(n + (me or 0)) % len(players) for n in range(len(players))]
        small = [zone for zone in zones if zone.owner != me]
        return tag(
            "div.felt",
            tag("div.seats-around", (self._seat(seat, small) for seat in seats)),
            tag("div.zones.in-middle", (self._zone(zone, legal) for zone in middle)),
            status_line(self.game.kind, self.prompt, self._refusal, next_move),
            self.curtain("side of the table") if self.curtained else None,
            tag("div.zones", (self._zone(zone, legal) for zone in mine)),
            self._buttons([move for move in legal if move not in drawn]),
        )

    def _seat(self, seat: int, zones: Sequence[Zone]) -> Child:
        name = self.game.players[seat]
        return tag(
            "div.seat.to-move" if name in self.game.waiting else "div.seat",
            tag("span.who", tag("b", name), " ", tag("small", self.note(seat))),
            tag("span.tally", tag("b", plural(self.game.totals[name], "point").replace("-", "−"))),
            (_small(zone) for zone in zones if zone.owner == seat),
            data_seat=seat,
        )

    def _zone(self, zone: Zone, legal: Sequence[str]) -> Child:
        """If one of its things can be played, the others can be tried: the refusal teaches."""
        playable = any(thing in legal for thing in zone.things)
        slots = (self._slot(thing, legal if playable else None) for thing in zone.things)
        keys = {"role": "toolbar", "data_arrows": ""} if playable else {"role": "group"}
        own = zone.owner is not None and not self.game.move_count
        dealt = appearing(f"deal {zone.owner} {zone.things}", "deal") if own else {}
        return tag(
            "div.zone.lit" if zone.lit else "div.zone",
            tag("b.label", zone.label),
            fan(slots, aria_label=zone.label, data_throw=playable and "move", **keys, **dealt),
            style=f"--count:{len(zone.things)}",
        )

    def _slot(self, thing: str, legal: Sequence[str] | None) -> Child:
        card = thing if isinstance(thing, Card) and thing is not FACE_DOWN else None
        if legal is None or thing is FACE_DOWN:
            last = card and card == self.game.last_move
            origin = self.game.players.index(self.game.last_mover) if last else None
            return tag("span.slot", _large(thing), data_card=card, data_key=card, data_from=origin)
        content = _large(thing), self._worth(thing) if thing in legal else None
        look, first = "slot" if thing in legal else "slot.dim", thing == legal[0]
        return custom_button(
            content,
            "move",
            thing,
            look,
            data_card=card,
            data_key=card,
            data_once=True,
            data_focus=first,
        )

    def _buttons(self, moves: Sequence[str]) -> Child:
        look = "" if moves[4:] else "main"
        buttons = [
            button((move, self._worth(move)), "move", move, look, data_focus="", data_once="")
            for move in moves
        ]
        return tag("div.row", buttons) if buttons else None

    def _worth(self, move: str) -> Child:
        return value_of(self.analysis, move) if self.analysis else None

    def move_picture(self, move: str) -> Child:
        return chip(Card(move)) if move in DECK else move

    @on_press("go_on")
    def _on_go_on(self) -> None:
        self.catch_up()

    @on_press("move")
    def _on_move(self, move: str) -> None:
        try:
            if not self.curtained:
                self.play(move)
        except IllegalMove as refusal:
            self._refused = self.game, refusal
