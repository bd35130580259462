import json
import shutil
import sys
from pathlib import Path

import pytest
from PIL import Image
from PyInstaller.archive.readers import CArchiveReader

from arcadekit.tools import build
from arcadekit.tools.source import FRAMEWORK
from tests.support.desktop import wait_for

pytestmark = pytest.mark.linux

EXAMPLES = Path(__file__).parents[2] / "examples"
LAUNCHER = build.FREEZING / "launcher.py"
SCRIPT = f'#!/bin/sh\nexec "{sys.executable}" -P "$(dirname "$0")/_internal/launcher.py" "$@"\n'
TWO_MODES = """\
from pathlib import Path
import arcadekit as ak
HERE = Path(__file__).parent
{top}
class Mine(ak.Game):
    id, intro_ticks, modes = "mine", 0, {{"easy": 1, "hard": 2}}
    def play(self, pad):
        if self.mode == 2: {play}
        self.finish()
class Look(ak.View[Mine]):
    def update(self):
        if self.game.mode == 2 and self.run.tick: {view}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield tmp_path
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(str(tmp_path)):
            del sys.modules[name]


@pytest.fixture
def unfrozen(monkeypatch):
    """A build whose executable is a script that runs the launcher with this Python.

    Returns the libraries that PyInstaller would have been asked for.
    """
    libraries = set()

    def freeze(work):
        plan = json.loads((work / "plan.json").read_text())
        libraries.update(plan["libraries"])
        made = work / "dist" / plan["program"]
        shutil.copytree(work / "payload", made / "_internal")
        shutil.copy(LAUNCHER, made / "_internal")
        (made / plan["program"]).write_text(SCRIPT)
        (made / plan["program"]).chmod(0o755)
        (work / "bundled.json").write_text('{"files": [], "system": []}')

    monkeypatch.setattr(build, "_freeze", freeze)
    return libraries


@pytest.fixture
def unplayed(unfrozen, monkeypatch):
    """For tests of what is in the folder, which need not wait for the build to play."""
    monkeypatch.setattr(build, "Rehearsal", lambda *_: None)
    monkeypatch.setattr(build, "_rehearse", lambda *_: None)


def names_in(out):
    return {path.name for path in out.rglob("*")}


def test_a_file_takes_its_maps_images_and_modules_along(cli, unfrozen, folder):
    work = folder / "my games"
    shutil.copytree(EXAMPLES / "assets", work / "assets")
    (work / "levels").mkdir()
    for name in ("levels/bonus1.txt", "levels/bonus2.txt", "diary.txt"):
        (work / name).write_text("###\n#.#\n###\n")
    (work / "late.py").write_text("import sched\n")
    (work / "other_game.py").write_text("import smtplib\n")
    extra = """
BONUS = ak.TileMap.load("my games/levels/bonus1.txt")
def later():
    import late
