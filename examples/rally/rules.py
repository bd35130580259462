"""The rules of Rally: the grid, jumps, laps and the winner. cars.py has the driving."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

import arcadekit as ak

from .cars import BRAKE, TURBO, Bale, Car, Slider, bump
from .track import STAGES, WORLD

LAPS = 3
JUMP_TICKS = 30
JUMP_CHARGE = 0.25
CATCH_UP_CHARGE = 1 / 1500
"""What a car gains in a tick for each car that is ahead of it."""
HARD_BUMP = 1.2
LAST_CALL_TICKS = 600
"""After a bot has won, the players have this long to finish."""
PLACINGS = ("First Place!", "Second Place", "Third Place", "Fourth Place")


@dataclass(frozen=True)
class Race(ak.TimeTrial):
    stage: Annotated[Literal["meadow", "autumn", "winter"], ak.Choice("Stage")] = "meadow"
    difficulty: Literal["easy", "normal", "hard"] = "normal"


@dataclass
class Bumped:
    slider: Slider
    impact: float


@dataclass
class Jumped:
    car: Car


@dataclass
class Landed:
    car: Car


@dataclass
class Lapped:
    car: Car


class Rally(ak.Game):
    id = "rally"
    size = (720, 576)
    world_size = WORLD
    seats = 4
    intro_ticks = 150
    modes = {"race": Race()}
    controls = {
        ak.Button.LEFT | ak.Button.RIGHT: "Steer",
        TURBO: "Turbo (hold)",
        # Every bend can be taken without it, so thumbs are spared a third control.
        BRAKE: ak.Control("Brake", touch=False),
    }
    how_to_play = (
        "Be first round three laps. Your car speeds up by itself. Skids and jumps charge the "
        "turbo. The verge is slow, and puddles are slower: take the ramp to fly over them."
    )

    mode: Race

    def setup(self) -> None:
        self.stage = STAGES[self.mode.stage]
        self.track = track = self.stage.track
        self.puddles = self.group(ak.Layer.PLAYER - 30)
        self.ramps = self.group(ak.Layer.PLAYER - 30)
        self.on_ground: ak.Group[Slider] = self.group(ak.Layer.PLAYER)
        self.in_air: ak.Group[Car] = self.group(ak.Layer.MISSILES)

        for mark, lane in self.stage.jumps:
            x, y = track.beside(mark, lane)
            self.ramps.add(ak.TurnedBox(x, y, 12, 48, angle=track.angle(mark)))
            x, y = track.mark(mark + 6)
            self.puddles.add(ak.TurnedBox(x, y, 64, 140, angle=track.angle(mark + 6)))
        self.bales = [Bale(track, mark, lane) for mark, lane in self.stage.bales]
        self.cars = [self.car_on_grid(seat) for seat in range(self.seats)]
        for slider in [*self.cars, *self.bales]:
            self.on_ground.add(slider)
        self.laps_done = [0] * self.seats
        self.finishers: list[Car] = []

    def car_on_grid(self, seat: int) -> Car:
        """People have the first seats, and start at the back, with everyone to overtake."""
        mark = -7 if seat < 2 else -3
        lane = -30 if seat % 2 else 30
        return Car(self.track, seat, mark, lane)

    def play(self, pad: ak.Pad) -> None:
        for place, car in enumerate(self.standings()):
            car.add_charge(place * CATCH_UP_CHARGE)
            if car.air_ticks:
                self.fly(car)
            else:
                self.drive(car)
        for bale in self.bales:
            bale.slow_down()
        self.move()
        self.collide()
        for car in self.standings():
            self.count_laps(car)

    def drive(self, car: Car) -> None:
        car.is_in_puddle = bool(self.puddles.hits(car))
        car.drive(self.pads[car.seat], self.stage.grip)
        if self.ramps.hits(car) and car.speed > 3:
            car.air_ticks = JUMP_TICKS
            car.is_skidding = False
            car.add_charge(JUMP_CHARGE)
            # An actor is in one group at a time, so this lifts it clear of all that it could hit.
            self.in_air.add(car)
            self.emit(Jumped(car))

    def fly(self, car: Car) -> None:
        car.air_ticks -= 1
        if not car.air_ticks:
            self.on_ground.add(car)
            self.emit(Landed(car))

    def collide(self) -> None:
        for a, b in self.on_ground.pairs(self.on_ground):
            impact = bump(a, b)
            self.report(a, impact)
            self.report(b, impact)
        self.on_ground.separate()
        for slider in [*self.cars, *self.bales]:
            self.report(slider, slider.keep_inside_fence())

    def report(self, slider: Slider, impact: float) -> None:
        if impact > HARD_BUMP:
            self.emit(Bumped(slider, impact))

    def count_laps(self, car: Car) -> None:
        """Only a lap beyond its furthest counts, so reversing over the line gains nothing."""
        laps = car.mark // self.track.length
        if self.laps_done[car.seat] < laps <= LAPS:
            self.laps_done[car.seat] = laps
            self.emit(Lapped(car))
            if laps == LAPS:
                self.cross_finish_line(car)

    def cross_finish_line(self, car: Car) -> None:
        """The race ends as the first person gets home."""
        self.finishers.append(car)
        winner = self.finishers[0].seat
        if car.seat < self.people:
            self.finish(PLACINGS[self.first_persons_place()], winner=winner)
        elif len(self.finishers) == 1:
            self.after(LAST_CALL_TICKS, lambda: self.finish("Out of Time", winner=winner))

    def first_persons_place(self) -> int:
        return min(place for place, car in enumerate(self.finishers) if car.seat < self.people)

    def standings(self) -> list[Car]:
        """The cars, from the leader to the last."""
        racing = [car for car in self.cars if car not in self.finishers]
        racing.sort(key=lambda car: (-car.mark, ak.distance(car, self.track.mark(car.mark + 1))))
        return self.finishers + racing

    def watch(self) -> dict[str, Any]:
        return {"laps": self.laps_done, "order": [car.seat for car in self.standings()]}
