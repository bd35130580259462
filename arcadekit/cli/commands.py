"""The commands and their options. Each imports its tool and its screens only when it runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option
from typer.main import get_command

from arcadekit import catalog
from arcadekit.catalog.addresses import Addresses
from arcadekit.cli.options import (
    AnyGame,
    Choices,
    Difficulty,
    Fullscreen,
    GameName,
    Include,
    Join,
    Json,
    LanguageCode,
    Level,
    Mode,
    Mute,
    PageAddress,
    Players,
    ProgressFile,
    RelayAddress,
    Seed,
)
from arcadekit.cli.replay import replay
from arcadekit.cli.sim import sim
from arcadekit.cli.windows import open_picker, open_title
from arcadekit.core import kernel
from arcadekit.core.errors import UserError, printable
from arcadekit.core.game import Game
from arcadekit.core.version import VERSION
from arcadekit.files import check_output, write_for_user
from arcadekit.match.setup import Options
from arcadekit.replay.header import MAX_SEED


def _new_app() -> typer.Typer:
    return typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


app = _new_app()


@app.callback(invoke_without_command=True)
def picker(
    context: typer.Context,
    fullscreen: Fullscreen = False,
    mute: Mute = False,
    language: LanguageCode = None,
    version: Annotated[bool, Option("--version", help="Print the version and the kernel.")] = False,
) -> None:
    """Write the rules, get the cabinet. With no command, opens the game picker."""
    if version:
        print(f"arcadekit {VERSION}, with the {kernel.NAME} kernel")
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_picker(fullscreen, mute, language)


@app.command()
def play(
    game: GameName,
    mode: Mode = None,
    seed: Seed = None,
    level: Level = None,
    difficulty: Difficulty = None,
    players: Players = None,
    fullscreen: Fullscreen = False,
    mute: Mute = False,
    relay: RelayAddress = None,
    url: PageAddress = None,
    join: Join = None,
    language: LanguageCode = None,
) -> None:
    """Play one game."""
    options = Options(mode, seed, level, difficulty, players)
    open_title(catalog.find(game), options, fullscreen, mute, Addresses(relay, url), join, language)


@app.command("list")
def list_games(as_json: Json = False) -> None:
    """List the installed games."""
    from arcadekit.tools.tables import print_games

    print_games(catalog.installed(), as_json)


app.command()(sim)
app.command()(replay)


@app.command()
def scores(
    game: Annotated[str | None, Argument(metavar="[GAME]")] = None, as_json: Json = False
) -> None:
    """Print the score tables."""
    from arcadekit.tools.tables import print_scores

    print_scores(game, as_json)


@app.command()
def words(
    game: GameName,
    out: Annotated[Path | None, Option(metavar="FILE.pot", help="Where to write it.")] = None,
    cabinet: Annotated[bool, Option("--cabinet", help="Add the words of the menus.")] = False,
) -> None:
    """Write a gettext template of a game's words, for translators."""
    from arcadekit.tools.words import write_template

    write_template(game, out, cabinet)


@app.command()
def new(
    name: Annotated[str, Argument(metavar="NAME", help="The game's title.")],
    example: Annotated[
        str | None, Option("--from", metavar="EXAMPLE", help="Start from this example.")
    ] = None,
) -> None:
    """Make a folder NAME with a small game to start from."""
    from arcadekit.tools.new import new_project

    new_project(name, example)


@app.command()
def sound(
    kind: Annotated[str, Argument(metavar="KIND", help="coin, laser, jump, hit, explosion...")],
    file: Annotated[Path, Argument(metavar="FILE.wav")],
    seed: Annotated[
        int, Option(min=0, max=MAX_SEED, help="Each seed gives a different sound.")
    ] = 0,
) -> None:
    """Make a sound effect."""
    from arcadekit.tools.sound import make_sound

    wav = make_sound(kind, seed)
    if file.suffix.lower() != ".wav":
        raise UserError(f"{file}: the sound is a WAV file, so end its name with .wav.")
    check_output(file, "a WAV file", rb"RIFF....WAVE")
    write_for_user(file, wav)
    print(printable(f"Wrote {file}. Play it with ak.Sound({file.stem!r}), or try another --seed."))


