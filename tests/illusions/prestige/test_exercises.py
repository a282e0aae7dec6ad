"""Every kind of exercise, at every level, over many seeds."""

from itertools import combinations, product

import pytest

import illusions
from illusions import course
from illusions.core.rulebook import matches
from illusions.games import GAMES
from illusions.prestige.course.challenge import Challenge
from illusions.prestige.course.misconceptions import Believes
from illusions.prestige.course.questions import Marking
from illusions.prestige.course.recall import RECALLS, new_recalls
from illusions.prestige.course.reference import example_of
from illusions.prestige.course.syllabus import COURSE, LESSONS, TAUGHT_IN
from tests.helpers import sample_and_sweep, seat, table
from tests.illusions.prestige.oracle import legal_moves

LEVELS = [(name, level) for name, kind in COURSE.kinds.items() for level in kind.levels]
SEEDS = 100


@sample_and_sweep(6, SEEDS)
@pytest.mark.parametrize(("kind", "level"), LEVELS)
def test_solvable_and_each_misconception_is_recognised(kind, level, seeds):
    answers = set()
    if kind == "best_move":  # each of those is many searches
        seeds = max(2, seeds // 16)
    elif kind == "sure_pick":  # and each of those is many drafts
        seeds = max(2, seeds // 4)
    for seed in range(seeds):
        exercise = course.exercise(kind, level, seed)
        verdict = exercise.judge(exercise.solution())
        assert verdict.right
        assert verdict.text
        assert exercise.mistakes
        for mistake in exercise.mistakes:
            verdict = exercise.judge(mistake.answer)
            assert (verdict.right, verdict.misconception) == (False, mistake.misconception.id)
        if seed < 10:
            assert all(exercise.hints())
            assert exercise.play_out(exercise.solution())
            assert exercise.play_out(exercise.mistakes[0].answer)
        answers.add(exercise.solution())
    assert len(answers) > 1


@pytest.mark.slow
def test_every_misconception_can_come_up():
    defined = set(Believes)
    met = set()
    for seed, (kind, level) in product(range(6), LEVELS):
        met |= {mistake.misconception for mistake in course.exercise(kind, level, seed).mistakes}
        if met == defined:
            break
    assert met == defined


def test_a_seed_gives_one_exercise():
    first, second = (course.exercise("legal_cards", seed=3) for _ in range(2))
    assert first.scene.game.position == second.scene.game.position


@sample_and_sweep(20, SEEDS)
@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_the_legal_cards_are_those_that_the_rules_allow(level, seeds):
    for seed in range(seeds):
        exercise = course.exercise("legal_cards", level, seed)
        game = exercise.scene.game
        assert set(exercise.solution()) == set(game.legal_moves) == legal_moves(game)


@sample_and_sweep(2, 8)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_right_way_to_mark_passes_and_no_other(level, seeds):
    for seed in range(seeds):
        exercise = course.exercise("mark_props", level, seed)
        assert isinstance(exercise, Marking)
        game = exercise.scene.game
        needed = sorted(game.position.props_to_mark)
        for size in (1, 2, 3):
            for marks in combinations(game.legal_moves, size):
                right = sorted(mark.split()[1] for mark in marks) == needed
                assert exercise.judge(marks[::-1]).right is right


@pytest.mark.parametrize(
    ("kind", "level"),
    [("win_trick", 1), ("fewest_apprentices", 1), ("fewest_apprentices", 2)]
    + [("use_illusion", level) for level in (1, 2, 3, 7)],
)
@sample_and_sweep(10, SEEDS)
def test_every_winning_play_passes_and_no_other(kind, level, seeds):
    for seed in range(seeds):
        exercise = course.exercise(kind, level, seed)
        game = exercise.scene.game
        ends = {move: game.play(move).tricks[-1].winning for move in game.legal_moves}
        spent = {move: end.apprentices for move, end in ends.items() if end.player == "You"}
        right = {move for move in spent if spent[move] == min(spent.values())}
        assert {move for move in ends if exercise.judge(move).right} == right
        assert set(exercise.solutions()) == {(move,) for move in right}


@pytest.mark.parametrize("level", range(1, 7))
@sample_and_sweep(8, 40)
def test_each_illusion_is_what_turns_its_trick(level, seeds):
    for seed in range(seeds):
        exercise = course.exercise("use_illusion", level, seed)
        game = exercise.scene.game
        (illusion,) = game.sheets["You"].ready
        for move in game.legal_moves:
            if illusion.id not in move:
                assert exercise.judge(move).right is False


TOO_EARLY = {
    1: ("apprentice", "prop", "illusion", "mark"),
    2: ("apprentice", "prop", "illusion", "joker", "point"),
    3: ("prop", "illusion", "joker", "point"),
    4: ("joker", "point"),
    5: ("joker", "point"),
}


@pytest.mark.parametrize("number", TOO_EARLY)
@sample_and_sweep(4, 20)
def test_no_exercise_speaks_of_what_is_not_yet_taught(number, seeds):
    for drill in LESSONS[number - 1].drills:
        for seed in range(seeds):
            exercise = drill.generate(seed)
            said = [exercise.question, *exercise.hints()]
            for answer in (exercise.solution(), *(each.answer for each in exercise.mistakes[:3])):
                said += [exercise.judge(answer).text, *(f.text for f in exercise.play_out(answer))]
            assert [word for word in TOO_EARLY[number] if word in " ".join(said).lower()] == []


def test_lessons_have_three_exercises_and_cover_every_rule():
    assert all(len(lesson.drills) >= 3 for lesson in LESSONS)
    assert set(TAUGHT_IN) == set(GAMES["prestige"].rulebook.by_id)


def test_a_challenge_meets_the_best_defence():
    game = table("KS 2H", "AS 3D")
    exercise = course.challenge(game, "Win a trick.", "win a trick")
    assert isinstance(exercise, Challenge)
    assert exercise.judge("2H").right
    assert exercise.judge("KS").right is False
    with pytest.raises(illusions.IllusionsError, match="no sure way"):
        course.challenge(game, "Win both.", "win 2 tricks")


@pytest.mark.parametrize(
    ("goal", "right", "wrong"),
    [
        ("lose the trick", ["JS"], ["AS"]),
        (
            "Complete Steal the Spotlight",
            ["JS", "mark chains spotlight"],
            ["JS", "mark chains vanish"],
        ),
        (
            "lead the next trick",
            ["JS", "mark chains spotlight", "spotlight"],
            ["JS", "mark chains vanish"],
        ),
        (
            "score 10 points",
            ["JS", "mark chains spotlight", "pass", "AS"],
            ["JS", "mark chains vanish"],
        ),
        (lambda end: end.view("Ben").won == ("AS",), ["JS", "mark chains sleight", "AS"], ["9S"]),
    ],
)
def test_goals(goal, right, wrong):
    game = table("KS QS", seat("JS AS", marked={"spotlight": "wand dove"})).play("KS")
    exercise = course.challenge(game, "Well?", goal)
    assert exercise.judge(right).right
    assert exercise.judge(wrong).right is False
    assert right[1:] == [] or exercise.judge(right[:1]) is None


def test_a_teachers_file(tmp_path):
    path = tmp_path / "mine.toml"
    scenario = table("QH", seat("10H", apprentices=3)).play("QH").dumps()
    path.write_text('question = "Beat her."\ngoal = "win the trick"\nhint = "Count."\n' + scenario)
    exercise = course.load_challenge(path)
    assert (exercise.hints()[0], exercise.solution()) == ("Count.", ("10H +3",))
    assert illusions.load(path).to_move == "Ben"
    for text, message in [
        (scenario, "question: is missing"),
        ('question = "?"\ngoal = "be happy"\n' + scenario, '"be happy" is not a goal'),
    ]:
        path.write_text(text)
        with pytest.raises(illusions.UnreadableFile, match=message):
            course.load_challenge(path)


def test_a_position_too_large_to_solve_is_refused(monkeypatch):
    monkeypatch.setattr("illusions.prestige.course.challenge.MOST_POSITIONS", 500)
    with pytest.raises(illusions.IllusionsError, match="too large"):
        course.challenge(illusions.deal(["Ada", "Ben", "Cleo"], seed=1), "?", "score 99 points")


def test_each_rule_is_recalled_at_one_stretch_of_the_guided_hand():
    end = illusions.deal(["You", "Ben", "Cleo"], seed=26).play_out()
    seen = [new_recalls(game, "You") for game in end.history if game.to_move in ("You", None)]
    told = [note for notes in seen for note in notes]
    assert len(told) == len(set(told)) >= len(RECALLS) - 2
    assert seen[0][0] == RECALLS["lead"]


@pytest.mark.parametrize("rule", GAMES["prestige"].rulebook.by_id)
def test_every_rule_has_an_example(rule):
    frames = example_of(rule)
    assert len(frames) > 1
    refused = any("says no" in frame.text for frame in frames)
    assert refused == (rule in ("P6", "P8", "P11"))


def test_search_and_glossary():
    assert {rule for _, rule in GAMES["prestige"].rulebook.glossary.values()} <= set(
        GAMES["prestige"].rulebook.by_id
    )
    assert matches("JOKERS low", "the low joker")
    assert not matches("p1", "P12 Using an illusion")


def test_a_puzzles_second_hint_is_its_idea_and_not_a_rule():
    puzzle = COURSE.kinds["best_move"].generate(1, 0)
    assert puzzle.hints()[1] != GAMES["prestige"].rulebook.by_id[puzzle.rule].text
