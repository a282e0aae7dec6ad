"""The whole table: picker, sheet, trick, piles, score and log, for people and bots."""

from collections.abc import Iterable

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.core.words import whose
from illusions.prestige.game import Prestige
from illusions.prestige.pictures.piles import lost_pile, race_picture, won_pile
from illusions.prestige.pictures.score import score_picture
from illusions.prestige.position import Phase
from illusions.prestige.view import View

from ..log import log_picture
from ..panel import Part, button, dialog, when
from ..reference import status_line
from ..table.table import GameTable
from ..thinking import Thinking
from .coach.hint import Hint
from .marker import Marker
from .pacing import Pacing
from .picker import Picker
from .pieces import PrestigePanel
from .scenery import face_down, seat_badge, seat_in_full, trick_scene

_SLOW_BOTS = ("master",)  # they think on a thread


def _turn(game: Prestige, bot: str) -> Prestige:
    """One move, or all the marks of one card."""
    after = game.play(game.bot_move(bot))
    while (
        after.to_move == game.to_move and game.position.phase is after.position.phase is Phase.MARK
    ):
        after = after.play(after.bot_move(bot))
    return after


class Table(GameTable[Prestige], PrestigePanel):
    """A game to play: `Table(game, bots={"Ben": "steady"})`. Seats not named are people."""

    def _lay(self) -> None:
        self._picker = Picker(self.game.view(), self._play)
        self._marker = Marker(self.game.view(), self._play)
        self._hint: Hint | None = None
        self._bot_turn: Thinking[Prestige] | None = None

    def _catch_up(self, game: Prestige) -> None:
        self._pacing = Pacing(game)

    def _seen_so_far(self) -> list[int]:
        return self._pacing.seen

    def _see_up_to(self, seen: list[int]) -> None:
        self._pacing.see_up_to(seen)

    def _follow_game(self, change: object) -> None:
        self._drop_hint()
        self._bot_turn = None
        super()._follow_game(change)

    def _drop_hint(self) -> None:
        if self._hint:
            self._hint.thinking.cancel()
        self._hint = None

    def _parts(self) -> Iterable[Part]:
        return self._picker, self._marker

    # Who is looking, and at what

    @property
    def _held(self) -> bool:
        return self._pacing.holds_trick(self.game, bool(self._sitting.person_to_move(self.game)))

    @property
    def _paused(self) -> bool:
        return self._held or self._pacing.hand_is_over(self.game)

    @property
    def _may_hint(self) -> bool:
        """Not behind the curtain, even while marking: a hint would tell of the hand."""
        return self._mover is not None and not self._curtained

    def _view(self) -> View:
        player = (
            self._mover or self._sitting.holder or (self._sitting.people or self.game.players)[0]
        )
        ended = self._pacing.ended_hand(self.game)
        return self.game.end_of_hand(ended, player) if ended else self.game.view(player)

    def _prompt(self) -> str:
        if self._held:
            return (
                "That was the last trick."
                if self._pacing.hand_is_over(self.game)
                else "The trick is over."
            )
        if self._pacing.hand_is_over(self.game):
            return self.game.verdict if self.game.over else self._view().prompt
        if self._mover is None or (self._curtained and not self._marker.active):
            return super()._prompt()
        prompt = self._view().prompt if self._marker.active else self._picker.prompt
        return self._addressed(prompt)

    def _spoken(self) -> str:
        if refusal := self._picker.refusal or self._marker.refusal:
            return str(refusal)
        if self._picker.outlook:
            return self._picker.outlook
        if self._hint:
            return self._hint.spoken
        return super()._spoken()

    # Drawing

    def _draw(self) -> Child:
        view = self._view()
        private = self._viewer is not None
        if self._hint:
            self._hint.thinking.look()
        values = self._hint.values if self._hint else None
        self._picker.show(view if private else self.game.view(), values)
        self._marker.show(view, values)
        if self._pacing.hand_is_over(self.game) and not self._held:
            content = self._result(view)
        else:
            content = self._in_play(view, private)
        toolbar = self._toolbar(self._where(view), "Score")
        return tag("div.stage.table", toolbar, content), self._cue(), self._dialog()

    def _where(self, view: View) -> str:
        playing = (
            view.phase is Phase.PLAY and not self._held and (view.trick.plays or not view.tricks)
        )
        left = view.hand_sizes[0] + any(play.seat == 0 for play in view.trick.plays)
        where = f"Trick {len(view.tricks) + bool(playing)} of {len(view.tricks) + left}"
        where = {Phase.DRAFT: "The draft", Phase.CHOOSE: "The deal"}.get(view.phase, where)
        if view.hands_in_game > 1:
            where = f"Hand {view.hand_number} of {view.hands_in_game} · {where}"
        return where

    def _help(self) -> Child:
        return button("Hint", "hint", kind="quiet", disabled=when(not self._may_hint))

    def _in_play(self, view: View, private: bool) -> Markup:
        mine, count = view.seat or 0, len(view.seats)
        rivals = (self._badge(view, (mine + step) % count) for step in range(1, count))
        picker, marker = self._picker, self._marker
        tray = None if self._held else picker.tray()
        status = status_line(self._prompt(), picker.refusal or marker.refusal, self._next_step())
        return tag(
            f"div.board.in-{view.phase}" + ".marking" * marker.active,
            tag("div.rivals", rivals),
            tag("div.centre", tray or trick_scene(view, self._held)),
            status,
            tag("div.mine", self._badge(view, mine)),
            tag("div.hand", self._hand(view, private)),
            tag("div.controls", None if self._held else picker.controls()),
            tag("div.left", lost_pile(view.me, view.rules)),
            tag("div.middle", marker.draw()),
            tag("div.right", won_pile(view.me)),
            tag("div.standings", race_picture(view.score)),
            self._hint.draw(picker.play) if self._hint else self._aside(),
        )

    def _aside(self) -> Markup:
        return tag("div.recent", log_picture(self.game.log(self._viewer), last_parts=2))

    def _badge(self, view: View, seat: int) -> Markup:
        return seat_badge(view, seat, "" if view.is_opponent(seat) else self._note(seat))

    def _hand(self, view: View, private: bool) -> Child:
        if self._curtained and not self._marker.active:
            return self._curtain()  # marking needs none: sheets are open
        if not private:
            return face_down(len(view.hand))
        if self._held:  # the next trick may have begun, but it cannot be seen yet
            return self._picker.hand_at_rest()
        return self._picker.hand()

    def _next_step(self) -> Child:
        if self._held:
            label = "See the score" if self._pacing.hand_is_over(self.game) else "Next trick"
            return button(label, "go_on", kind="main", data_focus="")
        return button("Mark for me", "mark_for_me") if self._marker.active else None

    def _result(self, view: View) -> Markup:
        if self.game.over:
            heading, actions = self.game.verdict, self._after_the_game()
        else:
            heading = view.prompt
            actions = button(
                f"Deal hand {view.hand_number + 1}", "go_on", kind="main", data_focus=""
            )
        return self._finale(heading, score_picture(self.game.scores[: view.hand_number]), actions)

    def _look_back(self) -> Child:
        return button("Review my play", "review")

    def _cue(self) -> Markup | None:
        if self._opened or (self._pacing.hand_is_over(self.game) and not self._held):
            return None
        if self._held:
            return None if self._sitting.people else self._timer("go_on", 3)
        if self._sitting.bot_to_move(self.game) is None:
            return None
        if self._bot_turn:  # its pause is over, and it is still thinking
            return tag("i", data_do="bot", data_after=40, data_value=self._bot_turn.looks)
        return self._timer("bot", 1 if self.game.position.phase is Phase.PLAY else 0.6)

    def _dialog(self) -> Child:
        view = self._view()
        match self._opened:
            case ("score", _):
                scores = self.game.scores[: view.hand_number]
                return dialog("The score as it stands", score_picture(scores))
            case ("seat", number):
                name = view.seats[int(number)].name
                return dialog(f"{whose(name, opening=True)} table", seat_in_full(view, int(number)))
        return super()._dialog()

    # Presses

    def _play(self, move: str) -> None:
        if self._mover is None:
            return
        if self._curtained:
            self._sitting.put_down()  # someone else has the device now, to mark
        self._pacing.saw_trick(self.game)
        self._go_to(self.game.play(move))

    def _on_mark_for_me(self, _: str) -> None:
        mover = self._mover
        while mover and self._mover == mover and self.game.position.phase is Phase.MARK:
            before = self.game
            self._play(before.bot_move())
            if self.game.previous is not before:
                break

    def _on_bot(self, _: str) -> None:
        game, bot = self.game, self._sitting.bot_to_move(self.game)
        if bot is None or self._held or self._pacing.hand_is_over(game):
            return
        if bot not in _SLOW_BOTS:
            self._go_to(_turn(game, bot))
            return
        thinking = self._bot_turn = self._bot_turn or Thinking(lambda _: _turn(game, bot))
        if after := thinking.look():
            self._go_to(after)
        elif thinking.finished:
            self._go_to(_turn(game, "steady"))
            self._notice = f"{thinking.trouble} The steady bot has made this move instead."

    def _on_hint(self, _: str) -> None:
        if self._hint and self._hint.thinking.result:
            self._hint.step += 1
        elif self._may_hint:
            self._hint = self._hint or Hint(self.game)

    def _on_review(self, _: str) -> None:
        from .coach.review import ReviewScreen  # not on the way to the first card

        if self.game.over:
            self._cover = ReviewScreen(self.game, self._sitting.people)

    def _on_go_on(self, _: str) -> None:
        self._changes += 1  # a double press must not skip what comes next
        self._told = self.game
        if self._held:
            self._pacing.saw_trick(self.game)
        else:
            self._pacing.catch_up(self.game)
            self._sitting.put_down()  # everyone has been looking at the score

    def _on_seat(self, number: str) -> None:
        self._opened = ("seat", str(int(number) % len(self._view().seats)))
