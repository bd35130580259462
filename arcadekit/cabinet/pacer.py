"""Decides how long the cabinet rests between frames."""

IDLE_AFTER_SECONDS = 3
IDLE_CPU_SHARE = 0.25
STILL_POLL_SECONDS = 0.05
LONGEST_REST_SECONDS = 0.15


class Pacer:
    """Skips frames that nobody needs, to save the battery."""

    def __init__(self) -> None:
        self._waited = self._rest = self._cost = 0.0

    def due(self, seconds: float, cost: float, urgent: bool) -> float | None:
        """The time since the last frame if it is time for another, or else None."""
        if not self._waited:
            # The cost is averaged, because Windows counts CPU time in steps as long as a frame.
            self._cost += (cost - self._cost) * 0.05
        self._waited += seconds
        if self._waited < self._rest and not urgent:
            return None
        waited, self._waited = self._waited, 0.0
        return waited

    def plan(self, moving: bool, unattended_seconds: float) -> None:
        """Set the next rest. A demo that nobody is touching is held to IDLE_CPU_SHARE of a core."""
        if not moving:
            self._rest = STILL_POLL_SECONDS
        elif unattended_seconds > IDLE_AFTER_SECONDS:
            self._rest = min(LONGEST_REST_SECONDS, self._cost / IDLE_CPU_SHARE)
        else:
            self._rest = 0
