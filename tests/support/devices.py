"""A device whose games change their progress on request, with its storage in memory."""

import arcadekit as ak
from arcadekit import catalog
from arcadekit.cabinet.saves.exporting import export
from arcadekit.cabinet.saves.importing import import_saves
from arcadekit.cabinet.screens.resume import Resume
from arcadekit.cabinet.screens.scored_run import ScoredRun
from arcadekit.match.setup import Setup
from tests.support.tiny_platform import Machine, MemoryStorage


def version(progress):
    """A version of one game. It does whatever it is handed in `deed`."""

    class Quest(ak.Game):
        id = "quest"
        intro_ticks = 0
        modes = {"a": 1, "b": 2}
        deed = None

        def play(self, pad):
            deed, self.deed = self.deed, None
            if deed:
                deed(self)

    Quest.progress = progress
    return Quest


class Device:
    def __init__(self, game, storage=None):
        self.storage = storage or MemoryStorage()
        self.launch(game)

    def launch(self, game=None):
        """Whatever was running is killed, with no chance to save."""
        self.storage.answers.clear()
        self.entry = catalog.entry_for(game) if game else self.entry
        self.cabinet = Machine(self.storage).cabinet
        self.saves = self.cabinet.saves(self.entry)
        self.storage.poll()
        return self

    @property
    def progress(self):
        self.saves.refresh()
        self.storage.poll()
        return self.saves.progress.current()

    @property
    def game(self):
        return self._screen.session.run.game

    def start(self, mode="a"):
        self.leave()
        self._screen = ScoredRun(self.cabinet, Setup.of(self.entry, mode))
        self.cabinet.screens.push(self._screen)
        return self.do(lambda game: None)

    def resume(self, mode="a"):
        self.leave()
        screens = self.cabinet.screens
        screens.push(Resume(self.cabinet, self.entry, self.saves.runs.latest(mode), lambda _: None))
        while isinstance(screens.top, Resume):
            self.cabinet.update(0)
        self._screen = screens[0]
        return self.do(lambda game: None)

    def do(self, deed):
        """Play a tick in which this happens, and wait for the autosave."""
        self.game.deed = deed
        self._screen.tick()
        self._screen._autosave.pass_time(self._screen.session.match, 2)
        self.storage.poll()
        return self

    def set(self, **values):
        return self.do(lambda game: [setattr(game.progress, *each) for each in values.items()])

    def finish(self):
        return self.do(lambda game: game.finish()).leave()

    def leave(self):
        self.cabinet.close()
        self.saves.refresh()
        self.storage.poll()
        return self

    def export(self):
        export(self.storage, [self.saves], (files := []).append)
        self.storage.poll()
        return files[0]

    def take(self, file):
        """Import a file, and return what the player is told."""
        import_saves(file, "saves", self.cabinet.settings, [self.saves], (told := []).append)
        self.storage.poll()
        return told[0]
