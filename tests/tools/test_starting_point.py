import pytest

from arcadekit.replay.replay import Replay


def test_sim_sets_choices_and_its_replay_verifies(cli, tmp_path):
    file = tmp_path / "boss.akreplay"
    choices = ["--set", "first_level=5", "--set", "difficulty=HARD"]
    assert cli("sim", "homewars", *choices, "--ticks", 90, "--save", file).returncode == 0
    tuning = Replay.load(file).header.tuning
    assert (tuning["first_level"], tuning["difficulty"]) == (5, "hard")
    assert cli("replay", file, "--verify").returncode == 0


@pytest.mark.parametrize(
    ("game", "choice", "said"),
    [
        ("homewars", "first_level", "--set takes FIELD=VALUE"),
        ("homewars", "first_level=6", "a whole number from 1 to 5, not '6'"),
        ("homewars", "first_level=two", "a whole number from 1 to 5"),
        ("homewars", "frist_level=2", "Did you mean 'first_level'?"),
        ("homewars", "players=2", "Write --players 2"),
        ("flappy", "bird=dodo", "one of puffin, "),
    ],
)
def test_a_wrong_choice_is_refused(cli, game, choice, said):
    result = cli("sim", game, "--set", choice)
    assert (result.returncode, result.stdout) == (2, "")
    assert said in result.stderr
