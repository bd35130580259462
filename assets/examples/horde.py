"""The images of the horde example: three heroes, and what walks a graveyard at night."""

from random import Random

from PIL.Image import Image

from assets.examples.saving import Art, Loop
from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas

LEGEND = {
    "k": "ink", "w": "white", "m": "mist", "s": "silver", "g": "gray", "d": "slate",
    "c": "cream", "t": "tan", "b": "brown", "y": "yellow", "o": "gold", "O": "orange",
    "u": "rust", "r": "red", "R": "crimson", "l": "lime", "G": "green", "F": "forest",
    "p": "pink", "M": "magenta", "P": "purple", "S": "sky", "B": "blue", "N": "navy",
    "C": "cyan", "T": "teal",
}  # fmt: skip
# Each body, and the colour of its legs.
WALKERS = {
    "witch": ("""
        .......SB..... ......SBN..... .....SBBN...C. .....SBBBN.CwC ....ooyooo..C.
        .SSSBBBBBBNNb. ..OOccccccOOb. ..OcckcckcOOb. ..OcckcckctOb. ..OOcccptOOub.
        ...SSBooBBNcc. ..cSBBBBBBNNb. ...SBBBBBBN.b. ..SBBBBBBNNN..
    """, "brown"),
    "monk": ("""
        ....yyyyyy.... ...y......y... ....yyyyyy.... ....cwccct.... ...cwccccct...
        ...cckcckct... ...cckcckct... ...mccccctm... ....mwwwmm.... ..pprmwmrrRR..
        .pprrrmrrrrRR. .ccryooooortt. ...prrrrrrR... ..pprrrrrRRR..
    """, "tan"),
    "elf": ("""
        ........rr.... .....llGr..... ....llGGGF..t. ...lGGGGGGF.mt c..yyyyyooo.mt
        .ccyccccccocmt ..ccckcckcctmt ...cckcckct.mt ....cccptt..mt ...RrrrrrRRcct
        ..clGGGGGGF.mt ...bbboobbb.t. ...lGGGGGGF... ...lG.GG.FF...
    """, "brown"),
    "zombie": ("""
        ...FFlFF.... ..llllGGG... .llllGGGGF.. .lwwlGGwGF.. .lwkGGGrGF.. .lGGGGGGGF..
        ..GkwkkGF... ..GGGGGFF... lGttbbbbblG. GFtbbbRbbGF. ..tbbbbbb... ..b.bb.bb...
    """, "slate"),
    "bones": ("""
        ..wwwwmm...m .wwwwmmms..m .wkkwmkks..m .wkrmmrks..m .mmmkkmss..s ..mmmmms..ooo
        ..mkmkms...b .m..ms..smm. m.wwmmms.... m...ms...... ..wmmmss.... ...mmss.....
    """, "mist"),
}  # fmt: skip
BAT = (
    "M....P..P....P MM...MPPP...PP MPM.MyPPyP.PPP MPPPMPPPPPPPPP .P.PPPwwPPP.P. ......PP......",
    ".....P..P..... .....MPPP..... ..MMMyPPyPPP.. .MPPMPPPPPPPP. MPPP.PwwP.PPPP MP....PP....PP",
)
SKULL = """
    o...y..oo..o...O oo.yyo.oo.ooO.OO yyoyyooyoooOOOOO yyrryooCCooOrrOO ooooooOOOOOOOuuu
    .wwwwwwwmmmmmms. wwwwwwwmmmmmmmss wwkkkkwmmmkkkkss wkkrrkkmmkkrrkks wkkryrkmmkryrkks
    wwkkkkmmmmkkkkss .wwmmmmkkmmmmss. ..mmmmkkkkmmss.. ...mmmmmmmmss... ...mkwkwwkwks...
    ...kkkkkkkkkk... ...mkmkmmksks... ....mmmmssss....
"""


