"""The whole board around its controls, as the table and the sandbox both show it."""

from collections.abc import Callable

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.trickerion.board import Board
from illusions.trickerion.pictures import players, town

from ..reference import status_line
from .controls import Controls


def whole_board(
    at: Board,
    controls: Controls,
    seat: int,
    prompt: str,
    bar: Child = None,
    aside: Child = None,
    note: Callable[[int], str] = lambda seat: "",
) -> Markup:
    """`seat`'s Workshop is the one on show. `bar` takes the place of the actions."""
    me = at.players[seat]
    return tag(
        "div.magoria",
        players.standings(at, controls, note),
        tag("div.cue", status_line(prompt, controls.refusal), bar or controls.bar()),
        town.downtown(at, controls),
        town.market(at, controls),
        town.theater(at, controls),
        players.team(at, me, controls, controls.planner()),
        players.workshop(at, me, controls),
        aside and tag("div.wings", aside),
    )
