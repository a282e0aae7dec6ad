"""The pages that a learner in a room can be on, with their titles."""

from illusions.core.pages import DEFAULT_GAME, page_of
from illusions.games import courses, installed
from illusions.pages import tabs
from illusions.teaching.contents import contents

from ..base.forms import distinct_names
from ..games import widgets_of


def room_pages() -> dict[str, str]:
    """The titles of all that a learner may open now, by notebook. The teacher's come first."""
    own = {name: page.title for name, page in contents().pages.items()}
    pages = {"home": ""} | own | our_pages()
    return dict(zip(pages, distinct_names(pages.values()), strict=True))


def our_pages() -> dict[str, str]:
    pages: dict[str, str] = {}
    lessons = {course.game: course.lessons for course in courses()}
    for spec in installed():
        titles = {page_of(spec.id, "home"): "Home page"}
        titles |= {each.id: f"{each.number}. {each.title}" for each in lessons.get(spec.id, ())}
        titles |= dict(list(tabs(spec.id).items())[1:])
        titles |= {page_of(spec.id, e.page): e.title for e in widgets_of(spec.id).poster.tools}
        prefix = "" if spec.id == DEFAULT_GAME else f"{spec.name}: "
        pages |= {page: prefix + title for page, title in titles.items()}
    return pages
