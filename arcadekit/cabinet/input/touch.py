"""Turns fingers on a game and its touch controls into presses, leans and a pointer."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from math import hypot
from typing import TypeAlias

from arcadekit.cabinet.input.devices import POINTER, Devices
from arcadekit.cabinet.input.swipes import Stroke, game_pixel, way_of
from arcadekit.cabinet.input.touch_controls import AIM, ARROWS, DPAD, SLIDER, STICK, TouchControls
from arcadekit.cabinet.input.touch_layout import TouchLayout
from arcadekit.cabinet.session import Session
from arcadekit.core.maths import clamp
from arcadekit.render.drawing import Rect

SWIPE_LENGTH = 18
"""In CSS pixels."""
NEAR_MISS = 20
"""A thumb that lands this many CSS pixels from a control still gets it."""
FULL_LEAN = 0.55
"""A stick gives its full value at this share of the way to its rim."""
DPAD_DEAD_ZONE = 0.18
DIAGONAL_RATIO = 0.55
"""On a D-pad, the lesser direction is pressed too once it is this share of the greater."""

Point: TypeAlias = tuple[float, float]


@dataclass
class _Finger:
    control: str | None = None
    stroke: Stroke | None = None
    is_pointer: bool = False
    holds: tuple[str, ...] = ()
    """The names of the buttons that it has down."""


class Touch:
    """Follows any number of fingers, for one layout. Places are in the window's pixels."""

    def __init__(
        self,
        devices: Devices,
        session: Session,
        controls: TouchControls,
        layout: TouchLayout,
        ratio: float,
    ) -> None:
        self._devices, self._session, self._ratio = devices, session, ratio
        self._fingers: dict[Hashable, _Finger] = {}
        self.controls, self.layout = controls, layout
        self.held: list[str] = []
        self.leans: dict[str, Point] = {}
        """Where the knob of each stick that is touched is, from -1 to 1."""

    @property
    def slider_share(self) -> float:
        """How far along the slider its knob is, from 0 to 1."""
        pointer = self._devices.pointer
        return pointer[0] / self._session.entry.game.size[0] if pointer else 0.5

    def release_all(self) -> None:
        self._fingers.clear()
        self._hold(())
        for stick in (STICK, AIM):
            self._lean(stick, None)

    def point(self, action: str, at: Point, pointer: Hashable) -> bool:
        """Returns False for a finger that this is not following."""
        if action == "down":
            self._fingers[pointer] = self._land(at)
        finger = self._fingers.get(pointer)
        if finger is None:
            return False
        if action != "cancel":
            self._follow(finger, at)
        if action == "down":
            # A second finger on a button that is down presses it again.
            self._hold(name for name in self.held if name not in finger.holds)
        elif action == "up" and finger.stroke and finger.stroke.is_tap:
            self._tap(finger, at)
        self._gather()
        if action in ("up", "cancel"):
            del self._fingers[pointer]
            if finger.control in (STICK, AIM):
                self._lean(finger.control, None)
            self._gather()
        return True

    def take_up(self, at: Point, pointer: Hashable) -> None:
        """Follow a finger that came down while the controls were not there.

        It steers at once. It holds a button with no press, since a press may spend a bomb.
        """
        finger = self._fingers[pointer] = self._land(at)
        if finger.stroke:
            finger.stroke.is_tap = False
        self._follow(finger, at)
        for name in finger.holds:
            if name not in ARROWS:
                self._devices.hold(POINTER, name)
        self._gather()

    def is_on_control(self, at: Point) -> bool:
        reach = 0 if self.layout.game.holds(*at) else NEAR_MISS * self._ratio
        return self._nearest(self.layout.places, at, reach) is not None

    def _land(self, at: Point) -> _Finger:
        is_on_game = self.layout.game.holds(*at)
        is_pointer = is_on_game and bool(self._session.entry.game.uses_pointer)
        gestures = self._session.view.gestures
        # A touch on a game that has a use for it is never taken for a near miss.
        reach = 0 if is_pointer or (is_on_game and gestures) else NEAR_MISS * self._ratio
        if control := self._nearest(self.layout.places, at, reach):
            return _Finger(control)
        if gestures:
            return _Finger(stroke=Stroke(*at, SWIPE_LENGTH * self._ratio), is_pointer=is_pointer)
        presses_a = is_pointer or self.controls.stray_touch_is_a
        return _Finger(is_pointer=is_pointer, holds=("A",) if presses_a else ())

    def _follow(self, finger: _Finger, at: Point) -> None:
        game = self._session.entry.game
        if finger.is_pointer:
            may_leave = isinstance(game.uses_pointer, str)
            self._devices.pointer = game_pixel(self.layout.game, game.size, *at, may_leave)
        if finger.stroke and (way := finger.stroke.swipe(*at)):
            finger.holds = (way,)
        if finger.control is None:
            return
        left, bottom, width, height = self.layout.places[finger.control]
        x = (at[0] - left) / width * 2 - 1
        y = (at[1] - bottom) / height * 2 - 1
        if finger.control in (STICK, AIM):
            length = max(FULL_LEAN, hypot(x, y))
            self._lean(finger.control, (x / length, y / length))
        elif finger.control == SLIDER:
            # The knob's middle stops short of the slider's ends.
            track = Rect(left + height / 4, bottom, width - height / 2, height)
            self._devices.pointer = (game_pixel(track, game.size, *at)[0], game.size[1] // 2)
        elif finger.control == DPAD:
            finger.holds = _ways(x, y, diagonals=not self._session.view.gestures)
        elif finger.control in ARROWS:
            # A thumb slides from arrow to arrow, and keeps the last one if it slips off.
            arrows = [name for name in self.layout.places if name in ARROWS]
            finger.control = self._nearest(arrows, at, 0) or finger.control
            finger.holds = (finger.control,)
        else:
            # A thumb keeps the button that it landed on, so that drifting presses no other.
            finger.holds = (finger.control,)

    def _tap(self, finger: _Finger, at: Point) -> None:
        session = self._session
        with session.guard():
            button = session.view.tap(*game_pixel(self.layout.game, session.entry.game.size, *at))
        finger.holds = (str(button.name),) if button else ()

    def _nearest(self, names: Iterable[str], at: Point, reach: float) -> str | None:
        x, y = at

        def distance(name: str) -> float:
            left, bottom, width, height = self.layout.places[name]
            return hypot(x - clamp(x, left, left + width), y - clamp(y, bottom, bottom + height))

        return min((name for name in names if distance(name) <= reach), key=distance, default=None)

    def _lean(self, stick: str, lean: Point | None) -> None:
        self.leans.pop(stick, None)
        if lean:
            self.leans[stick] = lean
        x, y = lean or (0, 0)
        if stick == AIM:
            self._devices.aim(POINTER, x, y)
            return
        for direction, is_down in self._devices.lean(POINTER, x, y):
            if is_down:
                self._devices.press(POINTER, direction)
            else:
                self._devices.release(POINTER, direction)

    def _gather(self) -> None:
        self._hold(name for finger in self._fingers.values() for name in finger.holds)

    def _hold(self, names: Iterable[str]) -> None:
        """Have these buttons down, and no others."""
        before, self.held = self.held, list(dict.fromkeys(names))
        for name in before:
            if name not in self.held:
                self._devices.release(POINTER, name)
        for name in self.held:
            self._devices.press(POINTER, name)


def _ways(x: float, y: float, diagonals: bool) -> tuple[str, ...]:
    """The directions that a thumb presses on a D-pad, which reaches from -1 to 1."""
    if hypot(x, y) < DPAD_DEAD_ZONE:
        return ()
    if diagonals and min(abs(x), abs(y)) > DIAGONAL_RATIO * max(abs(x), abs(y)):
        return way_of(x, 0), way_of(0, y)
    return (way_of(x, y),)
