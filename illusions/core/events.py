"""What just happened, in words."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened, the rule behind it, and the player it happened to."""

    kind: str
    text: str  # empty if the others hear nothing of it
    rule: str
    player: str | None = None
    secret: str | None = None  # the fuller telling, which only `player` may hear
    opens: str = ""  # the heading of the part of the log that starts here, such as "Trick 3"

    def as_told_to(self, player: str | None) -> "Event":
        if self.secret is None:
            return self
        return replace(self, text=self.secret if player == self.player else self.text, secret=None)

    def __str__(self) -> str:
        return self.secret or self.text

    def __repr__(self) -> str:
        return f"<{self.rule}: {self}>"
