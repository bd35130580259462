"""Windows and macOS, with stand-ins for what only they have."""

import ctypes
import json
import os
import runpy
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from arcadekit.core.errors import shell_line
from arcadekit.render.assets import SHIPPED
from arcadekit.tools import build
from arcadekit.tools.freezing.console import errors_shown
from arcadekit.tools.installing import pip_install
from arcadekit.tools.manifest import manifest_of
from arcadekit.tools.shipping.icon import icon_of
from arcadekit.tools.source import Source
from tests.support.desktop import wait_for

GAME = "import arcadekit as ak\nclass Rocks(ak.Game):\n    title = 'Zoë & Rocks'\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.delenv("MSYSTEM", raising=False)
    Path("rocks.py").write_text(GAME, encoding="utf-8")
    yield tmp_path
    sys.modules.pop("arcadekit_game_rocks", None)


@pytest.mark.parametrize(
    ("word", "for_cmd"),
    [
        (r"C:\Users\Zoë\a.akreplay", r"C:\Users\Zoë\a.akreplay"),
        (r"C:\Zoë's games\a.py", '"C:\\Zoë\'s games\\a.py"'),
        ("pyinstaller>=6", '"pyinstaller>=6"'),
        ("a&b^c", '"a&b^c"'),
        ("my games\\", '"my games\\\\"'),
        ('say "hi"', '"say ""hi"""'),
        ("100%", '"100%"'),
        ("%PATH% x", '^%"PATH"^%" x"'),
        ("", '""'),
    ],
)
def test_commands_are_quoted_for_cmd(monkeypatch, word, for_cmd):
    monkeypatch.setattr(sys, "platform", "win32")
    assert shell_line(["arcadekit", word]) == f"arcadekit {for_cmd}"


def test_the_systems_own_shell_reads_a_command_back():
    words = ["Zoë's games\\", "a>=6", "a&b^c|d", "%PATH%", "$HOME", "(x) [y]", ""]
    Path("echo.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    line = shell_line([sys.executable, "echo.py", *words])
    assert json.loads(subprocess.check_output(line, shell=True)) == words


def test_git_bash_gets_single_quotes_and_cmd_none(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert pip_install("a>=6").endswith(' "a>=6"')
    monkeypatch.setenv("MSYSTEM", "MINGW64")
    assert pip_install("a>=6").endswith(" 'a>=6'")


@pytest.fixture(params=["win32", "darwin"])
def no_console(request, monkeypatch):
    """Call it to lose the console. It returns the (title, text) of each window that opens."""
    shown = []

    def lose():
        box = SimpleNamespace(MessageBoxW=lambda _, text, title, flags: shown.append((title, text)))
        monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=box), raising=False)
        monkeypatch.setattr(subprocess, "run", lambda words, **_: shown.append(tuple(words[-2:])))
        monkeypatch.setattr(sys, "platform", request.param)
        # Windows gives no streams, and the Finder gives ones that lead nowhere.
        monkeypatch.setattr(os, "fstat", lambda _: Path(os.devnull).stat())
        for name in ("stdout", "stderr"):
            monkeypatch.setattr(sys, name, None if request.param == "win32" else getattr(sys, name))
        return shown

    return lose


def crash():
    raise KeyError("贪吃蛇")


def refuse():
    print("There is no image '贪吃蛇'.", file=sys.stderr)
    sys.exit(2)


@pytest.mark.parametrize(("failure", "status"), [(crash, 1), (refuse, 2)])
def test_with_no_console_an_error_goes_to_a_window_and_a_log(no_console, home, failure, status):
    log = home / "logs" / "rocks.log"
    log.parent.mkdir(parents=True)
    log.write_text("yesterday\n")
    shown = no_console()
    with pytest.raises(SystemExit) as ending, errors_shown("rocks", "Rocks"):
        failure()
    sys.stderr.close()
    ((title, text),) = shown
    assert (ending.value.code, title) == (status, "Rocks has stopped")
    assert ("贪吃蛇" in text, str(log) in text, "yesterday" in text) == (True, True, False)
    assert log.read_text(encoding="utf-8").startswith("yesterday")
    assert "贪吃蛇" in log.read_text(encoding="utf-8")


