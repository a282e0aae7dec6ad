"""What the facilitator wants to know of a room, and the same as CSV."""

import csv
import io
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from ..progress import Attempt, attempts_of, latest_by_rule
from .room import Learner, Room
from .tables import SharedGame

STUCK_AFTER_MISSES = 3
STUCK_AFTER_MINUTES = 2


class Results:
    def __init__(self, room: Room) -> None:
        self.learners = room.learners()
        self.attempts: dict[int, list[tuple[Attempt, str]]] = defaultdict(list)
        for owner, attempt, time in attempts_of(room.store, [each.id for each in self.learners]):
            self.attempts[owner].append((attempt, time))

    def of(self, learner: Learner) -> list[Attempt]:
        return [attempt for attempt, _ in self.attempts[learner.id]]

    def stuck(self, learner: Learner, now: datetime) -> str:
        """Why they seem to be, if they do. Only the page that they are on counts."""
        tries = [each for each in self.attempts[learner.id] if each[0].lesson == learner.place]
        if not tries or tries[-1][0].correct or learner.place == "poll":
            return ""
        misses = next((n for n, (a, _) in enumerate(reversed(tries)) if a.correct), len(tries))
        minutes = (
            now - datetime.fromisoformat(tries[-1][1]).replace(tzinfo=UTC)
        ).total_seconds() // 60
        if misses >= STUCK_AFTER_MISSES:
            return f"{misses} misses in a row"
        return f"no try for {minutes:.0f} minutes since a miss" * (minutes >= STUCK_AFTER_MINUTES)

    def by_rule(self, learner: Learner) -> dict[str, tuple[int, int]]:
        """Of their latest attempts on each rule, how many were right, and how many there were."""
        latest = latest_by_rule(self.of(learner))
        return {rule: (sum(a.known for a in each), len(each)) for rule, each in latest.items()}

    @property
    def rules(self) -> list[str]:
        met = {rule for each in self.learners for rule in self.by_rule(each)}
        return sorted(met, key=lambda rule: (rule[0], len(rule), rule))

    def misconceptions(self) -> list[tuple[str, int]]:
        """By how many learners have shown each, the commonest first."""
        shown = (dict.fromkeys(a.misconception for a in self.of(each)) for each in self.learners)
        return Counter(name for names in shown for name in names if name).most_common()

    def learners_csv(self) -> str:
        rules = self.rules
        head = ["Name", "Attempts", "Right", *(f"{rule} (% right)" for rule in rules)]
        rows = []
        for each in self.learners:
            attempts, known = self.of(each), self.by_rule(each)
            shares = (round(100 * known[r][0] / known[r][1]) if r in known else "" for r in rules)
            rows.append([each.name, len(attempts), sum(a.correct for a in attempts), *shares])
        return as_csv([head, *rows])

    def attempts_csv(self) -> str:
        head = ["Name", "Time (UTC)", "Page", "Exercise", "Level", "Seed", "Rules", "Answer"]
        head += ["Right", "Hints", "Misconception"]
        rows = (
            [
                *(each.name, time, a.lesson, a.kind, a.level, a.seed, " ".join(a.rules)),
                *(", ".join(a.answer), int(a.correct), a.hints, a.misconception or ""),
            ]
            for each in self.learners
            for a, time in self.attempts[each.id]
        )
        return as_csv([head, *rows])


def above_average(table: SharedGame, others: Sequence[SharedGame]) -> list[float] | None:
    """By seat, its points less the mean of that seat at the finished tables with the same deal."""
    alike = [each for each in others if each.start == table.start and each.game.over]
    if not table.game.over or len(alike) < 2:
        return None
    by_seat = zip(*(each.game.totals.values() for each in alike), strict=True)
    mine = table.game.totals.values()
    return [own - sum(points) / len(points) for own, points in zip(mine, by_seat, strict=True)]


def tables_csv(tables: Sequence[SharedGame]) -> str:
    rows: list[Sequence[object]] = [
        ["Round", "Table", "Seat", "Name", "Points", "Finished", "Above the seat's average"]
    ]
    for table in tables:
        above = above_average(table, tables)
        for seat, (name, points) in enumerate(table.game.totals.items()):
            place = table.round, table.number, seat + 1
            gap = round(above[seat], 1) if above else ""
            rows.append([*place, name, points, int(table.game.over), gap])
    return as_csv(rows)


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """With a byte order mark, without which Excel misreads names that are not ASCII."""
    out = io.StringIO()
    csv.writer(out).writerows([_as_text(cell) for cell in row] for row in rows)
    return "\ufeff" + out.getvalue()


def _as_text(cell: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if not isinstance(cell, str):
        return cell
    # Where the list separator is a semicolon, one of those can start a cell too.
    parts = cell.split(";")
    runs = (
        unicodedata.normalize("NFKC", part).lstrip(' "')[:1] in tuple("=+-@\t\r") for part in parts
    )
    return ";".join("'" * risky + part for risky, part in zip(runs, parts, strict=True))
