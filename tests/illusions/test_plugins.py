"""A stranger's game, with Hearts as the sample: its rules, the conformance test and the coach."""

import re
from dataclasses import replace

import pytest

import illusions
from illusions.app.cli import main
from illusions.core.cards import Cards
from illusions.core.chance import Chance
from illusions.core.playouts import PlayoutCoach
from illusions.games import GAMES, SPECS, installed, spec_of
from illusions.kit import FACE_DOWN, deal_hidden, face_down
from illusions.testing import check_game
from tests.helpers import NAMES, ROOT, advance, refusal
from tests.plugins import HEARTS, install_hearts


@pytest.fixture
def hearts(monkeypatch, tmp_path):
    install_hearts(monkeypatch, tmp_path)
    return GAMES["hearts"].deal(NAMES, seed=1)


def at(game, *hands, **fields):
    position = replace(game.position, hands=tuple(map(Cards, hands)), turn=0, **fields)
    return game.supposing(position, Chance(0))


def tricks(cards):
    return tuple((seat % 4, card) for seat, card in enumerate(Cards(cards)))


def test_hearts_is_one_short_file_that_conforms_and_loads_no_widget(hearts):
    source = (HEARTS / "illusions_hearts.py").read_text("utf-8")
    assert len(source.splitlines()) <= 200
    assert "widgets" not in source
    check_game("hearts")


def test_hearts_refuses_by_its_rules(hearts):
    first = at(hearts, "2C 5C 4H", "3C 9S", "QS 5H 2D", "6H 7H")
    assert refusal(first, "5C").rule == "H3"
    assert refusal(first.play("two of clubs"), "9S").rule == "H4"
    assert first.play("2c", "3C").legal_moves == ["2D"]
    assert first.play("2C", "3C", "2D").legal_moves == ["6H", "7H"]
    later = at(hearts, "5C 4H", "3D", "4D", "5D", plays=tricks("AC 2C 3C 4C"))
    assert refusal(later, "4H").rule == "H6"
    with pytest.raises(illusions.UnreadableMove, match=r'"KD" is not a move here. Choose from 5C'):
        later.play("KD")
    with pytest.raises(illusions.IllusionsError, match="Waiting for Ada"):
        later.play("3D", by="Ben")


@pytest.mark.parametrize(
    ("taken", "totals"), [((1, 11, 0, 0), [-15, -11, 0, 0]), ((12, 0, 0, 0), [0, -26, -26, -26])]
)
def test_hearts_scores_penalties_and_the_moon(hearts, taken, totals):
    last = at(hearts, "KS", "QS", "AH", "AD", plays=tricks("AC 2C 3C 4C"), taken=taken)
    assert list(last.play_out().totals.values()) == totals


@pytest.mark.parametrize(("passing", "seat"), [("left", 1), ("across", 2), ("right", 3)])
def test_cards_are_passed_in_secret_as_the_house_rule_says(hearts, passing, seat):
    game = hearts.deal(NAMES, seed=1, passing=passing)
    mine = game.legal_moves[:3]
    game = advance(game.play(*mine), lambda game: game.move_count == 12)
    assert set(mine) <= set(game.position.hands[seat])
    for number, name in enumerate(NAMES):
        heard = " ".join(event.text for event in game.log(name))
        assert ("3 of clubs" in heard or "3, 9 and king of clubs" in heard) == (number in (0, seat))


FAULTS = [
    (("hands=piles[:4]", "hands=piles[3::-1]"), "can tell the real"),
    (('Chance(self.seed, "deal")', 'Chance(id(log), __import__("time").time_ns())'), "replay"),
    (('"H7"))', '"H77"))'), "No rule has the id H77"),
    (("if not self.plays and card", "if card"), "has no legal move"),
    (('IllegalMove("H4"', 'IllegalMove("H44"'), "No rule has the id H44"),
    (("return min(cards,", "return min(PACK,"), "The steady bot plays 2S, illegally"),
    (("sample=sample", "sample=lambda view, chance: view.state"), "does not guess"),
    (("[card], lit", "card, lit"), "needs a list of strings"),
    (("return replace(self, passed=passed)", "return"), "after must return the next state"),
    (('log.append(Event("play"', 'id(Event("play"'), "after must put the move in the log"),
]


@pytest.mark.parametrize(("change", "fault"), FAULTS)
def test_the_conformance_test_finds_a_fault(monkeypatch, tmp_path, change, fault):
    install_hearts(monkeypatch, tmp_path, change)
    with pytest.raises((AssertionError, TypeError), match=fault):
        check_game("hearts")


def test_a_twin_finds_a_view_that_hides_too_little(monkeypatch, tmp_path):
    def twin(deal, seat, chance):
        hands = [hand if n == seat else Cards(reversed(hand)) for n, hand in enumerate(deal.hands)]
        return replace(deal, hands=tuple(hands))

    install_hearts(monkeypatch, tmp_path / "honest")
    check_game("hearts", twin=twin)
    install_hearts(monkeypatch, tmp_path / "leaky", ("hands=hidden(self.hands), ", ""))
    with pytest.raises(AssertionError, match="can tell the real cards"):
        check_game("hearts", twin=twin)


