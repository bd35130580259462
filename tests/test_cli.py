import json
from dataclasses import replace

import pytest
from PIL import Image

from arcadekit import catalog
from tests.support.replays import forged, taken_apart

GAME = """\
import arcadekit as ak

class Mine(ak.Game):
    title = "[bold]Mine[/bold]\\x1b[2J"
    intro_ticks = 0

    def play(self, pad):
        self.score += len(pad.pressed)

    def watch(self):
        return {"held": [b.name for b in self.pads[0].held]}
"""
CLEAN = "2 left\n4 a 3\n"


@pytest.fixture
def mine(tmp_path):
    (file := tmp_path / "random.py").write_text(GAME)
    return file


def test_list(cli):
    games = {game["id"]: game for game in json.loads(cli("list", "--json").stdout)}
    modes = ["arcade", "classic", "stages", "duel"]
    assert games["snake"] == {"id": "snake", "title": "Snake", "modes": modes}
    assert "HomeWars" in cli("list").stdout


def test_third_party_games_are_found_by_entry_point(python, tmp_path):
    (tmp_path / "mine.py").write_text(GAME)
    (tmp_path / "torn.py").write_text("raise SystemExit('gone')")
    (info := tmp_path / "extra-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: extra\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[arcadekit.games]\nmine = mine:Mine\ntorn = torn:Torn\n"
    )
    listed = python("-m", "arcadekit", "list", PYTHONPATH=str(tmp_path))
    assert "[bold]Mine[/bold]" in listed.stdout and "\x1b" not in listed.stdout
    assert (listed.returncode, listed.stderr) == (0, "torn is broken: SystemExit: gone\n")


