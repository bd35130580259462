"""Tours of every screen. At each stop nothing is cut in any language, and no English is left."""

import re

import pytest

from arcadekit.cabinet.screens.menu import Menu
from arcadekit.cabinet.screens.open_file import open_file, open_link
from arcadekit.render.font import Glyph
from arcadekit.replay.level_link import SharedLevel, make_level_link
from tests.support.network import Network
from tests.support.online_phones import OnlinePhone, start
from tests.support.phone import Phone

SMALL_PHONES = ((320, 568), (844, 340))
SMALLEST_WINDOW = (240, 300)
ALL_CODES = ("de", "es", "fr", "pt", "ru")
NAMES = """
    Snake Flappy HomeWars AAA ANN BOB Esc Start Enter Shift LB RB LT RT English
    Deutsch Espa ol Fran ais Portugu https example org arcade room game snake flappy notes txt
""".split()  # noqa: SIM905
"""The Latin words that a Russian screen may have."""


class Inspector:
    def __init__(self):
        self.faults, self.screens = set(), set()

    def __call__(self, phone):
        cabinet = phone.cabinet
        top, router, size = cabinet.screens.top, cabinet.input, cabinet.size
        self.screens.add(phone.screen)
        top.age += 1
        used, index = router.pointer_in_use, getattr(top, "index", 0)
        for code in ALL_CODES:
            cabinet.settings.change("language", code, remember=False)
            for window in (*SMALL_PHONES, SMALLEST_WINDOW):
                phone.turn(window)
                # With no finger in use, a menu scrolls to the row that is selected.
                router.by_touch = window != SMALLEST_WINDOW
                router.pointer_in_use = not isinstance(top, Menu)
                self._read_each_row(cabinet, f"{phone.screen} in {code} at {window}")
        cabinet.size, router.by_touch, router.pointer_in_use, top.index = size, True, used, index
        return phone

    def _read_each_row(self, cabinet, place):
        top = cabinet.screens.top
        for row in range(len(top.rows())) if isinstance(top, Menu) else [None]:
            if row is not None:
                top.index = row
            canvas = cabinet.canvas()
            drawn = " ".join(canvas.texts)
            self.faults |= {f"{place}: {text!r} is cut" for text in canvas.cut_texts}
            letters = self._letters_drawn(canvas) if top.in_play else ""
            if "…" in letters and not canvas.cut_texts:
                self.faults.add(f"{place}: a label of the game is cut")
            if cabinet.language.code == "ru":
                spoken = cabinet.language.render(top.status())
                words = set(re.findall("[A-Za-z]{2,}", f"{drawn} {spoken} {letters}")) - set(NAMES)
                # A room's code is in capitals.
                english = [word for word in words if not (word.isupper() and "online" in str(top))]
                self.faults |= {f"{type(top).__name__}: {word!r} is English" for word in english}

    def _letters_drawn(self, canvas):
        """Those of the game's own labels too."""
        passes = (each.content for shot in canvas.shots() for each in shot.passes)
        images = (actor.image for actors in passes if not callable(actors) for actor in actors)
        return "".join(image.character for image in images if isinstance(image, Glyph))


@pytest.fixture
def look():
    inspector = Inspector()
    yield inspector
    assert sorted(inspector.faults) == []


def in_russian(game):
    return Phone([game], SMALL_PHONES[0], languages=["ru"])


def play_to_the_end(phone):
    """The bot scores a little, and is then left to lose."""
    session = phone.session
    session.match.seat()
    while not session.run.game.score:
        session.tick()
    phone.cabinet.screens.top.take_seats(session)
    return phone.until("End")


