import json
import math
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.core.errors import UserError
from arcadekit.tools.new import new_project

FULL = pytest.mark.full
EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.py"))
NAMES = [
    "Space Rocks", "2048", "class", "random", "arcade", "snake", "test", "tests", "Café Noël",
    "Змейка", "贪吃蛇", "!!!", 'He said """hi""" \'x\'', "[bold]a[b]",
    "back\\slash\\N", "$package {x} %s", "x" * 200, "🚀", "rules", "a.py", "None",
]  # fmt: skip


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield tmp_path / "work"
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(str(tmp_path)):
            del sys.modules[name]


@pytest.mark.parametrize("name", NAMES)
def test_any_name_gives_a_game_that_plays(cli, name):
    if sys.platform == "win32" and (len(name) > 100 or not set(name).isdisjoint('"\\')):
        pytest.skip("no folder has such a name on Windows")
    assert cli("new", name).returncode == 0
    outcome = cli("sim", name, "--bot", "--ticks", 200)
    assert json.loads(outcome.stdout)["watch"]["gems"] >= 1
    game = catalog.find(name).game
    project = tomllib.loads(Path(name, "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert game.title == project["description"] == name
    assert project["dependencies"] == []
    assert game.id not in ("snake", "flappy", "homewars")
    assert game.__module__.partition(".")[0] not in (*sys.stdlib_module_names, "arcade", "test")


def test_names_in_other_scripts_do_not_share_an_id(cli):
    for name in ("Змейка 2", "Тетрис 2"):
        cli("new", name)
    assert catalog.find("Змейка 2").game.id != catalog.find("Тетрис 2").game.id


@pytest.mark.parametrize("name", ["", " ", ".", "..", "AC/DC", "two\nlines", "x" * 300, "\udcff"])
def test_a_name_that_no_folder_can_have_is_refused(cli, folder, name):
    result = cli("new", name)
    assert result.returncode == 2
    assert len(result.stderr.splitlines()) == 1
    assert not list(folder.iterdir())


def test_it_never_overwrites(cli, folder):
    (folder / "mine").mkdir()
    (folder / "mine" / "README.md").write_text("mine")
    result = cli("new", "mine")
    assert (result.returncode, "already there" in result.stderr) == (2, True)
    assert [path.read_text() for path in (folder / "mine").iterdir()] == ["mine"]


def test_a_full_disk_leaves_nothing_behind(cli, folder, monkeypatch):
    write = Path.write_bytes

    def fill_up(path, data):
        if path.suffix == ".py":
            raise OSError(28, "No space left on device")
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    result = cli("new", "Rocks")
    assert (result.returncode, "No space left" in result.stderr) == (2, True)
    assert not list(folder.iterdir())


def test_the_project_passes_its_own_tests_and_check(cli, python):
    cli("new", "Space Rocks")
    result = python("-m", "pytest", "-q", cwd="Space Rocks", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    assert "3 passed" in result.stdout
    assert cli("check", "Space Rocks", "--seconds", 0.1).returncode == 0


def test_once_installed_it_is_listed_with_its_assets(cli, python, tmp_path):
    cli("new", "snake")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
    subprocess.run(build, cwd="snake", check=True, capture_output=True)
    site = tmp_path / "site"
    shutil.unpack_archive(next(Path("snake/dist").iterdir()), site, "zip")
    games = json.loads(python("-m", "arcadekit", "list", "--json", PYTHONPATH=str(site)).stdout)
    assert {"snake": "Snake", "my-snake": "snake"}.items() <= {
        g["id"]: g["title"] for g in games
    }.items()
    assert {path.suffix for path in site.glob("*/assets/*")} == {".png", ".wav"}


@pytest.mark.parametrize(
    "example",
    [
        pytest.param(file, marks=[] if file.stem in ("dodge", "platformer", "maze") else FULL)
        for file in EXAMPLES
    ],
    ids=lambda file: file.stem,
)
def test_any_example_starts_a_game_of_ones_own(cli, example):
    title = "Zoë's {big} $game"
    new_project(title, example.stem)
    game = catalog.find(title).game
    assert (vars(game)["id"], game.title) == ("zoes-big-game", title)
    assert Path(sys.modules[game.__module__].__file__).is_relative_to(Path.cwd())
    cli("--help")  # Takes what `new` printed.
    ours, theirs = (cli("sim", name, "--monkey", "--ticks", 150) for name in (title, example))
    assert json.loads(ours.stdout)["digest"] == json.loads(theirs.stdout)["digest"]
    named = example.read_text(encoding="utf-8")
    folders = {path.name for path in Path(title).glob("*/assets/*")}
    assert all(name in named or name == example.stem for name in folders)


@pytest.mark.parametrize("example", ["dodge", pytest.param("platformer", marks=FULL)])
def test_a_project_from_an_example_passes_its_own_tests(python, example):
    new_project("Comets", example)
    result = python("-m", "pytest", "-q", cwd="Comets", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    assert (result.returncode, "2 passed" in result.stdout) == (0, True), result.stdout
    assert "--seed" in python("-m", "comets", "--help", cwd="Comets").stdout


def test_an_unknown_example_is_refused_with_the_choices(folder):
    with pytest.raises(UserError, match=r"Did you mean 'pong'\? Choose from: .*dodge"):
        new_project("Mine", "pongg")
    assert not list(folder.iterdir())


def test_the_workflow_holds_no_title_and_installs_a_wheel_that_works(cli, python, tmp_path):
    title = "${{ secrets.TOKEN }} `x` $(y)"
    cli("new", title)
    workflow = Path(title, ".github/workflows/publish.yml").read_text()
    assert not any(part in workflow for part in ("secrets.", "`x`", "$(y)"))
    wheel = Path(title, re.search(r"ARCADEKIT: (.*)", workflow)[1])
    site = tmp_path / "site"
    python("-m", "pip", "install", "--no-deps", "--no-index", "--no-compile", "-t", site, wheel)
    where = "import arcadekit_assets as a, arcadekit.cli as c; print(a, c); c.main()"
    result = python("-c", where, "sim", title, "--bot", "--ticks", 200, PYTHONPATH=str(site))
    assert result.stdout.count(repr(str(site))[1:-1]) == 2, result.stderr
    assert json.loads(result.stdout.partition("\n")[2])["score"] >= 10


def test_the_saucer_is_no_faster_on_a_diagonal(cli):
    cli("new", "Rocks")

    def speed(held):
        run = ak.Run(catalog.find("Rocks").game)
        while run.phase is not ak.Phase.PLAY:
            run.step()
        for _ in range(10):
            run.step(ak.Pad(held=held))
        return math.hypot(run.game.saucer.vx, run.game.saucer.vy)

    assert speed(ak.Button.DOWN | ak.Button.LEFT) == pytest.approx(speed(ak.Button.LEFT))
    assert speed(ak.Button.LEFT) > 1
