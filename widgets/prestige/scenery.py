"""The parts of the table that only show things: the trick in progress and the seats around it."""

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.card_pictures import card_back, chip, fan
from illusions.core.cards import Card, Cards
from illusions.core.markup import Child, tag
from illusions.core.motion import appearing
from illusions.core.words import capital, counted, listed, plural, whose
from illusions.prestige.narration import why_won
from illusions.prestige.pictures.cards import card_face, prop_icon
from illusions.prestige.pictures.piles import apprentices_picture, lost_pile, won_pile
from illusions.prestige.pictures.sheet import sheet_picture
from illusions.prestige.pictures.trick import trick_picture
from illusions.prestige.position import OPPONENT_SEAT, InSight, Phase
from illusions.prestige.trick import Trick
from illusions.prestige.view import View

from ..base import custom_button, dialog


def trick_scene(
    view: View, hold_last: bool = False, cleared: bool = False, news: str = ""
) -> Markup:
    """The trick being played; or the last one, until the next card or for as long as it is held.

    `news` is what an illusion has just done.
    """
    if view.tricks and (hold_last or not (view.trick.plays or cleared)):
        trick = view.tricks[-1]
        picture = trick_picture(trick, finished=True, next_leader=view.leader)
        caption = why_won(trick)
    else:
        trick = view.trick
        picture, caption = trick_picture(trick, to_come(view)[len(trick.plays) :]), ""
    said = tag("b.news", icon("star"), " ", news, **appearing(news, "sway")) if news else caption
    return scene_of(picture, turned_cards(trick), tag("p.caption", said))


def scene_of(trick: Markup, turned: Markup | None, caption: Child = None) -> Markup:
    return tag("div.scene.with-turned" if turned else "div.scene", trick, turned, caption)


def lost_card(table: InSight, seat: int | None) -> Card | None:
    """What this seat played to the last trick, and so where its new marks come from."""
    plays = table.tricks[-1].plays if table.tricks else ()
    return next((play.card for play in plays if play.seat == seat), None)


def to_come(table: InSight) -> list[str]:
    """Everyone, in the order in which they play to this trick."""
    return [table.seats[seat].name for seat in table.order]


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


def seat_badge(view: View, number: int, note: str = "", marked: str = "") -> Markup:
    """A player at a glance, with the prop that they have just `marked`. A press opens the rest."""
    seat = view.seats[number]
    total = view.score[seat.name].total
    points = tag("b", plural(total, "point"), **appearing(f"{total} points", "count"))
    piles = (
        tag(f"span.heap.{name}", tag("b", len(cards)), f" {name}", data_spot=f"{name} {number}")
        for name, cards in (("won", seat.won), ("lost", seat.lost))
    )
    boxes = sum(sum(line.boxes) for line in seat.sheet)
    motion = appearing(f"mark {boxes}", "arrive", lost_card(view, number))
    content = (
        tag("span.who", tag("b", seat.name), " ", tag("small", note)),
        tag("span.tally", points),
        tag("span.heaps", piles),
        tag("span.facts", _holdings(view, number)),
        tag("span.just-marked", prop_icon(marked), **motion) if marked else None,
    )
    return custom_button(
        content,
        "seat",
        number,
        "seat.to-move" if view.turn == number else "seat",
        data_seat=number,
        data_scope=number,
        aria_haspopup="dialog",
        aria_current=True if view.turn == number else None,
        title="See the sheet and piles",
    )


def _holdings(view: View, number: int) -> Child:
    seat, limit = view.seats[number], view.limit(number)
    reserve = apprentices_picture(seat.apprentices, limit) if limit else None
    if view.is_opponent(number):
        cards = f"{view.hand_sizes[number]} in its deck, {len(view.discards)} discarded"
        cards = f"{view.hand_sizes[number]} in its deck" if reserve else cards  # or its name is cut
        return None if view.phase is Phase.CHOOSE else (reserve, " ", cards)
    ready, seen = len(seat.sheet.ready), _seen(view, number)
    noun = tag("span.noun", " illusion" if ready == 1 else " illusions")
    lit = appearing(f"{len(seat.sheet.completed)} complete", "count")
    return (
        tag("span.reserve", reserve, data_spot=f"reserve {number}"),
        tag("span.has-ready", icon("star"), ready, noun, " ready", **lit) if ready else None,
        tag("span.has-ready", f"{len(seen)} seen") if seen else None,
    )


def _seen(view: View, number: int) -> Cards:
    """What an illusion has shown of a rival's hand."""
    return view.seen[number] if view.seen and number != view.seat else Cards()


def piles_of(view: View, number: int) -> Markup:
    seat = view.seats[number]
    return tag("div.both-piles", lost_pile(seat, view.rules), won_pile(seat))


def seat_in_full(view: View, number: int) -> Child:
    if not view.is_opponent(number):
        return (
            _standing(view, number),
            (seen := _seen(view, number)) and chip_pile("Seen in this hand", seen),
            sheet_picture(view.seats[number].sheet),
            piles_of(view, number),
        )
    known = (("Still in its deck, in some order", view.other_hand), ("Discards", view.discards))
    rows = (chip_pile(name, cards) for name, cards in known if cards)
    hidden = view.phase is Phase.CHOOSE
    return _standing(view, number), None if hidden else rows, piles_of(view, OPPONENT_SEAT)


def _standing(view: View, number: int) -> Child:
    """In words, all that the badge shows."""
    seat, limit = view.seats[number], view.limit(number)
    points = view.score[seat.name]
    sources = (
        f"{points.tricks} for tricks won, {points.illusions} for complete illusions, and "
        f"{points.majorities} for having lost the most cards in a suit. Those last go to a "
        "rival who overtakes."
    )
    if points.extra:
        whence = "its head start" if view.is_opponent(number) else "what illusions did"
        sources += f" And {points.extra} for {whence}."
    lines = [tag("p", tag("b", f"{plural(points.total, 'point')} so far: "), sources)]
    if limit:
        held = tag("b", f"{capital(counted(seat.apprentices, 'apprentice'))}. ")
        use = "Each raises a card by one, and is then spent."
        lines.append(tag("p", apprentices_picture(seat.apprentices, limit), " ", held, use))
    if ready := [illusion.name for illusion in seat.sheet.ready]:
        lines.append(tag("p", tag("b", "Illusions ready to use: "), f"{listed(ready)}."))
    return lines


def chip_pile(label: str, cards: Cards) -> Markup:
    return tag("div.pile", tag("b.label", label), tag("span.chips", map(chip, cards)))


def seat_dialog(view: View, number: int) -> Markup:
    title = f"{whose(view.seats[number].name, opening=True)} table"
    return dialog(title, seat_in_full(view, number))


def face_down(count: int) -> Markup:
    slots = (tag("span.slot", card_back()) for _ in range(count))
    return fan(slots, role="img", aria_label=f"{counted(count, 'card')}, face down")
