"""SIGKILL at random moments around saves."""

import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import msgspec

from arcadekit.cabinet.saves.records import Score
from arcadekit.replay.replay import Replay
from tests.saves.test_saves import opened
from tests.support.bundled import RELEASES

SAVER = """
import itertools, sys
from arcadekit.cabinet.saves.records import Unfinished
from tests.saves.test_saves import opened
from tests.support.replays import scoring
from tests.support.toys import Tally

replay = scoring(Tally, 3)
with opened() as saves:
    print("ready", flush=True)
    for number in itertools.count():
        run = Unfinished(name := f"{sys.argv[1]}-{number}", name, "plain", 0)
        saves.folder.write(*saves.runs.storing(run, 0, replay.to_bytes()))
        saves.scores.sign(saves.finish(run, replay, "AAA"), "BOB")
        saves.folder.storage.flush()
        print(name, flush=True)
"""
MIGRATOR = """
import os, sqlite3, sys
from pathlib import Path
from arcadekit.cabinet.storage import Record
from arcadekit.platforms.desktop.database import Database

connect, statements = sqlite3.connect, []

def dying(*args, **options):
    db = connect(*args, **options)
    db.execute("PRAGMA cache_size = 1")  # So that changes reach the file before the commit.
    db.set_trace_callback(
        lambda text: statements.append(text) or len(statements) < int(sys.argv[2]) or os._exit(9)
    )
    return db

sqlite3.connect = dying
Database(Path(sys.argv[1]), 1).write([Record("settings/shake", b"false")])
"""


def test_no_stored_score_is_lost_and_the_database_always_opens(home, full):
    moments, stored = random.Random(0), set()
    for attempt in range(200 if full else 4):
        command = [sys.executable, "-c", SAVER, str(attempt)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as saver:
            assert saver.stdout.readline() == "ready\n"
            stored.add(saver.stdout.readline().strip())
            time.sleep(moments.uniform(0, 0.05))
            saver.kill()
            stored.update(saver.stdout.read().split())

        with opened() as saves:
            if unfinished := saves.runs.latest():
                saves.runs.load(unfinished, (loaded := []).append)
                saves.folder.storage.flush()
                assert loaded[0]().header.score == 30
            assert saves.folder.storage.poll() == []
        with closing(sqlite3.connect(home / "arcadekit.db")) as db:
            assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            rows = db.execute("SELECT value FROM records3 WHERE key LIKE '%/scores/%'").fetchall()
        scores = [msgspec.json.decode(value, type=Score) for (value,) in rows]
        assert stored <= {score.run for score in scores if score.initials == "BOB"}
    assert all(Replay.load(home / "replays" / score.replay).tape.ticks for score in scores)


def test_a_migration_that_is_killed_halfway_loses_nothing(home, cli, python, full):
    shutil.copytree(RELEASES / "1.0.0", home)
    before, statuses = cli("scores", "flappy", "--json").stdout, []
    for statement in (*range(1, 60, 1 if full else 12), 999):
        shutil.copy(RELEASES / "1.0.0" / "arcadekit.db", home)
        statuses.append(python("-c", MIGRATOR, home / "arcadekit.db", statement).returncode)
        assert cli("scores", "flappy", "--json").stdout == before
    assert statuses[:3] == [9, 9, 9] and statuses[-1] == 0
