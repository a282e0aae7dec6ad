"""Examples and exercises on the props and illusions of any edition."""

from dataclasses import replace

from ...core.cards import RANKS, Card, Suit
from ...core.exercise import Exercise, Frame, Mistake
from ...core.questions import Question
from ...core.words import capital, listed, plural
from ..editions.built import ByHand
from ..editions.edition import Edition, Illusion
from ..editions.words import AFTER_A_TRICK, ALWAYS, AT_SCORING, BEFORE_PLAYING, WITH_A_CARD
from ..moves import Play, Use
from ..position import Phase
from .box import with_marks
from .matters import Showcase, showcase
from .misconceptions import Believes
from .scene import YOU, Scene, Show, Taught, position
from .walkthrough import Frames, open_scene, walk


def marking_walk(edition: Edition) -> Frames:
    """Ben loses a card with about two props, and marks them."""
    edition = edition.with_one_sheet()
    needed = {prop for each in edition.illusions for prop in each.props}
    cards = [Card(rank + suit) for suit in Suit for rank in RANKS[:-1]]
    card = min(cards, key=lambda each: abs(len(needed.intersection(edition.props_on(each))) - 2.1))
    ace = f"A{card.suit}"
    game = position({"Ada": ace, "Ben": card}, Taught.PROPS, edition=edition).play(ace)
    remarks = (
        "Each prop marks one box, and he chooses which.",
        "Each group of boxes is an illusion.",
    )
    marks = with_marks(game, [card, "mark it"])[1:]
    steps = [(move, remarks[min(n, 1)]) for n, move in enumerate(marks)]
    intro = f"Ben's {card.name} shows {listed(edition.props_on(card)) or 'no props'}."
    return walk(game, [card, *steps], intro, "props")


def illusion_walks(edition: Edition) -> Frames:
    """Each illusion in a position where it matters."""
    frames = [frame for each in edition.illusions for frame in illusion_walk(edition, each)]
    bare = position({YOU: "9H", "Ben": "JH"}, edition=edition)
    return frames or [Frame("This edition has no illusions.", open_scene(bare, Taught.ILLUSIONS))]


def illusion_walk(edition: Edition, illusion: Illusion) -> Frames:
    found = showcase(edition, illusion.id)
    game, effect = found.game, illusion.effect
    intro = f"{illusion.name}{f', {effect.when}' if effect.when else ''}: {illusion.describe()}"
    if challenge := found.challenge:
        intro += f" Here you need it to {found.task}."
        moves = challenge.after(challenge.solution()).moves[game.move_count :]
    else:
        intro += f" {_why_no_position(found, illusion)}"
        options = (move for move in game.view(YOU).options if isinstance(move, Play | Use))
        moves = [
            str(move) for move in options if move.illusion and move.illusion.id == illusion.id
        ][:1]
    steps, waiting = [], []
    for move in moves:  # a mark is told only if it is the point
        waiting.append(move)
        if not move.startswith(("mark ", "pass")) or (challenge and challenge.own_marks):
            steps.append(", ".join(waiting))
            waiting = []
    frames = walk(game, steps, intro, "illusions")
    for number, step in enumerate(steps, 1):
        text, scene = frames[number].text, frames[number].scene
        if illusion.id in step.replace(",", " ").split() and illusion.name not in text:
            frames[number] = Frame(f"You use {illusion.name}. {text}", scene)
    return [
        Frame(f.text, replace(f.scene, player=YOU, show=f.scene.show | Show.SHEET)) for f in frames
    ]


def _why_no_position(found: Showcase, illusion: Illusion) -> str:
    if isinstance(illusion.effect, ByHand):
        return "You carry it out yourself, so we have no position to practise it in."
    if not illusion.effect.when:
        return "It only scores in this edition, so we have no position for it."
    if illusion.effect.when == AT_SCORING and (extra := found.game.score[YOU].extra):
        return f"If the round ended now, it would add {plural(extra, 'point')}."
    return "We found no position in which it changes the result, with all cards face up."


def illusion_exercise(edition: Edition, illusion: Illusion, seed: int) -> Exercise[Scene]:
    found = showcase(edition, illusion.id, seed)
    found = found if found.challenge else showcase(edition, illusion.id)
    game, when = found.game, illusion.effect.when
    if challenge := found.challenge:
        task = f"Use {illusion.name} to {found.task}."
        if when == ALWAYS:
            task = f"{illusion.name} is complete, and works by itself. {capital(found.task)}."
        if game.position.phase is Phase.OFFER:
            task = (
                f"You {'won' if game.trick.ranking[0].player == YOU else 'lost'} this trick. {task}"
            )
        idle = (str(m) for m in game.view(YOU).by_the_rules if not getattr(m, "illusion", None))
        failing = [m for m in idle if when != ALWAYS and (v := challenge.judge(m)) and not v.right]
        return replace(
            challenge,
            question=task,
            rule="P13" if when in AFTER_A_TRICK else "P12",
            nudge=f"Read what it does: {illusion.effect.describe()}",
            mistakes=[Mistake(Believes.WORKS_BY_ITSELF, move) for move in failing[:1]],
        )
    return _question_on(found, illusion)


def _question_on(found: Showcase, illusion: Illusion) -> Question[Scene]:
    game, when = found.game, illusion.effect.when
    scene = Scene(game, Show.PILES | Show.RESERVES | Show.SHEET, Taught.ILLUSIONS, YOU)
    said = f"{capital(when)}: {illusion.effect.describe()}".removeprefix(": ")
    if when == AT_SCORING and (extra := game.score[YOU].extra):
        question = (
            f"If the round ended now, how many points would the effect of {illusion.name} add?"
        )
        right: int | tuple[str, ...] = extra
        offered: tuple[str, ...] = ()
    else:
        times = dict.fromkeys((WITH_A_CARD, BEFORE_PLAYING, *AFTER_A_TRICK, when or "never"))
        question = f"{_why_no_position(found, illusion)} When does {illusion.name} apply?"
        right, offered = (capital(when or "never"),), tuple(map(capital, times))
    return Question(
        question=question,
        scene=scene,
        nudge="Read its line on your sheet.",
        offered=offered,
        right=right,
        why=said,
        walk=lambda _: [Frame(said, scene)],
    )
