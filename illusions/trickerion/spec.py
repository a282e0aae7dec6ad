"""Trickerion, as the app finds it."""

from pathlib import Path

from ..core.spec import GameSpec
from .course.syllabus import COURSE
from .game import Trickerion
from .pictures import ART

SPEC = GameSpec(
    game=Trickerion,
    summary="The big board game of rival magicians",
    credit="Trickerion: Legends of Illusion is published by Mindclash Games. This is an unofficial "
    "teaching aid. It uses none of the game's art or text.",
    emblem="t-shards",
    art=ART,
    prepared=Path(__file__).with_name("prepared"),
    course=lambda: COURSE,
)
