"""The rules of any game, at hand: a dialog that a refusal can open at its own rule."""

from collections.abc import Callable, Iterable
from itertools import groupby

from markupsafe import Markup

from illusions.core.errors import IllegalMove
from illusions.core.markup import Child, explained, tag
from illusions.core.options import Options
from illusions.core.pages import page_of
from illusions.core.rulebook import Rule
from illusions.games import spec_of

from .controls import page_link

_PUBLISHED = explained(
    "Other source",
    "The rules that we were given leave this out. We found it in public material about the game.",
)
_RULING = explained(
    "Our ruling", "We could find no official rule on this, so we decided it ourselves."
)


def rule_link(game: str, rule: str, label: str = "", **attributes: str) -> Markup:
    """Opens the rules page at this rule, beside the page that the learner is on."""
    page, known = page_of(game, "rules"), spec_of(game).game.rulebook.by_id.get(rule)
    label = label or f"Rule:\xa0{known.title if known else rule}"
    return page_link(label, f"{page}.ipynb#{rule}", target="_blank", **attributes)


def refusal_line(game: str, refusal: IllegalMove) -> Markup:
    """A plain press on its link opens the dialog instead, which is quicker."""
    link = rule_link(game, refusal.rule, data_do="rules", data_value=refusal.rule)
    return tag("p.refusal", refusal.reason, " ", link, data_reveal="nearest")


def status_line(game: str, prompt: Child, refusal: IllegalMove | None, *more: Child) -> Child:
    line = refusal_line(game, refusal) if refusal else tag("p.prompt", prompt)
    return tag("div.status", line, more)


def listing_of(game: str, rules: Options | None, at: str = "", examples: bool = False) -> Child:
    """`examples` adds a link from each rule to its example on the rules page."""

    def picture(rule: Rule) -> Markup:
        example = tag(
            "p",
            rule_link(game, rule.id, "See an example", aria_label=f"See an example: {rule.title}"),
        )
        return rule_picture(rule, rules, rule.id == at, example if examples else None)

    book = spec_of(game).game.rulebook
    return tag("p.hint", book.sources) if book.sources else None, by_part(book.rules, picture)


def by_part(rules: Iterable[Rule], picture: Callable[[Rule], Markup]) -> Child:
    parts = groupby(rules, lambda rule: rule.part)
    return [(tag("h2.part", part), list(map(picture, group))) for part, group in parts]


def rule_picture(
    rule: Rule, rules: Options | None, cited: bool = False, more: Child = None
) -> Markup:
    changed = [
        f"{option.label}: {option.words(value).lower()}."
        for key, value in (rules.changes if rules else {}).items()
        if rules and (option := rules.options[key]).rule == rule.id
    ]
    marked = (_PUBLISHED, rule.published), (_RULING, rule.ruling)
    return tag(
        "section.rule.cited" if cited else "section.rule",
        tag("h3", rule.title, " ", tag("small", "rule\xa0", tag("span.id", rule.id))),
        tag("p", rule.given) if rule.given else None,
        (tag("p", tag("span.badge", source), " ", text) for source, text in marked if text),
        (tag("p", tag("span.badge.changed", "In this game"), " ", text) for text in changed),
        more,
        data_key=rule.id,
        data_reveal="center" if cited else None,
    )
