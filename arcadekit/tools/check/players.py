"""Who presses the buttons in a check."""

from collections.abc import Iterator
from random import Random
from typing import Any

from arcadekit.core.bots import Bot, Monkey
from arcadekit.core.pad import Pad
from arcadekit.core.run import Run
from arcadekit.tools.check.findings import Trial
from arcadekit.tools.check.probe_context import BOT, RULES, ProbeContext

_GRAB_TICKS = 30


def playing(
    trial: Trial, bot: type[Bot[Any]] | None, run: Run[Any], seat: int, context: ProbeContext
) -> Iterator[Pad]:
    context.part = BOT
    monkey = Monkey(run, seat)
    player = monkey if trial.player == "monkey" else (bot or Bot)(run, seat)
    chance = Random(trial.seed)
    while True:
        # The monkey grabs the pad now and then, in places that only the bot can reach.
        grabs = trial.player == "both" and chance.random() < 0.1
        yield from _pads(monkey if grabs else player, _GRAB_TICKS, context)


def _pads(player: Bot[Any], ticks: int, context: ProbeContext) -> Iterator[Pad]:
    for _ in range(ticks):
        context.part = BOT
        pad = player.pad()
        context.part = RULES
        yield pad
