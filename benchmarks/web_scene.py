"""The boss fight of the browser's benchmark. This very text runs on the desktop and in the page."""

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screens.scored_run import ScoredRun
from arcadekit.catalog import Entry
from arcadekit.match.match import Match, Script
from arcadekit.match.setup import Setup
from arcadekit.replay.replay import Replay


def open_fight(cabinet: Cabinet, entry: Entry, data: bytes, start: int) -> ScoredRun:
    """Put a recording's pads into a run that counts, so that it is saved as it goes."""
    recorded = Replay.from_bytes(data, "the fight")
    match = Match(entry, recorded).rewound(start)
    play = ScoredRun(cabinet, Setup.of(entry, recorded.header.mode), match)
    match.seat(*map(Script, zip(*[*recorded.tape][start:], strict=True)))
    cabinet.screens.leave(next(iter(cabinet.screens[1:]), None), play)
    return play


def play_frames(cabinet: Cabinet, count: int) -> None:
    for _ in range(count):
        cabinet.frame(1 / 60)
