"""Installed outside the checkout, the picker, the games and the examples still run."""

import json
import os
import sysconfig
import venv

import pytest

from tests.support.desktop import OBSERVED
from tests.support.installs import fresh_copy, run


def by_the_readme(environment, source):
    """With the pip that Python comes with, and a real resolve."""
    venv.create(environment, symlinks=True, with_pip=True)
    run(environment / "bin" / "pip", "install", "--no-compile", ".", cwd=source)


def from_git(environment, source):
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *command)
    venv.create(environment, symlinks=True)
    packages = next(environment.glob("lib/*/site-packages"))
    # The dependencies are borrowed. The checkout is not: its own .pth file goes unread.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    offline = ["--ignore-installed", "--no-deps", "--no-build-isolation", "--no-index"]
    pip = [environment / "bin" / "python", "-m", "pip", "install", *offline]
    # The other way compiles the kernel, which takes most of the time.
    run(*pip, f"git+{source.as_uri()}", env=os.environ | {"ARCADEKIT_PURE": "1"})


@pytest.mark.parametrize("install", [pytest.param(by_the_readme, marks=pytest.mark.full), from_git])
def test_an_installed_copy_plays_every_game(desktop, tmp_path, install):
    install(environment := tmp_path / "environment", fresh_copy(tmp_path / "source"))
    python, arcadekit = environment / "bin" / "python", environment / "bin" / "arcadekit"
    assert list(environment.glob("lib/*/site-packages/arcadekit/py.typed"))
    assert "homewars" in run(arcadekit, "list", cwd=tmp_path)
    run(
        python,
        "-c",
        "from arcadekit.tools.new import *; new_project('Fox', 'platformer')",
        cwd=tmp_path,
    )
    played = run(arcadekit, "sim", "Fox", "--bot", "--ticks", "200", cwd=tmp_path)
    assert json.loads(played)["tick"] == 200

    app = desktop.start_program([python, OBSERVED, "arcadekit"], cwd=tmp_path, stepped=True)
    for game in ("flappy", "homewars", "snake"):
        app.until(screen="Picker")
        app.key("Return", "Return")
        app.advance(game=game, tick=6)
        app.key("Escape", "Up", "Return", "Escape", "Right")
    assert (app.close(), app.output) == (0, "")
