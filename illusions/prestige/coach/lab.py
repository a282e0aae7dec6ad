"""The rule lab: many games under changed rules, beside as many under the usual ones."""

from dataclasses import dataclass

from ...core.chance import MAX_SEED
from ...core.coach import Progress
from ...core.drawn import Drawn
from ...core.fields import Fields
from ..editions.edition import Edition
from ..house_rules import OPTIONS, HouseRules
from ..position import PLAYER_COUNTS
from .values import Findings

GAME_COUNTS = range(2, 10**6 + 1)


@dataclass(frozen=True, repr=False)
class Experiment(Drawn):
    change: str
    games: int
    usual: Findings
    changed: Findings
    players: int = 4
    against: str = "Usual rules"

    def __repr__(self) -> str:
        return f"<Experiment: {self.change}, {self.games:,} games>"


def rule_lab(
    *,
    players: int = 4,
    games: int = 5000,
    seed: int = 0,
    edition: Edition | None = None,
    against: Edition | None = None,
    progress: Progress | None = None,
    **house_rules: object,
) -> Experiment:
    """`games` games with these house rules and this edition, and the same deals again under the
    usual rules with the edition `against`. Each is the house edition unless it is given."""
    from .fast.survey import survey  # NumPy loads only when it is needed

    fields = Fields({"players": players, "games": games, "seed": seed})
    for key, allowed in (("players", PLAYER_COUNTS), ("games", GAME_COUNTS)):
        fields.whole(key, allowed, 0)
    fields.whole("seed", range(MAX_SEED + 1), 0)
    rules = HouseRules.read(Fields(house_rules, "rules", fields.defects))
    fields.check()
    other, edition = against or Edition.house(), edition or Edition.house()
    changes = [
        f"{OPTIONS[k].label}: {OPTIONS[k].words(v).lower()}" for k, v in rules.changes.items()
    ]
    if edition != other:
        changes.append(edition.name)
    usual, changed = survey(
        players, [(HouseRules(), other), (rules, edition)], games, seed, progress
    )
    name = "Usual rules" if other == Edition.house() else other.name
    return Experiment("; ".join(changes) or "No change", games, usual, changed, players, name)
