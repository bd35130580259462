"""The product in a real window, by real key presses."""

import json

import pytest

GAMES = ["flappy", "homewars", "snake"]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_started_from_the_picker_played_paused_and_lost(desktop, cli, game):
    app = desktop.start()
    app.until(screen="Picker")
    app.key(*["Right"] * GAMES.index(game), "Return")
    app.until(screen="Title")
    if game == "homewars":
        # On hard, someone who does not dodge is soon out of CPUs.
        app.key("Down", "Down", "Right", "Up", "Up")
    app.key("Return")
    app.until(game=game, phase="text_intro")
    app.key(*["space"] * (game == "flappy"))
    app.until(phase="play")
    app.key("Left", "space", "p")
    paused = app.until(screen="Pause")
    assert app.until(lambda state: state["age"] > 0.4)["digest"] == paused["digest"]
    assert len(app.screenshot().getcolors(99_999)) > 10
    app.key("Escape")
    app.until(phase="end_screen", patience=90)
    ended = app.until(lambda state: state["age"] > 1.5 or state["screen"] == "Initials")
    app.key(*["Return"] * (ended["screen"] == "Initials"), "Escape", "Escape")
    app.until(screen="Picker")
    app.key("Escape", "Return")
    assert (app.wait(), app.output) == (0, "")
    (row,) = json.loads(cli("scores", "--json").stdout)
    assert (row["game"], row["score"]) == (game, ended["score"])
    assert json.loads(cli("replay", row["replay"], "--verify").stdout)["digest"] == ended["digest"]


def test_continue_after_a_kill_and_after_closing_the_window(desktop):
    app = desktop.start(module="games.flappy")
    app.key("Return")
    killed_at = app.until(lambda state: state.get("tick", 0) > 200)["tick"]
    app.process.kill()
    app.wait()

    app = desktop.start(module="games.flappy")
    app.key("Return")
    assert app.until(screen="Pause")["tick"] > max(0, killed_at - 300)
    app.key("p")
    app.until(screen="ScoredRun")
    assert app.close() == 0
    closed_at = app.state["digest"]

    app = desktop.start(module="games.flappy")
    app.key("Return")
    app.until(screen="Pause", digest=closed_at)


def test_the_dodge_example_runs_as_a_script(desktop):
    app = desktop.start("--mute", module="examples.dodge")
    app.key("Return")
    app.until(phase="play")
    ship = (240, 600)
    assert app.until(lambda _: app.screenshot().getpixel(ship)[1] > 200)
    desktop.xdotool("keydown", "Left")
    assert app.until(lambda _: app.screenshot().getpixel((16, 600))[1] > 200)


def test_a_replay_is_watched_and_stepped(desktop, cli, tmp_path):
    cli("sim", "snake", "--bot", "--ticks", 2000, "--save", file := tmp_path / "run.akreplay")
    app = desktop.start("replay", file)
    app.until(screen="Viewer")
    app.key("Right", "space")
    tick = app.until(lambda state: "Play" in state["texts"] and state["tick"] >= 300)["tick"]
    app.key("Left")
    app.until(tick=tick - 1)
    app.key("Escape")
    assert app.wait() == 0
