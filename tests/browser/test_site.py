"""The built site, in a subfolder of a plain file server."""

import base64
import json
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import illusions
from illusions.app.starter import start_course
from illusions.prestige.course.syllabus import LESSONS
from illusions.store import Store
from illusions.store.backups import backup, restore
from illusions.store.progress import Attempt, Progress
from tests.browser.hosting import LIVE, Host
from tests.browser.player import (
    FIND,
    NEXT,
    answered,
    assert_accessible,
    click,
    hurry_the_bots,
    overflow,
    play_by_clicks,
)
from tests.browser.running import Server, eventually, whole_chromium
from tests.browser.test_other_browsers import answer_an_exercise, other  # noqa: F401
from tests.browser.test_sandbox import press
from tests.browser.test_teaching import make_an_exercise, play
from tests.helpers import NAMES
from tests.learner import is_typed, presses
from tests.teacher import asking, write_notebook

pytestmark = pytest.mark.slow

ODDS = """
import numpy
from ipywidgets import interact

@interact(cards=(1, 13), suit=["hearts", "clubs"])
def odds(cards, suit):
    print(numpy.arange(cards + 1).sum(), "pips in", suit)
"""
DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
OFFLINE = "navigator.serviceWorker.controller"


def build(out, *words):
    command = [sys.executable, "-m", "illusions", "site", out, *words]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    start_course(folder := tmp_path_factory.mktemp("course"))
    write_notebook(
        folder / "The odds #1.ipynb", "# The odds\n![A dot](my%20dot.svg)", ODDS, asking("who_wins")
    )
    (folder / "my dot.svg").write_text(DOT)
    (folder / "marks.csv").write_text("Ada,3")
    return folder


@pytest.fixture(scope="module")
def site(tmp_path_factory, course):
    built = build(out := tmp_path_factory.mktemp("www") / "cards", "--course", course)
    assert built.returncode == 0, built.stderr
    return out


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


def visit(page, address):
    page.goto(address)
    page.wait_for_selector(LIVE)


def go(page, name):
    """By a link, as the pages write them."""
    page.evaluate(
        """(name) => new Promise((resolve) => {
            addEventListener("illusions:drawn", resolve, { once: true });
            const link = Object.assign(document.createElement("a"), { href: name });
            document.body.appendChild(link).click();
            link.remove();
        }).then(() => {})""",
        name,
    )


def solve(page, lesson, step):
    expect(page.locator(".quiz-head")).to_contain_text(f"Exercise {step + 1} of")
    exercise = lesson.drills[step].generate(lesson.number)
    if is_typed(exercise):
        page.locator(".quiz input").fill(exercise.solution()[0])
        answered(page, lambda: page.keyboard.press("Enter"))
    for selector in () if is_typed(exercise) else presses(exercise, exercise.solution()):
        click(page, selector)
    expect(page.locator(".verdict.right")).to_be_visible()


def deal(page, seed=7, bot=None):
    if bot:
        answered(page, lambda: page.get_by_label("Who plays seat 2").select_option(bot))
    page.get_by_text("Change the rules").click()
    page.get_by_label("Deal number").fill(str(seed))
    press(page, "Deal the cards")


def downloaded(page, name):
    link = page.get_by_role("link", name=name, exact=True)
    return base64.b64decode(link.get_attribute("href").partition(",")[2])


def backup_of(page, path):
    go(page, "home.ipynb")
    press(page, "Back up or restore your data")
    path.write_bytes(downloaded(page, "Download a backup"))
    restore(Store(), path)
    return Store()


