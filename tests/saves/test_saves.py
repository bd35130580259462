"""Scores on disk, with other copies, other programs and damage about."""

import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from arcadekit import catalog
from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.saves.records import Unfinished
from arcadekit.cabinet.screens.picker import Picker
from arcadekit.match.setup import Table
from arcadekit.platforms.desktop import storage as desktop_storage
from arcadekit.platforms.desktop.storage import FolderStorage
from arcadekit.replay.replay import Replay
from arcadekit.tools import stored_scores
from tests.support.bundled import RELEASES
from tests.support.player import Player
from tests.support.replays import scoring
from tests.support.toys import Tally

TABLE = Table("plain", "easy")


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(desktop_storage, "SETTLE_SECONDS", 0.01)
    monkeypatch.setattr(desktop_storage, "LOCK_PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(stored_scores, "LOCK_PATIENCE_SECONDS", 0.01)


@contextmanager
def opened(game=Tally):
    with closing(FolderStorage()) as storage:
        saves = GameSaves(storage, catalog.entry_for(game))
        storage.flush()
        yield saves


def finish(saves, presses):
    run = Unfinished(f"run {presses}", "take", "plain", 0)
    return saves.finish(run, scoring(saves.entry.game, presses), "AAA")


def store(*presses):
    """Store some scores as one copy of the program, and return what it told the player."""
    with opened() as saves:
        for count in presses:
            finish(saves, count)
        saves.folder.storage.flush()
        return " ".join(saves.folder.storage.poll())


def stored():
    with opened() as saves:
        return [score.score for score in saves.scores.top(TABLE)]


def in_database(home, pattern):
    with closing(sqlite3.connect(home / "arcadekit.db")) as db:
        return db.execute("SELECT count(*) FROM records3 WHERE key LIKE ?", (pattern,)).fetchone()[
            0
        ]


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home / "arcadekit.db")) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


def test_a_table_is_the_top_ten_each_with_its_replay(home):
    assert store(*range(1, 13)) == ""
    with opened() as saves:
        top = saves.scores.top(TABLE)
        assert saves.scores.top(TABLE._replace(variant="hard")) == []
    assert [score.score for score in top] == list(range(120, 20, -10))
    assert [Replay.load(home / "replays" / s.replay).header.score for s in top] == stored()


def test_a_games_id_stays_text_in_sql_and_in_file_names(home, cli):
    class Nasty(Tally):
        id = "../../x'); DROP TABLE records; --"

    with opened(Nasty) as saves:
        score = finish(saves, 1)
    assert [file.name for file in (home / "replays").iterdir()] == [score.replay]
    assert [row["game"] for row in json.loads(cli("scores", "--json").stdout)] == [Nasty.id]


def test_copies_running_at_once_lose_nothing(home, python):
    code = "from tests.saves.test_saves import store; print(store(*range({0}, {0} + 25)), end='')"
    with ThreadPoolExecutor(3) as pool:
        copies = list(pool.map(lambda start: python("-c", code.format(start)), (0, 25, 50)))
    assert [copy.returncode for copy in copies] == [0] * 3
    store()
    assert in_database(home, "%/scores/%") == 75


