"""A save that takes effect in the middle of a run, and what to tell the maker about it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from arcadekit.core.progress import progress_of
from arcadekit.core.run import Run
from arcadekit.tools.dev.patch_code import CodePatch
from arcadekit.tools.dev.patch_objects import patch_attributes, patch_functions
from arcadekit.tools.dev.program import CodeFile, Program
from arcadekit.tools.dev.reachable import reachable
from arcadekit.tools.dev.undo_log import UndoLog


@dataclass
class Outcome:
    changed_lines: list[str] = field(default_factory=list)
    not_applied: list[str] = field(default_factory=list)


class Edit:
    """It can be undone and applied again, as stepping back needs."""

    def __init__(self, running: Program, saved: Program, tick: int) -> None:
        """This leaves `running` as it was, even if the saved code raises."""
        self.tick = tick
        self._running = running
        self._changed_files = [
            (name, running.files[name], new)
            for name, new in saved.files.items()
            if running.files.get(name, new) is not new
        ]
        self._code_writes, self._run_writes = UndoLog(), UndoLog()
        patch = CodePatch(running, self._code_writes)
        try:
            patch.become(saved)
        finally:
            self._code_writes.undo()
        self._replaced_classes = tuple(patch.replaced_classes)

    def apply(self, run: Run[Any]) -> Outcome:
        game, running = run.game, self._running
        progress = repr(progress_of(type(game)))
        self._code_writes.redo()
        running.install()
        log = self._run_writes = UndoLog()
        # A run plays on its own copy of the mode.
        log.set(game, "mode", CodePatch(running, log).patched(game.mode, running.setup.tuning))

        objects = list(reachable(run))
        lines: list[str] = []
        missed: list[str] = []
        for module, old, new in self._changed_files:
            lines += _changed_lines(old, new)
            missed += patch_functions(objects, old, new, log)
            missed += patch_attributes(objects, module, old, new, log)
        for each in objects:
            if isinstance(each, self._replaced_classes):
                missed.append(f"Each {type(each).__name__} already in play keeps its old class")
        if progress != repr(progress_of(type(game))):
            missed.append("The new starting progress counts from the next run")
        return Outcome(lines, list(dict.fromkeys(missed)))

    def undo(self) -> None:
        """The run that it was applied to must then be restored or thrown away."""
        self._run_writes.undo()
        self._code_writes.undo()


def _changed_lines(old: CodeFile, new: CodeFile) -> Iterator[str]:
    """The first line of each stretch that differs."""
    lines = new.text.splitlines()
    for kind, _, _, start, _ in SequenceMatcher(None, old.text.splitlines(), lines).get_opcodes():
        if kind != "equal":
            text = "deleted" if kind == "delete" else f"{lines[start].strip():.60}"
            yield f"{Path(new.path).name}, line {start + 1}: {text}"
