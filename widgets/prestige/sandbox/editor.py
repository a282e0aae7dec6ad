"""The position editor. It draws a `Layout`, which says what is wrong with itself."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from markupsafe import Markup

from illusions.core.card_pictures import chip
from illusions.core.cards import Card, Suit
from illusions.core.errors import InvalidSetup
from illusions.core.markup import Child, flag, tag
from illusions.core.words import capital, counted, whose
from illusions.prestige.game import Prestige
from illusions.prestige.house_rules import OPTIONS, HouseRules
from illusions.prestige.what_if.conditions import examples
from illusions.prestige.what_if.layout import PILES, Layout, Place

from ...base import ANY_MOMENT, Part, Screen, button, dialog, on_edit, on_press, when
from ...base.forms import counter, defect_list, labelled, tabs, text_area, text_field
from ...sandbox.drafts import Drafts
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
        self._rules = RuleForm(drafts.shelf.store, layout.rules, layout.edition, self._follow_rules)
        self._target = (0, "hand")  # where a pressed card goes
        self._size = max(len(layout.cards(s, "hand")) for s in range(len(layout.places))) or 5
        self._size = max(self._size, len(layout.cards(0, "hand") + layout.cards(0, "played")))
        self._conditions = conditions
        self._before_dealing: list[dict[str, str]] = []
        self._cleared: list[Place] = []
        self._dealt: list[dict[str, str]] = []
        self._sheet: SheetForm | None = None
        self._shows_rules = False

    def spoken(self) -> str:
        return self._said

    def _keep(self) -> None:
        players = (place.name for place in self.layout.places)
        self._drafts.keep(players, write_draft(self.layout, self._conditions))

    def _parts(self) -> Iterable[Part]:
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
        counts = {str(count): str(count) for count in Prestige.player_counts}
        toolbar = tag(
            "div.toolbar",
            tag("h2", "Set up a position"),
            tag(
                "div.row",
                tag("span.label", "Players"),
                tabs("Players", "count", counts, len(layout.places)),
            ),
            tag(
                "div.tools",
                button("Rules and edition", "rule_form", look="quiet"),
                button(
                    "Undo clear" if self._can_unclear() else "Clear",
                    "clear",
                    look="quiet",
                    data_once="",
                ),
                button("Cancel", "cancel", look="quiet"),
            ),
        )
        empty = not any(
            layout.cards(s, p) for s in range(len(layout.places)) for p in ("hand", "played")
        )
        fine = "With no cards in hand, this is a finished table to score." if empty else "Ready."
        finish = tag(
            "div.finish",
            defect_list(defects) or tag("p", fine),
            button("Play from here", "done", look="main", disabled=when(defects)),
        )
        return tag(
            "div.stage.editor",
            toolbar,
            tag("p.aside-note", self._note) if self._note else None,
            tag("div.places", map(self._place, range(len(layout.seats)))),
            self._palette(),
            self._dealer(notice),
            finish,
            data_moment=ANY_MOMENT,
        ), self._dialog()

    def _place(self, seat: int) -> Markup:
        layout, place = self.layout, self.layout.seats[seat]
        leads = button(
            "Leads",
            "leader",
            seat,
            "toggle",
            aria_pressed=flag(layout.leader == seat),
            aria_label=f"{place.name} leads",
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
        target = button(
            (
                _SHORT.get(pile, capital(pile)),
                tag("small", count) if count and pile != "played" else None,
            ),
            "target",
            key,
            "toggle",
            aria_pressed=flag(self._target == (seat, pile)),
            title=f"Put cards in {called}",
        )
        text = place.piles.get(pile, "")
        typed = text_area(
            "pile",
            key,
            text,
            rows=1,
            aria_label=called,
            placeholder=_EXAMPLE.get(pile),
            spellcheck="false",
            data_enter="target",
        )
        return tag("div.row", target, typed)

    def _target_name(self) -> str:
        seat, pile = self._target
        return f"{whose(self.layout.seats[seat].name)} {PILES[pile]}"

    def _palette(self) -> Markup:
        layout, where = self.layout, self.layout.whereabouts()

        def card_button(card: Card) -> Markup:
            spot = where.get(card)
            elsewhere = spot not in (None, self._target)
            held = spot and f", in {whose(layout.seats[spot[0]].name)} {PILES[spot[1]]}"
            return tag(
                "button.pick" + ".taken" * elsewhere,
                chip(card),
                type="button",
                data_do="put",
                data_value=card,
                data_key=card,
                aria_pressed=flag(spot == self._target),
                aria_label=card.name + (held or ""),
                title=card.name + (held or ""),
            )

        deck = layout.rules.in_order(layout.rules.deck)
        cards = (card_button(card) for suit in Suit for card in deck.of_suit(suit))
        head = tag("p", "Press cards for ", tag("b", self._target_name()))
        return tag(
            "div.palette",
            tag("div.row", head, map(card_button, deck.of_suit(None))),
            tag("div.deck", cards, role="toolbar", aria_label="The deck", data_arrows=True),
        )

    def _dealer(self, notice: Child) -> Markup:
        conditions = text_area(
            "conditions",
            "",
            self._conditions,
            rows=3,
            placeholder="\n".join(examples([each.name for each in self.layout.seats])),
        )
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

    def _follow_rules(self) -> None:
        self.layout.edition = self._rules.edition
        with suppress(InvalidSetup):  # it is among the defects
            self.layout.rules = self._rules.rules()
        self._keep()

    @on_press("count")
    def _on_count(self, count: str) -> None:
        self.layout.seat(int(count))
        self._target = (0, "hand")
        self._keep()

    @on_press("leader")
    def _on_leader(self, seat: str) -> None:
        self.layout.leader = int(seat) % len(self.layout.seats)
        self._keep()

    @on_edit("name")
    def _on_name(self, seat: str, text: str) -> None:
        self.layout.places[int(seat)].name = text
        self._keep()

    @on_press("target")
    def _on_target(self, key: str) -> None:
        seat, pile = key.split()
        self._target = (int(seat), pile)
        self._said = f"Cards now go to {self._target_name()}."

    @on_edit("pile")
    def _on_pile(self, key: str, text: str) -> None:
        self._on_target(key)
        self.layout.seats[self._target[0]].piles[self._target[1]] = text
        self._keep()

    @on_press("put")
    def _on_put(self, code: str) -> None:
        self.layout.put(Card(code), *self._target)
        self._said = (
            f"{capital(self._target_name())}: {self.layout.cards(*self._target) or 'empty'}."
        )
        self._keep()

    @on_press("reserve")
    def _on_reserve(self, change: str) -> None:
        seat, by = map(int, change.split())
        place = self.layout.places[seat]
        place.apprentices = max(0, min(self.layout.rules.apprentice_limit, place.apprentices + by))
        self._keep()

    @on_press("size")
    def _on_size(self, by: str) -> None:
        self._size = max(0, min(_LARGEST_HAND, self._size + int(by)))

    @on_edit("conditions")
    def _on_conditions(self, _: str, text: str) -> None:
        self._conditions = text
        self._keep()

    @on_press("deal_rest")
    def _on_deal_rest(self, _: str) -> None:
        """Pressed again, it takes back the cards that it dealt, and only those."""
        now = self._piles()
        if self._dealt != now:
            self._before_dealing = now
        try:
            self._lay(self._before_dealing)
            self.layout.deal_rest(self._size, [self._conditions])
        except InvalidSetup:
            self._lay(now)
            raise
        self._dealt = self._piles()
        self._said = "The rest is dealt."
        self._keep()

    def _lay(self, piles: Iterable[dict[str, str]]) -> None:
        for place, its in zip(self.layout.seats, piles, strict=True):
            place.piles = dict(its)

    @on_press("clear")
    def _on_clear(self, _: str) -> None:
        seats = [*self.layout.places, self.layout.opponent]
        wanted = self._cleared if self._can_unclear() else [Place(each.name) for each in seats]
        *self.layout.places, self.layout.opponent = wanted
        self._cleared, self.layout.leader = seats, self.layout.leader % len(self.layout.seats)
        self._target = (0, "hand")
        self._keep()

    @on_press("sheet")
    def _on_sheet(self, seat: str) -> None:
        self._sheet = SheetForm(self.layout.seats[int(seat)], self.layout.edition, self._keep)

    @on_press("rule_form")
    def _on_rule_form(self, _: str) -> None:
        self._shows_rules = True

    @on_press("close")
    def _on_close(self, _: str) -> None:
        self._sheet, self._shows_rules = None, False

    @on_press("done")
    def _on_done(self, _: str) -> None:
        self._done(self.layout.game())

    @on_press("cancel")
    def _on_cancel(self, _: str) -> None:
        self._done(None)
