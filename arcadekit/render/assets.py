"""Finds a game's image, sound and font files by name."""

from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from pathlib import Path
from unicodedata import normalize
from weakref import WeakKeyDictionary

from arcadekit.core.errors import UserError, did_you_mean, shell_line
from arcadekit.core.game import Game, has_written_id, lineage, source_files

SHIPPED = Path(str(import_module("arcadekit_assets").__file__)).parent
IMAGE_TYPES = (".png", ".apng", ".gif", ".jpg", ".jpeg", ".jfif", ".bmp", ".webp")
SOUND_TYPES = (".wav", ".ogg", ".mp3", ".flac")
FONT_TYPES = (".ttf", ".otf", ".ttc")
EXPORT_TYPES = (".json",)
_ALL_TYPES = IMAGE_TYPES + SOUND_TYPES + FONT_TYPES + EXPORT_TYPES
# Formats that cannot be read. If a name is found only in one of these, the message says so.
_UNREAD = {
    "image": ".ase .aseprite .avif .dds .eps .heic .ico .jxl .kra .pcx .pdf .pdn .piskel .psd "
    ".pxo .svg .tga .tif .tiff .xcf",
    "sound": ".aac .aif .aiff .it .m4a .mid .midi .mod .mp4 .opus .s3m .wma .xm",
    "font": ".bdf .fnt .fon .pcf .woff .woff2 .zip",
}


class MissingAsset(UserError):
    def __init__(self, message: str, name: str = "") -> None:
        super().__init__(message)
        self.name = name


class Assets:
    """Finds a name in the first folder that has it. Letter case counts, but not in the suffix."""

    def __init__(
        self, folders: Sequence[Path] = (), beside: Path | None = None, game_id: str = ""
    ) -> None:
        self.folders = [*folders, SHIPPED / "common"]
        self.beside, self._game_id = beside, game_id
        self._found: dict[tuple[str, Sequence[str]], Path | None] = {}

    def has_image(self, name: str) -> bool:
        return self.find(name, IMAGE_TYPES) is not None

    def image_path(self, name: str | Path) -> Path:
        return name if isinstance(name, Path) else self._need(name, "image", IMAGE_TYPES)

    def sound_path(self, name: str) -> Path:
        return self._need(name, "sound", SOUND_TYPES)

    def font_path(self, name: str) -> Path:
        return self._need(name, "font", FONT_TYPES)

    def paths(self, beside_too: bool = False) -> list[Path]:
        """Every image and sound in the asset folders. `beside_too` adds those beside the rules."""
        files = dict.fromkeys(
            path
            for folder in self._files
            for (_, suffix), path in folder.items()
            if suffix in IMAGE_TYPES + SOUND_TYPES
        )
        return [path for path in files if beside_too or path.parent != self.beside]

    def own_files(self, types: Sequence[str]) -> list[Path]:
        """The files with these suffixes, leaving out those built into the framework."""
        own = self._files[:-1]
        return [path for files in own for (_, suffix), path in files.items() if suffix in types]

    @cached_property
    def _files(self) -> list[dict[tuple[str, str], Path]]:
        return self._list(_ALL_TYPES)

    def _list(self, types: Sequence[str]) -> list[dict[tuple[str, str], Path]]:
        """For each folder, in the order of searching, its files by name and suffix."""
        places = [(folder, "**/*.*") for folder in self.folders]
        places[1:1] = [(self.beside, "*.*")] if self.beside else []
        listed = []
        for folder, pattern in places:
            # Slicing is many times quicker than `relative_to`, and every launch comes here.
            depth = len(folder.parts)
            files = {
                _key("/".join(path.parts[depth:])): path
                for path in sorted(folder.glob(pattern), reverse=True)
                if path.suffix.lower() in types and path.is_file()
            }
            # Windows hides suffixes, so what its owner sees as ship.png may be ship.png.png.
            doubled = {
                (_key(stem)[0], suffix): path
                for (stem, suffix), path in files.items()
                if "." in stem and _key(stem)[1] in _ALL_TYPES
            }
            listed.append(doubled | files)
        return listed

    def find(self, name: str, types: Sequence[str]) -> Path | None:
        """The file with this name and one of these suffixes, if there is one."""
        if (name, types) not in self._found:
            # Games that share a folder keep their logos apart by their ids.
            names = (f"{self._game_id}/logo", name) if name == "logo" else (name,)
            keys = [_key(each + suffix) for each in names for suffix in ("", *types)]
            found = (files.get(key) for files in self._files for key in keys if key[1] in types)
            self._found[name, types] = next(filter(None, found), None)
        return self._found[name, types]

    def _need(self, name: str, kind: str, types: Sequence[str]) -> Path:
        if path := self.find(name, types):
            return path
        for files in self._list(_UNREAD[kind].split()):
            for (stem, suffix), other in files.items():
                if normalize("NFC", name).lower() in (stem.lower(), (stem + suffix).lower()):
                    raise UserError(
                        f"{other} is a kind of {kind} that cannot be used. "
                        f"Export it as one of {', '.join(types)}."
                    )
        if kind == "image":
            self._refuse_atlas_member(name)
        known = [stem for files in self._files for stem, suffix in files if suffix in types]
        file = name if name.lower().endswith(tuple(types)) else name + types[0]
        advice = did_you_mean(name, known) or f" Put {file} in {self.folders[0]}."
        if kind == "sound":
            command = shell_line(["arcadekit", "sound", "coin", self.folders[0] / f"{name}.wav"])
            advice += f" Or make one: {command}"
        raise MissingAsset(f"There is no {kind} {name!r}.{advice}", name)

    def _refuse_atlas_member(self, name: str) -> None:
        """Explain a missing image whose name is that of a sprite inside a TexturePacker atlas."""
        for file in self.own_files(EXPORT_TYPES):
            text = file.read_bytes().lower()
            spellings = (f'"{name}{suffix}"'.lower().encode() for suffix in ("", ".png"))
            if b"texturepacker" in text and any(spelling in text for spelling in spellings):
                raise UserError(
                    f"{name!r} is inside {file}, a TexturePacker atlas, which cannot be used. "
                    f"Put the separate images in {self.folders[0]}."
                )


def _key(file: str) -> tuple[str, str]:
    # macOS stores an accent apart from its letter, and a keyboard types them as one.
    stem, _, suffix = normalize("NFC", file).rpartition(".")
    return stem, f".{suffix.lower()}"


COMMON = Assets()
_by_game: WeakKeyDictionary[type[Game], Assets] = WeakKeyDictionary()


def assets_of(game_class: type[Game]) -> Assets:
    """A game's assets: in `assets/` beside its rules, beside its rules, or shipped under its id."""
    if game_class not in _by_game:
        # A subclass that only changes the rules keeps the art of the game it comes from.
        homes = [file.parent for file in source_files(game_class)]
        folders = [home / "assets" for home in homes]
        folders += [SHIPPED / each.id for each in lineage(game_class) if has_written_id(each)]
        _by_game[game_class] = Assets(folders, homes[0] if homes else None, game_class.id)
    return _by_game[game_class]


def forget_assets(game_class: type[Game]) -> None:
    """Make the next view of this game find and read its files afresh."""
    _by_game.pop(game_class, None)
