"""The print page: choose the parts, see them, and print."""

from typing import Any

from illusions.core.chance import new_seed
from illusions.core.markup import Child, tag
from illusions.prestige.editions.edition import Edition
from illusions.prestige.paper.document import PAPERS, PARTS, printed, whole_page

from ..base import Panel, Parts, button, on_press, toggle
from ..base.forms import labelled_tabs
from .own_box import box_of
from .rule_form import RuleForm


class PrintPage(Panel):
    def __init__(self, edition: Edition | None = None, **traits: Any) -> None:
        super().__init__("prestige", **traits)
        self._rules = RuleForm(self._store, edition=edition or box_of(self._store))
        self._chosen, self._paper, self._seed = {"sheets", "rules"}, "a4", 1
        self._redraw()

    def _parts(self) -> Parts:
        return (self._rules,)

    def _draw(self) -> Child:
        pages = printed(sorted(self._chosen), self._rules.edition, self._paper, self._seed)
        parts = (toggle(name, "part", key, on=key in self._chosen) for key, name in PARTS.items())
        another = button("Other exercises", "another") if "worksheet" in self._chosen else None
        start = tag(
            "button.button.main", "Print", type="button", data_print=True, disabled=not self._chosen
        )
        allowed = "allow-same-origin allow-modals"
        return tag(
            "div.stage.printing",
            tag(
                "div.paper.sheet-of",
                tag("h2", "On paper"),
                tag("p", "Choose what to print."),
                tag("div.row", parts, role="group", aria_label="What to print"),
                self._rules.edition_field(),
                labelled_tabs("Paper size", "paper", PAPERS, self._paper),
                tag("div.row", start, another),
                tag("p.hint", "Print at full size. The print dialog can also save a PDF."),
            ),
            tag("iframe", srcdoc=whole_page(pages), title="Preview", sandbox=allowed),
        ), tag("div.for-printer", pages)  # the browser's own Print would clip the preview

    @on_press("part")
    def _on_part(self, key: str) -> None:
        self._chosen ^= {key} & set(PARTS)

    @on_press("paper")
    def _on_paper(self, paper: str) -> None:
        self._paper = paper if paper in PAPERS else self._paper

    @on_press("another")
    def _on_another(self) -> None:
        self._seed = new_seed() % 10_000
