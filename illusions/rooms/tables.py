"""Shared tables, for any game. A move is a row keyed by its number, so it is made only once."""

import json
import secrets
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..core.chance import MAX_SEED
from ..core.errors import IllusionsError
from ..core.fields import LONGEST_NAME, Fields
from ..core.game import AnyGame
from ..core.words import folded
from ..games import GAMES, SPECS
from ..store import Overtaken, StoreError
from .room import Learner, Room, end_polls

AWAY_SECONDS = 45  # before a bot plays for someone who is cut off, or on another page
_BOT_PAUSE, _LONGER_PAUSE = 0.5, 1.6  # seconds; the longer one lets a finished trick be seen
_LATEST_ROUND = "round = (SELECT max(CAST(round AS INTEGER)) FROM tables WHERE room = ?1)"
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)


@dataclass(frozen=True)
class Chair:
    name: str
    learner: Learner | None
    got_up: bool
    stood_in: int = 0  # moves that a bot has made here since the learner's last

    @property
    def vacated(self) -> bool:
        return self.learner is None or self.learner.removed or self.got_up

    def has_bot(self, now: float) -> bool:
        if self.learner is None or self.vacated:
            return True
        elsewhere = self.learner.place not in ("table", "poll")
        away = self.learner.away_since or (self.learner.placed_at if elsewhere else now)
        return now - away >= AWAY_SECONDS


class DamagedTable(StoreError):
    """Not even its deal can be read."""


def _names(learners: Sequence[Learner | None]) -> tuple[str, ...]:
    """A removed learner's name may since have been given to someone else at the table."""
    names = [each.name if each else f"Bot {seat}" for seat, each in enumerate(learners, 1)]
    counts = Counter(map(folded, names))
    return tuple(
        name if counts[folded(name)] == 1 else f"{name[: LONGEST_NAME - 4]} ({seat})"
        for seat, name in enumerate(names, 1)
    )


