"""What each player has: their standing, their team, and their Workshop."""

from collections.abc import Callable

from markupsafe import Markup

from ...core.markup import Child, tag
from ...core.motion import appearing
from ...core.words import whose
from ..board import Board, Phase
from ..in_force import InForce
from ..placement import own_points
from ..player import Pile, Player
from ..powers import powers
from ..terms import ENGINEER, LOCATIONS, MANAGER, WORKSHOP, Stock, called
from .cards import trick_card, trick_label
from .legend import term
from .signs import Touch, amount, disc, points, sign
from .town import location, slots_of


def standings(at: Board, touch: Touch, note: Callable[[int], str] = lambda seat: "") -> Markup:
    """In initiative order."""
    rows = []
    for player in (at.players[seat] for seat in at.initiative):
        position, favourite = at.position_of(player.seat), player.favourite
        label = f"{player.name}, initiative {position}: {player.stock}."
        if favourite:
            label += f" Favours {called(favourite)}."
        if player.magician:
            label += f" {powers()[player.magician].magician}. Special cards: {len(player.hand)}."
        content = (
            tag(f"span.disc.seat-{player.seat}", position, data_seat=player.seat),
            tag(
                "span.named",
                tag("b", player.name),
                favourite and sign(player.magician or favourite),
                tag("small", note(player.seat)),
            ),
            tag(
                "span.holdings",
                amount(player.stock, zeros=True, owner=player.seat),
                at.rules.dark_alley and tag("b", len(player.hand), sign("special")),
            ),
            tag("span.errands", _errands(at, player)),
        )
        kind = "rival.to-act" if player.seat in at.waiting else "rival"
        rows.append(touch.piece(kind, f"player {player.seat}", label, content))
    return tag("div.order-of-play", rows, role="group", aria_label="Players, in initiative order")


def standing(at: Board, player: Player) -> Markup:
    """A row of the standings, spelt out."""
    stock = (
        tag("span", sign(kind), " ", term(kind.title()), ": ", tag("b", count))
        for kind, count in player.stock._asdict().items()
    )
    order = tag("span", f"Number {at.position_of(player.seat)} in the order of play")
    kind = player.favourite
    favourite = tag("span", sign(kind), f" Favours {called(kind)} tricks") if kind else None
    return tag("p.standing", stock, order, favourite)


def _errands(at: Board, player: Player) -> Child:
    """Where the characters that are still at home will go."""
    if at.phase is Phase.PLACE:
        return [sign(where or "special") for where in at.unplaced(player.seat).values()]
    if player.planned and at.phase is Phase.ASSIGN:
        return "ready"
    return "advertised" if player.advertised else ""


def member(at: Board, me: Player, character: str) -> Child:
    wage = me.wage(character)
    unpaid = "free" if character == me.lodger else ""
    pay = amount(Stock(coins=wage)) if wage else tag("small", unpaid)
    name, own = tag("b", called(character)), own_points(InForce(at), me, character)
    return disc(me.seat, character), name, points(own), tag("span.wage", pay)


def _whereabouts(at: Board, me: Player, character: str) -> str:
    if spot := at.spot_of(me.seat, character):
        return f"at work: {called(spot.day) or LOCATIONS[spot.location]}"
    location = dict(me.assigned).get(character)
    if location is None:
        return "Idle" if me.planned else "at home"
    card = f": {powers()[me.special(character)].name}" if me.special(character) else ""
    return f"to {LOCATIONS[location]}{card}" if location else "a card, face down"


def team(at: Board, me: Player, touch: Touch, planner: Child = None) -> Markup:
    """The `planner` takes the place of the list."""
    rows = [
        touch.piece(
            "member.gone" if who not in at.unplaced(me.seat) and me.planned else "member",
            f"character {who}",
            f"{called(who)}: {_whereabouts(at, me, who)}. Action points: "
            f"{own_points(InForce(at), me, who)}. Wage: {me.wage(who)}.",
            member(at, me, who),
            tag("span.bound", _whereabouts(at, me, who)),
        )
        for who in me.team
    ]
    hired = (tag("p.lot", f"{called(who)} joins next week.") for who in me.hired)
    title = f"{whose(me.name, opening=True)} team"
    heading = tag(
        "div.frontage",
        tag("b.place-name", title),
        tag("span.lot", term("Action points", "action points"), " · ", term("Wage", "wage")),
    )
    return tag(
        "div.location.troupe", heading, planner or rows, hired, role="group", aria_label=title
    )


def _pile(pile: Pile, touch: Touch) -> Markup:
    label = f"{pile.counts_as} {called(pile.component)}"
    if pile.store == MANAGER:
        label += f", of which the Manager adds {pile.counts_as - pile.tokens}"
    count = f"{pile.tokens}+1" if pile.counts_as > pile.tokens else pile.tokens
    bought = appearing(f"{pile.component} {pile.tokens}", "arrive", f"good {pile.component}")
    picture = tag("span.moving", sign(pile.component), **bought)
    content = picture, tag("b", count), tag("small", called(pile.component))
    return touch.piece("good", f"pile {pile.component}", label, content)


def workshop(at: Board, me: Player, touch: Touch, missing: bool = True) -> Markup:
    """Without `missing`, the cards do not say what they lack."""
    cards: list[Child] = []
    for store, size in me.trick_slots.items():
        held = [each.trick for each in me.tricks if each.store == store]
        cards += (
            touch.piece(
                "held", f"trick {t.id}", trick_label(t, me, missing), trick_card(t, me, missing)
            )
            for t in held
        )
        room = (
            "Room for a trick, with one marker more from the Engineer"
            if store == ENGINEER
            else "Room for a trick"
        )
        cards += [tag("span.held.vacant", tag("span.lot", room))] * (size - len(held))
    shelves: list[Child] = []
    for store, size in me.component_slots.items():
        piles = [_pile(each, touch) for each in me.piles if each.store == store]
        vacant = tag(
            "span.good.vacant",
            tag("small", term("Manager's slot", "Manager +1")) if store == MANAGER else None,
        )
        shelves += [*piles, *[vacant] * (size - len(piles))]
    slots = slots_of(at, at.spots[WORKSHOP], me.seat, touch)
    inside = tag(
        "div.benches",
        tag("div.held-tricks", cards),
        tag("div.shelves", shelves),
        data_scope=me.seat,
    )
    return location(at, WORKSHOP, slots, inside, title=f"{whose(me.name, opening=True)} Workshop")
