"""The cabinet of `dev`: it reloads the game on every save, and outlives the game's errors."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.platform import Platform
from arcadekit.cabinet.screen import Screen
from arcadekit.core.errors import UserError, printable
from arcadekit.core.run import mode_named
from arcadekit.match.crash import Crash
from arcadekit.platforms.desktop.app import open_window
from arcadekit.render.assets import assets_of
from arcadekit.tools.dev.endless_loops import Watchdog
from arcadekit.tools.dev.error_screen import ErrorScreen
from arcadekit.tools.dev.file_watcher import Watcher
from arcadekit.tools.dev.live_play import LivePlay
from arcadekit.tools.dev.program import Program
from arcadekit.tools.source import Source
from arcadekit.tools.starting_point import StartingPoint

SIZE_WITHOUT_A_GAME = (640, 600)


class Project:
    """A game that is being written, and the options to play it with."""

    def __init__(self, name: str, start: StartingPoint) -> None:
        self.source = Source(name)
        self.watcher = Watcher()
        self._watchdog = Watchdog(self.source)
        self._start = start
        path = self.source.path
        if path.is_dir():
            self.watcher.add_folder(path)
        else:
            self.watcher.add_file(path)
        for file in filter(None, (start.options.level, start.progress)):
            self.watcher.add_file(file.resolve())

    def load(self) -> Program:
        try:
            program = Program.load(self.source, self._start.setup)
        except BaseException as error:
            for frame in self.source.frames_of(error):
                self.watcher.add_file(Path(frame.filename).resolve())
            raise
        finally:
            home = self.source.path
            self.watcher.add_folder((home if home.is_dir() else home.parent) / "assets")
            for file in filter(Path.is_file, (*self.source.modules().values(), *self.source.data)):
                self.watcher.add_file(file)
        for folder in assets_of(program.setup.entry.game).folders[:-1]:
            self.watcher.add_folder(folder.resolve())
        return program

    def close(self) -> None:
        self._watchdog.close()
        self.watcher.close()


class ReloadingCabinet(Cabinet):
    """Call `open` with a project. Its stack holds one screen: the play, or else an error."""

    def __init__(self, platform: Platform, size: tuple[int, int] = SIZE_WITHOUT_A_GAME) -> None:
        super().__init__(platform, size)
        self.play: LivePlay | None = None
        self._has_new_art = False

    def open(self, project: Project) -> None:
        self._project = project
        self._reload()

    def update(self, seconds: float) -> None:
        if saved := self._project.watcher.saved():
            self._has_new_art |= any(path.suffix != ".py" for path in saved)
            self._reload(saved=", ".join(sorted(path.name for path in saved)[:3]))
            seconds = 0
        super().update(seconds)

    @contextmanager
    def guard(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if isinstance(error, Crash):
                self._fail(error.error, self.play.not_applied if self.play else [])
            else:
                self._fail(error, [])

    def _reload(self, saved: str = "") -> None:
        self.toasts.clear()
        with self.guard():
            program = self._project.load()
            if self.play:
                self.play.take(program, self._has_new_art)
            else:
                self.play = LivePlay(self, program, self._project.load)
            self._has_new_art = False
            self._show(self.play)
            if saved:
                self.toasts.show(f"Reloaded {saved}", 1.5)
                print(printable("\n  ".join([f"Reloaded {saved}", *self.play.said])), flush=True)

    def _restart(self) -> None:
        self.play = None
        self._reload()

    def _replay(self) -> None:
        if self.play:
            with self.guard():
                self.play.replay()
                self._show(self.play)

    def _fail(self, error: BaseException, not_applied: list[str]) -> None:
        frames = self._project.source.frames_of(error)
        screen = ErrorScreen(error, frames, not_applied, self._restart, self._replay)
        lines = (
            traceback.format_list(frames)
            if frames or isinstance(error, UserError)
            else traceback.format_tb(error.__traceback__)
        )
        print(printable("".join([*lines, screen.message])), file=sys.stderr)
        # After the fix, the run waits at the place of the error.
        if self.play and self.play.timeline.tick:
            self.play.moving = False
        self._show(screen)

    def _show(self, screen: Screen) -> None:
        self.input.idle_seconds = 0
        if self.screens != [screen]:
            self.screens.clear()
            self.screens.push(screen)


def develop(name: str, start: StartingPoint, mute: bool) -> None:
    options = start.options
    with closing(Project(name, start)) as project:
        title, size = name, SIZE_WITHOUT_A_GAME
        if options.level and not options.level.is_file():
            raise UserError(f"{options.level}: there is no such file.")
        try:
            entry = project.source.load()
        except Exception:
            pass  # The window loads the game again, and shows the error.
        else:
            title, size = entry.game.title, entry.game.size
            mode_named(entry.game, options.mode)
            # A mistake in a level is shown in the window, where a save can mend it.
            if not options.level:
                start.setup(entry)

        def first(cabinet: Cabinet) -> Screen:
            assert isinstance(cabinet, ReloadingCabinet)
            cabinet.open(project)
            return cabinet.screens.pop()

        open_window(first, f"{title} (dev)", size, mute=mute, kind=ReloadingCabinet)
