"""The images that the picker and every game share."""

import math
from random import Random

from PIL.Image import Image

from assets.common import font
from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas, Ramp

LEGEND = {
    "k": "ink",
    "n": "night",
    "d": "dusk",
    "s": "slate",
    "g": "gray",
    "v": "silver",
    "w": "white",
    "W": "wine",
    "C": "crimson",
    "R": "red",
    "O": "coral",
    "o": "orange",
    "G": "gold",
    "Y": "yellow",
    "L": "lime",
    "E": "green",
    "N": "navy",
    "B": "blue",
    "c": "cyan",
    "P": "purple",
    "M": "magenta",
    "p": "pink",
}

HEART = """
.OO.RR.
OwORRRC
OORRRRC
.RRRRC.
..RRC..
...C...
"""

CABINET = """
.MppppppppppppppppppppM.
MpYYYYYYYYYYYYYYYYYYYYMP
MpGGGGGGGRwwwwRGGGGGGoMP
MpRRRRRRRwwwwwwRRRRRRCMP
MpoooooooRwwwwRoooooooMP
.MPPPPPPPPPPPPPPPPPPPPP.
.MPkkkkkkkkkkkkkkkkkkPP.
.MPkBBBNNNNNNNNNNNNNkPd.
.MPkBBNNLNNNNLNNNwNNkPd.
.MPkBNNNNLLLLNNNNNNNkPd.
.MPkNNNNLkLLkLNNNNNNkPd.
.MPkNwNLLLLLLLLNNNNNkPd.
.MPkNNNENENNENENNNNNkPd.
.MPkNNNNNNNNNNNNYNNNkPd.
.MPkNNNNNNNNNNNNcNNNkPd.
.MPkNORNNNNNNNNcccNNkPd.
.MPkkRCkkkkkkkkkkkkkkPd.
.MggggwgggggggggggggggP.
MvvvvkwkvvvvRRvccvYYvvvP
MvvvvvkvvvvvCCvBBvoovvvP
MppppppppppppppppppppppP
PPPPPPPPPPPPPPPPPPPPPPPd
.Pddddddddddddddddddddd.
.MPPPPPPssssssssPPPPPPd.
.MPcPPPPsGoddGodPPPPcPd.
.MPccPPPsGoddGodPPPccPd.
.MPBccPPsdddddddPPccBPd.
.MPPBBPPsdkkkkddPPBBPPd.
.MPPPPPPPPPPPPPPPPPPPPd.
.Pddddddddddddddddddddd.
"""

CARPET_SHAPES = (
    "...#... ...#... ..###.. ####### ..###.. ...#... ...#...",
    "....####... ...######.. #..#+####.# .###+++###. ...######.. ....####...",
    "#...#...#.. .#.#.#.#.#. ..#...#...#",
    "#...... ###.... #.###.. #...### #.###.. ###.... #......",
    "..###.. .#...#. #.....# #.....# #.....# .#...#. ..###..",
    "...### ..###. .###.. ###### ..###. .###.. .##... #.....",
    ".######. ##+##+## ######## .#.##.#. #......#",
    "##...## .##.##. ..###.. .##.##. ##...##",
)


