"""Images, animations, sounds and fonts by name."""

from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from pathlib import Path
from unicodedata import normalize
from weakref import WeakKeyDictionary

from arcadekit.core.errors import UserError, did_you_mean, shell_line
from arcadekit.core.game import Game, has_written_id, lineage, source_files
from arcadekit.core.pictures import Cel, Cutout, Frame, Hoop, Picture
from arcadekit.render.animation import MILLISECOND, Animation
from arcadekit.render.aseprite import is_export, read_animation
from arcadekit.render.media import ANIMATED_TYPES, media
from arcadekit.render.sheets import cell_box

SHIPPED = Path(str(import_module("arcadekit_assets").__file__)).parent
IMAGE_TYPES = (".png", ".gif", ".jpg", ".jpeg", ".jfif", ".bmp", ".webp")
SOUND_TYPES = (".wav", ".ogg", ".mp3", ".flac")
FONT_TYPES = (".ttf", ".otf", ".ttc")
LONGEST_SIDE = 16382
"""With its border, that fills the largest texture that graphics cards commonly have."""
_EXPORT_TYPES = (".json",)
_ALL_TYPES = IMAGE_TYPES + SOUND_TYPES + FONT_TYPES + _EXPORT_TYPES
# What people have in place of a kind of file that is read.
_UNREAD = {
    "image": ".ase .aseprite .avif .dds .eps .heic .ico .jxl .kra .pcx .pdf .pdn .piskel .psd "
    ".pxo .svg .tga .tif .tiff .xcf",
    "sound": ".aac .aif .aiff .it .m4a .mid .midi .mod .mp4 .opus .s3m .wma .xm",
    "font": ".bdf .fnt .fon .pcf .woff .woff2 .zip",
}


class Assets:
    """Finds a name in the first folder that has it. Letter case counts, but not in the suffix."""

    def __init__(
        self, folders: Sequence[Path] = (), beside: Path | None = None, game_id: str = ""
    ) -> None:
        self.folders = [*folders, SHIPPED / "common"]
        self._beside, self._game_id = beside, game_id
        self._found: dict[tuple[str, Sequence[str]], Path | None] = {}
        self._sizes: dict[Path, tuple[int, int]] = {}
        self._animations: dict[str, Animation | None] = {}

    def has_image(self, name: str) -> bool:
        return self._find(name, IMAGE_TYPES) is not None

    def image_path(self, name: str | Path) -> Path:
        return name if isinstance(name, Path) else self._need(name, "image", IMAGE_TYPES)

    def sound_path(self, name: str) -> Path:
        return self._need(name, "sound", SOUND_TYPES)

    def font_path(self, name: str) -> Path:
        return self._need(name, "font", FONT_TYPES)

    def paths(self, beside_too: bool = False) -> list[Path]:
        """Every image and sound in the asset folders, and perhaps those beside the rules."""
        files = dict.fromkeys(
            path
            for folder in self._files
            for (_, suffix), path in folder.items()
            if suffix in IMAGE_TYPES + SOUND_TYPES
        )
        return [path for path in files if beside_too or path.parent != self._beside]

    def cutout(self, picture: Picture) -> Cutout:
        """The file and the part of it that a picture stands for. An animation gives its first."""
        if isinstance(picture, str) and (animation := self.animation(picture)):
            picture = animation.pictures[0]
        if isinstance(picture, Cutout | Cel):
            cutout = picture.cutout if isinstance(picture, Cel) else picture
        elif isinstance(picture, Frame):
            path = self.image_path(picture.sheet)
            cutout = Cutout(path, cell_box(picture, *self._size_of(path)))
        elif isinstance(picture, Hoop):
            raise UserError("A Ring's image has no file or size of its own. Spawn the Ring.")
        else:
            path = self.image_path(picture)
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
        """That of an animated file, an Aseprite export or a "sheet:tag". None for other names."""
        if name not in self._animations:
            self._animations[name] = self._exported(name) or self._paged(name)
        return self._animations[name]

    @cached_property
    def may_animate(self) -> bool:
        """False spares most games a look at every actor on every tick."""
        return any(
            suffix in ANIMATED_TYPES or (suffix in _EXPORT_TYPES and is_export(path))
            for files in self._files[:-1]
            for (_, suffix), path in files.items()
        )

    def _exported(self, name: str) -> Animation | None:
        is_tagged = ":" in name and not self.has_image(name)
        sheet, _, tag = name.partition(":") if is_tagged else (name, "", None)
        image = self._find(sheet, IMAGE_TYPES)
        file = self._find(sheet, _EXPORT_TYPES)
        if file and tag is not None:
            return read_animation(file, tag, image)
        if tag is not None:
            json = self.image_path(sheet).with_suffix(".json")
            raise UserError(
                f"The tag in {name!r} needs {json}. In Aseprite's Export Sprite Sheet, "
                "tick JSON Data and Tags. Name the sheet without its suffix."
            )
        if file and (not image or image.parent == file.parent) and is_export(file):
            return read_animation(file, None, image)
        return None

    def _paged(self, name: str) -> Animation | None:
        path = self._find(name, IMAGE_TYPES)
        if path and path.suffix.lower() in ANIMATED_TYPES and (times := media().durations(path)):
            size = self._size_of(path)
            cels = [Cel(Cutout(path, (0, 0, *size), page=page)) for page in range(len(times))]
            return Animation.timed(cels, [time * MILLISECOND for time in times], size)
        return None

    def _size_of(self, path: Path) -> tuple[int, int]:
        if path not in self._sizes:
            self._sizes[path] = media().image_size(path)
        return self._sizes[path]

    @cached_property
    def _files(self) -> list[dict[tuple[str, str], Path]]:
        return self._list(_ALL_TYPES)

    def _list(self, types: Sequence[str]) -> list[dict[tuple[str, str], Path]]:
        """For each place in turn, its files by name and suffix."""
        places = [(folder, "**/*.*") for folder in self.folders]
        places[1:1] = [(self._beside, "*.*")] if self._beside else []
        listed = []
        for folder, pattern in places:
            files = {
                _key(path.relative_to(folder).as_posix()): path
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

    def _find(self, name: str, types: Sequence[str]) -> Path | None:
        if (name, types) not in self._found:
            # Games that share a folder keep their logos apart by their ids.
            names = (f"{self._game_id}/logo", name) if name == "logo" else (name,)
            keys = [_key(each + suffix) for each in names for suffix in ("", *types)]
            found = (files.get(key) for files in self._files for key in keys if key[1] in types)
            self._found[name, types] = next(filter(None, found), None)
        return self._found[name, types]

    def _need(self, name: str, kind: str, types: Sequence[str]) -> Path:
        if path := self._find(name, types):
            return path
        for files in self._list(_UNREAD[kind].split()):
            for (stem, suffix), other in files.items():
                if normalize("NFC", name).lower() in (stem.lower(), (stem + suffix).lower()):
                    raise UserError(
                        f"{other} is a kind of {kind} that cannot be used. "
                        f"Export it as one of {', '.join(types)}."
                    )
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
    """Have the next view of this game find and read its files afresh."""
    _by_game.pop(game_class, None)
