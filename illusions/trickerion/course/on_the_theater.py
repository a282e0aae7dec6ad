"""Exercises on Links, days, shows, wages and the final score."""

from typing import Any

from ...core.chance import Chance
from ...core.exercise import kind
from ...core.words import counted, listed, plural
from ..board import Marker, Show
from ..cards import CORNERS, Performance, Trick, performances
from ..game import Trickerion
from ..play import Payment
from ..scoring import final_items
from ..terms import APPRENTICES, ASSISTANT, DAYS, SPECIALISTS, THEATER, WORKSHOP, called
from ..theater import new_links
from .making import YOU, Made, ask, at_work, position, scene, some_tricks, task
from .misconceptions import Believes


def _card(chance: Chance, cards: list[Trick]) -> tuple[Performance, dict[str, Any]]:
    """A Performance card with a marker of each trick, as the keys of a file."""
    card = chance.choice(
        [each for each in performances().values() if len(each.slots) > 3 and not each.needs_alley]
    )
    markers = {
        slot: {"trick": trick.id, "corner": chance.choice(list(card.circles_at(slot)))}
        for slot, trick in zip(chance.shuffled(card.slots), cards, strict=False)
    }
    return card, {"card": card.id, **markers}


def _holding(cards: list[Trick]) -> dict[str, Any]:
    needs = sorted(need for each in cards for need in each.needs.items())  # the larger count last
    return {"tricks": {each.id: 0 for each in cards}, "components": dict(needs)}


@kind("Make a Link", "T55 T56", "T56 T58")
def make_a_link(chance: Chance, level: int) -> Made:
    trick, *theirs = some_tricks(chance)[: 2 + level]
    card, keys = _card(chance, theirs)
    game = at_work(
        chance,
        {"tricks": {trick.id: 1}},
        "apprentice1",
        "friday",
        {"tricks": _holding(theirs)["tricks"]},
        theater=[keys],
    )
    (show,), begin = game.board.theater, f"set up {trick.id} {card.id}"

    def enough(before: Show, marker: Marker) -> bool:
        links = new_links(before, marker)
        return bool(links) if level == 1 else card.shard in links

    def goal(after: Trickerion) -> tuple[bool, str] | None:
        if (marker := after.board.theater[0].marker_of(0, trick.id)) is None:
            return None if after.board.go else (False, "You did not set the marker up.")
        made = f"That makes {counted(len(new_links(show, marker)), 'Link')}."
        told = " ".join(each.text for each in after.events if isinstance(each, Payment))
        return enough(show, marker), f"{made} {told}".strip()

    tries = [Marker(slot, 0, trick.id, corner) for slot in show.empty_slots for corner in CORNERS]
    legal = [each for each in tries if each.corner in card.circles_at(each.slot)]
    good = [each for each in legal if enough(show, each)]
    beside = [
        m
        for m in legal
        if not new_links(show, m)
        and any(show.at(s) for c in card.circles_at(m.slot).values() for s in c)
    ]
    askew = [each for each in tries if each not in legal]
    if not (good and beside and askew):
        return None
    wrong = {Believes.NEIGHBOURS_ARE_LINKS: beside, Believes.ANY_WAY_ROUND: askew}

    def moves(marker: Marker) -> list[str]:
        return [begin, f"put {marker.slot} {marker.corner}"]

    return task(
        scene(game, "cards", trick),
        goal,
        moves(good[0]),
        {belief: map(moves, markers) for belief, markers in wrong.items()},
        question=f"Set up {trick.name} so that it makes a "
        f"Link{' in the Shard circle' if level == 2 else ''}.",
        rule="T56",
        nudge="Press a slot, and turn the marker. Its own category must end up in a circle, "
        "but any corner can make the Link.",
    )


@kind("Count the Links", "T56")
def count_the_links(chance: Chance, level: int) -> Made:
    cards = some_tricks(chance)[:4]
    card, keys = _card(chance, cards)
    game = position(chance, _holding(cards[:2]), _holding(cards[2:]), theater=[keys])
    (show,) = game.board.theater
    full = [circle for circle in card.circles if all(map(show.at, circle))]
    if not show.links:
        return None
    return ask(
        scene(game, "cards"),
        len(show.links),
        {Believes.NEIGHBOURS_ARE_LINKS: len(full)},
        question="How many Links are on this card?",
        nudge="Look at the two corners inside each circle.",
        why=f"The corners match in {len(show.links)} of the {len(full)} circles that hold "
        "two markers.",
    )


@kind("Which day may I take?", "T51", "T51")
def open_days(chance: Chance, level: int) -> Made:
    theirs, mine, *_ = chance.shuffled(DAYS)
    placed = {"magician": f"{mine} stage"} if level == 2 else {}
    me = {"assigned": {"apprentice1": THEATER}, "placed": placed}
    game = position(
        chance, me, {"placed": {"apprentice1": theirs}}, phase="place", turn=chance.between(1, 7)
    )
    open_ = [called(day) for day in DAYS if f"place apprentice1 {day}" in game.legal_moves]
    wrong = {Believes.DAYS_ARE_SHARED: [called(day) for day in DAYS]}
    if level == 2:
        wrong[Believes.ANY_FREE_DAY] = [called(day) for day in DAYS if day != theirs]
    return ask(
        scene(game, "players days"),
        open_,
        wrong,
        question="Choose every day on which your Apprentice may go backstage.",
        nudge="Whose discs are in the Theater already?",
        offered=[called(day) for day in DAYS],
        several=True,
        why=f"Your Magician has fixed your day: {called(mine)}."
        if level == 2
        else f"Ben has {called(theirs)}, and the rest are free.",
    )


