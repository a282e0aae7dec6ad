"""What a designer gets: simulations as rows, solo levels, and two editions side by side."""

import nbformat
import pandas
import pytest

import illusions
from illusions import simulation
from illusions.app.cli import main
from tests.helpers import ROOT
from tests.illusions.prestige.boxes import box


@pytest.mark.parametrize("game", ["prestige", "trickery", "trickerion"])
def test_rows_go_straight_into_pandas_and_their_parts_add_up(game):
    result = illusions.simulate(game, players=2, games=2, bots="random")
    rows = pandas.DataFrame(result.rows)
    assert list(rows.seat) == [1, 2, 1, 2]
    assert list(rows.groupby("seat").total.mean()) == result.mean_score
    assert list(rows.groupby("seat").win.mean()) == result.win_rate
    if game == "prestige":
        assert list(rows.tricks + rows.illusions + rows.majorities) == list(rows.total)


def test_a_bot_may_be_a_function():
    def last_legal(view):
        return view.legal_moves[-1]

    result = illusions.simulate(players=2, games=2, bots=[last_legal, "steady"], hand_size=3)
    assert [row["bot"] for row in result.rows[:2]] == ["last_legal", "steady"]
    with pytest.raises(illusions.IllusionsError, match="nonsense"):
        illusions.simulate(games=1, bots=lambda view: "nonsense")


@pytest.mark.slow
def test_many_cores_give_the_rows_of_one(monkeypatch):
    keys = {"games": 12, "seed": 5, "edition": box("barter", "trump"), "hand_size": 5}
    monkeypatch.setattr(simulation, "_ALONE", 10**6)
    alone = illusions.simulate(**keys).rows
    monkeypatch.setattr(simulation, "_ALONE", 0)
    assert illusions.simulate(**keys).rows == alone


def test_the_command_takes_rules_an_edition_and_writes_rows(tmp_path):
    box("lowest").save(tmp_path / "mine.toml")
    rules = ["--rule", "hand_size=4", "--rule", "trick_points=1"]
    files = ["--edition", str(tmp_path / "mine.toml"), "--csv", str(tmp_path / "out.csv")]
    main(["simulate", "--games", "3", "--players", "3", *rules, *files])
    rows = pandas.read_csv(tmp_path / "out.csv")
    assert list(rows.groupby("game").tricks.sum()) == [4, 4, 4]
    assert any("lowest" in column for column in rows)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--rule", "hand_size"], "KEY=VALUE"),
        (["--rule", "hand_sise=3"], "hand_size"),
        (["--edition", "absent.toml"], "absent.toml"),
    ],
)
def test_the_command_names_bad_input(flags, cause, capsys):
    try:
        status = main(["simulate", "--games", "1", *flags])
    except SystemExit as stop:
        status = stop.code
    assert status
    assert cause in capsys.readouterr().err


def test_the_harder_solo_opponents_have_apprentices_and_a_head_start():
    def played(level):
        return illusions.deal(["Ada"], seed=3, solo=level).play_out()

    assert played("easy").dumps() == illusions.deal(["Ada"], seed=3).play_out().dumps()
    assert [played(each).score["Opponent"].extra for each in ("easy", "fair", "hard")] == [
        0,
        15,
        22,
    ]
    start = illusions.set_up({"Ada": "AH 10S"}, opponent={"deck": "2H 9S"}, solo="fair")
    game = start.play("AH", "10S")
    assert game.tricks[1].plays[1].apprentices == 0  # one would only draw level
    start = illusions.set_up({"Ada": "AH AD 10S"}, opponent={"deck": "2H 2D 9S"}, solo="fair")
    assert start.play("AH", "AD", "10S").tricks[2].winning.player == "Opponent"


def test_the_lab_plays_two_editions_on_the_same_deals():
    house = illusions.Edition.house()
    richer = house.changed("Richer", illusions={"levitation": {"points": 10}})
    same = illusions.rule_lab(games=200, edition=richer, against=richer)
    assert same.usual == same.changed
    found = illusions.rule_lab(games=2000, edition=richer, against=house).changed
    assert found.scored["Levitation"].mean == pytest.approx(10 * found.completed["Levitation"].mean)
    assert found.used["Levitation"].mean < found.completed["Levitation"].mean
    assert found.worth["Levitation"].mean > 2 * found.worth["Levitation"].error > 0


def test_the_lab_takes_built_illusions_too():
    found = illusions.rule_lab(games=4, edition=box("lowest", "poach")).changed
    assert list(found.worth) == list(found.used) == ["Lowest", "Poach", "Plain"]
    assert found.worth["Plain"].mean == 0


def test_the_words_of_the_design_notebook_fit_its_numbers():
    names = {}
    for cell in nbformat.read(ROOT / "notebooks/design.ipynb", 4).cells:
        if cell.cell_type == "code" and not cell.metadata.get("tags"):
            exec(cell.source, names)
    usual, swapped, vanish = names["usual"], names["swapped"], "Vanishing Act"
    assert (round(usual.used[vanish].mean, 2), round(usual.completed[vanish].mean, 2)) == (
        0.04,
        0.25,
    )
    ratios = [
        round(getattr(swapped, figure)[vanish].mean / getattr(usual, figure)[vanish].mean)
        for figure in ("completed", "used", "worth")
    ]
    assert ratios == [2, 4, 5]
