"""Whose scores and runs are whose, and which scores still hold."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.match.setup import Table
from tests.support.bundled import RELEASES
from tests.support.replays import as_format_1, scoring

GAME = """\
import arcadekit as ak

class {name}(ak.Game):
    intro_ticks = remove_ticks = 1
    {line}

    def play(self, pad):
        self.score += {points} * pad.pressed.count(ak.Button.A)
        if ak.Button.B in pad.pressed:
            self.lose_life()
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def write(folder, name="MyGame", points=1, line=""):
        (file := tmp_path / folder / "game.py").parent.mkdir(exist_ok=True)
        file.write_text(GAME.format(name=name, points=points, line=line))
        return str(file)

    return write


def score(player, game, presses):
    player.start(game).wait(3).key(*["space"] * presses).wait().key("x").until("End").come_back()


def leave_unfinished(player, game, **options):
    digest = player.start(game, **options).wait(100).run.digest()
    player.come_back()
    return digest


def table(player, game, mode="normal"):
    """Its rows as the Scores screen has them, once it has looked into them."""
    saves = player.open(game, mode).choose("Scores").wait(30).saves
    rows = [
        (s.score, *["old"] * saves.scores.is_outdated(s)) for s in saves.scores.top(Table(mode))
    ]
    player.come_back()
    return rows


def test_a_beginners_snake_leaves_the_bundled_one_alone(player, write):
    digest = leave_unfinished(player, "snake", mode="classic")
    mine = write("a", "Snake", line="modes = {'classic': 1}")
    assert "Continue" not in player.open(mine).text
    score(player.come_back(), mine, 2)
    assert (table(player, mine, "classic"), table(player, "snake", "classic")) == ([(2,)], [])
    assert player.open("snake").choose("Continue").until("Pause").run.digest() == digest


def test_two_games_with_one_name_and_no_id_keep_apart(player, write, cli):
    one, other = write("a"), write("b")
    score(player, one, 1), score(player, other, 2)
    digest = leave_unfinished(player, one)
    leave_unfinished(player, other)
    assert (table(player, one), table(player, other)) == ([(1,)], [(2,)])
    rows = json.loads(cli("scores", "--json").stdout)
    assert [(row["file"], row["rank"], row["score"]) for row in rows] == [
        (one, 1, 1),
        (other, 1, 2),
    ]
    assert player.open(one).choose("Continue").until("Pause").run.digest() == digest


def test_a_written_id_names_a_game_wherever_it_lives(player, write):
    score(player, write("a", line="id = 'ours'"), 3)
    assert table(player, write("b", "Renamed", line="id = 'ours'")) == [(3,)]


def test_a_game_with_no_id_keeps_its_scores_when_it_moves_and_when_it_gets_one(
    player, write, tmp_path
):
    score(player, write("a"), 3)
    (tmp_path / "a").rename(tmp_path / "b")
    score(player, str(tmp_path / "b" / "game.py"), 1)
    assert table(player, write("b", line="id = 'mygame'")) == [(3,), (1,)]
    assert table(player, write("a", line="# Another")) == []


def test_a_game_with_no_id_keeps_what_it_stored_in_format_1(player, write, home):
    player.close()
    shutil.copytree(RELEASES / "1.0.0", home, dirs_exist_ok=True)
    mine = write("a", "Snake", line="modes = {'classic': 1}")
    data = as_format_1(scoring(catalog.find(mine).game, 7))
    (home / "replays" / "mine.akreplay").write_bytes(data)
    with closing(sqlite3.connect(home / "arcadekit.db")) as db, db:
        row = ("x", "snake", "classic", "", 7, "ME ", "2026-01-01", 0, "mine.akreplay")
        db.execute("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
        db.execute("INSERT INTO unfinished VALUES ('y', 'snake', ?)", (data,))
    assert table(player.come_back(), mine, "classic") == [(7,)]
    assert player.open(mine).choose("Continue").until("Pause").run.game.score == 7
    assert (
        player.come_back().open("snake", "stages").choose("Continue").until("Pause").run.tick
        == 1234
    )


def test_scores_from_before_the_rules_changed_are_marked_and_come_last(player, write, cli):
    score(player, write("a", points=1000), 1)
    assert table(player, write("a", points=1000, line="# Only a comment")) == [(1000,)]
    score(player, game := write("a"), 2)
    assert table(player, game) == [(2,), (1000, "old")]
    assert "Best: 2 " in player.open(game).text and "old" in player.choose("Scores").text
    for args in ((game,), ()):
        rows = json.loads(cli("scores", *args, "--json").stdout)
        assert [(row["score"], row.get("outdated")) for row in rows] == [(2, None), (1000, True)]


def test_so_are_those_from_before_a_level_or_a_modes_numbers_changed(player, write, tmp_path):
    def game(bonus):
        line = f"modes = {{'normal': {bonus}}}; worth = int(open({str(level)!r}).read())"
        return write("a", points="(self.worth + self.mode)", line=line)

    (level := tmp_path / "a" / "levels" / "1.txt").parent.mkdir(parents=True)
    level.write_text("50")
    score(player, game(5), 1)
    level.write_text("9")
    assert table(player, game(5)) == [(55, "old")]
    score(player, game(5), 1)
    assert table(player, game(1)) == [(55, "old"), (14, "old")]


def test_a_game_with_no_id_is_followed_through_an_edit_and_then_a_move(player, write, tmp_path):
    score(player, write("a"), 3)
    player.open(write("a", line="# Edited")).come_back()
    (tmp_path / "a").rename(tmp_path / "b")
    assert table(player, str(tmp_path / "b" / "game.py")) == [(3,)]


def test_a_subclass_that_only_inherits_an_id_leaves_its_parent_alone(player):
    class Parent(ak.Game):
        id = "parent"

    class Turbo(Parent):
        pass

    leave_unfinished(player, Turbo)
    assert "Continue" not in player.open(Parent).text
    digest = leave_unfinished(player.come_back(), Parent)
    player.start(Turbo).choose("New game").wait(5).come_back()
    assert player.open(Parent).choose("Continue").until("Pause").run.digest() == digest


def test_a_score_whose_replay_is_gone_is_marked_once_the_code_changes(player, write, home):
    score(player, game := write("a", points=1000), 1)
    shutil.rmtree(home / "replays")
    Path(game).with_name("notes.txt").touch()
    assert table(player, game) == [(1000,)]
    assert table(player, write("a")) == [(1000, "old")]


def test_a_changed_map_marks_scores_even_from_outside_the_games_folder(player, write, tmp_path):
    (level := tmp_path / "cave.txt").write_text("####\n#..#\n####")
    game = write("a", points="self.cave.size[0]", line=f"cave = ak.TileMap.load({str(level)!r})")
    score(player, game, 1)
    assert table(player, game) == [(128,)]
    level.write_text("###\n#.#\n###")
    assert table(player, game) == [(128, "old")]
