"""What Illusions of Prestige adds to the shared widgets."""

from collections.abc import Sequence
from typing import Any

from illusions.core.cards import Cards
from illusions.core.markup import tag
from illusions.prestige.editions.edition import Edition
from illusions.prestige.game import Prestige
from illusions.prestige.pictures.cards import card_face
from illusions.store import Store

from ..base import Screen
from ..exercise.form import ExerciseForm
from ..games import GameWidgets
from ..poster import Poster, Tool
from ..study.session import StudySession
from ..study.tools import SandboxTools
from .board import PrestigeBoard
from .own_box import box_of, in_own_box
from .reference import appendix
from .rule_form import RuleForm


def _exercise_form() -> type[ExerciseForm[Any]]:
    from .exercise_form import PrestigeForm

    return PrestigeForm


def _review(game: Prestige, people: Sequence[str], store: Store) -> Screen:
    from .coach.review import ReviewScreen  # not on the way to the first card

    return ReviewScreen(game, people, store)


def _sandbox_tools(session: StudySession[Prestige]) -> SandboxTools[Prestige]:
    from .sandbox.tools import PrestigeTools

    return PrestigeTools(session)


def _with_own_box(usual: Prestige, store: Store) -> Prestige:
    box = box_of(store)
    return usual if box == usual.edition else Prestige.deal(usual.players, seed=0, edition=box)


WIDGETS = GameWidgets(
    start_label="Deal the cards",
    board=PrestigeBoard,
    poster=Poster(
        ("Illusions ", tag("i", "of"), " Prestige"),
        "Win with a card for points, or lose with it to build your magic. "
        "Learn by playing, one idea at a time. You need no experience.",
        [card_face(card, Edition.house()) for card in Cards("3S 10H HI QD KC")],
        {"The twenty-minute path": slice(6), "Going further": slice(6, None)},
        (
            Tool("sandbox", "wand", "Sandbox", "Set up any cards, and try any move"),
            Tool("score", "rings", "Score my table", "After a game with real cards"),
            Tool("lab", "dove", "Rule lab", "What would changing a rule do?"),
            Tool("print", "rabbit", "On paper", "Print sheets, cards and exercises"),
            Tool("editions", "hat", "Editions", "Enter your own box, or design one"),
        ),
    ),
    exercise_form=_exercise_form,
    sandbox_tools=_sandbox_tools,
    review=_review,
    appendix=appendix,
    own_box=in_own_box,
    first_deal=_with_own_box,
    first_poll="who_wins 1",
    rule_form=lambda game, store: RuleForm(store, game.rules, game.edition).follow_edits(),
    player_notes={
        1: "Solo: you against a deck that plays by turning cards. At fair and hard it also "
        "gets apprentices and a head start.",
        2: "Two players pick their own cards: draw two, keep one.",
        3: "Three players is a good way to start.",
        4: "Four players: nearly every card is dealt.",
    },
    length_rule="hands",
    solo_rule="solo",
)
