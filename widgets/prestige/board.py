"""The board of Illusions of Prestige: picker, sheet, trick, piles, standings and log."""

from typing import Any, cast

from illusions.core.cards import Card
from illusions.core.markup import Child, tag
from illusions.prestige.coach.reasons import Analysis
from illusions.prestige.game import Prestige
from illusions.prestige.moves import Mark, Play
from illusions.prestige.notation import read_move
from illusions.prestige.pictures.advice import advice_for, move_picture
from illusions.prestige.pictures.comparison import comparison_picture
from illusions.prestige.pictures.piles import lost_pile, race_picture, won_pile
from illusions.prestige.pictures.score import score_picture
from illusions.prestige.position import Phase
from illusions.prestige.view import View

from ..base import Parts, button, on_press
from ..base.log import log_picture
from ..base.rules import status_line
from ..board import Board, Session, finale
from .diagrams import diagrams, move_label, plain_table, question_table
from .marker import Marker
from .picker import Picker
from .reference import rules_listing
from .scenery import face_down, seat_badge, seat_dialog, trick_scene


def _marked(game: Prestige, seat: int) -> str:
    """The prop that this seat marked with the last move, if it did."""
    before = game.previous.position if game.previous else None
    if before is None or before.phase is not Phase.MARK or before.turn != seat:
        return ""
    return cast(Mark, read_move(game.last_move or "", game.edition)).prop


def _just_played(game: Prestige, view: View) -> Card | None:
    before = game.previous.position if game.previous else None
    if before is None or before.phase is not Phase.PLAY or before.turn != view.seat:
        return None
    move = read_move(game.last_move or "", game.edition)
    return move.card if isinstance(move, Play) else None


def _illusion_news(game: Prestige, viewer: str | None) -> str:
    """What an illusion has done since a trick was last won."""
    events = (event for moment in reversed(game.history) for event in reversed(moment.events))
    told = (e.as_told_to(viewer) for e in events if e.kind in ("trick", "illusion", "shown"))
    latest = next((event for event in told if event.text), None)
    return latest.text if latest and latest.kind != "trick" else ""


