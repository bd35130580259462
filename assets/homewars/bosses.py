"""HomeWars' five bosses. Each is drawn from a `beat` of -1 to 1, and whether it is `furious`."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PIL.Image import Image

from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas, Ramp

WIDTH, HEIGHT = 104, 76
BEATS = (-1, 0, 1, 0)
Points = Sequence[tuple[float, float]]

BONE = ("gray", "silver", "mist", "white", "white")
IRON = ("night", "dusk", "slate", "gray", "silver")
FUR = ("brown", "tan", "cream", "white")


class Figure:
    """Draws shaded, outlined parts. x counts from the middle, and parts come in mirrored pairs."""

    def __init__(self) -> None:
        self.canvas = Canvas(WIDTH, HEIGHT)

    def put(self, image: Image, x: float, y: float, pair: bool = True) -> None:
        for side in (-1, 1) if pair and x else (1,):
            left = int(WIDTH / 2 + side * x - image.width / 2)
            self.canvas.paste(image, left, int(y - image.height / 2))

    def ball(self, x: float, y: float, w: int, h: int, ramp: Ramp, edge: bool = True) -> None:
        image = px.ball((w, h), ramp, dither=0.45 if w > 16 else 0)
        self.put(px.outline(image) if edge else image, x, y)

    def shapes(self, points: Points, width: int = 0) -> list[Image]:
        """A polygon or, with a `width`, a line of that width; and its mirror image."""
        canvas = Canvas(WIDTH, HEIGHT)
        points = [(WIDTH / 2 + x, y) for x, y in points]
        if not width:
            canvas.polygon(points, "white")
        for (x0, y0), (x1, y1) in pairwise(points if width else ()):
            for step in range(41):
                x, y = x0 + (x1 - x0) * step / 40, y0 + (y1 - y0) * step / 40
                left, top = round(x - width / 2), round(y - width / 2)
                canvas.rect(left, top, width, width, "white", width // 3)
                # A box of one pixel comes out empty.
                canvas.pixel(left + width // 2, top + width // 2, "white")
        return [canvas.image, px.mirror(canvas.image)]

    def part(self, points: Points, ramp: Ramp, width: int = 0, depth: int = 1) -> None:
        """A bevelled plate or limb. One that touches the middle joins its mirror image."""
        right, left = self.shapes(points, width)
        both = Canvas(WIDTH, HEIGHT).paste(right).paste(left).image
        self.canvas.paste(px.outline(px.bevel(both, ramp, depth), grow=False))

    def mark(self, points: Points, colour: str, width: int = 0) -> None:
        for shape in self.shapes(points, width):
            self.canvas.paste(px.silhouette(shape, colour))

    def eye(self, x: float, y: float, size: int, furious: bool, iris: str = "red") -> None:
        white = ("orange", "gold", "yellow", "white") if furious else BONE
        eye = Canvas(size, size).paste(px.ball(size, white))
        half, top = size // 4 * 2, size // 3
        left = (size - half) // 2
        eye.ellipse(left - 1, top, half + 2, half + 2, "red" if furious else iris)
        slim = half // 2 - 1 if furious else 1
        eye.rect(left + slim, top + 1, half - 2 * slim, half, "ink", 1)
        eye.rect(left, top + 1, half // 4 + 1, half // 4 + 1, "white")
        self.put(px.outline(eye.image), x, y)

    def teeth(self, xs: Sequence[float], y: float, length: float) -> None:
        for x in xs:
            self.mark([(x - 2, y), (x + 1, y), (x, y + length), (x - 1, y + length)], "white")
            self.mark([(x + 1, y), (x, y + length)], "silver")


def moth(beat: int, furious: bool) -> Image:
    f = Figure()
    lift = 4 * beat
    wing = px.RED if furious else ("navy", "blue", "sky", "mist", "white")
    under = ("wine", "wine", "crimson", "red", "coral") if furious else px.PURPLE
    reach = 49 - 2 * abs(beat)
    f.part(
        [(6, 38), (30, 38), (39, 52 + lift / 2), (33, 62 + lift / 2), (30, 70), (24, 62), (10, 54)],
        under,
        depth=2,
    )
    f.ball(26, 53 + lift / 2, 10, 10, px.GOLD)
    f.ball(26, 53 + lift / 2, 4, 4, IRON, edge=False)
    fore = [
        (6, 26),
        (22, 13 + lift / 2),
        (reach - 6, 7 + lift),
        (reach, 11 + lift),
        (reach - 2, 27 + lift),
        (40, 40 + lift / 2),
        (24, 45),
        (6, 40),
    ]
    f.part(fore, wing, depth=2)
    for tip in ((reach - 6, 12 + lift), (reach - 6, 28 + lift), (36, 39 + lift / 2)):
        f.mark([(10, 33), tip], wing[1], 1)
        f.ball(tip[0], tip[1], 4, 4, BONE, edge=False)
    f.ball(32, 25 + lift * 0.7, 16, 16, ("night", "dusk", "navy", "navy"))
    f.ball(32, 25 + lift * 0.7, 10, 10, px.GOLD, edge=False)
    f.ball(32, 25 + lift * 0.7, 4, 6, IRON[:2], edge=False)
    for y, w in ((66, 8), (61, 14), (55, 18)):
        f.ball(0, y, w, 11, px.GOLD if y == 61 else px.WOOD)
    f.part([(4, 20), (7, 10), (15, 3 + beat), (21, 4 + beat)], px.GOLD, 2)
    for x, y in ((13, 42), (8, 48), (0, 50), (15, 34)):
        f.ball(x, y, 12, 12, FUR)
    f.ball(0, 32, 30, 28, px.WOOD)
    f.part([(0, 20), (7, 20), (9, 11), (4, 15), (0, 9)], px.GOLD)
    f.eye(7, 31, 12, furious, "purple")
    f.part([(1, 29 if furious else 27), (14, 23), (13, 21), (1, 24)], px.WOOD[:3])
    f.mark([(0, 40), (6, 39), (4, 43 + furious), (0, 44 + furious)], "ink")
    f.teeth((4,), 40, 4)
    return f.canvas.image


def leak(beat: int, furious: bool) -> Image:
    f = Figure()
    slime = ("wine", "rust", "orange", "gold", "yellow") if furious else px.GREEN
    f.part([(14, 24), (24, 4), (34, 9), (25, 28)], ("pine", "teal", "cyan"))
    for x, y in ((26, 10), (23, 17)):
        f.part([(x - 1, y - 2), (x + 3, y), (x + 1, y + 4), (x - 3, y + 2)], IRON[:3])
    body = Canvas(WIDTH, HEIGHT)
    w, h = 70 + 2 * beat, 48 - 2 * beat
    body.ellipse(52 - w // 2, 58 - h, w, h, "white").ellipse(10, 36, 84, 22, "white")
    for index, (x, length) in enumerate(((14, 8), (26, 15), (41, 9), (55, 17), (69, 10), (82, 13))):
        length += 2 * beat * (index % 2 * 2 - 1)
        body.rect(x, 48, 7, 8 + length, "white", 3)
    light = Canvas(WIDTH, HEIGHT, slime[1]).paste(px.ball((100, 76), slime, dither=0.6), 2, 4)
    shaded = px.clip(light.image, body.image)
    f.canvas.paste(px.outline(px.bevel(shaded, slime, keep=True), grow=False))
    for x, y, size in ((29, 44, 6), (35, 49, 4), (23, 51, 4), (26, 34, 4)):
        f.ball(x, y - beat, size, size, slime[2:], edge=False)
    f.eye(15, 31 + beat, 16, furious, "blue")
    f.eye(0, 20 + 2 * beat, 12, furious, "blue")
    f.part(
        [(6, 28 + beat + 2 * furious), (24, 23 + beat), (21, 20 + beat), (8, 24 + beat)], slime[1:4]
    )
    jaw = 52 + beat + furious
    f.part([(0, 43), (12, 42), (19, 41), (16, 48), (9, jaw), (0, jaw + 1)], ("ink", "wine", "ink"))
    f.ball(0, jaw - 1, 14, 6, px.RED, edge=False)
    f.teeth((3, 9, 15), 43, 3)
    return f.canvas.image


def crab(beat: int, furious: bool) -> Image:
    f = Figure()
    shell = px.GOLD if furious else px.RED
    for index, (x, y) in enumerate(((47, 22), (43, 12), (33, 6))):
        step = 2 * beat * (index % 2 * 2 - 1)
        f.part([(20, 32 - 3 * index), (x - 8, y + step - 2), (x, y + 3 + step)], shell[:3], 3)
    f.part([(12, 20), (12, 7)], IRON, 3)
    for y in (11, 15):
        f.part([(9, y), (15, y)], ("rust", "orange", "gold"), 2)
    f.ball(12, 5, 6, 6, px.AQUA)
    f.mark([(9, 5), (6, 4 - 2 * beat), (3, 6 + 2 * beat), (0, 4 - beat)], "cyan", 1)
    f.part([(24, 38), (36, 38), (39, 46)], IRON, 6)
    gape = 1 + beat
    f.part(
        [(41, 54), (48, 52), (49 + gape / 2, 62), (42 + gape, 73), (42 + gape, 62)],
        px.STEEL[1:],
        depth=2,
    )
    f.part(
        [(36, 54), (29, 53), (28 - gape, 61), (35 - gape, 71), (35 - gape, 62)],
        px.STEEL[1:],
        depth=2,
    )
    f.mark([(37, 60), (40, 63), (37, 66 + beat), (40, 69)], "cyan", 1)
    f.ball(38, 51, 22, 18, shell)
    for x, y in ((30, 27), (22, 19)):
        f.part([(x - 6, y), (x + 3, y - 5), (x - 1, y + 5)], BONE)
    f.ball(0, 36, 62, 38, shell)
    f.part([(0, 45), (22, 44), (17, 52), (8, 56), (0, 57)], IRON, depth=2)
    f.mark([(0, 47), (15, 47), (12, 52 + furious), (0, 53 + furious)], "ink")
    f.teeth((3, 8, 13), 47, 3)
    bolt = px.sprite(
        "...YYY ..YYG. .YYG.. YYYYYG ..YYG. .YYG.. .YG... YG....", {"Y": "yellow", "G": "gold"}
    )
    f.put(px.outline(bolt), 0, 25)
    f.eye(12, 36, 14, furious, "teal")
    f.part([(3, 34 + furious), (21, 29), (21, 26), (4, 30)], IRON[1:4])
    return f.canvas.image


def crawler(beat: int, furious: bool) -> Image:
    f = Figure()
    hide = px.RED if furious else px.PURPLE
    legs = (((30, 6), (44, 12)), ((38, 17), (49, 34)), ((38, 32), (46, 56)), ((29, 46), (33, 71)))
    for index, ((knee_x, knee_y), (foot_x, foot_y)) in enumerate(legs):
        step = 2 * beat * (index % 2 * 2 - 1)
        knee = (knee_x, knee_y + step)
        f.part(
            [knee, (foot_x - 2, (knee_y + foot_y) / 2), (foot_x, foot_y + step)], px.STEEL[1:4], 3
        )
        f.part([(12, 30 + 4 * index), knee], hide[:3], 5)
        f.ball(*knee, 6, 6, px.AQUA)
    f.ball(0, 21, 46, 38, hide)
    globe = Canvas(20, 20).ellipse(0, 0, 20, 20, "cyan").ellipse(1, 1, 18, 18, "navy")
    globe.ellipse(5, 0, 10, 20, "cyan").ellipse(6, 1, 8, 18, "blue")
    globe.line(1, 6, 18, 6, "cyan").line(1, 13, 18, 13, "cyan")
    f.put(px.outline(globe.image), 0, 17)
    f.part([(5, 54), (13, 54), (13 + beat, 63), (5 + 2 * beat, 72), (7 + beat, 62)], BONE)
    f.ball(0, 44, 42, 30, (*IRON, "mist"))
    f.eye(8, 44, 12, furious, "magenta")
    for x, y in ((17, 41), (4, 34), (12, 34)):
        f.ball(x, y, 4, 4, px.GOLD if furious else px.RED[1:])
    f.mark([(1, 42 + furious), (14, 38)], "ink", 2)
    f.mark([(0, 53), (8, 52), (5, 57), (0, 58)], "ink")
    f.teeth((2, 6), 53, 2)
    return f.canvas.image


def kernel(beat: int, furious: bool) -> Image:
    f = Figure()
    glow = px.FIRE[2:] if furious else px.AQUA
    for index, (y, end) in enumerate(((20, 10), (34, 36), (48, 62))):
        sway = 3 * beat * (index % 2 * 2 - 1)
        f.part([(28, y), (38, y - sway / 2), (45, end + sway)], px.RED[:3], 4)
        f.ball(45, end + sway, 10, 10, IRON)
        f.ball(45, end + sway, 6, 6, glow, edge=False)
    for step in range(7):
        f.part([(28, 15 + 7 * step), (34, 15 + 7 * step)], px.GOLD[:4], 3)
    for x in (4, 11, 18, 25):
        f.part([(x, 5), (x, 68)], px.GOLD[:4], 3)
    f.part(
        [(0, 9), (27, 9), (30, 12), (30, 61), (27, 64), (0, 64)],
        ("ink", "night", "dusk", "slate", "gray"),
        depth=2,
    )
    f.mark([(0, 13), (26, 13), (26, 52), (20, 60), (0, 60)], glow[1], 1)
    f.part([(14, 22), (22, 16), (25, 2), (29, 14), (26, 25), (19, 30)], px.RED, depth=2)
    jaw = 2 + beat + 2 * furious
    f.part([(0, 48), (14, 46), (14, 58 + jaw), (9, 64 + jaw), (0, 65 + jaw)], BONE[:3])
    f.mark([(0, 48), (11, 48), (11, 58 + jaw), (0, 59 + jaw)], "ink")
    f.ball(0, 56 + jaw / 2, 12, 6, glow, edge=False)
    f.teeth((3, 8), 59 + jaw, -3)
    f.ball(0, 31, 44, 38, ("slate", *BONE))
    f.part([(0, 45), (15, 44), (13, 51), (0, 52)], BONE[1:4])
    for x in (0, 5, 10):
        f.mark([(x, 48), (x, 52)], "slate", 1)
    f.mark([(2, 32), (17, 25), (19, 31), (16, 39), (7, 39)], "ink")
    f.ball(11, 34, 8 if furious else 6, 8 if furious else 6, glow, edge=False)
    f.mark([(0, 39), (3, 44), (0, 44)], "ink")
    crack = (
        Canvas(8, 12).line(4, 0, 2, 4, "slate").line(2, 4, 5, 7, "slate").line(5, 7, 3, 11, "slate")
    )
    f.put(crack.image, 5, 19, pair=False)
    return f.canvas.image


BOSSES: tuple[Callable[[int, bool], Image], ...] = (moth, leak, crab, crawler, kernel)


def build() -> None:
    """A sheet for each boss: four calm frames, then four furious ones."""
    for number, boss in enumerate(BOSSES, 1):
        poses = [boss(beat, furious) for furious in (False, True) for beat in BEATS]
        px.save(px.strip(poses), "homewars", f"boss{number}")
