import os
import sys
import textwrap

import pytest
from PIL import Image

from arcadekit.tools.dev import endless_loops
from tests.support.desktop import wait_for
from tests.support.maker import maker as maker

RULES = """\
import arcadekit as ak

SPEED = 2


class Walk(ak.Game):
    size = (480, 480)
    intro_ticks = 1

    def setup(self):
        self.hero = self.spawn(ak.Actor(20, 240, 20, 20))
        self.steps = []

    def play(self, pad):
        self.hero.x += SPEED * pad.x
        self.score += 1
        self.steps += [1] * len(pad.pressed)
"""
VIEW = """

class Look(ak.View[Walk]):
    background = "navy"

    def update(self):
        self.game.hero.color = "lime"
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "game").mkdir()
    file = tmp_path / "game" / "walk.py"
    file.write_text(RULES + VIEW)
    return file


def write_package(folder):
    folder.mkdir(parents=True)
    (folder / "__init__.py").touch()
    (folder / "rules.py").write_text(RULES.replace("SPEED = 2", "from .tuning import SPEED"))
    (folder / "tuning.py").write_text("SPEED = 2\n")
    (folder / "view.py").write_text("import arcadekit as ak\nfrom .rules import Walk\n" + VIEW)
    return folder


@pytest.mark.parametrize("by_rename", [False, True])
def test_a_change_to_the_view_keeps_the_place_and_plays_on(maker, file, by_rename):
    maker.open(file)
    player = maker.walk()
    digest = player.run.digest()
    maker.edit(file, '"navy"', '"wine"', by_rename)
    assert player.session.view.background == "wine"
    assert (player.run.tick, player.run.digest()) == (100, digest)
    assert player.wait(5).run.tick == 105


def test_f4_pauses_at_the_first_tick_that_differs(maker, file):
    maker.open(file)
    player = maker.walk()
    maker.edit(file, "SPEED = 2", "SPEED = 3")
    assert player.key("f4").wait(5).run.tick == 46
    assert "first differs at tick 46" in player.text
    assert "hero.x: 22 is now 23" in player.text
    assert player.key("f5").wait(5).run.tick == 51


def test_a_change_that_the_digest_cannot_see_is_found_too(maker, file):
    maker.open(file)
    player = maker.walk()
    maker.edit(file, "[1] *", "[1, 1] *")
    assert player.key("f4").run.tick == 46
    assert "len(steps): 1 is now 2" in player.text


def test_a_new_attribute_or_a_setting_with_no_effect_yet_keeps_the_place(maker, file):
    file.write_text(RULES.replace("self.steps = []", "self.steps, self.jump = [], 5"))
    maker.open(file)
    player = maker.walk()
    maker.edit(file, "[], 5", "[], 9; self.hero.hp = 3")
    assert (player.run.game.jump, player.wait(1).run.tick) == (9, 101)


def test_a_change_to_a_mode_takes_effect(maker, file):
    modes = '    modes = {"slow": Tuning(1), "fast": Tuning(2)}\n    intro_ticks'
    tuning = "import dataclasses\n@dataclasses.dataclass(frozen=True)\nclass Tuning:\n speed: int"
    rules = RULES.replace("SPEED = 2", tuning).replace("    intro_ticks", modes)
    file.write_text(rules.replace("SPEED", "self.mode.speed"))
    maker.open(file, mode="fast", seed=7)
    player = maker.walk()
    maker.edit(file, "Tuning(2)", "Tuning(5)")
    assert (player.run.tick, player.run.game.mode.speed) == (100, 5)
    player.key("f4")
    assert (player.run.seed, player.run.tick, player.run.game.hero.x) == (7, 46, 25)


def test_two_saves_of_one_size_in_one_second_both_count(maker, tmp_path):
    tuning = write_package(tmp_path / "stroll") / "tuning.py"
    stamp = tuning.stat().st_mtime_ns
    maker.open(tuning.parent)
    player = maker.walk()
    for speed in (3, 4):
        maker.saving(
            lambda speed=speed: (
                tuning.write_text(f"SPEED = {speed}\n"),
                os.utime(tuning, ns=(stamp, stamp)),
            )
        )
        assert player.key("f4").run.game.hero.x == 20 + speed


def test_an_installed_game_reloads_even_if_it_is_broken_at_first(maker, tmp_path):
    site = tmp_path / ".venv" / "site-packages"
    view = write_package(site / "stroll") / "view.py"
    view.write_text(view.read_text().replace('"navy"', "navy"))
    (site / "stroll-1.dist-info").mkdir()
    (site / "stroll-1.dist-info" / "METADATA").write_text("Name: stroll\nVersion: 1\n")
    points = "[arcadekit.games]\nstroll = stroll.rules:Walk\n"
    (site / "stroll-1.dist-info" / "entry_points.txt").write_text(points)
    sys.path.append(str(site))
    player = maker.open("stroll")
    assert "view.py, line 6 NameError" in player.text
    maker.edit(view, "navy", '"wine"')
    assert player.wait(3).run.tick == 3
    assert player.session.view.background == "wine"


def test_new_art_shows_at_the_same_place(maker, file):
    file.write_text(
        RULES + VIEW + '    def setup(self):\n        self.sky = self.backdrop("sky")\n'
    )
    player = maker.open(file)
    assert "There is no image 'sky'" in player.text
    sky = file.parent / "assets" / "sky.png"
    maker.saving(lambda: (sky.parent.mkdir(), Image.new("RGB", (8, 8)).save(sky)))
    maker.walk()
    maker.saving(lambda: Image.new("RGB", (16, 8)).save(sky))
    assert (player.run.tick, player.session.view.sky.w) == (100, 16)


@pytest.mark.parametrize(
    ("good", "bad", "shown"),
    [
        ("SPEED = 2", "SPEED = = 2", "walk.py, line 3 SyntaxError"),
        ("SPEED = 2", "import no_such_thing", "walk.py, line 3 ModuleNotFoundError"),
        ("SPEED = 2", "raise SystemExit", "walk.py, line 3 RuntimeError"),
        ("steps = []", "steps = 1 / 0", "walk.py, line 12 ZeroDivisionError"),
        ("SPEED * pad.x", "SPEED * pad.x and oops", "walk.py, line 15 NameError"),
        ('"lime"', "lime", "walk.py, line 24 NameError"),
    ],
)
def test_an_error_shows_and_the_next_save_returns_to_the_place(maker, file, good, bad, shown):
    maker.open(file)
    player = maker.walk()
    digest = player.run.digest()
    maker.edit(file, good, bad)
    assert shown in player.key("escape", "enter").wait(3).text
    maker.edit(file, bad, good)
    assert (player.run.tick, player.run.digest()) == (100, digest)


@pytest.mark.parametrize("line", ["self.score += 1", 'self.game.hero.color = "lime"'])
def test_a_crash_in_play_is_played_through_after_the_fix(maker, file, line):
    score = "self.score" if "score" in line else "self.game.score"
    file.write_text((RULES + VIEW).replace(line, f"{line}; assert {score} != 30"))
    player = maker.open(file).wait(60)
    assert "AssertionError" in player.text
    maker.edit(file, "!= 30", "!= -1")
    assert "Paused at tick 30" in player.wait(5).text
    assert player.key("p").wait(5).run.tick == 35


def test_an_endless_loop_is_broken_into(maker, file, monkeypatch):
    monkeypatch.setattr(endless_loops, "PATIENCE_CPU_SECONDS", 0.2)
    file.write_text(RULES.replace("self.score += 1", "while self.hero.x < 99: abs(0)"))
    player = maker.open(file).wait(3)
    assert "walk.py, line 16 The game seems to be stuck" in player.text
    maker.edit(file, "abs(0)", "self.hero.x += 1")
    assert player.run.game.hero.x == 99


def test_stepping_back_and_on_leaves_the_run_reloadable(maker, file):
    maker.open(file)
    player = maker.walk()
    assert player.key("f6", "f6", "f6", "right", "f7").wait(5).run.tick == 98
    maker.edit(file, '"navy"', '"wine"')
    assert "Paused at tick 98" in player.text
    assert player.key("f2").wait(2).run.tick == 2


def test_a_saved_level_is_played(maker, file, tmp_path):
    extra = """
        @classmethod
        def read_level(cls, text, mode):
            cls.start_lives = int(text)
            return mode
    """
    file.write_text(RULES + textwrap.indent(textwrap.dedent(extra), "    "))
    level = tmp_path / "mine.level"
    level.write_text("4")
    player = maker.open(file, level=level)
    maker.edit(level, "4", "6")
    assert player.run.game.lives == 6


def test_it_starts_from_a_choice_and_a_progress_that_outlast_saves(maker, file, tmp_path):
    declarations = textwrap.dedent("""
        import dataclasses, typing
        SPEED = 2
        class Purse(ak.Progress):
            gold: int = 0
        @dataclasses.dataclass(frozen=True)
        class Trip:
            stage: typing.Annotated[int, ak.Limits(1, 9), ak.Choice("Stage")] = 1
    """)
    members = '    modes, progress = {"trip": Trip()}, Purse()\n    intro_ticks'
    file.write_text(RULES.replace("SPEED = 2", declarations).replace("    intro_ticks", members))
    (purse := tmp_path / "purse.json").write_text('{"gold": 7}')
    maker.open(file, choices=["stage=9"], progress=purse)
    player = maker.walk()
    maker.edit(file, "SPEED = 2", "SPEED = 3")
    assert (player.run.game.mode.stage, player.run.game.progress.gold) == (9, 7)
    maker.edit(purse, "7", "8")
    assert (player.run.game.mode.stage, player.run.game.progress.gold) == (9, 8)


def test_it_leaves_scores_and_continue_alone(maker, file):
    file.write_text(RULES + "        if self.score == 400:\n            self.finish()\n")
    maker.player.start(str(file)).wait(50).come_back()
    kept = maker.player.saves.runs.latest()
    player = maker.open(file).wait(450)
    assert player.run.over
    player.key("enter").wait(200).cabinet.input.interrupt()
    saves = player.come_back().open(str(file)).saves
    assert kept is not None
    assert (saves.runs.latest(), saves.scores.tables()) == (kept, {})


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["nope"], "no game 'nope'"),
        (["FILE", "--mode", "hard"], "no mode 'hard'"),
        (["FILE", "--set", "stage=2"], "no choice 'stage'"),
    ],
)
def test_a_wrong_argument_is_refused_before_a_window_opens(cli, file, args, said):
    result = cli("dev", *(file if arg == "FILE" else arg for arg in args))
    sys.modules.pop("arcadekit_game_walk", None)
    assert result.returncode == 2
    assert said in result.stderr


def test_in_a_real_window(desktop, file):
    def turns(color):
        wait_for(
            lambda: program.screenshot().getpixel((300, 12))[:3] == color, lambda: program.output
        )

    navy, wine, error_red = (0x1C, 0x35, 0x85), (0x5C, 0x16, 0x38), (0xA8, 0x20, 0x3F)
    file.write_text(RULES + VIEW.replace('"navy"', '"nayv"'))
    program = desktop.start("dev", file, "--mute")
    turns(error_red)
    file.write_text(RULES + VIEW)
    turns(navy)
    file.write_text(RULES + VIEW.replace('"lime"', '"lmie"'))
    turns(error_red)
    file.write_text(RULES + VIEW.replace("navy", "wine"))
    turns(wine)
    assert program.close() == 0
