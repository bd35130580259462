"""The `replay` command: watch, verify, export or race a replay or a link."""

from functools import cache
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from arcadekit import catalog
from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screen import Screen
from arcadekit.cli.options import Fullscreen, Mute
from arcadekit.core.errors import UserError
from arcadekit.files import read_text
from arcadekit.match.crash import crashes
from arcadekit.match.setup import Setup
from arcadekit.match.tuning_check import check_caption, check_offered
from arcadekit.platforms.desktop.app import open_window
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import SUFFIX, Replay


def replay(
    file: Annotated[Path, Argument(metavar="FILE", help="A replay, or a challenge's link.")],
    verify: Annotated[bool, Option("--verify", help="Recompute it, with no window.")] = False,
    challenge: Annotated[bool, Option("--challenge", help="Play against its ghost.")] = False,
    export: Annotated[Path | None, Option(metavar="FILE.gif", help="Write a GIF.")] = None,
    start: Annotated[float, Option(help="The second at which the GIF begins.")] = 0,
    seconds: Annotated[float, Option(help="The GIF's length, up to 120.")] = 30,
    game: Annotated[
        str | None, Option(metavar="PATH", help="A game that is not installed.")
    ] = None,
    level: Annotated[
        Path | None, Option(metavar="FILE", help="Verify that it was played on this level.")
    ] = None,
    fullscreen: Fullscreen = False,
    mute: Mute = False,
) -> None:
    """Watch, verify or export a replay."""
    from arcadekit.cabinet.screens.open_file import Checking
    from arcadekit.cabinet.screens.title import Title
    from arcadekit.cabinet.screens.viewer import Viewer
    from arcadekit.match.untrusted_replay import check_progress
    from arcadekit.replay.link import NAME, is_link, read_link
    from arcadekit.tools.export import export_gif
    from arcadekit.tools.sim import as_json, state_of

    is_a_link = is_link(str(file)) and file.suffix != SUFFIX

    @cache
    def entry_of(game_id: str) -> catalog.Entry:
        try:
            return catalog.find(game) if game else catalog.find_installed(game_id)
        except UserError as error:
            if game:
                raise
            advice = str(error).replace("give the path of its file", "add --game PATH")
            raise UserError(f"{NAME if is_a_link else file}: {advice}") from None

    if is_a_link:
        recorded, initials = read_link(str(file), lambda game_id: entry_of(game_id).game)
        check_progress(entry_of(recorded.header.game).game, recorded.header, NAME)
    else:
        recorded, initials = Replay.load(file), ""
    entry = entry_of(recorded.header.game)
    if verify:
        with crashes(entry, recorded):
            playback = Playback(recorded, entry.game)
            playback.verify()
            check_offered(entry, recorded, read_text(level) if level else None)
            if not is_a_link:
                check_caption(entry, recorded)
            print(as_json({"verified": True} | state_of(playback.run)))
    if export:
        export_gif(entry, recorded, export, start, seconds)

    def first(cabinet: Cabinet) -> Screen:
        if not challenge:
            return Viewer(cabinet, entry, recorded)
        cabinet.screens.push(Title(cabinet, Setup.of(entry)))
        return Checking(cabinet, recorded, initials)

    if challenge or not (verify or export):
        title, size = f"{entry.game.title} replay", entry.game.size
        open_window(first, title, size, fullscreen=fullscreen, mute=mute)
