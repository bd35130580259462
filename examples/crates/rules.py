"""Crates. The map, each island and the editor are runs of their own, joined by `go_to`."""

from typing import Any

import arcadekit as ak

from .board import read_board
from .editor import Editor
from .island_map import IslandMap
from .layout import HEIGHT, WIDTH
from .modes import EditorMode, Logbook, MapMode, PuzzleMode
from .puzzle import Puzzle


class Crates(ak.Game):
    id = "crates"
    size = (WIDTH, HEIGHT)
    modes = {"map": MapMode(), "editor": EditorMode(), "puzzle": PuzzleMode()}
    mode_help = {"map": "Twelve islands to tidy"}
    progress = Logbook()
    uses_pointer = True
    # Fingers tap and swipe on the game itself, so they need no controls beside it.
    controls = {
        ak.DIRECTIONS: ak.Control("Move", touch=False),
        ak.Button.A: ak.Control("Choose, or paint", touch=False),
        ak.Button.B: ak.Control("Undo, or next brush", touch=False),
        ak.Button.X: ak.Control("Start over, or editor", keys=["R"], touch=False),
        ak.Button.Y: ak.Control("Leave, or try a level", keys=["Tab"], touch=False),
    }
    how_to_play = (
        "Push every crate onto a red mark, in as few moves as you can. A crab cannot pull, or "
        "swim. Swipe to step, or tap where to go. Solve an island of your own to send it on."
    )

    @classmethod
    def read_level(cls, text: str, mode: Any) -> PuzzleMode:
        """A level from the editor, a link or a file comes through here."""
        read_board(text)
        return PuzzleMode(text="\n".join(text.splitlines()))

    def setup(self) -> None:
        self.screen: IslandMap | Puzzle | Editor
        if isinstance(self.mode, PuzzleMode):
            self.screen = Puzzle(self, self.progress)
        elif isinstance(self.mode, EditorMode):
            self.screen = Editor(self, self.progress)
        else:
            self.screen = IslandMap(self, self.progress)
        self.next_round("")

    def text_intro(self, pad: ak.Pad) -> bool:
        return True

    def play(self, pad: ak.Pad) -> None:
        self.screen.play(pad)

    def watch(self) -> dict[str, Any]:
        return self.screen.watch()
