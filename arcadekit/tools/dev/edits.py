"""A save that took effect in the middle of a run, and what to tell the maker about it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from arcadekit.core.progress import progress_of
from arcadekit.core.run import Run
from arcadekit.tools.dev.journal import Journal
from arcadekit.tools.dev.literals import Compiled, Literal, body_of, codes_in
from arcadekit.tools.dev.living import Renewal, objects_in
from arcadekit.tools.dev.merging import Merge, Successors
from arcadekit.tools.dev.program import Program
from arcadekit.tools.dev.settings import STARTERS, Settings, starter_lines


@dataclass
class Outcome:
    done: list[str] = field(default_factory=list)
    not_done: list[str] = field(default_factory=list)
    has_new_lines: bool = False
    """Whether more than numbers changed."""


class Edit:
    """It can be applied again at the same tick of the same run, as stepping back needs."""

    def __init__(self, host: Program, saved: Program, tick: int, last: "Edit | None") -> None:
        """This leaves `host` as it was, even if the saved code raises."""
        self.tick = tick
        self.numbers = saved.literals()
        self._host, self._old_files, self._old_numbers = host, host.files, dict(host.numbers)
        self._code, self._state = Journal(), Journal()
        try:
            self.successors: Successors = Merge(host, saved, self._code).successors
        finally:
            self._code.undo()
        if last:
            self.successors.inherit(last.successors)

    def apply(self, run: Run[Any]) -> Outcome:
        host, self._state = self._host, Journal()
        settings = Settings(objects_in(run, host.modules), host)
        progress = repr(progress_of(type(run.game)))
        self._code.redo()
        host.install()
        # The run's mode may be a copy, with the title screen's choices in it.
        self.successors.values[id(run.game.mode)] = run.game.mode, host.setup.tuning
        renewal = Renewal(run, host.modules, self.successors, self._state)
        settings.renew(self._state)
        outcome = self._outcome(renewal, settings)
        if progress != repr(progress_of(type(run.game))):
            outcome.not_done.append("The progress that a run starts from counts in the next one")
        return outcome

    def undo(self) -> None:
        """The run that it was applied to is no use afterwards."""
        self._state.undo()
        self._code.undo()

    def _outcome(self, renewal: Renewal, settings: Settings) -> Outcome:
        done, not_done = [], [*renewal.stuck, *settings.stuck]
        places = [name for names in renewal.copies.values() for name in names if "._" not in name]
        kinds = {kind for each in renewal.objects for kind in type(each).__mro__}
        in_play = {kind.__name__ for kind in kinds}

        def has_run(scope: str) -> bool:
            kind, _, method = scope.partition(".")
            return kind in in_play and method in STARTERS

        for old, new in self._changed_files():
            for slot, literal in _changed_literals(old, new):
                change = f"{old.literals[slot].value} is now {literal.value}"
                done.append(f"{Path(new.file).name}, line {literal.line}: {change}")
                is_copied = id(self._old_numbers[slot]) in renewal.copies or settings.changed
                if has_run(literal.scope) and not is_copied and not settings.stuck:
                    not_done.append(_too_late(literal.scope))
            before, after = starter_lines(old), starter_lines(new)
            for scope in filter(has_run, before | after):
                was, now = before.get(scope, {}), after.get(scope, {})
                added = [now[line] for line in now.keys() - was.keys()]
                handled = {label.partition(".")[2] for label in settings.changed}
                gone = [was[line] for line in was.keys() - now.keys()]
                if "" in gone or any(name.partition(".")[2] not in handled for name in added):
                    not_done.append(_too_late(scope))
        if places := list(dict.fromkeys([*places, *settings.changed])):
            done.append(f"Updated {', '.join(places[:4])}")
        not_done += self._old_scripts(renewal)
        not_done += [
            f"Each {kind.__name__} already in play keeps its old class"
            for kind in self.successors.outdated
            if kind in kinds
        ]
        has_new_lines = any(body_of(a.code) != body_of(b.code) for a, b in self._changed_files())
        return Outcome(done, list(dict.fromkeys(not_done)), has_new_lines)

    def _changed_files(self) -> Iterator[tuple[Compiled, Compiled]]:
        for name, new in self._host.files.items():
            if (old := self._old_files.get(name)) and old is not new:
                yield old, new

    def _old_scripts(self, renewal: Renewal) -> Iterator[str]:
        for _, new in self._changed_files():
            running = [code for code in renewal.running if code.co_filename == new.file]
            bodies = {body_of(code) for code in codes_in(new.code)} if running else set()
            for code in running:
                if body_of(code) not in bodies:
                    yield f"{code.co_name}() is running, and keeps its old lines until it ends"


def _changed_literals(old: Compiled, new: Compiled) -> Iterator[tuple[int, Literal]]:
    for slot, literal in new.literals.items():
        if slot in old.literals and repr(old.literals[slot].value) != repr(literal.value):
            yield slot, literal


def _too_late(scope: str) -> str:
    return f"{scope}() has already run. F2 starts again, with the change"
