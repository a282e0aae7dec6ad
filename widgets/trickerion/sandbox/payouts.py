"""What each card would pay a performer on each weekday."""

from illusions.core.markup import Child, tag
from illusions.trickerion.game import Trickerion
from illusions.trickerion.performance import playable
from illusions.trickerion.pictures.accounts import itemised
from illusions.trickerion.pictures.cards import show_picture
from illusions.trickerion.pictures.signs import amount
from illusions.trickerion.terms import DAYS, called

from ...base import Part, on_press, toggle
from ...base.forms import tabs
from ...base.layout import data_table, table_row

_ASSUMING = (
    "Each button shows the Fame, Coins and Shards that the performer would get. It counts the "
    "Specialists who are in the Theater now, and a rival who is there is paid at their own day's "
    "rate."
)


class Payouts(Part):
    def __init__(self, game: Trickerion, seat: int) -> None:
        self._game, self._seat = game, seat
        self._chosen = ""

    def draw(self) -> Child:
        game, at = self._game, self._game.board
        name, shows = game.players[self._seat], playable(at, self._seat)
        who = tabs("Performer", "performer", dict(enumerate(game.players)), self._seat)
        if not shows:
            return who, tag(
                "p", "This player has no marker in the Theater. Set one up, or edit the position."
            )
        cells = {
            f"{show.id} {day}": (show, game.payout(name, show.id, day))
            for show in shows
            for day in DAYS
        }
        usual = f"{shows[0].id} {at.day_of(self._seat) or 'friday'}"
        chosen = self._chosen if self._chosen in cells else usual

        def cell(key: str) -> Child:
            total = cells[key][1].total(name)
            said = f"{key}: {total}"
            return tag("td", toggle(amount(total), "cell", key, on=key == chosen, aria_label=said))

        rows = (table_row(show.id, (cell(f"{show.id} {day}") for day in DAYS)) for show in shows)
        show, takings = cells[chosen]
        return (
            who,
            data_table("by-day", ["Card", *map(called, DAYS)], rows),
            tag("p.hint", _ASSUMING),
            tag("h3.label", f"{show.id} on {called(takings.day)}"),
            tag("div.takings", show_picture(at, show), itemised(takings.items)),
        )

    @on_press("performer")
    def _on_performer(self, seat: int) -> None:
        self._seat = seat % len(self._game.players)

    @on_press("cell")
    def _on_cell(self, key: str) -> None:
        self._chosen = key
