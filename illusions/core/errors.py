"""Everything that a user's input can get wrong. All of it is a `ValueError`."""

from collections.abc import Iterable


class IllusionsError(ValueError):
    """Bad input. The message is fit to show to a player."""


class UnreadableMove(IllusionsError):
    """Text that is not a move, or not a card, in the game's notation."""


class IllegalMove(IllusionsError):
    """A move that the rules refuse: `rule` is the rule's id, `reason` says what to do instead."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} (rule {self.rule})"


class InvalidSetup(IllusionsError):
    """Players, house rules, an edition or a position that cannot be: all `defects` at once."""

    MOST_SHOWN = 30
    MOST_SOUGHT = 200  # then a reader gives up, so that a file of nothing else costs little

    def __init__(self, defects: Iterable[str]) -> None:
        self.defects = tuple(defects)
        super().__init__(self.defects)

    def __str__(self) -> str:
        if len(self.defects) == 1:
            return self.defects[0]
        shown = "".join(f"\n- {defect}" for defect in self.defects[: self.MOST_SHOWN])
        if len(self.defects) > self.MOST_SOUGHT:
            return f"Over {self.MOST_SOUGHT} problems:{shown}\n- and many more"
        rest = len(self.defects) - self.MOST_SHOWN
        more = f"\n- and {rest} more" if rest > 0 else ""
        return f"{len(self.defects)} problems:{shown}{more}"


class UnreadableFile(IllusionsError):
    """A file that cannot be opened, parsed or replayed."""


def cause_of(name: str, message: str) -> str:
    """An error in a notebook's cell, in a line. Ours need no name, since they are sentences."""
    ours = {"IllusionsError", *(each.__name__ for each in IllusionsError.__subclasses__())}
    return message if name in ours else f"{name}: {message}".removesuffix(": ")
