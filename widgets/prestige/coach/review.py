"""The review of a finished game: the chart, the costliest decisions, and another try at each."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from illusions.core.errors import IllegalMove
from illusions.core.markup import Child, tag
from illusions.core.words import whose
from illusions.prestige.coach.reasons import points
from illusions.prestige.coach.review import Decision, Review, review
from illusions.prestige.game import Prestige
from illusions.prestige.moves import Mark
from illusions.prestige.pictures.advice import move_picture
from illusions.prestige.pictures.charts import margin_chart

from ...forms import tabs
from ...panel import ANY_MOMENT, Part, Screen, button
from ...sandbox.what_if import what_if
from ...thinking import Thinking
from ..sandbox.board import Board
from .hint import MEANING, advice


class ReviewScreen(Screen):
    name = "Review"

    def __init__(self, game: Prestige, people: Sequence[str]) -> None:
        self._game, self._people = game, people or game.players
        self._reviews: dict[tuple[str, int], Thinking[Review]] = {}
        self._player, self._hand = self._people[0], game.position.hand_number
        self._trying: Decision | None = None
        self._tried = ""
        self._revealed = False
        self._board = Board(game, self._judge, marks_for_you=False)
        self._sandbox: Screen | None = None

    @property
    def _thinking(self) -> Thinking[Review]:
        player, hand = key = self._player, self._hand
        if key not in self._reviews:
            self._reviews[key] = Thinking(
                lambda p: review(self._game, player, hand=hand, progress=p)
            )
        return self._reviews[key]

    @property
    def moment(self) -> str:  # type: ignore[override]
        return self._sandbox.moment if self._sandbox else "review"

    @property
    def spoken(self) -> str:  # type: ignore[override]
        if self._sandbox:
            return self._sandbox.spoken
        if self._trying:
            return self._verdict(self._trying) if self._tried else self._board.spoken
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

    def _parts(self) -> Iterable[Part]:
        return (self._board,) if self._trying else ()

    def _answer(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        if self._sandbox:
            return self._sandbox._answer(action, value, form)
        return super()._answer(action, value, form)

    def draw(self, way_back: Child = None) -> Child:
        if self._sandbox:
            return self._sandbox.draw(way_back)
        if self._trying:
            return self._draw_try(self._trying, way_back)
        found = self._thinking.look()
        names = {name: name for name in self._people}
        hands = {str(n): f"Hand {n}" for n in range(1, self._game.position.hand_number + 1)}
        toolbar = tag(
            "div.toolbar",
            way_back,
            tag("h2", f"{whose(self._player, opening=True)} review"),
            tabs("Player", "player", names, self._player) if len(names) > 1 else None,
            tabs("Hand", "hand", hands, self._hand) if len(hands) > 1 else None,
        )
        waiting = tag("div.paper.sheet-of", self._thinking.waiting("Going through each decision…"))
        return tag(
            "div.stage.review",
            toolbar,
            self._report(found) if found else waiting,
            data_moment=ANY_MOMENT,
        )

    def _report(self, found: Review) -> Child:
        slips = [self._slip(rank, each) for rank, each in enumerate(found.costliest, 1)]
        how = "It jumps with luck, too. Green shows where a better move would have led."
        return (
            tag(
                "div.paper.sheet-of",
                tag("p.gist", found.summary),
                margin_chart(found),
                tag("p.hint", MEANING, " ", how),
            ),
            tag("h3.label", "The costliest decisions") if slips else None,
            tag("div.places", slips),
        )

    def _slip(self, rank: int, decision: Decision) -> Markup:
        return tag(
            "div.place-card.paper",
            tag("div.row", tag("span.rank", rank), tag("b", decision.when)),
            tag(
                "p", move_picture(decision.chosen.option), f" cost {points(decision.cost, False)}."
            ),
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
        board = self._board.draw(decision.game, self._player, shown)
        kind = ".right" if passed else ".wrong" * bool(self._tried)
        asked = ("In the game: ", move_picture(decision.chosen.option), ". Find a better move.")
        tried = analysis[self._tried].option if self._tried else None
        side = tag(
            f"div.verdict.paper{kind}",
            tag("p", self._verdict(decision) if self._tried else asked),
            advice(shown, self._board.picker.play or tried, rows=6) if shown else None,
            None if shown else tag("p", button("Show the values", "reveal", kind="toggle")),
            data_key=self._tried,
            data_reveal="nearest",
        )
        toolbar = tag("div.toolbar", way_back, tag("h2", f"{decision.when}, again"))
        return tag(
            "div.stage.bench.again", toolbar, tag("div.work", tag("div.play-area", board), side)
        )

    def _verdict(self, decision: Decision) -> str:
        if decision.analysis.as_good(self._tried):
            return "Right. No move is clearly better."
        return f"Not yet. {decision.analysis.reason(self._tried, naming=False)}"

    def _judge(self, move: str) -> None:
        asked = self._trying.analysis if self._trying else None
        if (
            asked
            and isinstance(made := asked.best.option, Mark)
            and move not in (e.move for e in asked)
        ):
            self._board.marker.refusal = IllegalMove(
                "P11", f"Here the question is the {made.prop}."
            )
            return
        self._tried = move
        self._board.picker.reset()

    def _decision(self, rank: str) -> Decision | None:
        return self._thinking.result.costliest[int(rank) - 1] if self._thinking.result else None

    def _on_player(self, name: str) -> None:
        self._player = name if name in self._people else self._player

    def _on_hand(self, number: str) -> None:
        self._hand = int(number)

    def _on_try(self, rank: str) -> None:
        self._trying, self._tried, self._revealed = self._decision(rank), "", False

    def _on_reveal(self, _: str) -> None:
        self._revealed = True

    def _on_explore(self, rank: str) -> None:
        if decision := self._decision(rank):
            self._sandbox = what_if(decision.game, self._game, self._player)
