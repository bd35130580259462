"""The people and the creatures of the dungeon example, and their portraits."""

from PIL.Image import Image

from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas

LEGEND = {
    "i": "ink", "n": "night", "d": "dusk", "s": "slate", "a": "gray", "v": "silver", "m": "mist",
    "W": "white", "w": "wine", "c": "crimson", "r": "red", "o": "coral", "u": "rust",
    "O": "orange", "g": "gold", "y": "yellow", "b": "bark", "B": "brown", "t": "tan",
    "k": "cream", "F": "forest", "G": "green", "L": "lime", "N": "navy", "U": "blue", "S": "sky",
    "T": "teal", "C": "cyan", "p": "purple", "M": "magenta", "P": "pink",
}  # fmt: skip

HERO_FRONT = """
    .....rr..... ...rrorrr... ..roorrrrc.. .rorrrrrrcc. .rrwwwwwwcc. .rwkkkkkkwc. .rwkikkikwc.
    .rwkikkikwc. ..cwkkkkwc.. ..rccggccc.. .rorrrrrrcc. .krrrrrrcck. ..rrrrrccc..
"""
HERO_BACK = """
    .....rr..... ...rrorrr... ..roorrrrc.. .rorrrrrrcc. .rorrrrrrcc. .rrrrrrrrcc. .rrrrrrrccc.
    .crrrrrcccc. ..ccrrcccc.. ..rwwccwwc.. .rorrrrrrcc. .krrrrrrcck. ..rrrrrccc..
"""
HERO_SIDE = """
    ..rr........ ..rorrrr.... ..roorrrrr.. .rorrrrrrrr. .rrrrrwwwww. .rrrrwkkkkk. .crrrwkkikk.
    .crrrwkkikk. ..ccccwkkk.. ...rccccg... ..rorrrrrc.. .rorrrkkrc.. .crrrrrccc..
"""
SLIME = (
    """....LLLL.... ..LLWLLLLG.. .LLWLLLLLGG. .LLLiLLiLGG. LLLLiLLiLLGG LLLLLLLLLGGG
    GLLLLiiLGGGF .GGGGGGGGFF.""",
    """...LLLLLLLL... .LLWWLLLLLLGG. LLLLiLLLLiLGGG LLLLiLLLLiLGGG GLLLLLiiLLGGGF .GGGGGGGGGGFF.""",
)
BAT = (
    """M............M MM...p..p...MM MpM..pppp..MpM MppMpyppypMppM .MppppppppppM. .M.M.pWWp.M.M.
    ......pp......""",
    """.....p..p..... .....pppp..... ..MMpyppypMM.. .MppppppppppM. MppM.pWWp.MppM MpM...pp...MpM
    M............M""",
)
SKELETON = """
    ..mWWWWm.... .mWWWWWWv..m .WiiWWiiv..m .WirWWriv..m .mWWiiWWv..m ..WiWWiv...m ...vvvv...gg
    .mmWWWWmmvvB m..aWWa..... v.mWWWWv.... ...avva.....
"""
WISP = (
    """....C..... ...CC..C.. ..CCCC.C.. .CCWWCCC.. .CWWWWWCC. CCWNWWNWCT CWWNWWNWCT CWWWWWWWCT
    .CWWNNWCT. ..CCCCTT..""",
    """.....C.... ..C..CC... ..C.CCCC.. ..CCCWWCC. .CCWWWWWC. CCWNWWNWCT CWWNWWNWCT CWWWWWWWCT
    .CWWWWWCT. ..CCCCTT..""",
)
MOLE = """
    ....gyyg.... ..ggyWWygO.. .gggggggggO. .BBBBBBBBBb. .BmmBBBBmmb. .BmiBPPBimb. BBBBPPPPBBbb
    BBBBBkkBBBbb kBFGGGGGGFbk kkFGGGGGFFkk .BFGGGGGFFb. ..tt....tt..
"""
RAT = """
    .vv......vv. vPPv....vPPa vPPvvvvvvPPa .vvvvvvvvva. ..vivvvviv.. ..vivvvvia.. ...vvvvva...
    ....vPPa.... ..UUUWWUUN.. .vUUUggUUNa. ..UUUUUUNN.P ..PP....PPP.
"""
GHOST = """
    ...g.gg.g... ...gggggg... ..mWWWWWWm.. .mWWWWWWWWS. .mWNWWWWNWS. .mWNWWWWNWS. .mWWWSSWWWS.
    .SmWWWWWWSS. mmWWWWWWWWSS .mWWWWWWWmS. .mWWWWWWmSS. .mmWmmWmmSS. .m..mm..S.S.
"""


