"""What is written across the field: a level's name, a boss's warning, a bonus and the ending."""

from collections.abc import Iterator

import arcadekit as ak
from games.homewars.actors import MIDDLE, WIDTH
from games.homewars.campaign import BONUS_TICKS, ROLL_CALL_TICKS, WARNING_TICKS
from games.homewars.rules import HomeWars
from games.homewars.sprites import BOSSES

View = ak.View[HomeWars]
LAYER = ak.Layer.TEXT
BAND_Y, BAND_HEIGHT = 372, 96
ROLL_CALL_Y = 540


def announce(
    view: View, heading: str, line: str, color: str, ticks: int, edge: str = "bus"
) -> None:
    """Two lines slide in on a dark band, between running edges. They are gone after `ticks`."""
    text = f"{view.translate(heading).upper()}\n{view.translate(line)}"
    band = ak.Banner(
        text, MIDDLE, BAND_Y, WIDTH, BAND_HEIGHT, color=color, line_color="white", edge=None
    )
    view.spawn(band, LAYER)
    edges = [
        view.backdrop(edge, y=BAND_Y + side * BAND_HEIGHT / 2 - 6, vx=2 * side, layer=LAYER)
        for side in (-1, 1)
    ]
    view.script(band.slide_in(ticks, edges))


def warn(view: View, boss: str) -> None:
    line = ak.Text("{boss} is coming", boss=boss)
    announce(view, ak.Text("WARNING"), line, "red", WARNING_TICKS, edge="hazard")
    view.sound("warning")


def bonus(view: View, reason: str, points: int) -> None:
    announce(view, reason, ak.Text("Bonus {n}", n=points), "lime", BONUS_TICKS)
    view.sound("level_clear")


def congratulate(view: View) -> None:
    line = ak.Text("Your home computer boots again")
    announce(view, ak.Text("ALL BUGS FIXED"), line, "yellow", ROLL_CALL_TICKS)


def roll_call(view: View) -> Iterator[int]:
    """The beaten bosses line up, and each is stamped. They stay through the end screen."""
    for index, poses in enumerate(BOSSES.values()):
        x, y = MIDDLE + 88 * (index - 2), ROLL_CALL_Y - 28 * (index % 2)
        boss = view.spawn(ak.Actor(x, y + 160, image=poses[0], scale=0.5), ak.Layer.ENEMIES)
        view.tween(boss, 20, ease="back", y=y)
        yield 26
        boss.color = "silver"
        view.label("FIXED", x, y - 46, color="lime", layer=ak.Layer.ENEMIES + 10)
        view.burst(x, y, ("white", "lime"))
        view.sound("chain", pitch=1 + index / 10)
        yield 14
