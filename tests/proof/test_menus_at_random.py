"""Any order of keys, clicks, gamepads and resizes: no crash, and always a way out."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from arcadekit import catalog
from arcadekit.cabinet.platform import Online
from arcadekit.cabinet.screens.open_file import open_file, open_link
from arcadekit.cabinet.screens.picker import Picker
from arcadekit.cabinet.screens.sharing import share
from tests.support.bundled import ENTRIES
from tests.support.network import FRAME, Network
from tests.support.online_phones import PAGE, OnlinePhone
from tests.support.player import Player
from tests.support.toys import Pointing, Tally
from tests.support.versus import Sprint, Tag

GAMES = [*map(catalog.entry_for, (Tally, Pointing)), *ENTRIES.values(), catalog.Broken("x", "y")]
KEYS = ["enter", "down"] * 4 + ["up", "left", "right", "escape", "space", "backspace"]
KEYS += ["x", "p", "a", "f3", "f5", "f6", "f7"]
PAD_BUTTONS = ["a", "a", "b", "start", "back", "dpup", "dpdown", "dpleft", "dpright", "y"]
ROUTES = [
    [],
    ["Scores"],
    ["New game"],
    ["New game", "lose"],
    ["New game", "lose", "Watch replay"],
    ["New game", "lose", "Share", "open"],
    ["New game", "challenge", "Play against it"],
    ["Settings", "Export saves", "open"],
    ["New game", "pause", "Quit", "Continue"],
    ["New game", "pause", "Settings", "Controls", "Reset all"],
    ["New game", "pause", "Settings", "Controls", "rebind"],
]
PLAYING = ("ScoredRun", "Contest", "Viewer", "SharedRun", "RaceRun")
gamepads = st.sampled_from(["first pad", "second pad"])
shares = st.floats(-0.1, 1.1)
seen_screens = set()


class Visitor(RuleBasedStateMachine):
    games = GAMES

    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.player = Player(Path(self.folder.name))
        self.cabinet = self.player.cabinet
        # The picker would survive a crash in a game, but here there must be none.
        self.cabinet.platform.report = self.fail
        platform, self.shared = self.cabinet.platform, []
        platform.share_link = lambda link, _: self.shared.append(
            partial(open_link, self.cabinet, link)
        )
        platform.save_file = lambda *file: self.shared.append(
            partial(open_file, self.cabinet, *file)
        )
        platform.pick_file = lambda: None
        self.cabinet.screens.push(Picker(self.cabinet, self.games))

    def fail(self, crash):
        raise crash

    @initialize(card=st.integers(0, len(GAMES) - 1), route=st.sampled_from(ROUTES))
    def walk_in(self, card, route):
        """Chance alone seldom gets deep, so a visit may start there."""
        player = self.player.key(*["right"] * card)
        if not route or isinstance(GAMES[card], catalog.Broken):
            return
        player.key("enter")
        for step in route:
            if step == "lose":
                player.wait(9).key("space", "x").run.game.finish()
                while not player.run.over:
                    player.key("space").wait()
                player.until("End").wait(80)
                if player.screen == "Initials" and route[-1] != "lose":
                    player.key("enter")
            elif step == "challenge":
                session = player.wait(30).session
                share(self.cabinet, session.entry, session.sealed(), "ZOE")
                self.open_the_last_thing_shared()
                player.until("Challenge")
            elif step == "open":
                player.wait(3)
                self.open_the_last_thing_shared()
                player.wait(3)
            elif step == "rebind":
                player.key("down", "enter")
            elif step == "pause":
                player.wait(9).key("p")
            else:
                player.choose(step)

    @rule(keys=st.lists(st.sampled_from(KEYS), min_size=1, max_size=4))
    def tap(self, keys):
        self.player.key(*keys)

    @rule(key=st.sampled_from(KEYS), down=st.booleans())
    def hold_or_release(self, key, down):
        (self.cabinet.input.press if down else self.cabinet.input.release)("keyboard", key)

    @rule(gamepad=gamepads, buttons=st.lists(st.sampled_from(PAD_BUTTONS), max_size=3), x=shares)
    def use_a_gamepad(self, gamepad, buttons, x):
        self.cabinet.input.plug(gamepad)
        self.player.key(*buttons, device=gamepad).cabinet.input.lean(gamepad, 2 * x - 1, 0)

    @rule(gamepad=gamepads)
    def unplug(self, gamepad):
        self.cabinet.input.unplug(gamepad)

    @rule(action=st.sampled_from(["move", "down", "up", "other down"]), x=shares, y=shares)
    def point(self, action, x, y):
        self.cabinet.input.point(action, x * self.cabinet.size[0], y * self.cabinet.size[1])

    @rule(
        action=st.sampled_from(["down", "down", "move", "up", "cancel"]),
        finger=st.integers(0, 2), x=shares, y=shares,
    )  # fmt: skip
    def touch(self, action, finger, x, y):
        width, height = self.cabinet.size
        self.cabinet.input.point(action, x * width, y * height, finger, finger=True)

    @rule(index=st.integers(0, 12))
    def tap_on_something(self, index):
        self.cabinet.input.by_touch = True
        if spots := self.cabinet.canvas().spots:
            left, bottom, width, height = spots[index % len(spots)].area
            for action in ("down", "up"):
                self.cabinet.input.point(action, left + width / 2, bottom + height / 2, finger=True)

    @rule()
    def open_the_last_thing_shared(self):
        if self.shared and self.cabinet.screens:
            self.shared[-1]()
            self.player.settle()

    @rule(ratio=st.sampled_from([1, 2.625, 3]), notch=st.sampled_from([0, 47.5]))
    def change_screens(self, ratio, notch):
        self.cabinet.ratio, self.cabinet.insets = ratio, (notch, 0, 0, notch)

    @rule(index=st.integers(0, 12))
    def click_on_something(self, index):
        if spots := self.cabinet.canvas().spots:
            left, bottom, width, height = spots[index % len(spots)].area
            self.player.click(left + width / 2, bottom + height / 2)

    @rule(width=st.integers(1, 4000), height=st.integers(1, 2500))
    def resize(self, width, height):
        self.cabinet.size = (width, height)

    @rule()
    def lose_focus(self):
        self.cabinet.input.interrupt()

    @rule(frames=st.integers(1, 6), seconds=st.sampled_from([0, 0.007, 0.1, 9]))
    def let_time_pass(self, frames, seconds):
        for _ in range(frames):
            self.cabinet.update(seconds)

    @invariant()
    def it_can_be_drawn_and_has_something_to_click(self):
        canvas = self.cabinet.canvas()
        seen_screens.add(self.player.screen)
        assert canvas.spots or self.player.screen in (*PLAYING, None)

    def teardown(self):
        for _ in range(30):
            if self.player.screen == "Pause":
                self.player.choose("Quit")
            elif self.player.screen in ("Lobby", "MatchMenu"):
                # Escape asks first, and would then cancel.
                self.cabinet.input.back()
            elif self.player.screen:
                self.cabinet.update(0.5)
                self.player.key("escape")
        stuck_on = self.player.screen
        self.player.close()
        self.folder.cleanup()
        assert stuck_on is None


class OnlineVisitor(Visitor):
    """Shares a room with a friend, who does things at random too, on a line that may fail."""

    games = [catalog.entry_for(Tag), catalog.entry_for(Sprint)]

    def __init__(self):
        super().__init__()
        self.network = network = Network()
        self.cabinet.platform.online = Online(
            network.open_socket, lambda entry: "ws://relay", lambda entry: PAGE
        )
        network.guests.append(self)

    def frame(self):
        self.player.storage.flush()
        self.cabinet.update(FRAME)

    @initialize(
        card=st.integers(0, 1),
        is_host=st.booleans(),
        seconds_of_play=st.sampled_from([None, 0, 1, 4, 8]),
    )
    def walk_in(self, card, is_host, seconds_of_play):
        player, network = self.player, self.network
        self.friend = friend = OnlinePhone(network, self.games[card].game)
        player.key(*["right"] * card, "enter").choose("Play online")
        if is_host:
            self.cabinet.platform.online.show_in_address = friend.open
            player.choose("Host a room")
        else:
            player.choose("Join a room").key(*friend.host().room.code, "enter")
        network.wait(0.5)
        if seconds_of_play is not None:
            (player.choose if is_host else friend.tap)("Start")
            network.wait(seconds_of_play)

    @rule(seconds=st.sampled_from([0.1, 0.5, 2]), is_friend_away=st.booleans())
    def let_the_network_run(self, seconds, is_friend_away):
        self.friend.is_hidden = is_friend_away
        self.network.wait(seconds)

    @rule(keys=st.lists(st.sampled_from(KEYS), min_size=1, max_size=4))
    def have_the_friend_press(self, keys):
        self.friend.key(*keys).cabinet.canvas()

    @rule(index=st.integers(0, 9))
    def lose_a_socket(self, index):
        sockets = self.network.sockets
        sockets[index % len(sockets)].is_closed = True


def test_no_crash_and_no_dead_end_online(full):
    examples = 500 if full else 15
    run_state_machine_as_test(
        OnlineVisitor, settings=settings(max_examples=examples, stateful_step_count=40)
    )
    assert "Lobby" in seen_screens
    if full:
        wanted = {"SharedRun", "RaceRun", "RaceResult", "MatchMenu", "Invite", "HostMenu"}
        assert wanted <= seen_screens


def test_no_crash_and_no_dead_end(full):
    examples = 1500 if full else 30
    run_state_machine_as_test(
        Visitor, settings=settings(max_examples=examples, stateful_step_count=40)
    )
    assert {"Picker", "Title", "ScoredRun", "Pause"} <= seen_screens
    if full:
        assert {
            "End",
            "Initials",
            "Options",
            "Scores",
            "Viewer",
            "Resume",
            "Capture",
            "Contest",
        } <= seen_screens
