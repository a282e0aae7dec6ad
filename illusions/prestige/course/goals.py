"""What a challenge asks for. A goal says True, False, or None while it is still open."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from ...core.errors import IllusionsError
from ...core.words import counted, folded, listed, quoted
from ..editions.edition import Illusion
from ..game import Prestige
from ..moves import Play
from ..position import Phase
from ..trick import Played, Trick

FORMS = (
    "win the trick",
    "lose the trick",
    "win with the fewest apprentices",
    "win 2 tricks",
    "lead the next trick",
    "complete an illusion",
    "complete levitation",
    "score 12 points",
)


@dataclass(frozen=True)
class Goal:
    status: Callable[[Prestige], bool | None]
    rule: str
    # Why it was missed, where the story of the play does not make that plain.
    shortfall: Callable[[Prestige], str] = lambda _: ""


def goals_for(game: Prestige) -> list[str]:
    """To choose from. Any number in one can be changed."""
    named = [f"complete {illusion.name}" for illusion in game.edition.illusions]
    return [form for form in FORMS if form != "complete levitation"] + named


def read_goal(goal: str | Callable[[Prestige], bool], start: Prestige, player: str) -> Goal:
    """A goal in words, or a test of the finished hand."""
    if callable(goal):
        return Goal(
            lambda game: bool(goal(game)) if game.over else None,
            "P5",
            lambda _: "That misses the goal.",
        )
    text = folded(str(goal)).rstrip(".!")
    if found := re.fullmatch(r"(win|lose) (?:the|this|the next) trick", text):
        wins = found[1] == "win"
        return Goal(_next_trick(start, lambda best: (best.player == player) == wins), "P7")
    if text == "win with the fewest apprentices":
        return _fewest(start, player)
    if found := re.fullmatch(r"win (a|[0-9]{1,2}) tricks?", text):
        return _tricks(start, player, 1 if found[1] == "a" else int(found[1]))
    if text == "lead the next trick":
        return _lead(start, player)
    if found := re.fullmatch(r"complete (.+)", text):
        wanted = None if found[1] == "an illusion" else start.edition.illusion(found[1])
        return _complete(start, player, wanted)
    if found := re.fullmatch(r"score ([0-9]{1,4})(?: points?)?", text):
        least = int(found[1])
        return Goal(
            lambda game: game.score[player].total >= least if game.over else None,
            "P14",
            lambda game: f"You score {game.score[player].total}, and needed {least}.",
        )
    raise IllusionsError(f"{quoted(goal)} is not a goal. Write {listed(map(quoted, FORMS), 'or')}.")


def _since(start: Prestige, game: Prestige) -> tuple[Trick, ...]:
    return game.tricks[len(start.tricks) :]


def _won(trick: Trick, player: str) -> bool:
    return trick.ranking[0].player == player


def _next_trick(
    start: Prestige, fine: Callable[[Played], bool]
) -> Callable[[Prestige], bool | None]:
    """It is settled by the card that wins the next trick."""
    return lambda game: fine(tricks[0].ranking[0]) if (tricks := _since(start, game)) else None


def _fewest(start: Prestige, player: str) -> Goal:
    if len(start.position.trick.plays) != len(start.position.seats) - 1:
        raise IllusionsError("the fewest apprentices can be asked only of the last to play.")
    view = start.view(player)
    ends = (view.preview(move).ranking[0] for move in view.by_the_rules if isinstance(move, Play))
    fewest = min((play.apprentices for play in ends if play.player == player), default=0)
    status = _next_trick(start, lambda best: (best.player, best.apprentices) == (player, fewest))

    def shortfall(game: Prestige) -> str:
        won = _won(_since(start, game)[0], player)
        if won:
            return f"But {counted(fewest, 'apprentice')} would have done."
        return "To add apprentices, choose a card and press + before Play." if fewest else ""

    return Goal(status, "P9", shortfall)


def _tricks(start: Prestige, player: str, count: int) -> Goal:
    def status(game: Prestige) -> bool | None:
        won = sum(_won(trick, player) for trick in _since(start, game))
        return True if won >= count else None

    return Goal(status, "P7", lambda _: f"You needed {counted(count, 'trick')}.")


def _lead(start: Prestige, player: str) -> Goal:
    playing = start.position.phase is Phase.PLAY

    def status(game: Prestige) -> bool | None:
        position = game.position
        if position.phase is not Phase.PLAY or len(_since(start, game)) < playing:
            return None
        return position.seats[position.leader].name == player

    return Goal(status, "P13", lambda _: "You do not lead next.")


def _complete(start: Prestige, player: str, wanted: Illusion | None) -> Goal:
    """It must happen with this trick's props."""
    before = start.sheets[player].completed
    playing = start.position.phase is Phase.PLAY

    def status(game: Prestige) -> bool | None:
        new = [each for each in game.view(player).sheet.completed if each not in before]
        if wanted in new if wanted else new:
            return True
        next_trick = game.position.phase is Phase.PLAY and len(_since(start, game)) >= playing
        return False if next_trick else None

    return Goal(
        status,
        "P11",
        lambda _: f"That does not complete {wanted.name if wanted else 'an illusion'}.",
    )
