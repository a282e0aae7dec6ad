"""Dealing at random under conditions such as "Ben has no hearts"."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ...core.cards import DECK, Card, Cards, Suit, read_rank, read_suit, tidied
from ...core.chance import Chance
from ...core.errors import IllusionsError, InvalidSetup
from ...core.words import NUMBERS, does, folded, listed, nearest, quoted

_SWAPS = 60_000  # before giving up
_MIXING = 3_000  # further swaps that keep to the conditions, so that no deal is favoured much

_NUMBER = rf"[0-9]{{1,2}}|an?|{'|'.join(NUMBERS)}"
_VERB = re.compile(r" (?:(?P<lacks>lacks?|(?:does|do) ?n[o'’]t (?:have|hold))|has|have|holds?) ")
_AMOUNT = re.compile(
    rf"(?:(?P<bound>at least|at most|exactly|more than|fewer than|less than) )?(?P<count>{_NUMBER})"
    r"(?: or (?P<more>more|fewer|less))? (?P<kind>.+)"
)


@dataclass(frozen=True)
class Condition:
    """A seat holds from `least` to `most` of these cards."""

    text: str
    seat: int
    cards: frozenset[Card]
    least: int
    most: int

    def shortfall(self, hand: Iterable[Card]) -> int:
        held = sum(card in self.cards for card in hand)
        return max(self.least - held, held - self.most, 0)


def examples(names: Sequence[str]) -> list[str]:
    wishes = ("no hearts", "at least 2 aces", "the QS")
    return [f"{does(names[-n % len(names)], 'have')} {wish}" for n, wish in enumerate(wishes, 1)]


def read_conditions(texts: Iterable[str], names: Sequence[str]) -> list[Condition]:
    """Several may share a text, on lines of their own or one after another."""
    conditions, defects = [], []
    someone = "|".join(map(re.escape, names))
    between = re.compile(rf"[\n;]|(?:[,.]| and|, and) (?=(?:{someone}) )", re.I)
    for text in (part.strip(" .\r") for each in texts for part in between.split(each)):
        try:
            conditions += [_read(text, names)] if text else []
        except IllusionsError as error:
            defects.append(f"{quoted(text)}: {error}")
    if defects:
        raise InvalidSetup(defects)
    return conditions


def _read(text: str, names: Sequence[str]) -> Condition:
    words = folded(text[:300])
    for seat, name in enumerate(map(folded, names)):
        if words.startswith(name) and (verb := _VERB.match(words, len(name))):
            rest = tidied(words[verb.end() :])
            return Condition(text, seat, *_wanted(rest, lacks=bool(verb["lacks"])))
    shown = listed(map(quoted, examples(names)), "or")
    raise IllusionsError(f"start with {listed(names, 'or')}, as in {shown}.")


def _wanted(words: str, lacks: bool) -> tuple[frozenset[Card], int, int]:
    everything = len(DECK)
    amount = _AMOUNT.fullmatch(words)
    kind = amount["kind"] if amount else words.removeprefix("any ")
    # "2 clubs" is a count, and "the 2 of clubs" a card.
    group = _group(kind)
    if group is None:
        if (
            len(kind) > 3
            and (near := nearest(kind, (suit.plural for suit in Suit)))
            and " " not in kind
        ):
            raise IllusionsError(f"{quoted(kind)} is not a suit. {near}")
        cards = frozenset(Cards(re.sub(r"\b(?:and|or)\b|^(?:an?|no) ", " ", words)))
        lacks = lacks or words.startswith("no ")
        return (cards, 0, 0) if lacks else (cards, 1 if " or " in words else len(cards), everything)
    if amount is None or amount["count"] in ("a", "an"):
        return (group, 0, 0) if lacks else (group, 1, everything)
    if lacks:
        raise IllusionsError('say what the player does have, with "at most" or "at least".')
    count = NUMBERS.index(amount["count"]) if amount["count"] in NUMBERS else int(amount["count"])
    least, most = {
        "at least": (count, everything),
        "more": (count, everything),
        "more than": (count + 1, everything),
        "at most": (0, count),
        "fewer": (0, count),
        "less": (0, count),
        "fewer than": (0, count - 1),
        "less than": (0, count - 1),
    }.get(amount["bound"] or amount["more"], (count, count))
    return group, least, most


def _group(word: str) -> frozenset[Card] | None:
    if word in ("joker", "jokers"):
        return frozenset(card for card in DECK if card.is_joker)
    with suppress(IllusionsError):
        suit = read_suit(word)
        return frozenset(card for card in DECK if card.suit is suit)
    rank = read_rank(re.sub(r"(?<=x)es$|(?<=[a-z]{3})s$", "", word))
    return frozenset(card for card in DECK if card.rank == rank) if rank else None


def deal_under(
    conditions: Sequence[Condition],
    held: Sequence[Cards],
    wanted: Sequence[int],
    free: Cards,
    chance: Chance,
) -> list[Cards]:
    """So many more cards for each hand. Drawing again until they fit could take for ever, so a
    shuffle is mended by swaps."""
    if sum(wanted) > len(free):
        raise InvalidSetup([f"That takes {sum(wanted)} more cards, and {len(free)} are left."])
    cards = chance.shuffled(free)
    starts = [sum(wanted[:seat]) for seat in range(len(wanted) + 1)]

    def hand(seat: int) -> Cards:
        return held[seat].plus(*cards[starts[seat] : starts[seat + 1]])

    def shortfall() -> int:
        return sum(each.shortfall(hand(each.seat)) for each in conditions)

    short = shortfall()
    mixing = _MIXING if short and starts[-1] else 0
    for _ in range(_SWAPS):
        if not mixing:
            break
        one, other = chance.below(starts[-1]), chance.below(len(cards))
        cards[one], cards[other] = cards[other], cards[one]
        after = shortfall()
        # Now and then a step back, to get out of a corner.
        if after <= short or (short and not chance.below(300)):
            short = after
        else:
            cards[one], cards[other] = cards[other], cards[one]
        mixing -= not short
    if short:
        texts = listed(quoted(each.text) for each in conditions)
        raise InvalidSetup([f"No deal was found in which {texts}, without moving a placed card."])
    return [Cards(cards[starts[seat] : starts[seat + 1]]) for seat in range(len(wanted))]