def test_two_lessons_and_then_a_reload_and_a_hint_with_the_server_gone(page, host):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    visit(page, host.url)
    page.get_by_role("link", name="Start learning").click()
    page.wait_for_selector(".stock-control")
    hand = page.locator(".widget-box .hand").inner_html()
    press(page, "Deal again")
    expect(page.locator(".widget-box .hand")).not_to_have_js_property("innerHTML", hand)
    for lesson in LESSONS[:2]:
        expect(page).to_have_url(f"{host.url}{lesson.id}.html")
        for step in range(len(lesson.drills)):
            solve(page, lesson, step)
            page.locator(".quiz .main").click()
    expect(page.locator("h1")).to_contain_text("Apprentices")
    page.go_back()
    expect(page.locator(".bravo")).to_be_visible()
    assert len(workers) == 1

    page.wait_for_function(OFFLINE)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()
    go(page, "The%20odds%20%231.ipynb")  # which takes NumPy
    expect(page.locator("pre")).to_have_text("28 pips in hearts")
    page.close()

    tab = page.context.new_page()
    visit(tab, host.url)
    expect(tab.locator(".ticket.finished")).to_have_count(4)  # each is in the course too
    tab.get_by_role("link", name="Play a game").click()
    deal(tab)
    tab.reload()
    for name in ("Hint", "Where to look"):
        press(tab, name)


def test_it_can_be_added_to_a_home_screen(browser, host):
    kind = browser.browser_type  # the headless shell installs nothing, and so finds no fault
    with kind.launch(executable_path=whole_chromium(kind)) as whole:
        page = whole.new_page()
        page.goto(host.url)
        found = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert [each["errorId"] for each in found["installabilityErrors"]] == ["in-incognito"]


def test_a_course_with_numpy_does_not_make_other_pages_load_it(site):
    ahead = json.loads(next(site.glob("app-*/modules.json")).read_text())
    names = ", ".join(name for name in ahead if name.startswith("illusions."))
    code = f"import sys, {names}; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_whole_game_with_a_hint_and_a_hard_bot_and_its_review(page, host, tmp_path):
    visit(page, f"{host.url}play.html")
    deal(page, bot="master")
    hurry_the_bots(page)
    assert len(page.workers) == 1
    press(page, "Hint")
    press(page, "History")  # while the coach is still loading
    expect(page.locator(".thinking")).to_be_attached()
    press(page, "Close")
    for name in ("Where to look", "Show the values"):
        press(page, name)
    expect(page.locator(".hand .worth").first).to_be_visible()
    assert_accessible(page)
    assert overflow(page) == [0, 0]
    play_by_clicks(page)
    verdict = page.locator(".finale h2").inner_text().strip()
    press(page, "Review my play")
    expect(page.locator(".margin-chart")).to_be_visible(timeout=120_000)
    page.go_back()
    game = backup_of(page, tmp_path / "backup").latest_game("prestige").game
    assert (game.verdict, len(game.tricks), game.seed) == (verdict, 13, 7)


def test_trickerions_hard_bot_and_hint_work_with_the_dark_alley(page, host):
    visit(page, f"{host.url}trickerion-play.html")
    answered(page, page.get_by_label("With it", exact=True).check)
    answered(page, lambda: page.get_by_label("Who plays seat 2").select_option("master"))
    press(page, "Set up the game")
    press(page, "Choose a Magician")
    answered(page, page.locator("dialog .held:not(.refused)").first.click)
    page.get_by_role("button", name="Ready-made").click()
    page.get_by_role("button", name="Do not advertise").click()
    expect(page.locator(".planning").first).to_be_visible()
    press(page, "Hint")
    expect(page.locator(".guide")).to_contain_text("The plan: ")
    press(page, "Leave everyone Idle")
    expect(page.locator(".spot.taken .seat-1").first).to_be_visible(timeout=90_000)


