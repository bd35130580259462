"""Whole cabinets play each other over the simulated network."""

from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Annotated, Literal

import pytest
import segno

import arcadekit as ak
from arcadekit.cabinet.screens.online.tokens import MOST_KEPT
from arcadekit.online.codes import spaced
from arcadekit.online.version import version_of
from arcadekit.render.colors import FLASH
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from tests.support.network import Network
from tests.support.online_phones import PAGE, OnlinePhone, party, start
from tests.support.phone import Phone
from tests.support.versus import Sprint, Tag

PINBALL = str(Path(__file__).parents[2] / "examples" / "pinball.py")


@dataclass
class Wins(ak.Progress):
    count: int = 0


class Dash(ak.Game):
    """The first to press three times wins."""

    id = "dash"
    seats = 2
    intro_ticks = 5
    modes = {"trial": ak.TimeTrial()}
    progress = Wins()

    def setup(self):
        self.presses = [0, 0]

    def play(self, pad):
        for seat, own in enumerate(self.pads):
            self.presses[seat] += len(own.pressed)
            if self.presses[seat] >= 3:
                self.progress.count += 1
                self.finish("Home", winner=seat)


class Siege(ak.Game):
    """Whoever holds A wears the tower down, so a late release makes it fall on a guess."""

    id = "siege"
    seats = 2
    intro_ticks = 5

    def setup(self):
        self.tower = self.spawn(ak.Actor(100, 100, 20, 20, color="red"))
        self.damage = 0

    def play(self, pad):
        if any(ak.Button.A in own.held for own in self.pads):
            self.damage += 1
            if self.damage % 5 == 0:
                self.emit(ak.Popup(100, 100, "Ow"))
        if self.damage > 30:
            self.tower.kill()


class SiegeView(ak.View[Siege]):
    def setup(self):
        self.game.tower.scale = 2
        self.flag = self.attach(self.spawn(ak.Actor(0, 0, 4, 4)), self.game.tower, 0, 14)
        self.on(ak.Popup, lambda _: self.flash(self.game.tower))


class Fell:
    pass


class Rout(Siege):
    """No actor dies, so only an event tells of the fall."""

    id = "rout"
    fall = Fell

    def play(self, pad):
        if any(ak.Button.A in own.held for own in self.pads):
            self.damage += 1
            if self.damage == 31:
                self.emit(self.fall())


class RoutView(ak.View[Rout]):
    def setup(self):
        self.has_fallen = self.game.damage > 30
        self.on(Fell, lambda _: setattr(self, "has_fallen", True))


class FellForGood(Fell, ak.Decisive):
    pass


class SureRout(Rout):
    id = "sure-rout"
    fall = FellForGood


@pytest.fixture
def network():
    return Network(round_trip=0.15)


def mash(phones, keys=("left", "right", "space", "down")):
    random = Random(1)
    for phone in phones:

        def press(phone=phone):
            if phone.screen.endswith("Run") and random.random() < 0.1:
                phone.key(random.choice(keys))

        phone.each_frame = press


def let_go_just_in_time(phone):
    phone.network.wait(1)
    phone.cabinet.input.press("keyboard", "space")
    while phone.session.run.game.damage < 28:
        phone.network.wait(1 / 60)
    phone.cabinet.input.release("keyboard", "space")
    phone.network.wait(1)


def scores_of(phone):
    return [score for table in phone.saves.scores.tables().values() for score in table]


def test_a_game_with_no_relay_offers_no_online_play():
    phone = Phone([Tag]).tap("Tag")
    assert "Play online" not in phone.text


def test_a_hint_is_for_whichever_seat_is_played_here(network):
    phones = party(network, Tag)
    start(phones)
    for phone in phones:
        assert phone.session.view.hint("{} to tag", ak.Button.A, 0, 0).read()


def test_from_the_link_to_the_rematch(network):
    ann, bob = phones = party(network, Tag)
    network.wait(3)
    assert "BOB" in ann.text
    assert "ms" in ann.text
    assert "Short: 2 seats" in bob.text
    mash(start(phones))
    assert (bob.session.view.local_seats, bob.session.view.seat_names) == ((1,), ("ANN", "BOB"))
    replays = [each.reaches("MatchResult").session.sealed() for each in phones]
    assert replays[0].to_bytes() == replays[1].to_bytes()
    Playback(replays[0], Tag).verify()
    for phone in phones:
        assert [score.variant for score in scores_of(phone)] == ["2 players, online"]
        assert not phone.saves.runs.all()
    bob.tap("Ask for a rematch")
    ann.reads("BOB wants a rematch").tap("Rematch")
    assert bob.reaches("SharedRun").session.replay.header.seed != replays[0].header.seed


