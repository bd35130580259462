"""A pilot that dodges first and aims second.

The player's row is cut into cells one step wide, so that a set of places is the bits of one int.
Working back from the horizon, a cell is safe if it is clear and a safe cell is a step away.
"""

from collections import deque
from math import ceil, floor

import arcadekit as ak
from games.homewars.actors import HEIGHT, MARGIN, PLAYER_Y, WIDTH, Player
from games.homewars.rules import HomeWars

HORIZON = 36
"""How many ticks ahead it sees."""
ELBOW_ROOM = (12, 2)
"""The pixels that it would like to keep from harm, and those that it settles for."""
BOMB_FUSE = 6
STEER = {-1: ak.Button.LEFT, 0: ak.Button(0), 1: ak.Button.RIGHT}

Threat = tuple[int, int, float, float]
"""The first and last tick in which something sweeps the row, and its left and right edge."""


class HomeWarsBot(ak.Bot[HomeWars]):
    """With a `delay`, each choice reaches the pad that many ticks after what it was based on."""

    def __init__(self, run: ak.Run[HomeWars], seat: int = 0, delay: int = 0) -> None:
        super().__init__(run, seat)
        self.delay = delay
        self.step = self.game.mode.player_speed
        self.coming = deque([(0, False)] * delay)

    def pad(self) -> ak.Pad:
        me = next((player for player in self.game.players if player.seat == self.seat), None)
        playing = me and self.run.phase is ak.Phase.PLAY
        self.coming.append(self.choose(me) if me and playing else (0, False))
        side, bomb = self.coming.popleft()
        buttons = STEER[side] | ak.Button.A
        return self.hold(buttons | ak.Button.B if bomb else buttons)

    def choose(self, me: Player) -> tuple[int, bool]:
        """Which way to step, and whether to bomb."""
        x = me.x
        for side, _ in self.coming:
            x = ak.clamp(x + side * self.step, MARGIN, WIDTH - MARGIN)
        away = self.goal(me, x) - x
        wish = 0 if abs(away) < self.step else 1 if away > 0 else -1
        threats = self.threats(me)
        if not threats:
            return wish, False
        choices = (wish, 0, -wish) if wish else (0, -1, 1)
        horizon = HORIZON
        while horizon > self.delay:
            for room in ELBOW_ROOM:
                safe = self.safe_steps(x, threats, room, horizon)
                if safe:
                    return next(side for side in choices if side in safe), False
            # Trapped: put the hit off for as long as possible.
            horizon -= BOMB_FUSE
        return wish, not me.shield and not any(bomb for _, bomb in self.coming)

    def goal(self, me: Player, x: float) -> float:
        """Under a power-up, or else where a missile fired now would meet an enemy."""
        game = self.game
        for power_up in game.power_ups:
            ticks = (power_up.y - PLAYER_Y) / -power_up.vy - self.delay
            if ticks < 90 and abs(power_up.x - x) < (ticks + 16) * self.step:
                return power_up.x
        home = game.start_x(me.seat)
        best, least = home, float("inf")
        for enemy in game.enemies:
            if PLAYER_Y + 110 < enemy.y < HEIGHT:
                ticks = (enemy.y - PLAYER_Y) / (game.mode.missile_speed + max(-enemy.vy, -2))
                meet = ak.clamp(enemy.x + enemy.vx * (ticks + self.delay), MARGIN, WIDTH - MARGIN)
                cost = abs(meet - x) + abs(meet - home) / 3 + ticks - (150 if enemy.cargo else 0)
                if cost < least:
                    best, least = meet, cost
        # Two players take a wing of a boss each.
        return best + (home - WIDTH / 2) * bool(game.director and game.director.boss)

    def threats(self, me: Player) -> list[Threat]:
        """What will cross the row within the horizon, if it keeps its course."""
        found = []
        for actor in (*self.game.enemy_missiles, *self.game.enemies):
            if actor.vy < 0:
                above, reach = actor.y - PLAYER_Y, (actor.h + me.h) / 2
                first = floor((above - reach) / -actor.vy)
                if first < HORIZON and above > -reach:
                    last = ceil((above + reach) / -actor.vy)
                    ends = (actor.x + actor.vx * max(first, 0), actor.x + actor.vx * last)
                    half = (actor.w + me.w) / 2
                    found.append((first, last, min(ends) - half, max(ends) + half))
        for beam in self.game.beams:
            half = (beam.w + me.w) / 2
            found.append((beam.fuse - 1, beam.fuse + beam.burn, beam.x - half, beam.x + half))
        return found

    def safe_steps(self, x: float, threats: list[Threat], room: float, horizon: int) -> list[int]:
        """The steps from `x` after which some way stays clear until `horizon`."""
        here = floor((x - MARGIN) / self.step)
        origin = x - here * self.step
        row = (2 << floor((WIDTH - MARGIN - origin) / self.step)) - 1
        blocked = [0] * (horizon + 1)
        for first, last, left, right in threats:
            low = max(0, ceil((left - room - origin) / self.step))
            high = floor((right + room - origin) / self.step)
            if high >= low:
                cells = (2 << high) - (1 << low)
                for tick in range(max(first, self.delay), min(last, horizon) + 1):
                    blocked[tick] |= cells
        safe = row
        for tick in range(horizon, self.delay, -1):
            safe = (safe | safe << 1 | safe >> 1) & row & ~blocked[tick]
        return [side for side in STEER if safe << 1 >> here + 1 + side & 1]
