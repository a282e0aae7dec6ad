"""What macOS, Windows and iOS 16 do differently, brought about here."""

import re
import sys

import pytest
import zmq
from playwright.sync_api import expect

from tests.browser.light import Light, finish
from tests.browser.running import Server, Workshop, alive, eventually
from tests.browser.trouble import assert_it_plays, deal_solo
from tests.helpers import ROOT

unix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on open files")


def after(setup):
    """The `illusions` command, in a Python that has run this first."""
    return sys.executable, "-c", f"{setup}\nfrom illusions.app.cli import main; exit(main())"


def with_file_limit(soft, hard):
    return after(f"import resource as r; r.setrlimit(r.RLIMIT_NOFILE, ({soft}, {hard}))")


async def join_until_refused(server, most):
    inside = []
    for number in range(most):
        learner = Light(server.origin)
        door = await learner.fetch("/", code=server.code, name=f"Learner {number}")
        if door.code != 303:
            return inside, door.body.decode()
        inside.append(await learner.enter())
    return inside, ""


@unix
@pytest.mark.slow
def test_the_macos_limit_of_256_open_files_is_raised(home):
    with Workshop(learners=16, command=with_file_limit(256, 4096)) as server:
        inside, refusal = finish(join_until_refused(server, 16))
        assert (len(inside), refusal) == (16, "")
        assert "Traceback" not in server.log.read_text()


@unix
@pytest.mark.slow
def test_at_the_hard_limit_the_room_is_full_and_goes_on_working(home):
    async def visit(server):
        inside, refusal = await join_until_refused(server, 16)
        assert "room is full" in refusal
        inside[0].press(await inside[0].showing('id="navigation"'), "visit", text="rules.ipynb")
        await inside[0].showing('type="search"')
        return len(inside)

    with Workshop(learners=16, command=with_file_limit(256, 256)) as server:
        admitted = finish(visit(server))
        assert f"lets {admitted} learners in at once" in server.log.read_text()
        assert admitted >= 3
        assert "Traceback" not in server.log.read_text()


@pytest.mark.slow
def test_windows_with_a_spoilt_table_of_file_types_and_kernels_on_tcp(page, home):
    windows = after(
        "import mimetypes, types; mimetypes.init()\n"
        "for suffix in ('.js', '.css'): mimetypes.add_type('text/plain', suffix)\n"
        "import sys; from illusions.app import kernels\n"
        "kernels.sys = types.SimpleNamespace(platform='win32', executable=sys.executable)"
    )
    deal_solo()
    with Server(command=windows) as server:
        page.goto(server.page("play.ipynb"))
        assert_it_plays(page)
        assert server.kernels()[0].net_connections("tcp")
        page.goto("about:blank")
        assert server.interrupt() == 0
        assert zmq.has("curve")
        assert server.log.read_text().splitlines()[1:] == ["Press Ctrl-C to stop."]


@pytest.mark.slow
def test_the_users_own_start_up_files_stay_out_of_the_pages(page, home, tmp_path, monkeypatch):
    (tmp_path / "mine/widgets").mkdir(parents=True)
    (tmp_path / "mine/widgets/__init__.py").touch()
    (startup := tmp_path / "ipython/profile_default/startup").mkdir(parents=True)
    (startup / "mine.py").write_text(
        f"import sys; sys.path.insert(0, {str(tmp_path / 'mine')!r})\n"
        f"open({str(tmp_path / 'ran')!r}, 'w').close()"
    )
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    monkeypatch.setenv("PYTHONSTARTUP", str(startup / "mine.py"))
    deal_solo()
    with Server() as server:
        page.goto(server.page("play.ipynb"))
        assert_it_plays(page)
        page.goto("about:blank")
    assert not (tmp_path / "ran").exists()


@pytest.mark.slow
def test_a_page_works_without_what_safari_gained_after_16(page, server):
    page.add_init_script(
        """delete AbortSignal.any; delete Promise.withResolvers; delete Object.groupBy;
        delete Map.groupBy; delete Array.fromAsync; delete URL.canParse;
        delete Element.prototype.checkVisibility; delete Element.prototype.role;
        delete String.prototype.toWellFormed; delete Set.prototype.union;
        delete window.requestIdleCallback; delete Document.prototype.startViewTransition"""
    )
    deal_solo()
    page.goto(server.page("play.ipynb"))
    assert_it_plays(page)
    expect(page.locator('.hand [tabindex="0"]')).to_have_count(1)


NEWER_THAN_IOS_16 = {
    "a nested rule": r"^(?!\s*@)[^{}]*\{[^{}]*\{|&",
    "a range in a query": r"@media[^{]*[<>]",
    "color-mix or light-dark": r"color-mix\(|light-dark\(",
    "user-select without its -webkit- form": r"\{(?![^{}]*-webkit-user-select)[^{}]*user-select",
    "content with no fallback": r"\{(?![^{}]*content:[^{}]*content:)[^{}]*content: *\"[^\"]*\" */",
}


def test_the_styles_use_nothing_that_ios_16_would_drop():
    sheets = [path for top in ("illusions", "widgets") for path in (ROOT / top).rglob("*.css")]
    assert len(sheets) > 10
    for sheet in sheets:
        css = re.sub(r"/\*.*?\*/|url\(\".*?\"\)", "", sheet.read_text("utf-8"), flags=re.S)
        pieces = re.sub(r"(@[^{;]*)\{", r"}\1}", css).split("}")
        for fault, pattern in NEWER_THAN_IOS_16.items():
            found = [each.strip()[:80] for each in pieces if re.search(pattern, each)]
            assert found == [], f"{sheet.name} has {fault}"


@pytest.mark.slow
def test_ctrl_c_while_a_kernel_starts_stops_it_quietly(home):
    slowly = after(
        "import asyncio; from jupyter_client import LocalProvisioner as P\n"
        "async def linger(*_, **__): await asyncio.sleep(2)\n"
        "P.post_launch = linger"
    )
    with Workshop(command=slowly) as server:
        kernels = eventually(server.kernels)
        assert server.interrupt() == 0
        assert server.log.read_text().endswith("Press Ctrl-C to stop.\n")
        assert not any(map(alive, kernels))
