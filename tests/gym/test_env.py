"""Games as Gymnasium and PettingZoo environments. There is no display."""

import json
import math
import pickle
import sys
import warnings
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

import arcadekit as ak
from arcadekit.core import kernel
from arcadekit.core.kernel import plain
from arcadekit.gym import Env, ParallelEnv
from arcadekit.render.drawing import PLACE, STYLE
from examples.dodge import Dodge
from tests.support.toys import Story
from tests.support.versus import Tag

GAMES = ("snake", "flappy", "homewars")


@pytest.fixture(autouse=True)
def warnings_fail():
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        yield


def play(env, seed, most_steps=3000):
    """Random actions to the end. Returns the first score plus the rewards."""
    total = env.reset(seed=seed)[1]["score"]
    env.action_space.seed(seed)
    for _ in range(most_steps):
        observation, reward, is_over, _, _ = env.step(env.action_space.sample())
        total += reward
        assert observation in env.observation_space
        assert is_over or (env.run.phase is ak.Phase.PLAY and not env.run.question)
        if is_over:
            break
    return total


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pixels", [None, (84, 64)])
def test_gymnasiums_checker_passes_each_installed_game(game, pixels):
    env = gymnasium.make(f"arcadekit/{game}-v0", pixels=pixels, render_mode="rgb_array").unwrapped
    check_env(env, skip_render_check=True)
    width, height = env.run.game.size
    assert env.render().shape == (height, width, 3)
    assert not pixels or env.reset()[0].shape == (64, 84, 3)


@pytest.mark.parametrize("game", [Dodge, Story, "examples/tanks.py", "examples/pinball.py", *GAMES])
def test_any_game_plays_with_only_play_in_sight_and_the_score_as_its_reward(game):
    env = pickle.loads(pickle.dumps(Env(game)))
    assert play(env, 1, 400) == env.run.game.score


class Putt(ak.Game):
    """A is a stroke, LEFT holes the ball and RIGHT loses it."""

    modes = {"fewest": ak.Fewest(), "fastest": ak.TimeTrial()}

    def play(self, pad):
        self.score += ak.Button.A in pad.pressed
        if pad.x < 0:
            self.finish("In")
        elif pad.x > 0:
            self.lose_life()


@pytest.mark.parametrize("mode", Putt.modes)
def test_where_lowest_is_best_less_pays_more_and_giving_up_pays_nothing(mode):
    env = Env(Putt, mode)

    def total(strokes, last):
        env.reset()
        names = ["A", "NOOP"] * strokes + [last]
        return sum(env.step(env.action_names.index(name))[1] for name in names)

    assert total(1, "LEFT") > total(4, "LEFT") > total(0, "RIGHT") == total(4, "RIGHT") == 0
    assert mode != "fewest" or total(4, "LEFT") == 20


@pytest.mark.parametrize(
    ("game", "mode", "names"),
    [
        ("flappy", None, ["NOOP", "A"]),
        ("homewars", "endless", ["NOOP", "LEFT", "RIGHT", "A", "LEFT+A", "RIGHT+A"]),
        ("examples/pong.py", None, ["NOOP", "UP", "DOWN"]),
    ],
)
def test_actions_come_from_the_controls(game, mode, names):
    env = Env(game, mode)
    assert env.action_names == names
    env.reset()
    with pytest.raises(ValueError, match="is no action"):
        env.step(len(names))


def test_a_held_button_is_pressed_once():
    env = Env("flappy")
    env.reset()
    pressed = [env.step(action) and env.run.game.pads[0].pressed for action in (1, 1, 0, 1)]
    assert pressed == [(ak.Button.A,), (), (), (ak.Button.A,)]


def test_the_default_observation_is_the_player_and_then_the_nearest_of_each_group():
    env = Env(Dodge)
    env.reset(seed=1)
    env.run.game.rocks.add(ak.Actor(240, 360, 24, 24))
    env.run.game.rocks.add(ak.Actor(288, 104, 24, 24, vy=-4))
    rows = env.step(0)[0].reshape(-1, 7)
    assert rows[0].tolist() == pytest.approx([1, 0.5, 40 / 640, 0, 0, 32 / 480, 32 / 640])
    nearest, further, *_ = rows[1:][rows[1:, 0] == 1]
    assert nearest[:5].tolist() == pytest.approx([1, 0.1, 60 / 640, 0, -0.4])
    assert further[2] == 0.5


def test_an_observation_of_your_own_leaves_the_run_as_it_is():
    own, usual = Env("flappy", observe=lambda game, seat: [game.hero.y]), Env("flappy")
    assert own.reset(seed=3)[0].tolist() == [pytest.approx(own.run.game.hero.y)]
    play(own, 3), play(usual, 3)
    assert own.run.digest() == usual.run.digest()


