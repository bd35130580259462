"""Where a game and its touch controls go. Sizes here are in CSS pixels, with y up."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from arcadekit.cabinet.input.scheme import AIM, DPAD, SLIDER, STICK, Scheme
from arcadekit.cabinet.ui.layout import FINGER
from arcadekit.core.maths import clamp
from arcadekit.render.drawing import Rect

PITCHES = (84, 76, 68, 60, 52, 46)
"""The sizes that a button can have."""
PHONE_PITCH, TABLET_PITCH, TABLET_SIDE = 60, 76, 600
"""The game shrinks for buttons of this size, but not for larger ones."""
MARGIN = 8
PAUSE = FINGER + 4
_Keys = dict[str, Rect]


class Deck(NamedTuple):
    game: Rect
    keys: _Keys


@lru_cache(maxsize=8)
def deck_for(scheme: Scheme, size: tuple[int, int], safe: Rect, ratio: float) -> Deck:
    """In the window's pixels, like `safe`."""
    room = Rect(0, 0, safe.width / ratio, safe.height / ratio)
    decks = list(_decks(scheme, size, room))
    if not decks or not decks[0][1].keys:
        return Deck(safe.fit(size), {})
    wanted = TABLET_PITCH if min(room[2:]) >= TABLET_SIDE else PHONE_PITCH
    if scheme.aims and len(scheme.right) > 2 and wanted == PHONE_PITCH:
        wanted = PITCHES[-1]
    least = min(wanted, max(pitch for pitch, _ in decks))
    widest = max(deck.game.width for pitch, deck in decks if pitch >= least)
    deck = next(deck for _, deck in decks if deck.game.width >= widest - 1)

    def in_window(area: Rect) -> Rect:
        left, bottom, width, height = (side * ratio for side in area)
        return Rect(round(safe.left + left), round(safe.bottom + bottom), width, height)

    return Deck(in_window(deck.game), {name: in_window(area) for name, area in deck.keys.items()})


@lru_cache(maxsize=8)
def pause_corner(
    taken: tuple[tuple[int, int, int, int], ...], size: tuple[int, int], side: int
) -> tuple[int, int]:
    """The pause button's top left: a top corner or between the thumbs, if one of those is clear.

    In a canvas's pixels, with y down. `taken` has the edges of the game, and then of each key.
    """
    last, below = size[0] - side, taken[0][3] + 2
    places = [(last, 0), (0, 0)]
    if taken[1:] and below + side <= size[1]:
        places += [(x, below) for x in sorted(range(last), key=lambda x: abs(2 * x - last))]
    for x, y in places:
        if not any(a < x + side and x < c and b < y + side and y < d for a, b, c, d in taken):
            return x, y
    return places[0]


def _decks(scheme: Scheme, size: tuple[int, int], room: Rect) -> Iterator[tuple[int, Deck]]:
    """Every arrangement that fits, those with the largest buttons first."""
    for pitch, columns in product(PITCHES, (2, 3, 1, 4)):
        left, right = _left_thumb(scheme, pitch), _right_thumb(scheme, pitch, columns)
        for arrange in (_below, _beside):
            if deck := arrange(left, right, size, room):
                yield pitch, deck


def _stick_side(pitch: int) -> float:
    """Each third of a D-pad is a target."""
    return max(3 * FINGER, pitch * 2.2)


def _left_thumb(scheme: Scheme, pitch: int) -> _Keys:
    names, side = scheme.left, _stick_side(pitch)
    if names in ((STICK,), (DPAD,)):
        return {names[0]: Rect(0, 0, side, side)}
    if names == (SLIDER,):
        return {SLIDER: Rect(0, 0, side, pitch)}
    if names == ("UP", "DOWN"):
        return {"DOWN": Rect(0, 0, pitch, pitch), "UP": Rect(0, pitch, pitch, pitch)}
    return {name: Rect(index * pitch, 0, pitch, pitch) for index, name in enumerate(names)}


def _right_thumb(scheme: Scheme, pitch: int, columns: int) -> _Keys:
    """From its bottom right corner, so to the left of 0."""
    side = _stick_side(pitch) * scheme.aims
    keys = {AIM: Rect(-side, 0, side, side)} if scheme.aims else {}
    columns = ceil(len(scheme.right) / (ceil(len(scheme.right) / columns) or 1))
    for index, name in enumerate(scheme.right):
        row, column = divmod(index, columns)
        # The outer buttons sit higher, along the arc of a thumb.
        lift = 0 if scheme.aims else (columns - 1 - column) * pitch / 4
        keys[name] = Rect(-(column + 1) * pitch, side + row * pitch + lift, pitch, pitch)
    return keys


def _below(left: _Keys, right: _Keys, size: tuple[int, int], room: Rect) -> Deck | None:
    (left_w, left_h), (right_w, right_h) = _extent(left), _extent(right)
    height, spare = max(left_h, right_h), room.width - left_w - right_w
    need = height + 2 * MARGIN
    if spare < 3 * MARGIN or need > room.height * 0.6:
        return None
    game = Rect(0, need, room.width, room.height - need).fit(size)
    gap = room.height - game.height
    game = game._replace(bottom=max(need, min(gap - PAUSE, max(gap / 2, 260))))
    y, edge = min((game.bottom - height) / 2, 80), clamp(spare / 6, MARGIN, 48)
    if SLIDER in left:
        width = room.width - right_w - edge * 2 - MARGIN * bool(right)
        left = {SLIDER: left[SLIDER]._replace(width=min(width, 420))}
        left_w = left[SLIDER].width
    x = edge if right or len(left) > 1 else (room.width - left_w) / 2
    keys = _moved(left, x, y + (height - left_h) / 2 * (AIM not in right))
    return Deck(game, keys | _moved(right, room.width - edge, y + (height - right_h) / 2))


def _beside(left: _Keys, right: _Keys, size: tuple[int, int], room: Rect) -> Deck | None:
    (left_w, left_h), (right_w, right_h) = _extent(left), _extent(right)
    before, after = (width and width + 2 * MARGIN for width in (left_w, right_w))
    spare = room.height - PAUSE - max(left_h, right_h)
    if spare < MARGIN or before + after > room.width * 0.7:
        return None
    game = Rect(before, 0, room.width - before - after, room.height).fit(size)
    x = clamp((room.width - game.width) / 2, before, room.width - after - game.width)
    if SLIDER in left:
        left_w = min(x - 2 * MARGIN, 260)
        left = {SLIDER: left[SLIDER]._replace(width=left_w)}
    y = clamp(spare / 4, MARGIN, 120)
    left_edge = min((x - left_w) / 2, 40)
    right_edge = min((room.width - x - game.width - right_w) / 2, 40)
    keys = _moved(left, left_edge, y) | _moved(right, room.width - right_edge, y)
    return Deck(game._replace(left=x), keys)


def _extent(keys: _Keys) -> tuple[float, float]:
    width = max((max(-area.left, area.left + area.width) for area in keys.values()), default=0)
    return width, max((area.bottom + area.height for area in keys.values()), default=0)


def _moved(keys: _Keys, x: float, y: float) -> _Keys:
    return {name: Rect(a.left + x, a.bottom + y, *a[2:]) for name, a in keys.items()}
