"""Exercises on following suit and winning a trick, with and without jokers (P6-P8)."""

from collections.abc import Sequence

from ...core.cards import HIGH_JOKER, LOW_JOKER, Cards, named
from ...core.errors import IllegalMove
from ...core.exercise import Answer, Mistake
from ...core.questions import NOBODY, Question
from ...core.words import capital, whose
from ..game import Prestige
from ..moves import Play
from ..narration import why_won
from ..notation import read_move
from .challenge import pose
from .dealer import RIVALS, Dealer, Made, kind, value
from .misconceptions import Believes
from .scene import NO_PROPS, YOU, Scene, Show, Taught, position
from .walkthrough import Frames, walk_moves

NAMES = ("Ada", *RIVALS)


def one_trick(deal: Dealer, plays: Sequence[str], taught: Taught, **reserves: int) -> Prestige:
    """A position from which Ada and the rivals can make these plays."""
    seats = deal.seats(plays, NAMES, 2)
    for name, reserve in reserves.items():
        seats[name]["apprentices"] = reserve
    return position(seats, taught, edition=NO_PROPS)


@kind("Pick every legal card", "P6", "P6", "P6 P8", "P6 P8")
def legal_cards(deal: Dealer, level: int) -> Made:
    """Levels 1 and 3 can follow suit, and 2 and 4 cannot. From 3 on there is a joker."""
    taught = Taught.JOKERS if level > 2 else Taught.TRICKS
    lead, suit = deal.of_suit(6, 11), deal.led
    mine = [deal.of_suit(2, value(lead)), deal.of_suit(value(lead))] if level % 2 else []
    joker = [deal.chance.choice((HIGH_JOKER, LOW_JOKER))] if level > 2 else []
    hand = [*mine, *joker, deal.card(deal.twin), *deal.off_suits(3)]
    game = deal.last_to_play({"hand": hand}, [lead, deal.of_suit()], taught, edition=NO_PROPS)
    view = game.view(YOU)
    legal = Cards(dict.fromkeys(move.card for move in view.options if isinstance(move, Play)))
    twins = view.hand.of_suit(deal.twin)
    if mine:
        why = f"{capital(suit.plural)} were led, so only {named(legal)} are allowed."
        mistakes = [
            Mistake(Believes.ANY_CARD_GOES, view.hand),
            Mistake(Believes.MUST_BEAT, mine[1], f"The {mine[0].name} loses, but is allowed."),
            Mistake(Believes.COLOUR_IS_SUIT, (*legal, *twins)),
            *(Mistake(Believes.JOKER_ANY_TIME, (*legal, card)) for card in joker),
        ]
    else:
        why = f"{capital(suit.plural)} were led and you hold none, so you may play anything."
        mistakes = [
            Mistake(Believes.VOID_IS_STUCK, ()),
            Mistake(Believes.COLOUR_IS_SUIT, twins),
            *(Mistake(Believes.JOKER_IS_FORCED, card) for card in joker),
        ]

    def walk(answer: Answer) -> Frames:
        refused = [card for card in answer if card not in legal][:1]
        allowed = [card for card in legal if card not in answer] or list(legal)
        return walk_moves(game, [*refused, allowed[0]], "It is your turn.", taught)

    return Question(
        question="Your turn. Pick every card that you may play.",
        scene=Scene(game, Show.TRICK, taught),
        nudge="Which suit is the first card of the trick? Do you hold any of it?",
        offered=view.hand,
        several=True,
        right=legal,
        why=why,
        mistakes=mistakes,
        walk=walk,
    )


def _contest(deal: Dealer, level: int) -> tuple[list[str], list[tuple[Believes, str]]]:
    """The plays of a trick, lead first, and which play each misconception would pick."""
    best = deal.of_suit(7, 12)
    top = value(best)
    low, high_off = deal.of_suit(2, top - 1), deal.off_suit(top + 1)
    if level == 1:
        return [low, *deal.chance.shuffled([best, high_off])], [(Believes.ANY_SUIT_WINS, high_off)]
    if level == 2:
        raised = deal.of_suit(top - 2, top - 1)
        plays = [low, best, f"{raised} +{top - value(raised) + 1}"]
        return [*deal.chance.shuffled(plays), high_off], [
            (Believes.PRINTED_VALUE, best),
            (Believes.ANY_SUIT_WINS, high_off),
        ]
    if level == 3:
        level_with = deal.of_suit(top - 3, top - 1)
        equal = f"{level_with} +{top - value(level_with)}"
        return [*deal.chance.shuffled([low, best]), equal], [(Believes.EQUAL_WINS, equal)]
    if level == 4:
        follow = deal.chance.shuffled([HIGH_JOKER, LOW_JOKER, best])
        return [low, *follow], [(Believes.JOKER_HAS_NO_SUIT, best)]
    lead = f"{LOW_JOKER} as {deal.led}"
    if deal.between(0, 1):
        return [lead, high_off, deal.off_suit(2, top)], [(Believes.ANY_SUIT_WINS, high_off)]
    beliefs = [(Believes.ANY_JOKER_WINS, lead), (Believes.ANY_SUIT_WINS, high_off)]
    return [lead, *deal.chance.shuffled([low, high_off])], beliefs


