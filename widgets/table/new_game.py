"""The form that sets up a game."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from markupsafe import Markup

from illusions.core.errors import InvalidSetup
from illusions.core.game import AnyGame
from illusions.core.markup import Child, tag
from illusions.core.seating import seat_names
from illusions.core.words import capital, folded
from illusions.store import Store

from ..base import Part, button, on_submit
from ..base.forms import defect_list, labelled, typed_value
from ..base.layout import more_options
from ..base.rule_form import in_plain_words
from ..games import widgets_of
from .session import bot_name

_YOU, _PERSON = "You", "person"


class NewGame(Part):
    def __init__(
        self, start: Callable[[AnyGame, Mapping[str, str]], None], like: AnyGame, store: Store
    ) -> None:
        self._start, self._like, self._store = start, like, store
        self._widgets = widgets_of(like.kind)
        self._counts = list(map(str, like.player_counts))
        variants = (key for key, option in like.house_rules.options.items() if option.is_variant)
        asked = (*variants, self._widgets.solo_rule, self._widgets.length_rule)
        self._asked = [key for key in asked if key]
        bots = sorted(like.bots, key=lambda bot: (bot != "random", bot != "steady", bot))
        self._seats = {_PERSON: "Person"} | {bot: capital(bot_name(bot)) for bot in bots}
        self._form = {"count": str(len(like.players)), "in place of You": ""}
        for seat, name in enumerate([_YOU, *seat_names(like.player_counts[-1])[1:]]):
            self._form |= {f"name{seat}": name, f"seat{seat}": "steady" if seat else _PERSON}
        self._take_rules(like)

    def _take_rules(self, game: AnyGame) -> None:
        self._defects: list[str] = []
        self.rules = self._widgets.rule_form(game, self._store)
        self._form["seed"] = ""
        self._form |= {key: self.rules.typed[key] for key in self._asked}

    def fill(self, game: AnyGame, bots: Mapping[str, str]) -> None:
        """Start from the choices that made this game."""
        self._take_rules(game)
        self._form |= {"count": str(len(game.players)), "in place of You": ""}
        for seat, name in enumerate(game.players):
            self._form |= {f"name{seat}": name, f"seat{seat}": bots.get(name, _PERSON)}

    def entered(self) -> dict[str, Any]:
        """All that has been typed or chosen, as JSON data for `enter`."""
        return {"form": dict(self._form), **self.rules.entered()}

    def enter(self, entered: Mapping[str, Any]) -> None:
        self._form |= entered["form"]
        self.rules.enter(entered)

    def _parts(self) -> Iterable[Part]:
        return (self.rules,)

    def draw(self, can_go_back: bool, footnote: Child = None) -> Markup:
        count, counts = self._form["count"], {each: each for each in self._counts}
        people = sum(self._form[f"seat{seat}"] == _PERSON for seat in range(int(count)))
        sharing = (
            " You share this screen, and cards are hidden while you pass it on."
            if people > 1
            else ""
        )
        edition = self.rules.edition_field()
        return tag(
            "form.new-game.paper",
            tag("h2", "Take your seats"),
            self._choice("count", "Players", counts) if len(counts) > 1 else None,
            tag("p.hint", self._widgets.player_notes.get(int(count)), sharing),
            tag("div.seats", map(self._seat, range(int(count)))),
            (self._ask(k) for k in self._asked if count == "1" or k != self._widgets.solo_rule),
            more_options(
                "Change the rules, or repeat a deal",
                self.rules.fields(key for key in self.rules.options if key not in self._asked),
                edition,
                self._seed(),
            ),
            defect_list(self._defects),
            tag(
                "div.row",
                tag(
                    "button.button.main", self._widgets.start_label, type="submit", data_focus=True
                ),
                button("Back to the game", "back") if can_go_back else None,
            ),
            footnote,
            data_do="deal",
            data_change="edit",
            novalidate=True,
        )

    def _ask(self, rule: str) -> Markup:
        option = self.rules.options[rule]
        choices = {str(value): option.words(value) for value in option.values}
        return self._choice(rule, option.label, choices)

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
        who = self._select(f"seat{seat}", self._seats, aria_label=f"Who plays seat {seat + 1}")
        return tag("div.seat-row", name, who)

    def _select(self, key: str, choices: Mapping[str, str], **attributes: str) -> Markup:
        options = (
            tag("option", label, value=value, selected=self._form[key] == value)
            for value, label in choices.items()
        )
        return tag("select", options, name=key, **attributes)

    def _seed(self) -> Markup:
        field = tag(
            "input", name="seed", value=self._form["seed"], inputmode="numeric", placeholder="Any"
        )
        return labelled("Deal number, shown when a game ends", field)

    @on_submit("edit")
    def _on_edit(self, form: Mapping[str, str]) -> None:
        self._form |= {key: value for key, value in form.items() if key in self._form}
        if self._form["count"] not in self._counts:
            self._form["count"] = str(len(self._like.players))
        self._name_the_first_seat()

    def _name_the_first_seat(self) -> None:
        """It is "You" only while that says who, and has a name of its own meanwhile."""
        form, seats = self._form, range(int(self._form["count"]))
        alone = [seat for seat in seats if form[f"seat{seat}"] == _PERSON] == [0]
        if not alone and form["name0"] == _YOU:
            taken = {folded(form[f"name{seat}"]) for seat in seats}
            free = next(name for name in seat_names(len(seats) + 1) if folded(name) not in taken)
            form["name0"] = form["in place of You"] = free
        elif alone and (given := form["in place of You"]):
            form["name0"] = _YOU if form["name0"] == given else form["name0"]
            form["in place of You"] = ""

    @on_submit("deal")
    def _on_deal(self, form: Mapping[str, str]) -> None:
        self._on_edit(form)
        seats = range(int(self._form["count"]))
        self.rules.typed |= {key: self._form[key] for key in self._asked}
        try:
            game = self._like.deal(
                [self._form[f"name{seat}"] for seat in seats],
                seed=typed_value(self._form["seed"]) if self._form["seed"].strip() else None,  # type: ignore[arg-type]
                **self.rules.for_deal(),
            )
        except InvalidSetup as error:
            self._defects = in_plain_words(error, self._like.house_rules)
            return
        seated = zip(game.players, (self._form[f"seat{seat}"] for seat in seats), strict=True)
        self._start(game, {name: bot for name, bot in seated if bot != _PERSON})
