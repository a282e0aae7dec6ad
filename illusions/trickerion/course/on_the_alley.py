"""Exercises on the Dark Alley, its cards, the Prophecies and the Magicians."""

from ...core.chance import Chance
from ...core.exercise import kind
from ...core.words import counted, listed, plural
from ..game import Trickerion
from ..powers import CARD, PROPHECY, deck_of, powers
from ..terms import (
    BLANK,
    DECKS,
    DOWNTOWN,
    LOCATIONS,
    MARKET,
    SPECIALISTS,
    WORKSHOP,
    action_points,
    called,
    the,
)
from .making import YOU, Made, ask, at_work, position, scene, some_tricks, task
from .misconceptions import Believes


def _cards(chance: Chance, *decks: str) -> list[str]:
    """One of each of these decks."""
    cards = chance.shuffled(powers(CARD))
    return [cards.pop(next(n for n, c in enumerate(cards) if deck_of(c) == d)) for d in decks]


def _with_card(chance: Chance, card: str, who: str, spot: str, **keys: object) -> Trickerion:
    """The learner has just placed this character, with this card."""
    mine = {"hand": card, "specials": {who: card}, "shards": 0}
    return at_work(chance, mine, who, spot, {}, {}, dark_alley=True, **keys)


@kind("How many cards?", "D11 D12")
def cards_from_a_visit(chance: Chance, level: int) -> Made:
    who = chance.choice(("magician", *SPECIALISTS, "apprentice1"))
    spot = f"alley +{chance.below(3)}"
    game = after = at_work(chance, {"shards": 0}, who, spot, {}, {}, dark_alley=True)
    assert game.board.go
    points = game.board.go.points
    for deck in chance.shuffled(DECKS):
        if f"draw {deck}" in after.legal_moves:
            after = after.play(f"draw {deck}")
            after = after.play(after.legal_moves[0])
    kept = len(after.player(YOU).hand)
    if points in (kept, 2 * kept):
        return None
    costs = listed(["1", *["2"] * (kept - 1)])
    return ask(
        scene(game, "alley"),
        kept,
        {Believes.EVERY_DRAW_COSTS_ONE: points, Believes.BOTH_CARDS_ARE_KEPT: 2 * kept},
        after.moves[game.move_count :],
        question=f"Your {called(who)} has {action_points(points)} in the Dark Alley. "
        "How many cards can you add to your hand?",
        rule="D12",
        nudge="The first draw is cheaper than the others.",
        why=f"The draws take {costs} points, and you keep one card from each.",
    )


@kind("Lay a Special card", "D5 D15")
def lay_a_card(chance: Chance, level: int) -> Made:
    place, other, _ = chance.shuffled((DOWNTOWN, MARKET, WORKSHOP))
    right, wrong = _cards(chance, place, other)
    if "freelancer" in (right, wrong):
        return None
    game = position(chance, {"hand": [right, wrong]}, dark_alley=True, phase="assign", turn=2)

    def goal(after: Trickerion) -> tuple[bool, str] | None:
        me = after.player(YOU)
        if not me.planned:
            return None
        if [where for _, where in me.assigned] == [place] * 2:
            return True, f"Your ordinary card sends one, and {powers()[right].name} the other."
        return False, f"That does not send them both to {LOCATIONS[place]}."

    def plans(card: str) -> list[list[str]]:
        pairs = ((place, card), (card, place))
        return [[f"assign magician {a}", f"assign apprentice1 {b}", "done"] for a, b in pairs]

    return task(
        scene(game, "team hand"),
        goal,
        plans(right)[0],
        {Believes.ANY_CARD_GOES_ANYWHERE: plans(wrong)},
        question=f"Send both your characters to {LOCATIONS[place]}.",
        rule="D15",
        nudge="You have one ordinary card for it. Press a card in your hand to lay it.",
    )


