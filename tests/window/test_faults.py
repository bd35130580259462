"""What goes wrong for real players at a real window."""

import array
import json

import pytest
from PIL import Image

from arcadekit import Button
from tests.support.desktop import wait_for

RED, BLACK = (255, 0, 0), (0, 0, 0)


@pytest.fixture
def start(desktop, tmp_path):
    """Starts a run of a toy game, given the body of its class."""

    def start(body="pass", base="Tally", *options, plays=True, **keywords):
        file = tmp_path / "Zoë's game.py"
        file.write_text(
            "import arcadekit as ak\nfrom tests.support import toys\n"
            f"class Toy(toys.{base}):\n    {body}\n",
            encoding="utf-8",
        )
        app = desktop.start("play", file, *options, **keywords)
        app.until(screen="Title")
        app.key("Return")
        if plays and keywords.get("stepped"):
            app.advance(phase="play")
        elif plays:
            app.until(phase="play")
        return app

    return start


def holding(app, buttons):
    return app.until(lambda state: state["watch"]["held"] == buttons)


def pressed(app, *names):
    return app.until(lambda state: state["watch"]["presses"][-len(names) :] == list(names))


def test_a_key_held_as_focus_is_lost_neither_sticks_nor_is_swallowed(start, desktop):
    app = start()
    desktop.xdotool("keydown", "Left")
    holding(app, Button.LEFT)
    app.blur()
    app.until(screen="Pause")
    desktop.xdotool("keyup", "Left")
    app.focus()
    app.key("Return")
    holding(app, 0)
    app.key("Left")
    pressed(app, "LEFT", "LEFT")


@pytest.mark.parametrize(
    ("layout", "cross"), [("fr", "Z Q S D"), pytest.param("ru", "W A S D", marks=pytest.mark.full)]
)
def test_the_letter_keys_keep_their_places_on_any_layout(start, desktop, layout, cross):
    desktop.run("setxkbmap", layout, check=True)
    app = start()
    w, a, s, d, p, one, caps_lock, shift = 25, 38, 39, 40, 33, 10, 66, 50
    app.key(w, a, caps_lock, s, d)
    pressed(app, "UP", "LEFT", "DOWN", "RIGHT")

    app.key(p, "Down", "Down", "Return", "Up", "Up", "Return", "Down", "Return")
    app.until(screen="Capture")
    app.key(one, "Escape", "Escape", "Escape")
    app.until(screen="ScoredRun")
    desktop.xdotool("keydown", one)
    holding(app, Button.UP)
    desktop.xdotool("keydown", shift, "keyup", one, "keyup", shift)
    holding(app, 0)

    app.key("Escape", "Up", "Return", "Up", "Up", "Up", "Up", "Return")
    app.until(lambda state: any(cross in text for text in state["texts"]), screen="HowToPlay")


@pytest.mark.full
@pytest.mark.parametrize(
    ("layout", "initials"),
    [
        ("ru", "QWM"),
        pytest.param("fr", "AZ ", marks=pytest.mark.full),
        pytest.param("gr", "QWM", marks=pytest.mark.full),
        pytest.param("il", "QWM", marks=pytest.mark.full),
    ],
)
def test_initials_are_the_latin_letters_printed_on_the_keys(start, desktop, cli, layout, initials):
    desktop.run("setxkbmap", layout, check=True)
    app = start()
    q, w, m, x = 24, 25, 58, 53
    app.key("space", x)
    app.until(screen="Initials", takes_presses=True)
    app.key(q, w, m, "Return")
    app.until(screen="End")
    assert app.close() == 0
    assert json.loads(cli("scores", "--json").stdout)[0]["initials"] == initials


def test_the_picture_is_letterboxed_and_sharp_at_any_size(start):
    app = start()
    for size in ((1, 1), (1300, 40), (30, 700), (1000, 700)):
        app.resize(*size)
        app.until(size=list(size))
    wait_for(lambda: app.screenshot().getpixel((500, 350)) == RED)
    picture = app.screenshot()
    assert picture.crop((0, 0, 237, 700)).getcolors() == [(237 * 700, BLACK)]
    across = [picture.getpixel((x, 350)) for x in range(470, 530)]
    assert sum(color == RED for color in across) in (43, 44)
    assert not any(color != RED and color[0] > 100 > color[1] for color in across)


def test_minimising_pauses_and_f11_goes_both_ways_under_a_window_manager(start, desktop):
    desktop.start_window_manager()
    app = start()
    desktop.xdotool("windowminimize", "--sync", app.window)
    app.until(screen="Pause")
    desktop.xdotool("windowactivate", "--sync", app.window)
    for size in ([1366, 768], [480, 640], [1366, 768]):
        before = desktop.xdotool("getactivewindow")
        app.key("F11")
        app.until(size=size)
        wait_for(lambda: desktop.xdotool("getactivewindow") not in ("", before))  # noqa: B023
    app.key("alt+F4")
    assert (app.wait(), app.output) == (0, "")


