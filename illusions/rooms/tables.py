"""Shared tables, for any game. A move is a row keyed by its number, so it is made only once."""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..core.chance import MAX_SEED
from ..core.errors import IllusionsError
from ..core.fields import Fields
from ..games import GAMES, AnyGame
from ..store import Overtaken
from .room import Learner, Room

AWAY_SECONDS = 45  # before a bot plays for someone who is cut off, or on another page
_BOT_PAUSE, _LONGER_PAUSE = 0.5, 1.6  # seconds; the longer one lets a finished trick be seen
_LATEST_ROUND = "round = (SELECT max(round) FROM tables WHERE room = ?1)"


@dataclass(frozen=True)
class Chair:
    name: str
    learner: Learner | None
    got_up: bool

    @property
    def vacated(self) -> bool:
        return self.learner is None or self.learner.removed or self.got_up

    def has_bot(self, now: float) -> bool:
        if self.learner is None or self.vacated:
            return True
        elsewhere = self.learner.place not in ("table", "poll")
        away = self.learner.away_since or (self.learner.placed_at if elsewhere else now)
        return now - away >= AWAY_SECONDS


class SharedGame:
    """One table. `refresh` reads only the moves that it has not yet seen."""

    def __init__(self, room: Room, key: int, round_: int, number: int, start: str) -> None:
        self.room, self.id, self.round, self.number, self.start = room, key, round_, number, start
        self.chairs: list[Chair] = []
        self.live, self.moved_at = True, 0.0
        self._game: AnyGame | None = None

    @property
    def game(self) -> AnyGame:
        return self._game or self.refresh()

    def refresh(self, people: dict[int, Learner] | None = None) -> AnyGame:
        store = self.room.store
        people = people or {each.id: each for each in self.room.learners(removed_too=True)}
        ((live, self.moved_at),) = store.rows(
            "SELECT live, moved_at FROM tables WHERE id = ?", self.id
        )
        seats = store.rows(
            "SELECT learner, got_up FROM seats WHERE at_table = ? ORDER BY seat", self.id
        )
        self.live, self.chairs = bool(live), []
        for seat, (number, got_up) in enumerate(seats, 1):
            learner = people.get(number)
            name = learner.name if learner and not learner.removed else f"Bot {seat}"
            self.chairs.append(Chair(name, learner, bool(got_up)))
        names, game = tuple(chair.name for chair in self.chairs), self._game
        if game is None or game.players != names:  # moves are kept by seat, so names may change
            keys = json.loads(self.start)
            kind = GAMES[keys.pop("game")]
            game = kind(kind.read_start(Fields(keys | {"players": list(names)})))
        query = "SELECT seat, move FROM moves WHERE at_table = ? AND number > ? ORDER BY number"
        for seat, move in store.rows(query, self.id, game.move_count):
            game = game.play(move, by=names[seat])
        self._game = game
        return game

    def seat_of(self, learner: int) -> int:
        return next(n for n, c in enumerate(self.chairs) if c.learner and c.learner.id == learner)

    def play(self, seat: int, move: str, answering: AnyGame) -> AnyGame:
        """Raises `Overtaken` if that choice has been made already. Moves that others have made
        at the same time are no obstacle."""
        asked = answering.asked_at(answering.players[seat]).move_count
        while True:
            try:
                return self._write(seat, move, answering)
            except Overtaken:
                tried, answering = answering, self.refresh()
                name = answering.players[seat]
                still_open = self.live and answering.asked_at(name).move_count == asked
                if not still_open or answering.move_count == tried.move_count:
                    raise

    def _write(self, seat: int, move: str, answering: AnyGame) -> AnyGame:
        game = answering.play(move, by=answering.players[seat])
        with self.room.store.transaction() as db:
            still_on = db.execute(
                "UPDATE tables SET moved_at = ?, live = ? WHERE id = ? AND live",
                (time.time(), not game.over, self.id),
            ).rowcount
            try:
                row = self.id, game.move_count, seat, game.last_move
                db.execute("INSERT INTO moves VALUES (?, ?, ?, ?, 0)", row)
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
        found = [self._known.setdefault(row[0], SharedGame(self.room, *row)) for row in rows]
        for each in found:
            each.refresh(people)
        return found

    def deal(
        self,
        groups: Sequence[Sequence[int]],
        size: int,
        new_game: Callable[[list[str], int], AnyGame],
        same_deal: bool,
    ) -> None:
        """A new round, which ends the last. `new_game` deals for these names from this seed."""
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
            db.execute("UPDATE tables SET live = 0 WHERE room = ?", (self.room.id,))
            db.execute(
                "UPDATE learners SET place = 'home', news = news + 1"
                " WHERE room = ? AND place = 'table'",
                (self.room.id,),
            )
            (last,) = db.execute(
                "SELECT max(round) FROM tables WHERE room = ?", (self.room.id,)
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
                    "UPDATE learners SET place = 'table', news = news + 1 WHERE id = ?",
                    [(each,) for each in group],
                )

    def end_round(self) -> None:
        with self.room.store.transaction() as db:
            db.execute("UPDATE tables SET live = 0 WHERE room = ?", (self.room.id,))
        self.room.change("1")

    def move_bots(self, now: float) -> None:
        """One move at each table where a bot is due. If everyone there has lost their connection,
        the Wi-Fi is the likely cause, and the game waits for them."""
        for table in self._find("live AND moved_at <= ?2", now - _BOT_PAUSE):
            game, chairs = table.game, table.chairs
            people = [chair for chair in chairs if not chair.vacated]
            if game.over or (people and all(chair.has_bot(now) for chair in people)):
                continue
            due = (n for n, c in enumerate(chairs) if c.name in game.waiting and c.has_bot(now))
            seat = next(due, None)
            pause = _LONGER_PAUSE if game.worth_a_pause else _BOT_PAUSE
            if seat is not None and now - table.moved_at >= pause:
                try:
                    table.play(seat, game.bot_move(by=chairs[seat].name), game)
                except Overtaken:
                    continue  # its owner came back just in time
