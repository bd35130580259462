"""HomeWars' scenery. Each level has a board, parts that float over it, and a rail at each side.

All of it is dark and low in contrast, so that bugs and missiles stand clear.
"""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from PIL.Image import Image

from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas

WIDTH, HEIGHT = 240, 288
CELL = 4
COLUMNS, ROWS = WIDTH // CELL, HEIGHT // CELL
BUSES = (38, 118, 202)
"""Where tracks run the whole length of a board. The view sends pulses down them."""
PART = 56
RAIL = 12


class Theme(NamedTuple):
    dark: str
    track: str
    bright: str
    turns: tuple[tuple[int, int], ...]
    """The ways that tracks may head between their straight runs."""
    stamp: Callable[["Theme", Random], Image]


# Flat things, printed on a board


def pads(theme: Theme, random: Random) -> Image:
    """A small chip, soldered down."""
    w, h = random.choice(((20, 20), (16, 28), (28, 16), (12, 12)))
    canvas = Canvas(w, h)
    for x in range(4, w - 4, 2):
        canvas.line(x, 0, x, h - 1, theme.bright)
    for y in range(4, h - 4, 2):
        canvas.line(0, y, w - 1, y, theme.bright)
    canvas.rect(2, 2, w - 4, h - 4, theme.dark).line(2, 2, w - 3, 2, theme.track)
    return canvas.pixel(4, 5, theme.bright).image


def cells(theme: Theme, random: Random) -> Image:
    """A bank of memory, with some bits set."""
    canvas = Canvas(56, 20).rect(0, 0, 55, 19, theme.track).rect(1, 1, 53, 17, theme.dark)
    for x in range(2, 52, 4):
        for y in range(2, 16, 4):
            canvas.rect(x, y, 3, 3, random.choice((theme.track, theme.track, theme.bright)))
    return canvas.image


def vent(theme: Theme, random: Random) -> Image:
    w = random.choice((24, 36))
    canvas = Canvas(w, 28).rect(0, 0, w, 28, theme.track, 3)
    for y in range(3, 25, 4):
        canvas.rect(3, y, w - 6, 2, theme.dark).line(4, y + 2, w - 5, y + 2, theme.bright)
    return canvas.image


def cobweb(theme: Theme, random: Random) -> Image:
    size = random.choice((32, 44, 56))
    canvas, middle = Canvas(size, size), size // 2
    for ring in range(6, middle, 6):
        corners = [
            (middle + round(ring * math.cos(a)), middle + round(ring * math.sin(a)))
            for a in (step * math.tau / 8 for step in range(8))
        ]
        for index, corner in enumerate(corners):
            canvas.line(*corners[index - 1], *corner, theme.track)
            canvas.line(middle, middle, *corner, theme.bright)
    return canvas.image


