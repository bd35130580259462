"""The stack of screens, and the one way that input takes to reach them. It needs no window."""

import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from arcadekit.cabinet.input.devices import DIRECTIONS, KEYBOARD, Devices
from arcadekit.cabinet.saves import Saves
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.settings import Settings
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.menu import Message
from arcadekit.core.errors import UserError
from arcadekit.core.pad import Button
from arcadekit.match.crash import Crash
from arcadekit.render import font
from arcadekit.render.assets import COMMON, Assets
from arcadekit.view.easing import EASINGS

SLIDE_SECONDS, SLIDE_PIXELS = 0.25, 26
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.11
# These work in menus whatever is rebound, so no binding can lock the player out.
MENU_KEYS = {
    "up": Button.UP, "down": Button.DOWN, "left": Button.LEFT, "right": Button.RIGHT,
    "enter": Button.A, "escape": Button.B, "backspace": Button.B,
}  # fmt: skip
MENU_PAD_BUTTONS = {
    "dpup": Button.UP, "dpdown": Button.DOWN, "dpleft": Button.LEFT, "dpright": Button.RIGHT,
    "a": Button.A, "start": Button.A, "b": Button.B, "back": Button.B,
}  # fmt: skip


class Cabinet:
    """Push a screen, then feed it time and input. It has quit when the stack is empty."""

    def __init__(self, saves: Saves, size: tuple[int, int] = (960, 640)) -> None:
        self.saves = saves
        self.size = size
        self.settings = Settings.load(saves)
        self.devices = Devices(self.settings)
        self.screens: list[Screen] = []
        self.sounds: list[tuple[Path, float, float]] = []
        """Path, volume and pitch of each sound that the window has yet to play."""
        self.warm_up: list[Assets] = []
        """Assets that the window should read ahead of their use."""
        self.key_label: Callable[[str], str] = str.capitalize
        """What is printed on a key, which the window knows better."""
        self.pointer_in_use = False
        self.inspecting = False
        """Whether the F3 overlay is on."""
        self.survives_crashes = False
        """Whether there are other games to go back to when one raises."""
        self.frame_seconds = 0.0
        self.idle_seconds = 0.0
        self._toasts: list[tuple[str, float]] = []
        self._repeat: tuple[Hashable, str, Button, float] | None = None

    # The stack

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._uncover()

    def pop(self) -> None:
        self.leave(self.top)

    def leave(self, screen: Screen, then: Screen | None = None) -> None:
        """Close a screen with all above it, and perhaps put another in its place."""
        while screen in self.screens:
            self.screens.pop().closed()
        if then:
            self.screens.append(then)
        self._uncover()

    def close(self) -> None:
        """Close every screen, which saves a run in progress, and wait for the disk."""
        try:
            while self.screens:
                self.screens.pop().closed()
        finally:
            self.saves.close()
            self._pass_on_notices()

    def _uncover(self) -> None:
        self.release_all()
        self.idle_seconds = 0
        if self.screens:
            self.top.shown()

    def _running(self) -> Iterator[Screen]:
        for screen in self.screens[::-1]:
            yield screen
            if screen.freezes:
                return

    # Time and output

    def update(self, seconds: float) -> None:
        self.idle_seconds += seconds
        self._pass_on_notices()
        self._toasts = [(text, left - seconds) for text, left in self._toasts if left > seconds]
        with self.guard():
            if self._repeat:
                device, control, button, wait = self._repeat
                self._repeat = (
                    device,
                    control,
                    button,
                    wait - seconds if wait > 0 else REPEAT_EVERY,
                )
                if wait <= 0:
                    self.idle_seconds = 0
                    self.top.press(button)
            for screen in self.screens:
                screen.age += seconds
            for screen in list(self._running()):
                if screen in self.screens:
                    screen.update(seconds)

    def canvas(self) -> Canvas:
        """This frame."""
        canvas = Canvas(self.size)
        lowest = max((i for i, screen in enumerate(self.screens) if screen.opaque), default=0)
        for screen in self.screens[lowest:]:
            canvas.drop, canvas.spots = 0, []
            if screen is self.top and screen.dims and not screen.opaque:
                canvas.box(0, 0, canvas.width, canvas.height, "ink", 0.6)
            if screen.age < SLIDE_SECONDS and not screen.in_play:
                canvas.drop = round(
                    SLIDE_PIXELS * (1 - EASINGS["back"](screen.age / SLIDE_SECONDS))
                )
            screen.draw(canvas)
        canvas.drop, y = 0, 6
        for text, _ in self._toasts[-3:]:
            lines = font.wrap(text, min(canvas.width - 24, 400))[:8]
            width, height = max(map(font.text_width, lines)) + 14, len(lines) * font.LINE_HEIGHT + 8
            canvas.panel(canvas.centre - width // 2, y, width, height)
            canvas.paragraph(lines, canvas.centre, y + 10, "yellow")
            y += height + 5
        return canvas

    def music(self) -> Path | None:
        return next(filter(None, (screen.music() for screen in self._running())), None)

    @property
    def in_play(self) -> bool:
        return bool(self.screens) and self.top.in_play

    @property
    def moving(self) -> bool:
        """Whether the next frame may differ from the last."""
        stirred = self.idle_seconds < 2 * SLIDE_SECONDS or bool(self._toasts or self.saves.notices)
        return stirred or any(screen.moving for screen in self._running())

    def sound(self, name: str) -> None:
        self.sounds.append((COMMON.sound_path(name), 1, 1))

    def tell(self, text: str, seconds: float = 3) -> None:
        self._toasts = [*(toast for toast in self._toasts if toast[0] != text), (text, seconds)]

    def change(self, setting: str, value: Any) -> None:
        self.settings.change(self.saves, setting, value)

    def _pass_on_notices(self) -> None:
        while self.saves.notices:
            notice = self.saves.notices.popleft()
            print(notice, file=sys.stderr)
            self.tell(notice, 10)

    # Input

    def press(self, device: Hashable, control: str) -> None:
        """A key or a gamepad button went down."""
        self.idle_seconds, self.pointer_in_use = 0, False
        with self.guard():
            if not self.screens or self.top.control(device, control):
                return
            button = (MENU_KEYS if device == KEYBOARD else MENU_PAD_BUTTONS).get(control)
            button = button or next((b for _, b in self.devices.meaning(device, control)), None)
            if button:
                self._repeat = (
                    (device, control, button, REPEAT_AFTER) if button in DIRECTIONS else None
                )
                self.top.press(button)

    def release(self, device: Hashable, control: str) -> None:
        self.devices.release(device, control)
        if self._repeat and self._repeat[:2] == (device, control):
            self._repeat = None

    def release_all(self) -> None:
        self.devices.clear()
        self._repeat = None

    def lean(self, gamepad: Hashable, x: float, y: float) -> None:
        for control, down in list(self.devices.lean(gamepad, x, y)):
            (self.press if down else self.release)(gamepad, control)

    def point(self, action: str, x: float, y: float) -> None:
        self.idle_seconds, self.pointer_in_use = 0, True
        with self.guard():
            if self.screens:
                self.top.point(action, x, y)

    def type(self, text: str) -> None:
        if self.screens:
            self.top.typed(text)

    def plug(self, gamepad: Hashable) -> None:
        if gamepad not in self.devices.gamepads:
            self.devices.gamepads.append(gamepad)
            self.tell("Gamepad connected")

    def unplug(self, gamepad: Hashable) -> None:
        self.devices.unplug(gamepad)
        self.tell("Gamepad unplugged")
        self.interrupt()

    def interrupt(self) -> None:
        """Focus is lost, so no release will come for what is held."""
        self.release_all()
        with self.guard():
            if self.screens:
                self.top.interrupt()

    # Failure

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Deal with a game that raises inside this block."""
        try:
            yield
        except Crash as crash:
            self.crashed(crash)

    def crashed(self, crash: Crash) -> None:
        in_demo = any(screen.excuses(crash) for screen in self.screens)
        if not self.survives_crashes and (isinstance(crash.error, UserError) or not in_demo):
            raise crash
        crash.report()
        if not in_demo:
            if len(self.screens) > 1:
                self.leave(self.screens[1])
            self.push(Message(self, f"{crash.entry.game.title} stopped", str(crash)))
