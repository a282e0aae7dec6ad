"""Draws what an example or an exercise puts on show."""

from dataclasses import replace

from markupsafe import Markup

from illusions.core.card_pictures import chip
from illusions.core.cards import Cards
from illusions.core.markup import Child, tag
from illusions.core.motion import appearing
from illusions.core.words import whose
from illusions.prestige.course.scene import Scene, Show, Taught
from illusions.prestige.pictures.cards import card_row
from illusions.prestige.pictures.piles import apprentices_picture
from illusions.prestige.pictures.score import score_picture
from illusions.prestige.pictures.sheet import Details, NameButton, sheet_picture
from illusions.prestige.pictures.trick import trick_picture
from illusions.prestige.position import Phase
from illusions.prestige.sheet import Sheet

from .scenery import lost_card, scene_of, to_come, turned_cards

_AT_SEATS = Show.HANDS | Show.RESERVES | Show.PILES


def sheet_details(taught: Taught) -> Details:
    return Details(effects=taught >= Taught.ILLUSIONS, points=taught >= Taught.SCORING)


def table_of(scene: Scene, reveal: bool) -> Child:
    """All but the player's own hand and sheet. Without `reveal`, no card is shown to be winning."""
    edition = scene.game.edition
    rows = [
        tag("div.shown", tag("b.label", label), card_row(cards, edition))
        for label, cards in scene.rows.items()
    ]
    seats = _seats(scene) if scene.show & _AT_SEATS else None
    trick = _trick(scene, reveal) if Show.TRICK in scene.show else None
    return (
        _tally(scene) if scene.tally else None,
        tag("div.tabletop", seats, trick) if seats or trick else None,
        tag("div.rows", rows) if rows else None,
        tag("ul.notes.paper", (tag("li", note) for note in scene.notes)) if scene.notes else None,
        tag("div.paper", score_picture(scene.game.scores)) if Show.SCORE in scene.show else None,
    )


def sheet_of(scene: Scene, name_button: NameButton = lambda line: None) -> Child:
    """Once the sheet has been taught, only the illusions that matter here are drawn."""
    if Show.SHEET not in scene.show:
        return None
    player = scene.player or scene.game.players[0]
    view = scene.game.view(player)
    sheet = view.sheet
    if scene.taught >= Taught.ILLUSIONS:
        begun_count = scene.taught > Taught.ILLUSIONS
        lines = (line for line in sheet if line.complete or (line.marked and begun_count))
        sheet = Sheet(sheet.edition, tuple(lines))
    if not sheet.lines:
        return None
    label = tag("b.label", f"{whose(player, opening=True)} sheet")
    details = sheet_details(scene.taught)
    if scene.taught is Taught.SCORING:  # what they do makes no difference to the score
        details = replace(details, effects=False)
    lost = lost_card(view, view.seat)
    picture = sheet_picture(sheet, details=details, name_button=name_button, lost_card=lost)
    return tag("div.own-sheet", label, picture)


def _tally(scene: Scene) -> Markup:
    boxes = []
    for source, points in scene.tally.items():
        motion = appearing(f"{source} {points}", "count")
        boxes.append(tag("p.paper", source, tag("b", "?" if points is None else points, **motion)))
    return tag("div.subtotals", boxes)


def _trick(scene: Scene, reveal: bool) -> Markup:
    position, trick = scene.game.position, scene.trick or scene.game.trick
    finished = len(trick.plays) == len(position.seats)
    waiting = [] if finished else to_come(position)[len(trick.plays) :]
    # A trick may be shown ahead of its game, or after the next has begun.
    last = reveal and position.tricks and trick is position.tricks[-1]
    leader = position.leader if last else None
    picture = trick_picture(trick, waiting, finished=finished, verdict=reveal, next_leader=leader)
    return scene_of(picture, turned_cards(trick) if reveal else None)


def _seats(scene: Scene) -> Markup | None:
    seats = [_seat(scene, number) for number in range(len(scene.game.position.seats))]
    return tag("div.around", seats) if any(seats) else None


def _seat(scene: Scene, number: int) -> Markup | None:
    position = scene.game.position
    seat, hand = position.seats[number], position.hands[number]
    for play in scene.trick.plays if scene.trick else ():
        hand = hand.without(play.card, *play.turned)  # a trick may be shown ahead of its game
    opponent = position.is_opponent(number)
    limit = position.limit(number) if Show.RESERVES in scene.show else 0
    in_picker = Show.HAND in scene.show and seat.name == (scene.player or position.players[0])
    face_up = bool(hand) and Show.HANDS in scene.show and not in_picker
    piles = {"Won": seat.won, "Lost": position.rules.in_order(seat.lost)}
    if opponent:
        piles["Discards"] = position.discards
    if position.phase is Phase.DRAFT:
        piles = {"Set aside": position.set_aside[number]}
    piles = {name: cards for name, cards in piles.items() if cards and Show.PILES in scene.show}
    if not (limit or face_up or piles):
        return None
    holds = "deck" if opponent else "hand"
    name = f"{whose(seat.name, opening=True)} {holds}" if face_up else seat.name
    reserve = apprentices_picture(seat.apprentices, limit) if limit else None
    return tag(
        "div.sitter",
        tag("p.owner", tag("b", name), reserve, data_spot=f"reserve {number}"),
        card_row(hand, position.edition) if face_up else None,
        (_pile(pile, cards, scene) for pile, cards in piles.items()),
        data_seat=number,
    )


def _pile(name: str, cards: Cards, scene: Scene) -> Markup:
    chips = (
        tag(
            "span.piled.counted" if card in scene.counting else "span.piled",
            chip(card),
            **appearing(f"{name} {card}", "arrive", card),
        )
        for card in cards
    )
    return tag("p.chips", tag("span.hint", name), chips)
