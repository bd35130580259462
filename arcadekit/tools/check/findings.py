"""What a check asks of its workers, and what it finds."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from arcadekit.core.errors import printable, shell_line

Kind = Literal[
    "Crash", "Hang", "Non-determinism", "Breaks online", "Not portable", "File use",
    "Asset", "Mistake", "Hint",
]  # fmt: skip
"""A hint is a guess at what the maker meant, and is the only kind that does not fail a check."""
Player = Literal["monkey", "bot", "both"]
Trace = dict[int, bytes]
"""A compressed state dump for some of a run's ticks."""


class Subject(NamedTuple):
    """What is being checked."""

    game: str
    level: Path | None
    scratch: str
    """A folder for whatever the game writes."""


@dataclass(frozen=True)
class Trial:
    """One run to play. `turn` picks among the mode's seats, difficulties and other choices."""

    mode: str
    seed: int
    turn: int
    player: Player
    viewed: bool
    ticks: int
    cpu_seconds: float
    """After this much it may stop short of `ticks`."""


@dataclass
class Finding:
    kind: Kind
    headline: str
    details: list[str] = field(default_factory=list)
    key: str = ""
    """Findings of one kind with the same key are one fault. By default it is the headline."""
    replay: bytes | None = None
    command: list[str] = field(default_factory=list)
    """The arguments that make `arcadekit` show the fault again."""

    @property
    def is_hint(self) -> bool:
        return self.kind == "Hint"

    def __str__(self) -> str:
        lines = [f"{self.kind}: {self.headline}", *self.details]
        if self.command:
            lines += ["To reproduce it:", "  " + shell_line(["arcadekit", *self.command])]
        return printable("\n  ".join(lines))


class Lost(Exception):
    """A worker process has hung or died. The finding says why."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding


@dataclass
class Report:
    title: str
    findings: list[Finding] = field(default_factory=list)
    hints: list[Finding] = field(default_factory=list)
    modes: set[str] = field(default_factory=set)
    runs: int = 0
    ticks: int = 0
    cut_short: bool = False

    def __str__(self) -> str:
        verdict = _count(len(self.findings), "finding") if self.findings else "no findings"
        effort = f"{_count(self.runs, 'run')} of {_count(len(self.modes), 'mode')}"
        summary = f"{printable(self.title)}: {verdict} in {effort} ({self.ticks:,} ticks)."
        if self.cut_short:
            summary = f"{printable(self.title)}: {verdict}, and the check could not go on."
        return "\n\n".join([*map(str, self.hints), *map(str, self.findings), summary])


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
