"""An analysis, with reasons that are read off the same playouts as its values."""

from typing import Self

from ...core import coach
from ...core.cards import Suit, named
from ...core.errors import IllusionsError
from ...core.words import capital, listed, plural, signed
from ..editions.built import ByHand
from ..moves import KeepCard, KeepHand, Mark, Move, Pass, Play, Use, is_by_hand
from ..narration import spelt_out
from ..position import Phase
from ..view import View
from .values import Valued

_WORTH_SAYING = 0.3  # points
_NO_ONE_REASON = "Some moves are a little better than others, but for no single reason."
_CHANGES_THE_TRICK = 0.3  # of the chance to win it


class Analysis(coach.Analysis[View, Valued]):
    figures = ("value", "error", "wins_trick", "tricks", "illusions", "majorities")

    def __getitem__(self, move: str | Move) -> Valued:
        if is_by_hand(legal := self.view.check(move)):
            raise IllusionsError("The coach cannot value an illusion that is carried out by hand.")
        return super().__getitem__(str(legal))

    @property
    def caveat(self) -> str:
        """Why its errors are wider than usual, if they are."""
        edition = self.view.edition
        if self.exact or edition.is_quick_to_play:
            return ""
        text = "With this edition the coach can try far fewer games, so its numbers are rough."
        by_hand = any(isinstance(each.effect, ByHand) for each in edition.illusions)
        return text + (" It leaves out illusions that are done by hand." if by_hand else "")

    @property
    def method(self) -> str:
        return f"{super().method} {self.caveat}".strip()

    def beside(self, move: str | Move) -> Self:
        """A mark is judged against other places for its prop: marking another only puts it off."""
        made = self[move].option
        if not isinstance(made, Mark):
            return self
        alike = [e for e in self if isinstance(e.option, Mark) and e.option.prop == made.prop]
        narrowed = type(self)(self.view, alike, exact=self.exact)
        narrowed.scope = f"Only the {made.prop} matters here: choose its box."
        return narrowed

    def shortfall(self, move: str | Move) -> str:
        return self.reason(move, naming=False)

    def reason(self, move: str | Move | None = None, *, naming: bool = True) -> str:
        """Why the best move beats the next idea, or why another move falls short of the best.
        Without `naming`, it does not give the best move away."""
        valued = self.best if move is None else self[move]
        is_best, other = valued is self.best, measured_against(self, valued)
        if other is None:
            return "It is the only move."
        if self.as_good((other if is_best else valued).option):
            within = "" if self.exact else ", as far as the coach can tell"
            return f"As good as {'any other' if is_best else 'the best'}{within}."
        gap = (
            round(valued.value, 1) - round(other.value, 1) or valued.value - other.value
        )  # as shown
        gains, losses = _differences(self, valued, other)
        main, aside = (gains, losses) if gap > 0 else (losses, gains)
        story = listed(main) or "comes out a little different"
        if aside and "the trick" in aside[0]:
            story = f"{listed(aside)}, but {story}"
        elif aside:
            story += f", although it {listed(aside)}"
        bare = isinstance(other.option, Play) and other.option == Play(other.option.card)
        alone = " alone" if bare and idea(other.option) == idea(valued.option) else ""
        size = f"{points(abs(gap), self.exact)} {'better' if gap > 0 else 'worse'}"
        rival = as_noun(other.option) + alone if naming else "the best move"
        return f"{capital(story)}: {size} than {rival}."

    def hints(self) -> tuple[str, str]:
        """What to think about, and then where to look. The analysis itself is the third step."""
        best, other = self.best, runner_up(self)
        good = [each.option for each in self if self.as_good(each.option)]
        worse = [each for each in self if each.option not in good]
        if not worse:
            nudge = (
                f"There is little to choose between your moves. {self.caveat}".strip()
                if other
                else "This is your only move."
            )
        else:
            gains, _ = _differences(self, best, worse[len(worse) // 2])
            chances = [self[move].wins_trick for move in good]
            if max(chances) - min(chances) >= _CHANGES_THE_TRICK:  # it fits only some good moves
                gains = [each for each in gains if "trick" not in each]
            nudge = f"Look for a move that {gains[0]}." if gains else _NO_ONE_REASON
        one_card = worse and len({idea(each.option) for each in self}) == 1
        if one_card and isinstance(best.option, Play) and not best.option.names:
            nudge = "You have one card to play. Would adding anything to it be worth it?"
            if best.option == Play(best.option.card):
                return nudge, "Play it alone, and keep what you have for a later trick."
        match best.option:
            case Play(_, apprentices, illusion) if apprentices or illusion:
                helper = illusion.name if illusion else "your apprentices"
                return nudge, f"Look at {named([best.option.card])}, and at {helper}."
            case Play() | KeepCard():
                cards = dict.fromkeys(
                    each.card for each in good if isinstance(each, Play | KeepCard)
                )
                return nudge, f"Look at {named(list(cards)[:3], 'or')}."
            case Mark(_, illusion) | Use(illusion):
                return nudge, f"Look at {illusion.name}."
            case Pass():
                return nudge, "An illusion can wait for a better moment."
        return nudge, f"Consider {as_noun(best.option)}."


def idea(move: Move) -> object:
    """Moves that differ only in detail share an idea."""
    match move:
        case Play(card):
            return card
        case Use(illusion) | Mark(_, illusion):
            return illusion.id
    return move


def runner_up(analysis: Analysis) -> Valued | None:
    """The best move that is clearly worse than the best; or failing that, the second."""
    worse = (each for each in analysis if not analysis.as_good(each.option))
    return next(worse, analysis.moves[1] if analysis.moves[1:] else None)


def measured_against(analysis: Analysis, valued: Valued) -> Valued | None:
    """The move that the reason for this one compares it with."""
    return runner_up(analysis) if valued is analysis.best else analysis.best


def points(amount: float, exact: bool) -> str:
    rounded = round(amount, 1) if exact or amount < 2 else round(amount)
    size = plural(1, "point") if rounded == 1 else f"{rounded:g} points"
    return size if exact else f"about {size}"


def as_noun(move: Move) -> str:
    if isinstance(move, Pass):
        return "using no illusion"
    verb, _, rest = spelt_out(move).partition(" ")
    if isinstance(move, KeepHand):
        rest = f"the {rest} hand"
    return rest if isinstance(move, Play) else f"{verb.removesuffix('e')}ing {rest}".strip()


def _differences(analysis: Analysis, one: Valued, other: Valued) -> tuple[list[str], list[str]]:
    """What `one` does better and worse, the weightiest first."""
    view = analysis.view
    now = one.wins_trick - other.wins_trick if view.phase is Phase.PLAY else 0
    found: list[tuple[float, str]] = []
    later = one.tricks - other.tricks
    if abs(now) >= _CHANGES_THE_TRICK:
        # A trick is the mover's gain, and a share of it is the others' loss.
        worth = now * view.rules.trick_points * len(view.seats) / (len(view.seats) - 1)
        found.append(
            (worth or now, _on_the_trick(one.wins_trick, now > 0, _ahead_for_now(analysis, one)))
        )
        later -= worth
    more = "later" if found or view.phase in (Phase.MARK, Phase.OFFER) else "over the round"
    found.append((later, f"wins {'more' if later > 0 else 'fewer'} tricks {more}"))
    sheet = one.illusions - other.illusions
    found.append((sheet, f"{'gains' if sheet > 0 else 'loses'} on illusions"))
    by_suit = {s: a - b for s, a, b in zip(Suit, one.suits, other.suits, strict=True)}
    total = sum(by_suit.values())
    suit = max(by_suit, key=lambda each: by_suit[each] * total)
    found.append(
        (
            total,
            f"does {'better' if total > 0 else 'worse'} in the race to lose the most {suit.plural}",
        )
    )
    found.sort(key=lambda pair: -abs(pair[0]))
    least = min(_WORTH_SAYING, abs(found[0][0]))
    said = [
        pair for pair in found[:3] if pair[0] and abs(pair[0]) >= max(least, abs(found[0][0]) / 5)
    ]
    said.sort(key=lambda pair: "the trick" not in pair[1])  # it comes first in time
    return [text for size, text in said if size > 0], [text for size, text in said if size < 0]


def _ahead_for_now(analysis: Analysis, valued: Valued) -> bool:
    view, play = analysis.view, valued.option
    return isinstance(play, Play) and view.preview(play).ranking[0].seat == view.seat


def _on_the_trick(chance: float, gains: bool, ahead: bool) -> str:
    if ahead and not gains and chance < 0.05:
        return "will lose the trick"
    if gains:
        return "wins the trick" if chance == 1 else f"wins the trick {chance:.0%} of the time"
    return (
        "gives up the trick" if chance < 0.05 else f"wins the trick only {chance:.0%} of the time"
    )


def split(analysis: Analysis, valued: Valued) -> str:
    """The figures behind a value."""
    parts = zip(
        ("tricks", "illusions", "suits"),
        (valued.tricks, valued.illusions, valued.majorities),
        strict=True,
    )
    figures = f"Lead from {', '.join(f'{name} {signed(value)}' for name, value in parts)}."
    if analysis.view.phase is not Phase.PLAY:
        return figures
    if analysis.exact:
        return f"{'Wins' if valued.wins_trick else 'Loses'} this trick. {figures}"
    return f"Chance to win this trick: {valued.wins_trick:.0%}. {figures}"
