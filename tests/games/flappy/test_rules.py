from dataclasses import fields, replace
from itertools import cycle, pairwise
from random import Random
from typing import get_type_hints

import pytest

import arcadekit as ak
from arcadekit.core.bots import Monkey
from games.flappy.bot import FlappyBot
from games.flappy.course import CEILING, GROUND, HERO_X, SHORTEST_PIPE, WIDTH
from games.flappy.modes import RUSH, Mode, Pace, Wings
from games.flappy.rules import CoinTaken, Flapped, Flappy, Passed, medal_for

A, UP = ak.Button.A, ak.Button.UP
IDLE = ak.Pad()
TAP = ak.Pad(pressed=[A])
PRESS = ak.Pad(pressed=[A], held=A)
HOLD = ak.Pad(held=A)


def left(actor):
    return actor.x - actor.w / 2


def right(actor):
    return actor.x + actor.w / 2


def top(actor):
    return actor.y + actor.h / 2


def bottom(actor):
    return actor.y - actor.h / 2


def started(mode="classic", seed=0):
    run = ak.Run(Flappy, seed, mode)
    run.step(TAP)
    return run


def moves(run, pads):
    """How far the hero rises in each tick."""
    heights = [run.game.hero.y]
    for pad in pads:
        run.step(pad)
        heights.append(run.game.hero.y)
    return [round(after - before, 6) for before, after in pairwise(heights)]


def glide(run, y=None):
    """Play a tick with the hero put at a height, by default that of the next gap."""
    hero = run.game.hero
    hero.y, hero.vy = run.game.ahead.y if y is None else y, run.game.mode.wings.gravity
    return run.step()


def glide_until(run, done):
    while not done(run.game):
        glide(run)
        assert run.phase is ak.Phase.PLAY


def hit_upper_pipe(run):
    while run.phase is ak.Phase.PLAY:
        glide(run, 600)


def course_of(mode, seed, count):
    run, pairs = started(mode, seed), []
    for passed in range(count):
        glide_until(run, lambda game, passed=passed: game.passed == passed)
        pairs.append(run.game.ahead)
    return pairs


def test_classic_is_the_default_of_four_modes():
    assert list(Flappy.modes) == ["classic", "retro", "rush", "daily"] == list(Flappy.mode_help)
    assert all(len(line) <= 60 for line in Flappy.mode_help.values())


def test_intro_waits_for_a_press_of_a_or_up():
    run = ak.Run(Flappy)
    others = ak.Pad(pressed=[ak.Button.B, ak.Button.DOWN, ak.Button.LEFT, ak.Button.RIGHT])
    assert set(moves(run, [IDLE, HOLD, others] * 100)) == {0}
    assert run.phase is ak.Phase.TEXT_INTRO
    assert not run.game.pipes


@pytest.mark.parametrize("button", [A, UP])
def test_starting_press_lifts_in_its_own_tick_even_if_already_released(button):
    run = ak.Run(Flappy)
    before = run.game.watch()["y"]
    events = run.step(ak.Pad(pressed=[button]))
    assert run.phase is ak.Phase.PLAY
    assert run.game.watch() == {"y": before + 7.5}
    assert sum(isinstance(event, Flapped) for event in events) == 1


@pytest.mark.parametrize("button", [A, UP])
@pytest.mark.parametrize(("held", "boosted"), [(1, 1), (4, 4), (9, 9), (10, 9), (30, 9)])
def test_retro_rises_steadily_until_release_or_nine_ticks_then_falls_steadily(
    button, held, boosted
):
    pads = [ak.Pad(pressed=[button], held=button)] + [ak.Pad(held=button)] * (held - 1)
    pads += [IDLE] * (30 - held)
    assert moves(ak.Run(Flappy, 0, "retro"), pads) == [8] * boosted + [-3.5] * (30 - boosted)


def test_only_a_new_press_starts_a_boost_and_it_gets_all_nine_ticks():
    run = ak.Run(Flappy, 0, "retro")
    assert moves(run, [PRESS, IDLE, HOLD]) == [8, -3.5, -3.5]
    assert moves(run, [PRESS, HOLD, PRESS] + [HOLD] * 9) == [8] * 11 + [-3.5]


@pytest.mark.parametrize("mode", Flappy.modes)
def test_holding_cannot_keep_the_hero_up(mode):
    run = started(mode)
    moves(run, [PRESS] + [HOLD] * 200)
    assert run.over


