"""The board of Faerie Trickery, which lingers on the pass and on each announcement."""

from illusions.core.markup import Child, tag
from illusions.core.words import does, listed, whom
from illusions.trickery.game import Trickery
from illusions.trickery.notation import Stack, read_move
from illusions.trickery.orders import Orders
from illusions.trickery.pictures.cards import card_back, card_face, chip
from illusions.trickery.pictures.orders import orders_picture
from illusions.trickery.pictures.table import STAGES, Ring, Stage
from illusions.trickery.position import Phase
from illusions.trickery.view import View

from ..base import ANY_MOMENT, Parts, button, dialog, on_press
from ..base.rules import status_line
from ..board import Board, Session
from .hand import Hand
from .underneath import standings, underneath


def _beats(view: View) -> list[tuple[int, Stage]]:
    """All that has happened and is worth a look, as a round's index and a stage."""
    beats = []
    for index, each in enumerate(view.rounds):
        second = [Stage.SAID_SECOND] if any(place != 0 for place in each.places) else []
        stages = (Stage.PASSED, Stage.SAID_FIRST, *second, Stage.TURNED_UP)
        beats += [(index, stage) for stage in stages if stage <= STAGES[each.phase]]
    return beats


def _in_front(ring: Ring) -> Child:
    """The viewer's kept card, or else the back of the one to come."""
    seat = ring.view.seat
    if seat is None:
        return None
    place = ring.place(seat)
    card = None if place is None else ring.card(seat, place)
    forced = place == 2 and ring.stage is Stage.SAID_SECOND
    label = "Your stack" if place is None else "You must keep" if forced else "Your card"
    face = tag("span.turning", card_face(card) if card else card_back(), data_key=card)
    return tag("div.in-place", tag("b.label", label), face)


def _chosen(ring: Ring) -> Child:
    """While the others make up their minds."""
    now = ring.now
    if not now.choice:
        return tag("div.at-play", _in_front(ring)) if now.seen else None
    label = tag("b.label", f"You will {now.choice}")
    return tag("div.at-play", tag("div.in-place", label, card_face(now.seen[-1])))


class TrickeryBoard(Board[Trickery]):
    def __init__(self, session: Session[Trickery]) -> None:
        super().__init__(session)
        self._hand = Hand(self.play)

    def _parts(self) -> Parts:
        return (self._hand,)

    def play(self, move: str) -> None:
        super().play(move)
        self.session.put_down()

    def sights(self) -> list[int]:
        return [len(_beats(self.game.view()))]

    @property
    def delay(self) -> float:
        return 3 if self.paused else 1

    @property
    def _beat(self) -> tuple[int, Stage] | None:
        return next(iter(_beats(self.game.view())[self.seen[0] :]), None)

    def _ring(self) -> Ring:
        view = self.game.view(self.viewer)
        index, stage = self._beat or (-1, STAGES[view.round.phase])
        return Ring(view, view.rounds[index], stage, note=self.note)

    def _prompt(self) -> str:
        if not self.paused:
            return super()._prompt()
        ring = self._ring()
        now, names = ring.now, ring.view.players
        if ring.stage is Stage.PASSED:
            return f"The stacks pass to the {now.direction}."
        if ring.stage is Stage.TURNED_UP:
            return "The kept cards join the collections."
        if ring.stage is Stage.SAID_SECOND:
            if forced := [whom(n) for n, p in zip(names, now.places, strict=True) if p == 2]:
                return f"The third card goes to {listed(forced)}."
            return "Everyone has kept a card."
        keeping = [n for s, n in enumerate(names) if ring.place(s) == ring.said(s) - 1]
        if len(keeping) == 1:
            return f"Only {does(whom(keeping[0]), 'keep')} the first card."
        if len(keeping) in (0, len(names)):
            return f"{'Everyone' if keeping else 'Nobody'} keeps the first card."
        return f"{listed([keeping[0], *map(whom, keeping[1:])])} keep the first card."

    @property
    def feedback(self) -> str:
        return self._hand.spoken if self.mover else ""

    def narration(self, news: str) -> str:
        ring = self._ring()
        if ring.stage is Stage.TURNED_UP:
            scores = [event.text for event in self.game.log() if event.kind == "score"]
            count, index = len(ring.view.players), ring.view.rounds.index(ring.now)
            return " ".join([*scores[index * count :][:count], self.prompt])
        seen = [f"It is the {card.name}." for card in ring.now.seen[-1:] if self.mover]
        return " ".join([self.prompt, *seen])

    def heading(self) -> Child:
        return tag("b.label", f"Round {self._ring().now.number} of {self.game.rules.rounds}")

    def draw(self, aside: Child) -> Child:
        ring = self._ring()
        return self._glade(ring, None, self._act(ring)), aside

    def draw_study(self, eyes: str | None, next_move: Child) -> Child:
        hand = self._hand.draw(self.game.view(self.mover or eyes))
        return self._glade(Ring.of(self.game, eyes), next_move, hand)

    def _glade(self, ring: Ring, next_move: Child, act: Child) -> Child:
        status = status_line(self.game.kind, self.prompt, None, next_move)
        return tag("div.glade", ring.draw(), status, tag("div.act", act))

    def _act(self, ring: Ring) -> Child:
        hand = self._hand.draw(ring.view if self.mover else self.game.view())
        if self.curtained:
            return self.curtain()
        if not self.paused:
            return hand or _chosen(ring)
        last = ring.now.number == self.game.rules.rounds
        label = {
            Stage.PASSED: "To the first card",
            Stage.SAID_FIRST: "To the second card" if set(ring.now.places) != {0} else "",
            Stage.TURNED_UP: "See who won" if last else "Next round",
        }.get(ring.stage)
        # The beat's number makes a double press harmless, whatever others do meanwhile.
        once = {"data_moment": ANY_MOMENT, "data_focus": "", "data_once": "", "data_keys": "n"}
        go_on = button(
            label or "Turn the cards up", "go_on", self.seen[0], "main.next-beat", **once
        )
        return tag("div.at-play.choosing", _in_front(ring), tag("div.verbs", go_on))

    def tools(self) -> Child:
        view = self.game.view(self.viewer)
        stacking = self.mover and view.my_turn and view.round.phase is Phase.STACK
        what = "The six ways to stack your three cards"
        return button(
            "Compare stacks", "open", "orders", "quiet", disabled=not stacking, title=what
        )

    def look_back(self) -> Child:
        return button("See all the stacks", "open", "underneath")

    def score(self, game: Trickery) -> Child:
        return standings(game.view())

    def move_picture(self, move: str) -> Child:
        read = read_move(move)
        return map(chip, read.cards) if isinstance(read, Stack) else read

    def dialog(self) -> Child:
        view = self.game.view(self.viewer)
        match self.opened:
            case ("orders", _) if view.round.hand:
                neighbour = view.round.receiver(view.seat or 0)
                orders = Orders(view.round.hand, view.collections[neighbour])
                picture = orders_picture(orders, whom(view.players[neighbour]))
                return dialog("The six orders", tag("div.six-orders", picture))
            case ("underneath", _) if not self.no_looking_back:
                return dialog("What lay underneath", underneath(self.game))
        return super().dialog()

    @on_press("go_on")
    def _on_go_on(self, beat: str) -> None:
        if self.paused and (beat == str(self.seen[0]) or not self.session.people):
            self.seen = [self.seen[0] + 1]
