"""The fields for a game's house rules, wherever one is set up."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, TypeVar

from markupsafe import Markup

from illusions.core.errors import InvalidSetup
from illusions.core.fields import Fields
from illusions.core.markup import Child
from illusions.core.options import Options

from .forms import labelled, menu, text_field, typed_value
from .part import Part, on_edit

R = TypeVar("R", bound=Options)


def in_plain_words(error: InvalidSetup, rules: type[Options]) -> list[str]:
    labels = {"players": "Players", "seed": "Deal number"}
    labels |= {f"rules.{key}": option.label for key, option in rules.options.items()}
    parts = (defect.partition(": ") for defect in error.defects)
    return [f"{labels.get(key, key)}{colon}{fault}" for key, colon, fault in parts]


class OptionsForm(Part, Generic[R]):
    def __init__(self, rules: R) -> None:
        self._rules_class, self.options = type(rules), rules.options
        self.typed = {key: str(getattr(rules, key)) for key in self.options}

    @property
    def values(self) -> dict[str, object]:
        return {key: typed_value(text) for key, text in self.typed.items()}

    def rules(self) -> R:
        """Raises `InvalidSetup`, in the form's own words."""
        fields = Fields(self.values, "rules")
        rules = self._rules_class.read(fields)
        if fields.defects:
            raise InvalidSetup(in_plain_words(InvalidSetup(fields.defects), self._rules_class))
        return rules

    def for_deal(self) -> dict[str, Any]:
        """What has been chosen, as arguments for `deal` to check."""
        return {"rules": self.values}

    def up_to_date(self, game: Any) -> Any:
        """This game before its first move, with any edits made since to what it is played with."""
        return game

    def entered(self) -> dict[str, Any]:
        """All that has been typed or chosen, as JSON data for `enter`."""
        return {"rules": dict(self.typed)}

    def enter(self, entered: Mapping[str, Any]) -> None:
        self.typed |= {key: text for key, text in entered["rules"].items() if key in self.typed}

    def fields(self, keys: Iterable[str] | None = None) -> Child:
        shown = self.options if keys is None else keys
        return [labelled(self.options[key].label, self._field(key)) for key in shown]

    def edition_field(self) -> Markup | None:
        return None

    def _field(self, key: str) -> Markup:
        values, text = self.options[key].values, self.typed[key]
        if isinstance(values, range):
            limits = {"min": str(values[0]), "max": str(values[-1])}
            return text_field("rule", key, text, type="number", **limits)
        return menu("rule", key, values, text)

    @on_edit("rule")
    def type_in(self, key: str, text: str) -> None:
        if key in self.typed:
            self.typed[key] = text
