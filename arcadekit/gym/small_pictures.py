"""Draws frames for agents, on the processor.

So they need no OpenGL, are the same on every computer, and work in a forked process.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from arcadekit.core import kernel
from arcadekit.core.kernel.plain.painting import ADD, MIX, MULTIPLY, SCREEN, Texture
from arcadekit.core.pictures import Cutout
from arcadekit.platforms.desktop import media
from arcadekit.render.drawing import Clip, Quads, Rect, Rgba
from arcadekit.render.media import Bitmap
from arcadekit.render.packer import Packer
from arcadekit.render.shots import Shot

_BLENDS = {"normal": MIX, "add": ADD, "multiply": MULTIPLY, "screen": SCREEN}


class _Textures(list[Texture]):
    """The packer's Atlas."""

    def __init__(self) -> None:
        super().__init__()
        self._slots: dict[tuple[Bitmap | Cutout, bool], int] = {}

    def add(self, texture: Bitmap | Cutout, white: bool) -> int:
        if (texture, white) not in self._slots:
            pixels = np.array(media.image_of(texture))
            if white:
                pixels[..., :3] = 255
            self._slots[texture, white] = len(self)
            self.append((pixels.shape[1], pixels.shape[0], pixels.tobytes()))
        return self._slots[texture, white]


class Painter:
    """What a view draws with `paint` is left out."""

    def __init__(self) -> None:
        self._textures = _Textures()
        self._packer = Packer(self._textures, media)

    def picture(self, shots: Sequence[Shot], size: tuple[int, int]) -> NDArray[np.uint8]:
        """RGB, with the top row first."""
        pixels = bytearray(3 * size[0] * size[1])
        for clip in self._packer.pack(shots, size).clips:
            self._paint(clip, pixels, size)
        return np.frombuffer(pixels, np.uint8).reshape(size[1], size[0], 3)

    def _paint(self, clip: Clip, pixels: bytearray, size: tuple[int, int]) -> None:
        (width, height), place = size, clip.place
        area = clip.area.overlap(Rect(0, 0, width, height))
        left, right = round(area.left), round(area.left + area.width)
        top, bottom = height - round(area.bottom + area.height), height - round(area.bottom)
        if left >= right or top >= bottom:
            return
        bounds = (width, left, top, right, bottom)
        if clip.background:
            _fill(pixels, bounds, clip.background)
        for quads, sight, blend, ambient in clip.batches:
            if not isinstance(quads, Quads):
                continue
            pixel_w, pixel_h = sight.width / place.width, sight.height / place.height
            origin_x = sight.left - place.left * pixel_w
            origin_y = sight.bottom + (height - place.bottom) * pixel_h
            view = (origin_x, origin_y, pixel_w, pixel_h)
            if ambient is None:
                kernel.paint_quads(pixels, bounds, view, *quads, self._textures, _BLENDS[blend])
                continue
            light = bytearray(b"\xff") * len(pixels)
            _fill(light, bounds, ambient)
            kernel.paint_quads(light, bounds, view, *quads, self._textures, SCREEN)
            lit = np.frombuffer(pixels, np.uint8)
            lit[:] = lit.astype(np.uint16) * np.frombuffer(light, np.uint8) // 255


def _fill(pixels: bytearray, bounds: tuple[int, int, int, int, int], color: Rgba) -> None:
    width, left, top, right, bottom = bounds
    rows = np.frombuffer(pixels, np.uint8).reshape(-1, 3 * width)
    rows[top:bottom, 3 * left : 3 * right] = np.frombuffer(
        bytes(color[:3]) * (right - left), np.uint8
    )
