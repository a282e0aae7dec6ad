"""Pickles the coach's work for a second interpreter, and its result for the way back."""

import io
import pickle
from typing import Any

from illusions.core.game import AnyGame, Game


class Parcels:
    """One for each end of a job.

    A game travels as its moves. Both ends number the moments that have travelled, so a game that
    comes back is the very one that went out, or follows from it.
    """

    def __init__(self) -> None:
        self._moments: list[AnyGame] = []

    def pack(self, thing: object) -> bytes:
        class Packer(pickle.Pickler):
            persistent_id = self._as_moves

        Packer(parcel := io.BytesIO()).dump(thing)
        return parcel.getvalue()

    def unpack(self, parcel: bytes) -> Any:
        class Unpacker(pickle.Unpickler):
            persistent_load = self._from_moves

        return Unpacker(io.BytesIO(parcel)).load()

    def _as_moves(self, thing: object) -> object:
        if not isinstance(thing, Game):
            return None
        numbers = {id(moment): number for number, moment in enumerate(self._moments)}
        history = thing.history
        known = [numbers[id(each)] for each in history if id(each) in numbers]
        self._moments += history[len(known) :]
        origin = known[-1] if known else (type(thing), thing.start, thing.title)
        return origin, [(each.last_move, each.last_mover) for each in history[len(known) or 1 :]]

    def _from_moves(self, sent: Any) -> AnyGame:
        origin, moves = sent
        if isinstance(origin, int):
            game = self._moments[origin]
        else:
            kind, start, title = origin
            self._moments.append(game := kind(start, title))
        for move, mover in moves:
            self._moments.append(game := game.play(move, by=mover))
        return game
