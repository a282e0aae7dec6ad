"""Exercises in which one illusion turns the trick (P12, P13)."""

from collections.abc import Callable
from dataclasses import dataclass

from ...core.exercise import Mistake
from ..editions.edition import Edition
from ..game import Prestige
from ..position import Phase
from .any_edition import illusion_exercise
from .box import edition_taught
from .challenge import pose
from .dealer import Dealer, Made, kind, value
from .misconceptions import Believes
from .scene import YOU, Taught, position, ready


@dataclass(frozen=True)
class _Puzzle:
    game: Prestige
    nudge: str
    mistakes: list[Mistake]
    task: str = "win this trick"
    goal: str = "win the trick"
    why: str = ""


Marks = dict[str, str]


def _levitation(deal: Dealer, marked: Marks) -> _Puzzle:
    best = deal.of_suit(9)
    top = value(best)
    enough, level = deal.of_suit(top - 3, top - 1), deal.of_suit(top - 4, top - 4)
    seat = {"hand": [enough, level, deal.off_suit(2, 8)], "marked": marked}
    game = deal.last_to_play(seat, [deal.of_suit(2, top), best], Taught.ILLUSIONS)
    mistakes = [
        Mistake(Believes.WORKS_BY_ITSELF, enough),
        Mistake(Believes.EQUAL_WINS, f"{level} levitation"),
    ]
    return _Puzzle(
        game, "Which of your cards would be above theirs if it were worth more?", mistakes
    )


def _vanish(deal: Dealer, marked: Marks) -> _Puzzle:
    second = deal.of_suit(4, 8)
    enough, low = deal.of_suit(value(second), 9), deal.of_suit(2, value(second))
    seat = {"hand": [enough, low, deal.off_suit(2, 8)], "marked": marked}
    game = deal.last_to_play(
        seat, deal.chance.shuffled([second, deal.of_suit(14)]), Taught.ILLUSIONS
    )
    mistakes = [
        Mistake(Believes.WORKS_BY_ITSELF, enough),
        Mistake(Believes.ILLUSION_ALWAYS_WINS, f"{low} vanish"),
    ]
    return _Puzzle(game, "If the ace were gone, which card would you have to beat?", mistakes)


def _metamorphosis(deal: Dealer, marked: Marks) -> _Puzzle:
    best = deal.of_suit(9, 12)
    enough, low = deal.off_suit(value(best) + 1), deal.off_suit(2, value(best) - 1)
    seat = {"hand": [enough, low, deal.off_suit(2, 8)], "marked": marked}
    game = deal.last_to_play(seat, [best, deal.of_suit(2, value(best))], Taught.ILLUSIONS)
    mistakes = [
        Mistake(Believes.ANY_SUIT_WINS, enough),
        Mistake(Believes.ILLUSION_ALWAYS_WINS, f"{low} metamorphosis"),
    ]
    return _Puzzle(game, "Which of your cards would win if it were of the suit led?", mistakes)


def _misdirection(deal: Dealer, marked: Marks) -> _Puzzle:
    ace, mine = deal.of_suit(14), deal.of_suit(10, 13)
    seats = {
        YOU: {"hand": [mine, deal.off_suit(6, 9)], "marked": marked},
        "Ben": [ace, deal.of_suit(2, 8)],
    }
    game = position(seats, Taught.ILLUSIONS, leader="Ben").play(ace)
    nudge = f"Your {mine.name} cannot beat the ace, but it beats Ben's other card. Can you keep it?"
    mistakes = [Mistake(Believes.WORKS_BY_ITSELF, mine)]
    why = f"Misdirection saved your {mine.name} from the ace, so you still had it."
    return _Puzzle(game, nudge, mistakes, "win one of the last two tricks", "win a trick", why)


def _after_losing(
    deal: Dealer, mine: list[str], bens: str, marked: Marks, nudge: str, why: str
) -> _Puzzle:
    ace = deal.of_suit(14)
    seats = {YOU: {"hand": mine, "marked": marked}, "Ben": [ace, bens]}
    game = position(seats, Taught.ILLUSIONS, leader="Ben").play(ace, mine[0])
    while game.position.phase is Phase.MARK:
        game = game.play(game.legal_moves[-1])
    mistakes = [Mistake(Believes.WORKS_BY_ITSELF, "pass")]
    return _Puzzle(game, nudge, mistakes, "win the last trick", why=why)


def _spotlight(deal: Dealer, marked: Marks) -> _Puzzle:
    mine: list[str] = [deal.of_suit(11, 13), deal.card(deal.others[0], 2, 7)]
    nudge = "The two last cards are of different suits, so whoever leads will win."
    why = "You took the lead, so you chose the suit, and Ben could not follow."
    return _after_losing(deal, mine, deal.card(deal.others[1], 10), marked, nudge, why)


def _sleight(deal: Dealer, marked: Marks) -> _Puzzle:
    mine: list[str] = [deal.of_suit(11, 13), deal.off_suit(2, 9)]
    nudge = "The card that you have just lost would beat Ben's last one."
    why = "You took your best card back, and so played it twice."
    return _after_losing(deal, mine, deal.of_suit(2, 8), marked, nudge, why)


_PUZZLES: dict[str, Callable[[Dealer, Marks], _Puzzle]] = {
    "levitation": _levitation,
    "metamorphosis": _metamorphosis,
    "vanish": _vanish,
    "misdirection": _misdirection,
    "spotlight": _spotlight,
    "sleight": _sleight,
}


@kind("Use an illusion", "P12", "P12", "P12", "P12", "P13", "P13", "P12")
def use_illusion(deal: Dealer, level: int) -> Made:
    """Levels 1 to 6 are the six illusions. At level 7 three are ready, and none is named."""
    names = list(_PUZZLES)
    if not deal.edition.is_house:
        return _in_a_box(deal, level)
    name = names[level - 1] if level <= len(names) else deal.chance.choice(names[:3])
    puzzle = _PUZZLES[name](deal, ready(name) if level <= len(names) else ready(*names[:3]))
    which = Edition.house().illusion(name).name if level <= len(names) else "an illusion"
    lost = puzzle.game.position.phase is Phase.OFFER
    task = f"Use {which} to {puzzle.task}."
    if level == 1:  # the first that a learner meets
        task = f"Win this trick: choose a card, then press {which}."
    return pose(
        puzzle.game,
        f"You lost this trick. {task}" if lost else task,
        puzzle.goal,
        taught=Taught.ILLUSIONS,
        rule="P13" if lost else "P12",
        nudge=puzzle.nudge,
        mistakes=puzzle.mistakes,
        own_marks=False,
        why=puzzle.why,
    )


def _in_a_box(deal: Dealer, level: int) -> Made:
    """With fewer than six illusions they come round again. With more, a level has several."""
    edition = edition_taught()
    if not (every := edition.illusions):
        return None
    every = tuple(each for each in every if each.effect.when) or every  # some may only score
    mine = every[(level - 1) % len(every) :: len(_PUZZLES)] if level <= len(_PUZZLES) else every
    return illusion_exercise(edition, deal.chance.choice(mine), deal.between(1, 10**6))
