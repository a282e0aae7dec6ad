import re

import pytest

from illusions.rooms.room import Room, digest
from illusions.store import Store
from tests.widgets.page import unanswered
from widgets.base import Panel
from widgets.base.assets import Assets
from widgets.base.thinking import Thinking
from widgets.site.parcels import Parcels

HOSTILE = "<img src=x>"


@pytest.fixture(autouse=True)
def every_control_has_a_handler(monkeypatch):
    """In every drawing that any of these tests brings about."""
    paint, missing = Panel._paint, set()

    def checked(panel, *content):
        paint(panel, *content)
        missing.update((type(panel).__name__, action) for action in unanswered(panel))

    monkeypatch.setattr(Panel, "_paint", checked)
    yield missing
    assert not missing


@pytest.fixture(autouse=True)
def every_icon_is_in_the_art(monkeypatch):
    """A browser draws nothing for a missing one, and says nothing."""
    paint, used = Panel._paint, set()

    def noted(panel, *content):
        paint(panel, *content)
        used.update(re.findall(r'href="#(il-[\w-]+)"', panel.html))

    monkeypatch.setattr(Panel, "_paint", noted)
    yield
    art = "".join(Assets.current().art.values())
    assert {name for name in used if f'id="{name}"' not in art} == set()


@pytest.fixture
def room(monkeypatch):
    """A workshop of four, in which this process is the kernel that serves Ada."""
    room = Room.new(Store())
    monkeypatch.setenv("ILLUSIONS_ROOM", f"{room.id} http://127.0.0.1:1")
    monkeypatch.setenv("VOILA_KERNEL_ID", "adas")
    room.bind("adas", digest(room.join("Ada")))
    for name in (HOSTILE, "Cleo", "Dev"):
        room.join(name)
    room.note_presence({1, 2, 3, 4})
    return room


@pytest.fixture(autouse=True)
def long_work_can_go_to_the_sites_second_python(monkeypatch):
    """Or the site would do it in place, and its page would not answer meanwhile."""
    start = Thinking.start_job

    def checked(job):
        Parcels().unpack(Parcels().pack(job.work))
        start(job)

    monkeypatch.setattr(Thinking, "start_job", checked)
