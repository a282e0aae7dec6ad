"""Exercises, and positions for lessons: `course.exercise("who_wins", seed=1)`."""

from .any_game import exercise
from .prestige.course.any_edition import illusion_walks, marking_walk
from .prestige.course.box import in_edition, with_marks
from .prestige.course.challenge import challenge, load_challenge
from .prestige.course.scene import NO_PROPS, position, ready
from .prestige.course.walkthrough import walk

__all__ = [
    "NO_PROPS",
    "challenge",
    "exercise",
    "illusion_walks",
    "in_edition",
    "load_challenge",
    "marking_walk",
    "position",
    "ready",
    "walk",
    "with_marks",
]
