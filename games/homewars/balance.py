"""Measures the game with its bot: `python -m games.homewars.balance [SEEDS]`."""

import argparse
from dataclasses import dataclass, field
from statistics import median
from time import process_time

import arcadekit as ak
from games.homewars.bot import HomeWarsBot
from games.homewars.events import PlayerDown
from games.homewars.levels import LEVELS
from games.homewars.modes import Campaign, Endless
from games.homewars.rules import HomeWars

QUARTER_SECOND = 15
LONGEST_RUN = 60 * 60 * 15


@dataclass
class Outcome:
    run: ak.Run[HomeWars]
    pads: list[list[ak.Pad]] = field(default_factory=list)
    deaths: int = 0


def play(mode: Campaign | Endless, seed: int, delay: int = 0, one_level: bool = False) -> Outcome:
    """Let bots play a run. With `one_level` they cannot run out of CPUs, and stop at its end."""
    run = ak.Run(HomeWars, seed, mode)
    bots = [HomeWarsBot(run, seat, delay) for seat in range(run.seats)]
    outcome, director = Outcome(run), run.game.director
    while not run.over and run.tick < LONGEST_RUN:
        if one_level:
            run.game.lives = HomeWars.start_lives
            if director.part == "clear":
                break
        outcome.pads.append([bot.pad() for bot in bots])
        if any(isinstance(event, PlayerDown) for event in run.step(*outcome.pads[-1])):
            outcome.deaths += 1
    return outcome


def microseconds_a_tick(outcome: Outcome) -> float:
    """The CPU time of the rules alone, playing the same pads again."""
    run = ak.Run(HomeWars, outcome.run.seed, outcome.run.game.mode)
    start = process_time()
    for pads in outcome.pads:
        run.step(*pads)
    return (process_time() - start) / run.tick * 1e6


def report_runs(name: str, mode: Campaign | Endless, seeds: range, delay: int) -> None:
    outcomes = [play(mode, seed, delay) for seed in seeds]
    wins = sum(outcome.run.finished for outcome in outcomes)
    score = median(outcome.run.game.score for outcome in outcomes)
    seconds = median(outcome.run.tick for outcome in outcomes) / 60
    cost = median(map(microseconds_a_tick, outcomes[:3]))
    print(f"{name:<14}{delay:>6}{wins:>6}{score:>10.0f}{seconds:>9.0f}{cost:>9.1f}", flush=True)


def report_level(number: int, seeds: range) -> None:
    mode = Campaign(first_level=number)
    deaths = [play(mode, seed, QUARTER_SECOND, one_level=True).deaths for seed in seeds]
    passed = sum(count < HomeWars.start_lives for count in deaths)
    print(f"{number:<6}{sum(deaths) / len(deaths):>12.2f}{passed:>18}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m games.homewars.balance")
    parser.add_argument(
        "seeds", nargs="?", type=int, default=20, choices=range(1, 1001), metavar="SEEDS"
    )
    seeds = range(parser.parse_args().seeds)

    print(f"Each level on normal, a quarter of a second late, {len(seeds)} seeds")
    print("level  mean deaths  passed on 3 CPUs")
    for number in range(1, len(LEVELS) + 1):
        report_level(number, seeds)

    print("\nWhole runs, medians\nmode           delay  wins     score  seconds  us/tick")
    report_runs("easy", Campaign(difficulty="easy"), seeds, 0)
    for difficulty in ("easy", "normal", "hard"):
        report_runs(difficulty, Campaign(difficulty=difficulty), seeds, QUARTER_SECOND)
    report_runs("hard, co-op", Campaign(difficulty="hard", players=2), seeds, 0)
    report_runs("endless", Endless(), seeds, QUARTER_SECOND)


if __name__ == "__main__":
    main()
