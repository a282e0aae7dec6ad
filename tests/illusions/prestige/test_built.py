"""Illusions built from words, and those carried out by hand."""

import pytest

import illusions
from illusions.prestige.editions.deeds import DEEDS
from tests.helpers import marked_up, refusal, winner
from tests.illusions.prestige.boxes import THREE, TWENTY, box, built


def table(illusion, ada, *others, edition=None, **keys):
    """Ada has the illusion complete."""
    ada = {"hand": ada} if isinstance(ada, str) else ada
    seats = dict(zip(("Ben", "Cleo"), others, strict=False))
    mine = {"Ada": {**ada, "marked": {illusion: THREE}}}
    return illusions.set_up(mine | seats, edition=edition or box(illusion), **keys)


def told(game, player):
    return " ".join(str(event) for event in game.log(player))


@pytest.mark.parametrize(
    ("illusion", "ada", "ben", "without", "with_it"),
    [
        ("lowest", "3H", "KH", "3H", "3H lowest"),
        ("mirror", "2H", "QH", "2H", "2H mirror"),
        ("grudge", {"hand": "9H", "lost": "2H 3H 4S"}, "10H", "9H", "9H grudge"),
        ("double", {"hand": "8H", "apprentices": 2}, "JH", "8H +2", "8H +2 double"),
        ("edge", {"hand": "10H", "apprentices": 1}, "JH", "10H +1", "10H +1 edge"),
    ],
)
def test_with_a_card_it_turns_the_trick(illusion, ada, ben, without, with_it):
    game = table(illusion, ada, ben, leader="Ben").play(ben)
    assert (winner(game.play(without)), winner(game.play(with_it))) == ("Ben", "Ada")


def test_values_are_worked_out_as_the_sentence_says():
    game = table("grudge", {"hand": "9H", "lost": "2H 3H 4S"}, "10H").play("9H grudge")
    assert game.trick.plays[0].value == 11
    assert table("mirror", "AH", "2H").play("AH mirror").trick.plays[0].value == 1


def test_a_lead_names_the_suit_to_follow():
    game = table("decree", "KH 2D", "AH 3S").play("KH as spades decree")
    assert game.legal_moves == ["3S"]
    assert winner(game.play("3S")) == "Ada"
    late = table("decree", "KH", "AH", leader="Ben").play("AH")
    assert "lead" in refusal(late, "KH as spades decree").reason


def test_a_trump_beats_the_suit_led_but_must_not_be_played_in_its_place():
    game = table("trump", "AH 2D", "2S 3D", "2H 3S").play("AH as spades trump", "2S")
    assert game.legal_moves == ["2H"]
    assert winner(game.play("2H")) == "Ben"


def test_nobody_else_may_add_apprentices():
    game = table("hush", {"hand": "9H", "apprentices": 1}, {"hand": "8H", "apprentices": 3})
    game = game.play("9H +1 hush")
    assert game.legal_moves == ["8H"]
    assert "apprentices" in refusal(game, "8H +3").reason


def test_a_winner_marks_all_the_same_or_loses_its_card():
    game = marked_up(table("encore", "7S 2D", "2S 3D").play("7S encore", "2S"))
    assert sorted(game.sheets["Ada"]["plain"].marked) == sorted(game.edition.props_on("7S"))
    game = table("modesty", "7S", "2S").play("7S modesty", "2S")
    ada = game.position.seats[0]
    assert (winner(game), list(ada.lost), list(ada.won)) == ("Ada", ["7S"], [])


def test_a_swap_before_playing_is_paid_for():
    ada = {"hand": "2H", "lost": "AH", "apprentices": 1}
    game = table("palm", ada, "KH").play("palm 2H AH")
    assert (game.legal_moves, game.apprentices["Ada"]) == (["AH"], 0)
    poor = table("palm", ada | {"apprentices": 0}, "KH")
    assert "apprentice" in refusal(poor, "palm 2H AH").reason


