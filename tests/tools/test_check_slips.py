"""What `check` says of rules that run without an error. A line marked `#!` must be named."""

import re
import sys
import wave

import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.tools.check.hints import Hints

HEAD = """\
import math, os, random, shutil, sqlite3, statistics
from dataclasses import dataclass
from math import hypot
from pathlib import Path
from typing import Annotated, Literal

import arcadekit as ak

HERE = Path(__file__).parent
"""


@pytest.fixture
def check(cli, tmp_path):
    """Checks a game, and sees that the findings are at its marked lines, with the marks' words."""

    def run(text, *options):
        (tmp_path / "toy.py").write_text(HEAD + text)
        result = cli("check", tmp_path / "toy.py", "--seconds", 1e-9, *options)
        *parts, _ = result.stdout.split("\n\n")
        findings = [each for each in parts if not each.startswith("Hint")]
        found = {int(re.search(r'toy.py"?, line (\d+)', each)[1]): each for each in findings}
        lines = enumerate((HEAD + text).splitlines(), 1)
        marks = {number: line.partition("#! ")[2] for number, line in lines if "#! " in line}
        assert found.keys() == marks.keys(), result.stdout + result.stderr
        for number, words in marks.items():
            assert words in found[number]
        assert result.returncode == bool(marks)
        return result.stdout

    yield run
    sys.modules.pop("arcadekit_game_toy", None)


def test_arithmetic_that_differs_elsewhere_is_named_only_in_rules(check):
    report = check("""
SINES = [math.sin(n) for n in range(4)]
DOUBLED = [2 * each for each in SINES]
FOR_THE_VIEW = [math.cos(n) for n in range(4)]
WHOLE = [round(9 * math.cos(n)) for n in range(4)]

class Toy(ak.Game):
    intro_ticks = 1
    drag = math.exp(-0.1)

    def play(self, pad):
        x = 1.1 + DOUBLED[1] * self.drag + WHOLE[1]
        self.a = sum(each for each in (x, 2))  #! math.fsum
        self.b = math.atan2(x, 2)  #! Write ak.atan2
        self.c = hypot(x, 2)  #! math.sqrt(dx * dx
        self.d = x**2  #! x * x
        self.d **= 0.3  #! x * x
        self.e = pow(x, 1.5)  #! pow()
        self.f = self.random.gauss(0, 1)  #! self.random.uniform
        self.g = random.Random(1).choices("ab", [1, 2])  #! self.random.choices
        self.h = statistics.stdev([x, 2, 3])  #! math.fsum
        self.fine = sum([1, True]), 3**4, 2.0**3, 9**0.5, 2**-1, pow(2, 3, 5), math.sqrt(x)
        self.also = math.fsum([x, x]), ak.sin(x), self.random.choices("a"), sum([[1]], [])
        self.finish()

    def wobble(self):
        return math.sin(1) + sum([0.1, 0.2]) + 1.1**2 + FOR_THE_VIEW[1]

class Look(ak.View[Toy]):
    def update(self):
        self.game.wobble()

class Mind(ak.Bot[Toy]):
    def pad(self):
        return ak.Pad(x=self.game.wobble() % 1)
""")
    assert "Hint: math.exp is used at import" in report


