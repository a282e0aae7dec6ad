"""The console's part for polls: choose a question, watch the tally, reveal."""

from illusions.core.markup import Child, tag
from illusions.core.words import listed
from illusions.rooms import questions
from illusions.rooms.polls import Poll, Polls
from illusions.rooms.room import Room

from ..base import Part, Parts, button, on_press
from ..forms import posed_picture
from ..teach.sources import QuestionChooser
from .poll import clock, mistake_picture, tally_picture


class PollForm(Part):
    def __init__(self, room: Room) -> None:
        self._polls, self._chooser = Polls(room), QuestionChooser(room.store)

    def _parts(self) -> Parts:
        return (self._chooser,)

    def draw(self) -> Child:
        if poll := self._polls.current():
            reveal = button("Reveal", "reveal", look="main", data_once=True)
            actions = None if poll.revealed else reveal, button("Close the question", "end_poll")
            return live_poll(self._polls, poll, actions)
        controls = self._chooser.controls(button("Ask the room", "pose", look="main"))
        return tag(
            "div.two-parts",
            self._chooser.preview() or tag("div"),
            tag("div.paper.sheet-of", controls),
        )

    @on_press("pose")
    def _on_pose(self) -> None:
        if self._polls.current() is None:
            self._polls.pose(self._chooser.question)

    @on_press("reveal")
    def _on_reveal(self) -> None:
        self._polls.reveal()

    @on_press("end_poll")
    def _on_end_poll(self) -> None:
        self._polls.close()
        self._chooser.used()


def live_poll(polls: Polls, poll: Poll, actions: Child) -> Child:
    """For the teacher's eyes: the tally shows before the reveal."""
    exercise, answers = questions.exercise_of(poll.question), polls.answers(poll)
    waiting = [each.name for each in polls.room.learners() if each.here and each.id not in answers]
    count = tag("p.gist", f"{len(answers)} of {len(answers) + len(waiting)} have answered")
    side = (
        tag("div.row", count, clock(poll)),
        tag("div.row", actions),
        tally_picture(exercise, answers, poll.revealed),
        mistake_picture(exercise, answers) if poll.revealed else None,
        tag("p.hint", f"Not yet: {listed(waiting)}.") if waiting else None,
    )
    return tag("div.two-parts", posed_picture(exercise), tag("div.paper.sheet-of", side))
