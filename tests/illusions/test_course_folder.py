"""A teacher's folder: what is found in it, and `illusions new` and `illusions check`."""

import json
import os
import subprocess
import sys

import pytest

from illusions import Edition, IllusionsError, pages, shipped
from illusions.app.cli import main
from illusions.store import Store
from illusions.store.backups import backup, restore
from illusions.teaching.contents import contents, first_deal
from illusions.teaching.folders import picture
from illusions.teaching.made import MadeCourse, MadeLesson, Step
from tests.teacher import KEEP_THE_ACE, POSITION, asking, write_notebook


def command(*words):
    done = subprocess.run(
        [sys.executable, "-m", "illusions", *map(str, words)], capture_output=True, text=True
    )
    assert "Traceback" not in done.stderr
    return done.returncode, (done.stdout + done.stderr).splitlines()


def test_lessons_come_in_the_order_given_and_then_as_people_number_them(folder):
    for name in ("10 last", "9 next", "first", ".hidden"):
        write_notebook(folder / f"{name}.ipynb", f"# 3. On *{name}*\n\nA [sentence](x). More.")
    MadeCourse("Club", [MadeLesson("Clicked", [Step("Hello")])]).save_in(folder)
    (folder / "course.toml").write_text('title = "Mine"\nlessons = ["first.ipynb", "02-tricks"]')
    found = contents()
    assert [(title, [page.title for page in each]) for title, each in found.courses] == [
        ("Mine", ["On first", "Tricks", "On 9 next", "On 10 last"]),
        ("Club", ["Clicked"]),
    ]
    assert found.pages["first"].summary == "A sentence" and not found.problems


def test_a_saved_notebook_is_served_as_it_is_now(folder):
    assert pages.notebook("mine") is None
    for words in ("# One", "# Two"):
        write_notebook(folder / "mine.ipynb", words)
        assert pages.notebook("mine")["cells"][0]["source"] == words
    for encoding in ("utf-8-sig", "utf-16"):
        text = json.dumps({"cells": [{"cell_type": "markdown", "source": ["# Zoë"]}]})
        (folder / "mine.ipynb").write_text(text, encoding=encoding)
        assert contents().pages["mine"].title == "Zoë"


def test_one_bad_file_costs_only_itself(folder):
    write_notebook(folder / "good.ipynb", "# Good")
    write_notebook(folder / "console.ipynb", "# Mine")
    (folder / "cut.ipynb").write_text('{"cells": [')
    (folder / "course.toml").write_text('lessons = ["02-trick"]\ntitel = "x"')
    found = contents()
    assert list(found.pages) == ["good"]
    causes = ["console.ipynb: the app has", "cut.ipynb: is not a whole", '"title"', '"02-tricks"']
    assert all(cause in problem for cause, problem in zip(causes, found.problems, strict=True))
    assert "Console()" in pages.notebook("console")["cells"][-1]["source"]
    with pytest.raises(IllusionsError, match="is not a whole notebook"):
        pages.notebook("cut")


def test_a_folder_may_have_its_own_version_of_our_lesson(folder):
    write_notebook(folder / "02-tricks.ipynb", "# My tricks")
    assert pages.notebook("02-tricks")["cells"][0]["source"] == "# My tricks"


def test_the_courses_edition_is_what_new_games_start_from(folder):
    edition = Edition.house().changed("Our box", illusions={"levitation": {"amount": 2}})
    edition.save(folder / "box.toml")
    (folder / "course.toml").write_text('edition = "box.toml"')
    assert first_deal("prestige").edition == edition and not contents().problems
    (folder / "box.toml").unlink()
    assert first_deal("prestige").edition == Edition.house()
    assert "box.toml: cannot be opened" in contents().problems[0]