@kind("The effect, or the point?", "D16", "D16 D17")
def effect_or_point(chance: Chance, level: int) -> Made:
    wanted, shown, _ = chance.shuffled(SPECIALISTS)
    card = "headhunter" if level == 2 else chance.choice(("interest", "thirst-for-knowledge"))
    dice = {"inn-a": shown if level == 2 else wanted, "inn-b": BLANK}
    game = _with_card(chance, card, "apprentice1", "downtown +1", dice=dice)
    effect, point = ([choice, f"hire {wanted}"] for choice in ("use effect", "take point"))

    def goal(after: Trickerion) -> tuple[bool, str] | None:
        if wanted in after.player(YOU).hired:
            how = "Headhunter saves a point, and any Inn die will do."
            return True, how if level == 2 else "The card's effect is no help, but its point is."
        is_over = not after.board.go or after.move_count > game.move_count + 1
        return (False, f"You have not hired {the(wanted)}.") if is_over else None

    return task(
        scene(game, "downtown"),
        goal,
        effect if level == 2 else point,
        {Believes.A_CARD_GIVES_BOTH: [point if level == 2 else effect]},
        question=f"Your Apprentice has 2 action points, and {powers()[card].name}. "
        f"Hire {the(wanted)}.",
        rule="D16",
        nudge="Hiring takes 3 action points, and an Inn die that shows the character.",
    )


@kind("Which cards are left?", "D18 D19")
def cards_after_the_week(chance: Chance, level: int) -> Made:
    used, idle, *kept = _cards(chance, WORKSHOP, MARKET, *DECKS[: chance.between(1, 3)])
    mine = {"hand": [used, idle, *kept], "specials": {"magician": used, "apprentice1": idle}}
    mine["placed"] = {"magician": WORKSHOP}
    game, moves = position(chance, mine, dark_alley=True, phase="place"), ["idle apprentice1"]
    left = len(game.play(*moves).player(YOU).hand)
    return ask(
        scene(game, "team hand"),
        left,
        {Believes.IDLE_SPENDS_THE_CARD: left - 1, Believes.CARDS_COME_BACK: left + 1},
        moves,
        question=f"You hold {plural(left + 1, 'Special card')}. Your Magician has worked with one. "
        "Your Apprentice has another, but you leave them Idle. How many do you hold next week?",
        rule="D18",
        nudge="Which of the two cards has been used?",
        why=f"{powers()[used].name} is discarded, and {powers()[idle].name} comes back.",
    )


@kind("The next Prophecy", "D13 D61")
def next_prophecy(chance: Chance, level: int) -> Made:
    harmless = (each for each in powers(PROPHECY).values() if "place" not in each.on)
    active, *coming = chance.shuffled(harmless)[:4]
    turns, town = chance.between(1, 2), {"prophecy": active.id, "coming": [p.id for p in coming]}
    game = at_work(chance, {}, "manager", "alley +0", dark_alley=True, turn=3, alley=town)
    moves = ["tell fortune"] * turns
    following = powers()[game.play(*moves).board.prophecies[0]]
    return ask(
        scene(game, "prophecy alley"),
        [following.name],
        {
            Believes.THE_LAST_COMES_FIRST: [coming[-turns].name],
            Believes.A_PROPHECY_STAYS: [active.name],
        },
        moves,
        question=f"You use Fortune Telling {('once', 'twice')[turns - 1]}, and nobody else does. "
        "Which Prophecy is active next week?",
        rule="D13",
        nudge="Number 1 is due next. Where does Fortune Telling put it?",
        offered=[each.name for each in (active, *coming)],
        why=f"{listed(each.name for each in coming[:turns])} went to the back, "
        f"so {following.name} is first in the row.",
    )


