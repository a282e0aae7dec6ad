"""The review of a finished game: the chart, the costliest decisions, and another try at each."""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from illusions.core.coach import Progress
from illusions.core.errors import IllegalMove
from illusions.core.markup import Child, tag
from illusions.core.words import capital, whose
from illusions.prestige.coach.analysis import COACH
from illusions.prestige.coach.reasons import as_noun, points
from illusions.prestige.coach.review import Decision, Review, review
from illusions.prestige.game import Prestige
from illusions.prestige.moves import Mark
from illusions.prestige.pictures.advice import advice_for, move_picture
from illusions.prestige.pictures.charts import margin_chart
from illusions.store import Store

from ...base import ANY_MOMENT, Part, Parts, Screen, button, on_press
from ...base.forms import tabs
from ...base.thinking import Thinking
from ...sandbox.view import what_if
from ..diagrams import diagrams
from ..marker import Marker
from ..picker import Picker
from ..scenery import seat_dialog

_CHART = (
    "The line is how many points ahead of your rivals' average you were likely to finish, trick by "
    "trick, and the pale bars are how unsure that is. Luck moves it too. Each green dot is where "
    "a better move would have put you."
)


class ReviewScreen(Screen):
    name = "Review"

    def __init__(self, game: Prestige, people: Sequence[str], store: Store) -> None:
        self._game, self._people, self._store = game, people or game.players, store
        self._reviews: dict[tuple[str, int], Thinking[Review]] = {}
        self._player, self._hand = self._people[0], game.position.hand_number
        self._trying: Decision | None = None
        self._tried = ""
        self._revealed = False
        self._seat: int | None = None  # whose table is open in a dialog
        self._picker = Picker(game.view(), self._judge)
        self._marker = Marker(game.view(), self._judge)
        self._sandbox: Screen | None = None

    @property
    def _thinking(self) -> Thinking[Review]:
        player, hand = key = self._player, self._hand
        if key not in self._reviews:
            self._reviews[key] = Thinking(partial(_review, self._game, player, hand))
        return self._reviews[key]

    def game_id(self) -> str:
        return self._sandbox.game_id() if self._sandbox else self._game.kind

    def moment(self) -> str:
        return self._sandbox.moment() if self._sandbox else "review"

    def spoken(self) -> str:
        if self._sandbox:
            return self._sandbox.spoken()
        if self._trying:
            feedback = self._picker.refusal or self._marker.refusal or self._picker.outlook
            return self._verdict(self._trying) if self._tried else str(feedback)
        return self._thinking.result.summary if self._thinking.result else ""

    def leave(self) -> bool:
        """One step back at a time."""
        if self._sandbox:
            self._sandbox = None if self._sandbox.leave() else self._sandbox
        elif self._trying:
            self._trying = None
        else:
            for each in self._reviews.values():
                each.cancel()
            return True
        return False

    def _parts(self) -> Parts:
        return (self._picker, self._marker) if self._trying else ()

    def _front(self) -> Part | None:
        return self._sandbox

    def draw(self, way_back: Child = None) -> Child:
        if self._sandbox:
            return self._sandbox.draw(way_back)
        if self._trying:
            page = self._draw_try(self._trying, way_back)
            return page, None if self._seat is None else seat_dialog(self._picker.view, self._seat)
        found = self._thinking.look()
        names = self._people
        hands = {n: f"Round {n}" for n in range(1, self._game.position.hand_number + 1)}
        toolbar = tag(
            "div.toolbar",
            way_back,
            tag("h2", f"{whose(self._player, opening=True)} review"),
            tabs("Player", "player", names, self._player) if len(names) > 1 else None,
            tabs("Round", "hand", hands, self._hand) if len(hands) > 1 else None,
        )
        waiting = tag("div.paper.sheet-of", self._thinking.waiting("Going through each decision…"))
        report = self._report(found) if found else waiting
        return tag("div.stage.review", toolbar, report, data_moment=ANY_MOMENT)

    def _report(self, found: Review) -> Child:
        slips = [self._slip(rank, each) for rank, each in enumerate(found.costliest, 1)]
        return (
            tag(
                "div.paper.sheet-of",
                tag("p.gist", found.summary),
                margin_chart(found),
                tag("p.hint", _CHART),
            ),
            tag("h3.label", "The costliest decisions") if slips else None,
            tag("div.places", slips),
        )

    def _slip(self, rank: int, decision: Decision) -> Markup:
        made, by_default = decision.chosen.option, ""
        if isinstance(made, Mark) and decision.game.bot_move() == decision.move:
            by_default = " It is the box that “Mark for me” chooses, which is not always the best."
        return tag(
            "div.place-card.paper",
            tag("div.row", tag("span.rank", rank), tag("b", decision.when)),
            tag("p", f"{capital(as_noun(made))} cost {points(decision.cost, False)}.", by_default),
            tag("p.hint", decision.analysis.reason(decision.move, naming=False)),
            tag(
                "div.row",
                button("Try that again", "try", rank, "main"),
                button("What if?", "explore", rank, "quiet"),
            ),
        )

    def _draw_try(self, decision: Decision, way_back: Child) -> Markup:
        analysis = decision.analysis
        passed = bool(self._tried) and analysis.as_good(self._tried)
        shown = analysis if passed or self._revealed else None
        self._picker.show(decision.game.view(self._player), shown)
        self._marker.show(self._picker.view, shown)
        board = diagrams(decision.game, self._player, self._picker, self._marker)
        kind = ".right" if passed else ".wrong" if self._tried else ""
        asked = ("In the game: ", move_picture(decision.chosen.option), ". Find a better move.")
        tried = analysis[self._tried].option if self._tried else None
        side = tag(
            f"div.verdict.paper{kind}",
            tag("p", self._verdict(decision) if self._tried else asked),
            advice_for(shown, self._picker.play or tried, rows=6) if shown else None,
            tag("p.hint", COACH.meaning) if shown else None,
            None if shown else tag("p", button("Show the answer", "reveal", look="toggle")),
            data_key=f"{self._tried} {self._revealed}",
            data_reveal="start" if self._tried or self._revealed else None,
        )
        toolbar = tag(
            "div.toolbar", way_back, tag("h2", f"{decision.when}, again"), data_reveal="start"
        )
        return tag(
            "div.stage.sandbox.again", toolbar, tag("div.work", tag("div.play-area", board), side)
        )

    def _verdict(self, decision: Decision) -> str:
        if decision.analysis.as_good(self._tried):
            return "Right. No move is clearly better."
        return f"Not yet. {decision.analysis.reason(self._tried, naming=False)}"

    def _judge(self, move: str) -> None:
        asked = self._trying.analysis if self._trying else None
        offered = asked and move in (each.move for each in asked)
        if asked and not offered and isinstance(made := asked.best.option, Mark):
            self._marker.refusal = IllegalMove("P11", f"Here the question is the {made.prop}.")
            return
        self._tried = move
        self._picker.reset()

    def _decision(self, rank: int) -> Decision | None:
        return self._thinking.result.costliest[rank - 1] if self._thinking.result else None

    @on_press("player")
    def _on_player(self, name: str) -> None:
        self._player = name if name in self._people else self._player

    @on_press("hand")
    def _on_hand(self, number: int) -> None:
        self._hand = number

    @on_press("try")
    def _on_try(self, rank: int) -> None:
        self._trying, self._tried, self._revealed = self._decision(rank), "", False

    @on_press("seat")
    def _on_seat(self, number: int) -> None:
        self._seat = number

    @on_press("close")
    def _on_close(self) -> None:
        self._seat = None

    @on_press("reveal")
    def _on_reveal(self) -> None:
        self._revealed = True

    @on_press("explore")
    def _on_explore(self, rank: int) -> None:
        if decision := self._decision(rank):
            self._sandbox = what_if(self._store, decision.game, self._game, self._player)


def _review(game: Prestige, player: str, hand: int, progress: Progress) -> Review:
    return review(game, player, hand=hand, progress=progress)
