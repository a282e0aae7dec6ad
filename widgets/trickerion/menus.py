"""An action's choices, drawn: tricks as cards, goods with their prices, dice by their faces."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.core.words import plural
from illusions.trickerion.alley.location import cards_in
from illusions.trickerion.cards import prices, ready_made, tricks
from illusions.trickerion.downtown import shortfall
from illusions.trickerion.in_force import InForce
from illusions.trickerion.market import Buy, Pay, on_sale, usual_price
from illusions.trickerion.notation import Move, name_of
from illusions.trickerion.pictures.cards import trick_card, trick_label
from illusions.trickerion.pictures.powers import emblem, look_of, power_card, power_label
from illusions.trickerion.pictures.signs import amount, die_face, points, sign
from illusions.trickerion.powers import magicians_of, powers
from illusions.trickerion.spoken import in_words
from illusions.trickerion.terms import (
    APPRENTICE,
    CATEGORIES,
    CHARACTERS,
    DICE,
    LOCATIONS,
    Stock,
    called,
)
from illusions.trickerion.theater import link_bonuses
from illusions.trickerion.view import View

from ..base import custom_button

_PREVIEWED = ("take coins", "prepare", "busk")  # elsewhere the price or the points say it all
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
                return sign(word), f"{called(word)}: {magicians_of(word)[0].magician}"
            case "ready-made":
                kit = ready_made(self._view.me.favourite)
                return f"Ready-made: {name_of(kit['trick'])} and the {called(kit['specialist'])}"
            case "pick component" | "order" | "quick order" | "rush":
                now = move.verb != "order"  # when a Prophecy may change the price
                price = usual_price(InForce(at), word) if now else prices()[word]
                return sign(word), called(word), _coins(price), self._wanted(word)
            case "pick specialist":
                return sign(word), f"{called(word)}, with {_PERKS[word]}"
            case "use" | "reroll":
                return die_face(at.faces[word]), called(word)
            case "pay" if isinstance(payment := self._view.action("pay"), Pay):
                return "Pay ", amount(owed) if any(owed := payment.owed(at)) else "nothing"
            case "add" | "invest" | "buy several" | "barter":
                name = f"Add {called(word)}" if move.verb == "add" else called(word)
                return sign(word), name, _coins(on_sale(at)[word]), self._wanted(word)
            case "draw":
                return sign(word), f"{LOCATIONS[word]}: {plural(cards_in(at, word), 'card')}"
            case "take point":
                return "Take ", points(1, plus=True)
            case "bargain":
                return "Bargain: 1 Coin off, for an action point"
            case "bonus":
                step = at.pending[0]
                return f"Take {link_bonuses(at, step.about[0], step.number)[word]}"
        return word in (*prices(), *CHARACTERS, APPRENTICE) and sign(word), in_words(move)

    def _wanted(self, component: str) -> Child:
        me = self._view.me
        short = max((me.missing(held.trick).get(component, 0) for held in me.tricks), default=0)
        return tag("span.badge.changed", f"need {short}") if short and self._guides else None

    def choices(self, moves: Sequence[Move]) -> Child:
        if not moves:
            return tag("p", "There is nothing to choose from now.")
        if isinstance(buy := self._view.action(moves[0].verb), Buy):
            goods = groupby(moves, lambda move: move.args[1])
            return [self._purchase(buy, list(each)) for _, each in goods]
        if moves[0].verb == "set die":
            return [self._faces(die, [m for m in moves if m.args[0] == die]) for die in DICE]
        cards = [move for move in moves if len(move.args) == 1 and move.args[0] in tricks()]
        pictured = [move for move in moves if move.args[-1] in powers()]
        others = [move for move in moves if move not in cards + pictured]
        return (
            self._tricks(cards),
            tag("div.catalogue", map(self._power, pictured)) if pictured else None,
            tag("div.row", map(self.button, others)),
            [self._foreseen(move, "p.hint") for move in others],
        )

    def _foreseen(self, move: Move, look: str) -> Child:
        told = self._view.foreseen(move) if self._guides and move.verb in _PREVIEWED else []
        return tag(look, " ".join(told)) if told else None

    def _power(self, move: Move) -> Markup:
        power = powers()[move.args[-1]]
        whom = tag("small", f"For {name_of(move.args[0])}") if move.args[1:] else None
        said = f"{in_words(move)}. {power_label(power)}"
        return self._option(move, "held", (power_card(power), whom), said)

    def drawn(self, move: Move) -> Markup:
        """One of the cards that have just been drawn."""
        power = powers()[move.args[0]]
        content = tag("b", emblem(power), f" Keep {power.name}"), power.text
        return self._option(move, f"drawn.{look_of(power)}", content)

    def _purchase(self, buy: Buy, moves: Sequence[Move]) -> Markup:
        component, force = moves[0].args[1], InForce(self._view.board)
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
            due = buy.payment.due(buy.price(force, int(move.args[0]), component))
            cost = f"{move.args[0]} for ", amount(due) if any(due) else "nothing"
            said = f"{in_words(move)}, for {due}."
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
        content = trick_card(trick, me, self._guides), fee, self._foreseen(move, "small")
        return self._option(move, "held", content, trick_label(trick, me, self._guides))


def _coins(count: int) -> Child:
    return amount(Stock(coins=count))
