"""The engine's sentences: what a move is, what a card counts as, why a trick was won."""

from ..core.cards import HIGH_JOKER, LOW_JOKER, named
from ..core.words import capital, counted, does, listed, whom, whose
from .editions.effects import LosingEffect
from .moves import KeepCard, Mark, Move, Play, TableAction, Use
from .position import InSight
from .trick import Played, Trick


def heading(table: InSight) -> str:
    """The heading that the next card opens in the log, if it is a lead."""
    return "" if table.trick.plays else f"Trick {len(table.tricks) + 1}"


def spelt_out(move: Move, table: InSight | None = None) -> str:
    """A move as an instruction: 'play the 10 of hearts with two apprentices'."""
    match move:
        case Play():
            return f"play the {helped(move)}" + (
                f", naming {move.names.plural}" if move.names else ""
            )
        case Mark(prop, illusion):
            return f"mark {prop} in {illusion.name}"
        case Use(illusion, cards) if isinstance(illusion.effect, LosingEffect) and cards[1:]:
            return f"use {illusion.name}{illusion.effect.tell(cards)}"
        case Use(illusion, cards, seat, prop):
            chosen = (
                []
                if seat is None
                else [whom(table.seats[seat].name) if table else f"seat {seat + 1}"]
            )
            chosen += filter(None, (prop, *(f"the {card.name}" for card in cards)))
            return f"use {illusion.name}" + (f", choosing {listed(chosen)}" if chosen else "")
        case TableAction("done"):
            return "finish the illusion"
        case KeepCard(card):
            return f"keep the {card.name}"
    return str(move)


def helped(play: Played | Play) -> str:
    """'10 of hearts with two apprentices and Levitation'."""
    helpers = [counted(play.apprentices, "apprentice")] if play.apprentices else []
    helpers += [play.illusion.name] if play.illusion else []
    return play.card.name + (f" with {listed(helpers)}" if helpers else "")


def counts_as(play: Played, trick: Trick) -> str:
    """'a king', 'a heart', or nothing if the card is just what it shows."""
    if play.value is None or trick.suit is None or play.card.is_joker:
        return ""
    raised = play.value != trick.rules.value(play.card)
    value = trick.rules.value_name(play.value)
    if play.card.suit is trick.suit_of(play):
        return value if raised else ""
    return f"{value} {'in' if value.isdigit() else 'of'} {trick.suit.plural}"


def tell_play(trick: Trick) -> str:
    """The latest card of a trick, as it is played."""
    play = trick.plays[-1]
    leads = len(trick.plays) == 1
    text = f"{does(play.player, 'lead' if leads else 'play')} the {helped(play)}"
    if leads and play.card.is_joker and trick.suit:
        text += f", naming {trick.suit.plural}"
    if leads and trick.trump:
        text += f", making {trick.trump.plural} trumps"
    if worth := counts_as(play, trick):
        text += f": it counts as {worth}"
    return text + "."


def outlook(trick: Trick, complete: bool) -> str:
    """How the latest card stands, for a player who has yet to commit to it."""
    play, winning = trick.plays[-1], trick.winning
    if trick.suit is None or winning is None:
        return ""
    if len(trick.plays) == 1:
        return f"Leads {trick.suit.plural}" + (
            f", with {trick.trump.plural} as trumps." if trick.trump else "."
        )
    if play.value is None and play is not winning:
        return f"Not a {trick.suit.singular}, so it cannot win."
    if play is winning:
        return "Wins the trick." if complete else "Winning so far."
    if trick.strength(play) == trick.strength(winning):
        why = "which wins ties" if winning.power.wins_ties else "and the earlier wins"
        return f"Only level with {whose(winning.player)} card, {why}."
    return f"Loses to {whose(winning.player)} {winning.card.name}."


def why_won(trick: Trick) -> str:
    """Why the winning card wins, and why those that look better do not."""
    winner, *beaten = trick.ranking
    suit = trick.suit.singular if trick.suit else ""
    worth = counts_as(winner, trick)
    card = f"the {helped(winner)}" + (f" counts as {worth} and" if worth else "")
    rival = beaten[0] if beaten else None
    vanished = any(play.vanished for play in trick.plays)
    if by_illusion := _won_by_illusion(trick):
        reason = f"{card} {by_illusion}"
    elif rival is None:
        reason = f"{card} is the only {suit} {'left' if vanished else 'played'}"
        if winner.card.is_joker:
            reason = f"{card} counts as a {suit}, and nobody followed"
    elif trick.strength(rival) == trick.strength(winner):
        order = "earlier" if trick.rules.equal_values == "first" else "later"
        reason = f"{card} is level with the {helped(rival)}, and of equal values the {order} wins"
    elif (rival.value or 0) > (winner.value or 0):
        illusions = listed(play.illusion.name for play in trick.plays if play.illusion)
        reason = f"{card} beats the {helped(rival)}, because of {illusions}"
    elif winner.card == HIGH_JOKER:
        reason = f"{card} is above every value"
    elif rival.card == LOW_JOKER:
        reason = f"{card} beats the low joker, which is below every value"
    elif rival_worth := counts_as(rival, trick):
        reason = f"{card} beats the {rival.card.name}, raised only to {rival_worth}"
        if rival.card.suit is not trick.suit_of(rival) or (rival.value or 0) < trick.rules.value(
            rival.card
        ):
            reason = f"{card} beats the {rival.card.name}, which counts as {rival_worth}"
    elif worth:
        reason = f"{card} beats the {rival.card.name}"
    else:
        reason = f"{card} is the highest {suit}{' left' if vanished else ''}"
    return " ".join([f"{does(winner.player, 'win')} the trick: {reason}.", *_also_rans(trick)])


def _won_by_illusion(trick: Trick) -> str:
    """Words that follow the winning card, if the usual order of the cards does not explain it."""
    winner, *beaten = trick.ranking
    if winner.seat == trick.named_winner:
        return "was named as the winner"
    if beaten and trick.strength(beaten[0]) == trick.strength(winner):
        by_ties = winner.power.wins_ties and not beaten[0].power.wins_ties
        return f"is level with the {helped(beaten[0])}, and wins ties" if by_ties else ""
    end = "lowest" if trick.lowest_wins else "highest"
    if trick.is_trump(winner) and not winner.card.is_joker:
        return f"is the {end if beaten and trick.is_trump(beaten[0]) else 'only'} trump"
    return "is the lowest, which wins this trick" if trick.lowest_wins and beaten else ""


def _also_rans(trick: Trick) -> list[str]:
    notes = []
    if vanished := [play.card for play in trick.plays if play.vanished]:
        notes.append(f"{capital(named(vanished))} vanished.")
    best = trick.ranking[0].value or 0
    higher = [p.card for p in trick.plays if p.value is None and trick.rules.value(p.card) > best]
    if higher and trick.suit and not trick.lowest_wins and trick.named_winner is None:
        are_not = (
            f"are not {trick.suit.plural}" if higher[1:] else f"is not a {trick.suit.singular}"
        )
        notes.append(f"{capital(named(higher))} {are_not}, so cannot win.")
    return notes
