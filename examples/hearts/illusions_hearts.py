"""Hearts, as a plug-in for Illusions. Penalties count as minus points, so the most points win."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from illusions import kit
from illusions.kit import Card, Cards, Chance, Event, IllegalMove, Rule, Suit, Zone, does, whom

RULES = [
    Rule("H1", "The deal", "Thirteen each", "Four players share 52 cards. Aces are high."),
    Rule("H2", "The deal", "Pass three", "Everyone passes three cards to the left, in secret."),
    Rule("H3", "Tricks", "The first lead", "Whoever holds the 2 of clubs leads it."),
    Rule("H4", "Tricks", "Follow suit", "Play a card of the suit that was led, if you have one."),
    Rule("H5", "Tricks", "A safe start", "Play no penalty card to the first trick, if you can."),
    Rule("H6", "Tricks", "Breaking hearts", "Avoid leading a heart until one has been played."),
    Rule("H7", "Tricks", "Taking a trick", "The highest card of the suit led wins, and leads."),
    Rule("H8", "Scoring", "Penalties", "Each heart costs 1 point, and the queen of spades 13."),
    Rule("H9", "Scoring", "Shooting the moon", "Take all 26, and the others lose 26 instead."),
]
PACK = [card for card in kit.DECK if not card.is_joker]
STEPS = {"left": 1, "across": 2, "right": 3}  # from a seat to the one that it passes to
Play = tuple[int, Card]  # a seat, and its card


@dataclass(frozen=True)
class HouseRules(kit.Options):
    options: ClassVar = {"passing": kit.Option("H2", "Pass cards", {w: w.title() for w in STEPS})}
    passing: str = "left"


def penalty(card: Card) -> int:
    return 13 if card == "QS" else int(card.suit is Suit.HEARTS)


def height(card: Card) -> int:
    return kit.RANKS.index(card.rank)


def in_order(cards: list[Card]) -> Cards:
    return Cards(sorted(cards, key=lambda card: ("CDSH".index(card[-1]), height(card))))


def winner(trick: tuple[Play, ...]) -> Play:
    following = [(seat, card) for seat, card in trick if card.suit is trick[0][1].suit]
    return max(following, key=lambda play: height(play[1]))


@dataclass(frozen=True)
class Deal(kit.State):
    hands: tuple[Cards, ...] = ()
    passed: tuple[Cards, ...] = (Cards(),) * 4
    plays: tuple[Play, ...] = ()
    taken: tuple[int, ...] = (0,) * 4  # penalty points
    turn: int | None = None  # nobody's, until all have passed

    @property
    def trick(self) -> tuple[Play, ...]:
        return self.plays[len(self.plays) // 4 * 4 :]

    def receiver(self, seat: int) -> int:
        return (seat + STEPS[self.rules.passing]) % 4

    def begin(self, log: list[Event]) -> Self:
        pack = Chance(self.seed, "deal").shuffled(PACK)
        log.append(Event("deal", "Everyone is dealt 13 cards.", "H1", opens="Passing"))
        return replace(self, hands=tuple(in_order(pack[seat::4]) for seat in range(4)))

    def waiting(self) -> list[int]:
        if self.turn is None:
            return [seat for seat in range(4) if len(self.passed[seat]) < 3]
        return [self.turn] if self.hands[self.turn] else []

    def moves(self, seat: int) -> Cards:
        return self.hands[seat]

    def check(self, seat: int, move: str) -> None:
        card, hand = Card(move), self.hands[seat]
        if self.turn is None:
            return
        if not self.plays and card != "2C":
            raise IllegalMove("H3", "You hold the 2 of clubs, so lead it.")
        led = self.trick[0][1].suit if self.trick else None
        if led and card.suit is not led and hand.of_suit(led):
            raise IllegalMove("H4", f"You hold {led.plural}, which were led, so play one.")
        if len(self.plays) < 4 and penalty(card) and not all(map(penalty, hand)):
            raise IllegalMove("H5", "No heart or queen of spades may go on the first trick.")
        broken = any(played.suit is Suit.HEARTS for _, played in self.plays)
        if card.suit is Suit.HEARTS and not (led or broken or hand.of_suit(Suit.HEARTS) == hand):
            raise IllegalMove("H6", "No heart has been played yet, so lead another suit.")

    def after(self, seat: int, move: str, log: list[Event]) -> Self:
        card = Card(move)
        state = replace(self, hands=tuple(hand.without(card) for hand in self.hands))
        return state._pass(seat, card, log) if self.turn is None else state._play(seat, card, log)

    def _pass(self, seat: int, card: Card, log: list[Event]) -> Self:
        name, passes = self.players[seat], does(self.players[seat], "pass")
        log.append(Event("pass", f"{passes} a card.", "H2", name, f"{passes} the {card.name}."))
        passed = tuple(pile.plus(card) if n == seat else pile for n, pile in enumerate(self.passed))
        if any(len(pile) < 3 for pile in passed):
            return replace(self, passed=passed)
        gifts = {self.receiver(giver): passed[giver] for giver in range(4)}
        for n, name in enumerate(self.players):
            log.append(Event("get", "", "H2", name, f"{does(name, 'get')} {kit.named(gifts[n])}."))
        hands = tuple(in_order([*self.hands[n], *gifts[n]]) for n in range(4))
        first = next(n for n in range(4) if "2C" in hands[n])
        return replace(self, hands=hands, passed=passed, turn=first)

    def _play(self, seat: int, card: Card, log: list[Event]) -> Self:
        name, plays = self.players[seat], (*self.plays, (seat, card))
        heading = "" if self.trick else f"Trick {len(plays) // 4 + 1}"
        log.append(Event("play", f"{does(name, 'play')} the {card.name}.", "H4", opens=heading))
        if len(plays) % 4:
            return replace(self, plays=plays, turn=(seat + 1) % 4)
        taker, cost = winner(plays[-4:])[0], sum(penalty(card) for _, card in plays[-4:])
        takes = does(self.players[taker], "take")
        log.append(Event("trick", f"{takes} the trick{f', and −{cost}' if cost else ''}.", "H7"))
        taken = tuple(had + cost if n == taker else had for n, had in enumerate(self.taken))
        if cost and 26 in taken:
            log.append(Event("moon", f"{does(self.players[taker], 'shoot')} the moon!", "H9"))
        return replace(self, plays=plays, taken=taken, turn=taker)

    def points(self) -> list[int]:
        return [cost - 26 if 26 in self.taken else -cost for cost in self.taken]

    def seen_by(self, seat: int | None) -> Self:
        def hidden(piles: tuple[Cards, ...]) -> tuple[Cards, ...]:
            return tuple(pile if n == seat else kit.face_down(pile) for n, pile in enumerate(piles))

        return replace(self, hands=hidden(self.hands), passed=hidden(self.passed))

    def prompt(self, seat: int) -> str:
        if self.turn is None:
            cards = kit.plural(3 - len(self.passed[seat]), "card")
            return f"Choose {cards} to pass to {whom(self.players[self.receiver(seat)])}."
        return "Play a card." if self.trick else "Lead a card."

    def zones(self) -> Iterator[Zone]:
        for seat, name in enumerate(self.players):
            yield Zone("Hand", self.hands[seat], owner=seat)
            if self.turn is None:
                yield Zone(f"From {name}", self.passed[seat])
        shown = self.trick or self.plays[-4:]  # a finished trick stays until the next lead
        for seat, card in shown:
            yield Zone(self.players[seat], [card], lit=(seat, card) == winner(shown))


def steady(view: kit.View[Deal], chance: Chance) -> str:
    """Pass or throw away the worst card, lead the lowest, and lose each trick if it can."""
    cards, trick = [Card(move) for move in view.legal_moves], view.state.trick
    if view.state.turn is None or (trick and cards[0].suit is not trick[0][1].suit):
        return max(cards, key=lambda card: height(card) + 2 * penalty(card))
    if losing := [card for card in cards if trick and height(card) < height(winner(trick)[1])]:
        return max(losing, key=lambda card: height(card) + penalty(card))
    return min(cards, key=lambda card: height(card) + penalty(card))


def sample(view: kit.View[Deal], chance: Chance) -> Deal:
    """A guess at the hidden cards that fits all that this seat has seen."""
    state, me = view.state, view.seat or 0
    seen = {*state.hands[me], *(card for _, card in state.plays)}
    if state.turn is None:
        unseen = [card for card in PACK if card not in seen and card not in state.passed[me]]
        piles = kit.deal_hidden((*state.hands, *state.passed), unseen, chance)
        return replace(state, hands=piles[:4], passed=piles[4:])
    led = [state.plays[n // 4 * 4][1].suit for n in range(len(state.plays))]
    voids = {(n, led[at]) for at, (n, card) in enumerate(state.plays) if card.suit is not led[at]}

    def may_hold(seat: int, card: Card) -> bool:
        if card in state.passed[me]:
            return seat == state.receiver(me)
        return (seat, card.suit) not in voids

    unseen = [card for card in PACK if card not in seen]
    return replace(state, hands=kit.deal_hidden(state.hands, unseen, chance, may_hold))


class Hearts(kit.SimpleGame[Deal]):
    kind = "hearts"
    name = "Hearts"
    state = Deal
    player_counts = range(4, 5)
    rulebook = kit.Rulebook(RULES)
    house_rules = HouseRules
    bots: ClassVar = {"random": kit.random_bot, "steady": steady}


SPEC = kit.GameSpec(
    game=Hearts,
    summary="Dodge the hearts, and the queen of spades",
    credit="Hearts is a traditional card game. A game here is one deal.",
    emblem="H",
    sample=sample,
)