def test_with_no_console_a_game_may_print_and_quit(no_console, home):
    shown = no_console()
    with pytest.raises(SystemExit), errors_shown("rocks", "Rocks"):
        sys.stdout.write("hello\n")
        sys.exit(0)
    sys.stderr.close()
    assert (shown, (home / "logs" / "rocks.log").read_text()) == ([], "hello\n")


def test_with_no_console_on_linux_a_real_window_opens(desktop, home):
    script = f"""
import sys
from {errors_shown.__module__} import errors_shown
sys.stdout = sys.stderr = None
with errors_shown("rocks", "Rocks"):
    1 / 0
"""
    program = desktop.start_program([sys.executable, "-c", script])
    assert desktop.xdotool("getwindowname", program.window).strip() == "Rocks has stopped"
    wait_for(lambda: program.screenshot().convert("L").getextrema()[1] > 200)
    program.key("Escape")
    assert program.wait() == 1
    assert "ZeroDivisionError" in (home / "logs" / "rocks.log").read_text()


@pytest.mark.parametrize(
    ("system", "icon_type", "parts"),
    [
        ("win32", "ICO", {"rocks.exe", "_internal", "LICENSES.txt"}),
        ("darwin", "ICNS", {"rocks.app", "LICENSES.txt"}),
    ],
)
def test_the_executable_gets_the_icon_and_no_console_or_ffmpeg(
    monkeypatch, system, icon_type, parts
):
    Image.new("RGB", (16, 16), "red").save("icon.png")
    given, started = {}, []

    def note_icon(icon):
        if icon:
            with Image.open(icon) as image:
                given["icon"] = (image.format, image.convert("RGB").getpixel((99, 99)))

    def collect(binaries, datas, program, name, **_):
        given["ffmpeg"] = [entry for entry in (*binaries, *datas) if "libav" in entry[0]]
        inside = f"{name}/_internal" if system == "win32" else f"{name}.app/Contents/Resources"
        for place, origin, _ in datas:
            Path("dist", inside, place).parent.mkdir(parents=True, exist_ok=True)
            Path("dist", inside, place).write_bytes(Path(origin).read_bytes())
        if system == "win32":
            Path("dist", name, f"{name}.exe").touch()

    def freeze(work):
        # What Arcade's hook adds on macOS, and the link that PyInstaller makes to each library.
        ffmpeg = "arcade/lib/libavcodec.58.dylib"
        binaries = [(ffmpeg, f"/site/{ffmpeg}", "BINARY"), (Path(ffmpeg).name, ffmpeg, "SYMLINK")]
        found = SimpleNamespace(scripts=[], pure=[], datas=binaries, binaries=binaries)
        pyinstaller = {
            "Analysis": lambda *_, **__: found,
            "PYZ": list,
            "EXE": lambda *_, console, icon, **__: (given.update(console=console), note_icon(icon)),
            "COLLECT": collect,
            "BUNDLE": lambda *_, icon, **__: note_icon(icon),
        }
        with chdir(work):
            runpy.run_path("game.spec", pyinstaller)

    monkeypatch.setattr(build, "_freeze", freeze)
    monkeypatch.setattr(build, "_rehearse", lambda executable, _: started.append(executable))
    monkeypatch.setattr(sys, "platform", system)
    for _ in range(2):
        build.build_game("rocks.py", Path("out"))
    assert given == {"console": False, "icon": (icon_type, (255, 0, 0)), "ffmpeg": []}
    assert {path.name for path in Path("out").iterdir()} == parts
    assert Path(started[0]).match("rocks.exe" if system == "win32" else "Contents/MacOS/rocks")
    assert [path.parent.name for path in Path("out").rglob("rocks.py")] == ["game"]


def test_with_no_icon_the_logo_is_used_and_then_ours():
    def icon():
        source = Source("rocks.py")
        return icon_of(manifest_of(source, source.load()), 256)

    with Image.open(SHIPPED / "common" / "icon.png") as ours:
        assert {color for _, color in icon().getcolors()} >= {
            color for _, color in ours.convert("RGBA").getcolors() if color[3]
        }
    Image.new("RGB", (448, 112), "blue").save("logo.png")
    Image.new("RGB", (16, 16), "red").save("icon.png")
    Path(".gitignore").write_text("icon.png")
    assert icon().getpixel((128, 128)) == (0, 0, 255, 255)
    assert icon().getpixel((128, 20))[3] == 255
