"""How a bird is posed, and the other birds: a challenge's ghost, or the friends in a race."""

from math import sin

import arcadekit as ak
from games.flappy.course import GROUND, HERO_X, WIDTH
from games.flappy.rules import Flappy

GHOST = ak.frames("ghost", 5)
FEATHERS = ak.frames("feather", 3)

# Cells of a bird's sheet, whose first four go from wings up to wings down.
WING_BEAT = (3, 3, 2, 1, 0, 0, 1, 2)
GLIDING, DAZED = 1, 4

# Where friends wait for the start, measured from the hero.
FORMATION = ((-56, 44), (-56, -44), (60, 44), (60, -44), (-100, 0), (116, 0), (0, -92))
EDGE = 22
TAG_HEIGHT, TAG_WIDTH, TAG_ABOVE = 18, 40, 32


def pose(bird: ak.Actor, sheet: list[ak.Frame], hero: ak.Actor, beat: int) -> None:
    """Put a bird on a hit box: beak up and beating as it climbs, beak down as it dives."""
    bird.y = hero.y
    goal = ak.clamp(-7 * hero.vy - 12, -22, 65)
    bird.angle += (goal - bird.angle) * (0.6 if goal < bird.angle else 0.18)
    bird.image = sheet[WING_BEAT[beat // 2 % len(WING_BEAT)] if hero.vy > -3 else GLIDING]


def hover(bird: ak.Actor, sheet: list[ak.Frame], hero: ak.Actor, beat: int) -> None:
    """Bob on the spot, as a bird does before its first flap."""
    bird.y = hero.y + 4 * sin(beat / 9)
    bird.image = sheet[WING_BEAT[beat // 4 % len(WING_BEAT)]]


class RivalBird:
    """It flies beside the hero until it crashes, and is then left behind."""

    def __init__(self, view: ak.View[Flappy], rival: ak.Rival, place: int) -> None:
        self.view = view
        self.run: ak.Run[Flappy] = rival.run
        self.color = rival.color
        self.bird = view.spawn(ak.Actor(HERO_X, 0, color=rival.color), ak.Layer.PLAYER)
        name = rival.name or "BEST"
        self.tag = view.label(name, HERO_X, 0, color=rival.color, layer=ak.Layer.PLAYER)
        self.has_crashed = self.run.game.lives == 0
        is_waiting = self.run.phase is ak.Phase.TEXT_INTRO
        self.dx, self.dy = FORMATION[place] if is_waiting else (0.0, 0.0)
        # So that the flock does not beat its wings as one.
        self.beat = 11 * place

    def update(self) -> None:
        game, bird = self.run.game, self.bird
        self.beat += 1
        if self.run.phase is ak.Phase.TEXT_INTRO:
            hover(bird, GHOST, game.hero, self.beat)
        else:
            pose(bird, GHOST, game.hero, self.beat)
            self.dx *= 0.9
            self.dy *= 0.9
        x = HERO_X + game.distance - self.view.game.distance + self.dx
        # A bird that is still flying, but out of sight, is shown small at the edge.
        bird.x = x if self.has_crashed else ak.clamp(x, EDGE, WIDTH - EDGE)
        bird.y += self.dy
        bird.scale = 1 if bird.x == x else 0.5
        if game.lives == 0:
            bird.image = GHOST[DAZED]
            self.crash()
        bird.alpha = 0 if self.is_hidden else 0.8
        self.tag.alpha = 0 if self.is_hidden else 1
        self.tag.x = bird.x
        self.tag.y = bird.y + TAG_ABOVE

    @property
    def is_hidden(self) -> bool:
        """A recorded run stands still at its first tick until the hero starts."""
        is_held = self.run.time == 1 and self.view.run.phase is ak.Phase.TEXT_INTRO
        return is_held or (self.view.run.over and self.run.over)

    def crash(self) -> None:
        if self.has_crashed:
            return
        self.has_crashed = True
        view, x, y = self.view, self.bird.x, self.bird.y
        view.burst(x, y, (self.color, "white"), count=16, speed=5)
        view.debris(x, y, FEATHERS, ticks=50, floor=GROUND)
        view.sound("hit", volume=0.35, pitch=1.4)


class Flock:
    def __init__(self, view: ak.View[Flappy]) -> None:
        self.rivals = [RivalBird(view, rival, place) for place, rival in enumerate(view.rivals)]

    def update(self) -> None:
        for rival in self.rivals:
            rival.update()
        # Names that would cover each other are stacked.
        placed: list[ak.Label] = []
        for tag in sorted((rival.tag for rival in self.rivals), key=lambda tag: tag.y):
            for lower in placed:
                if abs(tag.x - lower.x) < TAG_WIDTH:
                    tag.y = max(tag.y, lower.y + TAG_HEIGHT)
            placed.append(tag)
