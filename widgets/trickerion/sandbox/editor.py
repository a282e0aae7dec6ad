"""The forms that edit a position: one for each player, the dice and the Theater."""

from collections.abc import Callable, Mapping

from illusions.core.errors import InvalidSetup
from illusions.core.markup import Child, tag
from illusions.core.words import whom
from illusions.trickerion.board import Board, card_positions
from illusions.trickerion.cards import performances, prices, tricks
from illusions.trickerion.draft import Draft
from illusions.trickerion.game import Trickerion
from illusions.trickerion.opening import face_name
from illusions.trickerion.pictures.cards import show_picture
from illusions.trickerion.pictures.signs import sign
from illusions.trickerion.terms import (
    APPRENTICES,
    ASSISTANT,
    CATEGORIES,
    CHARACTERS,
    DICE,
    LARGEST_PILE,
    MANAGER,
    MARKERS_OF_A_SYMBOL,
    TRICK_SLOTS,
    Stock,
    called,
)

from ...base import Part, Parts, button, on_edit, on_press, toggle
from ...base.forms import defect_list, labelled, menu, tabs, text_field, typed_value
from ...study.drafts import Drafts
from .alley_form import AlleyForm

_TOWN = {"dice": "Dice", "theater": "Theater", "alley": "Dark Alley"}
_LAID = "The cards are laid, so whoever has one stays, and whoever joins now is Idle this week."
_CORNER = "The corner is the one that shows the trick's own category. It lies in a link circle."


