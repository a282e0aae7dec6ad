"""The rules page: every rule, any example of it, the cards, and a glossary."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.core.pages import DEFAULT_GAME
from illusions.core.rulebook import Rule, matches
from illusions.core.search import LONGEST_QUERY, is_about, mentions, search
from illusions.core.words import plural
from illusions.games import spec_of
from illusions.store import Store

from ..base import Panel, Parts, button, dialog, on_press, on_submit
from ..base.rules import by_part, listing_of, rule_picture
from ..exercise.stepper import Stepper
from ..games import widgets_of
from ..sandbox.view import what_if


class RulesPage(Panel):
    def __init__(self, game: str = DEFAULT_GAME, **traits: Any) -> None:
        spec = spec_of(game)
        self._book, self._widgets = spec.game.rulebook, widgets_of(game)
        self._example_of = spec.course().example_of if spec.course else None
        super().__init__(game, **traits)
        self._query = ""
        self._open = ""  # the rule whose example is on show
        self._stepper: Stepper | None = None
        self._redraw()

    def _parts(self) -> Parts:
        return (self._stepper,)

    def _found(self) -> tuple[list[Rule], dict[str, Sequence[str]]]:
        query, every = self._query.strip(), self._book.by_id
        rules = search(self._book, query) if query else list(every.values())
        if self._open and every[self._open] not in rules:
            rules.append(every[self._open])
        words = {
            word: entry
            for word, entry in self._book.glossary.items()
            if is_about(query, word) or matches(query, word, entry[0])
        }
        return rules, words

    def _appendix(self) -> tuple[list[str], Child]:
        with self._widgets.own_box(self._store, ""):
            return self._widgets.appendix(self._query)

    def _draw(self) -> Child:
        rules, words = self._found()
        field = tag(
            "input",
            type="search",
            name="query",
            value=self._query,
            placeholder="Type a question or a word",
            aria_label="Search the rules",
            autocomplete="off",
        )
        entries = [
            _glossary_entry(word, meaning, self._book.by_id[rule])
            for word, (meaning, rule) in words.items()
        ]
        names, cards = self._appendix()
        meanings = (tag("h2.part", "Glossary"), tag("dl.glossary", entries)) if entries else None
        listing = by_part(rules, self._rule)
        # Whoever asks about one word or one card wants that before the rules that mention it.
        if any(is_about(self._query, word) for word in words):
            found: Child = meanings, listing, cards
        elif any(mentions(self._query, name) for name in names):
            found = cards, listing, meanings
        else:
            found = listing, cards, meanings
        form = tag("form", field, role="search", data_do="search", data_change="search")
        note = self._spoken() if self._query and not self._stepper else self._book.sources
        return tag("div.rules-page", form, tag("p.hint", note), found)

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
            aria_expanded=stepper is not None,
            aria_label=f"{'Hide the' if stepper else 'Show an'} example: {rule.title}",
            data_anchor=rule.id,
        )
        example = tag("div.stage.piece", stepper.draw()) if stepper else None
        return rule_picture(rule, None, stepper is not None, (tag("p", toggle), example))

    def _spoken(self) -> str:
        if self._stepper:
            return self._stepper.text
        rules, words = self._found()
        count = len(rules) + len(self._appendix()[0]) + len(words)
        if not self._query:
            return ""
        return f"{plural(count, 'result')}." if count else "Nothing matches. Try another word."

    @on_submit("search")
    def _on_search(self, form: Mapping[str, str]) -> None:
        self._query = form.get("query", "")[:LONGEST_QUERY]
        self._open, self._stepper = "", None

    @on_press("example")
    def _on_example(self, rule: str) -> None:
        self._open = "" if rule == self._open or rule not in self._book.by_id else rule
        shown = self._open and self._example_of
        with self._widgets.own_box(self._store, ""):
            self._stepper = (
                Stepper(shown(rule), self._widgets.exercise_form().picture) if shown else None
            )

    @on_press("what_if")
    def _on_what_if(self) -> None:
        if self._stepper:
            self._cover = what_if(self._store, *self._stepper.to_explore())

    @on_press("jump")
    def _on_jump(self, rule: str) -> None:
        self._open = ""
        self._on_example(rule)


def _glossary_entry(word: str, meaning: str, rule: Rule) -> Child:
    link = button(f"Rule: {rule.title}", "jump", rule.id, "link")
    return tag("dt", word), tag("dd", meaning, " ", link)


def rules_dialog(game: str, rule: str, store: Store) -> Markup:
    """For a page that shows a rule over the exercise that cites it."""
    with widgets_of(game).own_box(store, ""):
        cards = widgets_of(game).appendix("")[1]
    return dialog(
        "The rules", tag("div.listing", listing_of(game, None, rule), cards, data_game=game)
    )
