"""Tanks for four. It shows seats, the second stick, and shots that bounce off a map."""

from dataclasses import dataclass
from math import degrees
from pathlib import Path

import arcadekit as ak

FOLDER = Path(__file__).parent / "assets"
# Each arena is a text file that you can edit. # is a wall, x a crate, and 1 to 4 are the starts.
ARENAS = [ak.TileMap.load(FOLDER / f"tanks/arena{n}.txt", walls="tanks/walls") for n in (1, 2, 3)]
CRATE = "x"

TANK_SPEED = 2.2
SHOT_SPEED = 6
RELOAD_TICKS = 40
BOUNCES = 2
ARMOR = 4
WINS = 3
HIT_POINTS = 100
# The second stick aims with a light push, and fires as well when pushed further than this.
FIRING_PUSH = 0.8
# A round goes on for this long with one tank left, so shots in flight can still make it a draw.
LAST_WORD_TICKS = 70
HIT_BLAST, CRATE_BLAST, TANK_BLAST = 28, 40, 110


class Tank(ak.Circle):
    def __init__(self, seat: int, x: float, y: float) -> None:
        super().__init__(x, y, 28)
        self.seat = seat
        self.armor = ARMOR
        self.reload_ticks = 0
        # In radians: 0 points right, and it grows anticlockwise.
        self.turret_angle = 0.0


class Shot(ak.Circle):
    def __init__(self, tank: Tank) -> None:
        super().__init__(tank.x, tank.y, 10, image="tanks/shot")
        self.vx, self.vy = ak.velocity(tank.turret_angle, SHOT_SPEED)
        self.seat = tank.seat
        self.bounces = 0

    def can_hurt(self, tank: Tank) -> bool:
        """A shot starts inside its own tank, so it spares that one until its last bounce."""
        return tank.seat != self.seat or self.bounces == BOUNCES


@dataclass
class Wrecked(ak.Decisive):
    tank: Tank


