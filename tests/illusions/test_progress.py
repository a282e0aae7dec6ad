import sqlite3
from collections import Counter
from contextlib import closing

import illusions
from illusions.core.chance import Chance
from illusions.prestige.course.syllabus import COURSE, EXAM, FIRST_HAND, LESSONS
from illusions.store import Store
from illusions.store.progress import Attempt, Progress
from illusions.store.store import MIGRATIONS


def attempt(rule, correct, hints=0):
    return Attempt("02-tricks", 1, "who_wins", 1, 7, (rule,), correct, ("Ben",), hints, None)


def test_attempts_survive_and_a_reset_spares_only_played_games():
    Progress(Store()).record(attempt("P7", True))
    game = illusions.deal(["Ada"])
    for shelf in ("play", FIRST_HAND.id):
        Store().add_game(game, {}, shelf)
    assert Progress(Store()).attempts == [attempt("P7", True)]
    assert Progress(Store()).steps_done(LESSONS[1]) == {1}
    Progress(Store()).reset(COURSE)
    assert Progress(Store()).attempts == []
    assert Store().latest_game("prestige", FIRST_HAND.id) is None
    assert Store().latest_game("prestige") is not None


def test_missed_rules_are_drawn_more_often_until_they_are_known():
    progress = Progress(Store())

    def share_of_p11():
        draws = Counter("P11" in progress.draw(EXAM.drills, Chance(n)).rules for n in range(1000))
        return draws[True] / 1000

    before = share_of_p11()
    progress.record(attempt("P11", False))
    progress.record(attempt("P11", True, hints=3))
    assert progress.misses() == {"P11": 2}
    assert share_of_p11() > 4 * before
    for _ in range(4):
        progress.record(attempt("P11", True))
    assert share_of_p11() == before


def test_a_store_of_the_first_schema_keeps_its_games(home):
    home.mkdir()
    game = illusions.deal(["Ada"], seed=1)
    with closing(sqlite3.connect(home / "illusions.sqlite3")) as db, db:
        db.execute(*MIGRATIONS[0])
        db.execute(
            "INSERT INTO games (kind, record, bots) VALUES ('prestige', ?, '{}')", [game.dumps()]
        )
        db.execute("PRAGMA user_version = 1")
    assert Store().latest_game("prestige").game.position == game.position
    assert Progress(Store()).trouble == ""


def test_a_reset_forgets_what_another_tab_has_recorded_since():
    home = Progress(Store())
    Progress(Store()).record(Attempt(LESSONS[0].id, 0, "pick_suit", 1, 0, ("P1",), True))
    home.reset(COURSE)
    assert Progress(Store()).attempts == []
