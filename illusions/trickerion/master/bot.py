"""The master bot's choice of each small move."""

from collections.abc import Iterator

from ...core.chance import Chance
from ..board import Phase
from ..cards import tricks
from ..notation import Move
from ..steady.bot import FIRST_TRICKS, best_marker, steady_bot
from ..terms import ALLEY, DOWNTOWN, MARKET
from ..view import View
from .assigning import cards_for
from .forecast import Forecast
from .judge import Judge

_UNFORESEEN = ("reroll", "draw", "weave", "tell fortune", "copy", "wait")
_RARELY_WORTH_IT = ("buy several", "barter", "invest", "swap cards", "possess", "send")
_SHOPPING = ("buy", "smuggle", "deliver", "shoplift", "order", "quick order", "rush")
_LEARNS = 4  # that are tried in full


def master_bot(view: View, chance: Chance) -> str:
    at, me = view.board, view.me
    for move in FIRST_TRICKS if at.phase is Phase.SETUP else ():
        if view.objection(move) is None:
            return move
    if at.in_setup or (at.go and at.go.location == ALLEY):
        return steady_bot(view, chance)
    if at.phase is Phase.ASSIGN:
        wished = (f"assign {who} {card}" for who, card in cards_for(at, me.seat).items())
        return next((move for move in wished if view.objection(move) is None), "done")
    if len(legal := view.legal_moves) == 1:
        return legal[0]
    return _Search(view).best(view)[1] or legal[-1]


class _Search:
    """It looks one whole action ahead, through all the small steps that complete it."""

    def __init__(self, view: View) -> None:
        self.judge = Judge(view.board, view.me.seat)

    def best(self, view: View, only: tuple[str, ...] = ()) -> tuple[float, str]:
        moves = (move for move in self._worth_trying(view) if not only or move.verb in only)
        scored = ((self._worth_of(view, move), str(move)) for move in moves)
        return max(scored, key=lambda pair: pair[0], default=(-999, ""))

    def _worth_of(self, view: View, move: Move) -> float:
        after = view.supposing(move)
        at = after.board
        if at.pending and after.my_turn:
            if at.pending[0].step == "use effect":  # which is weighed when it is asked
                return self.judge.worth(after.supposing(Move("take point")).board)
            return self.best(after)[0]
        if at.staging.asked or move.verb in ("use effect", "take point"):
            return self.best(after)[0]
        if move.verb.startswith("discard"):  # only to make room
            return self.best(after, ("learn", "buy"))[0] - 0.1
        has_performed = at.phase in (Phase.PERFORM, Phase.AFTER_SHOWS)
        return self.judge.worth(at, has_performed) - 0.01 * (move.verb != "done")

    def _worth_trying(self, view: View) -> Iterator[Move]:
        at, me = view.board, view.me
        if at.pending and at.pending[0].step == "put":
            yield self._best_put(view)
            return
        future = Forecast(at, me, self.judge.goals)
        kept = [act.trick for act in future.acts if not act.retired]
        wanted = {each for trick in (*kept, *future.goals[:1]) for each in me.missing(trick)}
        learns = [word for verb, word in self.judge.wishes if verb == "learn"]
        legal = [move for move, objection in view.offers.items() if objection is None]
        learns = [each for each in learns if Move("learn", (each,)) in view.offers]
        if me.room_for_a_trick:
            learns = [each for each in learns if Move("learn", (each,)) in legal]
        useless = [c for c in me.components if not any(c in trick.needs for trick in kept)]
        for move in legal:
            verb, word = move.verb, move.args[-1] if move.args else ""
            if verb in _SHOPPING:
                sensible = word in wanted
            elif verb in ("learn", "overhaul"):
                sensible = move.args[0] in learns[:_LEARNS]
            elif verb == "discard trick":
                full = at.go and at.go.location == DOWNTOWN and not me.room_for_a_trick
                sensible = bool(full) and tricks()[word] is future.acts[-1].trick
            elif verb == "discard components":
                full = at.go and at.go.location == MARKET and not me.room_for_a_pile
                sensible = bool(full) and [word] == useless[:1]
            elif verb == "reschedule":  # within a card, only if its Links will pay
                sensible = move.args[1] != move.args[2] or not at.go
            elif verb == "set die":
                sensible = bool(at.go and at.go.points >= 4)
            else:
                sensible = verb not in _UNFORESEEN + _RARELY_WORTH_IT
            if sensible:
                yield move

    def _best_put(self, view: View) -> Move:
        trick, card, *_ = view.board.pending[0].about
        show = view.board.show(card)
        assert show
        marker = best_marker(view.board, show, view.me, trick)
        return Move("put", (marker.slot, marker.corner))
