"""Faerie Trickery, drawn."""

from pathlib import Path

from ...core.art import Art

ART = Art("trickery", Path(__file__).parent)
