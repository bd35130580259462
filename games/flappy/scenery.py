"""The coast behind the pipes: strips that scroll at different speeds, by day and by night."""

from itertools import pairwise
from math import cos, pi, sin
from typing import NamedTuple

import arcadekit as ak
from games.flappy.course import CEILING, GROUND, WIDTH
from games.flappy.rules import Flappy

Rgb = tuple[int, int, int]

DAY_LENGTH = 7200
"""How far the hero flies from one morning to the next."""
HORIZON = 180
CLOUDS = ak.frames("cloud", 3)
STARS = ak.frames("star", 3)
FIREFLIES = 9
SKY, HALOS, LAND, SPARKS = (ak.Layer.BACKGROUND + depth for depth in range(4))


class Daylight(NamedTuple):
    """The colours of one hour. All but `sky` tint images that were painted at noon."""

    sky: Rgb
    glow: Rgb
    far: Rgb
    near: Rgb
    dark: float


DAY = Daylight((74, 160, 250), (205, 238, 255), (225, 240, 255), (255, 255, 255), 0)
DUSK = Daylight((88, 56, 150), (255, 158, 128), (214, 136, 176), (255, 205, 200), 0.2)
TWILIGHT = Daylight((44, 28, 104), (176, 72, 150), (122, 88, 166), (190, 165, 210), 0.7)
NIGHT = Daylight((13, 11, 38), (40, 56, 128), (58, 68, 134), (130, 140, 205), 1)
DAWN = Daylight((96, 110, 205), (255, 214, 178), (226, 188, 214), (250, 228, 228), 0)
HOURS = (
    (0, DAY),
    (0.2, DAY),
    (0.31, DUSK),
    (0.39, TWILIGHT),
    (0.47, NIGHT),
    (0.74, NIGHT),
    (0.82, TWILIGHT),
    (0.9, DAWN),
    (1, DAY),
)


def light_at(hour: float) -> Daylight:
    """The light at a time of day from 0 up to 1."""
    (start, a), (end, b) = next(span for span in pairwise(HOURS) if hour < span[1][0])
    share = (hour - start) / (end - start)

    def mix(old: Rgb, new: Rgb) -> Rgb:
        red, green, blue = (round(x + (y - x) * share) for x, y in zip(old, new, strict=True))
        return red, green, blue

    dark = round(a.dark + (b.dark - a.dark) * share, 2)
    return Daylight(
        mix(a.sky, b.sky), mix(a.glow, b.glow), mix(a.far, b.far), mix(a.near, b.near), dark
    )


class Scenery:
    def __init__(self, view: ak.View[Flappy]) -> None:
        self.view = view
        random = view.random
        # Equal depths draw in order of arrival, so this goes from the back to the front.
        self.stars = [self.add(random.choice(STARS[:2]), 0, 0, SKY) for _ in range(44)]
        for index, star in enumerate(self.stars):
            star.place(index * 11 + random.randrange(8), random.randrange(300, CEILING, 2))
            if index % 4 == 0:
                view.animate(star, [*STARS, STARS[1]], random.randint(14, 30))
        self.glow = view.backdrop("glow", y=HORIZON, parallax=0, layer=SKY)
        self.sun, self.moon = self.add("sun", 0, 0), self.add("moon", 0, 0)
        view.blend(HALOS, "add")
        self.sunshine = view.attach(view.spawn(ak.Light(0, 0, 220, color="gold"), HALOS), self.sun)
        self.moonshine = view.attach(view.spawn(ak.Light(0, 0, 200, color="sky"), HALOS), self.moon)
        self.clouds = [
            self.add(CLOUDS[index % 3], index * 150 + random.randrange(60), y)
            for index, y in enumerate((520, 390, 496, 440))
        ]
        mountains = view.backdrop("mountains", y=HORIZON, layer=LAND)
        sea = view.backdrop("sea", y=GROUND, layer=LAND)
        islands = view.backdrop("islands", y=GROUND + 52, layer=LAND)
        self.lights = view.backdrop("lights", y=GROUND + 52, layer=LAND)
        bushes = view.backdrop("bushes", y=GROUND, layer=LAND)
        view.blend(SPARKS, "add")
        self.fireflies = [
            view.spawn(ak.Light(index * WIDTH / FIREFLIES, GROUND, 16, color="lime"), SPARKS)
            for index in range(FIREFLIES)
        ]
        # The ground hides the pipes' feet, and reaches below the screen for when that shakes.
        ground = view.backdrop("ground", y=-12, layer=ak.Layer.ENEMIES + 100)

        self.far = [*self.clouds, mountains, sea, islands]
        self.near = [bushes, ground]
        # Each strip moves at this share of the course's speed.
        self.shares = {mountains: 0.05, sea: 0.14, islands: 0.2, self.lights: 0.2}
        self.shares |= {bushes: 0.5, ground: 1}
        self.shares |= {cloud: cloud.y / 5000 for cloud in self.clouds}

    def add(self, image: str | ak.Frame, x: float, y: float, layer: int = LAND) -> ak.Actor:
        return self.view.spawn(ak.Actor(x, y, image=image), layer)

    def scroll(self, pixels: float) -> None:
        for actor, share in self.shares.items():
            actor.x -= pixels * share
        for cloud in self.clouds:
            if cloud.x < -70:
                cloud.place(cloud.x + WIDTH + 140, cloud.y)
        for index, firefly in enumerate(self.fireflies):
            firefly.x -= pixels * (0.4 + index % 3 / 10)
            if firefly.x < -10:
                firefly.place(firefly.x + WIDTH + 20, firefly.y)

    def show_time(self, distance: float) -> None:
        """Set the light, the sun and the moon for how far the hero has flown."""
        hour = distance / DAY_LENGTH % 1
        light = light_at(hour)
        self.view.background = light.sky
        self.glow.color = light.glow
        for actor in self.far:
            actor.color = light.far
        for actor in self.near:
            actor.color = light.near
        for actor in (*self.stars, self.lights):
            actor.alpha = light.dark
        # The sun and moon are on opposite sides of a wheel, whose lower half is behind the sea.
        turn = 2 * pi * (hour - 0.11)
        for orb, side in ((self.sun, 1), (self.moon, -1)):
            orb.x = WIDTH / 2 + side * 230 * sin(turn)
            orb.y = 226 + side * 260 * cos(turn)
            orb.alpha = float(orb.y > HORIZON - 48)
        for halo, orb in ((self.sunshine, self.sun), (self.moonshine, self.moon)):
            halo.alpha = round(ak.clamp((orb.y - HORIZON + 48) / 100, 0, 0.45), 2)
        for index, firefly in enumerate(self.fireflies):
            phase = distance / 70 + index * 2.4
            firefly.y = GROUND + 50 + 11 * (index % 4) + 16 * sin(phase / 2)
            firefly.alpha = round(light.dark * (0.65 + 0.35 * sin(phase)), 1)
