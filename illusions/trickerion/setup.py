"""Setup: the table (T7 to T12), and each player's choices (T11, T13 to T16)."""

from collections.abc import Iterable
from dataclasses import replace

from ..core.chance import Chance
from ..core.words import plural, whom
from . import workshop
from .action import Action, Args, each_of
from .board import Board, Phase, Position, Show
from .cards import performances, prices, ready_made, tricks
from .house_rules import HouseRules
from .play import Play
from .player import Player
from .powers import CARD, PROPHECY, powers
from .terms import (
    APPRENTICES,
    ASSISTANT,
    CATEGORIES,
    ENGINEER,
    MAGICIAN,
    MANAGER,
    WORKSHOP,
    Stock,
    called,
)

_OF_A_VENUE = 2  # in the Performance deck
_FREE_COINS = 2


def new_table(names: tuple[str, ...], rules: HouseRules, seed: int, first: int) -> Position:
    order = tuple(Chance(seed, "initiative").shuffled(range(len(names))))
    players = tuple(Player(name=name, seat=seat) for seat, name in enumerate(names))
    board = Board(rules=rules, players=players, initiative=order, first_picker=first)
    for each in players:  # T10
        board = board.with_player(each, stock=Stock(5, 8 + 2 * board.position_of(each.seat), 1))
    riverside = [card for card in _shuffled(seed) if performances()[card].is_riverside]
    theater = tuple(map(Show, riverside[: len(names) - 1]))  # T9
    return with_deck(replace(board, theater=theater), seed)


def with_deck(board: Board, seed: int) -> Position:
    """T9, T68, D4, D7, D8: the cards that are still to come in this week of a game."""
    cards = [card for card in _shuffled(seed) if board.show(card) is None]
    riverside = [card for card in cards if performances()[card].is_riverside]
    left = max(0, _OF_A_VENUE + 1 - board.turn)
    grand = [card for card in cards if card not in riverside]
    if not board.rules.dark_alley:
        return Position(board, seed, (*riverside[:left], *grand))
    grand = grand[: max(0, min(_OF_A_VENUE, 2 * _OF_A_VENUE + 1 - board.turn))]
    pantheon = [card for card in _shuffled(seed, alley=True) if board.show(card) is None]
    out = {board.prophecy, *board.prophecies, *board.discarded}
    out |= {card for each in board.players for card in each.hand}
    specials, prophecies = (
        tuple(each for each in Chance(seed, kind).shuffled(powers(kind)) if each not in out)
        for kind in (CARD, PROPHECY)
    )
    return Position(board, seed, (*riverside[:left], *grand, *pantheon), specials, prophecies)


def _shuffled(seed: int, alley: bool = False) -> list[str]:
    """The base game's cards, or the Alley's."""
    cards = (each.id for each in performances().values() if each.needs_alley == alley)
    return Chance(seed, "performances").shuffled(cards)


def next_to_choose(at: Board) -> int | None:
    order = at.players[at.first_picker :] + at.players[: at.first_picker]
    due = {
        Phase.MAGICIANS: (p for p in order if not p.favourite),
        Phase.SETUP: (p for p in order if not p.tricks),
        Phase.ENGINEERS: (p for p in order if ENGINEER in p.room_for_a_trick),
    }
    return next((each.seat for each in due[at.phase]), None)


def finish(play: Play) -> None:
    """T15."""
    for player in play.board.players:
        for held in player.tricks:
            if not player.missing(held.trick):
                workshop.prepare(play, player.seat, held.id, "T15")


class Favourite(Action):
    verb, rule, title = "favourite", "T11", "Choose a Magician"

    def check(self, at: Board, me: Player, args: Args) -> None:
        for rival in at.players:
            if rival.favourite == args[0]:
                self.refuse(f"{called(args[0])} has been taken by {whom(rival.name)}.")

    def do(self, play: Play, args: Args) -> None:
        play.update(play.me, favourite=args[0])
        play.did(self.rule, "choose", f"a Magician who favours {called(args[0])} tricks")
        play.go_is_over = True