class Tanks(ak.Game):
    id = "tanks"
    size = (800, 608)
    # The bot takes every seat that no person does.
    seats = 4
    controls = {
        ak.DIRECTIONS: "Drive",
        ak.Stick.AIM: "Aim and fire",
        # A touch screen needs no button for this, since its second stick fires.
        ak.Button.A: ak.Control("Fire", touch=False),
    }
    how_to_play = "Be the last one rolling, three times. After two bounces, your own shots hurt."

    def setup(self) -> None:
        self.walls = self.group(ak.Layer.PLAYER - 1)
        self.crates = self.group(ak.Layer.PLAYER - 1)
        self.tanks: ak.Group[Tank] = self.group(ak.Layer.PLAYER)
        self.shots: ak.Group[Shot] = self.group(ak.Layer.MISSILES)
        self.wins = [0] * self.seats
        self.before_banner(self.lay_out_round)

    def lay_out_round(self) -> None:
        for group in (self.walls, self.crates, self.tanks, self.shots):
            group.clear()
        self.arena = ARENAS[sum(self.wins) % len(ARENAS)]
        self.walls.add(self.arena.scenery())
        for crate in self.arena.objects(CRATE):
            crate.image = "tanks/crate"
            self.crates.add(crate)
        # A group forgets its dead, so this list keeps each seat's tank for the whole round.
        self.seated: list[Tank] = []
        for seat in range(self.seats):
            start = self.arena.first(str(seat + 1))
            tank = self.tanks.add(Tank(seat, start.x, start.y))
            self.seated.append(tank)

    def play(self, pad: ak.Pad) -> None:
        # `pad` is only the first seat's. Everyone's is in self.pads.
        for tank in self.tanks:
            self.drive(tank, self.pads[tank.seat])
            self.work_gun(tank, self.pads[tank.seat])
        self.move()

        obstacles = [*self.crates, *self.tanks]
        for tank in self.tanks:
            self.arena.collide(tank, obstacles)
        for shot in self.shots:
            self.bounce_off_walls(shot)
        for shot, crate in self.shots.pairs(self.crates):
            shot.kill()
            crate.kill()
            self.emit(ak.Explosion(crate.x, crate.y, CRATE_BLAST))
        # A swept test also finds a shot that only grazed a tank in the middle of the tick.
        for shot, tank in self.shots.pairs(self.tanks, swept=True):
            if shot.can_hurt(tank):
                self.hit(tank, shot)

    def drive(self, tank: Tank, pad: ak.Pad) -> None:
        x, y = pad.direction
        tank.vx = TANK_SPEED * x
        tank.vy = TANK_SPEED * y

    def work_gun(self, tank: Tank, pad: ak.Pad) -> None:
        """The second stick aims. Without it, the turret points the way that the tank drives."""
        aim_push = ak.distance((0, 0), pad.aim)
        x, y = pad.aim if aim_push > 0 else pad.direction
        if x or y:
            tank.turret_angle = ak.atan2(y, x)

        tank.reload_ticks -= 1
        wants_to_fire = ak.Button.A in pad.held or aim_push > FIRING_PUSH
        if wants_to_fire and tank.reload_ticks <= 0:
            tank.reload_ticks = RELOAD_TICKS
            self.shots.add(Shot(tank))
            self.emit(ak.Sound("tanks/fire"))

    def bounce_off_walls(self, shot: Shot) -> None:
        # With bounce=1, the shot keeps all of its speed.
        if self.arena.collide(shot, bounce=1):
            shot.bounces += 1
            self.emit(ak.Sound("tanks/ricochet"))
        if shot.bounces > BOUNCES:
            shot.kill()

    def hit(self, tank: Tank, shot: Shot) -> None:
        shot.kill()
        tank.armor -= 1
        # A run has one score, and here it is the first player's.
        if shot.seat == 0 and tank.seat != 0:
            self.score += HIT_POINTS
        if tank.armor > 0:
            self.emit(ak.Explosion(shot.x, shot.y, HIT_BLAST))
        else:
            self.wreck(tank)

    def wreck(self, tank: Tank) -> None:
        tank.kill()
        self.emit(ak.Explosion(tank.x, tank.y, TANK_BLAST))
        self.emit(Wrecked(tank))
        if len(self.tanks) == 1:
            self.after(LAST_WORD_TICKS, self.end_round)

    def end_round(self) -> None:
        if not self.tanks:
            self.next_round("Draw")
            return
        (winner,) = self.tanks
        self.wins[winner.seat] += 1
        name = f"Player {winner.seat + 1}"
        if self.wins[winner.seat] == WINS:
            self.finish(f"{name} Wins the War!", winner=winner.seat)
        else:
            self.next_round(f"{name} Wins")


# The view. It reads the game and shows it, and changes nothing but how actors look.


class Livery:
    """One seat's colour, its pictures, and the place of its stars on the screen."""

    def __init__(self, color: str, stars_at: tuple[int, int]) -> None:
        self.color = color
        self.stars_at = stars_at
        sheet = ak.frames(f"tanks/{color}", 7)
        self.hulls = sheet[:3]
        self.turret, self.wreck, self.star, self.empty_star = sheet[3:]


LIVERIES = (
    Livery("lime", stars_at=(92, 592)),
    Livery("orange", stars_at=(666, 18)),
    Livery("sky", stars_at=(666, 592)),
    Livery("pink", stars_at=(92, 18)),
)


def look_angle(radians: float) -> float:
    """An actor's `angle` is in degrees and runs clockwise, unlike the angles of the rules."""
    return -degrees(radians)


