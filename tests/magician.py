"""The presses that make moves on Trickerion's board, for tests and benchmarks."""

from illusions.trickerion.cards import CORNERS
from illusions.trickerion.notation import read_move
from illusions.trickerion.powers import powers

_HAVE_A_BUTTON = (
    "favourite",
    "pick component",
    "pick specialist",
    "use",
    "store",
    "replace",
    "swap",
    *("bonus", "keep", "restock", "add", "invest", "scrap", "refit", "stage", "promote"),
    *("recover", "possess", "double", "steal"),
)


def _button(action, value=None):
    return f'button[data-do="{action}"]' + (f'[data-value="{value}"]' if value else "")


def board_presses(game, moves):
    card = next((step.about[1] for step in game.board.pending if step.step == "put"), None)
    for verb, args in map(read_move, moves):
        move = " ".join((verb, *args))
        if verb == "assign":
            if args[1] in powers():
                yield _button("touch", f"power {args[1]}")
            yield _button("send", " ".join(args))
        elif verb == "done" and game.board.phase == "assign":
            yield _button("hand_in")
        elif verb in ("place", "idle"):
            yield _button("touch", f"character {args[0]}")
            yield _button("touch", f"spot {args[1]}") if args[1:] else _button("move", move)
        elif verb == "set up":
            card = args[-1]
            if game.board.players[game.board.mover].tricks[1:]:
                yield _button("touch", f"trick {args[0]}")
        elif verb == "reschedule":
            card, twins = args[-1], game.board.show(args[1]).markers_of(args[0])
            chosen = (each.removeprefix("lift ") for each in moves if each.startswith("lift"))
            yield _button("touch", f"slot {args[1]} {next(chosen, twins[0].slot)}")
        elif verb == "lift":
            pass  # the press on the marker has said which
        elif verb == "put":
            first = next(iter(game.board.show(card).card.circles_at(args[0])))
            yield _button("touch", f"slot {card} {args[0]}")
            yield from [_button("turn")] * ((CORNERS.index(args[1]) - CORNERS.index(first)) % 4)
            yield _button("put")
        elif verb == "perform":
            yield from (_button("touch", f"card {args[0]}"), _button("move", move))
        elif not args or verb in _HAVE_A_BUTTON:
            yield _button("move", move)
        else:
            yield _button("menu", "discard" if verb.startswith("discard") else verb)
            yield _button("move", move)


def next_choice(game, bot="steady", by="You"):
    """The moves that the board takes as one choice."""
    after = game.play(game.bot_move(bot, by), by=by)
    while after.last_move.startswith(("assign", "set up", "reschedule", "lift")):
        after = after.play(after.bot_move(bot, by), by=by)
    return after.moves[game.move_count :]
