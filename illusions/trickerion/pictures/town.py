"""The three shared locations: Downtown, Market Row and the Theater."""

from markupsafe import Markup

from ...core.markup import Child, tag
from ...core.motion import appearing
from ...core.words import plural, signed, whose
from ..board import Board, Spot
from ..downtown import BANK, INN, RESIDENCE
from ..in_force import InForce
from ..market import on_sale
from ..placement import slot_fee, spot_name
from ..terms import DAYS, DOWNTOWN, LOCATIONS, MARKET, STAGE, THEATER, Stock, called
from ..yields import day_rate
from .cards import show_picture
from .legend import term
from .signs import Touch, amount, die_face, die_label, disc, sign, view_of


def location(at: Board, name: str, slots: Child, *content: Child, title: str = "") -> Markup:
    heading = tag("b.place-name", sign(name), term(LOCATIONS[name], title))
    busy = ".busy" if at.go and at.go.location == name else ""
    return tag(
        f"div.location.at-{name}{busy}",
        view_of(name),
        tag("div.frontage", heading, tag("div.spots", slots) if slots else None),
        content,
        role="group",
        aria_label=title or LOCATIONS[name],
    )


def slots_of(at: Board, spot: Spot, seat: int, touch: Touch) -> list[Markup]:
    there, where = at.on_spot(spot, seat), spot_name(spot)
    taken = [
        touch.piece(
            "spot.taken",
            f"spot {spot.id}",
            f"{whose(at.players[each.seat].name, opening=True)} {called(each.character)} {where}",
            disc(each.seat, each.character, f"{at.turn} {each.seat} {each.character}"),
        )
        for each in there
    ]
    mark = sign("magician") if spot.is_stage else signed(spot.modifier, 0)
    free = range(spot.slots - len(there))
    effect = "A Magician here performs" if spot.is_stage else f"It gives {mark} action points"
    empty = f"Empty slot {where.partition(',')[0]}. {effect}."
    toll: Child = None
    if fee := slot_fee(InForce(at), spot):
        empty += f" This week it costs {plural(fee, 'Coin')}."
        toll = tag("small.toll", amount(Stock(coins=fee)))
    return taken + [touch.piece("spot", f"spot {spot.id}", empty, mark, toll) for _ in free]


def street(at: Board, name: str, touch: Touch) -> Child:
    return [slots_of(at, spot, 0, touch) for spot in at.spots.values() if spot.location == name]


def downtown(at: Board, touch: Touch) -> Markup:
    faces = at.faces
    houses = (
        tag(
            "div.house",
            tag("span.lot", term(name.partition(":")[0], name)),
            tag(
                "div.dice",
                (
                    touch.piece(
                        "rolled",
                        f"die {die}",
                        die_label(die, face),
                        _rolled(die, face),
                        _word(face),
                    )
                    for die in dice
                    if (face := faces.get(die))
                ),
            ),
        )
        for name, dice in (
            ("Residence: tricks", RESIDENCE),
            ("Inn: hiring", INN),
            ("Bank: Coins", BANK),
        )
    )
    return location(at, DOWNTOWN, street(at, DOWNTOWN, touch), tag("div.houses", houses))


def _rolled(die: str, face: str) -> Markup:
    return tag("span.moving", die_face(face), **appearing(f"{die} {face}", "arrive"))


def _word(face: str) -> Markup:
    return tag("small", "Coins" if face.isdecimal() else "" if len(face) == 1 else called(face))


def market(at: Board, touch: Touch) -> Markup:
    prices = on_sale(at)

    def good(component: str) -> Markup:
        label = f"{called(component)}, {plural(prices[component], 'Coin')} each"
        price = amount(Stock(coins=prices[component]))
        return touch.piece(
            "good",
            f"good {component}",
            label,
            tag("span.moving", sign(component), data_spot=f"good {component}"),
            price,
            tag("small", called(component)),
        )

    stalls = (
        tag(
            "div.stall",
            good(each),
            tag("span.lot", term("Order", _on_order(at, order))),
        )
        for each, order in zip(at.goods, at.orders, strict=True)
    )
    quick = tag(
        "div.stall.quick",
        good(at.quick) if at.quick else tag("span.good.vacant"),
        tag("span.lot", term("Quick Order")),
    )
    rushed = (tag("div.stall", good(each), tag("span.lot", "this week")) for each in at.rushed)
    inside = tag("div.stalls", stalls, rushed, quick)
    return location(at, MARKET, street(at, MARKET, touch), inside)


def _on_order(at: Board, component: str) -> str:
    when = "now" if InForce(at).allows("orders on sale") else "next"
    return f"{when}: {called(component)}" if component else "no order"


def days(at: Board, touch: Touch) -> Markup:
    rows = (
        tag(
            "div.day",
            tag(
                "span.day-name",
                tag("b", called(name)),
                amount(Stock(rate, rate), plus=True)
                if (rate := day_rate(InForce(at), name))
                else None,
            ),
            slots_of(at, at.spots[name], 0, touch),
            tag("span.footlights", slots_of(at, at.spots[f"{name} {STAGE}"], 0, touch)),
        )
        for name in DAYS
    )
    key = tag(
        "div.day.lot",
        tag("span.day-name", term("Day", "Day and pay")),
        tag("span", term("Backstage")),
        tag("span", term("Stage")),
    )
    return tag("div.days", key, rows)


def theater(
    at: Board, touch: Touch, with_days: bool = True, with_cards: bool = True, links: bool = True
) -> Markup:
    shows = [show_picture(at, each, touch, links) for each in at.theater]
    if len(shows) == at.card_positions:
        shows[-1] = tag(
            "div.leaving", shows[-1], tag("span.exit", term("Leaving", "Its last week"))
        )
    to_come = [tag("span.show.vacant")] * (at.card_positions - len(shows))
    cards = tag("div.shows", shows, to_come) if with_cards else None
    return location(at, THEATER, None, days(at, touch) if with_days else None, cards)