class ReadyMade(Action):
    verb, rule, title = "ready-made", "T16", "Take the ready-made start"

    def do(self, play: Play, args: Args) -> None:
        kit = ready_made(play.me.favourite)
        _take_trick(play, kit["trick"], WORKSHOP, self.rule)
        for component, count in tricks()[kit["trick"]].needs.items():
            _take_components(play, component, count, WORKSHOP, self.rule)
        _take_specialist(play, kit["specialist"], self.rule)
        if kit["specialist"] == MANAGER:
            _take_components(play, kit["bonus"], 1, MANAGER, self.rule)
        elif kit["specialist"] == ENGINEER:
            _take_trick(play, kit["bonus"], ENGINEER, self.rule)
        play.go_is_over = True


class PickTrick(Action):
    verb, rule, title = "pick trick", "T13", "Pick a trick"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        open_to = CATEGORIES if at.phase is Phase.ENGINEERS else (me.favourite,)
        return each_of(t.id for t in tricks().values() if t.level == 1 and t.category in open_to)

    def check(self, at: Board, me: Player, args: Args) -> None:
        trick, second = tricks()[args[0]], at.phase is Phase.ENGINEERS
        if trick.level > 1:
            self.refuse("You start with a trick of level 1.", "T14" if second else "")
        if trick.category != me.favourite and not second:
            self.refuse(f"Your first trick is of your favourite category, {called(me.favourite)}.")
        if holder := at.holder_of(trick.id):
            self.refuse(f"The one copy of {trick.name} has gone to {whom(holder.name)}.", "T7")

    def do(self, play: Play, args: Args) -> None:
        if play.board.phase is Phase.ENGINEERS:
            _take_trick(play, args[0], ENGINEER, "T14")
            play.go_is_over = True
        else:
            _take_trick(play, args[0], WORKSHOP, self.rule)
            play.ask(PickComponent.verb, WORKSHOP, number=_FREE_COINS)


class PickComponent(Action):
    verb, rule, title = "pick component", "T13", "Pick a component"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(each for each, price in prices().items() if price <= _FREE_COINS)

    def check(self, at: Board, me: Player, args: Args) -> None:
        (component,), ((store,), left) = args, at.pending[0][1:]
        if prices()[component] > left:
            worth = f"{called(component)} is worth {plural(prices()[component], 'Coin')}"
            rule = "T14" if store == MANAGER else self.rule
            self.refuse(f"{worth}, and you have {left} left to pick.", rule)
        if (pile := me.pile(component)) and pile.store != store:
            self.refuse("The Manager's components must be of types that you do not hold.", "T14")

    def do(self, play: Play, args: Args) -> None:
        _, (store,), left = play.answered()
        _take_components(play, args[0], 1, store, "T14" if store == MANAGER else self.rule)
        if left := left - prices()[args[0]]:
            play.ask(self.verb, store, number=left)
        elif store == WORKSHOP:
            play.ask(PickSpecialist.verb)
        else:
            play.go_is_over = True


class PickSpecialist(Action):
    verb, rule, title = "pick specialist", "T14", "Pick a Specialist"

    def do(self, play: Play, args: Args) -> None:
        play.answered()
        _take_specialist(play, args[0], self.rule)
        if args[0] == MANAGER:
            play.ask(PickComponent.verb, MANAGER, number=_FREE_COINS)
        else:
            play.go_is_over = True


def _take_trick(play: Play, trick: str, store: str, rule: str) -> None:
    play.update(play.me.learning(trick, store))
    play.did(rule, "start", f"with {tricks()[trick].name}")


def _take_components(play: Play, component: str, count: int, store: str, rule: str) -> None:
    play.update(play.me.gaining(component, count, store))
    whose = " for the Manager" if store == MANAGER else ""
    play.did(rule, "take", f"{count} {called(component)}{whose}")


def _take_specialist(play: Play, specialist: str, rule: str) -> None:
    lodger = APPRENTICES[1] if specialist == ASSISTANT else ""
    team = (MAGICIAN, specialist, *APPRENTICES[: 1 + bool(lodger)])
    play.update(play.me, team=team, lodger=lodger)
    also = " and a second Apprentice" if lodger else ""
    play.did(rule, "take", f"the {called(specialist)}{also}")
