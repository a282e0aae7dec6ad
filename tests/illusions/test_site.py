"""The parts of `illusions site` that need no download. tests/browser builds a whole site."""

import json

import pytest

from illusions.app import cli
from illusions.app.site import runtime, sources
from illusions.core.errors import IllusionsError
from tests.teacher import KEEP_THE_ACE, write_notebook


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ILLUSIONS_CACHE", str(tmp_path / "cache"))


def test_only_lessons_and_the_files_that_they_name_are_published(folder):
    prose = "# Hi\n![](art/my%20hat.png)"
    write_notebook(
        folder / "mine.ipynb", prose, "import os, helper\nopen('odds.csv'), 'remarks.csv'"
    )
    notebook = json.loads((folder / "mine.ipynb").read_text())
    notebook["cells"][1]["outputs"] = [{"output_type": "stream", "text": "Ada failed"}]
    (folder / "mine.ipynb").write_text(json.dumps(notebook))
    named = {"art/my hat.png", "helper.py", "odds.csv", "exercises/ace.toml"}
    for name in (
        *named,
        "marks.csv",
        "help.py",
        "Hi",
        "art/class.png",
        ".secret.toml",
        "old/site/ace.toml",
    ):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(KEEP_THE_ACE)
    files = sources.course(folder)
    assert files.keys() == {"mine.ipynb", *named}
    assert b"Ada failed" not in files["mine.ipynb"]


def test_a_users_own_notebook_among_ours_is_not_published(tmp_path, monkeypatch):
    (tmp_path / "home.ipynb").write_bytes((sources.shipped() / "home.ipynb").read_bytes())
    write_notebook(tmp_path / "diary.ipynb", "# Private")
    monkeypatch.setattr(sources, "shipped", lambda: tmp_path)
    assert [name for name in sources.code() if name.endswith(".ipynb")] == [
        "illusions/notebooks/home.ipynb"
    ]


def test_a_folder_with_other_files_is_refused(tmp_path, capsys):
    (tmp_path / "thesis.txt").write_text("mine")
    assert (
        cli.main(["site", str(tmp_path)]) == cli.main(["site", str(tmp_path / "thesis.txt")]) == 1
    )
    assert capsys.readouterr().err.count("Name a new folder") == 2


@pytest.mark.parametrize(("missing", "advice"), [("npm", "Install Node.js"), ("pip", "ensurepip")])
def test_it_says_what_to_install(missing, advice, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(runtime, "find_spec", lambda name: None)
    monkeypatch.setattr("shutil.which", lambda name: None if missing in name else name)
    assert cli.main(["site", str(tmp_path / "out")]) == 1
    assert advice in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_download_that_is_not_the_pinned_one_is_not_used(tmp_path, monkeypatch):
    def npm(failure, command, folder):
        (folder / f"pyodide-{runtime.PYODIDE}.tgz").write_bytes(b"something else")

    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr(runtime, "_run", npm)
    with pytest.raises(IllusionsError, match="another file than the pinned"):
        runtime.runtime()
    assert not any((tmp_path / "cache").iterdir())


def test_a_new_course_has_a_workflow_that_publishes_it(tmp_path):
    assert cli.main(["new", str(tmp_path / "mine")]) == 0
    workflow = (tmp_path / "mine" / ".github" / "workflows" / "site.yml").read_text()
    assert "--course ." in workflow
