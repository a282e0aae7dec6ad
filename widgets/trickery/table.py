"""The table of Faerie Trickery, which lingers on the pass and on each announcement."""

from collections.abc import Iterable

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.core.words import does, listed, whom
from illusions.trickery.game import Trickery
from illusions.trickery.orders import Orders
from illusions.trickery.pictures.cards import card_back, card_face
from illusions.trickery.pictures.orders import orders_picture
from illusions.trickery.pictures.table import STAGES, Ring, Stage
from illusions.trickery.position import Phase
from illusions.trickery.view import View

from ..panel import ANY_MOMENT, Part, button, dialog, when
from ..reference import status_line
from ..sandbox.what_if import what_if
from ..table.table import GameTable
from .hand import Hand
from .underneath import standings, underneath


def _beats(view: View) -> list[tuple[int, Stage]]:
    """All that has happened and is worth a look, as a round's index and a stage."""
    beats = []
    for index, each in enumerate(view.rounds):
        second = [Stage.SAID_SECOND] * any(place != 0 for place in each.places)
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
    label = (
        "Your stack"
        if place is None
        else "You must keep"
        if place == 2 and ring.stage is Stage.SAID_SECOND
        else "Your card"
    )
    face = tag("span.turning", card_face(card) if card else card_back(), data_key=card)
    return tag("div.in-place", tag("b.label", label), face)


def _chosen(ring: Ring) -> Child:
    """While the others make up their minds."""
    now = ring.now
    if not now.choice:
        return tag("div.at-play", _in_front(ring)) if now.seen else None
    label = tag("b.label", f"You will {now.choice}")
    return tag("div.at-play", tag("div.in-place", label, card_face(now.seen[-1])))


class Table(GameTable[Trickery]):
    """A game to play: `Table(game, bots={"Ben": "steady"})`. Seats not named are people."""

    kind = Trickery

    def _lay(self) -> None:
        self._hand = Hand(self._play)

    def _parts(self) -> Iterable[Part]:
        return (self._hand,)

    def _catch_up(self, game: Trickery) -> None:
        self._seen = len(_beats(game.view()))

    def _seen_so_far(self) -> list[int]:
        return [self._seen]

    def _see_up_to(self, seen: list[int]) -> None:
        (self._seen,) = seen

    @property
    def _beat(self) -> tuple[int, Stage] | None:
        return next(iter(_beats(self.game.view())[self._seen :]), None)

    @property
    def _paused(self) -> bool:
        return self._beat is not None

    def _ring(self) -> Ring:
        view = self.game.view(self._viewer)
        index, stage = self._beat or (-1, STAGES[view.round.phase])
        return Ring(view, view.rounds[index], stage, note=self._note)

    def _prompt(self) -> str:
        ring = self._ring()
        now, names = ring.now, ring.view.players
        if self._paused and ring.stage is Stage.PASSED:
            return f"The stacks pass to the {now.direction}."
        if self._paused and ring.stage is Stage.TURNED_UP:
            return "The kept cards join the collections."
        if self._paused:
            keeping = [n for s, n in enumerate(names) if ring.place(s) == ring.said(s) - 1]
            if ring.stage is Stage.SAID_SECOND:
                forced = [whom(n) for n, p in zip(names, now.places, strict=True) if p == 2]
                return (
                    f"The third card goes to {listed(forced)}."
                    if forced
                    else "Everyone has kept a card."
                )
            if len(keeping) == 1:
                return f"Only {does(whom(keeping[0]), 'keep')} the first card."
            if len(keeping) in (0, len(names)):
                return f"{'Everyone' if keeping else 'Nobody'} keeps the first card."
            return f"{listed([keeping[0], *map(whom, keeping[1:])])} keep the first card."
        return super()._prompt()

    def _spoken(self) -> str:
        ring = self._ring()
        if ring.stage is Stage.TURNED_UP:
            scores = [event.text for event in self.game.log() if event.kind == "score"]
            count, index = len(ring.view.players), ring.view.rounds.index(ring.now)
            return " ".join([*scores[index * count :][:count], self._prompt()])
        seen = [f"It is the {card.name}." for card in ring.now.seen[-1:] if self._mover]
        return self._hand.spoken or " ".join([self._prompt(), *seen])

    def _draw(self) -> Child:
        ring = self._ring()
        if self.game.over and not self._paused:
            content: Child = self._finale(
                self.game.verdict, standings(self.game.view()), self._after_the_game()
            )
        else:
            status = status_line(self._prompt(), None)
            content = tag("div.glade", ring.draw(), status, tag("div.act", self._act(ring)))
        toolbar = self._toolbar(f"Round {ring.now.number} of {self.game.rules.rounds}")
        page = tag("div.stage.table", toolbar, content, data_game=self.game.kind)
        return page, self._cue(), self._dialog()

    def _act(self, ring: Ring) -> Child:
        hand = self._hand.draw(ring.view if self._mover else self.game.view())
        if self._curtained:
            return self._curtain()
        if not self._paused:
            return hand or _chosen(ring)
        last = ring.now.number == self.game.rules.rounds
        label = {
            Stage.PASSED: "First card",
            Stage.SAID_FIRST: "Second card" if set(ring.now.places) != {0} else "",
            Stage.TURNED_UP: "See who won" if last else "Next round",
        }.get(ring.stage)
        # The beat's number makes a double press harmless, whatever others do meanwhile.
        once = {"data_moment": ANY_MOMENT, "data_focus": "", "data_once": "", "data_keys": "n"}
        go_on = button(label or "Turn the cards up", "go_on", self._seen, "main.next-beat", **once)
        return tag("div.at-play.choosing", _in_front(ring), tag("div.verbs", go_on))

    def _help(self) -> Child:
        view = self.game.view(self._viewer)
        stacking = self._mover and view.my_turn and view.round.phase is Phase.STACK
        return button("Six orders", "open", "orders", "quiet", disabled=when(not stacking))

    def _look_back(self) -> Child:
        return button("What lay underneath?", "open", "underneath")

    def _cue(self) -> Markup | None:
        if self._paused and not (self._sitting.people or self._opened):
            return self._timer("go_on", 3)
        return super()._cue()

    def _dialog(self) -> Child:
        view = self.game.view(self._viewer)
        match self._opened:
            case ("orders", _) if view.round.hand:
                neighbour = view.round.receiver(view.seat or 0)
                orders = Orders(view.round.hand, view.collections[neighbour])
                picture = orders_picture(orders, whom(view.players[neighbour]))
                return dialog("The six orders", tag("div.six-orders", picture))
            case ("underneath", _) if self._may_explore:
                return dialog("What lay underneath", underneath(self.game))
        return super()._dialog()

    def _play(self, move: str) -> None:
        super()._play(move)
        self._sitting.put_down()

    def _on_bot(self, _: str) -> None:
        """All the bots that are choosing, since they do so at once."""
        game, bots = self.game, self._sitting.bots
        if self._sitting.bot_to_move(game) and not self._paused:
            for name in game.waiting:
                game = game.play(game.bot_move(bots[name], name), by=name)
            self._go_to(game)

    def _on_go_on(self, beat: str) -> None:
        if self._paused and (beat == str(self._seen) or not self._sitting.people):
            self._seen += 1
            self._changes += 1

    def _on_undo(self, value: str) -> None:
        self._sitting.put_down()
        super()._on_undo(value)

    def _on_branch(self, where: str) -> None:
        if self._may_explore:
            number, seat = map(int, where.split())
            self._opened = None
            self._cover = what_if(self.game.choice_of(self.game.players[seat], number), self.game)
