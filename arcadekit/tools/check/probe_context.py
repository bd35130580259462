"""What the probes in a worker share: whose code is running, and the findings so far."""

import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import FrameType

from arcadekit.tools.check.findings import Finding, Kind
from arcadekit.tools.source import Source

# The part of the game that is running, in the words that a finding uses.
LOADING, RULES, VIEW, BOT = "loading the game", "the rules", "the view", "the bot"
LATE_VIEW = "a view that joins a run in progress, as after Continue"
WATCH = "watch()"


class ProbeContext:
    def __init__(self, source: Source) -> None:
        self.part = LOADING
        self.is_games = cache(lambda file: not file.startswith("<") and source.owns(Path(file)))
        self._findings: list[Finding] = []
        self._keys: set[tuple[str, str]] = set()

    @property
    def in_rules(self) -> bool:
        return self.part in (RULES, WATCH)

    def caller(self) -> FrameType | None:
        """For a probe that stands in for a function: its caller, if that is the game's code."""
        frame = sys._getframe(2)
        return frame if self.is_games(frame.f_code.co_filename) else None

    def frames(self) -> Iterator[FrameType]:
        """The game's frames, innermost first. There are none while a library is being imported."""
        frame: FrameType | None = sys._getframe(1)
        inside = False
        while frame:
            if self.is_games(frame.f_code.co_filename):
                inside = True
                yield frame
            elif not inside and frame.f_code.co_filename.startswith("<frozen importlib"):
                return
            frame = frame.f_back

    def note(self, finding: Finding) -> None:
        if (key := (finding.kind, finding.key or finding.headline)) not in self._keys:
            self._keys.add(key)
            self._findings.append(finding)

    def report(self, kind: Kind, what: str, place: str, advice: str) -> None:
        """Note a finding about a line. The same advice is given only once for each line."""
        self.note(Finding(kind, f"{what} ({place})", [advice], place + advice))

    def take(self) -> list[Finding]:
        findings, self._findings = self._findings, []
        return findings


def place_of(frame: FrameType) -> str:
    return f"{frame.f_code.co_filename}, line {frame.f_lineno}"