def test_every_page_opens_and_fits_a_phone(page, host, site):
    page.set_viewport_size({"width": 390, "height": 700})
    visit(page, host.url)
    names = json.loads(page.locator("#settings").text_content())["pages"]
    assert {"trickerion-play", "trickery-3-the-bluff", "print", "spend-no-more"} < set(names)
    for name in names:
        go(page, name.replace("#", "%23") + ".ipynb")
        assert page.locator(".il .body").count(), name
        assert overflow(page)[0] == 0, name
    assert_accessible(page)
    assert len(page.workers) == 1
    assert not any(b"Ada,3" in path.read_bytes() for path in site.rglob("*.csv"))

    go(page, "The%20odds%20%231.ipynb")
    page.get_by_label("cards").fill("3")
    page.get_by_label("suit").select_option(label="clubs")
    expect(page.locator("pre")).to_have_text("6 pips in clubs")
    expect(page.get_by_alt_text("A dot")).to_have_js_property("naturalWidth", 9)
    click(page, '.quiz [data-do="pick"]')
    page.locator(".verdict a").click()
    expect(page.locator("dialog .cited")).to_be_in_viewport()
    press(page, "Close")
    go(page, "home.ipynb")
    page.get_by_role("link", name="Licences").click()
    for name, licence in (("pyodide", "Mozilla Public"), ("python", "PSF"), ("numpy", "NumPy Dev")):
        link = page.get_by_role("link", name=name, exact=True).get_attribute("href")
        assert licence in (site / link).read_text()


def test_presses_and_links_work_while_python_is_on_its_way(browser, host):
    page, held = browser.new_page(), []
    page.context.route("**/python.bin", lambda route: held.append(route))
    page.goto(host.url)
    page.get_by_role("link", name="Tricks Following").first.click()
    expect(page).to_have_title(re.compile("Tricks"))
    page.get_by_role("button", name="Next step").click()
    page.wait_for_function("document.querySelector('#starting progress').value > 0.3")
    assert page.locator("#starting progress").evaluate("(bar) => bar.value") < 0.8
    held[0].continue_()
    expect(page.locator(f"{LIVE} .example")).to_contain_text("2 of")
    assert len(page.workers) == 1
    page.close()

    page = browser.new_page()
    page.context.route("**/python.bin", lambda route: held.append(route))
    page.goto(host.url + illusions.Study(illusions.deal(NAMES), "Sent to me").link())
    expect(page.locator("#preview .cells")).to_have_text("Opening your link…")
    page.close()

    page = browser.new_page()
    page.context.route("**/stdlib.bin", lambda route: route.fulfill(body=b"\x1f\x8b"))
    page.goto(host.url)
    expect(page.locator("#trouble")).to_contain_text("could not start")
    page.context.unroute("**/stdlib.bin")
    page.get_by_role("link", name="Try again").click()
    page.wait_for_selector(LIVE)
    page.close()


def test_a_shared_link_and_a_backup_from_the_app(page, host, tmp_path):
    game = illusions.deal(NAMES, seed=3)
    study = illusions.Study(game, "Sent to me")
    visit(page, host.url + study.link())  # as an earlier release wrote it, with .ipynb
    expect(page.get_by_label("Title")).to_have_value("Sent to me")
    press(page, "Share")
    link = page.get_by_label("Link", exact=True).input_value()
    assert link.startswith(f"{host.url}sandbox.html#s1=")
    assert illusions.loads(link).dumps() == illusions.loads(study.link()).dumps()

    Store().add_game(game.play(game.legal_moves[0]), {})
    Progress(Store()).record(Attempt("01-the-deal", 0, "pick_suit", 1, 1, (), True))
    backup(Store(), file := tmp_path / "from-the-app")
    go(page, "home.ipynb")
    press(page, "Back up or restore your data")
    page.locator("[data-upload]").set_input_files(file)
    expect(page.locator(".news")).to_contain_text("Restored from-the-app")
    visit(page, f"{host.url}01-the-deal.html")
    solve(page, LESSONS[0], 1)
    store = backup_of(page, tmp_path / "from-the-site")
    assert Progress(store).done_on("01-the-deal") == {0, 1}
    assert store.latest_game("prestige").game.move_count == 1


