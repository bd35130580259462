"""A limit on how fast something may happen."""


class Allowance:
    """It starts with `most`, and regains `per_second` up to that."""

    __slots__ = ("_at", "_left", "_most", "_per_second")

    def __init__(self, most: float, per_second: float, now: float) -> None:
        self._most, self._per_second = most, per_second
        self._left, self._at = most, now

    def left(self, now: float) -> float:
        self._left = min(self._most, self._left + (now - self._at) * self._per_second)
        self._at = now
        return self._left

    def is_full(self, now: float) -> bool:
        return self.left(now) >= self._most

    def spend(self, amount: float, now: float) -> bool:
        """False, with nothing spent, if there is not that much left."""
        if self.left(now) < amount:
            return False
        self._left -= amount
        return True
