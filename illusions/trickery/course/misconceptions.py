"""What newcomers are apt to believe. Each is named for the belief, and says the truth."""

from ...core.exercise import Misconception


class Believes(Misconception):
    DEALT_CARDS_ARE_MINE = "F3", "The cards that you are dealt are for a neighbour, not for you."
    STACKS_ARE_SWAPPED = "F4", "You pass to one side, and get a stack from the other."
    AGAINST_THE_ARROW = "F4", "A stack goes the way that the Direction of Play card shows."
    DIRECTION_STAYS = "F10", "The direction reverses every round."
    TOP_IS_LAST = "F3", "The top card is the first to be seen."
    MAY_GO_BACK = "F5", "A dismissed card is gone: you cannot go back."
    ONE_DISMISSAL = "F6", "You may dismiss the second card too."
    MAY_TAKE_NOTHING = "F7", "Everyone ends with exactly one card, however bad it is."
    MAY_PEEK = "F8", "You never see what lay under the card that you kept."
    NOBODY_KNOWS = "F8", "Whoever made a stack knows its order."
    KEPT_IS_SECRET = "F8", "The announcements tell whoever made the stack which card was kept."
    ALL_CARDS_SCORE = "F11", "A pair of one family scores nothing."
    ONLY_LONE_CARDS_SCORE = "F11", "Three or more of a family score their sum."
    PAIRS_ARE_BY_VALUE = "F11", "A pair is two cards of one family, whatever their values."
    ONLY_THE_NEW_CARD_IS_LOST = "F11", "A pair cancels both of its cards, the old one too."
    LOWEST_IS_WORST = "F11", "What a card is worth depends on the collection that it joins."
