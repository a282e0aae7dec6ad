"""The wrong kind of thing, handed to a public function, gets a message and not a traceback."""

import pytest

import illusions
import widgets
from illusions import trickerion, trickery

TWO = ["Ada", "Ben"]
BLUFF, BOARD = (
    trickery.deal(TWO, seed=1),
    trickerion.set_up({"Ada": {}, "Ben": {}}, theater=[{"card": "R01"}]),
)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: illusions.deal(TWO, rules=5), "table of house rules"),
        (lambda: BLUFF.bot_move(None), "no bot"),
        (lambda: BOARD.play_out(5), "no bot"),
        (lambda: trickery.favor(5), "must be text"),
        (lambda: trickery.six_orders("Dew1 Dew2 Dew3", None), "must be text"),
        (lambda: trickery.walk(BOARD), "takes a game of Faerie Trickery"),
        (lambda: trickery.walk(BLUFF, "keep"), "list of moves"),
        (lambda: trickerion.walk(BOARD, [5]), "must be text"),
        (lambda: trickerion.walk(BOARD, show=["teem"]), 'Did you mean "team"'),
        (lambda: BOARD.payout("ada", "r1", "Friday").total("Zed"), "nobody is called"),
        (lambda: widgets.Table("trickery"), "Table takes a game"),
        (lambda: widgets.CardPicker(BLUFF), "takes a game of Illusions of Prestige"),
        (lambda: illusions.compare(BLUFF, BOARD), "trickery.deal"),
        (lambda: illusions.analyse(BOARD), "Trickerion has no coach"),
        (lambda: widgets.Example(BLUFF), "unless it is given a walk"),
        (lambda: widgets.Sandbox(BLUFF, game="chess"), "no game"),
    ],
)
def test_it_is_refused_in_words(call, message):
    with pytest.raises(illusions.IllusionsError, match=message):
        call()
