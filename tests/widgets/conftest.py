import pytest

from illusions.rooms.room import Room, digest
from illusions.store import Store

HOSTILE = "<img src=x>"


@pytest.fixture
def room(monkeypatch):
    """A workshop of four, in which this process is the kernel that serves Ada."""
    room = Room.new(Store())
    monkeypatch.setenv("ILLUSIONS_ROOM", f"{room.id} http://127.0.0.1:1")
    monkeypatch.setenv("VOILA_KERNEL_ID", "adas")
    monkeypatch.setattr(Store, "owner", 0)  # a learner's page changes it
    room.bind("adas", digest(room.join("Ada")))
    for name in (HOSTILE, "Cleo", "Dev"):
        room.join(name)
    room.note_presence({1, 2, 3, 4})
    return room
