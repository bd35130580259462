"""Scores and unfinished runs, when the maker ships another version."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

import arcadekit as ak
from arcadekit.cabinet.input.bindings import Bindings
from arcadekit.cabinet.saves import importing
from arcadekit.cabinet.saves.mirror import Mirror
from arcadekit.cabinet.saves.score_filing import Filing
from arcadekit.cabinet.storage import Record
from arcadekit.replay.link import make_link
from arcadekit.replay.playback import NotVerified, Playback
from arcadekit.replay.replay import Replay
from tests.saves.test_progress_through_updates import holding
from tests.support.bundled import RELEASES
from tests.support.devices import Device
from tests.support.replays import forged, recorded
from tests.support.tiny_platform import MemoryStorage
from tests.support.toys import Mine, Tally

GAME = """\
from dataclasses import dataclass, replace
from typing import Annotated
import arcadekit as ak

@dataclass(frozen=True)
class Trip:
    floor: Annotated[int, ak.Limits(1, 3), ak.Choice("Floor")] = 1
    rows: tuple[str, ...] = ()
    worth: int = 10
    # field

class Purse(ak.Progress):
    gold: int = 100
    hats: set[str] = set()

class Cave(ak.Game):
    id = "cave"
    intro_ticks = remove_ticks = 1
    modes = {"quest": Trip(), "shop": Trip(worth=1)}
    progress = Purse()

    @classmethod
    def read_level(cls, text, mode):
        return replace(mode, rows=tuple(text.split()))

    def setup(self):
        self.hats = self.progress.hats
        # actor

    def play(self, pad):
        self.score += self.mode.worth * pad.pressed.count(ak.Button.A)
        if ak.Button.UP in pad.pressed and not self.hats:
            self.progress.gold -= 60
            self.hats.add("fez")
        if ak.Button.B in pad.pressed:
            self.lose_life()

    def watch(self):
        return {"gold": self.progress.gold}
