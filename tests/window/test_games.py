"""The product in a real window, by real key presses."""

import json

import pytest

GAMES = ["flappy", "homewars", "snake"]


@pytest.mark.parametrize(
    "game", ["flappy", *(pytest.param(g, marks=pytest.mark.full) for g in ("homewars", "snake"))]
)
def test_each_game_is_started_from_the_picker_played_paused_and_lost(desktop, cli, game):
    app = desktop.start(stepped=True)
    app.until(screen="Picker")
    app.key(*["Right"] * GAMES.index(game), "Return")
    app.advance(screen="Title")
    if game == "homewars":
        # On hard, someone who does not dodge is soon out of CPUs.
        app.key("Down", "Down", "Right", "Up", "Up")
    app.key("Return")
    app.advance(1, game=game, phase="text_intro")
    app.key(*["space"] * (game == "flappy"))
    app.advance(phase="play")
    app.key("Left", "space")
    app.advance(5)
    app.key("p")
    paused = app.advance(screen="Pause")
    assert app.advance(30)["digest"] == paused["digest"]
    assert len(app.screenshot().getcolors(99_999)) > 10
    app.key("Escape")
    app.advance(phase="end_screen")
    ended = app.advance(240, takes_presses=True)
    if ended["screen"] == "Initials":
        app.key("Return")
        app.advance(screen="End", takes_presses=True)
    app.key("Escape", "Escape")
    app.until(screen="Picker")
    app.key("Escape", "Return")
    assert (app.wait(), app.output) == (0, "")
    # Only HomeWars gives points to someone who does so little, and a score of 0 is not listed.
    if game == "homewars":
        (row,) = json.loads(cli("scores", "--json").stdout)
        assert (row["game"], row["score"]) == (game, ended["score"])
        verified = json.loads(cli("replay", row["replay"], "--verify").stdout)
        assert verified["digest"] == ended["digest"]


def test_continue_after_a_kill_and_after_closing_the_window(desktop):
    def start():
        app = desktop.start(module="games.flappy", stepped=True)
        app.advance(2, screen="Title")
        app.key("Return")
        return app

    app = start()
    killed_at = app.advance(300)["tick"]
    app.process.kill()
    app.wait()

    app = start()
    assert killed_at - 150 < app.advance(screen="Pause", takes_presses=True)["tick"] <= killed_at
    app.key("p")
    closed_at = app.advance(tick=killed_at + 10)["digest"]
    assert app.close() == 0

    assert start().advance(screen="Pause")["digest"] == closed_at


def test_the_dodge_example_runs_as_a_script(desktop):
    app = desktop.start("--mute", "--seed", 1, module="examples.dodge", stepped=True)
    app.until(screen="Title")
    app.key("Return")
    app.advance(phase="play")
    assert app.settled_screenshot().getpixel((240, 600))[1] > 200
    desktop.xdotool("keydown", "Left")
    app.advance(60)
    assert app.settled_screenshot().getpixel((16, 600))[1] > 200


def test_a_replay_is_watched_and_stepped(desktop, cli, tmp_path):
    cli("sim", "snake", "--bot", "--ticks", 2000, "--save", file := tmp_path / "run.akreplay")
    app = desktop.start("replay", file, stepped=True)
    app.until(screen="Viewer")
    app.key("Right", "space")
    tick = app.advance(60)["tick"]
    assert tick >= 300 and app.advance(10)["tick"] == tick
    app.key("Left")
    assert app.advance(10)["tick"] == tick - 1
    app.key("Escape")
    assert app.wait() == 0
