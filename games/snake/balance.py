"""Measures the modes with the bot: `python -m games.snake.balance`."""

from collections import Counter
from statistics import median
from time import process_time

import arcadekit as ak
from games.snake.bot import SnakeBot
from games.snake.rules import Snake

SEEDS = range(20)
MAX_TICKS = 36_000


class AlertBot(SnakeBot):
    """Plays a duel as an attentive person would."""

    daydreams = 0


def play(mode: str, seed: int, first: type[SnakeBot]) -> tuple[ak.Run[Snake], float]:
    """Let bots play. Returns the run, and the seconds that the rules take to replay it."""
    run = ak.Run(Snake, seed, mode)
    bots = [first(run), SnakeBot(run, 1)][: run.seats]
    ticks = []
    while not run.over and run.tick < MAX_TICKS:
        ticks.append([bot.pad() for bot in bots])
        run.step(*ticks[-1])
    started = process_time()
    replay = ak.Run(Snake, seed, mode)
    for pads in ticks:
        replay.step(*pads)
    return run, process_time() - started


def main() -> None:
    for mode, bot in [*((mode, SnakeBot) for mode in Snake.modes), ("duel", AlertBot)]:
        runs, seconds = zip(*(play(mode, seed, bot) for seed in SEEDS), strict=True)
        scores, ticks = [run.game.score for run in runs], [run.tick for run in runs]
        endings = Counter(run.banner if run.over else "unfinished" for run in runs)
        print(
            f"{mode}, {bot.__name__}: score {min(scores)} / {median(scores):g} / {max(scores)}, "
            f"median {median(ticks) / 60:.0f} s, rules {sum(seconds) / sum(ticks) * 1e6:.1f} us "
            f"a tick, {dict(endings)}"
        )


if __name__ == "__main__":
    main()
