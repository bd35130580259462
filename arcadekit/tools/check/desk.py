"""What the probes in a worker share: whose code is running, and the findings so far."""

import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import FrameType

from arcadekit.tools.check.findings import Finding, Kind
from arcadekit.tools.source import Source

# Where the game's code was called, in the words of a finding.
LOADING, RULES, VIEW, BOT = "loading the game", "the rules", "the view", "the bot"
LATE_VIEW = "a view that joins a run in progress, as after Continue"
WATCH = "watch()"


class Desk:
    def __init__(self, source: Source) -> None:
        self.part = LOADING
        self.is_games = cache(lambda file: not file.startswith("<") and source.owns(Path(file)))
        self._findings: list[Finding] = []
        self._keys: set[tuple[str, str]] = set()

    @property
    def in_rules(self) -> bool:
        return self.part in (RULES, WATCH)

    def caller(self, beyond: str = "") -> FrameType | None:
        """The frame that called the probe that calls this, if it is the game's.

        The framework's functions with the name `beyond` are looked through.
        """
        frame = sys._getframe(2)
        while not self.is_games(frame.f_code.co_filename):
            if frame.f_code.co_name != beyond or frame.f_back is None:
                return None
            frame = frame.f_back
        return frame

    def frames(self) -> Iterator[FrameType]:
        """The game's frames, innermost first, unless a library is importing itself."""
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

    def report(self, kind: Kind, what: str, place: str, *details: str) -> None:
        """A line gets one finding of each kind and advice, which is the last of the details."""
        self.note(Finding(kind, f"{what} ({place})", list(details), place + details[-1]))

    def take(self) -> list[Finding]:
        findings, self._findings = self._findings, []
        return findings


def place_of(frame: FrameType) -> str:
    return f"{frame.f_code.co_filename}, line {frame.f_lineno}"
