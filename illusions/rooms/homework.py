"""Homework that has been handed in. It is judged again here, and kept in a room of its own."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count
from typing import Any

from ..any_game import own_exercise
from ..core.errors import IllusionsError
from ..core.exercise import Drill, Exercise
from ..core.fields import LONGEST_NAME
from ..core.files import read_text
from ..core.game import AnyGame
from ..core.names import as_seen
from ..core.pages import page_of
from ..core.words import plural, quoted
from ..games import game_of_page
from ..records import loads
from ..store import Store
from ..store.progress import OWN, Attempt, add_attempt, read_attempts
from ..store.steps import note_steps
from ..teaching.contents import Page, contents
from ..teaching.hand_in import Given, HandIn
from ..teaching.homework import BOT, HOMEWORK_PAGE, lesson_named, number_for
from ..teaching.steps import Step, drill_of, made_steps, steps_of
from .room import Learner, Room, digest

_SHELF = "handed in"


@dataclass
class Receipt:
    """What came of one hand-in."""

    name: str
    answers: int = 0  # new ones
    games: int = 0
    left_out: Counter[str] = field(default_factory=Counter)  # by the reason

    def __str__(self) -> str:
        new = [plural(n, what) for n, what in ((self.answers, "answer"), (self.games, "game")) if n]
        left = (f" {number} left out: {why}" for why, number in self.left_out.items())
        return f"{self.name}: {' and '.join(new) or 'nothing new'}.{''.join(left)}"


class Judge:
    """Asks each question again, from the teacher's own course. Use a new one for each batch."""

    def __init__(self, steps_in_notebook: Callable[[Page], Sequence[Step]]) -> None:
        """Only running a teacher's notebook tells what it asks."""
        self._steps_in_notebook = steps_in_notebook
        self.steps = cache(self._steps)
        self._posed = cache(self._pose)

    def _steps(self, name: str) -> dict[int, Step] | None:
        """None if the page may ask any of our exercises."""
        if name == page_of(game_of_page(name), "practice"):
            return None
        if name == HOMEWORK_PAGE:
            return _single_exercises()
        if (page := lesson_named(name)) is None:
            raise IllusionsError(f"{quoted(name)} is not one of the lessons here.")
        if page.path:
            steps = self._steps_in_notebook(page)
        elif page.made:
            steps = made_steps(page.made)[0]
        else:
            steps = steps_of(page.ours) if page.ours else []
        return {step.id: step for step in steps}

    def _pose(
        self, page: str, number: int, kind: str, level: int, seed: int
    ) -> tuple[Attempt, Exercise[Any]]:
        steps = self.steps(page)
        step = steps.get(number) if steps else None
        drill: Drill[Any] | None = step.drill if step else None
        if kind != OWN and (steps is None or page == HOMEWORK_PAGE):
            drill = drill_of(kind, level, game_of_page(page))
        if drill and (drill.kind.id, drill.level) == (kind, level):
            return Attempt(page, number, kind, level, seed, drill.rules, False), drill.generate(
                seed
            )
        if kind == OWN and step and step.own:
            exercise = step.own()
            return Attempt.at_own(page, number, exercise), exercise
        raise IllusionsError("an exercise has been changed or removed since it was set.")

    def judged(self, given: Given) -> Attempt:
        asked, exercise = self._posed(given.page, given.step, given.kind, given.level, given.seed)
        try:
            verdict = exercise.judge(given.answer)
        except IllusionsError:
            verdict = None
        if verdict is None:
            raise IllusionsError("an answer does not fit its exercise.")
        return asked.answered(exercise, given.answer, verdict, given.hints)


def _single_exercises() -> dict[int, Step]:
    own = contents()
    lessons = (lesson for course in own.made.values() for lesson in course.lessons)
    texts = {step.id: step.exercise for each in lessons for step in each.steps if step.exercise}
    for path in own.exercises:
        with own.noting():
            text = read_text(path)
            texts[number_for(text)] = text
    return {n: Step(n, own=partial(own_exercise, text)) for n, text in texts.items()}


def take_in(room: Room, work: HandIn, judge: Judge) -> Iterator[Receipt]:
    """Yields the receipt so far after each small piece of work. What is there already is skipped,
    so the same file can be added twice, and a later one adds to it."""
    learner = _learner_for(room, work)
    receipt = Receipt(learner.name)
    rows, _ = read_attempts(room.store, "owner = ?", learner.id)
    had = Counter((time, a.lesson, a.step, a.answer) for _, _, a, time in rows)
    new = []
    for given in work.answers:
        had[key := (given.time, given.page, given.step, given.answer)] -= 1
        try:
            if had[key] < 0:
                new.append((judge.judged(given), given.time))
        except IllusionsError as error:
            receipt.left_out[str(error)] += 1
        yield receipt
    with room.store.transaction() as db:
        for attempt, time in new:
            add_attempt(db, attempt, learner.id, time)
    receipt.answers = len(new)
    for page in {attempt.lesson for attempt, _ in new} & contents().pages.keys():
        with closing(Store(room.store.path, learner.id)) as store:
            note_steps(store, page, list(judge.steps(page) or ()))
    for record in work.games:
        try:
            receipt.games += _keep_game(room, learner, _fairly_played(record))
        except IllusionsError as error:
            receipt.left_out[str(error)] += 1
        yield receipt
    yield receipt


def _learner_for(room: Room, work: HandIn) -> Learner:
    key = digest(f"{work.sender} {as_seen(work.name)}")
    if known := room.holder_of(key):
        return known
    taken = {as_seen(each.name) for each in room.learners()}
    short = work.name[: LONGEST_NAME - 6]
    names = (f"{short} ({number})" if number > 1 else work.name for number in count(1))
    token = room.join(next(name for name in names if as_seen(name) not in taken))
    room.change("token = ?", digest(token), token=key)
    return _learner_for(room, work)


def _fairly_played(record: str) -> AnyGame:
    """The engine has replayed it, and the bots' moves are the ones that they make."""
    game = loads(record)
    for moment in game.history[1:]:
        mover = moment.last_mover
        if mover != game.players[0]:
            made = moment.undo().play(moment.undo().bot_move(BOT, mover), by=mover)
            if made.last_move != moment.last_move:
                raise IllusionsError("in a game, the bots' moves are not their own.")
    return game


def _keep_game(room: Room, learner: Learner, game: AnyGame) -> bool:
    """In place of an earlier one from the same deal. False if nothing has changed."""
    with closing(Store(room.store.path, learner.id)) as store:
        for saved in filter(None, map(store.game, store.games_on(game.kind, _SHELF))):
            if saved.game.write_start() == game.write_start():
                # Files come in any order, so one that is only the start of this is no news.
                if is_news := saved.game.moves[: game.move_count] != game.moves:
                    store.update_game(saved, game)
                return is_news
        store.add_game(game, {}, _SHELF)
        return True


def games_handed_in(room: Room) -> list[tuple[int, str]]:
    """Each is its learner's id and a scenario file."""
    whose = "owner IN (SELECT id FROM learners WHERE room = ? AND folded IS NOT NULL)"
    query = f"SELECT owner, record FROM games WHERE shelf = ? AND {whose} ORDER BY id"
    return [(owner, str(record)) for owner, record in room.store.rows(query, _SHELF, room.id)]