@pytest.mark.parametrize("game", ["homewars", "examples/dungeon"])
def test_an_agents_picture_is_the_one_that_a_person_sees(game):
    env = Env(game, render_mode="rgb_array")
    play(env, 2, 300)
    drawn = np.asarray(env._playground._pictures._view.picture(), int)
    assert (np.abs(env.render() - drawn).max(axis=2) > 8).mean() < 0.01


def test_an_episode_is_a_replay_and_a_snapshot_lets_a_search_branch(tmp_path, cli):
    env = Env("homewars", pixels=(32, 32), ticks=4)
    play(env, 5, 60)
    fork, digest, ends = env.snapshot(), env.run.digest(), []
    for action in (1, 2):
        env.restore(fork)
        assert env.run.digest() == digest
        for _ in range(20):
            env.step(action)
        ends.append((env.snapshot(), env.run.digest()))
    env.reset()
    env.restore(ends[0][0])
    env.save_replay(tmp_path / "agent.akreplay")
    verdict = json.loads(cli("replay", tmp_path / "agent.akreplay", "--verify").stdout)
    assert verdict["digest"] == ends[0][1] != ends[1][1]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("pixels", [None, (16, 16)])
def test_vector_environments_give_the_same_in_one_process_and_in_several(pixels):
    seen = []
    for way in ("sync", "async"):
        envs = gymnasium.make_vec("arcadekit/flappy-v0", 2, vectorization_mode=way, pixels=pixels)
        envs.reset(seed=1)
        seen.append([envs.step(np.array([0, step % 20 == 0], int))[0] for step in range(90)])
        envs.close()
    assert np.array_equal(*seen)


@pytest.mark.parametrize(
    ("game", "options"), [("snake", {"mode": "duel", "players": 3}), (Tag, {"pixels": (8, 8)})]
)
def test_pettingzoos_checkers_pass(game, options):
    parallel_api_test(ParallelEnv(game, **options), 200)
    parallel_seed_test(lambda: ParallelEnv(game, **options), 50)


def test_the_winner_gets_1_and_the_others_minus_1():
    class Draw(ak.Game):
        seats = 3

        def play(self, pad):
            for seat, own in enumerate(self.pads):
                self.score += 1
                if ak.Button.A in own.pressed:
                    self.finish(winner=seat)

    for cooperative, expected in ((False, [-1, 1, -1]), (True, [3, 3, 3])):
        env = ParallelEnv(Draw, cooperative=cooperative)
        env.reset()
        _, rewards, ended, _, _ = env.step({"player_1": env.action_names.index("A")})
        assert [*rewards.values()] == expected and all(ended.values()) and env.agents == []


@pytest.mark.parametrize("seed", range(20))
def test_both_kernels_paint_the_same_pixels(seed):
    random = Random(seed)
    textures = [(w, h, random.randbytes(4 * w * h)) for w, h in ((1, 1), (3, 5), (8, 2))]
    textures.append((2, 2, b"\xff" * 16))
    places = styles = b""
    for _ in range(12):
        angle = random.choice([0, 0, random.uniform(-400, 400)])
        places += PLACE.pack(random.uniform(-9, 40), random.choice([math.nan, 3, 9.5]), 0, angle)
        tint = random.choice([b"\xff" * 4, random.randbytes(4)])
        size = (random.choice([0, 0.1, 7, -12.5, 1e30]) for _ in "wh")
        styles += STYLE.pack(*size, *tint, random.randrange(4))
    pictures = [bytearray(Random(seed).randbytes(3 * 20 * 10)) for _ in range(3)]
    for paint, pixels in zip((kernel.paint_quads, plain.paint_quads), pictures, strict=False):
        paint(pixels, (20, 2, 1, 19, 9), (-3, 15, 2, 1.5), places, styles, textures, seed % 4)
    assert pictures[0] == pictures[1] != pictures[2]


def test_a_frame_is_painted_by_the_compiled_kernel_if_there_is_one(monkeypatch):
    monkeypatch.setattr(plain, "paint_quads", None)
    assert Env("flappy", pixels=(8, 8)).reset()[0].any()


def test_a_person_can_watch_in_a_window(desktop):
    program = """
import sys, arcadekit.gym
env = arcadekit.gym.Env("flappy", render_mode="human")
env.reset(seed=1), env.step(0), env.step(1)
print(len(sys.modules["arcade"].get_image().getcolors(10**6)))
env.close()
"""
    assert int(desktop.run(sys.executable, "-c", program)) > 10
