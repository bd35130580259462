"""The `sim` command: its options, and which of them go together."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from arcadekit import catalog
from arcadekit.catalog.addresses import Addresses, addresses_of
from arcadekit.cli.options import (
    Choices,
    Difficulty,
    GameName,
    Level,
    Mode,
    Players,
    ProgressFile,
    RelayAddress,
    Seed,
)
from arcadekit.cli.windows import relay_in
from arcadekit.core.bots import Bot, Monkey
from arcadekit.core.errors import InputError, UserError
from arcadekit.files import read_text
from arcadekit.match.match import Script
from arcadekit.match.setup import Options
from arcadekit.replay.replay import MAX_TICKS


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