@kind("Under a Prophecy", "D60 D63", "D64")
def cost_under_a_prophecy(chance: Chance, level: int) -> Made:
    trick, coins = some_tricks(chance)[0], chance.choice("3456")
    prophecy, card, move, doing = chance.choice(
        (
            ("Y12", "thirst-for-knowledge", f"learn {trick.id}", f"learn {trick.name}"),
            ("Y24", "interest", f"take coins {coins}", f"take {coins} Coins"),
            ("Y25", "headhunter", "hire apprentice", "hire an Apprentice"),
        )
    )
    dice = {"residence-a": trick.category, "residence-b": BLANK, "inn-a": BLANK}
    keys = {"turn": 2, "dice": dice | {"inn-b": "apprentice", "bank-a": coins}}
    keys["alley"], spot = {"prophecy": prophecy}, f"downtown +{chance.below(3)}"
    if level == 2:
        game = _with_card(chance, card, "magician", spot, **keys).play("use effect")
    else:
        game = at_work(chance, {}, "magician", spot, {}, {}, dark_alley=True, **keys)
    before, after = game.board.go, game.play(move).board.go
    assert before and after
    helped = f", with the effect of {powers()[card].name}" if level == 2 else ""
    wrong = {Believes.A_PROPHECY_WAITS: before.points - (3 if level == 1 else 2)}
    return ask(
        scene(
            game, "prophecy downtown" if level == 1 else "prophecy", *[powers()[card]] * (level - 1)
        ),
        after.points,
        wrong | ({Believes.DOWN_TO_NOTHING: before.points} if level == 2 else {}),
        [move],
        question=f"Your Magician has {action_points(before.points)}, and is about to {doing}"
        f"{helped}. How many are left then?",
        rule="D64" if level == 2 else "D60",
        nudge="Read the Prophecy.",
        why=f"{powers()[prophecy].name} makes it 1 action point"
        + (", and no card can make it less." if level == 2 else ", in place of 3."),
    )


@kind("Your Magician's ability", "D6 D72", "D71")
def use_your_ability(chance: Chance, level: int) -> Made:
    return _stacking(chance) if level == 2 else _for_the_masses(chance)


def _for_the_masses(chance: Chance) -> Made:
    held = {each.id: 0 for each in some_tricks(chance)[: chance.between(2, 3)]}
    sent = dict(zip(("magician", "apprentice1"), chance.shuffled(("market", "alley")), strict=True))
    mine = {"magician": "gentleman", "tricks": held, "assigned": sent}
    game = position(chance, mine, dark_alley=True, phase="place")
    first, second = (f"place {who} {where} +2" for who, where in sent.items())
    gained = game.play(first, "done", second).totals[YOU] - game.totals[YOU]
    return ask(
        scene(game, "team", powers()["gentleman"]),
        gained,
        {Believes.ABILITY_IS_FOR_THE_TEAM: 2 * gained, Believes.ABILITY_NEEDS_A_CARD: 0},
        [first, "done", second],
        question=f"You are the Gentleman, and have {counted(len(held), 'trick')}. "
        "How much Fame do you gain by placing both these characters?",
        rule="D72",
        nudge="Whom does the ability name?",
        why=f"Your Magician gains {gained}, which is 1 for each trick. The Apprentice gains none.",
    )


def _stacking(chance: Chance) -> Made:
    trick = next(each for each in some_tricks(chance, 2) if each.pays.fame > 2)
    mine = {"magician": "electra", "tricks": {trick.id: 0}, "placed": {"magician": "friday stage"}}
    show = {"card": "R06", "A1": {"trick": trick.id, "stacked": True}}
    game = position(chance, mine, dark_alley=True, phase="perform", theater=[show])
    fame = game.payout(YOU, "R06", "friday").items[0].amount.fame
    return ask(
        scene(game, "", trick, powers()["electra"]),
        fame,
        {Believes.A_STACK_PAYS_TWICE: 2 * trick.pays.fame},
        question=f"You are Electra, and have stacked two markers of {trick.name}. "
        "How much Fame does the stack pay on Friday?",
        rule="D71",
        nudge="What is the trick's level?",
        why=f"It pays its own {trick.pays.fame}, and {trick.level} more for its level.",
    )
