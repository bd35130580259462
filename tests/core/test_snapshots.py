import gc
import io
import itertools
import sys
import weakref
from collections import deque

import pytest

import arcadekit as ak
from arcadekit.core.snapshot import cpython
from tests.support.rollbacks import Everything, game_in, roll_back_at_random


def playing(setup, play=lambda game: None, **members):
    members |= {"intro_ticks": 1, "setup": setup, "play": lambda game, pad: play(game)}
    run = ak.Run(type("Toy", (ak.Game,), members))
    run.step()
    return run


def steps(run, count):
    for _ in range(count):
        run.step()


def test_every_kind_of_state_comes_back_in_any_order():
    assert roll_back_at_random(Everything, ticks=300) > 50


@pytest.mark.parametrize("module", ["games.homewars.rules", "examples.platformer"])
def test_a_real_game_comes_back(module):
    assert roll_back_at_random(*game_in(module), ticks=250) > 50


def test_actors_keep_their_identity_and_those_born_later_are_dead():
    def setup(game):
        game.rocks = game.group(0)
        game.old = game.rocks.add(ak.Actor(1, 1, vx=1))

    run = playing(setup, ak.Game.move)
    game, before = run.game, run.snapshot()
    old = game.old
    run.step()
    old.kill()
    born, game.loose = game.rocks.add(ak.Actor(5, 5)), ak.Actor(0, 0)
    loose, after = game.loose, run.snapshot()
    run.restore(before)
    assert (born.alive, hasattr(game, "loose")) == (False, False)
    assert loose.alive, "it could be a constant, which other runs share"
    born.kill()
    assert (list(game.rocks), old.alive, old.x, run.tick) == ([old], True, 2, before.tick)
    run.restore(after)
    assert (list(game.rocks), born.alive, old.alive) == ([born], True, False)


def test_changed_tiles_progress_and_questions_come_back():
    class Purse(ak.Progress):
        gold: list[int] = []

    def setup(game):
        game.level = ak.TileMap.parse("...\n###").copy()
        game.scenery = game.spawn(game.level.scenery())
        game.ask("Buy?", ["No", "Yes"], game.progress.gold.append)

    run = playing(setup, progress=Purse())
    game, view = run.game, ak.View(run)
    picture, before = view.picture(), run.snapshot()
    game.level.set_tile(16, 16, None)
    assert view.picture() != picture
    run.step(ak.Pad(pressed=[ak.Button.DOWN, ak.Button.A]))
    assert (game.progress.gold, run.question) == ([1], None)
    run.restore(before)
    assert (game.progress.gold, run.question.selected) == ([], 0)
    assert game.level.is_solid(16, 16)
    assert view.picture() == picture


def test_a_script_from_an_abandoned_future_never_runs_its_finally():
    def shield(game):
        try:
            yield 99
        finally:
            game.score += 1

    run = playing(lambda game: None)
    before = run.snapshot()
    run.game.script(shield(run.game))
    run.step()
    during = run.snapshot()
    run.restore(before)
    run.restore(during)
    steps(run, 100)
    assert run.game.score == 1
    run.restore(during)
    run.restore(before)
    del during
    gc.collect()
    assert run.game.score == 0


def test_a_cancelled_script_with_no_cleanup_can_be_started_again():
    def counting(game):
        for game.score in itertools.count():
            yield 1

    run = playing(lambda game: None)
    timer = run.game.script(script := counting(run.game))
    steps(run, 3)
    timer.cancel()
    steps(run, 3)
    run.game.script(script)
    run.step()
    assert run.game.score == 3


def test_rollbacks_leak_and_lose_no_references():
    token = object()

    def script(held):
        for each in [held, held]:
            yield len([each, held, (yield 1)])

    run = playing(lambda game: game.script(script(token)))
    run.game.tokens = {token}
    start = run.snapshot()
    counts = sys.getrefcount(token), sys.getrefcount(script.__code__)
    for length in range(12):
        steps(run, length)
        run.game.tokens |= set(range(length))
        run.restore(start)
    assert (sys.getrefcount(token), sys.getrefcount(script.__code__)) == counts


