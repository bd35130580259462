import re
import shlex
import sys

import pytest

GAME = """\
import datetime, itertools, os, random, time
from functools import cached_property

import arcadekit as ak

SEEN, CACHE, STARS = [], {{}}, [random.random()]


class Toy(ak.Game):
    intro_ticks = 1

    def setup(self):
        self.ticks, self.note = 0, None
        self.rocks = self.group(ak.Layer.ENEMIES)
        self.ship = self.spawn(ak.Actor(50, 50, 9, 9))
        {setup}

    def play(self, pad):
        self.ticks += 1
        self.move()
        {play}
        if self.ticks == 47:
            {then}
        if self.ticks == {length}:
            self.finish()

    @cached_property
    def plan(self):
        return [1, 2, 3]


class Look(ak.View[Toy]):
    def update(self):
        if self.run.tick == 47:
            {view}


class Mind(ak.Bot[Toy]):
    def pad(self):
        if self.run.tick == 46:
            {bot}
        return ak.Pad()
"""


@pytest.fixture
def check(cli, tmp_path):
    """Checks a game whose rules, view and bot each do something in tick 47."""

    def run(length=100, **parts):
        parts = dict.fromkeys(("setup", "play", "then", "view", "bot"), "pass") | parts
        (tmp_path / "toy.py").write_text(GAME.format(length=length, **parts))
        result = cli("check", tmp_path / "toy.py", "--seconds", 1e-9)
        assert result.returncode == (0 if "no findings" in result.stdout else 1), result.stderr
        return result.stdout

    yield run
    sys.modules.pop("arcadekit_game_toy", None)


def command_in(report):
    return shlex.split(re.search(r"arcadekit (replay .*)", report)[1])


def test_what_is_allowed_is_not_reported(check):
    report = check(
        setup="SEEN[:] = [self.ship]; self.by_id = {id(self.ship): self}; "
        "self.tags = {'a', self.ship}",
        then="print('hello', time.time()); self.note = float('nan'); self.after(5, self.move)",
        play="CACHE[self.ticks] = 1; SEEN[0].x += 1",
        view="self.game.ship.color = random.choice(['red', 'sky']); self.game.ship.angle = 9",
        bot="self.game.plan",
    )
    assert report.startswith("Toy: no findings in 2 runs of 1 mode")


def test_a_crash_comes_once_with_a_replay_that_reproduces_it(check, cli):
    report = check(then="1 / 0")
    assert report.count("Crash: ZeroDivisionError") == 1
    assert 'toy.py", line 23' in report
    assert "In the rules (mode normal, seed 0, tick 47)" in report
    again = cli(*command_in(report))
    assert (again.returncode, "ZeroDivisionError" in again.stderr) == (1, True)


@pytest.mark.full
def test_a_crash_in_watch_is_reproduced_too(check, cli):
    report = check(then="self.watch = lambda: {'speed': 1 / 0}", length=50)
    assert "ZeroDivisionError" in cli(*command_in(report)).stderr


def test_crashes_of_view_and_bot_are_told_apart(check):
    report = check(view="[][0]", bot="{}[0]")
    assert re.search(r"IndexError.*\n  In the view", report)
    assert re.search(r"KeyError.*\n  In the bot", report)
    assert "--verify" not in command_in(report)


CAUSES = {
    "random": ({"then": "self.ship.x = random.random()"}, "ship.x: 0.", "global `random` ("),
    "clock": ({"then": "self.note = [datetime.datetime.now().day, time.time()]"}, "note[", "clock"),
    "set": ({"then": "self.note = ''.join(set('abcdefgh'))"}, "note: '", "PYTHONHASHSEED"),
    "left over": (
        {"then": "SEEN.append(1); self.note = len(SEEN) > 1"},
        "False against True",
        "left over",
    ),
    "id": (
        {"then": "self.note = [a.x for a in {ak.Actor(x, 0) for x in range(30)}]"},
        "note[",
        "set of actors",
    ),
    "view": ({"view": "self.game.random.random()"}, "random: 'stream", "The view changes"),
    "bot": ({"bot": "self.game.ship.w = 7"}, "ship.w: 9 against 7", "The bot changes"),
}
# Each starts up to five processes. The bot's is found last, after every other experiment.
QUICK_CAUSES = ("random", "bot")


@pytest.mark.parametrize(
    ("parts", "what", "why"),
    [
        pytest.param(*case, id=name, marks=() if name in QUICK_CAUSES else pytest.mark.full)
        for name, case in CAUSES.items()
    ],
)
def test_non_determinism_is_named_with_its_tick_and_cause(check, parts, what, why):
    report = check(**parts)
    assert "first differ at tick 47 " in report
    assert what in report
    assert why in report
    assert "1 finding in" in report


@pytest.mark.full
def test_global_random_is_reported_before_it_makes_a_difference(check):
    assert "toy.py, line 23). Use self.random." in check(then="self.note = random.random() > 2")


def test_state_that_escapes_a_rollback_is_named(check):
    report = check(setup="Toy.hits = 0", play="Toy.hits += 1; self.note = Toy.hits")
    assert "Breaks online: the rules change Toy.hits" in report
    assert "with and without rollbacks, the same seed and input first differ" in report
    assert "Non-determinism" not in report


def test_a_game_that_cannot_be_snapshotted_gets_only_a_hint(check):
    report = check(then="self.note = itertools.product('ab')", length=200)
    assert "Hint: Toy.note is a itertools.product" in report
    assert "no findings" in report


def test_every_missing_asset_and_unknown_colour_is_listed(check, tmp_path):
    (tmp_path / "noise.wav").write_text("not a sound")
    report = check(
        then="self.ship.image = 'hart'; self.emit(ak.Sound('boom')); self.emit(ak.Sound('noise'))"
        "; self.say('Hi', portrait='keeper')",
        view="self.label('x', 0, 0, color='yelow'); self.music = 'tune'",
    )
    for said in (
        "'hart'. Did you mean 'heart'?",
        "'boom'",
        "noise.wav cannot be played",
        "'yelow'",
        "'tune'",
        "'keeper'",
    ):
        assert said in report
    assert "6 findings" in report


@pytest.mark.parametrize(
    ("then", "said"),
    [
        ("while True: pass", "Hang: "),
        ("os._exit(3)", "ended Python itself, with status 3"),
    ],
)
def test_a_game_that_hangs_or_dies_is_reported(check, then, said):
    assert said in check(then=then)


def test_a_game_that_does_not_load_is_a_finding(check):
    report = check(then="if if")
    assert "Crash: SyntaxError" in report
    assert 'toy.py", line 23' in report


@pytest.mark.parametrize(
    ("args", "said"), [(["snaek"], "Did you mean 'snake'?"), (["snake", "--seconds", 0], "above 0")]
)
def test_a_wrong_argument_is_a_mistake(cli, args, said):
    result = cli("check", *args)
    assert (result.returncode, result.stdout) == (2, "")
    assert said in result.stderr
