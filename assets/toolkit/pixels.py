"""A pixel-art toolkit on Pillow that paints in palette names only.

Images are RGBA with (0, 0) at the top left, and light comes from the top left. A box is
(x, y, width, height). A ramp lists colour names from dark to light. The functions return new
images; only `Canvas` draws in place.

    coin = outline(ball(12, GOLD))
    save(strip([coin, mirror(coin)]), "flappy", "coin")
"""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Self, cast

from PIL import Image as Pillow
from PIL import ImageDraw
from PIL.Image import Image

from arcadekit.render.palette import PALETTE

ROOT = Path(__file__).parents[1] / "arcadekit_assets"

Point = tuple[int, int]
Ramp = Sequence[str]
Rgba = tuple[int, int, int, int]

STEEL = ("dusk", "slate", "gray", "silver", "mist", "white")
RED = ("wine", "crimson", "red", "coral", "cream")
GOLD = ("rust", "orange", "gold", "yellow", "white")
FIRE = ("wine", "crimson", "red", "orange", "gold", "yellow", "white")
WOOD = ("bark", "brown", "tan", "cream")
GREEN = ("pine", "forest", "green", "lime", "yellow")
BLUE = ("navy", "blue", "sky", "mist", "white")
AQUA = ("pine", "teal", "cyan", "white")
PURPLE = ("dusk", "purple", "magenta", "pink", "white")

CLEAR: Rgba = (0, 0, 0, 0)
_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def rgba(colour: str | None, alpha: int = 255) -> Rgba:
    """The channels of a palette name; None is transparent."""
    if colour is None:
        return CLEAR
    red, green, blue = bytes.fromhex(PALETTE[colour][1:])
    return red, green, blue, alpha


_NAMES = {rgba(name)[:3]: name for name in PALETTE}


def colour_at(image: Image, x: int, y: int) -> str | None:
    """The palette name of a pixel; None where it is transparent or off the image."""
    if not (0 <= x < image.width and 0 <= y < image.height):
        return None
    pixel = cast(Rgba, image.getpixel((x, y)))
    return _NAMES[pixel[:3]] if pixel[3] else None


