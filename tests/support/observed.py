"""Runs a module as `python -m` does, and writes what its cabinet shows to a file for the test."""

import json
import os
import runpy
import sys
from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input import press_guard

STATE = Path(os.environ["OBSERVED_STATE"])
update, canvas = Cabinet.update, Cabinet.canvas
seen = {"texts": []}


def observed_canvas(cabinet):
    drawn = canvas(cabinet)
    seen["texts"] = drawn.texts
    return drawn


def observed_update(cabinet, seconds):
    update(cabinet, seconds)
    if not cabinet.screens or "arcadekit.platforms.desktop.window" not in sys.modules:
        return
    state = seen | {"screen": type(cabinet.screens.top).__name__, "size": cabinet.size}
    state["age"] = cabinet.screens.top.age
    for screen in cabinet.screens:
        if session := getattr(screen, "session", None):
            run = session.run
            state |= {"game": run.game.id, "phase": run.phase.value, "tick": run.tick}
            state |= {"score": run.game.score, "watch": run.game.watch(), "digest": run.digest()}
    draft = STATE.with_suffix(".part")
    draft.write_text(json.dumps(state))
    draft.replace(STATE)
    if STATE.with_suffix(".close").exists():
        # With no window manager there is no close button to click.
        sys.modules["arcade"].get_window().dispatch_event("on_close")


Cabinet.update, Cabinet.canvas = observed_update, observed_canvas
# A test repeats a key faster than any person who means it.
press_guard.SAME_KEY_SECONDS = press_guard.SAME_PLACE_SECONDS = 0
del sys.argv[0]
sys.path[0] = os.getcwd()  # noqa: PTH109
runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
