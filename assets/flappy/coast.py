"""Flappy's scenery, painted at noon. The view tints it for the other hours."""

import math
from random import Random

from PIL.Image import Image

from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas

# Each peak as the x and height of its summit.
PEAKS = ((118, 44), (214, 50), (300, 40), (30, 58), (166, 70), (74, 38), (262, 62))
# Each house as its x, width, height and roof colour.
HOUSES = (
    (34, 11, 8, "coral"),
    (47, 9, 12, "blue"),
    (58, 13, 8, "coral"),
    (74, 9, 10, "slate"),
    (86, 11, 7, "coral"),
    (236, 11, 8, "blue"),
    (250, 9, 11, "coral"),
    (262, 12, 7, "slate"),
)
ISLAND_W, ISLAND_H, LIGHTHOUSE_X = 360, 72, 168
# Each hill as its middle, half width and height.
HILLS = ((64, 66, 20), (162, 32, 24), (256, 52, 16), (326, 12, 7))
STARS = (
    "..... ..... ..w.. ..... .....",
    "..... ..v.. .vwv. ..v.. .....",
    "..v.. ..w.. vwwwv ..w.. ..v..",
)


def glow() -> Image:
    """The light along the horizon: white, in dithered steps of opacity."""
    canvas = Canvas(120, 150)
    steps = [str(round(255 * step / 8)) for step in range(9)]
    for y in range(150):
        for x in range(120):
            canvas.pixel(x, y, "white", int(px.shade(steps, y / 135, x, y, dither=0.45)))
    return canvas.image


def mountains() -> Image:
    canvas, random = Canvas(320, 72), Random(3)
    for summit, height in PEAKS:
        left = right = ridge = float(summit)
        for depth in range(height):
            left -= random.choice((0.5, 1, 1, 2))
            right += random.choice((0.5, 1, 1, 2))
            ridge += 1 if depth // 6 % 2 else -0.6
            for x in range(round(left), round(right) + 1):
                y, lit = 72 - height + depth, x < ridge
                if height > 45 and depth < height * 0.24 + abs(x % 11 - 5) + abs(x % 17 - 8) / 2:
                    colour = "white" if lit else "mist"
                else:
                    rock = "silver" if lit else "gray"
                    colour = px.shade((rock, "silver", "mist"), (y - 50) / 30, x, y, dither=1)
                canvas.pixel(x % 320, y, colour)
    return canvas.image


