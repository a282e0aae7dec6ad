"""The Dark Alley itself: drawing cards, and turning the Prophecies (D8 to D14, D61, D66)."""

from collections.abc import Iterable

from ...core.words import listed
from ..action import Action, Args, each_of
from ..board import Board
from ..play import Play
from ..player import Player
from ..powers import CARD, deck_of, powers
from ..terms import ALLEY, DECKS, LOCATIONS
from .extra import Extra

COMING = 3  # Prophecies that lie face up
_DRAWN = 2


def cards_in(at: Board, deck: str) -> int:
    """Everyone can count them, since every draw names its deck."""
    gone = (*at.discarded, *(card for each in at.players for card in each.hand))
    in_all = sum(card.deck == deck for card in powers(CARD).values())
    return in_all - sum(deck_of(card) == deck for card in (*gone, *at.drawn))


def undrawn(at: Board) -> int:
    return sum(cards_in(at, deck) for deck in DECKS) if at.rules.dark_alley else 0


class Draw(Action):
    verb, rule, title, points = "draw", "D11", "Draw a card", 1

    def cost(self, at: Board, args: Args) -> int:
        """D12."""
        return 2 if at.go and at.go.has_drawn else self.points

    def check(self, at: Board, me: Player, args: Args) -> None:
        if not cards_in(at, args[0]):
            self.refuse(f"The {LOCATIONS[args[0]]} deck is empty.", "D14")

    def do(self, play: Play, args: Args) -> None:
        drawn = [card for card in play.special_cards if deck_of(card) == args[0]][:_DRAWN]
        play.special_cards = tuple(card for card in play.special_cards if card not in drawn)
        rule = "D12" if play.board.go and play.board.go.has_drawn else self.rule
        play.change_go(has_drawn=True)
        play.did(rule, "draw", f"from the {LOCATIONS[args[0]]} deck")
        play.ask(Keep.verb, *drawn)
        play.by_chance = True


class Keep(Action):
    verb, rule, title = "keep", "D11", "Keep a card"

    def question(self, at: Board) -> str:
        return "Keep one card. The other goes under its deck."

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(at.pending[0].about)

    def check(self, at: Board, me: Player, args: Args) -> None:
        if args[0] not in (drawn := at.pending[0].about):
            self.refuse(f"You drew {listed(powers()[card].name for card in drawn)}.")

    def do(self, play: Play, args: Args) -> None:
        others = tuple(card for card in play.answered().about if card != args[0])
        play.special_cards += others
        play.update(play.me, hand=(*play.me.hand, args[0]))
        under = "".join(f", and not {powers()[card].name}" for card in others)
        play.confide(self.rule, "keep", powers()[args[0]].name + under, "a card")


class TellFortune(Action):
    verb, rule, title, points = "tell fortune", "D13", "Fortune Telling", 1

    def check(self, at: Board, me: Player, args: Args) -> None:
        if not at.prophecies[1:]:
            self.refuse("There are no Prophecies to turn.", "D62")

    def do(self, play: Play, args: Args) -> None:
        first, *rest = play.board.prophecies
        play.change(prophecies=(*rest, first))
        play.did(self.rule, "turn", f"the Prophecies, so that {powers()[rest[0]].name} comes next")


class Weave(Extra):
    verb, rule, title, points = "weave", "D66", "Fate Weaving", 1

    def is_open(self, at: Board, me: Player) -> bool:
        return bool(at.go and at.go.location == ALLEY)

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(at.prophecies)

    def check(self, at: Board, me: Player, args: Args) -> None:
        if not at.prophecy:
            self.refuse("No Prophecy is active, so there is none to replace.")
        if args[0] not in at.prophecies:
            self.refuse(f"{powers()[args[0]].name} is not among the Prophecies to come.")

    def do(self, play: Play, args: Args) -> None:
        at, place = play.board, play.board.prophecies.index(args[0])
        coming = (*at.prophecies[:place], *_turned_up(play, 1), *at.prophecies[place + 1 :])
        play.change(prophecy=args[0], prophecies=coming, discarded=(*at.discarded, at.prophecy))
        old, new = powers()[at.prophecy], powers()[args[0]]
        play.did(self.rule, "replace", f"the Prophecy {old.name} with {new.name}")
        play.by_chance = True


def _turned_up(play: Play, count: int) -> tuple[str, ...]:
    top, play.prophecies = play.prophecies[:count], play.prophecies[count:]
    return top


def foretell(play: Play) -> None:
    """D8, D62."""
    if play.board.rules.prophecies:
        play.change(prophecies=_turned_up(play, COMING))
        names = listed(powers()[each].name for each in play.board.prophecies)
        play.tell("setup", "D8", f"The Prophecies for the coming weeks are {names}.")


def turn_prophecies(play: Play) -> None:
    """D61."""
    at = play.board
    if at.prophecy:
        play.change(prophecy="", discarded=(*at.discarded, at.prophecy))
    if at.prophecies:
        active, *coming = at.prophecies
        play.change(prophecy=active, prophecies=(*coming, *_turned_up(play, 1)))
        power = powers()[active]
        play.tell("upkeep", "D61", f"The new Prophecy is {power.name}. {power.text}")


ACTIONS = (Draw(), TellFortune())
