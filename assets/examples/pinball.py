"""The images of the pinball example."""

from random import Random

from PIL.Image import Image

from assets.toolkit import pixels as px
from assets.toolkit.pixels import Canvas


def playfield() -> Image:
    """A night sky under the pinball table's dome, with a ringed planet."""
    random = Random(7)
    canvas = Canvas(240, 320).paste(px.gradient(240, 320, ("navy", "dusk", "night")))
    for _ in range(130):
        colour = random.choice(("slate", "slate", "gray", "blue"))
        canvas.pixel(random.randrange(240), random.randrange(320), colour)
    planet = px.ball(46, ("night", "dusk", "purple", "purple", "purple"), 0.8)
    ring = Canvas(84, 84).ellipse(0, 31, 84, 22, "slate").ellipse(8, 34, 68, 15, None)
    front = Canvas(84, 84).paste(ring.image).rect(0, 0, 84, 42, None)
    canvas.paste(px.rotate(ring.image, 15), 70, 153).paste(planet, 89, 172)
    canvas.paste(px.rotate(front.image, 15), 70, 153)
    for y, colour in ((232, "purple"), (240, "blue"), (248, "teal")):
        canvas.line(104, y + 6, 112, y, colour, 2).line(112, y, 120, y + 6, colour, 2)
    inside = Canvas(240, 320).ellipse(10, 10, 220, 220, "white").rect(10, 120, 220, 200, "white")
    return px.clip(canvas.image, inside.image)


def bumper() -> Image:
    canvas = Canvas(24, 24).paste(px.ball(24, px.RED)).ellipse(4, 4, 16, 16, "wine")
    canvas.paste(px.ball(14, px.GOLD), 5, 5)
    return px.outline(canvas.image)


def flipper() -> Image:
    """Pointing right, with its hinge 17 pixels left of the middle."""
    shape = Canvas(44, 10).ellipse(0, 0, 10, 10, "white").ellipse(37, 2, 6, 6, "white")
    shape.polygon([(5, 0), (40, 2), (40, 7), (5, 9)], "white")
    body = Canvas(44, 10).paste(px.bevel(shape.image, ("orange", "gold", "yellow"), 2))
    return px.outline(body.paste(px.ball(4, px.STEEL), 3, 3).image)


def logo() -> Image:
    return px.logo("PINBALL", px.GOLD, size=(22, 28), weight=7, slant=0.2, rim="purple")


def images() -> dict[str, Image]:
    return {
        "logo": logo(),
        "playfield": playfield(),
        "bumper": bumper(),
        "flipper": flipper(),
        "ball": px.outline(px.ball(9, px.STEEL[1:])),
    }
