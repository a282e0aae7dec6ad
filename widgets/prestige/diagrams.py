"""The sandbox's board: every seat in a fixed place, and the picker and sheet of the one to move."""

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.card_pictures import chip, suit_icon
from illusions.core.cards import Card, Cards, Suit
from illusions.core.markup import Child, tag
from illusions.core.words import is_you, plural
from illusions.prestige.course.scene import Scene, Show, Taught
from illusions.prestige.game import Prestige
from illusions.prestige.moves import KeepCard, Mark, Play, TableAction, Use
from illusions.prestige.narration import why_won
from illusions.prestige.notation import read_move
from illusions.prestige.pictures.cards import prop_icon
from illusions.prestige.pictures.score import score_picture
from illusions.prestige.position import Phase
from illusions.prestige.view import View

from ..base.rules import status_line
from .marker import Marker
from .picker import Picker
from .scene import sheet_details, sheet_of, table_of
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
    return (
        seats,
        tag("div.centre", picker.tray() or trick_scene(view)),
        status_line(game.kind, _prompt(picker), picker.refusal or marker.refusal, next_step),
        tag(
            "div.at-hand.marking" if marker.active else "div.at-hand",
            tag("div.hand", picker.hand()),
            tag("div.controls", picker.controls()),
            marker.draw(name_button=picker.name_button)
            if view.sheet.lines and view.phase is not Phase.CHOOSE
            else None,
        ),
    )


def plain_table(game: Prestige, picker: Picker, marker: Marker, next_step: Child) -> Child:
    """For a beginner: the table as the lessons draw it, with the hand of the one to move."""
    view = picker.view
    show = Show.HANDS | Show.RESERVES | Show.PILES
    if view.phase not in (Phase.DRAFT, Phase.CHOOSE) and (game.tricks or not game.over):
        show |= Show.TRICK
    if not marker.active:
        show |= Show.HAND
    if any(line.marked for line in view.sheet):
        show |= Show.SHEET
    scene = Scene(game, show, Taught.ILLUSIONS if view.sheet.ready else Taught.PROPS, view.me.name)
    outcome = why_won(game.tricks[-1]) if game.tricks and not view.trick.plays else None
    table = table_of(scene, reveal=True), tag("p.caption", outcome) if outcome else None
    if game.over:  # the score is folded away, since it may belong to a later lesson
        score = tag("div.paper", score_picture(game.scores))
        folded = tag("details", tag("summary", "The score"), score)
        ending = tag("div.status", tag("p.prompt", "There are no cards left to play."))
        return tag("div.on-show", table, ending, folded if game.tricks else score)
    mine: Child = marker.draw(sheet_details(Taught.PROPS))
    if not marker.active:
        hand = tag("div.hand", picker.hand()), tag("div.controls", picker.controls())
        mine = picker.tray(), hand, sheet_of(scene, picker.name_button)
    status = status_line(game.kind, _prompt(picker), picker.refusal or marker.refusal, next_step)
    return tag("div.on-show", table, status, mine)


def question_table(
    game: Prestige, picker: Picker, marker: Marker, open_hands: bool, is_open: bool
) -> Child:
    """As the lessons draw it, from one seat. Unless it `is_open`, nothing can be chosen."""
    view = picker.view
    show = Show.HAND | (Show.HANDS if open_hands else Show.NOTHING)
    if view.phase not in (Phase.DRAFT, Phase.CHOOSE):  # or the piles would show what is set aside
        show |= Show.RESERVES | Show.PILES | Show.TRICK
    if any(line.marked for line in view.sheet):
        show |= Show.SHEET
    scene = Scene(game, show, Taught.JOKERS, view.me.name)
    refusal = picker.refusal or marker.refusal
    status = status_line(game.kind, picker.prompt, refusal) if refusal or picker.use else None
    mine: Child = tag("div.hand", picker.hand_at_rest()) if view.hand else None, sheet_of(scene)
    if is_open and marker.active:
        mine = marker.draw()
    elif is_open:
        hand = tag("div.hand", picker.hand()), tag("div.controls", picker.controls())
        mine = picker.tray(), hand, sheet_of(scene, picker.name_button)
    return tag("div.on-show", table_of(scene, reveal=False), status, mine)


def _prompt(picker: Picker) -> str:
    name = picker.view.me.name
    return f"{name}: {picker.prompt}" if picker.view.my_turn and not is_you(name) else picker.prompt


def _seat(game: Prestige, view: View, number: int, eyes: str | None) -> Markup:
    """A hand as in a bridge diagram, and beside each suit the cards lost in it."""
    hand: Cards | None = game.position.hands[number]
    if eyes is not None and number != view.seat:
        seen = view.seen[number] if view.seen else Cards()
        known = seen if seen and len(seen) == view.hand_sizes[number] else None
        hand = view.other_hand if view.is_opponent(number) else known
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
    look = "div.diagram.hidden" if hand is None else "div.diagram"
    return tag(
        f"{look}.to-move" if view.turn == number else look,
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
        case Mark() as mark:
            return tag("span.marked-prop", prop_icon(mark.prop))
        case KeepCard(card):
            return chip(card)
        case Use(illusion, cards, seat, prop):
            whom = None if seat is None else f", {game.position.seats[seat].name}"
            return illusion.name, whom, prop and prop_icon(prop), map(chip, cards)
        case TableAction():
            return next((event.text for event in game.events if event.kind == "illusion"), "Done")
    return written
