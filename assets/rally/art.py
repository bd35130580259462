"""The images of the rally example, all seen from above. One pixel here is two of the game's."""

import math
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL.Image import Image

from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas, Ramp

FOLDER = Path(__file__).parents[2] / "examples" / "rally" / "assets"
ROAD_HALF = 37
PAINTS = (
    ("forest", "green", "lime"),
    ("crimson", "rust", "orange"),
    ("navy", "blue", "sky"),
    ("purple", "magenta", "pink"),
)


@dataclass(frozen=True)
class Season:
    ground: str
    tuft: str
    specks: tuple[str, ...]
    road: str
    road_edge: str
    grit: tuple[str, ...]
    crowns: tuple[Ramp, ...]
    has_firs: bool = False


LEAFY = ("pine", "forest", "green", "lime")
SNOWY = ("pine", "forest", "teal", "mist", "white")
SEASONS = {
    "meadow": Season(
        "green", "forest", ("lime", "lime", "lime", "white", "yellow"),
        "tan", "brown", ("cream", "brown"),
        (LEAFY, LEAFY, ("pine", "pine", "forest", "green"), ("forest", "green", "lime", "yellow")),
    ),
    "autumn": Season(
        "brown", "bark", ("rust", "rust", "orange", "gold", "red"),
        "slate", "dusk", ("gray", "dusk"),
        (
            ("bark", "rust", "orange", "gold"), ("wine", "crimson", "red", "coral"),
            ("rust", "orange", "gold", "yellow"), ("pine", "pine", "forest", "green"),
        ),
    ),
    "winter": Season(
        "white", "mist", ("mist", "mist", "silver"),
        "silver", "gray", ("mist", "mist", "gray"),
        (SNOWY, SNOWY, ("pine", "pine", "forest", "mist"), SNOWY), has_firs=True,
    ),
}  # fmt: skip
CAR = """
    ...kkkk.......kkkk....
    2.1kkkk1111111kkkk111.
    2k23333333333333333331
    2k2333nn22222nn333333y
    2k233nbn33333nsn33333y
    wkwwwnbnwwwwwnsnwwwww2
    wkwwwnbnwwwwwnbnwwwww2
    2k222nbn33333nbn22222y
    2k2222nn11111nn222222y
    1k11222222222222222221
    1.1kkkk1111111kkkk111.
    ...kkkk.......kkkk....
"""


def car(paint: Ramp) -> Image:
    legend = {"k": "ink", "n": "night", "b": "navy", "s": "sky", "w": "white", "y": "yellow"}
    return px.outline(px.sprite(CAR, legend | dict(zip("123", paint, strict=True))))


def ground(season: Season) -> Image:
    random, canvas = Random(1), Canvas(96, 96, season.ground)
    tuft = px.sprite(["t.t", ".t."], {"t": season.tuft})
    for _ in range(26):
        canvas.paste(tuft, random.randrange(96), random.randrange(96), wrap=True)
    for _ in range(44):
        x, y = random.randrange(95), random.randrange(96)
        canvas.rect(x, y, random.choice([1, 2]), 1, random.choice(season.specks))
    return canvas.image


def road_slice(season: Season, seed: int) -> Image:
    """It is longer than the gap between two marks, so that the outside of a bend has no holes."""
    random, canvas = Random(seed), Canvas(16, 2 * ROAD_HALF + 6)
    for x in range(0, 16, 2):
        top, bottom = 2 + random.randrange(2), 2 + random.randrange(2)
        canvas.rect(x, top, 2, 2 * ROAD_HALF + 6 - top - bottom, season.road_edge)
        canvas.rect(x, top + 2, 2, 2 * ROAD_HALF + 2 - top - bottom, season.road)
    # Grit is drawn out along the ruts that the cars have worn.
    for _ in range(7):
        y = ROAD_HALF + 3 + random.choice([-21, -9, 9, 21]) + random.randint(-4, 4)
        canvas.rect(random.randrange(9), y, random.randint(1, 4), 1, random.choice(season.grit))
    return canvas.image


def broadleaf(ramp: Ramp, seed: int) -> Image:
    random, canvas = Random(seed), Canvas(44, 44)
    for ring, count, size in ((12, 9, 17), (6, 4, 16), (0, 1, 15)):
        for clump in range(count):
            angle = math.tau * (clump + random.random() / 2) / count
            x = 22 + ring * math.cos(angle) - size / 2 - (12 - ring) / 6
            y = 22 + ring * math.sin(angle) - size / 2 - (12 - ring) / 6
            shades = ramp[:-1] if ring == 12 else ramp
            canvas.paste(px.ball(size, shades, dither=0.5), round(x), round(y))
    return canvas.image


