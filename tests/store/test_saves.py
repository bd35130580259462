import resource
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from arcadekit.cabinet.saves import Saves, Table
from arcadekit.replay.replay import Replay
from tests.support.replays import scoring
from tests.support.toys import Tally

TABLE = Table("tally", "plain", "easy")


def store(*presses):
    """Store some scores as one copy of the program, and return what it told the player."""
    with closing(Saves()) as saves:
        for count in presses:
            saves.finish(f"run {count}", scoring(Tally, count), "AAA")
    return " ".join(saves.notices)


def stored():
    with closing(Saves()) as saves:
        return [score.score for score in saves.top(TABLE)]


def test_a_table_is_the_top_ten_each_with_its_replay():
    assert store(*range(1, 13)) == ""
    with closing(Saves()) as saves:
        top = saves.top(TABLE)
        assert saves.top(TABLE._replace(variant="hard")) == []
    assert [score.score for score in top] == list(range(120, 20, -10))
    assert [Replay.load(score.replay).header.score for score in top] == stored()


def test_a_games_id_stays_text_in_sql_and_in_file_names(home):
    class Nasty(Tally):
        id = "../../x'); DROP TABLE scores; --"

    with closing(Saves()) as saves:
        saves.finish("run", scoring(Nasty, 1), "AAA")
        (score,) = saves.top(TABLE._replace(game=Nasty.id))
    assert score.replay.parent == home / "replays" and score.replay.exists()


def test_copies_running_at_once_lose_nothing(home, python):
    code = "from tests.store.test_saves import store; print(store(*range({0}, {0} + 25)), end='')"
    with ThreadPoolExecutor(3) as pool:
        copies = list(pool.map(lambda start: python("-c", code.format(start)), (0, 25, 50)))
    assert [(copy.stdout, copy.stderr) for copy in copies] == [("", "")] * 3
    with closing(sqlite3.connect(home / "arcadekit.db")) as db:
        assert db.execute("SELECT count(*) FROM scores").fetchone() == (75,)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"garbage " * 999,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
    ids=["garbage", "cut", "pages overwritten"],
)
def test_a_damaged_database_is_set_aside_and_the_player_is_told(home, damage):
    store(1)
    database = home / "arcadekit.db"
    database.write_bytes(damaged := damage(database.read_bytes()))
    notice = store(2)
    (aside,) = home.glob("damaged-*.db")
    assert (aside.read_bytes(), stored()) == (damaged, [20])
    assert str(aside) in notice


def test_a_database_from_a_newer_version_is_left_untouched(home):
    store(1)
    with closing(sqlite3.connect(home / "arcadekit.db")) as db:
        db.execute("PRAGMA user_version = 2")
    before = (home / "arcadekit.db").read_bytes()
    assert "newer arcadekit" in store(2)
    assert (home / "arcadekit.db").read_bytes() == before


def test_a_folder_that_cannot_be_written_is_reported_once(home):
    home.write_text("a file where the folder should be")
    assert store(1, 2).count("Cannot save") == 1


def test_a_blocked_replays_folder_does_not_cost_the_score(home):
    home.mkdir()
    (home / "replays").touch()
    assert "Cannot save" in store(1)
    assert stored() == [10]


def test_a_score_that_met_a_full_disk_is_stored_once_there_is_room():
    store(1)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with closing(Saves()) as saves:
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
        try:
            saves.finish("run", scoring(Tally, 2), "AAA")
            during = saves.top(TABLE)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert ([score.score for score in during], stored()) == ([10], [20, 10])
    assert "Cannot save" in saves.notices[0]
