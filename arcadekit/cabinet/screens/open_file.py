"""Opens the links and files that a platform hands in. A stranger may have made them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.platform import MOST_FILE_BYTES
from arcadekit.cabinet.saves import saves_file
from arcadekit.cabinet.saves.importing import import_saves
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.screens.challenge import Challenge
from arcadekit.cabinet.screens.friends_level import FriendsLevel
from arcadekit.cabinet.screens.menu import Item, Menu, Message
from arcadekit.cabinet.screens.viewer import WORK_SECONDS_PER_FRAME, Viewer, draw_progress
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.look import look_of
from arcadekit.catalog import Entry
from arcadekit.core.errors import InputError, UserError, printable
from arcadekit.core.results import UNRANKED
from arcadekit.core.text import Text
from arcadekit.match.level_source import source_of
from arcadekit.match.setup import Setup
from arcadekit.match.untrusted_replay import Overdue, Vetting, time_limit
from arcadekit.online.codes import Invitation, read_invitation
from arcadekit.replay.level_link import PREFIX, is_level_link, read_level_link
from arcadekit.replay.link import NAME, check_length, is_link, read_link
from arcadekit.replay.replay import MAGIC, Replay, header_of

MOST_REPLAY_BYTES = 8 * 2**20
REFUSAL = Text("Cannot open it")


def open_link(cabinet: Cabinet, text: str) -> None:
    """`text` is what follows the # of the page's address. It may hold a room, a run or a level."""
    if invitation := read_invitation(text):
        with _refusing(cabinet):
            _enter_room(cabinet, invitation)
    elif is_level_link(text):
        with _refusing(cabinet):
            _offer_level(cabinet, text, NAME)
    elif is_link(text):
        with _refusing(cabinet):
            replay, initials = read_link(text, lambda game: _entry(cabinet, game, NAME).game)
            cabinet.screens.push(Checking(cabinet, replay, initials))


def open_file(cabinet: Cabinet, name: str, data: bytes) -> None:
    """Open a replay, a level or saves. A platform need read only one byte past MOST_FILE_BYTES."""
    name = printable(name[:80])
    with _refusing(cabinet):
        limit = MOST_REPLAY_BYTES if data.startswith(MAGIC) else MOST_FILE_BYTES
        if len(data) > limit:
            raise UserError(
                Text("{name} is larger than the limit of {n} MB.", name=name, n=limit >> 20)
            )
        if data.startswith(saves_file.MAGIC):
            games = [cabinet.saves(entry) for entry in dict.fromkeys(cabinet.games)]
            import_saves(data, name, cabinet.settings, games, partial(_imported, cabinet))
        elif data.startswith(MAGIC):
            check_length(header_of(data, name), name)
            cabinet.screens.push(Checking(cabinet, Replay.from_bytes(data, name), ""))
        elif data.startswith(f"#{PREFIX}".encode()):
            _offer_level(cabinet, data.decode(errors="replace"), name)
        else:
            raise UserError(Text("{name} is neither a replay nor exported saves.", name=name))


class Checking(Menu):
    """Shows a bar while a stranger's run is played through, and then offers the challenge."""

    heading = Text("Checking")
    width = 180
    moving = True
    in_play = True

    def __init__(self, cabinet: Cabinet, replay: Replay, initials: str) -> None:
        super().__init__(cabinet)
        self._vetting = Vetting(_entry(cabinet, replay.header.game, replay.name), replay)
        self._initials = initials
        entry = self._vetting.entry
        self.look = look_of(entry.view, entry.game, cabinet.platform.media)

    def items(self) -> list[Item]:
        return [Item(Text("Cancel"), self.back)]

    def body_height(self, width: int) -> int:
        return 30

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        if self._vetting.playback:
            draw_progress(canvas, self._vetting.playback, left, top, width)

    def update(self, seconds: float) -> None:
        cabinet, vetting = self.cabinet, self._vetting
        try:
            if vetting.work(WORK_SECONDS_PER_FRAME):
                entry, replay = vetting.entry, vetting.replay
                # A run with no result is nothing to play against.
                if replay.claimed_result(entry.game).ranking == UNRANKED:
                    _show_alone(cabinet, Viewer(cabinet, entry, replay))
                else:
                    _show_alone(cabinet, Challenge(cabinet, entry, replay, self._initials))
        except UserError as error:
            cabinet.screens.leave(self, Message(cabinet, REFUSAL, str(error)))


def _enter_room(cabinet: Cabinet, invitation: Invitation) -> None:
    entry = next((each for each in cabinet.games if invitation.game in (each.game.id, "")), None)
    if entry is None:
        game = printable(invitation.game[:40])
        raise UserError(
            Text("The link is for a room of {game}, and that game is not here.", game=game)
        )
    if not cabinet.platform.relay_of(entry):
        raise UserError(Text("This copy of {game} has no online play.", game=entry.game.title))
    # A page with no relay does not have this module.
    from arcadekit.cabinet.screens.online.entrance import accept_invitation

    accept_invitation(cabinet, entry, invitation.code)


def _offer_level(cabinet: Cabinet, link: str, name: str) -> None:
    shared = read_level_link(link, name)
    entry = next((each for each in cabinet.games if each.game.id == shared.game), None)
    if entry is None:
        game = printable(shared.game[:40])
        raise UserError(
            Text("{name} holds a level of {game}, and that game is not here.", name=name, game=game)
        )
    source = source_of(shared, name, entry.game)
    try:
        with time_limit(True):
            setup = Setup.of(entry, source.mode, level=source.level)
    except InputError as error:
        raise error.in_file(name) from None
    # A made-up level may make the game's `read_level` raise anything, or loop.
    except (Exception, Overdue):
        raise UserError(
            Text("{name} holds a level that {game} cannot play.", name=name, game=entry.game.title)
        ) from None
    _show_alone(cabinet, FriendsLevel(cabinet, setup))


def _show_alone(cabinet: Cabinet, screen: Screen) -> None:
    """This closes any run that the player had open. It is saved, for Continue."""
    screens = cabinet.screens
    screens.leave(screens.above(screens[0]), screen)


@contextmanager
def _refusing(cabinet: Cabinet) -> Iterator[None]:
    cabinet.input.interrupt()
    try:
        yield
    except UserError as error:
        cabinet.screens.push(Message(cabinet, REFUSAL, str(error)))


def _entry(cabinet: Cabinet, game: str, name: str) -> Entry:
    for entry in cabinet.games:
        if entry.game.id == game:
            return entry
    raise UserError(
        Text(
            "{name} holds a run of {game}, and that game is not here.",
            name=name,
            game=printable(game[:40]),
        )
    )


def _imported(cabinet: Cabinet, summary: str) -> None:
    if cabinet.screens:
        cabinet.screens.push(Message(cabinet, Text("Imported"), summary))
