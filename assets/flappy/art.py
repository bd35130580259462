"""Flappy's images: the birds, the course and, from the two modules beside this, the rest."""

import math

from PIL.Image import Image

from assets.flappy import coast, signs
from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas

LEGEND = {
    "k": "ink",
    "d": "dusk",
    "s": "slate",
    "g": "gray",
    "v": "silver",
    "m": "mist",
    "w": "white",
    "C": "crimson",
    "R": "red",
    "O": "coral",
    "o": "orange",
    "G": "gold",
    "Y": "yellow",
    "r": "rust",
    "b": "brown",
    "t": "tan",
    "c": "cyan",
    "T": "teal",
    "p": "pink",
}

PUFFIN = """
........tttbb.GGG......
......tttbbbbGwccG.....
.....ttbbrrrrGccTG.....
....tbbrrbbbbbGGG......
....tbbbbwwwwwwww......
....bbbbwwwwwwkwwYOR...
...sbbbbwwwwwwkwwYORRR.
...ssbbmwwwwwwkwwYoRRRR
g.sssssmwwppwwwwwYkkkk.
sgsssssRmmwwwwwwmYooR..
.sssssROORRRRRRRRGoR...
..ddsssCRRRRRRCCC......
...dddmwwwwwwwmm.......
....ddvmwwwwwmmv.......
......vvmmmmvv.........
......ooo.ooo..........
"""
OPEN_EYE = ((14, 5), (14, 6), (14, 7))
CROSSED_EYE = ((13, 5), (15, 5), (14, 6), (13, 7), (15, 7))

# Each wing with its top left corner on the puffin, from the top of the beat to the bottom.
WINGS = (
    ("wm..... wmv.... mvgg... mvggg.. .gvggg. .gggggs ..ggggs ..sggss ...ssss", (1, 0)),
    ("wmvg...... wmvggg.... .mvggggg.. ..vgggggs. ...ssgggss .....ssss.", (-2, 5)),
    ("....ggggs. wmvvgggggs .wmvggggss ..mvsssss.", (-2, 10)),
    ("....gggs ...ggggs ..gggggs .vggggss .mvggss. wmvsss.. wmv.....", (1, 11)),
)
SCARVES = (
    "OR......... RRRR...ORRR .CCRRRRRCCC ....CCC....",
    "....ORR.... ..ORRRRRRRR ORRCC..CCCC RC.........",
)
FEATHERS = (
    "....ww ..wwwm .wwmm. .wmv.. v.....",
    "....vg ..vggs .vgss. .gss.. m.....",
    "...OR .ORRC ORC.. R....",
)
# Each bird's coat and face from dark to light, its scarf and goggles, and its crest.
PLUMAGE = {
    "puffin": ("dusk slate gray", "silver mist white", "crimson red coral gold", ""),
    "robin": ("bark brown tan", "rust orange gold", "navy blue sky silver", ""),
    "parrot": (
        "forest green lime",
        "orange yellow cream",
        "crimson red coral cyan",
        "R...... RR..R.. .RO.RO. .RRORRO ..RRRRR",
    ),
    "cockatoo": (
        "magenta pink white",
        "pink mist white",
        "teal cyan white gold",
        "Y..Y... GY.GY.. .GYYGY. ..GYYYY ...GGGG",
    ),
    "phoenix": (
        "wine crimson red",
        "orange gold yellow",
        "purple magenta pink white",
        "w...w.. mw.mw.w vmwvmwm .vmmmmm ..vvvvv",
    ),
}
# The view tints a ghost in its player's colour, so it is drawn pale.
GHOSTLY = {
    **dict.fromkeys(("dusk", "slate", "brown", "rust", "crimson", "teal"), "silver"),
    **dict.fromkeys(("gray", "tan", "red", "orange", "silver"), "mist"),
    **dict.fromkeys(("coral", "gold", "yellow", "pink"), "white"),
}

PIPE_LENGTH = 280
# A pipe's colours from left to right: "1" is the darkest of its ramp.
BARREL = "234456554544444343333323222121"
COPPER = ("wine", "crimson", "rust", "orange", "gold", "cream")
BRASS = ("rust", "orange", "gold", "gold", "yellow", "white")
IRON = ("dusk", "slate", "gray", "silver", "mist", "white")


