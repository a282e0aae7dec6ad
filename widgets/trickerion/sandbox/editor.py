"""The forms that edit a position: one for each player, the dice and the Theater."""

from collections.abc import Callable, Mapping

from illusions.core.errors import InvalidSetup
from illusions.core.markup import Child, flag, tag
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

from ...base import Part, button, on_edit, on_press, when
from ...base.forms import defect_list, labelled, menu, tabs, text_field, typed_value

_TOWN = {"dice": "Dice", "theater": "Theater"}
_LAID = "The cards are laid, so whoever has one stays, and whoever joins now is Idle this week."
_CORNER = "The corner is the one that shows the trick's own category. It lies in a link circle."


class Editor(Part):
    def __init__(
        self,
        draft: Draft,
        note: str,
        changed: Callable[[Draft], None],
        done: Callable[[Trickerion], None],
    ) -> None:
        self._draft, self._note, self._changed, self._done = draft, note, changed, done
        self._tab = "0"

    def handle(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        answered = super().handle(action, value, form)
        if answered and action not in ("part", "use"):
            self._changed(self._draft)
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
            case seat:
                form = self._player(int(seat))
        names = {str(seat): name for seat, name in enumerate(self._draft.players)}
        use = button("Use this position", "use", look="main", disabled=when(defects))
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
        favourite = labelled("Favourite", menu("favourite", seat, categories, keys["favourite"]))
        return (
            tag("div.settings", stock, favourite, self._lodger(seat)),
            tag("h3.label", "Team"),
            self._team(seat),
            tag("h3.label", "Tricks"),
            tag("div.settings.wide", self._tricks(seat)),
            tag("h3.label", "Components"),
            tag("div.settings", self._components(seat)),
        )

    def _team(self, seat: int) -> Child:
        draft = self._draft
        members = (
            button(
                called(each),
                "member",
                f"{seat} {each}",
                "toggle",
                aria_pressed=flag(each in draft.team(seat)),
                disabled=when(draft.must_stay(seat, each)),
            )
            for each in CHARACTERS[1:]
        )
        laid = tag("p.hint", _LAID) if draft.cards_are_laid else None
        return tag("div.row", members, role="group", aria_label="Team"), laid

    def _lodger(self, seat: int) -> Child:
        team = self._draft.team(seat)
        if ASSISTANT not in team:
            return None
        choices = {"": "Nobody"} | {each: called(each) for each in APPRENTICES if each in team}
        chosen = self._draft.seat(seat).get("lodger", "")
        return labelled("With the Assistant", menu("lodger", seat, choices, chosen))

    def _tricks(self, seat: int) -> Child:
        names = {"": "Empty"} | {
            t.id: f"{t.name} ({called(t.category)} {t.level})" for t in tricks().values()
        }
        markers = {str(n): str(n) for n in range(MARKERS_OF_A_SYMBOL + 1)}
        return [
            (
                labelled(
                    f"Trick {n + 1}" if n < TRICK_SLOTS else "The Engineer's trick",
                    menu("trick", f"{seat} {n}", names, trick),
                ),
                labelled(
                    "Markers",
                    menu("markers", f"{seat} {n}", markers, count, disabled=when(not trick)),
                ),
            )
            for n, (trick, count) in enumerate(self._draft.slots[seat])
        ]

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
        cards = {card.id: f"{card.id}, {card.venue}" for card in performances().values()}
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
                disabled=when(len(draft.theater) == 1),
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
        corners = {each: called(each) for each in circles}
        turn = menu("corner", where, corners, marker["corner"], disabled=when(slot not in show))
        return (
            labelled(f"Slot {slot}", menu("marker", where, choices, marker["trick"])),
            labelled(("Corner", tag("span.unseen", f" at {slot}")), turn),
        )

    # Presses

    @on_press("part")
    def _on_part(self, tab: str) -> None:
        self._tab = tab

    @on_edit("stock")
    def _on_stock(self, where: str, text: str) -> None:
        seat, key = _split(where)
        self._draft.seat(seat)[key] = typed_value(text)

    @on_edit("favourite")
    def _on_favourite(self, seat: str, category: str) -> None:
        self._draft.seat(int(seat))["favourite"] = category

    @on_press("member")
    def _on_member(self, where: str) -> None:
        seat, character = _split(where)
        if character in self._draft.team(seat):
            self._draft.take_off_team(seat, character)
        else:
            self._draft.add_to_team(seat, character)

    @on_edit("lodger")
    def _on_lodger(self, seat: str, apprentice: str) -> None:
        self._draft.set_lodger(int(seat), apprentice)

    @on_edit("tokens")
    def _on_tokens(self, where: str, text: str) -> None:
        count, *store = text.split()
        self._draft.set_pile(*_split(where), int(count), bool(store))

    @on_edit("trick")
    def _on_trick(self, where: str, trick: str) -> None:
        seat, slot = map(int, where.split())
        self._draft.set_trick(seat, slot, trick)

    @on_edit("markers")
    def _on_markers(self, where: str, count: str) -> None:
        seat, slot = map(int, where.split())
        self._draft.set_trick(seat, slot, self._draft.slots[seat][slot][0], int(count))

    @on_edit("die")
    def _on_die(self, die: str, face: str) -> None:
        self._draft.keys["dice"][die] = face

    @on_edit("card")
    def _on_card(self, place: str, card: str) -> None:
        self._draft.set_card(int(place), card)

    @on_edit("marker")
    def _on_marker(self, where: str, trick: str) -> None:
        self._draft.set_marker(*_split(where), trick)

    @on_edit("corner")
    def _on_corner(self, where: str, corner: str) -> None:
        place, slot = _split(where)
        if marker := self._draft.theater[place].get(slot):
            self._draft.set_marker(place, slot, marker["trick"], corner)

    @on_press("add_card")
    def _on_add_card(self, _: str) -> None:
        self._draft.add_card()

    @on_press("remove_card")
    def _on_remove_card(self, where: str) -> None:
        """It names the card too, so that a double click does not remove the next one."""
        (place, card), theater = _split(where), self._draft.theater
        if theater[place:] and theater[place]["card"] == card:
            del theater[place]

    @on_press("use")
    def _on_use(self, _: str) -> None:
        self._done(self._draft.game())


def _split(where: str) -> tuple[int, str]:
    number, rest = where.split()
    return int(number), rest
