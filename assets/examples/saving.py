"""Writes the examples' art as a PNG, an animated GIF, or a sheet in Aseprite's export format."""

import json
from pathlib import Path
from typing import NamedTuple, TypeAlias

from PIL import Image as Pillow
from PIL.Image import Image

from arcadekit.render.palette import PALETTE
from assets.toolkit import pixels as px

FOLDER = Path(__file__).parents[2] / "examples" / "assets"


class Loop(NamedTuple):
    frames: list[Image]
    milliseconds: int


Art: TypeAlias = Image | Loop | dict[str, Loop]
"""A still, a GIF, or a sheet's loops by their tags."""


def save(art: Art, folder: str, name: str) -> None:
    path = FOLDER / folder / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(art, Loop):
        _save_gif(art, path.with_suffix(".gif"))
    elif isinstance(art, dict):
        _save_tagged(art, path)
    else:
        art.save(path, optimize=True)


def _save_gif(loop: Loop, path: Path) -> None:
    names = [None, *PALETTE]
    pages = []
    for frame in loop.frames:
        cells = [(x, y) for y in range(frame.height) for x in range(frame.width)]
        indices = bytes(names.index(px.colour_at(frame, *cell)) for cell in cells)
        pages.append(Pillow.frombytes("P", frame.size, indices))
        pages[-1].putpalette([channel for name in names for channel in px.rgba(name)[:3]])
    options = {"duration": loop.milliseconds, "loop": 0, "disposal": 2, "transparency": 0}
    pages[0].save(path, "GIF", save_all=True, append_images=pages[1:], optimize=False, **options)


def _save_tagged(loops: dict[str, Loop], path: Path) -> None:
    sheet = px.strip([frame for loop in loops.values() for frame in loop.frames])
    sheet.save(path, optimize=True)
    frames: list[dict[str, object]] = []
    tags = []
    for tag, loop in loops.items():
        first = len(frames)
        tags.append({"name": tag, "from": first, "to": first + len(loop.frames) - 1})
        for index, frame in enumerate(loop.frames, first):
            size = {"w": frame.width, "h": frame.height}
            frames.append(
                {
                    "frame": {"x": index * frame.width, "y": 0, **size},
                    "spriteSourceSize": {"x": 0, "y": 0, **size},
                    "sourceSize": size,
                    "duration": loop.milliseconds,
                }
            )
    meta = {"image": path.name, "size": {"w": sheet.width, "h": sheet.height}, "frameTags": tags}
    rows = ",\n  ".join(map(json.dumps, frames))
    text = f'{{"frames": [\n  {rows}\n ],\n "meta": {json.dumps(meta)}\n}}\n'
    path.with_suffix(".json").write_text(text, encoding="utf-8")