def logic(theme: Theme, random: Random) -> Image:
    """A block of gates on the die."""
    w, h = random.choice(((32, 32), (20, 40), (40, 20)))
    canvas = Canvas(w, h)
    for inset in range(0, min(w, h) // 2 - 2, 3):
        canvas.rect(inset, inset, w - 2 * inset, h - 2 * inset, theme.track)
        canvas.rect(inset + 1, inset + 1, w - 2 * inset - 2, h - 2 * inset - 2, theme.dark)
    return canvas.rect(w // 2 - 2, h // 2 - 2, 4, 4, theme.bright).image


SLANTED, SQUARE = ((1, 1), (-1, 1)), ((1, 0), (-1, 0))
THEMES = (
    Theme("ink", "forest", "teal", SLANTED, pads),
    Theme("ink", "navy", "blue", SQUARE, cells),
    Theme("ink", "wine", "rust", SLANTED + SQUARE, vent),
    Theme("ink", "purple", "gray", SLANTED, cobweb),
    Theme("night", "slate", "red", SQUARE, logic),
)


def board(theme: Theme, random: Random) -> Image:
    """Buses, then stamps, then bundles of tracks in the room that is left. It tiles upward."""
    canvas = Canvas(WIDTH, HEIGHT)
    taken: set[tuple[int, int]] = set()
    for x in BUSES:
        canvas.rect(x - 1, 0, 3, HEIGHT, theme.track).line(x, 0, x, HEIGHT, theme.dark)
        taken |= {(x // CELL, row) for row in range(ROWS)}
    for _ in range(40):
        stamp = theme.stamp(theme, random)
        left, top = random.randrange(2, COLUMNS - 2 - stamp.width // CELL), random.randrange(ROWS)
        columns, rows = range(stamp.width // CELL + 1), range(-1, stamp.height // CELL + 1)
        room = {(left + column, (top + row) % ROWS) for column in columns for row in rows}
        if not room & taken:
            taken |= room
            canvas.paste(stamp, left * CELL + 2, top * CELL, wrap=True)
    for _ in range(150):
        column, row = random.randrange(COLUMNS), random.randrange(ROWS)
        turn = random.choice(theme.turns)
        run, bend, tail = random.randint(3, 12), random.randint(2, 5), random.randint(4, 14)
        for lane in range(random.randint(1, 4)):
            # Each track of a bundle turns a cell sooner than the one inside it.
            steps = [(0, 1)] * (run - lane) + [turn] * bend + [(0, 1)] * (tail + lane)
            track(canvas, theme, taken, (column + lane * turn[0], row), steps)
    image = canvas.image
    image.putalpha(image.getchannel("A").point([0] + [120] * 255))
    return image


def track(
    canvas: Canvas,
    theme: Theme,
    taken: set[tuple[int, int]],
    start: tuple[int, int],
    steps: list[tuple[int, int]],
) -> None:
    """Follow the steps until something is in the way, with a ring at each end."""
    path, (column, row) = [], start
    for dx, dy in steps:
        crosses = {(column + dx, row % ROWS), (column, (row + dy) % ROWS)} <= taken
        if (column, row % ROWS) in taken or crosses:
            break
        path.append((column, row))
        column, row = column + dx, row + dy
    if len(path) < 5:
        return
    taken |= {(column, row % ROWS) for column, row in path}
    for shift in (0, -HEIGHT):
        points = [(column * CELL + 2, row * CELL + 2 + shift) for column, row in path]
        for index in range(1, len(points)):
            canvas.line(*points[index - 1], *points[index], theme.track)
        for x, y in (points[0], points[-1]):
            canvas.rect(x - 1, y - 1, 3, 3, theme.track).pixel(x, y, theme.dark)


# Raised parts

PLASTIC = ("ink", "night", "dusk")
METAL = ("dusk", "slate", "gray")


def slab(w: int, h: int, ramp: px.Ramp = PLASTIC, radius: int = 1) -> Image:
    return px.bevel(Canvas(w, h).rect(0, 0, w, h, "white", radius).image, ramp)


def chip(w: int, h: int, pins: str = "gray", quad: bool = False) -> Image:
    canvas = Canvas(w + 6, h + 6)
    for y in range(5, h + 1, 3):
        canvas.rect(0, y, w + 6, 1, pins).rect(0, y + 1, w + 6, 1, "dusk")
    for x in range(5, w + 1, 3) if quad else ():
        canvas.rect(x, 0, 1, h + 6, pins).rect(x + 1, 0, 1, h + 6, "dusk")
    canvas.paste(slab(w, h), 3, 3).rect(6, 6, 2, 2, "slate")
    for line, share in enumerate((1, 0.6, 0.8)):
        for x in range(7, round(share * (w - 8)) + 6, 3):
            canvas.rect(x, h // 2 + 3 * line, 2, 1, "slate")
    return canvas.image


def cans(sleeve: px.Ramp) -> Image:
    """Three capacitors, from above."""
    can = Canvas(17, 17).paste(px.ball(17, sleeve)).paste(px.ball(11, METAL), 3, 3)
    can.line(8, 5, 8, 11, "dusk").line(5, 8, 11, 8, "dusk")
    one = px.outline(can.image)
    return Canvas(38, 36).paste(one).paste(one, 19, 3).paste(one, 7, 17).image


def resistors() -> Image:
    canvas = Canvas(28, 30)
    for y, bands in ((0, ("wine", "navy")), (8, ("forest", "ink")), (16, ("purple", "wine"))):
        canvas.rect(0, y + 2, 28, 1, "gray").paste(slab(16, 6, ("bark", "brown", "tan"), 2), 6, y)
        canvas.rect(10, y, 2, 6, bands[0]).rect(15, y, 2, 6, bands[1])
    return canvas.image


def memory_stick() -> Image:
    canvas = Canvas(52, 20).paste(slab(52, 20, ("pine", "forest", "teal")))
    for x in range(3, 48, 12):
        canvas.paste(slab(10, 11), x, 2)
    for x in range(2, 50, 2):
        canvas.rect(x, 16, 1, 4, "tan")
    return canvas.rect(19, 15, 3, 5, None).image


def fan() -> Image:
    def blades(x: int, y: int) -> str | None:
        reach = math.hypot(x - 20.5, y - 20.5)
        sweep = (math.atan2(y - 20.5, x - 20.5) * 7 / math.tau + reach / 22) % 1
        return (
            None
            if reach > 19
            else "ink"
            if reach > 17.5
            else (*METAL[1::-1], "ink")[int(sweep * 3)]
        )

    canvas = Canvas(42, 42).paste(slab(42, 42, radius=4)).paste(px.paint(42, 42, blades))
    for x in (2, 37):
        for y in (2, 37):
            canvas.paste(px.ball(3, METAL), x, y)
    return canvas.paste(px.outline(px.ball(10, METAL)), 15, 15).image


def coil() -> Image:
    def wire(x: int, y: int) -> str | None:
        reach = math.hypot(x - 15.5, y - 15.5)
        if not 6 < reach < 16:
            return None
        if math.atan2(y - 15.5, x - 15.5) * 14 / math.tau % 1 < 0.3:
            return "ink"
        return px.shade(("bark", "brown", "rust", "tan"), 1 - abs(reach - 11) / 6 - (x + y) / 150)

    return px.paint(32, 32, wire)


def heat_sink(ramp: px.Ramp) -> Image:
    canvas = Canvas(39, 34).paste(slab(39, 34))
    for x in range(2, 36, 6):
        for y in (2, 18):
            canvas.paste(slab(4, 14, ramp, 0), x, y)
    return canvas.image


def sockets() -> Image:
    canvas = Canvas(50, 22).paste(slab(50, 22, METAL))
    for x in (3, 19, 35):
        canvas.rect(x, 6, 12, 9, "ink").rect(x + 3, 15, 6, 3, "ink").rect(x, 2, 3, 2, "green")
        for pin in range(2, 10, 2):
            canvas.rect(x + pin, 6, 1, 3, "tan")
    return canvas.image


def core() -> Image:
    canvas = Canvas(42, 42).paste(chip(36, 36, "brown", quad=True))
    canvas.paste(slab(22, 22, METAL), 10, 10).paste(
        slab(14, 14, ("crimson", "wine", "ink")), 14, 14
    )
    return canvas.image


def parts() -> list[list[Image]]:
    """Four for each level."""
    blue, red = ("ink", "navy", "blue"), ("ink", "wine", "crimson")
    square, stick = chip(28, 28, quad=True), memory_stick()
    return [
        [square, cans(blue), chip(16, 38), resistors()],
        [stick, chip(36, 18), stick.rotate(90, expand=True), chip(14, 26)],
        [fan(), coil(), cans(red), heat_sink(("bark", "brown", "tan"))],
        [sockets(), square, cans(("ink", "dusk", "purple")), sockets().rotate(90, expand=True)],
        [core(), heat_sink(METAL), chip(20, 20, "brown", quad=True), fan()],
    ]


def rail(cable: px.Ramp) -> Image:
    """The left rail: a ribbon cable under clamps, with its shadow."""
    canvas = Canvas(RAIL, 320).paste(px.silhouette(Canvas(RAIL, 320, "ink").image, "ink", 90))
    canvas.rect(0, 0, 9, 320, "ink")
    for x, colour in enumerate((*cable, *cable, *cable[:2])):
        canvas.line(x, 0, x, 319, colour)
    for y in range(0, 320, 80):
        clamp = Canvas(10, 14).paste(slab(10, 14, METAL)).paste(px.ball(4, PLASTIC), 4, 5)
        canvas.paste(px.outline(clamp.image), -1, y)
    return canvas.image


CABLES = (
    ("teal", "forest", "ink"),
    ("blue", "navy", "ink"),
    ("rust", "bark", "ink"),
    ("purple", "dusk", "ink"),
    ("crimson", "wine", "ink"),
)


def floor() -> Image:
    """The edge connector that the computers ride on. It tiles sideways."""
    canvas = Canvas(24, 26, "night")
    for y, colour in enumerate(("ink", "silver", "gray", "slate", "dusk", "dusk", "dusk", "ink")):
        canvas.line(0, y, 23, y, colour)
    for x in range(0, 24, 4):
        canvas.rect(x, 3, 3, 4, "rust").rect(x, 3, 2, 3, "gold")
    return canvas.image


def build() -> None:
    for number, (theme, raised, cable) in enumerate(zip(THEMES, parts(), CABLES, strict=True), 1):
        px.save(board(theme, Random(number)), "homewars", f"board{number}")
        shadowed = [px.centre(px.shadow(part, 3, 4), PART, PART) for part in raised]
        px.save(px.strip(shadowed), "homewars", f"parts{number}")
        px.save(rail(cable), "homewars", f"rail{number}")
    px.save(floor(), "homewars", "floor")
