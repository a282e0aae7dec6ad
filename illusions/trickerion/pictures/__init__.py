"""Trickerion, drawn."""

from pathlib import Path

from ...core.art import Art

ART = Art("trickerion", Path(__file__).parent)
