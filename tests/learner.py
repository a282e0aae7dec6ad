"""The presses that give an answer, as selectors, for the widget tests and the browser tests."""

from illusions.core.choice import Choice
from illusions.core.questions import Task
from illusions.prestige.course.questions import Playing
from illusions.prestige.moves import Mark, Play, Use
from illusions.prestige.notation import read_move
from tests.magician import board_presses
from tests.widgets.page import press


def _button(action, value=None):
    within = (
        ".quiz .controls" if action in ("illusion", "use") else ".quiz"
    )  # the sheet has them too
    return f'{within} [data-do="{action}"]' + ("" if value is None else f'[data-value="{value}"]')


def is_typed(exercise):
    return getattr(exercise, "form", "") == "number"


def give(panel, answer):
    exercise = panel._form.exercise
    if is_typed(exercise):
        press(panel, "form", {"number": answer[0]})
    else:
        for selector in presses(exercise, answer):
            press(panel, selector)


def _stacking(exercise, answer):
    cards = list(exercise.scene.game.view(getattr(exercise.scene, "player", "You")).round.hand)
    for place, card in enumerate(answer[0].split()[1:]):
        if (found := cards.index(card, place)) != place:
            cards[place], cards[found] = card, cards[place]
            yield from (_button("lift_card", place), _button("lift_card", found))
    yield _button("stack")


def _on_the_board(exercise, answer):
    return (f".quiz {each}" for each in board_presses(exercise.scene.game, answer))


def presses(exercise, answer):
    if isinstance(exercise, Choice) and answer[0] in ("keep", "dismiss"):
        yield f'.quiz [data-value="{answer[0]}"]'
        return
    if isinstance(exercise, Task | Choice):
        yield from {"trickery": _stacking, "trickerion": _on_the_board}[exercise.scene.game.kind](
            exercise, answer
        )
        return
    if not isinstance(exercise, Playing):
        yield from (_button("pick", each) for each in answer)
        if getattr(exercise, "several", True):
            yield _button("check")
        return
    for text in answer:
        match read_move(text, exercise.scene.game.edition):
            case Play(card, apprentices, illusion, names):
                yield _button("card", card)
                yield from [_button("add", 1)] * apprentices
                yield from [_button("illusion", illusion.id)] if illusion else []
                yield from [_button("suit", names)] if names else []
                yield _button("play")
            case Mark():
                yield _button("mark", text)
            case Use(illusion, cards, seat, prop):
                yield _button("use", illusion.id)
                yield from [] if seat is None else [_button("use_on", seat)]
                yield from [_button("use_for", prop)] if prop else []
                yield from map(_button, ("put_down", "take"), cards)
            case _:
                yield _button("move", text)