class PrestigeBoard(Board[Prestige]):
    marks_for_you = True

    def __init__(self, session: Session[Prestige]) -> None:
        super().__init__(session)
        self.picker = Picker(self.game.view(), self.play)
        self._marker = Marker(self.game.view(), self.play)
        self._cleared: list[int] | None = None  # what had been seen when the trick was sent away

    def _parts(self) -> Parts:
        return self.picker, self._marker

    def play(self, move: str) -> None:
        if self.mover is None:
            return
        if self.curtained:
            self.session.put_down()  # someone else has the device now, to mark
        self.catch_up()
        super().play(move)

    # It stands still until a finished trick, or a finished hand's score, has been seen

    def sights(self) -> list[int]:
        hands = (*self.game.position.earlier_hands, self.game.position)
        return [sum(len(hand.tricks) for hand in hands), len(hands) - 1]

    @property
    def _ended_hand(self) -> int | None:
        """The number of a hand that is over, although the engine has dealt the next."""
        return self.seen[1] + 1 if self.seen[1] < self.sights()[1] else None

    @property
    def _hand_is_over(self) -> bool:
        return self.game.over or self._ended_hand is not None

    @property
    def _holds_trick(self) -> bool:
        """Whether something would take an unseen trick off the table."""
        position, session = self.game.position, self.session
        if self.seen[0] >= self.sights()[0]:
            return False
        bot_leads = position.phase is Phase.PLAY and not session.person_to_move
        return self._hand_is_over or (session.waits and (bot_leads or bool(position.trick.plays)))

    @property
    def paused(self) -> bool:
        return self._holds_trick or self._ended_hand is not None

    @property
    def delay(self) -> float:
        if self.paused:
            return 3 if self._holds_trick else 0
        return 1 if self.game.position.phase is Phase.PLAY else 0.6

    # Words

    def _view(self) -> View:
        player = self.mover or self.session.holder or (self.session.people or self.game.players)[0]
        ended = self._ended_hand
        return self.game.end_of_hand(ended, player) if ended else self.game.view(player)

    def _prompt(self) -> str:
        if self._holds_trick:
            return "That was the last trick." if self._hand_is_over else "The trick is over."
        if self.paused:
            return self._view().prompt
        if self._marker.active and self.mover:
            return self.addressed(self._view().prompt)
        if self.mover is None or self.curtained:
            return super()._prompt()
        return self.addressed(self.picker.prompt)

    @property
    def feedback(self) -> str:
        return str(self.picker.refusal or self._marker.refusal or self.picker.outlook)

    # Drawing

    def heading(self) -> Child:
        view = self._view()
        under_way = view.trick.plays or not view.tricks
        playing = view.trick_is_open and not self._holds_trick and under_way
        left = view.hand_sizes[0] + any(play.seat == 0 for play in view.trick.plays)
        where = f"Trick {len(view.tricks) + bool(playing)} of {len(view.tricks) + left}"
        where = {Phase.DRAFT: "The draft", Phase.CHOOSE: "The deal"}.get(view.phase, where)
        if view.hands_in_game > 1:
            where = f"Round {view.hand_number} of {view.hands_in_game} · {where}"
        return tag("b.label", where)

    def draw(self, aside: Child) -> Child:
        view, held = self._view(), self._holds_trick
        picker, marker = self.picker, self._marker
        picker.show(view if self.viewer else self.game.view(), cast(Analysis, self.analysis))
        marker.show(view, picker.advice)
        if self.paused and not held:
            onward = button(
                f"Deal round {view.hand_number + 1}", "go_on", look="main", data_focus=True
            )
            return finale(view.prompt, self.score(self.game), onward)
        mine, count = view.seat or 0, len(view.seats)
        rivals = (self._badge(view, (mine + step) % count) for step in range(1, count))
        refusal = picker.refusal or marker.refusal
        look = f"div.board.in-{view.phase}"
        if marker.active:
            look += ".marking"
        if marker.active or self._after_losing(view):
            look += ".at-sheet"
        if aside:
            look += ".with-note.with-values" if self.analysis else ".with-note"
        controls, next_step = None if held else picker.controls(), self._next_step()
        if view.phase is Phase.BY_HAND and not held:  # its menus need the table's whole width
            controls, next_step = None, controls
        return tag(
            look,
            self._back_to_the_trick(view),
            tag("div.rivals", rivals),
            tag("div.centre", (not held and picker.tray()) or self._trick(view)),
            status_line(self.game.kind, self.prompt, refusal, next_step),
            tag("div.mine", self._badge(view, mine)),
            tag("div.hand", self._hand(view)),
            tag("div.controls", controls),
            tag("div.left", lost_pile(view.me, view.rules, f"lost {mine}")),
            tag(
                "div.middle",
                marker.draw()
                if held or self.curtained
                else marker.draw(name_button=picker.name_button),
            ),
            tag("div.right", won_pile(view.me, f"won {mine}")),
            tag("div.standings", race_picture(view.score)),
            aside or tag("div.recent", log_picture(self.game.log(self.viewer), last_parts=2)),
        )

    def draw_study(self, eyes: str | None, next_move: Child) -> Child:
        view = self.game.view(eyes or self.game.to_move or self.game.players[0])
        self.picker.show(view, cast(Analysis, self.analysis))
        self._marker.show(view, self.picker.advice)
        if self.simple:
            return plain_table(self.game, self.picker, self._marker, self._next_step())
        return diagrams(self.game, eyes, self.picker, self._marker, next_move or self._next_step())

    def draw_question(self, player: str, open_hands: bool) -> Child:
        view = self.game.view(player)
        self.picker.show(view)
        self._marker.show(view)
        return question_table(self.game, self.picker, self._marker, open_hands, bool(self.mover))

    def _badge(self, view: View, seat: int) -> Child:
        note = "" if view.is_opponent(seat) else self.note(seat)
        return seat_badge(view, seat, note, "" if seat == view.seat else _marked(self.game, seat))

    def _back_to_the_trick(self, view: View) -> Child:
        """On a phone, someone who has scrolled down to the sheet must see what comes of it."""
        begun = self.picker.waiting or (self.picker.use and self.picker.use.illusion)
        step = _just_played(self.game, view) or (begun and begun.id)
        return tag("i.board-top", data_key=step, data_reveal="nearest") if step else None

    def _after_losing(self, view: View) -> bool:
        """Until the next lead, so that a phone still shows the sheet when its last prop lands."""
        lost = view.tricks and view.tricks[-1].ranking[0].seat != view.seat
        needs_hand = (
            self.picker.phase in (Phase.PLAY, Phase.BY_HAND) or self.picker.use or self.curtained
        )
        return bool(lost and not view.trick.plays and not needs_hand)

    def _trick(self, view: View) -> Child:
        cleared = self._cleared == self.sights() and view.phase is Phase.PLAY
        return trick_scene(
            view,
            self._holds_trick,
            cleared,
            _illusion_news(self.game, None if self.curtained else self.viewer),
        )

    def _hand(self, view: View) -> Child:
        if self.curtained and not self._marker.active:
            return self.curtain()  # marking needs none: sheets are open
        if self.viewer is None:
            return face_down(len(view.hand))
        # While a trick is held the next may have begun, but it cannot be seen yet.
        if self._holds_trick or self.picker.phase in (None, Phase.MARK):
            return self.picker.hand_at_rest(_just_played(self.game, view))
        return self.picker.hand()

    def _next_step(self) -> Child:
        if self._holds_trick:
            label = "See the score" if self._hand_is_over else "Next trick"
            return button(label, "go_on", look="main", data_focus=True)
        offered = self.marks_for_you and self.session.assists and self._marker.active
        return button("Mark for me", "mark_for_me") if offered else None

    def score(self, game: Prestige) -> Child:
        return score_picture(game.scores[: self._ended_hand])

    def look_back(self) -> Child:
        return button("Review my play", "review")

    def advice(self, analysis: Analysis) -> Child:
        return advice_for(analysis, self.picker.play)

    def move_picture(self, move: str) -> Child:
        return move_picture(self._view().check(move), self._view())

    def comparison(self, compared: Any) -> Child:
        return comparison_picture(compared)

    def move_label(self, game: Prestige, move: str | None) -> Child:
        return move_label(game, move)

    def rules(self, at: str) -> Child:
        return rules_listing(self.game.rules, self.game.edition, at)

    def dialog(self) -> Child:
        if self.opened and self.opened[0] == "seat":
            return seat_dialog(self._view(), int(self.opened[1]))
        return super().dialog()

    # Presses

    @on_press("mark_for_me")
    def _on_mark_for_me(self) -> None:
        while self.mover and (before := self.game).position.phase is Phase.MARK:
            self.play(before.bot_move())
            if self.game.previous is not before or not self.game.goes_on:
                break

    @on_press("go_on")
    def _on_go_on(self) -> None:
        if self._holds_trick:
            self.seen = self._cleared = [self.sights()[0], self.seen[1]]
        else:
            self.catch_up()
            self.session.put_down()  # everyone has been looking at the score

    @on_press("seat")
    def _on_seat(self, number: str) -> None:
        self.opened = ("seat", str(int(number) % len(self._view().seats)))
