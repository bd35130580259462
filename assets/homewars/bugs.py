"""HomeWars' four bugs: a round mite, a wide moth, a leggy spider and a spiked virus."""

import math

from PIL.Image import Image

from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas

WIDTH, HEIGHT = 23, 21
BEATS = (-1, 0, 1, 0)
# fmt: off
LEGEND = {
    "k": "ink", "n": "night", "d": "dusk", "s": "slate", "g": "gray", "v": "silver", "m": "mist",
    "w": "white", "W": "wine", "C": "crimson", "R": "red", "O": "coral", "r": "rust",
    "o": "orange", "G": "gold", "Y": "yellow", "b": "brown", "t": "tan", "e": "cream",
    "F": "forest", "E": "green", "L": "lime", "N": "navy", "B": "blue", "S": "sky", "T": "teal",
    "c": "cyan", "P": "purple", "M": "magenta", "p": "pink",
}
# fmt: on

MITE = """
....YYrGG....
..YYwYrGGGo..
.YwwYGrGGGoo.
.YYrrGrGrroo.
YYGrrGrGrrGor
YGGGGGrGGGoor
GGGoorrroooor
oorkkrrrkkrrr
.rwwwkrkwwwr.
.rwwkkrkkwwr.
..wwkwrwkww..
...rrrrrrr...
....w...w....
"""

MOTH = """
G.....G
.G...G.
..eet..
.eweet.
.eeett.
eeeettb
RRetbRR
RwRtRwR
.RRtRC.
.eettb.
..btb..
..ett..
..bbb..
...t...
"""

MOTH_WINGS = (
    "mmS..... mwmS.... SmSSS... SBNBSS.. SNYNSSS. .BNBSSSB .BSSSSBB ..BBBBBN ....NNNN"
    " ....SSBB ...SmSBN ...SBBN. ...BN...",
    "........ ........ mmmSS... mwSSSSS. SBNBSSSS SNYNSSSB BBNBSSBB .BBBBBBN ...NNNNN"
    " ...SSSBB ..SmSBBN ..SBBN.. ..BN....",
    "........ ........ ........ ....mmS. ..mmSSSS .mSBNBSB mSSNYNBB SSBBNBBN BBBNNNNN"
    " BN.SSSBB ...SmBBN ....SBN. ....BN..",
)

SPIDER = """
...ppM...
.ppwpMMP.
.pwYYYMP.
ppMMYMMPP
pMMYYYMPP
.MMMMMPP.
..PPPPP..
.MpMMMMP.
MwwkMkwwP
MwkkMkkwP
.PMMMMPP.
..w.P.w..
..m...m..
"""

EYE = """
FFk...kFF
.wwkkkww.
wwwRRRwwm
wwRwkkRwm
mwRkkkRmv
.mmRRRmv.
...vvv...
"""


def sprite(art: str) -> Image:
    return px.sprite(art, LEGEND)


def finish(limbs: Canvas, body: Image, top: int) -> Image:
    """The limbs and their mirror image, under the body, outlined."""
    limbs.paste(px.mirror(limbs.image)).paste(body, (WIDTH - body.width) // 2, top)
    return px.outline(limbs.image, grow=False)


def mite(beat: int) -> Image:
    legs = Canvas(WIDTH, HEIGHT)
    for index, y in enumerate((6, 10, 14)):
        step = beat * (index % 2 * 2 - 1)
        legs.line(6, y, 3, y + index - 1 + step, "tan").pixel(3, y + index + step, "cream")
    return finish(legs, sprite(MITE), 4 - abs(beat))


def moth(beat: int) -> Image:
    return finish(Canvas(WIDTH, HEIGHT).paste(sprite(MOTH_WINGS[beat + 1]), 1, 4), sprite(MOTH), 3)


def spider(beat: int) -> Image:
    legs = Canvas(WIDTH, HEIGHT)
    joints = (((4, 2), (2, 4)), ((3, 7), (1, 10)), ((4, 12), (2, 16)), ((6, 15), (6, 18)))
    for index, ((knee_x, knee_y), (foot_x, foot_y)) in enumerate(joints):
        step = beat * (index % 2 * 2 - 1)
        legs.line(9, 7 + 2 * index, knee_x, knee_y + step, "magenta")
        legs.line(knee_x, knee_y + step, foot_x, foot_y + step, "pink")
    return finish(legs, sprite(SPIDER), 3)


def virus(frame: int) -> Image:
    canvas = Canvas(WIDTH, HEIGHT)
    for spike in range(6):
        angle = (spike + frame / 4) * math.tau / 6
        x, y = round(11 + 8.3 * math.cos(angle)), round(10 + 8.3 * math.sin(angle))
        canvas.line(11, 10, x, y, "green").paste(sprite(".L. LYE .E."), x - 1, y - 1)
    canvas.paste(px.ball(13, px.GREEN), 5, 4).paste(sprite(EYE), 7, 7)
    return px.outline(canvas.image, grow=False)


def scraps(ramp: str) -> Image:
    """Four bits of wreckage, in the three legend colours of `ramp`, light to dark."""
    shapes = (".12 123 23.", "12.. .23. ..33", "112 2.3", "1... 22.. .233")
    legend = {digit: LEGEND[key] for digit, key in zip("123", ramp, strict=True)}
    return px.strip([px.centre(px.outline(px.sprite(s, legend)), 6, 6) for s in shapes])


def build() -> None:
    for face, bug in enumerate((mite, moth, spider), 1):
        px.save(px.strip([bug(beat) for beat in BEATS]), "homewars", f"bug{face}")
    px.save(px.strip([virus(frame) for frame in range(4)]), "homewars", "bug4")
    for face, ramp in enumerate(("etb", "Grb", "SBN", "MPd", "EFF", "vgs")):
        px.save(scraps(ramp), "homewars", f"scraps{face}")
