"""The cabinet of `dev`: it reloads the game on every save, and outlives the game's errors."""

import sys
import traceback
from collections.abc import Hashable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves import Saves
from arcadekit.cabinet.screen import Screen
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError, printable
from arcadekit.core.run import mode_named
from arcadekit.match.crash import Crash
from arcadekit.match.setup import Setup, Wishes
from arcadekit.platforms.desktop.app import open_window
from arcadekit.render.assets import assets_of
from arcadekit.tools.dev.screens import RESTART_KEY, Bench, Trouble
from arcadekit.tools.dev.watchdog import Watchdog
from arcadekit.tools.dev.watcher import Watcher
from arcadekit.tools.source import Source

SIZE_WITHOUT_A_GAME = (640, 600)


class Project:
    """A game that is being written, and the options to play it with."""

    def __init__(self, name: str, wishes: Wishes) -> None:
        self.source = Source(name)
        self.watcher = Watcher()
        self._watchdog = Watchdog(self.source)
        self._wishes = wishes
        path = self.source.path
        if path.is_dir():
            self.watcher.add_folder(path)
        else:
            self.watcher.add_file(path)
        if wishes.level:
            self.watcher.add_file(wishes.level.resolve())

    def load(self) -> Entry:
        try:
            entry = self.source.reload()
        except BaseException as error:
            for frame in self.source.frames_of(error):
                self.watcher.add_file(Path(frame.filename).resolve())
            raise
        finally:
            home = self.source.path
            self.watcher.add_folder((home if home.is_dir() else home.parent) / "assets")
            for file in filter(Path.is_file, (*self.source.modules().values(), *self.source.data)):
                self.watcher.add_file(file)
        for folder in assets_of(entry.game).folders[:-1]:
            self.watcher.add_folder(folder.resolve())
        return entry

    def setup(self) -> Setup:
        return Setup.of(self.load(), *self._wishes)

    def close(self) -> None:
        self._watchdog.close()
        self.watcher.close()


class Workshop(Cabinet):
    """Call `open` with a project. Its stack holds one screen: the bench, or else the trouble."""

    def __init__(self, saves: Saves, size: tuple[int, int] = SIZE_WITHOUT_A_GAME) -> None:
        super().__init__(saves, size)
        self.bench: Bench | None = None

    def open(self, project: Project) -> None:
        self._project = project
        self._reload()

    def update(self, seconds: float) -> None:
        if saved := self._project.watcher.saved():
            self._reload(saved=", ".join(sorted(path.name for path in saved)[:3]))
            seconds = 0
        super().update(seconds)

    def press(self, device: Hashable, control: str) -> None:
        if control == RESTART_KEY and isinstance(self.top, Trouble):
            self.bench = None
            self._reload()
        else:
            super().press(device, control)

    @contextmanager
    def guard(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._fail(error.error if isinstance(error, Crash) else error)

    def _reload(self, saved: str = "") -> None:
        self._toasts.clear()
        with self.guard():
            setup = self._project.setup()
            if self.bench:
                self.bench.take(setup)
            else:
                self.bench = Bench(self, setup)
            self._show(self.bench)
            if saved:
                self.tell(f"Reloaded {saved}", 1.5)
                print(printable("\n  ".join([f"Reloaded {saved}", *self.bench.note])), flush=True)

    def _fail(self, error: BaseException) -> None:
        frames = self._project.source.frames_of(error)
        trouble = Trouble(self, error, frames)
        lines = (
            traceback.format_list(frames)
            if frames or isinstance(error, UserError)
            else traceback.format_tb(error.__traceback__)
        )
        print(printable("".join([*lines, trouble.message])), file=sys.stderr)
        # After the fix, the run waits at the place of the error.
        if self.bench and self.bench.session.run.tick:
            self.bench.moving = False
        self._show(trouble)

    def _show(self, screen: Screen) -> None:
        self.idle_seconds = 0
        if self.screens != [screen]:
            self.screens.clear()
            self.push(screen)


def develop(name: str, wishes: Wishes, mute: bool) -> None:
    with closing(Project(name, wishes)) as project:
        title, size = name, SIZE_WITHOUT_A_GAME
        if wishes.level and not wishes.level.is_file():
            raise UserError(f"{wishes.level}: there is no such file.")
        try:
            game = project.load().game
        except Exception:
            pass  # The window shows it.
        else:
            title, size = game.title, game.size
            mode_named(game, wishes.mode)

        def first(cabinet: Cabinet) -> Screen:
            assert isinstance(cabinet, Workshop)
            cabinet.open(project)
            return cabinet.screens.pop()

        open_window(first, f"{title} (dev)", size, mute=mute, kind=Workshop)
