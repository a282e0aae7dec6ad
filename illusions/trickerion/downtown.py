"""Downtown: tricks, characters and Coins, as the dice allow (T33 to T39)."""

from collections.abc import Iterable

from ..core.chance import Chance
from ..core.words import listed, whom
from .action import Action, Args, each_of
from .board import Board
from .cards import Trick, tricks
from .in_force import InForce
from .opening import face_name
from .play import Play
from .player import Player
from .terms import ANY, APPRENTICE, APPRENTICES, BLANK, CATEGORIES, DICE, Stock, called

RESIDENCE, INN, BANK = (tuple(d for d in DICE if d.startswith(w)) for w in ("res", "inn", "bank"))


def shortfall(me: Player, trick: Trick) -> int:
    """T35: the Coins that it costs to learn."""
    return max(0, trick.threshold - me.fame)


def showing(at: Board, dice: Iterable[str], *faces: str) -> list[str]:
    shown = at.faces
    return [die for die in dice if shown[die] in faces]


def dice_to_use(at: Board, me: Player, category: str) -> list[str]:
    """T33, T34."""
    favoured = category == me.favourite and at.rules.favourite_die == "always"
    if favoured or InForce(at, me.seat).allows("any Residence die"):
        return [die for die in RESIDENCE if at.faces[die] != BLANK]
    return showing(at, RESIDENCE, category, ANY)


def dice_to_hire(at: Board, me: Player, role: str) -> list[str]:
    """T36."""
    if InForce(at, me.seat).allows("any Inn die"):
        return [die for die in INN if at.faces[die] != BLANK]
    return showing(at, INN, role)


def in_reserve(me: Player, role: str) -> str | None:
    discs = APPRENTICES if role == APPRENTICE else (role,)
    return next((disc for disc in discs if disc not in me.team + me.hired), None)


def roll_again(play: Play, die: str) -> str:
    at, play.by_chance = play.board, True
    play.change(rerolls=at.rerolls + 1)
    return Chance(play.seed, "reroll", at.turn, at.rerolls).choice(DICE[die])


def _turn_die(play: Play, die: str, face: str) -> None:
    play.change(dice=tuple((play.board.faces | {die: face}).values()))


def _use_up(play: Play, die: str, rule: str) -> None:
    _turn_die(play, die, BLANK)
    play.tell("detail", rule, f"{called(die)} turns to X.")


def _use_one_of(play: Play, dice: list[str], wanted: str, rule: str) -> None:
    if len({play.board.faces[die] for die in dice}) > 1:
        play.ask(UseDie.verb, wanted)
    elif dice:
        _use_up(play, dice[0], rule)


class Learn(Action):
    verb, rule, title, points = "learn", "T33", "Learn Trick", 3

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(trick.id for trick in at.tricks_to_learn)

    def check(self, at: Board, me: Player, args: Args) -> None:
        trick = tricks()[args[0]]
        if trick.needs_alley and not at.rules.dark_alley:
            self.refuse("Level 3 tricks belong to the Dark Alley, which is not in this game.", "T7")
        if holder := at.holder_of(trick.id):
            self.refuse(f"The one copy of {trick.name} has gone to {whom(holder.name)}.", "T7")
        if trick.category != me.favourite and not dice_to_use(at, me, trick.category):
            shown = f"No Residence die shows {called(trick.category)}"
            self.refuse(f"{shown}, and it is not your favourite.", "T33")
        if not me.room_for_a_trick:
            self.refuse("Your trick slots are full. Discard a trick to make room.", "T19")
        self.afford(me, shortfall(me, trick), f"With {me.fame} Fame, {trick.name}", "T35")

    def do(self, play: Play, args: Args) -> None:
        trick, me = tricks()[args[0]], play.me
        play.update(me.learning(trick.id, me.room_for_a_trick[0]))
        if trick.category != me.favourite and not showing(
            play.board, RESIDENCE, trick.category, ANY
        ):
            play.force.allows("any Residence die")
        play.did(self.rule, "learn", trick.name)
        self.pay_for(play, trick)
        if me.room_for_a_trick[1:]:
            play.ask("store", trick.id, *me.room_for_a_trick)
        play.report(self.verb, trick.id)

    def pay_for(self, play: Play, trick: Trick) -> None:
        """With Coins for any missing Fame, and with a die."""
        me = play.me
        if coins := shortfall(me, trick):
            play.pay(me.seat, Stock(coins=-coins), "T35", f"being short of {trick.threshold} Fame")
        rule = "T34" if trick.category == me.favourite else "T33"
        _use_one_of(play, dice_to_use(play.board, me, trick.category), trick.category, rule)


