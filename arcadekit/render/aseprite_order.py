"""Which frames of an Aseprite export a tag plays, and in what order.

A tag's `from` and `to` count the frames of the sprite, not those of the export. The two differ
after some export options, and only the frames' names show that one was used.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from arcadekit.core.errors import UserError, did_you_mean

_MOST_SHOWN = 100_000
_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
# Aseprite names a frame "title (layer) #tag 3.aseprite", and leaves out the parts not needed.
_USUAL_NAME = re.compile(r"(.*?)(?: \(([^#]*)\))?(?: #(.*?))?(?: (\d+))?\.[A-Za-z]{3,8}")
_OWN_NAME = re.compile(r"(.*?)(\d*)(?:\.[A-Za-z]{3,8})?", re.DOTALL)
_UNTICK_IGNORE_EMPTY = "Export all the frames, with Ignore Empty unticked."


class _Name(NamedTuple):
    text: str
    title: str
    layer: str | None
    tag: str | None
    number: int | None
    is_usual: bool
    """False for the artist's own Item Filename, of which `title` is all but the number."""


def play_order(
    file: Path, frame_names: Sequence[str], tags: Sequence[Any], tag_name: str | None
) -> tuple[list[int], bool]:
    """The places in the export of the frames to show, and whether they then start again."""
    names = [_parse(name) for name in frame_names]
    is_one_sequence = [name.number for name in names] == list(range(len(names)))
    _refuse_split_layers(file, names)
    if not is_one_sequence:
        _refuse_several_sprites(file, names, tags)
        _refuse_missing_frames(file, names)
    if tag_name is None:
        return list(range(len(names))), True

    tag = _find_tag(file, tags, tag_name)
    first, last = int(tag["from"]), int(tag["to"])
    where = f"{file}: the tag {tag_name!r}"
    split_tags = {name.tag for name in names} - {None}
    if split_tags and (len(split_tags) == 1 or not is_one_sequence):
        # Split Tags exports each tag's frames by themselves.
        places = [place for place, name in enumerate(names) if name.tag == tag_name]
    else:
        places = list(range(len(names)))[max(first, 0) : last + 1]
    if not places or len(places) != last - first + 1:
        raise UserError(
            f"{where} runs from frame {first} to {last}, but the export has {len(places)} of "
            f"those. {_UNTICK_IGNORE_EMPTY}"
        )
    return _as_played(where, tag, places)


def _parse(text: str) -> _Name:
    if usual := _USUAL_NAME.fullmatch(text):
        title, layer, tag, number = usual.groups()
        if number or layer or tag or text.endswith((".ase", ".aseprite")):
            return _Name(text, title, layer, tag, int(number) if number else None, True)
    own = _OWN_NAME.fullmatch(text)
    assert own is not None
    return _Name(text, own[1], None, None, int(own[2]) if own[2] else None, False)


def _refuse_split_layers(file: Path, names: list[_Name]) -> None:
    for before, after in pairwise(names):
        if before.title == after.title and before.layer != after.layer:
            raise UserError(
                f"{file} has its layers as separate frames: {before.text!r} and {after.text!r}. "
                "Export it with Split Layers unticked."
            )


def _refuse_several_sprites(file: Path, names: list[_Name], tags: Sequence[Any]) -> None:
    usual = [name for name in names if name.is_usual]
    one_each = "Export each sprite to a sheet of its own."
    for before, after in pairwise(usual):
        if before.title != after.title:
            both = f"{before.text!r} and {after.text!r}"
            raise UserError(f"{file} holds more than one sprite: {both}. {one_each}")
    # With other names, only the tags can tell. Each sprite's are listed in order and count from
    # its own frame 0, so they step back at a new sprite, and none reaches the export's last frame.
    if usual or any(int(tag["to"]) == len(names) - 1 for tag in tags):
        return
    for before_tag, after_tag in pairwise(tags):
        if int(after_tag["from"]) < int(before_tag["from"]):
            both = f"{before_tag['name']!r} and {after_tag['name']!r}"
            raise UserError(f"{file} holds the tags of more than one sprite: {both}. {one_each}")


def _refuse_missing_frames(file: Path, names: list[_Name]) -> None:
    """An export does not say how long an empty frame lasted, so it cannot be put back."""
    if names and names[0].is_usual and names[0].tag is None and names[0].number:
        raise UserError(
            f"{file} starts at {names[0].text!r}, and not at frame 0. {_UNTICK_IGNORE_EMPTY}"
        )
    for before, after in pairwise(names):
        is_same_series = (before.title, before.tag) == (after.title, after.tag)
        if not is_same_series or before.number is None or after.number is None:
            continue
        step = f"{file} goes from {before.text!r} to {after.text!r}."
        if after.number > before.number + 1:
            raise UserError(f"{step} {_UNTICK_IGNORE_EMPTY}")
        if after.number < before.number:
            raise UserError(f"{step} Export one sprite, with Split Layers unticked.")


def _find_tag(file: Path, tags: Sequence[Any], name: str) -> Any:
    names = [tag["name"] for tag in tags]
    if name in names:
        return tags[names.index(name)]
    known = f" It has {', '.join(map(repr, names))}."
    advice = (did_you_mean(name, names) or known) if tags else " Tick Tags as you export it."
    raise UserError(f"{file} has no tag {name!r}.{advice}")


def _as_played(where: str, tag: Any, places: list[int]) -> tuple[list[int], bool]:
    """Apply the tag's direction and its Repeat count."""
    direction = tag.get("direction", "forward")
    repeat = int(tag.get("repeat", 0))
    if direction not in _DIRECTIONS:
        raise UserError(f"{where} has the unknown direction {direction!r}.")
    if not 0 <= repeat * len(places) <= _MOST_SHOWN:
        raise UserError(f"{where} repeats {repeat} times. Untick Repeat to have it loop.")
    there = places[::-1] if direction.endswith("reverse") else places
    if not direction.startswith("pingpong"):
        return there * (repeat or 1), not repeat
    if not repeat:
        return there + there[-2:0:-1], True
    # Each way counts as one repeat, and the frame at a turn is shown once.
    ways = (there[::-1] if turn % 2 else there for turn in range(repeat))
    return there[:1] + [place for way in ways for place in way[1:]], False
