"""Editions as the owner of another box might enter them."""

from dataclasses import asdict
from functools import cache

from illusions import Edition, InvalidSetup
from illusions.core.cards import DECK
from illusions.core.chance import Chance
from illusions.prestige.editions.built import BY_HAND_TIMES, PAID_IN
from illusions.prestige.editions.deeds import DEEDS
from illusions.prestige.editions.props import PICTURES
from illusions.prestige.editions.words import TIMES, Condition


def built(when, what, terms=(), **words):
    return {"effect": "built", "when": when, "does": [{"what": what, **words}], **dict(terms)}


TWENTY = {
    "lowest": built("with a card", "lowest wins"),
    "mirror": built("with a card", "change value", how="reversed", amount=15),
    "grudge": built("with a card", "change value", amount=1, per="lost of its suit"),
    "decree": built("with a lead", "set the suit"),
    "trump": built("with a lead", "trump"),
    "double": built("with a card", "apprentices count", each=2),
    "hush": built("with a lead", "apprentices count", whose="every rival", each=0),
    "encore": built("with a card", "outcome", then="mark"),
    "modesty": built("with a card", "outcome", then="other pile"),
    "edge": built("with a card", "win ties"),
    "palm": built("before playing", "swap", {"cost": 1}),
    "peek": built("before playing", "look"),
    "barter": built("before playing", "trade"),
    "linger": built("before playing", "play last"),
    "poach": built("before playing", "take apprentices"),
    "extra": built("after losing", "mark"),
    "copy": built("after losing", "mark", props="winning card"),
    "host": built("after winning", "lead"),
    "troupe": built("always", "hold apprentices"),
    "valentine": built("at scoring", "points", per="lost hearts"),
}
BY_HAND = {"oddity": {"effect": "by_hand", "when": "before playing", "text": "Do a <b>jig</b>."}}
THREE = "hat wand dove"


def box(*names, **more):
    """The house's cards, with these illusions and one that only scores."""
    effects = {name: (TWENTY | BY_HAND)[name] for name in names} | more
    sheet = {key: {"name": key.title(), "props": THREE, **keys} for key, keys in effects.items()}
    sheet["plain"] = {"name": "Plain", "props": "hat wand rabbit rings chains", "effect": "text"}
    return Edition.checked(Edition.house().write() | {"name": "Printed", "illusions": sheet})


def _phrase(kind, chance):
    return {key: chance.choice(list(choices)) for key, (_, choices) in kind.menus().items()}


def _effect(chance):
    if chance.below(10) == 0:
        return {"effect": "by_hand", "when": chance.choice(BY_HAND_TIMES), "text": "Anything."}
    if chance.below(10) == 0:
        house = chance.choice(Edition.house().illusions).effect
        return {"effect": house.name, **house.write()}
    when = chance.choice(TIMES)
    fitting = chance.shuffled([key for key, deed in DEEDS.items() if when in deed.whens])
    does = [{"what": key, **_phrase(DEEDS[key], chance)} for key in fitting[: 1 + chance.below(3)]]
    keys = {"effect": "built", "when": when, "does": does}
    if chance.below(4) == 0:
        keys["only_if"] = asdict(Condition()) | _phrase(Condition, chance)
        keys["only_if"]["number"] %= 4
    if chance.below(4) == 0:
        keys |= {"cost": 1 + chance.below(2), "paid_in": chance.choice(PAID_IN)}
    return keys


@cache
def random_box(seed):
    """Few kinds of prop and short illusions, so that many get used."""
    chance = Chance(seed, "box")
    pictures = chance.shuffled(list(PICTURES))[: 2 + chance.below(4)]
    icons = {f"prop{letter}": picture for letter, picture in zip("abcde", pictures, strict=False)}

    def props(count):
        return " ".join(chance.choice(list(icons)) for _ in range(count))

    keys = {"name": f"Box {seed}", "icons": icons, "illusions": {}}
    keys["props"] = {str(card): props(chance.below(4)) for card in DECK}
    while len(keys["illusions"]) < 6:
        key = f"trick{len(keys['illusions'])}"
        illusion = {"name": key.title(), "props": props(3), **_effect(chance)}
        illusion |= chance.choice([{}, {}, {"uses": 3}, {"points": -2}, {"seats": [1, 3]}])
        tried = keys | {"illusions": keys["illusions"] | {key: illusion}}
        try:
            Edition.checked(tried)
        except InvalidSetup:
            continue
        keys = tried
    return Edition.checked(keys)
