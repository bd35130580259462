"""Buttons on a run's screen. They are worked with pads alone, so a replay holds their use."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from arcadekit.core.actors import Actor, Picture
from arcadekit.core.pad import Button, Pad

_STEPS = {Button.UP: (0, 1), Button.DOWN: (0, -1), Button.LEFT: (-1, 0), Button.RIGHT: (1, 0)}


class PushButton(Actor):
    """What `Game.button` returns. Move it, change its `text`, `image` or `color`, or kill it."""

    def __init__(
        self,
        text: object,
        box: tuple[float, float, float, float],
        then: Callable[[], object] | None,
        key: Button | None,
        image: Picture | None,
        owner: "PushButtons",
    ) -> None:
        super().__init__(*box, image=image)
        self.text = text
        self.then = then
        self.key = key
        self.enabled = True
        """While it is False, the button is dimmed, and can be neither selected nor pressed."""
        self._owner = owner

    @property
    def selected(self) -> bool:
        """Whether A would press it."""
        return self._owner.selected is self

    def select(self) -> None:
        """Move the selection here."""
        self._owner.wanted = self


@dataclass(frozen=True, slots=True)
class SelectionMoved:
    """An event: the arrows have selected another button."""


@dataclass(frozen=True, slots=True)
class ButtonPressed:
    """An event."""

    x: float
    y: float


class PushButtons:
    """All of a run's buttons, in the order in which they were made."""

    def __init__(self) -> None:
        self.made: list[PushButton] = []
        self.wanted: PushButton | None = None
        """The button that was selected last, which may have gone since."""

    @property
    def usable(self) -> list[PushButton]:
        return [button for button in self.made if button.alive and button.enabled]

    @property
    def selectable(self) -> list[PushButton]:
        return [button for button in self.usable if button.key is None]

    @property
    def selected(self) -> PushButton | None:
        choices = self.selectable
        return self.wanted if self.wanted in choices else next(iter(choices), None)

    def begin_tick(self) -> list[PushButton]:
        """The buttons that the players could see, and so may press in this tick."""
        self.made = [button for button in self.made if button.alive]
        return self.usable

    def work(self, seen: Sequence[PushButton], pads: Iterable[Pad]) -> Iterator[object]:
        """Act on a tick's presses, and yield the events."""
        for press in (press for pad in pads for press in pad.pressed):
            usable = [button for button in seen if button.alive and button.enabled]
            selected = self.selected if self.selected in usable else None
            target = next((button for button in usable if button.key is press), None)
            if target is None and press is Button.A:
                target = selected
            if target:
                yield ButtonPressed(target.x, target.y)
                if target.then:
                    target.then()
            elif selected and press in _STEPS and (found := self._next_to(selected, press)):
                self.wanted = found
                yield SelectionMoved()

    def presses_for(self, goal: PushButton, earlier: Iterable[Button] = ()) -> list[Button]:
        """The fewest presses that, after the `earlier` ones, do what a click on it should."""
        if goal.key is not None:
            return [goal.key]
        start = self.selected or goal
        for press in earlier:
            if press in _STEPS:
                start = self._next_to(start, press) or start
        routes: dict[PushButton, list[Button]] = {start: []}
        waiting = deque([start])
        while waiting and goal not in routes:
            button = waiting.popleft()
            for way in _STEPS:
                if (found := self._next_to(button, way)) and found not in routes:
                    routes[found] = [*routes[button], way]
                    waiting.append(found)
        return [*routes[goal], Button.A] if goal in routes else []

    def _next_to(self, start: PushButton, way: Button) -> PushButton | None:
        """The nearest button in that quarter of the compass or, failing that, anywhere ahead.

        Each diagonal belongs to one quarter only. If two shared it, the arrows could not reach
        every button in some layouts.
        """
        step_x, step_y = _STEPS[way]
        ranks = {}
        for button in self.selectable:
            dx, dy = button.x - start.x, button.y - start.y
            ahead, aside = dx * step_x + dy * step_y, dx * step_y - dy * step_x
            if ahead > 0:
                is_in_quarter = -ahead < aside <= ahead
                ranks[button] = (not is_in_quarter, dx * dx + dy * dy)
        return min(ranks, key=ranks.__getitem__, default=None)
