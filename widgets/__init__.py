"""Widgets for Illusions of Prestige: `Table(illusions.deal(["Ada"]))` is a game to play."""

from .course.exam import Exam
from .course.example import Example
from .course.guided import GuidedHand
from .course.home import HomePage
from .course.lesson import Exercises
from .course.practice import Practice
from .course.quiz import ExerciseView
from .course.rules_page import RulesPage
from .prestige.coach.lab_page import RuleLab
from .prestige.pieces import CardPicker, IllusionSheet, Piles, PlayLog, ScoreCard, TrickView
from .prestige.play_page import PlayPage
from .prestige.print_page import PrintPage
from .prestige.sandbox.edition_page import EditionEditor
from .prestige.sandbox.page import Sandbox
from .prestige.sandbox.score_pad import ScorePad
from .prestige.table import Table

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
]
