"""Worked examples. The engine plays them and supplies the sentences."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ...core.cards import DECK, Cards, Suit
from ...core.errors import IllegalMove
from ...core.events import Event
from ...core.exercise import Frame
from ...core.words import capital, counted, does, listed, plural, verb, whom
from ..editions.edition import Illusion
from ..game import Prestige
from ..narration import spelt_out
from ..notation import read_move
from ..position import Phase
from ..scoring import Points, Race, Score
from ..trick import Trick
from .scene import NO_PROPS, Scene, Show, Taught

Step = str | tuple[str, str]  # a move, or a move and a remark on it
Frames = list[Frame[Scene]]
_Beat = tuple[str, Prestige, Trick | None]  # what is said, of which moment, with which trick out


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
    """Frames for each move. An illegal one is shown being refused, and the play goes on."""
    beats: list[_Beat] = [
        (intro or told(game.events, taught) or "This is the position.", game, None)
    ]
    sheet_of = None
    for step in steps:
        move, remark = (step, "") if isinstance(step, str) else step
        try:
            game = game.play(move)
            beats += _beats(game, taught)
        except IllegalMove as refusal:
            what = spelt_out(read_move(move, game.edition))
            tried = f"{does(game.to_move or 'Someone', 'try')} to {what}"
            beats.append((f"{tried}. The table says no: “{refusal.reason}”", game, None))
        sheet_of = sheet_of or _sheet_user(game)
        text, moment, trick = beats.pop()
        beats.append((f"{text} {remark}".strip(), moment, trick))
    return [
        Frame(text, replace(open_scene(moment, taught, sheet_of), trick=trick))
        for text, moment, trick in beats
    ]


def walk(game: Prestige, steps: Iterable[Step], intro: str = "", taught: str = "jokers") -> Frames:
    """A brief example, for `widgets.Example`. Several can be joined with +.

    A step may be several moves with commas between them, and only its outcome is told.
    """
    topic = Taught.named(taught)
    beats, sheet_of = [(intro or game.verdict, Prestige.checked(game, "walk"))], None
    for step in steps:
        moves, remark = (step, "") if isinstance(step, str) else step
        for move in moves.split(","):
            game = game.play(move.strip())
            sheet_of = sheet_of or _sheet_user(game)
        left_out = ["play"] if any(event.kind == "trick" for event in game.events) else []
        left_out += ["apprentice"] if remark or topic > Taught.APPRENTICES else []
        outcome = told((e for e in game.events if e.kind not in left_out), topic)
        beats.append((f"{outcome} {remark}".strip(), game))
    return [Frame(text, open_scene(moment, topic, sheet_of)) for text, moment in beats]


def _sheet_user(game: Prestige) -> str | None:
    """Who made the last move, if it involved their sheet."""
    return game.last_mover if any(e.rule in ("P11", "P12", "P13") for e in game.events) else None


def _beats(game: Prestige, taught: Taught) -> Iterator[_Beat]:
    """One move can play a card, draw a solo reply, end the trick and start the next."""
    parts: list[list[Event]] = []
    for event in game.events:
        follows_shuffle = bool(parts) and parts[-1][-1].kind == "shuffle"
        if not parts or (event.kind in ("shuffle", "turn", "trick") and not follows_shuffle):
            parts.append([])
        parts[-1].append(event)
    before, kinds = game.undo(), [part[0].kind for part in parts]
    ends_trick = "trick" in kinds and len(game.tricks) > len(before.tricks)
    end = kinds.index("trick") if ends_trick else -1
    for number, part in enumerate(parts):
        text = told(part, taught)
        if number < end:
            finished = game.tricks[-1]
            plays = finished.plays[: len(before.position.trick.plays) + number + 1]
            yield text, before, replace(finished, plays=plays)
        elif part is not parts[-1] and game.tricks:
            yield text, game, game.tricks[-1]
        else:
            yield text, game, None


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
    """One player's score, a source at a time, with the subtotals as they grow."""
    player = player or game.players[0]
    score, view = game.score, game.view(player)
    points, tally = score[player], dict.fromkeys(("Tricks", "Illusions", "Suits"))
    table = Scene(game, Show.PILES | Show.SHEET, Taught.SCORING, player)
    frames = []

    def count(text: str, cards: Sequence[str] = (), **subtotal: int) -> None:
        tally.update(subtotal)
        frames.append(Frame(text, replace(table, tally=dict(tally), counting=cards)))

    count("The round is over. Time to count.")
    won, each = counted(points.tricks_won, "card"), plural(score.rules.trick_points, "point")
    count(f"Tricks: {won} won, at {each} each, so {points.tricks}.", view.won, Tricks=points.tricks)
    completed = listed(map(_scoring, points.completed))
    count(
        f"Complete illusions, used or not: {completed or 'none'}, "
        + (f"with {points.extra} more from effects, " if points.extra else "")
        + f"so {plural(points.illusions, 'point')}.",
        Illusions=points.illusions,
    )
    seat, suits = list(score).index(player), []
    for race in (race for race in score.races if race.counts[seat]):
        suits.append(race.points[seat])
        lost = [card for each in game.position.seats for card in each.lost.of_suit(race.suit)]
        count(race_story(race, score, player), lost, Suits=sum(suits))
    if suits[1:]:
        count(f"Suits together: {' + '.join(map(str, suits))} = {points.majorities}.")
    total = f"{subtotals(points)} {game.verdict if game.over else ''}".strip()
    return [*frames, Frame(total, Scene(game, Show.SCORE, Taught.SCORING, player))]


def _scoring(illusion: Illusion) -> str:
    if illusion.own_points is None:
        return f"{illusion.name} has {illusion.points} props"
    return f"{illusion.name} is worth {illusion.points}"


def subtotals(points: Points) -> str:
    return (
        f"{points.tricks} for tricks + {points.illusions} for illusions + "
        f"{points.majorities} for suits = {points.total}."
    )


def race_story(race: Race, score: Score, player: str | None = None) -> str:
    """As part of a `player`'s score, it leaves out the points that go to others."""
    most = max(race.counts)
    leaders = [whom(list(score)[seat]) for seat in race.leaders]
    start = f"{capital(race.suit.plural)}:"
    if not leaders:
        return f"{start} nobody lost any, so nobody scores."
    if player and whom(player) not in leaders:
        beaten = f"{listed(leaders)} lost more than {whom(player)}"
        return f"{start} {beaten}, so {whom(player)} {verb(player, 'score')} nothing."
    points = race.points[race.leaders[0]]
    gain = f"{score.rules.majority_points} a card, so {points}" if points else "nothing"
    if leaders[1:]:
        return f"{start} {listed(leaders)} tie with {most} lost, and each scores {gain}."
    (leader,) = leaders
    return f"{start} {leader} lost {most}, more than anyone, and {verb(leader, 'score')} {gain}."
