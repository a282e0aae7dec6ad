"""Studies: the tree, its file and its link."""

import json
import zlib
from base64 import urlsafe_b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import illusions
from illusions import Study, UnreadableFile, loads_study
from illusions.core.chance import Chance
from illusions.core.study import MOST_MOVES
from illusions.games import GAMES
from tests.helpers import NAMES, ROOT, mixed_rules, sample_and_sweep, table

SAVED = ROOT / "tests/saved"


def outline(study):
    """All that a user can see of a study."""
    lines = [
        [
            line.name,
            line.game.moves,
            {str(m.game.move_count): m.comment for m in line.path if m.comment},
        ]
        for line in study.lines
    ]
    totals = [line.game.totals for line in study.lines]
    return {"title": study.title, "lines": lines, "totals": totals, "at": list(study.bookmark)}


def forked():
    study = Study(table("AH 3H 2S", "KH 9S 4D", jokers=False).play("AH"), "Fork")
    study.name("Ace")
    study.back()
    study.play("3H", "KH")
    return study


def test_another_move_opens_a_branch_and_the_same_move_does_not():
    study = forked()
    assert [line.game.moves for line in study.lines] == [["AH"], ["3H", "KH"]]
    study.back(99)
    study.play("ace of hearts")
    assert (study.move_count, study.line.name) == (3, "Ace")


def test_stepping_keeps_to_the_line_on_show():
    study = forked()
    study.back(2)
    assert study.forward(99).moves == ["3H", "KH"]


def test_a_name_follows_its_line_as_it_grows():
    study = forked()
    study.go("ace")
    study.play_out()
    assert study["Ace"].over
    with pytest.raises(illusions.IllusionsError, match='Did you mean "Ace"'):
        study["Acee"]


def test_promote_and_delete_touch_one_line():
    study = forked()
    study.promote()
    assert illusions.loads(study.dumps()).moves == ["3H", "KH"]
    study.delete()
    assert [line.game.moves for line in study.lines] == [["AH"]]
    assert (study.here, study.move_count) == (study.start, 1)


def test_an_illegal_move_changes_nothing():
    study = forked()
    before = outline(study)
    study.back(2)
    with pytest.raises(illusions.IllegalMove):
        study.play("2S", "KH")
    study.forward(2)
    assert outline(study) == before


ACTS = st.lists(st.tuples(st.integers(0, 7), st.integers(0, 40), st.text(max_size=12)), max_size=25)


@pytest.mark.parametrize("kind", GAMES)
@sample_and_sweep(15, 60)
def test_save_then_load_gives_the_same_tree_at_any_point(kind, seeds):
    @settings(max_examples=seeds, deadline=None)
    @given(seed=st.integers(0, 10**6), acts=ACTS)
    def check(seed, acts):
        check_saving_after(acts, kind, seed)

    check()


def check_saving_after(acts, kind, seed):
    counts, chance = GAMES[kind].player_counts, Chance(seed)
    options = {"rules": mixed_rules(seed)} if kind == "prestige" else {}
    study = Study(GAMES[kind].deal([*NAMES, "Ева"][: chance.choice(counts)], seed=seed, **options))
    for act, count, words in acts:
        for _ in range(count if act < 2 else 0):
            if not study.game.over:
                mover = chance.choice(study.game.waiting)
                study.play(chance.choice(study.game.view(mover).legal_moves), by=mover)
        match act:
            case 2:
                study.back(count)
            case 3:
                study.go(chance.choice(chance.choice(study.lines).path))
            case 4:
                study.comment(words)
                study.title = words
            case 5:
                study.name(words)
            case 6:
                study.promote()
            case 7 if study.move_count:
                study.delete()
    for text in (study.dumps(), study.link()):
        again = loads_study(text)
        assert outline(again) == outline(study)
        assert again.game.position == study.game.position
        assert again.dumps() == study.dumps()


SAMPLE = (SAVED / "studies/format-1-branches.toml").read_text(encoding="utf-8")
VALUES = ["-1", "0", "1", "99999", "true", '""', '"x"', "[]", "[1]", '["AS"]', "{}", "1.5", "[{}]"]


