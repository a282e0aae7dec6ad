"""The rule lab's page."""

from functools import partial
from typing import Any

from illusions.core.chance import new_seed
from illusions.core.coach import Progress
from illusions.core.errors import InvalidSetup
from illusions.core.markup import Child, tag
from illusions.prestige.coach.lab import Experiment, rule_lab
from illusions.prestige.editions.edition import Edition
from illusions.prestige.game import Prestige
from illusions.prestige.pictures.charts import experiment_picture

from ...base import Panel, Parts, button, on_edit, on_press, page_link
from ...base.forms import defect_list, labelled, menu
from ...base.thinking import Thinking
from ..rule_form import RuleForm

_GAMES = (200, 2_000, 20_000, 200_000)
_GAMES_BY_ENGINE = (20, 100, 500, 2_000)  # the quick bots do not know built illusions
_PURPOSE = "Change a rule or the edition, and see what it does to the game."
_INVITATION = (
    "Bots will play the same deals with your change and without. Charts of the two appear here."
)
_OUTDATED = "These charts are for the earlier settings. Play the games again to see the new ones."


class RuleLab(Panel):
    """Simulates a house rule or an edition, and charts it against the usual game."""

    def __init__(self, edition: Edition | None = None, **traits: Any) -> None:
        super().__init__("prestige", **traits)
        self._rules = RuleForm(self._store, edition=edition)
        self._against = Edition.house()
        self._size = {"players": 4, "games": _GAMES[2]}
        self._thinking: Thinking[Experiment] | None = None
        self._experiment: Experiment | None = None
        self._running: object = None  # the settings of the games being played
        self._charted: object = None  # and of those in the charts
        self._defects: tuple[str, ...] = ()
        self._redraw()

    def _parts(self) -> Parts:
        return (self._rules,)

    def _spoken(self) -> str:
        done = self._experiment and not self._thinking
        return "The games have been played, and the charts are ready." if done else ""

    def _draw(self) -> Child:
        if self._thinking and (found := self._thinking.look()):
            self._experiment, self._charted, self._thinking = found, self._running, None
        quick = self._rules.edition.is_quick_to_play and self._against.is_quick_to_play
        counts = _GAMES if quick else _GAMES_BY_ENGINE
        if self._size["games"] not in counts:
            self._size["games"] = counts[2 if quick else 1]
        players, games = Prestige.player_counts, {count: f"{count:,}" for count in counts}
        fields = (
            self._rules.edition_field(),
            self._rules.edition_menu("Compare it with", "against", self._against),
            self._rules.fields(),
            labelled("Players", menu("size", "players", players, self._size["players"])),
            labelled("Games to play", menu("size", "games", games, self._size["games"])),
        )
        start = button("Play the games", "run", look="main")
        action = button("Cancel", "run") if self._thinking else start
        result = experiment_picture(self._experiment) if self._experiment else None
        example = page_link("A worked example: why is Vanishing Act so rare?", "design.ipynb")
        outdated = result and self._charted != self._settings()
        return tag(
            "div.stage.lab",
            tag("div.toolbar", tag("h2", "Rule lab"), tag("p", _PURPOSE)),
            tag(
                "div.paper.sheet-of", tag("div.options", fields), defect_list(self._defects), action
            ),
            tag(
                "div.paper.sheet-of",
                self._thinking.waiting("Playing…") if self._thinking else None,
                tag("p.outdated", _OUTDATED) if outdated else None,
                result or (tag("p.gist", _INVITATION), tag("p", example)),
                data_key=id(self._thinking or self._experiment),
                data_reveal="nearest",
            ),
        )

    def _settings(self) -> object:
        return dict(self._size), dict(self._rules.values), self._rules.edition, self._against

    @on_edit("against")
    def _on_against(self, number: int) -> None:
        self._against = self._rules.listed(number)

    @on_edit("size")
    def _on_size(self, key: str, count: int) -> None:
        self._size[key] = count

    @on_press("run")
    def _on_run(self) -> None:
        if self._thinking:
            self._thinking.cancel()
            self._thinking = None
            return
        try:
            changes, self._defects = self._rules.rules().changes, ()
        except InvalidSetup as error:
            self._defects = error.defects
            return
        keys = {**self._size, **changes, "edition": self._rules.edition, "seed": new_seed()}
        keys["against"] = self._against
        self._running = self._settings()
        self._thinking = Thinking(partial(_experiment, keys))


def _experiment(keys: dict[str, Any], progress: Progress) -> Experiment:
    return rule_lab(progress=progress, **keys)
