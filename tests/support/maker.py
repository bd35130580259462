"""Drives `arcadekit dev` with no window."""

import sys

import pytest

from arcadekit.match.setup import Options
from arcadekit.tools.dev.reloading import Project, ReloadingCabinet
from arcadekit.tools.starting_point import StartingPoint
from tests.support.desktop import wait_for


class Maker:
    """Someone with `arcadekit dev` open, less its window."""

    def __init__(self, player):
        self.player, self.project = player, None

    def open(self, game, choices=(), progress=None, **options):
        self.project = Project(str(game), StartingPoint(Options(**options), choices, progress))
        self.player.close()
        self.player.__init__(kind=ReloadingCabinet)
        self.player.cabinet.open(self.project)
        return self.player

    def walk(self):
        """Stand for 45 ticks, walk right for 20, and stand for 35."""
        player = self.player.wait(45)
        player.cabinet.input.press("keyboard", "right")
        player.wait(20).cabinet.input.release("keyboard", "right")
        return player.wait(35)

    def edit(self, file, old, new, by_rename=False):
        text = file.read_text()
        assert old in text
        target = file.with_name(".draft") if by_rename else file
        self.saving(lambda: (target.write_text(text.replace(old, new)), target.replace(file)))

    def saving(self, save):
        cabinet = self.player.cabinet

        def shown():
            return getattr(cabinet.screens.top, "session", cabinet.screens.top)

        before = shown()
        save()
        wait_for(lambda: cabinet.update(0) or shown() is not before, patience=10)


@pytest.fixture
def maker(player, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    # `dev` starts in a process of its own, where no earlier test has loaded the game.
    for name in [name for name in sys.modules if name.startswith("arcadekit_game_")]:
        monkeypatch.delitem(sys.modules, name)
    maker = Maker(player)
    yield maker
    maker.project.close()
    for name in maker.project.source.modules():
        del sys.modules[name]
