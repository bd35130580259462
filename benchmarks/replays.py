"""The real games with no window: playing a replay and checking its digests, as Continue does."""

from collections import deque
from dataclasses import replace
from itertools import count

from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.match.setup import Setup
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from benchmarks.measure import ms, seconds_each, table, times
from benchmarks.recordings import games, hardest, record

MINUTES = 10
TICKS = MINUTES * 60 * TICKS_PER_SECOND


def row(setup: Setup) -> list[str]:
    """Ten minutes of the bots' play, in as many runs as that takes."""
    files, left, seeds = [], TICKS, count(1)
    while left:
        replay = replace(setup, seed=next(seeds)).begin()
        (run,) = deque(record(setup, replay, left), maxlen=1)
        files.append(replay.seal(run).to_bytes())
        left -= run.tick

    def play_back() -> None:
        for data in files:
            Playback(Replay.from_bytes(data, "The run"), setup.entry.game).verify()

    seconds = min(seconds_each(play_back, 1) for _ in range(3))
    mode = ", ".join(filter(None, (setup.mode, setup.table.variant)))
    speed = times(MINUTES * 60 / seconds)
    return [setup.entry.game.title, mode, str(len(files)), ms(seconds), speed]


def main() -> None:
    setups = []
    for entry in games():
        for mode in entry.game.modes:
            usual = Setup.of(entry, mode, seed=1)
            setups += [usual] if hardest(usual).tuning == usual.tuning else [usual, hardest(usual)]
    table(["Game", "Mode", "Runs", "Ten minutes take", "Against real time"], map(row, setups))
