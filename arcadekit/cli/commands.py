"""The commands and their options. Each imports its tool and its screens only when it runs."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option
from typer.main import get_command

from arcadekit import catalog
from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screen import Screen
from arcadekit.catalog.addresses import Addresses, addresses_of
from arcadekit.cli.windows import open_picker, open_title, relay_in
from arcadekit.core import kernel
from arcadekit.core.bots import Bot, Monkey
from arcadekit.core.errors import InputError, UserError, printable
from arcadekit.core.game import Game
from arcadekit.core.version import VERSION
from arcadekit.files import check_output, read_text, write_for_user
from arcadekit.match.crash import crashes
from arcadekit.match.match import Script
from arcadekit.match.setup import Options, Setup
from arcadekit.match.tuning_check import check_caption, check_offered
from arcadekit.platforms.desktop.app import open_window
from arcadekit.replay.header import MAX_SEED
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import MAX_TICKS, SUFFIX, Replay

GameName = Annotated[str, Argument(metavar="GAME", help="An id, or the path of a file or folder.")]
AnyGame = Annotated[
    str | None, Argument(metavar="[GAME]", help="Leave it out for a page of all installed games.")
]
Include = Annotated[
    list[str] | None, Option(metavar="PATH", help="Ship this file or folder too. Repeatable.")
]
Mode = Annotated[str | None, Option(help="One of the game's modes; see `arcadekit list`.")]
Seed = Annotated[
    int | None, Option(min=0, max=MAX_SEED, help="The same seed gives the same random numbers.")
]
Level = Annotated[Path | None, Option(metavar="FILE", help="Play your own level.")]
Difficulty = Annotated[str | None, Option(help="In a mode that has difficulties.")]
Players = Annotated[int | None, Option(help="How many people play.")]
Choices = Annotated[
    list[str] | None,
    Option("--set", metavar="FIELD=VALUE", help="Set a Choice of the mode. It may be repeated."),
]
ProgressFile = Annotated[Path | None, Option(metavar="FILE.json", help="Start from this progress.")]
RelayAddress = Annotated[str | None, Option(metavar="URL", help="The relay for online play.")]
Join = Annotated[str | None, Option(metavar="LINK_OR_CODE", help="Go straight into this room.")]
PageAddress = Annotated[
    str | None, Option(metavar="ADDRESS", help="The page's public address, for shared links.")
]
Fullscreen = Annotated[bool, Option("--fullscreen", help="Start in fullscreen.")]
Mute = Annotated[bool, Option("--mute", help="Play no sound.")]
LanguageCode = Annotated[
    str | None, Option(metavar="CODE", help="Such as es or pt_BR, in place of the system's.")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]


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


@app.command()
def sim(
    game: GameName,
    ticks: Annotated[int, Option(min=0, max=MAX_TICKS, help="Stop after this many.")] = 36_000,
    mode: Mode = None,
    seed: Seed = None,
    level: Level = None,
    difficulty: Difficulty = None,
    players: Players = None,
    bot: Annotated[bool, Option("--bot", help="Let the game's bot play.")] = False,
    monkey: Annotated[bool, Option("--monkey", help="Press buttons at random.")] = False,
    inputs: Annotated[Path | None, Option(metavar="FILE", help="TICK BUTTON [TICKS_HELD]")] = None,
    choices: Choices = None,
    progress: ProgressFile = None,
    save: Annotated[Path | None, Option(metavar="FILE", help="Write the replay.")] = None,
    screenshot: Annotated[Path | None, Option(metavar="FILE.png", help="The last frame.")] = None,
    trace: Annotated[bool, Option("--trace", help="Print a line for every tick.")] = False,
    relay: RelayAddress = None,
    room: Annotated[str | None, Option(metavar="CODE", help="Take a seat in this room.")] = None,
) -> None:
    """Run a game with no window, and print the outcome as JSON."""
    from arcadekit.tools.inputs import pads_of, parse_inputs
    from arcadekit.tools.sim import simulate
    from arcadekit.tools.starting_point import StartingPoint

    if bot + monkey + (inputs is not None) > 1:
        raise UserError("Give only one of --bot, --monkey and --inputs.")
    entry = catalog.find(game)
    if bot and entry.bot is None:
        raise UserError(f"{entry.game.title} has no bot. Write an arcadekit.Bot, or use --monkey.")
    if relay is not None and room is None:
        raise UserError("--relay needs a room to play in. Add --room CODE.")
    options = Options(mode, seed, level, difficulty, players if room is None else None)
    setup = StartingPoint(options, choices or (), progress).setup(entry)
    if seed is None and not setup.traits.daily:
        setup = replace(setup, seed=0)
    try:
        pads = pads_of(parse_inputs(read_text(inputs))) if inputs else None
    except InputError as error:
        raise error.in_file(inputs) from None
    player = entry.bot if bot else Monkey if monkey else None
    if room is not None:
        from arcadekit.tools.sim_online import simulate_online

        if trace or screenshot:
            raise UserError("--trace and --screenshot do not work online. Use --save.")
        address = relay_in(addresses_of(entry, Addresses(relay)), "--room")
        source = (lambda run, seat: Script(pads)) if pads else player or Bot
        simulate_online(setup, address, room, players or 2, ticks, source, save)
        return
    simulate(setup, ticks, bot=player, inputs=pads, trace=trace, save=save, screenshot=screenshot)


@app.command()
def replay(
    file: Annotated[Path, Argument(metavar="FILE", help="A replay, or a challenge's link.")],
    verify: Annotated[bool, Option("--verify", help="Recompute it, with no window.")] = False,
    challenge: Annotated[bool, Option("--challenge", help="Play against its ghost.")] = False,
    export: Annotated[Path | None, Option(metavar="FILE.gif", help="Write a GIF.")] = None,
    start: Annotated[float, Option(help="The second at which the GIF begins.")] = 0,
    seconds: Annotated[float, Option(help="The GIF's length, up to 120.")] = 30,
    game: Annotated[
        str | None, Option(metavar="PATH", help="A game that is not installed.")
    ] = None,
    level: Annotated[
        Path | None, Option(metavar="FILE", help="Verify that it was played on this level.")
    ] = None,
    fullscreen: Fullscreen = False,
    mute: Mute = False,
) -> None:
    """Watch, verify or export a replay."""
    from arcadekit.cabinet.screens.open_file import Checking
    from arcadekit.cabinet.screens.title import Title
    from arcadekit.cabinet.screens.viewer import Viewer
    from arcadekit.match.untrusted_replay import check_progress
    from arcadekit.replay.link import NAME, is_link, read_link
    from arcadekit.tools.export import export_gif
    from arcadekit.tools.sim import as_json, state_of

    is_a_link = is_link(str(file)) and file.suffix != SUFFIX

    @cache
    def entry_of(game_id: str) -> catalog.Entry:
        try:
            return catalog.find(game) if game else catalog.find_installed(game_id)
        except UserError as error:
            if game:
                raise
            advice = str(error).replace("give the path of its file", "add --game PATH")
            raise UserError(f"{NAME if is_a_link else file}: {advice}") from None

    if is_a_link:
        recorded, initials = read_link(str(file), lambda game_id: entry_of(game_id).game)
        check_progress(entry_of(recorded.header.game).game, recorded.header, NAME)
    else:
        recorded, initials = Replay.load(file), ""
    entry = entry_of(recorded.header.game)
    if verify:
        with crashes(entry, recorded):
            playback = Playback(recorded, entry.game)
            playback.verify()
            check_offered(entry, recorded, read_text(level) if level else None)
            if not is_a_link:
                check_caption(entry, recorded)
            print(as_json({"verified": True} | state_of(playback.run)))
    if export:
        export_gif(entry, recorded, export, start, seconds)

    def first(cabinet: Cabinet) -> Screen:
        if not challenge:
            return Viewer(cabinet, entry, recorded)
        cabinet.screens.push(Title(cabinet, Setup.of(entry)))
        return Checking(cabinet, recorded, initials)

    if challenge or not (verify or export):
        title, size = f"{entry.game.title} replay", entry.game.size
        open_window(first, title, size, fullscreen=fullscreen, mute=mute)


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
