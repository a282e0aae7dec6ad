"""An action's choices, drawn: tricks as cards, goods with their prices, dice by their faces."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.trickerion.cards import prices, ready_made, tricks
from illusions.trickerion.downtown import shortfall
from illusions.trickerion.market import on_sale
from illusions.trickerion.notation import Move, in_words, name_of
from illusions.trickerion.pictures.cards import trick_card, trick_label
from illusions.trickerion.pictures.signs import amount, die_face, sign
from illusions.trickerion.terms import (
    APPRENTICE,
    CATEGORIES,
    CHARACTERS,
    DICE,
    MAGICIANS,
    Stock,
    called,
)
from illusions.trickerion.theater import link_bonuses
from illusions.trickerion.view import View

from ..base import custom_button

_PERKS = {
    "engineer": "a second trick",
    "manager": "more components",
    "assistant": "a second Apprentice",
}


class Menus:
    def __init__(self, view: View, guides: bool) -> None:
        """Without `guides`, nothing is dimmed and no price is added up."""
        self._view, self._guides = view, guides

    def _option(
        self,
        move: Move,
        look: str,
        content: Child,
        label: str | None = None,
        keys: str | None = None,
    ) -> Markup:
        refused = self._guides and self._view.offers.get(move) is not None
        if refused:
            look, label = f"{look}.refused", label and f"{label} Not allowed now."
        return custom_button(
            content,
            "move",
            move,
            look,
            data_key=str(move),
            data_once=True,
            data_keys=keys,
            data_focus=not refused,
            aria_label=label,
        )

    def button(self, move: Move, label: Child = None, keys: str | None = None) -> Markup:
        look = "button.main" if move.verb in ("ready-made", "advertise", "pay") else "button"
        return self._option(move, look, label or self._label(move), keys=keys)

    def _label(self, move: Move) -> Child:
        at, word = self._view.board, move.args[-1] if move.args else ""
        match move.verb:
            case "favourite":
                return sign(word), f"{called(word)}: {MAGICIANS[word][0]}"
            case "ready-made":
                kit = ready_made(self._view.me.favourite)
                return f"Ready-made: {name_of(kit['trick'])} and the {called(kit['specialist'])}"
            case "pick component" | "order" | "quick order":
                return sign(word), called(word), _coins(prices()[word]), self._wanted(word)
            case "pick specialist":
                return sign(word), f"{called(word)}, with {_PERKS[word]}"
            case "use" | "reroll":
                return die_face(at.faces[word]), called(word)
            case "pay":
                due = at.pending[0].number
                return "Pay ", amount(Stock(coins=due), zeros=False) if due else "nothing"
            case "bargain":
                return "Bargain: 1 Coin off, for an action point"
            case "bonus":
                return f"Take {link_bonuses(at, at.pending[0].about[0])[word]}"
        return word in (*prices(), *CHARACTERS, APPRENTICE) and sign(word), in_words(move)

    def _wanted(self, component: str) -> Child:
        me = self._view.me
        short = max((me.missing(held.trick).get(component, 0) for held in me.tricks), default=0)
        return tag("span.badge.changed", f"need {short}") if short and self._guides else None

    def choices(self, moves: Sequence[Move]) -> Child:
        if not moves:
            return tag("p", "There is nothing to choose from now.")
        if moves[0].verb == "buy":
            return [self._purchase(list(each)) for _, each in groupby(moves, lambda m: m.args[1])]
        if moves[0].verb == "set die":
            return [self._faces(die, [m for m in moves if m.args[0] == die]) for die in DICE]
        cards = [move for move in moves if move.args[0] in tricks()]
        others = (self.button(move) for move in moves if move not in cards)
        return self._tricks(cards), tag("div.row", others)

    def _purchase(self, moves: Sequence[Move]) -> Markup:
        component = moves[0].args[1]
        price = on_sale(self._view.board)[component]
        held = self._view.me.components.get(component, 0)
        name = tag(
            "span.ware",
            sign(component),
            tag("b", called(component)),
            tag("small", f"you hold {held}"),
            self._wanted(component),
        )
        buttons = []
        for move in moves:
            cost = f"{move.args[0]} for ", _coins(int(move.args[0]) * price)
            said = f"{in_words(move)}, at {price} each."
            buttons.append(self._option(move, "button", cost, said))
        return tag("div.row.wares", name, buttons)

    def _faces(self, die: str, moves: Sequence[Move]) -> Markup:
        now = tag("span.ware", die_face(self._view.board.faces[die]), tag("b", called(die)), "→")
        faces = (self._option(m, "face", die_face(m.args[1]), f"{in_words(m)}.") for m in moves)
        return tag("div.row.wares", now, faces)

    def _tricks(self, moves: Sequence[Move]) -> Child:
        me, offers = self._view.me, self._view.offers
        kinds = {c: [m for m in moves if tricks()[m.args[0]].category == c] for c in CATEGORIES}
        if len(moves) <= len(CATEGORIES):
            kinds = {"": list(moves)}
        shown = []
        for name in sorted(kinds, key=lambda c: self._guides and all(map(offers.get, kinds[c]))):
            if cards := [self._trick(move) for move in kinds[name]]:
                favourite = " · your favourite" if name == me.favourite else None
                heading = tag("h3.label", called(name), favourite) if name else None
                shown.append((heading, tag("div.catalogue", cards)))
        return shown

    def _trick(self, move: Move) -> Markup:
        me, trick = self._view.me, tricks()[move.args[0]]
        coins = shortfall(me, trick) if move.verb == "learn" and self._guides else 0
        fee = tag("small", "Short of Fame: pay ", _coins(coins)) if coins else None
        content = trick_card(trick, me, self._guides), fee
        return self._option(move, "held", content, trick_label(trick, me, self._guides))


def _coins(count: int) -> Child:
    return amount(Stock(coins=count))
