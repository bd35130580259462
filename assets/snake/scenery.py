"""Walls, ground and thicket in Snake's four themes."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from PIL.Image import Image

from arcadekit import Frame
from assets.toolkit.pixels import Canvas, Ramp, ball, outline, paint, silhouette, sprite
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


TUFT = "..a.... a.a..a. .aa.a.. .aaaa.a ..aaaa. .bbbbb."
SPROUTS = "..a....... a.a.a..... .aaa....a. .bbb..a.a. .......aa. .......bb."
BLOOMS = ".c....... cdc...... .c.....c. .a....cdc aa.a...c. .aa..a.a. .bb...aa."
CLOVER = ".aa.aa.... .aaaaa.... ..aba..aa. .aa.aa.aaa .aa.aa..a."
PEBBLES = ".caa..... caaaa.... aaaab..ca .bbb...aa .......bb"
CRACK = "b......... .bb....... ...b..bb.. ...bbb..bb ..b....... .b........"
SLAB = ".aaaaaaa. a.......b a.......b a....b..b a...b...b .bbbbbbb."
BONE = "cc.....cc .ccccccc. ccbbbbbcc bb.....bb"
SKULL = ".ccccc. ccccccc cbbcbbc cbbcbbc ccccccc .c.c.c."
GLINT = "..a.. ..a.. aacaa ..a.. ..a.."
STREAKS = "...a...a ..a...a. .a...a.. a...a... ...a...."
DRIFT = "...ccc.... .ccccccc.. caaccaaacc"

# What grows on walls, in a style's moss (a, b, c) and stone (d, l).
WEAR = (
    "..ccb..... .cbbbbcb.. cbbabbbbb. .ba.abbab. .a...ba.a. .....a....",
    ".cb....... cbba...... .aa....cb. ......cbba .......aa.",
    "....cb.... .cb.ba.cb. cbbabacbba .aa.a..aa. ...cba.... ...ba..... ....a.....",
    "d........ ldd...... .lld..dd. ...dddlld ..dlll..l .dl......",
    ".dd...... dddl..... .ll....d. ......ddl .......l.",
)

STYLES = (
    Style(
        ("dusk", "slate", "gray", "silver", "mist"),
        ("forest", "green", "lime"),
        ("ink", "pine", "pine", "forest", "forest"),
        "pine",
        (TUFT, SPROUTS, BLOOMS, CLOVER, TUFT, BLOOMS, SPROUTS),
        {"a": "green", "b": "pine", "c": "mist", "d": "gold"},
    ),
    Style(
        ("bark", "brown", "tan", "cream", "white"),
        ("brown", "rust", "orange"),
        ("ink", "night", "bark", "bark", "brown"),
        "brown",
        (PEBBLES, CRACK, BONE, TUFT, SLAB, CRACK, SLAB),
        {"a": "tan", "b": "ink", "c": "cream"},
    ),
    Style(
        ("navy", "blue", "sky", "mist", "white"),
        ("mist", "white", "white"),
        ("ink", "night", "night", "navy", "blue"),
        "blue",
        (GLINT, CRACK, STREAKS, DRIFT, STREAKS, CRACK, DRIFT),
        {"a": "sky", "b": "sky", "c": "white"},
    ),
    Style(
        ("night", "dusk", "purple", "magenta", "pink"),
        ("pine", "teal", "cyan"),
        ("ink", "ink", "night", "night", "dusk"),
        "slate",
        (BONE, CRACK, PEBBLES, SKULL, SLAB, CRACK, SLAB),
        {"a": "gray", "b": "ink", "c": "silver"},
    ),
)


def wall(style: Style, joins: int) -> Image:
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

    return paint(TILE, TILE, colour)


def thicket(style: Style, variant: int) -> Image:
    """Clumps on the edges are the same in every variant, so that any two fit together."""
    canvas = Canvas(TILE, TILE, style.leaves[0])
    clump = outline(ball((11, 9), style.leaves[1:], dither=0.6), style.leaves[0])
    random = Random(variant)
    middle = (random.randint(3, 5), random.randint(7, 9))
    for x, y in ((-6, -6), (4, -1), (-5, 4), middle):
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
            yield theme.walls[joins], wall(style, joins)
        inks = dict(zip("abcdl", (*style.moss, style.stone[1], style.stone[3]), strict=True))
        for index, (frame, art) in enumerate(zip(theme.wear, WEAR, strict=True)):
            yield frame, Canvas(TILE, TILE).paste(sprite(art, inks), 3 + index, 6 - index).image
        for variant, frame in enumerate(theme.thicket):
            yield frame, thicket(style, variant)
        for index, (frame, art) in enumerate(zip(theme.litter, style.litter, strict=True)):
            litter = faint(sprite(art, style.inks), 105)
            yield (
                frame,
                Canvas(TILE, TILE).paste(litter, 2 + index * 5 % 8, 3 + index * 4 % 10).image,
            )
        yield theme.checker, faint(Canvas(TILE, TILE, style.checker).image, 48)
    shades = shade(True, False), shade(False, True), shade(True, True)
    yield from zip(atlas.SHADES, shades, strict=True)
    barrier = paint(TILE, TILE, lambda x, y: ("red", "cream")[y // 5 % 2] if x > 17 else None)
    yield atlas.CLOSED_EDGE, barrier
    chevron = sprite("ww... .ww.. ..ww. ...ww ...ww ..ww. .ww.. ww...", {"w": "white"})
    yield atlas.OPEN_EDGE, Canvas(TILE, TILE).paste(faint(chevron, 90), 12, 6).image
    glow = Canvas(4, 4).paste(faint(sprite(".ww. wwww wwww .ww.", {"w": "white"}), 60))
    yield atlas.MOTE, glow.rect(1, 1, 2, 2, "white").image
    yield atlas.FOOD_SHADOW, faint(Canvas(14, 6).ellipse(0, 0, 14, 6, "ink").image, 90)
