"""A class's homework as a table: a row for each learner, and a column for each thing set."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from ..core.errors import IllusionsError
from ..core.game import AnyGame
from ..core.pages import DEFAULT_GAME
from ..core.words import plural
from ..games import game_of_page, spec_of
from ..records import loads
from ..store.progress import Attempt
from ..store.steps import noted_steps
from ..teaching.homework import HOMEWORK_PAGE, deal_title, lesson_named
from .homework import games_handed_in
from .results import Results
from .room import Learner, Room
from .spreadsheet import as_csv


@dataclass(frozen=True)
class Mark:
    solved: int
    out_of: int
    at_first_try: int  # and without being shown the answer
    not_tried: int


@dataclass(frozen=True)
class Played:
    game: AnyGame  # by its first player

    @property
    def points(self) -> int:
        return self.game.totals[self.game.players[0]]

    @property
    def outcome(self) -> str:
        if not self.game.over:
            return "not finished"
        return "won" if self.game.players[0] in self.game.winners else "lost"


Marks = dict[str, dict[int, Mark | Played]]  # by the title of what was set, and then by learner


def marks(room: Room, results: Results) -> Marks:
    found: Marks = defaultdict(dict)
    for learner in results.learners:
        by_task: dict[tuple[str, str], list[Attempt]] = defaultdict(list)
        for each in results.of(learner):
            single = results.title(each) if each.lesson == HOMEWORK_PAGE else ""
            by_task[each.lesson, single].append(each)
        for (page, single), attempts in by_task.items():
            title, mark = _marked(room, learner, page, attempts)
            found[single or title][learner.id] = mark
    starts: dict[str, list[object]] = defaultdict(list)  # two editions can share a deal's number
    for owner, record in games_handed_in(room):
        with suppress(IllusionsError):
            game = _replayed(record)
            alike = starts[title := deal_title(game)]
            if game.write_start() not in alike:
                alike.append(game.write_start())
            number = alike.index(game.write_start()) + 1
            title += f" (other cards or rules, {number})" if number > 1 else ""
            found[title][owner] = Played(game)
    return dict(found)


@lru_cache(maxsize=256)
def _replayed(record: str) -> AnyGame:
    return loads(record)


def _marked(room: Room, learner: Learner, page: str, attempts: list[Attempt]) -> tuple[str, Mark]:
    """A lesson counts its steps. Elsewhere, each position that was tried counts."""
    lesson, game = lesson_named(page), game_of_page(page)
    tries: dict[object, list[Attempt]] = defaultdict(list)
    for each in attempts:
        tries[each.step if lesson else (each.step, each.kind, each.seed)].append(each)
    solved = sum(any(a.correct for a in each) for each in tries.values())
    at_once = sum(each[0].known for each in tries.values())
    prefix = "" if game == DEFAULT_GAME else f"{spec_of(game).name}: "
    if lesson is None:
        title = "Practice" if page.endswith("practice") else page
        return prefix + title, Mark(solved, len(tries), at_once, 0)
    if lesson.ours and not lesson.path:
        count = len(lesson.ours.drills)  # a lesson's game has a column of its own
    else:
        count = len(lesson.steps(noted_steps(room.store, learner.id)))
    return prefix + lesson.title, Mark(
        solved, max(count, len(tries)), at_once, max(0, count - len(tries))
    )


def in_words(mark: Mark | Played) -> tuple[str, str]:
    """The gist, and a detail."""
    if isinstance(mark, Played):
        return plural(mark.points, "point"), mark.outcome
    left = f", {mark.not_tried} not tried" if mark.not_tried else ""
    return f"{mark.solved} of {mark.out_of}", f"{mark.at_first_try} at first try{left}"


def marks_csv(found: Marks, results: Results, decimal: str = ".") -> str:
    rows: list[list[object]] = [
        ["Name", "Homework", "Solved", "Out of", "At first try", "Points", "Outcome"]
    ]
    for learner in results.learners:
        for title, by_learner in found.items():
            mark = by_learner.get(learner.id)
            if isinstance(mark, Played):
                rows.append([learner.name, title, "", "", "", mark.points, mark.outcome])
            elif mark:
                rows.append(
                    [learner.name, title, mark.solved, mark.out_of, mark.at_first_try, "", ""]
                )
    return as_csv(rows, decimal)
