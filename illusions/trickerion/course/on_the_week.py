"""Exercises on a trick's life, setup, initiative, advertising and action points."""

from ...core.chance import MAX_SEED, Chance
from ...core.exercise import kind
from ...core.words import listed, plural, whom
from ..game import Trickerion
from ..terms import CATEGORIES, DOWNTOWN, SPECIALISTS, WORKSHOP, action_points, base_points, called
from .making import YOU, Made, ask, at_work, position, scene, some_tricks, task
from .misconceptions import Believes

_BUY, _PREPARE, _SET_UP, _PERFORM = "Buy components", "Prepare it", "Set it up", "Perform it"


@kind("What comes next for this trick?", "T45", "T45 T63", "T55")
def next_step(chance: Chance, level: int) -> Made:
    trick = some_tricks(chance)[0]
    held = dict(trick.needs)
    if level == 1:
        held[chance.choice(list(held))] -= 1
    mine = {
        "tricks": {trick.id: trick.markers * (level == 3)},
        "components": {c: n for c, n in held.items() if n},
    }
    game = position(chance, mine)
    me = game.player(YOU)
    lacking = listed(f"{n} {called(each)}" for each, n in me.missing(trick).items())
    right, why = (
        (_BUY, f"You still need {lacking}.")
        if lacking
        else (_SET_UP, "Its markers are on the trick card, so one can go to the Theater.")
        if me.tricks[0].markers
        else (_PREPARE, "You hold its components, and it has no markers, so make some.")
    )
    wrong = (
        {Believes.LEARNED_IS_READY: [_PREPARE]},
        {Believes.COMPONENTS_ARE_SPENT: [_BUY], Believes.MARKERS_COME_BACK: [_SET_UP]},
        {Believes.PREPARED_IS_PLAYABLE: [_PERFORM]},
    )[level - 1]
    opening = f"You have just performed the last marker of {trick.name}. " if level == 2 else ""
    return ask(
        scene(game, "workshop", guides=True),
        [right],
        wrong,
        question=f"{opening}What is the next step towards a show with "
        f"{'it' if opening else trick.name}?",
        rule="T55" if level == 3 else "T45",
        nudge="Compare what the card lists with your shelves. Are there markers on it?",
        offered=(_BUY, _PREPARE, _SET_UP, _PERFORM),
        why=why,
    )


@kind("What does preparing use up?", "T45")
def left_after_preparing(chance: Chance, level: int) -> Made:
    trick = some_tricks(chance)[0]
    component = chance.choice(list(trick.needs))
    count = chance.between(trick.needs[component], 3)
    game = at_work(
        chance,
        {"tricks": {trick.id: 0}, "components": {**trick.needs, component: count}},
        "magician",
        WORKSHOP,
    )
    moves = [f"prepare {trick.id}"]
    left = game.play(*moves).player(YOU).components[component]
    return ask(
        scene(game, "workshop"),
        left,
        {Believes.COMPONENTS_ARE_SPENT: count - trick.needs[component]},
        moves,
        question=f"You prepare {trick.name}. How much {called(component)} do you hold afterwards?",
        nudge="Are components a price, or equipment?",
        why=f"You still hold {left}, for this trick and for any other that needs it.",
    )


@kind("Which trick may I start with?", "T13")
def first_trick(chance: Chance, level: int) -> Made:
    mine, theirs, *_ = chance.shuffled(CATEGORIES)
    game = Trickerion.deal([YOU, "Ben"], seed=chance.below(MAX_SEED)).play(
        f"favourite {mine}", f"favourite {theirs}"
    )
    cards = chance.shuffled(
        next(t for t in some_tricks(chance, n) if t.category == category)
        for n, category in ((1, mine), (2, mine), (1, theirs))
    )
    (right,) = (t for t in cards if f"pick trick {t.id}" in game.legal_moves)
    return ask(
        scene(game, "", *cards),
        [right.name],
        {Believes.ANY_FIRST_TRICK: [next(t.name for t in cards if t is not right)]},
        question=f"Your Magician favours {called(mine)} tricks. Which of these may you start with?",
        nudge="Look at each card's level, and at the sign beside its name.",
        offered=[each.name for each in cards],
        why=f"{right.name} is {called(mine)}, and of level 1.",
    )


