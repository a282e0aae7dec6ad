"""Faerie Trickery, as the app finds it."""

from pathlib import Path

from ..core.playouts import PlayoutCoach
from ..core.spec import GameSpec
from .course.syllabus import COURSE
from .game import Trickery
from .guessing import sample
from .pictures import ART

SPEC = GameSpec(
    game=Trickery,
    summary="A quick bluff for two to five",
    credit="Faerie Trickery is built around one phase of a card game that matches Fickle, by Glenn "
    "Cotter, from BARD Games. This is an unofficial teaching aid. The five families are our "
    "own, and the published game's card powers are not part of it.",
    emblem="Moth",
    art=ART,
    prepared=Path(__file__).with_name("prepared"),
    sample=sample,
    coach=PlayoutCoach(sample, moves=5000),  # fewer than usual, since its bot thinks longer
    course=lambda: COURSE,
)
