"""The commands for making games. Each imports its tool only when it runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from arcadekit.store.replay import MAX_SEED

GameName = Annotated[str, Argument(metavar="GAME", help="An id, or the path of a file or folder.")]
Mode = Annotated[str | None, Option(help="One of the game's modes; see `arcadekit list`.")]
Seed = Annotated[int | None, Option(min=0, max=MAX_SEED, help="Fixes the run's random stream.")]
Level = Annotated[Path | None, Option(metavar="FILE", help="Play your own level.")]
Mute = Annotated[bool, Option("--mute", help="Play no sound.")]


def new(name: Annotated[str, Argument(metavar="NAME", help="The game's title.")]) -> None:
    """Make a folder NAME with a small game to start from."""
    from arcadekit.tools.new import new_project

    new_project(name)


def dev(
    game: GameName, mode: Mode = None, seed: Seed = None, level: Level = None, mute: Mute = False
) -> None:
    """Play a game, and reload it on every save."""
    from arcadekit.tools.dev.workshop import develop

    develop(game, mode, seed, level, mute)


def check(
    game: GameName,
    seconds: Annotated[float, Option(help="How long to search.")] = 10,
    seed: Annotated[int, Option(min=0, max=MAX_SEED // 2, help="The first run's seed.")] = 0,
) -> None:
    """Look for crashes, non-determinism, missing assets and leaks."""
    from arcadekit.tools.check.search import check_game

    report = check_game(game, seconds, seed)
    print(report)
    if report.findings:
        raise Exit(1)


def build(
    game: GameName,
    out: Annotated[
        Path | None, Option(metavar="FOLDER", help="Where to put it. Default: dist/ID.")
    ] = None,
) -> None:
    """Make a folder that plays the game on a computer with no Python."""
    from arcadekit.tools.build import build_game

    build_game(game, out)


FOR_MAKERS: tuple[Callable[..., None], ...] = (new, dev, check, build)
