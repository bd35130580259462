"""The F3 overlay: hit boxes, depth ranges, phase, events, watch(), box tests and frame time."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import cos, radians, sin

from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.actors import Actor, Layer
from arcadekit.core.scene import groups_of
from arcadekit.core.turned_box import TurnedBox
from arcadekit.render import font
from arcadekit.render.drawing import Rect
from arcadekit.render.shapes import FLAT
from arcadekit.render.shots import FIXED_RANGES, Pass, Shot, range_of

MOST_BOXES = 600
KEYS = "F5 pause  F6 back  F7 step"
_COLORS = dict(
    zip(Layer, ("silver", "lime", "yellow", "red", "sky", "orange", "pink"), strict=True)
)


def hit_boxes(session: Session, place: Rect) -> Shot:
    size = session.entry.game.size
    camera = session.presenter.camera
    passes = []
    for group in groups_of(session.run.game):
        depth_range = range_of(group.layer)
        edges: list[Actor] = []
        is_fixed = depth_range in FIXED_RANGES
        zoom = 1 if is_fixed else camera.zoom
        thick = max(1, size[0] / place.width) / zoom
        for a in islice(group, MOST_BOXES):
            edges += _edges_of(a, thick, _COLORS[depth_range])
        if is_fixed:
            passes.append(Pass(edges))
            continue
        for pane in camera.panes:
            passes.append(Pass(edges, camera.origin(pane=pane), zoom=zoom, area=pane.area))
    return Shot(size, place, passes)


def _edges_of(actor: Actor, thick: float, color: str) -> Iterator[Actor]:
    angle = actor.angle if isinstance(actor, TurnedBox) else 0
    c, s = cos(radians(angle)), sin(radians(angle))
    for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        right, up = dx * (actor.w - thick) / 2, dy * (actor.h - thick) / 2
        x, y = actor.x + right * c + up * s, actor.y + up * c - right * s
        w, h = (thick, actor.h) if dx else (actor.w, thick)
        yield Actor(x, y, w, h, image=FLAT, color=color, angle=angle)


def draw_readout(canvas: Canvas, session: Session, frame_seconds: float) -> None:
    run = session.run
    counts: Counter[Layer] = Counter()
    for group in groups_of(run.game):
        counts[range_of(group.layer)] += len(group)
    with session.guard():
        watched = list(run.game.watch().items())[:6]
    lines = [
        (f"{run.phase.name}  tick {run.tick}", "white"),
        (f"frame {frame_seconds * 1000:.1f} ms  box tests {session.box_tests}", "white"),
        *((f"{r.name} {r.value}: {n}", _COLORS[r]) for r, n in sorted(counts.items())),
        *((f"{name} = {json.dumps(value, default=repr)[:80]}", "cyan") for name, value in watched),
        *((f"{tick} {type(event).__name__}", "silver") for tick, event in session.recent),
        (KEYS, "gold"),
    ]
    for index, (text, color) in enumerate(lines):
        y = 36 + index * (font.LINE_HEIGHT - 1)
        canvas.box(
            0, y - 6, min(canvas.font.text_width(text), 200) + 8, font.LINE_HEIGHT - 1, "ink", 0.7
        )
        with canvas.outlined():
            canvas.text(text, 4, y, color, "left", width=200)
