"""Phases 1 and 2, which need nobody: Roll Dice and Set Initiative."""

from ..core.chance import Chance
from ..core.words import listed, whom
from .play import Play
from .terms import ANY, BLANK, DICE, called


def face_name(face: str) -> str:
    return {BLANK: "X", ANY: "any category"}.get(face) or called(face)


def rolled(seed: int, turn: int) -> tuple[str, ...]:
    chance = Chance(seed, "dice", turn)
    return tuple(chance.choice(faces) for faces in DICE.values())


def roll_dice(play: Play) -> None:
    play.change(dice=rolled(play.seed, play.board.turn), rerolls=0)
    shown = listed(map(face_name, play.board.dice))
    play.tell("dice", "T24", f"The dice show {shown}.", opens=f"Week {play.board.turn}")


def set_initiative(play: Play) -> None:
    at = play.board
    if at.turn > 1:
        order = sorted(at.initiative, key=lambda s: (at.players[s].fame, -at.initiative.index(s)))
        play.change(initiative=tuple(order))
    names = ", then ".join(whom(at.players[seat].name) for seat in play.board.initiative)
    how, rule = ("least Fame first", "T25") if at.turn > 1 else ("drawn by lot", "T10")
    play.tell("initiative", rule, f"Initiative, {how}: {names}.")
