"""How a car drives, and how things that slide about on the road bump into each other."""

from math import radians

import arcadekit as ak

from .track import FENCE, ROAD, Track, turn_between

TURBO, BRAKE = ak.Button.A, ak.Button.DOWN

TOP_SPEED, TURBO_SPEED, VERGE_SPEED, PUDDLE_SPEED, REVERSE_SPEED = 6.0, 9.0, 3.4, 1.5, -2.0
PICK_UP = 0.035
"""The share of the way to the speed that it is heading for that a car goes in a tick."""
DEGREES_PER_TICK = 3.1
SKID_SPEED = 1.6
"""A car that slides sideways faster than this is skidding, which charges its turbo."""
CHARGE_PER_SKID, CHARGE_PER_TURBO = 1 / 220, 1 / 70
LEAST_CHARGE = 0.2
"""It takes this much to light the turbo, which then burns until it is empty."""
BOUNCE = 0.4


class Slider(ak.TurnedBox):
    """Something that slides about between the fences."""

    weight = 1.0

    def __init__(self, track: Track, mark: int, lane: float, w: float, h: float) -> None:
        super().__init__(*track.beside(mark, lane), w, h, angle=track.angle(mark))
        self.track = track
        # It counts on from lap to lap, so it also says who is ahead.
        self.mark = mark

    @property
    def speed(self) -> float:
        return ak.distance((0, 0), (self.vx, self.vy))

    @property
    def off_centre(self) -> float:
        return ak.distance(self, self.track.mark(self.mark))

    def keep_inside_fence(self) -> float:
        """Returns how fast it hit the fence, or 0."""
        self.mark = self.track.nearest(self, self.mark)
        middle_x, middle_y = self.track.mark(self.mark)
        off_centre = self.off_centre
        room = FENCE - self.h / 2
        if off_centre <= room:
            return 0
        out_x = (self.x - middle_x) / off_centre
        out_y = (self.y - middle_y) / off_centre
        self.x = middle_x + out_x * room
        self.y = middle_y + out_y * room
        impact = max(self.vx * out_x + self.vy * out_y, 0)
        self.vx -= out_x * impact * (1 + BOUNCE)
        self.vy -= out_y * impact * (1 + BOUNCE)
        # The fence turns it back along the road, so that nobody is left stuck nose first.
        self.angle += 0.08 * turn_between(self.angle, self.track.angle(self.mark))
        return impact


class Bale(Slider):
    weight = 0.5

    def __init__(self, track: Track, mark: int, lane: float) -> None:
        super().__init__(track, mark, lane, 20, 32)

    def slow_down(self) -> None:
        self.vx *= 0.92
        self.vy *= 0.92
        self.angle += 2 * self.speed


class Car(Slider):
    def __init__(self, track: Track, seat: int, mark: int, lane: float) -> None:
        super().__init__(track, mark, lane, 44, 24)
        self.seat = seat
        self.wheel = 0.0
        self.charge = 0.3
        self.air_ticks = 0
        self.is_boosting = self.is_skidding = self.is_in_puddle = False

    @property
    def facing(self) -> tuple[float, float]:
        return ak.velocity(-radians(self.angle), 1)

    def drive(self, pad: ak.Pad, grip: float) -> None:
        self.work_turbo(TURBO in pad.held)
        # The wheel follows the keys a little late, so that a tap makes a small correction.
        self.wheel += 0.3 * (pad.x - self.wheel)
        self.angle += DEGREES_PER_TICK * self.wheel * min(0.4 + self.speed / 5, 1)

        # The engine works on the speed along the car, and the tyres on the speed across it.
        x, y = self.facing
        forward = self.vx * x + self.vy * y
        sideways = self.vy * x - self.vx * y
        forward += PICK_UP * (self.wanted_speed(pad) - forward)
        sideways -= grip * sideways
        self.vx = forward * x - sideways * y
        self.vy = forward * y + sideways * x

        self.is_skidding = abs(sideways) > SKID_SPEED
        if self.is_skidding and not self.is_boosting:
            self.add_charge(CHARGE_PER_SKID)

    def wanted_speed(self, pad: ak.Pad) -> float:
        """There is no accelerator: a car always goes as fast as the ground lets it."""
        if BRAKE in pad.held:
            return REVERSE_SPEED
        if self.is_in_puddle:
            return PUDDLE_SPEED
        if self.is_boosting:
            return TURBO_SPEED
        return TOP_SPEED if self.off_centre < ROAD else VERGE_SPEED

    def work_turbo(self, is_pressed: bool) -> None:
        needed = 0 if self.is_boosting else LEAST_CHARGE
        self.is_boosting = is_pressed and self.charge > needed
        if self.is_boosting:
            self.add_charge(-CHARGE_PER_TURBO)

    def add_charge(self, amount: float) -> None:
        self.charge = ak.clamp(self.charge + amount, 0, 1)


def bump(a: Slider, b: Slider) -> float:
    """Trade speed along the line between two that touch. Returns how fast they met, or 0."""
    apart = ak.distance(a, b) or 1
    x = (b.x - a.x) / apart
    y = (b.y - a.y) / apart
    impact = max((a.vx - b.vx) * x + (a.vy - b.vy) * y, 0)
    shove = impact * (1 + BOUNCE) / (a.weight + b.weight)
    a.vx -= x * shove * b.weight
    a.vy -= y * shove * b.weight
    b.vx += x * shove * a.weight
    b.vy += y * shove * a.weight
    return impact