def test_a_doubled_pixel_ratio_neither_crops_screenshots_nor_shifts_clicks(start, desktop, home):
    desktop.run("xrdb", "-nocpp", "-merge", input="Xft.dpi: 192\n", check=True)
    app = start("size = (480, 330)", "Pointing")
    width, height = app.screenshot().size
    assert [width, height] == app.state["size"] and width > 480 and height <= 768
    app.click(width // 4, height // 2)
    x, y = app.until(lambda state: state["watch"]["pointer"])["watch"]["pointer"]
    assert (x, y) == pytest.approx((120, 165), abs=2)
    app.key("F12")
    (file,) = wait_for(lambda: list(home.glob("screenshots/*.png")))
    with Image.open(file) as saved:
        assert saved.size == (width, height)
        assert saved.getpixel((width // 2, 20)) == RED


@pytest.mark.full
def test_the_crt_filter_draws_scanlines(start):
    app = start()
    app.key("p", "Down", "Down", "Return", *["Down"] * 6, "Return", "Escape", "Escape")
    app.until(screen="ScoredRun")

    def striped():
        picture = app.screenshot()
        reds = sorted(picture.getpixel((240, y))[0] for y in (320, 321))
        return 100 < reds[0] < 230 < reds[1]

    assert wait_for(striped)


@pytest.mark.full
def test_closing_the_window_during_initials_keeps_the_score(start, cli):
    app = start()
    app.key("space", "x")
    app.until(screen="Initials", takes_presses=True)
    app.key("k")
    app.until(lambda state: "K" in state["texts"])
    assert app.close() == 0
    (row,) = json.loads(cli("scores", "--json").stdout)
    assert (row["score"], row["initials"]) == (10, "K  ")


@pytest.mark.parametrize(
    ("options", "audible"), [((), True), pytest.param(("--mute",), False, marks=pytest.mark.full)]
)
def test_a_thousand_shots_sound_without_running_out_of_voices(start, tmp_path, options, audible):
    output, config = tmp_path / "out.wav", tmp_path / "alsoft.conf"
    config.write_text(f"[general]\ndrivers=wave\nsample-type=int16\n[wave]\nfile={output}\n")
    shots = "def play(self, pad): [self.emit(ak.Sound(n)) for n in ('shoot', 'hit', 'coin') * 4]"
    app = start(shots, "Tally", *options, env={"ALSOFT_CONF": str(config)})
    app.until(lambda state: state["tick"] > 120)
    assert (app.close(), app.output) == (0, "")
    samples = array.array("h", output.read_bytes()[68:] if output.exists() else b"")
    loudest = max(map(abs, samples[-40_000:]), default=0)
    assert 2000 < loudest < 32767 if audible else loudest == 0


@pytest.mark.full
def test_an_unreadable_sound_gets_one_message_and_the_game_goes_on(start, tmp_path):
    (tmp_path / "zap.ogg").write_text("OggS")
    app = start("def play(self, pad): self.emit(ak.Sound('zap'))")
    app.until(lambda state: state["tick"] > 30, screen="ScoredRun")
    assert app.close() == 0
    assert app.output.count("\n") == 1 and "zap.ogg cannot be played" in app.output


def test_a_crash_prints_its_traceback_and_a_replay(start, home):
    crash = "def play(self, pad): self.score += 1 // (pad.pressed.count(ak.Button.A) < 2)"
    app = start(crash, stepped=True)
    # Two in one tick, which the title's random demo never does.
    app.key("space", "z")
    app.order(1)
    assert app.wait() == 1
    (replay,) = home.glob("replays/*-crash-*")
    assert "ZeroDivisionError" in app.output and replay.name in app.output


@pytest.mark.parametrize(
    ("body", "env", "message"),
    [
        ("self.spawn(ak.Actor(9, 9, image='hart'))", {}, "Did you mean 'heart'?"),
        ("pass", {"MESA_GL_VERSION_OVERRIDE": "2.1"}, "needs OpenGL 3.3"),
    ],
)
def test_a_missing_asset_or_old_opengl_gets_one_line(python, desktop, tmp_path, body, env, message):
    (file := tmp_path / "game.py").write_text(
        f"import arcadekit as ak\nclass G(ak.Game):\n    def setup(self): {body}\nak.launch(G)"
    )
    result = python(file, DISPLAY=desktop.display, **env)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1), result.stderr
    assert message in result.stderr
