"""Phase 4: Assignment, by everyone at once and in secret (T27)."""

from collections.abc import Iterable
from itertools import product

from ..core.events import Event
from ..core.words import counted, does, listed
from .action import Action, Args
from .board import Board
from .play import Play
from .player import Player
from .terms import ASSIGNMENT_CARDS, LOCATIONS, called, the


def cards_left(me: Player) -> dict[str, int]:
    used = [location for _, location in me.assigned]
    return {location: count - used.count(location) for location, count in ASSIGNMENT_CARDS.items()}


def turn_up(play: Play) -> None:
    """T28."""
    for player in play.board.players:
        sent = listed(f"{the(who)} to {LOCATIONS[where]}" for who, where in player.assigned)
        play.did("T28", "send", sent or "nobody out", player.seat)


class Assign(Action):
    verb, rule, title = "assign", "T27", "Assign"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return product(me.team, LOCATIONS)

    def check(self, at: Board, me: Player, args: Args) -> None:
        character, location = args
        if character not in me.team:
            self.refuse(f"You have no {called(character)} on your team.")
        if character in dict(me.assigned):
            self.refuse(f"Your {called(character)} has a card already, and takes only one.")
        if not cards_left(me)[location]:
            cards = counted(ASSIGNMENT_CARDS[location], f"{LOCATIONS[location]} card")
            self.refuse(f"You have only {cards}, and have used them.", "T12")

    def do(self, play: Play, args: Args) -> None:
        (character, location), name = args, play.me.name
        play.update(play.me, assigned=(*play.me.assigned, (character, location)))
        secret = f"{does(name, 'assign')} {the(character)} to {LOCATIONS[location]}."
        play.events.append(Event("assign", "", self.rule, name, secret))


class FinishAssigning(Action):
    verb, rule, title = "done", "T27", "Done"

    def do(self, play: Play, args: Args) -> None:
        play.update(play.me, planned=True)
        play.did(self.rule, "have", "finished assigning")
        play.go_is_over = True
