"""Runs and copies of the program that overlap, and progress of every shape."""

import math
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.cabinet.input.bindings import Bindings
from arcadekit.match.untrusted_replay import Vetting
from arcadekit.replay.replay import Replay
from tests.support.player import Player
from tests.support.replays import recorded


@dataclass
class Stats:
    kills: int = 0
    depth: ak.Highest[int] = 0


class Place(NamedTuple):
    visits: int
    best: ak.Highest[int]


class Hoard(ak.Progress):
    PRICE: ClassVar[int] = 5
    stats: Stats = Stats()
    place: Place = Place(0, 0)
    reached: ak.Highest[tuple[int, int]] = (1, 1)
    grade: ak.Highest[str] = "a"
    fastest: ak.Lowest[float] = math.inf
    bag: list[str] = ["potion"]
    row: list[int] = [0, 0]
    potions: dict[str, int] = {"red": 1}
    keys: set[str] = set()
    save_point: ak.Latest[Place | None] = None
    coins: int = 10
    hero: Literal[1, 2, 3] = 1


class Cave(ak.Game):
    id = "cave"
    intro_ticks = 0
    modes = {"a": 1, "b": 2}
    progress = Hoard()


def change(player, **values):
    for name, value in values.items():
        setattr(player.run.game.progress, name, value)
    return player.wait(20)


def stored():
    (player := Player().open(Cave)).close()
    return player.saves.progress.current()


@pytest.mark.parametrize(
    ("field", "one", "other", "both"),
    [
        ("stats", Stats(5, 9), Stats(2, 3), Stats(7, 9)),
        ("place", Place(1, 4), Place(1, 3), Place(2, 4)),
        ("reached", (2, 1), (1, 8), (2, 1)),
        ("grade", "z", "b", "z"),
        ("fastest", 1.5, 2.5, 1.5),
        ("bag", ["sword"], ["shield"], ["sword", "shield"]),
        ("row", [1, 0], [1, 2], [2, 2]),
        ("potions", {"red": 5}, {}, {"red": 4}),
        ("potions", {}, {"red": 1, "blue": 2}, {"blue": 2}),
        ("save_point", Place(3, 9), Place(4, 1), Place(4, 1)),
        ("coins", 2, 3, 0),
        ("hero", 2, 3, 3),
    ],
)
def test_two_runs_at_once_add_up(player, field, one, other, both):
    first, second = player.start(Cave), Player().start(Cave, mode="b")
    change(first, **{field: one})
    change(second, **{field: other}).close()
    assert stored() == Hoard(**{field: both})


def test_what_is_picked_up_after_continue_stays_though_another_run_used_one_up(player):
    change(player.start(Cave), keys={"map"}).come_back()
    change(player.start(Cave, mode="b"), keys={"map", "key"}).come_back()
    change(player.start(Cave, mode="b").choose("New game"), keys={"map"}).come_back()
    player.open(Cave).choose("Continue").until("Pause").key("p")
    change(player, keys={"map", "key"})
    assert stored().keys == {"map", "key"}


def test_a_lowest_time_that_starts_at_infinity_may_go_into_a_challenge():
    replay = Replay.from_bytes(recorded(Cave, 5).to_bytes(), "A link")
    vetting = Vetting(catalog.entry_for(Cave), replay)
    assert vetting.work(60) and vetting.playback.run.game.progress.fastest == math.inf


def test_a_field_with_no_annotation_and_a_progress_made_in_setup_are_named():
    class Shared(ak.Progress):
        hats = []

    class Forgetful(ak.Game):
        def setup(self):
            self.progress = Hoard()

    with pytest.raises(TypeError, match=r"Shared.hats needs an annotation: hats: list = \[\]"):
        Shared()
    with pytest.raises(Exception, match=r"Write `progress = Hoard\(\)` in the class"):
        ak.Run(Forgetful)


def test_a_copy_that_looks_at_continue_does_not_cost_the_first_its_autosave(player):
    player.start(Cave).wait(130)
    Player().open(Cave).choose("Continue").until("Pause").close()
    tick = player.wait(600).key("p").run.tick
    (after_a_kill := Player().open(Cave).choose("Continue").until("Pause")).close()
    assert after_a_kill.saves.runs.latest() and tick > 700
    assert Player().open(Cave).choose("Continue").until("Pause").run.tick == tick


def test_a_new_game_ends_every_copys_take_of_the_run(player):
    player.start(Cave).wait(30).come_back()
    copies = [each.open(Cave).choose("Continue").until("Pause") for each in (player, Player())]
    for copy in copies:
        copy.key("p").wait(10).come_back()
    player.start(Cave).choose("New game").settle()
    assert player.saves.runs.all() == []


def test_two_copies_keep_each_others_bindings(player):
    other = Player()
    Bindings(player.cabinet.settings, catalog.entry_for(Cave).game).rebind("keyboard 1", "B", "n")
    player.close()
    Bindings(other.cabinet.settings).rebind("keyboard 2", "A", "m")
    bindings = Bindings(other.come_back().cabinet.settings, Cave)
    assert (bindings.controls("keyboard 1", "B"), bindings.controls("keyboard 2", "A")) == (
        ["n"],
        ["m"],
    )
