"""How a bird is posed, and the other birds: a challenge's ghost, or the friends in a race."""

from math import hypot, sin

import arcadekit as ak
from games.flappy.course import GROUND, HERO_X, WIDTH
from games.flappy.rules import Flappy

GHOST = ak.frames("ghost", 5)
FEATHERS = ak.frames("feather", 3)

# Cells of a bird's sheet, whose first four go from wings up to wings down.
WING_BEAT = (3, 3, 2, 1, 0, 0, 1, 2)
GLIDING, DAZED = 1, 4

# Where friends wait for the start, measured from the hero.
FORMATION = ((-56, 44), (-56, -44), (72, 0), (144, 0), (-100, 0), (216, 0), (8, -76))
EDGE = 22
TAG_HEIGHT, TAG_WIDTH, TAG_ABOVE = 18, 40, 32
# Names show over the pipes, and the hero over everyone.
TAG_LAYER = ak.Layer.ENEMIES + 1
HERO_LAYER = TAG_LAYER + 1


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
        name = rival.name or ak.Text("BEST")
        self.tag = view.label(name, HERO_X, 0, color=rival.color, layer=TAG_LAYER)
        self.has_crashed = self.run.game.lives == 0
        is_waiting = self.run.phase is ak.Phase.TEXT_INTRO
        self.dx: float = FORMATION[place][0] if is_waiting else 0
        self.dy: float = FORMATION[place][1] if is_waiting else 0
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
        # It fades near the hero, whom the player must never lose sight of.
        apart = hypot(bird.x - HERO_X, bird.y - self.view.game.hero.y)
        bird.alpha = 0 if self.is_hidden else ak.clamp(apart / 70, 0.4, 0.9)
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
        self.hero = view.game.hero
        # Somebody who watches a race is told whose bird the hero is.
        is_watched = self.rivals and not view.local_seats
        self.hero_tag = view.label(
            view.seat_names[0] if is_watched else "", HERO_X, 0, layer=TAG_LAYER
        )

    def update(self) -> None:
        self.hero_tag.y = self.hero.y + TAG_ABOVE
        for rival in self.rivals:
            rival.update()
        # Names that would cover each other are stacked.
        placed = [self.hero_tag] if self.hero_tag.text else []
        for tag in sorted((rival.tag for rival in self.rivals), key=lambda tag: tag.y):
            for lower in placed:
                if abs(tag.x - lower.x) < TAG_WIDTH and abs(tag.y - lower.y) < TAG_HEIGHT:
                    tag.y = lower.y + TAG_HEIGHT
            placed.append(tag)
