"""The teacher picks a lesson, an exercise or a deal, and gets a link to send."""

import os
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from illusions.core.chance import new_seed
from illusions.core.errors import IllusionsError
from illusions.core.files import naming, read_text
from illusions.core.markup import Child, tag
from illusions.core.pages import DEFAULT_GAME, IN_BROWSER, SITE_VARIABLE
from illusions.core.words import capital
from illusions.games import GAMES, courses, installed, spec_of
from illusions.store.site import save_address, site_address
from illusions.teaching import homework
from illusions.teaching.contents import contents, page_for
from illusions.teaching.homework import Homework
from illusions.teaching.made import Step
from illusions.teaching.steps import drill_of, exercise_file

from ..base import Part, alert, on_edit, on_press, on_submit
from ..base.forms import labelled, link_field, menu, tabs, text_field, typed_value
from ..teach.sources import drill_names

Sources = dict[str, tuple[str, Callable[[], Homework]]]  # by key: a name, and what makes it

_KINDS = {"lesson": "A lesson", "exercise": "An exercise", "deal": "A deal"}
_HOW = "Learners do the work, and send you a code or a file. Add those under Handed in."
_NO_SITE = (
    "So far this link opens only on this computer. Publish a site with the command "
    "“illusions site”, and give its address here."
)
_NEEDS_COURSE = "This lesson is a notebook, so the site must have been built with your course."


class SetHomework(Part):
    def __init__(self) -> None:
        self._kind, self._chosen = "lesson", ""
        self._game, self._players, self._seed = DEFAULT_GAME, 3, str(new_seed() % 10_000)
        self._trouble = ""  # with the site's address

    def draw(self) -> Child:
        make: Callable[[], Homework]
        if self._kind == "deal":
            choice = self._deal_form()
            make = partial(homework.of_deal, self._game, self._players, typed_value(self._seed))
        else:
            sources = _lessons() if self._kind == "lesson" else _exercises()
            self._chosen = self._chosen if self._chosen in sources else next(iter(sources))
            names = {key: name for key, (name, _) in sources.items()}
            choice = labelled(f"Which {self._kind}", menu("work", self._kind, names, self._chosen))
            make = sources[self._chosen][1]
        page = contents().pages.get(self._chosen) if self._kind == "lesson" else None
        try:
            link: Child = link_field(make().link())
        except IllusionsError as error:
            link = alert(str(error))
        sheet = tag(
            "div.paper.sheet-of.setting",
            tag("p.gist", "Send homework as a link"),
            tabs("What to set", "kind_of_work", _KINDS, self._kind),
            choice,
            tag("h3.label", "The link to send"),
            link,
            tag("p.hint", _NEEDS_COURSE) if page and page.path and not IN_BROWSER else None,
            tag("p.hint", _HOW),
        )
        return sheet, self._site()

    def _deal_form(self) -> Child:
        games = {spec.id: spec.name for spec in installed()}
        counts = GAMES[self._game].player_counts
        return tag(
            "div.row.deal",
            labelled("Game", menu("game", "", games, self._game)),
            labelled("Players", menu("players", "", counts, self._players)),
            labelled("Deal number", text_field("seed", "", self._seed, inputmode="numeric")),
        ), tag("p.hint", "Everyone gets the same cards, and plays against medium bots.")

    def _site(self) -> Child:
        if os.environ.get(SITE_VARIABLE):
            return None
        address = site_address()
        field = tag(
            "input",
            name="address",
            value=address,
            inputmode="url",
            autocapitalize="off",
            placeholder="https://school.example/cards/",
        )
        save = tag("button.button", "Save", type="submit")
        return tag(
            "div.paper.sheet-of.setting",
            tag("p", "Homework links and Share lead to your site." if address else _NO_SITE),
            tag("form.row.paste", labelled("Your site's address", field), save, data_do="site"),
            alert(self._trouble),
        )

    @on_press("kind_of_work")
    def _on_kind(self, kind: str) -> None:
        self._kind = kind if kind in _KINDS else self._kind

    @on_edit("work")
    def _on_work(self, _: str, key: str) -> None:
        self._chosen = key

    @on_edit("game")
    def _on_game(self, game: str) -> None:
        self._game = spec_of(game).id
        self._on_players(self._players)

    @on_edit("players")
    def _on_players(self, count: int) -> None:
        self._players = GAMES[self._game].players_near(count)

    @on_edit("seed")
    def _on_seed(self, text: str) -> None:
        self._seed = text

    @on_submit("site")
    def _on_site(self, form: Mapping[str, str]) -> None:
        try:
            save_address(form["address"])
            self._trouble = ""
        except IllusionsError as error:
            self._trouble = str(error)


def _lessons() -> Sources:
    """The teacher's first. One with nothing to answer leaves nothing to hand in."""
    found = {page.name: (page.title, page) for page in contents().pages.values() if not page.ours}
    for course in courses():
        game = "" if course.game == DEFAULT_GAME else f"{spec_of(course.game).name}: "
        for each in course.lessons:
            found[each.id] = (
                f"{game}{each.number}. {each.title}",
                contents().pages.get(each.id) or page_for(each),
            )
    return {
        key: (name, partial(homework.of_lesson, page))
        for key, (name, page) in found.items()
        if page.has_exercises
    }


def _exercises() -> Sources:
    own, found = contents(), Sources()
    for lesson in (each for course in own.made.values() for each in course.lessons):
        for step in (each for each in lesson.steps if each.exercise and each.is_asked):
            make = partial(homework.of_exercise, step, lesson.name)
            found[f"made {step.id}"] = f"{lesson.name}: {step.question}", make
    for path in own.exercises:
        found[f"file {path.name}"] = f"Your exercise: {path.stem}", partial(_from_file, path)
    return found | {key: (name, partial(_generated, key)) for key, name in drill_names().items()}


def _from_file(path: Path) -> Homework:
    exercise_file(path)  # to say now what is wrong with it
    with naming(path.name):
        text = read_text(path)
    title = capital(re.sub(r"[-_]+", " ", path.stem).strip()) or "An exercise"
    return homework.of_exercise(Step(exercise=text, id=homework.number_for(text)), title)


def _generated(key: str) -> Homework:
    kind, level = key.split()
    step = Step(kind=kind, level=int(level), id=homework.number_for(key))
    return homework.of_exercise(step, drill_of(kind, step.level).kind.title)
