"""The cards of a trick, with what each counts as and which is winning."""

from collections.abc import Sequence

from markupsafe import Markup

from ...core.art import icon
from ...core.card_pictures import suit_icon
from ...core.markup import Child, joined, tag
from ..trick import Played, Trick
from .cards import card_face


def trick_picture(
    trick: Trick, to_come: Sequence[str] = (), *, finished: bool = False, verdict: bool = True
) -> Markup:
    """`to_come` are the players yet to play. Without `verdict`, nothing gives the winner away."""
    places = [_place(trick, play, finished, verdict) for play in trick.plays]
    places += [
        tag("div.place", tag("span.who", name), tag("span.slot.empty"), tag("span.standing"))
        for name in to_come
    ]
    return tag("div.trick", places, role="group", aria_label="The trick")


def sum_of(play: Played, trick: Trick) -> Markup:
    """'10♥ +3 = K': a card's value, with all that changes it."""
    if play.card.suit is None or trick.suit is None:
        return joined(play.card.name, " as ", trick.suit and suit_icon(trick.suit))
    printed = joined(play.card.rank, suit_icon(play.card.suit))
    raised = 0 if play.value is None else play.value - trick.rules.value(play.card)
    if play.value is None or (not raised and play.card.suit is trick.suit):
        return printed
    result = (trick.rules.rank_of(play.value), suit_icon(trick.suit))
    return joined(printed, f" {raised:+} = " if raised else " = ", result)


def _place(trick: Trick, play: Played, finished: bool, verdict: bool) -> Markup:
    wins = verdict and play is trick.winning
    out = verdict and (play.vanished or play.value is None)
    standing: Child = None
    if wins:
        standing = icon("star"), " wins" if finished else " winning"
    elif out:
        standing = "vanished" if play.vanished else "other suit"
    leads = play is trick.plays[0]
    notes: list[Child] = [play.illusion.name] if play.illusion else []
    if play.card.is_joker and leads and trick.suit:
        notes.append(("as ", suit_icon(trick.suit)))
    elif not play.card.is_joker and play.value is not None and (play.apprentices or play.illusion):
        added = f"+{play.apprentices}" if play.apprentices else ""
        notes.append(sum_of(play, trick) if verdict else added)
    helpers = [icon("apprentice", "apprentice")] * play.apprentices
    return tag(
        "div.place.wins" if wins else "div.place.out" if out else "div.place",
        tag("span.who", play.player, tag("small", " led") if leads else None),
        tag(
            "span.slot",
            card_face(play.card, trick.edition),
            tag("span.helpers", helpers) if helpers else None,
            data_card=play.card,
            data_key=play.card,
            data_from=play.seat,
        ),
        tag("span.standing", (tag("span.note", n) for n in notes if n), tag("span", standing)),
    )