def test_classic_gravity_accelerates_up_to_a_top_speed():
    assert moves(ak.Run(Flappy), [TAP] + [IDLE] * 44) == [max(7.5 - n / 2, -11) for n in range(45)]


def test_a_press_cancels_any_fall():
    run = started()
    assert moves(run, [IDLE] * 40 + [TAP])[-2:] == [-11, 7.5]


def test_full_boost_hops_slightly_higher_than_a_tap():
    def height(pads):
        return sum(rise for rise in moves(ak.Run(Flappy), pads) if rise > 0)

    assert height([TAP] + [IDLE] * 30) == 60
    assert height([PRESS] + [HOLD] * 30) == pytest.approx(74.7)


def test_ceiling_stops_the_hero_without_harm_or_sticking():
    run = started()
    moves(run, [TAP] * 60)
    assert (top(run.game.hero), run.phase) == (CEILING, ak.Phase.PLAY)
    assert moves(run, [IDLE]) == [-0.5]


def test_there_is_no_way_over_the_pipes():
    run = started()
    moves(run, [TAP] * 200)
    assert (run.over, run.game.score) == (True, 0)


def test_hero_keeps_one_x_while_evenly_spaced_pairs_scroll_by():
    run = started()
    glide_until(run, lambda game: len(game.pairs) == 3)
    before = [pipe.x for pipe in run.game.pipes]
    glide(run)
    assert [pipe.x + 3 for pipe in run.game.pipes] == before
    assert [x - before[0] for x in before] == [0, 0, 240, 240, 480, 480]
    assert run.game.hero.x == HERO_X


@pytest.mark.parametrize("mode", Flappy.modes)
def test_pipes_reach_ceiling_and_ground_and_come_and_go_out_of_sight(mode):
    run = started(mode)
    shown = set(run.game.pipes)
    while run.game.passed < 45:
        glide(run)
        now = set(run.game.pipes)
        assert all(left(pipe) > WIDTH + 6 for pipe in now - shown)
        assert all(right(pipe) < -6 for pipe in shown - now)
        assert len(now) <= 8 and len(run.game.coins) <= 4
        for pair in run.game.pairs:
            assert bottom(pair.lower) <= GROUND <= top(pair.lower) - SHORTEST_PIPE
            assert bottom(pair.upper) + SHORTEST_PIPE <= CEILING <= top(pair.upper)
        shown = now


@pytest.mark.parametrize(
    ("offset", "hit"), [(68, False), (68.25, True), (-68, False), (-68.25, True)]
)
def test_collision_is_box_against_box(offset, hit):
    run = started()
    glide_until(run, lambda game: game.ahead.x < HERO_X + 20)
    glide(run, run.game.ahead.y + offset)
    assert (run.phase is ak.Phase.REMOVE_PLAYER) == hit


def test_the_face_of_a_pipe_hits_on_first_overlap():
    run = started()
    hit_upper_pipe(run)
    assert 0 < right(run.game.hero) - left(run.game.ahead.upper) <= 3


def test_pair_scores_one_once_as_its_right_edge_passes_the_heros_left():
    run = started()
    pipe, hero, passes = run.game.ahead.lower, run.game.hero, 0
    while pipe.alive:
        passes += sum(isinstance(event, Passed) for event in glide(run))
        assert run.game.score == passes == (right(pipe) < left(hero))
    assert passes == 1


@pytest.mark.parametrize("mode", Flappy.modes)
def test_after_a_hit_pipes_freeze_and_the_hero_drops_harder_whatever_is_pressed(mode):
    run = started(mode)
    hit_upper_pipe(run)
    places = [(pipe.x, pipe.y) for pipe in run.game.pipes]
    assert moves(run, [PRESS] * 20) == [-tick for tick in range(1, 21)]
    assert [(pipe.x, pipe.y) for pipe in run.game.pipes] == places
    assert (run.phase, run.game.score) == (ak.Phase.REMOVE_PLAYER, 0)


@pytest.mark.parametrize("hits_pipe", [False, True])
def test_ground_ends_the_run_at_once_and_clears_the_course(hits_pipe):
    run = started(replace(RUSH, coin_chance=1))
    if hits_pipe:
        hit_upper_pipe(run)
    while bottom(run.game.hero) > GROUND:
        assert not run.over and run.game.pipes
        run.step()
    run.step()
    assert run.over
    assert (bottom(run.game.hero), len(run.game.pipes), len(run.game.coins)) == (GROUND, 0, 0)


