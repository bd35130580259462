"""What the player last had is what they have, whatever the defaults, the clock or the runs."""

import json
import time
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Literal, NamedTuple

import msgspec
import pytest

import arcadekit as ak
from arcadekit.cabinet import storage
from arcadekit.cabinet.saves import autosave, progress_store
from arcadekit.cabinet.saves.saves_file import SavedGame, SavesFile
from arcadekit.cabinet.storage import Record
from tests.support.devices import Device, version
from tests.support.tiny_platform import MemoryStorage


def holding(hint, default):
    """A version of the game whose progress is the one field `it`."""
    return version(type("Kept", (ak.Progress,), {"__annotations__": {"it": hint}, "it": default})())


@dataclass
class Hero:
    hearts: int = 3
    hat: Literal["cap", "fez"] = "cap"


@dataclass
class NewHero:
    hearts: int = 5
    hat: Literal["cap"] = "cap"
    mana: int = 0


class Spot(NamedTuple):
    room: str
    x: int


class Medal(Enum):
    NONE = "none"
    GOLD = "gold"


NO, GOLD, MEDALS = Medal.NONE, Medal.GOLD, list[Medal]
ABC, AC = Literal["a", "b", "c"], Literal["a", "c"]
GRID, HALL = list[list[int]], Spot("hall", 4)
UPDATES = {
    "a longer row": (list[int], [0] * 4, [3, 2, 1, 0], list[int], [0] * 6, [3, 2, 1, 0, 0, 0]),
    "a shorter row": (list[int], [0] * 3, [3, 2, 1], list[int], [0] * 2, [3, 2, 1]),
    "a wider grid": (GRID, [[0]], [[7]], GRID, [[0, 0]] * 2, [[7, 0], [0, 0]]),
    "more slots": (list[str], [""] * 2, ["axe", ""], list[str], [""] * 3, ["axe", "", ""]),
    "more medals": (MEDALS, [NO] * 2, [GOLD, NO], MEDALS, [NO] * 3, [GOLD, NO, NO]),
    "more doors": (list[ABC], ["a"] * 2, ["b", "a"], list[ABC], ["a"] * 3, ["b", "a", "a"]),
    "a fuller bag": (list[str], ["axe"], ["bow"], list[str], ["axe", "rope"], ["bow"]),
    "cards used up": (list[int], [1, 2, 3], [2], list[int], [1, 2, 3, 4], [2]),
    "less gold": (int, 100, 10, int, 20, 10),
    "more gold": (int, 100, 10, int, 500, 10),
    "gold never touched": (int, 100, 100, int, 20, 100),
    "a retired member": (set[ABC], set(), {"a", "b", "c"}, set[AC], set(), {"a", "c"}),
    "a retired item": (list[ABC], [], ["c", "b", "a"], list[AC], [], ["c", "a"]),
    "a retired key": (dict[ABC, int], {}, {"a": 1, "b": 2}, dict[AC, int], {}, {"a": 1}),
    "a new key": (dict[str, int], {"a": 1}, {}, dict[str, int], {"a": 1, "b": 2}, {"b": 2}),
    "a longer tuple": (tuple[int, int], (0, 0), (4, 5), tuple[int, int, int], (1, 1, 1), (4, 5, 1)),
    "a shorter tuple": (tuple[int, int], (0, 0), (4, 5), tuple[int], (1,), (4,)),
    "a dataclass": (Hero, Hero(), Hero(9, "fez"), NewHero, NewHero(mana=2), NewHero(9, "cap", 2)),
    "a list become a set": (list[str], [], ["a", "a"], set[str], set(), {"a"}),
    "a float become an int": (float, 0, 7.0, int, 0, 7),
    "a lower record": (ak.Highest[int], 1, 2, ak.Highest[int], 5, 2),
    "a save point": (ak.Latest[Spot | None], None, HALL, ak.Latest[Spot], Spot("", 0), HALL),
}  # fmt: skip


@pytest.mark.parametrize("case", UPDATES)
def test_an_update_leaves_the_player_what_they_had(case):
    hint, default, had, new_hint, new_default, has = UPDATES[case]
    device = Device(holding(hint, default)).start().set(it=had).finish()
    assert device.launch(holding(new_hint, new_default)).progress.it == has
    assert device.start().finish().launch().progress.it == has


@pytest.mark.parametrize(
    ("hint", "had", "new_hint", "default", "has"),
    [
        (list[Hero], [Hero(1), Hero(2), Hero(3)], list[NewHero], [], [NewHero(2)]),
        (float, 7.5, int, 0, 9),
        (int, 500, Annotated[int, msgspec.Meta(le=99)], 0, 5),
        (int, 10**400, float, 0.5, 1.5),
    ],
    ids=["a sold hero", "rounded", "a new limit", "too large for a float"],
)
def test_a_change_to_a_value_that_an_update_has_refitted_lasts(hint, had, new_hint, default, has):
    device = Device(holding(hint, type(had)())).start().set(it=had).finish()
    device.launch(holding(new_hint, default)).start().set(it=has).finish()
    assert device.launch().progress.it == has


