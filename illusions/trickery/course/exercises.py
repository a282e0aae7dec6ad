"""The generators of exercises. Each deals a position, and reads the answer off the engine."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from ...core.chance import MAX_SEED, Chance
from ...core.exercise import Answer, Exercise, Frame, Mistake, kind
from ...core.questions import NOBODY, Question, Task
from ...core.seating import NAMES
from ..cards import DECK, FAMILIES, Card, Cards, family_favor, gain, of_family, total, why_gain
from ..game import Trickery
from ..notation import Stack, read_move
from ..orders import WAYS, Orders
from ..position import DISMISS, KEEP, PLACES, Phase
from .misconceptions import Believes
from .scene import YOU, Scene

Made = Exercise[Scene] | None

_RIVALS = NAMES[1:]
_NO_CARD, _CANNOT_TELL, _UNSEEN = "No card at all", "You cannot tell", "The unseen third card"


def _table(chance: Chance, held: int = 0, fewest: int = 3, **keys: Any) -> Trickery:
    """At the start of a round, with `held` cards in each collection."""
    names = [YOU, *chance.shuffled(_RIVALS)[: fewest - 1 + chance.below(2)]]
    cards = chance.shuffled(DECK)
    seats = {name: {"collection": cards[n * held :][:held]} for n, name in enumerate(names)}
    keys = {"round": held + 1, "leader": chance.choice(names), **keys}
    return Trickery.set_up(seats, seed=chance.below(MAX_SEED), **keys)


def _neighbours(game: Trickery) -> tuple[str, str]:
    """Who gets your stack, and who stacks for you."""
    now = game.position.round
    return game.players[now.receiver(0)], game.players[now.giver(0)]


def _stacked(game: Trickery) -> Trickery:
    while game.position.round.phase is Phase.STACK:
        game = game.play(game.legal_moves[0])
    return game


def _all_say(game: Trickery, choice: str) -> Trickery:
    return game.play(*[choice] * len(game.waiting))


def _shown(scene: Scene, later: Trickery, intro: str) -> Sequence[Frame[Scene]]:
    moves = [each.written_move for each in later.history[scene.game.move_count + 1 :]]
    return scene.walk(moves, intro)


def _unlike(cards: Cards) -> bool:
    return len(set(cards)) == len(cards)


@kind("Whose cards are these?", "F3", "F4")
def whose_cards(chance: Chance, level: int) -> Made:
    game = _table(chance, round=level)
    (receiver, giver), way = _neighbours(game), game.position.round.direction
    scene = Scene(game if level == 1 else _stacked(game), YOU)
    mistakes = [
        Mistake(Believes.DEALT_CARDS_ARE_MINE, YOU),
        Mistake(Believes.AGAINST_THE_ARROW, giver)
        if level == 1
        else Mistake(Believes.STACKS_ARE_SWAPPED, receiver),
    ]
    return Question(
        question="You have been dealt three cards. Who will end up with one of them?"
        if level == 1
        else "You are looking at the top card of a stack. Who put it there?",
        scene=scene,
        nudge="Follow the arrows from your seat." if level == 1 else "Follow the arrows backwards.",
        offered=game.players,
        right=receiver if level == 1 else giver,
        why=f"Stacks pass {way}: yours goes to {receiver}, and you get the one that {giver} made.",
        mistakes=mistakes,
        walk=lambda _: _shown(Scene(game), _stacked(game), "Here every card is face up."),
    )


@kind("Who gets my stack?", "F10")
def who_gets_my_stack(chance: Chance, level: int) -> Made:
    game = later = _table(chance, chance.below(2), fewest=4)
    now = game.position.round
    while later.position.round.number == now.number:
        later = _all_say(_stacked(later), KEEP)
    (today, _), (right, _) = _neighbours(game), _neighbours(later)
    return Question(
        question=f"This is round {now.number}. Who will get your stack in the next round?",
        scene=Scene(game, YOU),
        nudge="The arrows show this round. What happens to them when it ends?",
        offered=game.players[1:],
        right=right,
        why=f"This round your stack goes to {today}, on your {now.direction}. "
        f"Next round it goes the other way, to {right}.",
        mistakes=[Mistake(Believes.DIRECTION_STAYS, today)],
        walk=lambda _: _shown(Scene(game), _stacked(later), "Here every card is face up."),
    )


def _stacking(
    game: Trickery,
    order: Cards,
    then: Callable[[Trickery], Trickery] = lambda passed: passed,
    **keys: Any,
) -> Task[Scene]:
    scene = Scene(game, YOU, favor=bool(game.position.collections[0]))

    def describe(answer: Answer) -> str:
        return "From the top: " + ", ".join(Card(c).name for c in answer[0].split()[1:]) + "."

    def walk(answer: Answer) -> Sequence[Frame[Scene]]:
        return _shown(scene, then(_stacked(game.play(*answer))), "Here every card is face up.")

    one_way = (str(Stack(order)),)
    return Task(
        scene=scene,
        one_way=one_way,
        spell=lambda move: str(read_move(move)),
        describe=describe,
        walk=walk,
        **keys,
    )


@kind("Make a stack", "F3")
def make_a_stack(chance: Chance, level: int) -> Made:
    game = _table(chance)
    hand, (receiver, _) = game.position.round.hands[0], _neighbours(game)
    wanted = tuple(chance.shuffled(hand))
    if wanted == hand or not _unlike(hand):
        return None

    def goal(after: Trickery) -> tuple[bool, str]:
        made = after.position.round.stacks[0]
        return (
            made == wanted,
            f"In your order, the {made[0].name} is seen first, and the {made[2].name} last.",
        )

    return _stacking(
        game,
        wanted,
        question=f"Stack these so that {receiver} sees the {wanted[0].name} first, "
        f"and the {wanted[2].name} only after dismissing twice.",
        nudge="Drag one card onto another, or tap two, to swap them.",
        goal=goal,
        mistakes=[Mistake(Believes.TOP_IS_LAST, str(Stack(wanted[::-1])))],
    )


@kind("May I go back?", "F5 F6", "F7")
def going_back(chance: Chance, level: int) -> Made:
    game = _all_say(_stacked(_table(chance, 1)), DISMISS)
    first, second, third = cards = game.position.round.received(0)
    mine = game.position.collections[0]
    if not _unlike(cards) or gain(mine, first) <= gain(mine, second):
        return None
    scene, end = Scene(game, YOU, favor=True), _all_say(game, DISMISS)
    common: dict[str, Any] = {
        "scene": scene,
        "walk": lambda _: _shown(scene, end, f"The {first.name} is on the Dismiss pile."),
    }
    if level == 1:
        return Question(
            question=f"You dismissed the {first.name}, and the second would give you less Favor. "
            "Choose every card that you can still end up with.",
            nudge="Where is the first card now?",
            offered=(first.name, second.name, _UNSEEN),
            several=True,
            right=(second.name, _UNSEEN),
            why=f"You can keep the {second.name}, or dismiss it and take the third card.",
            mistakes=[
                Mistake(Believes.MAY_GO_BACK, (first.name, second.name, _UNSEEN)),
                Mistake(Believes.MAY_GO_BACK, (first.name, second.name)),
                Mistake(Believes.MAY_GO_BACK, first.name),
                Mistake(Believes.ONE_DISMISSAL, second.name),
            ],
            **common,
        )
    if gain(mine, third) >= 0:
        return None
    return Question(
        question=f"Say that you dismiss this card too, and the third is the {third.name}, "
        "which would cost you Favor. What do you end up with?",
        nudge="How many cards does each player get in a round?",
        offered=(first.name, second.name, third.name, _NO_CARD),
        right=end.position.collections[0][-1].name,
        why=f"After two dismissals you must keep the {third.name}.",
        mistakes=[
            Mistake(Believes.MAY_TAKE_NOTHING, _NO_CARD),
            Mistake(Believes.MAY_GO_BACK, first.name),
            Mistake(Believes.MAY_GO_BACK, second.name),
        ],
        **common,
    )


def _itemised(cards: Cards) -> str:
    families = (of_family(cards, family) for family in FAMILIES)
    kinds = {1: "The lone {} scores {}.", 2: "The pair of {} cards scores {}."}
    many = "The {} cards score their sum, {}."
    parts = (kinds.get(len(f), many).format(f[0].family, family_favor(f)) for f in families if f)
    return f"{' '.join(parts)} That makes {total(cards)}."


@kind("What does this collection score?", "F11", "F11")
def score_collection(chance: Chance, level: int) -> Made:
    game = _table(chance, 3 + level, fewest=2, rounds=7)
    cards = game.position.collections[0]
    sizes = Counter(card.family for card in cards).values()
    if 2 not in sizes or (max(sizes) > 2) != (level == 2):
        return None
    values = Counter(card.value for card in cards)
    lone = sum(card.value for card in cards if len(of_family(cards, card.family)) == 1)
    wrong = {
        Believes.ALL_CARDS_SCORE: sum(card.value for card in cards),
        Believes.PAIRS_ARE_BY_VALUE: sum(value * n for value, n in values.items() if n != 2),
        **({Believes.ONLY_LONE_CARDS_SCORE: lone} if level == 2 else {}),
    }
    scene = Scene(game, YOU, only=YOU)
    return Question(
        question="How much Favor is your collection worth?",
        scene=scene,
        nudge="Count the cards of each family first.",
        right=game.totals[YOU],
        why=_itemised(cards),
        mistakes=[Mistake(belief, n) for belief, n in wrong.items()],
        walk=lambda _: scene.walk((), _itemised(cards)),
    )


@kind("What would this card do?", "F11", "F11")
def favor_if_kept(chance: Chance, level: int) -> Made:
    game = _stacked(_table(chance, 1 + level))
    mine, card = game.position.collections[0], game.view(YOU).round.seen[0]
    if len(of_family(mine, card.family)) != level:
        return None
    scene, end, now = Scene(game, YOU, favor=True), _all_say(game, KEEP), total(mine)
    wrong = (
        {Believes.ALL_CARDS_SCORE: now + card.value, Believes.ONLY_THE_NEW_CARD_IS_LOST: now}
        if level == 1
        else {Believes.ONLY_LONE_CARDS_SCORE: now}
    )
    return Question(
        question=f"You have {now} Favor. How much will you have if you keep the {card.name}?",
        scene=scene,
        nudge=f"How many {card.family} cards would you hold?",
        right=end.totals[YOU],
        why=f"You go from {now} to {end.totals[YOU]}. {_itemised((*mine, card))}",
        mistakes=[Mistake(belief, n) for belief, n in wrong.items()],
        walk=lambda _: _shown(scene, end, "Say that everyone keeps their first card."),
    )


@kind("Who knows what?", "F8", "F8")
def who_knows(chance: Chance, level: int) -> Made:
    start = _stacked(_table(chance))
    (receiver, giver), now = _neighbours(start), start.position.round
    game = start
    for name in start.waiting:  # someone must dismiss, or the cards would be turned up
        keeper = receiver if level == 2 else YOU
        game = game.play(KEEP if name == keeper else DISMISS, by=name)
    walk = _shown(Scene(start), game, "Here every card is face up.")
    if level == 1:
        return Question(
            question="You kept your first card. Who knows the two cards that lay under it?",
            scene=Scene(game, YOU),
            nudge="Who has seen all three cards of that stack?",
            offered=(*game.players, NOBODY),
            right=giver,
            why=f"{giver} made your stack. Its other two cards were dismissed unseen.",
            mistakes=[
                Mistake(Believes.MAY_PEEK, YOU),
                Mistake(Believes.NOBODY_KNOWS, NOBODY),
                Mistake(Believes.STACKS_ARE_SWAPPED, receiver),
            ],
            walk=lambda _: walk,
        )
    made, held = now.stacks[0], game.view(YOU).round.kept[now.receiver(0)]
    if not (held and _unlike(made)):
        return None
    order = ", ".join(card.name for card in made)
    return Question(
        question=f"From the top, you stacked {order}. {receiver} said keep at once. "
        f"Which card does {receiver} hold?",
        scene=Scene(game, YOU, tells=False),
        nudge="Which card was being looked at?",
        offered=(*sorted(card.name for card in made), _CANNOT_TELL),
        right=held.name,
        why=f"{receiver} kept the {PLACES[0]} card, which you know is the {held.name}.",
        mistakes=[
            Mistake(Believes.KEPT_IS_SECRET, _CANNOT_TELL),
            Mistake(Believes.TOP_IS_LAST, made[2].name),
        ],
        walk=lambda _: walk,
    )


def _for_a_neighbour(chance: Chance) -> tuple[Trickery, str, Cards, Cards]:
    game = _table(chance, 2)
    now = game.position.round
    return game, _neighbours(game)[0], now.hands[0], now.collections[now.receiver(0)]


@kind("Which card hurts most?", "F11")
def worst_card(chance: Chance, level: int) -> Made:
    game, receiver, hand, theirs = _for_a_neighbour(chance)
    worst, next_worst, _ = sorted(hand, key=lambda card: gain(theirs, card))
    lowest = min(hand, key=lambda card: card.value)
    if (
        gain(theirs, worst) == gain(theirs, next_worst)
        or gain(theirs, worst) >= 0
        or lowest == worst
    ):
        return None
    scene = Scene(game, YOU, favor=True)
    why = f"The {worst.name} costs {receiver} {-gain(theirs, worst)}. {why_gain(theirs, worst)}"
    return Question(
        question=f"Which of your three cards would leave {receiver} with the least Favor?",
        scene=scene,
        nudge=f"Look at the families that {receiver} already holds.",
        offered=tuple(dict.fromkeys(card.name for card in hand)),
        right=worst.name,
        why=why,
        mistakes=[Mistake(Believes.LOWEST_IS_WORST, lowest.name)],
        walk=lambda _: scene.walk((), why),
    )


@kind("Lay the bait", "F3 F11", "F3 F11")
def lay_the_bait(chance: Chance, level: int) -> Made:
    game, receiver, hand, theirs = _for_a_neighbour(chance)
    way = next(each for each in WAYS if each.name == ("Content", "Comparing")[level - 1])
    orders = Orders(hand, theirs)
    favor = {order: row[way.name] for order, row in orders.favor.items()}
    best = min(favor, key=favor.__getitem__)
    if not _unlike(hand) or favor[hand] == favor[best]:
        return None

    def goal(after: Trickery) -> tuple[bool, str]:
        made = after.position.round.stacks[0]
        text = (
            f"{receiver} keeps the {orders.kept[made][way.name].name}, and has {favor[made]} Favor."
        )
        fine = favor[made] == favor[best]
        return fine, text + (
            " No order does better." if fine else f" Another order leaves only {favor[best]}."
        )

    def choosing(passed: Trickery) -> Trickery:
        kept = orders.kept[passed.position.round.stacks[0]][way.name]
        while passed.position.round.number == game.position.round.number:
            early = passed.to_move == receiver and passed.view(receiver).round.seen[-1] != kept
            passed = passed.play(DISMISS if early else KEEP)
        return passed

    return _stacking(
        game,
        best,
        choosing,
        question=f"{receiver} always {way.habit}. Stack these to leave {receiver} the least Favor.",
        nudge=f"Work out what each card does to {receiver}'s collection. Which could be kept?",
        goal=goal,
    )
