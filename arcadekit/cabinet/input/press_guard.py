"""Keeps a screen from taking a press that was meant for the one before it."""

from collections.abc import Hashable
from math import dist

SAME_KEY_SECONDS = 0.2
"""The same key again this soon after a change of screen is the second half of a double press."""
SAME_PLACE_SECONDS = 0.35
"""The same for a tap or a click. It is longer, since a player must look before aiming."""
SURPRISE_SECONDS = 0.4
"""How long a player takes to notice a screen that broke into play."""
MASHING_SECONDS = 0.3
"""A player who repeats a press this fast has still not noticed."""
LONGEST_SECONDS = 1.2

Point = tuple[float, float]


class PressGuard:
    """After a change that the player asked for, only a repeat of the same press is stray. So
    Enter, Down, Enter works at any speed. After a change that broke into play, every press is."""

    def __init__(self) -> None:
        self._last_key: Hashable = None
        self._last_place: Point | None = None
        self._age = LONGEST_SECONDS
        self._is_drawn = True
        self._surprised_until = 0.0

    @property
    def is_up(self) -> bool:
        """Whether any press could be refused just now."""
        return self._age < max(SAME_PLACE_SECONDS, self._surprised_until)

    def screen_changed(self, broke_in: bool = False) -> None:
        self._age = 0.0
        self._is_drawn = False
        self._surprised_until = SURPRISE_SECONDS if broke_in else 0.0

    def pass_time(self, seconds: float) -> None:
        # The first frame's time went on loading the new screen, when nobody could see it.
        if self._is_drawn:
            self._age += seconds
        self._is_drawn = True

    def refuses_key(self, key: Hashable, may_repeat: bool = False) -> bool:
        """Call it for each key or gamepad button that goes down."""
        is_repeat = key == self._last_key and not may_repeat
        self._last_key, self._last_place = key, None
        return self._refuses(is_repeat, SAME_KEY_SECONDS)

    def refuses_pointer(self, place: Point, reach: float) -> bool:
        """Call it for each tap or click. One within `reach` of the last is a repeat."""
        is_repeat = self._last_place is not None and dist(place, self._last_place) <= reach
        self._last_key, self._last_place = None, place
        return self._refuses(is_repeat, SAME_PLACE_SECONDS)

    def _refuses(self, is_repeat: bool, repeat_seconds: float) -> bool:
        if self._age < self._surprised_until:
            if is_repeat:
                later = max(self._surprised_until, self._age + MASHING_SECONDS)
                self._surprised_until = min(later, LONGEST_SECONDS)
            return True
        if not is_repeat:
            # The player has moved on, and so has seen the new screen.
            self._age = LONGEST_SECONDS
        return self._age < repeat_seconds
