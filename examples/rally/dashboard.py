"""What is drawn over the race: each player's place, lap and turbo, the clock and the map."""

from typing import Any

import arcadekit as ak

from .cars import LEAST_CHARGE, Car
from .rules import LAPS, Rally
from .track import WORLD

COLORS = ("red", "sky", "yellow", "pink")
PLACES = ("1st", "2nd", "3rd", "4th")
HUD = ak.Layer.SCOREBOARD


def place_of(game: Rally, car: Car) -> str:
    return PLACES[game.standings().index(car)]


def lap_of(game: Rally, car: Car) -> str:
    return f"{min(game.laps_done[car.seat] + 1, LAPS)}/{LAPS}"


def show_driver(view: ak.View[Rally], pane: Any, car: Car) -> None:
    game, color = view.game, COLORS[car.seat]
    left, top = pane.left + 14, pane.top
    place = ak.Readout(lambda: place_of(game, car), left, top - 34, scale=5, align="left")
    place.color = color
    lap = ak.Readout(lambda: f"LAP {lap_of(game, car)}", left, top - 74, scale=3, align="left")

    # The gauge is dim until there is enough in it to light the turbo.
    def lit() -> float | None:
        return car.charge if car.is_boosting or car.charge > LEAST_CHARGE else None

    x, y = pane.x, pane.bottom + 22
    dim_gauge = ak.Gauge(lambda: car.charge, x, y, 150, 14, color="gray")
    lit_gauge = ak.Gauge(lit, x, y, 150, 14, color="orange")
    for widget in (place, lap, dim_gauge, lit_gauge):
        view.spawn(widget, HUD)
    view.hint("{}", ak.Button.A, x, y + 24, seat=car.seat, color="cream", layer=HUD)


def show_race(view: ak.View[Rally], map_x: float, map_y: float, clock_y: float) -> None:
    game = view.game
    view.spawn(ak.Readout(lambda: ak.time_text(view.run.time), 360, clock_y, scale=3), HUD)

    def dots() -> list[tuple[Car, str]]:
        # The first seats come last, so that the players are drawn on top.
        return [(car, COLORS[car.seat]) for car in reversed(game.cars)]

    minimap = ak.Minimap(dots, map_x, map_y, 156, 120, world=WORLD, color=None, dot=10)
    road = [minimap.to_screen(*mark) for mark in game.track.marks[::6]]
    view.spawn(ak.Polygon(0, 0, road, thickness=9, color="ink"), HUD)
    view.spawn(ak.Polygon(0, 0, road, thickness=5, color="cream"), HUD)
    view.spawn(minimap, HUD)