@pytest.mark.parametrize("way", ["keys", "fingers", "gamepad"])
def test_joining_by_the_code(network, way):
    host, guest = OnlinePhone(network, Tag).host(), OnlinePhone(network, Tag)
    code = host.room.code
    assert spaced(code) in host.text
    guest.tap("Tag", "Play online", "Join a room")
    if way == "keys":
        guest.key("x", "backspace", *spaced(code).lower(), "enter")
    elif way == "fingers":
        guest.tap(*code, "Join")
    else:
        for letter in code:
            while not guest.cabinet.screens.top.status().endswith(f" {letter}"):
                guest.key("dpright", device="pad")
            guest.key("a", device="pad")
        guest.key("a", device="pad")
    host.reads("P2")


def test_a_code_leads_to_its_own_game_if_that_is_here_too(network):
    host = OnlinePhone(network, Tag).host()
    guest, stranger = OnlinePhone(network, Dash, others=[Tag]), OnlinePhone(network, Dash)
    for phone in (guest, stranger):
        phone.tap("Dash", "Play online", "Join a room", *host.room.code, "Join")
    stranger.reads("another game")
    assert guest.reads("Invite friends").room.entry.game is Tag


def test_a_wrong_code_can_be_mended(network):
    phone = OnlinePhone(network, Tag).tap("Tag", "Play online", "Join a room", "7", "K", "Join")
    phone.reads("There is no room").tap("OK")
    assert "code: 7K" in phone.cabinet.screens.top.status()


def test_the_qr_code_on_the_screen_is_that_of_the_link(network):
    phone = OnlinePhone(network, Tag).host().tap("Invite friends", "Send the link").wait(30)
    actors = [each for shot in phone.cabinet.canvas().shots() for each in shot.passes[0].content]
    bars = [actor for actor in actors if actor.color == (0, 0, 0)]
    side, top = bars[0].h, bars[0].y
    left = bars[0].x - bars[0].w / 2
    dark = {
        (round((top - bar.y) / side), round((bar.x - bar.w / 2 - left) / side) + step)
        for bar in bars
        for step in range(round(bar.w / side))
    }
    matrix = segno.make_qr(f"{PAGE}#{phone.links[0]}".encode()).matrix
    assert dark == {(y, x) for y, row in enumerate(matrix) for x, bit in enumerate(row) if bit}


def test_the_host_chooses_locks_removes_and_closes(network):
    ann, bob, cy = party(network, Tag, ("ANN", "BOB", "CY "))
    ann.tap("Mode ▶", "Seats ▶")
    assert "4, 1 bot" in ann.text
    bob.reads("Long: 4 seats")
    ann.tap("Room", "Lock the room", "Remove CY", "Remove")
    cy.reads("has removed you")
    OnlinePhone(network, Tag).open(ann.address).reads("has locked")
    ann.tap("Close the room", "Close").reaches("Title")
    bob.reads("has closed the room")
    assert bob.address == ""


def test_only_a_few_tokens_are_kept(network):
    phone = OnlinePhone(network, Tag).tap("Tag")
    for _ in range(MOST_KEPT + 2):
        phone.tap("Play online", "Host a room").reads("Invite friends")
        token = phone.room.token
        phone.tap("Back")
    kept = [record.value for key, record in phone.storage.records.items() if "rooms/" in key]
    assert (len(kept), token in kept) == (MOST_KEPT, True)


def test_the_match_outlives_its_host(network):
    ann, bob, cy = start(party(network, Tag, ("ANN", "BOB", "CY ")))
    ann.tap("pause", "Leave", "Leave").reaches("Title")
    mash([bob, cy])
    bob.reaches("MatchResult").tap("Rematch")
    assert cy.reaches("SharedRun").session.view.seat_names == ("BOB", "CY")


def test_a_dead_relay_gets_a_message(network):
    network.is_up = False
    OnlinePhone(network, Tag).tap("Tag", "Play online", "Host a room").reads("cannot be reached")


def test_both_pages_look_for_an_update_when_their_versions_differ(network, monkeypatch):
    host = OnlinePhone(network, Tag).host()
    monkeypatch.setattr("arcadekit.online.room.version_of", lambda entry: version_of(entry)[::-1])
    guest = OnlinePhone(network, Tag).open(host.address).reads("different versions")
    network.wait(0.5)
    assert guest.updates == host.updates == [host.address]
    monkeypatch.undo()
    guest.tap("Try again").reads("Invite friends")


def test_a_physics_game_says_why_a_page_cannot_join_a_desktop(network, monkeypatch):
    host = OnlinePhone(network, PINBALL).host()
    guest = OnlinePhone(network, PINBALL)
    version_of.cache_clear()
    monkeypatch.setattr("arcadekit.online.version.sys.platform", "emscripten")
    guest.open(host.address).reads("physics")
    version_of.cache_clear()


