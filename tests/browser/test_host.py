"""Who gets into a workshop, and what they can reach. It listens on loopback only."""

import asyncio
import time

import pytest
from tornado.httpclient import HTTPClientError

import illusions
from illusions.app.cli import main
from illusions.rooms.room import Room
from illusions.rooms.tables import Tables
from illusions.store import Store
from tests.browser.light import Light
from tests.browser.running import Workshop, alive, eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def workshop(home):
    with Workshop("--most", "2") as server:
        yield server
        assert "Traceback" not in (log := server.log.read_text()), log


def leased():
    return len(Store().rows("SELECT * FROM kernels"))


def test_without_the_code_or_the_secret_nothing_starts_and_guessing_is_slowed(workshop):
    async def visit():
        stranger = Light(workshop.origin)
        for page in ("room", "home", "console", "projector", "python"):
            answer = await stranger.fetch(f"/voila/render/{page}.ipynb")
            assert (answer.code, answer.headers["Location"]) == (303, "/")
        for path in (
            "/voila/tree",
            "/voila/files/home.ipynb",
            "/api/kernels",
            "/voila/api/contents",
        ):
            assert (await stranger.fetch(path)).code == 404
        assert (await stranger.fetch("/console?key=guess")).code == 403
        codes = [(await stranger.fetch("/", code="WRONG1", name="Eve")).code for _ in range(10)]
        assert codes == [403] * 9 + [429]
        assert (await stranger.fetch("/", code=workshop.code, name="Eve")).code == 429

    workshop.warmed()
    before = workshop.kernels()
    asyncio.run(visit())
    assert (workshop.kernels(), leased()) == (before, 0)
    assert "plain HTTP" in workshop.log.read_text()
    listening = [c.laddr.ip for c in workshop.process.net_connections() if c.status == "LISTEN"]
    assert listening == ["127.0.0.1"]
    assert workshop.interrupt() == 0
    assert not any(map(alive, before))


def test_a_learner_reaches_only_their_own_kernel_and_can_run_no_code(workshop, tmp_path):
    Store().add_game(illusions.deal(["Host's own"], seed=1), {})
    witness = tmp_path / "ran"

    async def visit():
        ada, ben, cleo = (Light(workshop.origin) for _ in range(3))
        await ada.join(f" {workshop.code.lower()} ", "Ada")
        taken = await ben.fetch("/", code=workshop.code, name="ADA")
        assert (taken.code, b"already called" in taken.body) == (422, True)
        await ben.join(workshop.code, "<b>Ben</b>")
        await ben.showing("&lt;b&gt;Ben")
        full = await cleo.fetch("/", code=workshop.code, name="Cleo")
        assert (full.code, b"room is full" in full.body) == (503, True)

        for other in (ben, cleo):
            with pytest.raises(HTTPClientError, match="404"):
                await other.connect(ada.kernel)
            assert (await other.fetch(f"/api/kernels/{ada.kernel}", "DELETE")).code in (403, 404)
            assert (await other.fetch(f"/voila/api/shutdown/{ada.kernel}", "POST")).code in (
                403,
                404,
            )
        assert (await ada.fetch(f"/api/kernels/{ada.kernel}")).code == 200
        console = await ben.fetch("/voila/render/console.ipynb")
        assert console.headers["Location"].endswith("room.ipynb")

        ada.send("execute_request", {"code": f"open({str(witness)!r}, 'w')", "silent": False})
        bar = await ada.showing('id="navigation"')
        for page in ("console", "../pyproject", "python"):
            ada.press(bar, "visit", text=f"{page}.ipynb")
            await ada.showing("not part of this workshop")
        ada.press(bar, "visit", text="sandbox.ipynb")
        sandbox = await ada.showing('class="stage sandbox"')
        ada.press(sandbox, "played", "1")
        ada.press(sandbox, "dialog", "open")
        await ada.showing("Prepared positions")
        assert "Host" not in "".join(ada.panels.values())

        room = Room.latest(Store())
        old = ada.kernel
        code = room.offer_return(room.learners()[0].id)
        assert b"Go on as Ada" in (await cleo.fetch(f"/{code}")).body
        await cleo.fetch("/", code=code)
        assert (await ada.fetch(f"/api/kernels/{old}")).code == 404
        await asyncio.sleep(1.5)  # the old device's kernel makes room
        await cleo.enter()
        await cleo.showing('class="stage sandbox"')
        assert (await ada.fetch("/", code=code)).code == 403

        room.remove(room.learners()[1].id)
        assert (await ben.fetch("/voila/render/room.ipynb")).headers["Location"] == "/"
        await cleo.leave()

    asyncio.run(visit())
    assert not witness.exists()
    eventually(lambda: not any(each.here for each in Room.latest(Store()).learners()))


def test_a_backup_is_made_while_a_room_runs_and_restored_only_afterwards(
    workshop, tmp_path, capsys
):
    file = str(tmp_path / "class.zip")
    asyncio.run(Light(workshop.origin).fetch("/", code=workshop.code, name="Ada"))
    assert main(["backup", file]) == 0
    asyncio.run(Light(workshop.origin).fetch("/", code=workshop.code, name="Ben"))
    assert main(["restore", file]) == 1
    assert "workshop" in capsys.readouterr().err
    assert workshop.interrupt() == 0
    assert main(["restore", file]) == 0
    assert [learner.name for learner in Room.latest(Store()).learners()] == ["Ada"]


def test_after_a_restart_a_seat_is_held_from_when_pages_can_connect(home):
    room = Room.new(Store())
    for name in ("Ada", "Ben"):
        room.join(name)
    Tables(room).deal([[1, 2]], 2, lambda names, seed: illusions.deal(names, seed=seed), True)
    with Workshop(learners=8) as server:
        listening = time.time()
        server.warmed()
        ready = time.time()
        assert all(each.away_since > (listening + ready) / 2 for each in room.learners())
