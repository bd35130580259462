"""The images of the crates example. One pixel here is two of the game's."""

import math
from pathlib import Path
from random import Random

from PIL.Image import Image

from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas

FOLDER = Path(__file__).parents[2] / "examples" / "crates" / "assets"
TILE = 20
ROUNDING = 5
BANK = 3
"""How far the wet side of an island shows below its top."""


def shore(piece: int, swell: int) -> Image:
    """Where four cells meet. The bits of `piece` say which are sand, in reading order."""
    corners = {(bit % 2, bit // 2) for bit in range(4) if piece >> bit & 1}

    def distance(x: float, y: float) -> float:
        """From the sand's edge. A cell's corner is rounded where it has water on both sides."""
        distances = [math.inf]
        for column, row in corners:
            is_cape = (1 - column, row) not in corners and (column, 1 - row) not in corners
            radius = ROUNDING if is_cape else 0
            dx = TILE / 2 - x if column else x - TILE / 2
            dy = TILE / 2 - y if row else y - TILE / 2
            distances.append(math.hypot(max(dx + radius, 0), max(dy + radius, 0)) - radius)
        return min(distances)

    canvas = Canvas(TILE, TILE)
    for y in range(TILE):
        for x in range(TILE):
            bank = [distance(x + 0.5, y + 0.5 - drop) for drop in range(BANK + 1)]
            if bank[0] <= 0:
                canvas.pixel(x, y, "cream")
            elif min(bank[:BANK]) <= 0:
                canvas.pixel(x, y, "tan")
            elif bank[BANK] <= 0:
                canvas.pixel(x, y, "brown")
            elif min(bank) < 1 + swell:
                canvas.pixel(x, y, "white")
            elif min(bank) < 4 + swell:
                canvas.pixel(x, y, "cyan", 110)
    return canvas.image


def rows_of(rows: list[list[Image]]) -> Image:
    strips = [px.strip(row) for row in rows]
    canvas = Canvas(strips[0].width, sum(strip.height for strip in strips))
    for index, strip in enumerate(strips):
        canvas.paste(strip, 0, index * strip.height)
    return canvas.image


def sand(is_dark: bool) -> Image:
    canvas = Canvas(TILE, TILE)
    if is_dark:
        patch = Canvas(TILE, TILE).rect(1, 1, TILE - 2, TILE - 2, "tan", 3).image
        canvas.paste(px.silhouette(patch, "tan", 50))
    for x, y in ((4, 5), (14, 9), (8, 15)) if is_dark else ((13, 4), (5, 11), (15, 15)):
        canvas.pixel(x, y, "tan", 150)
    return canvas.image


def mark() -> Image:
    cross = Canvas(TILE, TILE).line(5, 5, 14, 14, "red", 3).line(14, 5, 5, 14, "red", 3).image
    return px.bevel(cross, ("crimson", "red", "coral"))


def crate(is_stowed: bool) -> Image:
    dark, middle, light = ("forest", "green", "lime") if is_stowed else ("bark", "brown", "tan")
    canvas = Canvas(16, 17, middle).rect(0, 14, 16, 3, dark)
    canvas.rect(0, 0, 16, 14, light).rect(2, 2, 12, 10, dark).rect(2, 3, 12, 9, middle)
    if is_stowed:
        canvas.line(4, 7, 7, 10, "white", 2).line(7, 10, 12, 4, "white", 2)
    else:
        canvas.line(5, 3, 5, 11, dark).line(10, 3, 10, 11, dark)
        canvas.line(2, 11, 13, 3, dark, 2).line(2, 10, 13, 2, light, 2)
    canvas.line(0, 0, 15, 0, "yellow" if is_stowed else "cream").line(1, 15, 14, 15, middle)
    for x, y in ((1, 1), (14, 1), (1, 12), (14, 12)):
        canvas.pixel(x, y, dark)
    return px.centre(px.shadow(px.outline(canvas.image), 1, 1, "brown"), TILE, TILE)


def cursor() -> Image:
    frame = Canvas(18, 18, "yellow").rect(1, 1, 16, 16, None)
    return px.outline(frame.rect(5, 0, 8, 18, None).rect(0, 5, 18, 8, None).image)


def crab(look: tuple[int, int], stride: int, is_cheering: bool = False) -> Image:
    """It always faces the player, as crabs do. Its eyes and claws show where it is going."""
    dx, dy = look
    canvas = Canvas(20, 20)
    for index, x in enumerate((3, 6, 13, 16)):
        lift = (index + stride) % 2
        canvas.line(x + (1 if x < 10 else -1), 14, x, 18 - lift, "crimson")
    for side, x in ((-1, 0), (1, 14)):
        y = 8 - 2 * (side == dx) + 2 * dy + (stride if side > 0 else 1 - stride)
        if is_cheering:
            y = 1 + 3 * ((side > 0) == stride)
        canvas.line(x + 3, y + 4, 10 + 4 * side, 13, "crimson", 2)
        claw = Canvas(6, 6).paste(px.ball(6, px.RED)).rect(2 + (side < 0), 0, 1, 3, None)
        canvas.paste(claw.image, x, y)
    canvas.paste(px.ball((12, 9), px.RED), 4, 8)
    for x in (6, 11):
        canvas.rect(x + 1, 7, 1, 2, "crimson").rect(x, 3, 3, 4, "white")
        canvas.rect(x + 1 + dx, 4 + dy * (not is_cheering), 1, 2, "ink")
    canvas.pixel(8 + dx, 12, "wine").pixel(11 + dx, 12, "wine")
    canvas.rect(9 + dx, 13, 2, 1 + is_cheering, "wine")
    return px.outline(canvas.image)


def crabs() -> Image:
    rows = [
        [crab(look, stride) for stride in (0, 1)] for look in ((0, 1), (0, -1), (-1, 0), (1, 0))
    ]
    return rows_of([*rows, [crab((0, 0), stride, True) for stride in (0, 1)]])


def sea() -> Image:
    """Faint waves, over the view's background colour."""
    random, canvas = Random(3), Canvas(90, 90)
    wave = px.silhouette(px.sprite(".xx...xx. x..xxx..x", {"x": "cyan"}), "cyan", 80)
    for row in range(6):
        for column in range(2):
            x = 45 * column + 22 * (row % 2) + random.randrange(12)
            canvas.paste(wave, x, 15 * row + random.randrange(6), wrap=True)
    return canvas.image


def star(is_earned: bool) -> Image:
    shape = "...x... ..xxx.. xxxxxxx .xxxxx. ..xxx.. .xx.xx. .x...x."
    ramp = ("orange", "gold", "yellow") if is_earned else ("pine", "pine", "forest")
    return px.outline(px.bevel(px.sprite(shape, {"x": "white"}), ramp))


def award(stars: int) -> Image:
    canvas = Canvas(58, 28)
    for index in range(3):
        small = star(index < stars)
        large = small.resize((18, 18), resample=0)
        canvas.paste(large, 20 * index, 0 if index == 1 else 8)
    return canvas.image


def islet(is_open: bool) -> Image:
    canvas = Canvas(48, 40)
    shallows = Canvas(48, 40).ellipse(0, 13, 48, 27, "cyan").image
    canvas.paste(px.silhouette(shallows, "cyan", 110 if is_open else 50))
    if not is_open:
        canvas.ellipse(9, 20, 30, 15, "white")
        canvas.paste(px.outline(px.ball((24, 17), px.STEEL[:5], 0.3)), 11, 14)
        lock = px.sprite(
            ".sss. s...s s...s ggggg ggkgg ggkgg ooooo",
            {"s": "mist", "g": "gold", "o": "orange", "k": "ink"},
        )
        return canvas.paste(px.outline(lock), 20, 19).image
    canvas.ellipse(4, 15, 40, 22, "white").ellipse(6, 17, 36, 18, "tan")
    canvas.ellipse(6, 16, 36, 16, "cream")
    palm = Canvas(22, 24).line(10, 23, 9, 15, "brown", 2).line(9, 15, 11, 6, "brown", 2)
    for bend, tip in (((5, 3), (1, 7)), ((7, 1), (4, 1)), ((15, 1), (18, 2)), ((17, 5), (20, 9))):
        palm.line(11, 5, *bend, "green", 2).line(*bend, *tip, "green", 2)
        palm.line(11, 4, *bend, "lime")
    palm.line(10, 6, 6, 10, "forest", 2).ellipse(11, 6, 3, 3, "bark")
    return canvas.paste(px.outline(palm.image), 0, 0).image


def tray() -> Image:
    width = 30
    canvas = Canvas(width - 2, 22).rect(0, 0, width - 2, 22, "bark", 2)
    canvas.rect(0, 0, width - 2, 20, "tan", 2).rect(1, 1, width - 4, 19, "brown", 1)
    for x in (2, width - 5):
        canvas.pixel(x, 3, "cream").pixel(x, 16, "cream")
    return px.outline(canvas.image)


def driftwood() -> Image:
    """The frame of the menus, which the cabinet cuts into nine."""
    canvas = Canvas(18, 18).rect(0, 0, 18, 18, "bark", 2).rect(1, 1, 16, 16, "brown")
    canvas.rect(1, 1, 16, 1, "tan").rect(1, 1, 1, 16, "tan").rect(3, 3, 12, 12, "bark")
    for x, y in ((2, 2), (15, 2), (2, 15), (15, 15)):
        canvas.pixel(x, y, "cream")
    return canvas.rect(4, 4, 10, 10, "cream").image


def awning() -> Image:
    """The scoreboard's dark cloth, with a striped and scalloped hem."""
    canvas = Canvas(180, 30)
    for index, x in enumerate(range(0, 180, 10)):
        canvas.ellipse(x, 23, 10, 7, "white" if index % 2 else "red")
    return canvas.rect(0, 0, 180, 27, "pine").image


def net() -> Image:
    """The editor's grid."""
    side = 8 * TILE + 1
    lines = px.paint(side, side, lambda x, y: None if x % TILE and y % TILE else "pine")
    return px.silhouette(lines, "pine", 90)


def brushes() -> Image:
    patch = px.outline(Canvas(16, 16).rect(0, 0, 16, 16, "cream", 3).image)
    pool = Canvas(16, 16).rect(0, 0, 16, 16, "teal", 3)
    for x, y in ((2, 4), (5, 10)):
        pool.paste(px.sprite(".xx...xx. x..xxx..x", {"x": "cyan"}), x, y)
    marked = Canvas(TILE, TILE).paste(patch, 1, 1).paste(mark()).image
    icons = (patch, px.outline(pool.image), crate(False), marked, crab((0, 1), 0))
    return px.strip([px.centre(icon, 22, 22) for icon in icons])


def logo() -> Image:
    sunlit_wood = ("bark", "rust", "orange", "gold", "cream", "white")
    words = px.logo("CRATES", sunlit_wood, size=(22, 28), weight=7, bounce=(0, 3), rim="white")
    canvas = Canvas(words.width + 26, words.height).paste(words)
    return canvas.paste(crab((-1, 0), 0), words.width + 3, words.height - 24).image


def build() -> None:
    things = [sand(False), sand(True), mark(), crate(False), crate(True), cursor()]
    images = {
        "shores": rows_of([[shore(piece, swell) for piece in range(16)] for swell in (0, 1)]),
        "things": px.strip(things),
        "crab": crabs(),
        "sea": sea(),
        "star": px.strip([star(True), star(False)]),
        "awards": px.strip([award(stars) for stars in (1, 2, 3)]),
        "islet": islet(True),
        "rock": islet(False),
        "awning": awning(),
        "tray": tray(),
        "driftwood": driftwood(),
        "net": net(),
        "brushes": brushes(),
        "logo": logo(),
    }
    FOLDER.mkdir(exist_ok=True)
    for name, image in images.items():
        image.save(FOLDER / f"{name}.png", optimize=True)
