"""How the race looks and sounds."""

import arcadekit as ak

from . import dashboard, scenery
from .cars import TURBO_SPEED, Car
from .rules import JUMP_TICKS, LAPS, Bumped, Jumped, Landed, Lapped, Rally

MIDDLE = Rally.size[0] / 2
BODIES = ak.frames("cars", 4)
LAMPS = ak.frames("lamps", 4)
FLAMES = ak.frames("flame", 2)
UNDER_CARS = ak.Layer.PLAYER - 10
TICKS_PER_LAMP = 50
LEAD_TICKS = 22
"""A camera looks at where its car will be this many ticks from now."""
GEARS = 4
EARSHOT = 520


class Countryside(ak.View[Rally]):
    pixel = 2
    hud = False
    background = "pine"
    music = "race"
    jingles = {}
    theme = ak.Theme(
        panel="pine", accent="yellow", selection="crimson", panel_image="kerb", music="race"
    )

    def setup(self) -> None:
        game = self.game
        self.season = scenery.SEASONS[game.mode.stage]
        scenery.lay_out(self, game.track, game.mode.stage)
        for things, image in ((game.ramps, "ramp"), (game.puddles, "puddle"), (game.bales, "bale")):
            for thing in things:
                thing.image = image
        self.figures = [CarFigure(self, car) for car in game.cars]
        self.split_screen()
        self.lamps = self.spawn(ak.Actor(MIDDLE, 396, image=LAMPS[0]), ak.Layer.TEXT)

        self.on(Bumped, self.bump)
        self.on(Jumped, lambda event: self.sound("jump", self.loudness(event.car)))
        self.on(Landed, self.land)
        self.on(Lapped, self.lap)

    def split_screen(self) -> None:
        """Each player here gets a pane. Alone or online, that is the whole screen."""
        panes = self.split(*(figure.lookout for figure in self.figures))
        self.panes = {pane.seat: pane for pane in panes}
        for pane in panes:
            dashboard.show_driver(self, self.game.cars[pane.seat], pane.x, pane.bottom + 24)
        if len(panes) == 1:
            dashboard.show_map_and_clock(self, x=74)
            car = self.game.cars[panes[0].seat]
            self.headline("PLACE", lambda: dashboard.place_of(self.game, car), "yellow")
            self.headline("LAP", lambda: dashboard.lap_of(self.game, car), "white")
        else:
            self.zoom_to(0.7)
            dashboard.show_map_and_clock(self, x=MIDDLE)

    def update(self) -> None:
        self.count_down()
        for figure in self.figures:
            figure.update()
            self.sound_of(figure.car)
        is_last_lap = max(self.game.laps_done[seat] for seat in self.panes) >= LAPS - 1
        self.fade_music("last_lap" if is_last_lap else "race", 45)

    def show_banner(self, text: str) -> None:
        """The starting lamps stand in for the first banner."""
        super().show_banner(text if self.run.over else "")

    def count_down(self) -> None:
        lamp, ticks_lit = divmod(self.run.tick, TICKS_PER_LAMP)
        if lamp >= len(LAMPS):
            self.lamps.kill()
            return
        self.lamps.image = LAMPS[lamp]
        if ticks_lit == 1:
            is_green = lamp == len(LAMPS) - 1
            self.sound("beep", pitch=2 if is_green else 1)

    def sound_of(self, car: Car) -> None:
        """Every car asks for its voices in every tick, so that each carries on from its own."""
        loudness, pan = self.loudness(car), self.pan(car)
        self.voice("engine", loudness, engine_note(car), pan)
        self.voice("skid", loudness * car.is_skidding, 0.8 + car.speed / 15, pan)
        self.voice("turbo", loudness * car.is_boosting, 0.6 + car.speed / 10, pan)

    def loudness(self, thing: ak.Actor) -> float:
        """The players' own cars are loudest, and all else fades with its distance from them."""
        nearest = min(ak.distance(thing, self.game.cars[seat]) for seat in self.panes)
        return len(self.panes) ** -0.5 if nearest == 0 else 0.5 * max(1 - nearest / EARSHOT, 0)

    def pan(self, car: Car) -> float:
        """A car is heard from the side of the screen on which the nearest player sees it."""
        seat = min(self.panes, key=lambda seat: ak.distance(car, self.game.cars[seat]))
        on_screen = self.panes[seat].x + car.x - self.game.cars[seat].x
        return on_screen / MIDDLE - 1

    def bump(self, event: Bumped) -> None:
        slider = event.slider
        self.sound("bump", self.loudness(slider) * min(event.impact / 4, 1))
        self.burst(slider.x, slider.y, ("white", "yellow", "gold"), count=7, ticks=16)
        if isinstance(slider, Car) and slider.seat in self.panes:
            self.panes[slider.seat].shake(1.5 * event.impact)

    def land(self, event: Landed) -> None:
        car = event.car
        self.sound("bump", self.loudness(car), pitch=0.7)
        self.burst(car.x, car.y, self.season.spray, count=14, size=6, layer=UNDER_CARS)
        if car.seat in self.panes:
            self.panes[car.seat].shake(5)

    def lap(self, event: Lapped) -> None:
        pane = self.panes.get(event.car.seat)
        laps_left = LAPS - self.game.laps_done[event.car.seat]
        if pane and laps_left:
            self.sound("lap")
            text = "Last lap!" if laps_left == 1 else f"{laps_left} laps to go"
            notice = ak.Label(text, pane.x, pane.y + pane.h / 5, scale=4, color="yellow")
            self.particle(notice, 80, layer=ak.Layer.TEXT)


