"""Score my table: counts from a game with real cards go in, and the itemised score comes out."""

from contextlib import suppress
from copy import deepcopy
from typing import Any

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.cards import Suit
from illusions.core.errors import IllusionsError, InvalidSetup
from illusions.core.fields import as_players
from illusions.core.markup import Child, tag
from illusions.core.words import capital, listed, plural, whose
from illusions.prestige.files.scenario import POINTS_IN_PLAY
from illusions.prestige.game import Prestige
from illusions.prestige.pictures.score import score_picture
from illusions.prestige.position import OPPONENT
from illusions.prestige.scoring import Score, totals
from illusions.prestige.what_if.layout import NAMES
from illusions.prestige.what_if.tally import COUNTS, doubts, extras_needed, score_table
from illusions.store import Note, StoreError, reading

from ...base import Panel, Parts, button, on_edit, on_press, toggle
from ...base.forms import counter, defect_list, labelled_tabs, tabs, text_field
from ...base.layout import more_options
from ...base.rule_form import in_plain_words
from ..own_box import box_of
from ..rule_form import RuleForm

_SCORING_RULES = ("trick_points", "majority_points", "majority_ties", "hand_size", "jokers")
_MOST_HANDS = 3
_EXTRAS = {"points": "Points won or lost by illusions in play", "apprentices": "Apprentices left"}


def _blank() -> list[list[dict[str, Any]]]:
    """By hand and seat, the keys that `score_table` takes."""
    return [[{} for _ in NAMES] for _ in range(_MOST_HANDS)]


def _allowed(key: str) -> range:
    return POINTS_IN_PLAY if key == "points" else COUNTS