class SharedGame:
    """One table. `refresh` reads only the moves that it has not yet seen."""

    def __init__(self, room: Room, key: int, round_: int, number: int, start: str) -> None:
        self.room, self.id, self.round, self.number, self.start = room, key, round_, number, start
        self.chairs: list[Chair] = []
        self.live, self.moved_at = True, 0.0
        self._stood_in: list[int] = []
        self.damaged = False  # then the game stops before the move that cannot be read
        self._game: AnyGame | None = None

    @property
    def game(self) -> AnyGame:
        return self._game or self.refresh()

    def refresh(self, people: dict[int, Learner] | None = None) -> AnyGame:
        store = self.room.store
        people = people or {each.id: each for each in self.room.learners(removed_too=True)}
        ((live, self.moved_at),) = store.rows(
            "SELECT live, CAST(moved_at AS REAL) FROM tables WHERE id = ?", self.id
        )
        seats = store.rows(
            "SELECT learner, got_up FROM seats WHERE at_table = ? ORDER BY seat", self.id
        )
        names = _names([people.get(number) for number, _ in seats])
        if self._game is None or self._game.players != names:  # moves are kept by seat
            self._game, self._stood_in = self._dealt(names), [0] * len(names)
        self._game = self._played_on(self._game)
        self.live = bool(live) and not self.damaged
        self.chairs = [
            Chair(name, people.get(number), bool(got_up), stood_in)
            for name, (number, got_up), stood_in in zip(names, seats, self._stood_in, strict=True)
        ]
        return self._game

    def _dealt(self, names: tuple[str, ...]) -> AnyGame:
        try:
            keys = json.loads(self.start)
            kind = GAMES[keys.pop("game")]
            return kind(kind.read_start(Fields(keys | {"players": list(names)})))
        except _UNREADABLE as error:
            raise DamagedTable(f"{self} is damaged, and is left out.") from error

    def _played_on(self, game: AnyGame) -> AnyGame:
        query = "SELECT number, seat, move, by_bot FROM moves"
        query += " WHERE at_table = ? AND number > ? ORDER BY number"
        for number, seat, move, by_bot in self.room.store.rows(query, self.id, game.move_count):
            try:
                if number != game.move_count + 1:
                    raise LookupError(number)
                game = game.play(move, by=game.players[seat])
            except _UNREADABLE:
                self.damaged = True
                self.room.damage.add(f"{self} is damaged, and stops after move {game.move_count}.")
                break
            self._count(seat, by_bot)
        return game

    def _count(self, seat: int, by_bot: bool) -> None:
        self._stood_in[seat] = self._stood_in[seat] + 1 if by_bot else 0

    def __str__(self) -> str:
        return f"Table {self.number} of sitting {self.round}"

    def seat_of(self, learner: int) -> int:
        return next(n for n, c in enumerate(self.chairs) if c.learner and c.learner.id == learner)

    def play(self, seat: int, move: str, answering: AnyGame, by_bot: bool = False) -> AnyGame:
        """Raises `Overtaken` if that choice has been made already. Moves that others have made
        at the same time are no obstacle."""
        asked = answering.asked_at(answering.players[seat]).move_count
        while True:
            try:
                return self._write(seat, move, answering, by_bot)
            except Overtaken:
                tried, answering = answering, self.refresh()
                name = answering.players[seat]
                still_open = self.live and answering.asked_at(name).move_count == asked
                if not still_open or answering.move_count == tried.move_count:
                    raise

    def _write(self, seat: int, move: str, answering: AnyGame, by_bot: bool) -> AnyGame:
        game = answering.play(move, by=answering.players[seat])
        with self.room.store.transaction() as db:
            still_on = db.execute(
                "UPDATE tables SET moved_at = ?, live = ? WHERE id = ? AND live",
                (time.time(), not game.over, self.id),
            ).rowcount
            try:
                row = self.id, game.move_count, seat, game.last_move, by_bot
                db.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", row)
            except sqlite3.IntegrityError:
                raise Overtaken("That move had been made already.") from None
            if not still_on:
                raise Overtaken("The facilitator has ended this game.")
            # When a game ends, those who had the same deal may be free to look at theirs.
            db.execute(
                "UPDATE learners SET news = news + 1 WHERE room = ? AND"
                " (? OR id IN (SELECT learner FROM seats WHERE at_table = ?))",
                (self.room.id, game.over, self.id),
            )
        self._game, self.live = game, not game.over
        self._count(seat, by_bot)
        self.chairs[seat] = replace(self.chairs[seat], stood_in=self._stood_in[seat])
        return game

    def get_up(self, learner: int, up: bool) -> None:
        with self.room.store.transaction() as db:
            row = up, self.id, learner
            db.execute("UPDATE seats SET got_up = ? WHERE at_table = ? AND learner = ?", row)
        self.room.change("place = 'table'")

    @property
    def deal_is_secret(self) -> bool:
        """While any table is still playing these cards."""
        query = "SELECT 1 FROM tables WHERE room = ? AND start = ? AND live"
        return bool(self.room.store.rows(query, self.room.id, self.start))