@kind("What does the show pay?", "T61 T63", "T50 T61 T63")
def show_takings(chance: Chance, level: int) -> Made:
    cards = some_tricks(chance)[:3]
    day = chance.choice(("friday", "saturday") if level == 1 else ("thursday", "sunday"))
    _, keys = _card(chance, cards)
    crew = {ASSISTANT: day} if level == 2 and chance.below(2) else {}
    me = {**_holding(cards[:2]), "team": list(crew), "placed": {"magician": f"{day} stage", **crew}}
    game = position(chance, me, _holding(cards[2:]), phase="perform", theater=[keys])
    (show,) = game.board.theater
    items = game.payout(YOU, show.id, day).items
    mine = [item for item in items if item.player == YOU]
    fame, from_tricks = (
        sum(i.amount.fame for i in mine if i.rule in rules) for rules in (("T61", "T63"), ("T61",))
    )
    wrong = {
        Believes.PERFORMER_TAKES_ALL: sum(item.amount.fame for item in items),
        Believes.ONLY_TRICKS_PAY: from_tricks,
    }
    if level == 2:
        wrong[Believes.DAY_COUNTS_ONCE] = fame - DAYS[day].pay
    if not all(each.pays.fame for each in cards):
        return None
    return ask(
        scene(
            game,
            "players days cards workshop" if level == 2 else "players cards workshop",
            cards[2],
            guides=True,
        ),
        fame,
        wrong,
        [f"perform {show.id}"],
        question="You perform this card on "
        f"{called(day)}{', with your Assistant backstage' if crew else ''}. "
        f"Ben's marker is {cards[2].name}. How much Fame do you gain?",
        rule="T61",
        nudge="Add up your own tricks, then look at the Links and the foot of the card.",
        why=f"{listed(f'{i.amount.fame} for {i.reason}' for i in mine if i.amount.fame)}: "
        f"{fame} in all.",
    )


def last_go(chance: Chance, mine: dict[str, Any], **keys: Any) -> Trickerion:
    """The week ends with Ben's next move."""
    return position(chance, mine, {"assigned": {"magician": WORKSHOP}}, phase="place", **keys)


@kind("Wages", "T22 T64", "T64")
def wages_due(chance: Chance, level: int) -> Made:
    team = [ASSISTANT, chance.choice(SPECIALISTS[:2]), *APPRENTICES[: chance.between(2, 3)]]
    idle = chance.choice(team[:2] + team[3:])
    spots = chance.shuffled(["downtown +2", "market +2", WORKSHOP, WORKSHOP, "friday"])
    placed = {who: spot for who, spot in zip(team, spots, strict=False) if who != idle}
    coins = 12 if level == 1 else chance.between(0, 2)
    game = last_go(
        chance,
        {"team": team, "lodger": APPRENTICES[0], "placed": placed, "coins": coins, "fame": 20},
    )
    me, moves = game.player(YOU), ["idle magician"]
    after, bill = game.play(*moves).player(YOU), sum(map(me.wage, placed))
    wrong = {Believes.IDLE_ARE_PAID: bill + me.wage(idle), Believes.LODGER_IS_PAID: bill + 1}
    paid = listed(f"{me.wage(who)} for the {called(who)}" for who in placed if me.wage(who))
    asked = (
        "How many Coins are your wages?"
        if level == 1
        else f"You have {plural(coins, 'Coin')} for wages. How much Fame do you lose?"
    )
    if level == 2 and bill <= coins:
        return None
    return ask(
        scene(game, "team"),
        me.coins - after.coins if level == 1 else me.fame - after.fame,
        wrong if level == 1 else {Believes.A_FAME_FOR_A_COIN: bill - coins},
        moves,
        question=f"The week ends. Apprentice 1 is on your Assistant's extension. {asked}",
        nudge="Who has been at work, and who is free of charge?",
        why=f"You owe {paid}."
        + (f" You are {bill - coins} short, at 2 Fame each." if level == 2 else ""),
    )


@kind("The final score", "T70")
def final_fame(chance: Chance, level: int) -> Made:
    team = [
        *chance.shuffled(SPECIALISTS)[: chance.between(1, 3)],
        *APPRENTICES[: chance.between(1, 4)],
    ]
    mine = {
        "team": team,
        "fame": 10 * chance.between(3, 6),
        "coins": chance.between(4, 14),
        "shards": chance.between(1, 5),
    }
    game = last_go(chance, mine, turn=7)
    me, moves = game.player(YOU), ["idle magician"]
    added, items = game.play(*moves).totals[YOU] - me.fame, final_items(game.board, me)
    shards, coins, *_ = (item.fame for item in items)
    return ask(
        scene(game, "players team score"),
        added,
        {
            Believes.COINS_SCORE_ONE_EACH: added - coins + me.coins,
            Believes.TEAM_SCORES_NOTHING: shards + coins,
        },
        moves,
        question="The last week is over, and your wages are paid. "
        "How much Fame does final scoring add?",
        nudge="Four things count: Shards, Coins, Apprentices and Specialists.",
        why=f"{listed(f'{item.fame} for {item.reason}' for item in items)}: {added} in all.",
    )