@pytest.mark.parametrize(("hint", "no", "yes"), [(MEDALS, NO, GOLD), (list[ABC], "a", "b")])
def test_two_devices_fill_different_places_of_a_row(hint, no, yes):
    one, other = (Device(holding(hint, [no] * 3)).start() for _ in range(2))
    one.set(it=[yes, no, no]).finish().take(other.set(it=[no, no, yes]).finish().export())
    assert one.progress.it == [yes, no, yes]


def test_continue_keeps_the_parts_of_the_progress_that_the_rules_hold():
    class Party(holding(dict[str, list[Hero]], {"front": [Hero(), Hero()]})):
        def setup(self):
            self.leader, self.second = self.progress.it["front"]

    device = Device(Party).start("a").start("b").set(it={"front": [Hero(9), Hero()]}).finish()
    device.resume("a").do(lambda game: setattr(game.second, "hearts", game.leader.hearts + 1))
    assert device.finish().progress.it == {"front": [Hero(9), Hero(10)]}


@pytest.mark.parametrize("depth", [100, 600])
def test_progress_that_is_nested_absurdly_is_left_out_of_an_import(depth):
    nested = b"[" * depth + b"]" * depth
    history = b'{"now": {"values": {"it": %s}, "exports": ["x"]}}' % nested
    run = b'{"changes": {"it": [[[], %s, 1, 1]]}}' % nested
    file = SavesFile(games={"quest": SavedGame(history=history, ledger={"a": (run, 1)})})
    device = Device(holding(list, []))
    assert "Left out: 2 damaged records" in device.take(file.to_bytes())
    assert device.launch().start().set(it=[1]).finish().progress.it == [1]


@dataclass
class Lap:
    best: float
    gates: frozenset[str]


def test_a_dataclass_can_hold_infinity_and_its_sets_are_stored_in_one_order():
    laps = [Lap(float("inf"), frozenset("qwertyuiop"))]
    device = Device(holding(list[Lap], [])).start().set(it=laps).finish().launch()
    assert device.progress.it == laps
    assert device.saves.progress.history().now.values["it"][0]["gates"] == sorted("qwertyuiop")


def test_what_only_another_version_knows_is_kept_for_it():
    device = Device(holding(set[ABC], set())).start().set(it={"a", "b"}).finish()
    device.launch(holding(set[AC], set())).start().set(it={"c"}).finish()
    assert device.launch(holding(set[ABC], set())).progress.it == {"b", "c"}


def set_clock(monkeypatch, ahead):
    for module in (autosave, progress_store, storage):
        monkeypatch.setattr(module, "time", lambda: time.time() + ahead)


def test_a_clock_that_was_fast_brings_nothing_back(monkeypatch):
    set_clock(monkeypatch, 10**7)
    device = Device(holding(str, "")).start().set(it="cave").leave()
    device.cabinet.settings.change("music_volume", 1)
    set_clock(monkeypatch, 0)
    device.launch().start("b").set(it="tower").cabinet.settings.change("music_volume", 2)
    assert device.launch().progress.it == "tower" and device.cabinet.settings.music_volume == 2
    assert device.saves.runs.latest().mode == "b"


def test_time_and_size_do_not_grow_with_the_number_of_runs():
    device, sizes = Device(holding(set[int], set())), []
    for number in range(120):
        device.start().set(it={number}).leave().saves.runs.give_up(device.saves.runs.latest())
        stored = [r for key, r in device.storage.records.items() if key.startswith("games/")]
        sizes.append(sum(len(record.key) + len(record.value) for record in stored))
    assert max(sizes[100:]) < 1.1 * max(sizes[10:30])
    device.start()
    for number in range(200):
        device.set(it={number})
    assert sum("/journal/" in key for key in device.storage.records) < 40


def test_windows_whose_writes_land_late_lose_nothing():
    shared, game = MemoryStorage(), holding(int, 0)
    early, late = Device(game, shared), Device(game, shared)
    late.start().set(it=1)
    shared.write = (held := []).append
    late.saves.refresh()
    shared.poll()
    del shared.write
    early.start("b").set(it=early.game.progress.it + 10).leave()
    for records in held:
        shared.write(records)
    assert held and early.progress.it == early.progress.it == late.progress.it == 11


def ledger(device, **runs):
    """Store runs as 1.1 did: each is its changes to `it`, as before, after and when."""
    for run, changes in runs.items():
        data = {"changes": {"it": [[before, after, at, at] for before, after, at in changes]}}
        rank = len(changes) + (0 if run.startswith("open") else 1e12)
        device.storage.write(
            [Record(f"games/quest/progress//{run}", json.dumps(data).encode(), rank)]
        )
    return device.launch()


