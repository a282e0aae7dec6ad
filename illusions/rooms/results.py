"""What the facilitator wants to know of a room, and the same as CSV."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import cache

from ..games import GAMES, course_or_empty, courses, rule_of
from ..store.progress import Attempt, latest_by_rule, read_attempts
from ..teaching.contents import contents
from .polls import Polls
from .room import Learner, Room
from .spreadsheet import as_csv, csv_lines
from .tables import SharedGame

STUCK_AFTER_MISSES = 3
STUCK_AFTER_MINUTES = 2

_ATTEMPT_HEADS = (
    *("Name", "Time (UTC)", "Page", "Exercise", "Level", "Seed", "Rules", "Answer", "Right"),
    *("Hints", "Misconception", "Game", "Title", "What was missed"),
)


class Results:
    """`refresh` reads only the attempts that have come since, so it can be called often."""

    def __init__(self, room: Room) -> None:
        self._room, self._polls, self._read_to = room, Polls(room), 0
        self.attempts: dict[int, list[tuple[Attempt, str]]] = defaultdict(list)
        self._by_rule: dict[int, dict[str, tuple[int, int]]] = defaultdict(dict)
        self._exported: dict[int, tuple[object, str]] = {}  # by learner: from what, and the lines
        self._poll_titles: dict[int, str] = {}
        self.damaged = 0  # attempts
        self.refresh()

    def refresh(self) -> None:
        # Learners' attempts are never deleted, so a new one always has a higher id.
        newer = "id > ? AND owner IN (SELECT id FROM learners WHERE room = ?)"
        rows, damaged = read_attempts(self._room.store, newer, self._read_to, self._room.id)
        self._read_to = max([self._read_to, *damaged, *(row.id for row in rows)])
        self.damaged += len(damaged)
        for row in rows:
            self.attempts[row.owner].append((row.attempt, row.made_at))
        for owner in {row.owner for row in rows}:
            latest = latest_by_rule([attempt for attempt, _ in self.attempts[owner]])
            self._by_rule[owner] = {
                rule: (sum(a.known for a in each), len(each)) for rule, each in latest.items()
            }
        self._everyone = self._room.learners(removed_too=True)
        self.learners = [each for each in self._everyone if not each.removed]

    def of(self, learner: Learner) -> list[Attempt]:
        return [attempt for attempt, _ in self.attempts[learner.id]]

    def stuck(self, learner: Learner, now: datetime) -> str:
        """Why they seem to be, if they do. Only the page that they are on counts, and only the
        time since they came to it."""
        tries = [each for each in self.attempts[learner.id] if each[0].lesson == learner.place]
        if not tries or tries[-1][0].correct or learner.place == "poll":
            return ""
        arrived = float(int(learner.placed_at))  # attempts are timed to the second
        since = tries[bisect_left(tries, arrived, key=lambda each: _seconds(each[1])) :]
        misses = next((n for n, (a, _) in enumerate(reversed(since)) if a.correct), len(since))
        if misses >= STUCK_AFTER_MISSES:
            return f"{misses} misses in a row"
        minutes = (now.timestamp() - max(arrived, _seconds(tries[-1][1]))) // 60
        if minutes < STUCK_AFTER_MINUTES:
            return ""
        return f"no try for {minutes:.0f} minutes since a miss"

    def by_rule(self, learner: Learner) -> dict[str, tuple[int, int]]:
        """Of their latest attempts on each rule, how many were right, and how many there were."""
        return self._by_rule[learner.id]

    @property
    def rules(self) -> list[str]:
        return self._rules_met(self.learners)

    def _rules_met(self, learners: Sequence[Learner]) -> list[str]:
        met = {rule for each in learners for rule in self.by_rule(each)}
        return sorted(met, key=lambda rule: (rule[0], len(rule), rule))

    def misconceptions(self) -> list[tuple[str, int]]:
        """By how many learners have shown each, the commonest first."""
        shown = (dict.fromkeys(a.misconception for a in self.of(each)) for each in self.learners)
        return Counter(name for names in shown for name in names if name).most_common()

    def title(self, attempt: Attempt) -> str:
        """What was asked."""
        if attempt.question:
            return attempt.question
        if attempt.lesson != "poll":
            return _exercise_titles(attempt.game).get(attempt.kind, attempt.kind.capitalize())
        if attempt.step not in self._poll_titles:
            self._poll_titles[attempt.step] = self._polls.title(attempt.step)
        return self._poll_titles[attempt.step]

    def named(self) -> Iterator[tuple[Learner, str]]:
        """Whoever is in the room, and whoever answered anything before they were removed."""
        for each in self._everyone:
            if not each.removed:
                yield each, each.name
            elif self.attempts[each.id]:
                yield each, f"{each.name} (removed)"

    def learners_csv(self, decimal: str = ".") -> str:
        rules = self._rules_met(self._everyone)
        head = ["Name", "Attempts", "Right", *(f"{_in_words(rule)} (% right)" for rule in rules)]
        rows = []
        for each, name in self.named():
            attempts, known = self.of(each), self.by_rule(each)
            shares = (round(100 * known[r][0] / known[r][1]) if r in known else "" for r in rules)
            rows.append([name, len(attempts), sum(a.correct for a in attempts), *shares])
        return as_csv([head, *rows], decimal)

    def attempts_csv(self, decimal: str = ".") -> str:
        lines = (self._lines(each.id, name, decimal) for each, name in self.named())
        return as_csv([_ATTEMPT_HEADS], decimal) + "".join(lines)

    def _lines(self, learner: int, name: str, decimal: str) -> str:
        """Written again only when they would differ."""
        attempts = self.attempts[learner]
        source = name, decimal, len(attempts)
        if self._exported.get(learner, (None, ""))[0] != source:
            made = {key: page.title for key, page in contents().pages.items() if page.made}
            rows = (
                [
                    *(name, time, made.get(a.lesson, a.lesson), a.kind, a.level, a.seed),
                    *(" ".join(a.rules), ", ".join(a.answer), int(a.correct), a.hints),
                    *(a.misconception or "", GAMES[a.game].name, self.title(a), what_was_missed(a)),
                ]
                for a, time in attempts
            )
            self._exported[learner] = source, csv_lines(rows, decimal)
        return self._exported[learner][1]


def _seconds(time: str) -> float:
    return datetime.fromisoformat(time).replace(tzinfo=UTC).timestamp()


def _in_words(rule: str) -> str:
    return f"{rule} {rule_of(rule).title}"


@cache
def _exercise_titles(game: str) -> dict[str, str]:
    return {name: kind.title for name, kind in course_or_empty(game).kinds.items()}


@cache
def truths() -> dict[str, str]:
    """By misconception, the sentence that puts it right."""
    return {each.id: each.truth for course in courses() for each in course.misconceptions}


def what_was_missed(attempt: Attempt) -> str:
    """The teacher's reply, the misconception put right, or else the rule in words."""
    if attempt.correct:
        return ""
    rules = (f"{rule_of(rule).title} (rule {rule})" for rule in attempt.rules)
    return attempt.reply or truths().get(attempt.misconception or "") or "; ".join(rules)


def above_average(table: SharedGame, others: Sequence[SharedGame]) -> list[float] | None:
    """By seat, its points less the mean of that seat at the finished tables with the same deal."""
    alike = [each for each in others if each.start == table.start and each.game.over]
    if not table.game.over or len(alike) < 2:
        return None
    by_seat = zip(*(each.game.totals.values() for each in alike), strict=True)
    mine = table.game.totals.values()
    return [own - sum(points) / len(points) for own, points in zip(mine, by_seat, strict=True)]


def tables_csv(tables: Sequence[SharedGame], decimal: str = ".") -> str:
    rows: list[Sequence[object]] = [
        ["Round", "Table", "Seat", "Name", "Points", "Finished", "Above the seat's average", "Game"]
    ]
    for table in tables:
        game, above = table.game, above_average(table, tables)
        for seat, (name, points) in enumerate(game.totals.items()):
            place = table.round, table.number, seat + 1
            gap = round(above[seat], 1) if above else ""
            rows.append([*place, name, points, int(game.over), gap, game.name])
    return as_csv(rows, decimal)
