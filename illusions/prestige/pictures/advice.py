"""The coach's figures: a value on a card, and the moves in order."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from ...core.card_pictures import chip, suit_icon
from ...core.markup import Child, explained, tag
from ...core.words import capital, signed
from ..coach.reasons import Analysis, idea, measured_against, split
from ..coach.values import Valued
from ..moves import KeepCard, Mark, Move, Play, Use
from ..position import InSight
from .cards import prop_icon


def figure(valued: Valued) -> Child:
    error = tag("small", f" ±{max(0.1, valued.error):.1f}") if valued.error else None
    return tag("b", signed(valued.value)), error


def value_badge(analysis: Analysis | None, fits: Callable[[Move], object]) -> Markup | None:
    """The value of the best move that fits."""
    for valued in analysis or ():
        if analysis and fits(valued.option):
            good = analysis.as_good(valued.option)
            kind = "span.worth.good" if good else "span.worth"
            said = tag("span.unseen", ", as good as the best" if good else "")
            return tag(kind, tag("span.unseen", ", worth "), figure(valued), said)
    return None


def move_picture(move: Move, table: InSight | None = None) -> Child:
    match move:
        case Play(card, apprentices, illusion, names):
            words = [f"+{apprentices}" if apprentices else "", illusion.name if illusion else ""]
            return (
                chip(card),
                " ".join(["", *filter(None, words)]),
                (" as ", suit_icon(names)) if names else None,
            )
        case Mark(prop, illusion):
            return tag("span.marked-prop", prop_icon(prop, labelled=True)), f" in {illusion.name}"
        case Use(illusion, cards, seat, prop):
            whom = None if seat is None else f", {table.seats[seat].name if table else seat + 1}"
            return (
                illusion.name,
                whom,
                prop and (" ", prop_icon(prop, labelled=True)),
                [(" for " if n else " ", chip(card)) for n, card in enumerate(cards)],
            )
        case KeepCard(card):
            return "Keep ", chip(card)
    return capital(str(move))


def leading(analysis: Analysis, most: int, about: Valued | None = None) -> list[Valued]:
    """A few rows that show the real choice: the two moves that the reason for `about` speaks of,
    and then the best of each idea."""
    about = about or next(iter(analysis), None)
    spoken_of = (about, measured_against(analysis, about)) if about else ()
    firsts = {idea(each.option): each for each in reversed(analysis.moves)}.values()
    shown = sorted(analysis, key=lambda each: (each not in spoken_of, each not in firsts))[:most]
    return [each for each in analysis if each in shown]


def advice_for(analysis: Analysis, chosen: Move | None, rows: int = 4) -> Markup:
    """With the reasons for the move that is being put together, if it is legal."""
    about = next((each for each in analysis if each.option == chosen), None)
    return advice_picture(analysis, leading(analysis, rows, about), about)


def advice_picture(
    analysis: Analysis, rows: Iterable[Valued], about: Valued | None = None
) -> Markup:
    """`about` is the move to give reasons for; by default the best."""
    if not analysis.moves:
        return tag("p", "The game is over.")
    about = about or analysis.best
    why = analysis.reason(about.option)
    listed = (
        tag(
            "li.about" if each is about else "li",
            tag("span.what", move_picture(each.option, analysis.view)),
            tag("span.worth.good" if analysis.as_good(each.option) else "span.worth", figure(each)),
        )
        for each in rows
    )
    return tag(
        "div.advice",
        tag("ol", listed),
        tag(
            "p.why",
            tag("b", move_picture(about.option, analysis.view), ": "),
            why[:1].lower(),
            why[1:],
        ),
        tag("p.hint", analysis.caveat) if analysis.caveat else None,
        tag("p.hint", explained("How it adds up", split(analysis, about)), " · ", analysis.key()),
    )