def test_rules_that_use_files_are_named_and_nothing_is_changed(check, tmp_path):
    files = {"best.txt": "5", "map.txt": "#.\n##\n", "notes.txt": "mine"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    check("""
LEVEL = ak.TileMap.load(HERE / "map.txt", tile=8)
(HERE / "notes.txt").write_text("imported")

class Toy(ak.Game):
    intro_ticks = 1

    def setup(self):
        import colorsys
        ak.TileMap.load(HERE / "map.txt", tile=8)  #! read map.txt
        sqlite3.connect(":memory:").close()

    def play(self, pad):
        (HERE / "best.txt").write_text("6")  #! ak.Progress
        assert (HERE / "best.txt").read_text() == "6"  #! read best.txt
        open(HERE / "new.txt", "a").close()  #! write new.txt
        for attempt in (os.remove, sqlite3.connect, lambda p: os.open(p, os.O_TRUNC)):  #! write
            try:
                attempt(HERE / "notes.txt")  #! change notes.txt
            except PermissionError:
                pass
        shutil.rmtree(HERE)  #! the rules change

class Look(ak.View[Toy]):
    def update(self):
        (HERE / "notes.txt").write_text("viewed")
""")
    left = {path.name: path.read_text() for path in tmp_path.glob("*.txt")}
    assert left == files


def test_a_guess_is_a_hint_that_does_not_fail_the_check(check):
    report = check("""
class Toy(ak.Game):
    intro_ticks = 1

    def setup(self):
        self.rocks, self.shots = self.group(0), self.group(0)
        self.rocks.add(ak.Circle(9, 9, 9, vy=-1))

    def play(self, pad):
        self.shots.add(ak.Actor(0, 0, vx=90))
        for shot in self.shots:
            shot.x += shot.vx
        self.score += 1
        if self.score == 180:
            self.finish()

    def init_players(self):
        pass
""")
    assert "Hint: actors have a velocity and never move (rocks)" in report
    assert "actors have flown far away (shots)" in report
    assert "Did you mean 'init_player'?" in report
    assert report.count("Hint: ") == 3


def test_a_wait_gets_a_hint_only_if_no_run_ends_it():
    class Stuck(ak.Game):
        def text_intro(self, pad):
            return bool(pad.pressed)

    hints = Hints()

    def watch_a_run(pad):
        run = ak.Run(Stuck)
        for _ in range(1000):
            hints.watch(run)
            run.step(pad)
        return [hint.headline for hint in hints.hints(catalog.entry_for(Stuck))]

    assert watch_a_run(ak.Pad()) == ["the intro did not end in any run"]
    assert watch_a_run(ak.Pad(pressed=[ak.Button.A])) == []


def test_with_no_time_left_a_run_is_still_played_for_ten_seconds(check):
    report = check(
        """
class Toy(ak.Game):
    def setup(self):
        self.ticks = 0

    def play(self, pad):
        self.ticks += 1
        assert self.ticks < 500  #! AssertionError
"""
    )
    assert "tick 579" in report


def test_progress_is_carried_and_locks_seats_and_choices_are_all_tried(check, home):
    report = check("""
class Purse(ak.Progress):
    runs: int = 0
    best: int = 0
    gold: int = 0
    times: dict[str, ak.Highest[float]] = {}
    level: ak.Highest[int] = 1

    def locked(self, mode, tuning):
        return "Never"

@dataclass(frozen=True)
class Trip:
    players: Literal[1, 2, 3, 4] = 1
    first: Annotated[int, ak.Limits(1, 9), ak.Choice("Level")] = 1

class Toy(ak.Game):
    intro_ticks = 1
    modes = {"trip": Trip()}
    progress = Purse()

    def play(self, pad):
        purse = self.progress
        purse.runs += 1
        purse.best = max(purse.best, self.score)
        self.progress.times["a"] = min(self.progress.times.get("a", 9), self.score)
        purse.gold, purse.level = max(purse.gold - 5, 0), max(purse.level, 2)
        purse.gold = min(purse.gold, self.lives)
        self.finish()
        assert purse.runs < 3  #! AssertionError
        assert len(self.pads) < 4 or purse.runs > 1  #! 4 players
""")
    assert "level 8" in report
    assert not list(home.glob("*.db*")) + list(home.glob("*.sqlite*"))


@pytest.mark.full
def test_an_open_question_is_compared(check, cli, tmp_path):
    (tmp_path / "toy.py").write_text(f"""{HEAD}
class Toy(ak.Game):
    def setup(self):
        self.ask("Take one", set("abcdefgh"))
        self.finish()
""")
    assert "run.question.options" in cli("check", tmp_path / "toy.py", "--seconds", 1e-9).stdout


def test_a_level_is_played_and_a_sound_is_judged_as_the_window_would(check, cli, tmp_path):
    (tmp_path / "mine.txt").write_text("0")
    with wave.open(str(tmp_path / "deep.wav"), "wb") as sound:
        sound.setparams((1, 3, 44100, 0, "NONE", ""))
        sound.writeframes(bytes(300))
    game = """
class Toy(ak.Game):
    intro_ticks = 1
    modes = {"normal": 1}

    @classmethod
    def read_level(cls, text, mode):
        return int(text)

    def play(self, pad):
        self.emit(ak.Sound("deep"))
        self.score = 1 // self.mode  #! ZeroDivisionError
        self.finish()
"""
    check(game, "--level", tmp_path / "mine.txt")
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets" / "late.ogg").write_text("never played, and no sound")
    report = cli("check", tmp_path / "toy.py", "--seconds", 1e-9).stdout
    assert "late.ogg cannot be played" in report
    assert "1 finding in" in report
