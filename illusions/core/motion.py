"""How a picture says what moves. The page's `motion.js` compares each drawing with the last."""

from typing import Literal

Effect = Literal[
    "deal", "arrive", "count", "light", "rise", "turn", "sway", "vanish", "right", "wrong"
]  # fmt: skip
Attributes = dict[str, str | int | None]

STEP = 200  # milliseconds that one move takes


def gliding(card: str, source: str | int | None = None, goal: str | None = None) -> Attributes:
    """For a card that glides from wherever it was last drawn.

    One that was not drawn comes from `source`, and one that is no longer drawn leaves for `goal`.
    Each names another element's `data-spot`, `data-seat` or `data-card`.
    """
    return {"data_card": card, "data_key": card, "data_from": source, "data_to": goal}


def appearing(
    name: str, effect: Effect | None = None, source: str | int | None = None, wait: int = 0
) -> Attributes:
    """For something that flies in from `source`, or shows an `effect`, when `name` is new.

    A name is new if the last drawing of the same `data-scope` lacked it.
    """
    given = {"data_effect": effect, "data_from": source, "data_wait": wait or None}
    return {"data_piece": name, **{key: value for key, value in given.items() if value is not None}}
