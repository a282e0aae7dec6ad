"""The sandbox's board: every seat in a fixed place, and the picker and sheet of the one to move."""

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.card_pictures import chip, suit_icon
from illusions.core.cards import Card, Cards, Suit
from illusions.core.markup import Child, tag
from illusions.core.words import is_you, plural
from illusions.prestige.game import Prestige
from illusions.prestige.moves import KeepCard, Mark, Play, Use
from illusions.prestige.notation import read_move
from illusions.prestige.pictures.score import score_picture
from illusions.prestige.position import Phase
from illusions.prestige.view import View

from ..base.rules import status_line
from .marker import Marker
from .picker import Picker
from .scenery import seat_badge, trick_scene

_SHORT_HAND = 4  # three of these fit across a phone


def diagrams(
    game: Prestige, eyes: str | None, picker: Picker, marker: Marker, next_step: Child = None
) -> Child:
    view = picker.view
    seats = tag(
        "div.diagrams.short" if max(view.hand_sizes) <= _SHORT_HAND else "div.diagrams",
        (_seat(game, view, n, eyes) for n in range(len(view.seats))),
    )
    if game.over:
        verdict = tag("p.prompt", game.verdict)
        return seats, tag("div.outcome.paper", verdict, score_picture(game.scores))
    name = view.me.name
    prompt = f"{name}: {picker.prompt}" if view.my_turn and not is_you(name) else picker.prompt
    return (
        seats,
        tag("div.centre", picker.tray() or trick_scene(view)),
        status_line(game.kind, prompt, picker.refusal or marker.refusal, next_step),
        tag(
            "div.at-hand.marking" if marker.active else "div.at-hand",
            tag("div.hand", picker.hand()),
            tag("div.controls", picker.controls()),
            marker.draw(name_button=picker.name_button)
            if view.sheet.lines and view.phase is not Phase.CHOOSE
            else None,
        ),
    )


def _seat(game: Prestige, view: View, number: int, eyes: str | None) -> Markup:
    """A hand as in a bridge diagram, and beside each suit the cards lost in it."""
    hand: Cards | None = game.position.hands[number]
    if eyes is not None and number != view.seat:
        hand = view.other_hand if view.is_opponent(number) else None
    rows = []
    for race in view.score.races:
        count = race.counts[number]
        lost = tag("span.lost.most" if number in race.leaders else "span.lost", f"{count} lost")
        ranks = None if hand is None else _ranks(view, hand, race.suit)
        rows.append(
            tag("p", suit_icon(race.suit), tag("span.ranks", ranks), lost if count else None)
        )
    size = plural(view.hand_sizes[number], "card")
    more = tag("span.hint", f"{size}, hidden") if hand is None else map(chip, hand.of_suit(None))
    return tag(
        "div.diagram.hidden" if hand is None else "div.diagram",
        seat_badge(view, number),
        tag("div.suits", rows, tag("span.more", more)),
    )


def _ranks(view: View, hand: Cards, suit: Suit) -> str:
    return " ".join(card.rank for card in reversed(view.rules.in_order(hand.of_suit(suit)))) or "–"


def move_label(game: Prestige, written: str | None) -> Child:
    """With the solo opponent's cards, which are no moves of their own."""
    before = len(_opponents_cards(game.undo()))
    replies = [tag("span.reply", chip(card)) for card in _opponents_cards(game)[before:]]
    return "?" if written is None else _label(game, written), replies


def _opponents_cards(game: Prestige) -> list[Card]:
    at = game.position
    tricks = (*at.tricks, at.trick) if at.solo else ()
    return [play.card for trick in tricks for play in trick.plays if at.is_opponent(play.seat)]


def _label(game: Prestige, written: str) -> Child:
    match read_move(written, game.edition):
        case Play(card, apprentices, illusion, names):
            added = f"+{apprentices}" if apprentices else None
            suit = icon(names) if names else None
            return chip(card), added, suit, illusion.name if illusion else None
        case Mark(prop):
            return tag("span.marked-prop", icon(prop))
        case KeepCard(card):
            return chip(card)
        case Use(illusion, cards):
            return illusion.name, map(chip, cards)
    return written
