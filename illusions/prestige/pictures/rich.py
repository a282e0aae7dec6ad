"""How each of the engine's objects looks as the output of a notebook cell."""

from ...core.card_pictures import chip
from ...core.cards import Card, Cards
from ...core.drawn import as_html
from ...core.markup import Child, tag
from ..coach.lab import Experiment
from ..coach.reasons import Analysis
from ..coach.review import Review
from ..editions.edition import Edition
from ..game import Prestige
from ..narration import why_won
from ..position import InSight
from ..scoring import Score
from ..sheet import Sheet
from ..trick import Trick
from ..view import View
from ..what_if.comparison import Comparison
from . import ART
from .advice import advice_picture
from .cards import card_row
from .charts import experiment_picture, margin_chart
from .comparison import comparison_picture
from .piles import apprentices_picture
from .score import score_picture
from .sheet import sheet_picture
from .trick import trick_picture


@as_html.register(Card | Cards | Trick | Sheet | Score | View | Prestige)
@as_html.register(Comparison | Analysis | Review | Experiment)
def _rich_output(thing: object) -> str:
    return ART.standing_alone(_picture(thing))


def _picture(thing: object) -> Child:
    match thing:
        case Card():
            return card_row([thing], Edition.house())
        case Cards():
            return card_row(thing, Edition.house()) if thing else "No cards"
        case Trick():
            return trick_picture(thing) if thing.plays else "No cards played yet"
        case Sheet():
            return sheet_picture(thing)
        case Score():
            return tag("div.paper", score_picture([thing]))
        case Comparison():
            return tag("div.paper", comparison_picture(thing))
        case Analysis():
            return tag("div.paper", advice_picture(thing, thing.moves))
        case Review():
            return tag("div.paper", tag("p.line", thing.summary), margin_chart(thing))
        case Experiment():
            return tag("div.paper", experiment_picture(thing))
        case View():
            return _view(thing)
        case Prestige():
            return _game(thing)
    raise TypeError(f"{type(thing).__name__} has no picture")


def _view(view: View) -> Child:
    shown: list[Child] = [_on_the_table(view), tag("p.line", view.prompt)]
    if view.drawn:
        shown.append(card_row(view.drawn, view.edition))
    if view.seat is not None:
        shown += [_seat(view, view.seat, view.hand), sheet_picture(view.sheet)]
    if view.other_hand:
        shown += [tag("b", "The other hand"), card_row(view.other_hand, view.edition)]
    return shown


def _game(game: Prestige) -> Child:
    position = game.position
    shown: list[Child] = [
        tag("p.line", game.title) if game.title else None,
        _on_the_table(position),
    ]
    if game.over:
        shown.append(tag("div.paper", score_picture(game.scores)))
    else:
        shown += [_seat(position, seat, hand) for seat, hand in enumerate(position.hands)]
    return shown, tag("p.line", game.verdict)


def _on_the_table(table: InSight) -> Child:
    if table.trick.plays:
        return trick_picture(table.trick)
    if table.tricks:
        last = table.tricks[-1]
        return trick_picture(last, finished=True), tag("p.caption", why_won(last))
    return None


def _seat(table: InSight, number: int, hand: Cards) -> Child:
    seat = table.seats[number]
    limit = table.limit(number)
    piles = (("won", seat.won), ("lost", seat.lost))
    return tag(
        "p.summary",
        tag("b", seat.name),
        apprentices_picture(seat.apprentices, limit) if limit else None,
        (tag("span.chips", f"{name} ", map(chip, cards)) for name, cards in piles if cards),
    ), card_row(hand, table.edition)
