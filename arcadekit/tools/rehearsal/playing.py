"""Plays recorded runs with the game's view and bot, and no window.

This runs inside an executable and under a page's Python, so it imports no other tool.
"""

import json
from collections.abc import Callable
from pathlib import Path
from traceback import extract_tb
from typing import Any

from arcadekit.cabinet.ui.look import look_of
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.render.drawing import Rect
from arcadekit.render.media import Media
from arcadekit.render.packer import Packer
from arcadekit.replay.replay import Replay
from arcadekit.view.view import open_view, presenter_of

OUTCOME = "outcome.json"
_TICKS_BETWEEN_FRAMES = TICKS_PER_SECOND // 4


class _NoAtlas:
    """Packing a frame finds each of its images. Nothing is drawn, so none needs keeping."""

    def add(self, texture: object, white: bool) -> int:
        return 0


def rehearse(load: Callable[[], Entry], media: Media, game_folder: str, folder: Path) -> None:
    """Load a game by calling `load`, play the replays in `folder`, and write the outcome there.

    `game_folder` is where this build keeps the game's files.
    """
    outcome: dict[str, Any] = {"differing": {}, "game_folder": game_folder}
    try:
        entry = load()
        outcome["partners"] = partners_of(entry)
        for file in sorted(folder.glob("*.akreplay")):
            replay = Replay.load(file)
            outcome["mode"] = replay.header.mode
            if (tick := play(entry, media, replay, set())) is not None:
                outcome["differing"][replay.header.mode] = tick
    except (Exception, SystemExit) as error:
        outcome["error"] = (
            str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
        )
        outcome["lines"] = [(f.filename, f.lineno) for f in extract_tb(error.__traceback__)]
    (folder / OUTCOME).write_text(json.dumps(outcome), encoding="utf-8")


def partners_of(entry: Entry) -> list[str]:
    """A game whose view.py or bot.py is missing still plays, so these are compared by name."""
    return [partner.__name__ for partner in (entry.view, entry.bot) if partner]


def play(entry: Entry, media: Media, replay: Replay, sounds: set[Path]) -> int | None:
    """Return the first tick that differs from the recording. Sounds are added to `sounds`."""
    run = replay.start(entry.game)
    view = open_view(entry.view, media, run)
    bot = entry.bot(run, 0) if entry.bot else None
    presenter, packer = presenter_of(view), Packer(_NoAtlas(), media)
    look = look_of(entry.view, entry.game, media)
    sounds.update(filter(None, look.own_sounds.values()))
    first_difference = None
    for pads in replay.tape:
        if run.over:
            break
        if bot:
            bot.pad()
        view.step(*pads)
        sounds.update(cue.path for cue in presenter.sounds)
        sounds.update(voice.path for voice in presenter.voices)
        presenter.sounds.clear()
        if view.music:
            sounds.add(presenter.assets.sound_path(view.music))
        if question := run.question:
            for picture in filter(None, (question.portrait, *question.pictures)):
                presenter.images.cutout(picture)
        if run.tick % _TICKS_BETWEEN_FRAMES == 1:
            packer.pack([presenter.shot(Rect(0, 0, *view.size))], view.size)
        recorded = replay.digest_at(run.tick)
        if first_difference is None and recorded is not None and recorded != run.digest():
            first_difference = run.tick
    if first_difference is None and run.tick < replay.header.ticks:
        return run.tick
    return first_difference
