"""A game's font and theme, with their files found: all that the cabinet dresses itself in."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.pictures import Cutout, Frame
from arcadekit.render.assets import COMMON, Assets, assets_of
from arcadekit.render.color_roles import Roles, roles_of
from arcadekit.render.custom_fonts import face_of
from arcadekit.render.images import read_images
from arcadekit.render.media import Face, Media
from arcadekit.render.theme import SOUNDS, theme_of


class Look(NamedTuple):
    """`Look()` is the cabinet's own."""

    face: Face | None = None
    colors: Roles = Roles()
    panel_parts: tuple[Cutout, ...] = ()
    """The nine parts of a panel's frame, row by row from the top left."""
    own_sounds: Mapping[str, Path | None] = {}
    assets: Assets = COMMON
    """Where the game's translations are."""

    def sound(self, occasion: str) -> Path | None:
        if occasion in self.own_sounds:
            return self.own_sounds[occasion]
        return COMMON.sound_path(SOUNDS[occasion])


def look_of(view: type, game: type[Game], media: Media) -> Look:
    """A theme that names a missing file or mode is refused here, and not halfway through a menu."""
    theme, assets = theme_of(view), assets_of(game)
    for row in theme.rows:
        if row.mode is not None and row.mode not in game.modes:
            raise UserError(
                f"{view.__name__}: the title row {row.label!r} is for the mode {row.mode!r}, "
                f"which the game does not have. Its modes: {', '.join(game.modes)}."
            )
    if theme.music:
        assets.sound_path(theme.music)
    sounds = {key: assets.sound_path(name) if name else None for key, name in theme.sounds.items()}
    parts: tuple[Cutout, ...] = ()
    if theme.panel_image:
        images = read_images(assets, media)
        parts = tuple(images.cutout(Frame(theme.panel_image, cell, 3, 3)) for cell in range(9))
    return Look(face_of(view, game, media), roles_of(theme), parts, sounds, assets)
