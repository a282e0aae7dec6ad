import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ILLUSIONS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def nothing_left_of_a_course(monkeypatch):
    """`--course` and a room's pages change the process that they run in."""
    monkeypatch.setenv("ILLUSIONS_COURSE", "")
    monkeypatch.chdir(".")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty course, as if it had been named by --course."""
    (folder := tmp_path.resolve() / "My course").mkdir()
    monkeypatch.setenv("ILLUSIONS_COURSE", str(folder))
    return folder
