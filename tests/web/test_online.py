"""Two real pages and a desktop window play through a real relay."""

from math import inf

from arcadekit.online.relay import limits
from arcadekit.tools.relay.server import listen, relay_in_a_thread
from tests.support.desktop import Desktop, wait_for
from tests.support.pages import build

RULES = """
import arcadekit as ak

from .numbers import SEATS


class Roll(ak.Game):
    id = "roll"
    title = "Roll call"
    size = (240, 300)
    seats = SEATS
    intro_ticks = 1

    def setup(self):
        self.answered = set()

    def play(self, pad):
        self.answered |= {seat for seat, own in enumerate(self.pads) if own.pressed}
        self.score = len(self.answered)
        if self.score == SEATS:
            self.finish("All here")
"""


def test_from_the_link_to_the_rematch(visit, site, tmp_path, monkeypatch):
    # The pages' time passes only when the test says so, and a slow test must not lose them a seat.
    monkeypatch.setattr(limits, "STALL_SECONDS", inf)
    monkeypatch.setattr(limits, "FIRST_STALL_SECONDS", inf)
    game = tmp_path / "roll"
    game.mkdir()
    # The page leaves the last of these out, and must still count as the same version.
    files = {"__init__": "", "rules": RULES, "numbers": "SEATS = 3", "notes": "UNUSED = 1"}
    for name, code in files.items():
        (game / f"{name}.py").write_text(code, encoding="utf-8")

    with listen("127.0.0.1", 0) as port, relay_in_a_thread([port]), Desktop(tmp_path) as desktop:
        relay = f"ws://127.0.0.1:{port.getsockname()[1]}"
        built = build(game, "--relay", relay, "--out", tmp_path / "page")
        assert (built.returncode, built.stderr) == (0, "")
        host = visit(site.host(tmp_path / "page"))
        host.key("ArrowDown", "Enter", "Enter")
        host.until(lambda: "#room=" in host.page.url)
        # This frame draws the QR code.
        host.frames()
        guest = visit(host.page.url)
        window = desktop.start("play", game, "--relay", relay, "--join", host.page.url, "--mute")
        tabs = host, guest

        def all_reach(screen, key=None):
            def are_there():
                for tab in tabs:
                    if key and tab.screen != screen:
                        tab.page.keyboard.press(key)
                    tab.hurry(0.2)
                if key and window.state.get("screen") != screen:
                    window.key(key.removeprefix("Arrow"))
                screens = [host.screen, guest.screen, window.state.get("screen")]
                return screens == [screen] * 3

            wait_for(are_there, lambda: f"{screen}: {host.screen}, {guest.screen}, {window.state}")

        all_reach("Lobby")
        host.until(lambda: guest.hurry(0.1) or host.python("len(top.room.present)") == 3)
        host.key("ArrowDown", "Enter")
        # Left does nothing in a menu, so one that comes after the end does no harm.
        all_reach("MatchResult", key="ArrowLeft")
        assert host.digest == guest.digest == window.state["digest"]
        assert host.scores() == [3]

        guest.key("Enter")
        host.until(lambda: "wants a rematch" in host.python("' '.join(cabinet.canvas().texts)"))
        host.key("Enter")
        all_reach("SharedRun")
        assert window.close() == 0
