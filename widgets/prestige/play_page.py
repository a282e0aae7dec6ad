"""The app's Play page."""

from illusions.prestige.game import Prestige

from ..table.new_game import NewGame
from ..table.play_page import PlayTable
from .own_editions import OwnEditions
from .rule_form import RuleForm
from .table import Table


class _NewGame(NewGame[Prestige]):
    counts = (
        "Solo: you against a deck that plays by turning cards.",
        "Two players draft their hands: draw two, keep one.",
        "Three players is a good way to start.",
        "Four players: nearly every card is dealt.",
    )
    length = "hands"

    def _rule_form(self, game: Prestige) -> RuleForm:
        form = RuleForm(game.rules, game.edition)
        form.follow_edits()
        return form


class PlayPage(PlayTable[Prestige], Table):
    """Resumes the last game, or else asks who is playing."""

    def __init__(self) -> None:
        super().__init__(_NewGame, Prestige.set_up({"You": ""}))

    def _for_a_new_deal(self, game: Prestige) -> Prestige:
        edition = OwnEditions().up_to_date(game.edition)
        if edition == game.edition:
            return game
        return Prestige.deal(game.players, seed=game.seed, rules=game.rules, edition=edition)
