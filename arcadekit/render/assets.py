"""Images and sounds by name."""

from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from pathlib import Path
from unicodedata import normalize
from weakref import WeakKeyDictionary

from arcadekit.core.actors import Cutout, Frame, Picture
from arcadekit.core.errors import UserError, did_you_mean, shell_line
from arcadekit.core.game import Game, has_written_id, lineage, source_files
from arcadekit.render.media import media

SHIPPED = Path(str(import_module("arcadekit_assets").__file__)).parent
IMAGE_TYPES = (".png", ".gif", ".jpg", ".jpeg", ".bmp", ".webp")
SOUND_TYPES = (".wav", ".ogg", ".mp3", ".flac")


class Assets:
    """Finds a name in the first folder that has it. Letter case counts, but not in the suffix."""

    def __init__(self, folders: Sequence[Path] = (), beside: Path | None = None) -> None:
        self.folders = [*folders, SHIPPED / "common"]
        self._beside = beside
        self._found: dict[tuple[str, Sequence[str]], Path | None] = {}
        self._sizes: dict[Path, tuple[int, int]] = {}

    def has_image(self, name: str) -> bool:
        return self._find(name, IMAGE_TYPES) is not None

    def image_path(self, name: str | Path) -> Path:
        return name if isinstance(name, Path) else self._need(name, "image", IMAGE_TYPES)

    def sound_path(self, name: str) -> Path:
        return self._need(name, "sound", SOUND_TYPES)

    def paths(self, beside_too: bool = False) -> list[Path]:
        """Every image and sound in the asset folders, and perhaps those beside the rules."""
        files = (path for folder in self._files for path in folder.values())
        return [path for path in files if beside_too or path.parent != self._beside]

    def cutout(self, picture: Picture) -> Cutout:
        """The file and the part of it that a picture stands for."""
        if isinstance(picture, Cutout):
            return picture
        path = self.image_path(picture.sheet if isinstance(picture, Frame) else picture)
        if path not in self._sizes:
            self._sizes[path] = media().image_size(path)
        size = self._sizes[path]
        return Cutout(path, _cell(picture, *size) if isinstance(picture, Frame) else (0, 0, *size))

    def size(self, picture: Picture) -> tuple[int, int]:
        left, top, right, bottom = self.cutout(picture).box
        return right - left, bottom - top

    @cached_property
    def _files(self) -> list[dict[tuple[str, str], Path]]:
        """For each place in turn, its files by name and suffix."""
        places = [(folder, "**/*.*") for folder in self.folders]
        places[1:1] = [(self._beside, "*.*")] if self._beside else []
        return [
            {
                _key(path.relative_to(folder).as_posix()): path
                for path in sorted(folder.glob(pattern), reverse=True)
                if path.suffix.lower() in IMAGE_TYPES + SOUND_TYPES
            }
            for folder, pattern in places
        ]

    def _find(self, name: str, types: Sequence[str]) -> Path | None:
        if (name, types) not in self._found:
            keys = [_key(name + suffix) for suffix in ("", *types)]
            found = (files.get(key) for files in self._files for key in keys if key[1] in types)
            self._found[name, types] = next(filter(None, found), None)
        return self._found[name, types]

    def _need(self, name: str, kind: str, types: Sequence[str]) -> Path:
        if path := self._find(name, types):
            return path
        known = [stem for files in self._files for stem, suffix in files if suffix in types]
        file = name if name.lower().endswith(tuple(types)) else name + types[0]
        advice = did_you_mean(name, known) or f" Put {file} in {self.folders[0]}."
        if kind == "sound":
            command = shell_line(["arcadekit", "sound", "coin", self.folders[0] / f"{name}.wav"])
            advice += f" Or make one: {command}"
        raise UserError(f"There is no {kind} {name!r}.{advice}")


def _key(file: str) -> tuple[str, str]:
    # macOS stores an accent apart from its letter, and a keyboard types them as one.
    stem, _, suffix = normalize("NFC", file).rpartition(".")
    return stem, f".{suffix.lower()}"


def _cell(frame: Frame, sheet_width: int, sheet_height: int) -> tuple[int, int, int, int]:
    width, height = sheet_width // frame.columns, sheet_height // frame.rows
    row, column = divmod(frame.cell, frame.columns)
    if width < 1 or height < 1 or not 0 <= row < frame.rows:
        raise UserError(
            f"The image {frame.sheet!r} ({sheet_width}x{sheet_height}) has no cell {frame.cell} "
            f"in {frame.columns} columns and {frame.rows} rows."
        )
    return column * width, row * height, (column + 1) * width, (row + 1) * height


COMMON = Assets()
_by_game: WeakKeyDictionary[type[Game], Assets] = WeakKeyDictionary()


def assets_of(game_class: type[Game]) -> Assets:
    """A game's assets: in `assets/` beside its rules, beside its rules, or shipped under its id."""
    if game_class not in _by_game:
        # A subclass that only changes the rules keeps the art of the game it comes from.
        homes = [file.parent for file in source_files(game_class)]
        folders = [home / "assets" for home in homes]
        folders += [SHIPPED / each.id for each in lineage(game_class) if has_written_id(each)]
        _by_game[game_class] = Assets(folders, homes[0] if homes else None)
    return _by_game[game_class]
