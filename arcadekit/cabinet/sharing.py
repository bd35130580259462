"""Sending a run to somebody: as a link where the platform has links, and else as a file."""

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.catalog import Entry
from arcadekit.core.modes import traits_of
from arcadekit.core.results import time_text
from arcadekit.files import fresh_name
from arcadekit.replay.link import make_link
from arcadekit.replay.replay import SUFFIX, Replay


def can_share(cabinet: Cabinet) -> bool:
    return bool(cabinet.platform.share_link or cabinet.platform.save_file)


def share(cabinet: Cabinet, entry: Entry, replay: Replay, initials: str) -> None:
    platform = cabinet.platform
    if platform.share_link and (link := make_link(replay, entry.game, initials)):
        sentence = f"{entry.game.title}: {result_text(entry, replay)}. Can you beat it?"
        platform.share_link(link, sentence)
        return
    if platform.share_link:
        file = ", so it goes as a file" * bool(platform.save_file)
        cabinet.toasts.show(f"This run is too long for a link{file}", 6)
    if platform.save_file:
        platform.save_file(fresh_name(entry.game.id, SUFFIX), replay.to_bytes())


def is_timed(entry: Entry, replay: Replay) -> bool:
    return traits_of(entry.game.modes.get(replay.header.mode)).timed


def result_text(entry: Entry, replay: Replay) -> str:
    header = replay.header
    if not is_timed(entry, replay):
        return str(header.score)
    return "No time" if header.time is None else time_text(header.time)
