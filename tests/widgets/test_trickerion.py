from itertools import takewhile

import pytest

from illusions import trickerion
from illusions.core.chance import Chance
from illusions.rooms.room import Room
from illusions.rooms.tables import Tables
from illusions.store import Store
from illusions.store.progress import Progress
from illusions.trickerion.notation import GRAMMAR, read_move
from tests.illusions.trickerion.tables import crowded
from tests.magician import board_presses, next_choice
from tests.widgets.page import (
    do,
    enter,
    forge,
    let_bots_move,
    move_on,
    press,
    seat_at,
    select,
    text,
)
from widgets import Sandbox
from widgets.trickerion import GuidedWeek, PlayPage, Table

BEN = {"Ben": "steady"}


def make(panel, game, moves):
    for selector in board_presses(game, moves):
        press(panel, selector)


def backstage(**keys):
    you = {"tricks": {"mind-reading": 2, "walled": 1}, "assigned": {"magician": "theater"}}
    ben = {"tricks": {"barricaded-barrels": 0}, "assigned": {"magician": "workshop"}}
    card = {"card": "R02", "A2": {"trick": "barricaded-barrels", "corner": "up"}}
    game = trickerion.set_up({"You": you, "Ben": ben}, phase="place", theater=[card], **keys)
    return game.play("place magician friday")


def mixed_play():
    for seed in (11, 7):  # which bring up the base game's rarest verbs
        game, chance = trickerion.deal(["Ada", "Ben", "Cleo"], seed=seed), Chance(seed)
        while not game.over:
            yield game
            game = game.play(game.bot_move("steady" if chance.below(6) else "random"))
    yield trickerion.deal(["Ada", "Ben"], seed=1, dark_alley=True)
    for seed in (8, 5, 26, 7, 20, 27, 40):  # and these the Alley's
        yield from crowded(seed).history[:-1]


def test_every_kind_of_move_can_be_made_on_the_board():
    """From moments of mixed play, each verb is tried once, by presses alone."""
    untried = set(GRAMMAR) - {"put", "lift"}
    for game in takewhile(lambda _: untried, mixed_play()):
        for move in game.legal_moves:
            if (verb := read_move(move).verb) in untried:
                untried.remove(verb)
                moves = [move, *{"assign": ["done"]}.get(verb, [])]
                moves += game.play(move).legal_moves[:1] * (verb in ("set up", "reschedule"))
                table = Table(game, {n: "steady" for n in game.players if n != game.to_move})
                make(table, game, moves)
                assert table.game.moves[game.move_count :][: len(moves)] == moves
    assert not untried


def test_a_marker_shows_its_links_before_it_is_set_up_and_undo_takes_it_all_back():
    table = Table(start := backstage(), BEN)
    do(table, "touch", "slot R02 B2")
    assert text(table, ".outlook").endswith("Makes one Link: 1 Fame and 1 Shard.")
    assert len(select(table, ".link-circle.new")) == 1 and table.game is start
    do(table, "turn")
    do(table, "put")
    assert "must lie in a link circle" in text(table, ".refusal") and table.game is start
    for _ in range(3):
        do(table, "turn")
    do(table, "put")
    assert table.game.player("You").stock == (6, 10, 2)
    do(table, "undo")
    assert table.game is start


def test_the_planner_counts_cards_and_wages_and_the_shop_shows_what_is_missing():
    you = {"team": "manager apprentice1", "tricks": {"levitation": 0}, "components": {"glass": 2}}
    table = Table(trickerion.set_up({"You": you, "Ben": {}}, phase="assign"), BEN)
    assert text(table, ".need.short") == "2/3 Glass 0/1 Rope 0/2 Petroleum"
    for who in ("manager", "apprentice1", "magician"):
        do(table, "send", f"{who} market")
    assert "only two Market Row cards" in text(table, ".refusal")
    assert (
        "Wages: 3 Coins. 1 of your team is Idle." in text(table, ".action-bar")
        and not table.game.moves
    )


def test_on_one_screen_assignments_stay_behind_the_curtain():
    pages = []
    for location in ("market", "theater"):
        table = Table(trickerion.set_up({"Ada": {}, "Ben": {}}, phase="assign"))
        assert not select(table, ".errand")
        do(table, "lift")
        make(table, table.game, [f"assign magician {location}", "done"])
        assert text(table, ".prompt") == "Pass the device to Ben."
        pages.append([table.html])
        for action, value in (
            ("lift", None),
            ("touch", "player 0"),
            ("close", None),
            ("open", "log"),
        ):
            do(table, action, value)
            pages[-1].append(table.html)
    assert pages[0] == pages[1]


def test_at_a_workshop_table_a_page_holds_neither_anothers_cards_nor_the_deck():
    room = Room.new(Store())
    for name in ("Ada", "Ben"):
        room.join(name)

    def new_game(names, seed):
        return trickerion.deal(names, seed=seed)

    Tables(room).deal([[1, 2]], 2, new_game, True)
    shared = Tables(room).of(1)
    while (game := shared.game).board.phase != "assign":
        shared.play(game.board.mover, game.bot_move(), game)
    ada, ben = seat_at(shared, 1), seat_at(Tables(room).of(2), 2)
    do(ben, "send", "magician workshop")
    make(ada, game, ["assign magician market", "done"])
    ben._session.shared.refresh()
    ben.follow()
    do(ben, "touch", "player 0")
    assert "a card, face down" in text(ben, "dialog") and "to Market" not in text(ben, "dialog")
    assert not any(card in ben.html for card in game.position.deck)
    do(ben, "close")
    do(ben, "hand_in")
    assert ben.game.board.unplaced(1) == {"magician": "workshop"}


