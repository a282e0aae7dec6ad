"""The board, or the parts of it that a lesson is about."""

from collections.abc import Collection

from markupsafe import Markup

from ...core.drawn import as_html
from ...core.markup import Child, tag
from ..board import Board, Phase
from ..game import Trickerion
from . import ART, alley, players, town
from .accounts import score_picture
from .legend import term
from .signs import STILL, Touch

PARTS = (
    *("players", "downtown", "market", "days", "cards", "team", "workshop", "score"),
    *("alley", "prophecy", "hand"),
)
_SHOWS = (Phase.BEFORE_SHOWS, Phase.AFTER_SHOWS)
_PHASES = ("Dice", "Initiative", "Advertise", "Assign", "Place", "Perform", "End")  # T2


def tracker(at: Board) -> Markup:
    now = Phase.PERFORM if at.phase in _SHOWS else at.phase
    steps = (
        tag("li", term(name), aria_current="step" if name.lower() == now else None)
        for name in _PHASES
    )
    return tag("ol.tracker", steps, aria_label="The phases of a week")


def parts_picture(
    at: Board,
    seat: int,
    parts: Collection[str],
    touch: Touch = STILL,
    planner: Child = None,
    guides: bool = True,
    beside: Child = None,
) -> Markup:
    """Without `guides`, Links and missing components are not pointed out."""
    me, days, cards = at.players[seat], "days" in parts, "cards" in parts
    extra = parts if at.rules.dark_alley else ()
    return tag(
        "div.tableau",
        "prophecy" in extra and alley.prophecy(at),
        "players" in parts and players.standings(at, touch),
        "downtown" in parts and town.downtown(at, touch),
        "market" in parts and town.market(at, touch),
        "alley" in extra and alley.alley(at, touch),
        (days or cards) and town.theater(at, touch, days, cards, guides),
        beside,
        "team" in parts and players.team(at, me, touch, planner),
        "hand" in extra and (alley.hand(at, me, touch), alley.cards_on_show(at)),
        "workshop" in parts and players.workshop(at, me, touch, guides),
        "score" in parts
        and at.phase is Phase.OVER
        and tag("div.paper.reckoning", score_picture(at)),
    )


@as_html.register
def _rich_output(game: Trickerion) -> str:
    at = game.board
    shown = parts_picture(at, next(iter(at.waiting), 0), ("score",) if game.over else PARTS)
    return ART.standing_alone(shown, tag("p.line", game.verdict))
