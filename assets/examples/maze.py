"""The images of the maze example: a mouse, four cats, and hedges in three seasons."""

from random import Random
from typing import NamedTuple

from PIL.Image import Image

from arcadekit import Grid
from assets.examples.saving import FOLDER, Art, Loop
from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas

# L, M and D are the coat from light to dark, and c is the muzzle and paws.
CAT = {
    "down": """
        .L..........M. .LL........MM. .LpL......MpM. .LpLLLDDLMMpM. LLLLLLDDMMMMMM
        LLwwwMMMMwwwMD LMwkkMMMMkkwMD LMwkkMMMMkkwMD MMMMMcppcMMMDD .MMMccccccMDD.
        ..DDDckkcDDD.. ...MMMccMMD... ...MMMccMDD...
    """,
    "up": """
        .L..........M. .LL........MM. .LML......MDM. .LMLLLDDLMMDM. LLLLLLDDMMMMMM
        LLLMDMDDMDMMMD LMMMDMMMMDMMMD LMMMMMMccMMMDD MMMMMMMccMMMDD .MMMMMMLDMMDD.
        ..DDDDDLDDDD.. ...MMMLLDMD... ...MMMMDDDD...
    """,
    "right": """
        .....L......M. .....LL....MM. .c...LpL..MpM. c....LLLDDMMM. L...LLLLDMMMMM
        L...LMMwwwMMww M...LMMwkkMMkk .M..MMMwkkMMkk .MLLDMMMMMcppc .LDLMDMMMccccc
        .LDMDMDDDDckk. .MMMMMMMMMD... .MDDDDDDMDD...
    """,
    "nap": """
        .............. .............. .............. ......L.....M. ......LL...MM.
        ..LLLLLpLLMpM. .LLDLDLLLDMMMM LLMDMDLMMMMMMM LMMMMDMkkMMkkD MMMMMDMMMppMMD
        MDMMMMDMccccD. .MLLLLccDDDD.. ..DDDDcc.cc...
    """,
}
MOUSE = {
    "down": """
        .LLL......MMM. LpppL....MpppM LpppL....MpppM LpppLLLLMMpppM .LLLLLLLMMMMM.
        ..LLLLMMMMMD.. ..LLwkMMwkMD.. ..LMkkMMkkMD.. .wMMMccccMMDw. ...MMcppcMD...
        ....rrwwrr.... ....LMrrMD.... ....MMccDD....
    """,
    "up": """
        .LLL......MMM. LLLLM....MMMMD LLMMM....MMMDD LMMMDLLLMMMMDD .MMDLLLLMMMDD.
        ..LLLLMMMMMD.. ..LLMMMMMMMD.. ..LMMMMMMMDD.. ..MMMMMMMDDD.. ...MMMDDDDD...
        ....rrrrrr.... ....LMMpMD.... ....MMMpDD....
    """,
    "right": """
        ...LLLL....... ..LppppM.DD... ..LppppMDDDD.. ..LppppLLLMD.. ...LppLLLLMM..
        ....MLLLLwkM.. p....LMMMkkMM. p....MMMMMMccp .p...MMMMccccp .p.rr.DDDDcw..
        ..pLLrrrrr.... ..LMMMMccD.... ..MMMDDccD....
    """,
}
COATS = {
    "hunter": ("coral", "red", "crimson"),
    "ambusher": ("pink", "magenta", "purple"),
    "drifter": ("gold", "orange", "rust"),
    "coward": ("cyan", "teal", "forest"),
    "frightened": ("sky", "blue", "navy"),
}
LEGEND = {"p": "pink", "w": "white", "k": "ink", "c": "cream", "r": "red"}
CHILLI = """
    .......gg. ......gG.. ....ggggG. ...oorrgG. ...owrrrR. ...oorrrR. ..oorrrRR.
    ..orrrrR.. .orrrRR... orrRRR.... .RR.......
"""


class Season(NamedTuple):
    leaves: tuple[str, str, str]
    front: str
    berry: str
    ground: str
    specks: str


SEASONS = {
    "spring": Season(("forest", "green", "lime"), "forest", "pink", "pine", "forest"),
    "autumn": Season(("crimson", "rust", "orange"), "wine", "gold", "night", "bark"),
    "winter": Season(("silver", "mist", "white"), "teal", "sky", "dusk", "slate"),
}


def poses(art: dict[str, str], legend: dict[str, str], paw: str) -> dict[str, Loop]:
    """A trot for each of the four headings."""
    loops = {}
    for tag in ("down", "up", "right"):
        body, frames = px.sprite(art[tag], legend), []
        for lift, stride in ((0, 0), (1, 1), (0, 0), (1, -1)):
            canvas = Canvas(16, 18)
            for side, x in ((1, 4), (-1, 9 if tag == "right" else 10)):
                if tag == "right":
                    canvas.rect(x - 1 + side * stride, 14, 2, 3 - lift, paw)
                else:
                    canvas.rect(x, 14, 2, 3 - (side == stride) * 2, paw)
            frames.append(px.outline(canvas.paste(body, 1, 2 - lift).image, grow=False))
        loops[tag] = Loop(frames, 90)
    return loops | {"left": Loop([px.mirror(frame) for frame in loops["right"].frames], 90)}


