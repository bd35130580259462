"""Who presses the buttons in a check."""

from collections.abc import Iterator
from itertools import repeat
from random import Random
from typing import Any

from arcadekit.core.bots import Bot, Monkey
from arcadekit.core.pad import ALL_BUTTONS, TICKS_PER_SECOND, Button, Pad
from arcadekit.core.run import Run
from arcadekit.tools.check.desk import BOT, RULES, Desk
from arcadekit.tools.check.findings import Trial

_GRAB_TICKS = 30
_HOLD_TICKS = 5 * TICKS_PER_SECOND
_TRY_TICKS = 40 * TICKS_PER_SECOND


def playing(
    trial: Trial, bot: type[Bot[Any]] | None, run: Run[Any], seat: int, desk: Desk
) -> Iterator[Pad]:
    desk.part = BOT
    monkey = Monkey(run, seat)
    player = monkey if trial.player == "monkey" else (bot or Bot)(run, seat)
    chance = Random(trial.seed)
    while True:
        # The monkey grabs the pad now and then, in places that only the bot can reach.
        grabs = trial.player == "both" and chance.random() < 0.1
        yield from _pads(monkey if grabs else player, _GRAB_TICKS, desk)


def insisting(bot: type[Bot[Any]] | None, run: Run[Any], seat: int, desk: Desk) -> Iterator[Pad]:
    """All that might end a wait: random presses, the bot, each button held, and none."""
    for kind in (Monkey, bot or Monkey):
        desk.part = BOT
        yield from _pads(kind(run, seat), _TRY_TICKS, desk)
    for held in (*Button, Button(ALL_BUTTONS)):
        yield Pad(held=held, pressed=list(held))
        yield from repeat(Pad(held=held), _HOLD_TICKS)
    yield from repeat(Pad(), _HOLD_TICKS)


def _pads(player: Bot[Any], ticks: int, desk: Desk) -> Iterator[Pad]:
    for _ in range(ticks):
        desk.part = BOT
        pad = player.pad()
        desk.part = RULES
        yield pad