class Editor(Part):
    def __init__(
        self, draft: Draft, note: str, drafts: Drafts, done: Callable[[Trickerion], None]
    ) -> None:
        self._draft, self._note, self._drafts, self._done = draft, note, drafts, done
        self._tab, self._alley = "0", AlleyForm(draft)

    def _parts(self) -> Parts:
        return (self._alley,)

    def handle(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        answered = super().handle(action, value, form)
        if answered and action not in ("part", "use"):
            self._drafts.keep(self._draft.players, self._draft.keys)
        return answered

    def draw(self) -> Child:
        try:
            board, defects = self._draft.game().board, []
        except InvalidSetup as error:
            board, defects = None, list(error.defects)
        match self._tab:
            case "dice":
                form = self._dice()
            case "theater":
                form = self._theater(board)
            case "alley":
                form = self._alley.town()
            case seat:
                form = self._player(int(seat))
        names = {str(seat): name for seat, name in enumerate(self._draft.players)}
        use = button("Use this position", "use", look="main", disabled=bool(defects))
        top = tag("div.row", tabs("What to edit", "part", {**names, **_TOWN}, self._tab), use)
        note = tag("p.hint", self._note) if self._note else None
        return tag("div.editing", top, defect_list(defects)), note, form

    def _player(self, seat: int) -> Child:
        keys = self._draft.seat(seat)
        stock = (
            labelled(
                (sign(key), f" {called(key)}"),
                text_field("stock", f"{seat} {key}", str(keys[key]), type="number", min="0"),
            )
            for key in Stock._fields
        )
        categories = {each: called(each) for each in CATEGORIES}
        favourite = labelled(
            "Favourite kind of trick", menu("favourite", seat, categories, keys["favourite"])
        )
        return (
            tag("div.settings", stock, favourite, self._lodger(seat)),
            tag("h3.label", "Team"),
            self._team(seat),
            tag("h3.label", "Tricks"),
            tag("div.settings.wide", self._tricks(seat)),
            tag("h3.label", "Components"),
            tag("div.settings", self._components(seat)),
            self._alley.player(seat),
        )

    def _team(self, seat: int) -> Child:
        draft = self._draft
        members = []
        for each in CHARACTERS[1:]:
            hired, stays = each in draft.team(seat), draft.must_stay(seat, each)
            members.append(
                toggle(called(each), "member", f"{seat} {each}", on=hired, disabled=stays)
            )
        laid = tag("p.hint", _LAID) if draft.cards_are_laid else None
        return tag("div.row", members, role="group", aria_label="Team"), laid

    def _lodger(self, seat: int) -> Child:
        team = self._draft.team(seat)
        if ASSISTANT not in team:
            return None
        choices = {"": "Nobody"} | {each: called(each) for each in APPRENTICES if each in team}
        chosen = self._draft.seat(seat).get("lodger", "")
        return labelled("Works free, with the Assistant", menu("lodger", seat, choices, chosen))

    def _tricks(self, seat: int) -> Child:
        names = {"": "Empty"} | {
            t.id: f"{t.name} ({called(t.category)} {t.level})"
            for t in tricks().values()
            if self._draft.has_alley or not t.needs_alley or t.id in dict(self._draft.slots[seat])
        }
        fields: list[Child] = []
        for slot, (trick, count) in enumerate(self._draft.slots[seat]):
            label = f"Trick {slot + 1}" if slot < TRICK_SLOTS else "The Engineer's trick"
            key, counts = f"{seat} {slot}", range(MARKERS_OF_A_SYMBOL + 1)
            markers = menu("markers", key, counts, count, disabled=not trick)
            fields += (
                labelled(label, menu("trick", key, names, trick)),
                labelled("Markers", markers),
            )
        return fields

    def _components(self, seat: int) -> Child:
        counts = {str(n): str(n) for n in range(LARGEST_PILE + 1)}
        if MANAGER in self._draft.team(seat):
            counts |= {f"{n} {MANAGER}": f"{n}, Manager" for n in range(1, LARGEST_PILE + 1)}
        fields = []
        for each in prices():
            tokens, managers = self._draft.pile(seat, each)
            chosen = f"{tokens} {MANAGER}" if managers else tokens
            field = menu("tokens", f"{seat} {each}", counts, chosen)
            fields.append(labelled((sign(each), f" {called(each)}"), field))
        return fields

    def _dice(self) -> Child:
        shown = self._draft.keys["dice"]
        menus = (
            labelled(called(die), menu("die", die, {f: face_name(f) for f in faces}, shown[die]))
            for die, faces in DICE.items()
        )
        return tag("div.options", menus)

    def _theater(self, board: Board | None) -> Child:
        draft, rows = self._draft, []
        there = [show["card"] for show in draft.theater]
        cards = {
            card.id: f"{card.id}, {card.venue}"
            for card in performances().values()
            if draft.has_alley or not card.needs_alley or card.id in there
        }
        undrawn = tag("div.undrawn.hint", "Drawn again once the problem above is mended")
        for place, show in enumerate(draft.theater):
            drawn = board and board.show(show["card"])
            picture = show_picture(board, drawn) if board and drawn else undrawn
            which = labelled(f"Card {place + 1}", menu("card", place, cards, show["card"]))
            remove = button(
                "Remove",
                "remove_card",
                f"{place} {show['card']}",
                "toggle",
                aria_label=f"Remove card {place + 1}",
                disabled=len(draft.theater) == 1,
            )
            slots = [self._slot(place, slot) for slot in performances()[show["card"]].slots]
            rows.append(
                tag("div.card-form", picture, tag("div.settings.wide", which, remove, slots))
            )
        full = len(rows) >= card_positions(len(draft.players))
        add = None if full else tag("div.row", button("Add a card", "add_card", look="toggle"))
        return tag("p.hint", _CORNER), rows, add

    def _slot(self, place: int, slot: str) -> Child:
        draft, where = self._draft, f"{place} {slot}"
        show = draft.theater[place]
        marker = show.get(slot, {"trick": "", "corner": ""})
        choices = {"": "Empty"} | {
            trick: f"{tricks()[trick].name} ({whom(name)})"
            for name, slots in zip(draft.players, draft.slots, strict=True)
            for trick, _ in slots
            if trick
        }
        if marker["trick"] not in choices:  # its owner has just lost it
            choices[marker["trick"]] = tricks()[marker["trick"]].name
        circles = performances()[show["card"]].circles_at(slot) if slot in show else ("",)
        corners = {each: called(each) for each in (*circles, marker["corner"])}
        turn = menu("corner", where, corners, marker["corner"], disabled=slot not in show)
        return (
            labelled(f"Slot {slot}", menu("marker", where, choices, marker["trick"])),
            labelled(("Corner", tag("span.unseen", f" at {slot}")), turn),
        )

    # Presses

    @on_press("part")
    def _on_part(self, tab: str) -> None:
        self._tab = tab

    @on_edit("stock")
    def _on_stock(self, seat: int, key: str, text: str) -> None:
        self._draft.seat(seat)[key] = typed_value(text)

    @on_edit("favourite")
    def _on_favourite(self, seat: int, category: str) -> None:
        self._draft.seat(seat).pop("magician", None)  # who would favour another
        self._draft.seat(seat)["favourite"] = category

    @on_press("member")
    def _on_member(self, seat: int, character: str) -> None:
        if character in self._draft.team(seat):
            self._draft.take_off_team(seat, character)
        else:
            self._draft.add_to_team(seat, character)

    @on_edit("lodger")
    def _on_lodger(self, seat: int, apprentice: str) -> None:
        self._draft.set_lodger(seat, apprentice)

    @on_edit("tokens")
    def _on_tokens(self, seat: int, component: str, text: str) -> None:
        count, *store = text.split()
        self._draft.set_pile(seat, component, int(count), bool(store))

    @on_edit("trick")
    def _on_trick(self, seat: int, slot: int, trick: str) -> None:
        self._draft.set_trick(seat, slot, trick)

    @on_edit("markers")
    def _on_markers(self, seat: int, slot: int, count: int) -> None:
        self._draft.set_trick(seat, slot, self._draft.slots[seat][slot][0], count)

    @on_edit("die")
    def _on_die(self, die: str, face: str) -> None:
        self._draft.keys["dice"][die] = face

    @on_edit("card")
    def _on_card(self, place: int, card: str) -> None:
        self._draft.set_card(place, card)

    @on_edit("marker")
    def _on_marker(self, place: int, slot: str, trick: str) -> None:
        self._draft.set_marker(place, slot, trick)

    @on_edit("corner")
    def _on_corner(self, place: int, slot: str, corner: str) -> None:
        if marker := self._draft.theater[place].get(slot):
            self._draft.set_marker(place, slot, marker["trick"], corner)

    @on_press("add_card")
    def _on_add_card(self) -> None:
        self._draft.add_card()

    @on_press("remove_card")
    def _on_remove_card(self, place: int, card: str) -> None:
        """It names the card too, so that a double click does not remove the next one."""
        theater = self._draft.theater
        if theater[place:] and theater[place]["card"] == card:
            del theater[place]

    @on_press("use")
    def _on_use(self) -> None:
        self._done(self._draft.game())
