"""`arcadekit sim`: a run with no window."""

import json
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from enum import Enum
from io import BytesIO
from pathlib import Path
from typing import Any

from arcadekit.core.bots import Bot
from arcadekit.core.pad import Pad
from arcadekit.core.run import Run
from arcadekit.match.crash import crashes
from arcadekit.match.setup import Setup
from arcadekit.platforms.desktop.files import write_for_user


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
    with crashes(entry, replay):
        run = replay.start(entry.game)
        view = entry.view(run) if screenshot else None
        # As in the window, the game's own bot takes a seat that no person has.
        players = [
            (bot or (entry.bot if seat >= setup.people else None) or Bot)(run, seat)
            for seat in range(run.seats)
        ]
        while run.tick < ticks and not run.over:
            pads = [player.pad() for player in players]
            if inputs:
                pads[0] = next(inputs)
            events = replay.record(run, tuple(pads), view.step if view else run.step)
            if trace:
                print(as_json(state_of(run) | {"events": [_describe(e) for e in events]}))
        if save:
            write_for_user(save, replay.seal(run).to_bytes())
        if view and screenshot:
            png = BytesIO()
            view.picture().save(png, "PNG")
            write_for_user(screenshot, png.getvalue())
        if not trace or not run.tick:
            print(as_json(state_of(run)))


def state_of(run: Run[Any]) -> dict[str, Any]:
    game = run.game
    return {
        "tick": run.tick,
        "phase": run.phase.value,
        "score": game.score,
        "lives": game.lives,
        "digest": run.digest(),
        "watch": game.watch(),
    }


def as_json(value: object) -> str:
    return json.dumps(value, default=lambda odd: odd.value if isinstance(odd, Enum) else repr(odd))


def _describe(event: object) -> dict[str, Any]:
    names = [field.name for field in fields(event)] if is_dataclass(event) else []
    return {"type": type(event).__name__} | {name: getattr(event, name) for name in names}