def explosion() -> Image:
    """A flash, then puffs that fly apart and cool. Round and lit from within, as it is rotated."""
    random = Random(4)
    puffs = [
        (math.tau * (i + random.uniform(-0.3, 0.3)) / 9, random.uniform(0.7, 0.85) + i % 2 * 0.28)
        for i in range(9)
    ]
    cooling = ("slate", "gray", "silver", "crimson", "red", "orange", "gold", "yellow", "white")

    def cloud(spread: float, radius: float, core: float, ramp: Ramp, sparks: float = 0) -> Image:
        balls = [
            (spread * size * math.cos(angle), spread * size * math.sin(angle), radius * size)
            for angle, size in puffs
        ]
        if core:
            balls.append((0, 0, core))

        def colour(x: int, y: int) -> str | None:
            at = (x - 15.5, y - 15.5)
            for u, v, r in reversed(balls):
                if math.dist(at, (u, v)) <= r:
                    glow = 1 - (math.dist(at, (u * 0.82, v * 0.82)) / (r * 1.25)) ** 1.5
                    return px.shade(ramp, glow if (u or v) else glow * 0.8 + 0.3)
            return None

        image = px.outline(px.paint(32, 32, colour), "wine" if core else "night", grow=False)
        canvas = Canvas(32, 32).paste(image)
        for angle, size in puffs if sparks else ():
            reach = min(15, sparks * (2 - size))
            x, y = 15.5 + reach * math.cos(angle + 0.4), 15.5 + reach * math.sin(angle + 0.4)
            canvas.pixel(round(x), round(y), "yellow" if core else "orange")
        return canvas.image

    def star(long: float, short: float) -> list[tuple[float, float]]:
        reaches = [long, short, long * 0.7, short] * 4
        return [
            (15.5 + r * math.cos(i * math.tau / 16), 15.5 + r * math.sin(i * math.tau / 16))
            for i, r in enumerate(reaches)
        ]

    flash = Canvas(32, 32).polygon(star(13, 5.5), "yellow").polygon(star(9, 4), "white")
    return px.strip(
        [
            px.outline(flash.image, "orange", grow=False),
            cloud(5.5, 4.5, 8, cooling[5:], 12),
            cloud(7.5, 5.5, 8.5, cooling[4:], 14),
            cloud(8.5, 5.4, 7, cooling[3:8], 15),
            cloud(9.3, 4.8, 4, ("slate", "wine", "crimson", "red", "orange"), 16),
            cloud(10, 4, 0, ("slate", "gray", "silver", "orange"), 7),
            cloud(11, 2.8, 0, cooling[:3]),
            cloud(12, 1.4, 0, cooling[:2]),
        ]
    )


def broken() -> Image:
    """A cartridge with a dazed face on its label, split in two."""
    shell = Canvas(40, 42).rect(0, 0, 40, 35, "gray", 2).rect(3, 30, 34, 8, "gray")
    cart = Canvas(40, 42).rect(6, 37, 28, 5, "forest")
    for x in range(7, 33, 3):
        cart.rect(x, 38, 2, 4, "gold").pixel(x, 38, "rust").pixel(x + 1, 38, "rust")
    cart.paste(px.bevel(shell.image, px.STEEL[:5], 2))
    for y in range(6, 28, 3):
        for x in (1, 35):
            cart.rect(x, y, 4, 1, "slate").rect(x, y + 1, 4, 1, "silver")
    cart.rect(6, 4, 28, 25, "dusk", 1)
    cart.paste(px.gradient(26, 23, ("cream", "cream", "gold"), dither=0.5), 7, 5)
    cart.rect(7, 5, 26, 3, "red").rect(7, 8, 26, 1, "crimson")
    eye = px.sprite("WW.WW .WWW. .WWW. WW.WW", LEGEND)
    cart.paste(eye, 10, 13).paste(eye, 26, 13)
    cart.paste(px.sprite("..WWWWWWWWWW.. .WWWWWWWWWWWW. WW..........WW", LEGEND), 13, 22)
    cart.polygon([(10, 32), (16, 32), (13, 35)], "slate")
    crack = [(24, 0), (19, 7), (23, 13), (17, 19), (22, 27), (18, 33), (21, 41)]
    left = Canvas(40, 42).polygon([(0, 0), *crack, (0, 41)], "white").image
    right = Canvas(40, 42, "white").polygon([(0, 0), *crack, (0, 41)], None).image
    canvas = Canvas(48, 48)
    canvas.paste(px.outline(px.clip(cart.image, left)), 1, 1)
    return canvas.paste(px.outline(px.clip(cart.image, right)), 5, 3).image


def wall() -> Image:
    canvas = Canvas(64, 64, "night")
    random = Random(2)
    for index, rows in enumerate(CARPET_SHAPES):
        # A checkerboard of 16px cells, jittered to hide the grid.
        row, column = divmod(index, 2)
        x, y = 32 * column + 16 * (row % 2), 16 * row
        shape = px.shadow(px.sprite(rows, {"#": "dusk", "+": "night"}), alpha=255)
        canvas.paste(shape, x + random.randint(1, 5), y + random.randint(2, 6), wrap=True)
        confetti = px.sprite(random.choice(("dd dd", "k.. .k. ..k", "..k .k. k..")), LEGEND)
        canvas.paste(confetti, x + random.randint(20, 25), y + random.randint(4, 10), wrap=True)
    return canvas.image


