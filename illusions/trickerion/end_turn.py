"""Phase 7: wages, the return home, the market's orders and the Theater's next card (T64 to T69)."""

from ..core.words import listed, plural
from .board import Board, Show
from .cards import performances
from .play import Play
from .terms import CHARACTERS, Stock, called, the

_FAME_FOR_A_COIN = 2
_DECK = 4


def wages(at: Board, seat: int) -> dict[str, int]:
    """Of those who have been placed."""
    owed = {p.character: at.players[seat].wage(p.character) for p in at.placed if p.seat == seat}
    return {character: wage for character, wage in owed.items() if wage}


def end_turn(play: Play) -> None:
    play.tell("end", "T64", f"Week {play.board.turn} ends.")
    for seat in range(len(play.board.players)):
        _pay_wages(play, seat)
        _return_home(play, seat)
    play.change(placed=())
    _take_delivery(play)
    if play.board.weeks_left:
        _advance_theater(play)


def _pay_wages(play: Play, seat: int) -> None:
    owed = wages(play.board, seat)
    short = sum(owed.values()) - play.board.players[seat].coins
    if owed:
        paid = listed(f"{called(character)} ({wage})" for character, wage in owed.items())
        play.pay(seat, Stock(coins=-sum(owed.values())), "T64", f"wages: {paid}", "wages")
    if short > 0:
        lost = Stock(fame=-_FAME_FOR_A_COIN * short)
        play.pay(seat, lost, "T64", f"being {plural(short, 'Coin')} short", "wages")


def _return_home(play: Play, seat: int) -> None:
    me = play.board.players[seat]
    team = tuple(each for each in CHARACTERS if each in me.team + me.hired)
    play.update(me, team=team, hired=(), assigned=(), planned=False, advertised=False)
    if me.hired:
        play.did("T65", "welcome", f"{listed(map(the, me.hired))} to the team", seat, "upkeep")


def _take_delivery(play: Play) -> None:
    slots = list(zip(play.board.goods, play.board.orders, strict=True))
    play.change(goods=tuple(new or old for old, new in slots), orders=("",) * len(slots), quick="")
    for old, new in slots:
        if new:
            play.tell("upkeep", "T66", f"{called(new)} replaces {called(old)} on Market Row.")


def _advance_theater(play: Play) -> None:
    at, staying = play.board, play.board.card_positions - 1
    for show in at.theater[staying:]:
        unpaid = f", with {plural(len(show.markers), 'marker')} unpaid" if show.markers else ""
        play.tell("upkeep", "T67", f"{show.id} leaves the Theater{unpaid}.")
    card, *rest = play.deck
    play.deck = tuple(rest)
    play.change(theater=(Show(card), *at.theater[:staying]))
    text = f"A {performances()[card].venue} card, {card}, comes into the Theater."
    play.tell("upkeep", "T67" if at.turn <= _DECK or at.rules.dark_alley else "T68", text)
