"""Images and sounds by name."""

import sys
from collections.abc import Sequence
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from weakref import WeakKeyDictionary

from PIL import Image

from arcadekit.core.actors import Cutout, Frame, Picture
from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.core.game import Game

SHIPPED = Path(str(files("arcadekit_assets")))
IMAGE_TYPES = (".png", ".gif", ".jpg", ".jpeg", ".bmp")
SOUND_TYPES = (".wav",)
_UNPLAYABLE = (".ogg", ".mp3", ".flac")


class Assets:
    """Finds a name in the first folder that has it. Letter case counts on every system."""

    def __init__(self, folders: Sequence[Path] = (), beside: Path | None = None) -> None:
        self.folders = [*folders, SHIPPED / "common"]
        self._beside = beside
        self._images: dict[Path, Image.Image] = {}

    def has_image(self, name: str) -> bool:
        return self._find(name, IMAGE_TYPES) is not None

    def image_path(self, name: str | Path) -> Path:
        return name if isinstance(name, Path) else self._need(name, "image", IMAGE_TYPES)

    def sound_path(self, name: str) -> Path:
        if not self._find(name, SOUND_TYPES) and (other := self._find(name, _UNPLAYABLE)):
            raise UserError(f"{other} cannot be played. Save it as a WAV file.")
        return self._need(name, "sound", SOUND_TYPES)

    def paths(self, types: Sequence[str]) -> list[Path]:
        """Every file of these types in the asset folders, for loading ahead of time."""
        return [
            path
            for path in self._files.values()
            if path.suffix.lower() in types and path.parent != self._beside
        ]

    def locate(self, picture: Picture) -> Picture:
        """The same picture by its path, so that it can be drawn apart from its game."""
        if isinstance(picture, Frame):
            return picture._replace(sheet=self.image_path(picture.sheet))
        return picture if isinstance(picture, Cutout) else self.image_path(picture)

    def image(self, picture: Picture) -> Image.Image:
        if isinstance(picture, Frame):
            return _cut(self.image(picture.sheet), picture)
        if isinstance(picture, Cutout):
            part = self.image(picture.sheet).crop(picture.box)
            if picture.clear:
                pixels = part.getdata()
                part.putdata([(0,) * 4 if p[:3] == picture.clear else p for p in pixels])  # type: ignore[attr-defined]
            return part
        path = self.image_path(picture)
        if path not in self._images:
            try:
                with Image.open(path) as image:
                    self._images[path] = image.convert("RGBA")
            except (OSError, Image.DecompressionBombError) as error:
                raise UserError(f"{path} cannot be read as an image: {error}") from None
        return self._images[path]

    @cached_property
    def _files(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for folder in reversed(self.folders):
            found |= {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.*")}
        if self._beside:
            own = self.folders[0]
            found |= {p.name: p for p in self._beside.glob("*.*") if not (own / p.name).exists()}
        return found

    def _find(self, name: str, types: Sequence[str]) -> Path | None:
        for suffix in ("", *types, *map(str.upper, types)):
            path = self._files.get(name + suffix)
            if path and path.suffix.lower() in types:
                return path
        return None

    def _need(self, name: str, kind: str, types: Sequence[str]) -> Path:
        if path := self._find(name, types):
            return path
        known = [n.rpartition(".")[0] for n, p in self._files.items() if p.suffix.lower() in types]
        file = name if name.lower().endswith(tuple(types)) else name + types[0]
        advice = did_you_mean(name, known) or f" Put {file} in {self.folders[0]}."
        raise UserError(f"There is no {kind} {name!r}.{advice}")


def _cut(sheet: Image.Image, frame: Frame) -> Image.Image:
    width, height = sheet.width // frame.columns, sheet.height // frame.rows
    row, column = divmod(frame.cell, frame.columns)
    if width < 1 or height < 1 or not 0 <= row < frame.rows:
        raise UserError(
            f"The image {frame.sheet!r} ({sheet.width}x{sheet.height}) has no cell {frame.cell} "
            f"in {frame.columns} columns and {frame.rows} rows."
        )
    left, top = column * width, row * height
    return sheet.crop((left, top, left + width, top + height))


COMMON = Assets()
_by_game: WeakKeyDictionary[type[Game], Assets] = WeakKeyDictionary()


def assets_of(game_class: type[Game]) -> Assets:
    """A game's assets: in `assets/` beside its rules, beside its rules, or shipped under its id."""
    if game_class not in _by_game:
        # A subclass that only changes the rules keeps the art of the game it comes from.
        lineage = [c for c in game_class.__mro__ if issubclass(c, Game) and c is not Game]
        sources = (getattr(sys.modules.get(c.__module__), "__file__", None) for c in lineage)
        homes = [Path(source).resolve().parent for source in sources if source]
        folders = [*(home / "assets" for home in homes), SHIPPED / game_class.id]
        folders += [SHIPPED / c.id for c in lineage[1:]]
        _by_game[game_class] = Assets(folders, homes[0] if homes else None)
    return _by_game[game_class]
