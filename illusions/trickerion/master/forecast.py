"""One player's fortunes to the end of the game, in a rough model that decides no rule.

Each trick is followed from learning, through its components and markers, to its shows. The team's
action points are pooled in the weeks to come, since nobody knows their dice or slots yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..alley.location import undrawn
from ..board import Board
from ..cards import Trick, prices
from ..market import on_sale
from ..performance import SPECIALIST_BONUS
from ..player import Player
from ..scoring import CAP, end_bonus
from ..terms import ENGINEER, MAGICIAN, Stock, base_points

COIN = 0.42  # in Fame, for comparing tricks
_LINK = 0.75  # of a trick's level, for each marker that is set up
_SHOW = 1.6  # a card's bonus and its Links
_TOGETHER = 0.7  # the Links that each marker after the first adds to a show
_SPARE = 0.55  # an action point with nothing planned for it, after its wage
_GROWTH = 0.35  # action points that the team gains each week
_CASH, _ENOUGH = 0.1, 10  # what a Coin in hand adds by being ready, and up to how many
_LATER = 0.93  # the share of a later show that comes about
_ERRAND = 0.85  # of a character's own points, for an action on Market Row: the slot gives the rest
_ERRANDS = 4  # in a later week
_RESERVE, _SAVINGS = 6, 12  # Coins kept for components: when learning, and until a first show
_LESSON = 2  # a character's own points, to learn a trick
_DRAWS = 1.6  # cards, from a later visit to the Alley


@dataclass(slots=True)
class Act:
    """A trick, and the weeks in which it gets past each step."""

    trick: Trick
    pays: Stock
    worth: float
    batch: int
    markers: float = 0
    equipped: bool = False
    retired: bool = False  # its components must make way
    learned: int = 0
    bought: int = 0
    shown: int = 0


def act_of(trick: Trick, pays: Stock, extra: int = 0, markers: int = 0) -> Act:
    worth = pays.fame + COIN * pays.coins + pays.shards + _LINK * trick.level
    return Act(trick, pays, worth, trick.markers + extra, markers)


class Forecast:
    def __init__(self, at: Board, me: Player, goals: Sequence[Trick]) -> None:
        self.at, self.me, self.week = at, me, at.turn
        self.fame: float = me.fame
        self.coins: float = me.coins
        self.shards: float = me.shards
        self.cards: float = sum(card not in dict(me.specials).values() for card in me.hand)
        self.undrawn: float = undrawn(at)
        self.team = [who for who in me.team + me.hired if who not in (MAGICIAN, *me.promoted)]
        self.have = me.components
        self.on_sale: Mapping[str, int] = on_sale(at)
        self.coming = [new or old for old, new in zip(at.goods, at.orders, strict=True)]
        self.goals = [trick for trick in goals if not at.holder_of(trick.id)]
        self.acts = [act_of(h.trick, h.pays, h.store == ENGINEER, h.markers) for h in me.tricks]
        self.slots, self.shelves = sum(me.trick_slots.values()), sum(me.component_slots.values())
        self._review()

    @property
    def weeks_left(self) -> int:
        return self.at.rules.turns - self.week

    def _review(self) -> None:
        """The best tricks come first, for the shelves as for everything else."""
        self.acts.sort(key=self._promise, reverse=True)
        kept: set[str] = set()
        for act in self.acts:
            act.equipped = all(self.have.get(c, 0) >= n for c, n in act.trick.needs.items())
            act.retired = len(kept.union(act.trick.needs)) > self.shelves or self._promise(act) <= 0
            if not act.retired:
                kept.update(act.trick.needs)

    def _promise(self, act: Act) -> float:
        lacking = self.lacking(act.trick)
        delay = 0.0 if not lacking else 0.5 + any(c not in self.on_sale for c in lacking)
        bill = sum(COIN * prices()[each] * count + 0.5 for each, count in lacking.items())
        shows = self.weeks_left + 1 - delay
        bonus = min(CAP, end_bonus(self.me, act.trick)) if shows > 0 else 0
        return shows * act.worth * 0.8 + bonus - bill + (not lacking)

    def lacking(self, trick: Trick) -> dict[str, int]:
        have = self.have
        return {c: n - have.get(c, 0) for c, n in trick.needs.items() if have.get(c, 0) < n}

    # The steps of a trick

    def fee(self, trick: Trick) -> float:
        return max(0, trick.threshold - self.fame)

    def learn(self, trick: Trick) -> None:
        self.coins -= self.fee(trick)
        if len(self.acts) >= self.slots:
            self.acts.pop()
        self.acts.append(act := act_of(trick, trick.pays))
        act.learned = self.week
        self.goals = [each for each in self.goals if each is not trick]
        self._review()

    def shop(self, points: int, quickly: bool = False) -> int:
        """Returns the points that are left."""
        wanted = [act.trick for act in self.acts if not (act.equipped or act.retired)]
        for trick in (*wanted, *self.goals[:1]):
            lacking = self.lacking(trick)
            absent = [each for each in lacking if each not in self.on_sale]
            rush = quickly and len(absent) == 1 and points >= len(lacking) + 2 and trick in wanted
            for component, count in lacking.items():
                price = self.on_sale.get(component) or (rush and prices()[component] + 1)
                if points and price and trick in wanted and count * price <= self.coins:
                    points -= 1 if component in self.on_sale else 3
                    self.coins -= count * price
                    self.have[component] = trick.needs[component]
                elif points and component not in self.coming and self.weeks_left:
                    points -= 1
                    self.coming.append(component)
        for act in self.acts:
            if not (act.equipped or self.lacking(act.trick)):
                act.equipped, act.bought = True, self.week
        return points

    def collect(self, act: Act, share: float = 1, rate: int = 0) -> None:
        self.fame += share * max(0, act.pays.fame + rate)
        self.coins += share * max(0, act.pays.coins + rate)
        self.shards += share * act.pays.shards
        act.shown = act.shown or self.week

    def gain(self, stock: Stock, share: float = 1) -> None:
        self.fame += share * stock.fame
        self.coins += share * stock.coins
        self.shards += share * stock.shards

    def set_up(self, act: Act, share: float = 1) -> None:
        self.fame += share * _LINK * act.trick.level

    def draw(self, cards: float) -> None:
        self.cards += max(0, min(cards, self.undrawn))
        self.undrawn -= cards

    def end_week(self, wages: float) -> None:
        self.coins -= wages
        if self.coins < 0:
            self.fame, self.coins = self.fame + 2 * self.coins, 0
        if self.weeks_left > 1 and self.week == self.at.turn:
            self.fame += _CASH * min(self.coins, _ENOUGH)
        self.on_sale = {each: prices()[each] for each in self.coming}
        self.undrawn -= _DRAWS * (len(self.at.players) - 1)
        self.week += 1

    # The weeks to come

    def later_week(self, advertising: bool = True) -> None:
        crew = sorted(map(base_points, self.team), reverse=True)
        labour = whole = sum(crew) + _GROWTH * (self.week - self.at.turn) * (sum(crew) < 7)
        spare = self.coins - (0 if any(act.equipped for act in self.acts) else _SAVINGS)
        if advertising and spare >= (poster := (len(self.at.players) + 2) / 2):
            self.fame, self.coins = self.fame + 2, self.coins - poster
        labour -= _ERRAND * (_ERRANDS - self.shop(_ERRANDS))
        is_due = self.goals and self.week > self.at.turn
        if is_due and self.fee(self.goals[0]) <= max(0, self.coins - _RESERVE):
            self.learn(self.goals[0])
            labour -= _LESSON
        if self.undrawn > 0 and self.cards < CAP / 2 + 1 and labour > 0:
            labour -= 1
            self.draw(_DRAWS)
        labour = self._later_show(max(0, labour), crew)
        self.fame += _SPARE * min(labour, 3)
        free = bool(self.me.lodger)
        self.end_week(max(0, whole - labour - free))

    def _later_show(self, labour: float, crew: list[int]) -> float:
        alley = self.at.rules.dark_alley
        backstage = room = float(crew[0] + 1 if alley else sum(crew[:2])) if crew else 0
        for act in self.acts:
            stocked = min(act.markers, 1, room, labour)
            made, each = 0.0, 1 + act.trick.points / act.batch
            if act.equipped and not act.retired:
                made = min(1 - stocked, room - stocked, (labour - stocked) / each)
            if share := stocked + made:
                act.markers -= stocked
                room, labour = room - share, labour - stocked - made * each
                self.collect(act, _LATER * share)
                self.set_up(act, share)
        if room < backstage:
            self.fame += _SHOW * min(1, backstage - room) + _TOGETHER * max(0, backstage - room - 1)
            if alley:
                self.cards -= max(0, 1 - room)
            bonuses = [bonus for who, bonus in SPECIALIST_BONUS.items() if who in self.team]
            for bonus in bonuses[: 1 if alley else 2]:
                self.gain(bonus, 0.8)
        return max(0, labour)

    def to_the_end(self) -> float:
        """The final score."""
        while self.weeks_left >= 0:
            self.later_week()
        total = self.fame + min(CAP, self.shards) + min(CAP, self.coins / 3)
        if not self.at.rules.dark_alley:
            return total + sum(1 + base_points(who) for who in self.team)
        bonuses = (end_bonus(self.me, act.trick) for act in self.acts if act.equipped)
        return total + min(CAP, 2 * self.cards) + sum(min(CAP, each) for each in bonuses)
