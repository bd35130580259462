import compileall
import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.support.desktop import Desktop
from tests.support.player import Player

pytest_plugins = ["tests.support.systems"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the proofs at their full length")


def pytest_sessionstart(session):
    # Under PYTHONDONTWRITEBYTECODE, each process that a test starts would compile all of this anew.
    for package in ("arcadekit", "games"):
        compileall.compile_dir(session.config.rootpath / package, quiet=1)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture
def full(request):
    return request.config.getoption("--full")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder of the test's own, with a name as awkward as a real user's."""
    folder = tmp_path / "Zoë's data [1]"
    monkeypatch.setenv("ARCADEKIT_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("DISPLAY", raising=False)
    return folder


@pytest.fixture
def desktop(tmp_path, home):
    """A virtual screen of the test's own."""
    with Desktop(tmp_path) as desktop:
        yield desktop


@pytest.fixture
def player(home):
    """Someone at a cabinet that has no window."""
    player = Player()
    yield player
    player.close()


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs `arcadekit ARGS` in this process, and returns its status, output and errors."""
    from arcadekit.cli import main

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["arcadekit", *map(str, args)])
        status = 0
        try:
            main()
        except SystemExit as outcome:
            status = outcome.code
        return subprocess.CompletedProcess(args, status, *capsys.readouterr())

    return run


@pytest.fixture
def python():
    """Runs `python ARGS` as a process of its own."""

    def run(*args, cwd=None, **env):
        command = [sys.executable, *map(str, args)]
        return subprocess.run(
            command, capture_output=True, text=True, timeout=120, cwd=cwd, env=os.environ | env
        )

    return run