class Tables:
    """A room's tables. Only the latest round is ever live."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self._known: dict[int, SharedGame] = {}
        # When `move_bots` first ran, and by table, when it last found nobody there.
        self._began: float | None = None
        self._empty_at: dict[int, float] = {}

    def current(self) -> list[SharedGame]:
        return self._find(_LATEST_ROUND)

    def all(self) -> list[SharedGame]:
        return self._find("1")

    def of(self, learner: int) -> SharedGame | None:
        seated = "id IN (SELECT at_table FROM seats WHERE learner = ?2)"
        return next(iter(self._find(f"{_LATEST_ROUND} AND {seated}", learner)), None)

    def _find(self, condition: str, *values: object) -> list[SharedGame]:
        query = "SELECT id, round, number, start FROM tables WHERE room = ?1"
        query += f" AND {condition} ORDER BY id"
        rows = self.room.store.rows(query, self.room.id, *values)
        people = {each.id: each for each in self.room.learners(removed_too=True)} if rows else {}
        found = []
        for row in rows:
            table = self._known.setdefault(row[0], SharedGame(self.room, *row))
            try:
                table.refresh(people)
                found.append(table)
            except DamagedTable as error:
                self.room.damage.add(str(error))
        return found

    def deal(
        self,
        groups: Sequence[Sequence[int]],
        size: int,
        new_game: Callable[[list[str], int], AnyGame],
        same_deal: bool,
    ) -> None:
        """A new round, which ends the last and any poll. `new_game` deals for names and a seed."""
        if not groups:
            raise IllusionsError("Nobody is seated yet.")
        for number, group in enumerate(groups, 1):
            if len(group) > size:
                raise IllusionsError(f"Table {number} has {len(group)} learners for {size} seats.")
        # A short seed could be found by trying them all against one's own hand.
        seeds = [secrets.randbelow(MAX_SEED) for _ in groups]
        names = [f"Bot {seat}" for seat in range(1, size + 1)]
        games = [new_game(names, seeds[0] if same_deal else seed) for seed in seeds]
        with self.room.store.transaction() as db:
            end_polls(db, self.room.id)
            db.execute("UPDATE tables SET live = 0 WHERE room = ?", (self.room.id,))
            db.execute("UPDATE rooms SET place = 'table' WHERE id = ?", (self.room.id,))
            (last,) = db.execute(
                "SELECT max(CAST(round AS INTEGER)) FROM tables WHERE room = ?", (self.room.id,)
            ).fetchone()
            for number, (group, game) in enumerate(zip(groups, games, strict=True), 1):
                start = json.dumps({"game": game.kind, **game.write_start()})
                table = db.execute(
                    "INSERT INTO tables (room, round, number, start, moved_at)"
                    " VALUES (?, ?, ?, ?, ?)",
                    (self.room.id, (last or 0) + 1, number, start, time.time()),
                ).lastrowid
                chairs = [*group, *[None] * (size - len(group))]
                rows = [(table, seat, learner) for seat, learner in enumerate(chairs)]
                db.executemany("INSERT INTO seats (at_table, seat, learner) VALUES (?, ?, ?)", rows)
                db.executemany(
                    "UPDATE learners SET place = 'table' WHERE id = ?",
                    [(each,) for each in group],
                )

    def end_round(self) -> None:
        with self.room.store.transaction() as db:
            db.execute("UPDATE tables SET live = 0 WHERE room = ?", (self.room.id,))
        self.room.change("1")

    def move_bots(self, now: float) -> None:
        """One move at each table where a bot is due. If everyone there has lost their connection,
        the Wi-Fi is the likely cause, and the game waits for them.

        Nobody's time away counts before the first call, or before the first of their table is
        back: after a restart or an outage, the others are still on their way."""
        began = self._began = self._began or now
        for table in self._find("live AND moved_at <= ?2", now - _BOT_PAUSE):
            game, chairs = table.game, table.chairs
            people = [chair for chair in chairs if not chair.vacated]
            if not any(chair.learner and chair.learner.here for chair in people):
                self._empty_at[table.id] = now
            if not table.live or (people and all(chair.has_bot(now) for chair in people)):
                continue
            patient = now - self._empty_at.get(table.id, began) < AWAY_SECONDS
            bots = [c.vacated if patient else c.has_bot(now) for c in chairs]
            seat = next(
                (n for n, c in enumerate(chairs) if bots[n] and c.name in game.waiting), None
            )
            pause = _LONGER_PAUSE if game.worth_a_pause else _BOT_PAUSE
            if seat is not None and now - table.moved_at >= pause:
                try:
                    table.play(seat, game.bot_move(by=chairs[seat].name), game, by_bot=True)
                except Overtaken:
                    continue  # its owner came back just in time
                except StoreError:
                    raise
                except Exception as error:  # a plug-in's fault must not stop the other tables
                    SPECS.report(game.kind, error)
