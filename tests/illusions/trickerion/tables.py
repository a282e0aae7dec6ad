"""Positions for the tests. Unless told, a seat has 5 Fame, 10 Coins and 1 Shard."""

from functools import cache

import tomli_w

from illusions import loads, trickerion
from illusions.core.chance import Chance
from illusions.trickerion.cards import tricks
from illusions.trickerion.notation import read_move
from illusions.trickerion.powers import CARD, magicians_of, powers
from illusions.trickerion.terms import CATEGORIES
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
_WASTEFUL = ("done", "idle", "decline", "take point", "reroll", "set die", "move components")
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
    """Each marker is 'trick' or 'trick corner'."""
    words = {
        slot: zip(("trick", "corner"), text.split(), strict=False) for slot, text in markers.items()
    }
    return {"card": name} | {slot: dict(pairs) for slot, pairs in words.items()}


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
    return {"format": game.file_format, "game": "trickerion", **as_start(game.position)}


def opened(keys):
    return loads(tomli_w.dumps(keys))


def refused(game, move):
    """The rule that stands against it."""
    return game.view(game.to_move).objection(move).rule


def told(game):
    return " ".join(map(str, game.events))


def in_alley(spot, *seats, **keys):
    """As `sent`, in a game with the Dark Alley."""
    return sent(spot, *seats, dark_alley=True, **keys)


def laid(special, spot, ada=None, *rivals, who="magician", choice="use effect", **keys):
    """Ada has just placed a character that has this card."""
    ada = {**(ada or {}), "hand": special, "specials": {who: special}}
    game = table(ada, *rivals, phase="place", dark_alley=True, **keys).play(f"place {who} {spot}")
    return game.play(choice) if choice else game


def on_stage(ada, *rivals, day="friday", special=None, **keys):
    if special:
        return laid(special, f"{day} stage", ada, *rivals, choice=None, **keys)
    return in_alley(f"{day} stage", ada, *rivals, **keys)


@cache
def crowded(seed):
    """Four weeks of random play that wastes little, from a start that is rich in everything."""
    chance, count = Chance(seed, "crowded"), 2 + seed % 3
    cards, seats = chance.shuffled(powers(CARD)), []
    for seat, category in enumerate(chance.shuffled(CATEGORIES)[:count]):
        own = chance.shuffled(
            t for t in tricks().values() if (t.category, t.level) == (category, 1)
        )
        seats.append(
            {
                "magician": chance.choice(magicians_of(category)).id,
                "hand": cards[9 * seat :][:9],
                "team": "magician manager assistant apprentice1 apprentice2",
                "tricks": {own[0].id: 0, own[1].id: 3},
                "components": dict(own[0].needs),
                **{"fame": 25, "coins": 40, "shards": 6},
            }
        )
    game = table(*seats, dark_alley=True, turn=4, seed=seed, theater=[card("R03"), card("G01")])
    while not game.over:
        by = chance.choice(game.waiting)
        moves = [read_move(move) for move in game.view(by).legal_moves]
        verbs = list({move.verb: None for move in moves if not move.verb.startswith("discard")})
        verb = chance.choice([v for v in verbs for _ in range(1 if v in _WASTEFUL else 12)])
        fitting = [move for move in moves if move.verb == verb]
        staged = [move for move in fitting if "stage" in str(move) or "theater" in str(move)]
        game = game.play(str(chance.choice(fitting + staged)), by=by)
    return game
