"""Pictures taken with no window."""

import os
import sys
from collections.abc import Sequence
from functools import cache
from typing import Any

from PIL.Image import Image

from arcadekit.platforms.desktop.atlas import ArcadeAtlas
from arcadekit.platforms.desktop.display import graphics_errors
from arcadekit.render.packer import Packer
from arcadekit.render.shots import Shot


def picture(shots: Sequence[Shot], size: tuple[int, int]) -> Image:
    stage, packer = offscreen_stage()
    image: Image = stage.picture(packer.pack(shots, size))
    return image


@cache
def offscreen_stage() -> tuple[Any, Packer]:
    """A stage for taking pictures, which shows no window and on Linux needs no display."""
    # pyglet settles on a display or on none as it is imported; children need not inherit that.
    choice = {"PYGLET_AUDIO": "silent"}
    if sys.platform == "linux":
        choice["ARCADE_HEADLESS"] = "1"
    added = [name for name in choice if name not in os.environ]
    os.environ.update({name: choice[name] for name in added})
    with graphics_errors():
        try:
            import arcade
        finally:
            for name in added:
                del os.environ[name]

        from arcadekit.platforms.desktop.stage import Stage

        arcade.Window(64, 64, visible=False, antialiasing=False)
        atlas = ArcadeAtlas()
        return Stage(atlas), Packer(atlas)
