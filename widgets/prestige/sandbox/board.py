"""The sandbox's board: every seat in a fixed place, and the picker and sheet of the one to move."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.markup import Child, tag
from illusions.core.words import is_you, plural
from illusions.prestige.cards import Card, Cards, Suit
from illusions.prestige.coach.values import Analysis
from illusions.prestige.game import Prestige
from illusions.prestige.moves import KeepCard, Mark, Play, Use
from illusions.prestige.notation import read_move
from illusions.prestige.pictures.art import suit_icon
from illusions.prestige.pictures.cards import chip
from illusions.prestige.pictures.score import score_picture
from illusions.prestige.position import Phase
from illusions.prestige.view import View

from ...panel import Part, button
from ...reference import status_line
from ..marker import Marker
from ..picker import Picker
from ..scenery import seat_badge, trick_scene

_SHORT_HAND = 4  # three of these fit across a phone


class Board(Part):
    def __init__(
        self, game: Prestige, play: Callable[[str], None], marks_for_you: bool = True
    ) -> None:
        self._marks_for_you = marks_for_you
        self.picker = Picker(game.view(), play)
        self.marker = Marker(game.view(), play)

    def _parts(self) -> Iterable[Part]:
        return self.picker, self.marker

    @property
    def spoken(self) -> str:
        return str(self.picker.refusal or self.marker.refusal or self.picker.outlook)

    def draw(self, game: Prestige, eyes: str | None, advice: Analysis | None = None) -> Child:
        view = game.view(eyes or game.to_move or game.players[0])
        picker, marker = self.picker, self.marker
        picker.show(view, advice)
        marker.show(view, advice)
        seats = tag(
            "div.diagrams" + ".short" * (max(view.hand_sizes) <= _SHORT_HAND),
            (_seat(game, view, n, eyes) for n in range(len(view.seats))),
        )
        if game.over:
            verdict = tag("p.prompt", game.verdict)
            return seats, tag("div.outcome.paper", verdict, score_picture(game.scores))
        name = view.me.name
        prompt = f"{name}: " * (view.my_turn and not is_you(name)) + picker.prompt
        helper = (
            button("Mark for me", "mark_for_me") if marker.active and self._marks_for_you else None
        )
        if not view.my_turn:
            helper = button("Next move", "bot", kind="main", data_focus="")
        return (
            seats,
            tag("div.centre", picker.tray() or trick_scene(view)),
            status_line(prompt, picker.refusal or marker.refusal, helper),
            tag(
                "div.at-hand" + ".marking" * marker.active,
                tag("div.hand", picker.hand()),
                tag("div.controls", picker.controls()),
                marker.draw() if view.sheet.lines and view.phase is not Phase.CHOOSE else None,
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
        lost = tag("span.lost" + ".most" * (number in race.leaders), f"{count} lost")
        ranks = None if hand is None else _ranks(view, hand, race.suit)
        rows.append(
            tag("p", suit_icon(race.suit), tag("span.ranks", ranks), lost if count else None)
        )
    size = plural(view.hand_sizes[number], "card")
    more = tag("span.hint", f"{size}, hidden") if hand is None else map(chip, hand.of_suit(None))
    return tag(
        "div.diagram" + ".hidden" * (hand is None),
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
            added = f"+{apprentices}" * bool(apprentices)
            return (
                chip(card),
                added,
                icon(names) if names else None,
                illusion.name if illusion else None,
            )
        case Mark(prop):
            return tag("span.marked-prop", icon(prop))
        case KeepCard(card):
            return chip(card)
        case Use(illusion, cards):
            return illusion.name, map(chip, cards)
    return written
