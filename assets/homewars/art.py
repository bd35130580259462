"""HomeWars' computers, missiles, power-ups, scoreboard and logo."""

import math

from PIL.Image import Image

from assets.homewars import boards, bosses, bugs
from assets.homewars.bugs import sprite
from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas

DESKTOP = """
..........wv..........
.........mwvg.........
.........gggs.........
...wwwwwwwwwwwwwwwe...
..weeeeeeeeeeeeeeeet..
..wetbbbbbbbbbbbbeet..
..webNNNNNNNNNNNNwet..
..webNNNNNNNNNNNNwet..
..webNNNNNNNNNNNNwet..
..webNNNNNNNNNNNNwet..
..webNNNNNNNNNNNNwet..
..webNNNNNNNNNNNNwet..
..webNNNNNNNNNNNNwet..
..webNNNNNNNNNNNNwet..
..weewwwwwwwwwwwweet..
..etRGESeeeeeeeeLett..
...bbbbbbbbbbbbbbbb...
.wwwwwwwwwwwwwwwwwwwe.
.webtbtbtbtbtbtbeRRet.
weebbtbtbtbtbtbbeeeeet
weeeebbbbbbbbbeeeeeeet
tttttttttttttttttttttb
..sgs............sgs..
"""

PORTABLE = """
..Y................Y..
..Gv..............vG..
....v.....wv.....v....
.....v...mwvg...v.....
......OOOOOOOORR......
....OOwwORRRRRRRRC....
...OwOWWWWWWWWWWRRC...
..OwRNNNNNNNNNNNNRRC..
..OORNNNNNNNNNNNNORC..
.OORWNNNNNNNNNNNNORRC.
.OORWNNNNNNNNNNNNORRC.
.ORRWNNNNNNNNNNNNORRC.
.ORRWNNNNNNNNNNNNORCC.
..RRRNNNNNNNNNNNNRRC..
..RRRRNNNNNNNNNNRRCC..
...CRRROOOOOOOORRCC...
.....CCCCCCCCCCCW.....
........gsssss........
.....wwmmmmmmmmmv.....
....wmsgsgsgsgsgmv....
....vvvvvvvvvvvvvg....
......sgs....sgs......
......sss....sss......
"""

# The order of a computer's frames: idle, blink, left, right, fire, down, cheer.
FACES = (
    "............ ..ww....ww.. ..cc....cc.. ..cc....cc.. ............ ...c....c... ....cccc....",
    "............ ............ ............ ..cc....cc.. ............ ...c....c... ....cccc....",
    "............ .ww...ww.... .cc...cc.... .cc...cc.... ............ ..c...c..... ...ccc......",
    "............ ....ww...ww. ....cc...cc. ....cc...cc. ............ .....c...c.. ......ccc...",
    "............ ..w......w.. ..cww..wwc.. ..ccc..ccc.. ............ ....cccc.... ....cccc....",
    "............ ..w.w..w.w.. ...w....w... ..w.w..w.w.. ............ ....wwww.... ...w....w...",
    "............ ...w....w... ..c.c..c.c.. ............ ...cccccc... ...cwwwwc... ....cccc....",
)

SHOTS = (
    "..w.. .www. .www. cwwwc cwwwc .cwc. .cwc. .TcT. ..c.. ..T.. ..T..",
    ".www. wwLww wL.Lw wL.Lw LwwwL .LLL. ..... .ELE. ..... ..E.. .....",
)
ENEMY_SHOTS = {
    "orb": "..RRRR.. .RROORR. RROwwORR ROwwwwOR ROwwwwOR RROwwORR .RROORR. ..RRRR..",
    "dart": "o.....o oG...Go oGYwYGo .GwwwG. .oYwYo. ..GwG.. ..oYo.. ...o...",
    "star": """
        ....p.... ...ppp... ..MpwpM.. .ppwwwpp. ppwwwwwpp .ppwwwpp. ..MpwpM.. ...ppp... ....p....
    """,
    "drop": "...R... ...O... ..ROR.. ..OwO.. .ROwOR. .OwwwO. .OwwwO. .ROwOR. ..RRR..",
}
PULSE = {"coral": "yellow", "gold": "yellow", "magenta": "white"}

