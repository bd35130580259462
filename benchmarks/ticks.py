"""Moving and hit-testing, against Arcade, pygame-ce and pymunk."""

from collections.abc import Callable, Mapping, Sequence

from benchmarks.measure import ms, race, seconds_each, table, times
from benchmarks.ours import Arcadekit
from benchmarks.peers import SETUPS
from benchmarks.scene import Contender, Scene, of_size, scatter

PEERS = ("Arcade", "pygame-ce", "pymunk")


def fastest(setups: Sequence[Callable[[Scene], Contender]], scene: Scene, ticks: int) -> Contender:
    """A fresh contender, in the set-up that does best in a trial."""
    best, winner = float("inf"), setups[0]
    for setup in setups:
        tick = setup(scene).tick
        if seconds_each(tick, 1) < 5 * best:
            trial = min(seconds_each(tick, ticks // 3) for _ in range(3))
            if trial < best:
                best, winner = trial, setup
    return winner(scene)


def check_agreement(contenders: Mapping[str, Contender]) -> None:
    expected = sorted(contenders["arcadekit"].pairs())
    for name, contender in contenders.items():
        if sorted(contender.pairs()) != expected:
            raise AssertionError(f"{name} and arcadekit found different pairs")


def row(title: str, scene: Scene, ticks: int) -> list[str]:
    contenders: dict[str, Contender] = {"arcadekit": Arcadekit(scene)}
    contenders |= {name: fastest(setups, scene, ticks) for name, setups in SETUPS.items()}
    works = {name: contender.tick for name, contender in contenders.items()}
    seconds = race(works, ticks, lambda: check_agreement(contenders))
    ours, best = seconds["arcadekit"], min(seconds[name] for name in PEERS)
    return [title, *map(ms, seconds.values()), times(best / ours), times(seconds["Arcade"] / ours)]


def main() -> None:
    races = [
        ("Small", scatter(15, 10, 5), 300),
        ("N = 1,000", of_size(1000), 30),
        ("N = 10,000", of_size(10_000), 9),
        ("N = 10,000, crowded", of_size(10_000, (200, 150)), 3),
    ]
    heads = ["Scene", "arcadekit", *SETUPS, "Against the best peer", "Against Arcade"]
    table(heads, (row(*each) for each in races))