def bird(name: str, beat: int, dazed: bool = False) -> Image:
    """One frame, with the middle of the body, which is the hit box, in its middle."""
    coat, face, trim, crest = PLUMAGE[name]
    legend = LEGEND | dict(zip("dsgvmwCROG", f"{coat} {face} {trim}".split(), strict=True))
    body = Canvas(23, 16).paste(px.sprite(PUFFIN, legend))
    if dazed:
        for points, colour in ((OPEN_EYE, legend["w"]), (CROSSED_EYE, "ink")):
            for x, y in points:
                body.pixel(x, y, colour)
    wing, (x, y) = WINGS[beat]
    frame = Canvas(36, 26)
    frame.paste(px.outline(px.sprite(SCARVES[beat % 2], legend)), 0, 10)
    if crest:
        frame.paste(px.outline(px.sprite(crest, legend)), 9, 0)
    frame.paste(px.outline(body.image), 5, 4)
    return frame.paste(px.outline(px.sprite(wing, legend)), 5 + x, 4 + y).image


def tube(width: int, height: int, ramp: px.Ramp, darker: int = 0) -> Image:
    def colour(x: int, _: int) -> str:
        return ramp[max(0, int(BARREL[x * len(BARREL) // width]) - 1 - darker)]

    return px.paint(width, height, colour)


def collar(width: int, height: int, ramp: px.Ramp) -> Image:
    """A riveted band."""
    band = Canvas(width, height).paste(tube(width, height, ramp))
    band.paste(tube(width, 1, (*ramp[1:], "white")))
    band.paste(tube(width, 1, ramp, darker=2), 0, height - 1)
    for x in (2, 9, 16, 23, 29):
        left = x * width // 32
        band.pixel(left, height // 2 - 1, "white").pixel(left, height // 2, ramp[0])
    return px.outline(band.image, corners=True)


def pipe() -> Image:
    """A lower pipe, mouth up. It is wider than its hit box, and exactly as long."""
    canvas = Canvas(36, PIPE_LENGTH).rect(2, 0, 32, PIPE_LENGTH, "ink")
    canvas.paste(tube(30, PIPE_LENGTH, COPPER), 3, 0)
    for y in range(56, PIPE_LENGTH, 52):
        canvas.paste(tube(30, 2, COPPER, darker=2), 3, y + 6).paste(collar(32, 4, IRON), 1, y)
    canvas.paste(tube(30, 3, COPPER, darker=2), 3, 12)
    return canvas.paste(collar(34, 10, BRASS)).image


def coin(width: int) -> Image:
    """A coin turned so that it looks this wide."""
    disc = Canvas(width, 18).rect(0, 0, width, 18, "gold", radius=width // 2 - 1).image
    face = Canvas(width, 18).paste(px.bevel(disc, ("orange", "gold", "white")))
    if width > 6:
        face.rect(2, 2, width - 4, 14, "orange", radius=width // 2 - 3)
        face.rect(3, 3, width - 5, 13, "yellow", radius=width // 2 - 3)
        face.rect(width // 2 - 1, 5, 3, 9, "orange").rect(width // 2 - 1, 5, 2, 8, "white")
    return px.centre(px.outline(face.image), 20, 20)


def puff(size: int, age: int) -> Image:
    """A knot of steam, whose balls drift apart and shrink as `age` goes from 0 to 4."""
    canvas = Canvas(size, size)
    for index, share in enumerate((0.5, 0.42, 0.56, 0.4, 0.48)):
        across = round(size * share * (1 - age / 5.2))
        turn, out = index * math.tau / 5 - 2, size * (0.2 + age * 0.05)
        x = round((size - across) / 2 + out * math.cos(turn))
        y = round((size - across) / 2 + out * math.sin(turn))
        canvas.paste(px.ball(max(across, 1), ("silver", "mist", "white", "white")), x, y)
    return canvas.image


def build() -> None:
    birds = {
        name: px.strip(
            [*(bird(name, beat) for beat in range(len(WINGS))), bird(name, 0, dazed=True)]
        )
        for name in PLUMAGE
    }
    feathers = [px.centre(px.outline(px.sprite(art, LEGEND)), 8, 8) for art in FEATHERS]
    images = {
        **birds,
        "ghost": px.recolour(birds["puffin"], GHOSTLY),
        "feather": px.strip(feathers),
        "pipe": px.strip([pipe(), px.mirror(pipe(), vertical=True)]),
        "coin": px.strip([coin(width) for width in (18, 16, 10, 4, 10, 16)]),
        "puff": px.strip([puff(11, age) for age in range(5)]),
        "steam": px.strip([puff(34, age) for age in range(5)]),
        **coast.images(),
        **signs.images(bird("puffin", 1)),
    }
    for name, image in images.items():
        px.save(image, "flappy", name)