def fir(ramp: Ramp, seed: int) -> Image:
    """Stars of boughs, each smaller and lighter than the one below."""
    random, canvas = Random(seed), Canvas(44, 44)
    for tier, colour in enumerate(ramp):
        reach, turn = 21 * (1 - tier / (len(ramp) + 0.4)), random.random()
        middle, points = 22 - tier * 0.7, []
        for point in range(20):
            angle, length = math.tau * (point / 20 + turn), reach * (0.66 if point % 2 else 1)
            points.append((middle + length * math.cos(angle), middle + length * math.sin(angle)))
        canvas.polygon(points, colour)
    return canvas.image


def tree(season: Season, number: int) -> Image:
    crown = (fir if season.has_firs else broadleaf)(season.crowns[number], number)
    return px.shadow(px.outline(crown), 5, 5, alpha=70)


def rail(paint: str, shade: str) -> Image:
    canvas = Canvas(8, 7, "ink").rect(0, 1, 8, 5, shade)
    return canvas.rect(0, 2, 8, 3, paint).image


def chequers(width: int, height: int, square: int) -> Image:
    return px.paint(width, height, lambda x, y: ("white", "ink")[(x // square + y // square) % 2])


def ramp() -> Image:
    canvas = Canvas(22, 28).paste(px.gradient(22, 28, ("rust", "orange", "gold"), across=True))
    for x in (2, 11):
        points = [(x, 3), (x + 3, 3), (x + 9, 13.5), (x + 3, 24), (x, 24), (x + 5, 13.5)]
        canvas.polygon(points, "white")
    return px.shadow(px.outline(canvas.image), 3, 0)


def puddle() -> Image:
    def water(x: int, y: int) -> str | None:
        across = abs(x - 20 + 2 * math.sin(y / 5)) / (17 + 1.5 * math.sin(y / 3.3))
        depth = across**4 + (abs(y - 40) / 39) ** 6
        if depth > 1:
            return None
        is_ripple = y % 9 == 0 and (x + y) % 14 < 5
        return "mist" if depth > 0.75 else "sky" if depth > 0.35 or is_ripple else "blue"

    return px.paint(40, 80, water)


def bale() -> Image:
    random, canvas = Random(2), Canvas(10, 16).rect(0, 0, 10, 16, "gold", radius=2)
    for _ in range(14):
        colour = random.choice(["yellow", "yellow", "tan"])
        canvas.rect(random.randrange(1, 9), random.randrange(1, 13), 1, 3, colour)
    return px.outline(canvas.rect(0, 4, 10, 1, "rust").rect(0, 11, 10, 1, "rust").image, "bark")


def flame(length: int) -> Image:
    canvas = Canvas(18, 10)
    for inset, colour in enumerate(("red", "orange", "yellow", "white")):
        tip = 17 - length + 3 * inset
        canvas.polygon([(17, 1 + inset), (17, 8 - inset), (13, 9 - inset), (tip, 4.5)], colour)
        canvas.polygon([(17, 1 + inset), (13, inset), (tip, 4.5)], colour)
    return canvas.image


def lamps(step: int) -> Image:
    """One, two and three red lamps, and then all green."""
    canvas = Canvas(84, 30).rect(0, 0, 84, 30, "ink", radius=6)
    for lamp in range(3):
        red = (
            ("wine", "crimson", "red", "coral")
            if lamp <= step
            else ("night", "night", "dusk", "slate")
        )
        glass = ("forest", "green", "lime", "white") if step == 3 else red
        canvas.paste(px.ball(22, glass), 5 + 26 * lamp, 4)
    return px.outline(canvas.image, "white")


def logo() -> Image:
    ramp = ("wine", "crimson", "red", "orange", "yellow", "white")
    words = px.logo("RALLY", ramp, size=(24, 28), weight=7, slant=0.3, rim="white")
    canvas = Canvas(words.width + 4, words.height + 12).paste(words, 4, 0)
    canvas.paste(px.outline(chequers(words.width - 32, 6, 3)), 0, words.height + 2)
    return canvas.paste(car(PAINTS[0]), words.width - 26, words.height - 2).image


def build() -> None:
    images = {
        "cars": px.strip([car(paint) for paint in PAINTS]),
        "shadow": px.silhouette(car(PAINTS[0]), "ink", 80),
        "flame": px.strip([flame(17), flame(13)]),
        "fence": px.strip([rail("red", "crimson"), rail("white", "silver")]),
        "line": chequers(12, 72, 4),
        "kerb": Canvas(18, 18, "white").rect(1, 1, 16, 16, "red").rect(3, 3, 12, 12, "ink").image,
        "ramp": ramp(),
        "puddle": puddle(),
        "bale": bale(),
        "lamps": px.strip([lamps(step) for step in range(4)]),
        "logo": logo(),
    }
    for name, season in SEASONS.items():
        images[f"{name}/ground"] = ground(season)
        images[f"{name}/road"] = px.strip([road_slice(season, seed) for seed in range(4)])
        images[f"{name}/trees"] = px.strip([tree(season, number) for number in range(4)])
    for name, image in images.items():
        path = FOLDER / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, optimize=True)
