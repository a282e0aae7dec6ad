"""What a table asks of its session, and the session that keeps a game in memory."""

from collections.abc import Mapping
from functools import partial

from markupsafe import Markup

from illusions.core.coach import Progress, unwatched
from illusions.core.errors import IllusionsError
from illusions.core.fields import seat_of
from illusions.core.markup import Child, tag
from illusions.core.study import G

from ..base import button, on_press
from ..base.thinking import Thinking
from ..board import Session

PAUSES = {"Normal": 700, "Fast": 120, "Slow": 1600}  # milliseconds before a bot's move
_STRENGTHS = {"random": "easy", "steady": "medium", "master": "hard"}


def bot_name(bot: str) -> str:
    """As it is called on the screen."""
    return f"{_STRENGTHS.get(bot, bot)} bot"


class TableSession(Session[G]):
    seen: list[int] | None = None  # the board's, if it was in a pause when the page was last left

    def catch_up(self) -> None:
        """Take in the moves that were made elsewhere."""

    def tools(self) -> tuple[Child, Child]:
        """For the two ends of the toolbar."""
        return None, None

    def after_the_game(self) -> Child:
        return None

    def cue(self, paused: bool, delay: float) -> Markup | None:
        """A timer for what is to happen next by itself."""
        return None

    def banner(self) -> Child:
        return None

    def remember(self, seen: list[int] | None) -> None:
        """Called after each press, with the board's `seen` if it is in a pause."""

    def overtakes(self, before: G) -> bool:
        """Whether a press that was meant for `before` is to be ignored now."""
        return True

    def set_game(self, game: G) -> None:
        raise IllusionsError("This table's game cannot be replaced.")


class MemorySession(TableSession[G]):
    """People and bots at one screen."""

    def __init__(self, game: G, bots: Mapping[str, str]) -> None:
        self.pace = next(iter(PAUSES))
        self._thinking: tuple[G, Thinking[G]] | None = None
        self.seat(game, bots)

    def seat(self, game: G, bots: Mapping[str, str]) -> None:
        if not isinstance(bots, Mapping):
            raise IllusionsError('bots: name a bot for each player, as in {"Ben": "steady"}.')
        for bot in bots.values():
            game.bot(bot)  # refuses an unknown one now, and not at its first turn
        self.bots = {game.players[seat_of(name, game.players)]: bot for name, bot in bots.items()}
        super().__init__(game, [name for name in game.players if name not in self.bots])

    def start(self, game: G, bots: Mapping[str, str]) -> None:
        """A new game, where `seat` may go on with an old one."""
        self.seat(game, bots)

    def set_game(self, game: G) -> None:
        kept = ((name, bot) for name, bot in self.bots.items() if name in game.players)
        self.seat(game, {name: bot if bot in game.bots else "steady" for name, bot in kept})

    def go_to(self, game: G) -> None:
        self.game = game

    def play(self, move: str, by: str) -> None:
        self.go_to(self.game.play(move, by=by))

    def note(self, player: str) -> str:
        return bot_name(self.bots[player]) if player in self.bots else ""

    def tools(self) -> tuple[Child, Child]:
        no_undo = self._before_last_choice() is None
        undo = button("Undo", "undo", look="quiet", disabled=no_undo, data_keys="u")
        speed = button(f"Bot speed: {self.pace}", "pace", look="quiet")
        return undo, speed if self.bots else None

    def after_the_game(self) -> Child:
        return button("Play again", "again", look="main", data_focus="")

    def cue(self, paused: bool, delay: float) -> Markup | None:
        """The page's timer moves the bots, so a closed page leaves its kernel idle."""
        due = not self.people if paused else not (self.game.over or self.person_to_move)
        if not (due and delay):
            return None
        if self._thinking and self._thinking[0] is self.game:  # its pause is over
            return tag("i", data_do="bot", data_after=40, data_value=self._thinking[1].looks)
        after = max(100, round(delay * PAUSES[self.pace]))
        action = "go_on" if paused else "bot"
        return tag("i", data_do=action, data_after=after, data_value=self.game.move_count)

    def _before_last_choice(self) -> G | None:
        """Where undo goes: bots' moves are taken back along with the last person's."""
        game = self.game
        while game.previous and game.last_mover not in self.people:
            game = game.previous
        return game.previous

    @on_press("undo")
    def _on_undo(self, _: str) -> None:
        self.undo()

    def undo(self) -> None:
        if earlier := self._before_last_choice():
            while earlier.previous and earlier.is_midway:
                earlier = earlier.previous
            self.go_to(earlier)

    @on_press("bot")
    def _on_bot(self, _: str) -> None:
        """Bots that choose at the same time as people do so after them."""
        game = self.game
        if game.over or self.person_to_move:
            return
        if not any(self.bots[name] in game.slow_bots for name in game.waiting):
            self.go_to(_after_bots(game, self.bots))
            return
        if self._thinking is None or self._thinking[0] is not game:
            self._thinking = game, Thinking(partial(_after_bots, game, self.bots))
        thinking = self._thinking[1]
        if after := thinking.look():
            self.go_to(after)
        elif thinking.finished:
            self.go_to(_after_bots(game, dict.fromkeys(self.bots, "steady")))
            self.notice = f"{thinking.trouble} The medium bot has made this move instead."

    @on_press("lift")
    def _on_lift(self, _: str) -> None:
        self.holder = self.person_to_move or self.holder

    @on_press("again")
    def _on_again(self, _: str) -> None:
        self.start(self.game.dealt_again(), self.bots)

    @on_press("pace")
    def _on_pace(self, _: str) -> None:
        paces = list(PAUSES)
        self.pace = paces[(paces.index(self.pace) + 1) % len(paces)]


def _after_bots(game: G, bots: Mapping[str, str], _: Progress = unwatched) -> G:
    for name in game.waiting:
        if name in game.waiting:  # an earlier bot's move may have settled it
            game = game.bot_go(bots[name], name)
    return game
