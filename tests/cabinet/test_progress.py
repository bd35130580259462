"""What lasts from run to run, and what it opens."""

import json
from dataclasses import dataclass
from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

import arcadekit as ak
from arcadekit import catalog
from arcadekit.cabinet.screens.scored_run import ScoredRun
from arcadekit.match.setup import Setup, Table
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from tests.support.player import Player
from tests.support.tiny_platform import Machine, MemoryStorage
from tests.support.toys import Mine, Purse


def stored(game=Mine):
    """As another start of the program finds it."""
    other = Player().open(game)
    other.close()
    return other.saves.progress.current()


def earn(player, *keys):
    return player.wait(2).key(*keys).wait(20)


def end(player):
    player.key("x").until("End")
    player.cabinet.screens.leave(player.cabinet.screens[1])
    return player


def test_a_run_plays_on_a_copy_and_a_slip_of_the_pen_is_caught():
    start = Purse(gold=5, keys={"a"})
    run = ak.Run(Mine, progress=start)
    run.step(ak.Pad(pressed=[ak.Button.A, ak.Button.RIGHT]))
    assert run.game.progress == Purse(gold=15, keys={"a", "key 1"})
    assert (start, Mine.progress, ak.Run(Mine).game.progress) == (
        Purse(gold=5, keys={"a"}),
        Purse(),
        Purse(),
    )
    with pytest.raises(AttributeError, match=r"no field 'glod'. Did you mean 'gold'"):
        run.game.progress.glod = 1


def test_only_real_play_changes_it_and_a_replay_carries_its_own(player, home):
    end(earn(player.start(Mine), "space"))
    end(earn(player.choose("New game"), "space", "up"))
    assert stored() == Purse(gold=20, level=2)
    player.wait(600).choose("Scores").key("down", "enter").wait(100).close()
    assert stored() == Purse(gold=20, level=2)
    playbacks = [Playback(Replay.load(file), Mine) for file in (home / "replays").iterdir()]
    for playback in playbacks:
        playback.verify()
    assert sorted(playback.run.game.progress.gold for playback in playbacks) == [10, 20]


def test_a_kill_loses_nothing_and_continue_after_other_runs_doubles_nothing(player):
    earn(player.start(Mine), "space", "up", "up", "right")
    assert stored() == Purse(gold=10, level=3, keys={"key 3"})
    later = Player()
    end(earn(later.start(Mine, mode="race"), "space", "right", *["up"] * 3))
    end(earn(later.choose("Continue").until("Pause").key("p"), "space", "up")).close()
    assert stored() == Purse(gold=30, level=4, keys={"key 3", "key 4"})


def test_two_copies_that_continue_one_run_earn_it_once(player):
    earn(player.start(Mine), "space").come_back()
    copies = [each.open(Mine).choose("Continue").until("Pause") for each in (player, Player())]
    for copy in copies:
        end(earn(copy.key("p"), "space")).close()
    assert stored().gold == 20


class Hoard(ak.Progress):
    gold: float = 0
    record: ak.Lowest[int | None] = None
    bag: list[str] = []
    stars: dict[int, ak.Highest[int]] = {}
    kills: dict[str, int] = {}


class Hoarder(ak.Game):
    intro_ticks = 0
    progress = Hoard()
    deeds = ()

    def play(self, pad):
        for deed in self.deeds:
            do(self.progress, deed)
        self.deeds = ()


def do(hoard, number):
    hoard.gold += number / 2
    hoard.record = min(hoard.record or 99, number + 1)
    hoard.bag.append("ab"[number % 2])
    hoard.stars[number % 3] = max(hoard.stars.get(number % 3, 0), number)
    hoard.kills["xy"[number % 2]] = hoard.kills.get("xy"[number % 2], 0) + 1


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 9), st.booleans()), max_size=8))
def test_copies_at_once_add_up_to_one_that_did_it_all(deeds):
    storage, entry, expected = MemoryStorage(), catalog.entry_for(Hoarder), Hoard()
    cabinets = [Machine(storage).cabinet for _ in range(3)]
    for copy, number, anew in deeds:
        cabinet = cabinets[copy]
        if anew or not cabinet.screens:
            cabinet.close()
            cabinet.saves(entry).refresh()
            storage.poll()
            cabinet.screens.push(ScoredRun(cabinet, Setup.of(entry)))
        cabinet.screens.top.session.run.game.deeds = [number]
        for _ in range(4):
            cabinet.update(0.1)
        do(expected, number)
    saves = Machine(storage).cabinet.saves(entry)
    storage.poll()
    found = saves.progress.current()
    found.bag.sort(), expected.bag.sort()
    assert found == expected


