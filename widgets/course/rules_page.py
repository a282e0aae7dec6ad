"""The rules page: every rule with an example to step through, the illusions, and a glossary."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple

from markupsafe import Markup

from illusions.core.markup import Child, flag, tag
from illusions.core.words import plural
from illusions.prestige.course.reference import example_of, glossary, matches
from illusions.prestige.edition import Edition, Illusion
from illusions.prestige.house_rules import HouseRules
from illusions.prestige.rulebook import Rule, rulebook

from ..panel import Panel, Part, button
from ..prestige.reference import RULINGS, by_part, illusions_reference, rule_picture
from .example import Stepper


class RulesPage(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._query = ""
        self._open = ""  # the rule whose example is on show
        self._stepper: Stepper | None = None
        self._redraw()

    def _parts(self) -> Iterable[Part]:
        return (self._stepper,) if self._stepper else ()

    def _found(self) -> tuple[list[Rule], list[Illusion], dict[str, tuple[str, str]]]:
        query = self._query
        return (
            [r for r in rulebook().values() if r.id == self._open or matches(query, *astuple(r))],
            [
                each
                for each in Edition.house().illusions
                if matches(query, "illusion", each.name, each.effect.describe(), *each.props)
            ],
            {word: entry for word, entry in glossary().items() if matches(query, word, entry[0])},
        )

    def _draw(self) -> Child:
        rules, illusions, words = self._found()
        field = tag(
            "input",
            type="search",
            name="query",
            value=self._query,
            placeholder="Search the rules: joker, tie, P6…",
            aria_label="Search the rules",
            autocomplete="off",
        )
        entries = [
            (
                tag("dt", word),
                tag(
                    "dd",
                    meaning,
                    " ",
                    button(rule, "jump", rule, "link", aria_label=f"Rule {rule}"),
                ),
            )
            for word, (meaning, rule) in words.items()
        ]
        listing = by_part(rules, self._rule), illusions_reference(Edition.house(), illusions)
        meanings = (tag("h2.part", "Glossary"), tag("dl.glossary", entries)) if entries else None
        return tag(
            "div.rules-page",
            tag("form", field, role="search", data_do="search", data_change="search"),
            tag("p.hint", self._spoken() if self._query and not self._stepper else RULINGS),
            # Whoever searches for a word most likely wants its meaning first.
            (meanings, listing) if self._query else (listing, meanings),
        )

    def _rule(self, rule: Rule) -> Markup:
        stepper = self._stepper if rule.id == self._open else None
        toggle = button(
            "Hide the example" if stepper else "Show an example",
            "example",
            rule.id,
            "toggle",
            aria_expanded=flag(stepper is not None),
            aria_label=f"{'Hide the' if stepper else 'Show an'} example of {rule.id}",
            data_anchor=rule.id,
        )
        example = tag("div.stage.piece", stepper.draw()) if stepper else None
        return rule_picture(rule, HouseRules(), stepper is not None, (tag("p", toggle), example))

    def _spoken(self) -> str:
        if self._stepper:
            return self._stepper.text
        rules, illusions, words = self._found()
        count = len(rules) + len(illusions) + len(words)
        return (
            f"{plural(count, 'result')}." if count else "Nothing matches. Try another word."
        ) * bool(self._query)

    def _submit_search(self, form: Mapping[str, str]) -> None:
        self._query = form.get("query", "")
        self._open, self._stepper = "", None

    def _on_example(self, rule: str) -> None:
        self._open = "" if rule == self._open or rule not in rulebook() else rule
        self._stepper = Stepper(example_of(rule)) if self._open else None

    def _on_what_if(self, _: str) -> None:
        self._cover = self._stepper.sandbox() if self._stepper else None

    def _on_jump(self, rule: str) -> None:
        self._open = ""
        self._on_example(rule)
