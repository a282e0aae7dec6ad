"""The parts of the table that only show things: the trick in progress and the seats around it."""

from markupsafe import Markup

from illusions.core.card_pictures import card_back, chip, fan
from illusions.core.cards import Cards
from illusions.core.markup import Child, tag
from illusions.core.words import counted, plural, whose
from illusions.prestige.narration import why_won
from illusions.prestige.pictures.cards import card_face
from illusions.prestige.pictures.piles import apprentices_picture, lost_pile, won_pile
from illusions.prestige.pictures.sheet import sheet_picture
from illusions.prestige.pictures.trick import trick_picture
from illusions.prestige.position import OPPONENT_SEAT, InSight, Phase
from illusions.prestige.trick import Trick
from illusions.prestige.view import View

from ..base import custom_button, dialog


def trick_scene(view: View, hold_last: bool = False) -> Markup:
    """The trick being played; or the last one, until the next card or for as long as it is held."""
    if view.tricks and (hold_last or not view.trick.plays):
        trick = view.tricks[-1]
        picture, caption = trick_picture(trick, finished=True), why_won(trick)
    else:
        trick = view.trick
        picture, caption = trick_picture(trick, to_come(view)[len(trick.plays) :]), ""
    return tag("div.scene", picture, turned_cards(trick), tag("p.caption", caption))


def to_come(table: InSight) -> list[str]:
    """Everyone, in the order in which they play to this trick."""
    names = [seat.name for seat in table.seats]
    return names[table.leader :] + names[: table.leader]


def turned_cards(trick: Trick) -> Markup | None:
    play = next((play for play in trick.plays if play.turned), None)
    if play is None:
        return None
    cards = (
        tag(
            "span.slot.taken" if card == play.card else "span.slot",
            card_face(card, trick.edition),
            style=f"--nth:{nth}",
        )
        for nth, card in enumerate(play.turned)
    )
    key = " ".join(play.turned)
    return tag("div.turned", tag("b.label", "Opponent turned"), fan(cards), data_key=key)


def seat_badge(view: View, number: int, note: str = "") -> Markup:
    """A player at a glance. Pressing it opens their sheet and piles."""
    seat = view.seats[number]
    points = view.score[seat.name]
    if view.is_opponent(number):
        shown: Child = tag("span", f"deck {view.hand_sizes[number]}, discards {len(view.discards)}")
        if view.phase is Phase.CHOOSE:
            shown = None
    else:
        progress = (
            tag(f"span.bar.{line.state}", style=f"--part:{sum(line.boxes) / len(line.boxes):.2f}")
            for line in seat.sheet
        )
        ready = f"{counted(len(seat.sheet.ready), 'illusion')} ready"
        limit = view.rules.apprentice_limit
        shown = (
            apprentices_picture(seat.apprentices, limit) if limit else None,
            tag("span.bars", progress, role="img", aria_label=ready, title=ready),
        )
    content = (
        tag("span.who", tag("b", seat.name), " ", tag("small", note)),
        tag("span.facts", shown),
        tag("span.tally", f"won {len(seat.won)} · ", tag("b", plural(points.total, "pt"))),
    )
    return custom_button(
        content,
        "seat",
        number,
        "seat.to-move" if view.turn == number else "seat",
        data_seat=number,
        aria_haspopup="dialog",
        aria_current=True if view.turn == number else None,
        title="See the sheet and piles",
    )


def piles_of(view: View, number: int) -> Markup:
    seat = view.seats[number]
    return tag("div.both-piles", lost_pile(seat, view.rules), won_pile(seat))


def seat_in_full(view: View, number: int) -> Child:
    if not view.is_opponent(number):
        return sheet_picture(view.seats[number].sheet), piles_of(view, number)
    known = (("Still in its deck, in some order", view.other_hand), ("Discards", view.discards))
    rows = (chip_pile(name, cards) for name, cards in known if cards)
    return None if view.phase is Phase.CHOOSE else rows, piles_of(view, OPPONENT_SEAT)


def chip_pile(label: str, cards: Cards) -> Markup:
    return tag("div.pile", tag("b.label", label), tag("span.chips", map(chip, cards)))


def seat_dialog(view: View, number: int) -> Markup:
    title = f"{whose(view.seats[number].name, opening=True)} table"
    return dialog(title, seat_in_full(view, number))


def face_down(count: int) -> Markup:
    slots = (tag("span.slot", card_back()) for _ in range(count))
    return fan(slots, role="img", aria_label=f"{counted(count, 'card')}, face down")
