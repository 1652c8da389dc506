from pathlib import Path

import pytest
from studios import LAPTOP, Studio


@pytest.fixture(scope="module")
def _running(tmp_path_factory):
    """One server for a module, as starting it takes longer than most tests."""
    started = Studio(tmp_path_factory.mktemp("studio"))
    yield started
    started.stop()


@pytest.fixture
def studio(_running, monkeypatch):
    """Its folder is empty, and is the current one."""
    for path in sorted(_running.folder.rglob("*"), reverse=True):
        Path.rmdir(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    monkeypatch.chdir(_running.folder)
    return _running


@pytest.fixture
def page(phone):
    return phone(**LAPTOP, locale="en-GB")