"""
    (work / "random.py").write_text((EXAMPLES / "platformer.py").read_text() + extra)
    assert cli("build", work / "random.py").returncode == 0
    out = folder / "dist" / "platformer"
    assert {"late.py", "bonus1.txt"} <= names_in(out)
    assert not {"other_game.py", "diary.txt", "bonus2.txt"} & names_in(out)
    assert "sched" in unfrozen
    assert "smtplib" not in unfrozen


@pytest.mark.parametrize(
    "layout", ["plain", "src", pytest.param("borrowed", marks=pytest.mark.full)]
)
def test_other_layouts_play_from_the_build(cli, unfrozen, folder, layout):
    rules = "import arcadekit as ak\nclass Mine(ak.Game):\n    id = 'mine'\n"
    view = "import arcadekit as ak\nfrom {}rules import Mine\nclass Look(ak.View[Mine]): pass\n"
    point = "[project.entry-points.'arcadekit.games']\nmine = 'stones.rules:Mine'"
    files = {
        "plain": {"rules.py": rules, "view.py": view.format("")},
        "src": {
            "pyproject.toml": point,
            "src/stones/__init__.py": "",
            "src/stones/rules.py": rules,
            "src/stones/view.py": view.format("."),
        },
        "borrowed": {
            "game.py": "from games.flappy.rules import Flappy\nclass Mine(Flappy): id = 'mine'"
        },
    }[layout]
    for name, text in files.items():
        (folder / layout / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / layout / name).write_text(text)
    assert cli("build", layout).returncode == 0
    assert "view.py" in names_in(folder / "dist" / "mine")


def write_game(top="", play="pass", view="pass"):
    Path("g/parts").mkdir(parents=True)
    Path("g/game.py").write_text(TWO_MODES.format(top=top, play=play, view=view))
    Path("g/parts/boss.py").touch()
    Path("g/level2.txt").write_text("7")
    Image.new("RGB", (4, 4)).save("g/ship2.png")
    shutil.copy(EXAMPLES / "assets/tanks/fire.wav", "g/zap2.wav")


def test_a_build_that_lacks_an_ignored_module_is_refused_with_the_line_that_mends_it(cli, unfrozen):
    write_game(top="import parts.boss")
    Path("g/.gitignore").write_text("parts/")
    result = cli("build", "g/game.py")
    assert (result.returncode, list(Path("dist").iterdir())) == (2, [])
    assert f"{Path('g/game.py').resolve()}, line 4: ModuleNotFoundError" in result.stderr
    assert "parts/boss.py: git-ignored" in result.stderr
    lines = [line.strip() for line in result.stderr.splitlines() if line.startswith("  ")]
    Path("g/pyproject.toml").write_text("\n".join(lines[-2:]))
    assert cli("build", "g/game.py").returncode == 0


@pytest.mark.parametrize(
    ("parts", "missing"),
    [
        ({"play": '(HERE / f"level{self.mode}.txt").read_text()'}, "level2.txt"),
        ({"view": 'self.spawn(ak.Actor(9, 9, 4, 4)).image = f"ship{2}"'}, "ship2.png"),
        ({"view": 'self.sound(f"zap{2}")'}, "zap2.wav"),
        (
            {"play": 'self.score = sum(int(f.read_text()) for f in HERE.glob("*.txt"))'},
            "level2.txt",
        ),
    ],
    ids=["rules", "image", "sound", "no error"],
)
def test_a_file_that_only_a_later_mode_or_its_view_uses_is_missed(cli, unfrozen, parts, missing):
    write_game(**parts)
    result = cli("build", "g/game.py")
    assert (result.returncode, "in the mode 'hard'" in result.stderr) == (2, True), result.stderr
    assert f'include = ["{missing}"]' in result.stderr


def test_a_mistake_in_the_game_itself_is_shown_with_the_makers_own_paths(cli, unfrozen, folder):
    write_game(view='self.sound("zip-zap")')
    said = cli("build", "g/game.py").stderr
    assert f"{folder}/g/game.py, line 12: " in said and f"zip-zap.wav in {folder}/g/assets" in said
    assert "include" not in said


def test_a_build_that_would_play_without_its_view_is_refused(cli, unfrozen):
    cli("new", "rocks")
    Path("rocks/.gitignore").write_text("view.py")
    result = cli("build", "rocks")
    assert (result.returncode, 'include = ["rocks/view.py"]' in result.stderr) == (2, True)


def test_an_installed_game_takes_its_view_bot_and_only_its_own_assets(cli, unplayed, folder):
    assert cli("build", "flappy", "--out", "here").returncode == 0
    inside = folder / "here" / "_internal"
    assert {"rules.py", "view.py", "bot.py"} <= names_in(inside / "game" / "games" / "flappy")
    assert {path.name for path in (inside / "arcadekit_assets").iterdir()} == {"common", "flappy"}


def test_it_replaces_only_what_it_made(cli, unplayed, folder):
    out = folder / "dist" / "flappy"
    out.mkdir(parents=True)
    (out / "notes.txt").write_text("mine")
    result = cli("build", "flappy")
    assert (result.returncode, "not an earlier build" in result.stderr) == (2, True)
    assert names_in(out) == {"notes.txt"}

    (out / "notes.txt").unlink()
    assert cli("build", "flappy").returncode == 0
    (out / "notes.txt").write_text("mine")
    (out / "_internal" / "stale").touch()
    assert cli("build", "flappy").returncode == 0
    assert (out / "notes.txt").read_text() == "mine"
    assert "stale" not in names_in(out)
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize("out", [".", "rocks", "rocks/rocks/assets/made", "rocks/rocks/made", "x"])
def test_it_never_lands_on_or_among_the_games_files(cli, unfrozen, folder, out):
    cli("new", "rocks")
    Path("x").symlink_to("rocks/rocks")
    before = names_in(folder)
    result = cli("build", "rocks", "--out", out)
    assert (result.returncode, "the game's own files" in result.stderr) == (2, True)
    assert {name for name in names_in(folder) - before if "pyc" not in name} == set()


def test_it_keeps_a_licence_file_that_the_maker_put_beside_an_old_build(cli, unplayed, folder):
    (folder / "old" / "_internal").mkdir(parents=True)
    (folder / "old" / "_internal" / build.MARK).write_text("{}")
    (folder / "old" / "LICENSES.txt").write_text("mine")
    assert "is in the way" in cli("build", "flappy", "--out", "old").stderr
    (folder / "old" / "LICENSES.txt").rename(folder / "old" / "mine.txt")
    assert cli("build", "flappy", "--out", "old").returncode == 0


def test_it_prints_what_went_in_and_takes_the_games_licence(cli, unplayed, folder):
    cli("new", "rocks")
    (folder / "rocks" / "LICENSE").write_text("Rocks are free.")
    (folder / "rocks" / "rocks" / "notes.txt").write_text("")
    printed = cli("build", "rocks").stdout
    assert "rocks/assets/gem.png" in printed
    assert "Left out:\n  rocks/notes.txt: not named" in printed
    assert "Rocks are free." in (folder / "dist" / "rocks" / "LICENSES.txt").read_text()


def test_a_listed_file_goes_in_and_a_game_with_no_id_is_told(cli, unplayed, folder):
    Path("game.py").write_text("import arcadekit as ak\nclass Mine(ak.Game): pass")
    for name in (".motd", "story.txt", "diary.txt"):
        Path(name).write_text("Hello")
    result = cli("build", "game.py", "--include", ".motd", "--include", "story.txt")
    assert names_in(folder / "dist/mine/_internal/game") == {"game.py", ".motd", "story.txt"}
    assert "Mine has no id" in result.stdout


def test_a_build_that_does_not_start_is_not_handed_over(cli, unfrozen, monkeypatch, folder):
    freeze = build._freeze

    def freeze_badly(work):
        freeze(work)
        (work / "dist/flappy/flappy").write_text("#!/bin/sh\necho No module named lost; exit 1")

    monkeypatch.setattr(build, "_freeze", freeze_badly)
    result = cli("build", "flappy")
    assert (result.returncode, "No module named lost" in result.stderr) == (1, True)
    assert not list((folder / "dist").iterdir())


def test_without_pyinstaller_it_says_how_to_get_it(cli, monkeypatch, folder):
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    result = cli("build", "flappy")
    assert result.returncode == 2
    assert "pip install" in result.stderr
    assert "'pyinstaller>=6.16'" in result.stderr
    assert not (folder / "dist").exists()


def contents(executable):
    """Each file of a build, and each module packed inside its executable."""
    for file in filter(Path.is_file, executable.parent.rglob("*")):
        yield file.name, file.read_bytes()
    archive = CArchiveReader(str(executable))
    yield from ((name, archive.extract(name)) for name in archive.toc)
    modules = archive.open_embedded_archive("PYZ.pyz")
    yield from ((name, modules.extract(name, raw=True) or b"") for name in modules.toc)


def test_the_build_plays_in_a_window_with_no_python(cli, desktop, folder):
    # Greek letters come from Arcade's font, which the build must keep.
    cli("new", "Ωmega Rocks")
    # A CSS colour comes from a data file, and the first gem ends the run.
    (rules,) = folder.glob("*/*/rules.py")
    text = rules.read_text().replace("self.gems += 1", "self.finish()")
    rules.write_text(text.replace("32, 22)", '32, 22, color="peachpuff")'))
    result = cli("build", "Ωmega Rocks", "--out", "made")
    assert result.returncode == 0, result.stderr
    shutil.rmtree("Ωmega Rocks")
    moved = (folder / "made").rename(folder / "Zoë's games")
    (executable,) = moved.glob("mega-rocks-*")
    licences = (moved / "LICENSES.txt").read_text()
    for name in ("arcadekit", "arcade", "pyglet", "pillow", "msgspec", "Python", "The Liberation"):
        assert f"=\n{name} " in licences
    assert "SIL OPEN FONT LICENSE" in licences
    assert "=\npytest " not in licences
    private = [f"{path}/".encode() for path in (Path.home(), folder, sys.prefix, EXAMPLES.parent)]
    assert not [name for name, data in contents(executable) if any(p in data for p in private)]
    assert len(list(moved.rglob("_compiled*.so"))) == len(list(FRAMEWORK.rglob("_compiled*.so")))
    assert sum(path.lstat().st_size for path in moved.rglob("*")) < 60 * 2**20

    program = desktop.start_program([executable], "/", {"PATH": "/nowhere"}, clean_env=True)
    program.key("Return")
    desktop.xdotool("keydown", "Up")

    def has_scored():
        assert program.process.poll() is None, program.output
        return [row["score"] for row in json.loads(cli("scores", "--json").stdout)] == [10]

    wait_for(has_scored, lambda: f"a gem to be grabbed: {program.output}")
    program.process.terminate()
    program.wait()
    assert program.output == ""
