"""Exercises on Downtown, Market Row and the Workshop."""

from ...core.chance import Chance
from ...core.exercise import kind
from ...core.words import counted, listed, plural
from ..board import OPENING_GOODS
from ..cards import Trick, performances, prices, tricks
from ..game import Trickerion
from ..terms import BLANK, CATEGORIES, ENGINEER, SPECIALISTS, WORKSHOP, called
from .making import YOU, Made, ask, at_work, out_of_points, scene, some_tricks, task
from .misconceptions import Believes


@kind("What may I learn?", "T33 T34")
def open_categories(chance: Chance, level: int) -> Made:
    favourite, *others = chance.shuffled(CATEGORIES)
    faces = chance.shuffled([others[0], chance.choice((others[1], BLANK))])
    dice = dict(zip(("residence-a", "residence-b"), faces, strict=True))
    game = at_work(chance, {"favourite": favourite}, "magician", "downtown +0", dice=dice)
    learnable = {t.category for t in tricks().values() if f"learn {t.id}" in game.legal_moves}
    shown = [called(face) for face in faces if face != BLANK]
    return ask(
        scene(game, "downtown"),
        map(called, learnable),
        {Believes.FAVOURITE_NEEDS_A_DIE: shown, Believes.ONLY_THE_FAVOURITE: [called(favourite)]},
        question=f"Your Magician favours {called(favourite)}. "
        "Choose every category that you may learn now.",
        rule="T33",
        nudge="Two things open a category.",
        offered=[called(each) for each in CATEGORIES],
        several=True,
        why=f"The dice open {listed(shown)}, and {called(favourite)} is always open to you.",
    )


@kind("What does learning cost?", "T35")
def cost_of_learning(chance: Chance, level: int) -> Made:
    trick, fame = some_tricks(chance, 2)[0], chance.between(7, 15)
    game = at_work(
        chance, {"favourite": trick.category, "fame": fame, "coins": 18}, "magician", "downtown +0"
    )
    return coins_for_fame(game, trick)


def coins_for_fame(game: Trickerion, trick: Trick) -> Made:
    moves, fame = [f"learn {trick.id}"], game.player(YOU).fame
    paid = game.player(YOU).coins - game.play(*moves).player(YOU).coins
    return ask(
        scene(game, "players", trick),
        paid,
        {Believes.THRESHOLD_IS_A_PRICE: trick.threshold, Believes.LEARNING_IS_FREE: 0},
        moves,
        question=f"You have {fame} Fame. How many Coins does it cost you to learn {trick.name}?",
        nudge="How far are you from the Fame on the card?",
        why=f"You are {paid} short of {trick.threshold}, so you pay {paid}. "
        "Your Fame stays as it is.",
    )


@kind("Make the dice obey", "T36 T39")
def hire_against_the_dice(chance: Chance, level: int) -> Made:
    wanted, other, _ = chance.shuffled(SPECIALISTS)
    game = at_work(
        chance,
        {"shards": 0},
        "magician",
        "downtown +2",
        dice={"inn-a": chance.choice((other, BLANK))},
    )

    def goal(after: Trickerion) -> tuple[bool, str] | None:
        go = after.board.go
        if wanted in after.player(YOU).hired:
            return True, f"The {called(wanted)} joins your team when the week ends."
        return (
            None
            if go and go.points >= 3
            else (False, "Hiring takes 3 action points, and you have too few left.")
        )

    return task(
        scene(game, "downtown"),
        goal,
        [f"set die inn-a {wanted}", f"hire {wanted}"],
        {Believes.X_STILL_WORKS: [[f"hire {wanted}"]]},
        question=f"Your Magician has 5 action points. Hire the {called(wanted)}.",
        nudge="Two of your points can change a die. Specialists are on Inn A.",
    )


