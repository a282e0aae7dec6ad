"""A game laid open: the standings, and every stack with the card that was kept from it."""

from markupsafe import Markup

from illusions.core.markup import Child, explained, tag
from illusions.core.motion import STEP, Attributes, appearing
from illusions.core.words import signed, whom
from illusions.trickery.cards import gain
from illusions.trickery.game import Trickery
from illusions.trickery.pictures.cards import FAVOR, chip, collection_picture
from illusions.trickery.position import Phase, Round
from illusions.trickery.view import View

from ..base import button
from ..base.layout import data_table, table_row


def standings(view: View) -> Markup:
    held = dict(zip(view.favor, view.collections, strict=True))
    rows = (
        table_row(
            name,
            tag("td", tag("div", collection_picture(held[name]), **_in_turn(name, nth))),
            tag("td", tag("div", favor, **_in_turn(f"{name} in all", nth + 1))),
        )
        for nth, (name, favor) in enumerate(sorted(view.favor.items(), key=lambda pair: -pair[1]))
    )
    return data_table(
        "standing-by-favor", ("Player", "Cards kept", explained("Favor", FAVOR)), rows
    )


def _in_turn(name: str, nth: int) -> Attributes:
    return appearing(name, "arrive", wait=nth * STEP)


def underneath(game: Trickery) -> Child:
    """Its buttons send "branch" with the number of moves before that choice."""
    rounds = [each for each in game.position.rounds if each.phase is Phase.DONE]
    key = "Each stack, top card first, with the Favor each card would add. The kept one is ringed."
    return tag("p.hint", key if rounds else "No round has been finished yet."), [
        (
            tag("h3.label", f"Round {each.number}"),
            tag("ul.underneath", (_stack(game, each, seat) for seat in range(len(game.players)))),
        )
        for each in rounds
    ]


def _stack(game: Trickery, now: Round, seat: int) -> Markup:
    name, giver, kept = game.players[seat], game.players[now.giver(seat)], now.places[seat]
    cards = (
        tag(
            "span.was.kept" if place == kept else "span.was",
            chip(card),
            signed(gain(now.collections[seat], card), 0),
            tag("span.unseen", "kept") if place == kept else None,
        )
        for place, card in enumerate(now.received(seat))
    )
    said = f"What if {whom(name)} had chosen otherwise in round {now.number}?"
    branch = button(
        "What if?", "branch", game.choice_of(name, now.number).move_count, "toggle", aria_label=said
    )
    return tag(
        "li", tag("span", tag("b", name), tag("small", f"from {whom(giver)}")), cards, branch
    )
