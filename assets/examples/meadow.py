"""The images of the platformer example."""

import math
from random import Random

from PIL.Image import Image

from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas, Ramp

TILE = 16

LEGEND = {
    "k": "ink",
    "w": "white",
    "c": "cream",
    "o": "orange",
    "r": "rust",
    "g": "gold",
    "b": "blue",
    "n": "navy",
    "s": "sky",
    "B": "bark",
}
FOX = """
....o.....o...
...ogo...ogo..
...oroooooro..
...ogggggggo..
...oooowkowk..
...ooookkokko.
w..rocccccccck
wo..rcccccccc.
ogo.bbsssbb...
.oobnooccoo...
.roorooccor...
..r.rooooor...
"""
LEGS = {
    "stand": "....rr...rr... ....BBB..BBB..",
    "reach": "...rr.....rrB. ..BB.......BB.",
    "pass": ".....rr.rr.... .....BBBBB....",
    "push": "..Brr....rr... ..B......BBB..",
    "jump": "...Brr...rrBB. ...B..........",
}


def fox() -> Image:
    """Standing, four steps of a run, and jumping."""
    poses = ("stand", "reach", "pass", "push", "pass", "jump")
    return px.strip([px.outline(px.sprite(FOX + LEGS[pose], LEGEND)) for pose in poses])