POWERS = {
    "spread": """
        ......w...... .....wwL..... ....wwLLL.... wwL...L...LLL wLL...L...LLE LLLL..L..LLEE
        ...LL.L.LE... ....LLLLE.... .....LLE..... .....LLE..... .....EEE.....
    """,
    "rapid": """
        .....wwwY ....wYYY. ...wYYY.. ..wYYG... .wYYYYYYG wYYYYYYG. ....YYG.. ...YYG...
        ..YYG.... .YGG..... .Go......
    """,
    "shield": """
        ....wwc.... wwwwwSSSSSB wSSSwwSBBBB wSSSwwSBBBB wwwwwwwwwwB wSSSwwSBBBB .wSSwwSBBB.
        .SSSwwSBBB. ..SSwwSBB.. ...SwwBB... ....SBB....
    """,
    "bomb": """
        .......Y.Y ......tewY .....t..Y. ...vvg.... .vvggggs.. vmwggggss. vwmggggss. vgggggssd.
        gggggsssd. .sssssdd.. ..sdddd...
    """,
    "cpu": """
        ..G.G.G.G.. .mmmmmmmmv. GmssssssssG .msRRsRRsd. GmROORRRRdG .mRORRRRCd. GmsRRRRCsdG
        .mssRRCssd. GmsssCsssdG .vdddddddd. ..o.o.o.o..
    """,
}


def computer(case: str, face: str, seat: int) -> Image:
    body = sprite(case)
    canvas = Canvas(*body.size).paste(body).paste(sprite(face), 5, 6 + seat)
    down = {"navy": "blue"} if face == FACES[5] else {}
    swaps = {"navy": "pine", "cyan": "lime"} if seat else {}
    return px.outline(px.recolour(canvas.image, swaps | down))


def ring(size: int, colours: px.Ramp, dashes: int, turn: float, fill: str | None = None) -> Image:
    """A circle whose colours chase each other round it, over a see-through `fill`."""
    canvas, middle = Canvas(size, size), (size - 1) / 2
    for y in range(size):
        for x in range(size):
            inside = size / 2 - math.hypot(x - middle, y - middle)
            share = (math.atan2(y - middle, x - middle) / math.tau * dashes + turn) % 1
            if 0 <= inside < 1.3:
                canvas.pixel(x, y, colours[int(share * len(colours))])
            elif inside > 0 and fill:
                canvas.pixel(x, y, fill, 110 if inside < 3.5 else 45)
    return canvas.image


def capsule(icon: Image, turn: float) -> Image:
    canvas = Canvas(21, 21).ellipse(0, 0, 21, 21, "night")
    canvas.paste(ring(21, ("white", "cyan", "teal", "cyan"), 2, turn))
    return px.outline(canvas.paste(px.centre(icon, 21, 21)).image)


def beam(frame: int) -> Image:
    """Frame 0 is the warning. The others burn, wider than the hit box."""

    def colour(x: int, y: int) -> str | None:
        across = abs(x - 7.5)
        if frame == 0:
            chevron = across < 4 and (y + int(across)) % 16 < 2
            return "yellow" if chevron else "red" if across > 7 and y % 8 < 5 else None
        edge = across + math.sin(y * math.tau / 20 + frame * 2.1) * 0.9
        return (
            None
            if edge > 7.4
            else px.shade(("white", "white", "yellow", "orange", "red"), edge / 7.4)
        )

    glow = px.silhouette(Canvas(16, 301, "red").image, "red", 50)
    canvas = Canvas(28, 320).paste(glow, 6).paste(px.paint(16, 301, colour), 6)
    if frame:
        splash = px.ball((22 + 2 * frame, 18 - 2 * frame), px.FIRE[3:])
        canvas.paste(splash, 3 - frame, 292 + frame).rect(0, 301, 28, 19, None)
    nozzle = Canvas(22, 30).rect(4, 0, 14, 24, "white").rect(0, 22, 22, 6, "white", 2)
    canvas.paste(px.outline(px.ball(12, px.FIRE[2:] if frame else px.RED)), 7, 23)
    return canvas.paste(px.outline(px.bevel(nozzle.image, px.STEEL[:5], 2)), 2, -1).image


