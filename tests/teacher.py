"""What a teacher puts in a course's folder."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

POSITION = """
game = "prestige"
players = ["Ada", "You"]
moves = ["9H"]
seats.Ada.hand = "9H KH 2S 3S"
seats.You.hand = "3H JH AH 4C"
"""
KEEP_THE_ACE = f"""
question = "Win, and keep your best card."
right = ["jh"]
replies.ah = "The jack would have won too."
{POSITION}"""


def write_notebook(path, *cells):
    """A cell that starts with # and a space is prose."""
    made = [(new_markdown_cell if c.startswith("# ") else new_code_cell)(c) for c in cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=made), path)


def asking(*items):
    return f"from widgets import Exercises\nExercises({list(items)!r})"
