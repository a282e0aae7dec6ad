"""The game drawn as SVG and HTML, once, for notebook output and for the widgets."""

from pathlib import Path

from ...core.art import Art

ART = Art("prestige", Path(__file__).parent)