def test_the_menus_and_a_run(look):
    phone = look(in_russian("flappy"))
    phone.cabinet.input.plug("pad")
    look(phone.tap("Settings")).tap("Controls")
    look(look(phone).tap("Up")).cabinet.back()
    look(phone.tap("Reset all")).tap("Cancel", "Back", "Back")
    look(look(phone.tap("Flappy")).tap("How to play")).tap("Back")
    look(look(phone.tap("Settings")).tap("Reset progress")).tap("Cancel", "Back")
    look(look(phone.tap("New game")).tap("pause")).tap("Restart")
    look(look(phone).tap("Cancel", "Quit")).tap("New game")
    look(phone).tap("Cancel", "Continue").until("Pause").tap("Resume")
    look(look(play_to_the_end(phone)).until("Initials")).tap("B", "O", "B", "Done")
    look(phone.tap("Watch replay")).tap("Back", "Share", "Title")
    look(phone.wait(30).tap("Scores")).tap("Back")
    open_link(phone.cabinet, phone.links[0])
    look(look(phone).until("Challenge")).tap("Play against it")
    look(play_to_the_end_of_contest(phone))
    open_link(phone.cabinet, phone.links[0][:-9])
    open_file(look(phone).cabinet, "notes.txt", b"Hello")
    look(phone).tap("OK", "OK", "Done", "Back", "Settings", "Export saves")
    open_file(phone.cabinet, *phone.files[0])
    assert look(phone.wait(3)).screen == "Message"


def play_to_the_end_of_contest(phone):
    return phone.touch((300, 500)).until("Outcome")


@pytest.mark.parametrize(
    "game", ["snake", *(pytest.param(g, marks=pytest.mark.full) for g in ("flappy", "homewars"))]
)
def test_each_mode_of_a_game(look, game):
    phone = in_russian(game)
    phone.cabinet.input.plug("pad")
    phone.tap(phone.games[0].game.title)
    for _ in phone.games[0].game.modes:
        look(look(phone).tap("How to play")).tap("Back", "New game")
        if phone.screen == "Join":
            look(phone).tap("Start")
        look(phone.wait(20)).tap("pause")
        look(phone).tap("Quit", "Mode ▶")


def test_a_friends_level_and_a_crash(look):
    phone = in_russian("snake")
    level = SharedLevel("snake", "classic", "BOB", "#####\n#>..#\n#####")
    open_link(phone.cabinet, make_level_link(level))
    look(phone).tap("Play it")
    phone.cabinet.platform.report = lambda crash: None
    phone.session.run.game.play = lambda pad: 1 / 0
    heading = phone.until("Message").cabinet.screens.top.heading
    assert phone.cabinet.language.render(heading) == "Сбой в Snake"


def test_a_long_caption_takes_two_lines_on_a_phone():
    phone = in_russian("homewars")
    phone.cabinet.input.plug("pad")
    phone.tap("HomeWars", "Players ▶", "New game").wait(200).tap("pause", "Quit").wait(9)
    for _ in ("the title", "the scores"):
        assert "Кампания, Обычно, 2 игрока" in phone.text
        assert phone.cabinet.canvas().cut_texts == []
        phone.tap("Scores" if phone.screen == "Title" else "Back")


def test_the_online_screens(look):
    network = Network(round_trip=0.1)
    options = {"size": SMALL_PHONES[0], "languages": ["ru"]}
    ann, bob = (OnlinePhone(network, "snake", **options) for _ in range(2))
    look(ann.tap("Snake", "Play online")).tap("Join a room")
    look(ann).tap("Back", "Host a room")
    look(ann).network.until(lambda: "Invite friends" in ann.targets)
    bob.open(ann.address).network.wait(3)
    for phone in (ann, bob):
        look(phone).tap("Invite friends")
        look(phone).tap("Back")
    look(ann.tap("Room")).tap("Close the room")
    look(ann).tap("Cancel", "Back")
    look(start([ann, bob])[0]).tap("pause")
    look(look(ann).tap("End match")).tap("Cancel", "Resume")
    look(ann.reaches("RaceResult"))
    look(bob.reaches("RaceResult")).tap("Ask for a rematch")
    network.wait(0.5)
    look(ann).tap("Lobby", "Mode ◀")
    network.wait(0.5)
    look(look(start([ann, bob])[1]))
    look(bob.reaches("MatchResult"))
    ann.reaches("MatchResult").tap("Lobby", "Room", "Close the room", "Close")
    look(bob.reaches("Message"))
