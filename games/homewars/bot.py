"""A pilot that dodges first and aims second.

The player's row is cut into cells one step wide, so that a set of places is the bits of one int.
Working back from the horizon, a cell is safe if it is clear and a safe cell is a step away.
"""

from collections import deque
from math import ceil, floor, inf

import arcadekit as ak
from games.homewars.actors import HEIGHT, MARGIN, MIDDLE, PLAYER_Y, WIDTH, Boss, Player
from games.homewars.rules import HomeWars

HORIZON = 36
"""How many ticks ahead it sees."""
ELBOW_ROOM = (12, 2)
"""How many pixels it keeps from danger: by choice, and at the least."""
BLUR = 1.1
"""How far it may misjudge a sideways speed, in pixels a tick."""
TAP = 5
"""It keeps to each choice for this many ticks, as no person can tap a key for less."""
LIKES_CARGO = 100
"""When it picks a target, an enemy with a power-up counts as this many ticks nearer."""
STEER = {-1: ak.Button.LEFT, 0: ak.Button(0), 1: ak.Button.RIGHT}
BUTTONS = {
    (side, bomb): button | ak.Button.A | (ak.Button.B if bomb else STEER[0])
    for side, button in STEER.items()
    for bomb in (False, True)
}

Threat = tuple[int, int, float, float]
"""The first and last tick in which something sweeps the row, and its left and right edge."""


class HomeWarsBot(ak.Bot[HomeWars]):
    """With a `delay`, each choice reaches the pad that many ticks after what it was based on."""

    def __init__(self, run: ak.Run[HomeWars], seat: int = 0, delay: int = 0) -> None:
        super().__init__(run, seat)
        self.delay = delay
        self.stride = self.game.mode.player_speed
        self.coming = deque([(0, False)] * delay)
        """For each tick that is already decided: which way to move, and whether to bomb."""

    def pad(self) -> ak.Pad:
        if len(self.coming) == self.delay:
            me = next((player for player in self.game.players if player.seat == self.seat), None)
            playing = self.run.phase is ak.Phase.PLAY
            self.coming += [self.choose(me) if me and playing else (0, False)] * TAP
        side, bomb = self.coming.popleft()
        return self.hold(BUTTONS[side, bomb])

    def choose(self, me: Player) -> tuple[int, bool]:
        """Which way to go for the next tap, and whether to bomb."""
        x = me.x
        for side, _ in self.coming:
            x = ak.clamp(x + side * self.stride, MARGIN, WIDTH - MARGIN)
        away = self.goal(me, x) - x
        wish = 0 if abs(away) < 0.6 * TAP * self.stride else 1 if away > 0 else -1
        threats = self.threats(me)
        if not threats:
            return wish, False
        # When no way is safe for long, it puts the hit off as long as it can.
        for horizon in range(HORIZON, self.delay + TAP - 1, -TAP):
            for room in ELBOW_ROOM:
                if safe := self.safe_sides(x, threats, room, horizon):
                    return min(safe, key=lambda side: abs(side - wish)), False
        return wish, not me.shield and not any(bomb for _, bomb in self.coming)

    def goal(self, me: Player, x: float) -> float:
        """The x to head for: under a power-up, or else where a shot would meet an enemy.

        Each seat looks after its own share of the field.
        """
        game = self.game
        share = WIDTH / self.run.seats
        home = share * (self.seat + 0.5)
        for power_up in game.power_ups:
            ticks = (power_up.y - PLAYER_Y) / -power_up.vy - self.delay
            in_time = ticks < 90 and abs(power_up.x - x) < (ticks + 16) * self.stride
            if in_time and power_up.x // share == self.seat:
                return power_up.x
        best, least = home, inf
        for enemy in game.enemies:
            if PLAYER_Y + 110 < enemy.y < HEIGHT:
                ticks = (enemy.y - PLAYER_Y) / (game.mode.missile_speed + max(-enemy.vy, -2))
                meet = ak.clamp(enemy.x + enemy.vx * (ticks + self.delay), MARGIN, WIDTH - MARGIN)
                if isinstance(enemy, Boss):
                    meet += (home - MIDDLE) / 4
                elif meet // share != self.seat:
                    continue
                cost = abs(meet - x) / 2 + ticks - (LIKES_CARGO if enemy.cargo else 0)
                if cost < least:
                    best, least = meet, cost
        return best

    def threats(self, me: Player) -> list[Threat]:
        """What will cross the row within the horizon, if it keeps its course."""
        found = []
        for actor in (*self.game.enemy_missiles, *self.game.enemies):
            if actor.vy < 0:
                above, reach = actor.y - PLAYER_Y, (actor.h + me.h) / 2
                first = floor((above - reach) / -actor.vy)
                if first < HORIZON and above > -reach:
                    last = ceil((above + reach) / -actor.vy)
                    vx = actor.vx + self.random.uniform(-BLUR, BLUR)
                    ends = (actor.x + vx * max(first, 0), actor.x + vx * last)
                    half = (actor.w + me.w) / 2
                    found.append((first, last, min(ends) - half, max(ends) + half))
        for beam in self.game.beams:
            half = (beam.w + me.w) / 2
            found.append((beam.fuse - 1, beam.fuse + beam.burn, beam.x - half, beam.x + half))
        return found

    def safe_sides(self, x: float, threats: list[Threat], room: float, horizon: int) -> list[int]:
        """The ways to move from `x` that leave an escape open until `horizon`."""
        here = floor((x - MARGIN) / self.stride)
        origin = x - here * self.stride
        last_cell = floor((WIDTH - MARGIN - origin) / self.stride)
        row = (2 << last_cell) - 1
        blocked = [0] * (horizon + 1)
        for first, last, left, right in threats:
            low = max(0, ceil((left - room - origin) / self.stride))
            high = floor((right + room - origin) / self.stride)
            if high >= low:
                cells = (2 << high) - (1 << low)
                for tick in range(max(first, self.delay), min(last, horizon) + 1):
                    blocked[tick] |= cells
        safe = row
        for tick in range(horizon, self.delay + TAP - 1, -1):
            safe = (safe | safe << 1 | safe >> 1) & row & ~blocked[tick]

        def is_safe(side: int) -> bool:
            cell = here
            for tick in range(self.delay + 1, self.delay + TAP + 1):
                cell = ak.clamp(cell + side, 0, last_cell)
                if blocked[tick] >> cell & 1:
                    return False
            return bool(safe >> cell & 1)

        return [side for side in STEER if is_safe(side)]
