"""Images and letters by Pillow, and debris by pymunk. This module is the desktop's `Media`."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from arcadekit.core.actors import Cutout
from arcadekit.core.errors import UserError
from arcadekit.render.font import LINE_HEIGHT
from arcadekit.render.media import Bitmap, Ink, Wreckage

_SPACE, _BASELINE = 3, 9


def image_size(path: Path) -> tuple[int, int]:
    return read_image(path).size


def letter(character: str) -> Ink:
    mask = Image.new("L", (16, LINE_HEIGHT))
    draw = ImageDraw.Draw(mask)
    draw.fontmode = "1"
    draw.text((2, _BASELINE), character, 255, _wider_font(), "ls")
    left, _, right, _ = mask.getbbox() or (0, 0, _SPACE, 0)
    bits = mask.crop((left, 0, left + 16, LINE_HEIGHT)).convert("1").tobytes("raw", "1;R")
    rows = (int.from_bytes(bits[at : at + 2], "little") for at in range(0, len(bits), 2))
    return Ink(right - left, tuple(rows))


def wreckage() -> Wreckage:
    from arcadekit.platforms.desktop.wreckage import PymunkWreckage

    return PymunkWreckage()


def read_image(path: Path) -> Image.Image:
    """As RGBA. A file is read again once it has been saved."""
    try:
        return _decode(path, path.stat().st_mtime_ns)
    except (OSError, Image.DecompressionBombError) as error:
        raise UserError(f"{path} cannot be read as an image: {error}") from None


def image_of(texture: Bitmap | Cutout) -> Image.Image:
    if isinstance(texture, Bitmap):
        return Image.frombytes("RGBA", texture[:2], texture.pixels)
    part: Image.Image = read_image(texture.sheet).crop(texture.box)
    if texture.clear:
        part.putdata([(0,) * 4 if p[:3] == texture.clear else p for p in part.getdata()])  # type: ignore[attr-defined]
    return part


@lru_cache(maxsize=256)
def _decode(path: Path, saved_at: int) -> Image.Image:
    with Image.open(path) as image:
        return image.convert("RGBA")


@cache
def _wider_font() -> ImageFont.FreeTypeFont:
    """Arcade's Liberation Sans, which adds Greek, Cyrillic and the rest of Latin."""
    spec = find_spec("arcade")
    assert spec is not None and spec.origin is not None
    fonts = Path(spec.origin).parent / "resources" / "system" / "fonts" / "ttf"
    return ImageFont.truetype(fonts / "Liberation" / "Liberation_Sans_Regular.ttf", 10)