@kind("What is the price?", "T40 T41", "T43")
def price_to_pay(chance: Chance, level: int) -> Made:
    dear = [each for each, price in prices().items() if price > 1]
    component, count, bargains = chance.choice(dear), chance.between(2, 3), 2 - level
    market = {"buy": [component, *OPENING_GOODS[1:]]} if level == 1 else {"quick": component}
    game = at_work(chance, {"coins": 14}, "magician", "market +0", market=market)
    moves = [f"buy {count} {component}", *["bargain"] * bargains, "pay"]
    paid, each = game.player(YOU).coins - game.play(*moves).player(YOU).coins, prices()[component]
    if level == 1:
        wrong = {
            Believes.PRICE_IS_FOR_THE_LOT: each - 1,
            Believes.BARGAIN_ON_EACH: count * (each - 1),
        }
        asked = "and bargain once"
        why = f"{count} × {each} is {count * each}, less 1 for bargaining"
    else:
        wrong = {Believes.QUICK_COSTS_ONE: count * each + 1}
        asked = f"from the Quick Order slot. Its usual price is {each}"
        why = f"Each costs {each} + 1, and you buy {count}"
    return ask(
        scene(game, "market" if level == 1 else ""),
        paid,
        wrong,
        moves,
        question=f"You buy {count} {called(component)} {asked}. How many Coins do you pay?",
        nudge="Work out the price of one, then of them all.",
        why=f"{why}: {plural(paid, 'Coin')}.",
    )


@kind("Go shopping", "T40 T41", "T43")
def go_shopping(chance: Chance, level: int) -> Made:
    trick = some_tricks(chance)[0]
    component = chance.choice(list(trick.needs))
    count, on_sale = trick.needs[component], component in OPENING_GOODS
    if on_sale != (level == 1) or (level == 1 and count < 2):
        return None
    held = {each: n for each, n in trick.needs.items() if each != component}
    coins = count - 1 if level == 1 else 9
    game = at_work(
        chance,
        {"tricks": {trick.id: 0}, "components": held, "coins": coins, "shards": 0},
        "magician",
        "market +0",
    )

    def goal(after: Trickerion) -> tuple[bool, str] | None:
        missing = after.player(YOU).missing(trick)
        if not missing:
            return True, f"You now hold all that {trick.name} needs."
        late = any(each.step == "replace" for each in after.board.pending)
        return (
            (False, f"You still lack {missing[component]} {called(component)}.")
            if out_of_points(after) or late
            else None
        )

    buy = f"buy {count} {component}"
    return task(
        scene(game, "market workshop", guides=True),
        goal,
        [buy, "bargain", "pay"] if level == 1 else [f"quick order {component}", buy, "pay"],
        {} if level == 1 else {Believes.ORDERS_COME_AT_ONCE: [[f"order {component}"]]},
        question=f"You have {plural(coins, 'Coin')} and 3 action points. "
        f"Get all that {trick.name} lacks, today.",
        nudge="Spare action points can lower a price." if level == 1 else "It is not on sale yet.",
    )


@kind("How many markers?", "T20 T46", "T46")
def markers_prepared(chance: Chance, level: int) -> Made:
    trick = some_tricks(chance)[0]
    mine = {"tricks": {trick.id: 0}, "components": trick.needs, "engineer": trick.id}
    cards = chance.shuffled(each for each in performances().values() if each.is_riverside)[:3]
    out = 0 if level == 1 else chance.between(2, 3)
    theater = [
        {"card": c.id} | ({c.slots[0]: {"trick": trick.id}} if n < out else {})
        for n, c in enumerate(cards)
    ]
    game = at_work(chance, mine, ENGINEER, WORKSHOP, theater=theater, turn=3)
    moves = [f"prepare {trick.id}"]
    made = game.play(*moves).player(YOU).tricks[0].markers
    wrong = (
        {Believes.ENGINEER_ADDS_NOTHING: trick.markers}
        if level == 1
        else {Believes.ENDLESS_MARKERS: trick.markers + 1}
    )
    why = f"The card says {trick.markers}, and the Engineer's slot adds one."
    if out:
        why += f" But with {out} of its four in the Theater, it gets {counted(made, 'marker')}."
    return ask(
        scene(game, "cards workshop" if out else "workshop"),
        made,
        wrong,
        moves,
        question=f"You prepare {trick.name} in the Engineer's slot. How many markers does it get?",
        nudge="Count those that are in the Theater too." if out else "What does the Engineer do?",
        why=why,
    )
