"""A square icon for a game."""

from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageDraw

from arcadekit.platforms.desktop.media import read_image
from arcadekit.render.assets import IMAGE_TYPES, SHIPPED
from arcadekit.render.colors import rgba
from arcadekit.tools.manifest import Manifest


def icon_of(manifest: Manifest, side: int) -> Image.Image:
    """The game's `icon` image, or else its `logo` on a tile, or else arcadekit's icon."""
    beside = manifest.files[manifest.rules].parent
    files = [file for file in manifest.files.values() if file.parent in (beside, beside / "assets")]
    files.sort(key=lambda file: file.parent == beside)
    for folder in manifest.shipped_assets:
        files += sorted(folder.iterdir()) if folder.name != "common" else []
    icon = Image.new("RGBA", (side, side))
    own, logo = _named("icon", files), _named("logo", files)
    if logo and not own:
        tile = (0, 0, side - 1, side - 1)
        ImageDraw.Draw(icon).rounded_rectangle(tile, side // 6, rgba("night"))
        art = _fitted(logo, side * 7 // 8)
    else:
        art = _fitted(own or SHIPPED / "common" / "icon.png", side)
    icon.alpha_composite(art, ((side - art.width) // 2, (side - art.height) // 2))
    return icon


def _named(name: str, files: Iterable[Path]) -> Path | None:
    return next((f for f in files if f.stem == name and f.suffix.lower() in IMAGE_TYPES), None)


def _fitted(file: Path, side: int) -> Image.Image:
    image = read_image(file)
    # Enlarging by a whole number keeps pixel art sharp.
    longest = max(image.size)
    scale = side // longest or side / longest
    width, height = (max(1, round(length * scale)) for length in image.size)
    way = Image.Resampling.NEAREST if scale >= 1 else Image.Resampling.LANCZOS
    return image.resize((width, height), way)
