"""The end of a week: each show with its itemised payout, then wages and what has changed."""

from illusions.core.markup import Child, tag
from illusions.trickerion.game import Trickerion
from illusions.trickerion.notation import read_move
from illusions.trickerion.pictures.accounts import as_items, itemised
from illusions.trickerion.pictures.cards import show_picture


def weeks_ended(game: Trickerion) -> int:
    return game.board.turn - (not game.over)


def week_report(game: Trickerion, week: int) -> Child:
    moments = [each for each in game.history[1:] if each.undo().board.turn == week]
    shows = []
    for moment in moments:
        if moment.events and moment.events[0].kind == "show":
            before = moment.undo().board
            show = before.show(read_move(moment.last_move).args[0])
            assert show
            takings = itemised(as_items(each for each in moment.events if each.kind == "takings"))
            picture = tag("div.takings", show_picture(before, show), takings)
            shows.append((tag("h3.label", moment.events[0].text.removesuffix(".")), picture))
    events = [event for moment in moments for event in moment.events]
    wages = as_items(event for event in events if event.kind == "wages")
    news = [tag("li", event.text) for event in events if event.kind in ("upkeep", "no-show")]
    return (
        shows or tag("p", "Nobody performed this week."),
        (tag("h3.label", "Wages"), itemised(wages)) if wages else None,
        tag("ul.upkeep", news) if news else None,
    )
