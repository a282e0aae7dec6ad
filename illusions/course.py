"""Exercises, and positions for lessons: `course.exercise("who_wins", seed=1)`."""

from .any_game import exercise
from .prestige.course.challenge import challenge, load_challenge
from .prestige.course.scene import NO_PROPS, position, ready
from .prestige.course.walkthrough import walk

__all__ = ["NO_PROPS", "challenge", "exercise", "load_challenge", "position", "ready", "walk"]
