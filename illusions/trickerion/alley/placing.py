"""What the Alley adds to choosing a Magician, and to placing a character."""

from collections.abc import Iterable

from ...core.words import listed
from ..action import Action, Args
from ..board import Board, Phase, Spot
from ..placement import may_roam
from ..play import Play
from ..player import Player
from ..powers import deck_of, powers
from ..setup import Favourite
from ..terms import APPRENTICES, LOCATIONS, THEATER, called, the
from .extra import Extra, subject


class Choose(Favourite):
    verb, rule = "choose", "D6"

    def question(self, at: Board) -> str:
        return "Choose your Magician. Each has an ability, and a favourite kind of trick."

    def check(self, at: Board, me: Player, args: Args) -> None:
        Favourite().check(at, me, (powers()[args[0]].favourite,))

    def do(self, play: Play, args: Args) -> None:
        chosen = powers()[args[0]]
        play.update(play.me, magician=chosen.id, favourite=chosen.favourite)
        favours = f"who favours {called(chosen.favourite)} tricks"
        play.did(self.rule, "choose", f"{chosen.magician}, {favours}")
        play.go_is_over = True


def turn_card(play: Play, character: str, spot: Spot) -> None:
    """D16: its owner is asked only if both the effect and the action point could be of use."""
    if not (card := play.me.special(character)):
        return
    for_a_show = "perform" in powers()[card].on
    if may_roam(play.me, character):
        if spot.location == deck_of(card):
            _take_point(play, card)
    elif spot.is_stage:
        if for_a_show:
            _use_effect(play, card)
    elif for_a_show:
        _take_point(play, card)
    else:
        play.ask(UseEffect.verb, card)


def _use_effect(play: Play, card: str) -> None:
    if powers()[card].lasts == "week":
        play.update(play.me, lasting=(*play.me.lasting, card))
    else:
        play.change_go(card=card)
    play.did("D16", "take", f"the effect of {powers()[card].name}")


def _take_point(play: Play, card: str) -> None:
    play.apply(powers()[card])
    _one_more_point(play, "D16")


def _one_more_point(play: Play, rule: str) -> None:
    go = play.board.go
    assert go
    play.change_go(points=go.points + 1)
    play.did(rule, "give", f"{the(go.character)} one more action point")


class UseEffect(Action):
    verb, rule, title = "use effect", "D16", "Use its effect"

    def question(self, at: Board) -> str:
        return f"{powers()[subject(at)].name} gives its effect or 1 more action point. Which?"

    def do(self, play: Play, args: Args) -> None:
        _use_effect(play, play.answered().about[0])


class TakePoint(Action):
    verb, rule, title = "take point", "D16", "Take the action point"

    def do(self, play: Play, args: Args) -> None:
        _take_point(play, play.answered().about[0])


class Boost(Extra):
    verb, rule, title = "boost", "D65", "Mechanical Enhancement"

    def is_open(self, at: Board, me: Player) -> bool:
        return bool(at.go and at.go.character in APPRENTICES and at.go.location != THEATER)

    def do(self, play: Play, args: Args) -> None:
        _one_more_point(play, self.rule)


class Copy(Extra):
    verb, rule, title = "copy", "D68", "Mimesis"

    def is_open(self, at: Board, me: Player) -> bool:
        return at.phase is Phase.PLACE and not at.go

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        plain = [each for each in at.unplaced(me.seat).items() if not me.special(each[0])]
        cards = self._turned_up(at, me)
        return [(who, card) for who, where in plain for card in cards if deck_of(card) == where]

    def check(self, at: Board, me: Player, args: Args) -> None:
        character, card = args
        if card not in (cards := self._turned_up(at, me)):
            names = listed(powers()[each].name for each in cards) or "no Special card"
            self.refuse(f"Your rivals have turned up {names}.")
        if args not in self.candidates(at, me):
            needed = f"an ordinary {LOCATIONS[deck_of(card)]} card"
            self.refuse(f"Your {called(character)} must be waiting to be placed, with {needed}.")

    def _turned_up(self, at: Board, me: Player) -> list[str]:
        """The referee's board holds no others."""
        return [card for each in at.players if each is not me for _, card in each.specials]

    def do(self, play: Play, args: Args) -> None:
        play.update(play.me, specials=(*play.me.specials, args))
        play.did(self.rule, "copy", f"{powers()[args[1]].name} for {the(args[0])}")


class Wait(Action):
    """In place of a second go."""

    verb, rule, title = "wait", "D63", "Wait for my next go"

    def do(self, play: Play, args: Args) -> None:
        play.did(self.rule, "place", "no second character")
        play.go_is_over = True
