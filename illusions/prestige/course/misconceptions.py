"""What newcomers are apt to believe. Each is named for the belief, and says the truth."""

from ...core.exercise import Misconception


class Believes(Misconception):
    COLOUR_IS_SUIT = "P1", "A suit is a shape, not a colour."
    ACE_IS_LOW = "P2", "The ace is the highest card, not the lowest."
    NUMBERS_BEAT_LETTERS = "P2", "Cards with letters are above those with numbers."
    ALL_ARE_DEALT = "P3", "The deck is not dealt out to the last card."
    NO_JOKERS_COUNTED = "P1", "The deck has two jokers as well as the usual 52 cards."
    BOTH_ARE_KEPT = "P4", "Of each two cards drawn, only one is kept."
    SET_ASIDE_RETURNS = "P4", "A card that you set aside is out until the next deal."
    MOST_HANDS_WIN = "P5", "The total wins, not the number of rounds won."

    ANY_CARD_GOES = "P6", "If you hold the suit led, you must play it."
    MUST_BEAT = "P6", "You must follow suit, but you need not try to win."
    VOID_IS_STUCK = "P6", "With no card of the suit led, any card is allowed."
    ANY_SUIT_WINS = "P7", "A card of another suit never wins, however high it is."
    EQUAL_WINS = "P7", "Drawing level is not enough: of equal values, the earlier card wins."
    WHOLE_TRICK = "P7", "The winner keeps only their own card, not the whole trick."

    JOKER_ANY_TIME = "P8", "A joker is no way out of following suit."
    JOKER_IS_FORCED = "P8", "In your hand a joker has no suit, so it never has to be played."
    JOKER_HAS_NO_SUIT = "P8", "On the table, a joker counts as the suit led."
    ANY_JOKER_WINS = "P8", "The low joker is below every value, so any card that follows beats it."

    PRINTED_VALUE = "P9", "Each apprentice adds one to its card's value."
    APPRENTICES_RETURN = "P9", "Apprentices are spent for good, win or lose."
    APPRENTICES_ANYWHERE = "P9", "Apprentices go only on the suit led."
    WINNER_GAINS = "P10", "Apprentices go to the losers, not to the winner."
    FOLLOWERS_GAIN = "P10", "Every loser takes an apprentice, whatever suit they played."
    NO_LIMIT = "P10", "A reserve holds three apprentices at most."

    MARK_EVERY_BOX = "P11", "A prop marks one box, not every box of its kind."
    MARK_ONE_PROP = "P11", "You mark every prop on your card that has an open box."
    WINNERS_PROPS = "P11", "You mark the props on your own card, not the winner's."
    MARKS_MOVE = "P11", "A mark stays in the illusion where you put it."
    ANY_PROP_FITS = "P11", "A box takes only its own prop."
    WINNER_MARKS = "P11", "Only losers mark props."

    WORKS_BY_ITSELF = "P12", "A ready illusion does nothing until you choose to use it."
    ILLUSION_ALWAYS_WINS = (
        "P12",
        "An illusion does just what it says: your card must still be the best.",
    )

    USED_DOES_NOT_SCORE = "P15", "An illusion scores even after you have used it."
    MARKS_SCORE = "P15", "An unfinished illusion scores nothing."
    TIE_SCORES_NOTHING = "P16", "Ties are friendly: all who tie for the most score in full."
    TIE_IS_BROKEN = "P16", "A tie is not broken: all who tie score."
    EVERY_LOST_SCORES = "P16", "Lost cards score only in a suit where you have the most."
    HIGHEST_TAKES_SUIT = "P16", "A suit goes to the most cards, not the highest."
    WON_COUNT_TOO = "P16", "Only lost cards count toward a suit."

    TOP_CARD_IS_PLAYED = "P18", "The opponent keeps turning until it finds the suit led."
    OPPONENT_CHOOSES = (
        "P18",
        "The opponent does not choose: it stops at the first card of the suit led.",
    )
    JOKER_MATCHES = "P18", "A joker is not a match, so the turning goes on."
    JOKER_IS_SKIPPED = "P18", "With no match, the opponent plays its high joker if it has it."
    FIRST_IS_LED = "P19", "The opponent turns two cards and leads the higher."
    BEST_IS_LED = "P19", "The opponent turns only two cards to lead."
    PLAYED_IS_DISCARDED = "P20", "The card it plays goes to the trick, and never comes back."
    ALWAYS_WIN = "P16", "A trick is not always worth taking: a lost card can win a whole suit."
    HIGHEST_FIRST = "P7", "The highest card is not always the one to lead, as order matters."
    ILLUSION_AT_ONCE = "P12", "An illusion works once, so the first chance may not be the best."
