"""What passes between the cabinet and a platform, such as the desktop or a web page.

A platform makes a Cabinet, tells its `input` what happens, and shows its frames.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from traceback import print_exception
from typing import TYPE_CHECKING

from arcadekit.cabinet.languages import Translations
from arcadekit.cabinet.storage import Storage
from arcadekit.catalog import Entry
from arcadekit.match.crash import Crash
from arcadekit.render.drawing import Drawing
from arcadekit.render.media import Atlas, Cue, Media
from arcadekit.render.voices import Voice

if TYPE_CHECKING:
    from arcadekit.online.connection import Socket

MOST_FILE_BYTES = 64 * 2**20
"""The largest file that the cabinet opens."""


@dataclass
class Online:
    """What a platform supplies for online play."""

    open_socket: Callable[[str], "Socket"]
    relay_of: Callable[[Entry], str | None]
    """The address of a game's relay. A game that has none offers no online play."""
    page_of: Callable[[Entry], str | None]
    """The address of a game's page, without a #, if there is one that a friend can open."""
    show_in_address: Callable[[str], object] = lambda ending: None
    """Puts this after the # of the page's own address, so that a reload comes back to the room."""
    update: Callable[[str], object] | None = None
    """If the page has a newer version, loads that with this after its #. Else nothing happens."""
    copy_text: Callable[[str], object] | None = None
    """Puts a text on the clipboard, on a platform that has no `share_link`."""


@dataclass
class Platform:
    """What a platform supplies."""

    storage: Storage
    media: Media
    atlas: Atlas
    key_label: Callable[[str], str] = str.capitalize
    """Gives the label on the player's own keyboard, for a key that is named as on a US one."""
    report: Callable[[Crash], None] = print_exception
    """Is told of each crash in a game that the cabinet recovers from."""
    can_quit: bool = True
    can_go_fullscreen: bool = True
    share_link: Callable[[str, str], object] | None = None
    """Sends a link. It is given what follows the link's #, and a sentence to go with it."""
    save_file: Callable[[str, bytes], object] | None = None
    """Saves a file, given its name and content, and tells the player where it is."""
    pick_file: Callable[[], object] | None = None
    """Asks the player for a file, and later hands it to `screens.open_file`."""
    online: Online | None = None
    translations: Translations | None = None
    """Without it, everything is in English."""

    def relay_of(self, entry: Entry) -> str | None:
        return self.online.relay_of(entry) if self.online else None


@dataclass
class Output:
    """One frame."""

    drawing: Drawing | None
    """None if the picture is the same as in the last frame."""
    sounds: list[Cue]
    music: list[Cue]
    """What should be playing: several pieces in a fade. An empty list pauses the last of them."""
    voices: list[Voice]
    """The looping sounds that should be playing. Any other stops."""
    preload: list[Path]
    """Images and sounds that will be wanted soon."""
    status: str
    """For a screen reader: the screen and its selected row, then a line for each notice."""
    fullscreen: bool
    crt: bool
