"""A study: one start, and a tree of the ways that play might go from there. For any game."""

import os
from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

import tomli_w

from .errors import IllusionsError
from .fields import as_text
from .files import LARGEST_FILE, write_file
from .game import AnyGame, Game
from .link import link_to
from .seating import filled
from .words import folded, plural, quoted, suggestion

G = TypeVar("G", bound=AnyGame)

MOST_MOVES = 20_000
LONGEST_LINE_NAME = 80


class Moment(Generic[G]):
    """A place in the tree. A line is known by its last moment, which holds its name."""

    def __init__(self, game: G, before: "Moment[G] | None", number: int) -> None:
        self.game = game
        self.before = before
        self.number = number  # unique in its study
        self.after: list[Moment[G]] = []  # the first goes on with this line; the rest are branches
        self.comment = ""
        self.name = ""
        # A longer step back, of 1, 3, 7... moves, so that `at` takes logarithmic time.
        self._leap: Moment[G] = before or self
        if before and _gap(before) == _gap(before._leap):
            self._leap = before._leap._leap

    def __repr__(self) -> str:
        return f"<{self.name or 'Moment'}: {', '.join(self.game.moves) or 'the start'}>"

    @property
    def end(self) -> "Moment[G]":
        moment = self
        while moment.after:
            moment = moment.after[0]
        return moment

    @property
    def path(self) -> "list[Moment[G]]":
        """From the start to here."""
        moments = [self]
        while (earlier := moments[-1].before) is not None:
            moments.append(earlier)
        return moments[::-1]

    def at(self, move_count: int) -> "Moment[G]":
        """The moment on the way here after so many moves, or the nearest."""
        moment = self
        while moment.before and moment.game.move_count > move_count:
            moment = moment._leap if moment._leap.game.move_count >= move_count else moment.before
        return moment

    @property
    def fork(self) -> "Moment[G]":
        """The first of the moves that lead here and nowhere else."""
        moment = self
        while moment.before and moment.before.before and len(moment.before.after) == 1:
            moment = moment.before
        return moment


def _gap(moment: Moment[Any]) -> int:
    return int(moment.game.move_count - moment._leap.game.move_count)