def cat(name: str) -> dict[str, Loop]:
    legend = LEGEND | dict(zip("LMD", COATS[name], strict=True))
    if name == "frightened":
        legend |= {"k": "white", "w": "navy", "c": "mist", "p": "navy"}
    curled, naps = px.sprite(CAT["nap"], legend), []
    for breath in (0, 1):
        canvas = Canvas(16, 18).paste(curled, 1, 4).paste(curled.crop((0, 0, 6, 9)), 1, 4 - breath)
        canvas.paste(px.sprite("www .w. www", LEGEND), 2 + breath, 3 - 2 * breath)
        naps.append(px.outline(canvas.image, grow=False))
    return poses(CAT, legend, legend["c"]) | {"nap": Loop(naps, 500)}


def mouse() -> dict[str, Loop]:
    loops = poses(MOUSE, LEGEND | {"L": "white", "M": "mist", "D": "silver"}, "pink")
    spin = []
    for turn, tag in enumerate(("down", "left", "up", "right")):
        star = px.sprite(".y. ywy .y.", {"y": "yellow", "w": "white"})
        canvas = Canvas(16, 18).paste(loops[tag].frames[0])
        spin.append(canvas.paste(star, (0, 6, 13, 6)[turn], (1, 0, 1, 3)[turn]).image)
    return loops | {"dizzy": Loop(spin, 70)}


def hedge(joined: int, season: Season) -> Image:
    """Drawn with its neighbours' ends on a larger canvas, so that the pieces meet."""
    top = Canvas(48, 48).rect(18, 17, 12, 10, "white", 3)
    arms = {1: (18, 0, 12, 22), 2: (24, 17, 24, 10), 4: (18, 22, 12, 26), 8: (0, 17, 24, 10)}
    for bit, arm in arms.items():
        if joined & bit:
            top.rect(*arm, "white")
    dark, leaf, light = season.leaves
    leaves, random = Canvas(48, 48, leaf), Random(joined)
    for y in range(0, 48, 4):
        for x in range(y % 8 // 2, 48, 4):
            if random.random() < 0.7:
                leaves.line(x, y + 2, x + 1, y + 2, dark).pixel(x + 2, y + 1, dark)
            if random.random() < 0.5:
                leaves.pixel(x, y, light)
    x, y = random.randrange(20, 27), random.randrange(19, 24)
    if joined not in (5, 10):
        leaves.rect(x, y, 2, 2, season.berry).pixel(x, y, "white")
    canvas = Canvas(48, 48)
    for drop in (4, 2):
        canvas.paste(px.silhouette(top.image, season.front), 0, drop)
    canvas.paste(px.bevel(px.clip(leaves.image, top.image), season.leaves, keep=True))
    return px.outline(canvas.image, grow=False).crop((16, 16, 32, 32))


def ground(name: str, season: Season) -> Image:
    random, canvas = Random(name), Canvas(304, 336, season.ground)
    for _ in range(260):
        x, y = random.randrange(304), random.randrange(32, 336)
        canvas.pixel(x, y, season.specks).pixel(x + 1, y + 1, season.specks)
        canvas.pixel(x + 2, y, season.specks)
    canvas.rect(0, 0, 304, 32, "ink")
    basket = Canvas(18, 10).ellipse(0, 0, 18, 10, "brown").ellipse(0, 0, 18, 8, "tan")
    basket.ellipse(2, 1, 14, 6, "wine")
    text = (FOLDER / "maze" / f"{name}.txt").read_text(encoding="utf-8")
    for column, row in Grid.parse(text, "#.-*CM").find("C"):
        canvas.paste(px.outline(basket.image), 16 * column - 2, 16 * row + 39)
    return canvas.image


def images() -> dict[str, Art]:
    gold = {"y": "yellow", "g": "gold", "o": "orange"}
    hot = {"g": "lime", "G": "green", "o": "coral", "w": "white", "r": "red", "R": "crimson"}
    chilli = px.outline(px.sprite(CHILLI, hot))
    glows = [px.outline(chilli, colour) for colour in ("orange", "yellow", "white", "yellow")]
    bobs = [Canvas(14, 17).paste(glow, 0, (2, 1, 0, 1)[n]).image for n, glow in enumerate(glows)]
    title = px.logo("MAZE", px.GOLD, size=(26, 30), weight=8, bounce=(0, 3), rim="green")
    logo = Canvas(title.width + 44, title.height).paste(title, 22)
    logo.paste(cat("hunter")["right"].frames[1], 2, 20)
    logo.paste(mouse()["right"].frames[1], title.width + 26, 20)
    return {
        "logo": logo.image,
        "mouse": mouse(),
        "cheese": px.outline(px.sprite("..yy. yyyyy ggogg goggo", gold)),
        "chilli": Loop(bobs, 130),
        **{name: cat(name) for name in COATS},
        **{name: px.strip([hedge(n, each) for n in range(16)]) for name, each in SEASONS.items()},
        **{f"{name}_ground": ground(name, each) for name, each in SEASONS.items()},
    }
