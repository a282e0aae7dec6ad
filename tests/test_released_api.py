"""What was released must go on working: users hold copies of its notebooks, scripts and links."""

import re
import tomllib
from http.client import HTTPConnection
from importlib import import_module
from inspect import Parameter, signature
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import illusions
import illusions.course
import widgets
from illusions.app.cli import main
from illusions.pages import notebook
from tests.browser.running import Server, Workshop

RELEASED = tomllib.loads(Path(__file__).with_name("released_api.toml").read_text())


def check(owner, member):
    """`member` is a name, with its released parameters if it can be called."""
    name, bracket, parameters = member.partition("(")
    found = eval(f"owner.{name}", {"owner": owner})
    if not bracket:
        return
    old = signature(eval(f"lambda {parameters[:-1]}: None")).parameters.values()
    # A widget's `__new__` takes anything.
    is_widget = isinstance(found, type) and found.__module__.startswith("widgets")
    new = signature(found.__init__.__get__(found) if is_widget else found)
    in_order = [each.name for each in old if each.kind is Parameter.POSITIONAL_OR_KEYWORD]
    assert list(new.parameters)[: len(in_order)] == in_order, member
    new.bind(*(each for each in old if each.name in in_order and each.default is each.empty))
    for each in old:
        if each.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD):
            assert each.kind in [now.kind for now in new.parameters.values()], member
        elif each.default is not ...:
            assert new.parameters[each.name].default == each.default, member


@pytest.mark.parametrize("name", RELEASED["modules"])
def test_exported_names_and_their_arguments(name):
    module = import_module(name)
    for member in RELEASED["modules"][name]:
        check(module, member)
        assert member.partition("(")[0] in getattr(module, "__all__", vars(module))


@pytest.mark.parametrize("expression", RELEASED["objects"])
def test_documented_members_and_their_arguments(expression):
    names = {
        "illusions": illusions,
        "widgets": widgets,
        "game": illusions.set_up(
            {"Ben": "QH 2S", "Ada": {"hand": "10H 4S", "apprentices": 3}}
        ).play("QH"),
        "board_game": illusions.trickerion.set_up(
            {"Ada": {"tricks": {"walled": 1}}, "Ben": {}}, theater=[{"card": "R03"}]
        ),
    }
    owner = eval(expression, names)
    for member in RELEASED["objects"][expression]:
        check(owner, member)


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_commands_and_their_flags(command, capsys):
    with pytest.raises(SystemExit) as leaving:
        main([command, "--help"])
    assert leaving.value.code == 0
    assert set(RELEASED["commands"][command]) <= set(
        re.findall(r"--[\w-]+", capsys.readouterr().out)
    )


def test_every_page_is_still_there():
    assert [page for page in RELEASED["pages"] if notebook(page) is None] == []


def answer(url):
    """The status, and where it leads."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=60)
    connection.request("GET", url.removeprefix(f"http://{parts.netloc}"))
    reply = connection.getresponse()
    connection.close()
    return reply.status, reply.getheader("Location")


def test_the_routes_of_the_app():
    with Server("serve") as app:
        assert answer(f"{app.origin}/") == (302, "/voila/render/home.ipynb")
        assert answer(app.page("home.ipynb")) == (200, None)


def test_the_routes_of_a_room():
    with Workshop(learners=1) as room:
        assert answer(f"{room.origin}/") == answer(f"{room.origin}/{room.code}") == (200, None)
        assert room.console.startswith(f"{room.origin}/console?key=")
        assert answer(room.console) == (303, "/voila/render/console.ipynb")
        assert answer(room.page("room.ipynb")) == (303, "/")  # for one who has not joined


@pytest.mark.parametrize("game", ["prestige", "trickery", "trickerion"])
def test_a_simulation_still_seats_four(game):
    assert len(illusions.simulate(game, games=1).win_rate) == 4
