"""A table of any game: its people and bots, the curtain, undo, the log and the way to what-if."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.words import whose

from ..log import log_picture
from ..panel import ANY_MOMENT, button, dialog, when
from ..sandbox.what_if import what_if, what_if_button
from .game_panel import G, GamePanel
from .sitting import Sitting

PAUSES = {"Normal": 700, "Fast": 120, "Slow": 1600}  # milliseconds before a bot's move


class GameTable(GamePanel[G]):
    def __init__(self, game: G, bots: Mapping[str, str] | None = None) -> None:
        super().__init__(game)
        self._pace = next(iter(PAUSES))
        self._lay()
        self._seat(game, bots or {})
        self._redraw()

    # What each game supplies, beside `_draw`

    def _lay(self) -> None:
        """Make the table's parts."""

    def _catch_up(self, game: G) -> None:
        """Take all that has happened in this game as seen."""

    def _seen_so_far(self) -> list[int]:
        """How much has been seen, as numbers that `_see_up_to` takes back after a reload."""
        return []

    def _see_up_to(self, seen: list[int]) -> None: ...

    def _for_a_new_deal(self, game: G) -> G:
        """This game before its first move, with any edits made since to what it is played with."""
        return game

    @property
    def _paused(self) -> bool:
        """Whether play stands still until something has been seen."""
        return False

    def _prompt(self) -> str:
        """Whose turn it is, and what can be done."""
        if self.game.over:
            return self.game.verdict
        if self._curtained:
            return f"Pass the device to {self._mover}."
        return self._addressed(self.game.view(self._mover).prompt)

    def _addressed(self, prompt: str) -> str:
        return f"{self._mover}: {prompt}" if self._mover and self._sitting.people[1:] else prompt

    # Who is looking

    def _seat(self, game: G, bots: Mapping[str, str]) -> None:
        self._sitting = Sitting(game, bots)
        self._catch_up(game)
        self._told = self._expected = game  # where the latest news starts; where play has led
        self.game = game

    def _follow_game(self, change: Any) -> None:
        if self.game is not self._expected:  # set from outside
            players = self.game.players
            bots = {name: bot for name, bot in self._sitting.bots.items() if name in players}
            self._seat(self.game, bots)
        super()._follow_game(change)

    def _go_to(self, game: G) -> None:
        self._told, self._expected = self.game, game
        self.game = game

    @property
    def _mover(self) -> str | None:
        """The person whom the table is waiting for."""
        return None if self._paused else self._sitting.person_to_move(self.game)

    @property
    def _curtained(self) -> bool:
        """The mover has yet to take the device."""
        return self._mover not in (None, self._sitting.holder)

    @property
    def _viewer(self) -> str | None:
        """Whose secrets may be on the screen."""
        return None if self._curtained else self._sitting.holder

    def _spoken(self) -> str:
        news = self.game.log(self._viewer)[len(self._told.log(self._viewer)) :]
        return " ".join([*(event.text for event in news), self._prompt()])

    def _note(self, seat: int) -> str:
        """What to say beside this seat's name."""
        bot = self._sitting.bots.get(self.game.players[seat])
        return f"{bot} bot" if bot else ""

    # Drawing

    def _toolbar(self, where: Child, *dialogs: str, middle: Child = None) -> Markup:
        return tag(
            "div.toolbar",
            tag("b.label", where),
            middle,
            self._own_tools(),
            (button(name, "open", name.lower(), "quiet") for name in (*dialogs, "Log")),
            button("Rules", "rules", kind="quiet"),
            self._more_tools(),
            data_moment=ANY_MOMENT,  # a bot's move must not swallow a press here
        )

    def _own_tools(self) -> Child:
        no_undo = when(self._sitting.before_last_decision(self.game) is None)
        undo = button("Undo", "undo", kind="quiet", disabled=no_undo, data_keys="u")
        return undo, self._help(), what_if_button() if self._may_explore else None

    def _help(self) -> Child:
        """Tools that use only the mover's own view."""
        return None

    @property
    def _may_explore(self) -> bool:
        return self.game.open_during_play or self.game.over

    def _more_tools(self) -> Child:
        return button(f"Bots: {self._pace}", "pace", kind="quiet") if self._sitting.bots else None

    def _curtain(self) -> Markup:
        label = f"Show {whose(self._mover or '')} cards"
        lift = button(label, "lift", kind="main", data_focus="")
        return tag("div.curtain", tag("p", "Everyone else, look away."), lift)

    def _finale(self, heading: str, score: Child, actions: Child) -> Markup:
        title = tag("h2", icon("star"), " ", heading, " ", icon("star"))
        return tag("div.finale.paper", title, score, tag("div.row", actions))

    def _after_the_game(self) -> Child:
        return self._look_back(), button("Play again", "again", kind="main", data_focus="")

    def _look_back(self) -> Child:
        """The way to study a finished game."""
        return button("Open in the sandbox", "what_if")

    def _timer(self, action: str, pauses: float = 1) -> Markup:
        """The page's timer moves the bots, so a closed page leaves its kernel idle."""
        after = max(100, round(pauses * PAUSES[self._pace]))
        return tag("i", data_do=action, data_after=after, data_value=self._changes)

    def _cue(self) -> Markup | None:
        due = not (self._opened or self._paused) and self._sitting.bot_to_move(self.game)
        return self._timer("bot") if due else None

    def _dialog(self) -> Child:
        if self._opened and self._opened[0] == "log":
            return dialog("The play so far", log_picture(self.game.log(self._viewer)))
        return super()._dialog()

    # Presses

    def _play(self, move: str) -> None:
        if self._mover is not None:
            self._go_to(self.game.play(move, by=self._mover))

    def _on_lift(self, _: str) -> None:
        self._sitting.holder = self._mover or self._sitting.holder

    def _on_undo(self, _: str) -> None:
        if earlier := self._sitting.before_last_decision(self.game):
            self._catch_up(earlier)
            self._go_to(earlier)

    def _on_again(self, _: str) -> None:
        self._start(self._for_a_new_deal(self.game.dealt_again()), self._sitting.bots)

    def _start(self, game: G, bots: Mapping[str, str]) -> None:
        self._seat(game, bots)

    def _on_what_if(self, _: str) -> None:
        """During play it opens through the eyes that are on the screen, and gives nothing away."""
        if not self._may_explore:
            raise IllusionsError("The sandbox would give a secret away now.")
        if self.game.over or not self._sitting.people:
            self._cover = what_if(self.game)
        elif self._viewer:
            self._cover = what_if(self.game, eyes=self._viewer)
        else:
            raise IllusionsError("Show your cards first, so that the sandbox knows whose they are.")

    def _on_pace(self, _: str) -> None:
        paces = list(PAUSES)
        self._pace = paces[(paces.index(self._pace) + 1) % len(paces)]

    def _on_open(self, name: str) -> None:
        self._opened = (name, "")
