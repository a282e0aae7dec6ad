"""The board of Trickerion, which stops at each week's end for its accounts."""

from illusions.core.markup import Child, tag
from illusions.trickerion.board import Board as Magoria
from illusions.trickerion.game import Trickerion
from illusions.trickerion.master.advice import Advice, advice
from illusions.trickerion.notation import read_move
from illusions.trickerion.pictures import alley, players, town
from illusions.trickerion.pictures.accounts import score_picture
from illusions.trickerion.pictures.legend import legend
from illusions.trickerion.pictures.table import tracker
from illusions.trickerion.spoken import in_words
from illusions.trickerion.view import View

from ..base import Parts, button, dialog, on_press
from ..base.layout import guide
from ..base.log import log_picture
from ..base.rules import status_line
from ..board import Board, Session
from .controls import Controls
from .report import week_report, weeks_ended

_RECENT = 16  # lines of the log


class TrickerionBoard(Board[Trickerion]):
    def __init__(self, session: Session[Trickerion]) -> None:
        super().__init__(session)
        self._controls = Controls(self.game.view(), self.make_move)
        self._hinted: Trickerion | None = None
        self._advice = Advice((), "")

    def _parts(self) -> Parts:
        return (self._controls,)

    def make_move(self, move: str) -> View:
        """It goes on for the seat that began the press, whoever else is choosing."""
        mover = self._controls.view.me.name
        if self.mover and mover in self.game.waiting:
            self.session.play(move, mover)
        if move == "done":
            self.session.put_down()
        return self.game.view(mover)

    def sights(self) -> list[int]:
        return [weeks_ended(self.game)]

    @property
    def delay(self) -> float:
        return 0 if self.paused else 1

    @property
    def no_looking_back(self) -> str:
        if self.game.has_secrets and self.session.people[1:]:
            return "The sandbox would give a secret away now."
        return super().no_looking_back

    def view(self) -> View:
        """An onlooker's, unless a move can be made."""
        return self.game.view(None if self.curtained else self.mover)

    def _prompt(self) -> str:
        return f"Week {self.seen[0] + 1} is over." if self.paused else super()._prompt()

    @property
    def feedback(self) -> str:
        hint = self.hint()
        return self._controls.spoken or (f"{hint.steps} The plan: {hint.plan}" if hint else "")

    def hint(self) -> Advice | None:
        game, mover = self.game, self.mover
        if mover is None or self.curtained or self._hinted is not game.asked_at(mover):
            return None
        return self._advice

    def heading(self) -> Child:
        at = self.game.view().board
        week = f"Week {at.turn} of {at.rules.turns}" if at.dice else "Setup"
        return tag("b.label", week), tracker(at)

    def hint_button(self) -> Child:
        off = not self.view().my_turn
        return button("Hint", "hint", look="quiet", data_keys="h", disabled=off)

    def tools(self) -> Child:
        symbols = button("Symbols", "open", "symbols", "quiet", title="What each picture means")
        return super().tools(), symbols

    def draw(self, aside: Child) -> Child:
        side: Child = log_picture(self.game.log(self.viewer)[-_RECENT:])
        if hint := self.hint():
            side = guide(
                "Hint",
                tag("p", hint.steps),
                tag("p", tag("b", "The plan: "), hint.plan),
                tabindex=0,
            )
        elif aside:
            side = tag("div.guided", aside, side)
        curtain = self.curtain() if self.curtained else None
        return self._town(self.game.view(self.viewer).board, self.viewer, curtain, side)

    def draw_study(self, eyes: str | None, next_move: Child) -> Child:
        game = self.game
        if game.over:
            return tag("div.outcome.paper", tag("p.prompt", game.verdict), self.score(game))
        bar = tag("div.row.action-bar", next_move) if next_move else None
        at = game.view(eyes).board if eyes else game.board
        return tag("div.row", self.heading()), self._town(at, eyes, bar, None)

    def _town(self, at: Magoria, viewer: str | None, bar: Child, side: Child) -> Child:
        """`bar` takes the place of the actions."""
        game, controls = self.game, self._controls
        controls.show(self.view())
        me = at.players[game.players.index(self.mover or viewer or game.to_move or game.players[0])]
        status = status_line(game.kind, self.prompt, controls.refusal)
        has_alley = at.rules.dark_alley
        return tag(
            "div.magoria.with-alley" if has_alley else "div.magoria",
            players.standings(at, controls, self.note),
            tag("div.cue", status, bar or controls.bar()),
            town.downtown(at, controls),
            town.market(at, controls),
            has_alley and (alley.alley(at, controls), alley.prophecy(at)),
            town.theater(at, controls),
            players.team(at, me, controls, controls.planner()),
            has_alley and alley.hand(at, me, controls),
            players.workshop(at, me, controls),
            tag("div.wings", side) if side else None,
            data_seats=len(at.players),
        )

    def score(self, game: Trickerion) -> Child:
        return score_picture(game.board)

    def move_label(self, game: Trickerion, move: str | None) -> Child:
        opens = game.last_mover != game.undo().last_mover or not game.undo().goes_on
        secret = (
            "Keep a card"
            if game.events[:1] and game.events[0].kind == "keep"
            else "Lay a card face down"
        )
        name = tag("small", game.last_mover, ":\xa0") if opens else None
        return tag("span.step", name, in_words(read_move(move)) if move else secret)

    def dialog(self) -> Child:
        if self.opened and self.opened[0] == "score":
            return dialog("If the game ended now", self.score(self.game))
        if self.opened and self.opened[0] == "symbols":
            return dialog("What the symbols mean", legend(self.game.rules.dark_alley))
        if self.opened or not self.paused:
            return super().dialog() or self._controls.dialog()
        week = self.seen[0] + 1
        label = "See the final score" if week == self.game.rules.turns else "On to the next week"
        return dialog(f"The end of week {week}", week_report(self.game, week), close=label)

    @on_press("close")
    def _close_or_go_on(self) -> None:
        if not self.opened:
            self._controls.close()
            if self.paused:
                self.seen = [self.seen[0] + 1]
        self.opened = None

    @on_press("hint")
    def _on_hint(self) -> None:
        if (view := self.view()).my_turn:
            self._hinted, self._advice = self.game.asked_at(view.me.name), advice(view)
