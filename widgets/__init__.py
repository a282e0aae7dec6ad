"""Widgets for Illusions of Prestige: `Table(illusions.deal(["Ada"]))` is a game to play."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .base.log import PlayLog
    from .course.example import Onward
    from .course.home import HomePage
    from .course.lesson import Exercises
    from .course.practice import Practice
    from .course.quiz import ExerciseView
    from .course.rules_page import RulesPage
    from .prestige.coach.lab_page import RuleLab
    from .prestige.editions.page import EditionEditor
    from .prestige.exam import Exam
    from .prestige.example import Example
    from .prestige.guided import GuidedHand
    from .prestige.own_box import my_box
    from .prestige.pieces import CardPicker, IllusionSheet, Piles, ScoreCard, TrickView
    from .prestige.print_page import PrintPage
    from .prestige.sandbox.score_pad import ScorePad
    from .sandbox.page import Sandbox
    from .table.play_page import PlayPage
    from .table.table import Table

__all__ = [
    "CardPicker",
    "EditionEditor",
    "Exam",
    "Example",
    "ExerciseView",
    "Exercises",
    "GuidedHand",
    "HomePage",
    "IllusionSheet",
    "Onward",
    "Piles",
    "PlayLog",
    "PlayPage",
    "Practice",
    "PrintPage",
    "RuleLab",
    "RulesPage",
    "Sandbox",
    "ScoreCard",
    "ScorePad",
    "Table",
    "TrickView",
    "my_box",
]

_MODULES = {
    "prestige.exam": "Exam",
    "base.log": "PlayLog",
    "prestige.own_box": "my_box",
    "prestige.example": "Example",
    "prestige.guided": "GuidedHand",
    "course.example": "Onward",
    "course.home": "HomePage",
    "course.lesson": "Exercises",
    "course.practice": "Practice",
    "course.quiz": "ExerciseView",
    "course.rules_page": "RulesPage",
    "prestige.coach.lab_page": "RuleLab",
    "prestige.pieces": "CardPicker IllusionSheet Piles ScoreCard TrickView",
    "table.play_page": "PlayPage",
    "prestige.print_page": "PrintPage",
    "prestige.editions.page": "EditionEditor",
    "sandbox.page": "Sandbox",
    "prestige.sandbox.score_pad": "ScorePad",
    "table.table": "Table",
}


def __getattr__(name: str) -> object:
    """Each page is a new kernel, so it imports only the widgets that it shows."""
    if name in ("trickery", "trickerion"):
        return import_module(f".{name}", __name__)
    for module, names in _MODULES.items():
        if name in names.split():
            return getattr(import_module(f".{module}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
