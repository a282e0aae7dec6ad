"""The fields for house rules and the edition, wherever a game is set up."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from markupsafe import Markup

from illusions.core.errors import IllusionsError, InvalidSetup
from illusions.core.fields import Fields
from illusions.core.markup import Child
from illusions.library import Shelf
from illusions.prestige.edition import Edition
from illusions.prestige.house_rules import OPTIONS, HouseRules

from ..forms import labelled, menu, text_field, typed_value
from ..panel import Part

EDITIONS = "editions"  # the store's shelf


def own_editions(shelf: Shelf) -> list[Edition]:
    """Those that are finished. A draft stays in the editor."""
    found = []
    with suppress(IllusionsError):
        for entry in shelf.entries():
            with suppress(IllusionsError):
                found.append(Edition.loads(entry.record))
    return found


def in_plain_words(error: InvalidSetup) -> list[str]:
    labels = {"players": "Players", "seed": "Seed"}
    labels |= {f"rules.{key}": option.label for key, option in OPTIONS.items()}
    parts = (defect.partition(": ") for defect in error.defects)
    return [f"{labels.get(key, key)}{colon}{fault}" for key, colon, fault in parts]


class RuleForm(Part):
    def __init__(
        self, rules: HouseRules, edition: Edition, changed: Callable[[], object] = lambda: None
    ) -> None:
        self.typed = {key: str(getattr(rules, key)) for key in OPTIONS}
        self.edition = edition
        self._changed = changed
        self._editions: list[Edition] = []

    @property
    def values(self) -> dict[str, object]:
        return {key: typed_value(text) for key, text in self.typed.items()}

    def rules(self) -> HouseRules:
        """Raises `InvalidSetup`, in the form's own words."""
        fields = Fields(self.values, "rules")
        rules = HouseRules.read(fields)
        if fields.defects:
            raise InvalidSetup(in_plain_words(InvalidSetup(fields.defects)))
        return rules

    def fields(self, keys: Iterable[str] = OPTIONS) -> Child:
        return [labelled(OPTIONS[key].label, self._field(key)) for key in keys]

    def edition_field(self) -> Markup:
        if not self._editions:
            known = (Edition.house(), self.edition, *own_editions(Shelf(EDITIONS)))
            self._editions = [e for number, e in enumerate(known) if e not in known[:number]]
        choices = {str(number): each.name for number, each in enumerate(self._editions)}
        return labelled("Edition", menu("edition", "", choices, self._editions.index(self.edition)))

    def _field(self, key: str) -> Markup:
        values, text = OPTIONS[key].values, self.typed[key]
        if isinstance(values, range):
            limits = {"min": str(values[0]), "max": str(values[-1])}
            return text_field("rule", key, text, type="number", **limits)
        return menu("rule", key, {str(value): label for value, label in values.items()}, text)

    def _set_rule(self, key: str, text: str) -> None:
        if key in self.typed:
            self.typed[key] = text
            self._changed()

    def _set_edition(self, _: str, number: str) -> None:
        self.edition = self._editions[int(number)]
        self._changed()
