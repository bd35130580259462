"""Runs of the real games, played by their bots."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from arcadekit import Run, catalog
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.replay.replay import Replay
from games.homewars.levels import LEVELS


def games() -> list[catalog.Entry]:
    return [catalog.find(name) for name in ("snake", "flappy", "homewars")]


def hardest(setup: Setup) -> Setup:
    """With every seat taken, on the highest difficulty."""
    if setup.traits.difficulties:
        setup = setup.with_difficulty("hard")
    return setup.with_people(max(setup.people_choices))


def record(setup: Setup, replay: Replay, ticks: int) -> Iterator[Run[Any]]:
    """Let the bots play into `replay`, and yield the run after each tick."""
    assert setup.entry.bot
    match = Match(setup.entry, replay)
    match.seat()
    run = match.run
    while run.tick < ticks and not run.over:
        match.step()
        yield run


def busiest_boss() -> tuple[Setup, Replay, range]:
    """The HomeWars boss fight that puts most actors on the field, from warning to break-up."""
    campaign = hardest(Setup.of(catalog.find("homewars"), "campaign"))
    fights = []
    for level in range(1, len(LEVELS) + 1):
        for seed in range(20):
            setup = replace(campaign, tuning=replace(campaign.tuning, first_level=level), seed=seed)
            if fight := _boss_fight(setup):
                fights.append((setup, *fight))
                break
    return max(fights, key=lambda fight: fight[3])[:3]


def _boss_fight(setup: Setup) -> tuple[Replay, range, int] | None:
    """The replay, the fight's ticks and its largest count of actors, if the bots win it."""
    replay, start, most, won = setup.begin(), 0, 0, False
    for run in record(setup, replay, 36_000):
        part = run.game.director.part
        if won and part != "clear":
            return replay.seal(run), range(start, run.tick), most
        if part != "waves":
            start = start or run.tick
            most, won = max(most, sum(map(len, run.game._groups))), part == "clear"
    return None