def cpu_socket() -> Image:
    """What a lost life leaves on the scoreboard."""
    return Canvas(13, 13).rect(2, 2, 9, 9, "dusk").rect(3, 3, 7, 7, "ink").image


def panel() -> Image:
    canvas = Canvas(240, 21, "night")
    for y, colour in ((0, "dusk"), (17, "dusk"), (18, "slate"), (19, "ink")):
        canvas.line(0, y, 239, y, colour)
    canvas.paste(px.silhouette(Canvas(240, 1, "ink").image, "ink", 110), 0, 20)
    return canvas.rect(3, 3, 50, 13, "slate").rect(3, 3, 49, 12, "ink").image


def hazard() -> Image:
    return px.paint(16, 6, lambda x, y: "ink" if y in (0, 5) or (x + y) % 16 < 8 else "gold")


def bus() -> Image:
    canvas = Canvas(40, 6).rect(0, 1, 40, 4, "ink").rect(0, 2, 40, 2, "teal")
    return canvas.rect(8, 2, 10, 2, "cyan").rect(11, 2, 4, 2, "white").image


def logo() -> Image:
    aqua, fire = (
        ("navy", "blue", "sky", "cyan", "white"),
        ("wine", "red", "orange", "gold", "white"),
    )
    words = px.logo("HOMEWARS", aqua, size=(19, 25), slant=0.16, ramps={4: fire})
    card = Canvas(198, 41).paste(boards.slab(198, 36, ("ink", "pine", "forest"), 3))
    card.paste(boards.slab(150, 7, ("ink", "pine", "pine")), 24, 34)
    for x in range(27, 171, 4):
        card.rect(x, 36, 3, 5, "rust").rect(x, 36, 2, 4, "gold")
    for x in (3, 190):
        card.paste(px.ball(5, px.STEEL), x, 28)
    canvas = Canvas(200, 56).paste(px.outline(card.image), 0, 13)
    canvas.paste(words, (200 - words.width) // 2, 0).paste(computer(DESKTOP, FACES[4], 0), 20, 31)
    for x in (54, 74, 94, 114):
        canvas.paste(px.outline(sprite(SHOTS[0])).rotate(-90, expand=True), x, 37)
    canvas.paste(bugs.mite(0), 134, 31)
    return canvas.paste(bugs.virus(0), 159, 31).image


def build() -> None:
    def save(name: str, *frames: Image) -> None:
        px.save(px.strip(frames), "homewars", name)

    for seat, case in enumerate((DESKTOP, PORTABLE)):
        save(f"computer{seat + 1}", *(computer(case, face, seat) for face in FACES))
        save(f"missile{seat + 1}", sprite(SHOTS[seat]))
    for kind, art in ENEMY_SHOTS.items():
        shot = px.outline(sprite(art))
        save(kind, shot, px.recolour(shot, PULSE))
    turns = (0, 0.25, 0.5, 0.75)
    for power, art in POWERS.items():
        icon = px.outline(sprite(art))
        save(f"icon_{power}", icon)
        save(f"power_{power}", *(capsule(icon, turn) for turn in turns))
    save("bubble", *(ring(34, ("white", "sky", "blue", "sky"), 3, turn, "sky") for turn in turns))
    save("halo", *(ring(27, ("white", "cyan", "teal", "cyan"), 4, turn, "cyan") for turn in turns))
    save("muzzle", px.outline(sprite("...w... ...w... w.www.w .wwwww. ..www.."), "cyan"))
    save("beam", *map(beam, range(4)))
    save("socket", cpu_socket())
    save("panel", panel())
    save("hazard", hazard())
    save("bus", bus())
    save("logo", logo())
    bugs.build()
    bosses.build()
    boards.build()
