"""An exercise of Faerie Trickery."""

from illusions.core.markup import Child, tag
from illusions.core.words import whose
from illusions.trickery.cards import DECK, in_order
from illusions.trickery.course.scene import Scene
from illusions.trickery.pictures.cards import card_face, chip, collection_picture
from illusions.trickery.pictures.table import Ring

from ..base import Parts
from ..exercise.form import ExerciseForm
from .hand import Hand

_BY_NAME = {card.name: card for card in DECK}


class TrickeryForm(ExerciseForm[Scene]):
    @staticmethod
    def picture(scene: Scene) -> Child:
        if scene.only is None:
            return Ring.of(scene.game, scene.eyes, scene.favor, scene.tells).draw()
        cards = in_order(scene.game.collections[scene.only])
        faces = tag("div.fan", (tag("span.slot", card_face(card)) for card in cards))
        label = tag("b.label", f"{whose(scene.only, opening=True)} collection")
        return tag(
            "div.rows", tag("div.shown", label, faces, scene.favor and collection_picture(cards))
        )

    def _make_controls(self) -> Parts:
        self._hand = Hand(self._move, guides=False)
        return (self._hand,)

    def _at_the_table(self) -> Child:
        return self.verdict is None and self._hand.draw(self._scene.game.view(self._scene.eyes))

    def _option(self, name: str) -> Child:
        card = _BY_NAME.get(name)
        return (tag("span", chip(card), aria_hidden="true"), name) if card else name