def slime(width: int, height: int) -> Image:
    body = px.ball((width, height + 3), px.PURPLE).crop((0, 0, width, height))
    canvas = Canvas(TILE, 12).paste(px.outline(body), 7 - width // 2, 10 - height)
    for x in (7, 10):
        canvas.rect(x, 14 - height, 2, 3, "white").rect(x + 1, 15 - height, 1, 2, "ink")
    return canvas.image


def coin(width: int) -> Image:
    face = Canvas(width, 10).paste(px.ball((width, 10), px.GOLD))
    if width > 5:
        face.line(width // 2, 3, width // 2, 6, "rust")
    return px.centre(px.outline(face.image, "bark"), 12, 12)


def flag(ramp: Ramp, height: int, phase: int) -> Image:
    canvas = Canvas(30, height).rect(14, 3, 2, height - 4, "mist")
    canvas.rect(15, 3, 1, height - 4, "gray").paste(px.ball(4, px.GOLD), 13, 1)
    for x in range(12):
        wave = math.sin(x / 2.2 - phase * math.pi / 2)
        top = 6 + round(wave * x / 8) + x // 3
        canvas.rect(16 + x, top, 1, 9 - 2 * (x // 3), ramp[2] if wave < 0.4 else ramp[1])
    canvas.rect(12, height - 3, 6, 3, "slate").rect(12, height - 3, 6, 1, "silver")
    return px.outline(canvas.image, grow=False)


def grass(canvas: Canvas, x: int, top: int) -> None:
    depth = (5, 6, 6, 5, 4, 5, 5, 4)[x % 8]
    canvas.rect(x, top, 1, depth + 2, "bark").rect(x, top, 1, depth + 1, "forest")
    canvas.rect(x, top, 1, depth, "green").rect(x, top, 1, 3 - (x % 4 == 1), "lime")
    canvas.pixel(x, top, "pine")


def ground(joined: int) -> Image:
    """Earth, with grass and edges where it joins nothing: 1 is up, 2 right, 4 down, 8 left."""
    canvas, random = Canvas(TILE, TILE, "brown"), Random(joined)
    for x, y in ((2, 2), (10, 5), (4, 11), (12, 13)):
        canvas.rect(x, y, random.randint(2, 3), 1, random.choice(("bark", "bark", "tan")))
    if not joined & 8:
        canvas.rect(0, 0, 1, TILE, "ink").rect(1, 0, 1, TILE, "tan")
    if not joined & 2:
        canvas.rect(15, 0, 1, TILE, "ink").rect(13, 0, 2, TILE, "bark")
    if not joined & 4:
        canvas.rect(0, 15, TILE, 1, "ink").rect(1, 13, 14, 2, "bark")
    if not joined & 1:
        for x in range(TILE):
            grass(canvas, x, 0)
        for x, bit in ((0, 8), (15, 2)):
            if not joined & bit:
                canvas.rect(x, 0, 1, 7, "pine").pixel(x, 0, None)
    return canvas.image


def slope(columns: int) -> list[Image]:
    """A rise of one tile over so many columns, and then the tiles under it."""
    canvas = Canvas(columns * TILE, 2 * TILE)
    for column in range(columns):
        canvas.paste(ground(15), column * TILE).paste(ground(15), column * TILE, TILE)
    for x in range(columns * TILE):
        top = TILE - 1 - x // columns
        grass(canvas.rect(x, 0, 1, top, None), x, top)
    return cut(canvas.image)


def water(phase: int) -> Image:
    canvas = Canvas(TILE, TILE)
    for x in range(TILE):
        top = 4 + round(1.3 * math.sin((x + 4 * phase) * math.tau / TILE))
        canvas.rect(x, top, 1, TILE, "blue").rect(x, top, 1, 3, "sky").pixel(x, top, "white")
    return canvas.rect((9, 10, 11, 10)[phase], 11, 3, 1, "sky").image


def waterfall(phase: int) -> Image:
    canvas = Canvas(TILE, TILE, "sky")
    for x, y, colour in (
        (1, 2, "white"),
        (4, 11, "blue"),
        (7, 6, "mist"),
        (10, 13, "white"),
        (13, 1, "blue"),
    ):
        canvas.paste(Canvas(1, 7, colour).image, x, y + 4 * phase, wrap=True)
    return canvas.image


def flowers(lean: int) -> Image:
    canvas = Canvas(TILE, TILE)
    for root, y, colour in ((3, 10, "white"), (10, 8, "pink")):
        x = root + lean
        canvas.line(x + 1, y, root + 1, 15, "forest").pixel(root + 2, 14, "green")
        canvas.rect(x, y, 3, 1, colour).rect(x + 1, y - 1, 1, 3, colour).pixel(x + 1, y, "gold")
    return canvas.image


def platform() -> Image:
    """A slab of stone that floats by its glowing studs."""
    slab = px.bevel(Canvas(46, 10).rect(0, 0, 46, 10, "white", 2).image, px.STEEL[1:], 2)
    canvas = Canvas(46, 10).paste(slab)
    for x in (6, 21, 36):
        canvas.paste(px.ball(4, px.AQUA[1:]), x, 3)
    return px.outline(canvas.image)


def cut(image: Image) -> list[Image]:
    corners = [(x, y) for y in range(0, image.height, TILE) for x in range(0, image.width, TILE)]
    return [image.crop((x, y, x + TILE, y + TILE)) for x, y in corners]


def foliage(width: int, height: int, blobs: list[tuple[int, int, int]]) -> Image:
    canvas = Canvas(width, height)
    for x, y, size in blobs:
        canvas.paste(px.ball(size, ("forest", "forest", "green", "green", "lime"), 0.7), x, y)
    return px.outline(canvas.image, "pine", grow=False)


def tileset() -> Image:
    """Eight columns: 16 ground pieces, then props, a tree, slopes and what is animated."""
    plank = Canvas(TILE, TILE).rect(0, 0, TILE, 6, "bark").rect(0, 1, 15, 4, "tan")
    plank.rect(0, 1, 15, 1, "cream").rect(0, 4, 15, 1, "brown")
    plank.pixel(2, 3, "bark").pixel(12, 3, "bark")
    spikes = Canvas(TILE, TILE)
    for x in (1, 8):
        spikes.polygon([(x, 15), (x + 3, 6), (x + 6, 15)], "gray")
        spikes.polygon([(x, 15), (x + 3, 6), (x + 3, 15)], "white")
    tuft = Canvas(TILE, TILE)
    for x, lean in ((4, -2), (6, 0), (8, 2), (12, 1)):
        tuft.line(x, 15, x + lean, 11 + abs(lean), "forest")
    rock = Canvas(TILE, TILE).paste(px.outline(px.ball((12, 11), px.STEEL[1:]), "dusk"), 1, 8)
    bush = foliage(TILE, TILE, [(4, 5, 10), (1, 9, 9), (7, 9, 8)])
    crate = Canvas(TILE, TILE, "bark").paste(px.bevel(Canvas(14, 14, "tan").image, px.WOOD), 1, 1)
    crate.rect(3, 3, 10, 10, "brown").line(3, 3, 12, 12, "tan", 2).line(3, 12, 12, 3, "tan", 2)
    tree = Canvas(32, 48).rect(13, 24, 6, 24, "bark").rect(14, 24, 2, 24, "brown")
    tree.paste(foliage(32, 34, [(6, 1, 20), (1, 12, 17), (14, 12, 17), (8, 17, 16)]))

    tiles = [ground(joined) for joined in range(16)]
    tiles += [plank.image, px.outline(spikes.image, grow=False), tuft.image, flowers(0)]
    tiles += [rock.image, bush, crate.image, flowers(1)]
    tiles += [*cut(tree.image), *slope(1), *slope(2)]
    tiles += [px.centre(coin(width), TILE, TILE) for width in (10, 7, 3, 7)]
    tiles += [draw(phase) for draw in (water, waterfall) for phase in range(4)]
    deep = Canvas(TILE, TILE, "blue").rect(2, 5, 3, 1, "navy").rect(10, 12, 4, 1, "navy")
    tiles += [deep.image]
    sheet = Canvas(8 * TILE, 7 * TILE)
    for index, tile in enumerate(tiles):
        sheet.paste(tile, index % 8 * TILE, index // 8 * TILE)
    return sheet.image


def ridge(height: int, peaks: tuple[tuple[int, int], ...], ramp: Ramp) -> Image:
    """A seamless line of hills: the sum of waves given as (count, height)."""

    def colour(x: int, y: int) -> str | None:
        waves = sum(size * (1 + math.sin(x * n * math.tau / 256 + n)) for n, size in peaks)
        return None if y < waves else px.shade(ramp, (y - waves) / 22, x, y, 1)

    return px.paint(256, height, colour)


def firs() -> Image:
    """A seamless wood, dark enough to stay behind the action."""
    canvas, random = Canvas(192, 88).rect(0, 44, 192, 44, "pine"), Random(3)
    for colour, lit, low in (("forest", "forest", 0), ("pine", "forest", 18)):
        for left in range(0, 192, 16):
            fir = Canvas(23, 40)
            for top, reach in ((22, 11), (11, 8), (0, 5)):
                fir.polygon([(11, top), (11 - reach, top + 17), (11 + reach, top + 17)], colour)
                fir.line(11, top, 11 - reach, top + 17, lit)
            x, y = left + random.randrange(8), low + random.randrange(6, 18)
            canvas.paste(fir.image, x, y, wrap=True)
    return canvas.image


def clouds() -> Image:
    canvas = Canvas(256, 56)
    for left, top, size in ((10, 6, 16), (104, 32, 12), (176, 14, 14)):
        for colour, lift in (("mist", 0), ("white", 2)):
            for step, rise in ((0, 5), (1, 0), (2, 3), (3, 6)):
                x = left + step * size * 2 // 3
                canvas.ellipse(x, top + rise - lift, size + 4, size - rise, colour)
    return canvas.image


def images() -> dict[str, Image]:
    return {
        "tiles": tileset(),
        "fox": fox(),
        "slime": px.strip([slime(12, 10), slime(14, 8)]),
        "platform": platform(),
        "checkpoint": px.strip([flag(px.BLUE[:1] + px.BLUE, 32, n) for n in range(4)]),
        "goal": px.strip([flag(px.RED, 64, phase) for phase in range(4)]),
        "mountains": ridge(104, ((2, 11), (5, 6), (11, 2)), ("white", "mist", "silver")),
        "hills": ridge(104, ((1, 5), (3, 7)), ("green", "teal", "teal")),
        "firs": firs(),
        "clouds": clouds(),
    }