@pytest.mark.parametrize(
    "game", ["snake", "flappy", "homewars", "games/snake", "games/flappy/rules.py"]
)
def test_sim_repeats_and_its_replay_verifies(cli, game, tmp_path):
    file = tmp_path / "run.akreplay"
    outcome = json.loads(cli("sim", game, "--bot", "--ticks", 600, "--save", file).stdout)
    assert list(outcome)[:6] == ["tick", "phase", "score", "lives", "digest", "watch"]
    assert (outcome["tick"], outcome["phase"]) == (600, "play") and outcome["score"] > 0
    assert json.loads(cli("sim", game, "--bot", "--ticks", 600).stdout) == outcome
    assert json.loads(cli("replay", file, "--verify").stdout) == {"verified": True} | outcome


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff2 left\r\n4 a 3\r\n",
        "\n\n2\tLEFT \n\n 4  A  3",
        "My moves\n" + CLEAN,
        "4 a 3 # fire\n2 left",
    ],
)
def test_an_inputs_file_as_people_save_it(cli, mine, tmp_path, text):
    (inputs := tmp_path / "inputs.txt").write_bytes(text.encode())
    lines = cli("sim", mine, "--inputs", inputs, "--ticks", 8, "--trace").stdout.splitlines()
    held = [json.loads(line)["watch"]["held"] for line in lines]
    assert held == [[], [], ["LEFT"], [], ["A"], ["A"], ["A"], []]
    assert json.loads(lines[4])["events"] == [{"type": "ScoreChanged", "score": 2, "change": 1}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b"1 a\n\n3 lefft", "line 3: there is no button 'lefft'. Did you mean 'left'?"),
        (b"left 120\n1 a", "line 1: TICK is 'left'"),
        (b"-1 a", "line 1: TICK is '-1'"),
        (b"1 a 0", "line 1: TICKS_HELD is '0'"),
        (b"1 a\n2", "line 2: expected TICK BUTTON"),
        (b"1 a\n\xe9", "line 2: not UTF-8"),
    ],
)
def test_a_bad_inputs_file_is_refused_with_its_line(cli, tmp_path, text, message):
    (inputs := tmp_path / "inputs.txt").write_bytes(text)
    result = cli("sim", "snake", "--inputs", inputs)
    assert result.returncode == 2 and result.stderr.startswith(f"{inputs}, {message}")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("play snak", "Did you mean 'snake'?"),
        ("play snake --mode clasic", "Its modes: arcade, classic"),
        ("sim homewars --difficulty silly", "Choose from: easy, normal, hard"),
        ("sim snake --players 2", "Choose from: 1."),
        ("sim missing.py", "no such Python file"),
        ("sim docs", "holds no game"),
        ("sim snake --bot --monkey", "only one of"),
        ("sim examples/dodge.py --bot", "has no bot"),
        ("sim snake --level missing.txt", "missing.txt: cannot read it"),
        ("sim flappy --level LICENSE", "does not play level files"),
        ("sim snake --ticks 1 --save LICENSE/x", "cannot write it"),
        ("replay LICENSE --verify", "not an arcadekit replay"),
        ("scores snak", "Did you mean 'snake'?"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(cli, args, message):
    result = cli(*args.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


def test_difficulty_and_players_can_be_chosen(cli, tmp_path):
    file = tmp_path / "run.akreplay"
    cli("sim", "homewars", "--difficulty", "Hard", "--players", 2, "--ticks", 9, "--save", file)
    header = taken_apart(file.read_bytes())[0]
    assert (header["variant"], header["seats"]) == ("hard, 2 players", 2)


def test_a_level_reader_that_returns_no_mode_is_told_so(cli, mine):
    mine.write_text(GAME + "    read_level = classmethod(lambda cls, text, mode: text)")
    assert "read_level returned a str" in cli("sim", mine, "--level", "LICENSE").stderr


def test_a_bots_crash_promises_no_replay(cli, mine):
    mine.write_text(GAME + "class Bad(ak.Bot):\n    def pad(self): return 1 / 0")
    result = cli("sim", mine, "--bot")
    assert result.returncode == 1 and "ZeroDivisionError" in result.stderr
    assert "reproduces" not in result.stderr


def test_no_display_gets_one_line(python):
    result = python("-m", "games.snake")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "no display" in result.stderr


def test_a_replay_carries_its_maze(cli, tmp_path):
    maze, file = tmp_path / "maze [1].txt", tmp_path / "run.akreplay"
    maze.write_text("Змейка\n######\n#>...#\n#....#\n######\n", encoding="utf-8")
    outcome = json.loads(cli("sim", "snake", "--level", maze, "--bot", "--save", file).stdout)
    maze.unlink()
    assert json.loads(cli("replay", file, "--verify").stdout)["digest"] == outcome["digest"]


def test_verify_fails_with_the_first_second_that_differs(cli, mine, tmp_path):
    file = tmp_path / "run.akreplay"
    cli("sim", mine, "--monkey", "--ticks", 300, "--save", file)
    mine.write_text(GAME.replace("len(pad.pressed)", "2 * len(pad.pressed) + 1"))
    result = cli("replay", file, "--verify", "--game", mine)
    assert result.returncode == 1 and "first differs in second 1 " in result.stderr


def test_a_replay_cannot_name_a_file_to_run(cli, tmp_path):
    file, trap = tmp_path / "run.akreplay", tmp_path / "trap.py"
    trap.write_text("raise AssertionError('ran')")
    cli("sim", "snake", "--ticks", 9, "--save", file)
    file.write_bytes(forged(file.read_bytes(), game=str(trap)))
    result = cli("replay", file, "--verify")
    assert result.returncode == 2 and "--game PATH" in result.stderr


@pytest.mark.linux
def test_screenshots_and_gifs_need_no_display(python, tmp_path):
    file, png, gif = (tmp_path / name for name in ("run.akreplay", "last.png", "run.gif"))
    python(
        "-m",
        "arcadekit",
        "sim",
        "flappy",
        "--bot",
        "--ticks",
        300,
        "--save",
        file,
        "--screenshot",
        png,
    )
    result = python(
        "-m", "arcadekit", "replay", file, "--export", gif, "--start", 2, "--seconds", 1
    )
    assert "100%" in result.stderr
    with Image.open(png) as still, Image.open(gif) as clip:
        assert (still.size, clip.size, clip.n_frames, clip.info["duration"]) == (
            (480, 640),
            (480, 640),
            20,
            50,
        )
        assert len(still.getcolors(99_999)) > 10


def test_scores_prints_the_tables(cli, player):
    assert cli("scores").stdout == "No scores yet.\n"
    score = player.start("examples/dodge.py").until("End").run.game.score
    (row,) = json.loads(cli("scores", "dodge", "--json").stdout)
    assert (row["game"], row["rank"], row["score"], row["initials"]) == ("dodge", 1, score, "AAA")
    assert str(score) in cli("scores").stdout
    assert cli("scores", "snake", "--json").stdout == "[]\n"


def test_verify_passes_only_numbers_that_the_game_offers(cli, tmp_path, monkeypatch):
    file, maze = tmp_path / "run.akreplay", tmp_path / "maze.txt"
    maze.write_text("######\n#>...#\n#....#\n######\n")
    game, own = catalog.find("snake").game, catalog.find("snake").game.modes["arcade"]
    for level in ([], ["--level", maze]):
        with monkeypatch.context() as cheat:
            menu = (replace(own.menu[0], points=1000), *own.menu[1:])
            cheat.setitem(game.modes, "arcade", replace(own, menu=menu))
            cli("sim", "snake", "--bot", "--ticks", 400, "--save", file, *level)
        result = cli("replay", file, "--verify")
        assert (result.returncode, result.stdout) == (1, "")
        assert "menu[0].points is 1000, not 10" in result.stderr
    assert cli("replay", file, "--export", tmp_path / "x.gif", "--seconds", 0.1).returncode == 0


def test_verify_checks_the_score_even_of_a_replay_with_no_digest(cli, tmp_path):
    cli("sim", "snake", "--ticks", 9, "--save", file := tmp_path / "run.akreplay")
    file.write_bytes(forged(file.read_bytes(), score=9000, digest=None))
    result = cli("replay", file, "--verify")
    assert result.returncode == 1 and "claims 9000, not 0" in result.stderr


def test_a_difference_under_another_python_is_put_down_to_that(cli, mine, tmp_path):
    cli("sim", mine, "--ticks", 9, "--save", file := tmp_path / "run.akreplay")
    file.write_bytes(forged(file.read_bytes(), python="Python 3.9 on haiku", digest="0" * 16))
    said = cli("replay", file, "--verify", "--game", mine).stderr
    assert "Python 3.9 on haiku" in said and "sum()" in said and "changed" not in said


@pytest.mark.parametrize(
    "args",
    [
        "replay best.akreplay --export best.akreplay",
        "replay best.akreplay --export link.gif",
        "sim snake --ticks 1 --level maze.txt --save maze.txt",
        "sim snake --ticks 1 --screenshot best.akreplay",
        "sim snake --ticks 1 --save both --screenshot ./both",
        "sim random.py --ticks 1 --save random.py",
        "sim random.py --ticks 1 --screenshot ship.png",
        "sound coin maze.wav",
        "sound coin best.akreplay",
    ],
)
def test_no_output_destroys_an_input_or_a_file_of_another_kind(cli, mine, monkeypatch, args):
    monkeypatch.chdir(folder := mine.parent)
    cli("sim", "snake", "--ticks", 9, "--save", "best.akreplay")
    (folder / "link.gif").symlink_to("best.akreplay")
    for name in ("maze.txt", "maze.wav"):
        (folder / name).write_text("####\n#>.#\n####\n")
    Image.new("RGB", (4, 4)).save("ship.png")
    before = {file: file.read_bytes() for file in folder.glob("*.*")}
    assert cli(*args.split()).returncode == 2
    assert {file: file.read_bytes() for file in folder.glob("*.*")} == before


def test_an_output_of_the_same_kind_is_replaced(cli, mine, monkeypatch):
    monkeypatch.chdir(mine.parent)
    for seed in (1, 2):
        assert (
            cli("sim", mine, "--ticks", 9, "--save", "r", "--screenshot", "s.png").returncode == 0
        )
        assert cli("sound", "laser", "zap.wav", "--seed", seed).returncode == 0
