"""Flappy's lettering and medals."""

from PIL.Image import Image

from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas

# The logo takes the puffin's colours, since it is shown over the orange pipes.
PLUMAGE = ("crimson", "sky", "mist", "white", "white", "white")
SUNSET = ("wine", "red", "orange", "gold", "yellow", "white")
# Each medal's metal, ribbon and emblem. The emblems tell them apart without colour.
MEDALS = (
    (("bark", "rust", "tan", "cream", "white"), "green", "...##.. ..###.. .####.. .###... #......"),
    (px.STEEL[1:], "blue", "#.....# ##...## .##.##. ..###.. ...#..."),
    (px.GOLD, "red", "...#... ..###.. ####### .#####. .##.##. .#...#."),
    (("navy", "teal", "cyan", "mist", "white"), "magenta", "#..#..# ##.#.## ####### #######"),
)
DIGITS = """
.###. ..##. ####. ####. #..#. ##### .###. ##### .###. .###.
#...# .###. ....# ....# #..#. #.... #.... ....# #...# #...#
#...# ..##. ....# ....# #..#. ####. ####. ....# #...# #...#
#...# ..##. .###. .###. #..#. ....# #...# ...#. .###. #...#
#...# ..##. #.... ....# ##### ....# #...# ..#.. #...# .####
#...# ..##. #.... ....# ...#. ....# #...# ..#.. #...# ....#
.###. ..##. ##### ####. ...#. ####. .###. ..#.. .###. .###.
"""
CROWN = "w...w...w Y..YYY..G YY.YYY.GG YYYYYYYGG YYYYRYYGG GGGGGGGoo"
LEGEND = {
    "w": "white",
    "o": "orange",
    "G": "gold",
    "Y": "yellow",
    "R": "red",
    "#": "slate",
}


def digit(number: int) -> Image:
    """A fat numeral: the thin one above, drawn over with a round pen."""
    thin = px.solid(px.sprite(DIGITS.split()[number::10], LEGEND))
    shape = Canvas(13, 19)
    for x, y in thin:
        for dx, dy in ((0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)):
            cuts_corner = dx and dy and ((x + dx, y) in thin or (x, y + dy) in thin)
            if (x + dx, y + dy) in thin and not cuts_corner:
                for share in (0, 0.5, 1):
                    left, top = (x + dx * share) * 2.25, (y + dy * share) * 2.5
                    shape.rect(int(left + 0.5), int(top + 0.5), 4, 4, "white")
    face = px.clip(px.gradient(13, 19, ("white", "white", "cream"), dither=0), shape.image)
    return px.outline(px.shadow(face, 0, 2, "rust", 255), corners=True)


def medal(metal: px.Ramp, ribbon: str, emblem: str) -> Image:
    straps = Canvas(21, 28)
    straps.polygon(((14, 0), (20, 0), (14, 10), (8, 10)), "mist")
    straps.polygon(((1, 0), (7, 0), (13, 10), (7, 10)), ribbon).line(17, 0, 12, 8, ribbon, 2)
    disc = Canvas(21, 21).paste(px.ball(21, (*metal[1:3], *metal[2:])))
    disc.ellipse(3, 3, 15, 15, metal[3]).ellipse(3, 3, 14, 14, metal[0])
    disc.ellipse(4, 4, 13, 13, metal[1])
    mark = px.shadow(px.sprite(emblem, {"#": metal[-1]}), 1, 1, metal[0], 255)
    disc.paste(mark, 7, 11 - mark.height // 2)
    return px.outline(straps.paste(disc.image, 0, 7).image)


def logo(hero: Image) -> Image:
    word = px.logo(
        "FLAPPY", PLUMAGE, size=(21, 28), weight=7, slant=0.14, bounce=(4, 2, 0, 0, 2, 4)
    )
    canvas = Canvas(word.width + 31, word.height + 4).paste(word, 0, 4)
    return px.outline(px.outline(canvas.paste(hero, word.width - 3, 0).image, "white"))


def images(hero: Image) -> dict[str, Image]:
    medals = [medal(*design) for design in MEDALS]
    beads = [px.outline(px.ball(9, metal)) for metal, _, _ in MEDALS]
    return {
        "logo": logo(hero),
        "ready": px.logo("GET READY", SUNSET, size=(15, 20), weight=5, depth=3),
        "digits": px.strip([digit(number) for number in range(10)]),
        "medal": px.strip(medals),
        "bead": px.strip(beads),
        "crown": px.outline(px.sprite(CROWN, LEGEND)),
    }
