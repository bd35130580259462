"""Runs a module as `python -m` does, and writes what its cabinet shows to a file for the test.

In a stepped program, time passes only when the test orders it. See `Program.advance`.
"""

import json
import os
import runpy
import sys
from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input import press_guard

STATE = Path(os.environ["OBSERVED_STATE"])
ORDER = STATE.with_suffix(".order")
IS_STEPPED = "OBSERVED_STEPPED" in os.environ
MOST_TICKS_A_FRAME = 120
update, canvas = Cabinet.update, Cabinet.canvas
seen = {"texts": [], "frames": 0, "orders_done": 0}
orders = []


def observed_canvas(cabinet):
    drawn = canvas(cabinet)
    seen["texts"] = drawn.texts
    seen["frames"] += 1
    return drawn


def state_of(cabinet):
    state = seen | {"screen": type(cabinet.screens.top).__name__, "size": list(cabinet.size)}
    state |= {"age": cabinet.screens.top.age, "takes_presses": not cabinet.input.press_guard.is_up}
    for screen in cabinet.screens:
        if session := getattr(screen, "session", None):
            run = session.run
            state |= {"game": run.game.id, "phase": run.phase.value, "tick": run.tick}
            state |= {"score": run.game.score, "watch": run.game.watch(), "digest": run.digest()}
    return state


def follow_order(cabinet):
    """Pass the time that the test has asked for, a tick at a time and as fast as possible."""
    for _ in range(MOST_TICKS_A_FRAME):
        # Whatever the storage's thread has been asked to do is done before the next tick.
        cabinet.platform.storage.flush()
        if not orders:
            update(cabinet, 0)
            break
        order = orders[0]
        if order["ticks"] <= 0 and order["wanted"].items() <= state_of(cabinet).items():
            orders.clear()
            seen["orders_done"] += 1
        else:
            order["ticks"] -= 1
            update(cabinet, 1 / 60)
    # An order waits for the next frame, so that keys sent before it have arrived.
    if ORDER.exists():
        orders.append(json.loads(ORDER.read_text()))
        ORDER.unlink()


def observed_update(cabinet, seconds):
    if IS_STEPPED:
        follow_order(cabinet)
    else:
        update(cabinet, seconds)
    if not cabinet.screens or "arcadekit.platforms.desktop.window" not in sys.modules:
        return
    state = state_of(cabinet)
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
