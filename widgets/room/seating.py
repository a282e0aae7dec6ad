"""The console's part for tables: who sits where, the deal, and the results side by side."""

import random
from collections.abc import Callable

from illusions.core.errors import InvalidSetup
from illusions.core.game import AnyGame
from illusions.core.markup import Child, explained, tag
from illusions.core.pages import DEFAULT_GAME
from illusions.games import installed
from illusions.rooms.room import Learner, Room
from illusions.rooms.tables import SharedGame, Tables
from illusions.teaching.contents import first_deal

from ..base import Part, Parts, button, on_edit, on_press, toggle
from ..base.forms import labelled, menu, tabs
from ..base.layout import more_options
from ..games import widgets_of
from .pictures import tables_picture

_UNSEATED = 0


class Seating(Part):
    def __init__(self, room: Room, explore: Callable[[AnyGame], None]) -> None:
        self._room, self._explore = room, explore
        self.tables = Tables(room)
        self._size, self._same_deal = 4, True
        self._choose(DEFAULT_GAME)
        self._plan: dict[int, int] = {}  # each learner's table
        self._planning = self._ending = False

    def _choose(self, game: str) -> None:
        self._game = first_deal(game)
        self._rules = widgets_of(game).rule_form(self._game, self._room.store)

    def _parts(self) -> Parts:
        return (self._rules,)

    def _learners(self) -> list[Learner]:
        """Whoever has come since the plan was made gets the first free seat."""
        learners = self._room.learners()
        self._plan = {each.id: self._plan[each.id] for each in learners if each.id in self._plan}
        for each in learners:
            if each.id not in self._plan and each.here:
                seated = list(self._plan.values())
                self._plan[each.id] = next(n for n in range(1, 999) if seated.count(n) < self._size)
        return learners

    def draw(self) -> Child:
        tables = self.tables.current()
        if not tables or self._planning:
            return self._plan_form(can_go_back=bool(tables))
        live = any(each.live for each in tables)
        label = "Yes, end every game now" if self._ending else "End these games"
        end = button(label, "end_round", data_once=True)
        actions = end if live else button("Seat new games", "plan", look="main")
        sitting = explained(f"Sitting {tables[0].round}", "Each deal to the room is one sitting.")
        head = tag("div.row", tag("p.gist", sitting, f": {tables[0].game.name}"), actions)
        return tag("div.paper.sheet-of", head, tables_picture(tables, self._open_button))

    def _open_button(self, table: SharedGame) -> Child:
        said = f"See all the cards at table {table.number}"
        return table.game.over and button(
            "See all the cards", "explore", table.id, "toggle", aria_label=said
        )

    def _table_cards(self) -> Child:
        learners = self._learners()
        numbers = range(1, max(self._plan.values(), default=0) + 2)
        choices = {n: f"Table {n}" for n in numbers} | {_UNSEATED: "Not seated"}

        def row(learner: Learner, table: int) -> Child:
            move = menu("table", learner.id, choices, table, aria_label=f"Table for {learner.name}")
            return tag("div.row", tag("span", learner.name), move)

        cards = []
        for number, title in choices.items():
            rows = [row(e, number) for e in learners if self._plan.get(e.id, _UNSEATED) == number]
            bots = [tag("p.hint", "Bot")] * (self._size - len(rows)) if number else None
            if rows:
                cards.append(tag("div.place-card.paper", tag("b", title), rows, bots))
        return cards or tag("p.question", "Learners appear here as they join.")

    def _plan_form(self, can_go_back: bool) -> Child:
        options, edition = self._rules.options, self._rules.edition_field()
        first = [key for key, each in options.items() if each.sets_length or each.is_variant]
        others = self._rules.fields(key for key in options if key not in first)
        games = {spec.id: spec.name for spec in installed()}
        sizes = [count for count in self._game.player_counts if count > 1]
        same_deal = toggle("The same deal for all", "same_deal", on=self._same_deal)
        back = button("Back to the results", "plan") if can_go_back else None
        controls = tag(
            "div.paper.sheet-of",
            labelled("Game", menu("game", "", games, self._game.kind)),
            tag("div.row", "Seats at a table", tabs("Seats", "size", sizes, self._size)),
            tag("div.row", same_deal, button("Mix people up", "shuffle", look="toggle")),
            tag("div.options", self._rules.fields(first)),
            more_options("Change the rules", edition, others),
            tag("div.row", button("Deal", "deal", look="main", data_once=True), back),
        )
        return tag("div.two-parts", tag("div.places.plan", self._table_cards()), controls)

    @on_edit("game")
    def _on_game(self, game: str) -> None:
        self._choose(game)
        if self._size not in self._game.player_counts:
            self._on_size(self._game.players_near(self._size))

    @on_press("size")
    def _on_size(self, size: int) -> None:
        self._size = size
        self._spread([learner for learner, table in self._plan.items() if table])

    @on_press("shuffle")
    def _on_shuffle(self) -> None:
        seated = [learner for learner, table in self._plan.items() if table]
        self._spread(random.sample(seated, len(seated)))

    def _spread(self, seated: list[int]) -> None:
        """Evenly, so that nobody is left alone with the bots."""
        count = -(-len(seated) // self._size)
        self._plan |= {learner: 1 + n * count // len(seated) for n, learner in enumerate(seated)}

    @on_press("same_deal")
    def _on_same_deal(self) -> None:
        self._same_deal = not self._same_deal

    @on_edit("table")
    def _on_table(self, learner: int, table: int) -> None:
        self._plan[learner] = table

    @on_press("plan")
    def _on_plan(self) -> None:
        self._planning = not self._planning

    @on_press("deal")
    def _on_deal(self) -> None:
        if any(each.live for each in self.tables.current()):
            raise InvalidSetup(["Games are being played. End them first."])
        self._learners()
        numbers = sorted(set(self._plan.values()) - {_UNSEATED})
        groups = [[who for who, table in self._plan.items() if table == n] for n in numbers]
        chosen = self._rules.for_deal() | {"rules": self._rules.rules()}

        def new_game(names: list[str], seed: int) -> AnyGame:
            return self._game.deal(names, seed=seed, **chosen)

        self.tables.deal(groups, self._size, new_game, self._same_deal)
        self._planning = self._ending = False

    @on_press("end_round")
    def _on_end_round(self) -> None:
        if self._ending:
            self.tables.end_round()
        self._ending = not self._ending

    @on_press("explore")
    def _on_explore(self, key: int) -> None:
        for table in self.tables.current():
            if table.id == key and table.game.over:
                self._explore(table.game)
