"""The sizes, cutouts and animations of a game's images, as one platform reads them."""

from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path

from arcadekit.core.errors import UserError
from arcadekit.core.pictures import Cel, Cutout, Frame, Hoop, Picture
from arcadekit.render.animation import MILLISECOND, Animation
from arcadekit.render.aseprite import is_export, read_animation
from arcadekit.render.assets import EXPORT_TYPES, IMAGE_TYPES, Assets
from arcadekit.render.media import Media
from arcadekit.render.sheets import cell_box

LONGEST_SIDE = 16382
"""With its border, this fills the largest texture that graphics cards commonly have."""


class Images:
    """Get one from `read_images`, so that every view of a game shares what has been read."""

    def __init__(self, assets: Assets, media: Media) -> None:
        self.assets = assets
        self._media = media
        self._sizes: dict[Path, tuple[int, int]] = {}
        self._animations: dict[str, Animation | None] = {}

    def cutout(self, picture: Picture) -> Cutout:
        """The file that a picture is in, and the part of it. An animation gives its first frame."""
        if isinstance(picture, str) and (animation := self.animation(picture)):
            picture = animation.pictures[0]
        if isinstance(picture, Cutout | Cel):
            cutout = picture.cutout if isinstance(picture, Cel) else picture
        elif isinstance(picture, Frame):
            path = self.assets.image_path(picture.sheet)
            cutout = Cutout(path, cell_box(picture, *self._size_of(path)))
        elif isinstance(picture, Hoop):
            raise UserError("A Ring's image has no file or size of its own. Spawn the Ring.")
        else:
            path = self.assets.image_path(picture)
            cutout = Cutout(path, (0, 0, *self._size_of(path)))
        left, top, right, bottom = cutout.box
        if max(right - left, bottom - top) > LONGEST_SIDE:
            raise UserError(
                f"{cutout.sheet} makes a picture of {right - left}x{bottom - top}, and one may be "
                f"{LONGEST_SIDE} pixels a side. Make it smaller, or cut it up with frames()."
            )
        return cutout

    def size(self, picture: Picture) -> tuple[int, int]:
        left, top, right, bottom = self.cutout(picture).box
        animation = self.animation(picture) if isinstance(picture, str) else None
        return animation.size if animation else (right - left, bottom - top)

    def animation(self, name: str) -> Animation | None:
        """The frames of an animated file, an Aseprite export or a "sheet:tag". None if still."""
        if name not in self._animations:
            self._animations[name] = self._from_aseprite(name) or self._from_animated_file(name)
        return self._animations[name]

    @cached_property
    def may_animate(self) -> bool:
        """False if the game has no animated file, so that no tick need look for animations."""
        return any(map(self._may_be_animated, self.assets.own_files(IMAGE_TYPES + EXPORT_TYPES)))

    def _may_be_animated(self, path: Path) -> bool:
        # A build ships the files that a game opens as it starts, so one that merely lies beside
        # the rules must stay closed.
        if path.parent == self.assets.beside:
            return True
        if path.suffix.lower() in EXPORT_TYPES:
            return is_export(path)
        # A broken file gets its message if it is ever drawn.
        with suppress(UserError):
            return bool(self._media.durations(path))
        return False

    def _from_aseprite(self, name: str) -> Animation | None:
        is_tagged = ":" in name and not self.assets.has_image(name)
        sheet, _, tag = name.partition(":") if is_tagged else (name, "", None)
        image = self.assets.find(sheet, IMAGE_TYPES)
        file = self.assets.find(sheet, EXPORT_TYPES)
        if file and tag is not None:
            return read_animation(file, tag, image, self._media)
        if tag is not None:
            json = self.assets.image_path(sheet).with_suffix(".json")
            raise UserError(
                f"The tag in {name!r} needs {json}. In Aseprite's Export Sprite Sheet, "
                "tick JSON Data and Tags. Name the sheet without its suffix."
            )
        if file and (not image or image.parent == file.parent) and is_export(file):
            return read_animation(file, None, image, self._media)
        return None

    def _from_animated_file(self, name: str) -> Animation | None:
        path = self.assets.find(name, IMAGE_TYPES)
        if path and (times := self._media.durations(path)):
            size = self._size_of(path)
            cels = [Cel(Cutout(path, (0, 0, *size), page=page)) for page in range(len(times))]
            return Animation.timed(cels, [time * MILLISECOND for time in times], size)
        return None

    def _size_of(self, path: Path) -> tuple[int, int]:
        if path not in self._sizes:
            self._sizes[path] = self._media.image_size(path)
        return self._sizes[path]


@lru_cache(maxsize=32)
def read_images(assets: Assets, media: Media) -> Images:
    return Images(assets, media)
