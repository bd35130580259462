import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from arcadekit.core.errors import UserError
from arcadekit.tools.manifest import manifest_of
from arcadekit.tools.manifest.privacy import OUTSIDE, Privacy
from arcadekit.tools.source import Source

EXAMPLES = Path(__file__).parents[2] / "examples"
GAME = """\
import os
from pathlib import Path
import arcadekit as ak
HERE = Path(__file__).parent
class Mine(ak.Game):
    pass
"""
PROJECT = '[project.entry-points."arcadekit.games"]\nmine = "rocks.rules:Mine"\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The maker's home folder."""
    folder = tmp_path / "users" / "zoe"
    folder.mkdir(parents=True)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield folder
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(str(tmp_path)):
            del sys.modules[name]


def write(*names, **texts):
    for name, text in {**dict.fromkeys(names, "# x\n"), **texts}.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())


def manifest(game="game.py", include=()):
    source = Source(game)
    return manifest_of(source, source.load(), include)


def reasons(found):
    return {file.name: reason for file, reason in found.left_out.items()}


def test_a_game_in_the_home_folder_takes_only_what_it_names():
    code = """
NICK = (Path.home() / ".nickname").read_text()
def later(n, word):
    return ak.Actor(image="ship"), "Desktop", "Music", f"S{n}", f"{word}.png", f"{n}", "*"
"""
    private = ["holiday.jpg", "Screenshot 1.png", "2024.jpg", "Desktop/me.png", "Music/a.mp3"]
    write(".nickname", "ship.png", "logo.png", "diary.txt", *private, **{"game.py": GAME + code})
    found = manifest()
    assert set(found.files) == {"game.py", "ship.png", "logo.png"}
    assert reasons(found)[".nickname"] == "hidden"
    assert ".nickname: hidden" in found.report()
    assert "holiday.jpg: not named" in found.report()


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ('"cave.txt", "maps/c.dat"', {"cave.txt", "maps/c.dat"}),
        ('os.path.join(os.path.dirname(__file__), "maps", "a.txt")', {"maps/a.txt"}),
        ('MAPS / "b.txt"\nMAPS = HERE / "maps"', {"maps/b.txt"}),
        ('"ship_red", "ship_wreck:sinking"', {"ship_red.png", "ship_wreck.png"}),
        ('f"{n}.txt", "keys", "cave"', set()),
        ('f"level{n}.txt", "level%d.txt" % n, "level{}.txt".format(n)', set()),
        ('f"{n}keys.txt", f"ship_{n}", "red"', set()),
        ('HERE / "maps" / f"{n}.txt", (HERE / "maps").glob("*.txt")', set()),
        ('"", ".", "..", "/", "x" * 9, "\\0", "' + "x" * 5000 + '"', set()),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else None,
)
def test_only_names_that_are_written_in_full_bring_files(monkeypatch, code, wanted):
    write("g/keys.txt")
    monkeypatch.chdir("g")
    write("level1.txt", "2024.txt", "cave.txt", "ship_red.png", "ship_wreck.png")
    write("maps/a.txt", "maps/b.txt", "maps/c.dat")
    write(**{"game.py": f"{GAME}def later(n):\n    return {code}\n"})
    assert set(manifest().files) == {"game.py", *wanted}


def test_a_file_read_at_the_start_comes_alone_and_the_report_shows_its_neighbours():
    write("g/levels/1.txt", "g/levels/2.txt", *(f"g/a{n}.jpg" for n in range(20)))
    write(**{"g/game.py": GAME + '(HERE / f"levels/{1}.txt").read_text()'})
    found = manifest("g/game.py")
    assert set(found.files) == {"game.py", "levels/1.txt"}
    assert "Left out:\n  levels/2.txt: not named in full" in found.report()


def test_files_that_only_arcadekit_opens_stay_behind():
    code = '    def setup(self):\n        self.spawn(ak.Actor(0, 0, image="player"))\n'
    write("g/client_secret.json", "g/player.json", **{"g/game.py": GAME + code})
    for name in ("player.png", "passport.png"):
        Image.new("RGB", (4, 4)).save(f"g/{name}")
    assert set(manifest("g/game.py").files) == {"game.py", "player.png"}


def test_only_a_licences_usual_names_count():
    secrets = ("license-key.txt", "LICENSE-server.md", "notice-to-quit.txt", "assets/license-2.txt")
    write(*(f"g/{name}" for name in (*secrets, "LICENSE.md", "LICENSE-MIT", "COPYING")))
    write(**{"g/game.py": GAME})
    found = manifest("g/game.py")
    assert set(found.licences) == {"LICENSE.md", "LICENSE-MIT", "COPYING"}
    assert set(found.files) == {"game.py", "assets/license-2.txt", *found.licences}


def test_a_name_finds_the_file_that_the_game_would():
    write("ship.Png", "cafe\u0301.ogg", **{"game.py": GAME + 'NAMES = "ship.png", "caf\u00e9"'})
    assert len(manifest().assets) == 2


def test_a_map_brings_its_tilesets_and_images_and_a_sheet_its_json():
    shutil.copytree(EXAMPLES / "assets" / "meadow", "g/world")
    sheet = '{"frames": [{"spriteSourceSize": {}, "duration": 1}], "meta": {"image": "hero.png"}}'
    write("g/hero.png", **{"g/hero.json": sheet})
    write(**{"g/game.py": GAME + 'def later():\n    return "world/level.tmx", "hero"'})
    files = set(manifest("g/game.py").files)
    assert {"world/level.tmx", "world/tiles.tsx", "world/tiles.png", "hero.json"} <= files
    assert "world/fox.png" not in files


def test_a_package_keeps_its_secrets_and_its_tests():
    code = 'from . import helper\ndef later():\n    return "client_secret.json", "story.txt"'
    write("p/rocks/__init__.py", "p/rocks/helper.py", "p/rocks/upload.py", "p/rocks/story.txt")
    write("p/rocks/client_secret.json", "p/rocks/notes.txt", "p/rocks/art/rock.png", "p/LICENSE")
    write("p/rocks/assets/words.dat", "p/rocks/assets/.env", "p/rocks/assets/drafts/a.png")
    write("p/rocks/tests/test_it.py", "p/rocks/tests/shot.png")
    ignore = "\ufeffclient_*.json\r\n\r\ndrafts/\r\n"
    write(**{"p/rocks/rules.py": GAME + code, "p/pyproject.toml": PROJECT, "p/.gitignore": ignore})
    found = manifest("p/rocks/rules.py")
    inside = ["__init__.py", "rules.py", "helper.py", "story.txt"]
    assert set(found.files) == {"LICENSE", *(f"rocks/{n}" for n in [*inside, "assets/words.dat"])}
    assert reasons(found)["client_secret.json"] == reasons(found)["a.png"] == "git-ignored"
    assert list(found.licences) == ["LICENSE"]


def test_a_module_imported_by_a_text_comes_only_if_the_text_is_whole():
    code = """\
