"""The Dark Alley, and where the sources disagree: options O1 to O5."""

from dataclasses import dataclass

from ..core.options import Option, Options

_OPTIONS = {
    "dark_alley": Option(
        "D2", "The Dark Alley", {False: "Without it", True: "With it"}, is_variant=True
    ),
    "prophecies": Option("D62", "Prophecies, in the Dark Alley", {True: "Used", False: "Left out"}),
    "turns": Option("T1", "Length", {7: "Seven weeks", 5: "Five weeks"}, sets_length=True),
    "link_bonus": Option(
        "T57", "A level 1 Link pays", {"fame": "1 Fame", "choice": "1 Fame or 1 Coin"}
    ),
    "second_position": Option(
        "T26", "Of two players, the later counts as", {2: "Second to play", 3: "Third to play"}
    ),
    "least_price": Option("T41", "Bargaining can lower a price to", {1: "1 Coin", 0: "Nothing"}),
    "favourite_die": Option(
        "T34",
        "Learning a favourite trick uses up a die",
        {"always": "Always", "matching": "Only if one matches"},
    ),
}


@dataclass(frozen=True, kw_only=True)
class HouseRules(Options):
    options = _OPTIONS

    dark_alley: bool = False
    prophecies: bool = True
    turns: int = 7
    link_bonus: str = "fame"
    second_position: int = 2
    least_price: int = 1
    favourite_die: str = "always"
