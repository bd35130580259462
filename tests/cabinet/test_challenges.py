"""Runs and saves that go from one device to another."""

import random
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace

import msgspec
import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.cabinet.ghost import Ghost
from arcadekit.cabinet.saves import saves_file
from arcadekit.cabinet.screens.open_file import open_file, open_link
from arcadekit.cabinet.session import Session
from arcadekit.match import untrusted_replay
from arcadekit.match.match import Match, Script
from arcadekit.match.setup import Setup
from arcadekit.platforms.desktop import media
from arcadekit.render.drawing import Rect
from arcadekit.replay.link import make_link, read_link
from arcadekit.replay.link_envelope import MOST_CHARACTERS
from arcadekit.replay.replay import Replay
from tests.support.bundled import ENTRIES, GOLDEN
from tests.support.phone import Phone
from tests.support.toys import Mine, Pointing, Purse, Tally, Tuning

A, B, DOWN = (ak.Pad(pressed=[button]) for button in (ak.Button.A, ak.Button.B, ak.Button.DOWN))
IDLE, RIGHT = ak.Pad(), ak.Pad(x=1)


def recorded(entry, pads, **setup):
    match = Match(entry, replace(Setup.of(entry, setup.pop("mode", None)), **setup).begin())
    match.seat(*(Script([IDLE] * 9 + pads) for _ in range(match.replay.header.people)))
    while not match.run.over and match.step() is not None:
        pass
    return match.replay.seal(match.run)


def opened(phone, replay, initials="ZOE"):
    open_link(phone.cabinet, make_link(replay, phone.games[0].game, initials))
    return checked(phone)


def checked(phone):
    while phone.screen == "Checking":
        phone.wait()
    return phone


def keys(phone, *names):
    for name in names:
        phone.cabinet.input.press("keyboard", name)
        phone.cabinet.input.release("keyboard", name)
        phone.wait()
    phone.cabinet.input.by_touch = True
    return phone


def scored(phone, presses):
    phone.start().wait(9).tap(*["A"] * presses, "B").until("Initials")
    return phone.tap("Z", "O", "E", "Done")


@pytest.mark.parametrize(("presses", "verdict"), [(1, "ZOE wins"), (2, "A tie"), (3, "You win!")])
def test_a_shared_run_is_played_against_and_nothing_is_stored(presses, verdict):
    sender, friend = scored(Phone([Tally]), 2).tap("Share"), Phone([Tally])
    open_link(friend.cabinet, f"https://example.org/tally/#{sender.links[0]}.")
    assert "ZOE's score 20" in checked(friend).text
    friend.tap("Play against it").wait(9).tap("pause", "Resume", *["A"] * presses, "B")
    assert friend.session.run.seed == sender.session.run.seed
    assert verdict in friend.until("Outcome").wait(30).text
    assert (
        friend.tap("Share", "B", "O", "Done", "Done", "Watch it").wait(60).session.run.game.score
        == 20
    )
    friend.cabinet.close()
    assert read_link(friend.links[0], lambda _: Tally).initials == "BO "
    assert list(friend.storage.records) == ["settings/initials"]


def test_the_score_table_shares_by_touch_and_by_key():
    phone = scored(Phone([Tally]), 1).tap("Share", "Title", "Scores", "Share 1")
    keys(phone, "down", "right")
    assert len(phone.links) == 3 and len(set(phone.links)) == 1 and len(phone.links[0]) < 220


def test_an_old_score_is_not_offered_for_sharing():
    phone = scored(Phone([Tally]), 1).tap("Title", "Scores")
    saves = phone.cabinet.saves(phone.games[0])
    ((score,),) = saves.scores.tables().values()
    saves.scores.judge(score, holds=False)
    assert "old" in phone.text and "Share 1" not in phone.targets
    for key in ("down", "right"):
        phone.cabinet.input.press("keyboard", key)
    assert not phone.wait(2).links


