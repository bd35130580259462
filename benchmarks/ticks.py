"""Moving and hit-testing, against Arcade, pygame-ce and pymunk."""

from collections.abc import Callable, Mapping, Sequence

from benchmarks.measure import at_least, ms, race, seconds_each, table
from benchmarks.ours import Arcadekit
from benchmarks.peers import SETUPS
from benchmarks.scene import Contender, Scene, of_size, scatter

PEERS = ("Arcade", "pygame-ce", "pymunk")
BEST = "the best peer"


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


def row(title: str, scene: Scene, ticks: int, targets: Mapping[str, float]) -> list[str]:
    contenders: dict[str, Contender] = {"arcadekit": Arcadekit(scene)}
    contenders |= {name: fastest(setups, scene, ticks) for name, setups in SETUPS.items()}
    works = {name: contender.tick for name, contender in contenders.items()}
    seconds = race(works, ticks, lambda: check_agreement(contenders))
    rivals = seconds | {BEST: min(seconds[name] for name in PEERS)}
    verdicts = [
        f"{name}: {at_least(rivals[name] / seconds['arcadekit'], target)}"
        for name, target in targets.items()
    ]
    return [title, *map(ms, seconds.values()), "; ".join(verdicts)]


def profile(title: str, scene: Scene, ticks: int) -> list[str]:
    """Where arcadekit's tick goes."""
    game = Arcadekit(scene).run.game
    works: dict[str, Callable[[], object]] = {
        "move": game.move,
        "enemies": lambda: list(game.missiles.pairs(game.enemies)),
        "bullets": lambda: list(game.missiles.pairs(game.bullets)),
        "player": lambda: game.enemies.hits(game.player) + game.bullets.hits(game.player),
    }
    return [title, *map(ms, race(works, ticks).values())]


def main() -> None:
    races: list[tuple[str, Scene, int, dict[str, float]]] = [
        ("Small", scatter(15, 10, 5), 200, {"Arcade": 6, "pygame-ce": 0.8}),
        ("N = 1,000", of_size(1000), 10, {"Arcade": 20, BEST: 1.5}),
        ("N = 10,000", of_size(10_000), 8, {"Arcade": 20, BEST: 4}),
        ("N = 10,000, crowded", of_size(10_000, (200, 150)), 3, {BEST: 2}),
    ]
    table(["Scene", "arcadekit", *SETUPS, "Speed against"], (row(*each) for each in races))
    heads = ["Scene", "`move`", "Missiles x enemies", "Missiles x bullets", "The player's `hits`"]
    table(heads, (profile(*each[:3]) for each in races))