def test_two_tabs_keep_each_others_work(page, host, tmp_path):
    tab = page.context.new_page()
    for each, lesson in zip((page, tab), LESSONS, strict=False):
        visit(each, f"{host.url}{lesson.id}.html")
    for step in range(2):
        for each, lesson in zip((page, tab), LESSONS, strict=False):
            each.bring_to_front()
            solve(each, lesson, step)
            press(each, "Next")
    page.bring_to_front()
    go(page, "play.ipynb")
    deal(page)
    go(tab, "play.ipynb")
    cards = page.locator(".hand button").evaluate_all("(all) => all.map((it) => it.dataset.value)")
    for each, card in ((page, cards[0]), (tab, cards[1])):
        each.bring_to_front()
        click(each, f'.hand [data-value="{card}"]')
        click(each, '[data-do="play"]')
    expect(tab.locator(".notice")).to_contain_text("moved on in another tab")
    tab.close()
    store = backup_of(page, tmp_path / "backup")
    assert [Progress(store).done_on(each.id) for each in LESSONS[:2]] == [{0, 1}, {0, 1}]
    assert store.latest_game("prestige").game.moves[0] == cards[0]


def test_full_storage_is_said_and_the_work_is_saved_once_there_is_room(page, host):
    page.context.route(
        "**/service.js", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    session, origin = page.context.new_cdp_session(page), host.url.removesuffix("/cards/")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 20_000})
    visit(page, f"{host.url}01-the-deal.html")
    solve(page, LESSONS[0], 0)
    expect(page.locator("#notices")).to_contain_text("no room left")
    assert_accessible(page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    press(page, "Next")
    expect(page.locator("#notices")).to_be_empty()
    page.reload()
    expect(page.locator(f"{LIVE} .quiz-head")).to_contain_text("Exercise 2 of")


def test_refused_storage_is_said_and_a_backup_still_holds_the_work(page, host, tmp_path):
    def refusing(route):
        refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
        route.fulfill(response=(found := route.fetch()), body=found.text() + refusal)

    page.context.route("**/page_worker.js", refusing)
    page.add_init_script(
        "window.isSecureContext; Object.defineProperty(window, 'isSecureContext', { value: false })"
    )
    visit(page, f"{host.url}01-the-deal.html")
    for cause in ("does not let the site save", "does not start with https"):
        notice = page.locator("#notices > div", has_text=cause)
        notice.get_by_role("button", name="OK").click()
    solve(page, LESSONS[0], 0)
    assert Progress(backup_of(page, tmp_path / "backup")).done_on("01-the-deal") == {0}


def test_a_new_build_replaces_the_old_only_when_it_is_whole(page, site, tmp_path):
    old, new = shutil.copytree(site, tmp_path / "cards"), shutil.copytree(site, tmp_path / "new")
    (new / "CNAME").write_text("mine")
    assert build(new).returncode == 0  # with no course
    assert (new / "CNAME").exists() and not (new / "spend-no-more.ipynb").exists()
    [scripts] = new.glob("app-*")
    look = """async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 50));
        return Boolean(registration.waiting);
    }"""
    with Host(old) as host:
        visit(page, f"{host.url}01-the-deal.html")
        solve(page, LESSONS[0], 0)
        page.wait_for_function(OFFLINE)
        shutil.rmtree(old)
        shutil.copytree(new, old)
        (old / scripts.name / "app.bin").write_bytes(b"half")
        assert not page.evaluate(look)
        visit(page, host.url)
        expect(page.get_by_role("heading", name="My first course")).to_be_visible()

        shutil.copy(scripts / "app.bin", old / scripts.name)
        assert page.evaluate(look)
        with page.expect_navigation():
            page.get_by_role("button", name="Update").click()
    expect(page.locator(f"{LIVE} .bill .main")).to_have_text("Continue: The goal and the deal")
    assert not page.get_by_role("heading", name="My first course").count()
    assert [name.split()[1] for name in page.evaluate("caches.keys()")] == [scripts.name]


def test_what_cannot_run_in_a_browser_is_named_and_nothing_is_written(tmp_path):
    write_notebook(tmp_path / "plot.ipynb", "# Plot", "import matplotlib.pyplot")
    write_notebook(tmp_path / "tabs.ipynb", "from ipywidgets import Tab")
    write_notebook(tmp_path / "magic.ipynb", "%time 1")
    write_notebook(tmp_path / "index.ipynb", "1")
    built = build(tmp_path / "out", "--course", tmp_path)
    for problem in (
        "plot.ipynb, cell 2: it needs matplotlib,",
        "tabs.ipynb, cell 1: it needs Tab,",
        "magic.ipynb, cell 1: a line that starts with %",
        "index.ipynb: a site has a page of this name",
    ):
        assert problem in built.stderr
    assert built.returncode == 1 and not (tmp_path / "out").exists()


def test_homework_made_on_the_site_is_done_on_a_phone_and_judged_again(
    browser, page, host, tmp_path
):
    visit(page, f"{host.url}teach.html")
    press(page, "Start a course")
    answered(page, lambda: page.get_by_label("Title of the lesson").fill("Ducking"))
    make_an_exercise(page)
    press(page, "A goal")
    page.get_by_label("The goal").select_option("win the trick")
    expect(page.get_by_text("It can be done.")).to_be_visible()
    press(page, "Done")
    page.get_by_role("link", name="See it as a learner").click()
    expect(page).to_have_url(re.compile(r"made\.html\?lesson-"))
    page.reload()
    expect(page.locator("h1")).to_have_text("Ducking")
    go(page, "teach.ipynb")
    press(page, "Homework")
    links = []
    for title in ("Ducking", "Spend no more than you must"):
        page.get_by_label("Which lesson").select_option(label=title)
        # The menu may or may not redraw the page, so wait for each tab by what it shows.
        for tab, field in (("A deal", "Deal number"), ("A lesson", "Which lesson")):
            page.get_by_role("button", name=tab, exact=True).click()
            expect(page.get_by_label(field)).to_be_visible()
        links.append(page.get_by_label("Link", exact=True).input_value())

    phone = browser.new_page(viewport={"width": 390, "height": 700})

    def hand_in(file):
        press(phone, "Hand in")
        phone.get_by_label("Your name").fill("Zoë")
        press(phone, "Next")
        assert_accessible(phone)
        (tmp_path / file).write_bytes(downloaded(phone, "Download"))
        press(phone, "Close")
        return tmp_path / file

    visit(phone, links[0])
    press(phone, "Start")
    expect(phone.locator(".quiz .actions")).to_be_in_viewport(ratio=1)
    play(phone, "KC")
    files = [hand_in("one.txt")]
    phone.goto(links[1])
    phone.get_by_role("link", name="Start").click()
    phone.get_by_role("button", name="Exercise 2").click()
    expect(phone.locator(".quiz-head")).to_contain_text("Exercise 2")
    play(phone, "AH")
    phone.go_back()
    phone.wait_for_selector(".homework")
    files.append(hand_in("two.txt"))
    phone.close()

    press(page, "Handed in")
    page.locator("[data-upload]").set_input_files(files)
    expect(page.locator(".marks tbody tr")).to_have_text(re.compile("Zoë1 of 1.*0 of 3"))
    assert_accessible(page)


def test_the_app_shares_links_to_the_site(page, host):
    with Server("--site-url", host.url) as server:
        page.goto(server.page("sandbox.ipynb"))
        press(page, "Share")
        link = page.get_by_label("Link", exact=True).input_value()
        page.goto("about:blank")
    assert link.startswith(f"{host.url}sandbox.html#s1=")


def test_a_lesson_a_trick_and_a_hint_in_other_browsers(other, host):  # noqa: F811
    other.driver.get(f"{host.url}02-tricks.html")
    answer_an_exercise(other)
    other.find('#navigation [href="play.ipynb"]').click()
    other.click('[type="submit"]')

    def held_at_my_turn():
        while (selector := other.wait(lambda: other.call(FIND, NEXT))) != NEXT[-1]:
            other.click(selector)
        return len(other.driver.find_elements("css selector", ".hand button"))

    assert held_at_my_turn() == 13
    other.click(NEXT[-1])
    assert held_at_my_turn() == 12
    eventually(lambda: other.call(f"() => Boolean({OFFLINE})"))
    host.stop()
    other.driver.get("about:blank")  # WebDriver's own refresh would bypass the service worker
    other.driver.get(f"{host.url}play.html")
    assert held_at_my_turn() == 12
    other.click('[data-do="hint"]')
    other.shows(".guide", "Where to look")
    other.driver.get("about:blank")