def drawn(art: str) -> Image:
    return px.outline(px.sprite(art, LEGEND))


def standing(figure: Image, lift: int = 0) -> Image:
    """In a frame that leaves its feet a little below the centre, over a shadow."""
    canvas = Canvas(18, 24)
    canvas.paste(px.silhouette(Canvas(12, 4).ellipse(0, 0, 12, 4, "ink").image, "ink", 110), 3, 16)
    return canvas.paste(figure, (18 - figure.width) // 2, 19 - figure.height - lift).image


def with_legs(art: str, stride: int, color: str) -> Image:
    body = px.sprite(art, LEGEND)
    canvas = Canvas(body.width, body.height + 2).paste(body)
    canvas.rect(3, body.height, 2, 1 if stride == 1 else 2, color)
    canvas.rect(7 if color == "brown" else 6, body.height, 2, 1 if stride == 3 else 2, color)
    return px.outline(canvas.image)


def sheet(rows: list[list[Image]]) -> Image:
    strips = [px.strip(row) for row in rows]
    canvas = Canvas(strips[0].width, len(strips) * strips[0].height)
    for index, strip in enumerate(strips):
        canvas.paste(strip, 0, index * strip.height)
    return canvas.image


def hero() -> Image:
    sides = (HERO_FRONT, HERO_BACK, HERO_SIDE)
    return sheet(
        [[standing(with_legs(art, step, "brown"), step % 2) for step in range(4)] for art in sides]
    )


def creatures() -> Image:
    rows = [
        [standing(drawn(art)) for art in SLIME],
        [standing(drawn(art), 4) for art in BAT],
        [standing(with_legs(SKELETON, stride, "mist")) for stride in (1, 3)],
        [standing(drawn(art), 3) for art in WISP],
    ]
    rows += [[standing(drawn(art), lift) for lift in (0, 1)] for art in (MOLE, RAT, GHOST)]
    return sheet(rows)


def queen(spread: int, is_dazzled: bool = False) -> Image:
    """The left half is drawn, and mirrored. `spread` is the width of a wing."""
    half = Canvas(28, 42)
    top = 14 if is_dazzled else 2 + (26 - spread) // 2
    lower = px.ball((spread * 2 // 3, 16), ("dusk", "purple", "magenta", "magenta"))
    upper = px.ball((spread, 22), ("purple", "magenta", "pink", "pink"), dither=0.5)
    half.paste(px.outline(lower, "cream"), 24 - lower.width, 22)
    half.paste(px.outline(upper, "cream"), 26 - spread, top)
    eye_x = 27 - spread * 2 // 3
    half.ellipse(eye_x - 3, top + 7, 9, 9, "wine").ellipse(eye_x - 2, top + 8, 7, 7, "gold")
    half.ellipse(eye_x, top + 10, 3, 3, "ink")
    half.ellipse(24, 20, 8, 19, "tan")
    for y in (27, 31, 35):
        half.line(25, y, 27, y, "brown")
    half.ellipse(21, 16, 14, 9, "white").ellipse(22, 9, 12, 11, "cream")
    half.rect(23, 13 + is_dazzled, 3, 1 if is_dazzled else 3, "crimson")
    half.line(24, 9, 19, 2, "cream").line(20, 5, 17, 5, "cream").line(21, 3, 21, 1, "cream")
    half.rect(24, 8, 4, 2, "gold").pixel(24, 7, "yellow").rect(27, 5, 1, 3, "yellow")
    return px.outline(Canvas(56, 42).paste(half.image).paste(px.mirror(half.image), 28, 0).image)


def mole_face() -> Canvas:
    face = Canvas(24, 24, "pine").ellipse(1, 18, 22, 12, "green")
    face.paste(px.outline(px.ball((18, 16), ("bark", "brown", "brown", "tan"))), 2, 5)
    face.paste(px.outline(px.ball((16, 14), px.GOLD).crop((0, 0, 16, 7))), 3, 1)
    face.rect(2, 8, 20, 1, "orange").rect(10, 3, 4, 3, "white")
    for x in (5, 13):
        face.ellipse(x, 10, 6, 6, "mist").rect(x + 2, 12, 2, 1, "ink")
    return face.ellipse(9, 15, 6, 4, "pink").pixel(10, 16, "white").rect(11, 19, 2, 2, "white")


def rat_face() -> Canvas:
    face = Canvas(24, 24, "wine").ellipse(2, 19, 20, 10, "blue")
    for x in (0, 14):
        face.ellipse(x, 1, 10, 10, "gray").ellipse(x + 2, 3, 6, 6, "pink")
    head = (
        Canvas(16, 17)
        .ellipse(0, 0, 16, 12, "silver")
        .polygon([(1, 8), (14, 8), (8, 16), (7, 16)], "silver")
    )
    face.paste(px.outline(px.bevel(head.image, px.STEEL[2:5])), 3, 4)
    face.rect(7, 10, 2, 3, "ink").pixel(7, 10, "white").rect(14, 11, 3, 1, "ink")
    face.line(2, 15, 8, 17, "white").line(21, 15, 15, 17, "white")
    return face.rect(10, 17, 4, 2, "pink").rect(11, 20, 1, 2, "white").rect(12, 20, 1, 2, "gold")


def ghost_face() -> Canvas:
    face = Canvas(24, 24, "navy").ellipse(2, 4, 20, 26, "sky").ellipse(3, 20, 18, 10, "mist")
    face.paste(px.ball((14, 16), ("sky", "mist", "white", "white")), 5, 5)
    face.rect(7, 3, 10, 3, "gold").rect(11, 4, 2, 1, "red")
    for x in (7, 11, 15):
        face.rect(x, 1, 2, 2, "yellow")
    for x in (8, 14):
        face.rect(x, 11, 2, 3, "navy")
    return face.pixel(8, 15, "cyan").rect(11, 17, 2, 1, "blue")


def queen_face() -> Canvas:
    face = Canvas(24, 24, "night")
    face.ellipse(-8, 6, 16, 20, "magenta").ellipse(16, 6, 16, 20, "magenta")
    face.ellipse(1, 16, 22, 12, "white")
    face.paste(px.outline(px.ball((14, 14), ("brown", "tan", "cream", "cream"))), 4, 5)
    face.rect(8, 4, 8, 3, "gold").rect(11, 1, 2, 3, "yellow")
    face.line(7, 6, 2, 0, "cream").line(16, 6, 21, 0, "cream")
    face.polygon([(6, 10), (10, 12), (10, 14), (7, 14)], "crimson").pixel(8, 12, "yellow")
    face.polygon([(17, 10), (13, 12), (13, 14), (16, 14)], "crimson").pixel(15, 12, "yellow")
    return face.rect(10, 17, 4, 1, "wine")


def faces() -> Image:
    return px.strip([face().image for face in (mole_face, rat_face, ghost_face, queen_face)])


def images() -> dict[str, Image]:
    return {
        "hero": hero(),
        "creatures": creatures(),
        "queen": px.strip([queen(26), queen(21), queen(15), queen(24, is_dazzled=True)]),
        "faces": faces(),
    }
