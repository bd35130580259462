"""Puts the cabinet's parts together, and makes each frame of them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

from arcadekit.cabinet.demo import Demo
from arcadekit.cabinet.ghost import Ghost
from arcadekit.cabinet.input.router import Router
from arcadekit.cabinet.languages import Languages
from arcadekit.cabinet.music_fader import MusicFader
from arcadekit.cabinet.pacer import Pacer
from arcadekit.cabinet.platform import Output, Platform
from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.saves.settings import Settings
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.speaker import Speaker
from arcadekit.cabinet.stack import SLIDE_SECONDS, Stack
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.layout import Layout, Style, layout_for
from arcadekit.cabinet.ui.toasts import Toasts
from arcadekit.catalog import Entry
from arcadekit.match.crash import Crash
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.render.assets import assets_of
from arcadekit.render.font import Lettering
from arcadekit.render.language import Language
from arcadekit.render.packer import Packer
from arcadekit.render.voices import audible


class Cabinet:
    """Push a screen, tell `input` what happens, and call `frame` at the display's rate."""

    def __init__(self, platform: Platform, size: tuple[int, int] = (960, 640)) -> None:
        self.platform = platform
        self.size = size
        """The window's size, in the pixels that drawing and pointers use."""
        self.ratio = 1.0
        """How many of those pixels make one CSS pixel. Touch targets are sized in CSS pixels."""
        self.insets = (0.0, 0.0, 0.0, 0.0)
        """The margins that notches and round corners cover: left, bottom, right and top."""
        self.visible = True
        self.settings = Settings(platform.storage)
        self.screens = Stack(self._top_changed)
        self.toasts = Toasts()
        self.languages = Languages(
            platform.translations, self.settings, lambda problem: self.toasts.show(problem, 10)
        )
        self.speaker = Speaker(lambda: self.screens.look)
        self._music_fader = MusicFader()
        self.input = Router(self.screens, self.settings, self.toasts, self.guard, self._on_screen)
        self.inspecting = False
        """Whether the F3 overlay is on."""
        self.frame_seconds = 0.0
        """A running average of the time that a frame's work takes."""
        self._saves: dict[Entry, GameSaves] = {}
        self._pacer, self._packer = Pacer(), Packer(platform.atlas, platform.media, self.guard)
        self._drawn: Canvas | None = None
        self._last_still: object = None
        """If nothing moved in the last frame, all else that the frame depended on."""

    def saves(self, entry: Entry) -> GameSaves:
        if entry not in self._saves:
            self._saves[entry] = GameSaves(self.platform.storage, entry)
        return self._saves[entry]

    def demo(self, setup: Setup) -> Demo:
        language = partial(self.language_for, setup.entry)
        return Demo(setup, self.saves(setup.entry), self.platform.media, language)

    def session(self, match: Match, best: Any = 0, ghosts: Sequence[Ghost] = ()) -> Session:
        """A view of this match, with this platform's media and in the player's language."""
        language = self.language_for(match.entry)
        return Session(match, best, ghosts, media=self.platform.media, language=language)

    @property
    def layout(self) -> Layout:
        return layout_for(self.size, self.insets, self.ratio, self.input.by_touch)

    @property
    def style(self) -> Style:
        return self.layout.style

    @property
    def language(self) -> Language:
        """The player's, with the translations of the game whose screens are open."""
        return self.languages.current(self.screens.look.assets)

    def language_for(self, entry: Entry) -> Language:
        return self.languages.current(assets_of(entry.game))

    @property
    def font(self) -> Lettering:
        """Measures text in the font of the screens that are open."""
        return Lettering(self.screens.look.face, media=self.platform.media, language=self.language)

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
        self.speaker.play("back")
        self.screens.leave(self.screens.top)

    def frame(self, seconds: float, cost: float = 0) -> Output | None:
        """`seconds` have passed since the last call. The last frame took `cost` seconds of CPU.

        None means that the cabinet is resting or, with no screens left, has quit.
        """
        started = perf_counter()
        # Any input ends a rest, so that no press is kept waiting.
        due = self._pacer.due(seconds, cost, urgent=not self.input.idle_seconds)
        if due is None:
            return None
        self.update(due)
        if not self.screens:
            return None
        is_moving, still = self._is_moving(), self._still_state()
        drawing = None
        with self.guard():
            if self.visible and (is_moving or still != self._last_still):
                drawing = self._packer.pack(self.canvas().shots(), self.size)
                self.frame_seconds += (perf_counter() - started - self.frame_seconds) * 0.1
            self._music_fader.advance(*self._wanted_music(), seconds=due)
        self._last_still = None if is_moving or not self.visible else still
        top, settings = self.screens.top, self.settings
        self._pacer.plan(is_moving and self.visible, 0 if top.in_play else self.input.idle_seconds)
        effects_volume = self._volume(settings.effects_volume)
        sounds, preload = self.speaker.take(effects_volume)
        voices = audible(top.voices(), effects_volume)
        music = self._music_fader.cues(self._volume(settings.music_volume))
        status = "\n".join(map(self.language.render, [top.status(), *self.toasts]))
        return Output(
            drawing, sounds, music, voices, preload, status, settings.fullscreen, settings.crt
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
        return Canvas(self.layout, self.platform.media, self.screens.look, self.language)

    def canvas(self) -> Canvas:
        """The part of a frame that draws."""
        self._drawn = canvas = self.blank()
        if canvas.colors.is_themed:
            canvas.backdrop(canvas.colors.sunken)
        self.screens.draw(canvas)
        self.toasts.draw(canvas)
        return canvas

    def close(self) -> None:
        """Close every screen, which saves a run in progress."""
        self.screens.leave(next(iter(self.screens), None))

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Offer a game's crash in this block to the screens. It is raised if none takes it."""
        try:
            yield
        except Crash as crash:
            if not any(screen.contains(crash) for screen in self.screens[::-1]):
                raise
            self.platform.report(crash)

    def _volume(self, setting: int) -> float:
        return 0 if self.settings.muted else setting / 10

    def _wanted_music(self) -> tuple[Path | None, float]:
        """That of the highest running screen that has any, and the seconds of its fade."""
        for screen in self.screens.running():
            loop, fade = screen.music(), screen.music_fade()
            if loop or fade:
                return loop, fade
        return None, 0

    def _still_state(self) -> object:
        """What can change a screen that is not moving. It is drawn again only if this changes."""
        versions = [saves.version for saves in self._saves.values()]
        return self.size, self.insets, self.ratio, self.settings.version, versions, self.language

    def _is_moving(self) -> bool:
        scroller = self.screens.top.scroller
        return (
            self.input.idle_seconds < 2 * SLIDE_SECONDS
            or bool(self.toasts)
            or bool(scroller and scroller.speed)
            or any(screen.moving for screen in self.screens.running())
        )

    def _on_screen(self) -> Canvas:
        """The frame that the player sees, whose spots say what a pointer is on."""
        drawn = self._drawn
        return drawn if drawn and drawn.window[2:] == self.size else self.canvas()

    def _top_changed(self) -> None:
        self._drawn = None
        self.input.release_all()
        self.input.idle_seconds = 0
        if self.screens:
            top = self.screens.top
            self.input.press_guard.screen_changed(broke_in=top.breaks_in and not top.age)