def on_shadow(figure: Image) -> Image:
    width, height = figure.width, figure.height + 2
    canvas = Canvas(width, height).ellipse(width // 6, height - 5, width - width // 3, 5, "night")
    return canvas.paste(figure).image


def walker(art: str, legs: str, milliseconds: int) -> Loop:
    body, frames = px.sprite(art, LEGEND), []
    width, height = body.width + 2, body.height + 6
    for lift, stride in ((0, 0), (1, 1), (0, 0), (1, -1)):
        canvas = Canvas(width, height)
        for side, x in ((1, width // 2 - 4), (-1, width // 2)):
            canvas.rect(x, height - 6, 2, 3 if side == stride else 5, legs)
        frames.append(on_shadow(px.outline(canvas.paste(body, 1, 2 - lift).image, grow=False)))
    return Loop(frames, milliseconds)


def bat() -> Loop:
    wings = [px.outline(px.sprite(art, LEGEND)) for art in BAT]
    return Loop(
        [on_shadow(Canvas(16, 15).paste(wings[n], 0, 2 - 2 * n).image) for n in (0, 1)], 140
    )


def pumpkin() -> Loop:
    frames = []
    for hop, squash in ((0, 2), (2, 0), (4, 0), (2, 0)):
        width, height = 20 + squash, 16 - squash
        body = Canvas(width, height).paste(px.ball((width, height), ("bark", *px.GOLD[:4])))
        for x in (width // 2 - 5, width // 2 + 4):
            body.line(x, 2, x, height - 3, "rust")
        face = ".k......k. kyk....kyk kyyk..kyyk .......... kk.kkkk.kk .kyykkyyk. ..kkyykk.."
        body.paste(px.sprite(face, LEGEND), width // 2 - 5, height // 2 - 3)
        top = 23 - hop - height
        canvas = Canvas(24, 24).paste(body.image, 12 - width // 2, top)
        canvas.paste(px.sprite(".lG lG. GF.", LEGEND), 11, top - 2)
        frames.append(on_shadow(px.outline(canvas.image, grow=False)))
    return Loop(frames, 130)


def king() -> Loop:
    frames = []
    for step, lift in enumerate((0, 1, 2, 1)):
        hem = [(36 - 4 * n, 47 - 4 * ((n + step) % 2)) for n in range(9)]
        cloak = Canvas(46, 50).polygon([(12, 17), (28, 17), (35, 25), *hem, (5, 25)], "white")
        canvas = Canvas(46, 50).paste(px.bevel(cloak.image, px.RED[:3], 2))
        canvas.polygon([(16, 20), (24, 20), (26, 43), (14, 43)], "night")
        for y in range(25, 37, 3):
            canvas.line(16, y, 24, y, "silver")
        canvas.line(20, 22, 20, 39, "mist").rect(6, 18, 29, 5, "mist", 2)
        for x in range(8, 34, 4):
            canvas.pixel(x, 20 + x // 4 % 2, "ink")
        canvas.paste(px.outline(px.sprite(SKULL, LEGEND)), 11, 2)
        canvas.rect(39, 12, 2, 34, "gold").line(40, 12, 40, 45, "rust")
        canvas.paste(px.ball(8, px.GREEN), 36, 5).paste(px.ball(5, px.STEEL[2:]), 36, 28)
        canvas.paste(px.ball(5, px.STEEL[2:]), 2, 29)
        frames.append(on_shadow(px.outline(Canvas(46, 52).paste(canvas.image, 0, 2 - lift).image)))
    return Loop(frames, 160)


def ground() -> Image:
    """It is all flat and dim, so that nothing looks as if it were in the way."""
    random, canvas = Random(3), Canvas(320, 320, "pine")

    def scatter(image: Image, count: int) -> None:
        for _ in range(count):
            canvas.paste(image, random.randrange(320), random.randrange(320), wrap=True)

    for width, colour in ((70, "night"), (44, "forest"), (30, "night"), (26, "forest")):
        patch = Canvas(width, width)
        for _ in range(width * width // 14):
            x, y = (random.gauss(width / 2, width / spread) for spread in (5, 8))
            patch.pixel(round(x), round(y), colour)
        scatter(patch.image, 6)
    scatter(px.sprite("F...F .F.F. .FFF.", LEGEND), 90)
    scatter(px.sprite("..F.. F.F.F .FFF.", LEGEND), 40)
    scatter(px.sprite(".P. PgP .P. .F.", LEGEND), 14)
    scatter(px.sprite("d....d .dddd. d....d", LEGEND), 7)
    for x, y in ((30, 40), (56, 44), (82, 38), (210, 110), (236, 116), (120, 230), (280, 270)):
        stone = Canvas(14, 22).rect(0, 0, 14, 22, "white", 4).rect(0, 12, 14, 10, "white")
        slab = Canvas(14, 22).paste(px.bevel(stone.image, ("night", "dusk", "slate")))
        slab.rect(6, 4, 2, 10, "night").rect(3, 7, 8, 2, "night").line(3, 17, 10, 17, "night")
        slab.paste(px.sprite("F... FF.. FFF.", LEGEND), 0, 19)
        canvas.paste(px.outline(slab.image, "night"), x, y)
    return canvas.image


def images() -> dict[str, Art]:
    gem = px.outline(px.sprite("..C.. .CwC. CwCCT CCCTT .CTT. ..T..", LEGEND))
    spark = "...o... ..oyo.. .oywyo. oywwwyo .oywyo. ..oyo.. ...o..."
    turned = "....... .O.o.O. ..ywy.. .owwwo. ..ywy.. .O.o.O. ......."
    return {
        "logo": px.logo("HORDE", px.GREEN, size=(26, 32), weight=8, bounce=(0, 3), rim="purple"),
        "ground": ground(),
        "gem": gem,
        "spark": Loop([px.outline(px.sprite(art, LEGEND), "rust") for art in (spark, turned)], 60),
        "bat": bat(),
        "pumpkin": pumpkin(),
        "king": king(),
        **{name: walker(*each, 190 if name == "zombie" else 110) for name, each in WALKERS.items()},
    }
