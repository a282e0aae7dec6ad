"""What a learner is told fits what they did, adds up, and is said once."""

import re

import pytest

import illusions
import widgets
from illusions.games import GAMES, course_of
from illusions.prestige.paper.document import document
from tests.helpers import NAMES, drills_of, table
from tests.learner import give
from tests.widgets.page import do, enter, let_bots_move, parsed, press, select, text


def lesson_at(number, exercise):
    quiz = widgets.Exercises(number)
    do(quiz, "go", exercise - 1)
    return quiz


def boxes(quiz, prop):
    return [box["data-value"] for box in select(quiz, f'.box[data-value^="mark {prop} "]')]


@pytest.mark.parametrize(
    ("marked", "said"),
    [
        ({"hat": 2, "rings": 1}, "Your card shows one hat, but you marked 2 hat boxes."),
        ({"hat": 1, "rings": 2}, "Your card shows one set of rings"),
        ({"hat": 1, "rings": 1, "dove": 1}, "It shows no dove"),
    ],
)
def test_a_mark_too_many_is_named_and_a_mark_that_was_made_is_not_asked_for(marked, said):
    quiz = lesson_at(4, 1)
    give(quiz, [box for prop, count in marked.items() for box in boxes(quiz, prop)[:count]])
    assert said in text(quiz, ".verdict")
    assert "Mark " not in text(quiz, ".verdict")


def test_the_figures_of_a_score_are_the_learners_own_and_add_up():
    quiz = lesson_at(6, 5)
    press(quiz, "form.number", {"number": "36"})
    said = re.search(r"You score [^.]+", text(quiz, ".verdict"))[0]
    *terms, total = map(int, re.findall(r"\d+", said))
    assert len(terms) == 3
    assert sum(terms) == total == 32


@pytest.mark.parametrize("game", GAMES)
def test_no_feedback_says_the_same_thing_twice_or_speaks_of_you_as_of_another(game):
    for drill in drills_of([game]):
        if drill.kind.id == "best_move":  # the coach's words, and slow to make
            continue
        exercise = drill.generate(9)
        for answer in (exercise.solution(), *(each.answer for each in exercise.mistakes)):
            said = exercise.judge(answer).text
            assert not re.search(r"left out (you\b|The )", said)
            sentences = re.findall(r"[A-Z][^.“]+\.", said)
            assert len(sentences) == len(set(sentences)), said
            if drill.kind.id.startswith("solo"):
                assert all(said.count(each) < 2 for each in ("plays", "leads", "higher")), said


def test_leaving_oneself_out_is_put_in_english():
    exercise = course_of("prestige").kinds["who_takes_suit"].generate(2, 9)
    assert exercise.solution() == ("You", "Cleo")
    assert exercise.judge(["Cleo"]).text.endswith("You left out yourself.")


def printed(parts, seed=1):
    return parsed(document(parts, illusions.Edition.house(), "a4", seed))


def test_a_worksheets_key_gives_every_right_answer():
    exercise = course_of("prestige").kinds["use_illusion"].generate(7, 5425 + 8)
    right = [move for move in exercise.scene.game.legal_moves if exercise.judge(move).right]
    key = printed(["worksheet"], 5425).select(".answers > li")[8]
    assert len(right) == 3
    assert [each.text for each in key.select("b")] == [exercise.in_words((m,)) for m in right]


def test_a_number_in_the_key_is_not_mistaken_for_the_questions_number():
    answers = [each.text for each in printed(["worksheet"]).select(".answers b")]
    assert "The answer is 24." in answers
    assert not any(each[0].isdigit() for each in answers)


def test_the_printed_rules_have_the_numbers_that_the_key_cites():
    page = printed(["rules", "worksheet"])
    cited = set(re.findall(r"Rule (P\d+)", page.select(".answers")[0].text))
    assert cited and cited <= {each.text.split()[0] for each in page.select(".of-rules b")}


def test_two_leads_are_compared_before_either_trick_is_over():
    box = widgets.Sandbox(table("KH 3D", "QH 4S"))
    for card in ("KH", "3D"):
        do(box, "go", 0)
        do(box, "card", card)
        do(box, "play")
    do(box, "compare")
    assert "Trick 1 is the first to differ" in text(box, ".gist")
    assert len(select(box, "tr.first .chip")) == 2
    assert "win" not in text(box, "tr.first")


def test_a_line_that_only_stops_short_does_not_differ():
    start = table("KH 3D", "QH 4S")
    both = illusions.compare(start.play("KH"), start.play("KH", "QH"))
    assert both.first_difference is None
    assert both.summary.startswith("No trick differs as far as both have been played.")


@pytest.mark.parametrize("game", GAMES)
def test_a_comparison_names_the_moves_at_which_two_lines_part(game):
    start = GAMES[game].deal(["Ada", "Ben"], seed=1)
    study, (one, other) = illusions.Study(start), start.legal_moves[:2]
    for move in (one, other):
        study.go(study.start)
        study.play(move)
    box = widgets.Sandbox(study)
    do(box, "compare")
    assert f"move 1, with “Ada: {one}” against “Ada: {other}”" in text(box, "dialog")


def test_a_hint_lists_the_moves_that_its_reason_speaks_of():
    # Five leads are as good as each other here, so the first that is worse comes sixth.
    game = illusions.deal(NAMES[:3], seed=1, hand_size=7)
    panel = widgets.Table(game, dict.fromkeys(NAMES[1:3], "steady"))
    for _ in range(3):
        do(panel, "hint")
        let_bots_move(panel)
    for card in (None, *game.hands["Ada"]):
        if card:
            do(panel, "card", card)
        rows = [each["aria-label"] for each in select(panel, ".advice li .chip")]
        subject = select(panel, ".why .chip")[0]["aria-label"]
        assert len(rows) == 4
        assert {subject, *re.findall(r"than the (.+)\.", text(panel, ".why"))} <= set(rows)


def test_the_rule_labs_charts_say_what_they_are_for():
    lab = widgets.RuleLab()
    enter(lab, "size", "games", "200")
    do(lab, "run")
    let_bots_move(lab)
    assert "earlier settings" not in text(lab)
    for change, back in ((("size", "players", "2"), "4"), (("rule", "trick_points", "9"), "5")):
        enter(lab, *change)
        assert "4 players, 200 games each" in text(lab, ".experiment")
        assert "earlier settings" in text(lab)
        enter(lab, *change[:2], back)
        assert "earlier settings" not in text(lab)
