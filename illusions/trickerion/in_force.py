"""The hooks through which an action asks what cards, Prophecies and abilities make of it."""

from .board import Board
from .powers import Power, powers

Applied = dict[
    Power, str
]  # those that made a difference, each with what it made, if that needs saying


class InForce:
    """The powers that apply to one seat now. Without the Dark Alley there are none."""

    def __init__(self, at: Board, seat: int | None = None, applied: Applied | None = None) -> None:
        self.at, self.applied = at, {} if applied is None else applied
        self.powers = _in_force(at, seat) if at.rules.dark_alley else []

    def figure(
        self,
        name: str,
        value: int,
        *circumstances: str,
        within: range | None = None,
        unit: str = "",
    ) -> int:
        """With a `unit`, the new figure is told beside the power's name."""
        for power in self.powers:
            for change in power.changes:
                if change.figure == name and change.when in ("", *circumstances):
                    changed = change.of(value)
                    changed = min(max(changed, within[0]), within[-1]) if within else changed
                    if changed != value:
                        value = changed
                        self.applied[power] = unit and f"{value} {unit}{'s' * (value != 1)}"
        return value

    def allows(self, exception: str) -> Power | None:
        """Ask only when the exception is needed, since that uses up a card."""
        power = next((each for each in self.powers if each.allows == exception), None)
        if power:
            self.applied.setdefault(power, "")
        return power


def _in_force(at: Board, seat: int | None) -> list[Power]:
    """The Prophecy comes first, so that a card adjusts what it has set (D64)."""
    ids = [at.prophecy]
    if seat is not None:
        me = at.players[seat]
        ids += ("" if me.ability_used else me.magician, *me.lasting)
        ids.append(at.go.card if at.go and at.mover == seat else "")
    return [powers()[each] for each in ids if each]


def with_note(text: str, applied: Applied) -> str:
    """Names the powers that changed what the text tells of."""
    notes = (f"{power.label}: {made}" if made else power.label for power, made in applied.items())
    return f"{text} ({'; '.join(notes)})" if applied else text
