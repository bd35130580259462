"""Tanks for four. It shows seats, the second stick, and shots that bounce off a map."""

from math import degrees
from pathlib import Path

import arcadekit as ak

FOLDER = Path(__file__).parent / "assets"
ARENAS = [ak.TileMap.load(FOLDER / f"tanks/arena{n}.txt", walls="tanks/walls") for n in (1, 2, 3)]
"""In their files, x is a crate, and 1 to 4 are where the seats start."""
COLORS = ("lime", "orange", "sky", "pink")
CORNERS = ((92, 592), (666, 18), (666, 592), (92, 18))
SHEETS = [ak.frames(f"tanks/{color}", 7) for color in COLORS]
"""Each has three hulls, a turret, a wreck, a star and an empty star."""
TANK_SPEED, SHOT_SPEED, RELOAD_TICKS, BOUNCES, ARMOR, WINS = 2.2, 6, 40, 2, 4, 3


class Tank(ak.Circle):
    seat, armor, reload, turret = 0, ARMOR, 0, 0.0


class Tanks(ak.Game):
    id = "tanks"
    size, seats = (800, 608), 4
    controls = {ak.Button.UP | ak.Button.DOWN | ak.Button.LEFT | ak.Button.RIGHT: "Drive"}
    controls |= {ak.Stick.AIM: "Aim and fire", ak.Button.A: "Fire"}
    how_to_play = "Be the last one rolling, three times. After two bounces, your own shots hurt."

    def setup(self) -> None:
        self.walls, self.crates = self.group(ak.Layer.PLAYER - 1), self.group(ak.Layer.PLAYER - 1)
        self.tanks, self.shots = self.group(ak.Layer.PLAYER), self.group(ak.Layer.MISSILES)
        self.wins = [0] * self.seats
        self.start_round()

    def start_round(self) -> None:
        self.arena = ARENAS[sum(self.wins) % len(ARENAS)]
        for group in (self.walls, self.crates, self.tanks, self.shots):
            group.clear()
        self.walls.add(self.arena.scenery())
        for crate in self.arena.objects("x"):
            self.crates.add(crate).image = "tanks/crate"
        self.seated = [Tank(start.x, start.y, 28) for start in map(self.arena.first, "1234")]
        for seat, tank in enumerate(self.seated):
            self.tanks.add(tank).seat = seat

    def play(self, pad: ak.Pad) -> None:
        for tank in self.tanks:
            self.drive(tank, self.pads[tank.seat])
        self.move()
        for tank in self.tanks:
            self.arena.collide(tank, [*self.crates, *(t for t in self.tanks if t is not tank)])
        for shot in self.shots:
            if self.arena.collide(shot, bounce=1):
                shot.bounces += 1
                self.emit(ak.Sound("tanks/ricochet"))
            if shot.bounces > BOUNCES:
                shot.kill()
        for shot, crate in self.shots.pairs(self.crates):
            self.destroy(shot, crate, 40)
        for shot, tank in self.shots.pairs(self.tanks, swept=True):
            if shot.seat != tank.seat or shot.bounces == BOUNCES:
                tank.armor -= 1
                self.score += 100 if shot.seat == 0 and tank.seat != 0 else 0
                self.destroy(shot, shot if tank.armor else tank, 28 if tank.armor else 110)

    def drive(self, tank: Tank, pad: ak.Pad) -> None:
        tank.vx, tank.vy = (TANK_SPEED * axis for axis in pad.direction)
        x, y = pad.aim if any(pad.aim) else pad.direction
        tank.turret, tank.reload = ak.atan2(y, x) if x or y else tank.turret, tank.reload - 1
        if tank.reload <= 0 and (ak.Button.A in pad.held or ak.distance((0, 0), pad.aim) > 0.8):
            shot = self.shots.add(ak.Circle(tank.x, tank.y, 10, image="tanks/shot"))
            shot.vx, shot.vy = SHOT_SPEED * ak.cos(tank.turret), SHOT_SPEED * ak.sin(tank.turret)
            shot.seat, shot.bounces, tank.reload = tank.seat, 0, RELOAD_TICKS
            self.emit(ak.Sound("tanks/fire"))

    def destroy(self, shot: ak.Actor, victim: ak.Actor, blast: int) -> None:
        shot.kill()
        victim.kill()
        self.emit(ak.Explosion(victim.x, victim.y, blast))
        if isinstance(victim, Tank) and len(self.tanks) == 1:
            self.after(70, self.end_round)  # Shots in flight can still make it a draw.

    def end_round(self) -> None:
        self.wins = [wins + tank.alive for wins, tank in zip(self.wins, self.seated, strict=True)]
        banner = next((f"Player {tank.seat + 1} Wins" for tank in self.tanks), "Draw")
        if WINS in self.wins:
            return self.finish(f"{banner} the War!")
        self.next_round(banner)
        self.start_round()


