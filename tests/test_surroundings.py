"""The command and `launch`, among other people's files, programs and terminals."""

import json

import pytest

GAME = """
import arcadekit as ak
class Snake(ak.Game):
    title = "Змейка"
    def setup(self): {setup}
if __name__ == "__main__":
    ak.launch(Snake)
"""
PLAIN = GAME.format(setup="pass")
COMMAND = ("-P", "-m", "arcadekit")


@pytest.mark.parametrize(
    "name",
    [
        "random",
        "PIL",
        *(
            pytest.param(name, marks=pytest.mark.full)
            for name in ("typing", "json", "arcade", "pyglet")
        ),
    ],
)
@pytest.mark.linux
def test_a_game_named_as_a_module_is_told_to_rename(python, tmp_path, name):
    (tmp_path / f"{name}.py").write_text(PLAIN, encoding="utf-8")
    result = python(f"{name}.py", cwd=tmp_path)
    advice = result.stderr.splitlines()[-1]
    assert f"{name}.py' hides the module" in advice and f"my_{name}.py" in advice, result.stderr


@pytest.mark.parametrize(
    "command", [("game.py",), ("-m", "arcadekit", "play", "game.py"), ("-m", "game")]
)
def test_so_is_a_file_beside_the_game_even_if_the_game_imports_it_first(python, tmp_path, command):
    (tmp_path / "game.py").write_text("import random" + PLAIN, encoding="utf-8")
    (tmp_path / "random.py").write_text("")
    result = python(*command, cwd=tmp_path)
    assert "random.py' hides the module" in result.stderr.splitlines()[-1], result.stderr


def test_a_game_that_works_gets_no_advice(python, tmp_path):
    (tmp_path / "turtle.py").write_text("SPEED = 1")
    (tmp_path / "game.py").write_text(PLAIN + "from turtle import SPEED", encoding="utf-8")
    result = python("-m", "arcadekit", "sim", "game.py", "--ticks", 1, cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_pipe_with_few_letters_takes_any_title(python, tmp_path):
    (file := tmp_path / "змейка.py").write_text(PLAIN, encoding="utf-8")
    result = python(*COMMAND, "check", file, "--seconds", 0.1, PYTHONIOENCODING="cp1252")
    assert (result.stderr, result.stdout[:6]) == ("", r"\u0417")
    result = python(file, "--help", PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (0, "")


def test_with_no_error_stream_a_message_does_not_land_in_the_output(python):
    code = "import sys; sys.stderr = None; from arcadekit.cli import main; main()"
    for words in (("sim", "nothing"), ("sim", "--nothing")):
        result = python("-c", code, *words)
        assert (result.returncode, result.stdout) == (2, "")


@pytest.mark.linux
@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("1 / 0", "sim FILE"),
        ("1 is 1\n(", "sim FILE"),
        ("1 is 1", "sim FILE"),
        (GAME.format(setup="1 / 0"), "sim FILE"),
        (GAME.format(setup="1 / 0"), "check FILE --seconds 0.1"),
        (PLAIN, "sim snake FILE"),
        (PLAIN, "replay FILE"),
        (PLAIN, "sound coin FILE.wav"),
    ],
    ids=["load", "syntax", "warning", "crash", "check", "typer", "message", "output"],
)
def test_a_files_name_never_steers_the_terminal(python, tmp_path, content, words):
    (file := tmp_path / "a\x1b]0;b\x07c.py").write_text(content, encoding="utf-8")
    result = python(*COMMAND, *(word.replace("FILE", str(file)) for word in words.split()))
    said = result.stdout + result.stderr
    assert r"a\x1b]0;b\x07c.py" in said
    assert not {"\x1b", "\x07"} & set(said)


HOSTED = """
import json, sys
import arcadekit as ak, arcadekit.cli
class Toy(ak.Game): pass
arcadekit.cli.windows.open_window = lambda *_, mute, **__: print(json.dumps(mute))
def test_launch():
    ak.launch(Toy)
    sys.argv = ["toy.py", "--mute"]
    ak.launch(Toy)
"""


def test_a_test_runners_options_are_not_taken_for_the_games(python, tmp_path):
    (tmp_path / "test_toy.py").write_text(HOSTED)
    result = python("-m", "pytest", "-qs", cwd=tmp_path, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    assert list(map(json.loads, result.stdout.split()[:2])) == [False, True], result.stdout


def test_nor_are_a_notebooks(python, tmp_path):
    (tmp_path / "ipykernel_launcher.py").write_text(HOSTED + "ak.launch(Toy)")
    result = python("-m", "ipykernel_launcher", "-f", "kernel.json", cwd=tmp_path)
    assert (result.stdout, result.stderr) == ("false\n", "")