def test_a_guest_who_has_touched_nothing_gets_the_controls(network):
    _, bob = start(party(network, Siege))
    assert "pause" in bob.targets


def test_menus_and_lost_focus_do_not_stop_the_match(network):
    ann, bob = start(party(network, Siege))
    bob.cabinet.input.interrupt()
    assert bob.screen == "SharedRun"
    bob.tap("pause", "Sound", "Leave")
    before = ann.session.run.tick
    network.wait(2)
    assert ann.session.run.tick > before + 100
    assert "away" not in ann.text
    ann.tap("pause", "End match", "End match")
    bob.reads("has ended the match").tap("OK").reaches("Lobby")


def test_a_hidden_tab_and_a_reload_both_get_the_seat_back(network):
    ann, bob = start(party(network, Siege))
    bob.is_hidden = True
    ann.reads("Waiting for BOB").reads("BOB is away")
    network.wait(4)
    bob.is_hidden = False
    network.wait(1 / 60)
    assert "Catching up" in bob.text
    network.until(lambda: "away" not in ann.text)
    bob = bob.reloaded()
    ann.reads("BOB is away")
    network.until(lambda: "away" not in ann.text).wait(1.5)
    bob.key("space")
    network.wait(0.5)
    assert ann.session.run.game.damage == 1


def test_a_death_that_was_only_guessed_leaves_no_trace(network):
    ann, bob = start(party(network, Siege))
    tower, was_alive = ann.session.run.game.tower, []
    ann.each_frame = lambda: was_alive.append(tower.alive)
    let_go_just_in_time(bob)
    assert False in was_alive
    assert (tower.alive, tower.color, tower.scale) == (True, "red", 2)
    assert ann.session.view.flag.alive


@pytest.mark.parametrize(("game", "is_shown"), [(Rout, True), (SureRout, False)])
def test_an_event_that_was_only_guessed_leaves_no_lasting_mark(network, game, is_shown):
    ann, bob = start(party(network, game))
    marks = []
    ann.each_frame = lambda: marks.append(ann.session.view.has_fallen)
    let_go_just_in_time(bob)
    assert (True in marks, marks[-1]) == (is_shown, False)


def test_rollbacks_neither_freeze_a_flash_nor_replace_the_view(network):
    ann, bob = start(party(network, Siege))
    view, tower, colors = ann.session.view, ann.session.run.game.tower, []
    ann.each_frame = lambda: colors.append(tower.color)
    for _ in range(16):
        bob.key("space")
        network.wait(0.05)
    network.wait(0.5)
    assert FLASH in colors
    assert (tower.color, tower.scale, ann.session.view) == ("red", 2, view)


def test_a_pointer_that_moves_before_the_answer_comes_does_not_overshoot(network):
    _, bob = phones = start(party(network, Tag))
    network.until(lambda: all(each.session.run.question for each in phones)).wait(1)
    for option in ("One", "One", "Two", "Two"):
        bob.cabinet.input.point("move", *bob.at(option))
        network.wait(2 / 60)
    network.wait(0.6)
    assert bob.session.run.question.selected == 2


def test_only_the_winner_of_a_time_trial_gets_a_record_and_no_progress_changes(network):
    ann, bob = start(party(network, Dash))
    network.wait(1)
    ann.key("space", "space", "space")
    assert "You win!" in ann.reaches("MatchResult").text
    assert "ANN wins!" in bob.reaches("MatchResult").text
    ann = ann.reloaded().reaches("MatchResult")
    assert (len(scores_of(ann)), scores_of(bob)) == (1, [])
    assert ann.saves.progress.current() == bob.saves.progress.current() == Wins()


def test_contested_points_are_signed_by_the_first_seat_whoever_wins(network):
    class Contest(Dash):
        modes = ak.Game.modes

        def play(self, pad):
            self.score = 5
            super().play(pad)

    _, bob = phones = start(party(network, Contest))
    network.wait(1)
    bob.key("space", "space", "space")
    for phone in phones:
        assert [each.initials for each in scores_of(phone.reaches("MatchResult"))] == ["ANN"]
    assert ["5" in phone.text.split() for phone in phones] == [True, False]


def test_the_maker_hears_once_of_a_view_that_fails_and_the_match_goes_on(network, monkeypatch):
    ann, bob = start(party(network, Siege))
    monkeypatch.setattr(SiegeView, "flash", lambda view, actor: 1 / 0)
    crashes = []
    ann.cabinet.platform.report, bob.cabinet.platform.report = crashes.append, lambda crash: None
    let_go_just_in_time(bob)
    assert (ann.screen, [type(each.error) for each in crashes]) == (
        "SharedRun",
        [ZeroDivisionError],
    )