DAMAGE = {
    "garbage": lambda data: b"garbage " * 999,
    "half copied": lambda data: data[: len(data) // 2],
    "pages overwritten": lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_database_is_set_aside_to_save_and_the_player_is_told(home, kind):
    store(1)
    database = home / "arcadekit.db"
    database.write_bytes(damaged := DAMAGE[kind](database.read_bytes()))
    notice = store(2)
    (aside,) = home.glob("damaged-*.db")
    assert (aside.read_bytes(), stored()) == (damaged, [20])
    assert aside.name in notice and str(home) not in notice


@pytest.mark.parametrize("kind", DAMAGE)
def test_reading_never_moves_a_file(home, cli, kind):
    store(1)
    database = home / "arcadekit.db"
    database.write_bytes(DAMAGE[kind](whole := database.read_bytes()))
    result = cli("scores", "--json")
    assert (result.returncode, result.stdout) == (
        2,
        "",
    ) and "arcadekit.db is damaged" in result.stderr
    player = Player().open(Tally).wait(5)
    assert "cannot be opened" in player.text
    player.close()
    database.write_bytes(whole)
    assert (stored(), list(home.glob("damaged*"))) == ([10], [])


def test_a_file_that_is_still_being_copied_is_left_alone(home, monkeypatch):
    store(1)
    database = home / "arcadekit.db"
    database.write_bytes((whole := database.read_bytes())[:5000])
    monkeypatch.setattr(desktop_storage, "sleep", lambda _: database.write_bytes(whole))
    store(2)
    assert (stored(), list(home.glob("damaged*"))) == ([20, 10], [])


def test_with_the_database_locked_a_run_is_played_and_entered_later(home, cli):
    store(1)
    with locked(home):
        result = cli("scores", "--json")
        assert (result.returncode, result.stdout) == (2, "") and "locked" in result.stderr
        player = Player()
        player.cabinet.screens.push(Picker(player.cabinet, [catalog.entry_for(Tally)]))
        player.key("enter").choose("New game").wait(9).key("space", "z").wait().key("x").until(
            "End"
        )
        player.close()
    assert [row["score"] for row in json.loads(cli("scores", "--json").stdout)] == [20, 10]
    assert (stored(), in_database(home, "%/scores/%")) == ([20, 10], 2)
    assert (len(list(home.glob("replays/*"))), list(home.glob("waiting*/*"))) == (2, [])


def test_what_is_stored_shows_while_it_is_locked_without_what_is_half_written(home):
    store(1)
    with closing(sqlite3.connect(home / "arcadekit.db")) as db:
        # So small a cache makes it write to the file before it commits.
        db.executescript("PRAGMA cache_size = 1; BEGIN EXCLUSIVE; DELETE FROM records3")
        db.executemany("INSERT INTO records3 VALUES (?, zeroblob(9999), 0)", zip(range(99)))
        assert (home / "arcadekit.db").stat().st_size > 500_000
        assert stored() == [10]


def test_a_slow_copy_that_was_taken_for_damage_is_taken_back(home):
    store(1)
    whole = (database := home / "arcadekit.db").read_bytes()
    with database.open("wb", buffering=0) as copy:
        copy.write(whole[:5000])
        assert "damaged" in store(2)
        copy.write(whole[5000:])
    assert (stored(), list(home.glob("damaged*"))) == ([20, 10], [])


def test_a_database_from_a_newer_version_is_left_untouched(home):
    store(1)
    with closing(sqlite3.connect(home / "arcadekit.db")) as db:
        db.execute("PRAGMA user_version = 3")
    before = (home / "arcadekit.db").read_bytes()
    assert "newer version" in store(2)
    assert (home / "arcadekit.db").read_bytes() == before


def test_reading_a_database_of_format_1_leaves_it_as_it_is(home, cli):
    shutil.copytree(RELEASES / "1.0.0", home)
    before = (home / "arcadekit.db").read_bytes()
    assert len(json.loads(cli("scores", "flappy", "--json").stdout)) == 4
    assert (home / "arcadekit.db").read_bytes() == before


def test_a_folder_that_cannot_be_written_is_reported_once(home):
    home.write_text("a file where the folder should be")
    assert store(1, 2).count("Cannot save") == 1


def test_a_blocked_replays_folder_does_not_cost_the_score(home):
    home.mkdir()
    (home / "replays").touch()
    assert "Cannot save" in store(1)
    assert stored() == [10]


def test_a_score_that_met_a_full_disk_is_stored_once_there_is_room(home, monkeypatch):
    resource = pytest.importorskip("resource")
    store(1)
    monkeypatch.setattr(desktop_storage, "print", lambda *_, **__: None, raising=False)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with opened() as saves:
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
        try:
            score = finish(saves, 2)
            saves.folder.storage.flush()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert "Cannot save" in saves.folder.storage.poll()[0]
    assert stored() == [20, 10] and (home / "replays" / score.replay).exists()
