import pytest

from illusions.store import Store
from illusions.store.people import People
from illusions.store.progress import Attempt, Progress
from tests.widgets.conftest import HOSTILE
from tests.widgets.page import do, forge, press, select, text
from widgets import HomePage, PlayPage


def submit(page, name):
    press(page, ".people form", {"name": name})


def add(page, name):
    do(page, "people")
    submit(page, name)


def test_people_are_added_switched_renamed_and_removed_on_a_home_page():
    Progress(Store()).record(Attempt("02-tricks", 0, "who_wins", 1, 1, ("P5",), True))
    home = HomePage()
    assert text(home, ".playing") == "Add a person"
    add(home, HOSTILE)
    assert "Start learning" in text(home)
    assert text(HomePage("trickery"), ".playing b") == HOSTILE
    do(home, "people")
    do(home, "ask_name", 0)
    submit(home, " ")
    assert text(home, "dialog .notice") == "A name cannot be empty."
    submit(home, "Ada")
    do(home, "choose_person", 0)
    assert "Continue: Tricks" in text(home)
    assert text(HomePage(), ".playing b") == "Ada"
    do(home, "people")
    forge(home, "remove_person", "0")  # without the confirmation
    do(home, "ask_removal", 0)
    assert len(People().everyone()) == 2
    do(home, "remove_person")
    assert text(home, ".playing b") == HOSTILE
    assert "Start learning" in text(home)
    assert not select(home, '[data-do="ask_removal"]')


def test_an_open_table_saves_to_its_own_person_and_says_so_when_they_have_gone():
    table = PlayPage()
    add(HomePage(), "Ben")
    press(table, "form", {"seed": "1"})
    assert (len(Store(owner=0).played()), Store().played()) == (1, [])
    assert select(PlayPage(), ".new-game")
    People().remove(0)
    do(table, "new")
    press(table, "form")
    assert "has been removed" in text(table, ".notice")
    assert Store().rows("SELECT * FROM games") == []


def test_a_home_page_that_was_left_open_says_who_has_taken_over():
    home = HomePage()
    add(home, "Ben")
    assert not select(home, ".notice")
    People().choose(0)
    do(home, "poll")
    assert "Player 1 has taken over" in text(home, ".notice")
    do(home, "people")
    do(home, "choose_person", -1)
    assert (Store().owner, select(home, ".notice")) == (-1, [])


def test_choosing_someone_whom_another_tab_has_removed_says_so():
    home = HomePage()
    add(home, "Ben")
    do(home, "people")
    People().remove(0)
    do(home, "choose_person", 0)
    assert "removed in another tab" in text(home, "dialog .notice")
    assert text(home, ".people li b") == "Ben"


@pytest.mark.parametrize("owner", [0, 1])
def test_a_workshop_shows_none_of_it(room, owner):
    People().add("Benedict")
    home = HomePage(store=Store(owner=owner))
    forge(home, "people")
    forge(home, "add_person", form={"name": "Eve"})
    forge(home, "choose_person", "0")
    assert not select(home, ".playing, dialog")
    assert (len(People().everyone()), Store().owner) == (2, -1)
