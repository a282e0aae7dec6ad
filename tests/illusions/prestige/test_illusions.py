"""The six effects, and editions that arrange them differently."""

import pytest
import tomli_w

import illusions
from tests.helpers import marked_up, refusal, seat, table, winner


def test_misdirection_only_when_you_could_follow():
    game = table("9H 2C 3C", seat("4H AS LO", "misdirection", apprentices=1)).play("9H")
    assert set(game.legal_moves) == {"4H", "4H +1", "AS misdirection"}
    assert "Or play this card with Misdirection" in refusal(game, "AS").reason
    assert winner(game.play("AS misdirection")) == "Ada"
    void = table("9H", seat("AS", "misdirection")).play("9H")
    assert void.legal_moves == ["AS"]
    assert table(seat("AS", "misdirection"), "9H").legal_moves == ["AS"]


def test_only_the_first_loser_to_ask_gets_the_spotlight():
    game = table("AH 2C", seat("KH 3C", "spotlight"), seat("QH 4C", "spotlight"))
    game = marked_up(game.play("AH", "KH", "QH"))
    claimed = marked_up(game.play("spotlight"))
    assert (claimed.to_move, claimed.legal_moves) == ("Ben", ["3C", "3C +1"])
    assert marked_up(game.play("pass")).play("spotlight").to_move == "Cleo"


def test_the_spotlight_can_be_claimed_again_in_a_later_trick():
    game = table("AH AC 2D", seat("KH KC 3D", "spotlight"), seat("QH QC 4D", "spotlight"))
    game = marked_up(marked_up(game.play("AH", "KH", "QH")).play("spotlight"))
    assert "spotlight" in marked_up(game.play("KC", "QC", "AC")).legal_moves


def test_levitation_adds_four_under_apprentices():
    game = table("AH 2C", seat("10H 3C", "levitation", apprentices=1)).play("AH")
    assert winner(game.play("10H levitation")) == "Ada"
    assert winner(game.play("10H +1 levitation")) == "Ben"
    assert table("AH", seat("3C", "levitation")).play("AH").legal_moves == ["3C"]


def test_sleight_swaps_with_any_lost_card_and_marks_nothing():
    game = marked_up(table("AH 2C", seat("KH 2S", "sleight", lost="HI")).play("AH", "KH"))
    assert game.legal_moves == ["sleight 2S HI", "sleight 2S KH", "pass"]
    assert refusal(game, "sleight KH 2S").rule == "P13"
    after = game.play("sleight 2S HI")
    assert (after.hands["Ben"], set(after.view("Ben").lost)) == (("HI",), {"KH", "2S"})
    assert [line.marked for line in after.sheets["Ben"]] == [x.marked for x in game.sheets["Ben"]]


def test_cards_vanish_in_turn():
    game = table("9H", "HI", seat("3H", "vanish"), seat("2H", "vanish")).play("9H", "HI")
    game = game.play("3H vanish")
    assert game.trick.winning.card == "9H"
    assert winner(game.play("2H vanish")) == "Cleo"
    assert (
        "the 3 of hearts with Vanishing Act is the highest heart left"
        in game.play("2H vanish").events[2].text
    )


def test_vanish_needs_a_card_that_follows():
    assert table(seat("3H", "vanish"), "2H").legal_moves == ["3H"]
    assert table("9H", seat("3S", "vanish")).play("9H").legal_moves == ["3S"]


def test_metamorphosis_works_whether_or_not_you_could_follow():
    game = table("QH 2C", seat("JC 2H", "metamorphosis", apprentices=2)).play("QH")
    assert "2H metamorphosis" not in game.legal_moves
    game = game.play("JC +2 metamorphosis")
    assert winner(game) == "Ben"
    assert game.view("Ben").won == ("JC",)
    assert "counts as a king of hearts" in game.events[0].text


def edition_file(tmp_path, **sheet):
    path = tmp_path / "mine.toml"
    path.write_text(tomli_w.dumps({"name": "Mine", "illusions": sheet, "props": {"2H": "hat hat"}}))
    return path


def test_an_edition_sets_props_names_and_parameters_and_travels_with_the_game(tmp_path):
    lift = {"name": "Big Lift", "props": "hat hat wand", "effect": "add_value", "amount": 9}
    edition = illusions.Edition.load(edition_file(tmp_path, lift=lift))
    game = table("AH QC", {"hand": "2H 4C", "marked": {"lift": "wand"}}, edition=edition)
    game = game.play("AH", "2H", "mark hat lift", "mark hat big lift", "QC", "4C Big Lift")
    assert winner(game) == "Ben"
    assert illusions.loads(game.dumps()).position == game.position


def test_a_text_only_illusion_scores_and_cannot_be_used(tmp_path):
    saw = {"name": "Saw", "props": "hat hat hat", "effect": "text", "text": "Ask a friend."}
    edition = illusions.Edition.load(edition_file(tmp_path, saw=saw))
    game = table({"hand": "2S", "marked": {"saw": "hat hat hat"}}, "3S", edition=edition)
    assert (game.legal_moves, game.score["Ada"].illusions) == (["2S"], 3)
    assert "only scores" in refusal(game, "2S saw").reason


def test_a_bad_edition_lists_every_defect(tmp_path):
    bad = {"name": "Pass", "props": "hat", "effect": "add_value", "amount": 0, "colour": 1}
    with pytest.raises(illusions.UnreadableFile) as caught:
        illusions.Edition.load(edition_file(tmp_path, bad=bad, keep=bad | {"name": "Keep"}))
    for part in ("mine.toml", "3 to 5 props", "bad.amount", "bad.colour", "means something else"):
        assert part in str(caught.value)