"""
HARMLESS = {
    "a reworded label": ('"Floor"', '"Storey"'),
    "an unused field": ("# field", "spare: int = 0"),
    "a debug key": ('{"gold"', '{"debug": 1, "gold"'),
    "a decoration": ("# actor", "self.spawn(ak.Actor(9, 9, 9, 9))"),
    "a renamed mode": ('"quest"', '"story"'),
    "another default choice": ("] = 1", "] = 2"),
}
HARMFUL = {
    "other scoring": ("self.score +=", "self.score += 1 +"),
    "a bug": ("# actor", "1 / 0 if self.mode.floor == 2 else 0"),
    "a mode that is gone": ('"quest": Trip(), ', ""),
}


@pytest.fixture
def ship(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def ship(old="", new=""):
        (file := tmp_path / "game" / "cave.py").parent.mkdir(exist_ok=True)
        file.write_text(GAME.replace(old, new))
        return str(file)

    return ship


def play_from_floor_2(player, game):
    return player.open(game).choose("Floor").choose("New game").wait(70).key("space").wait(70)


def listed(cli, game):
    rows = json.loads(cli("scores", game, "--json").stdout)
    return [(row["score"], *["old"] * row.get("outdated", 0)) for row in rows]


@pytest.mark.parametrize("update", HARMLESS)
def test_a_score_stays_in_its_table_and_can_be_watched(player, ship, update):
    play_from_floor_2(player, ship()).key("x").until("End").come_back()
    saves = player.open(ship(*HARMLESS[update])).wait(5).saves
    mode, title = next(iter(saves.entry.game.modes)), player.cabinet.screens.top
    table = title.setup.with_choice("floor", 2).table
    (score,) = saves.scores.top(table)
    assert (table.mode, score.score) == (mode, 10)
    saves.scores.load_replay(score, (loaded := []).append)
    player.storage.flush()
    Playback(loaded[0](), saves.entry.game).verify()


@pytest.mark.parametrize("update", HARMLESS)
def test_a_run_goes_on_if_its_pads_give_the_same_score(player, ship, cli, home, update):
    play_from_floor_2(player, ship()).come_back()
    player.open(game := ship(*HARMLESS[update])).choose("Continue").until("Pause")
    player.key("p").key("space").wait().key("x").until("End").close()
    assert listed(cli, game) == [(20,)]
    assert cli("replay", *home.glob("replays/*"), "--verify", "--game", game).returncode == 0
    assert listed(cli, ship()) == [(20,)], "and the score holds in the other version too"


@pytest.mark.parametrize("update", HARMFUL)
def test_a_run_that_cannot_go_on_keeps_its_score_and_waits_for_a_mend(player, ship, cli, update):
    play_from_floor_2(player, ship()).come_back()
    player.open(game := ship(*HARMFUL[update])).choose("Continue").until("Message")
    assert "Its score of 10 is kept" in player.text
    assert "Continue" not in player.come_back().open(game).text
    assert listed(cli, game) == [(10, "old")]
    player.come_back().open(game := ship()).choose("Continue").until("Pause")
    player.key("p").key("space").wait().key("x").until("End").close()
    assert listed(cli, game) == [(20,)]


def test_a_run_goes_on_with_its_own_numbers_if_todays_give_another_score(player, ship, cli):
    play_from_floor_2(player, ship()).come_back()
    player.open(game := ship("int = 10\n", "int = 7\n")).choose("Continue").until("Pause")
    player.key("p").key("space").wait().key("x").until("End").close()
    assert listed(cli, game) == [(20, "old")]


def test_a_run_keeps_its_own_numbers_even_if_todays_give_the_same_score_so_far(player, ship):
    player.start(ship()).wait(30).come_back()
    player.open(ship("int = 10\n", "int = 7\n")).choose("Continue").until("Pause")
    assert player.run.game.mode.worth == 10


@pytest.mark.parametrize("update", ["a reworded label", "an unused field"])
def test_a_levels_table_and_verify_outlive_an_update(player, ship, cli, home, tmp_path, update):
    (level := tmp_path / "den.txt").write_text("##\n..\n")
    player.start(ship(), level=level).wait(3).key("space").wait().key("x").until("End").come_back()
    play_from_floor_2(player, ship()).key("x").until("End").come_back()
    level.write_bytes(b"##\r\n..\r\n\r\n")
    player.open(game := ship(*HARMLESS[update]), level=level).wait(9).select("Scores")
    assert "Best: 10" in player.text
    for file in home.glob("replays/*"):
        assert cli("replay", file, "--verify", "--game", game).returncode == 0


def test_a_score_of_1_1_follows_a_reworded_label(player, ship, home, cli):
    play_from_floor_2(player, ship()).key("x").until("End").close()
    with closing(sqlite3.connect(home / "arcadekit.db")) as db, db:
        without_picks = "CAST(json_remove(CAST(value AS TEXT), '$.picks') AS BLOB)"
        db.execute(f"UPDATE records3 SET value = {without_picks} WHERE key LIKE '%/scores/%'")
    rows = json.loads(cli("scores", ship(*HARMLESS["a reworded label"]), "--json").stdout)
    assert [(row["variant"], row["score"]) for row in rows] == [("storey 2", 10)]


def test_continue_brings_in_what_other_runs_did_and_its_replay_holds(player, ship, cli, home):
    player.start(game := ship()).wait(60).key("space").wait(60).come_back()
    player.start(game, mode="shop").wait(3).key("up").wait().key("x").until("End").come_back()
    run = player.open(game, "quest").choose("Continue").until("Pause").run
    assert (run.game.progress.gold, run.game.hats) == (40, {"fez"})
    player.key("p").key("up").wait(70).come_back()
    player.open(game, "quest").choose("Continue").until("Pause").key("p").key("x").until("End")
    assert player.saves.progress.current().gold == 40
    link = make_link(player.session.sealed(), player.saves.entry.game, "AAA")
    player.close()
    for replay in (link, *home.glob("replays/*")):
        assert cli("replay", replay, "--verify", "--game", game).returncode == 0


def older_tables(home):
    with closing(sqlite3.connect(home / "arcadekit.db")) as db:
        names = [
            name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type='table'")
        ]
        rows = {n: db.execute(f"SELECT * FROM {n}").fetchall() for n in names if n[-1] != "3"}
        return db.execute("PRAGMA user_version").fetchone(), rows


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_an_older_releases_data_is_left_as_it_was(player, home, release):
    player.close()
    shutil.copytree(RELEASES / release, home, dirs_exist_ok=True)
    before = older_tables(home)
    player.come_back().start("snake", mode="stages").choose("New game").wait(9).come_back()
    assert older_tables(home) == before
    assert player.open("snake", "stages").choose("Continue").until("Pause").run.tick == 9


def test_what_1_0_stores_after_a_newer_game_is_found(player, home, cli):
    player.start(Tally).wait(9).key("space").wait().key("x").until("End").close()
    assert older_tables(home) == ((1,), {"scores": [], "unfinished": [], "settings": []})
    with closing(sqlite3.connect(home / "arcadekit.db")) as db, db:
        row = ("x", "tally", "plain", "easy", 70, "OLD", "2026-01-01", 0, "gone.akreplay")
        db.execute("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    assert [row["score"] for row in json.loads(cli("scores", "--json").stdout)] == [70, 10]


def test_a_data_folder_on_a_network_share_works(player, monkeypatch, cli):
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file://server{path}")
    player.start(Tally).wait(9).key("space").wait().key("x").until("End").close()
    assert [row["score"] for row in json.loads(cli("scores", "--json").stdout)] == [10]


def devices(count):
    return [Device(holding(int, 0)) for _ in range(count)]


def test_an_import_adds_bindings_to_those_that_are_there():
    one, other = devices(2)
    Bindings(one.cabinet.settings).rebind("keyboard 1", "A", "n")
    Bindings(other.cabinet.settings).rebind("keyboard 1", "B", "m")
    assert one.take(other.export()) == "Changed: 1 setting."
    assert one.launch().cabinet.settings.rebound == {"keyboard 1": {"A": ["n"], "B": ["m"]}}


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("newest", [1, 9])
def test_the_latest_change_of_a_setting_stands_in_any_order_of_imports(order, newest):
    own, *others = everyone = devices(3)
    for device, volume in zip(everyone, (1, 2, newest), strict=True):
        device.cabinet.settings.change("music_volume", volume)
    for index in order:
        own.take(others[index].export())
    assert own.launch().cabinet.settings.music_volume == newest


def test_an_import_takes_a_run_that_has_got_further_and_not_one_that_is_behind():
    one, other = devices(2)
    other.take(behind := one.start().leave().export())
    tick = other.resume().set().set()._screen.session.run.tick
    assert one.take(other.leave().export()) == "Added: 1 unfinished run."
    assert one.take(behind) == "It held nothing new."
    assert one.resume()._screen.session.run.tick == tick + 1


def test_a_finished_run_outranks_its_unfinished_copy():
    one, other = devices(2)
    other.take(unfinished := one.start().set(it=5).leave().export())
    finished = other.resume().set(it=7).finish().export()
    for device, file in ((one, finished), (other, unfinished)):
        device.take(file)
        assert (device.saves.runs.all(), device.progress.it) == ([], 7)


@pytest.mark.parametrize("limit", ["MOST_UNFINISHED", "MOST_UNPACKED_BYTES"])
def test_an_import_takes_only_so_many_runs(monkeypatch, limit):
    one, other = devices(2)
    monkeypatch.setattr(importing, limit, 1)
    told = one.take(other.start("a").start("b").leave().export())
    assert "Added: 1 unfinished run" in told and "Left out: 1 " in told


def test_a_verdict_does_not_file_every_score_again(monkeypatch):
    (device,) = devices(1)
    for points in (1, 2):
        device.start().do(lambda game, n=points: setattr(game, "score", n)).finish()
    scores = device.saves.scores
    ((first, second),) = scores.tables().values()
    monkeypatch.delattr(Filing, "filed")
    scores.judge(first, holds=False)
    assert scores.top(first.table) == [second, first]


def test_a_write_made_during_a_refresh_is_kept():
    mirror = Mirror(storage := MemoryStorage(), "a/")
    mirror.refresh()
    mirror.note([Record("a/b", b"1")])
    storage.poll()
    assert mirror.value("b", int) == 1


def test_verify_refuses_a_false_time():
    honest = recorded(Mine, mode="race", pads=[ak.Pad()] * 9 + [ak.Pad(pressed=[ak.Button.DOWN])])
    Playback(honest, Mine).verify()
    with pytest.raises(NotVerified, match="claims a time"):
        Playback(Replay.from_bytes(forged(honest.to_bytes(), time=1), "It"), Mine).verify()
