import pickle

import pytest

import illusions
from illusions.prestige.editions.draft import EditionDraft
from illusions.prestige.notation import read_move

HOUSE = illusions.Edition.house()

SPELLINGS = {
    "10H": [
        "10h",
        "TH",
        "t♥",
        "10♡",
        "10♥️",
        "H10",
        "♥10",
        "♥️ T",
        "10 of hearts",
        " Ten of Hearts ",
    ],
    "QH": ["♥Q", "hq", "queen of hearts", "Q ♥", "the queen of hearts"],
    "AS": ["as", "SA", "A♠"],
    "HI": ["hi", "high joker", "High\xa0Joker"],
    "LO as S": ["lo as s", "low joker as spades", "LO as ♠️"],
    "10H +2": ["10H+2", "10 of hearts + 2", "♥10+2", "10H, +2"],
    "10H +2 vanish": ["10H vanish +2", "10h+2 Vanishing Act", "10H vanish+2"],
    "mark dove spotlight": ["Mark Dove Steal the Spotlight", "mark  dove,  SPOTLIGHT"],
    "mark rings levitation": ["mark ring levitation"],
    "sleight 4S 9D": [
        "Sleight of Hand 4♠, 9♦",
        "sleight S4 D9",
        "sleight 4 of spades 9 of diamonds",
    ],
    "spotlight": ["steal the spotlight"],
    "keep 4S": ["KEEP 4♠", "keep 4 of spades"],
    "keep second": ["Keep Second"],
    "pass": ["PASS"],
}


@pytest.mark.parametrize(
    ("typed", "written"),
    [(typed, key) for key, ways in SPELLINGS.items() for typed in (key, *ways)],
)
def test_moves_as_people_type_them(typed, written):
    assert str(read_move(typed, HOUSE)) == written


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "11H",
        "1H",
        "10X",
        "10H 4S",
        "10H +",
        "10H -1",
        "10H +1 +1",
        "HI as",
        "mark",
        "keep",
        None,
        7,
    ],
)
def test_what_is_not_a_move_is_unreadable_and_not_illegal(typed):
    with pytest.raises(illusions.UnreadableMove):
        illusions.deal(["Ada", "Ben", "Cleo"], seed=1).play(typed)


def test_a_misspelt_illusion_gets_a_suggestion():
    with pytest.raises(illusions.UnreadableMove, match='Did you mean "levitation"'):
        read_move("10H levitaton", HOUSE)


def test_cards_in_a_row():
    cards = illusions.Cards("♥Q,4♠️\u2003 10 of clubs, low joker ♦ A")
    assert cards == ("QH", "4S", "10C", "LO", "AD")
    assert pickle.loads(pickle.dumps(cards))[0] is illusions.Card("QH")


@pytest.mark.parametrize(
    "name", ["Pass the Hat", "Queen of Hearts", "Keep Away", "As Above", "Mark", "Pass", "As D"]
)
def test_an_illusion_may_have_any_name_and_no_other_move_changes_its_meaning(name):
    draft = EditionDraft(HOUSE.write())
    draft.rename(2, name)
    edition = illusions.Edition.loads(draft.edition().dumps())
    named = edition.illusions[2]
    assert read_move(f"mark dove {name}", edition).illusion == named
    assert read_move(f"10H +1 {named.id}", edition).illusion == named
    if name != "As D":
        assert read_move(f"10H {name} +1", edition).illusion == named
    for move in ("pass", "queen of hearts", "keep 4S", "HI as D", "mark hat vanish"):
        assert read_move(move, edition) == read_move(move, HOUSE)
    game = illusions.deal(["Ada", "Ben", "Cleo"], seed=1, hand_size=6, edition=edition).play_out()
    assert illusions.loads(game.dumps()).position == game.position


@pytest.mark.parametrize("name", ["Pass the Hat", "Keep Away", "As Above"])
def test_such_a_name_can_open_a_move(name):
    edition = HOUSE.changed("Mine", illusions={"spotlight": {"name": name}})
    assert str(read_move(name, edition)) == "spotlight"