def test_what_one_seat_is_shown_stays_hidden_from_the_others():
    game = table("peek", "2H 3H", "KS QD", "4C 5C").play("peek seat 2")
    assert set(game.view("Ada").seen[1]) == {"KS", "QD"}
    assert "king of spades" in told(game, "Ada")
    for other in ("Cleo", None):
        assert "king of spades" not in told(game, other)
        assert "KS" not in repr(vars(game.view(other)) | {"edition": None, "trick": None})


def test_a_trade_is_known_to_the_two_who_make_it():
    game = table("barter", "2H", "KS", "4C").play("barter seat 2 2H")
    assert (list(game.hands["Ada"]), list(game.hands["Ben"])) == (["KS"], ["2H"])
    assert ["king of spades" in told(game, each) for each in game.players] == [True, True, False]


def test_playing_last():
    game = table("linger", "9H", "2H", "8H", leader="Cleo").play("8H", "linger")
    assert game.to_move == "Ben"
    assert winner(game.play("2H", "9H")) == "Ada"


def test_an_apprentice_is_taken_from_a_rival_who_has_one():
    game = table("poach", "9H", {"hand": "2H", "apprentices": 2}, "3H")
    assert game.play("poach seat 2").apprentices == {"Ada": 1, "Ben": 1, "Cleo": 0}
    assert "poach seat 3" not in game.legal_moves


def test_more_marks_after_losing():
    lost = marked_up(table("extra", "2S 2D", "7S 3D").play("2S", "7S"))
    before = len(lost.sheets["Ada"]["plain"].marked)
    after = marked_up(lost.play("extra hat")).sheets["Ada"]["plain"].marked
    assert (len(after), "hat" in after) == (before + 1, True)
    lost = marked_up(table("copy", "2S 2D", "7S 3D").play("2S", "7S"))
    after = marked_up(lost.play("copy")).sheets["Ada"]["plain"].marked
    assert set(after) == {*lost.sheets["Ada"]["plain"].marked, *lost.edition.props_on("7S")}


def test_the_winner_chooses_who_leads():
    game = marked_up(table("host", "AS 2D", "2S 3D", "3S 4D").play("AS", "2S", "3S"))
    assert marked_up(game.play("host seat 3")).to_move == "Cleo"
    assert marked_up(game.play("pass")).to_move == "Ada"


def test_one_that_always_works_and_one_that_scores():
    game = table("troupe", {"hand": "2S", "apprentices": 4}, {"hand": "AS", "apprentices": 3})
    assert game.play("2S", "AS").apprentices["Ada"] == 5
    score = table("valentine", {"hand": "", "lost": "2H 3H 4S"}, {"hand": ""}).score["Ada"]
    assert (score.extra, score.total) == (2, 3 + 2 + 6)


def test_a_condition_a_cost_in_points_and_two_deeds_combine():
    terms = {"only_if": {"count": "card is a heart"}, "cost": 2, "paid_in": "points", "uses": 2}
    both = built("with a card", "change value", terms, amount=5)
    both["does"].append({"what": "outcome", "then": "points", "amount": 4})
    edition = box(both=both)
    assert edition.illusion("both").effect.describe() == (
        "If your card is a heart, pay 2 points, and your card is worth 5 more, "
        "and if your card wins, you score 4 extra points."
    )
    game = table("both", "9H 8H 7H 9S", "KH 2H 3H 2S", edition=edition)
    assert "heart" in refusal(game, "9S both").reason
    game = marked_up(game.play("9H both", "KH"))
    assert (game.score["Ada"].extra, game.sheets["Ada"]["both"].state) == (2, "ready")
    assert "7H both" not in marked_up(game.play("8H both", "2H")).legal_moves


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (built("after losing", "trump"), 'works only "with a lead"'),
        (built("always", "hold apprentices", {"cost": 1}), "nothing is paid"),
        (built("at scoring", "points", per="lost of its suit"), "there is none"),
        (built("with a card", "chang value"), "change value"),
        (built("at scoring", "points", {"uses": 2}), "must be 1"),
        ({"effect": "by_hand", "text": " "}, "Copy what the sheet says"),
    ],
)
def test_words_that_do_not_fit_are_refused_with_the_cause(keys, cause):
    with pytest.raises(illusions.InvalidSetup, match=cause):
        box(odd=keys)


