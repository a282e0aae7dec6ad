"""The position editor. It draws a `Layout`, which says what is wrong with itself."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from markupsafe import Markup

from illusions.core.card_pictures import chip
from illusions.core.cards import Card, Suit
from illusions.core.errors import InvalidSetup
from illusions.core.markup import Child, tag
from illusions.core.words import capital, counted, whose
from illusions.prestige.game import Prestige
from illusions.prestige.house_rules import OPTIONS, HouseRules
from illusions.prestige.what_if.conditions import examples
from illusions.prestige.what_if.layout import PILES, Layout, Place

from ...base import (
    ANY_MOMENT,
    Parts,
    Screen,
    button,
    custom_button,
    dialog,
    on_edit,
    on_press,
    toggle,
)
from ...base.forms import counter, defect_list, labelled, labelled_tabs, text_area, text_field
from ...study.drafts import Drafts
from ..rule_form import RuleForm
from .drafts import write_draft
from .sheet_form import SheetForm

_SHORT = {"played": "In trick", "discards": "Discards"}
_EXAMPLE = {"hand": "as in 10H QS 4C", "played": "as in 10H +2", "deck": "top card first"}
_LARGEST_HAND = HouseRules().hand_size


class Editor(Screen):
    def __init__(
        self,
        layout: Layout,
        conditions: str,
        note: str,
        done: Callable[[Prestige | None], None],
        drafts: Drafts,
    ) -> None:
        self.layout = layout
        self._said = ""
        self._done = done
        self._drafts, self._note = drafts, note
        self._rules = RuleForm(drafts.shelf.store, layout.rules, layout.edition)
        self._target = (0, "hand")  # where a pressed card goes
        self._size = max(len(layout.cards(s, "hand")) for s in range(len(layout.places))) or 5
        self._size = max(self._size, len(layout.cards(0, "hand") + layout.cards(0, "played")))
        self._conditions = conditions
        self._before_dealing: list[dict[str, str]] = []
        self._cleared: list[Place] = []
        self._dealt: list[dict[str, str]] = []
        self._sheet: SheetForm | None = None
        self._shows_rules = False
        self._kept = write_draft(layout, conditions)

    def spoken(self) -> str:
        return self._said

    def _after_press(self) -> None:
        self.layout.edition = self._rules.edition
        with suppress(InvalidSetup):  # it is among the defects
            self.layout.rules = self._rules.rules()
        if self._kept != (keys := write_draft(self.layout, self._conditions)):
            self._kept = keys  # even if saving fails, or Cancel would fail in the same way
            self._drafts.keep((place.name for place in self.layout.places), keys)

    def _parts(self) -> Parts:
        return (self._sheet or self._rules,)

    def _defects(self) -> tuple[str, ...]:
        found: tuple[str, ...] = ()
        for check in (self._rules.rules, self.layout.game):
            try:
                check()
            except InvalidSetup as error:
                found += error.defects
        return found

    # Drawing

    def draw(self, notice: Child = None) -> Child:
        layout, defects = self.layout, self._defects()
        clear = "Undo clear" if self._can_unclear() else "Clear"
        tools = tag(
            "div.tools",
            button("Rules and edition", "rule_form", look="quiet"),
            button(clear, "clear", look="quiet", data_once=True),
            button("Cancel", "cancel", look="quiet"),
        )
        players = labelled_tabs("Players", "count", Prestige.player_counts, len(layout.places))
        empty = not any(
            layout.cards(s, p) for s in range(len(layout.places)) for p in ("hand", "played")
        )
        fine = "With no cards in hand, this is a finished table to score." if empty else "Ready."
        finish = tag(
            "div.finish",
            defect_list(defects) or tag("p", fine),
            button("Play from here", "done", look="main", disabled=bool(defects)),
        )
        return tag(
            "div.stage.editor",
            tag("div.toolbar", tag("h2", "Set up a position"), players, tools),
            tag("p.aside-note", self._note) if self._note else None,
            tag("div.places", map(self._place, range(len(layout.seats)))),
            self._palette(),
            self._dealer(notice),
            finish,
            data_moment=ANY_MOMENT,
        ), self._dialog()

    def _place(self, seat: int) -> Markup:
        layout, place = self.layout, self.layout.seats[seat]
        leads = toggle(
            "Leads", "leader", seat, on=layout.leader == seat, aria_label=f"{place.name} leads"
        )
        piles = (self._pile(seat, pile) for pile in layout.piles_at(seat))
        if place is layout.opponent:
            return tag("div.place-card.paper", tag("div.row", tag("b", place.name), leads), piles)
        name = text_field("name", seat, place.name, aria_label=f"Name in seat {seat + 1}")
        limit, theirs = layout.rules.apprentice_limit, whose(place.name, opening=True)
        marks = sum(len(place.marked.get(each.id, ())) for each in layout.edition.illusions)
        return tag(
            "div.place-card.paper",
            tag("div.row", name, leads),
            piles,
            counter(
                "Apprentices", f"{theirs} apprentices", "reserve", seat, place.apprentices, limit
            ),
            button(f"Sheet: {counted(marks, 'mark')}", "sheet", seat, "toggle"),
        )

    def _pile(self, seat: int, pile: str) -> Markup:
        place, key = self.layout.seats[seat], f"{seat} {pile}"
        called = f"{whose(place.name, opening=True)} {PILES[pile]}"
        count = len(self.layout.cards(seat, pile))
        size = tag("small", count) if count and pile != "played" else None
        label, chosen = (_SHORT.get(pile, capital(pile)), size), self._target == (seat, pile)
        target = toggle(label, "target", key, on=chosen, title=f"Put cards in {called}")
        typed = text_area(
            "pile",
            key,
            place.piles.get(pile, ""),
            rows=1,
            aria_label=called,
            placeholder=_EXAMPLE.get(pile),
            spellcheck="false",
            data_enter="target",
        )
        return tag("div.row", target, typed)

    def _pile_name(self, seat: int, pile: str) -> str:
        return f"{whose(self.layout.seats[seat].name)} {PILES[pile]}"

    def _palette(self) -> Markup:
        layout, where = self.layout, self.layout.whereabouts()

        def card_button(card: Card) -> Markup:
            spot, said = where.get(card), card.name
            if spot:
                said += f", in {self._pile_name(*spot)}"
            look = "pick" if spot in (None, self._target) else "pick.taken"
            named = {"data_key": card, "aria_label": said, "title": said}
            return custom_button(
                chip(card), "put", card, look, aria_pressed=spot == self._target, **named
            )

        deck = layout.rules.in_order(layout.rules.deck)
        cards = (card_button(card) for suit in Suit for card in deck.of_suit(suit))
        head = tag("p", "Press cards for ", tag("b", self._pile_name(*self._target)))
        return tag(
            "div.palette",
            tag("div.row", head, map(card_button, deck.of_suit(None))),
            tag("div.deck", cards, role="toolbar", aria_label="The deck", data_arrows=True),
        )

    def _dealer(self, notice: Child) -> Markup:
        shown = "\n".join(examples([each.name for each in self.layout.seats]))
        conditions = text_area("conditions", "", self._conditions, rows=3, placeholder=shown)
        again = self._dealt == self._piles()
        return tag(
            "div.dealer.paper",
            counter("Fill hands to", "Cards in a hand", "size", "", self._size, _LARGEST_HAND),
            labelled("Conditions, if any, one to a line", conditions),
            notice,
            button("Deal the rest again" if again else "Deal the rest at random", "deal_rest"),
        )

    def _dialog(self) -> Child:
        if self._sheet:
            return self._sheet.draw()
        if self._shows_rules:
            keys = (key for key in OPTIONS if key not in ("hands", "hand_size"))
            fields = self._rules.edition_field(), self._rules.fields(keys)
            return dialog("Rules and edition", tag("div.options.rule-fields", fields))
        return None

    # Presses

    def _piles(self) -> list[dict[str, str]]:
        return [dict(place.piles) for place in self.layout.seats]

    def _can_unclear(self) -> bool:
        return bool(self._cleared) and all(each == Place(each.name) for each in self.layout.seats)

    @on_press("count")
    def _on_count(self, count: int) -> None:
        self.layout.seat(count)
        self._target = (0, "hand")

    @on_press("leader")
    def _on_leader(self, seat: int) -> None:
        self.layout.leader = seat % len(self.layout.seats)

    @on_edit("name")
    def _on_name(self, seat: int, text: str) -> None:
        self.layout.places[seat].name = text

    @on_press("target")
    def _on_target(self, seat: int, pile: str) -> None:
        self._target = (seat, pile)
        self._said = f"Cards now go to {self._pile_name(seat, pile)}."

    @on_edit("pile")
    def _on_pile(self, seat: int, pile: str, text: str) -> None:
        self._on_target(seat, pile)
        self.layout.seats[seat].piles[pile] = text

    @on_press("put")
    def _on_put(self, code: str) -> None:
        self.layout.put(Card(code), *self._target)
        cards = self.layout.cards(*self._target) or "empty"
        self._said = f"{capital(self._pile_name(*self._target))}: {cards}."

    @on_press("reserve")
    def _on_reserve(self, seat: int, by: int) -> None:
        place = self.layout.places[seat]
        place.apprentices = max(0, min(self.layout.rules.apprentice_limit, place.apprentices + by))

    @on_press("size")
    def _on_size(self, by: int) -> None:
        self._size = max(0, min(_LARGEST_HAND, self._size + by))

    @on_edit("conditions")
    def _on_conditions(self, text: str) -> None:
        self._conditions = text

    @on_press("deal_rest")
    def _on_deal_rest(self) -> None:
        """Pressed again, it takes back the cards that it dealt, and only those."""
        now = self._piles()
        if self._dealt != now:
            self._before_dealing = now
        try:
            self._set_piles(self._before_dealing)
            self.layout.deal_rest(self._size, [self._conditions])
        except InvalidSetup:
            self._set_piles(now)
            raise
        self._dealt = self._piles()
        self._said = "The rest is dealt."

    def _set_piles(self, piles: Iterable[dict[str, str]]) -> None:
        for place, its in zip(self.layout.seats, piles, strict=True):
            place.piles = dict(its)

    @on_press("clear")
    def _on_clear(self) -> None:
        seats = [*self.layout.places, self.layout.opponent]
        wanted = self._cleared if self._can_unclear() else [Place(each.name) for each in seats]
        *self.layout.places, self.layout.opponent = wanted
        self._cleared, self.layout.leader = seats, self.layout.leader % len(self.layout.seats)
        self._target = (0, "hand")

    @on_press("sheet")
    def _on_sheet(self, seat: int) -> None:
        self._sheet = SheetForm(self.layout.seats[seat], self.layout.edition, seat)

    @on_press("rule_form")
    def _on_rule_form(self) -> None:
        self._shows_rules = True

    @on_press("close")
    def _on_close(self) -> None:
        self._sheet, self._shows_rules = None, False

    @on_press("done")
    def _on_done(self) -> None:
        self._done(self.layout.game())

    @on_press("cancel")
    def _on_cancel(self) -> None:
        self._done(None)
