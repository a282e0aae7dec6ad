"""An exercise while it is being made. It can be saved at any moment, finished or not."""

from typing import Any, Self

from ..any_game import own_exercise
from ..core.choice import spelt, usual_question
from ..core.errors import IllusionsError
from ..core.exercise import Exercise
from ..core.game import AnyGame
from ..core.guided import first_to_move
from ..core.seating import filled
from ..core.study import Study
from ..core.words import capital
from ..games import course_or_empty
from ..records import AnyStudy, loads_study


class Draft:
    def __init__(self, study: AnyStudy, open_hands: bool = False, player: str = "") -> None:
        """Of the moment at which the study stands. A guided lesson takes a copy of all of it."""
        self.game: AnyGame = study.game
        self.study = study
        self.way = "learner" if self.game.over else "right"  # one of `own_exercise.WAYS`
        self.question = self.hint = self.goal = ""
        self.replies: dict[str, str] = {}  # every move that the author has made, right or wrong
        self.right: list[str] = []
        self.learner = player or first_to_move(study)
        self.open_hands = open_hands
        self._is_copied = False

    @classmethod
    def loads(cls, text: str) -> Self:
        study = loads_study(text, "This exercise")
        keys = study.exercise
        study.go(study.start.end)
        draft = cls(study, keys.get("open_hands", False), keys.get("learner", ""))
        draft.way = "learner" if keys.get("learner") else "goal" if "goal" in keys else "right"
        draft.hint, draft.goal = keys.get("hint", ""), keys.get("goal", "")
        draft.right = [spelt(draft.game, move) for move in keys.get("right", ())]
        replies = {spelt(draft.game, move): text for move, text in keys.get("replies", {}).items()}
        draft.replies = dict.fromkeys(draft.right, "") | replies
        asked = keys.get("question", "")
        draft.question = "" if asked == draft.usual_question else asked
        return draft

    @property
    def goals(self) -> list[str]:
        return [] if self.game.over else list(course_or_empty(self.game.kind).goals(self.game))

    @property
    def ways(self) -> list[str]:
        offered = {
            "right": not self.game.over,
            "goal": self.goals,
            "learner": self.study.start.after,
        }
        return [way for way, possible in offered.items() if possible]

    @property
    def usual_question(self) -> str:
        if self.way == "learner":
            return self.study.title or "Play along."
        return (
            f"{capital(self.goal)}."
            if self.way == "goal" and self.goal
            else usual_question(self.game)
        )

    @property
    def lesson(self) -> AnyStudy:
        """The study for a guided lesson, which follows its main line."""
        if not self._is_copied:
            self.study, self._is_copied = loads_study(self.study.dumps()), True
            self.study.go(self.study.start.end)
        return self.study

    def follow(self, line: int) -> None:
        """Make the line that ends at this moment the main one."""
        self.lesson.go(self.lesson.moment(line))
        self.lesson.promote()

    def add(self, move: str) -> None:
        """The first is taken to be right, and later ones to be mistakes that want a reply."""
        if move not in self.replies:
            self.replies[move] = ""
            self.right = self.right or ([move] if self.way == "right" else [])

    def mark(self, move: str, right: bool) -> None:
        self.right = [m for m in self.replies if (right if m == move else m in self.right)]

    def remove(self, move: str) -> None:
        self.mark(move, right=False)
        self.replies.pop(move, None)

    def exercise(self) -> Exercise[Any]:
        if self.way == "right" and not self.right:
            raise IllusionsError("Make the right move on the table first.")
        if self.way == "goal" and not self.goal:
            raise IllusionsError("Choose a goal that can be reached first.")
        return own_exercise(self.dumps())

    def dumps(self) -> str:
        keys: dict[str, Any] = {"question": self.question.strip() or self.usual_question}
        study: AnyStudy = Study(self.game, title="")
        if self.way == "learner":
            study = self.lesson
            keys |= filled(learner=self.learner, open_hands=self.open_hands)
        elif self.way == "goal":
            keys |= {"goal": self.goal} | filled(replies=self.replies)
        else:
            keys |= filled(right=self.right, open_hands=self.open_hands, replies=self.replies)
        study.exercise = keys | filled(hint=self.hint.strip())
        return study.dumps()
