"""`illusions print`, down to the pages of its PDF."""

import pytest
from pypdf import PdfReader

import illusions
from illusions.app import printing
from illusions.app.cli import main
from illusions.prestige.paper.document import PARTS, document


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "points"), [("A4", (595, 842)), ("letter", (612, 792))])
def test_every_part_fits_its_pages(browser, paper, points, tmp_path, monkeypatch):
    if printing.find_browser() is None:
        monkeypatch.setenv("ILLUSIONS_CHROMIUM", browser.browser_type.executable_path)
    more = {
        f"n{n}": {"name": f"<i>Act {n}", "props": "hat hat dove", "effect": "text", "text": "Cut."}
        for n in range(6)
    }
    illusions.Edition.house().changed("Mine", illusions=more).save(tmp_path / "mine.toml")
    for options in ([], ["--edition", str(tmp_path / "mine.toml")]):
        assert main(["print", "--paper", paper, "--out", str(tmp_path / "a.pdf"), *options]) == 0
        pages = PdfReader(tmp_path / "a.pdf").pages
        assert len(pages) == 11  # sheets, six of cards, chart, rules, worksheet, answers
        assert tuple(map(round, pages[0].mediabox.upper_right)) == pytest.approx(points, abs=1)
        assert ("<i>Act 5" in pages[0].extract_text()) == bool(options)
        assert "Answers to worksheet 1" in pages[-1].extract_text()


def test_without_a_browser_it_writes_a_page_and_says_why_there_is_no_pdf(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(printing, "find_browser", lambda: None)
    monkeypatch.chdir(tmp_path)
    assert main(["print", "cards"]) == 0
    assert (tmp_path / "illusions.html").read_text(encoding="utf-8").count('class="card ') == 54
    assert main(["print", "--out", "a.pdf"]) == main(["print", "card"]) == 1
    errors = capsys.readouterr().err
    assert "A PDF needs Chrome" in errors and 'Did you mean "cards"' in errors


def test_a_worksheet_for_another_edition_uses_none_of_the_house_illusions():
    plain = illusions.Edition("Plain", (), {})
    page = document(list(PARTS), plain, "a4", 7)
    assert not any(each.name in page for each in illusions.Edition.house().illusions)