def test_any_game_has_a_ghost_that_keeps_step_however_long_it_waited():
    phone = Phone([Tally])
    opened(phone, recorded(phone.games[0], [RIGHT] * 20 + [A] + [IDLE] * 99))
    shots = phone.tap("Play against it").wait(19).cabinet.canvas().shots()
    (ghost,), (own,) = (each.content for each in shots[0].passes[1:3])
    assert (ghost.x, own.x) == (240 + 5 * 11, 240) and 0 < ghost.alpha < 1
    assert "ZOE 0 / 10" in phone.text and "ZOE 10 / 10" in phone.wait(20).text


def test_a_view_that_draws_its_own_ghost_gets_no_second_one():
    phone = Phone(["flappy"])
    opened(phone, recorded(phone.games[0], [A] + [IDLE] * 20)).tap("Play against it")
    shots = phone.touch((9, 9)).wait(5).cabinet.canvas().shots()
    assert phone.session.view.ghost.game.distance == phone.session.run.game.distance > 0
    assert len(shots[0].passes) == len(phone.session.shot(shots[0].place).passes)


class Haunted(Tally):
    def setup(self):
        super().setup()
        self.ghost = "the game's own"


class HauntedView(ak.View[Haunted]):
    def update(self):
        self.seen = self.game.ghost


def test_a_view_that_reads_its_games_own_ghost_still_shows_the_rival():
    phone = Phone([Haunted])
    assert phone.games[0].view is HauntedView
    opened(phone, recorded(phone.games[0], [RIGHT] * 99)).tap("Play against it").wait(19)
    (ghost,) = phone.cabinet.canvas().shots()[0].passes[1].content
    assert ghost.x > 240 and ghost.alpha < 1


def test_a_session_keeps_several_ghosts_in_step():
    entry = catalog.entry_for(Tally)
    ghosts = [Ghost(entry, recorded(entry, [ak.Pad(x=way)] * 99)) for way in (-1, 1)]
    match = Match(entry, recorded(entry, [IDLE] * 99))
    match.seek(19)
    passes = Session(match, ghosts=ghosts, media=media).shot(Rect(0, 0, *Tally.size)).passes
    assert [ghost.x for ghost in passes[1].content] == [240 - 50, 240 + 50]


def test_a_run_of_two_people_is_raced_by_two_people():
    phone = Phone(["snake"])
    setup = Setup.of(phone.games[0], "duel", people=2)
    opened(phone, recorded(setup.entry, [], mode="duel", people=2, tuning=setup.tuning))
    assert "2 players" in phone.text and "bot" not in phone.text
    phone.tap("Play against it")
    assert "A second player needs a gamepad" in phone.text
    assert phone.tap("Play anyway").session.replay.header.people == 2


def test_a_phone_with_a_gamepad_needs_no_warning_about_the_second_seat():
    phone = Phone(["snake"])
    phone.cabinet.input.plug("pad")
    setup = Setup.of(phone.games[0], "duel", people=2)
    opened(phone, recorded(setup.entry, [], mode="duel", people=2, tuning=setup.tuning))
    assert phone.tap("Play against it").screen == "Join"


def test_a_time_trial_that_was_lost_says_so():
    phone = Phone([Mine])
    assert "ZOE did not finish" in opened(phone, recorded(phone.games[0], [B], mode="race")).text


def test_a_race_in_flappy_names_the_rival_and_announces_no_unlock():
    phone = Phone(["flappy"])
    opened(phone, recorded(phone.games[0], [A] + [IDLE] * 20)).tap("Play against it")
    phone.touch((9, 9)).wait(5).session.run.game.score = 10
    labels = [
        str(actor.text)
        for group in phone.wait(2).session.presenter.groups
        for actor in group
        if isinstance(actor, ak.Label)
    ]
    assert "ZOE" in labels and not any(text.startswith("New") for text in labels)


