"""The images of the platformer and pinball examples, in examples/assets/."""

import math
from pathlib import Path
from random import Random

from PIL.Image import Image

from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas, Ramp

FOLDER = Path(__file__).parents[2] / "examples" / "assets"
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
            depth = (5, 6, 6, 5, 4, 5, 5, 4)[x % 8]
            canvas.rect(x, 0, 1, depth + 2, "bark").rect(x, 0, 1, depth + 1, "forest")
            canvas.rect(x, 0, 1, depth, "green").rect(x, 0, 1, 3 - (x % 4 == 1), "lime")
        canvas.rect(0, 0, TILE, 1, "pine")
        for x, bit in ((0, 8), (15, 2)):
            if not joined & bit:
                canvas.rect(x, 0, 1, 7, "pine").pixel(x, 0, None)
    return canvas.image


def foliage(width: int, height: int, blobs: list[tuple[int, int, int]]) -> Image:
    canvas = Canvas(width, height)
    for x, y, size in blobs:
        canvas.paste(px.ball(size, ("forest", "forest", "green", "green", "lime"), 0.7), x, y)
    return px.outline(canvas.image, "pine", grow=False)


def tileset() -> Image:
    """Eight columns: 16 ground pieces, then planks, spikes, plants, a rock and a tree."""
    plank = Canvas(TILE, TILE).rect(0, 0, TILE, 6, "bark").rect(0, 1, 15, 4, "tan")
    plank.rect(0, 1, 15, 1, "cream").rect(0, 4, 15, 1, "brown")
    plank.pixel(2, 3, "bark").pixel(12, 3, "bark")
    spikes = Canvas(TILE, TILE)
    for x in (1, 8):
        spikes.polygon([(x, 15), (x + 3, 6), (x + 6, 15)], "gray")
        spikes.polygon([(x, 15), (x + 3, 6), (x + 3, 15)], "white")
    tuft, flowers = Canvas(TILE, TILE), Canvas(TILE, TILE)
    for x, lean in ((4, -2), (6, 0), (8, 2), (12, 1)):
        tuft.line(x, 15, x + lean, 11 + abs(lean), "forest")
    for x, y, colour in ((3, 10, "white"), (10, 8, "pink")):
        flowers.line(x + 1, y, x + 1, 15, "forest").pixel(x + 2, 14, "green")
        flowers.rect(x, y, 3, 1, colour).rect(x + 1, y - 1, 1, 3, colour).pixel(x + 1, y, "gold")
    rock = Canvas(TILE, TILE).paste(px.outline(px.ball((12, 11), px.STEEL[1:]), "dusk"), 1, 8)
    bush = foliage(TILE, TILE, [(4, 5, 10), (1, 9, 9), (7, 9, 8)])
    crate = Canvas(TILE, TILE, "bark").paste(px.bevel(Canvas(14, 14, "tan").image, px.WOOD), 1, 1)
    crate.rect(3, 3, 10, 10, "brown").line(3, 3, 12, 12, "tan", 2).line(3, 12, 12, 3, "tan", 2)
    tree = Canvas(32, 48).rect(13, 24, 6, 24, "bark").rect(14, 24, 2, 24, "brown")
    tree.paste(foliage(32, 34, [(6, 1, 20), (1, 12, 17), (14, 12, 17), (8, 17, 16)]))

    tiles = [ground(joined) for joined in range(16)]
    tiles += [plank.image, px.outline(spikes.image, grow=False), tuft.image, flowers.image]
    tiles += [rock.image, bush, crate.image, Canvas(TILE, TILE).image]
    tiles += [tree.image.crop((x, y, x + TILE, y + TILE)) for y in (0, 16, 32) for x in (0, 16)]
    sheet = Canvas(8 * TILE, 4 * TILE)
    for index, tile in enumerate(tiles):
        sheet.paste(tile, index % 8 * TILE, index // 8 * TILE)
    return sheet.image


def ridge(height: int, peaks: tuple[tuple[int, int], ...], ramp: Ramp) -> Image:
    """A seamless line of hills: the sum of waves given as (count, height)."""

    def colour(x: int, y: int) -> str | None:
        waves = sum(size * (1 + math.sin(x * n * math.tau / 256 + n)) for n, size in peaks)
        return None if y < waves else px.shade(ramp, (y - waves) / 22, x, y, 1)

    return px.paint(256, height, colour)


def clouds() -> Image:
    canvas = Canvas(256, 56)
    for left, top, size in ((10, 6, 16), (104, 32, 12), (176, 14, 14)):
        for colour, lift in (("mist", 0), ("white", 2)):
            for step, rise in ((0, 5), (1, 0), (2, 3), (3, 6)):
                x = left + step * size * 2 // 3
                canvas.ellipse(x, top + rise - lift, size + 4, size - rise, colour)
    return canvas.image


def playfield() -> Image:
    """A night sky under the pinball table's dome, with a ringed planet."""
    random = Random(7)
    canvas = Canvas(240, 320).paste(px.gradient(240, 320, ("navy", "dusk", "night")))
    for _ in range(130):
        colour = random.choice(("slate", "slate", "gray", "blue"))
        canvas.pixel(random.randrange(240), random.randrange(320), colour)
    planet = px.ball(46, ("night", "dusk", "purple", "purple", "purple"), 0.8)
    ring = Canvas(84, 84).ellipse(0, 31, 84, 22, "slate").ellipse(8, 34, 68, 15, None)
    front = Canvas(84, 84).paste(ring.image).rect(0, 0, 84, 42, None)
    canvas.paste(px.rotate(ring.image, 15), 70, 153).paste(planet, 89, 172)
    canvas.paste(px.rotate(front.image, 15), 70, 153)
    for y, colour in ((232, "purple"), (240, "blue"), (248, "teal")):
        canvas.line(104, y + 6, 112, y, colour, 2).line(112, y, 120, y + 6, colour, 2)
    inside = Canvas(240, 320).ellipse(10, 10, 220, 220, "white").rect(10, 120, 220, 200, "white")
    return px.clip(canvas.image, inside.image)


def bumper() -> Image:
    canvas = Canvas(24, 24).paste(px.ball(24, px.RED)).ellipse(4, 4, 16, 16, "wine")
    canvas.paste(px.ball(14, px.GOLD), 5, 5)
    return px.outline(canvas.image)


def flipper() -> Image:
    """Pointing right, with its hinge 17 pixels left of the middle."""
    shape = Canvas(44, 10).ellipse(0, 0, 10, 10, "white").ellipse(37, 2, 6, 6, "white")
    shape.polygon([(5, 0), (40, 2), (40, 7), (5, 9)], "white")
    body = Canvas(44, 10).paste(px.bevel(shape.image, ("orange", "gold", "yellow"), 2))
    return px.outline(body.paste(px.ball(4, px.STEEL), 3, 3).image)


def build() -> None:
    images = {
        "meadow/tiles": tileset(),
        "meadow/fox": fox(),
        "meadow/slime": px.strip([slime(12, 10), slime(14, 8)]),
        "meadow/coin": px.strip([coin(width) for width in (10, 7, 3, 7)]),
        "meadow/checkpoint": px.strip([flag(px.BLUE[:1] + px.BLUE, 32, n) for n in range(4)]),
        "meadow/goal": px.strip([flag(px.RED, 64, phase) for phase in range(4)]),
        "meadow/mountains": ridge(104, ((2, 11), (5, 6), (11, 2)), ("white", "mist", "silver")),
        "meadow/hills": ridge(104, ((1, 5), (3, 7)), ("green", "teal", "teal")),
        "meadow/clouds": clouds(),
        "pinball/playfield": playfield(),
        "pinball/bumper": bumper(),
        "pinball/flipper": flipper(),
        "pinball/ball": px.outline(px.ball(9, px.STEEL[1:])),
    }
    for name, image in images.items():
        path = FOLDER / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, optimize=True)
