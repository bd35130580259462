"""Where a run of `sim` or `dev` starts, as the command line gives it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.core.modes import choices_of
from arcadekit.match.setup import Options, Setup
from arcadekit.tools.sim import read_progress


@dataclass(frozen=True)
class StartingPoint:
    options: Options
    choices: Sequence[str] = ()
    """Each as FIELD=VALUE."""
    progress: Path | None = None

    def setup(self, entry: Entry) -> Setup:
        setup = Setup.of(entry, *self.options)
        for choice in self.choices:
            setup = _with_choice(setup, choice)
        if self.progress:
            setup = replace(setup, progress=read_progress(self.progress, entry.game))
        return setup


def _with_choice(setup: Setup, choice: str) -> Setup:
    field, equals, text = choice.partition("=")
    if not equals:
        raise UserError(f"--set takes FIELD=VALUE, not {choice!r}.")
    offered = choices_of(setup.tuning)
    if offered.pop("players", None) and field == "players":
        raise UserError(f"Write --players {text} in place of --set {choice}.")
    if field not in offered:
        known = f"Its choices: {', '.join(offered)}." if offered else "It has none."
        hint = did_you_mean(field, offered)
        raise UserError(f"The mode {setup.mode!r} has no choice {field!r}.{hint} {known}")
    return setup.with_choice(field, _value_named(text, offered[field], field))


def _value_named(text: str, values: Sequence[Any], field: str) -> Any:
    if isinstance(values, range):
        # It may be far too long to go through or to list.
        if text.removeprefix("-").isdecimal() and len(text) < 100 and int(text) in values:
            return int(text)
        allowed = f"a whole number from {values[0]} to {values[-1]}"
    else:
        alike = [value for value in values if str(value).lower() == text.lower()]
        if alike:
            return next((value for value in alike if str(value) == text), alike[0])
        allowed = f"one of {', '.join(map(str, values))}"
    raise UserError(f"--set {field} takes {allowed}, not {text!r}.")
