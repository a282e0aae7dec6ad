"""Edits a position as the keys of its file, so that the file's reader finds what is wrong."""

from collections.abc import Callable
from typing import Any

from illusions.core.errors import InvalidSetup
from illusions.core.fields import Fields
from illusions.core.markup import Child, tag
from illusions.trickerion.cards import performances, prices, tricks
from illusions.trickerion.game import Trickerion
from illusions.trickerion.opening import face_name
from illusions.trickerion.pictures.cards import show_picture
from illusions.trickerion.pictures.signs import sign
from illusions.trickerion.terms import (
    DICE,
    ENGINEER,
    LARGEST_PILE,
    MANAGER,
    MARKERS_OF_A_SYMBOL,
    TRICK_SLOTS,
    Stock,
    called,
)
from illusions.trickerion.writing import as_start

from ...forms import defect_list, labelled, menu, tabs, text_field, typed_value
from ...panel import Part, button, when

_TOWN = {"dice": "Dice", "theater": "Theater"}


class Editor(Part):
    def __init__(self, game: Trickerion, done: Callable[[Trickerion], None]) -> None:
        self.game, self._done = game, done
        self._keys = as_start(game.position)
        self._tab = "0"
        # By player, each trick slot's trick and markers. The Engineer's comes last.
        self._slots: list[list[tuple[str, int]]] = []
        for player in game.board.players:
            slots = []
            for store, size in player.trick_slots.items():
                held = [(each.id, each.markers) for each in player.tricks if each.store == store]
                slots += held + [("", 0)] * (size - len(held))
            self._slots.append(slots)

    @property
    def _seat(self) -> dict[str, Any]:
        seat: dict[str, Any] = self._keys["seats"][self.game.players[int(self._tab)]]
        return seat

    def _edited(self) -> Trickerion:
        return Trickerion(Trickerion.read_start(Fields(self._keys)))

    def draw(self) -> Child:
        try:
            game, defects = self._edited(), []
        except InvalidSetup as error:
            game, defects = (
                None,
                [
                    each.removeprefix("seats.")
                    .replace(".components:", ":")
                    .replace(".tricks:", ":")
                    for each in error.defects
                ],
            )
        names = {str(seat): name for seat, name in enumerate(self.game.players)}
        form = (
            self._dice()
            if self._tab == "dice"
            else self._theater(game)
            if self._tab == "theater"
            else self._player()
        )
        use = button("Use this position", "use", kind="main", disabled=when(defects))
        return (
            tag(
                "div.row.editing", tabs("What to edit", "part", {**names, **_TOWN}, self._tab), use
            ),
            defect_list(defects),
            form,
        )

    def _player(self) -> Child:
        seat, player = self._seat, self.game.board.players[int(self._tab)]
        stock = (
            labelled(
                (sign(key), f" {called(key)}"),
                text_field("stock", f"{self._tab} {key}", str(seat[key]), type="number", min="0"),
            )
            for key in Stock._fields
        )
        counts = {str(n): str(n) for n in range(LARGEST_PILE + 1)}
        if player.component_slots[MANAGER]:
            counts |= {f"{n} {MANAGER}": f"{n}, Manager" for n in range(1, LARGEST_PILE + 1)}
        shelved = seat.get(MANAGER, "").split()
        components = (
            labelled(
                (sign(each), f" {called(each)}"),
                menu(
                    "tokens",
                    f"{self._tab} {each}",
                    counts,
                    f"{seat.get('components', {}).get(each, 0)}"
                    + f" {MANAGER}" * (each in shelved),
                ),
            )
            for each in prices()
        )
        names = {"": "Empty"} | {
            t.id: f"{t.name} ({called(t.category)} {t.level})" for t in tricks().values()
        }
        markers = {str(n): str(n) for n in range(MARKERS_OF_A_SYMBOL + 1)}
        slots = (
            (
                labelled(
                    f"Trick {n + 1}" if n < TRICK_SLOTS else "The Engineer's trick",
                    menu("trick", f"{self._tab} {n}", names, trick),
                ),
                labelled(
                    "Markers",
                    menu("markers", f"{self._tab} {n}", markers, count, disabled=when(not trick)),
                ),
            )
            for n, (trick, count) in enumerate(self._slots[int(self._tab)])
        )
        return (
            tag("div.settings", stock),
            tag("div.settings.wide", slots),
            tag("div.settings", components),
        )

    def _dice(self) -> Child:
        menus = (
            labelled(
                called(die),
                menu("die", die, {f: face_name(f) for f in faces}, self._keys["dice"][die]),
            )
            for die, faces in DICE.items()
        )
        return tag("div.options", menus)

    def _theater(self, game: Trickerion | None) -> Child:
        cards = {card.id: f"{card.id}, {card.venue}" for card in performances().values()}
        held = [
            (name, trick)
            for name, slots in zip(self.game.players, self._slots, strict=True)
            for trick, _ in slots
            if trick
        ]
        rows = []
        for number, show in enumerate(self._keys["theater"]):
            card, fields = performances()[show["card"]], []
            for slot in card.slots:
                now = "{trick} {corner}".format(**show[slot]) if slot in show else ""
                choices = {"": "Empty", now: now or "Empty"} | {
                    f"{trick} {corner}": f"{name}: {tricks()[trick].name}, own corner {corner}"
                    for name, trick in held
                    for corner in card.circles_at(slot)
                }
                fields.append(
                    labelled(f"Slot {slot}", menu("marker", f"{number} {slot}", choices, now))
                )
            picture = (
                game and (drawn := game.board.show(card.id)) and show_picture(game.board, drawn)
            )
            which = labelled(f"Position {number + 1}", menu("card", number, cards, card.id))
            rows.append(
                tag(
                    "div.takings",
                    picture or tag("span"),
                    tag("div.settings.wide-all", which, fields),
                )
            )
        room = len(rows) < self.game.board.card_positions
        return rows, tag(
            "div.row", button("Add a card", "add_card", kind="toggle")
        ) if room else None

    def _on_part(self, tab: str) -> None:
        self._tab = tab

    def _at(self, where: str) -> str:
        self._tab, rest = where.split()
        return rest

    def _set_stock(self, where: str, text: str) -> None:
        key = self._at(where)
        self._seat[key] = typed_value(text)

    def _set_tokens(self, where: str, text: str) -> None:
        component, (count, *store) = self._at(where), text.split()
        seat = self._seat
        piles = seat.get("components", {}) | {component: int(count)}
        seat["components"] = {each: tokens for each, tokens in piles.items() if tokens}
        shelved = [each for each in seat.get(MANAGER, "").split() if each != component]
        seat[MANAGER] = " ".join(shelved + [component] * bool(store))

    def _set_trick(self, where: str, trick: str) -> None:
        self._fill_slot(int(self._at(where)), trick, 0)

    def _set_markers(self, where: str, count: str) -> None:
        number = int(self._at(where))
        self._fill_slot(number, self._slots[int(self._tab)][number][0], int(count))

    def _fill_slot(self, number: int, trick: str, markers: int) -> None:
        slots, seat = self._slots[int(self._tab)], self._seat
        slots[:] = [("", 0) if each[0] == trick else each for each in slots]  # it moves here
        slots[number] = trick, markers
        seat["tricks"] = {each: count for each, count in slots if each}
        seat.pop(ENGINEER, None)
        if slots[TRICK_SLOTS:] and slots[-1][0]:
            seat[ENGINEER] = slots[-1][0]

    def _set_die(self, die: str, face: str) -> None:
        self._keys["dice"][die] = face

    def _set_card(self, number: str, card: str) -> None:
        """Markers stay where the new card has a slot for them."""
        old, slots = self._keys["theater"][int(number)], performances()[card].slots
        self._keys["theater"][int(number)] = {"card": card} | {s: old[s] for s in slots if s in old}

    def _set_marker(self, where: str, text: str) -> None:
        number, slot = where.split()
        show = self._keys["theater"][int(number)]
        show.pop(slot, None)
        if text:
            show[slot] = dict(zip(("trick", "corner"), text.split(), strict=True))

    def _on_add_card(self, _: str) -> None:
        there = [show["card"] for show in self._keys["theater"]]
        self._keys["theater"].append({"card": next(c for c in performances() if c not in there)})

    def _on_use(self, _: str) -> None:
        self._done(self._edited())