def test_only_pictures_inside_the_folder_are_served(folder):
    for name in ("a.PNG", "in/b.svg", "notes.txt", ".git/c.png", "../outside.png"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(b"x")
    if os.name == "posix":
        (folder / "link.png").symlink_to(folder.parent / "outside.png")
    assert picture("a.PNG") and picture("in/b.svg")
    refused = "notes.txt", ".git/c.png", "../outside.png", "link.png", "a\0.png", "x" * 999 + ".png"
    assert not any(map(picture, (*refused, str(folder.parent / "outside.png"))))


@pytest.fixture
def installed(monkeypatch):
    monkeypatch.setattr(shipped, "_PACKAGED", shipped._CHECKOUT)
    monkeypatch.setattr(shipped, "_CHECKOUT", None)


def test_edits_in_plain_lab_reach_the_app_and_untouched_copies_do_not(installed):
    copies = pages.editable()
    ours = pages.notebook("02-tricks")
    assert contents().courses == [] and not pages.is_teachers("02-tricks")
    write_notebook(copies / "02-tricks.ipynb", "# Edited")
    write_notebook(copies / "new.ipynb", "# New")
    assert pages.notebook("02-tricks")["cells"][0]["source"] == "# Edited"
    assert list(contents().pages) == ["new"] and pages.folder_of("new") == copies

    (copies / "as-copied.json").unlink()  # as an earlier release left its copies
    assert pages.notebook("02-tricks") == ours
    pages.editable()
    assert pages.notebook("02-tricks") == ours


def test_notebooks_from_a_backup_are_not_run_until_the_user_says_so(
    installed, tmp_path, monkeypatch
):
    ours = pages.notebook("home")
    for name in ("home", "new"):
        write_notebook(pages.editable() / f"{name}.ipynb", "print('mine')")
    backup(Store(), tmp_path / "sent")
    restore(Store(), tmp_path / "sent")  # which changes no notebook here
    assert pages.notebook("new")

    monkeypatch.setenv("ILLUSIONS_HOME", str(tmp_path / "another computer"))
    restore(Store(), tmp_path / "sent")
    copies = pages.editable()
    assert pages.notebook("home") == ours and pages.notebook("new") is None
    assert "came from a backup" in contents().problems[0]
    (copies / "FROM-A-BACKUP.txt").unlink()
    assert pages.notebook("home") != ours and pages.notebook("new")


def test_the_first_course_passes_its_check_and_is_never_written_over(tmp_path, home):
    folder = tmp_path / "new course"
    assert command("new", folder)[0] == 0
    assert command("check", folder) == (0, ["Checked 4 lessons and 1 exercise file: no problems."])
    assert not home.exists()
    (folder / "course.toml").write_text("# mine")
    assert command("new", folder)[0] == 1 and (folder / "course.toml").read_text() == "# mine"


def test_check_names_the_file_the_cell_and_the_cause_of_each_problem(folder):
    write_notebook(
        folder / "a.ipynb",
        "# A ![map](map.png) and [on](nowhere.ipynb), [home](home.ipynb)",
        "x = 1 / 0",
        "x",
        asking("who_win"),
        asking("pick_suit", "hard.toml"),
    )
    write_notebook(folder / "b.ipynb", "pass", "import os; os._exit(1)")
    hard = POSITION.replace("JH AH", "2H 4H")
    (folder / "hard.toml").write_text(f'question = "?"\ngoal = "win the trick"\n{hard}')
    steps = [Step(exercise=KEEP_THE_ACE), Step(exercise=f'question = "?"\n{POSITION}')]
    MadeCourse("Club", [MadeLesson("One", steps)]).save_in(folder)
    status, lines = command("check", folder)
    expected = [
        "hard.toml: There is no sure way",
        'club-lessons.toml, lesson "One", step 2: has no answer yet',
        'a.ipynb, cell 1: "map.png" is not a picture',
        'a.ipynb, cell 1: it links to "nowhere.ipynb"',
        "a.ipynb, cell 2: ZeroDivisionError: division by zero",
        'a.ipynb, cell 4: Exercise 1: "who_win" is not a kind of exercise. Did you mean "who_wins"',
        "a.ipynb, cell 5: Exercise 2: hard.toml: There is no sure way",
        "b.ipynb, cell 2: ended Python itself.",
        "Checked 3 lessons and 1 exercise file: 8 problems.",
    ]
    assert [line[: len(start)] for line, start in zip(lines, expected, strict=False)] == expected
    assert status == 1


@pytest.mark.parametrize("name", ["serve", "host", "lab", "check"])
def test_whatever_runs_a_course_says_so_and_names_a_missing_folder(name, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([name, "--help"])
    assert "Notebooks are programs, and run as you" in " ".join(capsys.readouterr().out.split())
    assert main([name, *([] if name == "check" else ["--course"]), str(tmp_path / "no")]) == 1
    assert "There is no folder" in capsys.readouterr().err


def test_a_made_course_comes_back_whole_from_its_file_and_its_link(folder):
    odd = "a \"\"\" ''' \\ <b> ünï\n\n  indented\t"
    steps = [Step(odd), Step(exercise=KEEP_THE_ACE), Step(kind="who_wins", level=2)]
    course = MadeCourse(odd, [MadeLesson(odd, steps)])
    assert MadeCourse.load(course.save_in(folder)) == course
    assert MadeCourse.from_link(f"See http://x/{course.link()} soon") == course
    assert course.save_in(folder) != course.save_in(folder)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 2\nlessons = []", "Upgrade"),
        ('[[lessons]]\n[[lessons.steps]]\ncode = "import os"', "code: unknown key"),
        ('[[lessons]]\n[[lessons.steps]]\ntext = "a"\nkind = "b"', "a step of its own"),
        ("[[lessons]]\nid = 1\n[[lessons]]\nid = 1", "used twice"),
        ("[[lessons]]\n" * 101, "limit of 100"),
        (POSITION, "is a position, not a course"),
    ],
)
def test_a_bad_course_file_is_refused_with_its_cause(text, cause, folder):
    (folder / "x.toml").write_text(text)
    with pytest.raises(IllusionsError, match=f"(?s)x.toml: .*{cause}"):
        MadeCourse.load(folder / "x.toml")