from importlib import import_module
def later(n):
    import_module("rocks.stage1"), import_module(".stage2", __package__)
    import_module(f"rocks.stage{n}")
"""
    write("rocks/__init__.py", *(f"rocks/stage{n}.py" for n in (1, 2, 3)))
    write(**{"rocks/rules.py": GAME + code})
    found = manifest("rocks")
    assert {Path(place).stem for place in found.code} == {"__init__", "rules", "stage1", "stage2"}
    assert "stage3.py: not named" in found.report()


def test_libraries_come_with_the_line_that_imports_them():
    code = """\
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    import pandas
def later():
    from numpy.linalg import norm
    import arcadekit.physics, keys
"""
    write("keys.py", **{"game.py": GAME + code, ".gitignore": "keys.py"})
    found = manifest()
    assert [(each.name, each.file.name, each.line) for each in found.libraries] == [
        ("numpy", "game.py", 11)
    ]
    assert "arcadekit.physics" in {each.name for each in found.imports}
    assert reasons(found) == {"keys.py": "git-ignored"}


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
def test_a_link_does_not_bring_in_what_is_outside_or_hidden():
    write(
        "passport.png",
        "Pictures/me.png",
        "g/.env",
        "g/real.png",
        "g/notes.txt",
        "g/assets/ship.png",
    )
    write(**{"g/game.py": GAME})
    links = {"a.png": "../../passport.png", "more": "../../Pictures", "b.txt": "../.env"}
    for link, target in {**links, "c.png": "../real.png", "loop": ".", "up": ".."}.items():
        Path("g/assets", link).symlink_to(target)
    found = manifest("g/game.py")
    assert set(found.files) == {"game.py", "assets/ship.png", "assets/c.png"}
    assert all("link" in reasons(found)[name] for name in ("a.png", "more", "up"))


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
def test_assets_that_is_a_link_to_the_games_folder_brings_nothing():
    write("g/notes.txt", **{"g/game.py": GAME})
    Path("g/assets").symlink_to(".")
    assert set(manifest("g/game.py").files) == {"game.py"}


def test_the_maker_lists_the_rest():
    write("g/.motd", "g/made/a.dat", "g/made/.env", "g/a.csv", "g/b.csv", "shared/words.txt")
    listing = '[tool.arcadekit]\ninclude = ["made", "*.csv"]'
    write(**{"g/game.py": GAME, "g/.gitignore": "made/", "g/pyproject.toml": listing})
    found = manifest("g/game.py", [".motd", "shared/words.txt"])
    inside = ("game.py", ".motd", "made/a.dat", "a.csv", "b.csv")
    assert set(found.files) == {"shared/words.txt", *(f"g/{name}" for name in inside)}


@pytest.mark.parametrize(
    ("include", "listing", "message"),
    [
        (["nothing.txt"], "", "--include 'nothing.txt': there is no such"),
        ([], 'include = "far.txt"', "must be a list"),
        ([], 'include = ["gone"]', "pyproject.toml: include 'gone'"),
        (["../far.txt"], "", "too far from the game"),
    ],
)
def test_a_bad_list_is_refused(include, listing, message):
    write("../far.txt", **{"game.py": GAME, "pyproject.toml": f"[tool.arcadekit]\n{listing}"})
    with pytest.raises(UserError, match=message):
        manifest(include=include)


def test_a_game_built_on_an_installed_one_takes_it_along_and_no_path_of_this_machine():
    write(**{"game.py": "from games.flappy.rules import Flappy\nclass Mine(Flappy):\n    id='m'"})
    found = manifest()
    assert {"game.py", "_installed/games/flappy/view.py"} <= set(found.files)
    assert (found.roots, found.cwd, found.libraries) == ([".", "_installed"], ".", [])
    assert [each.name for each in found.shipped_assets] == ["common", "flappy"]


def test_a_folder_that_is_ignored_as_a_whole_keeps_only_its_other_rules():
    write("toys/g/assets/a.png", "toys/g/assets/a.key")
    write(**{"toys/g/game.py": GAME, ".gitignore": "toys/\n*.key"})
    assert set(manifest("toys/g/game.py").files) == {"game.py", "assets/a.png"}


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.full) for n in range(2, 30))]
)
def test_it_ignores_what_git_ignores(folder, seed):
    rules = ["*.txt", "!a.txt", "/a.txt", "sub/", "!sub/", "sub/*", "**/deep", "deep/b.png", "b.*"]
    rules += ["!*.png", "# a.txt", "[ab].png", "sub/**/a.txt", "\\#c", "a.txt  ", "[", "!deep"]
    folders = ["", "sub/", "sub/deep/", "o[1]/", "o[1]/sub/"]
    files = [each + name for each in folders for name in ("a.txt", "b.txt", "b.png", "#c")]
    git = ["git", "-c", "core.quotePath=false"]
    subprocess.run([*git, "init", "-q"], check=True)
    chance = random.Random(seed)
    lists = [".gitignore", "sub/.gitignore", "o[1]/.gitignore", ".git/info/exclude", "mine"]
    write(*files, **{name: "\n".join(chance.sample(rules, 2)) for name in lists})
    write(**{".gitconfig": "[core]\n\texcludesFile = ~/mine\n"})
    command = [*git, "ls-files", "--others", "--exclude-standard"]
    kept = set(subprocess.check_output(command, text=True, env=os.environ).splitlines())
    privacy = Privacy(folder)
    assert {name for name in files if not privacy.reason(folder / name)} == kept & set(files)


def test_what_a_game_reads_from_the_players_home_is_not_the_makers_to_ship():
    code = """
