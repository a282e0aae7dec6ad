"""Positions for the tests. Unless told, a seat has 5 Fame, 10 Coins and 1 Shard."""

import tomli_w

from illusions import loads, trickerion
from illusions.trickerion.writing import as_start
from tests.helpers import NAMES

DICE = {
    "residence-a": "escape",
    "residence-b": "x",
    "inn-a": "manager",
    "inn-b": "apprentice",
    "bank-a": "3",
    "bank-b": "6",
}
EVERYONE = "magician engineer manager assistant apprentice1 apprentice2 apprentice3 apprentice4"
SIX_PILES = dict.fromkeys(["metal", "glass", "fabric", "rope", "saw", "cog"], 1)
THREE_TRICKS = dict.fromkeys(["linking-rings", "living-piano", "levitation"], 0)


def table(ada=None, ben=None, *others, dice=None, **keys):
    """Ada favours Mechanical tricks, and initiative is in seat order."""
    seats = dict(zip(NAMES, (ada or {}, ben or {}, *others), strict=False))
    return trickerion.set_up(seats, dice=DICE | (dice or {}), **keys)


def sent(spot, ada=None, *rivals, who="magician", **keys):
    """Ada has just put a character on this spot. Her `done` ends the week."""
    location = "theater" if "day" in spot else spot.split()[0]
    ada = {**(ada or {}), "assigned": {who: location}}
    return table(ada, *rivals, phase="place", **keys).play(f"place {who} {spot}")


def card(name, **markers):
    """Each marker is 'trick corner'."""
    pairs = {slot: text.split() for slot, text in markers.items()}
    return {"card": name} | {s: {"trick": t, "corner": c} for s, (t, c) in pairs.items()}


def stocks(game):
    """Fame, Coins and Shards, in seat order."""
    return [tuple(each.stock) for each in game.board.players]


def markers(game, name="Ada"):
    return {held.id: held.markers for held in game.player(name).tricks}


def points(game):
    return game.board.go.points


def offered(game, verb):
    return {m.removeprefix(f"{verb} ") for m in game.legal_moves if m.startswith(f"{verb} ")}


def idle_week(game):
    """On to the next week, or the end, with nobody advertising or going out."""
    turn = game.board.turn
    while not game.over and game.board.turn == turn:
        game = game.play("pass" if game.board.phase == "advertise" else "done")
    return game


def position_keys(game):
    return {"format": 1, "game": "trickerion", **as_start(game.position)}


def opened(keys):
    return loads(tomli_w.dumps(keys))