def test_a_challenge_starts_from_the_senders_progress_and_choices_and_keeps_none():
    phone = Phone([Mine])
    tuning = replace(Mine.modes["race"], floor=3)
    run = recorded(
        phone.games[0], [IDLE] * 60 + [DOWN], mode="race", tuning=tuning, progress=Purse(gold=500)
    )
    game = opened(phone, run).tap("Play against it").wait(5).session.run.game
    assert (game.floor, game.score) == (3, 500)
    assert "You win!" in keys(phone, "space", "down").until("Outcome").text
    assert "ZOE wins" in keys(phone.wait(30).tap("Try again").wait(5), "x").until("Outcome").text
    assert not phone.storage.records


def test_a_link_that_arrives_in_play_leaves_the_run_to_continue():
    phone = Phone([Tally]).start().wait(30)
    opened(phone, recorded(phone.games[0], [A])).tap("Back", "Tally", "Continue")
    assert phone.until("Pause").session.run.tick > 30


def test_a_run_too_long_for_a_link_goes_as_a_file():
    phone, rng = Phone([Pointing]), random.Random(1)
    phone.start().wait(9)
    for _ in range(7000):
        phone.cabinet.input.devices.pointer = (rng.randrange(480), rng.randrange(640))
        phone.session.tick()
    phone.tap("B").until("End").wait(30).tap("Share", "Done")
    assert "too long for a link" in phone.text and not phone.links
    friend = Phone([Pointing])
    open_file(friend.cabinet, *phone.files[0])
    assert checked(friend).screen == "Challenge"


@pytest.mark.parametrize("file", GOLDEN[::5], ids=lambda file: file.stem)
def test_a_released_replay_comes_through_a_link_whole(file):
    replay = Replay.load(file)
    game = ENTRIES[replay.header.game].game
    link = make_link(replay, game, "AB")
    copy, initials = read_link(link, lambda _: game)
    assert (copy.tape.data, copy.tuning(game)) == (replay.tape.data, replay.tuning(game))
    assert initials == "AB" and len(link) < len(replay.to_bytes()) * 4 / 3


def packed(data):
    return "run=" + urlsafe_b64encode(b"\1" + zlib.compress(data)).decode()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda link: link[:-9], "damaged or cut short"),
        (lambda link: link[:60] + link[61:], "damaged or cut short"),
        (lambda link: "run=", "damaged or cut short"),
        (lambda link: link + "A" * MOST_CHARACTERS, "longer than the limit"),
        (lambda link: packed(bytes(9 * 2**20)), "damaged"),
        (lambda link: packed(b"[" * 9999), "damaged"),
        (lambda link: "run=Aw" + link[6:], "newer version"),
    ],
)
def test_a_damaged_link_gets_a_message(spoil, words):
    phone = Phone([Tally])
    open_link(phone.cabinet, spoil(make_link(recorded(phone.games[0], [A]), Tally, "")))
    assert phone.screen == "Message" and words in phone.text


def test_a_forged_or_foreign_link_gets_a_message():
    phone = Phone([Tally])
    boastful, cheating, endless, foreign = (
        recorded(phone.games[0], [A], tuning=Tuning(points=points)) for points in (10, 999, 10, 10)
    )
    boastful.header.score, foreign.header.game = 9999, "chess"
    endless.tape.data = (b"\xff" + endless.tape.data[1:20]) * 2000
    assert "does not come out the same" in opened(phone, boastful).text
    assert "does not come out the same" in opened(phone, cheating).text
    assert "more than 2 hours" in opened(phone, endless).text
    assert "chess, and that game is not here" in opened(phone, foreign).text
    screens = list(phone.cabinet.screens)
    open_link(phone.cabinet, "top")
    assert phone.cabinet.screens == screens and not phone.storage.records


class Hoard(Mine):
    def setup(self):
        super().setup()
        for _ in range(self.progress.gold**2):
            pass


