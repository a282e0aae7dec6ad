"""A move in words, for someone who has not learnt the notation."""

from ..core.words import capital
from .notation import Move, name_of
from .powers import powers
from .terms import WORKSHOP, the

_SAID = {
    "favourite": "Favour {} tricks",
    "ready-made": "Take the ready-made start",
    "pick trick": "Pick {}",
    "pick component": "Pick {}",
    "pick specialist": "Pick {}",
    "pass": "Do not advertise",
    "assign": "Assign {} to {}",
    "place": "Place {}: {}",
    "idle": "Leave {} Idle",
    "discard trick": "Discard {}",
    "discard components": "Discard the {}",
    "use": "Turn {} to X",
    "store": "Keep it with {}",
    "take coins": "Take {} Coins",
    "set die": "Set {} to {}",
    "move trick": "Move {} to the Engineer",
    "move components": "Move the {} to the Manager",
    "move apprentice": "Move {} to the Assistant",
    "swap": "Swap with {}",
    "set up": "Set up {} on {}",
    "reschedule": "Reschedule {} from {} to {}",
    "put": "Put it on {}, own corner {}",
    "bonus": "Take the {}",
    "draw": "Draw from the {} deck",
    "tell fortune": "Turn the Prophecies",
    "use effect": "Use the card's effect",
    "take point": "Take the card's action point",
    "decline": "No, thanks",
    "wait": "Place no second character",
    "guest": "Set up {} as a guest on {}",
    "swap cards": "Swap {} and {}",
    "recover": "Take back a marker of {}",
    "double": "{}: double the {}",
    "busk": "Perform {} in the street, from {}",
    "lift": "Move the marker on {}",
    "test run": "Make a test run",
    "refit": "Move a marker to {}",
    "scrap": "Scrap 1 {}",
    "improve": "Put a Shard on the trick",
    "stage": "Take a marker to {}",
    "promote": "Trade for {}",
    "recruit": "Hire a second Apprentice",
    "send": "Give the card {}",
    "overhaul": "Learn {} in place of {}",
    "invest": "Buy 1 {}",
    "buy several": "Buy a mix, first 1 {}",
    "barter": "Buy with a Shard, first 1 {}",
    "add": "Add 1 {}",
    "smuggle": "Buy {} {} with Fame",
    "shoplift": "Buy {} {}, with one free",
    "restock": "Put {} on the stall",
    "deliver": "Have {} {} delivered",
    "rush": "Put {} on sale now",
    "fetch": "Buy one now",
    "boost": "Use your ability, for one more action point",
    "weave": "Make {} the Prophecy",
    "copy": "For {}, copy {}",
    "steal": "Have {} pay as {}",
    "possess": "Make them perform {}",
    "stack": "Stack a second marker",
}


def in_words(move: Move) -> str:
    if move == ("store", (WORKSHOP,)):
        return "Keep it in the Workshop"
    if move.verb == "assign" and move.args[1] in powers():
        return f"Give {the(move.args[0])} the card {name_of(move.args[1])}"
    form = _SAID.get(move.verb) or capital(move.verb) + " {}" * len(move.args)
    return form.format(*map(name_of, move.args))
