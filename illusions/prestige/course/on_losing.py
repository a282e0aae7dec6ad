"""Exercises on what losing brings: apprentices and props (P9-P11)."""

from ...core.exercise import Mistake
from ...core.questions import Question
from ...core.words import counted, listed
from ..game import Prestige
from ..moves import Mark
from .challenge import pose
from .dealer import Dealer, Made, kind, value
from .misconceptions import Believes
from .on_tricks import one_trick
from .questions import Marking
from .scene import YOU, Scene, Show, Taught, position
from .walkthrough import told, walk_moves


@kind("Who takes an apprentice?", "P10", "P10")
def who_gains(deal: Dealer, level: int) -> Made:
    """At level 2 one loser's reserve is full."""
    off = deal.off_suit()
    plays = [deal.of_suit(), *deal.chance.shuffled([deal.of_suit(), deal.of_suit(), off])]
    plain = one_trick(deal, plays, Taught.APPRENTICES)
    winner = plain.play(*plays).trick.ranking[0].player
    discarder = plain.players[plays.index(off)]
    full = next(name for name in plain.players if name not in (winner, discarder))
    reserves = {name: deal.between(0, 2) for name in plain.players} | (
        {full: 3} if level == 2 else {}
    )
    start = one_trick(deal, plays, Taught.APPRENTICES, **reserves)
    game = start.play(*plays)
    gain = tuple(name for name in game.players if game.apprentices[name] > reserves[name])
    mistakes = [
        Mistake(Believes.WINNER_GAINS, winner),
        Mistake(Believes.WINNER_GAINS, (winner, *gain)),
        Mistake(Believes.FOLLOWERS_GAIN, tuple(name for name in gain if name != discarder)),
    ]
    if level == 2:
        mistakes.append(Mistake(Believes.NO_LIMIT, (full, *gain)))
    return Question(
        question="Pick everyone who takes an apprentice after this trick.",
        scene=Scene(start, Show.TRICK | Show.RESERVES, Taught.APPRENTICES, trick=game.trick),
        nudge="First find the winner. Then look at everyone else's reserve.",
        offered=game.players,
        several=True,
        right=gain,
        why=f"{winner} wins. "
        + told((e for e in game.events if e.rule == "P10"), Taught.APPRENTICES),
        mistakes=mistakes,
        walk=lambda _: walk_moves(start, plays, "Watch the reserves.", Taught.APPRENTICES),
    )


@kind("Your reserve after a trick", "P9 P10")
def reserve_after(deal: Dealer, level: int) -> Made:
    held = deal.between(2, 3)
    spent = deal.between(2, held)
    mine = deal.of_suit(2, 8)
    plays = [f"{mine} +{spent}", deal.of_suit(12), deal.of_suit(2, 11)]
    seats = deal.seats(plays, (YOU, "Ben", "Cleo"), 2)
    seats[YOU]["apprentices"] = held
    start = position(seats, Taught.APPRENTICES)
    game = start.play(*plays)
    now = game.apprentices[YOU]
    return Question(
        question=f"You had {counted(held, 'apprentice')} and led this trick. "
        "How many do you have after it?",
        scene=Scene(game, Show.TRICK, Taught.APPRENTICES),
        nudge="How many did you put on your card? And did you win or lose?",
        right=now,
        why=f"You had {held} and spent {spent}. You lost, so you take one, which makes {now}.",
        mistakes=[
            Mistake(Believes.APPRENTICES_RETURN, game.rules.apprentice_limit),
            Mistake(Believes.WINNER_GAINS, held - spent),
        ],
        walk=lambda _: walk_moves(start, plays, "Watch your reserve.", Taught.APPRENTICES),
    )


@kind("The fewest apprentices that win", "P7 P9", "P7 P9")
def fewest_apprentices(deal: Dealer, level: int) -> Made:
    """At level 2 a rival has used apprentices too, and there are two cards to choose from."""
    rival, raised = deal.of_suit(8, 13), deal.between(1, 2) * (level - 1)
    target = value(rival) + raised
    mine = deal.of_suit(target - 2, target)
    second = deal.of_suit(2, value(mine)) if level == 2 else deal.off_suit()
    plays = deal.chance.shuffled([f"{rival} +{raised}", deal.of_suit(2, value(rival))])
    seat = {"hand": [mine, second, deal.off_suit()], "apprentices": 3}
    gap = target - value(mine)
    mistakes = [Mistake(Believes.EQUAL_WINS, f"{mine} +{gap}")]
    if gap < 2:
        mistakes.append(Mistake(Believes.APPRENTICES_RETURN, f"{mine} +3"))
    return pose(
        deal.last_to_play(seat, plays, Taught.APPRENTICES),
        "Win this trick, with as few apprentices as you can.",
        "win with the fewest apprentices",
        taught=Taught.APPRENTICES,
        nudge="Count up from your card to one above the best on the table: 10, J, Q, K, A.",
        mistakes=mistakes,
    )


