"""What the board's words and symbols mean."""

from markupsafe import Markup

from ...core.art import icon
from ...core.markup import Child, explained, tag
from ..terms import ALLEY, BLANK, CATEGORIES, LOCATIONS, called
from .signs import die_face, sign

_MEANINGS = {
    "Fame": "Your score. Whoever ends with the most wins.",
    "Coins": "They pay for components, wages and advertising.",
    "Shards": "Spend one for an extra action point, or keep it for 1 Fame at the end.",
    "Action points": "What a character spends on actions when you place it.",
    "Idle": "An Idle character stays at home this week, does nothing and is not paid.",
    "Downtown": "Where you learn tricks, hire characters and take Coins, as the dice allow.",
    "Market Row": "Where you buy the components that tricks need.",
    "Workshop": "Where you keep components, and prepare tricks. That puts markers on them.",
    "Theater": "Where you set your markers up on cards, and perform a card for Fame and Coins.",
    "Dark Alley": "Where you draw Special cards, and turn the Prophecies.",
    "Special cards": "Lay one in place of an ordinary Assignment card. It works once, and gives "
    "its effect or 1 more action point. Each that you keep scores 2 Fame at the end.",
    "Prophecies": "Each changes a rule for everyone, for one week. Number 1 is next week's.",
    "Residence": "These dice show which kinds of trick you can learn. ? means any kind.",
    "Inn": "These dice show whom you can hire.",
    "Bank": "These dice show how many Coins you can take.",
    "Order": "A component that someone orders replaces this one next week.",
    "Quick Order": "Any component can be put on sale here for this week, at 1 Coin more.",
    "Backstage": "Characters here set up markers. The number changes their action points.",
    "Stage": "Put your Magician here to perform a card on that day.",
    "Link": "Two marker corners that show the same kind of trick in one circle. It pays extra.",
    "Cards left": "How many more of your characters you can send there this week.",
    "Day": "Each trick pays 1 Fame and 1 Coin less on Thursday, and that much more on Sunday.",
    "Leaving": "This card leaves the Theater when the week ends. Its markers then pay nothing.",
    "Wage": "The Coins that you pay at the end of a week in which this character worked.",
    "Manager's slot": "A pile of components kept here counts as one more.",
    # The phases of a week
    "Dice": "Phase 1 of 7: the Downtown dice are rolled.",
    "Initiative": "Phase 2 of 7: the order of play is set. From week 2, the least Fame goes first.",
    "Advertise": "Phase 3 of 7: you may pay Coins for 2 Fame.",
    "Assign": "Phase 4 of 7: everyone chooses in secret where their characters will work.",
    "Place": "Phase 5 of 7: take turns to place a character, and spend its action points.",
    "Perform": "Phase 6 of 7: each Magician on stage performs one card.",
    "End": "Phase 7 of 7: wages are paid, and everyone comes home.",
}
_CHARACTERS = {
    "magician": "Your main character. Nobody else can perform.",
    "engineer": "A Specialist, with room for one more trick.",
    "manager": "A Specialist, with room for two more components.",
    "assistant": "A Specialist, with room for an Apprentice who works for free.",
    "apprentice": "A helper with 1 action point.",
}


def term(word: str, label: Child = None) -> Markup:
    """The word, or a label in its place, which gives its meaning at a touch."""
    return explained(label or word, _MEANINGS[word])


def legend(alley: bool = False) -> Markup:
    def entry(symbol: Child, word: str, meaning: str = "") -> Child:
        return tag("dt", symbol), tag("dd", tag("b", word, ". "), meaning or _MEANINGS[word])

    entries = (
        (entry(sign(word.lower()), word) for word in ("Fame", "Coins", "Shards")),
        entry(icon("t-points"), "Action points"),
        entry(
            tag("span.spot", "+2"),
            "A slot",
            "A character placed here gains that many action points.",
        ),
        entry(
            tag("span.disc.seat-0", 1), "Order of play", "By each name, in that player's colour."
        ),
        entry(die_face(BLANK), "A blank die", "It offers nothing, unless it is rerolled or set."),
        (entry(sign(place), name) for place, name in LOCATIONS.items() if alley or place != ALLEY),
        alley and (entry(sign("special"), "Special cards"), entry(sign("prophecy"), "Prophecies")),
        (entry(sign(who), called(who), meaning) for who, meaning in _CHARACTERS.items()),
        (
            entry(sign(kind), called(kind), "A kind of trick. By a name, that player's favourite.")
            for kind in CATEGORIES
        ),
        entry(sign("spades"), "A card suit", "It shows which of your tricks a marker stands for."),
    )
    how = tag("p.hint", "On the board, touch a piece or an underlined word to read about it.")
    return tag("div.listing", how, tag("dl.legend", entries))
