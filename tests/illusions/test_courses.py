"""The exercises of the games beside the headline, which has tests of its own."""

import pytest

from illusions.games import GAMES, course_of
from illusions.prepared import prepared
from tests.helpers import MORE_GAMES, drills_of, sample_and_sweep


@pytest.mark.parametrize("drill", drills_of(MORE_GAMES), ids=lambda d: f"{d.kind.id}-{d.level}")
@sample_and_sweep(4, 20)
def test_an_exercise_can_be_solved_and_diagnoses_each_mistake(drill, seeds):
    exercises = [drill.generate(seed) for seed in range(seeds)]
    assert len({(each.question, each.scene.game.dumps()) for each in exercises}) > seeds / 2
    assert drill.generate(0).question == exercises[0].question
    for exercise in exercises:
        assert exercise.judge(exercise.solution()).right
        assert all(exercise.hints()) and exercise.play_out(exercise.solution())
        for mistake in exercise.mistakes:
            verdict = exercise.judge(mistake.answer)
            assert (verdict.right, verdict.misconception) == (False, mistake.misconception.id)
            assert exercise.play_out(mistake.answer)


@pytest.mark.parametrize("game", MORE_GAMES)
def test_a_course_uses_its_misconceptions_and_cites_only_real_rules(game):
    course, drills = course_of(game), drills_of([game])
    used = {m.misconception for d in drills for seed in range(3) for m in d.generate(seed).mistakes}
    assert used == set(course.misconceptions)
    cited = {each.rule for each in used} | {rule for drill in drills for rule in drill.rules}
    assert cited | {rule for _, rule in GAMES[game].rulebook.glossary.values()} <= set(
        GAMES[game].rulebook.by_id
    )
    assert all(each.study().lines[1:] for each in prepared(game))


def test_no_two_games_share_the_id_of_an_exercise_or_a_misconception():
    courses = [course_of(game) for game in GAMES]
    ids = [name for each in courses for name in (*each.kinds, *(m.id for m in each.misconceptions))]
    assert len(ids) == len(set(ids))