def engine_note(car: Car) -> float:
    """The pitch climbs through each gear and drops into the next. In the air, the engine races."""
    gear, revs = divmod(car.speed / TURBO_SPEED * GEARS, 1)
    note = 0.6 + 0.2 * gear + 0.5 * revs + (0.3 if car.air_ticks else 0)
    # Engines that were exactly in tune would sound like one loud one.
    return note + 0.03 * car.seat


class CarFigure:
    """All that is drawn for one car, and the point that its camera follows."""

    def __init__(self, view: Countryside, car: Car) -> None:
        self.view, self.car = view, car
        car.image = BODIES[car.seat]
        self.lookout = view.spawn(ak.Actor(car.x, car.y))
        self.shadow = view.spawn(ak.Actor(car.x, car.y, image="shadow"), UNDER_CARS)
        self.flame = view.spawn(ak.Actor(car.x, car.y), UNDER_CARS)
        view.animate(self.flame, FLAMES, 2)
        if car.seat < view.game.people:
            name, color = view.seat_names[car.seat], dashboard.COLORS[car.seat]
            tag = view.label(name, 0, 0, color=color, layer=ak.Layer.EXPLOSIONS)
            view.attach(tag, car, dy=38)

    def update(self) -> None:
        car = self.car
        self.lookout.x += 0.15 * (car.x + LEAD_TICKS * car.vx - self.lookout.x) + car.vx / 2
        self.lookout.y += 0.15 * (car.y + LEAD_TICKS * car.vy - self.lookout.y) + car.vy / 2

        # A car in the air is drawn larger, and further from its shadow.
        flown = car.air_ticks / JUMP_TICKS
        height = 4 * flown * (1 - flown)
        car.scale = 1 + 0.45 * height
        self.shadow.x = car.x + 4 + 18 * height
        self.shadow.y = car.y - 4 - 18 * height
        self.shadow.angle = self.flame.angle = car.angle
        self.flame.x, self.flame.y = self.point_on_car(-36 * car.scale, 0)
        self.flame.alpha = 1 if car.is_boosting else 0
        if not car.air_ticks and not self.view.run.over:
            self.mark_ground()

    def mark_ground(self) -> None:
        view, car = self.view, self.car
        if view.run.tick % 2 or car.speed < 1:
            return
        if car.is_in_puddle:
            view.burst(car.x, car.y, ("white", "sky"), count=4, size=6, ticks=18)
        elif car.is_skidding:
            for side in (9, -9):
                x, y = self.point_on_car(-14, side)
                end = (x - 2 * car.vx, y - 2 * car.vy)
                mark = ak.Line((x, y), end, thickness=4, color=view.season.skid_mark, alpha=0.5)
                view.particle(mark, 110, layer=scenery.ROAD_LAYER + 3)
            view.burst(x, y, view.season.spray, count=2, speed=1.5, size=6, layer=UNDER_CARS)

    def point_on_car(self, forward: float, left: float) -> tuple[float, float]:
        x, y = self.car.facing
        return self.car.x + forward * x - left * y, self.car.y + forward * y + left * x
