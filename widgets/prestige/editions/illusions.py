"""The illusions on the sheet, each with the menus that build its effect."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.core.words import capital, quoted
from illusions.prestige.editions.built import BY_HAND_TIMES, COSTS, MOST_DEEDS, PAID_IN, UNASKED
from illusions.prestige.editions.deeds import DEEDS
from illusions.prestige.editions.edition import ILLUSION_KEYS, POINTS, SEATS, USES
from illusions.prestige.editions.effects import EFFECTS
from illusions.prestige.editions.words import TIMES, Condition, Phrase

from ...base import Part, button, on_edit, on_press, toggle
from ...base.forms import labelled, menu, text_area, text_field, typed_value
from ...base.layout import more_options
from .desk import Desk

Keys = dict[str, Any]

_HERE = "sheet"
_CONDITION = "if"  # in place of a deed's number
_OWN_FIRST = ("built", "by_hand")


class SheetOfIllusions(Part):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def _keys(self, place: int) -> Keys:
        return self._desk.draft().illusions[place]

    def draw(self, all_finished: bool) -> Child:
        places = range(len(self._desk.draft().ids))
        add = button("Add an illusion", "add_illusion")
        return (
            tag("div.places", (self._illusion(place, all_finished) for place in places)),
            tag("div.row", add, self._desk.refusal(_HERE)),
        )

    def _illusion(self, place: int, all_finished: bool) -> Markup:
        keys, effect = self._keys(place), self._desk.draft().effect(place)
        titles = {name: each.title or each().describe() for name, each in EFFECTS.items()}
        effects = {name: titles[name] for name in (*_OWN_FIRST, *titles)}
        effects.setdefault(keys["effect"], keys["effect"])  # written in Python, and unknown here
        name = text_field("rename", place, keys["name"], aria_label=f"Name of illusion {place + 1}")
        remove = button(
            "Remove", "remove", place, "quiet", aria_label=f"Remove {keys['name']}", data_once=True
        )
        said: Child = "Not finished."
        if effect:
            when = tag("b", f"{capital(effect.when)}: ") if effect.when else None
            often = f" {keys['uses']} uses." if keys.get("uses", 1) != 1 else ""
            said = when, effect.describe() or "It only scores.", often
        can_try = all_finished or self._desk.draft().for_trying(place)
        trial = button(
            "Try it", "try_illusion", place, aria_label=f"Try {keys['name']}", disabled=not can_try
        )
        return tag(
            "div.place-card.paper",
            tag("div.row", name, remove),
            self._desk.prop_picker(place, keys["name"]),
            tag("div.row.sentence", tag("p", said), trial),
            labelled("Effect", menu("effect", place, effects, keys["effect"])),
            _effect_fields(place, keys),
            more_options(
                "Points, uses and seats", _terms(place, keys, effect.when if effect else "?")
            ),
            role="group",
            aria_label=keys["name"],
        )

    @on_press("add_illusion")
    def _on_add_illusion(self) -> None:
        with self._desk.change(_HERE):
            self._desk.draft().add_illusion()

    @on_press("remove")
    def _on_remove(self, place: int) -> None:
        with self._desk.undoable(f"Removed {quoted(self._keys(place)['name'])}."):
            self._desk.draft().remove_illusion(place)

    @on_edit("rename")
    def _on_rename(self, place: int, text: str) -> None:
        with self._desk.change(place):
            self._desk.draft().rename(place, text)

    @on_edit("effect")
    def _on_effect(self, place: int, effect: str) -> None:
        if effect in EFFECTS:
            with self._desk.change(place):
                self._desk.draft().set_effect(place, effect)

    @on_edit("parameter")
    def _on_parameter(self, place: int, key: str, text: str) -> None:
        with self._desk.change(place):
            keys = self._keys(place)
            default = getattr(EFFECTS.get(keys["effect"]), key, keys.get(key))
            keys[key] = text if isinstance(default, str) else typed_value(text)
            if key == "points" and not text:
                del keys[key]

    @on_edit("when")
    def _on_when(self, place: int, when: str) -> None:
        if when in TIMES:
            with self._desk.change(place):
                self._desk.draft().set_when(place, when)

    @on_edit("deed")
    def _on_deed(self, place: int, number: int, what: str) -> None:
        if what in DEEDS:
            with self._desk.change(place):
                self._desk.draft().set_deed(place, number, what)

    @on_press("add_deed")
    def _on_add_deed(self, place: int) -> None:
        with self._desk.change(place):
            self._desk.draft().add_deed(place)

    @on_press("remove_deed")
    def _on_remove_deed(self, place: int, number: int) -> None:
        with self._desk.change(place):
            del self._keys(place)["does"][number]

    @on_edit("word")
    def _on_word(self, place: int, phrase: str, key: str, text: str) -> None:
        with self._desk.change(place):
            keys = self._keys(place)
            if phrase != _CONDITION:
                keys["does"][int(phrase)][key] = typed_value(text)
            elif text:
                keys.setdefault("only_if", asdict(Condition()))[key] = typed_value(text)
            else:
                keys.pop("only_if", None)

    @on_press("seat")
    def _on_seat(self, place: int, seat: int) -> None:
        with self._desk.change(place):
            keys = self._keys(place)
            seats = sorted(set(keys.pop("seats", SEATS)) ^ {seat}) or [seat]
            keys |= {} if seats == list(SEATS) else {"seats": seats}


def _effect_fields(place: int, keys: Keys) -> Child:
    if keys["effect"] == "built":
        return _built(place, keys)
    if keys["effect"] == "by_hand":
        text = text_area("parameter", f"{place} text", keys["text"], rows=2)
        return _when(place, keys, BY_HAND_TIMES), labelled("What the sheet says", text)
    return [
        labelled(capital(key), text_field("parameter", f"{place} {key}", str(value)))
        for key, value in keys.items()
        if key not in (*ILLUSION_KEYS, "effect")
    ]


def _when(place: int, keys: Keys, times: tuple[str, ...]) -> Markup:
    return labelled("When", menu("when", place, {t: capital(t) for t in times}, keys["when"]))


def _built(place: int, keys: Keys) -> Child:
    deeds = keys["does"]
    fitting = {key: deed.title for key, deed in DEEDS.items() if keys["when"] in deed.whens}

    def deed(number: int, words: Keys) -> Markup:
        what = labelled(
            "And" if number else "What it does",
            menu("deed", f"{place} {number}", fitting, words["what"]),
        )
        drop = button(
            "×",
            "remove_deed",
            f"{place} {number}",
            "quiet",
            aria_label="Leave this out",
            data_once=True,
        )
        own = _words(f"{place} {number}", DEEDS[words["what"]], words)
        return tag("div.phrase", tag("div.row", what, drop if deeds[1:] else None), own)

    more = button("And also…", "add_deed", place, "link") if len(deeds) < MOST_DEEDS else None
    return (
        _when(place, keys, TIMES),
        (deed(*each) for each in enumerate(deeds)),
        more,
        more_options(
            "Condition and cost",
            tag("div.phrase", _condition(place, keys.get("only_if")), _cost(place, keys)),
        ),
    )


def _words(key: str, kind: type[Phrase], words: Mapping[str, Any], *but: str) -> list[Markup]:
    menus = kind.menus()
    unused = kind(**{name: words[name] for name in menus}).unused()
    return [
        labelled(label, menu("word", f"{key} {name}", choices, words[name]))
        for name, (label, choices) in menus.items()
        if name not in (*unused, *but)
    ]


def _condition(place: int, words: Keys | None) -> Child:
    key, (label, counts) = f"{place} {_CONDITION}", Condition.menus()["count"]
    assert isinstance(counts, Mapping)
    chosen = menu(
        "word", f"{key} count", {"": "No condition", **counts}, words["count"] if words else ""
    )
    return tag("div.row", labelled(label, chosen)), _words(
        key, Condition, words, "count"
    ) if words else None


def _cost(place: int, keys: Keys) -> Child:
    if keys["when"] in UNASKED:
        return None
    costs = {each: str(each or "Nothing") for each in COSTS}
    paid_in = menu(
        "parameter", f"{place} paid_in", {e: capital(e) for e in PAID_IN}, keys.get("paid_in")
    )
    return (
        labelled("It costs", menu("parameter", f"{place} cost", costs, keys.get("cost", 0))),
        labelled("Paid in", paid_in) if keys.get("cost") else None,
    )


def _terms(place: int, keys: Keys, when: str) -> Child:
    points = {"": "One for each prop"} | {
        str(each): str(each) for each in (*range(POINTS.stop), *range(-1, POINTS.start - 1, -1))
    }
    uses = menu("parameter", f"{place} uses", USES, keys.get("uses", 1))
    seats = (
        toggle(n, "seat", f"{place} {n}", on=n in keys.get("seats", SEATS), aria_label=f"Seat {n}")
        for n in SEATS
    )
    return (
        labelled(
            "Points when complete",
            menu("parameter", f"{place} points", points, keys.get("points", "")),
        ),
        None if when in ("", *UNASKED) else labelled("Uses in a round", uses),
        tag("div.row", tag("span.hint", "On the sheets of seats"), seats),
    )
