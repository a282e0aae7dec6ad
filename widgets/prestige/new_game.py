"""The form that sets up a game."""

from collections.abc import Callable, Mapping

from markupsafe import Markup

from illusions.core.errors import InvalidSetup
from illusions.core.markup import Child, tag
from illusions.prestige.game import Prestige
from illusions.prestige.house_rules import OPTIONS, HouseRules

from ..panel import Part, button, when

_NAMES = ("You", "Ben", "Cleo", "Dev")
_PERSON = "person"
_SEATS = {_PERSON: "Person", "steady": "Steady bot", "random": "Random bot"}
_COUNTS = {
    "1": "Solo: you against a deck that plays by turning cards.",
    "2": "Two players draft their hands: draw two, keep one.",
    "3": "Three players is a good way to start.",
    "4": "Four players: nearly every card is dealt.",
}
_LABELS = {"players": "Players", "seed": "Seed"} | {
    f"rules.{key}": option.label for key, option in OPTIONS.items()
}


class NewGame(Part):
    def __init__(self, start: Callable[[Prestige, Mapping[str, str]], None]) -> None:
        self._start = start
        self._defects: list[str] = []
        self._form = {"count": "3", "seed": ""}
        for seat, name in enumerate(_NAMES):
            self._form |= {f"name{seat}": name, f"seat{seat}": "steady" if seat else _PERSON}
        self._fill_rules(HouseRules())

    def fill(self, game: Prestige, bots: Mapping[str, str]) -> None:
        """Start from the choices that made this game."""
        self._defects = []
        self._form |= {"count": str(len(game.players)), "seed": ""}
        for seat, name in enumerate(game.players):
            self._form |= {f"name{seat}": name, f"seat{seat}": bots.get(name, _PERSON)}
        self._fill_rules(game.rules)

    def _fill_rules(self, rules: HouseRules) -> None:
        self._form |= {key: str(getattr(rules, key)) for key in OPTIONS}

    def draw(self, can_go_back: bool) -> Markup:
        count = self._form["count"]
        people = sum(self._form[f"seat{seat}"] == _PERSON for seat in range(int(count)))
        sharing = " People share this screen, and pass it on behind a curtain." * (people > 1)
        defects = [tag("li", defect) for defect in self._defects]
        return tag(
            "form.new-game.paper",
            tag("h2", "Take your seats"),
            self._choice("count", "Players", {each: each for each in _COUNTS}),
            tag("p.hint", _COUNTS[count], sharing),
            tag("div.seats", map(self._seat, range(int(count)))),
            self._choice("hands", "Length", {"1": "One hand", "3": "Three hands"}),
            tag(
                "details",
                tag("summary", "House rules and seed"),
                tag(
                    "div.options",
                    (self._option(key) for key in OPTIONS if key != "hands"),
                    self._seed(),
                ),
            ),
            tag("div.defects", tag("ul", defects), role="alert") if defects else None,
            tag(
                "div.row",
                tag("button.button.main", "Deal the cards", type="submit", data_focus=True),
                button("Back to the game", "back") if can_go_back else None,
            ),
            data_do="deal",
            data_change="edit",
            novalidate=True,
        )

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
        kind = self._select(f"seat{seat}", _SEATS, aria_label=f"Who plays seat {seat + 1}")
        return tag("div.seat-row", name, kind)

    def _select(self, key: str, choices: Mapping[str, str], **attributes: str) -> Markup:
        options = (
            tag("option", label, value=value, selected=when(self._form[key] == value))
            for value, label in choices.items()
        )
        return tag("select", options, name=key, **attributes)

    def _option(self, key: str) -> Markup:
        values = OPTIONS[key].values
        if isinstance(values, range):
            field: Child = tag(
                "input",
                type="number",
                name=key,
                value=self._form[key],
                min=values[0],
                max=values[-1],
            )
        else:
            field = self._select(key, {str(value): label for value, label in values.items()})
        return tag("label", tag("span", OPTIONS[key].label), field)

    def _seed(self) -> Markup:
        field = tag(
            "input", name="seed", value=self._form["seed"], inputmode="numeric", placeholder="Any"
        )
        return tag("label", tag("span", "Seed, to repeat a deal"), field)

    def _submit_edit(self, form: Mapping[str, str]) -> None:
        self._form |= {key: value for key, value in form.items() if key in self._form}
        if self._form["count"] not in _COUNTS:
            self._form["count"] = "3"
        people = [s for s in range(int(self._form["count"])) if self._form[f"seat{s}"] == _PERSON]
        if people != [0] and self._form["name0"] == _NAMES[0]:
            self._form["name0"] = "Ada"  # "You" would no longer say who

    def _submit_deal(self, form: Mapping[str, str]) -> None:
        self._submit_edit(form)
        seats = range(int(self._form["count"]))
        try:
            game = Prestige.deal(
                [self._form[f"name{seat}"] for seat in seats],
                seed=self._value("seed") if self._form["seed"].strip() else None,  # type: ignore[arg-type]
                rules={key: self._value(key) for key in OPTIONS},
            )
        except InvalidSetup as error:
            parts = (defect.partition(": ") for defect in error.defects)
            self._defects = [f"{_LABELS.get(key, key)}: {fault}" for key, _, fault in parts]
            return
        kinds = zip(game.players, (self._form[f"seat{seat}"] for seat in seats), strict=True)
        self._start(game, {name: kind for name, kind in kinds if kind != _PERSON})

    def _value(self, key: str) -> object:
        """A field as the value it stands for. Anything else is left for the engine to refuse."""
        text = self._form[key].strip()
        if text.isdecimal() and len(text) < 30:
            return int(text)
        return {"True": True, "False": False}.get(text, text)
