"""How awkward scenes grow. Ten times the actors cost 10x if linear, and 100x if quadratic."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from random import Random

from benchmarks.measure import ms, race, table
from benchmarks.ours import Arcadekit, Drifter
from benchmarks.scene import Scene, of_size

COUNTS = (10_000, 100_000)
Work = Callable[[], object]


def spread(count: int) -> Scene:
    """The field grows with the count, so that the pairs to find grow only in proportion."""
    return of_size(count, (800 * count // 10_000, 600))


def pairs(count: int) -> Work:
    game = Arcadekit(spread(count)).run.game
    return lambda: list(game.missiles.pairs(game.bullets))


def even(count: int) -> Work:
    return Arcadekit(spread(count)).tick


def giants(count: int) -> Work:
    scene = spread(count)
    for boxes in (scene.bullets, scene.missiles):
        boxes[0] = boxes[0]._replace(w=2 * scene.width, h=2 * scene.height)
    return Arcadekit(scene).tick


def one_row(count: int) -> Work:
    scene = of_size(count, (4 * count, 600))
    bullets, enemies, missiles = (
        [box._replace(y=300.0, vy=0.0) for box in boxes]
        for boxes in (scene.bullets, scene.enemies, scene.missiles)
    )
    return Arcadekit(replace(scene, bullets=bullets, enemies=enemies, missiles=missiles)).tick


def churn(count: int, replaced: int) -> Work:
    """Only the killing and spawning, of actors from all over the group."""
    scene = spread(count)
    group = Arcadekit(scene).run.game.bullets
    queue = deque(Random(1).sample(list(group), count))

    def work() -> None:
        for box in scene.bullets[:replaced]:
            queue.popleft().kill()
            queue.append(group.add(Drifter(box)))

    return work


def row(title: str, work_for: Callable[[int], Work]) -> list[str]:
    small, large = race({str(count): work_for(count) for count in COUNTS}, 3).values()
    return [title, ms(small), ms(large), f"{large / small:.1f}x"]


def main() -> None:
    cases: dict[str, Callable[[int], Work]] = {
        "`pairs`, spread evenly": pairs,
        "A tick, spread evenly": even,
        "A tick, with a bullet and a missile larger than the field": giants,
        "A tick, all in one row": one_row,
        "Killing and spawning 250": lambda count: churn(count, 250),
    }
    heads = ["Work", *(f"N = {count:,}" for count in COUNTS), "Growth"]
    table(heads, (row(*case) for case in cases.items()))