class ScorePad(Panel):
    """Every entry is saved at once, so a phone may sleep between hands."""

    def __init__(self, **traits: Any) -> None:
        super().__init__("prestige", **traits)
        self._note = Note("score pad", self._store)
        self._known: object = None  # what this tab last read from the store, or wrote to it
        self._clean_slate()
        self._catch_up(hand_too=True)
        self._notice = self._notice or self._store.damage()
        self._redraw()

    def _clean_slate(self) -> None:
        self._names, self._count, self._hand = list(NAMES), 3, 0
        self._counts, self._cleared = _blank(), _blank()
        self._shown = self._counts  # as they were drawn, before another tab's were taken in
        self._rules = RuleForm(self._store, edition=box_of(self._store))

    def _catch_up(self, hand_too: bool = False) -> None:
        """Take what other tabs have entered. Which hand is on show is each tab's own affair."""
        try:
            keys = self._note.read()
        except StoreError as error:
            self._notice = str(error)
            return
        try:
            if keys is not None and keys != self._known:
                self._known = deepcopy(keys)
                with reading("The saved score pad"):
                    self._enter(keys, keys["hand"] if hand_too else self._hand)
        except StoreError as error:
            self._clean_slate()
            self._notice = str(error)

    def _enter(self, keys: dict[str, Any], hand: int) -> None:
        self._names, self._count = keys["names"], keys["players"]
        self._counts, self._cleared = keys["counts"], keys.get("cleared", _blank())
        self._rules.enter(keys)
        self._hand = min(hand, self._hands - 1)
        self._draw()  # a pad from the first release has no checksum to show damage

    def _after_press(self) -> None:
        keys = {"names": self._names, "players": self._count, "hand": self._hand}
        keys |= {"counts": self._counts, "cleared": self._cleared, **self._rules.entered()}
        try:
            self._note.write(keys)
            self._known = deepcopy(keys)
        except StoreError as error:
            self._notice = f"You can go on, but this is not being saved. {error}"

    def _before_press(self) -> None:
        """Each press is one change to the pad as it is saved, so tabs add to each other's work."""
        self._shown = self._counts
        self._catch_up()
        self._rules.follow_edits()

    def _parts(self) -> Parts:
        return (self._rules,)

    @property
    def _seats(self) -> list[str]:
        typed = enumerate(self._names[: self._count], 1)
        names = [name.strip() or f"Player {number}" for number, name in typed]
        return [*names, OPPONENT] if self._count == 1 else names

    @property
    def _hands(self) -> int:
        return _MOST_HANDS if self._rules.typed["hands"] == str(_MOST_HANDS) else 1

    def _is_begun(self, hand: int) -> bool:
        return any(any(seat.values()) for seat in self._counts[hand][: len(self._seats)])

    def _scores(self) -> list[Score]:
        """Of each hand up to the last that has been begun or is on show."""
        last = max(h for h in range(self._hands) if h == self._hand or self._is_begun(h))
        rules, edition = self._rules.rules(), self._rules.edition
        names = as_players(self._seats, Prestige.player_counts)

        def seat(number: int, counts: dict[str, Any]) -> dict[str, object]:
            ticked = counts.get("illusions", []) if number < self._count else []
            finished = [each.id for each in edition.sheet_of(number) if each.id in ticked]
            unasked = set(_EXTRAS) - set(extras_needed(edition))
            return {k: v for k, v in counts.items() if k not in unasked} | {"illusions": finished}

        tables = (
            {name: seat(number, hand[number]) for number, name in enumerate(names)}
            for hand in self._counts[: last + 1]
        )
        return [score_table(table, edition=edition, **rules.changes) for table in tables]

    def _draw(self) -> Child:
        hands = {hand: f"Round {hand + 1}" for hand in range(_MOST_HANDS)}
        undo = self._counts == _blank() != self._cleared
        toolbar = tag(
            "div.toolbar",
            tag("h2", "Score my table"),
            labelled_tabs("Players", "count", Prestige.player_counts, self._count),
            tabs(
                "Length", "hands", {1: "One round", 3: "Three rounds"}, self._rules.typed["hands"]
            ),
            button("Undo" if undo else "New game", "clear", look="quiet", data_once=True),
        )
        fields = self._rules.edition_field(), self._rules.fields(_SCORING_RULES)
        options = more_options("Edition and house rules", fields)
        return tag(
            "div.stage.score-pad",
            toolbar,
            self._level() if self._count == 1 else None,
            tabs("Round", "hand", hands, self._hand) if self._hands > 1 else None,
            tag("div.places", (self._place(*seat) for seat in enumerate(self._seats))),
            tag("div.result-sheet.paper", self._result(), options),
        )

    def _level(self) -> Markup:
        option = self._rules.options["solo"]
        levels = {value: option.words(value) for value in option.values}
        return labelled_tabs("Level", "level", levels, self._rules.typed["solo"])

    def _place(self, seat: int, name: str) -> Markup:
        counts, theirs = self._counts[self._hand][seat], whose(name, opening=True)
        ticked = counts.get("illusions", ())

        def count(label: Child, key: str, said: str) -> Markup:
            held, allowed = counts.get(key, 0), _allowed(key)
            name = f"{theirs} {said}"
            return counter(label, name, "add", f"{seat} {key}", held, allowed[-1], allowed[0])

        illusions = (
            toggle(each.name, "illusion", f"{seat} {each.id}", on=each.id in ticked)
            for each in self._rules.edition.sheet_of(seat)
        )
        ticks = (
            tag("b.label", "Finished illusions, used or not"),
            tag("div.row.ticks", illusions, role="group", aria_label=f"{theirs} illusions"),
        )
        person, extras = seat < self._count, extras_needed(self._rules.edition)
        field = text_field("name", seat, self._names[seat], aria_label=f"Name in seat {seat + 1}")
        lost = (count(icon(s), s.plural, f"lost {s.plural}") for s in Suit)
        return tag(
            "div.place-card.paper",
            field if person else tag("b", name),
            count("Tricks won", "tricks", "tricks"),
            tag("b.label", "Cards lost, by suit"),
            tag("div.suit-counts", lost),
            ticks if person else None,
            (count(_EXTRAS[key], key, key) for key in extras if person),
        )

    def _result(self) -> Child:
        try:
            scores = self._scores()
        except InvalidSetup as error:
            return defect_list(in_plain_words(error, Prestige.house_rules))
        except IllusionsError as error:
            return defect_list([capital(str(error))])
        shown = scores[self._hand]
        found = doubts(shown.tallies, shown.rules) if self._is_begun(self._hand) else ()
        notes = [tag("p", note) for note in found]
        check = tag("div.doubts", tag("b.label", "Still to count, or miscounted"), notes)
        return score_picture(scores, self._hand + 1), check if notes else None

    def _spoken(self) -> str:
        with suppress(IllusionsError):
            points = totals(self._scores()).items()
            return listed(f"{name} {plural(total, 'point')}" for name, total in points)
        return ""

    @on_press("count")
    def _on_count(self, count: int) -> None:
        self._count = count

    @on_press("hands")
    def _on_hands(self, count: int) -> None:
        self._rules.typed["hands"], self._hand = str(count), min(self._hand, count - 1)

    @on_press("level")
    def _on_level(self, level: str) -> None:
        self._rules.type_in("solo", level)

    @on_press("hand")
    def _on_hand(self, number: int) -> None:
        self._hand = min(number, self._hands - 1)

    @on_edit("name")
    def _on_name(self, seat: int, text: str) -> None:
        self._names[seat] = text

    @on_press("add")
    def _on_add(self, seat: int, key: str, by: int) -> None:
        counts = self._counts[self._hand][seat]
        counts[key] = max(_allowed(key)[0], min(_allowed(key)[-1], counts.get(key, 0) + by))

    @on_press("illusion")
    def _on_illusion(self, seat: int, illusion: str) -> None:
        counts = self._counts[self._hand][seat]
        was_ticked = illusion in self._shown[self._hand][seat].get("illusions", ())
        others = [each for each in counts.get("illusions", ()) if each != illusion]
        counts["illusions"] = others if was_ticked else sorted([*others, illusion])

    @on_press("clear")
    def _on_clear(self) -> None:
        """Pressed again, it brings the counts back."""
        if (self._counts == _blank()) != (self._shown == _blank()):
            return  # another tab has turned Undo into New game, or the other way round
        restored = self._cleared if self._counts == _blank() else _blank()
        self._counts, self._cleared, self._hand = restored, self._counts, 0
