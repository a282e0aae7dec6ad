"""Phase 3: Advertise (T26)."""

from .action import Action, Args
from .board import Board
from .play import Play
from .player import Player
from .terms import Stock

FAME = 2


def next_to_advertise(play: Play) -> int | None:
    at = play.board
    first = 0 if at.mover is None else at.initiative.index(at.mover) + 1
    for seat in at.initiative[first:]:
        if at.players[seat].advertised:
            continue
        if at.players[seat].coins >= at.position_of(seat):
            return seat
        play.did("T26", "have", "too few Coins to advertise", seat)
    return None


class Advertise(Action):
    verb, rule, title = "advertise", "T26", "Advertise"

    def check(self, at: Board, me: Player, args: Args) -> None:
        if me.advertised:
            self.refuse("Your poster is out already this week.")
        self.afford(me, at.position_of(me.seat), "Advertising")

    def do(self, play: Play, args: Args) -> None:
        play.update(play.me, advertised=True)
        change = Stock(FAME, -play.board.position_of(play.seat))
        play.pay(play.seat, change, self.rule, "advertising")
        play.go_is_over = True


class Pass(Action):
    verb, rule, title = "pass", "T26", "Do not advertise"

    def do(self, play: Play, args: Args) -> None:
        play.did(self.rule, "pass", "on advertising")
        play.go_is_over = True
