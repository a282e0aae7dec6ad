"""Puzzles: endings with open hands, in which the solver finds one idea that is clearly the best."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...core.cards import Card, Suit
from ...core.coach import unwatched
from ...core.exercise import Answer, Frame, Misconception, Mistake, Typed, Verdict
from ..coach.analysis import COACH
from ..coach.reasons import Analysis
from ..coach.values import Valued
from ..editions.edition import Edition
from ..game import Prestige
from ..moves import Play
from .dealer import Dealer, Made, kind
from .misconceptions import Believes
from .questions import OneMove
from .scene import NO_PROPS, YOU, Scene, Show, ready
from .walkthrough import walk_moves

CLEARLY = 3  # points by which the best idea beats every other

# With no props on the cards, nothing is decided by marks that are hard to foresee.
_BARE_CARDS = Edition("House illusions, plain cards", Edition.house().illusions, {})
_ILLUSIONS = ("levitation", "vanish", "metamorphosis")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Puzzle(OneMove):
    analysis: Analysis

    def solution(self) -> Answer:
        return (self.analysis.best.move,)

    def play_out(self, answer: Typed) -> Sequence[Frame[Scene]]:
        start, steps = self.scene.game, list(self._read(answer))
        game = start.play(*steps) if steps[0] in start.legal_moves else None
        while game and not game.over:
            steps.append(COACH.analyse(game, open_hands=True).best.move)
            game = game.play(steps[-1])
        return walk_moves(start, steps, "Your move, and then the best play by both.")

    def _rule_in_words(self) -> str:
        return self.mistakes[0].misconception.truth

    def _judge(self, answer: Answer) -> Verdict:
        right = self.analysis.as_good(answer[0])
        # A wrong answer is told how it falls short, but not what the best move is.
        return Verdict(
            right, self.analysis.reason(None if right else answer[0], naming=right), self.rule
        )


@kind("Find the best move", "P16", "P7", "P12")
def best_move(dealer: Dealer, level: int) -> Made:
    level = 1 if level == 3 and not dealer.edition.is_house else level  # it needs our illusions
    game = (_a_trick_on_offer, _a_lead, _an_illusion_ready)[level - 1](dealer)
    view = game.view(YOU)
    helped = (play for play in view.options if isinstance(play, Play) and play.illusion)
    if level == 3 and not any(view.preview(play).ranking[0].player == YOU for play in helped):
        return None  # there is nothing to be tempted by, so no need to solve it
    if (analysis := COACH.solve(game, unwatched)) is None:
        return None
    best = analysis.best
    others = [each for each in analysis if _idea(each) != _idea(best)]
    if not others or best.value - others[0].value < CLEARLY:
        return None
    tempting, believed, nudge = _temptation(level, analysis, others)
    if tempting is None:
        return None
    show = Show.TRICK | Show.HAND | Show.HANDS | Show.PILES
    show |= (Show.NOTHING, Show.RESERVES, Show.SHEET)[level - 1]
    without = "" if game.rules.apprentice_limit else " No apprentices here."
    return Puzzle(
        question=f"Which move leaves you furthest ahead of Ben, if he plays his best?{without}",
        scene=Scene(game, show, player=YOU),
        rule=believed.rule,
        nudge=nudge,
        mistakes=[Mistake(believed, tempting.move)],
        analysis=analysis,
    )


def _idea(valued: Valued) -> object:
    assert isinstance(valued.option, Play)
    return replace(valued.option, apprentices=0)


def _temptation(
    level: int, analysis: Analysis, others: Sequence[Valued]
) -> tuple[Valued | None, Misconception, str]:
    best, value = analysis.best, analysis.view.rules.value
    if level == 2:
        highest = max(analysis.view.hand, key=value)
        leads_it = (e for e in others if isinstance(e.option, Play) and e.option.card == highest)
        nudge = "Whoever wins a trick leads the next. Which of your cards needs the lead?"
        return next(leads_it, None), Believes.HIGHEST_FIRST, nudge
    winning = None if best.wins_trick else next((e for e in others if e.wins_trick), None)
    if level == 1:
        return (
            winning,
            Believes.ALWAYS_WIN,
            "Count the lost cards in the suit led, before and after.",
        )
    spends = winning and isinstance(winning.option, Play) and winning.option.illusion
    nudge = "Your illusion can win one trick. Which trick is it worth most in?"
    return winning if spends else None, Believes.ILLUSION_AT_ONCE, nudge


def _any_cards(dealer: Dealer, count: int, suits: Sequence[Suit]) -> list[Card]:
    return [dealer.card(dealer.chance.choice(suits)) for _ in range(count)]


def _close_race(dealer: Dealer) -> tuple[list[Card], list[Card]]:
    """Lost cards of the suit led, so that one more matters."""
    mine = dealer.between(1, 3)
    counts = mine, mine + dealer.between(0, 1)
    one, other = ([dealer.of_suit() for _ in range(count)] for count in counts)
    return one, other


def _a_trick_on_offer(dealer: Dealer) -> Prestige:
    lead, suits = dealer.of_suit(7, 11), [dealer.led, *dealer.others[:2]]
    mine = [dealer.of_suit(12), dealer.of_suit(2, 6), *_any_cards(dealer, 1, suits)]
    lost = _close_race(dealer)
    seats = {
        YOU: {"hand": mine, "lost": lost[0]},
        "Ben": {"hand": [lead, *_any_cards(dealer, 2, suits)], "lost": lost[1]},
    }
    return Prestige.set_up(seats, leader="Ben", edition=NO_PROPS, apprentice_limit=0).play(lead)


def _a_lead(dealer: Dealer) -> Prestige:
    suits = [dealer.led, *dealer.others[:2]]
    seats = {
        name: {"hand": _any_cards(dealer, 3, suits), "apprentices": dealer.between(0, 2)}
        for name in (YOU, "Ben")
    }
    return Prestige.set_up(seats, edition=NO_PROPS)


def _an_illusion_ready(dealer: Dealer) -> Prestige:
    lead, suits = dealer.of_suit(8), [dealer.led, dealer.others[0]]
    lost = _close_race(dealer)
    seats: dict[str, dict[str, object]] = {
        YOU: {
            "hand": _any_cards(dealer, 3, suits),
            "marked": ready(dealer.chance.choice(_ILLUSIONS)),
            "lost": lost[0],
        },
        "Ben": {"hand": [lead, *_any_cards(dealer, 2, suits)], "lost": lost[1]},
    }
    return Prestige.set_up(seats, leader="Ben", edition=_BARE_CARDS, apprentice_limit=0).play(lead)
