"""What is drawn over the race: each player's place, lap and turbo, the clock and the map."""

import arcadekit as ak

from .cars import LEAST_CHARGE, TURBO, Car
from .rules import LAPS, Rally
from .track import WORLD

# These are the colours that the join screen and the lobby give the seats.
COLORS = ("lime", "orange", "sky", "pink")
PLACES = ("1st", "2nd", "3rd", "4th")
HUD = ak.Layer.SCOREBOARD


def place_of(game: Rally, car: Car) -> str:
    return PLACES[game.standings().index(car)]


def lap_of(game: Rally, car: Car) -> str:
    return f"{min(game.laps_done[car.seat] + 1, LAPS)}/{LAPS}"


def show_plate(view: ak.View[Rally], x: float, y: float, w: float, h: float) -> None:
    """A dark patch that keeps what is on it readable, over snow as well as over leaves."""
    view.spawn(ak.Actor(x, y, w, h, image="flat", color="ink", alpha=0.8), HUD)


def show_driver(view: ak.View[Rally], car: Car, x: float, y: float) -> None:
    """A strip with the car's place, the turbo's charge and the lap."""
    game = view.game
    show_plate(view, x, y, 340, 40)
    place = ak.Readout(lambda: place_of(game, car), x - 122, y, scale=4, color=COLORS[car.seat])
    lap = ak.Readout(lambda: lap_of(game, car), x + 128, y, scale=3)

    # The gauge is dim until there is enough in it to light the turbo.
    def usable_charge() -> float | None:
        return car.charge if car.is_boosting or car.charge > LEAST_CHARGE else None

    dim_gauge = ak.Gauge(lambda: car.charge, x + 6, y, 156, 22, color="gray")
    lit_gauge = ak.Gauge(usable_charge, x + 6, y, 156, 22, color="orange")
    for widget in (place, lap, dim_gauge, lit_gauge):
        view.spawn(widget, HUD)
    view.hint("{}", TURBO, x + 6, y, seat=car.seat, layer=HUD)


def show_map_and_clock(view: ak.View[Rally], x: float) -> None:
    game, top = view.game, view.size[1]

    def dots() -> list[tuple[Car, str]]:
        # The first seats come last, so that the players are drawn on top.
        return [(car, COLORS[car.seat]) for car in reversed(game.cars)]

    show_plate(view, x, top - 70, 140, 132)
    minimap = ak.Minimap(dots, x, top - 56, 130, 100, world=WORLD, color=None, dot=10)
    road = [minimap.to_screen(*mark) for mark in game.track.marks[::6]]
    view.spawn(ak.Polygon(0, 0, road, thickness=5, color="silver"), HUD)
    view.spawn(minimap, HUD)
    view.spawn(ak.Readout(lambda: ak.time_text(view.run.time), x, top - 118, scale=3), HUD)
