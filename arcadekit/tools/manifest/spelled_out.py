"""The files whose names are written out in a game's code or maps. No code is evaluated."""

import ast
import html
import json
import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from arcadekit.tools.imports import parse
from arcadekit.tools.manifest.folders import absolute
from arcadekit.tools.source import ASSET_TYPES, MEDIA_TYPES

_REFERRING_TYPES = (".tmx", ".tsx", ".tx", ".xml", ".tmj", ".tsj", ".tj", ".json")
"""Tiled's files and Aseprite's JSON, which hold the names of other files."""


def texts_in(code: Path) -> set[str]:
    """The string literals of a Python file. The pieces of an f-string are not whole names."""
    nodes = list(ast.walk(parse(code)))
    pieces = {piece for node in nodes if isinstance(node, ast.JoinedStr) for piece in node.values}
    return {
        normalize("NFC", node.value)
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in pieces
    }


def files_spelled_out(texts: Collection[str], start: Path, own_folder: Path) -> Iterator[Path]:
    """The files whose path from `start` is one of the texts, or several of them joined."""
    # macOS stores an accent apart from its letter, and a keyboard types them as one.
    names = {normalize(form, text).replace("\\", "/") for text in texts for form in ("NFC", "NFD")}
    relative_names = sorted(name for name in names if not Path(name).anchor)
    folders, seen = [start], {start.resolve()}
    for folder in folders:
        for path in (absolute(folder / name) for name in relative_names):
            # Unlike Path's methods, these take any text, however long.
            if os.path.isfile(path):  # noqa: PTH113
                yield path
            elif os.path.isdir(path) and path.is_relative_to(own_folder):  # noqa: PTH112, SIM102
                if path.resolve() not in seen:
                    seen.add(path.resolve())
                    folders.append(path)


def media_named(texts: Collection[str], folder: Path) -> Iterator[Path]:
    """The folder's images, sounds and fonts that a text names, with or without the suffix."""
    # "hero:run" is the tag "run" of the sprite sheet "hero".
    names = {*texts, *(text.partition(":")[0] for text in texts if re.match(r"[^:]+:\S", text))}
    for file in folder.iterdir():
        stem, suffix = normalize("NFC", file.stem), file.suffix.lower()
        # Windows hides suffixes, so what its owner sees as ship.png may be ship.png.png.
        if suffix in MEDIA_TYPES and names & {stem, stem + suffix, stem.removesuffix(suffix)}:
            yield file


def files_referred_to(file: Path) -> Iterator[Path]:
    """The tilesets, templates and images that a Tiled file or an Aseprite JSON file names."""
    if file.suffix.lower() not in _REFERRING_TYPES:
        return
    text = file.read_text(encoding="utf-8-sig", errors="replace")
    is_xml = text.lstrip().startswith("<")
    endings = "|".join(map(re.escape, {*ASSET_TYPES, *_REFERRING_TYPES}))
    for quoted in re.findall(rf'(?i)"[^"\n]{{1,260}}(?:{endings})"', text):
        with suppress(OSError, ValueError):
            name = html.unescape(quoted[1:-1]) if is_xml else json.loads(quoted)
            if (file.parent / name).is_file():
                yield file.parent / name
