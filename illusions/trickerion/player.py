"""One player: their stock, team, tricks and components."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from .cards import Trick, tricks
from .terms import (
    APPRENTICES,
    COMPONENT_SLOTS,
    ENGINEER,
    LARGEST_PILE,
    MAGICIAN,
    MANAGER,
    MANAGER_SLOTS,
    SPECIALISTS,
    SYMBOLS,
    TRICK_SLOTS,
    WORKSHOP,
    Stock,
)


class Held(NamedTuple):
    """A trick card in a Workshop."""

    id: str
    symbol: str
    markers: int = 0
    store: str = WORKSHOP  # or the Engineer's extension
    improved: int = 0  # the Shards left on it (D36)

    @property
    def pays(self) -> Stock:
        return self.trick.pays.plus(Stock(self.improved, self.improved))

    @property
    def trick(self) -> Trick:
        return tricks()[self.id]


class Pile(NamedTuple):
    component: str
    tokens: int
    store: str = WORKSHOP  # or the Manager's extension

    @property
    def counts_as(self) -> int:
        """T21."""
        return min(LARGEST_PILE, self.tokens + (self.store == MANAGER))


@dataclass(frozen=True, kw_only=True)
class Player:
    name: str
    seat: int
    favourite: str = ""
    stock: Stock = Stock()  # noqa: RUF009
    team: tuple[str, ...] = (MAGICIAN, APPRENTICES[0])
    lodger: str = ""  # the Apprentice on the Assistant's extension
    tricks: tuple[Held, ...] = ()
    piles: tuple[Pile, ...] = ()
    # This week's:
    advertised: bool = False
    assigned: tuple[tuple[str, str], ...] = ()  # a character, and its location or "" if secret
    planned: bool = False
    hired: tuple[str, ...] = ()
    # With the Dark Alley:
    magician: str = ""  # whose ability this player has
    hand: tuple[str, ...] = ()  # Special Assignment cards, with those laid until they are spent
    # And this week's:
    specials: tuple[tuple[str, str], ...] = ()  # a character, and its Special card or a copy of one
    lasting: tuple[str, ...] = ()  # cards that stay in force after their go
    ability_used: bool = False
    promoted: tuple[str, ...] = ()  # Apprentices who leave, each for a Specialist in `hired`
    shown: tuple[str, ...] = ()  # tricks that have been performed

    def special(self, character: str) -> str:
        return dict(self.specials).get(character, "")

    @property
    def fame(self) -> int:
        return self.stock.fame

    @property
    def coins(self) -> int:
        return self.stock.coins

    @property
    def shards(self) -> int:
        return self.stock.shards

    @property
    def components(self) -> dict[str, int]:
        """What the piles count as."""
        return {pile.component: pile.counts_as for pile in self.piles}

    def pile(self, component: str) -> Pile | None:
        return next((each for each in self.piles if each.component == component), None)

    def held(self, trick: str) -> Held | None:
        return next((each for each in self.tricks if each.id == trick), None)

    def missing(self, trick: Trick) -> dict[str, int]:
        have = self.components
        short = {each: count - have.get(each, 0) for each, count in trick.needs.items()}
        return {each: count for each, count in short.items() if count > 0}

    def wage(self, character: str) -> int:
        """T5, T22, T64: for a week in which it is not Idle."""
        if character in SPECIALISTS or character in self.promoted:  # D38
            return 2
        return 0 if character in (MAGICIAN, self.lodger) else 1

    @property
    def wage_bill(self) -> int:
        """If all who have a card go to work."""
        return sum(self.wage(character) for character, _ in self.assigned)

    @property
    def trick_slots(self) -> dict[str, int]:
        return {WORKSHOP: TRICK_SLOTS, ENGINEER: int(ENGINEER in self.team)}

    @property
    def component_slots(self) -> dict[str, int]:
        return {WORKSHOP: COMPONENT_SLOTS, MANAGER: MANAGER_SLOTS * (MANAGER in self.team)}

    @property
    def room_for_a_trick(self) -> list[str]:
        used = [each.store for each in self.tricks]
        return [store for store, size in self.trick_slots.items() if used.count(store) < size]

    @property
    def room_for_a_pile(self) -> list[str]:
        used = [each.store for each in self.piles]
        return [store for store, size in self.component_slots.items() if used.count(store) < size]

    def learning(self, trick: str, store: str) -> Self:
        """Symbols only tell tricks apart, so the first free one does."""
        symbol = next(s for s in SYMBOLS if all(each.symbol != s for each in self.tricks))
        return replace(self, tricks=(*self.tricks, Held(trick, symbol, 0, store)))

    def with_held(self, held: Held) -> Self:
        return replace(self, tricks=tuple(held if e.id == held.id else e for e in self.tricks))

    def with_markers(self, trick: str, more: int) -> Self:
        held = self.held(trick)
        assert held
        return self.with_held(held._replace(markers=held.markers + more))

    def with_pile(self, pile: Pile) -> Self:
        if self.pile(pile.component) is None:
            return replace(self, piles=(*self.piles, pile))
        piles = (pile if each.component == pile.component else each for each in self.piles)
        return replace(self, piles=tuple(piles))

    def gaining(self, component: str, count: int, store: str) -> Self:
        """`store` is for a new type. Another joins its pile."""
        pile = self.pile(component) or Pile(component, 0, store)
        return self.with_pile(pile._replace(tokens=pile.tokens + count))