def sea() -> Image:
    canvas, random = Canvas(160, 50), Random(5)
    canvas.paste(px.gradient(160, 50, ("sky", "sky", "blue", "blue"), dither=0))
    for y in range(14, 36):
        for _ in range(5):
            ripple = Canvas(random.randint(4, 22 - abs(y - 25)), 1, "blue" if y < 25 else "sky")
            canvas.paste(ripple.image, random.randrange(160), y, wrap=True)
    for _ in range(34):
        y = random.randrange(2, 48)
        glint = Canvas(random.randint(2, 4 + y // 8), 1, "mist" if y < 25 else "sky")
        canvas.paste(glint.image, random.randrange(160), y, wrap=True)
    return canvas.rect(0, 0, 160, 1, "white").image


def hill_top(x: int) -> int:
    """The row of the islands' turf in this column, which is the waterline between islands."""
    rise = max(height * (1 - abs((x - middle) / half) ** 3) for middle, half, height in HILLS)
    return ISLAND_H - 4 - max(0, round(rise))


def islands() -> tuple[Image, Image]:
    """Islands with a village and a lighthouse, and apart from them their lights."""
    land, lights = Canvas(ISLAND_W, ISLAND_H), Canvas(ISLAND_W, ISLAND_H)
    for x, width, height, roof in HOUSES:
        top = hill_top(x + width // 2) - height
        land.rect(x, top, width, height + 4, "mist").rect(x, top, width - 3, height + 4, "white")
        for row in range(4):
            land.rect(x + 2 - row, top - 4 + row, width - 4 + 2 * row, 1, roof)
        land.rect(x + width - 4, top - 6, 2, 2, "gray").rect(x, top, width, 1, "silver")
        for left in range(x + 2, x + width - 2, 4):
            for y in range(top + 2, top + height - 2, 4):
                land.rect(left, y, 2, 2, "gray")
                lights.rect(left, y, 2, 2, "yellow" if (left + y) % 3 else "orange")
    lighthouse(land, lights, LIGHTHOUSE_X, hill_top(LIGHTHOUSE_X))

    water = ISLAND_H - 4
    for x in range(ISLAND_W):
        top = hill_top(x)
        beach = water - 3 - round(math.sin(x / 5) * math.sin(x / 13))
        for y in range(top, water):
            turf = px.shade(("green", "green", "teal", "teal"), (y - top) / 16, x, y, dither=0.6)
            sand = "cream" if y < water - 1 else "tan"
            land.pixel(x, y, sand if y >= beach else "lime" if y == top else turf)
        if top < water:
            land.pixel(x, water, "white").pixel(x, water + 2, "mist" if x % 11 < 6 else None)
    return land.image, lights.image


def lighthouse(land: Canvas, lights: Canvas, x: int, base: int) -> None:
    top = base - 26
    for row in range(28):
        half = 3 + row // 10
        lit, shaded = ("coral", "red") if row // 5 % 2 else ("white", "mist")
        land.rect(x - half, top + row, 2 * half, 1, shaded)
        land.rect(x - half, top + row, half + 1, 1, lit)
    land.rect(x - 5, top - 1, 10, 2, "slate").rect(x - 3, top - 6, 6, 5, "slate")
    land.rect(x - 2, top - 5, 4, 4, "mist")
    for row in range(3):
        land.rect(x - 2 - row, top - 9 + row, 4 + 2 * row, 1, "coral")
    for far in range(48):
        half = 2 + far // 8
        for y in range(top - 3 - half, top - 3 + half):
            for side in (x + 3 + far, x - 4 - far):
                lights.pixel(side, y, "yellow", 150 - far // 8 * 25)
    lights.rect(x - 2, top - 5, 4, 4, "white")


def mound(width: int, height: int, ramp: px.Ramp) -> Image:
    """A round tuft of leaves or cloud, with a crescent of light at the top left."""
    dark, middle, light = ramp
    shape = Canvas(width, height).ellipse(0, 0, width, height, light).image
    paint = Canvas(width, height, dark).ellipse(-2, -3, width, height, light)
    paint.ellipse(1, 2, width - 1, height - 1, dark).ellipse(1, 2, width - 3, height - 5, middle)
    return px.clip(paint.image, shape)


def bushes() -> Image:
    canvas, random = Canvas(200, 60), Random(8)
    rows = ((5, ("forest", "forest", "teal")), (15, ("pine", "forest", "green")))
    for top, ramp in rows:
        for x in random.sample(range(0, 200, 20), 10):
            width = random.randint(26, 36)
            y = top + round(3 * math.sin(x * math.tau / 100 + top)) + random.randint(0, 3)
            canvas.paste(mound(width, 32, ramp), x, y, wrap=True)
            for _ in range(4):
                leaf = px.sprite("#.# .#.", {"#": ramp[2]})
                left = x + random.randint(6, width - 10)
                canvas.paste(leaf, left, y + random.randint(5, 11), wrap=True)
    for _ in range(9):
        flower = px.sprite(".p. pwp .p.", {"p": random.choice(("pink", "mist")), "w": "yellow"})
        canvas.paste(flower, random.randrange(197), random.randint(21, 27))
    return canvas.image.crop((0, 0, 200, 32))


def ground() -> Image:
    """Turf on stones, then dark earth for the HUD. The top row is the height that ends a run."""
    canvas, random = Canvas(96, 46, "bark"), Random(2)
    canvas.paste(px.gradient(96, 6, ("bark", "night")), 0, 21).rect(0, 27, 96, 19, "night")
    for row, y in enumerate((6, 14)):
        x = random.randrange(12)
        for width in random.sample((12, 14, 16, 16, 18, 20), 6):
            ramp = ("brown", "tan", "cream") if row == 0 else ("bark", "brown", "tan")
            stone = Canvas(width - 1, 8).rect(0, 0, width - 1, 8, "tan", radius=2).image
            worn = Canvas(width - 1, 8).paste(px.bevel(stone, ramp))
            worn.rect(random.randint(2, width - 6), random.randint(3, 5), 2, 1, ramp[0])
            worn.pixel(random.randint(2, width - 4), random.randint(2, 5), ramp[2])
            canvas.paste(worn.image, x, y, wrap=True)
            x += width
    for x in range(96):
        fringe = 6 + (0, 1, 1, 1, 0, 0, 1, 2, 2, 2, 1, 0)[x % 12]
        canvas.rect(x, 0, 1, fringe + 2, "pine").rect(x, 0, 1, fringe + 1, "forest")
        canvas.rect(x, 0, 1, fringe - 1, "green").rect(x, 0, 1, 3 + (x % 8 < 3), "lime")
        canvas.pixel(x, 1, "yellow" if x % 16 < 9 else "lime")
    return canvas.rect(0, 0, 96, 1, "ink").image


def cloud(seed: int) -> Image:
    canvas, random = Canvas(64, 22), Random(seed)
    for x, size in ((0, 12), (48, 14), (8, 20), (36, 20), (19, 28)):
        size -= random.randint(0, 6) * (size > 14)
        top = 22 - size * 3 // 4
        canvas.ellipse(x, top, size, size, "mist").ellipse(x, top, size - 2, size - 4, "white")
    shape = canvas.image.copy()
    canvas.rect(0, 20, 64, 2, "mist")
    return px.clip(canvas.image, shape)


def orb(face: Image, halo: str) -> Image:
    """The sun or the moon, in rings of faint light."""
    canvas = Canvas(48, 48)
    for size, alpha in ((48, 28), (36, 64)):
        disc = px.silhouette(px.ball(size, px.STEEL), halo, alpha)
        canvas.paste(disc, 24 - size // 2, 24 - size // 2)
    return canvas.paste(px.centre(face, 48, 48)).image


def moon() -> Image:
    face = Canvas(22, 22).paste(px.ball(22, ("silver", "mist", "white", "white")))
    for x, y, size in ((5, 5, 4), (12, 9, 5), (6, 13, 3), (13, 3, 2)):
        face.ellipse(x, y, size, size, "silver").ellipse(x + 1, y + 1, size - 1, size - 1, "mist")
    return orb(face.image, "sky")


def images() -> dict[str, Image]:
    land, lights = islands()
    sun = Canvas(24, 24).ellipse(0, 0, 24, 24, "cream").ellipse(2, 2, 20, 20, "white")
    return {
        "glow": glow(),
        "mountains": mountains(),
        "sea": sea(),
        "islands": land,
        "lights": lights,
        "bushes": bushes(),
        "ground": ground(),
        "cloud": px.strip([cloud(seed) for seed in (1, 2, 5)]),
        "sun": orb(sun.image, "cream"),
        "moon": moon(),
        "star": px.strip([px.sprite(art, {"w": "white", "v": "sky"}) for art in STARS]),
    }
