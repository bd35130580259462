"""Playing with fingers, any number at once."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from math import hypot

from arcadekit.cabinet.input.devices import POINTER, Devices
from arcadekit.cabinet.input.scheme import AIM, ARROWS, COLORS, DPAD, SLIDER, STICK
from arcadekit.cabinet.input.swipes import Stroke, game_pixel, way_of
from arcadekit.cabinet.input.touch_layout import Deck
from arcadekit.cabinet.session import Session
from arcadekit.core.maths import clamp
from arcadekit.render.drawing import Rect

SWIPE, REACH = 18, 20
"""In CSS pixels: the length of a swipe, and how far a thumb may miss a control."""
THROW = 0.55
"""A stick is at its end this share of the way to its rim."""
DPAD_REST, DIAGONAL = 0.18, 0.55


@dataclass
class _Finger:
    key: str | None
    stroke: Stroke | None = None
    points: bool = False
    holds: tuple[str, ...] = ()


class Touch:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._fingers: dict[Hashable, _Finger] = {}
        self.held: list[str] = []
        self.leans: dict[str, tuple[float, float]] = {}
        """Where the knob of each stick that is touched is, from -1 to 1."""

    def reset(self) -> None:
        """As if every finger had lifted."""
        self._fingers.clear()
        self._hold(())
        for name in (STICK, AIM):
            self._lean(name, None)

    def point(
        self, action: str, at: tuple[float, float], pointer: Hashable, deck: Deck, ratio: float,
        session: Session,
    ) -> bool:  # fmt: skip
        """False for a finger that came down elsewhere."""
        if action == "down":
            self._fingers[pointer] = self._land(at, deck, ratio, session)
        if (finger := self._fingers.get(pointer)) is None:
            return False
        if action != "cancel":
            self._follow(finger, at, deck, ratio, session)
        if action == "down":
            # A second finger on a button that is down presses it again.
            self._hold(name for name in self.held if name not in finger.holds)
        elif action == "up" and finger.stroke and finger.stroke.is_tap:
            with session.guard():
                button = session.view.tap(*game_pixel(deck.game, session.entry.game.size, *at))
            finger.holds = (str(button.name),) if button else ()
        self._gather()
        if action in ("up", "cancel"):
            del self._fingers[pointer]
            if finger.key in (STICK, AIM):
                self._lean(finger.key, None)
            self._gather()
        return True

    def _land(self, at: tuple[float, float], deck: Deck, ratio: float, session: Session) -> _Finger:
        on_game = deck.game.holds(*at)
        points = on_game and bool(session.entry.game.uses_pointer)
        reach = 0 if points or (on_game and session.view.gestures) else REACH * ratio
        if key := _nearest(deck, deck.keys, at, reach):
            return _Finger(key)
        if session.view.gestures:
            return _Finger(None, Stroke(*at, SWIPE * ratio), points)
        # With a button for A, a thumb that misses the stick must not press it.
        return _Finger(None, None, points, ("A",) * (points or "A" not in deck.keys))

    def _follow(
        self, finger: _Finger, at: tuple[float, float], deck: Deck, ratio: float, session: Session
    ) -> None:
        size, key = session.entry.game.size, finger.key
        if finger.points:
            beyond = isinstance(session.entry.game.uses_pointer, str)
            self._devices.pointer = game_pixel(deck.game, size, *at, beyond)
        if finger.stroke and (way := finger.stroke.swipe(*at)):
            finger.holds = (way,)
        if key is None or key not in deck.keys:
            return
        left, bottom, width, height = deck.keys[key]
        x, y = (at[0] - left) / width * 2 - 1, (at[1] - bottom) / height * 2 - 1
        if key in (STICK, AIM):
            length = max(THROW, hypot(x, y))
            self._lean(key, (x / length, y / length))
        elif key == SLIDER:
            track = Rect(left + height / 4, bottom, width - height / 2, height)
            self._devices.pointer = (game_pixel(track, size, *at)[0], size[1] // 2)
        elif key == DPAD:
            finger.holds = _ways(x, y, diagonals=not session.view.gestures)
        else:
            # A thumb slides from button to button, and keeps the last if it slips off.
            akin = [name for name in deck.keys if name in (ARROWS if key in ARROWS else COLORS)]
            finger.key = _nearest(deck, akin, at, 0) or key
            finger.holds = (finger.key,)

    def _lean(self, name: str, lean: tuple[float, float] | None) -> None:
        devices, (x, y) = self._devices, lean or (0, 0)
        self.leans.pop(name, None)
        if lean:
            self.leans[name] = lean
        if name == AIM:
            devices.aim(POINTER, x, y)
        else:
            for control, down in list(devices.lean(POINTER, x, y)):
                (devices.press if down else devices.release)(POINTER, control)

    def _gather(self) -> None:
        self._hold(name for finger in self._fingers.values() for name in finger.holds)

    def _hold(self, names: Iterable[str]) -> None:
        before, self.held = self.held, list(dict.fromkeys(names))
        for name in before:
            if name not in self.held:
                self._devices.release(POINTER, name)
        for name in self.held:
            self._devices.press(POINTER, name)


def _ways(x: float, y: float, diagonals: bool) -> tuple[str, ...]:
    if hypot(x, y) < DPAD_REST:
        return ()
    if diagonals and min(abs(x), abs(y)) > DIAGONAL * max(abs(x), abs(y)):
        return way_of(x, 0), way_of(0, y)
    return (way_of(x, y),)


def _nearest(deck: Deck, names: Iterable[str], at: tuple[float, float], reach: float) -> str | None:
    def distance(name: str) -> float:
        (left, bottom, width, height), (x, y) = deck.keys[name], at
        return hypot(x - clamp(x, left, left + width), y - clamp(y, bottom, bottom + height))

    return min((name for name in names if distance(name) <= reach), key=distance, default=None)