class Desert(ak.View[Tanks]):
    pixel, hud = 2, False

    def setup(self) -> None:
        self.backdrop("tanks/sand")
        self.parts = [self.furnish(seat) for seat in range(self.game.seats)]

    def furnish(self, seat: int) -> tuple[ak.Actor, ak.Actor]:
        """Put up a seat's name and stars, and give its turret and its armor bar."""
        game, color, sheet, (x, y) = self.game, COLORS[seat], SHEETS[seat], CORNERS[seat]
        self.label(f"P{seat + 1}", x - 36, y, scale=3, color=color)
        self.spawn(ak.IconRow(lambda: game.wins[seat], x, y, sheet[5], slots=WINS, empty=sheet[6]))
        bar = ak.Gauge(lambda: game.seated[seat].armor / ARMOR or None, 0, 0, 32, color=color)
        return self.spawn(ak.Actor(0, 0), ak.Layer.ENEMIES), self.spawn(bar, ak.Layer.ENEMIES)

    def update(self) -> None:
        for tank, (turret, bar), sheet in zip(self.game.seated, self.parts, SHEETS, strict=True):
            self.animate(tank, sheet[:3], 3 if tank.vx or tank.vy else 999)
            tank.angle = -degrees(ak.atan2(tank.vy, tank.vx)) if tank.vx or tank.vy else tank.angle
            turret.x, turret.y, bar.x, bar.y = tank.x, tank.y, tank.x, tank.y + 30
            turret.image, turret.angle = sheet[3 if tank.alive else 4], -degrees(tank.turret)
        for shot in self.game.shots:
            tail = (shot.x - shot.vx, shot.y - shot.vy)
            self.particle(ak.Line(tail, shot, thickness=4, color=COLORS[shot.seat]), 9, layer=1)


class Gunner(ak.Bot[Tanks]):
    """Hunts the nearest tank through any crates, and circles it, firing, once it is in sight."""

    def pad(self) -> ak.Pad:
        game, tank = self.game, self.game.seated[self.seat]
        foe = game.tanks.nearest(tank) or tank
        dx, dy, way = foe.x - tank.x, foe.y - tank.y, 1 if self.run.tick % 130 < 65 else -1
        if any(game.arena.is_solid(tank.x + dx * n / 30, tank.y + dy * n / 30) for n in range(30)):
            x, y = (game.arena.path((tank.x, tank.y), (foe.x, foe.y)) or [(foe.x, foe.y)])[0]
            fire = ak.Button.A if game.crates.within((x, y), 8) else ak.Button(0)
            return ak.Pad(held=fire, x=(x - tank.x) / 16, y=(y - tank.y) / 16)
        turn = ak.atan2(dy, dx) + ak.sin(self.run.tick / 17 + self.seat) / 3  # Its hand shakes.
        push = 1 if foe is not tank and self.random.random() < 0.03 else 0.5
        aim = (push * ak.cos(turn), push * ak.sin(turn))
        closer = ak.distance(tank, foe) / 160 - 1  # It backs off from a foe that is too near.
        return ak.Pad(x=(closer * dx - way * dy) / 150, y=(closer * dy + way * dx) / 150, aim=aim)


if __name__ == "__main__":
    ak.launch(Tanks)
