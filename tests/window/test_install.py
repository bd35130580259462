"""Installed outside the checkout, the picker and the games still run."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.desktop import OBSERVED

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "-q"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def wheel(folder):
    run(*PIP, "wheel", *OFFLINE, "-w", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    folder.mkdir()
    for name in ("arcadekit", "games", "assets"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *command)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_plays_every_game(desktop, tmp_path, source):
    venv.create(environment := tmp_path / "environment", symlinks=True)
    python = environment / "bin" / "python"
    packages = next(environment.glob("lib/*/site-packages"))
    # The dependencies are borrowed. The checkout is not: its own .pth file goes unread.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    run(python, "-m", "pip", "install", "--ignore-installed", *OFFLINE, source(tmp_path / "source"))
    assert (packages / "arcadekit" / "py.typed").exists()
    assert "homewars" in run(environment / "bin" / "arcadekit", "list", cwd=tmp_path)

    app = desktop.start_program([python, OBSERVED, "arcadekit"], cwd=tmp_path)
    for game in ("flappy", "homewars", "snake"):
        app.until(screen="Picker")
        app.key("Return", "Return")
        app.until(lambda state: state["tick"] > 5, game=game)
        app.key("Escape", "Up", "Return", "Escape", "Right")
    assert (app.close(), app.output) == (0, "")
