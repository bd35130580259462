"""Pictures taken with no window."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from PIL.Image import Image

from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.layout import layout_for
from arcadekit.cabinet.ui.look import look_of
from arcadekit.cabinet.ui.question_panel import QuestionPanel
from arcadekit.core.game import Game
from arcadekit.core.questions import Question
from arcadekit.platforms.desktop import media
from arcadekit.platforms.desktop.atlas import ArcadeAtlas
from arcadekit.platforms.desktop.display import (
    graphics_errors,
    has_display,
    import_arcade,
    make_current,
)
from arcadekit.render.assets import assets_of
from arcadekit.render.images import read_images
from arcadekit.render.packer import Packer
from arcadekit.render.shots import Shot


def picture(shots: Sequence[Shot], size: tuple[int, int]) -> Image:
    # A view may take a picture during a real window's frame, so restore that window afterwards.
    before = None
    with suppress(KeyError, RuntimeError):
        before = sys.modules["arcade"].get_window()
    try:
        stage, packer = offscreen_stage()
        image: Image = stage.picture(packer.pack(shots, size))
        return image
    finally:
        if before:
            make_current(before)


def question_shots(
    question: Question, size: tuple[int, int], view: type, game: type[Game]
) -> list[Shot]:
    """An open question as the cabinet draws it in a window of this size."""
    canvas = Canvas(layout_for(size), media, look_of(view, game, media))
    QuestionPanel(question, read_images(assets_of(game), media)).draw(canvas)
    return canvas.shots()


def offscreen_stage() -> tuple[Any, Packer]:
    """A stage for taking pictures, which shows no window and on Linux needs no display."""
    window, stage, packer = _hidden_stage()
    make_current(window)
    return stage, packer


@cache
def _hidden_stage() -> tuple[Any, Any, Packer]:
    with graphics_errors():
        # With a display, the program may go on to open a window, and want sound in it.
        headless = not has_display()
        import_arcade(mute=headless, headless=headless)
        import arcade
        import pyglet

        from arcadekit.platforms.desktop.stage import Stage

        window = arcade.Window(64, 64, visible=False, antialiasing=False)
        pyglet.clock.unschedule(window._dispatch_frame)  # noqa: SLF001
        atlas = ArcadeAtlas()
        return window, Stage(atlas), Packer(atlas, media)
