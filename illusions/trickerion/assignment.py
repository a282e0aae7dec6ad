"""Phase 4: Assignment, by everyone at once and in secret (T27)."""

from collections.abc import Iterable
from itertools import product

from ..core.words import counted, listed
from .action import Action, Args
from .board import Board, Phase
from .in_force import InForce
from .play import Play
from .player import Player
from .powers import deck_of, powers
from .terms import LOCATIONS, called, the

NOT_IN_THIS_GAME = "That belongs to the Dark Alley, which is not in this game."


def cards_left(at: Board, me: Player) -> dict[str, int]:
    """Of the ordinary ones."""
    used = [location for who, location in me.assigned if me.special(who) not in me.hand]
    return {location: n - used.count(location) for location, n in at.assignment_cards.items()}


def specials_left(me: Player) -> list[str]:
    return [card for card in me.hand if card not in dict(me.specials).values()]


def are_face_down(at: Board) -> bool:
    """Whether the cards of characters that have not been placed are secret."""
    if at.phase is Phase.PLACE:
        return InForce(at).allows("cards face down") is not None
    return at.phase is Phase.ASSIGN


def errand(me: Player, character: str) -> str:
    """'the Magician to Theater, with Arranged Fiasco'."""
    card = me.special(character)
    sent = f"{the(character)} to {LOCATIONS[dict(me.assigned)[character]]}"
    return f"{sent} with {powers()[card].name}" if card else sent


def turn_up(play: Play) -> None:
    """T28."""
    if fog := InForce(play.board).allows("cards face down"):
        play.tell("action", fog.rule, f"The Assignment cards stay face down ({fog.label}).")
        return
    for player in play.board.players:
        sent = listed(errand(player, who) for who, _ in player.assigned)
        play.did("T28", "send", sent or "nobody out", player.seat)


class Assign(Action):
    verb, rule, title = "assign", "T27", "Assign"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return product(me.team, (*at.assignment_cards, *me.hand))

    def check(self, at: Board, me: Player, args: Args) -> None:
        character, card = args
        if character not in me.team:
            self.refuse(f"You have no {called(character)} on your team.")
        if character in dict(me.assigned):
            self.refuse(f"Your {called(character)} has a card already, and takes only one.")
        if card in at.assignment_cards:
            if not cards_left(at, me)[card]:
                cards = counted(count := at.assignment_cards[card], f"{LOCATIONS[card]} card")
                used = f"You have only {cards}, and have used {'them' if count > 1 else 'it'}."
                self.refuse(used, "D5" if at.rules.dark_alley else "T12")
        elif not at.rules.dark_alley:
            self.refuse(NOT_IN_THIS_GAME, "D2")
        elif card not in specials_left(me):
            where = "laid already" if card in me.hand else "not in your hand"
            self.refuse(f"{powers()[card].name} is {where}.", "D15")

    def do(self, play: Play, args: Args) -> None:
        (character, card), me = args, play.me
        specials = (*me.specials, args) if card in me.hand else me.specials
        play.update(me, assigned=(*me.assigned, (character, deck_of(card))), specials=specials)
        if are_face_down(play.board):
            play.confide(self.rule, "assign", errand(play.me, character))
        else:
            play.did(self.rule, "send", errand(play.me, character))


class FinishAssigning(Action):
    verb, rule, title = "done", "T27", "Done"

    def do(self, play: Play, args: Args) -> None:
        play.update(play.me, planned=True)
        play.did(self.rule, "have", "finished assigning")
        play.go_is_over = True