def test_the_guided_week_itemises_its_show_and_counts_as_a_step():
    table, advice = GuidedWeek(), set()
    while let_bots_move(table) or not select(table, "dialog"):
        advice.add(text(table, ".guide p"))
        plan = ["assign magician theater", "assign assistant theater", "done"]
        make(
            table,
            table.game,
            plan if table.game.board.phase == "assign" else next_choice(table.game),
        )
    assert "" not in advice and len(advice) >= 5
    assert "Linking Rings" in text(table, ".takings") and "Assistant (2)" in text(table, "dialog")
    assert [each.lesson for each in Progress(Store()).attempts] == ["trickerion-8-first-week"]
    assert GuidedWeek().game.board.turn == 2


def test_the_play_page_sets_up_five_weeks_and_a_hint_names_a_legal_move():
    page = PlayPage()
    press(page, "form", {"count": "2", "turns": "5", "name1": "<img>"})
    do(page, "hint")
    assert "Favour Optical tricks" in text(page, ".guide") and not select(page, "img")
    assert PlayPage().game.rules.turns == 5


@pytest.fixture
def sandbox():
    return Sandbox(backstage().play("set up mind-reading R02", "put B2 left"))


def test_a_position_is_edited_and_its_defects_are_named(sandbox):
    do(sandbox, "edit")
    enter(sandbox, "stock", "0 coins", "lots")
    assert "Your Coins must be a whole number" in text(sandbox, ".defects")
    enter(sandbox, "stock", "0 coins", "3")
    enter(sandbox, "tokens", "0 cog", "2")
    enter(sandbox, "trick", "0 2", "levitation")
    enter(sandbox, "markers", "0 2", "1")
    do(sandbox, "part", "dice")
    enter(sandbox, "die", "bank-a", "6")
    do(sandbox, "part", "theater")
    enter(sandbox, "marker", "0 A1", "levitation")
    enter(sandbox, "corner", "0 A1", "down")
    do(sandbox, "add_card")
    do(sandbox, "use")
    game = sandbox.study.game
    assert (game.player("You").coins, game.player("You").components) == (3, {"cog": 2})
    assert [len(show.markers) for show in game.board.theater] == [3, 0]
    assert (game.board.faces["bank-a"], game.board.go.points) == ("6", 2)
    assert "set up levitation R01" in game.legal_moves


def test_payouts_are_compared_by_card_and_day(sandbox):
    do(sandbox, "payouts")
    said = [each["aria-label"] for each in select(sandbox, ".by-day button")]
    assert said[0] == "R02 thursday: 2 Fame, 1 Coin and 1 Shard"
    assert said[3] == "R02 sunday: 3 Fame, 2 Coins and 1 Shard"
    do(sandbox, "cell", "R02 sunday")
    assert "Barricaded Barrels at Sunday's rate" in text(sandbox, ".itemised")


def test_lines_branch_and_are_compared(sandbox):
    do(sandbox, "step", "first")
    do(sandbox, "move", "idle magician")
    do(sandbox, "compare")
    do(sandbox, "finish_both")
    assert len(select(sandbox, "dialog .victor")) == 2


def test_a_rivals_workshop_stays_open_and_a_draft_stays_with_its_game():
    table = Table(start := trickerion.set_up({"You": {}, "Ben": {}}, phase="assign"), BEN)
    do(table, "send", "magician market")
    do(table, "hint")
    do(table, "touch", "player 1")
    move_on(table, start.play("done", by="Ben"))
    assert select(table, "dialog .at-workshop") and select(table, ".guide")
    assert select(table, '.errand[aria-pressed="true"]')
    table.game = trickerion.set_up({"You": {}, "Ben": {}}, phase="assign")
    assert not select(table, '.errand[aria-pressed="true"]')


def test_a_half_made_reschedule_promises_no_bonus():
    moves = "set up mind-reading R02", "put A1 down", "reschedule mind-reading R02 R02"
    table = Table(backstage().play(*moves), BEN)
    do(table, "touch", "slot R02 B2")
    assert text(table, ".outlook").endswith("Makes one Link: no bonus.")


def test_a_bots_go_ends_with_its_advertising():
    game = trickerion.set_up({"You": {}, "Ben": {}}, initiative=["Ben", "You"]).play("pass")
    assert game.bot_go("steady", "You").moves == ["pass", "advertise"]


def test_the_sandbox_stays_shut_while_another_person_has_cards_face_down():
    game = trickerion.set_up({"Ada": {}, "Ben": {}}, phase="assign").play(
        "assign magician market", "done"
    )
    table = Table(game)
    do(table, "lift")
    forge(table, "what_if")
    assert not select(table, ".cover")
