"""The images and the sound of the game that `arcadekit new` writes."""

import wave
from array import array
from io import BytesIO
from itertools import product
from math import hypot, sin, tau

from PIL import Image

from arcadekit.render.colors import rgba

_COLORS = {
    "k": "ink", "w": "white", "m": "mist", "s": "silver", "g": "gray", "d": "slate",
    "c": "cyan", "t": "teal", "b": "sky", "l": "lime", "y": "yellow", "o": "gold",
    "O": "orange", "u": "rust", "r": "red", "R": "crimson", "p": "coral", "W": "wine",
}  # fmt: skip
# Pixels written as digits blink: they get a different colour in each frame of the sheet.
_SAUCER = """
    .......kkkk.......
    .....kkccbbkk.....
    ....kcwcllbbbk....
    ....kwclllltbk....
    ...kkcclklklbkk...
    .kkmktbllllttkgkk.
    kmwwmkkkkkkkksssgk
    kmmmmmmmsssssssggk
    ks11ss22ss11gg22dk
    .kkgggggggddddddk.
    ...kkkkdOOdkkkkk..
    .......kkkk.......
"""
_MINE = """
    .....kkk.....
    .kk..ksk..kk.
    .kskkkkkkksk.
    ..kkpprrrkk..
    ..kpwprrrRk..
    kkkpp212rRkkk
    kskrr111RRkgk
    kkkrr212RWkkk
    ..krrrRRRWk..
    ..kkRRRWWkk..
    .kskkkkkkkgk.
    .kk..kgk..kk.
    .....kkk.....
"""
_GEM = """
    ...kkkkkk...
    ..k1y22oOk..
    .k11y22ooOk.
    kyyyyyooOOuk
    kooyy11oOuuk
    .kooy1oOuuk.
    ..koyyoOuk..
    ...koyOuk...
    ....kouk....
    .....kk.....
"""
_RATE = 22050


def starter_assets() -> dict[str, bytes]:
    return {
        "saucer.png": _sheet(_SAUCER, "yr", "ry"),
        "icon.png": _sheet(_SAUCER, "yr"),
        "mine.png": _sheet(_MINE, "WR", "yO"),
        "gem.png": _sheet(_GEM, "wy", "yw"),
        "planet.png": _planet(34),
        "gem.wav": _chime((784, 1047, 1568)),
    }


def _sheet(art: str, *blinks: str) -> bytes:
    rows = art.split()
    width = len(rows[0])
    image = Image.new("RGBA", (width * len(blinks), len(rows)))
    for frame, blink in enumerate(blinks):
        for y, row in enumerate(rows):
            for x, key in enumerate(row.translate(str.maketrans("12", blink))):
                if key != ".":
                    image.putpixel((frame * width + x, y), rgba(_COLORS[key]))
    return _png(image)


def _planet(radius: int) -> bytes:
    """Banded and ringed, in colours dim enough to stay behind the game."""
    ramp = ("ink", "night", "dusk", "navy", "purple")
    image = Image.new("RGBA", (4 * radius, 2 * radius + 2))
    for row, column in product(range(image.height), range(image.width)):
        x, y = (column + 0.5) / radius - 2, (row - 0.5) / radius - 1
        along, across = 0.96 * x - 0.28 * y, 0.28 * x + 0.96 * y
        on_globe, ring = hypot(x, y) < 1, hypot(along, 4.5 * across)
        if (1.35 < ring < 1.62 or 1.7 < ring < 1.9) and (across > 0 or not on_globe):
            color = "slate" if ring < 1.62 and x < 0.6 else "dusk"
        elif on_globe:
            light = 4.3 - 2.1 * hypot(x + 0.5, y + 0.55) + 0.4 * sin(15 * across)
            color = ramp[max(0, min(4, int(light + (row + column) % 2 * 0.3)))]
        else:
            continue
        image.putpixel((column, row), rgba(color))
    return _png(image)


def _png(image: Image.Image) -> bytes:
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _chime(pitches: tuple[int, ...]) -> bytes:
    """Bell notes, each struck a moment after the last."""
    gap, ring = _RATE // 20, _RATE // 4
    levels = [0.0] * (gap * (len(pitches) - 1) + ring)
    for note, pitch in enumerate(pitches):
        for n in range(ring):
            phase, loudness = tau * pitch * n / _RATE, min(n / 60, (1 - n / ring) ** 3)
            levels[note * gap + n] += (sin(phase) + sin(3 * phase) / 5) * loudness
    data = BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(array("h", (round(level * 7000) for level in levels)))
    return data.getvalue()
