"""The base of every game's board."""

from typing import Any, Generic

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.coach import AnyAnalysis
from illusions.core.comparison import Comparison
from illusions.core.markup import Child, tag
from illusions.core.study import G
from illusions.core.words import is_you, signed, whose

from ..base import Part, button, dialog, on_press
from ..base.layout import table_row
from ..base.log import log_picture
from ..base.rules import listing_of
from .session import Session


class Board(Part, Generic[G]):
    """A game's own must have `draw`, and handlers that call `play`. The rest has defaults."""

    def __init__(self, session: Session[G]) -> None:
        self.session = session
        self.opened: tuple[str, str] | None = None  # the dialog, and what it is about
        self.analysis: AnyAnalysis | None = None  # the coach's values, when they are to be shown
        self.simple = False  # whether a study is drawn for a beginner
        self.catch_up()

    @property
    def game(self) -> G:
        return self.session.game

    def draw(self, aside: Child) -> Child:
        """Only what `viewer` may know. `aside` is a hint or a guide to make room for."""
        raise NotImplementedError

    def draw_study(self, eyes: str | None, next_move: Child) -> Child:
        """For the sandbox, where no `eyes` means open hands. `next_move` is a button, if any."""
        return self.draw(next_move)

    def draw_question(self, player: str, open_hands: bool) -> Child:
        """For a teacher's exercise or guided lesson, which `player` answers on this board."""
        return self.draw_study(None if open_hands else player, None)

    def play(self, move: str) -> None:
        if self.mover is not None:
            self.session.play(move, self.mover)

    # Who is looking

    @property
    def mover(self) -> str | None:
        """The person whom the board is waiting for."""
        return None if self.paused or self.session.halted else self.session.person_to_move

    @property
    def curtained(self) -> bool:
        """The mover has yet to take the device."""
        return self.game.has_secrets and self.mover not in (None, self.session.holder)

    @property
    def viewer(self) -> str | None:
        """Whose secrets may be on the screen."""
        if not self.game.has_secrets:
            return self.mover or next(iter(self.session.people), None)
        return None if self.curtained else self.session.holder

    @property
    def no_looking_back(self) -> str:
        return self.session.no_looking_back

    def curtain(self, hiding: str = "cards") -> Markup:
        lift = button(
            f"Show {whose(self.mover or '')} {hiding}", "lift", look="main", data_focus=""
        )
        return tag("div.curtain", tag("p", "Everyone else, look away."), lift)

    def note(self, seat: int) -> str:
        return self.session.note(self.game.players[seat])

    # Pauses, so that people see what has happened

    def sights(self) -> list[int]:
        """How many things of each sort have been worth a pause, such as finished tricks."""
        return []

    def catch_up(self) -> None:
        self.seen = self.sights()

    @property
    def paused(self) -> bool:
        return self.seen != self.sights()

    @property
    def delay(self) -> float:
        """Before a bot moves, or a pause ends with nobody watching: 1 is usual, and 0 is never."""
        return 2.5 if self.game.worth_a_pause else 1

    # Words

    @property
    def prompt(self) -> str:
        """Whose turn it is, and what can be done."""
        return self.session.halted or self._prompt()

    def _prompt(self) -> str:
        if self.game.over:
            return self.game.verdict
        if self.curtained:
            return f"Pass the device to {self.mover}."
        return self.addressed(self.game.view(self.mover).prompt)

    def addressed(self, prompt: str) -> str:
        if self.mover and self.session.people[1:] and not is_you(self.mover):
            stand_in = any(map(is_you, self.game.players))  # or "you" would be two people
            return f"Play for {self.mover}. {prompt}" if stand_in else f"{self.mover}: {prompt}"
        return prompt

    @property
    def feedback(self) -> str:
        """For a screen reader: what the last press did, if it made no move."""
        return ""

    def narration(self, news: str) -> str:
        """For a screen reader, given the events since it last spoke."""
        return f"{news} {self.prompt}".strip()

    # What stands around the board

    def heading(self) -> Child:
        return tag("b.label", self.game.name)

    def hint_button(self) -> Child:
        """For a game that gives hints without a coach."""
        return None

    def tools(self) -> Child:
        return button("Score", "open", "score", "quiet")

    def look_back(self) -> Child:
        """The way to study a finished game."""
        return button("Replay it in the sandbox", "what_if")

    def score(self, game: G) -> Child:
        ranked = sorted(game.totals.items(), key=lambda pair: -pair[1])
        rows = (
            table_row(name, tag("td", str(points).replace("-", "−"))) for name, points in ranked
        )
        return tag("table.totals", tag("tbody", rows), aria_label="Points")

    def comparison(self, compared: Comparison[G]) -> Child:
        sides = zip(compared.names, compared.games, strict=True)
        return tag("p", tag("b", compared.summary)), [
            (tag("h3.label", name), self.score(game), tag("p", game.verdict))
            for name, game in sides
        ]

    def advice(self, analysis: Any) -> Child:
        """The coach's best few moves."""
        rows = (
            tag(
                "li",
                tag("span.what", self.move_picture(each.move)),
                value_of(analysis, each.move),
            )
            for each in analysis.moves[:4]
        )
        why = tag("p.why", tag("b", self.move_picture(analysis.best.move), ": "), analysis.reason())
        return tag("div.advice", tag("ol", rows), why, tag("p.hint", analysis.key()))

    def move_picture(self, move: str) -> Child:
        return move

    def move_label(self, game: G, move: str | None) -> Child:
        """In the sandbox's list: the move that led to `game`, which is None if it is a secret."""
        shown = self.move_picture(move) if move else "in secret"
        return tag("span.by", tag("small", game.last_mover), "\xa0", shown)

    def rules(self, at: str) -> Child:
        return listing_of(self.game.kind, self.game.rules, at)

    def dialog(self) -> Child:
        match self.opened:
            case ("rules", at):
                return dialog("The rules", self.rules(at))
            case ("log", _):
                return dialog("The play so far", log_picture(self.game.log(self.viewer)))
            case ("score", _):
                return dialog("The score as it stands", self.score(self.game))
        return None

    @on_press("open")
    def _on_open(self, name: str) -> None:
        self.opened = (name, "")

    @on_press("rules")
    def _on_rules(self, rule: str) -> None:
        self.opened = ("rules", rule)

    @on_press("close")
    def _on_close(self, _: str) -> None:
        self.opened = None


def value_of(analysis: AnyAnalysis, move: str) -> Markup:
    valued = analysis[move]
    figure = tag("b", signed(valued.value)), tag("small", f" ±{valued.error:.1f}")
    return tag("span.worth.good" if analysis.as_good(move) else "span.worth", figure)


def finale(heading: str, score: Child, actions: Child) -> Markup:
    title = tag("h2", icon("star"), " ", heading, " ", icon("star"))
    return tag("div.finale.paper", title, score, tag("div.row", actions))