NAME = (Path.home() / "name.txt").read_text()
PHOTOS = [file.read_bytes() for file in Path("~/Pictures").expanduser().glob("*.png")]
LETTERS = os.listdir(os.path.expanduser("~/Documents"))
"""
    write("name.txt", "Pictures/me.png", "Documents/tax.txt", **{"game.py": GAME + code})
    found = manifest()
    assert set(found.files) == {"game.py"}
    assert "in your home folder" in reasons(found)["name.txt"]


def test_a_file_with_the_makers_path_in_it_is_refused_unless_listed(folder):
    sheet = f'{{"frames": [],\n"meta": {{"image": "{folder.as_posix()}/art/hero.png"}}}}'
    write("g/assets/hero.png", **{"g/game.py": GAME, "g/assets/hero.json": sheet})
    with pytest.raises(UserError, match=r"hero\.json, line 2: .*zoe is a path on this computer"):
        manifest("g/game.py")
    assert "assets/hero.json" in manifest("g/game.py", ["assets/hero.json"]).files


def test_code_from_outside_is_left_out_unless_it_is_installed(folder):
    write("g/late.py", "shared/util.py", "libraries/maths/__init__.py")
    code = 'import sys; sys.path.append(str(HERE.parent / "shared"))\nimport util, maths'
    write(**{"g/game.py": GAME + code})
    sys.path.append(str(folder / "libraries"))
    found = manifest("g/game.py")
    assert (set(found.files), reasons(found)) == ({"game.py"}, {"util.py": OUTSIDE})
    assert [each.name for each in found.libraries] == ["maths"]
