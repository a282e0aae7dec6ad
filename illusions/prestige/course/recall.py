"""For the guided hand: which rule matters at a moment, and when it first did."""

from collections.abc import Iterator

from ..game import Prestige
from ..position import Phase

RECALLS = {
    "lead": ("P6", "You lead, so play any card. Its suit is the one that the others must follow."),
    "follow": ("P6", "You hold the suit led, so you must play it. Other cards are dimmed."),
    "void": ("P6", "You hold none of the suit led. Any card will do, but another suit cannot win."),
    "won": (
        "P7",
        "The highest card of the suit led wins. The winner keeps that card and leads next.",
    ),
    "equal": ("P7", "Two cards were level, so the earlier one won."),
    "joker": ("P8", "A joker counts as the suit led. Lead it, or play it when you cannot follow."),
    "spend": (
        "P9",
        "You can add apprentices to your card: choose it, then press +. Each adds one.",
    ),
    "lost": ("P10", "You lost, so your card goes to your lost pile and you take an apprentice."),
    "full": (
        "P10",
        "Your reserve is full. Losing brings no more apprentices until you spend some.",
    ),
    "mark": (
        "P11",
        "Each prop on your lost card marks one box. Aim to finish one illusion at a time.",
    ),
    "no box": ("P11", "A prop with no open box is lost."),
    "ready": (
        "P12",
        "That illusion is complete. You can use it once, and it scores either way.",
    ),
    "star": ("P12", "A star on a dimmed card means that one of your illusions would allow it."),
    "offer": ("P13", "This illusion is used after losing. Use it now, or pass and keep it."),
    "race": ("P16", "Whoever loses the most of a suit scores for them."),
    "tricks": ("P14", "Each card in a won pile scores."),
    "illusions": ("P15", "Each completed illusion scores a point for every prop."),
}


def new_recalls(game: Prestige, player: str) -> list[tuple[str, str]]:
    """The rules that have mattered for the first time since this player's last move."""
    history = game.history
    since = max((n for n, moment in enumerate(history) if moment.last_mover == player), default=0)
    old = {key for moment in history[:since] for key in _matters(moment, player)}
    fresh = (key for moment in history[since:] for key in _matters(moment, player))
    return [RECALLS[key] for key in dict.fromkeys(fresh) if key not in old]


def _matters(game: Prestige, player: str) -> Iterator[str]:
    view = game.view(player)
    for event in game.events:
        mine = event.player == player
        if event.kind == "trick":
            trick = game.tricks[-1]
            yield "won"
            if not mine:
                yield from ("lost", "race")
            if len({trick.strength(play) for play in trick.ranking[:2]}) < len(trick.ranking[:2]):
                yield "equal"
        elif event.rule == "P8":
            yield "joker"
        elif mine and event.kind == "complete":
            yield "ready"
        elif mine and event.kind == "spare":
            yield "no box"
    if game.over:
        yield from ("tricks", "illusions", "race")
    elif view.my_turn and view.phase is Phase.PLAY:
        led = view.trick.suit
        yield "lead" if led is None else "follow" if view.hand.of_suit(led) else "void"
        if any(move.split()[0] not in view.legal_moves for move in view.legal_moves if led):
            yield "star"
        if any("+" in move for move in view.legal_moves):
            yield "spend"
        if view.apprentices == view.rules.apprentice_limit:
            yield "full"
        if any(move.split()[0] in view.hand.of_suit(None) for move in view.legal_moves):
            yield "joker"
    elif view.my_turn:
        yield "mark" if view.phase is Phase.MARK else "offer"
