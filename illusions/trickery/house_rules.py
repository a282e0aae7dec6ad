"""The figures that a table may change."""

from dataclasses import dataclass

from ..core.options import Option, Options

LEFT, RIGHT = 1, -1  # steps in seat order


@dataclass(frozen=True, kw_only=True)
class HouseRules(Options):
    options = {  # noqa: RUF012
        "rounds": Option("F9", "Rounds", range(1, 8), sets_length=True),
        "direction": Option(
            "F10",
            "Stacks pass",
            {"alternate": "Left, then right", "left": "Always left", "right": "Always right"},
        ),
    }

    rounds: int = 5
    direction: str = "alternate"

    def step(self, round_number: int) -> int:
        """F10."""
        alternating = LEFT if round_number % 2 else RIGHT
        return {"left": LEFT, "right": RIGHT}.get(self.direction, alternating)