def stars() -> Image:
    canvas = Canvas(128, 128, "ink")
    random = Random(7)
    kinds = ["n"] * 18 + ["d"] * 24 + ["s"] * 12 + ["N"] * 6 + [".n. nsn .n."] * 3 + [".d. dgd .d."]
    random.shuffle(kinds)
    # One star to a cell: clumps would give the repeat away.
    for index, kind in enumerate(kinds):
        x, y = index % 8 * 16 + random.randrange(16), index // 8 * 16 + random.randrange(16)
        canvas.paste(px.sprite(kind, LEGEND), x, y, wrap=True)
    return canvas.image


def button(size: int, radius: int, ramp: Ramp, symbol: Image, travel: int = 2) -> Image:
    """A cap on its side wall, then the same cap pushed down and lit. `ramp` has five colours."""
    width, height = size - 2, size - 2 - travel
    shape = Canvas(width, height).rect(0, 0, width, height, "white", radius).image
    frames = []
    for top, colours in ((0, ramp[1:4]), (travel, (ramp[1], *ramp[3:]))):
        canvas = Canvas(width, width).paste(px.silhouette(shape, ramp[0]), 0, travel)
        canvas.paste(px.bevel(shape, colours[::-1] if top else colours), 0, top)
        if size > 20:
            dish = Canvas(width - 6, height - 6)
            dish.rect(0, 0, width - 6, height - 6, "white", max(1, radius - 3))
            canvas.paste(px.bevel(dish.image, (ramp[3], ramp[2], ramp[1])), 3, top + 3)
        x, y = (width - symbol.width) // 2, (height - symbol.height) // 2 + top
        canvas.paste(px.shadow(symbol, 0, 1, ramp[0], 255), x, y)
        frames.append(px.outline(canvas.image))
    return px.strip(frames)


def arrow_button() -> Image:
    """Lit evenly all round, since it is shown at four rotations."""
    arrow = Canvas(14, 14).rect(4, 7, 6, 7, "white")
    for y in range(7):
        arrow.rect(6 - y, y, 2 + 2 * y, 1, "white")
    frames = []
    for inset, ramp in ((0, ("dusk", "gray", "slate")), (1, ("navy", "cyan", "teal"))):
        canvas = Canvas(28, 28)
        for step, colour in enumerate(("ink", *ramp), inset):
            canvas.rect(step, step, 28 - 2 * step, 28 - 2 * step, colour, 7 - step)
        frames.append(canvas.paste(px.outline(arrow.image, ramp[0]), 6, 6).image)
    return px.strip(frames)


def letter(char: str) -> Image:
    """A capital from the font, at twice the size."""
    glyph = px.sprite(font.drawn()[char][font.CAP_ROW :][:7], {"#": "white"})
    return px.paint(10, 14, lambda x, y: px.colour_at(glyph, x // 2, y // 2))


def build() -> None:
    neon = ("navy", "blue", "sky", "cyan", "white")
    images = {
        "explosion": explosion(),
        "heart": px.outline(px.sprite(HEART, LEGEND)),
        "logo": px.logo("ARCADEKIT", ("crimson", *px.GOLD[1:]), size=(21, 28), ramps={6: neon}),
        "icon": px.centre(px.outline(px.sprite(CABINET, LEGEND)), 32, 32),
        "broken": broken(),
        "wall": wall(),
        "stars": stars(),
        "pad_arrow": arrow_button(),
        "pad_a": button(32, 14, px.RED, letter("A")),
        "pad_b": button(32, 14, ("dusk", *px.BLUE[:4]), letter("B")),
        "pad_menu": button(18, 3, ("night", *px.STEEL[:4]), px.sprite(["ww..ww"] * 7, LEGEND), 1),
    }
    for name, image in images.items():
        px.save(image, "common", name)
