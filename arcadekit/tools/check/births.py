"""Knows which line of the rules made each actor."""

from functools import wraps
from typing import Any

from arcadekit.core.actors import Actor, Circle
from arcadekit.tools.check.desk import Desk, place_of


class Births:
    """Wraps `Actor.__init__` for the whole process."""

    def __init__(self, desk: Desk) -> None:
        self.boxless: set[int] = set()
        """The identities of those that were made with no box, and have not been seen with one."""
        self._places: dict[int, str] = {}
        real = Actor.__init__

        @wraps(real)
        def spy(actor: Actor, *args: Any, **options: Any) -> None:
            real(actor, *args, **options)
            # An identity is used again once its actor is gone.
            self.boxless.discard(id(actor))
            self._places.pop(id(actor), None)
            if desk.in_rules and (frame := desk.caller(beyond="__init__")):
                self._places[id(actor)] = place_of(frame)
                # A circle cannot be made without a size, so 0 is meant.
                if not (actor.w or actor.h or isinstance(actor, Circle)):
                    self.boxless.add(id(actor))

        Actor.__init__ = spy  # type: ignore[method-assign, assignment]

    def place(self, actor: Actor) -> str:
        """Or "" if the rules did not make it themselves."""
        return self._places.get(id(actor), "")
