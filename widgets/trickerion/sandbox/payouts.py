"""What each card would pay a performer on each weekday."""

from illusions.core.markup import Child, flag, tag
from illusions.trickerion.game import Trickerion
from illusions.trickerion.performance import playable
from illusions.trickerion.pictures.accounts import itemised
from illusions.trickerion.pictures.cards import show_picture
from illusions.trickerion.pictures.signs import amount
from illusions.trickerion.terms import DAYS, called

from ...base import Part, button, on_press
from ...base.forms import tabs

_ASSUMING = (
    "Each cell is the performer's own takings. It counts the Specialists who are in the Theater "
    "now, and a rival who is there is paid at their own day's rate."
)


class Payouts(Part):
    def __init__(self, game: Trickerion, seat: int) -> None:
        self._game, self._seat = game, seat
        self._chosen = ""

    def draw(self) -> Child:
        game, at = self._game, self._game.board
        name, shows = game.players[self._seat], playable(at, self._seat)
        who = tabs(
            "Performer",
            "performer",
            {str(n): each for n, each in enumerate(game.players)},
            self._seat,
        )
        if not shows:
            return who, tag(
                "p", "This player has no marker in the Theater. Set one up, or edit the position."
            )
        cells = {
            f"{show.id} {day}": (show, game.payout(name, show.id, day))
            for show in shows
            for day in DAYS
        }
        chosen = (
            self._chosen
            if self._chosen in cells
            else f"{shows[0].id} {at.day_of(self._seat) or 'friday'}"
        )

        def cell(key: str) -> Child:
            total = cells[key][1].total(name)
            said = f"{key}: {total}"
            return tag(
                "td",
                button(
                    amount(total),
                    "cell",
                    key,
                    "toggle",
                    aria_pressed=flag(key == chosen),
                    aria_label=said,
                ),
            )

        rows = (
            tag("tr", tag("th", s.id, scope="row"), (cell(f"{s.id} {day}") for day in DAYS))
            for s in shows
        )
        head = tag(
            "tr",
            tag("th", "Card", scope="col"),
            (tag("th", called(day), scope="col") for day in DAYS),
        )
        show, takings = cells[chosen]
        return (
            who,
            tag("table.by-day", tag("thead", head), tag("tbody", rows)),
            tag("p.hint", _ASSUMING),
            tag("h3.label", f"{show.id} on {called(takings.day)}"),
            tag("div.takings", show_picture(at, show), itemised(takings.items)),
        )

    @on_press("performer")
    def _on_performer(self, seat: str) -> None:
        self._seat = int(seat) % len(self._game.players)

    @on_press("cell")
    def _on_cell(self, key: str) -> None:
        self._chosen = key
