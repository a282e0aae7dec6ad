"""The card picker: a hand, and the controls that build a move before it is made."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.card_pictures import fan
from illusions.core.cards import Card, Cards, Suit, read_suit
from illusions.core.markup import Child, tag
from illusions.core.motion import appearing
from illusions.core.words import capital, whose
from illusions.prestige import narration
from illusions.prestige.editions.edition import Illusion
from illusions.prestige.editions.words import CARD_TIMES
from illusions.prestige.moves import KeepCard, KeepHand, Move, Pass, Play, Use
from illusions.prestige.pictures.advice import value_badge
from illusions.prestige.pictures.cards import card_row, prop_icon
from illusions.prestige.pictures.trick import sum_of
from illusions.prestige.position import Phase
from illusions.prestige.sheet import Line

from ..base import Parts, button, custom_button, on_press, toggle
from ..base.controls import Attribute
from .card_buttons import card_buttons, idle_card
from .chooser import Chooser
from .table_tools import TableTools
from .using import HAND, PILE, PROP, SEAT, Using, uses_in


class Picker(Chooser):
    """Every choice that it offers comes from the view's legal moves."""

    twice_plays = True  # choosing the chosen card again does the same as Play

    def reset(self) -> None:
        super().reset()
        self.play: Play | None = None  # being put together
        self.using: Using | None = None
        self._tools = TableTools(self.view, self.offer, guides=False)
        self.waiting: Illusion | None = None  # pressed before any card was

    def _parts(self) -> Parts:
        return (self._tools if self.phase is Phase.BY_HAND else None,)

    @property
    def use(self) -> Use | None:
        return self.using.use if self.using else None

    @property
    def phase(self) -> Phase | None:
        """What this seat has to decide, if anything."""
        return self.view.phase if self.view.my_turn else None

    @property
    def value(self) -> str | None:
        return str(self.play) if self.play else None

    @property
    def prompt(self) -> str:
        if self.waiting:
            return f"{self.waiting.name}: choose the card to play it with."
        return self.using.prompt if self.using else self.view.prompt

    @property
    def outlook(self) -> str:
        """What the chosen card would do."""
        if self.play is None or not self.guides or self.objection(self.play):
            return ""
        trick = self.view.preview(self.play)
        return narration.outlook(trick, complete=len(trick.plays) == len(self.view.seats))

    # Drawing

    def hand(self) -> Markup | None:
        view = self.view
        if view.phase is Phase.CHOOSE:
            return None
        if self.phase is Phase.PLAY and not self.using:
            illusion = self.waiting
            plain = [play.card for play in self._plays() if play.illusion == illusion]
            plain = plain if self.guides else list(view.hand)
            chosen = self.play.card if self.play else None
            how = {"data_throw": "throw", **self._deal()}
            return self._cards("Your hand", view.hand, "card", plain, chosen, None, **how)
        if (using := self.using) and using.step in (HAND, PILE):
            fit, pile = using.choosing(cards=()).cards, f"lost {view.seat}"
            chosen = next(iter(using.use.cards), None)
            return self._cards("Your hand", view.hand, "put_down", fit, chosen, pile)
        return self.hand_at_rest()

    def hand_at_rest(self, gap: Card | None = None) -> Markup:
        """`gap` is a card just played. Closing up at once would slow the answer to that press."""
        view = self.view
        cards = view.rules.in_order(view.hand.plus(gap)) if gap and view.hand else view.hand
        slots = (
            idle_card(card, view.edition) if card in view.hand else tag("span.slot.gap")
            for card in cards
        )
        return fan(slots, role="group", aria_label="Your hand", **self._deal())

    def _deal(self) -> dict[str, Attribute]:
        view = self.view
        untouched = view.phase is Phase.PLAY and not view.tricks and not view.trick.plays
        return appearing(f"deal {view.hand}", "deal") if untouched else {}

    def name_button(self, line: Line) -> Markup | None:
        """For the sheet: the name of an illusion that can be used now is a button to use it."""
        illusion = line.illusion
        label = icon("star"), " ", illusion.name
        if any(use.illusion == illusion for use in uses_in(self.view)):
            on = self.use is not None and self.use.illusion == illusion
            return custom_button(label, "use", illusion.id, "usable", aria_pressed=on)
        with_a_card = line.state == "ready" and illusion.effect.when in CARD_TIMES
        fits = not self.guides or any(play.illusion == illusion for play in self._plays())
        if self.phase is Phase.PLAY and with_a_card and fits:
            on = illusion == (self.play.illusion if self.play else self.waiting)
            return custom_button(label, "illusion", illusion.id, "usable", aria_pressed=on)
        return None

    def tray(self) -> Markup | None:
        """Cards to choose from that are not in the hand."""
        view = self.view
        if self.phase is Phase.DRAFT:
            return self._tray("You drew", view.drawn, "keep")
        if (using := self.using) and using.step == PILE:
            owner = view.me if using.use.seat is None else view.seats[using.use.seat]
            pile = "won" if using.cards[0] in owner.won else "lost"
            theirs = "Your" if owner is view.me else whose(owner.name, opening=True)
            return self._tray(f"{theirs} {pile} pile", using.cards, "take")
        if self.phase is Phase.CHOOSE:
            hands = zip(view.options, (view.hand, view.other_hand), strict=True)
            return tag("div.tray.two-hands", (self._offer_hand(*pair) for pair in hands))
        return None

    def controls(self) -> Child:
        if self.using:
            cancel = button("Cancel", "cancel", data_key="cancel")
            return tag("div.row", self._choices(self.using), cancel)
        if self.phase is Phase.BY_HAND:
            return self._tools.draw()
        if self.phase is Phase.OFFER:
            decline = button(("Pass", self._worth_of(Pass())), "move", Pass(), data_focus=True)
            return tag("div.row", self._use_buttons("main"), decline)
        if self.phase is not Phase.PLAY:
            return None
        if self.waiting:
            return tag("div.row", button("Cancel", "cancel", data_key="cancel"))
        if self.play is None:
            if uses := self._use_buttons(""):
                return tag("div.row", tag("span.hint", "Tap a card, or first"), uses)
            if self.guides and self._helped():
                return tag("p.hint", "A card with a star can be played only with an illusion.")
            first = "Tap a card to try it." if self.guides else "Tap a card."
            return tag(
                "p.hint", first, self.twice_plays and " Tap it again, or drag it up, to play it."
            )
        play = self.play
        result: Child = None if self.guides else capital(narration.helped(play))
        if self.outlook:
            trick = self.view.preview(play)
            value = tag("b", sum_of(trick.plays[-1], trick))
            result = value, " ", self.outlook, " ", self._worth_of(play)
        commit = button(
            "Play",
            "play",
            look="main",
            aria_label=f"Play the {play.card.name}",
            aria_disabled=bool(self.guides and self.refusal),
        )
        return (
            tag("div.row", self._stepper(play), self._illusions(play), self._suits(play)),
            tag("div.row.commit", tag("p.result", result), commit),
        )

    def _cards(
        self,
        label: str,
        cards: Cards,
        action: str,
        fit: Iterable[Card],
        chosen: Card | None = None,
        goal: str | None = None,
        **attributes: Attribute,
    ) -> Markup:
        dim = cards.without(*fit)
        helped = [] if self.waiting or self.using else self._helped()
        pressed, worth = [chosen] if chosen else [], partial(self._worth, action)
        return card_buttons(
            label, cards, self.view.edition, action, pressed, dim, helped, worth, goal, **attributes
        )

    def _worth(self, action: str, card: Card) -> Child:
        """Of the best move that pressing this card could lead to."""

        def fits(move: Move) -> bool:
            if self.using:
                return self.using.with_card(card, action == "put_down").leads_to(move)
            return isinstance(move, Play | KeepCard) and move.card == card

        return value_badge(self.advice, fits)

    def _worth_of(self, wanted: Move | Illusion) -> Child:
        return value_badge(
            self.advice, lambda move: wanted in (move, isinstance(move, Use) and move.illusion)
        )

    def _tray(self, label: str, cards: Cards, action: str) -> Markup:
        return tag("div.tray", tag("b.label", label), self._cards(label, cards, action, cards))

    def _offer_hand(self, move: Move, cards: Cards) -> Markup:
        first = move == KeepHand(0)
        label = f"Keep the {'first' if first else 'second'} hand"
        keep = button((label, self._worth_of(move)), "move", move, "main", data_focus=first)
        return tag("div.option", card_row(cards, self.view.edition), keep)

    def _use_buttons(self, look: str) -> list[Markup]:
        buttons = []
        for each in dict.fromkeys(use.illusion for use in uses_in(self.view)):
            label = f"Use {each.name}", self._worth_of(each)
            buttons.append(button(label, "use", each.id, look, title=each.effect.describe()))
        return buttons

    def _choices(self, using: Using) -> list[Markup]:
        """The players, or the props, that the illusion may name."""
        labels: dict[object, Child] = {}
        for way in using.ways:
            if using.step == SEAT:
                labels[way.seat] = self.view.seats[way.seat or 0].name
            elif using.step == PROP and way.prop:
                labels[way.prop] = prop_icon(way.prop), " ", way.prop
        step = using.step or ""
        return [
            button(
                (label, value_badge(self.advice, using.choosing(**{step: value}).leads_to)),
                "use_on" if step == SEAT else "use_for",
                value,
                "main",
            )
            for value, label in labels.items()
        ]

    def _stepper(self, play: Play) -> Markup | None:
        most = self._most_apprentices(play)
        if not most:
            return None
        count = play.apprentices

        def step(sign: str, by: int, label: str, keys: str) -> Markup:
            spent = not 0 <= count + by <= most
            return button(
                sign, "add", by, "round", aria_label=label, aria_disabled=spent, data_keys=keys
            )

        return tag(
            "span.stepper",
            "Apprentices",
            step("−", -1, "One apprentice fewer", "- ArrowDown"),
            tag("b", count),
            step("+", 1, "One apprentice more", "+ = ArrowUp"),
        )

    def _illusions(self, play: Play) -> Child:
        plays = [*self._plays(play.card if self.guides else None), play]
        fitting = {each.illusion.id: each.illusion for each in plays if each.illusion}
        buttons = []
        for each in fitting.values():
            label, on = (icon("star"), " ", each.name), each == play.illusion
            buttons.append(toggle(label, "illusion", each.id, on=on, title=each.effect.describe()))
        return buttons

    def _suits(self, play: Play) -> Child:
        suits = self._nameable(play)
        return suits and [
            tag("span", "Name the suit"),
            [self._suit(suit, chosen=suit is play.names) for suit in suits],
        ]

    def _suit(self, suit: Suit, chosen: bool) -> Markup:
        label = capital(suit.plural)
        return button(
            icon(suit), "suit", suit, "toggle.round", aria_label=label, aria_pressed=chosen
        )

    # The legal moves, sorted out

    def _plays(self, card: Card | None = None) -> list[Play]:
        plays = (move for move in self.view.options if isinstance(move, Play))
        return [play for play in plays if card in (None, play.card)]

    def _helped(self) -> list[Card]:
        """The cards that only an illusion allows."""
        plays = self._plays() if self.guides else []
        plain = {play.card for play in plays if play.illusion is None}
        return [play.card for play in plays if play.card not in plain]

    def _nameable(self, play: Play) -> list[Suit]:
        plays = (each for each in self._plays(play.card) if each.illusion == play.illusion)
        return list(dict.fromkeys(each.names for each in plays if each.names))

    def _most_apprentices(self, play: Play) -> int:
        if not self.guides:
            return self.view.apprentices
        plays = self._plays(play.card)
        return max((p.apprentices for p in plays if p.illusion == play.illusion), default=0)

    # Presses

    def choose_play(self, play: Play) -> None:
        play = replace(
            play, apprentices=max(0, min(play.apprentices, self._most_apprentices(play)))
        )
        self.play, self.refusal = play, self.objection(play) if self.guides else None
        if self.guides and (not self._plays(play.card) or (self.waiting and self.refusal)):
            self.play = None  # it was worth a try: the refusal says why not
        else:
            self.waiting = None

    @on_press("card")
    def _on_card(self, code: str) -> None:
        if self.play and self.play.card == code:
            if self.twice_plays:
                self.offer(self.play)
        else:
            self._begin(Play(Card(code), illusion=self.waiting))

    def _begin(self, play: Play) -> None:
        """What names a suit starts with one named, so that it is never half a move."""
        suits = self._nameable(play)
        if play.names not in suits and (suits or not play.card.is_joker):
            play = replace(play, names=next(iter(suits), None))
        self.choose_play(play)

    @on_press("throw")
    def _on_throw(self, code: str) -> None:
        """A card dragged to the table is played, unless there is more to say about it."""
        chosen = self.play is not None and self.play.card == code
        if not chosen:
            self._on_card(code)
        if self.play and self.twice_plays and (chosen or not self.play.names):
            self.offer(self.play)

    @on_press("add")
    def _on_add(self, by: int) -> None:
        if self.play:
            self.choose_play(replace(self.play, apprentices=self.play.apprentices + by))

    @on_press("illusion")
    def _on_illusion(self, name: str) -> None:
        illusion = self.view.edition.illusion(name)
        if self.play:
            taken_off = illusion == self.play.illusion
            self._begin(replace(self.play, illusion=None if taken_off else illusion))
        elif self.phase is Phase.PLAY:
            self.using = None
            self.waiting, self.refusal = None if illusion == self.waiting else illusion, None

    @on_press("suit")
    def _on_suit(self, suit: str) -> None:
        if self.play:
            self.choose_play(replace(self.play, names=read_suit(suit)))

    @on_press("play")
    def _on_play(self) -> None:
        if self.play:
            self.offer(self.play)

    @on_press("keep")
    def _on_keep(self, code: str) -> None:
        self.offer(KeepCard(Card(code)))

    @on_press("move")
    def _on_move(self, move: str) -> None:
        self.offer(move)

    def _go_on(self, using: Using) -> None:
        if using.step:
            self.reset()
            self.using = using
        else:
            self.offer(using.use)

    @on_press("use")
    def _on_use(self, name: str) -> None:
        self._go_on(Using(self.view, Use(self.view.edition.illusion(name))))

    @on_press("use_on")
    def _on_use_on(self, seat: int) -> None:
        if self.using:
            self._go_on(self.using.choosing(seat=seat))

    @on_press("use_for")
    def _on_use_for(self, prop: str) -> None:
        if self.using:
            self._go_on(self.using.choosing(prop=self.view.edition.prop(prop)))

    @on_press("put_down")
    def _on_put_down(self, code: str) -> None:
        if self.using:
            self._go_on(self.using.with_card(Card(code), from_hand=True))

    @on_press("take")
    def _on_take(self, code: str) -> None:
        if self.using:
            self._go_on(self.using.with_card(Card(code), from_hand=False))

    @on_press("cancel")
    def _on_cancel(self) -> None:
        self.reset()
