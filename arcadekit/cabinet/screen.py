"""One layer of what the cabinet shows."""

from collections.abc import Hashable
from pathlib import Path

from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.look import Look
from arcadekit.cabinet.ui.scroller import Scroller
from arcadekit.catalog import Entry
from arcadekit.core.pad import Button
from arcadekit.match.crash import Crash
from arcadekit.render.voices import Voice


class Screen:
    """Only the top screen gets input. Those below stay drawn, down to the first opaque one."""

    opaque = False
    freezes = True
    """Whether time stops for the screens below."""
    is_live = False
    """Whether time goes on for it whatever lies on top, because other people depend on it."""
    dims = True
    """Whether the screens below are darkened while it is on top."""
    moving = False
    """Whether it changes with no input, and so needs a steady flow of frames."""
    in_play = False
    """Whether someone is following it closely, so that it needs every frame."""
    breaks_in = False
    """Whether it opens by itself, while the player may still be pressing for the screen below."""
    look: Look | None = None
    """A game's font and theme, for this screen and those above it."""
    scroller: Scroller | None = None
    """What a finger moves by dragging."""
    age = 0.0
    """The seconds since it was opened."""

    def games(self) -> list[Entry]:
        """The games that can be played from this screen."""
        return []

    def update(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        pass

    def music(self) -> Path | None:
        """The loop to play while this screen runs."""
        return None

    def music_fade(self) -> float:
        """The seconds over which its music, or its silence, takes over from what was playing."""
        return 0

    def voices(self) -> list[Voice]:
        """The looping sounds to play while this screen is on top."""
        return []

    def status(self) -> str:
        """What a screen reader says."""
        return type(self).__name__

    def shown(self) -> None:
        """It has come to the top, by a push or because the one above was popped."""

    def closed(self) -> None:
        """It has left the stack. That also happens when the window is closed."""

    def control(self, device: Hashable, control: str) -> bool:
        """A key or gamepad button, by name. Return True to keep it from becoming a `press`."""
        return False

    def hold(self, device: Hashable, control: str) -> None:
        """A key or gamepad button is down, though its press was meant for the screen before."""

    def press(self, button: Button) -> None:
        """A menu button: a direction, A to confirm or B to go back."""

    def point(self, action: str, x: float, y: float, pointer: Hashable) -> bool:
        """A pointer event at a window pixel. Return True to keep it from the canvas's spots."""
        return False

    def typed(self, text: str) -> None:
        """The text that a key has typed, in the player's own layout."""

    def browser_back(self) -> bool:
        """The Back of a browser or a phone. Return False to have it do what Escape does."""
        return False

    def interrupt(self) -> None:
        """The player has gone: focus was lost, or a gamepad was unplugged."""

    def contains(self, crash: Crash) -> bool:
        """Deal with a game's crash on this screen or above it. False leaves it to those below."""
        return False
