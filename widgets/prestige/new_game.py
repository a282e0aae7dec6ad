"""The form that sets up a game."""

from collections.abc import Callable, Iterable, Mapping

from markupsafe import Markup

from illusions.core.errors import InvalidSetup
from illusions.core.markup import tag
from illusions.prestige.edition import Edition
from illusions.prestige.game import Prestige
from illusions.prestige.house_rules import OPTIONS, HouseRules

from ..forms import defect_list, labelled, typed_value
from ..panel import Part, button, when
from .rule_form import RuleForm, in_plain_words

_NAMES = ("You", "Ben", "Cleo", "Dev")
_PERSON = "person"
_SEATS = {_PERSON: "Person", "steady": "Steady bot", "master": "Master bot", "random": "Random bot"}
_COUNTS = {
    "1": "Solo: you against a deck that plays by turning cards.",
    "2": "Two players draft their hands: draw two, keep one.",
    "3": "Three players is a good way to start.",
    "4": "Four players: nearly every card is dealt.",
}


class NewGame(Part):
    def __init__(self, start: Callable[[Prestige, Mapping[str, str]], None]) -> None:
        self._start = start
        self._defects: list[str] = []
        self._form = {"count": "3", "seed": "", "hands": "1"}
        for seat, name in enumerate(_NAMES):
            self._form |= {f"name{seat}": name, f"seat{seat}": "steady" if seat else _PERSON}
        self._rules = RuleForm(HouseRules(), Edition.house())

    def fill(self, game: Prestige, bots: Mapping[str, str]) -> None:
        """Start from the choices that made this game."""
        self._defects = []
        self._form |= {"count": str(len(game.players)), "seed": ""}
        for seat, name in enumerate(game.players):
            self._form |= {f"name{seat}": name, f"seat{seat}": bots.get(name, _PERSON)}
        self._form["hands"] = str(game.rules.hands)
        self._rules = RuleForm(game.rules, game.edition)

    def _parts(self) -> Iterable[Part]:
        return (self._rules,)

    def draw(self, can_go_back: bool) -> Markup:
        count = self._form["count"]
        people = sum(self._form[f"seat{seat}"] == _PERSON for seat in range(int(count)))
        sharing = " People share this screen, and pass it on behind a curtain." * (people > 1)
        return tag(
            "form.new-game.paper",
            tag("h2", "Take your seats"),
            self._choice("count", "Players", {each: each for each in _COUNTS}),
            tag("p.hint", _COUNTS[count], sharing),
            tag("div.seats", map(self._seat, range(int(count)))),
            self._choice("hands", "Length", {"1": "One hand", "3": "Three hands"}),
            tag(
                "details",
                tag("summary", "House rules, edition and seed"),
                tag(
                    "div.options",
                    self._rules.fields(key for key in OPTIONS if key != "hands"),
                    self._rules.edition_field(),
                    self._seed(),
                ),
            ),
            defect_list(self._defects),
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

    def _seed(self) -> Markup:
        field = tag(
            "input", name="seed", value=self._form["seed"], inputmode="numeric", placeholder="Any"
        )
        return labelled("Seed, to repeat a deal", field)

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
                seed=typed_value(self._form["seed"]) if self._form["seed"].strip() else None,  # type: ignore[arg-type]
                rules=self._rules.values | {"hands": typed_value(self._form["hands"])},
                edition=self._rules.edition,
            )
        except InvalidSetup as error:
            self._defects = in_plain_words(error)
            return
        kinds = zip(game.players, (self._form[f"seat{seat}"] for seat in seats), strict=True)
        self._start(game, {name: kind for name, kind in kinds if kind != _PERSON})
