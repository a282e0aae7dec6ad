"""The widgets that stand alone. Each has a `game` trait, so `ipywidgets.link` joins them up."""

from collections.abc import Iterable

from illusions.core.markup import Child, tag
from illusions.prestige.game import Prestige
from illusions.prestige.pictures.piles import apprentices_picture, race_picture
from illusions.prestige.pictures.score import score_picture
from illusions.prestige.view import View

from ..log import log_picture
from ..panel import Part
from ..reference import status_line
from ..table.game_panel import GamePanel
from .marker import Marker
from .picker import Picker
from .reference import rules_listing
from .scenery import piles_of, trick_scene


class PrestigePanel(GamePanel[Prestige]):
    kind = Prestige

    def _rules(self, at: str) -> Child:
        return rules_listing(self.game.rules, self.game.edition, at)


class _Piece(PrestigePanel):
    def __init__(self, game: Prestige, player: str | None = None) -> None:
        """Shows `player`'s side of the game, or that of whoever is to move."""
        super().__init__(game)
        self._player = player
        self._picker = Picker(self._view, self._play)
        self._marker = Marker(self._view, self._play)
        self._redraw()

    @property
    def _view(self) -> View:
        return self.game.view(self._player or self.game.to_move or self.game.players[0])

    def _parts(self) -> Iterable[Part]:
        return self._picker, self._marker

    def _draw(self) -> Child:
        self._picker.show(self._view)
        self._marker.show(self._view)
        return tag("div.stage.piece", self._content()), self._dialog()

    def _content(self) -> Child:
        raise NotImplementedError

    def _owner(self) -> Child:
        view = self._view
        limit = view.rules.apprentice_limit
        return tag("p.owner", tag("b", view.me.name), apprentices_picture(view.apprentices, limit))


class CardPicker(_Piece):
    """A hand to play from, with apprentices and illusions. A move made here advances `game`."""

    def _content(self) -> Child:
        picker = self._picker
        return (
            self._owner(),
            status_line(picker.prompt, picker.refusal),
            picker.tray(),
            tag("div.hand", picker.hand()),
            tag("div.controls", picker.controls()),
        )

    def _spoken(self) -> str:
        return str(self._picker.refusal or self._picker.outlook or self._picker.prompt)


class IllusionSheet(_Piece):
    """A player's sheet. When they have props to mark, pressing a box marks it in `game`."""

    def _content(self) -> Child:
        marker = self._marker
        status = status_line(self._view.prompt, marker.refusal) if marker.active else None
        return self._owner(), status, marker.draw()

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


class PlayLog(_Piece):
    """All that has happened, as `player` knows it, or as an onlooker does."""

    def _content(self) -> Child:
        return log_picture(self.game.log(self._player))
