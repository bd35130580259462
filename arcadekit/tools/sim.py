"""`arcadekit sim`: a run with no window."""

import json
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from arcadekit.core.bots import Bot
from arcadekit.core.errors import InputError, UserError
from arcadekit.core.game import Game
from arcadekit.core.pad import Pad
from arcadekit.core.progress import Progress, progress_of
from arcadekit.core.run import Run
from arcadekit.core.run_result import result_of
from arcadekit.files import check_output, read_text, write_for_user
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match, Script, Source
from arcadekit.match.setup import Setup
from arcadekit.replay.progress import encode_progress, parse_progress
from arcadekit.replay.replay import MAGIC
from arcadekit.tools.pictures import check_picture_output, encode_picture
from arcadekit.view.view import presenter_of


def simulate(
    setup: Setup,
    ticks: int,
    *,
    bot: type[Bot[Any]] | None = None,
    inputs: Iterator[Pad] | None = None,
    trace: bool = False,
    save: Path | None = None,
    screenshot: Path | None = None,
) -> None:
    """Print the outcome as JSON. `bot` takes every seat; `inputs` drive the first."""
    entry, replay = setup.entry, setup.begin()
    if save:
        check_output(save, "a replay", MAGIC)
    if screenshot:
        check_picture_output(screenshot, "PNG", entry)
        if save and save.resolve() == screenshot.resolve():
            raise UserError(f"{save}: --save and --screenshot need a file each.")
    with crashes(entry, replay):
        match = Match(entry, replay)
        run = match.run
        view = entry.view(run) if screenshot else None
        # As in the window, the game's own bot takes a seat that no person has.
        people: list[Source] = [] if bot else [Bot(run, seat) for seat in range(setup.people)]
        if inputs:
            people[0] = Script(inputs)
        match.seat(*people, bot=bot)
        while run.tick < ticks and not run.over:
            if view:
                presenter_of(view).before_tick()
            events = match.step() or []
            if view:
                presenter_of(view).show(events)
            if trace:
                print(as_json(state_of(run) | {"events": [_describe(e) for e in events]}))
        if save:
            write_for_user(save, replay.seal(run).to_bytes())
        if view and screenshot:
            write_for_user(screenshot, encode_picture("PNG", view.picture()))
        if not trace or not run.tick:
            print(as_json(state_of(run)))


def state_of(run: Run[Any]) -> dict[str, Any]:
    game = run.game
    state = {
        "tick": run.tick,
        "phase": run.phase.value,
        "score": game.score,
        "lives": game.lives,
        "digest": run.digest(),
        "watch": game.watch(),
    }
    if run.winner is not None:
        state["winner"] = run.winner
    if run.destination:
        state["go_to"] = run.destination._asdict()
    if progress := progress_of(game):
        state["progress"] = encode_progress(progress)
    result = result_of(run)
    if result.ranking.is_lowest_best:
        state[result.ranking.kind] = result.amount
    return state


def read_progress(path: Path, game: type[Game]) -> Progress | None:
    try:
        values = json.loads(read_text(path))
        if not isinstance(values, dict):
            raise InputError('it must be a JSON object, such as {"gold": 10}')
        return parse_progress(game, values)
    except json.JSONDecodeError as error:
        raise InputError(error.msg, error.lineno, error.colno).in_file(path) from None
    except InputError as error:
        raise error.in_file(path) from None


def as_json(value: object) -> str:
    return json.dumps(value, default=lambda odd: odd.value if isinstance(odd, Enum) else repr(odd))


def _describe(event: object) -> dict[str, Any]:
    names = [field.name for field in fields(event)] if is_dataclass(event) else []
    return {"type": type(event).__name__} | {name: getattr(event, name) for name in names}