def test_the_command_line_replays_and_simulates_it(hearts, tmp_path, capsys):
    end = hearts.play_out()
    end.save(tmp_path / "game.toml")
    main(["replay", str(tmp_path / "game.toml")])
    assert end.verdict in capsys.readouterr().out
    result = illusions.simulate("hearts", games=60, bots=["steady", *["random"] * 3])
    assert result.mean_score[0] > max(result.mean_score[1:])
    assert illusions.loads(illusions.Study(end).link()).moves == end.moves


def test_a_guess_keeps_to_what_the_seat_has_seen(hearts):
    game = advance(hearts, lambda game: game.move_count == 44)
    seat, real = NAMES.index(game.to_move), game.position
    voids = {
        (who, real.plays[n // 4 * 4][1].suit)
        for n, (who, card) in enumerate(real.plays)
        if card.suit is not real.plays[n // 4 * 4][1].suit
    }
    guesses = [spec_of("hearts").sample(game.view(game.to_move), Chance(n)) for n in range(20)]
    assert {who for who, _ in voids} - {seat}
    assert len({guess.hands for guess in guesses}) > 10
    for guess in guesses:
        assert sorted(sum(guess.hands, ())) == sorted(sum(real.hands, ()))
        assert not any(guess.hands[who].of_suit(suit) for who, suit in voids)


def test_hidden_cards_that_do_not_fit_are_an_error():
    assert deal_hidden([Cards("2C").plus(FACE_DOWN)], Cards("3C"), Chance(0)) == (Cards("2C 3C"),)
    with pytest.raises(illusions.IllusionsError, match="do not fit"):
        deal_hidden([face_down("ab")], Cards("3C"), Chance(0))


def test_the_default_coach_sees_that_the_queen_should_be_shed_now(hearts):
    moments = (m for seed in range(50) for m in hearts.deal(NAMES, seed=seed).play_out().history)
    game = next(
        each
        for each in moments
        if each.move_count > 30
        and len(each.position.trick) == 3
        and "QS" in each.legal_moves[1:]
        and each.position.trick[0][1].suit != "S"
    )
    analysis = illusions.analyse(game)
    assert analysis.best.move == "QS"
    assert not analysis.as_good(analysis.moves[-1].move)
    assert {each.move for each in analysis} == set(game.legal_moves)
    assert any(each.error > 0 for each in analysis)


@pytest.mark.parametrize(("name", "moves"), [("hearts", 50), ("trickery", 26)])
def test_the_default_coach_knows_only_what_the_seat_knows(hearts, name, moves):
    game = GAMES[name].deal(NAMES, seed=2).play_out().history[moves]
    other = game.supposing(spec_of(name).sample(game.view(game.to_move), Chance(9)), Chance(9))
    assert other.position != game.position
    coach = PlayoutCoach(spec_of(name).sample, moves=300)
    assert repr(coach.analyse(other)) == repr(coach.analyse(game))


BROKEN = [
    (("from illusions import kit", "import no_such_module"), "No module named 'no_such_module'"),
    (("PACK = ", "raise SystemExit('bye')\nPACK = "), "SystemExit: bye"),
    (("SPEC = kit.GameSpec(", "SPEC = dict("), "must be a GameSpec, not a dict"),
    (("    player_counts = range(4, 5)\n", ""), "lacks player_counts"),
    (("    state = Deal\n", ""), "state"),
    (("def points(", "def score("), "points"),
    (('kind = "hearts"', 'kind = "Hearts"'), '"Hearts", must be the same'),
    (('emblem="H"', 'emblem="dice"'), 'no icon "dice"'),
    (("kit.Rulebook(RULES)", "RULES"), "must be a Rulebook"),
    (("@dataclass(frozen=True)\nclass Deal", "class Deal"), "needs @dataclass"),
    (("owner=seat", "owner=name"), "must be a seat"),
    (("return [cost - 26", "return self.players or [cost - 26"), "points must return a list"),
]


@pytest.mark.parametrize(("change", "cause"), BROKEN)
def test_a_broken_plug_in_is_reported_and_left_out(monkeypatch, tmp_path, change, cause):
    install_hearts(monkeypatch, tmp_path, change)
    assert [spec.id for spec in installed()] == ["prestige", "trickery", "trickerion"]
    assert cause in SPECS.problems["hearts"]
    assert illusions.simulate(games=1).games == 1
    with pytest.raises(illusions.IllusionsError, match="The plug-in hearts does not work"):
        illusions.loads('game = "hearts"')


def test_the_guide_quotes_hearts_as_it_is():
    guide = (ROOT / "docs/add-a-game.md").read_text("utf-8")
    quoted = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    source = (HEARTS / "illusions_hearts.py").read_text("utf-8")
    assert quoted
    assert [each for each in quoted if each not in source] == []