@app.command()
def dev(
    game: GameName,
    mode: Mode = None,
    seed: Seed = None,
    level: Level = None,
    difficulty: Difficulty = None,
    players: Players = None,
    choices: Choices = None,
    progress: ProgressFile = None,
    mute: Mute = False,
) -> None:
    """Play a game, and reload it on every save."""
    from arcadekit.tools.dev.reloading import develop
    from arcadekit.tools.starting_point import StartingPoint

    options = Options(mode, seed, level, difficulty, players)
    develop(game, StartingPoint(options, choices or (), progress), mute)


@app.command()
def check(
    game: GameName,
    seconds: Annotated[float, Option(help="How long to search.")] = 10,
    seed: Annotated[int, Option(min=0, max=MAX_SEED // 2, help="The first run's seed.")] = 0,
    level: Level = None,
) -> None:
    """Look for crashes, non-determinism, missing assets and leaks."""
    from arcadekit.tools.check.search import check_game

    outcome = check_game(game, seconds, seed, level)
    print(outcome)
    if outcome.findings:
        raise typer.Exit(1)


@app.command()
def build(
    game: AnyGame = None,
    web: Annotated[bool, Option("--web", help="Make a page for browsers and phones.")] = False,
    out: Annotated[
        Path | None,
        Option(metavar="FOLDER", help="Where to put it. Default: dist/ID or dist/ID-web."),
    ] = None,
    include: Include = None,
    as_zip: Annotated[bool, Option("--zip", help="Also zip the page, for itch.io.")] = False,
    url: PageAddress = None,
    relay: RelayAddress = None,
    description: Annotated[
        str | None, Option(metavar="TEXT", help="The words in a link's preview.")
    ] = None,
    preview: Annotated[
        Path | None, Option(metavar="IMAGE", help="The picture in a link's preview.")
    ] = None,
) -> None:
    """Make a folder that plays the game with no Python: an executable, or a page."""
    if web:
        from arcadekit.tools.web.build import build_page
        from arcadekit.tools.web.publishing import Publishing

        build_page(game, out, include or (), Publishing(url, description, preview, as_zip, relay))
    elif as_zip or description or preview:
        raise UserError("--zip, --description and --preview are for a page. Add --web.")
    elif game:
        from arcadekit.tools.build import build_game

        build_game(game, out, include or (), Addresses(relay, url))
    else:
        raise UserError("Name a game to build. Only a page, with --web, can hold them all.")


@app.command()
def serve(
    game: AnyGame = None,
    port: Annotated[int | None, Option(min=0, max=65535, help="Default: 8642.")] = None,
    lan: Annotated[bool, Option("--lan", help="Let phones on this network play too.")] = False,
    include: Include = None,
) -> None:
    """Build the game's page, and serve it on this computer with a relay."""
    from arcadekit.tools.web.serve import serve_page

    serve_page(game, port, lan, include or ())


@app.command("relay")
def run_a_relay(
    port: Annotated[int | None, Option(min=0, max=65535, help="Default: 8643.")] = None,
    bind: Annotated[
        str, Option(metavar="ADDRESS", help="Listen here, and not on this computer only.")
    ] = "127.0.0.1",
    proxy: Annotated[
        list[str] | None,
        Option(metavar="ADDRESS", help="Trust the X-Forwarded-For of this proxy. Repeatable."),
    ] = None,
) -> None:
    """Run a relay, at which players meet to play online."""
    from arcadekit.tools.relay.server import run_relay

    run_relay(port, bind, proxy or ())


def run_with_options(
    game: type[Game], entry: Callable[[], catalog.Entry], words: list[str]
) -> None:
    """Play the game with the options of `arcadekit play` that are in `words`."""
    single = _new_app()

    @single.command(help=f"Play {game.title}.")
    def play_it(
        mode: Mode = None,
        seed: Seed = None,
        level: Level = None,
        difficulty: Difficulty = None,
        players: Players = None,
        fullscreen: Fullscreen = False,
        mute: Mute = False,
        relay: RelayAddress = None,
        url: PageAddress = None,
        join: Join = None,
        language: LanguageCode = None,
    ) -> None:
        options = Options(mode, seed, level, difficulty, players)
        open_title(entry(), options, fullscreen, mute, Addresses(relay, url), join, language)

    _parse_and_run(single, words)


def run_command() -> None:
    _parse_and_run(app)


def _parse_and_run(commands: typer.Typer, words: list[str] | None = None) -> None:
    # Calling the Typer object itself would replace the exception hook of `protect_terminal`.
    get_command(commands)(words)
