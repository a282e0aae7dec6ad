"""The app under a path of its own, and a room behind the shipped nginx config, with TLS."""

import shutil
import subprocess
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from illusions.app.cli import main
from tests.browser.light import Light, finish
from tests.browser.player import click
from tests.browser.running import (
    Server,
    Workshop,
    eventually,
    free_port,
    lacking,
    listening,
    running,
)
from tests.browser.test_sandbox import press
from tests.helpers import ROOT


def status(url, **headers):
    try:
        return urllib.request.urlopen(urllib.request.Request(url, headers=headers)).status
    except urllib.error.HTTPError as error:
        return error.code


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--base-url", "/a b/"], "A base URL is a path"),
        (["--base-url", "/a/../b"], "A base URL is a path"),
        (["--public-url", "school.example"], "looks like https://"),
        (["--public-url", "https://school.example/a/", "--base-url", "/b/"], "Make them the same"),
    ],
)
def test_an_address_that_cannot_work_is_refused_with_the_cause(words, cause, capsys):
    for command in ("serve", "host"):
        assert main([command, *words]) == 1
        assert cause in capsys.readouterr().err


@pytest.mark.slow
def test_only_the_host_that_was_named_is_trusted(home):
    with Server("--public-url", "https://School.example:443/cards") as server:
        assert server.url == f"{server.origin}/cards/"
        script = f"{server.url}voila/static/voila.js"
        page = f"{server.url}voila/render/home.ipynb"
        assert status(page, Host="other.example") == 403
        assert status(page, Host="other.example", **{"X-Forwarded-Host": "school.example"}) == 403
        assert status(server.page("home.ipynb")) == 404
        assert server.kernels() == []
        assert status(script, Host="school.example") == status(page, Host="school.example") == 200


@pytest.mark.slow
def test_every_request_and_link_stays_under_the_base_url(page, home):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    with Server("--base-url", "a.b/c+d", "--public-url", "https://school.example") as server:
        page.goto(f"{server.origin}/a.b/c+d")
        page.get_by_role("link", name="Sandbox", exact=True).first.click()
        press(page, "Share")
        link = page.get_by_label("Link", exact=True).input_value()
        assert link.startswith("https://school.example/a.b/c+d/voila/render/sandbox.ipynb#s1")
        eventually(lambda: len(server.kernels()) == 1, seconds=10)
        page.goto(f"{server.url}nothing")
        page.errors.clear()  # that is a 404
        page.get_by_role("link", name="Go to the home page").click()
        expect(page.locator(".bill h1")).to_be_visible()
        page.goto("about:blank")
    assert [url for url in asked if url.startswith("http") and "/a.b/c+d" not in url] == []


@pytest.fixture
def nginx(tmp_path):
    """Its public URL, and the port that it passes requests on to."""
    if not shutil.which("nginx"):
        lacking("nginx is not installed.")
    port, upstream = free_port(), free_port()
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=school.localhost"
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], check=True)
    site = (ROOT / "docs/hosting/nginx.conf").read_text()
    for shipped, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/school.example.crt": certificate,
        "/etc/ssl/private/school.example.key": key,
        "127.0.0.1:8867": f"127.0.0.1:{upstream}",
    }.items():
        site = site.replace(shipped, str(here))
    top = f"daemon off; pid {tmp_path}/pid; events {{}} http {{ access_log off; {site} }}"
    (tmp_path / "nginx.conf").write_text(top)
    with running(["nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"]):
        eventually(lambda: listening(port))
        yield f"https://school.localhost:{port}/cards/", upstream


@pytest.mark.slow
def test_a_room_behind_tls(browser, nginx, home):
    public, port = nginx
    with Workshop("--public-url", public, learners=1, port=port) as server:
        assert "plain HTTP" not in server.log.read_text()
        assert server.console.startswith(f"{public}console?key=")
        teacher, learner = (browser.new_page(ignore_https_errors=True) for _ in range(2))
        teacher.goto(server.console)
        teacher.goto(f"{public}voila/render/projector.ipynb")
        expect(teacher.locator(".projector")).to_contain_text(public.removeprefix("https://")[:-1])
        learner.goto(public + server.code)
        learner.get_by_label("Your name").fill("Ada")
        learner.get_by_role("button", name="Join").click()
        learner.locator(".bill .main").click()
        click(learner, ".example .main")
        for page in (teacher, learner):
            (cookie,) = page.context.cookies()
            assert (cookie["secure"], cookie["httpOnly"], cookie["path"]) == (True, True, "/cards/")
        assert status(f"{server.origin}/cards/", Host="other.example") == 403

        server.process.kill()  # nginx now answers 502
        expect(learner.locator("#offline")).to_be_visible()
    with Workshop("--public-url", public, learners=1, port=port):
        expect(learner.locator("#offline")).to_be_hidden()
        click(learner, ".example .main")
        for page in (teacher, learner):
            page.close()


@pytest.mark.slow
@pytest.mark.parametrize("named", [True, False])
def test_wrong_guesses_count_against_a_forwarded_address_only_behind_a_named_proxy(home, named):
    async def guess(server):
        eve, ada = (Light(server.origin, forwarded_for=each) for each in ("10.0.0.1", "10.0.0.2"))
        for _ in range(10):
            await eve.fetch("/", code="WRONG1", name="Eve")
        return [(await each.fetch(f"/{server.code}")).code for each in (eve, ada)]

    with Workshop(*["--public-url", "https://school.example"] * named, learners=1) as server:
        assert finish(guess(server)) == [429, 200 if named else 429]
