"""What newcomers are apt to believe. Each is named for the belief, and says the truth."""

from ...core.exercise import Misconception


class Believes(Misconception):
    LEARNED_IS_READY = "T45", "A trick can be prepared only once you hold all its components."
    COMPONENTS_ARE_SPENT = "T45", "Preparing a trick does not use up its components."
    PREPARED_IS_PLAYABLE = (
        "T55",
        "A marker must be set up in the Theater before it can be performed.",
    )
    MARKERS_COME_BACK = (
        "T63",
        "Performed markers go to your reserve, and not back to the trick card.",
    )
    ANY_FIRST_TRICK = "T13", "Your first trick is of level 1, and of your favourite category."
    LEADER_GOES_FIRST = "T25", "The player with the least Fame goes first."
    TIES_KEEP_ORDER = "T25", "Players who are level in Fame swap the order that they had."
    ONE_PRICE_FOR_ALL = (
        "T26",
        "Advertising costs your position in initiative order. The 2 is the Fame.",
    )
    SLOT_ADDS_NOTHING = "T29", "The slot's modifier is added to the character's own action points."
    SLOT_IS_ALL = (
        "T29",
        "A character brings action points of its own, and the slot only adds to them.",
    )
    ENHANCE_AGAIN = "T30", "A character can be enhanced only once."
    ENHANCE_ANYWHERE = "T30", "Shards buy no action points in the Theater."
    POINTS_ARE_POOLED = "T29", "Each character spends its own action points. They cannot be pooled."
    FAVOURITE_NEEDS_A_DIE = "T34", "Your favourite category is open whatever the dice show."
    ONLY_THE_FAVOURITE = (
        "T33",
        "Any category on a Residence die can be learned, not only your favourite.",
    )
    THRESHOLD_IS_A_PRICE = "T35", "You pay only for the Fame that you lack."
    LEARNING_IS_FREE = "T35", "Below the threshold, each missing point of Fame costs a Coin."
    X_STILL_WORKS = "T36", "You can hire only a character that an Inn die shows."
    PRICE_IS_FOR_THE_LOT = "T40", "The price is for each component, not for the lot."
    BARGAIN_ON_EACH = "T41", "Bargaining takes 1 Coin off the total, not off each component."
    QUICK_COSTS_ONE = "T43", "A Quick Order adds 1 Coin to each component, not to the total."
    ORDERS_COME_AT_ONCE = (
        "T42",
        "An Order arrives next week. Only a Quick Order is on sale at once.",
    )
    ENGINEER_ADDS_NOTHING = "T20", "A trick in the Engineer's slot gets one marker more."
    ENDLESS_MARKERS = "T46", "A trick has only four markers, counting those in the Theater."
    NEIGHBOURS_ARE_LINKS = "T56", "A circle is a Link only if both its corners show one category."
    ANY_WAY_ROUND = "T55", "The corner with the trick's own category must lie in a circle."
    DAYS_ARE_SHARED = "T51", "A day belongs to the one player who takes it first."
    ANY_FREE_DAY = "T51", "All your characters in the Theater share one day."
    PERFORMER_TAKES_ALL = "T61", "Each marker pays its owner, whoever performs."
    ONLY_TRICKS_PAY = "T63", "The performer also gains for Links, the card's bonus and Specialists."
    DAY_COUNTS_ONCE = "T61", "The day's modifier applies to each trick separately."
    IDLE_ARE_PAID = "T64", "An Idle character draws no wage."
    LODGER_IS_PAID = "T22", "The Apprentice on the Assistant's extension draws no wage."
    A_FAME_FOR_A_COIN = "T64", "Each Coin that you are short costs 2 Fame."
    COINS_SCORE_ONE_EACH = "T70", "It takes 3 Coins to score 1 Fame."
    TEAM_SCORES_NOTHING = "T70", "Each Apprentice scores 2 Fame at the end, and each Specialist 3."
    # With the Dark Alley:
    EVERY_DRAW_COSTS_ONE = (
        "D12",
        "Only the first draw takes 1 action point. Each later one takes 2.",
    )
    BOTH_CARDS_ARE_KEPT = "D11", "You look at two cards, and keep only one."
    ANY_CARD_GOES_ANYWHERE = "D15", "A Special card sends a character to its own deck's location."
    A_CARD_GIVES_BOTH = "D16", "A Special card gives its effect or an action point, and never both."
    IDLE_SPENDS_THE_CARD = "D19", "The card of an Idle character returns to your hand."
    CARDS_COME_BACK = "D18", "A Special card works once, and is then discarded."
    THE_LAST_COMES_FIRST = "D13", "Fortune Telling sends the first Prophecy to the back."
    A_PROPHECY_STAYS = "D61", "A Prophecy lasts for one week, and is then discarded."
    A_PROPHECY_WAITS = "D60", "The active Prophecy applies to everyone by itself. Nobody plays it."
    DOWN_TO_NOTHING = "D64", "No action falls below 1 action point."
    ABILITY_IS_FOR_THE_TEAM = "D72", "This ability is about your Magician, and no other character."
    ABILITY_NEEDS_A_CARD = "D6", "Your Magician's ability works all game, and needs no card."
    A_STACK_PAYS_TWICE = "D71", "A stack is one trick. It adds its level, and does not pay double."
    BONUS_WITHOUT_COMPONENTS = "D77", "An end bonus counts only if you hold the trick's components."
    BONUS_NEEDS_A_SHOW = "D77", "An end bonus counts even if the trick was never performed."
    NO_LIMIT_AT_THE_END = "D77", "An end bonus adds at most 20 Fame."
    TEAM_SCORES_WITH_THE_ALLEY = "D76", "With the Dark Alley, your characters score nothing."
    CARDS_SCORE_NOTHING = "D76", "Each Special card that you have not used scores 2 Fame."