@kind("Who wins?", "P7", "P7 P9", "P7 P9", "P7 P8", "P7 P8")
def who_wins(deal: Dealer, level: int) -> Made:
    taught = Taught.TRICKS if level == 1 else Taught.APPRENTICES if level <= 3 else Taught.JOKERS
    plays, beliefs = _contest(deal, level)
    start = one_trick(deal, plays, taught)
    game = start.play(*plays)
    return Question(
        question="Who wins this trick?",
        scene=Scene(game, Show.TRICK, taught),
        rule="P8" if level > 3 else "P9" if level == 2 else "P7",
        nudge="Which cards count as the suit led, and what is each of those worth?",
        offered=game.players,
        right=game.trick.ranking[0].player,
        why=why_won(game.trick),
        mistakes=[Mistake(belief, NAMES[plays.index(play)]) for belief, play in beliefs],
        walk=lambda _: walk_moves(start, plays, "The same trick, card by card.", taught),
    )


@kind("What the winner keeps", "P7")
def won_pile(deal: Dealer, level: int) -> Made:
    plays = [deal.of_suit() for _ in range(3)]
    start = one_trick(deal, plays, Taught.TRICKS)
    game = start.play(*plays)
    winner = game.trick.ranking[0].player
    kept = game.view(winner).won
    return Question(
        question=f"{winner} wins this trick. Pick every card that goes to {winner}'s won pile.",
        scene=Scene(game, Show.TRICK, Taught.TRICKS),
        nudge="In this game, every card stays with the player who played it.",
        offered=game.trick.cards,
        label="The cards of the trick",
        several=True,
        right=kept,
        why=f"{winner} keeps {named(kept)}. The others go to their own players' lost piles.",
        mistakes=[Mistake(Believes.WHOLE_TRICK, game.trick.cards)],
        walk=lambda _: walk_moves(start, plays, "Watch the piles.", Taught.TRICKS),
    )


@kind("Win the trick", "P6 P7", "P8")
def win_trick(deal: Dealer, level: int) -> Made:
    if level == 2:
        return _lead_the_low_joker(deal)
    best = deal.of_suit(7, 11)
    low, high, off = deal.of_suit(2, value(best)), deal.of_suit(value(best), 13), deal.off_suit(14)
    plays = deal.chance.shuffled([best, deal.of_suit(2, value(best))])
    game = deal.last_to_play({"hand": [low, high, off, deal.off_suit()]}, plays, Taught.TRICKS)
    because = f"You hold a {deal.led.singular}, so you may not even play the {off.name}."
    return pose(
        game,
        "Play a card that wins this trick.",
        "win the trick",
        taught=Taught.TRICKS,
        nudge="Find the highest card of the suit led on the table. Can you top it?",
        mistakes=[Mistake(Believes.ANY_SUIT_WINS, off, because)],
    )


def _lead_the_low_joker(deal: Dealer) -> Made:
    held = deal.others
    seats = {
        YOU: [LOW_JOKER, deal.card(held[0], 2, 5), deal.card(held[1], 2, 5)],
        "Ben": [deal.card(suit, 6) for suit in (held[0], held[1], held[1])],
        "Cleo": [deal.card(suit, 6) for suit in (held[2], held[2], held[0])],
    }
    return pose(
        position(seats, edition=NO_PROPS),
        "You lead, and all hands are face up. Win this trick.",
        "win the trick",
        rule="P8",
        nudge="Is there a suit that neither Ben nor Cleo can follow?",
        mistakes=[Mistake(Believes.ANY_JOKER_WINS, f"LO as {suit}") for suit in held],
    )


@kind("Spot the illegal play", "P6", "P6 P9", "P6 P8")
def spot_illegal(deal: Dealer, level: int) -> Made:
    taught = (Taught.TRICKS, Taught.APPRENTICES, Taught.JOKERS)[level - 1]
    fault = (deal.off_suit(), f"{deal.off_suit()} +1", HIGH_JOKER)[level - 1]
    void = LOW_JOKER if level == 3 else deal.off_suit()
    plays: list[str] = [deal.of_suit(), *deal.chance.shuffled([fault, void, deal.of_suit()])]
    seats = deal.seats(plays, NAMES, 3)
    if level != 2:
        seats[NAMES[plays.index(fault)]]["hand"][1] = deal.of_suit()
    start = game = position(seats, taught, edition=NO_PROPS)
    try:
        for play in plays:
            game = game.play(play)
    except IllegalMove as refusal:
        culprit, why = game.to_move or "", refusal
    else:
        return None
    # The engine will not play such a trick, so it is laid out by hand.
    trick, rows = start.position.trick, {}
    for seat, (name, play) in enumerate(zip(NAMES, plays, strict=True)):
        move = read_move(play, start.edition)
        assert isinstance(move, Play)
        trick = trick.with_play(seat, name, move)
        rows[f"{name} still holds"] = start.hands[name].without(move.card)
    innocent = NAMES[plays.index(void)]
    allows = (Believes.ANY_CARD_GOES, Believes.APPRENTICES_ANYWHERE, Believes.JOKER_ANY_TIME)
    excuse = f"{innocent} holds no {deal.led.plural}, so the {void.name} is fine."
    # At level 2 the refusal would only repeat the rule that the feedback opens with.
    misplaced = f"{culprit} put one on a card that is not a {deal.led.singular}."
    return Question(
        question="Who, if anyone, broke a rule in this trick?",
        scene=Scene(start, Show.TRICK, taught, trick=trick, rows=rows),
        nudge="Look at those who did not play the suit led, and at what they still hold.",
        offered=(*NAMES, NOBODY),
        right=culprit,
        why=f"{whose(culprit)} play would be refused: “{why.reason}”",
        mistakes=[
            Mistake(allows[level - 1], NOBODY, misplaced if level == 2 else ""),
            Mistake(Believes.VOID_IS_STUCK, innocent, excuse),
        ],
        walk=lambda _: walk_moves(
            start, plays[: NAMES.index(culprit) + 1], "From the start.", taught
        ),
    )
