"""A page of generated exercises, and a page with their answers."""

from itertools import islice

from markupsafe import Markup

from ...core.card_pictures import chip
from ...core.cards import Cards
from ...core.exercise import Answer, Exercise
from ...core.markup import Child, tag
from ...core.questions import Question
from ...core.words import capital, counted, listed
from ..course.box import teaching
from ..course.challenge import Challenge
from ..course.scene import Scene, Show
from ..course.syllabus import COURSE
from ..editions.edition import Edition
from ..moves import Play
from ..pictures.advice import move_picture

_KINDS = (
    *(("legal_cards", 1), ("who_wins", 1), ("spot_illegal", 1), ("who_wins", 2)),
    *(("fewest_apprentices", 1), ("reserve_after", 1), ("who_takes_suit", 2), ("who_wins", 4)),
    *(("use_illusion", 7), ("score_table", 2)),
)
_MOST_WAYS = 4


def worksheet(edition: Edition, seed: int) -> list[Child]:
    with teaching(edition):
        exercises = [
            COURSE.kinds[kind].generate(level, seed + n) for n, (kind, level) in enumerate(_KINDS)
        ]
    # Where this edition has no position, ours would puzzle someone who has only the paper.
    exercises = [e for e in exercises if edition.is_house or not e.scene.game.edition.is_house]
    name = tag("span.blank", "Name")
    return [
        (
            tag("header", tag("h1", f"Worksheet {seed}"), name),
            tag("ol.exercises", map(_posed, exercises)),
        ),
        (tag("h1", f"Answers to worksheet {seed}"), tag("ol.answers", map(_answered, exercises))),
    ]


def _posed(each: Exercise[Scene]) -> Markup:
    facts = [tag("p", fact) for fact in _facts(each.scene)]
    if isinstance(each, Question) and each.form == "cards":
        facts.append(tag("p.circle", f"{each.label}: ", _cards(Cards(each.offered))))
        answer = tag("p.hint", "Circle your answer.")
    elif isinstance(each, Question) and each.form == "names":
        answer = tag("p.circle", "Circle: ", (tag("span.option", name) for name in each.offered))
    else:
        answer = tag("p.blank", "Answer")
    return tag("li", tag("b", each.question), facts, answer)


def _facts(scene: Scene) -> list[Child]:
    game, facts = scene.game, list[Child](scene.notes)
    view, trick = game.view(scene.player or game.players[0]), scene.trick or game.trick
    if Show.TRICK in scene.show and trick.plays:
        plays = []
        for n, p in enumerate(trick.plays):
            names = trick.suit if p.card.is_joker and not n else None
            move = move_picture(Play(p.card, p.apprentices, p.illusion, names))
            plays.append(tag("span.option", p.player, " " if n else " led ", move))
        facts.append(plays)
    facts += [(f"{label}: ", _cards(cards)) for label, cards in scene.rows.items()]
    for number, seat in enumerate(view.seats):
        mine = number == view.seat
        held: list[Child] = []
        if Show.HANDS in scene.show or (mine and Show.HAND in scene.show):
            held.append(("hand ", _cards(game.position.hands[number])))
        if Show.RESERVES in scene.show and (seat.apprentices or mine):
            held.append(counted(seat.apprentices, "apprentice"))
        if Show.PILES in scene.show:
            piles = {"won": seat.won, "lost": view.rules.in_order(seat.lost)}
            held += [(f"{name} ", _cards(cards)) for name, cards in piles.items() if cards]
        if held:
            facts.append((f"{seat.name}: ", [tag("span.option", each) for each in held]))
    if Show.SHEET in scene.show:
        states = []
        for line in (line for line in view.sheet if line.marked):
            used = ", used" if line.used else ""
            marks = f"{sum(line.boxes)} of {len(line.boxes)}"
            used += "" if line.illusion.own_points is None else f", worth {line.illusion.points}"
            states.append(f"{line.illusion.name} ({marks} props{used})")
        facts.append(f"Your sheet: {listed(states) or 'blank'}.")
    return facts


def _cards(cards: Cards) -> Markup:
    return tag("span.chips", map(chip, cards))


def _answered(each: Exercise[Scene]) -> Markup:
    answers = (
        list(islice(each.solutions(), _MOST_WAYS))
        if isinstance(each, Challenge)
        else [each.solution()]
    )
    ways = [tag("p", n > 0 and "Or: ", _reasoned(each, way)) for n, way in enumerate(answers)]
    slips = dict.fromkeys(mistake.misconception.truth for mistake in each.mistakes)
    watch = tag("p.hint", "If it went wrong: ", " ".join(list(slips)[:2]))
    return tag("li", ways, watch if slips else None)


def _reasoned(each: Exercise[Scene], answer: Answer) -> Child:
    verdict = each.judge(answer)
    why = f" {verdict.text} (Rule {verdict.rule})" if verdict else ""
    said = capital(each.in_words(answer))
    # A bare number would read as part of the question's own: "6. 2."
    return tag("b", f"The answer is {said}" if said[0].isdigit() else said), why
