"""What newcomers are apt to believe. Each is named for the belief, and says the truth."""

from ...core.exercise import Misconception

DEALT_CARDS_ARE_MINE = Misconception(
    "dealt_cards_are_mine", "F3", "The cards that you are dealt are for a neighbour, not for you."
)
STACKS_ARE_SWAPPED = Misconception(
    "stacks_are_swapped", "F4", "You pass to one side, and get a stack from the other."
)
AGAINST_THE_ARROW = Misconception(
    "against_the_arrow", "F4", "A stack goes the way that the Direction of Play card shows."
)
DIRECTION_STAYS = Misconception("direction_stays", "F10", "The direction reverses every round.")
TOP_IS_LAST = Misconception("top_is_last", "F3", "The top card is the first to be seen.")
MAY_GO_BACK = Misconception("may_go_back", "F5", "A dismissed card is gone: you cannot go back.")
ONE_DISMISSAL = Misconception("one_dismissal", "F6", "You may dismiss the second card too.")
MAY_TAKE_NOTHING = Misconception(
    "may_take_nothing", "F7", "Everyone ends with exactly one card, however bad it is."
)
MAY_PEEK = Misconception("may_peek", "F8", "You never see what lay under the card that you kept.")
NOBODY_KNOWS = Misconception("nobody_knows", "F8", "Whoever made a stack knows its order.")
KEPT_IS_SECRET = Misconception(
    "kept_is_secret", "F8", "The announcements tell whoever made the stack which card was kept."
)
ALL_CARDS_SCORE = Misconception("all_cards_score", "F11", "A pair of one family scores nothing.")
ONLY_LONE_CARDS_SCORE = Misconception(
    "only_lone_cards_score", "F11", "Three or more of a family score their sum."
)
PAIRS_ARE_BY_VALUE = Misconception(
    "pairs_are_by_value", "F11", "A pair is two cards of one family, whatever their values."
)
ONLY_THE_NEW_CARD_IS_LOST = Misconception(
    "only_the_new_card_is_lost", "F11", "A pair cancels both of its cards, the old one too."
)
LOWEST_IS_WORST = Misconception(
    "lowest_is_worst", "F11", "What a card is worth depends on the collection that it joins."
)
