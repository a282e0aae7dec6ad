"""What to teach again, and to whom."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from ..games import course_or_empty, game_of_rule, rule_of
from ..store.progress import Attempt
from .results import Results, what_was_missed
from .room import Learner


@dataclass(frozen=True)
class Gap:
    title: str
    learners: list[Learner]
    tried_by: int
    advice: list[str]  # what puts their mistakes right, the commonest first
    page: str  # the lesson that teaches it, if there is one


def gaps(results: Results) -> list[Gap]:
    """The one that most learners have comes first.

    Only first tries count, since a lesson lets a learner try until they are right. A gap closes
    when their next first try on that rule or question is right."""
    latest: dict[tuple[str, str], dict[Learner, Attempt]] = defaultdict(dict)
    pages: dict[tuple[str, str], str] = {}  # where each was asked, other than in a quiz
    for learner in results.learners:
        first_tries: dict[object, Attempt] = {}
        for each in results.of(learner):
            first_tries.setdefault((each.lesson, each.step, each.kind, each.seed), each)
        for attempt in first_tries.values():
            for topic in _topics(attempt, results):
                latest[topic][learner] = attempt
                if attempt.lesson != "poll":
                    pages[topic] = attempt.lesson
    found = [_gap(*topic, attempts, pages.get(topic, "")) for topic, attempts in latest.items()]
    return sorted((gap for gap in found if gap.learners), key=lambda gap: -len(gap.learners))


def _topics(attempt: Attempt, results: Results) -> list[tuple[str, str]]:
    """Each is a rule, or else a question."""
    if attempt.question or not attempt.rules:
        return [("", results.title(attempt))]
    rules = attempt.rules if attempt.known else attempt.rules[-1:]
    return [(rule, rule_of(rule).title) for rule in rules]


def _gap(rule: str, title: str, attempts: dict[Learner, Attempt], page: str) -> Gap:
    missed = {learner: each for learner, each in attempts.items() if not each.known}
    advice = Counter(what_was_missed(a) for a in missed.values() if a.misconception or a.reply)
    if rule and (lesson := course_or_empty(game_of_rule(rule)).lesson_on(rule)):
        page = lesson.id
    learners = sorted(missed, key=lambda each: each.name.casefold())
    words = [text for text, _ in advice.most_common(2) if text]
    if rule and not words:
        words = [rule_of(rule).text]
    return Gap(title, learners, len(attempts), words, page)
