"""The shipped JupyterHub config, started for real, with two accounts of this machine."""

import contextlib
import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import click, play_by_clicks
from tests.browser.running import alive, eventually, free_port, lacking, running, uv
from tests.helpers import ROOT

pytestmark = pytest.mark.slow

GROUP = "illusions"  # as in the config
SYSTEM_PYTHON = "/usr/bin/python3"  # which every account can read


def run(*words, **options):
    subprocess.run(list(map(str, words)), check=True, text=True, **options)


@pytest.fixture
def folder():
    if not (os.environ.get("CI") and hasattr(os, "geteuid") and os.geteuid() == 0):
        pytest.skip("This adds accounts to the machine, so it runs only as root, with CI set.")
    if not shutil.which("npm"):
        lacking("JupyterHub's proxy needs npm.")
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture
def accounts(folder):
    """Passwords by name. The homes are open to all, as on many machines."""
    passwords = {f"{name}-{secrets.token_hex(3)}": secrets.token_hex() for name in ("ada", "ben")}
    with contextlib.ExitStack() as cleanup:
        if subprocess.run(["groupadd", GROUP]).returncode == 0:
            cleanup.callback(run, "groupdel", GROUP)
        for name, password in passwords.items():
            run("useradd", "--create-home", "--home-dir", folder / name, "--groups", GROUP, name)
            cleanup.callback(run, "userdel", "--force", name)
            run("chpasswd", input=f"{name}:{password}")
            (folder / name).chmod(0o755)
        yield passwords


@pytest.fixture
def hub(folder, accounts):
    uv("venv", "--python", SYSTEM_PYTHON, folder / "venv")
    packages = f"{ROOT}[hub]", "jupyterhub"
    uv("pip", "install", "--compile-bytecode", "--python", folder / "venv", *packages)
    run("npm", "install", "--silent", "--prefix", folder, "configurable-http-proxy")
    (state := folder / "state").mkdir(mode=0o700)
    url = f"http://127.0.0.1:{free_port()}"
    command = [
        *(folder / "venv/bin/jupyterhub", "-f", ROOT / "docs/hosting/jupyterhub_config.py"),
        f"--JupyterHub.bind_url={url}",
        f"--JupyterHub.hub_bind_url=http://127.0.0.1:{free_port()}",
        f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
    ]
    env = {"PATH": f"{folder}/node_modules/.bin:{os.environ['PATH']}"}
    with running(command, cwd=state, env=env) as hub:
        eventually(lambda: "JupyterHub is now running" in hub.log(), 90)
        hub.url = url
        yield hub


def open_app(browser, hub, name, password):
    lab = browser.new_context().new_page()
    lab.context.set_default_timeout(120_000)
    lab.goto(hub.url)
    lab.get_by_label("Username").fill(name)
    lab.get_by_label("Password").fill(password)
    lab.get_by_role("button", name="Sign in").click()
    with lab.context.expect_page() as opened:
        lab.locator(".jp-LauncherCard", has_text="Illusions").click()
    opened.value.wait_for_selector(".bill")
    lab.close()
    assert opened.value.url == f"{hub.url}/user/{name}/illusions/voila/render/home.ipynb"
    return opened.value


def complaint(name, code, path):
    """What goes wrong when this account runs the code."""
    options = {"user": name, "group": name, "extra_groups": [GROUP], "capture_output": True}
    return subprocess.run([SYSTEM_PYTHON, "-c", code, path], text=True, **options).stderr


def test_two_users_have_their_own_progress_and_cannot_reach_each_others(
    browser, folder, accounts, hub
):
    ada, ben = accounts
    hers, his = (open_app(browser, hub, name, password) for name, password in accounts.items())
    hers.get_by_role("link", name="Play a game").click()
    click(hers, '[type="submit"]')
    play_by_clicks(hers, until=lambda: hers.locator(".hand .slot:not(.gap)").count() == 12)
    hers.reload()
    expect(hers.locator(".hand .slot:not(.gap)")).to_have_count(12)
    his.get_by_role("link", name="Play a game").click()
    expect(his.get_by_role("button", name="Deal the cards")).to_be_visible()

    # Not by the web, whether signed in or not.
    for visitor in (his, browser.new_page()):
        visitor.goto(hers.url)
        assert visitor.url.startswith(f"{hub.url}/hub/")
        assert not visitor.locator(".il").count()

    # Nor from a terminal on the same machine.
    tree = hub.process.children(recursive=True)
    (app,) = (each for each in tree if "--socket" in each.cmdline() and each.username() == ada)
    parts = [app, *app.children(recursive=True)]
    assert app.net_connections("inet") == []
    for kernel in parts[1:]:
        # ipykernel always has one port, to which a forked child that knows a secret can print.
        assert len(kernel.net_connections("inet")) <= 1
    sockets = {link.laddr for each in parts for link in each.net_connections("unix") if link.laddr}
    assert len(sockets) > 1  # the app's, and its kernel's
    connect = "import socket, sys; socket.socket(socket.AF_UNIX).connect(sys.argv[1])"
    store = folder / ada / ".local/share/illusions/illusions.sqlite3"
    read = "import sys; open(sys.argv[1], 'rb').close()"
    for code, path in [(read, store), *((connect, path) for path in sockets)]:
        assert complaint(ada, code, path) == ""
        assert "PermissionError" in complaint(ben, code, path)

    for page in (hers, his):
        page.context.close()
    hub.stop()
    eventually(lambda: not any(map(alive, parts)))