class Desert(ak.View[Tanks]):
    pixel = 2
    hud = False

    def setup(self) -> None:
        self.backdrop("tanks/sand")
        self.wrecks = self.group(ak.Layer.PLAYER - 1)
        self.turrets: dict[Tank, ak.Actor] = {}
        for seat in range(self.game.seats):
            self.show_stars(seat)
        self.on(Wrecked, lambda event: self.leave_wreck(event.tank))

    def show_stars(self, seat: int) -> None:
        livery = LIVERIES[seat]
        x, y = livery.stars_at
        name = self.seat_names[seat]
        self.label(name, x - 18, y, scale=3, color=livery.color, align="right")
        stars = ak.IconRow(
            lambda: self.game.wins[seat], x, y, livery.star, slots=WINS, empty=livery.empty_star
        )
        self.spawn(stars)
        # On an upright phone, the wins are also shown in large letters above the arena.
        self.headline(name, lambda: self.game.wins[seat], livery.color)

    def update(self) -> None:
        is_new_round = self.game.seated[0] not in self.turrets
        if is_new_round:
            self.wrecks.clear()
            self.turrets = {tank: self.equip(tank) for tank in self.game.seated}
        for tank in self.game.tanks:
            self.pose(tank)
        for shot in self.game.shots:
            self.leave_trail(shot)

    def equip(self, tank: Tank) -> ak.Actor:
        """Give the tank a turret and an armor bar, and return the turret."""
        livery = LIVERIES[tank.seat]
        turret = self.spawn(ak.Actor(0, 0, image=livery.turret), ak.Layer.ENEMIES)
        bar = ak.Gauge(lambda: tank.armor / ARMOR, 0, 0, 32, color=livery.color)
        self.spawn(bar, ak.Layer.ENEMIES)
        # What is attached goes wherever the tank goes, and dies with it.
        self.attach(turret, tank)
        self.attach(bar, tank, dy=30)
        if not tank.alive:
            # The view has joined a round that was under way, as it does after Continue.
            self.leave_wreck(tank)
        return turret

    def pose(self, tank: Tank) -> None:
        self.turrets[tank].angle = look_angle(tank.turret_angle)
        self.animate(tank, LIVERIES[tank.seat].hulls, ticks=3)
        if tank.vx or tank.vy:
            tank.angle = look_angle(ak.atan2(tank.vy, tank.vx))
        else:
            # The tracks stop when the tank does.
            self.animate(tank, None)

    def leave_wreck(self, tank: Tank) -> None:
        wreck = ak.Actor(tank.x, tank.y, image=LIVERIES[tank.seat].wreck)
        wreck.angle = look_angle(tank.turret_angle)
        self.wrecks.add(wreck)

    def leave_trail(self, shot: Shot) -> None:
        tail = (shot.x - shot.vx, shot.y - shot.vy)
        line = ak.Line(tail, shot, thickness=4, color=LIVERIES[shot.seat].color)
        self.particle(line, 9, layer=ak.Layer.BACKGROUND + 1)


# The bot. It takes the empty seats, and plays the demo on the title screen.

DUEL_DISTANCE = 160
CIRCLING_TICKS = 65
FIRING_CHANCE = 0.03


class Gunner(ak.Bot[Tanks]):
    """Hunts the nearest tank, and circles it, firing, once no wall is in the way."""

    def pad(self) -> ak.Pad:
        tank = self.game.seated[self.seat]
        foe = self.game.tanks.nearest(tank)
        if foe is None:
            return ak.Pad()
        if self.game.arena.can_see(tank, foe):
            return self.duel(tank, foe)
        return self.hunt(tank, foe)

    def hunt(self, tank: Tank, foe: Tank) -> ak.Pad:
        """Drive to the next cell of the shortest path, and shoot any crate that is on it."""
        path = self.game.arena.path(tank, foe)
        x, y = path[0] if path else (foe.x, foe.y)
        is_blocked = self.game.crates.within((x, y), 8)
        buttons = ak.Button.A if is_blocked else ak.Button(0)
        return ak.Pad(held=buttons, x=(x - tank.x) / 16, y=(y - tank.y) / 16)

    def duel(self, tank: Tank, foe: Tank) -> ak.Pad:
        dx = foe.x - tank.x
        dy = foe.y - tank.y
        # Its hand shakes, so that a person can beat it.
        wobble = ak.sin(self.run.tick / 17 + self.seat) / 3
        push = 1 if self.random.random() < FIRING_CHANCE else 0.5
        aim = ak.velocity(ak.atan2(dy, dx) + wobble, push)

        # It drives along (dx, dy) to keep its distance, and at right angles to that to circle.
        inward = ak.distance(tank, foe) / DUEL_DISTANCE - 1
        around = 1 if self.run.tick // CIRCLING_TICKS % 2 == 0 else -1
        x = inward * dx - around * dy
        y = inward * dy + around * dx
        return ak.Pad(x=x / 150, y=y / 150, aim=aim)


if __name__ == "__main__":
    ak.launch(Tanks)
