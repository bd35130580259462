"""The cabinet needs nothing of the desktop."""

import json
from pathlib import Path

import arcadekit as ak
from arcadekit import catalog
from arcadekit.cabinet.screens.title import Title
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from tests.support import tiny_platform
from tests.support.tiny_platform import Machine
from tests.support.toys import Tally

VISIT = """
import json, sys
for name in ("arcade", "pyglet", "PIL", "pymunk", "sqlite3", "arcadekit.platforms"):
    sys.modules[name] = None
from arcadekit import catalog
from arcadekit.cabinet.screens.picker import Picker
from tests.support.tiny_platform import Machine

machine, visits = Machine(), {}
machine.cabinet.screens.push(Picker(machine.cabinet, catalog.installed()))
for _ in range(3):
    machine.frame()
    game, quads, machine.heard = machine.status, machine.quads, set()
    machine.frame("enter", "down", "up", "enter")
    run = machine.cabinet.screens.top.session.run
    while not run.over:
        machine.frame(*["space"] * (run.tick == 5))
        run.game.lives = min(run.game.lives, 1)
    visits[game] = [run.tick, (machine.quads - quads) // run.tick, len(machine.heard)]
    while not machine.status.startswith("Picker"):
        machine.frame("escape")
    machine.frame("right")
keys = machine.cabinet.platform.storage.records
print(json.dumps([visits, sum("/scores/" in key for key in keys)]))
"""


def test_a_platform_of_under_100_lines_plays_all_three_games(python):
    assert len(Path(tiny_platform.__file__).read_text().splitlines()) < 100
    result = python("-c", VISIT)
    assert result.stderr == ""
    visits, scores = json.loads(result.stdout)
    assert (list(visits), scores) == (["Picker: Flappy", "Picker: HomeWars", "Picker: Snake"], 3)
    for ticks, quads_a_tick, sounds in visits.values():
        assert ticks > 40 and quads_a_tick > 30 and sounds > 2


def test_a_match_waits_for_a_seat_that_says_not_yet():
    class Slow:
        def __init__(self, *pads):
            self.pads = list(pads)

        def pad(self):
            return self.pads.pop(0)

    setup = Setup.of(catalog.entry_for(Tally), people=2)
    match, left, right = Match(setup.entry, setup.begin()), ak.Pad(x=-1), ak.Pad(x=1)
    match.seat(Slow(left), Slow(None, None, right))
    assert [match.step() is None for _ in range(3)] == [True, True, False]
    assert (match.run.tick, list(match.replay.tape)) == (1, [(left, right)])


def test_a_still_screen_is_not_drawn_again_and_a_mouse_move_builds_no_frame(player, monkeypatch):
    cabinet = player.start(Tally).wait(9).key("p").cabinet
    frames = [cabinet.frame(1 / 60) for _ in range(120)]
    assert frames[0].drawing and not any(frame and frame.drawing for frame in frames[60:])
    assert frames[60:].count(None) > 30
    monkeypatch.setattr(cabinet.screens, "draw", None)
    cabinet.input.point("move", 800, 320)
    assert cabinet.screens.top.index > 0


def test_a_coarse_cpu_clock_does_not_slow_a_cheap_demo():
    def frames_drawn(costs):
        cabinet = Machine().cabinet
        cabinet.screens.push(Title(cabinet, Setup.of(catalog.entry_for(Tally))))
        outputs = [cabinet.frame(1 / 60, costs[n % len(costs)]) for n in range(360)]
        return sum(output is not None for output in outputs[240:])

    assert frames_drawn([0.0156, *[0] * 5]) == 120
    assert frames_drawn([0.012]) == 40
