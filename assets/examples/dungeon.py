"""The rooms and the things of the dungeon example. One pixel here is two of the game's.

The game multiplies all of this by its light, so it is painted as if at noon.
"""

from pathlib import Path
from random import Random

from PIL.Image import Image

from assets.examples import dungeon_figures
from assets.examples.dungeon_figures import drawn
from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas

FOLDER = Path(__file__).parents[2] / "examples" / "dungeon" / "assets"
TILE = 16
ROOM_W, ROOM_H = 15 * TILE, 13 * TILE

POT = """
    ..tttttt.. ..BbbbbB.. ...uuub... .OOOuuuub. OkOOuuuuub OOkkkkkttb OOOuuuuubb
    .Ouuuuubb. ..uuubbb..
"""
CHEST = """
    .gttttttttttg. gyBBBBBBBBBBgO gyBBBBBBBBBBgO gybbbbggbbbbgO gggggyyyyggggO gObbbgiigbbbOO
    gOBBBBggBBBBOO gOBBBBBBBBBBOO OOOOOOOOOOOOOu
"""
BRAZIER = """
    .vmmmmmmmva. vibbuibubiia vabibbubbias .vvvaaaaass. ..vaaaasss.. ....asss.... ....vass....
    ..vvaaasss..
"""
SHRINE = """
    .....WC..... ....WWCT.... ...WWCCTT... ...WCCCTT... ..WWCCCTTT.. ..WCCWCTTT.. ...CCCCTT...
    ...CCCTTT... ....CCTT.... .....CT..... ............ ..mmmmmmva.. ...vvvaas... .mmmmmmmvva.
    .vvvvvaaaas.
"""
LANTERN = "..gg.. .g..g. gggggO gyWWyO gyWWyO gyyyyO gggOOO"
ITEMS = (
    "...tt... ...mm... ...mv... .mrrrrv. mrWrrrcv mrrrrrcv mrrrrccv .vvvvvv.",
    "...BB... ...tt... ..tttB.B .tyggtBB tyggggB. tggggOB. tgggOOB. .BBBBB..",
    "......yW .....Oy. ....rr.y ...rWr.. ..rrr... .rWr.... rrr..... cc......",
    ".mmm...... m...v..... m...vvvvvv v...a..a.a .vaa...a.a",
    ".CWW...... CC........ CC..SSSSSS CC..C..S.S .CCC...S.S",
    ".gg..gg. gPPggrrg gPWrrrcg grrrrrcg .grrrcg. ..grcg.. ...gg...",
    ".rr...rr. roorrrrrc roWrrrrrc rrrrrrrcc .rrrrrcc. ..rrrcc.. ...rcc... ....c....",
    "..yyg.. .yWggO. yWgyggO ygyggOO ygyggOO .gggOO. ..OOO..",
)
FLAMES = (
    "...O... ..OO... ..OgO.. .OgyO.. .OyygO. OgyWyO. OyWWygO .OyWyO.",
    "....O.. ...OO.. ..OgO.. ..OygO. .OgyyO. .OyWygO OgyWWyO .OyWyO.",
    "..O.... ....O.. ...OO.. ..OgOO. .OgygO. OgyWygO OyWWygO .OyWyO.",
    "....... ..O..O. ..OO... .OggO.. .OyygO. OgyWyO. OgyWWgO .OyWyO.",
)
SWORD = """
    ...g.............. ...gWWWWWWWWWWWW.. BBBgmmmmmmmmmmmWWW ...gvvvvvvvvvvvv.. ...O..............
"""


def bricks() -> Canvas:
    canvas = Canvas(TILE, TILE, "bark")
    for row in range(4):
        for left in range(-4 * (row % 2), TILE, 8):
            canvas.rect(left, 4 * row, 7, 3, "brown").rect(left, 4 * row, 6, 1, "tan")
    return canvas