@kind("Who goes first?", "T25", "T25")
def who_goes_first(chance: Chance, level: int) -> Made:
    fames = chance.shuffled(range(5, 20))[:3]
    if level == 2:
        fames[fames.index(sorted(fames)[1])] = min(fames)
    order = chance.shuffled([YOU, "Ben", "Cleo"])
    mine = {"fame": fames[0], "assigned": {"magician": WORKSHOP}}
    rivals = ({"fame": fame} for fame in fames[1:])
    game = position(chance, mine, *rivals, phase="place", turn=2, initiative=order)
    moves = ["idle magician"]
    first = game.players[game.play(*moves).board.initiative[0]]
    wrong = {Believes.LEADER_GOES_FIRST: [max(order, key=game.totals.__getitem__)]}
    if level == 2:
        wrong[Believes.TIES_KEEP_ORDER] = [min(order, key=game.totals.__getitem__)]
    tied = [whom(name) for name in order if game.totals[name] == game.totals[first]]
    why = f"The least Fame is {game.totals[first]}, held by {listed(tied)}."
    if level == 2:
        why += f" Of the two, it is the later one this week who goes first: {whom(first)}."
    return ask(
        scene(game, "players"),
        [first],
        wrong,
        moves,
        question="This week's order is on the discs, and the stars are Fame. "
        "Who is first next week?",
        nudge="The game helps whoever is behind.",
        offered=order,
        why=why,
    )


@kind("What does advertising cost?", "T26")
def price_of_a_poster(chance: Chance, level: int) -> Made:
    order = chance.shuffled([YOU, "Ben", "Cleo", "Dev"])
    game = position(
        chance, {"coins": chance.between(6, 14)}, {}, {}, {}, initiative=order, leader=YOU
    )
    price = game.player(YOU).coins - game.play("advertise").player(YOU).coins
    return ask(
        scene(game, "players"),
        price,
        {Believes.ONE_PRICE_FOR_ALL: 2},
        ["advertise"],
        question="How many Coins does it cost you to advertise this week?",
        nudge="Find the number on your disc.",
        why=f"You are in position {price}, so you pay {plural(price, 'Coin')}, for 2 Fame.",
    )


@kind("How many action points?", "T5 T29", "T30", "T30 T50")
def count_points(chance: Chance, level: int) -> Made:
    who = chance.choice(("magician", *SPECIALISTS, "apprentice1"))
    spots = (
        ("thursday", "friday", "sunday")
        if level == 3
        else ("downtown +2", "downtown +1", "market +2", "market +1")
    )
    spot, shards = chance.choice(spots), 0 if level == 1 else chance.between(2, 3)
    placed = at_work(chance, {"shards": shards}, who, spot, {}, {})
    moves = [f"place {who} {spot}", *(m for m in placed.legal_moves if m == "enhance")]
    game, where = placed.undo(), placed.board.spots[spot]
    go = game.play(*moves).board.go
    assert go
    base = base_points(who)
    wrong = (
        {Believes.SLOT_ADDS_NOTHING: base, Believes.SLOT_IS_ALL: where.modifier},
        {Believes.ENHANCE_AGAIN: base + where.modifier + shards},
        {Believes.ENHANCE_ANYWHERE: go.points + 1},
    )[level - 1]
    slot = f"backstage on {called(spot)}" if where.day else f"on a +{where.modifier} slot"
    asked = (
        f"With {shards} Shards to spend, what is the most action points it can have?"
        if shards
        else "How many action points does it have?"
    )
    sum_ = f"{base} of its own and {where.modifier:+} for the slot"
    if go.enhanced:
        sum_ += ", and 1 for a Shard"
    return ask(
        scene(game, f"{'days' if where.day else where.location} team"),
        go.points,
        wrong,
        moves,
        question=f"You place your {called(who)} {slot}. {asked}",
        rule="T29" if level == 1 else "T30",
        nudge="The lightning beside a character shows its own action points.",
        why=f"It has {sum_}: {action_points(go.points)}.",
    )


@kind("Plan a week", "T27 T29")
def plan_a_week(chance: Chance, level: int) -> Made:
    specialist, trick = chance.choice(SPECIALISTS), some_tricks(chance, 2)[0]
    mine = {
        "team": f"{specialist} apprentice1 apprentice2",
        "tricks": {trick.id: 0},
        "components": trick.needs,
    }
    game = position(chance, mine, phase="assign")
    if trick.points < 2:
        return None

    def goal(after: Trickerion) -> tuple[bool, str] | None:
        me = after.player(YOU)
        if not me.planned:
            return None
        most = {
            at: max((base_points(w) for w, to in me.assigned if to == at), default=0)
            for at in (DOWNTOWN, WORKSHOP)
        }
        text = (
            f"Your best has {most[DOWNTOWN]} Downtown, where hiring takes 3, "
            f"and {most[WORKSHOP]} in the Workshop, where {trick.name} takes {trick.points}."
        )
        return most[DOWNTOWN] >= 3 and most[WORKSHOP] >= trick.points, text

    first = "assign magician downtown"
    return task(
        scene(game, "team workshop"),
        goal,
        [first, f"assign {specialist} workshop", "done"],
        {
            Believes.POINTS_ARE_POOLED: [
                [first, "assign apprentice1 workshop", "assign apprentice2 workshop", "done"]
            ]
        },
        question="Plan to hire someone Downtown, for 3 action points, "
        f"and to prepare {trick.name}. "
        "It must work without Shards, even if the slots add nothing.",
        nudge="Who has enough action points for each job, all alone?",
    )