def test_a_tap_turns_the_guests_snake_by_where_its_own_head_is(network):
    ann, bob = phones = party(network, "snake")
    while "Duel" not in ann.text:
        ann.tap("Mode ▶")
    start(phones)
    view = bob.session.view
    x, y = view.scenery.on_screen(view.sprites[1].head.actor)
    assert (view.tap(x, y + 5), view.tap(x, y - 5)) == (ak.Button.UP, ak.Button.DOWN)


def test_a_room_can_be_hosted_and_a_match_played_with_a_gamepad_alone(network):
    def choose(phone, label):
        menu = phone.cabinet.screens.top
        phone.key(*["dpdown"] * [row.label for row in menu.rows()].index(label), device="pad")
        phone.key("a", device="pad")

    host = OnlinePhone(network, Dash).key("a", device="pad")
    choose(host, "Play online")
    choose(host, "Host a room")
    OnlinePhone(network, Dash).open(host.reads("Invite friends").address)
    choose(host.reads("P2"), "Start")
    network.wait(4)
    host.key("a", "a", "a", device="pad")
    choose(host.reaches("MatchResult"), "Rematch")
    host.reaches("SharedRun").key("start", device="pad")
    assert host.screen == "MatchMenu"


def test_a_latecomer_watches_and_then_plays(network):
    ann, _ = start(party(network, Dash))
    network.wait(2)
    late = OnlinePhone(network, Dash).open(ann.address).reads("You are watching")
    late.key("space", "space", "space")
    network.wait(0.5)
    assert ann.session.run.game.presses == [0, 0]
    ann.key("space", "space", "space").reaches("MatchResult")
    assert not scores_of(late.reaches("MatchResult"))
    ann.tap("Rematch")
    assert late.reaches("SharedRun").session.view.local_seats == (1,)


def test_a_desync_saves_both_replays(network):
    ann, bob = phones = start(party(network, Siege))
    bob.each_frame = lambda: bob.screen == "SharedRun" and setattr(bob.session.run.game, "score", 7)
    for phone in phones:
        phone.reads("Both replays are saved")
    own, other = (Replay.from_bytes(data, name) for name, data in ann.files)
    assert own.header.digest != other.header.digest


def test_a_race_has_named_ghosts_a_table_and_copes_with_somebody_away(network):
    ann, bob, cy = start(party(network, Sprint, ("ANN", "BOB", "CY ")))
    network.wait(0.5)
    assert [rival.name for rival in ann.session.view.rivals] == ["BOB", "CY"]
    bob.key("space", "space")
    cy.is_hidden = True
    assert "BOB wins!" in ann.reaches("RaceResult").text
    assert "CY away" in ann.text
    assert [score.variant for score in scores_of(bob.reaches("RaceResult"))] == ["online"]
    cy.is_hidden = False
    mash([cy], ["space"])
    ann.reads("CY playing").reads("CY wins!")


@dataclass(frozen=True)
class Outfit:
    hat: Annotated[Literal["cap", "crown"], ak.Choice("Hat", cosmetic=True)] = "cap"
    pace: Annotated[Literal["slow", "fast"], ak.Choice("Pace")] = "slow"


class Parade(Sprint):
    id = "parade"
    modes = {"normal": Outfit()}


def outfits_on(phone):
    return [runner.run.game.mode for runner in phone.cabinet.screens.top.runners]


def test_each_racer_has_their_own_cosmetic_choices_and_the_hosts_others(network):
    ann = OnlinePhone(network, Parade).host()
    bob = OnlinePhone(network, Parade).tap("Parade", "Hat ▶", "Pace ▶").open(ann.address)
    network.wait(1)
    start([ann, bob])
    assert outfits_on(ann) == outfits_on(bob) == [Outfit("cap"), Outfit("crown")]


@pytest.mark.parametrize("data", [b'{"pace": "fast"}', b'{"hat": [1]}', b"[" * 200, b"\xff"])
def test_made_up_cosmetic_choices_are_ignored(network, data):
    ann, bob = party(network, Parade)
    network.wait(1)
    bob.room.rename("BOB", data)
    network.wait(1)
    start([ann, bob])
    assert outfits_on(ann) == [Outfit(), Outfit()]


def test_a_racer_who_is_out_follows_the_leader_and_a_reload_goes_on(network):
    ann, bob = phones = party(network, "flappy")
    start(phones)
    ann.key("space").reads("You are watching BOB")
    tick = bob.session.run.tick
    bob = bob.reloaded().reaches("RaceRun")
    network.wait(0.2)
    assert bob.session.run.tick >= tick - 2
    network.wait(3)
    bob.key("space")
    assert "A tie" in ann.reaches("RaceResult").text