def wall(joined: int) -> Image:
    """A wall shows its bricks if there is floor below it, and otherwise its top."""
    up, right, down, left = (joined >> side & 1 for side in range(4))
    canvas = Canvas(TILE, TILE, "bark") if down else bricks()
    height = TILE if down else 3
    canvas.rect(0, 0, TILE, height, "bark")
    if down:
        for x, y in ((3, 4), (10, 2), (7, 10), (12, 13)):
            canvas.rect(x, y, 2, 1, "wine")
    else:
        canvas.rect(0, 2, TILE, 1, "cream").rect(0, 3, TILE, 1, "bark").rect(0, 15, TILE, 1, "ink")
    if not up:
        canvas.rect(0, 0, TILE, 2, "brown").rect(0, 0, TILE, 1, "tan")
    if not left:
        canvas.rect(0, 0, 2, height, "brown").rect(0, 0, 1, height, "tan")
    if not right:
        canvas.rect(14, 0, 2, height, "brown").rect(15, 0, 1, height, "tan")
    return canvas.image


def flagstones(random: Random) -> Canvas:
    canvas = Canvas(ROOM_W, ROOM_H, "gray")
    for top in range(0, ROOM_H, TILE):
        for left in range(0, ROOM_W, TILE):
            is_split = random.random() < 0.25
            side = TILE // 2 if is_split else TILE
            for x in range(left, left + TILE, side):
                for y in range(top, top + TILE, side):
                    canvas.rect(x, y, side - 1, side - 1, "silver", 1)
                    canvas.rect(x + 1, y, random.randint(1, side // 2), 1, "mist")
            for _ in range(2):
                x, y = left + random.randrange(2, 12), top + random.randrange(2, 13)
                canvas.rect(x, y, random.randint(1, 2), 1, "gray")
    return canvas


def mossy(random: Random) -> Canvas:
    canvas = flagstones(random)
    for _ in range(30):
        x, y = random.randrange(ROOM_W), random.randrange(ROOM_H)
        for _ in range(22):
            color = random.choice(("forest", "green", "teal"))
            canvas.rect(round(random.gauss(x, 4)), round(random.gauss(y, 2.5)), 2, 1, color)
    return canvas


def carpet(canvas: Canvas, box: tuple[int, int, int, int], color: str, shade: str) -> Canvas:
    left, top, w, h = box
    for inset, band in ((0, shade), (2, "gold"), (3, shade), (6, color)):
        canvas.rect(left + inset, top + inset, w - 2 * inset, h - 2 * inset, band)
    for x in range(left + 16, left + w - 8, TILE):
        for y in range(top + 16, top + h - 8, TILE):
            canvas.polygon([(x - 3, y), (x, y - 3), (x + 3, y), (x, y + 3)], shade)
    return canvas


def boards(random: Random) -> Canvas:
    canvas = Canvas(ROOM_W, ROOM_H, "tan")
    for top in range(0, ROOM_H, 8):
        canvas.rect(0, top + 7, ROOM_W, 1, "brown")
        for left in range(random.randrange(40), ROOM_W, 48):
            canvas.rect(left, top, 1, 7, "brown").pixel(left + 2, top + 3, "bark")
            canvas.rect(left + random.randrange(8, 30), top + random.randrange(1, 6), 7, 1, "cream")
    return carpet(canvas, (96, 56, 48, 112), "teal", "forest")


def floors() -> Image:
    random = Random(7)
    royal = carpet(flagstones(random), (72, 40, 96, 128), "crimson", "wine")
    return px.strip(
        [each.image for each in (flagstones(random), mossy(random), boards(random), royal)]
    )


def door(ramp: px.Ramp, lock: str) -> Image:
    canvas = Canvas(TILE, TILE, "ink").rect(1, 1, 14, 18, ramp[1], 4)
    for x in (4, 8, 11):
        canvas.rect(x, 2, 1, 14, ramp[0])
    canvas.rect(1, 5, 14, 1, ramp[2]).rect(1, 12, 14, 1, ramp[2])
    return canvas.rect(5, 6, 6, 6, lock, 1).rect(7, 7, 2, 2, "ink").rect(7, 9, 1, 2, "ink").image


def bars() -> Image:
    canvas = Canvas(TILE, TILE).rect(0, 3, TILE, 2, "slate").rect(0, 11, TILE, 2, "slate")
    for x in range(1, TILE, 4):
        canvas.rect(x, 0, 1, TILE, "mist").rect(x + 1, 0, 1, TILE, "gray")
    return px.outline(canvas.image, grow=False)


def spikes(height: int) -> Image:
    canvas = Canvas(TILE, TILE).rect(0, 5, TILE, 8, "dusk")
    for x in (2, 10):
        canvas.rect(x, 9, 5, 2, "ink")
        if height:
            canvas.polygon([(x, 9), (x + 2, 9 - height), (x + 4, 9)], "silver")
            canvas.line(x + 2, 9 - height, x + 1, 9, "white")
    return canvas.image


def bookcase() -> Image:
    random = Random(3)
    canvas = Canvas(TILE, TILE, "brown").rect(0, 0, TILE, 1, "tan")
    for top in (2, 9):
        canvas.rect(1, top, 14, 6, "ink")
        for x in range(1, 15, 2):
            short = random.randrange(3)
            color = random.choice(("red", "blue", "green", "gold", "cream", "magenta"))
            canvas.rect(x, top + short, 2 - x % 3 // 2, 6 - short, color)
    return canvas.image


def crack() -> Image:
    canvas = Canvas(TILE, TILE).line(8, 3, 6, 7, "ink", 2).line(6, 7, 9, 10, "ink", 2)
    return (
        canvas.line(9, 10, 7, 15, "ink", 2).line(6, 7, 2, 9, "ink").line(9, 10, 13, 8, "ink").image
    )


def things() -> Image:
    """In the order that the example's sprites.py names them."""
    pictures = [
        *map(drawn, (POT, CHEST, BRAZIER, SHRINE)),
        door(("bark", "brown", "gray"), "silver"),
        door(("night", "navy", "sky"), "cyan"),
        bars(),
        *map(spikes, (0, 2, 8)),
        drawn("vvva .aa. .Bb. .Bb. .aa."),
        bookcase(),
        crack(),
        drawn(LANTERN),
    ]
    return px.strip([px.centre(picture, 18, 18) for picture in pictures])


def slash() -> Image:
    canvas = Canvas(20, 12)
    for x in range(8, 20):
        for y in range(12):
            if abs(y - 5.5) < x / 3.2:
                canvas.pixel(x, y, "sky", 10 * (x - 7))
    return canvas.image


def band() -> Image:
    """The HUD's panel, with a well for the map."""
    canvas = Canvas(ROOM_W, 42, "night").rect(0, 41, ROOM_W, 1, "brown")
    canvas.rect(0, 40, ROOM_W, 1, "ink").rect(3, 0, 49, 41, "ink")
    return canvas.rect(52, 0, 1, 41, "brown").rect(2, 0, 1, 41, "brown").image


def frame() -> Image:
    """The panel of the menus: dark wood in a brass frame, with a stud at each corner."""
    canvas = Canvas(18, 18, "ink").rect(1, 1, 16, 16, "tan").rect(2, 2, 14, 14, "brown")
    canvas.rect(3, 3, 12, 12, "ink").rect(4, 4, 10, 10, "night")
    for x in (0, 13):
        for y in (0, 13):
            canvas.paste(px.outline(px.ball(3, px.GOLD), corners=True), x, y)
    return canvas.image


def logo() -> Image:
    embers = ("wine", "rust", "orange", "gold", "yellow")
    words = px.logo("DUNGEON", embers, size=(20, 28), weight=6)
    lantern = drawn(LANTERN)
    lantern = lantern.resize((3 * lantern.width, 3 * lantern.height), resample=0)
    return Canvas(words.width + 28, words.height).paste(words, 28, 0).paste(lantern, 0, 3).image


def build() -> None:
    heart = drawn(ITEMS[6])
    images = dungeon_figures.images() | {
        "walls": px.strip([wall(joined) for joined in range(16)]),
        "floors": floors(),
        "things": things(),
        "items": px.strip([px.centre(drawn(art), 12, 12) for art in ITEMS]),
        "socket": px.centre(px.silhouette(heart, "dusk"), 12, 12),
        "flame": px.strip([px.sprite(art, dungeon_figures.LEGEND) for art in FLAMES]),
        "sword": drawn(SWORD),
        "slash": slash(),
        "bolt": px.ball(6, ("magenta", "pink", "white", "white")),
        "band": band(),
        "frame": frame(),
        "logo": logo(),
    }
    FOLDER.mkdir(exist_ok=True)
    for name, image in images.items():
        image.save(FOLDER / f"{name}.png", optimize=True)
