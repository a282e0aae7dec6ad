"""The cards of a trick, with what each counts as and which is winning."""

from collections.abc import Sequence

from markupsafe import Markup

from ...core.art import icon
from ...core.card_pictures import suit_icon
from ...core.cards import Card
from ...core.markup import Child, explained, joined, tag
from ...core.motion import STEP, Attributes, Effect, appearing, gliding
from ...core.words import listed
from ..trick import Played, Trick, card_effect
from .cards import card_face


def trick_picture(
    trick: Trick,
    to_come: Sequence[str] = (),
    *,
    finished: bool = False,
    verdict: bool = True,
    next_leader: int | None = None,
) -> Markup:
    """`to_come` are the players yet to play. Without `verdict`, nothing gives the winner away."""
    places = [_place(trick, play, finished, verdict, next_leader) for play in trick.plays]
    places += [
        tag("div.place", tag("span.who", name), tag("span.slot.empty"), tag("span.standing"))
        for name in to_come
    ]
    return tag("div.trick", places, role="group", aria_label="The trick")


def sum_of(play: Played, trick: Trick) -> Markup:
    """'10♥ +3 = K': a card's value, with all that changes it."""
    if play.card.suit is None or trick.suit is None:
        return joined(play.card.name, " as ", trick.suit and suit_icon(trick.suit))
    printed, suit = (
        joined(play.card.rank, suit_icon(play.card.suit)),
        trick.suit_of(play) or trick.suit,
    )
    raised = 0 if play.value is None else play.value - trick.rules.value(play.card)
    if play.value is None or (not raised and play.card.suit is suit):
        return printed
    result = (trick.rules.rank_of(play.value), suit_icon(suit))
    steps = (f" {by:+}" for by in (_raised(play, trick), play.apprentices * play.rate) if by)
    return joined(printed, steps, " = ", result)


def _place(
    trick: Trick, play: Played, finished: bool, verdict: bool, next_leader: int | None
) -> Markup:
    wins = verdict and play is trick.winning
    out = verdict and not wins and (play.vanished or play.value is None)
    standing: Child = None
    if wins:
        standing = icon("star"), " wins" if finished else " winning"
    elif out:
        standing = "vanished" if play.vanished else "other suit"
    taken = None
    if finished and not wins and play.seat == next_leader and trick.winning:
        taken = tag("span.takes-lead", "leads next", **appearing("lead", source=trick.winning.card))
    pile = f"{'won' if wins else 'lost'} {play.seat}" if finished else None
    card = tag(
        "span.slot",
        card_face(play.card, trick.edition),
        _helpers(play),
        _change(play, trick) if verdict else None,
        **gliding(play.card, play.seat, pile) | (_effect(play, trick) if verdict else {}),
    )
    notes = (tag("span.note", note) for note in _notes(play, trick, verdict) if note)
    state = ".wins" if wins else ".out.vanished" if out and play.vanished else ".out" if out else ""
    return tag(
        f"div.place{state}",
        tag("span.who", play.player, tag("small", " led") if play is trick.plays[0] else None),
        card,
        tag("span.standing", notes, tag("span", standing), taken),
    )


def _notes(play: Played, trick: Trick, verdict: bool) -> list[Child]:
    notes: list[Child] = [play.illusion.name] if play.illusion else []
    helped = play.apprentices or play.illusion or play.power.value is not None
    if trick.trump and play is trick.plays[0]:
        notes.append((suit_icon(trick.trump), " are trumps"))
    if play.card.is_joker and play is trick.plays[0] and trick.suit:
        notes.append(("as ", suit_icon(trick.suit)))
    elif not play.card.is_joker and play.value is not None and helped:
        added = f"+{play.apprentices}" if play.apprentices else ""
        changed = play.value != trick.rules.value(play.card) or play.card.suit is not trick.suit_of(
            play
        )
        notes.append(
            changed and explained(sum_of(play, trick), _counting(trick)) if verdict else added
        )
    return notes


def _counting(trick: Trick) -> str:
    cards = (Card(f"{rank}S") for rank in "JQKA")
    values = listed(f"{card.rank} is {trick.rules.value(card)}" for card in cards)
    return f"What this card counts as, with all that was added. {values}, and it can go higher."


def _helpers(play: Played) -> Child:
    """They come from their player's reserve."""
    figures = [
        tag(
            "span",
            icon("apprentice", "apprentice"),
            **appearing(f"{play.card} +{n}", "arrive", f"reserve {play.seat}", STEP + n * 60),
        )
        for n in range(play.apprentices)
    ]
    return tag("span.helpers", figures) if figures else None


def _raised(play: Played, trick: Trick) -> int:
    """By its illusion alone."""
    printed = trick.rules.value(play.card)
    return 0 if play.value is None else play.value - play.apprentices * play.rate - printed


def _change(play: Played, trick: Trick) -> Child:
    """A seal on the card, of what its illusion made of it."""
    if not play.illusion or not trick.suit:
        return None
    suit = suit_icon(trick.suit) if card_effect(play.illusion).counts_as_suit_led else None
    by = _raised(play, trick)
    seal = (f"{by:+}" if by else None, suit) if by or suit else icon("star")
    return tag("span.change", seal, aria_hidden="true")


def _effect(play: Played, trick: Trick) -> Attributes:
    """Chosen by what was done to the card, so that it suits the illusions of any edition."""
    effect: Effect
    if play.vanished:
        effect = "vanish"
    elif play.illusion is None:
        return {}
    elif card_effect(play.illusion).counts_as_suit_led:
        effect = "turn"
    else:
        effect = "rise" if _raised(play, trick) else "sway"
    return appearing(f"{play.card} {effect}", effect, wait=STEP)
