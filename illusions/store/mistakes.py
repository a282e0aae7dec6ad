"""One person's finished games that await the coach, and the mistakes that it has found in them."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256

from ..core.game import AnyGame
from ..records import loads
from .shelves import reading
from .store import Store, StoreError


@dataclass(frozen=True)
class Finished:
    id: int
    game: AnyGame
    player: str


class Mistakes:
    def __init__(self, store: Store, kind: str) -> None:
        self._store, self._kind = store, kind

    def hand_in(self, game: AnyGame, player: str) -> int:
        """The number of this game's review, which is the same if it was handed in before."""
        key = self._store.owner, _digest(game, player)
        query = "SELECT id FROM reviews WHERE owner = ? AND digest = ?"
        if not self._store.rows(query, *key):
            self._store.write(
                "INSERT OR IGNORE INTO reviews (owner, digest, kind, record, player)"
                " VALUES (?, ?, ?, ?, ?)",
                (*key, self._kind, game.dumps(), player),
            )
        return int(self._store.rows(query, *key)[0][0])

    def awaiting(self, review: int | None = None) -> Finished | None:
        """That game, or else the latest, if the coach has yet to go through it."""
        query = "SELECT id, record, player FROM reviews WHERE owner = ? AND kind = ? AND NOT done"
        query += " AND id = coalesce(?, id) ORDER BY id DESC LIMIT 1"
        for number, record, player in self._store.rows(
            query, self._store.owner, self._kind, review
        ):
            try:
                with reading("A finished game"):
                    game = loads(record)
                    game.view(player)
            except StoreError:
                self._store.write("UPDATE reviews SET done = 1 WHERE id = ?", (number,))
                raise
            return Finished(number, game, player)
        return None

    def keep(self, finished: Finished, mistakes: Iterable[AnyGame]) -> None:
        """Each is the moment after the move."""
        owner = self._store.owner
        rows = [
            (owner, _digest(after.undo(), finished.player), finished.id, after.move_count)
            for after in mistakes
        ]
        with self._store.transaction() as db:
            db.executemany(
                "INSERT OR IGNORE INTO mistakes (owner, digest, review, move_count)"
                " VALUES (?, ?, ?, ?)",
                rows,
            )
            db.execute("UPDATE reviews SET done = 1 WHERE id = ?", (finished.id,))

    def found(self, review: int | None = None) -> dict[int, bool]:
        """Whether each is solved, by its number. Of one game or of all, the latest game first.
        A position that came again, as after an undo, counts once."""
        ever_solved = "SELECT max(solved) FROM mistakes WHERE owner = m.owner AND digest = m.digest"
        query = f"SELECT max(m.id), ({ever_solved}) FROM mistakes m JOIN reviews r ON r.id = review"
        query += " WHERE m.owner = ? AND kind = ? AND review = coalesce(?, review)"
        rows = self._store.rows(
            f"{query} GROUP BY m.digest ORDER BY max(review) DESC, 1",
            self._store.owner,
            self._kind,
            review,
        )
        return {number: bool(solved) for number, solved in rows}

    def moment_after(self, mistake: int) -> AnyGame:
        """One that cannot be read is named once, and then retired."""
        query = "SELECT record, player, move_count FROM mistakes m JOIN reviews r ON r.id = review"
        rows = self._store.rows(
            f"{query} WHERE m.owner = ? AND m.id = ?", self._store.owner, mistake
        )
        try:
            with reading("A position from one of your games"):
                record, player, move_count = rows[0]
                after: AnyGame = loads(record).history[move_count]
                if after.last_mover != player:
                    raise ValueError(player)
        except StoreError:
            self.solve(mistake)
            raise
        return after

    def solve(self, mistake: int) -> None:
        query = "UPDATE mistakes SET solved = 1 WHERE owner = ? AND id = ?"
        self._store.write(query, (self._store.owner, mistake))


def _digest(game: AnyGame, player: str) -> str:
    return sha256(f"{player}\n{game.dumps()}".encode()).hexdigest()
