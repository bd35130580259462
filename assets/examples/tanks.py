"""The images of the tanks example: four tanks in a desert fort."""

from random import Random

from PIL.Image import Image

from assets.examples.saving import Art
from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas, Ramp

PAINTS = {
    "lime": ("forest", "green", "lime", "yellow"),
    "orange": ("crimson", "red", "orange", "yellow"),
    "sky": ("navy", "blue", "sky", "white"),
    "pink": ("purple", "magenta", "pink", "white"),
}
SIDE = 30


def hull(ramp: Ramp, roll: int) -> Image:
    """Facing right."""
    canvas = Canvas(18, 16)
    for y in (0, 12):
        canvas.rect(0, y, 18, 4, "dusk", 1)
        for x in range(roll, 18, 3):
            canvas.line(x, y, x, y + 3, "gray").pixel(x, y, "silver")
    body = Canvas(18, 16).polygon([(1, 3), (14, 3), (16, 5), (16, 10), (14, 12), (1, 12)], "white")
    canvas.paste(px.bevel(body.image, ramp[:3]))
    canvas.line(2, 5, 2, 10, ramp[0]).pixel(15, 5, "yellow").pixel(15, 10, "yellow")
    return px.centre(px.outline(canvas.image), SIDE, SIDE)


def turret(ramp: Ramp) -> Image:
    canvas = Canvas(SIDE, SIDE).rect(18, 14, 9, 2, "gray").line(18, 14, 26, 14, "mist")
    canvas.rect(25, 13, 3, 4, "slate").line(25, 13, 27, 13, "silver")
    canvas.paste(px.ball(10, ramp), 10, 10).rect(13, 14, 3, 3, ramp[0]).pixel(14, 15, ramp[1])
    return px.outline(canvas.image, grow=False)


def wreck(ramp: Ramp) -> Image:
    """A scorch on the sand, thin enough for a tank to show through it."""
    random, canvas = Random(5), Canvas(SIDE, SIDE)
    for _ in range(260):
        x, y = (round(random.gauss(SIDE / 2, 4.5)) for _ in "xy")
        canvas.pixel(x, y, random.choice(("bark", "bark", "ink")), 150)
    for x, y in ((9, 11), (18, 9), (13, 19), (20, 17)):
        canvas.rect(x, y, 3, 2, ramp[0]).pixel(x, y, ramp[1])
    return canvas.image


def star(ramp: Ramp) -> Image:
    rows = "....#.... ...###... ######### .#######. ..#####.. .###.###. .##...##."
    shape = px.bevel(px.sprite(rows, {"#": "white"}), ramp[1:])
    return px.centre(px.outline(shape, corners=True), SIDE, SIDE)


def wall(joined: int) -> Image:
    """Drawn with its neighbours' ends on a larger canvas, so that the pieces meet."""
    top = Canvas(48, 48).rect(17, 17, 14, 10, "white", 1)
    arms = {1: (17, 0, 14, 22), 2: (24, 17, 24, 10), 4: (17, 22, 14, 26), 8: (0, 17, 24, 10)}
    for bit, arm in arms.items():
        if joined & bit:
            top.rect(*arm, "white")
    front, stones = Canvas(48, 48, "slate"), Canvas(48, 48, "gray")
    for n in range(0, 48, 8):
        front.line(n + 4, 0, n + 4, 47, "dusk")
        stones.line(0, n + 6, 47, n + 6, "slate")
        for x in range(n % 16 // 2, 48, 8):
            stones.line(x, n - 1, x, n + 5, "slate").line(x + 1, n - 1, x + 3, n - 1, "silver")
    canvas = Canvas(48, 48).paste(px.clip(front.image, Canvas(48, 48).paste(top.image, 0, 4).image))
    canvas.paste(px.bevel(px.clip(stones.image, top.image), ("dusk", "gray", "mist"), keep=True))
    return px.outline(canvas.image, grow=False).crop((16, 16, 32, 32))


def crate() -> Image:
    canvas = Canvas(14, 14, "bark").rect(0, 0, 14, 11, "brown").rect(2, 2, 10, 7, "bark")
    canvas.line(2, 2, 11, 8, "brown", 2).line(2, 8, 11, 2, "tan").line(0, 0, 13, 0, "cream")
    canvas.line(0, 0, 0, 10, "tan").line(1, 12, 12, 12, "brown")
    for x, y in ((1, 1), (12, 1), (1, 9), (12, 9)):
        canvas.pixel(x, y, "silver")
    return px.outline(canvas.image)


def sand() -> Image:
    random, canvas = Random(2), Canvas(400, 304, "tan")
    legend = {"c": "cream", "b": "brown", "g": "green", "f": "forest"}
    marks = {
        "...ccc..... ccc...ccc.. .........cc": 46,
        "c": 220,
        "b": 160,
        "cb bb": 26,
        "b.b.. .b.b. ..b.. ..bb. ....b": 12,
        "g.f.g .gff. .bfb.": 12,
    }
    for art, count in marks.items():
        for _ in range(count):
            canvas.paste(px.sprite(art, legend), random.randrange(400), random.randrange(304))
    return canvas.image


def images() -> dict[str, Art]:
    sheets, empty = {}, star(("ink", "night", "night", "night"))
    for name, ramp in PAINTS.items():
        hulls = [hull(ramp, roll) for roll in range(3)]
        sheets[name] = px.strip([*hulls, turret(ramp), wreck(ramp), star(ramp), empty])
    return {
        "logo": px.logo("TANKS", px.STEEL[1:], size=(26, 30), weight=8, slant=0.2, rim="orange"),
        "walls": px.strip([wall(joined) for joined in range(16)]),
        "crate": crate(),
        "sand": sand(),
        "shot": px.outline(px.ball(5, ("silver", "white", "white", "white"))),
        **sheets,
    }