SHUFFLED = {"a": [([0, 0], [3, 0], 1)], "b": [([0, 0, 0, 3], [0, 0, 1, 3], 2)]}


@pytest.mark.parametrize(
    ("hint", "default", "runs", "has"),
    [
        (int, 20, {"a": [(100, 40, 1)], "b": [(40, 10, 2)]}, 10),
        (int, 200, {"a": [(100, 10, 1)], "b": [(110, 115, 2)]}, 115),
        (int, 50, {"a": [(100, 10, 1)], "b": [(110, 115, 2)], "c": [(115, 116, 3)]}, 116),
        (int, 0, {"a": [(0, 10, 1)], "b": [(0, 5, 2)]}, 15),
        (int, 7, {"a": [(0, 10, 1)], "b": [(0, 5, 2)]}, 15),
        (list[int], [0] * 6, {"a": [([0] * 4, [3, 2, 1, 0], 1)]}, [3, 2, 1, 0, 0, 0]),
        (list[int], [0] * 4, SHUFFLED, [0, 0, 1, 3]),
        (set[AC], set(), {"a": [([], ["a", "b"], 1)], "b": [(["a"], ["a", "c"], 2)]}, {"a", "c"}),
        (str, "", {"b": [("", "cave", 1)], "a": [("cave", "tower", 2)]}, "tower"),
    ],
)  # fmt: skip
def test_what_1_1_stored_comes_over_as_the_player_last_saw_it(hint, default, runs, has):
    device = ledger(Device(holding(hint, default)), **runs)
    assert device.progress.it == device.launch().progress.it == has
    assert not any("/progress/" in key for key in device.storage.records)


def test_what_is_earned_in_1_1_later_is_added_once():
    device = ledger(Device(holding(int, 0)), a=[(0, 10, 1)], open=[(10, 12, 2)])
    device.start().set(it=112).finish()
    for _ in range(2):
        ledger(device, a=[(0, 10, 1)], open=[(10, 12, 2), (12, 15, 3)], b=[(15, 1015, 4)])
        assert device.progress.it == 1115


def test_two_devices_that_shared_a_1_1_ledger_do_not_count_it_twice():
    one, other = (ledger(Device(holding(int, 0)), a=[(0, 10, 1)]) for _ in range(2))
    one.take(other.start().set(it=13).finish().export())
    assert one.progress.it == 13


def test_devices_that_shared_some_runs_in_1_1_count_each_once():
    shared = {"a": [(0, 10, 1)]}
    one = ledger(Device(holding(int, 0)), **shared, open=[(10, 11, 2)], b=[(11, 111, 3)])
    other = ledger(Device(holding(int, 0)), **shared, open=[(10, 11, 2), (11, 13, 4)])
    for total in (113, 1113):
        ones, others = one.export(), other.export()
        one.take(others)
        other.take(ones)
        assert one.progress.it == other.progress.it == total
        other.start().set(it=total + 1000).finish()


def test_a_backup_of_1_1_adds_nothing_to_the_progress_that_came_from_it():
    old, new = (
        ledger(Device(holding(int, 0)), a=[(0, 10, 1)], b=[(10, 11, 2)]),
        Device(holding(int, 0)),
    )
    new.take(old.export())
    backup = SavedGame(ledger={"a": (b'{"changes": {"it": [[0, 10, 1, 1]]}}', 1e12)})
    assert new.take(SavesFile(games={"quest": backup}).to_bytes()) == "It held nothing new."
    assert new.progress.it == 11


def test_what_1_1_adds_to_its_shorter_row_goes_in_the_same_places():
    device = ledger(Device(holding(list[int], [0] * 3)), a=[([0, 0], [1, 0], 1)])
    device.start().set(it=[1, 0, 5]).finish()
    assert ledger(device, b=[([1, 0], [3, 0], 2)]).progress.it == [3, 0, 5]


def test_a_new_device_that_has_had_only_the_new_default_takes_the_imported_value():
    old = Device(holding(int, 100)).start().set(it=10).finish()
    new = Device(holding(int, 20)).start().finish()
    new.take(old.export())
    assert new.progress.it == 10
    (spent := Device(holding(int, 20)).start().set(it=25).finish()).take(old.export())
    assert spent.progress.it == 15


def test_a_backup_brings_back_progress_that_was_reset():
    device = Device(holding(int, 0)).start().set(it=10**12).finish()
    backup = device.export()
    assert device.take(backup) == "It held nothing new."
    device.saves.reset_progress()
    assert device.progress.it == 0
    assert (device.take(backup), device.progress.it) == ("Added: progress.", 10**12)
