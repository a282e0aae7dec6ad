"""Each "Try it" is followed, as a reader in JupyterLab would follow it."""

import ast

import nbformat
import pytest

from tests.helpers import ROOT

NOTEBOOKS = ROOT / "notebooks"
# By notebook: the code that the reader finds, what they make of it, and what they then read.
CHANGES = {
    "01-the-deal": ('"Cleo"]', '"Cleo", "Dev"]', "2 cards are left over"),
    "02-tricks": ('play("JC")', 'play("2D")', "AH: won by Ada"),
    "03-apprentices": ("taught=", 'equal_values="last", taught=', "10H +3: won by Cleo"),
    "04-props": ('"mark hat misdirection"', '"mark hat levitation"', "Complete: []"),
    "05-illusions": ('"9S +1 levitation"', '"9S +1"', "Winner: Ada\nLevitation is ready"),
    "06-scoring": (
        'lost}, "Ben": ben}',
        'lost}, "Ben": ben}, majority_ties="none"',
        "Hearts lost: 2. Points: {'tricks': 10, 'illusions': 4, 'majorities': 6,",
    ),
    "07-jokers": ('"HI 4C"}', '"HI 4C"}, joker_play="any"', "Ben may play ['3S', 'LO']"),
    "08-the-draft": ("moves[:4]", "moves[:26]", "1 of 27"),
    "09-solo": ('"4S QH 5D 9C"', '"QH 4S 5D 9C"', "It then leads 5D"),
    "10-first-hand": ('"9D +2"', '"9D"', "'You': 3"),
    "12-strategy": ('"2C 5C 6C"', '"2C"', "Best: KC"),
    "trickerion-1-a-trick": ('"buy 2 fabric"', '"buy 1 fabric"', "{'fabric': 1}"),
    "trickerion-2-setup": (
        '"ready-made"',
        '"pick trick card-manipulation"',
        "Pick free components",
    ),
    "trickerion-3-assignments": (
        "apprentice1 downtown +2",
        "apprentice1 downtown +0",
        "Action points: 1\n",
    ),
    "trickerion-4-downtown": ('"fame": 12', '"fame": 16', "Coins paid: 0"),
    "trickerion-5-market": ('"bargain", ', "", "Petroleum: 4"),
    "trickerion-6-theater": ('"put B2 left"', '"put B2 down"', "Fame from Links: 0"),
    "trickerion-7-the-show": ('"sunday"', '"thursday"', "pays 5 Fame, 3 Coins"),
    "trickerion-8-first-week": (
        '"favourite mechanical"',
        '"favourite optical"',
        "Butterflies has 2",
    ),
    "trickerion-9-dark-alley": ('"use effect"', '"take point"', "may: ['hire apprentice']"),
    "trickerion-10-prophecies": ('"Full Vaults"', '"Quick Study"', "from the Bank: 5"),
    "trickerion-11-level-three": ('"padlock": 3', '"padlock": 2', "End bonus: 0"),
    "trickery-1-stack-and-pass": (
        "(hands)",
        '(hands, direction="right")',
        "Cleo first sees Ember3",
    ),
    "trickery-2-keep-or-dismiss": ('("dismiss", "keep")', '("keep", "keep")', "'Ben': 6"),
    "trickery-3-the-bluff": ('"Moss4"', '"Dew4"', "Dew5 Moss2 Ember3 88%"),
}


def cells_of(name):
    return nbformat.read(NOTEBOOKS / f"{name}.ipynb", 4).cells


def shown(sources, capsys):
    """All that the cells print, and the HTML of their widgets."""
    names, pages = {}, []
    for source in sources:
        *body, last = map(ast.unparse, ast.parse(source).body)
        exec("\n".join(body), names)
        shows = isinstance(ast.parse(last).body[0], ast.Expr)
        pages.append(getattr((eval if shows else exec)(last, names), "html", ""))
    return capsys.readouterr().out + "".join(pages)


def test_every_try_it_is_listed():
    names = [path.stem for path in NOTEBOOKS.glob("*.ipynb")]
    invited = [name for name in names for cell in cells_of(name) if "Try it" in cell.source]
    assert sorted(invited) == sorted(CHANGES)


@pytest.mark.parametrize("name", CHANGES)
def test_following_a_try_it_answers_its_question(name, capsys):
    old, new, answer = CHANGES[name]
    cells = cells_of(name)
    at = next(n for n, cell in enumerate(cells) if "Try it" in cell.source)
    code = {n: cell.source for n, cell in enumerate(cells[: at + 2]) if cell.cell_type == "code"}
    assert answer not in shown(code.values(), capsys)
    below = "Below" in cells[at].source
    (place,) = (n for n in code if old in code[n] and (n > at) == below)
    code[place] = code[place].replace(old, new)
    assert answer in shown(code.values(), capsys)
