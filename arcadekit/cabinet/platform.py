"""The seam. A platform makes a Cabinet, tells its `input` what happens, and shows its frames."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from traceback import print_exception

from arcadekit.cabinet.storage import Storage
from arcadekit.match.crash import Crash
from arcadekit.render.drawing import Drawing
from arcadekit.render.media import Atlas, Cue, Media


@dataclass
class Platform:
    """What a platform supplies."""

    storage: Storage
    media: Media
    atlas: Atlas
    key_label: Callable[[str], str] = str.capitalize
    """What the player's keyboard has printed on a key, which is named by its place on a US one."""
    report: Callable[[Crash], None] = print_exception
    """Gets each crash of a game that the cabinet lives through."""
    can_quit: bool = True
    can_go_fullscreen: bool = True
    share_link: Callable[[str, str], object] | None = None
    """Gets what goes after the # of the page's address, and a sentence to send with it."""
    save_file: Callable[[str, bytes], object] | None = None
    """Gets a name and the content, and tells the player where the file has gone."""
    pick_file: Callable[[], object] | None = None
    """Asks the player for a file, and later hands it to `screens.open_file`."""


@dataclass
class Output:
    """One frame."""

    drawing: Drawing | None
    """None when the last one can stay."""
    sounds: list[Cue]
    music: Cue | None
    """The loop that should be playing. None pauses it, and it goes on from there if it returns."""
    preload: list[Path]
    """Images and sounds that will be wanted soon."""
    status: str
    """The screen and its selected row, for a screen reader."""
    fullscreen: bool
    crt: bool
