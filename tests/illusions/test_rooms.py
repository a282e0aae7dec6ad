"""Rooms, shared tables, polls and their results."""

import csv
import io
import socket
import time
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

import illusions
from illusions.app import ports
from illusions.prestige.course.syllabus import COURSE
from illusions.rooms import questions
from illusions.rooms.polls import Polls
from illusions.rooms.results import Results, above_average
from illusions.rooms.room import Room, digest
from illusions.rooms.spreadsheet import as_csv
from illusions.rooms.tables import AWAY_SECONDS, Tables
from illusions.store import Overtaken, Shelf, Store
from illusions.store.progress import Attempt, Progress
from tests.helpers import NAMES


@pytest.fixture
def room():
    room = Room.new(Store())
    for name in NAMES:
        room.join(name)
    room.note_presence({1, 2, 3, 4})
    return room


def deal(room, groups, size=2, same_deal=True):
    tables = Tables(room)
    tables.deal(
        groups, size, lambda names, seed: illusions.deal(names, seed=seed, hand_size=2), same_deal
    )
    return tables


def finish(table):
    while not (game := table.game).over:
        table.play(game.players.index(game.to_move), game.legal_moves[-1], game)


def store_of(learner):
    store = Store()
    store.owner = learner
    return store


@pytest.mark.parametrize(
    "name",
    [
        *("", " ", "\u200b", "\u3164", "\u2800\uffa0", "\ufe0f", "\u0301", "x" * 41, "a\0"),
        *("ada", "ＡＤＡ", "Ada\u200b", "A\u00adda", "Ada\u3164", "\u202eAda", "A\u200dda\ufe0f"),
        *("Bot 2", "You", "Y\u200bou"),
    ],
)
def test_a_name_that_would_not_do_is_refused(room, name):
    with pytest.raises(illusions.IllusionsError):
        room.join(name)
    assert len(room.learners()) == 4


@pytest.mark.parametrize("name", ["李", "علی\u200cرضا", "👩\u200d🎤", "Zoé", "7"])
def test_a_name_in_any_script_is_kept_as_it_was_typed(room, name):
    assert room.holder_of(digest(room.join(name))).name == name


def test_a_return_code_works_once_and_not_for_long(room, monkeypatch):
    old = room.join("Esi")
    code = room.offer_return(5)
    assert room.returning(f"{code[:4]}-{code[4:]}".lower()).name == "Esi"
    new = room.come_back(5)
    assert (room.holder_of(digest(old)), room.holder_of(digest(new)).id) == (None, 5)
    assert room.returning(code) is None
    code, later = room.offer_return(5), time.time() + 16 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert room.returning(code) is None


def test_the_room_says_why_a_code_or_a_token_has_stopped_working(room, monkeypatch):
    old = room.join("Esi")
    replaced, code = room.offer_return(5), room.offer_return(5)
    assert (room.spent_return_code(code), room.farewell(digest(old))) == ("", "")
    new = room.come_back(5)
    typed = (code.lower(), replaced, "ABCDEFGH", room.code)
    assert [room.spent_return_code(each) for each in typed] == ["used", "expired", "", ""]
    room.remove(5)
    assert [room.farewell(digest(each)) for each in (old, new, "")] == ["moved", "removed", ""]
    assert Room.new(Store()).farewell(digest(new)) == ""
    code, later = room.offer_return(1), time.time() + 16 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert room.spent_return_code(code) == "expired"


def test_a_token_is_good_for_one_room_only(room):
    token = room.join("Esi")
    assert Room.new(Store()).holder_of(digest(token)) is None


def test_each_owner_sees_only_their_own_things():
    mine, theirs = Store(), store_of(1)
    saved = mine.add_game(illusions.deal(NAMES), {})
    entry = Shelf("studies", mine).add("Mine", "")
    Progress(mine).record(Attempt("practice", 0, "who_wins", 1, 1, ("P7",), True))
    assert (theirs.game(saved.id), theirs.played(), theirs.latest_game("prestige")) == (
        None,
        [],
        None,
    )
    assert (Shelf("studies", theirs).entry(entry.id), Progress(theirs).attempts) == (None, [])
    Shelf("studies", theirs).remove(entry.id)
    Progress(theirs).reset(COURSE)
    assert (len(Shelf("studies", mine).entries()), len(Progress(mine).attempts)) == (1, 1)


def test_two_tabs_never_play_twice(room):
    one, other = deal(room, [[1, 2]]).of(1), Tables(room).of(1)
    stale = other.game
    one.play(0, one.game.legal_moves[0], one.game)
    with pytest.raises(Overtaken):
        other.play(0, stale.legal_moves[1], stale)
    assert other.refresh().moves == one.game.moves


def test_nobody_moves_out_of_turn_or_after_the_round_is_ended(room):
    tables = deal(room, [[1, 2]])
    table = tables.of(2)
    with pytest.raises(illusions.IllegalMove, match="Ada's turn"):
        table.play(1, table.game.legal_moves[0], table.game)
    tables.end_round()
    with pytest.raises(Overtaken, match="ended"):
        table.play(0, table.game.legal_moves[0], table.game)
    assert table.refresh().moves == []


def test_the_same_deal_stays_secret_until_every_table_has_finished(room):
    first, second = tables = deal(room, [[1, 2], [3, 4]]).current()
    assert first.game.position.stock == second.game.position.stock
    finish(first)
    assert first.deal_is_secret
    assert above_average(first, tables) is None
    second.play(0, second.game.legal_moves[0], second.game)
    finish(second)
    assert not first.deal_is_secret
    assert above_average(first, tables) == [-gap for gap in above_average(second, tables)]
    one, other = deal(room, [[1, 2], [3, 4]], same_deal=False).current()
    assert one.game.seed != other.game.seed


