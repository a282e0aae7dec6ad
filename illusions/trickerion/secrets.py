"""What one seat may not know of the others (T4, D14, D63)."""

from dataclasses import replace

from .assignment import are_face_down
from .board import Board
from .player import Player
from .powers import deck_of


def as_seen_by(board: Board, seat: int | None) -> Board:
    """A face-down assignment has no location, and a hidden card is only its deck's name."""
    face_down = are_face_down(board)
    if not (face_down or board.rules.dark_alley):
        return board
    players = (p if p.seat == seat else _as_a_rival(board, p, face_down) for p in board.players)
    pending = (
        step._replace(about=tuple(map(deck_of, step.about)))
        if step.step == "keep" and board.mover != seat
        else step
        for step in board.pending
    )
    return replace(board, players=tuple(players), pending=tuple(pending))


def _as_a_rival(at: Board, player: Player, face_down: bool) -> Player:
    if not (face_down or player.hand):
        return player
    secret = at.unplaced(player.seat) if face_down else {}
    specials = {who: card for who, card in player.specials if who not in secret}
    hand = (card if card in specials.values() else deck_of(card) for card in player.hand)
    return replace(
        player,
        assigned=tuple((who, "" if who in secret else where) for who, where in player.assigned),
        specials=tuple(specials.items()),
        hand=tuple(sorted(hand)),
    )