def test_what_a_later_run_used_up_does_not_come_back_with_an_earlier_one(player):
    earn(player.start(Mine), "right").key("p").choose("Quit")
    player.choose("Mode").choose("Mode").choose("New game").wait(2).run.game.progress.keys.clear()
    earn(end(player).choose("Continue").until("Pause").key("p"), "up", "right")
    assert stored().keys == {"key 2"}


def test_a_field_added_removed_or_retyped_does_not_lose_the_rest(player, home):
    class Changed(ak.Progress):
        gold: float = 0
        keys: int = 7
        hats: int = 3

    class Later(Mine):
        id = Mine.id
        progress = Changed()

        def play(self, pad):
            self.progress.hats += len(pad.pressed)

    end(earn(player.start(Mine), "space", "up", "right")).come_back()
    earn(player.start(Later), "up").close()
    assert stored(Later) == Changed(gold=10, keys=7, hats=4)
    assert stored() == Purse(gold=10, level=2, keys={"key 2"})


def test_a_value_that_cannot_be_stored_is_named(player):
    player.start(Mine).wait(2).run.game.progress.gold = 0.5
    with pytest.raises(Exception, match=r"Purse\.gold is 0\.5, which cannot be stored as int"):
        player.wait(30)


def test_modes_and_levels_are_locked_until_earned_and_show_at_once(player):
    player.open(Mine).choose("Floor")
    assert "Locked: Get there first" in player.text
    assert player.choose("New game").screen == "Title"
    assert "Floor ◀ ▶ 1" in player.choose("Floor").text, "past the first locked one it starts again"
    assert "Locked: Find 20 gold" in player.choose("Mode").text
    end(earn(player.key("left").choose("New game"), "space", "space", "up"))
    assert "Locked" not in player.choose("Mode").choose("Floor").text
    end(earn(player.choose("New game"), "space"))
    assert list(player.saves.scores.tables()) == [Table("deep", "floor 2")], "0 is in no table"


def test_a_cosmetic_choice_is_remembered_and_shares_its_table(player, cli, home, tmp_path):
    end(earn(player.open(Mine).choose("Hat").choose("New game"), "space"))
    end(earn(player.choose("New game"))).come_back()
    assert player.start(Mine, mode="race").run.game.mode.hat == "crown"
    assert list(player.saves.scores.tables()) == [Table("shallow")]
    (game := tmp_path / "game.py").write_text("from tests.support.toys import Mine")
    assert cli("replay", min(home.glob("replays/*")), "--verify", "--game", game).returncode == 0


def test_a_player_can_reset_it_after_a_question(player):
    earn(player.start(Mine), "space").key("p").choose("Quit").choose("Settings")
    assert player.choose("Reset progress").key("enter").screen == "Options" and stored().gold == 10
    player.choose("Reset progress").choose("Reset").key("escape").wait()
    assert stored() == Purse() and "Continue" not in player.text


def test_a_time_trial_ranks_finished_runs_by_lowest_time(player, cli):
    player.open(Mine, "race")
    for ticks, key in ((121, "down"), (30, "x"), (90, "down")):
        player.choose("New game").wait(ticks - 1).key(key).until("End")
        assert ("Did not finish" in player.text) == (key == "x")
        player.cabinet.screens.leave(player.cabinet.screens[1])
    assert "Best: 0:01.50" in player.select("Scores").text and "Continue" not in player.text
    assert "1. AAA 0:01.50" in player.key("enter").text and "2. AAA 0:02.02" in player.text
    assert [row["time"] for row in json.loads(cli("scores", "--json").stdout)] == [90, 121]


def test_a_score_with_a_fraction_is_stored_as_it_is(player, cli, home):
    class Precise(Mine):
        def play(self, pad):
            self.score = 1.68
            self.finish()

    assert "1.68" in player.start(Precise).until("End").text
    player.close()
    assert [row["score"] for row in json.loads(cli("scores", "--json").stdout)] == [1.68]
    Playback(Replay.load(*home.glob("replays/*")), Precise).verify()


def test_a_lock_holds_after_the_join_screen_and_at_play_again(player):
    class Tickets(ak.Progress):
        left: int = 1

        def locked(self, mode, tuning):
            return "Win alone" if tuning.players > 1 else "" if self.left else "Find a ticket"

    @dataclass(frozen=True)
    class Party:
        players: Literal[1, 2, 3] = 1

    class Fair(ak.Game):
        intro_ticks = 0
        modes, progress = {"fair": Party()}, Tickets()

        def play(self, pad):
            self.progress.left -= 1
            self.finish()

    assert "Win alone" in player.open(Fair).choose("New game").key("f").choose("Start").text
    player.key("enter").choose("New game").choose("Start").until("End").wait(100)
    assert "Find a ticket" in player.choose("Play again").wait(30).text
    assert player.saves.progress.current().left == 0
