"""Worked examples. The engine plays them and supplies the sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...core.errors import IllegalMove
from ...core.events import Event
from ...core.exercise import Frame
from ...core.words import capital, counted, does, listed, plural, verb, whom
from ..cards import DECK, Cards, Suit
from ..game import Prestige
from ..narration import spelt_out
from ..notation import read_move
from ..position import Phase
from ..scoring import Race, Score
from .scene import NO_PROPS, Scene, Show, Taught

Step = str | tuple[str, str]  # a move, or a move and a remark on it
Frames = list[Frame[Scene]]


def told(events: Iterable[Event], taught: Taught) -> str:
    return " ".join(str(e) for e in events if e.kind != "score" or taught >= Taught.SCORING)


def open_scene(game: Prestige, taught: Taught, player: str | None = None) -> Scene:
    """Every hand face up, and whatever else matters in this position."""
    position = game.position
    show = Show.HANDS | Show.RESERVES | Show.PILES
    rows: dict[str, Cards] = {}
    if position.phase is Phase.DRAFT and game.to_move:
        rows[f"{does(game.to_move, 'draw')}"] = game.view(game.to_move).drawn
    if position.phase not in (Phase.DRAFT, Phase.CHOOSE):
        show |= Show.TRICK
    if player:
        show |= Show.SHEET
    return Scene(game, show, taught, player, rows)


def walk_moves(
    game: Prestige, steps: Iterable[Step], intro: str = "", taught: Taught = Taught.JOKERS
) -> Frames:
    """A frame for each move. An illegal one is shown being refused, and the play goes on."""
    moments = [(intro or told(game.events, taught) or "This is the position.", game)]
    sheet_of = None
    for step in steps:
        move, remark = (step, "") if isinstance(step, str) else step
        try:
            game = game.play(move)
            text = told(game.events, taught)
        except IllegalMove as refusal:
            tried = spelt_out(read_move(move, game.edition))
            text = f"May {whom(game.to_move or 'anyone')} {tried}? No: “{refusal.reason}”"
        if sheet_of is None and any(event.rule in ("P11", "P12", "P13") for event in game.events):
            sheet_of = game.last_mover
        moments.append((f"{text} {remark}".strip(), game))
    return [Frame(text, open_scene(moment, taught, sheet_of)) for text, moment in moments]


def walk_deal(game: Prestige) -> Frames:
    """From the deck to a hand."""
    plain = Prestige.deal(game.players, seed=game.seed, rules=game.rules, edition=NO_PROPS)
    deck, position = Cards(DECK), plain.position
    bare = Scene(plain, Show.NOTHING, Taught.TRICKS)
    suits = {capital(suit.plural): Cards(f"7{suit}") for suit in Suit}
    size = game.rules.hand_size
    dealt = (
        f"Shuffle, and deal {size} cards to each player. With {len(game.players)} players, "
        f"{plural(len(position.stock), 'card')} stay face down, unused. Only you see your hand."
    )
    steps = [
        (f"Cards come in four suits: {listed(suit.plural for suit in Suit)}.", suits),
        (
            "Each suit has 13 cards. From low to high they run 2 to 10, "
            "then jack (J), queen (Q), king (K) and ace (A).",
            {"Low to high": game.rules.in_order(deck.of_suit(Suit.HEARTS))},
        ),
        (f"Two jokers bring the deck to {len(deck)} cards.", {"Jokers": deck.of_suit(None)}),
        (dealt, {"Your hand, sorted by suit": position.hands[0]}),
    ]
    return [Frame(text, replace(bare, rows=rows)) for text, rows in steps]


def walk_score(game: Prestige, player: str | None = None) -> Frames:
    """One player's score, a source at a time."""
    player = player or game.players[0]
    table = Scene(game, Show.PILES | Show.SHEET, Taught.SCORING, player)
    frames = [Frame("The hand is over. Time to count.", table)]
    frames += [Frame(text, table) for text in score_story(game.score, player)]
    total = f"{does(player, 'score')} {game.score[player].total} in all. {game.verdict * game.over}"
    return [*frames, Frame(total, replace(table, show=Show.SCORE))]


def score_story(score: Score, player: str) -> Iterator[str]:
    points, rules = score[player], score.rules
    won = counted(points.tricks_won, "card")
    each = plural(rules.trick_points, "point")
    yield f"Tricks: {won} in the won pile at {each} each, so {plural(points.tricks, 'point')}."
    completed = listed(f"{each.name} has {each.points} props" for each in points.completed)
    yield f"Completed illusions: {completed or 'none'}, so {plural(points.illusions, 'point')}."
    for race in score.races:
        if race.counts[list(score).index(player)]:
            yield race_story(race, list(score))


def race_story(race: Race, names: list[str]) -> str:
    suit, most = capital(race.suit.plural), max(race.counts)
    leaders = [names[seat] for seat in race.leaders]
    if not leaders:
        return f"{suit}: nobody lost any, so nobody scores."
    points = plural(race.points[race.leaders[0]], "point")
    if leaders[1:]:
        return (
            f"{suit}: {listed(map(whom, leaders))} tie with {most} lost, and score {points} each."
        )
    scores = verb(leaders[0], "score")
    return f"{suit}: {whom(leaders[0])} lost the most, {most}, and {scores} {points}."
