"""What newcomers are apt to believe. Each is named for the belief, and says the truth."""

from ...core.exercise import Misconception

COLOUR_IS_SUIT = Misconception("colour_is_suit", "P1", "A suit is a shape, not a colour.")
ACE_IS_LOW = Misconception("ace_is_low", "P2", "The ace is the highest card, not the lowest.")
NUMBERS_BEAT_LETTERS = Misconception(
    "numbers_beat_letters", "P2", "Cards with letters are above those with numbers."
)
ALL_ARE_DEALT = Misconception("all_are_dealt", "P3", "The deck is not dealt out to the last card.")
NO_JOKERS_COUNTED = Misconception(
    "no_jokers_counted", "P1", "The deck has two jokers as well as the usual 52 cards."
)
BOTH_ARE_KEPT = Misconception("both_are_kept", "P4", "Of each two cards drawn, only one is kept.")
SET_ASIDE_RETURNS = Misconception(
    "set_aside_returns", "P4", "A card that you set aside is out until the next deal."
)
MOST_HANDS_WIN = Misconception(
    "most_hands_win", "P5", "The total wins, not the number of hands won."
)

ANY_CARD_GOES = Misconception("any_card_goes", "P6", "If you hold the suit led, you must play it.")
MUST_BEAT = Misconception("must_beat", "P6", "You must follow suit, but you need not try to win.")
VOID_IS_STUCK = Misconception(
    "void_is_stuck", "P6", "With no card of the suit led, any card is allowed."
)
ANY_SUIT_WINS = Misconception(
    "any_suit_wins", "P7", "A card of another suit never wins, however high it is."
)
EQUAL_WINS = Misconception(
    "equal_wins", "P7", "Drawing level is not enough: of equal values, the earlier card wins."
)
WHOLE_TRICK = Misconception(
    "whole_trick", "P7", "The winner keeps only their own card, not the whole trick."
)

JOKER_ANY_TIME = Misconception("joker_any_time", "P8", "A joker is no way out of following suit.")
JOKER_IS_FORCED = Misconception(
    "joker_is_forced", "P8", "In your hand a joker has no suit, so it never has to be played."
)
JOKER_HAS_NO_SUIT = Misconception(
    "joker_has_no_suit", "P8", "On the table, a joker counts as the suit led."
)
ANY_JOKER_WINS = Misconception(
    "any_joker_wins", "P8", "The low joker is below every value, so any card that follows beats it."
)

PRINTED_VALUE = Misconception(
    "printed_value", "P9", "Each apprentice adds one to its card's value."
)
APPRENTICES_RETURN = Misconception(
    "apprentices_return", "P9", "Apprentices are spent for good, win or lose."
)
APPRENTICES_ANYWHERE = Misconception(
    "apprentices_anywhere", "P9", "Apprentices go only on the suit led."
)
WINNER_GAINS = Misconception(
    "winner_gains", "P10", "Apprentices go to the losers, not to the winner."
)
FOLLOWERS_GAIN = Misconception(
    "followers_gain", "P10", "Every loser takes an apprentice, whatever suit they played."
)
NO_LIMIT = Misconception("no_limit", "P10", "A reserve holds three apprentices at most.")

MARK_EVERY_BOX = Misconception(
    "mark_every_box", "P11", "A prop marks one box, not every box of its kind."
)
MARK_ONE_PROP = Misconception(
    "mark_one_prop", "P11", "You mark every prop on your card that has an open box."
)
WINNERS_PROPS = Misconception(
    "winners_props", "P11", "You mark the props on your own card, not the winner's."
)
MARKS_MOVE = Misconception("marks_move", "P11", "A mark stays in the illusion where you put it.")
ANY_PROP_FITS = Misconception("any_prop_fits", "P11", "A box takes only its own prop.")
WINNER_MARKS = Misconception("winner_marks", "P11", "Only losers mark props.")

WORKS_BY_ITSELF = Misconception(
    "works_by_itself", "P12", "A ready illusion does nothing until you choose to use it."
)
ILLUSION_ALWAYS_WINS = Misconception(
    "illusion_always_wins",
    "P12",
    "An illusion does just what it says: your card must still be the best.",
)

USED_DOES_NOT_SCORE = Misconception(
    "used_does_not_score", "P15", "An illusion scores even after you have used it."
)
MARKS_SCORE = Misconception("marks_score", "P15", "An unfinished illusion scores nothing.")
TIE_SCORES_NOTHING = Misconception(
    "tie_scores_nothing", "P16", "Ties are friendly: all who tie for the most score in full."
)
TIE_IS_BROKEN = Misconception("tie_is_broken", "P16", "A tie is not broken: all who tie score.")
EVERY_LOST_SCORES = Misconception(
    "every_lost_scores", "P16", "Lost cards score only in a suit where you have the most."
)
HIGHEST_TAKES_SUIT = Misconception(
    "highest_takes_suit", "P16", "A suit goes to the most cards, not the highest."
)
WON_COUNT_TOO = Misconception("won_count_too", "P16", "Only lost cards count toward a suit.")

TOP_CARD_IS_PLAYED = Misconception(
    "top_card_is_played", "P18", "The opponent keeps turning until it finds the suit led."
)
OPPONENT_CHOOSES = Misconception(
    "opponent_chooses",
    "P18",
    "The opponent does not choose: it stops at the first card of the suit led.",
)
JOKER_MATCHES = Misconception(
    "joker_matches", "P18", "A joker is not a match, so the turning goes on."
)
JOKER_IS_SKIPPED = Misconception(
    "joker_is_skipped", "P18", "With no match, the opponent plays its high joker if it has it."
)
FIRST_IS_LED = Misconception(
    "first_is_led", "P19", "The opponent turns two cards and leads the higher."
)
BEST_IS_LED = Misconception("best_is_led", "P19", "The opponent turns only two cards to lead.")
PLAYED_IS_DISCARDED = Misconception(
    "played_is_discarded", "P20", "The card it plays goes to the trick, and never comes back."
)
ALWAYS_WIN = Misconception(
    "always_win", "P16", "A trick is not always worth taking: a lost card can win a whole suit."
)
HIGHEST_FIRST = Misconception(
    "highest_first", "P7", "The highest card is not always the one to lead, as order matters."
)
ILLUSION_AT_ONCE = Misconception(
    "illusion_at_once", "P12", "An illusion works once, so the first chance may not be the best."
)
