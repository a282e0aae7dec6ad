"""Where the Alley changes the order of play, and what it adds to the end of a week."""

from collections.abc import Iterable

from ...core.words import does, listed
from .. import performance, placement
from ..action import Action, Args, each_of
from ..board import Board, Pending, Staging
from ..end_turn import end_turn
from ..in_force import InForce
from ..play import Deed, Play
from ..player import Player
from ..powers import powers
from .location import turn_prophecies
from .market import claim_quick_order
from .reactions import react
from .shows import Possess, Recover
from .theater import BreakFree


def next_to_place(play: Play) -> int | None:
    at, following = play.board, placement.next_to_place(play.board)
    play.change(second_go=False)
    if at.mover in (None, following) or at.second_go or not at.unplaced(play.seat):
        return following
    if prophecy := InForce(at).allows("a second go"):
        play.change(second_go=True)
        text = f"{play.me.name} may place a second character ({prophecy.label})."
        play.tell("detail", prophecy.rule, text)
        return at.mover
    return following


def next_to_break_free(at: Board) -> int | None:
    return _next_who_may(at, "breaking free", BreakFree())


def next_to_recover(at: Board) -> int | None:
    return _next_who_may(at, "recovering", Recover())


def _next_who_may(at: Board, exception: str, action: Action) -> int | None:
    later = at.initiative[0 if at.mover is None else at.initiative.index(at.mover) + 1 :]
    entitled = (seat for seat in later if InForce(at, seat).allows(exception))
    return next((seat for seat in entitled if action.is_possible(at, at.players[seat])), None)


def next_to_perform(play: Play) -> int | None:
    """Or a rival, who is first asked about choosing the card (D70)."""
    performer, at = performance.next_to_perform(play), play.board
    if performer is not None and performance.playable(at, performer)[1:]:
        for rival in (each for each in at.players if each.seat != performer and each.shards):
            if InForce(at, rival.seat).allows("possessing"):
                play.change(pending=(Pending(Possess.verb, number=performer),))
                return rival.seat
    return performer


class Perform(performance.Perform):
    """If a power asks about the chosen card, this move is made again after the answer."""

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of([at.staging.card]) if at.staging.card else super().candidates(at, me)

    def check(self, at: Board, me: Player, args: Args) -> None:
        if at.staging.card not in ("", args[0]):
            rule = self.rule if at.staging.asked else Possess.rule
            self.refuse(f"The card has been chosen, and it is {at.staging.card}.", rule)
        super().check(at, me, args)

    def do(self, play: Play, args: Args) -> None:
        if not play.board.staging.asked:
            play.change(staging=Staging(args[0], asked=True))
            react(play, Deed("choose a show", args, 0))
            if play.board.pending:
                play.did(self.rule, "choose", f"to perform {args[0]}")
                return
        show = play.board.show(args[0])
        assert show
        super().do(play, args)
        for marker in show.markers:
            owner = play.board.players[marker.seat]
            play.update(owner, shown=tuple(dict.fromkeys((*owner.shown, marker.trick))))
        performed = dict.fromkeys((*play.board.performed, *(m.trick for m in show.markers)))
        play.change(staging=Staging(), performed=tuple(performed))


def end_the_week(play: Play) -> None:
    claim_quick_order(play)
    end_turn(play)
    for player in play.board.players:
        _tidy_up(play, player)
    play.change(rushed=())
    if play.board.weeks_left:
        turn_prophecies(play)


def _tidy_up(play: Play, me: Player) -> None:
    spent = [card for _, card in me.specials if card in me.hand]  # D18, D19
    play.update(
        me,
        hand=tuple(card for card in me.hand if card not in spent),
        team=tuple(each for each in me.team if each not in me.promoted),  # D38
        lodger="" if me.lodger in me.promoted else me.lodger,
        specials=(),
        lasting=(),
        ability_used=False,
        promoted=(),
        shown=(),
    )
    play.change(discarded=(*play.board.discarded, *spent))
    if spent:
        names = listed(powers()[card].name for card in spent)
        play.tell("upkeep", "D18", f"{does(me.name, 'discard')} {names}.")
