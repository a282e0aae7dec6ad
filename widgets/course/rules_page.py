"""The rules page: every rule, any example of it, the cards, and a glossary."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from illusions.core.markup import Child, flag, tag
from illusions.core.pages import HEADLINE
from illusions.core.rulebook import Rule, glossary, matches, rulebook
from illusions.core.search import LONGEST_QUERY, is_about, mentions, search
from illusions.core.words import plural
from illusions.games import LISTINGS, course_of

from ..games import appendix_of
from ..panel import Panel, Part, button
from ..reference import by_part, rule_picture
from .stepper import Stepper


class RulesPage(Panel):
    def __init__(self, game: str = HEADLINE) -> None:
        self._game, self._example_of = game, course_of(game).example_of
        super().__init__()
        self._query = ""
        self._open = ""  # the rule whose example is on show
        self._stepper: Stepper | None = None
        self._redraw()

    def _parts(self) -> Iterable[Part]:
        return (self._stepper,) if self._stepper else ()

    def _found(self) -> tuple[list[Rule], dict[str, tuple[str, str]]]:
        query, every = self._query.strip(), rulebook(self._game)
        rules = search(self._game, query) if query else list(every.values())
        if self._open and every[self._open] not in rules:
            rules.append(every[self._open])
        words = {
            word: entry
            for word, entry in glossary(self._game).items()
            if is_about(query, word) or matches(query, word, entry[0])
        }
        return rules, words

    def _draw(self) -> Child:
        (rules, words), listed = self._found(), LISTINGS[self._game]
        field = tag(
            "input",
            type="search",
            name="query",
            value=self._query,
            placeholder=f"Search: a question, a word, or {listed.rule_letter}6",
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
        names, cards = appendix_of(self._game, self._query)
        meanings = (tag("h2.part", "Glossary"), tag("dl.glossary", entries)) if entries else None
        listing = by_part(rules, self._rule)
        # Whoever asks about one word or one card wants that before the rules that mention it.
        if any(is_about(self._query, word) for word in words):
            found: Child = meanings, listing, cards
        elif any(mentions(self._query, name) for name in names):
            found = cards, listing, meanings
        else:
            found = listing, cards, meanings
        return tag(
            "div.rules-page",
            tag("form", field, role="search", data_do="search", data_change="search"),
            tag("p.hint", self._spoken() if self._query and not self._stepper else listed.sources),
            found,
            data_game=self._game,
        )

    def _rule(self, rule: Rule) -> Markup:
        if self._example_of is None:
            anchor = tag(
                "a.anchor", data_do="jump", data_value=rule.id, data_anchor=rule.id, tabindex=-1
            )
            return rule_picture(rule, None, rule.id == self._open, anchor)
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
        return rule_picture(rule, None, stepper is not None, (tag("p", toggle), example))

    def _spoken(self) -> str:
        if self._stepper:
            return self._stepper.text
        rules, words = self._found()
        count = len(rules) + len(appendix_of(self._game, self._query)[0]) + len(words)
        return (
            f"{plural(count, 'result')}." if count else "Nothing matches. Try another word."
        ) * bool(self._query)

    def _submit_search(self, form: Mapping[str, str]) -> None:
        self._query = form.get("query", "")[:LONGEST_QUERY]
        self._open, self._stepper = "", None

    def _on_example(self, rule: str) -> None:
        self._open = "" if rule == self._open or rule not in rulebook(self._game) else rule
        shown = self._open and self._example_of
        self._stepper = Stepper(shown(rule)) if shown else None

    def _on_what_if(self, _: str) -> None:
        self._cover = self._stepper.sandbox() if self._stepper else None

    def _on_jump(self, rule: str) -> None:
        self._open = ""
        self._on_example(rule)
