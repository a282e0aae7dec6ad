"""A study as a file to download, and as a link."""

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.records import AnyStudy

from ..base import alert
from ..base.forms import download_button, link_field


def sharing(study: AnyStudy) -> Child:
    try:
        text, link = study.dumps(), study.link()
    except IllusionsError as error:
        return alert(str(error))
    return (
        tag("p", "Both hold all the cards, lines and comments, and open at this move."),
        tag("h3.label", "A scenario file"),
        tag("div.row", download_button("Download", study.title, text, "main")),
        tag("h3.label", "A link"),
        link_field(link),
        tag("p.hint", "If the link does not open for someone, they can paste it under Open."),
    )
