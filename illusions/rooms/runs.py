"""A quiz or a lesson plan while it is being run, one step after another."""

import random
from collections import Counter
from dataclasses import dataclass

from ..core.chance import new_seed
from ..core.errors import IllusionsError
from ..core.fields import Fields
from ..core.game import AnyGame
from ..core.pages import DEFAULT_GAME
from ..prepared import prepared
from ..store import StoreError
from ..teaching.contents import first_deal
from . import questions
from .polls import Polls
from .quizzes import Quiz, QuizStep
from .results import Results
from .room import Room
from .spreadsheet import as_csv
from .tables import Tables


@dataclass(frozen=True)
class Run:
    id: int
    quiz: Quiz
    at: int  # -1 before its first step, and the number of its steps after the last
    shows_standings: bool

    @property
    def step(self) -> QuizStep | None:
        return self.quiz.steps[self.at] if 0 <= self.at < len(self.quiz.steps) else None

    @property
    def following(self) -> QuizStep | None:
        return next(iter(self.quiz.steps[self.at + 1 :]), None)

    @property
    def is_over(self) -> bool:
        return self.at >= len(self.quiz.steps)


class Runs:
    def __init__(self, room: Room) -> None:
        self.room, self._store, self.polls = room, room.store, Polls(room)

    def current(self) -> Run | None:
        query = "SELECT id, quiz, CAST(at AS INTEGER), standings FROM runs WHERE room = ? AND live"
        for number, quiz, at, standings in self._store.rows(query, self.room.id):
            try:
                return Run(number, Quiz.loads(quiz), at, bool(standings))
            except StoreError:
                self.room.damage.add("The quiz that was being run is damaged. Start it again.")
        return None

    def start(self, quiz: Quiz) -> None:
        """It waits for the first press of Next, so the teacher can go to the projector."""
        if not quiz.steps:
            raise IllusionsError("This quiz has no questions yet.")
        with self._store.transaction() as db:
            db.execute("UPDATE runs SET live = 0 WHERE room = ?", (self.room.id,))
            row = self.room.id, quiz.dumps(), quiz.standings
            db.execute("INSERT INTO runs (room, quiz, standings) VALUES (?, ?, ?)", row)

    def go_on(self, at: int) -> None:
        """From step `at`, so that a press on two screens at once moves on only once."""
        statement = "UPDATE runs SET at = at + 1 WHERE room = ? AND live AND at = ?"
        if self._store.write(statement, (self.room.id, at)).rowcount and (run := self.current()):
            self.polls.close()
            if run.step:
                self._do(run, run.step)

    def stop(self) -> None:
        self._store.write("UPDATE runs SET live = 0 WHERE room = ?", (self.room.id,))
        self.polls.close()

    def show_standings(self, shown: bool) -> None:
        self._store.write("UPDATE runs SET standings = ? WHERE room = ?", (shown, self.room.id))

    def standings(self, run: Run) -> list[tuple[int, str, int]]:
        """Each learner's place, name and right answers."""
        right = {learner: right for learner, (_, right) in self._scores(run.id).items()}
        scores = [(right[each.id], each.name) for each in self.room.learners() if each.id in right]
        scores.sort(key=lambda pair: (-pair[0], pair[1].casefold()))
        return [(1 + sum(other > mine for other, _ in scores), name, mine) for mine, name in scores]

    def scores_csv(self, results: Results, decimal: str = ".") -> str:
        """A row for each learner in each run."""
        runs = "SELECT runs.id, quiz, count(*) FROM runs JOIN polls ON run = runs.id"
        runs += " WHERE runs.room = ? AND state != 'open' GROUP BY runs.id ORDER BY runs.id"
        rows: list[list[object]] = [["Run", "Quiz", "Name", "Questions", "Answered", "Right"]]
        for number, (run, quiz, asked) in enumerate(self._store.rows(runs, self.room.id), 1):
            scores, title = self._scores(run), _name_of(quiz)
            for learner, name in results.named():
                rows.append([number, title, name, asked, *scores.get(learner.id, (0, 0))])
        return as_csv(rows, decimal)

    def _scores(self, run: int) -> dict[int, tuple[int, int]]:
        """By learner, their answers and their right ones. A question counts once it is revealed."""
        query = "SELECT learner, count(*), sum(correct = 1) FROM answers"
        query += " JOIN polls ON polls.id = poll WHERE run = ? AND state != 'open' GROUP BY learner"
        return {learner: (given, right) for learner, given, right in self._store.rows(query, run)}

    def _do(self, run: Run, step: QuizStep) -> None:
        if step.asks:
            self.polls.pose(self._question(step), run.id, run.quiz.seconds)
        elif step.send:
            self.room.send_everyone(step.send)
        elif step.seats:
            self._deal(step)

    def _question(self, step: QuizStep) -> questions.Question:
        if step.ask:
            return step.ask if "scenario" in step.ask else {"seed": new_seed()} | step.ask
        if step.position:
            study = next(e for e in prepared(DEFAULT_GAME) if e.title == step.position).study()
            return questions.of_study(study, open_hands=True)
        results = Results(self.room)
        missed = [a for each in results.learners for a in results.of(each) if not a.correct]
        commonest = [name for name, _ in results.misconceptions()[:1]]
        missed = [a for a in missed if a.misconception in commonest] or missed
        kinds = Counter((a.kind, a.level) for a in missed if a.kind not in questions.NOT_GENERATED)
        for (kind, level), _ in kinds.most_common(1):
            return questions.generated(kind, level, new_seed())
        raise IllusionsError("Nobody has made a mistake yet, so there is nothing to ask again.")

    def _deal(self, step: QuizStep) -> None:
        """Everyone who is here, spread evenly, with the same cards at every table."""
        here = [each.id for each in self.room.learners() if each.here]
        random.shuffle(here)
        count, usual = -(-len(here) // step.seats), first_deal(DEFAULT_GAME)

        def new_game(names: list[str], seed: int) -> AnyGame:
            keys = usual.write_start() | {"players": names, "seed": seed, "rules": step.rules}
            keys.pop("leader", None)
            return type(usual)(usual.read_start(Fields(keys)))

        Tables(self.room).deal([here[n::count] for n in range(count)], step.seats, new_game, True)


def _name_of(quiz: str) -> str:
    try:
        return Quiz.loads(quiz).name
    except StoreError:  # its scores are still good
        return "A damaged quiz"
