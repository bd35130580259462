"""What is written across the field: a level's name, a boss's warning, a bonus and the ending."""

from collections.abc import Iterator

import arcadekit as ak
from games.homewars.actors import MIDDLE, WIDTH
from games.homewars.campaign import BONUS_TICKS, ROLL_CALL_TICKS, WARNING_TICKS
from games.homewars.cast import BOSSES
from games.homewars.rules import HomeWars

View = ak.View[HomeWars]
LAYER = ak.Layer.TEXT
BAND_Y, BAND_HEIGHT = 372, 96
ROLL_CALL_Y = 540


def announce(
    view: View, heading: str, line: str, color: str, ticks: int, edge: str = "bus"
) -> None:
    """Two lines slide in on a dark band, between running edges. They are gone after `ticks`."""
    band = ak.Actor(MIDDLE, BAND_Y, WIDTH, BAND_HEIGHT, image="flat", color="ink")
    view.spawn(band, LAYER)
    parts = [
        view.backdrop(edge, y=BAND_Y + side * BAND_HEIGHT / 2 - 6, vx=2 * side, layer=LAYER)
        for side in (-1, 1)
    ]
    for label in (
        view.label(heading, MIDDLE + 120, BAND_Y + 13, scale=4, color=color, layer=LAYER),
        view.label(line, MIDDLE - 120, BAND_Y - 21, layer=LAYER),
    ):
        view.tween(label, 18, ease="back", x=MIDDLE)
        parts.append(label)

    def fade() -> Iterator[None]:
        for tick in range(1, ticks):
            alpha = min(1, tick / 8, (ticks - tick) / 12)
            band.alpha = alpha * 0.7
            for part in parts:
                part.alpha = alpha
            yield None
        for part in (band, *parts):
            part.kill()

    view.script(fade())


def warn(view: View, boss: str) -> None:
    announce(view, "WARNING", f"{boss} is coming", "red", WARNING_TICKS, edge="hazard")
    view.sound("warning")


def bonus(view: View, reason: str, points: int) -> None:
    announce(view, reason.upper(), f"Bonus {points}", "lime", BONUS_TICKS)
    view.sound("level_clear")


def congratulate(view: View) -> None:
    announce(view, "ALL BUGS FIXED", "Your home computer boots again", "yellow", ROLL_CALL_TICKS)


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
