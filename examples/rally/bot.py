"""The driver of every car that no person has. It presses the same pad as they do."""

import arcadekit as ak

from .cars import BRAKE, TURBO, Car
from .rules import Rally
from .track import angle_toward, turn_between

# A bot brakes above this speed, unless its turbo is lit.
SPEED_LIMITS = {"easy": 4.5, "normal": 5.3, "hard": 9.0}
# It saves its charge until it has this much. The easy one never uses it.
TURBO_CHARGES = {"easy": 2.0, "normal": 0.9, "hard": 0.4}
LOOK_AHEAD = 10
RAMP_APPROACH = 22


class Driver(ak.Bot[Rally]):
    def pad(self) -> ak.Pad:
        car = self.game.cars[self.seat]
        goal = self.game.track.beside(car.mark + LOOK_AHEAD, self.lane(car))
        turn = turn_between(car.angle, angle_toward((car.x, car.y), goal))
        return ak.Pad(held=self.buttons(car), x=ak.clamp(turn / 9, -1, 1))

    def lane(self, car: Car) -> float:
        """It lines up for a ramp. Elsewhere it weaves, so that the cars do not run in file."""
        for mark, lane in self.game.stage.jumps:
            if (mark - car.mark) % self.game.track.length < RAMP_APPROACH:
                return lane
        return 28 * ak.sin(car.mark / 23 + 2 * self.seat)

    def buttons(self, car: Car) -> ak.Button:
        track, difficulty = self.game.track, self.game.mode.difficulty
        bend = turn_between(car.angle, track.angle(car.mark + 2 * LOOK_AHEAD))
        is_charged = car.is_boosting or car.charge > TURBO_CHARGES[difficulty]
        if is_charged and abs(bend) < 35:
            return TURBO
        # Each seat's bot is a little slower than the one before, which spreads out the field.
        limit = SPEED_LIMITS[difficulty] - 0.12 * self.seat
        return BRAKE if car.speed > limit else ak.Button(0)