class UseDie(Action):
    verb, rule, title = "use", "T34", "Turn to X"

    def rule_now(self, at: Board) -> str:
        (wanted,), favourite = at.pending[0].about, at.players[at.mover or 0].favourite
        return self.rule if wanted == favourite else "T33" if wanted in CATEGORIES else "T36"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(RESIDENCE if at.pending[0].about[0] in CATEGORIES else INN)

    def check(self, at: Board, me: Player, args: Args) -> None:
        learning = at.pending[0].about[0] in CATEGORIES
        if learning and args[0] not in RESIDENCE:
            self.refuse("Learning uses up a Residence die.", "T33")
        if not learning and args[0] not in INN:
            self.refuse("Hiring uses up an Inn die.", "T36")

    def do(self, play: Play, args: Args) -> None:
        _use_up(play, args[0], self.rule_now(play.board))
        play.answered()


class Hire(Action):
    verb, rule, title, points = "hire", "T36", "Hire Character", 3

    def check(self, at: Board, me: Player, args: Args) -> None:
        if not dice_to_hire(at, me, args[0]):
            self.refuse(f"No Inn die shows the {called(args[0])}.")
        if in_reserve(me, args[0]) is None:
            self.refuse(f"You have no {called(args[0])} left in your reserve.")

    def do(self, play: Play, args: Args) -> None:
        (role,), me = args, play.me
        recruit = in_reserve(me, role) or ""
        play.update(me, hired=(*me.hired, recruit))
        if not showing(play.board, INN, role):
            play.force.allows("any Inn die")
        play.did(self.rule, "hire", f"the {called(role)}, who joins when the week ends")
        _use_one_of(play, dice_to_hire(play.board, me, role), role, self.rule)
        play.report(self.verb, recruit)


class TakeCoins(Action):
    verb, rule, title, points = "take coins", "T37", "Take Coins", 3

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(sorted({at.faces[die] for die in BANK} - {BLANK}))

    def check(self, at: Board, me: Player, args: Args) -> None:
        if not showing(at, BANK, args[0]):
            self.refuse(f"The Bank dice show {listed(face_name(at.faces[d]) for d in BANK)}.")

    def do(self, play: Play, args: Args) -> None:
        coins = play.force.figure("coins", int(args[0]))
        play.pay(play.seat, Stock(coins=coins), self.rule, "a visit to the Bank")
        _use_up(play, showing(play.board, BANK, args[0])[0], self.rule)
        play.report(self.verb, args[0], number=coins)


class Reroll(Action):
    verb, rule, title, points = "reroll", "T38", "Reroll Die", 1

    def do(self, play: Play, args: Args) -> None:
        face = roll_again(play, args[0])
        _turn_die(play, args[0], face)
        play.did(self.rule, "reroll", f"{called(args[0])}, which shows {face_name(face)}")


class SetDie(Action):
    verb, rule, title, points = "set die", "T39", "Set Die", 2

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return [(die, face) for die, faces in DICE.items() for face in dict.fromkeys(faces)]

    def check(self, at: Board, me: Player, args: Args) -> None:
        die, face = args
        if face not in DICE[die]:
            self.refuse(f"{called(die)} has no face that shows {face_name(face)}.")
        if at.faces[die] == face:
            self.refuse(f"{called(die)} shows that already.")

    def do(self, play: Play, args: Args) -> None:
        _turn_die(play, *args)
        play.did(self.rule, "set", f"{called(args[0])} to {face_name(args[1])}")


ACTIONS = (Learn(), Hire(), TakeCoins(), Reroll(), SetDie())
