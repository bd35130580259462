"""Puts the cabinet's parts together, and makes each frame of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from arcadekit.cabinet.input.router import Router
from arcadekit.cabinet.pacer import Pacer
from arcadekit.cabinet.platform import Output, Platform
from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.saves.settings import Settings
from arcadekit.cabinet.speaker import Speaker
from arcadekit.cabinet.stack import SLIDE_SECONDS, Stack
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.layout import Layout, Style, layout_for
from arcadekit.cabinet.ui.toasts import Toasts
from arcadekit.catalog import Entry
from arcadekit.match.crash import Crash
from arcadekit.render.font import Lettering
from arcadekit.render.media import Cue, supply
from arcadekit.render.packer import Packer


class Cabinet:
    """Push a screen, tell `input` what happens, and call `frame` at the display's rate."""

    def __init__(self, platform: Platform, size: tuple[int, int] = (960, 640)) -> None:
        supply(platform.media)
        self.platform = platform
        self.size = size
        """The window, in the pixels that places and pointers are given in."""
        self.ratio = 1.0
        """How many of those make a CSS pixel, by which a finger is measured."""
        self.insets = (0.0, 0.0, 0.0, 0.0)
        """What notches and round corners take of the left, bottom, right and top."""
        self.visible = True
        self.settings = Settings(platform.storage)
        self.screens = Stack(self._top_changed)
        self.toasts = Toasts()
        self.speaker = Speaker()
        self.input = Router(self.screens, self.settings, self.toasts, self.guard, self._on_screen)
        self.inspecting = False
        """Whether the F3 overlay is on."""
        self.frame_seconds = 0.0
        self._saves: dict[Entry, GameSaves] = {}
        self._pacer, self._packer = Pacer(), Packer(platform.atlas, self.guard)
        self._drawn: Canvas | None = None
        self._still: object = None
        """What the last frame showed, if nothing in it was moving."""

    def saves(self, entry: Entry) -> GameSaves:
        if entry not in self._saves:
            self._saves[entry] = GameSaves(self.platform.storage, entry)
        return self._saves[entry]

    @property
    def layout(self) -> Layout:
        return layout_for(self.size, self.insets, self.ratio, self.input.by_touch)

    @property
    def style(self) -> Style:
        return self.layout.style

    @property
    def can_go_back(self) -> bool:
        """Whether `input.back` has anything to leave."""
        return len(self.screens) > 1

    @property
    def games(self) -> list[Entry]:
        return [entry for screen in self.screens for entry in screen.games()]

    def back(self) -> None:
        if not (self.can_go_back or self.platform.can_quit):
            return
        self.speaker.play("menu_back")
        self.screens.leave(self.screens.top)

    def frame(self, seconds: float, cost: float = 0) -> Output | None:
        """`seconds` have passed since the last call. The last frame took `cost` seconds of CPU.

        None means that the cabinet is resting or, with no screens left, has quit.
        """
        started, settings = perf_counter(), self.settings
        # Any input ends a rest, so a press never waits for one.
        if (due := self._pacer.due(seconds, cost, urgent=not self.input.idle_seconds)) is None:
            return None
        self.update(due)
        if not self.screens:
            return None
        moving, drawing, music = self._is_moving(), None, None
        shape = self.size, self.insets, self.ratio
        shown = shape, settings.version, [saves.version for saves in self._saves.values()]
        with self.guard():
            if self.visible and (moving or shown != self._still):
                drawing = self._packer.pack(self.canvas().shots(), self.size)
                self.frame_seconds += (perf_counter() - started - self.frame_seconds) * 0.1
            loop = next(filter(None, (screen.music() for screen in self.screens.running())), None)
            music = (
                Cue(loop, settings.music_volume / 10) if loop and settings.music_volume else None
            )
        self._still = None if moving or not self.visible else shown
        top = self.screens.top
        self._pacer.plan(moving and self.visible, 0 if top.in_play else self.input.idle_seconds)
        sounds, preload = self.speaker.take(settings.effects_volume / 10)
        return Output(
            drawing, sounds, music, preload, top.status(), settings.fullscreen, settings.crt
        )

    def update(self, seconds: float) -> None:
        """The part of a frame that passes the time."""
        self.toasts.pass_time(seconds)
        with self.guard():
            for notice in self.platform.storage.poll():
                self.toasts.show(notice, min(2 + len(notice) / 10, 10))
            self.input.pass_time(seconds)
            self.screens.update(seconds)

    def blank(self) -> Canvas:
        return Canvas(self.layout)

    def canvas(self) -> Canvas:
        """The part of a frame that draws."""
        self._drawn = canvas = self.blank()
        with Lettering(self.screens.face, canvas.zoom):
            self.screens.draw(canvas)
            self.toasts.draw(canvas)
        return canvas

    def close(self) -> None:
        """Close every screen, which saves a run in progress."""
        self.screens.leave(next(iter(self.screens), None))

    @contextmanager
    def guard(self) -> Iterator[None]:
        """If a game raises inside this block, let the screens contain that. Else it goes on up."""
        try:
            with Lettering(self.screens.face):
                yield
        except Crash as crash:
            if not any(screen.contains(crash) for screen in self.screens[::-1]):
                raise
            self.platform.report(crash)

    def _is_moving(self) -> bool:
        stirred = self.input.idle_seconds < 2 * SLIDE_SECONDS or bool(self.toasts)
        scroller = self.screens.top.scroller
        stirred |= bool(scroller and scroller.speed)
        return stirred or any(screen.moving for screen in self.screens.running())

    def _on_screen(self) -> Canvas:
        """What the player is pointing at."""
        drawn = self._drawn
        return drawn if drawn and drawn.window[2:] == self.size else self.canvas()

    def _top_changed(self) -> None:
        self._drawn = None
        self.input.release_all()
        self.input.idle_seconds = 0
        if self.screens:
            top = self.screens.top
            self.input.press_guard.screen_changed(broke_in=top.breaks_in and not top.age)
