"""The form that sets up a game."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Generic

from markupsafe import Markup

from illusions.core.errors import InvalidSetup
from illusions.core.markup import Child, tag
from illusions.core.seating import NAMES
from illusions.core.words import capital, folded

from ..forms import defect_list, labelled, typed_value
from ..panel import Part, button, when
from ..rule_form import OptionsForm, in_plain_words
from .game_panel import G

_NAMES = ("You", *NAMES[1:])
_PERSON = "person"


class NewGame(Part, Generic[G]):
    counts: ClassVar[tuple[str, ...]]  # a word on each number of players, from the fewest
    length: ClassVar[str | None] = None  # the house rule that everyone is asked about
    start_label = "Deal the cards"

    def __init__(self, start: Callable[[G, Mapping[str, str]], None], like: G) -> None:
        self._start, self._kind = start, type(like)
        self._counts = dict(zip(map(str, like.player_counts), self.counts, strict=True))
        bots = sorted(like.bots, key=lambda bot: (bot != "steady", bot))
        self._seats = {_PERSON: "Person"} | {bot: f"{capital(bot)} bot" for bot in bots}
        self._form = {"count": "3", "in place of You": ""}
        for seat, name in enumerate(_NAMES):
            self._form |= {f"name{seat}": name, f"seat{seat}": "steady" if seat else _PERSON}
        self._take_rules(like)

    def _rule_form(self, game: G) -> OptionsForm[Any]:
        return OptionsForm(game.rules)

    def _take_rules(self, game: G) -> None:
        self._defects: list[str] = []
        self._rules = self._rule_form(game)
        self._form["seed"] = ""
        if self.length:
            self._form[self.length] = self._rules.typed[self.length]

    def fill(self, game: G, bots: Mapping[str, str]) -> None:
        """Start from the choices that made this game."""
        self._take_rules(game)
        self._form |= {"count": str(len(game.players)), "in place of You": ""}
        for seat, name in enumerate(game.players):
            self._form |= {f"name{seat}": name, f"seat{seat}": bots.get(name, _PERSON)}

    def entered(self) -> dict[str, Any]:
        """All that has been typed or chosen, as JSON data for `enter`."""
        return {"form": dict(self._form), **self._rules.entered()}

    def enter(self, entered: Mapping[str, Any]) -> None:
        self._form |= entered["form"]
        self._rules.enter(entered)

    def _parts(self) -> Iterable[Part]:
        return (self._rules,)

    def draw(self, can_go_back: bool, footnote: Child = None) -> Markup:
        count = self._form["count"]
        people = sum(self._form[f"seat{seat}"] == _PERSON for seat in range(int(count)))
        sharing = " People share this screen, and pass it on behind a curtain." * (people > 1)
        edition = self._rules.edition_field()
        return tag(
            "form.new-game.paper",
            tag("h2", "Take your seats"),
            self._choice("count", "Players", {each: each for each in self._counts}),
            tag("p.hint", self._counts[count], sharing),
            tag("div.seats", map(self._seat, range(int(count)))),
            self._length(),
            tag(
                "details",
                tag("summary", f"House rules{', edition' * bool(edition)} and seed"),
                tag(
                    "div.options",
                    self._rules.fields(key for key in self._rules.options if key != self.length),
                    edition,
                    self._seed(),
                ),
            ),
            defect_list(self._defects),
            tag(
                "div.row",
                tag("button.button.main", self.start_label, type="submit", data_focus=True),
                button("Back to the game", "back") if can_go_back else None,
            ),
            footnote,
            data_do="deal",
            data_change="edit",
            novalidate=True,
        )

    def _length(self) -> Markup | None:
        if self.length is None:
            return None
        option = self._rules.options[self.length]
        choices = {str(value): option.words(value) for value in option.values}
        return self._choice(self.length, option.label, choices)

    def _choice(self, key: str, legend: str, choices: Mapping[str, str]) -> Markup:
        radios = (
            tag(
                "label",
                tag("input", type="radio", name=key, value=value, checked=self._form[key] == value),
                tag("span", label),
            )
            for value, label in choices.items()
        )
        return tag("fieldset.choice", tag("legend.label", legend), radios)

    def _seat(self, seat: int) -> Markup:
        key = f"name{seat}"
        name = tag(
            "input",
            name=key,
            value=self._form[key],
            aria_label=f"Name in seat {seat + 1}",
            autocomplete="off",
        )
        kind = self._select(f"seat{seat}", self._seats, aria_label=f"Who plays seat {seat + 1}")
        return tag("div.seat-row", name, kind)

    def _select(self, key: str, choices: Mapping[str, str], **attributes: str) -> Markup:
        options = (
            tag("option", label, value=value, selected=when(self._form[key] == value))
            for value, label in choices.items()
        )
        return tag("select", options, name=key, **attributes)

    def _seed(self) -> Markup:
        field = tag(
            "input", name="seed", value=self._form["seed"], inputmode="numeric", placeholder="Any"
        )
        return labelled("Seed, to repeat a deal", field)

    def _submit_edit(self, form: Mapping[str, str]) -> None:
        self._form |= {key: value for key, value in form.items() if key in self._form}
        if self._form["count"] not in self._counts:
            self._form["count"] = "3"
        self._name_the_first_seat()

    def _name_the_first_seat(self) -> None:
        """It is "You" only while that says who, and has a name of its own meanwhile."""
        form, seats = self._form, range(int(self._form["count"]))
        alone = [seat for seat in seats if form[f"seat{seat}"] == _PERSON] == [0]
        if not alone and form["name0"] == _NAMES[0]:
            taken = {folded(form[f"name{seat}"]) for seat in seats}
            free = next(name for name in NAMES if folded(name) not in taken)
            form["name0"] = form["in place of You"] = free
        elif alone and (given := form["in place of You"]):
            form["name0"] = _NAMES[0] if form["name0"] == given else form["name0"]
            form["in place of You"] = ""

    def _submit_deal(self, form: Mapping[str, str]) -> None:
        self._submit_edit(form)
        seats = range(int(self._form["count"]))
        if self.length:
            self._rules.typed[self.length] = self._form[self.length]
        try:
            game = self._kind.deal(
                [self._form[f"name{seat}"] for seat in seats],
                seed=typed_value(self._form["seed"]) if self._form["seed"].strip() else None,  # type: ignore[arg-type]
                **self._rules.for_deal(),
            )
        except InvalidSetup as error:
            self._defects = in_plain_words(error, self._kind.house_rules)
            return
        kinds = zip(game.players, (self._form[f"seat{seat}"] for seat in seats), strict=True)
        self._start(game, {name: kind for name, kind in kinds if kind != _PERSON})
