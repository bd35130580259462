"""The images and sounds of the merge example. One pixel here is two of the game's."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from PIL.Image import Image

from arcadekit.tools.sound.synth import BELL, BLIP, Sound, after, burst, echo, mix, run, thump
from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas, Ramp

MARGIN = 6
"""Room around a fruit for its stalk and leaves."""
ICON = 21
JAR_LEFT, JAR_RIGHT, JAR_TOP, JAR_BOTTOM = 13, 167, 86, 284
Pattern = Callable[[float, float], bool]
"""Whether the skin is marked at this longitude and latitude, in radians."""


def stripes(longitude: float, latitude: float) -> bool:
    return math.sin(9 * longitude + 0.7 * math.sin(17 * latitude)) > 0.35


def diamonds(longitude: float, latitude: float) -> bool:
    ways = (longitude + latitude, longitude - latitude)
    return min(abs(math.sin(5.5 * way)) for way in ways) < 0.17


def ribs(longitude: float, latitude: float) -> bool:
    return abs(math.cos(4 * longitude)) < 0.13


def crease(longitude: float, latitude: float) -> bool:
    return abs(longitude - 0.55) < 0.035 and latitude < 0.1


def pores(longitude: float, latitude: float) -> bool:
    return math.sin(13 * longitude) * math.sin(13 * latitude) > 0.93


class Fruit(NamedTuple):
    size: int
    ramp: Ramp
    pattern: Pattern | None = None
    leaves: tuple[int, ...] = ()
    """The angle of each, in degrees clockwise from upright."""


FRUITS = {
    "blueberry": Fruit(13, ("navy", "blue", "blue", "sky", "white")),
    "cherry": Fruit(17, ("wine", "crimson", "red", "red", "white")),
    "plum": Fruit(23, ("dusk", "purple", "magenta", "magenta", "pink"), None, (60,)),
    "lime": Fruit(28, ("forest", "green", "lime", "lime", "white"), pores),
    "orange": Fruit(35, ("rust", "orange", "orange", "gold", "cream"), pores, (-65,)),
    "apple": Fruit(42, ("wine", "crimson", "red", "red", "coral", "white"), None, (60,)),
    "peach": Fruit(50, ("crimson", "coral", "pink", "pink", "cream", "white"), crease, (-70, 70)),
    "pineapple": Fruit(
        59, ("rust", "orange", "gold", "gold", "yellow", "white"), diamonds, (-75, -35, 35, 75, 0)
    ),
    "melon": Fruit(69, ("pine", "teal", "teal", "cyan", "cyan", "white"), ribs, (75,)),
    "watermelon": Fruit(81, ("pine", "forest", "green", "green", "lime", "white"), stripes),
}


def skin(fruit: Fruit, size: int) -> Image:
    """A lit ball, one shade darker wherever its pattern falls."""
    ball = px.ball(size, fruit.ramp, 0.35 if size > 30 else 0)
    shades = list(dict.fromkeys(fruit.ramp))

    def colour(x: int, y: int) -> str | None:
        plain = px.colour_at(ball, x, y)
        if plain is None or fruit.pattern is None:
            return plain
        across, down = (2 * x + 1) / size - 1, (2 * y + 1) / size - 1
        latitude = math.asin(down)
        longitude = math.asin(max(-1, min(1, across / math.cos(latitude))))
        is_marked = fruit.pattern(longitude, latitude)
        return shades[max(0, shades.index(plain) - 1)] if is_marked else plain

    return px.paint(size, size, colour)


def body(fruit: Fruit, size: int, margin: int) -> Image:
    """The fruit with its stalk and leaves, in the middle of a square."""
    side = size + 2 * margin
    canvas = Canvas(side, side).paste(px.outline(skin(fruit, size - 2)), margin, margin)
    x, y = side // 2, margin + 2
    top = Canvas(side, side)
    top.line(x, y, x + 1, y - min(size // 5, margin), "brown", 1 if size < 30 else 2)
    for angle in fruit.leaves:
        length = min(size / 3.5, 12 if abs(angle) > 50 else margin + 1)
        dx = length * math.sin(math.radians(angle))
        dy = -length * math.cos(math.radians(angle))
        left = (x + dx / 2 + dy / 4, y + dy / 2 - dx / 4)
        right = (x + dx / 2 - dy / 4, y + dy / 2 + dx / 4)
        top.polygon([(x, y), left, (x + dx, y + dy), right], "green")
        top.line(x, y, round(x + dx * 0.7), round(y + dy * 0.7), "lime")
    return canvas.paste(px.outline(top.image, grow=False)).image


def with_face(image: Image, size: int, mood: str) -> Image:
    canvas = Canvas(*image.size).paste(image)
    middle = image.width / 2
    eye = max(1, round(size / 11))
    tall = eye + max(1, eye // 3)
    y = round(middle - tall / 2)
    for side in (-1, 1):
        x = round(middle + side * size * 0.2 - eye / 2)
        if mood == "blinking":
            canvas.rect(x - 1, y + tall // 2, eye + 2, 1 + size // 45, "ink")
        else:
            draw = canvas.ellipse if eye > 3 else canvas.rect
            draw(x, y, eye, tall, "ink")
            if eye > 1:
                canvas.rect(x + eye // 4, y + eye // 4, 1 + eye // 5, 1 + eye // 5, "white")
        if mood == "worried" and size > 20:
            centre = x + eye // 2
            canvas.line(centre + side * eye, y - 2, centre - side * eye // 2, y - 2 - eye, "ink")
        if size > 20:
            cheek = "coral" if px.colour_at(image, x, y + tall) != "coral" else "red"
            canvas.ellipse(x + side * eye - 1, y + tall + 1, eye + 2, max(2, eye * 2 // 3), cheek)
    return canvas.paste(px.centre(mouth(size, mood), image.width, tall * 2), 0, y + tall - 1).image


def mouth(size: int, mood: str) -> Image:
    width = max(3, size // 6)
    width += (width + size) % 2
    if mood == "worried":
        return Canvas(width, width).ellipse(0, 0, width, width, "ink").image
    if width < 8:
        corners = Canvas(width, 2).pixel(0, 0, "ink").pixel(width - 1, 0, "ink")
        return corners.rect(1, 1, width - 2, 1, "ink").image
    smile = Canvas(width, width // 2 + 1).ellipse(0, -(width // 2), width, width + 1, "ink")
    tongue = Canvas(*smile.image.size).ellipse(2, width // 3, width - 4, width // 2, "red")
    return smile.paste(px.clip(tongue.image, smile.image)).image


def faces(fruit: Fruit) -> Image:
    plain = body(fruit, fruit.size, MARGIN)
    moods = ("awake", "blinking", "worried")
    return px.strip([with_face(plain, fruit.size, mood) for mood in moods])


def icons() -> Image:
    """Every fruit, small and faceless, each a little larger than the last."""
    sizes = (7, 9, 9, 11, 11, 13, 13, 13, 15, 15)
    pairs = zip(FRUITS.values(), sizes, strict=True)
    return px.strip([px.centre(body(fruit, size, 3), ICON, ICON) for fruit, size in pairs])


def evening() -> Image:
    """A sunset behind two rows of trees."""
    random = Random(4)
    sky = ("night", "navy", "purple", "magenta", "coral", "gold")
    canvas = Canvas(180, 320).paste(px.gradient(180, 250, sky, dither=0.7))
    for _ in range(46):
        canvas.pixel(random.randrange(180), random.randrange(96), random.choice(("gray", "mist")))
    canvas.ellipse(96, 190, 44, 44, "cream")
    for colour, top, crown in (("purple", 212, 26), ("dusk", 226, 38)):
        canvas.rect(0, top + crown // 2, 180, 100, colour)
        for x in range(-14, 180, crown * 2 // 3):
            canvas.ellipse(x, top + random.randrange(-8, 6), crown, crown, colour)
    return canvas.image


def orchard() -> Image:
    """The evening, seen darker through a glass jar that stands on a table."""
    scene = evening()
    width, height = JAR_RIGHT - JAR_LEFT, JAR_BOTTOM - JAR_TOP
    through_glass = {"navy": "ink", "purple": "night", "magenta": "dusk", "dusk": "ink"}
    through_glass |= {"coral": "slate", "gold": "gray", "cream": "gray", "mist": "slate"}
    inside = px.recolour(scene.crop((JAR_LEFT, JAR_TOP, JAR_RIGHT, JAR_BOTTOM)), through_glass)
    canvas = Canvas(180, 320).paste(scene)
    for grown, colour in ((5, "ink"), (4, "sky"), (3, "mist"), (2, "sky"), (1, "blue")):
        canvas.rect(JAR_LEFT - grown, JAR_TOP, width + 2 * grown, height + grown, colour, grown)
    canvas.paste(inside, JAR_LEFT, JAR_TOP)
    for x in (JAR_LEFT - 8, JAR_RIGHT - 1):
        lip = px.bevel(Canvas(7, 5).ellipse(0, 0, 7, 5, "white").image, ("sky", "mist", "white"))
        canvas.paste(px.outline(lip), x, JAR_TOP - 4)
    for x, y, length in ((5, 14, 60), (5, 80, 12), (9, 14, 26)):
        canvas.rect(JAR_LEFT + x, JAR_TOP + y, 2, length, "slate")
    table = JAR_BOTTOM + 5
    canvas.rect(0, table, 180, 31, "bark").rect(0, table, 180, 4, "brown")
    canvas.rect(0, table, 180, 1, "tan").rect(0, table + 4, 180, 1, "ink")
    canvas.rect(2, table + 7, 176, 22, "ink", 4)
    # The saucer for the next fruit.
    canvas.ellipse(124, 10, 24, 24, "gray").ellipse(125, 11, 22, 22, "ink")
    return canvas.image


def rim() -> Image:
    """A dashed line, white so that the game can tint it."""
    return px.paint(JAR_RIGHT - JAR_LEFT, 1, lambda x, _: "white" if x % 6 > 1 else None)


def logo() -> Image:
    ramps = {0: px.RED, 1: px.GOLD, 2: px.GREEN, 3: px.BLUE, 4: px.PURPLE}
    return px.logo("MERGE", px.RED, size=(24, 30), weight=8, bounce=(0, 4), ramps=ramps)


def images() -> dict[str, Image]:
    sheets = {name: faces(fruit) for name, fruit in FRUITS.items()}
    return sheets | {"icons": icons(), "orchard": orchard(), "rim": rim(), "logo": logo()}


def sounds() -> dict[str, tuple[float, Sound]]:
    """Each with its loudness. The game changes the pitch of the pop."""
    pop = mix(BLIP("c4", 0.07, slide=14), burst("c7", 0.02, 0.3), after(0.05, BELL("g5", 0.1), 0.5))
    return {
        "merge/drop": (0.3, BLIP("g5", 0.09, slide=-9)),
        "merge/thud": (0.5, thump("a3", 0.08)),
        "merge/pop": (0.6, pop),
        "merge/chime": (0.5, echo(run(BELL, "c5 e5 g5 c6 e6", 0.06, 0.25))),
        "merge/warning": (0.35, run(BLIP, "e5 e5", 0.07)),
    }