class Study(Generic[G]):
    """Unlike a game, a study changes. It stands at one moment, `here`, on one `line`."""

    def __init__(self, game: G, title: str | None = None) -> None:
        """The game's moves so far become the main line."""
        if not isinstance(game, Game):
            raise IllusionsError(
                f"A study takes a game, as from illusions.deal(...), not a {type(game).__name__}."
            )
        first, *rest = game.history
        self.title = game.title if title is None else title
        self.exercise: dict[str, Any] = {}  # the keys that make it one: see `own_exercise`
        self.start: Moment[G] = Moment(first, None, 0)
        self.here = self.line = self.start
        self._moments = {0: self.start}
        self._lines: list[Moment[G]] = []  # forgotten whenever the tree changes
        self._made = 1
        for each in rest:
            self._enter(each)

    def __repr__(self) -> str:
        size = f"{plural(len(self.lines), 'line')}, {plural(self.move_count, 'move')}"
        return f"<Study {self.title!r}: {size}>" if self.title else f"<Study: {size}>"

    def __getitem__(self, name: str) -> G:
        """The game at the end of the line with this name."""
        return self._named(name).game

    @property
    def game(self) -> G:
        return self.here.game

    @property
    def move_count(self) -> int:
        return len(self._moments) - 1

    @property
    def lines(self) -> list[Moment[G]]:
        """The last moment of each line, the main one first."""
        self._lines = self._lines or [moments[-1] for _, moments in self._runs()]
        return list(self._lines)

    @property
    def moments(self) -> list[Moment[G]]:
        """All of them, line by line."""
        return [moment for _, run in self._runs() for moment in run]

    def moment(self, number: int) -> Moment[G]:
        if number not in self._moments:
            raise IllusionsError("That move is no longer in this study.")
        return self._moments[number]

    # Getting about

    def go(self, to: Moment[G] | str) -> G:
        """To a moment, or to the end of the line with this name."""
        self.here = self._named(to) if isinstance(to, str) else to
        if self.line.at(self.game.move_count) is not self.here:
            self.line = self.here.end
        return self.game

    def back(self, moves: int = 1) -> G:
        return self.forward(-moves)

    def forward(self, moves: int = 1) -> G:
        """Along the line, and no further than its ends."""
        self.here = self.line.at(self.game.move_count + moves)
        return self.game

    # Changing it

    def play(self, *moves: str, by: str | None = None) -> G:
        """A move that differs from the one played here opens a branch."""
        return self.follow(self.game.play(*moves, by=by))

    def play_out(self, bots: str | Iterable[str] = "steady") -> G:
        """Let bots finish the game from here."""
        return self.follow(self.game.play_out(bots))

    def follow(self, game: G) -> G:
        """Add the moves by which `game` goes on from here."""
        steps = []
        while game.move_count > self.game.move_count:
            steps.append(game)
            game = game.undo()
        if game is not self.game:
            raise IllusionsError("That game does not go on from this moment.")
        if self.move_count + len(steps) > MOST_MOVES:
            raise IllusionsError(f"A study holds {MOST_MOVES:,} moves at most.")
        for step in reversed(steps):
            self._enter(step)
        return self.go(self.here)

    def name(self, name: str) -> None:
        """Name the line."""
        name = " ".join(as_text(name).split())
        if len(name) > LONGEST_LINE_NAME:
            raise IllusionsError(f"A line's name has {LONGEST_LINE_NAME} characters at most.")
        self.line.name = name

    def comment(self, text: str) -> None:
        """Comment on the move that led here."""
        self.here.comment = as_text(text)

    def promote(self) -> None:
        """Make this line the main one."""
        self._lines = []
        for moment in self.line.path:
            if moment.before:
                moment.before.after.remove(moment)
                moment.before.after.insert(0, moment)

    def delete(self) -> None:
        """Delete the moves that this line shares with no other."""
        self.cut(self.line.fork)

    def cut(self, moment: Moment[G]) -> None:
        """Delete a move and all that follows it."""
        if moment.before is None:
            raise IllusionsError("There is no move here to delete.")
        moment.before.after.remove(moment)
        self._lines, gone = [], [moment]
        while gone:
            gone += self._moments.pop(gone.pop().number).after
        if self.line.number not in self._moments:
            self.line = moment.before.end
            self.go(self.here if self.here.number in self._moments else moment.before)

    def restore(self, cut: Moment[G]) -> None:
        """Bring back what was cut, beside whatever has been played there since."""
        if cut.before is None:
            return
        self.here = self.start
        for each in cut.before.path[1:]:
            self._enter(each.game)
        waiting = [(self.here, cut)]
        while waiting:
            self.here, old = waiting.pop()
            self._enter(old.game)
            self.here.comment = self.here.comment or old.comment
            self.here.end.name = self.here.end.name or old.name
            waiting += [(self.here, each) for each in reversed(old.after)]
        self.line = self.here.end

    # Keeping it

    @property
    def bookmark(self) -> tuple[int, int]:
        """The line's number, and how many of its moves have been made."""
        return self.lines.index(self.line), self.game.move_count

    def dumps(self) -> str:
        """The study as the text of a scenario file."""
        (_, main), *others = self._runs()
        data = self.start.game.write_head(self.title) | self.exercise
        data |= _write_run(main, "line_name")
        if others:
            data["branches"] = [
                {"from": parent, "after": run[0].game.move_count - 1, **_write_run(run, "name")}
                for parent, run in others
            ]
        if self.here is not main[-1]:
            data["bookmark"] = dict(zip(("line", "after"), self.bookmark, strict=True))
        text = tomli_w.dumps(data)
        if len(text.encode(errors="replace")) > LARGEST_FILE:
            raise IllusionsError("This study is over the limit of 1 MB. Shorten its comments.")
        return text

    def save(self, path: str | os.PathLike[str]) -> None:
        write_file(path, self.dumps())

    def link(self) -> str:
        """A link that holds the whole study, relative to the app's pages."""
        return link_to(self.dumps(), self.game.kind)

    def _named(self, name: str) -> Moment[G]:
        named = [line for line in self.lines if line.name]
        for line in named:
            if folded(line.name) == folded(name):
                return line
        known = suggestion(name, (line.name for line in named))
        raise IllusionsError(f"No line is called {quoted(name)}. {known}")

    def _enter(self, game: G) -> None:
        here, made = self.here, (game.last_move, game.last_mover)
        known = [each for each in here.after if (each.game.last_move, each.game.last_mover) == made]
        self.here = known[0] if known else self._add(game)

    def _add(self, game: G) -> Moment[G]:
        here, moment = self.here, Moment(game, self.here, self._made)
        self._moments[self._made] = moment
        self._made += 1
        self._lines = []
        if not here.after:  # the line goes on, and takes its name along
            moment.name, here.name = here.name, ""
        here.after.append(moment)
        self.line = moment
        return moment

    def _runs(self) -> Iterator[tuple[int, list[Moment[G]]]]:
        """For each line, the number of the line that it leaves, and its moments from there."""
        waiting, number = [(0, self.start)], 0
        while waiting:
            parent, moment = waiting.pop()
            run = [moment]
            while run[-1].after:
                run.append(run[-1].after[0])
            waiting += reversed([(number, other) for each in run for other in each.after[1:]])
            yield parent, run
            number += 1


def _write_run(run: list[Moment[G]], name_key: str) -> dict[str, Any]:
    moves = [each.game.written_move for each in run if each.before]
    comments = {str(each.game.move_count): each.comment for each in run if each.comment}
    return filled(**{name_key: run[-1].name}) | {"moves": moves} | filled(comments=comments)
