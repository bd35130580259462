"""SIGKILL at random moments around saves."""

import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

from arcadekit.cabinet.saves import Saves
from arcadekit.replay.replay import Replay

SAVER = """
import itertools, sys
from arcadekit.cabinet.saves import Saves
from tests.support.replays import scoring
from tests.support.toys import Tally

replay, saves = scoring(Tally, 3), Saves()
print("ready", flush=True)
for number in itertools.count():
    run = f"{sys.argv[1]}-{number}"
    saves.keep(run, replay)
    saves.finish(run, replay, "AAA")
    saves.sign(run, "BOB")
    saves.settings()  # A read waits for the writes before it.
    print(run, flush=True)
"""


def test_no_stored_score_is_lost_and_the_database_always_opens(home, full):
    moments, stored = random.Random(0), set()
    for attempt in range(200 if full else 8):
        command = [sys.executable, "-c", SAVER, str(attempt)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as saver:
            assert saver.stdout.readline() == "ready\n"
            if attempt % 2:
                stored.add(saver.stdout.readline().strip())
            time.sleep(moments.uniform(0, 0.05))
            saver.kill()
            stored.update(saver.stdout.read().split())

        with closing(Saves()) as saves:
            if unfinished := saves.unfinished("tally"):
                assert Replay.from_bytes(unfinished[1], "unfinished").header.score == 30
        assert not saves.notices
        with closing(sqlite3.connect(home / "arcadekit.db")) as db:
            assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            rows = db.execute("SELECT id, initials, replay FROM scores").fetchall()
        assert stored <= {run for run, initials, _ in rows if initials == "BOB"}
    assert rows and all(Replay.load(home / "replays" / file).tape.ticks for *_, file in rows)
