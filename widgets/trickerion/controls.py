"""Turns presses on the board into moves. The view says what is on offer, and what is refused."""

from collections.abc import Callable, Mapping

from markupsafe import Markup

from illusions.core.errors import IllegalMove
from illusions.core.markup import Child, joined, tag
from illusions.trickerion.assignment import specials_left
from illusions.trickerion.board import Marker, Phase, Show
from illusions.trickerion.downtown import BANK, INN
from illusions.trickerion.notation import Move, read_move
from illusions.trickerion.performance import payout
from illusions.trickerion.pictures.accounts import itemised
from illusions.trickerion.pictures.alley import hand
from illusions.trickerion.pictures.cards import show_picture
from illusions.trickerion.pictures.legend import term
from illusions.trickerion.pictures.players import standing, team, workshop
from illusions.trickerion.pictures.powers import held_power, power_line
from illusions.trickerion.pictures.signs import STILL, Touch, amount, points
from illusions.trickerion.placement import may_roam
from illusions.trickerion.powers import powers
from illusions.trickerion.terms import BLANK, LOCATIONS, MAGICIAN, THEATER, called
from illusions.trickerion.view import View

from ..base import Part, Parts, button, custom_button, dialog, on_press
from ..base.rules import refusal_line
from .action_bar import DISCARD, action_buttons, card_at_work, offered
from .marker_placer import MarkerPlacer
from .menus import Menus
from .planner import Planner

_NOTES = {
    DISCARD: "This only makes room. You get nothing back, and a trick takes all its markers along.",
    "learn": "A card lists the components that the trick needs. Red ones you lack: 1/3 is one of "
    "three. Preparing it makes markers, and each marker pays when it is performed.",
    "order": "Ordering costs no Coins. These are the prices from next week, when it is on sale.",
    "quick order": "This only puts a type on sale, at 1 Coin more than the price shown. "
    "Then buy it.",
    "draw": "You see the top two cards of the deck, and keep one. It can be laid from next week.",
    "buy": "Spare action points can bargain these prices down.",
}


