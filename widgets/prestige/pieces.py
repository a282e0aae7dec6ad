"""The widgets that stand alone. Their traits can be set, observed and linked."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

import traitlets

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.words import quoted, whose
from illusions.prestige.course.scene import Taught
from illusions.prestige.game import Prestige
from illusions.prestige.moves import Play
from illusions.prestige.notation import read_move
from illusions.prestige.pictures.piles import apprentices_picture, race_picture
from illusions.prestige.pictures.score import score_picture
from illusions.prestige.view import View

from ..base import Part, button, dialog, on_press
from ..base.game_panel import PlayerPanel
from ..base.rules import status_line
from .marker import Marker
from .picker import Picker
from .reference import rules_listing
from .scene import sheet_details
from .scenery import piles_of, trick_scene


class _Piece(PlayerPanel[Prestige]):
    takes = Prestige

    def __init__(self, game: Prestige, player: str | None = None, **traits: Any) -> None:
        """Shows `player`'s side of the game, or that of whoever is to move."""
        super().__init__(game, player, **traits)
        self._picker = Picker(self._view, self._play)
        self._marker = Marker(self._view, self._play)
        self._rule: str | None = None  # at which the rules are open
        self._reached: list[Prestige] = []  # by moves made here, which can be undone here
        self._redraw()

    @property
    def _view(self) -> View:
        return self.game.view(self.player or self.game.to_move or self.game.players[0])

    def _play(self, move: str) -> None:
        self._reached.append(self.game.play(move))
        self.game = self._reached[-1]

    @property
    def _undone(self) -> Prestige | None:
        """The game before the last move made here, if that was the last or the turn is over."""
        my_turn = self.game.to_move == self._view.me.name
        since = [self.game] if my_turn else reversed(self.game.history)
        return next((game.undo() for game in since if game in self._reached), None)

    def _parts(self) -> Iterable[Part]:
        return self._picker, self._marker

    def _draw(self) -> Child:
        self._picker.show(self._view)
        self._marker.show(self._view)
        undo = button("Undo", "undo", look="quiet.undo-here", data_focus="", data_once="")
        piece = tag("div.stage.piece", self._content(), undo if self._undone else None)
        if self._rule is None:
            return piece
        listing = rules_listing(self.game.rules, self.game.edition, self._rule)
        return piece, dialog("The rules", listing)

    def _content(self) -> Child:
        raise NotImplementedError

    def _owner(self) -> Child:
        view = self._view
        limit = view.limit(view.seat or 0)
        return tag("p.owner", tag("b", view.me.name), apprentices_picture(view.apprentices, limit))

    @on_press("undo")
    def _on_undo(self, _: str) -> None:
        self.game = self._undone or self.game

    @on_press("rules")
    def _on_rules(self, rule: str) -> None:
        self._rule = rule

    @on_press("close")
    def _on_close(self, _: str) -> None:
        self._rule = None


class CardPicker(_Piece):
    """A hand to play from, with apprentices and illusions. A move made here advances `game`.

    `value` is the play that is chosen and not yet made, such as "10H +2", or None.
    """

    value = traitlets.Unicode(None, allow_none=True)

    def __init__(self, game: Prestige, player: str | None = None, **traits: Any) -> None:
        value = traits.pop("value", None)
        super().__init__(game, player, **traits)
        self.observe(self._follow_value, "value")
        self.value = value

    @traitlets.validate("value")
    def _check_value(self, proposal: Any) -> str | None:
        """A play that breaks a rule may be chosen, as by a press. The refusal then shows."""
        if proposal["value"] is None:
            return None
        play = read_move(proposal["value"], self.game.edition)
        if not isinstance(play, Play) or play.card not in self._view.hand:
            raise IllusionsError(f"{quoted(proposal['value'])} is not a card of this hand.")
        return str(play)

    def _follow_value(self, _: object) -> None:
        if self.value != self._picker.value:
            self._picker.reset()
            if self.value:
                self._picker.choose_play(cast(Play, read_move(self.value, self.game.edition)))
            self._redraw()

    def _follow_game(self, change: Any) -> None:
        self._picker.show(self._view)
        self.value = self._picker.value
        super()._follow_game(change)

    def handle(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        answered = super().handle(action, value, form)
        self.value = self._picker.value
        return answered

    def _content(self) -> Child:
        picker = self._picker
        return (
            self._owner(),
            status_line(self.game.kind, self._prompt, picker.refusal),
            picker.tray(),
            tag("div.hand", picker.hand()),
            tag("div.controls", picker.controls()),
        )

    @property
    def _prompt(self) -> str:
        """No bot sits here, so "Ben is choosing a card" would leave the learner waiting."""
        if self.game.to_move in (None, self._view.me.name):
            return self._picker.prompt
        if self._undone is None:
            return f"It is {whose(self.game.to_move or '')} turn."
        return "That was your turn. Undo it to try another card."

    def _spoken(self) -> str:
        return str(self._picker.refusal or self._picker.outlook or self._prompt)


class IllusionSheet(_Piece):
    """A player's sheet. When they have props to mark, pressing a box marks it in `game`.

    `taught` is the last topic that it may mention, as for `illusions.course.position`.
    """

    def __init__(
        self, game: Prestige, player: str | None = None, taught: str = "jokers", **traits: Any
    ) -> None:
        self._details = sheet_details(Taught.named(taught))
        super().__init__(game, player, **traits)

    def _content(self) -> Child:
        marker = self._marker
        status = status_line(self.game.kind, self._view.prompt, marker.refusal)
        return self._owner(), status if marker.active else None, marker.draw(self._details)

    def _spoken(self) -> str:
        return str(self._marker.refusal or self._view.prompt)


class TrickView(_Piece):
    """The cards on the table, which of them is winning, and why the last trick was won."""

    def _content(self) -> Child:
        return trick_scene(self._view)


class Piles(_Piece):
    """A player's lost and won cards, and everyone's standing in each suit."""

    def _content(self) -> Child:
        view = self._view
        return self._owner(), piles_of(view, view.seat or 0), race_picture(view.score)


class ScoreCard(_Piece):
    """The score as it stands, item by item."""

    def _content(self) -> Child:
        return tag("div.paper", score_picture(self.game.scores))
