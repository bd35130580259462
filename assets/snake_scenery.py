"""Walls, ground and thicket in Snake's four themes."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from PIL.Image import Image

from arcadekit import Frame
from assets.pixels import Canvas, Ramp, ball, outline, paint, silhouette, sprite
from games.snake import atlas
from games.snake.atlas import TILE

FRONT = 6
"""The height of a wall's front face, which shows where no wall joins below."""


class Style(NamedTuple):
    stone: Ramp
    """Five colours, dark to light."""
    moss: Ramp
    leaves: Ramp
    checker: str
    litter: Sequence[str]
    inks: dict[str, str]


TUFT, SPROUTS = "a...a .a.a. .a.a.", "..a...... a.a.a.... .aaa...a. ......a.a"
PEBBLES, CRACK = ".aa.... aaab... .bb..aa .....bb", "b...... .bb.... ...b.bb ...bb.. ..b...."
BLOOM, GLINT = ".c. cdc .c. .a. aa.", "..a.. ..a.. aacaa ..a.. ..a.."
BONE, SHARDS = "c....c .cccc. c....c", "...a .... a.a. .a.."

STYLES = (
    Style(
        ("dusk", "slate", "gray", "silver", "mist"),
        ("forest", "green", "lime"),
        ("ink", "pine", "pine", "forest", "forest"),
        "pine",
        (TUFT, SPROUTS, BLOOM, TUFT),
        {"a": "green", "c": "mist", "d": "gold"},
    ),
    Style(
        ("bark", "brown", "tan", "cream", "white"),
        ("brown", "rust", "orange"),
        ("ink", "night", "bark", "bark", "brown"),
        "brown",
        (PEBBLES, CRACK, BONE, TUFT),
        {"a": "tan", "b": "ink", "c": "cream"},
    ),
    Style(
        ("navy", "blue", "sky", "mist", "white"),
        ("mist", "white", "white"),
        ("ink", "night", "night", "navy", "blue"),
        "blue",
        (GLINT, CRACK, SHARDS, SHARDS),
        {"a": "sky", "b": "sky", "c": "white"},
    ),
    Style(
        ("night", "dusk", "purple", "magenta", "pink"),
        ("pine", "teal", "cyan"),
        ("ink", "ink", "night", "night", "dusk"),
        "slate",
        (BONE, CRACK, PEBBLES, SHARDS),
        {"a": "gray", "b": "ink", "c": "silver"},
    ),
)


def wall(style: Style, joins: int, worn: bool) -> Image:
    up, right, down, left = (bool(joins >> side & 1) for side in range(4))
    darkest, dark, face, light, lightest = style.stone
    last = TILE - 1
    lip = last if down else last - FRONT

    def colour(x: int, y: int) -> str | None:
        from_side = min(TILE if left else x, TILE if right else last - x)
        from_end = min(TILE if up else y, TILE if down else last - y)
        if from_side + from_end < 2:
            return None
        if min(from_side, from_end) == 0 or from_side + from_end == 2:
            return "ink"
        if y > lip:
            return darkest if y in (lip + 3, last - 1) or x % 10 == (4, 9)[y > lip + 3] else dark
        if y == 1 and not up:
            return lightest
        if (x == 1 and not left) or (y == lip and not down):
            return light
        if x == last - 1 and not right:
            return dark
        # Courses of paving stones, with the joints staggered.
        course, level = (2, y - 14) if y >= 14 else divmod(y, 7)
        along = (x + (5, 15, 10)[course]) % TILE
        if y in (6, 13, last) or along == 0:
            return dark
        return light if level == 0 and 0 < along < 12 else face

    canvas = Canvas(TILE, TILE).paste(paint(TILE, TILE, colour))
    if worn:
        patch = "..ccb..... .cbbbbcb.. cbbabbbbb. .ba.abbab. .a...ba.a. .....a...."
        canvas.paste(sprite(patch, dict(zip("abc", style.moss, strict=True))), 4, 3 + joins % 4)
    return canvas.image


def thicket(style: Style, variant: int) -> Image:
    """Clumps on the edges are the same in every variant, so that any two fit together."""
    canvas = Canvas(TILE, TILE, style.leaves[0])
    clump = outline(ball((11, 9), style.leaves[1:], dither=0.6), style.leaves[0])
    random = Random(variant)
    middle = (random.randint(2, 5), random.randint(3, 6))
    for x, y in ((-6, -5), (4, -4), (-5, 5), middle):
        canvas.paste(clump, x, y, wrap=True)
    return canvas.image


def shade(top: bool, left: bool) -> Image:
    """The shadow that walls above and to the left throw on a cell."""
    shape = paint(TILE, TILE, lambda x, y: "ink" if (top and y < 3) or (left and x < 3) else None)
    return silhouette(shape, "ink", 80)


def faint(image: Image, alpha: int) -> Image:
    image.putalpha(image.getchannel("A").point([0] + [alpha] * 255))
    return image


def tiles() -> Iterator[tuple[Frame, Image]]:
    for theme, style in zip(atlas.THEMES, STYLES, strict=True):
        for joins in range(16):
            yield theme.walls[joins], wall(style, joins, worn=False)
            yield theme.worn_walls[joins], wall(style, joins, worn=True)
        for variant, frame in enumerate(theme.thicket):
            yield frame, thicket(style, variant)
        for index, (frame, art) in enumerate(zip(theme.litter, style.litter, strict=True)):
            litter = faint(sprite(art, style.inks), 120)
            yield frame, Canvas(TILE, TILE).paste(litter, 3 + index * 5 % 9, 4 + index * 3).image
        yield theme.checker, faint(Canvas(TILE, TILE, style.checker).image, 48)
    shades = shade(True, False), shade(False, True), shade(True, True)
    yield from zip(atlas.SHADES, shades, strict=True)
    barrier = paint(TILE, TILE, lambda x, y: ("red", "cream")[y // 5 % 2] if x > 17 else None)
    yield atlas.CLOSED_EDGE, barrier
    chevron = sprite("ww... .ww.. ..ww. ...ww ...ww ..ww. .ww.. ww...", {"w": "white"})
    yield atlas.OPEN_EDGE, Canvas(TILE, TILE).paste(faint(chevron, 60), 12, 6).image
    yield atlas.FOOD_SHADOW, faint(Canvas(14, 6).ellipse(0, 0, 14, 6, "ink").image, 90)