def test_every_deed_says_itself_in_a_sentence_of_its_own():
    sentences = {
        box(one=built(deed.whens[0], key)).illusion("one").effect.describe()
        for key, deed in DEEDS.items()
    }
    assert len(sentences) == len(DEEDS)


@pytest.mark.parametrize("name", TWENTY)
def test_each_survives_a_file_and_a_link(name):
    edition = box(name)
    assert edition.dumps().startswith("format = 2")
    assert illusions.Edition.loads(edition.dumps()) == edition
    assert illusions.Edition.loads(f"https://cards.example/{edition.link()}") == edition


def test_what_needs_nothing_new_is_still_written_as_format_1():
    house = illusions.Edition.house()
    plain = house.changed("Mine", illusions={"levitation": {"amount": 6}})
    assert plain.dumps().startswith("format = 1")
    assert illusions.deal(["Ada"], edition=plain).dumps().startswith("format = 1")
    richer = house.changed("Mine", illusions={"levitation": {"points": 9}})
    assert illusions.deal(["Ada"], edition=richer).dumps().startswith("format = 2")


def test_own_points_and_a_sheet_for_each_seat():
    edition = box(mine=TWENTY["edge"] | {"points": 11, "seats": [1]})
    game = table("mine", {"hand": ""}, {"hand": ""}, edition=edition)
    assert game.score["Ada"].illusions == 11
    assert [line.illusion.id for line in game.sheets["Ben"]] == ["plain"]


def by_hand():
    ada = {"hand": "2H 3H 4H", "lost": "9C"}
    return table("oddity", ada, {"hand": "KH 5S 6S", "apprentices": 2}, "QH 7S 8S").play("oddity")


def test_table_actions_are_recorded_replayed_undone_and_open_to_all():
    actions = [
        "table move 9C to seat 2 won",
        "table apprentices seat 2 -2",
        "table mark seat 3 rabbit plain",
        "table points seat 1 +7",
        "table winner seat 1",
        "table leader seat 3",
        "table done",
    ]
    game = marked_up(by_hand().play(*actions, "2H", "KH", "QH"))
    assert (winner(game), game.to_move, game.score["Ada"].extra) == ("Ada", "Cleo", 7)
    assert (list(game.position.seats[1].won), game.apprentices["Ben"]) == (["9C"], 1)
    assert "rabbit" in game.sheets["Cleo"]["plain"].marked
    assert illusions.loads(game.dumps()).position == game.position
    assert by_hand().play(actions[0]).undo().position == by_hand().position
    for words in ("9 of clubs", "two apprentices", "7 points", "as the winner", "to lead"):
        assert words in told(game, "Cleo")


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("table move KH to seat 1 hand", "not in your hand or in a pile"),
        ("table move AD to seat 1 hand", "not in your hand or in a pile"),
        ("table apprentices seat 2 -3", "may hold 0 to 3"),
        ("table mark seat 1 dove plain", "no open dove box"),
        ("table look seat 4", "There are 3 seats"),
    ],
)
def test_a_table_action_that_cannot_be_done_is_refused(action, cause):
    assert cause in refusal(by_hand(), action).reason


def test_table_actions_need_an_illusion_and_bots_leave_those_alone():
    game = by_hand().undo()
    assert refusal(game, "table points seat 1 +7")
    assert all("oddity" not in game.play_out(bot).moves for bot in ("steady", "random"))
