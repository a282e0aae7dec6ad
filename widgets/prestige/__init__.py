"""The widgets of Illusions of Prestige, and the parts that they are made of."""

from pathlib import Path

from ..base.assets import add_styles

add_styles("prestige", Path(__file__).with_name("board.css"))
