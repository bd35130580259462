"""The picture and the light of each kind of actor."""

import math
from typing import NamedTuple

import arcadekit as ak

from . import foes, props
from .hero import Hero

HERO = ak.frames("hero", 4, 3)
CREATURES = ak.frames("creatures", 2, 7)
QUEEN = ak.frames("queen", 4)
THINGS = ak.frames("things", 14)
FLAME = ak.frames("flame", 4)
HEART, COIN = ak.frames("items", 8)[6:]
SPIKES_DOWN, SPIKES_READY, SPIKES_UP = THINGS[7:10]
WALL_DECOR = {"t": THINGS[10], "H": THINGS[11], "%": THINGS[12]}
LANTERN = THINGS[13]

PROPS = dict(zip("oCbSLK+", THINGS, strict=False)) | {"f": THINGS[2]}
FOLK_ROWS = {"M": 4, "R": 5, "G": 6}
FOE_ROWS: dict[type, int] = {foes.Slime: 0, foes.Bat: 1, foes.Skeleton: 2, foes.Wisp: 3}


class Shine(NamedTuple):
    diameter: float
    color: str


PROP_SHINES = {"S": Shine(230, "cyan"), "C": Shine(130, "gold"), "G": Shine(150, "sky")}
PROP_SHINES |= {"M": Shine(110, "cream"), "K": Shine(100, "sky"), "L": Shine(70, "cream")}
FOE_SHINES: dict[type, Shine] = {
    foes.Slime: Shine(76, "lime"),
    foes.Bat: Shine(60, "pink"),
    foes.Skeleton: Shine(70, "mist"),
    foes.Wisp: Shine(140, "cyan"),
    foes.Queen: Shine(230, "pink"),
}


def shine_of(actor: ak.Actor) -> Shine | None:
    """Every foe gives off a little light, so that nothing strikes unseen."""
    if isinstance(actor, props.Prop):
        return PROP_SHINES.get(actor.kind)
    if isinstance(actor, props.Pickup):
        return Shine(50, "cream")
    return FOE_SHINES.get(type(actor))


def dress_hero(hero: Hero, tick: int) -> None:
    across, up = math.cos(hero.facing), math.sin(hero.facing)
    row = 2 if abs(across) > 0.6 else 1 if up > 0 else 0
    stride = tick // 6 % 4 if hero.vx or hero.vy else 0
    hero.image = HERO[4 * row + stride]
    hero.scale = (-1 if across < -0.6 else 1, 1)
    hero.alpha = 0.5 if hero.is_safe and hero.hearts else 1


def dress_prop(prop: props.Prop, tick: int) -> None:
    if prop.kind in FOLK_ROWS:
        prop.image = CREATURES[2 * FOLK_ROWS[prop.kind] + tick // 30 % 2]
    else:
        prop.image = PROPS[prop.kind]


def dress_foe(foe: foes.Foe, tick: int) -> None:
    if isinstance(foe, foes.Queen):
        foe.image = QUEEN[3] if foe.is_dazzled else QUEEN[(0, 1, 2, 1)[tick // 5 % 4]]
    else:
        beat = tick // (6 if foe.flies else 14) % 2
        foe.image = CREATURES[2 * FOE_ROWS[type(foe)] + beat]
    foe.angle = 12 * math.sin(tick) if foe.is_tense else 0


def dress_spikes(spikes: props.Spikes, tick: int) -> None:
    if spikes.is_up(tick):
        spikes.image = SPIKES_UP
    else:
        spikes.image = SPIKES_READY if spikes.is_up(tick + 24) else SPIKES_DOWN