def test_rush_speeds_up_and_narrows_over_forty_pairs_then_holds():
    run, paces = started("rush"), []
    for passed in range(44):
        glide_until(run, lambda game, passed=passed: game.passed == passed)
        pair, x = run.game.ahead, run.game.ahead.lower.x
        glide(run)
        paces.append((round(x - pair.lower.x, 6), round(bottom(pair.upper) - top(pair.lower), 6)))
    assert paces[0] == (3.5, 168)
    assert all(b[0] > a[0] and b[1] < a[1] for a, b in pairwise(paces[:41]))
    assert paces[40:] == [(5, 124)] * 4


@pytest.mark.parametrize(
    ("mode", "travel"), [("classic", 0), (replace(RUSH, first=RUSH.last), 110)]
)
def test_only_rush_gaps_move_and_they_settle_as_the_hero_passes(mode, travel):
    run = started(mode)
    pair, way, passing = run.game.ahead, [], []
    while not run.game.passed:
        glide(run)
        (passing if left(pair.lower) < right(run.game.hero) else way).append(pair.lower.y)
    assert max(way + passing) - min(way + passing) == pytest.approx(travel, abs=0.5)
    assert max(passing) - min(passing) < 11


def test_coins_lie_off_the_safe_line_in_rush_only():
    assert not any(pair.coin for pair in course_of("classic", 1, 20))
    pairs = course_of("rush", 1, 60)
    detours = [b.coin.y - (a.y + b.y) / 2 for a, b in pairwise(pairs) if b.coin]
    assert {round(detour) for detour in detours} == {-80, 80}
    assert 25 < len(detours) < 47


def test_coin_scores_two_once():
    run = started(replace(RUSH, coin_chance=1))
    glide_until(run, lambda game: game.passed == 1)
    coin, taken = run.game.ahead.coin, 0
    while coin.x > HERO_X - 40:
        taken += sum(isinstance(event, CoinTaken) for event in glide(run, coin.y))
    assert (taken, run.game.score, coin.alive) == (1, 3, False)


def test_daily_is_classic_on_the_course_that_its_seed_picks():
    def gaps(mode, seed):
        return [pair.y for pair in course_of(mode, seed, 6)]

    assert [name for name, mode in Flappy.modes.items() if mode.daily] == ["daily"]
    assert gaps("daily", 20260101) == gaps("classic", 20260101) != gaps("daily", 20260102)


@pytest.mark.parametrize(
    ("score", "medal", "before"),
    [
        (10, "Bronze", None),
        (25, "Silver", "Bronze"),
        (50, "Gold", "Silver"),
        (100, "Platinum", "Gold"),
    ],
)
def test_medals(score, medal, before):
    assert (medal_for(score - 1), medal_for(score)) == (before, medal)


@pytest.mark.parametrize("mode", ["classic", "retro", "rush"])
@pytest.mark.parametrize(
    "picks", [(0, 1), (0, 0, 1, 1), (0, 0, 0, 0, 1, 1, 1, 1), (0, 0.3, 1, 0.7)]
)
def test_the_most_extreme_courses_can_be_flown(mode, picks):
    run = ak.Run(Flappy, 0, mode)
    shares = cycle(picks)
    run.game.random.uniform = lambda low, high: low + (high - low) * next(shares)
    bot = FlappyBot(run)
    while run.game.passed < 60:
        run.step(bot.pad())
        assert run.game.lives


def test_any_tuning_within_its_limits_plays_and_repeats():
    random = Random(1)

    def extreme(kind):
        hints = get_type_hints(kind, include_extras=True)
        values = {}
        for name in (field.name for field in fields(kind)):
            if hints[name] in (Wings, Pace):
                values[name] = extreme(hints[name])
            elif name not in ("daily", "bird"):
                (limits,) = hints[name].__metadata__
                values[name] = random.choice((limits.low, limits.high))
        return kind(**values)

    for seed in range(60):
        mode = extreme(Mode)
        run, again = started(mode, seed), started(mode, seed)
        monkey = Monkey(run)
        for tick in range(500):
            pad = monkey.pad()
            for each in (run, again):
                glide(each) if tick < 400 and each.game.lives else each.step(pad)
            assert GROUND <= bottom(run.game.hero) < top(run.game.hero) <= CEILING
        assert run.digest() == again.digest()
