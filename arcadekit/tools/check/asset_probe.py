"""Finds the images, sounds and colours that a window would fail on, without opening one."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from pathlib import Path
from typing import Any

from arcadekit.cabinet.ui.look import look_of
from arcadekit.catalog import Entry
from arcadekit.core.actors import Actor
from arcadekit.core.errors import UserError
from arcadekit.platforms.desktop import media
from arcadekit.platforms.desktop.po_files import problems_in_catalogues
from arcadekit.platforms.desktop.sound_files import decode
from arcadekit.render.assets import SHIPPED, SOUND_TYPES, assets_of
from arcadekit.render.colors import rgba
from arcadekit.render.drawing import Rect
from arcadekit.render.images import read_images
from arcadekit.render.packer import check_look
from arcadekit.render.styles import is_from_file
from arcadekit.view.view import View, presenter_of

ARRANGE_EVERY_TICKS = 15
_look_of = attrgetter("image", "color")


class AssetProbe:
    """Tries each asset once, and passes on the message of each that fails."""

    def __init__(self, entry: Entry, complain: Callable[[UserError], object]) -> None:
        self._assets, self._complain = assets_of(entry.game), complain
        self._looks: set[tuple[Any, Any]] = set()
        self._sounds: set[Path] = set()
        self._try_look("logo", None)
        try:
            look_of(entry.view, entry.game, media)
        except UserError as error:
            complain(error)

        def sound(view: View[Any], name: str, *args: Any, **options: Any) -> None:
            try:
                entry.view.sound(view, name, *args, **options)
            except UserError as error:
                complain(error)

        self.view: type[View[Any]] = type(entry.view.__name__, (entry.view,), {"sound": sound})
        """The game's view, but going on after a missing sound, to find the others."""

    def try_every_sound(self) -> None:
        """All the game's own, whether or not a run has played them."""
        for path in self._assets.paths():
            if path.suffix.lower() in SOUND_TYPES:
                self._try_sound(path)

    def try_every_catalogue(self) -> None:
        for problem in problems_in_catalogues(self._assets):
            self._complain(UserError(problem))

    def inspect(self, view: View[Any]) -> None:
        for group in presenter_of(view).groups:
            self._try_actors(list(group))
        self._try_looks({(None, view.background)})
        if view.music:
            self._try_music(view.music)
        for cue in presenter_of(view).sounds:
            self._try_sound(cue.path)
        for voice in presenter_of(view).voices:
            self._try_sound(voice.path)
        if question := view.run.question:
            self._try_looks({(image, None) for image in (question.portrait, *question.pictures)})
        if view.run.over and (award := view.award()):
            self._try_looks({(award[0], None)})
        if view.run.tick % ARRANGE_EVERY_TICKS == 0:
            # Only a shot has the actors that labels and tile maps are drawn as.
            for each in presenter_of(view).shot(Rect(0, 0, *view.size)).passes:
                if not callable(each.content):
                    self._try_actors(each.content)

    def _try_actors(self, actors: Iterable[Actor]) -> None:
        try:
            looks = set(map(_look_of, actors))
        except TypeError:
            for actor in actors:
                check_look(actor)
            raise
        self._try_looks(looks)

    def _try_looks(self, looks: set[tuple[Any, Any]]) -> None:
        for look in looks - self._looks:
            self._looks.add(look)
            self._try_look(*look)

    def _try_look(self, image: Any, color: Any) -> None:
        try:
            rgba(color)
        except UserError as error:
            self._complain(error)
        try:
            if is_from_file(image):
                read_images(self._assets, media).cutout(image)
        except UserError as error:
            self._complain(error)

    def _try_music(self, name: str) -> None:
        try:
            self._try_sound(self._assets.sound_path(name))
        except UserError as error:
            self._complain(error)

    def _try_sound(self, path: Path) -> None:
        if path not in self._sounds and not path.is_relative_to(SHIPPED):
            self._sounds.add(path)
            try:
                decode(path)
            except UserError as error:
                self._complain(error)
