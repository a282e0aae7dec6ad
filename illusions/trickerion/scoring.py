"""The end of the game (T70 to T72)."""

from ..core.words import plural
from .board import Board
from .play import Play
from .player import Player
from .terms import APPRENTICES, SPECIALISTS, Stock

_CAP = 20  # T71


def final_items(me: Player) -> dict[str, int]:
    """The Fame that is added at the end, by its reason."""
    team = set(me.team + me.hired)
    apprentices, specialists = (len(team.intersection(kind)) for kind in (APPRENTICES, SPECIALISTS))
    items = {
        plural(me.shards, "Shard"): me.shards,
        plural(me.coins, "Coin"): me.coins // 3,
        plural(apprentices, "Apprentice"): 2 * apprentices,
        plural(specialists, "Specialist"): 3 * specialists,
    }
    return {reason: min(_CAP, fame) for reason, fame in items.items()}


def score(play: Play) -> None:
    play.tell("final", "T70", "The last week is over.", opens="Final score")
    for player in play.board.players:
        for reason, fame in final_items(player).items():
            if fame:
                rule = "T71" if fame == _CAP else "T70"
                play.pay(player.seat, Stock(fame=fame), rule, reason, "score")


def winner(at: Board) -> Player:
    """Of equals, `max` takes the first, who is the earlier in initiative."""
    return max((at.players[seat] for seat in at.initiative), key=lambda player: player.fame)
