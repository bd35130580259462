"""The images of the blocks example: jewels in a tower over a city at dusk."""

from random import Random

from PIL.Image import Image

from assets.examples.saving import Art
from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas, Ramp

SHAPES = ("####", "##/##", ".#./###", ".##/##.", "##./.##", "#../###", "..#/###")
RAMPS = (
    ("pine", "teal", "cyan", "mist", "white"),
    ("rust", "gold", "yellow", "cream", "white"),
    ("dusk", "purple", "magenta", "pink", "white"),
    ("pine", "forest", "green", "lime", "white"),
    ("wine", "crimson", "red", "coral", "cream"),
    ("night", "navy", "blue", "sky", "white"),
    ("bark", "rust", "orange", "gold", "cream"),
)
SIDE, SPACING, MARGIN = 14, 2, 1


def jewel(side: int, ramp: Ramp) -> Image:
    edge, dark, face, light, shine = ramp
    rim, last = 2 if side > 10 else 1, side - 2
    canvas = Canvas(side, side, edge).rect(0, 0, side - 1, side - 1, dark)
    canvas.polygon([(0, 0), (last - 1, 0), (0, last - 1)], light)
    canvas.rect(rim, rim, side - 1 - 2 * rim, side - 1 - 2 * rim, face)
    canvas.line(0, 0, 2, 0, shine).line(0, 0, 0, 2, shine)
    if side > 10:
        canvas.line(3, 6, 6, 3, light).line(3, 4, 4, 3, shine).pixel(3, 3, shine)
        canvas.line(8, 9, 9, 8, dark).pixel(9, 9, dark)
    return canvas.image


def ghost(ramp: Ramp) -> Image:
    canvas = Canvas(SIDE, SIDE).rect(0, 0, SIDE - 1, SIDE - 1, ramp[2], 1)
    inside = px.silhouette(Canvas(SIDE - 3, SIDE - 3, "white").image, ramp[2], 40)
    return canvas.paste(inside, 1, 1).image


def tiles() -> Image:
    pitch = SIDE + SPACING
    canvas = Canvas(7 * pitch - SPACING + 2 * MARGIN, 2 * pitch - SPACING + 2 * MARGIN)
    for kind, ramp in enumerate(RAMPS):
        canvas.paste(jewel(SIDE, ramp), MARGIN + kind * pitch, MARGIN)
        canvas.paste(ghost(ramp), MARGIN + kind * pitch, MARGIN + pitch)
    return canvas.image


def piece(shape: str, ramp: Ramp) -> Image:
    rows = shape.split("/")
    canvas = Canvas(8 * len(rows[0]), 8 * len(rows))
    for y, row in enumerate(rows):
        for x in (x for x, mark in enumerate(row) if mark == "#"):
            canvas.paste(jewel(8, ramp), 8 * x, 8 * y)
    return px.centre(px.outline(canvas.image), 34, 18)


def panel(width: int, height: int, rim: int) -> Image:
    frame = px.bevel(
        Canvas(width, height).rect(0, 0, width, height, "white", 2).image, px.STEEL[:5]
    )
    inside = (rim, rim, width - 2 * rim, height - 2 * rim)
    return px.outline(Canvas(width, height).paste(frame).rect(*inside, "ink").image)


def tower() -> Image:
    random = Random(4)
    sky = px.gradient(240, 320, ("ink", "night", "dusk", "dusk", "purple", "magenta", "coral"))
    canvas = Canvas(240, 320).paste(sky)
    for _ in range(90):
        colour = random.choice(("slate", "gray", "silver"))
        canvas.pixel(random.randrange(240), random.randrange(20, 220), colour)
    canvas.paste(px.ball(26, ("gold", "cream", "cream", "white"), 0.6), 8, 206)
    for colour, lowest, lamp in (("dusk", 262, "slate"), ("night", 292, "gold")):
        for left in range(-4, 240, 13):
            top = lowest - random.randrange(34)
            canvas.rect(left, top, 13, 320, colour).rect(left + 3, top - 3, 2, 3, colour)
            for y in range(top + 3, 318, 5):
                for x in (x for x in (2, 5, 8) if random.random() < 0.35):
                    canvas.rect(left + x, y, 1, 2, lamp)
    canvas.paste(panel(148, 288, 3), 45, 23)
    for column in range(10):
        canvas.rect(50 + 14 * column, 28, 13, 280, "night")
    for row in range(1, 21):
        canvas.line(50, 27 + 14 * row, 189, 27 + 14 * row, "ink")
    for x, y, height in ((1, 40, 44), (1, 108, 52), (195, 40, 164)):
        canvas.paste(panel(42, height, 2), x, y)
    return canvas.image


def images() -> dict[str, Art]:
    order = (4, 6, 1, 3, 0, 2)
    ramps = {index: RAMPS[kind] for index, kind in enumerate(order)}
    return {
        "tiles": tiles(),
        "pieces": px.strip([piece(*each) for each in zip(SHAPES, RAMPS, strict=True)]),
        "tower": tower(),
        "logo": px.logo("BLOCKS", px.RED, size=(24, 30), weight=8, bounce=(0, 5, 2), ramps=ramps),
    }
