"""The compiled kernel against the plain one. tests/proof/test_kernel.py goes much further."""

import os
import shutil
from importlib.util import find_spec

import pytest

import arcadekit as ak
from arcadekit.core import kernel
from arcadekit.core.kernel import plain
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from tests.support import kernels
from tests.support.bundled import ENTRIES, GOLDEN

IS_BUILT = find_spec("arcadekit.core.kernel._compiled") is not None
needs_compiled = pytest.mark.skipif(not IS_BUILT, reason="there was no C compiler")


@pytest.mark.skipif(not shutil.which(os.environ.get("CC", "cc")), reason="there is no C compiler")
def test_the_compiled_kernel_runs_unless_the_python_one_is_asked_for(python):
    usual, pure = (python("-m", "arcadekit", "--version", ARCADEKIT_PURE=on) for on in ("", "1"))
    assert usual.stdout.endswith("the compiled kernel\n"), "run scripts/setup"
    assert pure.stdout.endswith("the Python kernel\n")


@needs_compiled
def test_both_give_the_same_results_errors_and_box_tests():
    for seed in range(120):
        kernels.compare(seed)


@needs_compiled
def test_groups_that_change_in_the_middle_of_a_call_do_not_crash_it(python, pytestconfig):
    code = "from tests.support import kernels\nfor seed in range(120): kernels.survive(seed)"
    result = python("-X", "dev", "-c", code, cwd=pytestconfig.rootpath)
    assert result.returncode == 0, result.stderr


@needs_compiled
def test_ordinary_actors_never_reach_the_plain_kernel(monkeypatch):
    class Foe(ak.Circle):
        health = 3

    game = ak.Run(ak.Game).game
    foes = game.group(0, edges="wrap")
    for x in range(100):
        hero = foes.add(Foe(x * 9, 0.5, 12, vx=2, vy=-0.3))
    level = ak.TileMap.parse("#..=\n####")
    for name in plain.__all__:
        monkeypatch.delattr(plain, name)
    with kernels.using(kernels.compiled()):
        game.move()
        for swept in (False, True):
            assert foes.hits(hero, swept) and list(foes.pairs(foes, swept))
        assert foes.nearest(hero) in foes.within(hero, 20)
        foes.chase(hero, 1)
        foes.separate()
        hero.aim((5, 5), ak.sin(1) + ak.cos(1) + ak.atan2(1, 2))
        assert hero.touches(hero)
        assert level.collide(ak.Actor(48, 30, 4, 4, vy=-9), foes, carry=True, nudge=2).bottom
        assert level.is_solid(5, 5) and level.can_see((40, 40), (90, 50.5), foes)
        assert level.path((40, 40), (90, 50), foes)
        kernel.remember_places(foes._actors)
        assert kernel.pack_boxes(foes._actors) and kernel.pack_places(list(foes), 0.5)


def test_a_number_that_rules_kept_is_never_changed_under_them():
    game = ak.Run(ak.Game).game
    actor, kept = game.spawn(ak.Actor(0.5, 0, vx=1.0)), []
    for _ in range(5):
        game.move()
        kept.append(actor.x)
    assert kept == [1.5, 2.5, 3.5, 4.5, 5.5]


def test_a_property_added_to_a_class_later_is_obeyed():
    class Late(ak.Actor):
        pass

    game = ak.Run(ak.Game).game
    actor = game.spawn(Late(0, 0, vx=1))
    game.move()
    Late.vx = property(lambda self: 10)
    game.move()
    assert (actor.x, type(actor.x)) == (11, int)


@pytest.mark.parametrize("name", ["plain", pytest.param("compiled", marks=needs_compiled)])
def test_every_released_replay_verifies(name):
    with kernels.using(plain if name == "plain" else kernels.compiled()):
        for replay in map(Replay.load, GOLDEN):
            Playback(replay, ENTRIES[replay.header.game].game).verify()
