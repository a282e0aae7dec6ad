"""The Dark Alley, the active Prophecy, and a player's ability and cards."""

from markupsafe import Markup

from ...core.markup import Child, explained, tag
from ...core.words import plural, whose
from ..alley.location import cards_in
from ..board import Board
from ..player import Player
from ..powers import powers
from ..terms import ALLEY, DECKS, LOCATIONS, the
from .legend import term
from .powers import emblem, held_power, look_of, power_label
from .signs import Touch, sign
from .town import location, street


def alley(at: Board, touch: Touch) -> Markup:
    decks = (
        touch.piece(
            f"deck.of-{deck}" if cards_in(at, deck) else "deck.vacant",
            f"deck {deck}",
            f"The {LOCATIONS[deck]} deck: {plural(cards_in(at, deck), 'card')}",
            sign(deck),
            tag("b", cards_in(at, deck)),
        )
        for deck in DECKS
    )
    coming = (
        tag("li", tag("small", n), explained(power.name, power.text))
        for n, power in enumerate((powers()[each] for each in at.prophecies), 1)
    )
    row = tag("div", tag("span.lot", term("Prophecies", "Prophecies to come")), tag("ol", coming))
    inside = tag(
        "div.lane",
        tag("div", tag("span.lot", term("Special cards")), tag("div.decks", decks)),
        row if at.prophecies and at.weeks_left else None,
    )
    return location(at, ALLEY, street(at, ALLEY, touch), inside)


def prophecy(at: Board) -> Child:
    if not at.rules.prophecies:
        return None
    power = powers().get(at.prophecy)
    said = (tag("b", power.name), power.text) if power else "No Prophecy is active this week."
    return tag(
        "div.omen.active" if power else "div.omen",
        sign("prophecy"),
        tag("p", said),
        role="group",
        aria_label="This week's Prophecy",
    )


def hand(at: Board, me: Player, touch: Touch) -> Markup:
    under = {card: who for who, card in (dict(me.specials) | touch.drafted).items()}
    cards = sorted({*me.hand, *(card for _, card in me.specials)} - set(DECKS), key=_in_order)
    tabs = [_card(card, under.get(card), touch) for card in cards]
    tabs += (
        tag(f"span.tab.of-{deck}", sign(deck), f"{me.hand.count(deck)} face down")
        for deck in DECKS
        if deck in me.hand
    )
    title = f"{whose(me.name, opening=True)} cards"
    return tag(
        "div.location.holding",
        _ability(me, touch),
        tag("span.lot", term("Special cards", f"{title}: {len(me.hand) or 'none'}")),
        tag("div.tabs-of-cards", tabs),
        role="group",
        aria_label=title,
    )


def cards_on_show(at: Board) -> Child:
    """Those that have just been drawn, or the one that is at work."""
    cards = at.drawn or (at.card_at_work,)
    return [held_power(powers()[card]) for card in cards if card in powers()]


def _in_order(card: str) -> tuple[int, str]:
    return DECKS.index(powers()[card].deck), card


def _card(card: str, character: str | None, touch: Touch) -> Markup:
    power = powers()[card]
    label = power_label(power) + (f" It is laid under {the(character)}." if character else "")
    content = emblem(power), tag("span", power.name), character and sign(character)
    return touch.piece(f"tab.{look_of(power)}", f"power {card}", label, content)


def _ability(me: Player, touch: Touch) -> Child:
    if not me.magician:
        return None
    power = powers()[me.magician]
    state = tag("small", f"{power.name}{': used' * me.ability_used}")
    content = emblem(power), tag("span", tag("b", power.magician), state)
    return touch.piece(
        f"portrait.{look_of(power)}", f"power {power.id}", power_label(power), content
    )