@sample_and_sweep(100, 600)
def test_any_mutated_file_gives_a_study_or_a_clear_error(seeds):
    settings(max_examples=seeds, deadline=None)(given(st.data())(check_a_mutated_file))()


def check_a_mutated_file(data):
    lines = SAMPLE.split("\n")
    for _ in range(data.draw(st.integers(1, 3))):
        at, other = (data.draw(st.integers(0, len(lines) - 1)) for _ in range(2))
        cut = data.draw(st.integers(0, len(lines[at])))
        lines[at] = data.draw(
            st.sampled_from(
                [
                    "",
                    lines[other],
                    lines[at][:cut],
                    lines[at][:cut] + data.draw(st.text(max_size=3)) + lines[at][cut + 1 :],
                    f"{lines[at].partition('=')[0]}= {data.draw(st.sampled_from(VALUES))}",
                ]
            )
        )
    try:
        study = loads_study("\n".join(lines).encode(), "mine.toml")
    except UnreadableFile as error:
        assert str(error).startswith("mine.toml: ")
    else:
        assert outline(loads_study(study.dumps())) == outline(study)


@pytest.mark.parametrize("path", sorted(SAVED.glob("studies/*.json")), ids=lambda path: path.stem)
def test_saved_studies_and_links_open_for_good(path):
    expected = json.loads(path.read_text(encoding="utf-8"))
    assert outline(illusions.load_study(path.with_suffix(".toml"))) == expected
    assert outline(loads_study(path.with_suffix(".link").read_text("utf-8"))) == expected


def test_a_saved_edition_opens_for_good():
    edition = illusions.Edition.load(SAVED / "editions/format-1.toml")
    assert edition.illusion("Levitation").effect.amount == 6
    assert edition.illusion("sawing").effect.describe() == "Cut the deck in two."
    assert edition.props_on("AS") == ("hat", "hat")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("from = 0", "form = 0", 'Did you mean "from"'),
        ("from = 0", "from = 7", r"branches\[1\].from: must be a whole number from 0 to 0"),
        ("after = 1", "after = 500", r"branches\[1\].after"),
        ("[comments]\n0", "[comments]\n900", "must be the number of a move"),
        ("format = 1", "format = 3", "Upgrade Illusions"),
    ],
)
def test_a_bad_branch_is_named(old, new, cause):
    assert old in SAMPLE
    with pytest.raises(UnreadableFile, match=cause):
        loads_study(SAMPLE.replace(old, new, 1))


def test_a_link_survives_mail_and_a_damaged_one_says_so():
    link = f"http://127.0.0.1:8866/voila/render/{forked().link()}"
    assert outline(loads_study(f" <{link[:70]}\r\n{link[70:]}>")) == outline(forked())
    with pytest.raises(UnreadableFile, match="cut off"):
        loads_study(link[:-9])
    with pytest.raises(UnreadableFile, match="newer version"):
        loads_study(link.replace("#s1=", "#s2="))


def test_a_link_that_unpacks_to_too_much_is_refused():
    packed = urlsafe_b64encode(zlib.compress(b" " * 50_000_000)).decode()
    with pytest.raises(UnreadableFile, match="1 MB"):
        loads_study(f"#s1={packed}")


def test_too_many_moves_are_refused_before_any_is_played():
    branch = '[[branches]]\nafter = 0\nmoves = ["nonsense", "nonsense"]\n'
    text = 'game = "prestige"\nplayers = ["Ada"]\nseed = 1\n' + branch * (MOST_MOVES // 2 + 1)
    with pytest.raises(UnreadableFile, match="limit of 20,000"):
        loads_study(text)


def test_branches_nested_hundreds_deep_meet_no_recursion_limit():
    study = Study(illusions.deal(NAMES, seed=1, hands=3))
    while not study.game.over:
        for move in study.game.legal_moves[:2]:  # go on by the second, which is a branch
            study.play(move)
            study.back()
        study.forward()
    assert len(study.lines) > 250
    assert outline(loads_study(study.dumps())) == outline(study)
