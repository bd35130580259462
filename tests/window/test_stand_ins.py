"""What Windows and macOS do to a window, done to one on Linux."""

import json
import signal

import pytest

from tests.support.desktop import wait_for

GAME = """
import ctypes, os, signal, sys, types
import arcade, pyglet
import arcadekit as ak
from arcadekit.platforms.desktop import keyboard, window as module
from pyglet.window import key
from tests.support import toys

class Toy(toys.Tally):
    id = "toy"

def on_f9(act):
    press = module.Window.on_key_press
    module.Window.on_key_press = lambda w, s, m: act(w) if s == key.F9 else press(w, s, m)

def through_ctypes(owner, name):
    plain = getattr(owner, name)
    setattr(owner, name, lambda *args: ctypes.CFUNCTYPE(None)(lambda: plain(*args) and None)())

{stand_in}
ak.launch(Toy)
print("after")
"""


@pytest.fixture
def start(desktop, tmp_path):
    def start(stand_in, plays=True):
        (tmp_path / "toy.py").write_text(GAME.format(stand_in=stand_in))
        env = {"PYTHONPATH": str(tmp_path), "PYGLET_AUDIO": "silent"}
        app = desktop.start("--mute", module="toy", env=env)
        app.until(screen="Title")
        if plays:
            app.key("Return")
            app.until(phase="play")
        return app

    return start


@pytest.mark.parametrize(
    "fault",
    [
        "through_ctypes(module.Window, 'dispatch_event'); on_f9(lambda w: 1 / 0)",
        "through_ctypes(module.Window, '_beat'); on_f9(lambda w: setattr(w, '_interval', 'x'))",
    ],
    ids=["handler", "loop"],
)
def test_an_error_inside_the_systems_callback_still_ends_the_program(start, fault):
    app = start(fault)
    app.key("F9")
    assert app.wait() == 1
    assert app.output.count("Error:") == 1 and "after" not in app.output


def continues_with(start):
    app = start("", plays=False)
    app.until(lambda state: "Continue" in state["texts"])
    app.key("Return")
    return app.until(screen="Pause")["score"]


def test_cmd_q_saves_the_run_though_the_loop_never_returns(start):
    terminate = "setattr(pyglet.app.platform_event_loop, 'has_exit', True), os._exit(0)"
    app = start(f"on_f9(lambda w: ({terminate}))")
    app.key("space")
    app.until(score=10)
    app.key("F9")
    assert (app.wait(), app.output) == (0, "")
    assert continues_with(start) == 10


@pytest.mark.parametrize(
    "number", [pytest.param(signal.SIGINT, marks=pytest.mark.full), signal.SIGTERM]
)
def test_a_signal_saves_the_run_though_pyglet_took_the_signals(start, number):
    app = start(
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "create = module.Window._create\n"
        f"def taking(w): create(w), signal.signal({number:d}, lambda *_: os._exit(0))\n"
        "module.Window._create = taking"
    )
    app.key("space")
    app.until(score=10)
    app.process.send_signal(number)
    assert (app.wait(), app.output) == (128 + number, "")
    assert continues_with(start) == 10


def test_a_key_with_no_symbol_is_ignored_and_a_drag_shows_no_undrawn_buffer(start):
    app = start(
        "def act(w):\n"
        "    w.dispatch_event('on_key_press', None, 0)\n"
        "    w.dispatch_event('on_key_release', None, 0)\n"
        "    w.flip = lambda: print('flipped')\n"
        "    pyglet.app.event_loop._redraw_windows(0), w.on_close()\n"
        "on_f9(act)"
    )
    app.key("F9")
    assert (app.wait(), app.output) == (0, "after\n")


def test_on_retina_the_window_is_left_where_macos_centres_it(start):
    app = start(
        "module.sys = types.SimpleNamespace(platform='darwin')\n"
        "module.Window.set_location = lambda w, x, y: print('moved to', x, y)",
        plays=False,
    )
    assert (app.close(), app.output) == (0, "after\n")


PLACES = """
import ctypes, json, sys, types, pyglet
from string import ascii_lowercase, digits
pyglet.options.headless = True
from arcadekit.platforms.desktop import keyboard

def load(folder, name):
    # Without its package, which needs the real system.
    sys.modules[folder] = package = types.ModuleType(folder)
    package.__path__ = [pyglet.__path__[0] + folder.removeprefix("pyglet").replace(".", "/")]
    return keyboard.import_module(f"{folder}.{name}")

layout, keyboard.sys = keyboard.Layout(), types.SimpleNamespace(platform=sys.argv[1])
if sys.argv[1] == "darwin":
    table = load("pyglet.libs.darwin", "quartzkey")
    layout.read(None), layout.learn("w", "z")
    pressed = {name: getattr(table, f"QZ_{name}") for name in ascii_lowercase + digits}
else:
    sys.getwindowsversion = lambda: type("Version", (tuple,), {"build": 22000})((10, 0, 22000))
    table = load("pyglet.libs.win32", "winkey")
    azerty = {16: "AZERTYUIOP", 30: "QSDFGHJKLM", 44: "WXCVBN"}
    keys = {start + i: ord(c) for start, row in azerty.items() for i, c in enumerate(row)}
    convert = lambda code, kind: keys.get(code, 0) if kind == 1 else code
    ctypes.windll = types.SimpleNamespace(user32=types.SimpleNamespace(MapVirtualKeyW=convert))
    layout.read(None)
    pressed = dict(zip("wasd", b"ZQSD"))
names = {place: keyboard.key_name(table.keymap[code]) for place, code in pressed.items()}
print(json.dumps([names, layout.label("w")]))
"""


@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_letter_keys_keep_their_places_on_a_french_keyboard(python, system):
    result = python("-c", PLACES, system)
    assert not result.stderr
    names, label = json.loads(result.stdout)
    assert list(names) == list(names.values()) and label == "Z"


AGAIN = """
import arcadekit as ak
from tests.support import toys

class Toy(toys.Tally):
    id = "toy"

pictures = []
for turn in ("first", "second", None):
    pictures.append(ak.View(ak.Run(Toy)).picture())
    if turn:
        Toy.title = turn
        ak.launch(Toy)
print(len({picture.tobytes() for picture in pictures}), len(pictures[0].getcolors()) > 1)
"""


@pytest.mark.full
def test_pictures_and_launches_follow_each_other_in_any_order(desktop, tmp_path):
    (tmp_path / "again.py").write_text(AGAIN)
    app = desktop.start(module="again", env={"PYTHONPATH": str(tmp_path)})
    for turn in ("first", "second"):
        app.window = wait_for(
            lambda: desktop.xdotool("search", "--onlyvisible", "--name", turn).strip(),  # noqa: B023
            lambda: app.output,
        )
        app.focus()
        app.until(screen="Title")
        app.key("Return")
        app.until(screen="ScoredRun", phase="play")
        wait_for(lambda: app.screenshot().getpixel((240, 320))[:3] != (0, 0, 0))
        app.key("x")
        app.until(screen="End", takes_presses=True)
        app.key("Escape", "Escape")
    assert (app.wait(), app.output) == (0, "1 True\n")
