"""The menus with which an illusion is carried out by hand."""

from illusions.core.markup import Child, tag
from illusions.core.words import capital, signed, whose
from illusions.prestige.moves import DONE
from illusions.prestige.view import View

from ..base import button, on_edit, on_press
from ..base.forms import menu
from .chooser import Chooser

Menu = dict[str, str]  # words of the move, each with its label

_VERBS = {
    "move": "Move a card",
    "draw": "Draw a card unseen",
    "look": "Look at a hand",
    "apprentices": "Change apprentices",
    "mark": "Mark a box",
    "erase": "Clear a box",
    "winner": "Name the winner",
    "leader": "Name who leads",
    "points": "Add points",
}
_UNDEALT = "the undealt cards"


def _menus(view: View, verb: str) -> dict[str, Menu]:
    seats = {f"seat {number}": seat for number, seat in enumerate(view.seats, 1)}
    mine = f"seat {(view.seat or 0) + 1}"
    everyone = {key: seats[key].name for key in (mine, *seats)}
    rivals = {key: name for key, name in everyone.items() if key != mine}
    match verb:
        case "move":
            cards: Menu = {card: f"{capital(card.name)}, in hand" for card in view.hand}
            places = {}
            for key, seat in seats.items():
                for pile, held in (("lost", seat.lost), ("won", seat.won)):
                    where = f"{whose(seat.name)} {pile} pile"
                    places[f"to {key} {pile}"] = f"To {where}"
                    cards |= {card: f"{capital(card.name)}, in {where}" for card in held}
                places[f"to {key} hand"] = f"To {whose(seat.name)} hand"
            return {"Which card": cards, "Where to": places | {"to stock": f"To {_UNDEALT}"}}
        case "draw":
            sources = rivals | {"stock": _UNDEALT}
            return {"From": {f"from {key}": f"From {name}" for key, name in sources.items()}}
        case "look":
            return {"Whose": rivals}
        case "apprentices" | "points":
            most = 20 if verb == "points" else 5
            amounts = (*range(1, most + 1), *range(-1, -most - 1, -1))
            return {"For whom": everyone, "How many": {f"{n:+}": signed(n, 0) for n in amounts}}
        case "mark" | "erase":
            boxes = {
                f"{key} {prop} {line.illusion.id}": f"{name}: {prop} in {line.illusion.name}"
                for key, name in everyone.items()
                for line in seats[key].sheet
                for prop in (line.missing if verb == "mark" else line.marked)
            }
            return {"Which box": boxes}
    return {"Who": everyone}


class TableTools(Chooser):
    def reset(self) -> None:
        super().reset()
        self._verb = next(iter(_VERBS))
        self._picked: dict[int, str] = {}  # by the menu's place

    def _words(self) -> list[str]:
        menus = enumerate(_menus(self.view, self._verb).values())
        return [self._picked.get(place, next(iter(each), "")) for place, each in menus]

    def draw(self) -> Child:
        illusion, words = self.view.by_hand, self._words()
        fields = (
            menu(
                "table_word",
                place,
                choices or {"": "There is none"},
                words[place],
                aria_label=label,
            )
            for place, (label, choices) in enumerate(_menus(self.view, self._verb).items())
        )
        return tag(
            "div.table-tools",
            tag("p.hint", getattr(illusion.effect, "text", "")) if illusion else None,
            tag(
                "div.row",
                menu("table_verb", "", _VERBS, self._verb, aria_label="What to do"),
                fields,
            ),
            tag(
                "div.row",
                button("Do it", "table_do", disabled=not all(words)),
                button("I am done", "move", DONE, "main"),
            ),
        )

    @on_edit("table_verb")
    def _on_verb(self, verb: str) -> None:
        self.reset()
        self._verb = verb if verb in _VERBS else self._verb

    @on_edit("table_word")
    def _on_word(self, place: int, words: str) -> None:
        self._picked[place] = words

    @on_press("table_do")
    def _on_do(self) -> None:
        self.offer(" ".join(["table", self._verb, *self._words()]))
