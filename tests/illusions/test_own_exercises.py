"""Exercises that a teacher writes: right moves, replies, and guided lessons."""

import pytest

from illusions import IllusionsError, course
from illusions.any_game import own_exercise
from illusions.core.study import Study
from illusions.games import GAMES
from illusions.prepared import prepared
from illusions.teaching.draft import Draft
from tests.teacher import KEEP_THE_ACE, POSITION


def test_the_author_answers_what_they_foresaw_and_the_engine_all_the_rest():
    exercise = own_exercise(KEEP_THE_ACE)
    assert exercise.solution() == ("JH",) and exercise.judge("jh").right
    foreseen, unforeseen, illegal = map(exercise.judge, ("AH", "3H", "4C"))
    assert not (foreseen.right or unforeseen.right or illegal.right)
    assert foreseen.text.startswith("The jack would have won too.\nYou play the ace of hearts.")
    assert "Ada wins the trick" in unforeseen.text and not unforeseen.reply
    assert illegal.rule == "P6" and "follow suit" in illegal.text


def test_a_lead_is_explained_as_far_as_the_end_of_its_trick():
    lead = KEEP_THE_ACE.replace('moves = ["9H"]', 'leader = "You"')
    assert "as the bots would. You win the trick" in own_exercise(lead).judge("4C").text


def test_in_faerie_trickery_a_wrong_stack_is_played_on_to_its_points():
    draft = Draft(prepared("trickery")[0].study())
    draft.add("stack Ember3 Dew5 Moss2")
    draft.question = "Bait him."
    exercise, wrong = draft.exercise(), "stack Dew5 Ember3 Moss2"
    totals = draft.game.play(wrong).play_out().totals
    assert exercise.judge(wrong).text.endswith(f"Ada {totals['Ada']} and Ben {totals['Ben']}.")
    assert exercise.question == "You are Ada. Bait him."


def test_a_goal_takes_replies_too(tmp_path):
    text = f'question = "Win."\ngoal = "win the trick"\nreplies.3H = "Too low."\n{POSITION}'
    (tmp_path / "mine.toml").write_text(text)
    for exercise in own_exercise(text), course.load_challenge(tmp_path / "mine.toml"):
        assert exercise.judge("3H").reply == "Too low."
        assert exercise.judge("AH").right and exercise.judge("JH").right


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('right = ["JH"]', "question: is missing"),
        ('question = "?"', "goal: is missing"),
        ('question = "?"\nright = ["4C"]', 'right: "4C": .*follow suit'),
        ('question = "?"\nright = ["banana"]', 'right: "banana"'),
        ('question = "?"\nright = "JH"\nreplies.banana = "No."', 'replies: "banana"'),
        ('question = "?"\nright = "JH"\ngoal = "win the trick"', "only one of these"),
        ('question = "?"\nright = "JH"\nreplies.AD = "No."', 'replies: "AD"'),
        ('question = "?"\nlearner = "Zed"', "nobody is called"),
        ('question = "?"\nlearner = "You"', "You make no move"),
    ],
)
def test_a_bad_exercise_is_refused_with_its_cause(keys, cause):
    with pytest.raises(IllusionsError, match=cause):
        own_exercise(keys + POSITION)


@pytest.mark.parametrize("kind", ["prestige", "trickery", "trickerion"])
def test_every_legal_move_of_every_game_is_judged_and_explained(kind):
    for position in prepared(kind):
        draft = Draft(position.study())
        right, *others = draft.game.legal_moves
        draft.add(right)
        exercise = Draft.loads(draft.dumps()).exercise()
        assert exercise.judge(right).right
        for move in others:
            verdict = exercise.judge(move)
            assert not verdict.right and verdict.text, (position.title, move)


@pytest.mark.parametrize("kind", ["prestige", "trickery", "trickerion"])
def test_an_explanation_tells_nothing_that_the_seat_may_not_know(kind):
    game = GAMES[kind].deal(["Ada", "Ben"], seed=3)
    for _ in range(40):
        if game.over:
            break
        draft = Draft(Study(game))
        draft.add(move := game.bot_move())
        told, game = draft.exercise().judge(move).text, game.play(move)
        secrets = [e.secret for e in game.events if e.secret and e.player != game.last_mover]
        assert not any(secret in told for secret in secrets)


def test_naming_how_a_choice_begins_accepts_every_way_of_finishing_it():
    game = GAMES["trickerion"].deal(["Ada", "Ben"], seed=3)
    while not game.bot_move().startswith("assign"):
        game = game.play(game.bot_move())
    plan = game.bot_go("steady", game.to_move).moves[game.move_count :]
    whole, begun = Draft(Study(game)), Draft(Study(game))
    whole.add("; ".join(plan))
    begun.add(plan[0])
    assert len(plan) > 2 and whole.exercise().judge("; ".join(plan)).right
    assert not whole.exercise().judge(f"{plan[0]}; done").right
    assert begun.exercise().judge(f"{plan[0]}; done").right


def test_a_guided_lesson_follows_the_main_line_and_replies_from_its_branches():
    study = prepared("prestige")[1].study()
    draft = Draft(study)
    draft.way = "learner"
    lesson = draft.exercise()
    assert lesson.scene.game.moves == ["QH"]  # the first comment
    assert lesson.solution() == ("10H +3", "4S")
    assert lesson.judge(["10H +3"]) is None and lesson.judge(lesson.solution()).right
    assert lesson.judge(["10H +2"]).reply.startswith("The ten counts as a queen")
    assert "Ben wins the trick" in lesson.judge(["10H"]).text

    study.go("Two apprentices")
    other = Draft(study)
    assert other.exercise().solution()[0] == "10H +3"  # whichever line was looked at last
    other.follow(other.lesson.lines[1].number)
    assert other.exercise().solution()[0] == "10H +2"
    assert study.lines[0].name == "Three apprentices"  # the teacher's study is left as it was