class Controls(Part, Touch):
    def __init__(self, view: View, play: Callable[[str], View], guides: bool = True) -> None:
        """`play` makes a move and returns this seat's new view. Without `guides` nothing is lit,
        previewed or done for you, and a refused move is handed to `play` all the same."""
        self._play, self._guides = play, guides
        self._menu: tuple[str, ...] = ()  # the open dialog: a verb, and what it is limited to
        self._planner = Planner(view, self._make)
        self._reset(view)

    def show(self, view: View) -> None:
        if view is not self.view:
            self._reset(view)

    def _reset(self, view: View) -> None:
        self.view = view
        self.refusal: IllegalMove | None = None
        if self._menu[:1] not in (("player",), ("power",)):  # others may move while it is read
            self._menu = ()
        waiting = view.board.unplaced(view.me.seat)
        self._character = next((w for at in LOCATIONS for w in waiting if waiting[w] == at), "")
        self._placer = MarkerPlacer(view, self._make, self._guides)
        self._planner.show(view)

    def _parts(self) -> Parts:
        return self._planner, self._placer

    def handle(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        self.refusal = None
        try:
            answered = super().handle(action, value, form)
        except IllegalMove as refusal:
            self.refusal = refusal
            return True
        if action == "send":  # a card that was being read has been given to someone
            self._menu = ()
        return answered

    def _make(self, *moves: Move) -> None:
        view = self.view
        if self._guides:  # all or none
            for move in moves[:-1]:
                view = view.supposing(move)
            view.check(moves[-1])
        for move in moves:
            view = self._play(str(move))
        while self._guides and (formality := view.formality):
            view, before = self._play(formality), view
            if view is before:
                break

    @property
    def spoken(self) -> str:
        return str(self.refusal or (self._placer.outlook if self._placer.marker else ""))

    @property
    def _doing(self) -> str:
        """The location at work, or else the phase; nothing while a question is open."""
        at = self.view.board
        if not self.view.my_turn or any(each.step != "put" for each in at.pending[:1]):
            return ""
        if at.pending or at.phase is Phase.BEFORE_SHOWS:
            return THEATER
        return at.go.location if at.go else at.phase

    # The board

    def ghost(self, card: str) -> Marker | None:
        return self._placer.marker if self._placer.card == card else None

    def without_lifted(self, show: Show) -> Show:
        placer = self._placer
        lifted = placer.marker and placer.source == show.id and placer.lifted
        return show.taking(lifted) if lifted else show

    @property
    def drafted(self) -> dict[str, str]:
        return self._planner.draft if self._doing == Phase.ASSIGN else {}

    def piece(self, kind: str, thing: str, label: str, *content: Child) -> Markup:
        state = self._state(*thing.split(" ", 1))
        if state is None or ".taken" in kind:
            return super().piece(kind, thing, label, *content)
        lit, choosable = state == "lit", thing.startswith(("character", "trick"))
        return custom_button(
            content,
            "touch",
            thing,
            f"{kind}.lit" if lit and self._guides else kind,
            data_key=thing,
            data_focus=lit and thing.startswith(("spot", "slot")),
            aria_pressed=state == "chosen" if choosable else None,
            aria_label=label,
            title=label,
        )

    def _state(self, what: str, which: str) -> str | None:
        """None if it cannot be pressed now; else "lit" if that leads somewhere, or "chosen"."""
        view, placer = self.view, self._placer
        match what, self._doing:
            case "player", _ if self._guides:
                return ""
            case "power", _:
                return ""
            case "character", Phase.PLACE if which in view.board.unplaced(view.me.seat):
                return "chosen" if which == self._character else ""
            case "trick", "theater" if view.board.go:
                return "chosen" if which == placer.trick and not placer.source else ""
            case "slot", "theater":
                card, slot = which.split()
                there = (show := view.board.show(card)) and show.at(slot)
                if there:
                    return "" if placer.can_lift(there, card) else None
                return "lit" if placer.fits(card) and placer.marker is None else ""
            case (
                ("spot", Phase.PLACE)
                | ("die", "downtown")
                | ("good", "market")
                | ("deck", "alley")
                | ("trick", "workshop")
                | ("card", Phase.PERFORM)
            ):
                meant = self._meant(what, which)
                if meant.verb == "reroll":  # a die on X offers nothing
                    return ""
                moves = offered(view, meant.verb, *meant.args)
                return "" if all(map(view.offers.get, moves)) else "lit"
        return None

    def _meant(self, what: str, which: str) -> Move:
        """By a press on this. It may lack arguments, which a menu then asks for."""
        at = self.view.board
        if what == "spot":
            waiting, location = at.unplaced(self.view.me.seat), at.spots[which].location
            # Unless chosen, the Magician is the last to go backstage.
            others = sorted(waiting, key=lambda who: who == MAGICIAN and location == THEATER)
            ready = (who for who in (self._character, *others) if who in waiting)
            bound = [w for w in ready if waiting[w] == location or may_roam(self.view.me, w)]
            able = (who for who in bound if not self.view.offers.get(Move("place", (who, which))))
            return Move("place", (next(able, (*bound, self._character)[0]), which))
        if what == "die":
            face = at.faces[which]
            if face == BLANK:
                return Move("reroll", (which,))
            if which in BANK:
                return Move("take coins", (face,))
            return Move("hire", (face,)) if which in INN else Move("learn")
        verbs = {"good": "buy", "trick": "prepare", "card": "perform", "deck": "draw"}
        return Move(verbs[what], (which,))

    @on_press("touch")
    def _on_touch(self, what: str, which: str) -> None:
        if self._state(what, which) is None:
            return
        if what in ("player", "power"):
            self._menu = (what, which)
        elif what == "character":
            self._character = which
        elif what == "slot":
            self._placer.touch(*which.split())
        elif what == "trick" and self._doing == THEATER:
            self._placer.take(which)
        elif self._asks_first(move := self._meant(what, which)):
            self._menu = (move.verb, *move.args)
        else:
            self._make(move)

    def _asks_first(self, move: Move) -> bool:
        """Whether a press opens a dialog: for more words, or to show what the move will do."""
        if move.verb in ("learn", "buy", "reroll"):
            return True
        is_bent = move.verb != "place" and self.view.bearing_on(move.verb)
        return self._guides and (move.verb == "perform" or bool(is_bent))

    def planner(self) -> Child:
        return self._planner.draw() if self._doing == Phase.ASSIGN else None

    # The bar of actions, and their menus

    def bar(self) -> Markup:
        view, menus, go = self.view, Menus(self.view, self._guides), self.view.board.go
        shown: list[Child] = []
        if go and view.my_turn:
            shown.append(
                tag("span.points-left", term("Action points", (points(go.points), " left")))
            )
        match self._doing:
            case Phase.ASSIGN:
                return tag("div.row.action-bar", self._planner.bar())
            case Phase.PLACE:
                hint = (
                    f"Press a round slot for your {called(self._character)} or another character."
                )
                shown += tag("span.outlook", hint), menus.button(Move("idle", (self._character,)))
            case Phase.PERFORM:
                shown += (
                    button(f"Card {m.args[0]}", "touch", f"card {m.args[0]}", data_focus=True)
                    for m, no in view.offers.items()
                    if not (no and self._guides)
                )
            case "theater":
                shown.append(self._placer.bar())
                if self._placer.marker:
                    return tag("div.row.action-bar", shown, data_arrows=True)
        shown += action_buttons(view, self._guides)
        return joined(card_at_work(view), tag("div.row.action-bar", shown, data_arrows=True))

    def dialog(self) -> Child:
        if not self._menu:
            return None
        (verb, *args), view = self._menu, self.view
        at, refusal = view.board, self.refusal and refusal_line("trickerion", self.refusal)
        if verb == "player":
            player = at.players[int(args[0])]
            ability = player.magician and power_line(powers()[player.magician])
            cards = at.rules.dark_alley and hand(at, player, STILL)
            tableau = workshop(at, player, STILL), team(at, player, STILL), cards
            return dialog(player.name, standing(at, player), ability, tag("div.tableau", tableau))
        if verb == "power":
            power = powers()[args[0]]
            layable = self._doing == Phase.ASSIGN and power.id in specials_left(view.me)
            ruling = power.ruling and tag("p.hint", f"Our ruling: {power.ruling}")
            about = tag("div", refusal or None, layable and self._planner.offer(power.id), ruling)
            return dialog(power.label, tag("div.read-card", held_power(power), about))
        if verb == "perform" and (show := at.show(args[0])):
            takings = payout(at, view.me.seat, show, at.day_of(view.me.seat))
            confirm = button(
                "Perform this card", "move", f"perform {show.id}", "main", data_once=True
            )
            account = tag("div.takings", show_picture(at, show), itemised(takings.items))
            bent = map(power_line, view.bearing_on(verb))
            return dialog(
                f"What card {show.id} would pay",
                refusal or None,
                bent,
                account,
                tag("div.row", confirm),
            )
        title = next((each.title for each in view.actions if each.verb == verb), "Discard")
        left = (" and ", points(at.go.points)) if at.go else None
        purse = tag("p", "You have ", amount(view.me.stock, zeros=True), left)
        return dialog(
            title,
            refusal or purse,
            map(power_line, view.bearing_on(verb)),
            verb in _NOTES and tag("p.hint", _NOTES[verb]),
            Menus(view, self._guides).choices(offered(view, verb, *args)),
        )

    @on_press("menu")
    def _on_menu(self, verb: str) -> None:
        self._menu = (verb,)

    @on_press("close")
    def close(self) -> None:
        self._menu, self.refusal = (), None

    @on_press("move")
    def _on_move(self, move: str) -> None:
        self._make(read_move(move))
        self._menu = ()
