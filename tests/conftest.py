import os
import tempfile

import pytest


def pytest_configure(config):
    # Notebooks and doctests run outside fixtures, and must not touch the user's saved games.
    home = tempfile.TemporaryDirectory(prefix="illusions-tests-")
    config.add_cleanup(home.cleanup)
    os.environ["ILLUSIONS_HOME"] = home.name


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ILLUSIONS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
