"""A save takes effect where the maker is."""

from pathlib import Path

import pytest

from arcadekit.core.actors import Sight
from tests.support.maker import maker as maker

GAME = """\
import enum
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import arcadekit as ak
from knobs import IMPORTED

CONSTANT = 1.5


class Kind:
    def __init__(self, speed):
        self.speed = speed


KINDS = {"grunt": Kind(7.5)}


@dataclass(frozen=True)
class Tuning:
    pace: float = 2.5
    fast: bool = False


@dataclass(slots=True)
class Rang:
    size: int


class Mood(enum.Enum):
    CALM = 1


class Foe(ak.Actor):
    armour = 3.5

    def __init__(self, reach=4.5):
        super().__init__(9, 9, 9, 9)
        self.speed = 1.9
        self.guns = 2
        self.twice = CONSTANT * 2
        self.reach = reach
        self.hp = 50

    @property
    def power(self):
        return self.guns + 100


def helper(extra=5.5):
    return extra


class Toy(ak.Game):
    intro_ticks = 1
    modes = {"normal": Tuning()}

    def setup(self):
        self.foe = self.spawn(Foe())
        self.other, self.mood, self.seen = 1.9, Mood.CALM, {}
        self.kind, self.act, self.rules = KINDS["grunt"], self.think, self.mode
        self.every(1, lambda: self.see(timer=6.5))
        self.every(1, partial(self.see, bound=9.5))
        self.on(Rang, lambda event: self.see(handler=event.size + 1))
        self.script(self.story())

    def see(self, **values):
        self.seen |= values
        # So that the run depends on each of them.
        self.score += len(str(values)) + round(10 * sum(map(float, values.values())))

    def think(self):
        self.see(method=min(1, 2))

    def story(self):
        held = 8.5
        for _ in range(70):
            self.see(script=10.5, local=held)
            yield 1
        self.see(ending=1)

    def play(self, pad):
        foe = self.foe
        foe.hp -= 1
        self.act()
        self.emit(Rang(20))
        self.see(constant=CONSTANT, imported=IMPORTED, armour=foe.armour, default=helper())
        self.see(pace=self.mode.pace, fast=self.mode.fast, speed=foe.speed, other=self.other)
        self.see(power=foe.power, twice=foe.twice, reach=foe.reach, kind=self.kind.speed)
        self.see(known=self.kind is KINDS["grunt"], kept=self.rules.pace)
        self.see(calm=self.mood is Mood.CALM, same=self.act == self.think, hurt=foe.hp < 45)
"""
MAZE = """\
import arcadekit as ak
{0}
class Toy(ak.Game):
    intro_ticks = 1

    def setup(self):
        self.scenery = self.spawn({1}.scenery())

    def play(self, pad):
        self.is_blocked = {1}.is_solid(80, 48)
        self.score += self.is_blocked
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "knobs.py").write_text("IMPORTED = 11\n")
    (tmp_path / "game" / "toy.py").write_text(GAME)
    return tmp_path / "game" / "toy.py"


CHANGES = [
    ("CONSTANT = 1.5", "CONSTANT = 2", {"constant": 2}),
    ("armour = 3.5", "armour = 4", {"armour": 4}),
    ("extra=5.5", "extra=-1", {"default": -1}),
    ("float = 2.5", "float = 3.5", {"pace": 3.5, "kept": 3.5}),
    ("Tuning()}", "Tuning(fast=True)}", {"fast": True}),
    ("self.speed = 1.9", "self.speed = 2.3", {"speed": 2.3}),
    ("guns = 2", "guns = 3", {"power": 103}),
    ("self.guns + 100", "self.guns * 100", {"power": 300}),
    ("min(1, 2)", "max(1, 2)", {"method": 2}),
    ("timer=6.5", "timer=abs(-7)", {"timer": 7}),
    ("size + 1", "size - 1", {"handler": 19}),
    ("Kind(7.5)", "Kind(1)", {"kind": 1}),
]


def test_each_kind_of_change_takes_effect_in_place_and_changes_nothing_else(maker, file):
    player = maker.open(file).wait(10)
    for old, new, effect in CHANGES:
        tick, seen = player.run.tick, dict(player.run.game.seen)
        maker.edit(file, old, new)
        assert player.run.tick == tick, new
        assert player.wait(2).run.game.seen == seen | effect, new
        assert "keeps" not in player.text and "already run" not in player.text
    seen, digest = dict(player.run.game.seen), player.run.digest()
    assert (player.key("f6", "f7").run.game.seen, player.run.digest()) == (seen, digest)
    maker.edit(file.with_name("knobs.py"), "11", "12")
    assert player.key("f7").run.game.seen["imported"] == 12


def test_stepping_back_retraces_the_run_as_it_was_played_and_keeps_the_new_code(maker, file):
    player = maker.open(file).wait(10)
    digests = {10: player.run.digest(), 9: player.key("f6").run.digest()}
    player.key("f7", "f5")
    maker.edit(file, "self.speed = 1.9", "self.speed = 2.3")
    digests[11] = player.wait(1).run.digest()
    player.wait(1)
    for tick in (11, 10, 9):
        assert (player.key("f6").run.tick, player.run.digest()) == (tick, digests[tick])
    assert player.key("f7").run.game.seen["speed"] == 2.3
    assert player.key("f2").wait(3).run.game.seen["speed"] == 2.3


def test_stepping_back_replays_only_from_the_last_checkpoint(maker, file):
    player = maker.open(file).wait(100)
    maker.edit(file, "self.speed = 1.9", "self.speed = 2.3")
    run = player.wait(19).run
    digest = run.digest()
    player.wait(2)
    maker.edit(file, "armour = 3.5", "armour = 4")
    assert player.key("f6", "f6").run is run
    assert (run.tick, run.digest(), run.game.foe.speed) == (119, digest, 2.3)
    assert player.key("f7").run.game.seen["armour"] == 4


def test_the_place_comes_back_by_f8_or_by_undoing_the_edit(maker, file):
    player = maker.open(file).wait(40)
    digest = player.run.digest()
    maker.edit(file, "self.speed = 1.9", "self.speed = 2.3")
    assert "toy.py, line 40: self.speed = 2.3" in player.text
    assert player.key("f4").run.tick == 1
    assert "F8 returns to tick 40" in player.text
    assert (player.key("f8").run.digest(), player.run.game.foe.speed) == (digest, 2.3)
    assert player.key("f8").run.tick == 1
    maker.edit(file, "self.speed = 2.3", "self.speed = 1.9")
    assert (player.run.digest(), player.run.game.foe.speed) == (digest, 1.9)


def test_a_changed_map_is_played_again_and_undoing_it_returns(maker, file):
    (level := file.with_name("map.txt")).write_text("1.5")
    reading = 'CONSTANT = float(Path(__file__).with_name("map.txt").read_text())'
    file.write_text(GAME.replace("CONSTANT = 1.5", reading))
    player = maker.open(file).wait(20)
    maker.edit(file, "armour = 3.5", "armour = 4")
    digest = player.wait(20).run.digest()
    maker.edit(level, "1.5", "2.5")
    assert "first differs at tick 1" in player.text
    maker.edit(level, "2.5", "1.5")
    assert (player.run.digest(), player.run.game.foe.armour) == (digest, 4)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("script=10.5", "script=11", "story() is running, and keeps its old lines"),
        ("bound=9.5", "bound=0.5", "Toy.setup() has already run"),
        ("CONSTANT = 1.5", "CONSTANT = 2", "Values worked out earlier stay"),
        ("hp = 50", "hp = 80", "Foe.hp has changed in play"),
        ("self.script(self.story())", "pass", "Toy.setup() has already run"),
    ],
)
def test_what_cannot_take_effect_is_said(maker, file, old, new, said):
    player = maker.open(file).wait(20)
    maker.edit(file, old, new)
    assert player.run.tick == 20
    assert said in player.text
    assert "F4 replays" in player.text


def test_a_crash_says_when_the_run_lacks_a_new_line_of_setup(maker, file):
    player = maker.open(file).wait(20).key("f5")
    maker.edit(file, "self.script(self.story())", "self.stars = self.group(0)")
    maker.edit(file, "foe.hp -= 1", "self.score += 1 + len(self.stars)")
    player.key("f5").wait(2)
    assert "no attribute 'stars'" in player.text
    assert "Toy.setup() has already run" in player.text
    assert "Press F2" in player.text
    assert player.key("f2").wait(5).run.tick == 5
    maker.edit(file, "self.act()", "self.atc()")
    assert "atc" in player.wait(2).text
    assert "Press F2" not in player.text


@pytest.mark.parametrize("holder", ["LEVELS = [{}]", "class Maps:\n    first = {}"])
def test_a_map_written_in_the_code_is_drawn_as_it_collides_after_an_edit(maker, file, holder):
    name = "LEVELS[0]" if "LEVELS" in holder else "Maps.first"
    file.write_text(MAZE.format(holder.format(r'ak.TileMap.parse("....\n####")'), name))
    player = maker.open(file).wait(20)
    maker.edit(file, "....", "..#.")
    scenery = player.key("f7", "f7").run.game.scenery
    drawn = {(part.x, part.y) for part in scenery.parts(Sight(0, 0, 128, 64))}
    assert (80, 48) in drawn
    assert player.run.game.is_blocked


def test_a_new_attribute_is_given_to_those_in_play(maker, file):
    player = maker.open(file).wait(20)
    file.write_text(GAME.replace("self.hp = 50", "self.hp, self.trail = 50, [4.5]"))
    maker.edit(file, "foe.hp -= 1", "self.see(trail=foe.trail[0])")
    assert (player.wait(1).run.tick, player.run.game.seen["trail"]) == (21, 4.5)


def test_f4_gets_past_a_fault_in_a_running_script(maker, file):
    file.write_text(GAME.replace("ending=1", "ending=oops"))
    player = maker.open(file).wait(20)
    maker.edit(file, "armour = 3.5", "armour = 4")
    assert "NameError" in player.wait(60).text
    maker.edit(file, "ending=oops", "ending=5")
    assert "story() is running, and keeps its old lines" in player.text
    assert "NameError" in player.key("f7").text
    assert player.key("f4", "f5").wait(80).run.game.seen["ending"] == 5


def test_an_edit_that_raises_later_is_mended_in_place(maker, file):
    player = maker.open(file).wait(20)
    maker.edit(file, "min(1, 2)", "3 if self.foe.hp > 25 else oops")
    assert "NameError" in player.wait(9).text
    maker.edit(file, "else oops", "else 4")
    assert (player.run.tick, player.run.game.foe.hp) == (24, 26)
    assert player.key("f7").run.game.seen["method"] == 4


def test_the_view_and_a_new_module_are_taken_in_after_tuning(maker, file):
    player = maker.open(file).wait(20)
    maker.edit(file, "armour = 3.5", "armour = 4")
    player.wait(5)
    file.with_name("paints.py").write_text("SKY = 'wine'\n")
    view = "import paints\nclass Look(ak.View):\n    background = paints.SKY\nclass Toy"
    maker.edit(file, "class Toy", view)
    assert (player.run.tick, player.session.view.background) == (25, "wine")


@pytest.mark.parametrize("name", ["platformer", pytest.param("pinball", marks=pytest.mark.full)])
def test_an_edit_that_changes_nothing_leaves_an_example_playing_alike(maker, name):
    player = maker.open(Path(__file__).parents[2] / "examples" / f"{name}.py", seed=1)
    digests = []
    for edits in (False, True):
        timeline = player.key("f2").cabinet.screens.top.timeline
        timeline.match.seat()
        for tick in range(300):
            if edits and tick == 150:
                assert timeline.take(maker.project.load()).not_applied == []
            timeline.match.step()
            timeline.note_tick()
        digests.append(timeline.digests)
    assert digests[0] == digests[1]