@kind("Mark the props", "P11", "P11", "P11")
def mark_props(deal: Dealer, level: int) -> Made:
    """Two props; three props; three of which one has no open box."""
    edition = deal.edition
    mine = deal.of_suit(6, 10) if level == 1 else deal.of_suit(2, 5)
    winner = deal.of_suit(11)
    mine = mine if edition.is_house else deal.of_suit(2, value(winner) - 1)
    shown, marked = edition.props_on(mine), {}
    # A box is pressed once, so a card that shows a prop twice could not be answered.
    if len(shown) < (2 if level == 3 else 1) or len(set(shown)) < len(shown):
        return None
    if level == 3:
        full = deal.chance.choice(edition.props_on(mine))
        marked = {each.id: full for each in edition.illusions if full in each.props}
    seats = {YOU: {"hand": [mine], "marked": marked}, "Ben": [winner]}
    game = position(seats, Taught.PROPS, leader="Ben").play(winner, mine)
    marks = [move for move in game.view(YOU).options if isinstance(move, Mark)]
    sheet = game.sheets[YOU]
    theirs = [
        str(Mark(prop, each)) for prop in edition.props_on(winner) for each in sheet.open_for(prop)
    ]
    if not marks or set(edition.props_on(winner)) & set(shown):
        return None
    own = list(map(str, marks))
    every_box = [
        tuple(own),
        *(tuple(str(m) for m in marks if m.prop == p) for p in game.position.props_to_mark),
    ]
    return Marking(
        question="You lost this trick. Press the boxes that you now mark.",
        scene=Scene(game, Show.TRICK | Show.RESERVES | Show.SHEET, Taught.PROPS),
        nudge="Find your own card. Its props are the small pictures down its left side.",
        mistakes=[
            *(Mistake(Believes.MARK_EVERY_BOX, answer) for answer in every_box),
            *(Mistake(Believes.MARK_ONE_PROP, move) for move in own),
            *(Mistake(Believes.WINNERS_PROPS, move) for move in theirs),
        ],
    )


@kind("Complete an illusion", "P11", "P11")
def complete_illusion(deal: Dealer, level: int) -> Made:
    """At level 1 the card is already lost. At level 2 it must be chosen first."""
    edition = deal.edition
    if not edition.illusions:
        return None
    illusion = deal.chance.choice(edition.illusions)
    lead = deal.of_suit(11, 13)
    mine, decoy, ace = deal.of_suit(6, 10), deal.of_suit(6, 10), deal.of_suit(14)
    needs = [prop for prop in edition.props_on(mine) if prop in illusion.props]
    if len(needs) < min(2, max([1, *map(len, edition.props.values())])) or set(needs) <= set(
        edition.props_on(decoy)
    ):
        return None
    marked = {illusion.id: [prop for prop in illusion.props if prop not in needs]}
    seat = {"hand": [mine, decoy, ace], "marked": marked}
    game: Prestige = deal.last_to_play(seat, [lead], Taught.PROPS)
    if level == 1:
        game = game.play(mine)
        question = "You lost this trick. Mark your props to complete an illusion."
        astray = [move for move in game.legal_moves if not move.endswith(illusion.id)]
        because = f"{illusion.name} needed both {listed(needs)}, and now it cannot get both."
        because = because if len(needs) == 2 else f"{illusion.name} needed {listed(needs)}."
        mistakes = [Mistake(Believes.MARKS_MOVE, move, because) for move in astray]
    else:
        question = f"Play a card and mark its props, to complete {illusion.name}."
        shown = listed(edition.props_on(decoy)) or "none"
        shows = f"It needs {listed(needs)}, but the {decoy.name} shows {shown}."
        mistakes = [
            Mistake(Believes.WINNER_MARKS, ace),
            Mistake(Believes.ANY_PROP_FITS, decoy, shows),
        ]
    return pose(
        game,
        question,
        "complete an illusion",
        taught=Taught.PROPS,
        nudge=f"Which boxes are still open in {illusion.name}?",
        mistakes=mistakes,
    )