def test_the_garbage_collector_may_run_at_any_moment():
    usual = gc.get_threshold()
    gc.set_threshold(1, 50, 10**6)
    try:
        assert roll_back_at_random(Everything, ticks=60, seed=1)
    finally:
        gc.set_threshold(*usual)


def test_a_frame_that_a_debugger_holds_does_no_harm():
    def script(game):
        for game.score in range(3):
            game.frames.append(sys._getframe())
            yield 1

    frames = []
    run = playing(lambda game: game.script(script(game)), frames=frames)
    start = run.snapshot()
    for length in (1, 9, 9, 1):
        steps(run, length)
        run.restore(start)
    assert all(frame.f_locals["game"] is run.game for frame in frames)
    steps(run, 9)
    assert run.game.score == 2


def in_a_script(game):
    def waves():
        pairs = itertools.product("ab", "cd")
        yield 9
        yield len(list(pairs))

    game.script(waves())


def in_a_loop(game):
    game.script(1 for _ in deque("abc"))


def in_a_closure(game):
    file = io.BytesIO()
    game.after(9, lambda: file.write(b""))


def in_an_actor(game):
    game.ships = game.group(0)
    game.ships.add(ak.Actor(0, 0))
    game.ships.add(ak.Actor(0, 0)).logs = {"radio": [io.StringIO()]}


@pytest.mark.parametrize(
    ("setup", "said"),
    [
        (in_an_actor, "Toy.ships[1].logs['radio'][0] is a _io.StringIO"),
        (in_a_script, "pairs in in_a_script.<locals>.waves() is a itertools.product"),
        (in_a_loop, "a loop in in_a_loop.<locals>.<genexpr>() is a"),
        (in_a_closure, "file in in_a_closure.<locals>.<lambda>() is a _io.BytesIO"),
        (lambda game: setattr(game, "me", weakref.ref(game)), "Toy.me is a weakref"),
    ],
)
def test_what_cannot_be_saved_is_named_and_the_run_goes_on(setup, said):
    run = playing(setup)
    with pytest.raises(ak.SnapshotError) as error:
        run.snapshot()
    assert said in str(error.value)
    steps(run, 20)


def test_physics_is_refused_by_name():
    with pytest.raises(ak.SnapshotError, match=r"Pinball\.physics\.space"):
        ak.Run(game_in("examples.pinball")[0]).snapshot()


def test_what_cannot_be_saved_does_not_prevent_going_back_to_before_it():
    run = playing(lambda game: None)
    before = run.snapshot()
    run.game.file = io.StringIO()
    run.restore(before)
    assert not hasattr(run.game, "file")


@pytest.mark.parametrize("method", ["snapshot", "restore"])
def test_a_script_cannot_snapshot_or_restore_itself(method):
    def script():
        yield run.snapshot() if method == "snapshot" else run.restore(before)

    run = playing(lambda game: None)
    run.game.script(script())
    before = run.snapshot()
    with pytest.raises(ak.SnapshotError, match="script"):
        run.step()


def test_another_runs_snapshot_is_refused():
    with pytest.raises(ValueError, match="this same run"):
        ak.Run(ak.Game).restore(ak.Run(ak.Game).snapshot())


def test_on_an_unknown_python_timers_are_saved_and_scripts_are_refused(monkeypatch):
    monkeypatch.setattr(cpython, "works", lambda: False)
    run = playing(lambda game: game.every(2, lambda: game.seen.add(run.tick)))
    run.game.seen = {0}
    before = run.snapshot()
    steps(run, 9)
    run.restore(before)
    steps(run, 2)
    assert run.game.seen == {0, 1}
    run.game.story = (n for n in range(3))
    with pytest.raises(ak.SnapshotError, match=r"Toy\.story is a generator.*build of Python"):
        run.snapshot()
