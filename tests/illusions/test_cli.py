import json
import socket
import subprocess
import sys

import pytest

import illusions
from illusions.app.cli import main
from tests.helpers import MORE_GAMES, ROOT, table

CASES = sorted((ROOT / "tests/cases").glob("*.toml"))


@pytest.mark.parametrize("case", CASES, ids=lambda path: path.stem)
def test_each_case_gives_its_result(case, capsys):
    assert main(["replay", str(case), "--json"]) == 0
    got = json.loads(capsys.readouterr().out)
    wanted = json.loads(case.with_suffix(".json").read_text("utf-8"))
    assert sorted(got.pop("legal_moves")) == sorted(wanted.pop("legal_moves"))
    assert {key: got[key] for key in wanted} == wanted


def test_a_bad_file_does_not_stop_the_others(tmp_path, capsys):
    missing = str(tmp_path / "missing.toml")
    assert main(["replay", missing, str(CASES[0]), "--json"]) == 1
    out, err = capsys.readouterr()
    first, second = map(json.loads, out.splitlines())
    assert first == {"error": err.strip()}
    assert missing in err
    assert second["to_move"] == "Ada"


def test_replay_for_people(capsys):
    main(["replay", str(ROOT / "tests/cases/ten-becomes-king.toml")])
    out = capsys.readouterr().out
    for part in ("Trick 1", "Cleo wins the trick", "majorities", "Legal moves: 4S"):
        assert part in out


def test_simulate_is_repeatable_and_splits_wins(capsys):
    command = "simulate --game prestige --players 3 --games 12 --seed 5 --bots random --json"
    results = []
    for _ in range(2):
        assert main(command.split()) == 0
        out, err = capsys.readouterr()
        results.append(json.loads(out))
        assert "12/12" in err
    assert results[0] == results[1]
    assert results[0]["games"] == 12
    assert sum(results[0]["win_rate"]) == pytest.approx(1)
    assert len(results[0]["mean_score"]) == 3


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--players 5", "from 1 to 4"),
        ("--games 0", "games: must be"),
        ("--bots stedy", 'Did you mean "steady"'),
        ("--bots steady,random", "one for each of the 4 seats"),
    ],
)
def test_simulate_refuses_bad_options(option, message, capsys):
    assert main(["simulate", *option.split()]) == 1
    assert message in capsys.readouterr().err


def test_a_busy_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main(["--port", str(port), "--no-browser"]) == 1
    assert f"Cannot listen on port {port}" in capsys.readouterr().err


def test_the_engine_loads_neither_jupyter_nor_numpy():
    code = "import sys, illusions; illusions.deal(['A'])._repr_html_(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"IPython", "ipywidgets", "traitlets", "numpy", "widgets"} & set(loaded)


def test_analyse_values_every_move_the_best_first(tmp_path, capsys):
    file, over = str(tmp_path / "a.toml"), str(tmp_path / "over.toml")
    game = table({"hand": "10H 4S", "apprentices": 3}, "QH 2S", leader="Ben").play("QH")
    game.save(file)
    game.play_out().save(over)
    assert main(["analyse", file, "missing.toml", over, "--open", "--json"]) == 1
    exact, missing, ended = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(each["move"], each["value"], each["error"]) for each in exact["moves"]] == [
        ("10H +3", 6, 0), ("10H", 0, 0), ("10H +1", 0, 0), ("10H +2", 0, 0)
    ]  # fmt: skip
    assert (list(missing), ended["moves"]) == (["error"], [])
    assert main(["analyse", file, file, "--seed", "5", "--json"]) == 0
    first, second = capsys.readouterr().out.splitlines()
    assert first == second
    assert all(each["error"] > 0 for each in json.loads(first)["moves"])
    assert main(["analyse", file]) == 0
    assert "Ada to move. Estimated" in capsys.readouterr().out


@pytest.mark.parametrize("game", MORE_GAMES)
def test_another_game_is_replayed_and_simulated(game, capsys):
    path = ROOT / f"tests/saved/{game}/format-1-players-3.toml"
    assert main(["replay", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["totals"] == illusions.load(path).totals
    assert main(["replay", str(path)]) == 0
    assert illusions.load(path).verdict in capsys.readouterr().out
    assert main(["simulate", "--game", game, "--games", "4", "--json"]) == 0
    assert sum(json.loads(capsys.readouterr().out)["win_rate"]) == pytest.approx(1)
