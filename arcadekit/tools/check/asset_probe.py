"""Finds the images, sounds and colours that a window would fail on, without opening one."""

import wave
from collections.abc import Callable, Iterable
from operator import attrgetter
from pathlib import Path
from typing import Any

from arcadekit.core.actors import Actor
from arcadekit.core.errors import UserError
from arcadekit.render.assets import Assets
from arcadekit.render.colors import rgba
from arcadekit.render.drawing import Rect
from arcadekit.render.packer import check_look
from arcadekit.render.styles import is_from_file
from arcadekit.view.view import View, presenter_of

ARRANGE_EVERY_TICKS = 15
_look_of = attrgetter("image", "color")


class AssetProbe:
    """Tries each asset once, and passes on the message of each that fails."""

    def __init__(self, assets: Assets, complain: Callable[[UserError], object]) -> None:
        self._assets, self._complain = assets, complain
        self._looks: set[tuple[Any, Any]] = set()
        self._sounds: set[str] = set()
        # A view looks a sound up as it plays it. Going on from there finds the other missing ones.
        self._sound_path = assets.sound_path
        assets.sound_path = self._try_sound  # type: ignore[method-assign]
        self._try_look("logo", None)

    def inspect(self, view: View[Any]) -> None:
        for group in presenter_of(view).groups:
            self._try_actors(list(group))
        self._try_looks({(None, view.background)})
        if view.music:
            self._try_sound(view.music)
        if view.run.over and (award := view.award()):
            self._try_looks({(award[0], None)})
        if view.run.tick % ARRANGE_EVERY_TICKS == 0:
            # This takes texts and tile maps apart.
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
                self._assets.cutout(image)
        except UserError as error:
            self._complain(error)

    def _try_sound(self, name: str) -> Path:
        if name not in self._sounds:
            self._sounds.add(name)
            try:
                path = self._sound_path(name)
                wave.open(str(path)).close()
            except UserError as error:
                self._complain(error)
            except (wave.Error, EOFError, OSError) as error:
                self._complain(UserError(f"{path} is not a PCM WAV file ({error or 'too short'})."))
        return Path(name)
