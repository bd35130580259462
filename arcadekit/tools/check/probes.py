"""Loads a game with every probe in place."""

import ast
from types import ModuleType
from typing import Any

from arcadekit.catalog import Entry
from arcadekit.core.flow import Phase
from arcadekit.core.progress import progress_of
from arcadekit.core.run import Run
from arcadekit.tools.check.arithmetic import Arithmetic, Powers
from arcadekit.tools.check.births import Births
from arcadekit.tools.check.desk import Desk
from arcadekit.tools.check.file_guard import FileGuard
from arcadekit.tools.check.findings import Finding
from arcadekit.tools.check.growth import SAMPLE_TICKS, Growth
from arcadekit.tools.check.hit_tests import HitTests
from arcadekit.tools.check.imported import Imported
from arcadekit.tools.check.records import check_records
from arcadekit.tools.check.sizes import Sizes
from arcadekit.tools.check.stillness import Stillness
from arcadekit.tools.rewriting import importing
from arcadekit.tools.source import Source

WAITS = {
    Phase.TEXT_INTRO: ("the intro", "text_intro", "intro_ticks"),
    Phase.REMOVE_PLAYER: ("a lost life", "remove_player", "remove_ticks"),
}


class Probes:
    """There can be only one in a process."""

    def __init__(self, source: Source, desk: Desk) -> None:
        self._source, self._desk = source, desk
        self._imported, self._sizes, self._growth = Imported(desk), Sizes(desk), Growth()
        self._trees: dict[str, ast.Module] = {}
        births = Births(desk)
        self._hit_tests, self._stillness = HitTests(desk, births), Stillness(desk, births)
        Arithmetic(desk, self._imported)
        FileGuard(desk)

    def load(self) -> Entry:
        with importing(self._source, self._run):
            entry = self._source.load()
        self._imported.watch(entry.game.modes)
        self._stillness.scan(entry.game, self._trees.values())
        if progress := progress_of(entry.game):
            check_records(progress, self._trees, self._desk)
        return entry

    def begin(self, is_new: bool) -> None:
        """Call it before each run."""
        self._hit_tests.begin(is_new)

    def sample(self, run: Run[Any], name: str) -> None:
        """Call it after each tick of a new run."""
        self._stillness.sample(run)
        if run.tick % SAMPLE_TICKS == 0:
            self._growth.sample(run, f"{name}, tick {run.tick}")

    def conclude(self) -> None:
        """Report what only all the runs together can show."""
        self._stillness.report()
        self._sizes.report()
        for finding in self._growth.findings():
            self._desk.note(finding)

    def _run(self, module: ModuleType, file: str, text: str) -> None:
        self._trees[file] = tree = Powers().visit(ast.parse(text, file))
        exec(compile(tree, file, "exec", dont_inherit=True), vars(module))
        self._imported.follow(module, file, tree)
        self._sizes.scan(file, tree)


def endless_wait(run: Run[Any], where: str, desk: Desk) -> Finding:
    what, hook, ticks = WAITS[run.phase]
    code = getattr(getattr(type(run.game), hook), "__code__", None)
    place = ""
    if code and desk.is_games(code.co_filename):
        place = f" ({code.co_filename}, line {code.co_firstlineno})"
    return Finding(
        "Mistake",
        f"{what} never ends{place}",
        [
            f"It went on for two minutes, whatever was pressed ({where}).",
            f"{hook}() must return True to go on, or None to go on after {ticks}. False waits.",
        ],
    )