def test_a_new_name_shows_at_the_table_and_a_removed_learner_leaves_a_live_seat_to_a_bot(room):
    tables = deal(room, [[1, 2], [3, 4]])
    finish(tables.of(1))
    totals = list(tables.of(1).game.totals.values())
    room.rename(1, "Adah")
    room.remove(2)
    room.remove(3)
    assert tables.of(1).game.totals == dict(zip(("Adah", "Ben"), totals, strict=True))
    tables.move_bots(time.time() + 5)
    assert tables.of(4).game.last_mover == "Bot 1"


@pytest.mark.parametrize("how", ["cut off", "elsewhere", "got up"])
def test_a_bot_takes_over_from_someone_who_leaves_and_gives_the_seat_back(room, how):
    tables, soon = deal(room, [[1, 2]]), time.time() + 5
    tables.move_bots(soon)
    assert tables.of(1).game.moves == []
    if how == "got up":
        tables.of(1).get_up(1, True)
    else:
        room.note_presence({2}) if how == "cut off" else room.go(1, "rules")
        tables.move_bots(soon)
        assert tables.of(1).game.moves == []
    tables.move_bots(soon + AWAY_SECONDS)
    assert tables.of(1).game.move_count == 1
    room.note_presence({1, 2})
    room.go(1, "table")
    tables.of(1).get_up(1, False)
    assert not tables.of(1).chairs[0].has_bot(soon + AWAY_SECONDS)


def test_a_table_waits_if_everyone_is_cut_off(room):
    tables = deal(room, [[1, 2]], size=3)
    room.note_presence(set())
    tables.move_bots(time.time() + 999)
    assert tables.of(1).game.moves == []


@pytest.mark.parametrize("restarted", [True, False])
def test_after_a_restart_or_an_outage_everyone_gets_the_full_time_to_come_back(room, restarted):
    tables, back = deal(room, [[1, 2]]), time.time() + 300
    room.reopen()
    if not restarted:
        tables.move_bots(back - 200)
        tables.move_bots(back)
    room.note_presence({2})
    for seconds in (0.1, AWAY_SECONDS - 1):
        tables.move_bots(back + seconds)
        assert tables.of(1).game.moves == []
    tables.move_bots(back + AWAY_SECONDS + 1)
    assert tables.of(1).game.last_mover == "Ada"


def test_a_poll_counts_first_answers_until_it_is_revealed_and_then_sends_people_back(room):
    polls = Polls(room)
    room.go(1, "03-apprentices")
    polls.pose(questions.generated("who_wins", 1, 1))
    poll = polls.current()
    assert room.holder_of(digest(room.join("Late"))).place == "poll"
    polls.answer(poll, 1, ("Ben",), False)
    with pytest.raises(illusions.IllusionsError, match="did not count"):
        polls.answer(poll, 1, ("Ada",), True)
    polls.reveal()
    with pytest.raises(illusions.IllusionsError, match="did not count"):
        polls.answer(poll, 2, ("Ada",), True)
    assert polls.answers(poll) == {1: (("Ben",), False)}
    polls.close()
    assert (polls.current(), room.learner(1).place) == (None, "03-apprentices")


def test_results_show_who_is_stuck_and_on_what(room):
    for learner, misses in ((1, 3), (2, 1)):
        room.go(learner, "02-tricks")
        for _ in range(misses):
            missed = Attempt(
                "02-tricks", 0, "who_wins", 1, 1, ("P7",), False, (), 0, "any_suit_wins"
            )
            Progress(store_of(learner)).record(missed)
    results, now = Results(room), datetime.now(UTC)
    ada, ben, *_ = results.learners
    assert [results.stuck(each, now) for each in (ada, ben)] == ["3 misses in a row", ""]
    assert "minutes" in results.stuck(ben, now + timedelta(minutes=3))
    assert results.misconceptions() == [("any_suit_wins", 2)]
    assert results.by_rule(ada) == {"P7": (0, 3)}
    assert len(results.attempts_csv().splitlines()) == 5


def test_being_stuck_is_counted_from_arrival(room, monkeypatch):
    for _ in range(3):
        Progress(store_of(1)).record(Attempt("02-tricks", 0, "who_wins", 1, 1, ("P7",), False))
    later = datetime.now(UTC) + timedelta(minutes=10)
    monkeypatch.setattr(time, "time", later.timestamp)
    room.send_everyone("02-tricks")
    results = Results(room)
    said = [results.stuck(results.learners[0], later + timedelta(seconds=s)) for s in (1, 130)]
    assert said == ["", "no try for 2 minutes since a miss"]


def test_text_stays_text_in_a_spreadsheet():
    cells = ["=1+1", "+1", "-1", "@A1", "＝1", "a;=1", 'Ли, "Li"', -3]
    text = as_csv([cells])
    assert text.startswith("\ufeff")
    (row,) = csv.reader(io.StringIO(text[1:]))
    assert row == ["'=1+1", "'+1", "'-1", "'@A1", "'＝1", "a;'=1", 'Ли, "Li"', "-3"]


def test_the_link_names_a_real_network_first(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.5", "eth0": "10.0.0.9"}
    addresses = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in found.items()}
    states = {name: SimpleNamespace(isup=name != "eth0") for name in found}
    monkeypatch.setattr(ports.psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(ports.psutil, "net_if_stats", lambda: states)
    assert ports.reachable_at("0.0.0.0") == ["192.168.1.5", "172.17.0.1"]