@pytest.mark.parametrize(("gold", "words"), [(10**15, "too heavy"), (10**6, "too heavy")])
def test_absurd_progress_cannot_hang_whoever_opens_it(gold, words, monkeypatch):
    monkeypatch.setattr(untrusted_replay, "PATIENCE_SECONDS", 0.05)
    phone = Phone([Hoard])
    replay = recorded(phone.games[0], [A])
    replay.header.progress["gold"] = gold
    assert words in opened(phone, replay).text


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"hello", "neither a replay nor"),
        (b"AKREPLAY\2\0" + bytes(20), "cut short"),
        (b"AKREPLAY" + bytes(9 * 2**20), "limit of 8 MB"),
        (b"AKSAVES\1" + bytes(20), "Nothing was imported"),
        (b"AKSAVES\3", "newer version"),
    ],
    ids=range(5),
)
def test_a_bad_file_gets_a_message(data, words):
    phone = Phone([Tally])
    open_file(phone.cabinet, "odd", data)
    assert words in phone.text


class Nameless(ak.Game):
    intro_ticks = remove_ticks = 1
    progress = Purse()
    modes = Mine.modes
    controls = Tally.controls
    setup, play = Mine.setup, Mine.play


def exported(phone):
    phone.cabinet.screens.leave(phone.cabinet.screens[1])
    return phone.tap("Settings", "Export saves").wait(3).files[-1][1]


def imported(phone, data):
    open_file(phone.cabinet, "saves", data)
    return phone.wait(3)


def test_saves_move_to_another_device_and_add_to_what_is_there():
    old = scored(Phone([Tally, Nameless]), 2).tap("Title", "All games").start(1).wait(5)
    data = exported(old.tap("A", "A", "pause", "Settings", "Music ▶"))
    assert (
        b"test_challenges" not in data
        and old.cabinet.saves(old.games[1]).identity.home.encode() not in data
    )

    new = scored(Phone([Tally, Nameless]), 1).tap("Title", "All games").start(1).wait(5)
    new.tap("A", "B").until("End").wait(99).tap("Title", "All games")
    assert "1 unfinished run, progress. Changed: 1 setting" in imported(new, data).text
    assert "nothing new" in imported(new.tap("OK"), data).text
    assert "20" in new.tap("OK").text.split() and new.cabinet.settings.music_volume == 6
    (table,) = new.cabinet.saves(new.games[0]).scores.tables().values()
    assert [(score.score, score.initials) for score in table] == [(20, "ZOE"), (10, "ZOE")]
    assert new.cabinet.saves(new.games[1]).progress.current().gold == 30
    assert new.tap("Nameless", "Continue").until("Pause").session.run.game.progress.gold == 30
    assert "not here: nameless" in imported(Phone([Tally]), data).text.lower()


def test_an_import_makes_no_key_of_its_own_and_takes_nothing_away():
    phone = scored(Phone([Tally, Mine]), 2)
    saves = msgspec.msgpack.decode(exported(phone)[12:])
    ((run, played),) = saves["games"]["tally"]["runs"].items()
    forged = Replay.from_bytes(played["replay"], "")
    forged.header.score = 999
    saves["games"]["tally"]["runs"] = {
        "../../x": played,
        run: played | {"replay": forged.to_bytes()},
    }
    rich = b'{"began":0,"changes":{"gold":[0,1000000000000,0]}}'
    saves["games"]["mine"] = {"progress": {"a": (rich, 1)}, "looks": {"../y": (b"{}", 0)}}
    saves["settings"] = {"music_volume": (b"99", 1e200), "change": (b"1", 1e200)}
    body, before = msgspec.msgpack.encode(saves), dict(phone.storage.records)
    imported(phone, saves_file.MAGIC + b"\1" + zlib.crc32(body).to_bytes(4) + body)
    assert "2 damaged records" in phone.text and phone.cabinet.settings.music_volume == 5
    assert before.items() <= phone.storage.records.items() and ".." not in str(
        [*phone.storage.records]
    )
    assert "Best: 20" in phone.tap("OK", "Back", "Tally").wait(30).text
