"""Sittings of an exam: which one is under way, and whether one has been passed."""

from collections import defaultdict
from contextlib import suppress
from math import ceil
from typing import Any

from ..core.chance import Chance
from ..core.exercise import Lesson
from .progress import NOT_SAVED, Attempt, Progress
from .shelves import Shelf
from .store import StoreError

_TO_PASS = 0.75  # of the questions


def pass_mark(exam: Lesson[Any]) -> int:
    return ceil(_TO_PASS * len(exam.drills))


def sittings(progress: Progress, exam: Lesson[Any]) -> dict[int, list[Attempt]]:
    """By seed. A sitting has one, and its question n is made from that seed plus n."""
    found: dict[int, dict[int, Attempt]] = defaultdict(dict)
    for attempt in progress.of(exam):
        found[attempt.seed - attempt.step][attempt.step] = attempt
    return {seed: list(steps.values()) for seed, steps in found.items()}


def steps_earned(progress: Progress, exam: Lesson[Any]) -> int:
    """All of them once a sitting has been passed, and until then the most right answers in one."""
    marks = [
        (sum(a.correct for a in each), len(each)) for each in sittings(progress, exam).values()
    ]
    passed = any(right >= pass_mark(exam) and asked >= exam.steps for right, asked in marks)
    return exam.steps if passed else max((right for right, _ in marks), default=0)


def current_seed(progress: Progress, exam: Lesson[Any]) -> int:
    """That of the last answer, unless the learner has asked for another sitting since."""
    earlier = progress.of(exam)
    # A first sitting is not drawn by lot, so that a page's preview can show its first question.
    seed = earlier[-1].seed - earlier[-1].step if earlier else _following(progress.store.owner)
    with suppress(StoreError):  # the page says so already, through `progress.trouble`
        while Shelf(exam.id, progress.store).holding(str(seed)):
            seed = _following(seed)
    return seed


def sit_again(progress: Progress, exam: Lesson[Any], seed: int) -> int:
    """Note that the sitting with this seed has been left, and give the seed of the next."""
    try:
        Shelf(exam.id, progress.store).add("Sitting left", str(seed))
    except StoreError as error:
        progress.trouble = f"{NOT_SAVED} {error}"
    return _following(seed)


def _following(seed: int) -> int:
    return Chance(seed, "next sitting").below(10**9)