def solid(image: Image) -> set[Point]:
    """The positions of all pixels that are not transparent."""
    alphas = image.getchannel("A").tobytes()
    return {(i % image.width, i // image.width) for i, alpha in enumerate(alphas) if alpha}


class Canvas:
    """A surface to draw on, read back as `.image`. Calls chain, and the colour None erases."""

    def __init__(self, width: int, height: int, fill: str | None = None) -> None:
        self.image = Pillow.new("RGBA", (width, height), rgba(fill))
        self._draw = ImageDraw.Draw(self.image)

    def pixel(self, x: int, y: int, colour: str | None, alpha: int = 255) -> Self:
        self._draw.point((x, y), rgba(colour, alpha))
        return self

    def rect(self, x: int, y: int, w: int, h: int, colour: str | None, radius: int = 0) -> Self:
        if w > 0 and h > 0:
            box = (x, y, x + w - 1, y + h - 1)
            if w * h == 1:
                # Pillow takes a one-pixel rounded box for an empty ellipse.
                self._draw.point((x, y), rgba(colour))
            else:
                self._draw.rounded_rectangle(box, radius, rgba(colour))
        return self

    def line(self, x0: int, y0: int, x1: int, y1: int, colour: str | None, width: int = 1) -> Self:
        """A line that includes both ends."""
        self._draw.line((x0, y0, x1, y1), rgba(colour), width)
        return self

    def ellipse(self, x: int, y: int, w: int, h: int, colour: str | None) -> Self:
        """The filled ellipse that fits the box."""
        self._draw.ellipse((x, y, x + w - 1, y + h - 1), rgba(colour))
        return self

    def polygon(self, points: Sequence[tuple[float, float]], colour: str | None) -> Self:
        self._draw.polygon([(round(x), round(y)) for x, y in points], rgba(colour))
        return self

    def paste(self, image: Image, x: int = 0, y: int = 0, wrap: bool = False) -> Self:
        """Copy the visible pixels, unblended so that they stay in the palette.

        With `wrap`, what leaves one edge comes in at the other, for seamless tiles.
        """
        mask = image.getchannel("A").point([0] + [255] * 255)
        width, height = self.image.size
        lefts = (x % width, x % width - width) if wrap else (x,)
        tops = (y % height, y % height - height) if wrap else (y,)
        for left in lefts:
            for top in tops:
                self.image.paste(image, (left, top), mask)
        return self


def paint(width: int, height: int, colour: Callable[[int, int], str | None]) -> Image:
    """An image whose every pixel is `colour(x, y)`."""
    canvas = Canvas(width, height)
    for y in range(height):
        for x in range(width):
            canvas.pixel(x, y, colour(x, y))
    return canvas.image


def sprite(art: str | Sequence[str], legend: Mapping[str, str]) -> Image:
    """An image from rows of characters, as a list or one whitespace-separated string.

    `.` is transparent, and `legend` maps every other character to a palette name.
    """
    rows = art.split() if isinstance(art, str) else art
    width = max(map(len, rows))
    padded = [row.ljust(width, ".") for row in rows]
    colours = {".": None, " ": None, **legend}
    return paint(width, len(rows), lambda x, y: colours[padded[y][x]])


def shade(ramp: Ramp, level: float, x: int = 0, y: int = 0, dither: float = 0) -> str:
    """The ramp's colour at `level` (0 to 1). `dither` runs from 0, hard bands, to 1, all blend."""
    threshold = (_BAYER[y % 4][x % 4] + 0.5) / 16 - 0.5
    index = math.floor(level * (len(ramp) - 1) + 0.5 + threshold * dither)
    return ramp[max(0, min(len(ramp) - 1, index))]


def gradient(width: int, height: int, ramp: Ramp, across: bool = False, dither: float = 1) -> Image:
    """An ordered-dither run through the ramp, top to bottom or, with `across`, left to right."""
    span = max(1, (width if across else height) - 1)
    return paint(width, height, lambda x, y: shade(ramp, (x if across else y) / span, x, y, dither))


def ball(size: int | Point, ramp: Ramp, dither: float = 0) -> Image:
    """A lit sphere, or an egg if `size` is (width, height). The last colour is the highlight."""
    width, height = (size, size) if isinstance(size, int) else size

    def colour(x: int, y: int) -> str | None:
        u, v = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        if u * u + v * v > 1:
            return None
        light = -0.45 * u - 0.55 * v + 0.7 * math.sqrt(max(0, 1 - u * u - v * v))
        return ramp[-1] if light > 0.965 else shade(ramp[:-1], (light + 0.2) / 1.15, x, y, dither)

    return paint(width, height, colour)


def bevel(shape: Image, ramp: Ramp, depth: int = 1, keep: bool = False) -> Image:
    """Raise a shape: edges facing the top left get lighter, those facing away darker.

    The face takes the ramp's middle colour, or with `keep` stays as painted. A longer ramp and a
    greater `depth` give a rounder edge; a reversed ramp sinks the shape instead.
    """
    inside = solid(shape)
    middle = len(ramp) // 2

    def nearness(x: int, y: int, sign: int) -> int:
        for step in range(1, depth + 1):
            if (x + sign * step, y) not in inside or (x, y + sign * step) not in inside:
                return depth + 1 - step
        return 0

    def colour(x: int, y: int) -> str | None:
        if (x, y) not in inside:
            return None
        lift = nearness(x, y, -1) - nearness(x, y, 1)
        if keep and not lift:
            return colour_at(shape, x, y)
        return ramp[max(0, min(len(ramp) - 1, middle + lift))]

    return paint(*shape.size, colour)


def silhouette(image: Image, colour: str, alpha: int = 255) -> Image:
    """The image's shape in one colour, such as for a hit flash."""
    canvas = Canvas(*image.size)
    for x, y in solid(image):
        canvas.pixel(x, y, colour, alpha)
    return canvas.image


def outline(image: Image, colour: str = "ink", grow: bool = True, corners: bool = False) -> Image:
    """Add a 1px outline. The image grows by 1px on each side, unless `grow` is false."""
    pad = int(grow)
    canvas = Canvas(image.width + 2 * pad, image.height + 2 * pad)
    shape = silhouette(image, colour)
    for dx in (-1, 0, 1):
        for dy in (-1, 0, 1):
            if corners or not (dx and dy):
                canvas.paste(shape, pad + dx, pad + dy)
    return canvas.paste(image, pad, pad).image


def shadow(image: Image, dx: int = 1, dy: int = 1, colour: str = "ink", alpha: int = 110) -> Image:
    """Add a drop shadow. The image grows by `dx` on the right and `dy` below."""
    canvas = Canvas(image.width + dx, image.height + dy)
    return canvas.paste(silhouette(image, colour, alpha), dx, dy).paste(image).image


def recolour(image: Image, swaps: Mapping[str, str]) -> Image:
    """Swap colours by name; `dict(zip(RED, BLUE))` swaps a whole ramp."""
    result = paint(
        *image.size, lambda x, y: swaps.get(old := colour_at(image, x, y) or "", old) or None
    )
    result.putalpha(image.getchannel("A"))
    return result


def clip(image: Image, shape: Image) -> Image:
    """Only the part of `image` that `shape` covers."""
    inside = solid(shape)
    return paint(*shape.size, lambda x, y: colour_at(image, x, y) if (x, y) in inside else None)


def mirror(image: Image, vertical: bool = False) -> Image:
    """Swap left and right or, with `vertical`, top and bottom."""
    flips = Pillow.Transpose
    return image.transpose(flips.FLIP_TOP_BOTTOM if vertical else flips.FLIP_LEFT_RIGHT)


def rotate(image: Image, degrees: float) -> Image:
    """Turn anticlockwise within the same size, without blending colours."""
    return image.rotate(degrees, Pillow.Resampling.NEAREST)


def centre(image: Image, width: int, height: int) -> Image:
    """The image in the middle of a frame of the given size."""
    left, top = (width - image.width) // 2, (height - image.height) // 2
    return Canvas(width, height).paste(image, left, top).image


def strip(frames: Sequence[Image]) -> Image:
    """A sprite sheet: frames of one size, side by side."""
    sizes = {frame.size for frame in frames}
    if len(sizes) != 1:
        raise ValueError(f"the frames of a strip need one size, not {sorted(sizes)}")
    width, height = sizes.pop()
    canvas = Canvas(width * len(frames), height)
    for index, frame in enumerate(frames):
        canvas.paste(frame, index * width, 0)
    return canvas.image


def save(image: Image, folder: str, name: str) -> Path:
    """Write `arcadekit_assets/FOLDER/NAME.png`."""
    path = (ROOT / folder / name).with_suffix(".png")
    path.parent.mkdir(exist_ok=True)
    image.save(path, optimize=True)
    return path


# Display letters as pen strokes: each pair of digits is a point, x then y, on a grid of 0 to 8.
_STROKES = {
    "A": "08 02 20 60 82 88, 05 85",
    "B": "04 64 83 81 70 00 08 78 87 85 64",
    "C": "81 70 20 02 06 28 78 87",
    "D": "00 50 82 86 58 08 00",
    "E": "80 00 08 88, 04 64",
    "F": "80 00 08, 04 64",
    "G": "80 20 02 06 28 88 84 64",
    "H": "00 08, 80 88, 04 84",
    "I": "00 80, 40 48, 08 88",
    "J": "40 80 86 68 28 06",
    "K": "00 08, 80 81 44 04, 44 87 88",
    "L": "00 08 88",
    "M": "08 00 10 44 70 80 88",
    "N": "08 00 10 78 88 80",
    "O": "20 60 82 86 68 28 06 02 20",
    "P": "08 00 70 81 84 75 05",
    "Q": "20 60 82 86 68 28 06 02 20, 56 88",
    "R": "08 00 70 81 83 64 04, 44 87 88",
    "S": "80 10 01 03 14 74 85 87 78 08",
    "T": "00 80, 40 48",
    "U": "00 06 28 68 86 80",
    "V": "00 03 48 83 80",
    "W": "00 08 18 44 78 88 80",
    "X": "00 01 87 88, 80 81 07 08",
    "Y": "00 02 24 64 82 80, 44 48",
    "Z": "00 80 81 07 08 88",
    " ": "",
}
_WIDTHS = {"I": 0.7, "L": 0.9, "M": 1.3, "N": 1.1, "W": 1.3, " ": 0.4}


def _letter(char: str, width: int, height: int, weight: int) -> Image:
    width = round(width * _WIDTHS.get(char, 1))
    canvas = Canvas(width, height)
    pen = Canvas(weight, weight).rect(1, 0, weight - 2, weight, "white")
    pen.rect(0, 1, weight, weight - 2, "white")
    for stroke in _STROKES[char].split(","):
        points = [
            (round(int(x) * (width - weight) / 8), round(int(y) * (height - weight) / 8))
            for x, y in map(tuple, stroke.split())
        ]
        for (x0, y0), (x1, y1) in pairwise(points):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for i in range(steps + 1):
                x, y = x0 + (x1 - x0) * i / steps, y0 + (y1 - y0) * i / steps
                canvas.paste(pen.image, math.floor(x + 0.5), math.floor(y + 0.5))
    return canvas.image


def logo(
    text: str,
    ramp: Ramp,
    *,
    size: Point = (19, 26),
    weight: int = 6,
    depth: int = 4,
    slant: float = 0,
    bounce: Sequence[int] = (0,),
    ramps: Mapping[int, Ramp] | None = None,
    rim: str | None = None,
) -> Image:
    """Bevelled, extruded, outlined display lettering, for A to Z and space.

    `ramp` needs four colours or more: the first is the extrusion and the last the lit edge.
    `size` is one letter's and `weight` its stroke; (24, 30) and 7 suit a five-letter word.
    `slant` leans the letters (try 0.2), `bounce` lowers them in turn by so many pixels, `ramps`
    changes the ramp from a letter's index on, and `rim` adds a second outline.
    """
    height = size[1]
    lean = round(slant * height)
    canvas = Canvas(len(text) * (2 * size[0] + 2) + lean, height + depth + max(bounce))
    left = 0
    for index, char in enumerate(text.upper()):
        ramp = (ramps or {}).get(index, ramp)
        upright = _letter(char, *size, weight)
        shape = Canvas(upright.width + lean, height)
        for x, y in solid(upright):
            shape.pixel(x + lean * (height - 1 - y) * 2 // (2 * height - 1), y, "white")
        face = clip(gradient(*shape.image.size, ramp[-2:0:-1], dither=0.4), shape.image)
        inside = solid(face)
        lit = Canvas(*face.size).paste(face)
        for x, y in inside:
            if (x, y - 1) not in inside:
                lit.pixel(x, y, ramp[-1] if y < height * 0.6 else ramp[-2])
            elif (x, y + 1) not in inside or (x + 1, y) not in inside:
                lit.pixel(x, y, ramp[1])
            elif (x - 1, y) not in inside:
                lit.pixel(x, y, ramp[-1] if y < height * 0.3 else ramp[-2])
        top = bounce[index % len(bounce)]
        for drop in range(depth, 0, -1):
            canvas.paste(silhouette(face, ramp[0] if drop > 1 else "ink"), left, top + drop)
        canvas.paste(lit.image, left, top)
        left += upright.width + 2
    image = outline(outline(canvas.image.crop(canvas.image.getbbox()), corners=True))
    return outline(outline(image, rim)) if rim else image
