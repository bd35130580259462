"""Buttons on a run's screen. They are worked with pads alone, so a replay holds their use."""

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
        self.text_scale: int | None = None
        """The size of its words. With None, they match the game's other text."""
        self.then = then
        self.key = key
        self.enabled = True
        """While it is False, the button is dimmed, and can be neither selected nor pressed."""
        self.seat: int | None = None
        """The only seat that may select or press it. With None, any may."""
        self.pressed_by: int | None = None
        """The seat that pressed it last."""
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

    def begin_tick(self, seats: int) -> list[list[PushButton]]:
        """For each seat, the buttons that it could see to be its own, and so may press now."""
        self.made = [button for button in self.made if button.alive]
        return [_open_to(seat, self.made) for seat in range(seats)]

    def work(self, seen: Sequence[list[PushButton]], pads: Iterable[Pad]) -> Iterator[object]:
        """Act on a tick's presses, and yield the events."""
        for seat, pad in enumerate(pads):
            clicked = self._at(*pad.click) if pad.click else None
            if clicked and clicked in _open_to(seat, seen[seat]):
                if clicked.key is None:
                    self.wanted = clicked
                yield from _press(clicked, seat)
            for press in pad.pressed:
                yield from self._act_on(press, seat, _open_to(seat, seen[seat]))

    def _act_on(self, press: Button, seat: int, usable: list[PushButton]) -> Iterator[object]:
        choices = [button for button in usable if button.key is None]
        selected = self.selected if self.selected in choices else None
        target = next((button for button in usable if button.key is press), None)
        if target is None and press is Button.A:
            target = selected
        if target:
            yield from _press(target, seat)
        elif choices and press in _STEPS:
            # If another seat's button has the selection, any arrow fetches it.
            found = _next_to(selected, press, choices) if selected else choices[0]
            if found:
                self.wanted = found
                yield SelectionMoved()

    def _at(self, x: int, y: int) -> PushButton | None:
        """Of the buttons at this place, the one whose centre is nearest, or else the later one."""
        distances = {}
        for button in reversed(self.made):
            dx, dy = abs(x - button.x), abs(y - button.y)
            if button.alive and 2 * dx <= button.w and 2 * dy <= button.h:
                distances[button] = dx + dy
        return min(distances, key=distances.__getitem__, default=None)


def _open_to(seat: int, buttons: Iterable[PushButton]) -> list[PushButton]:
    return [each for each in buttons if each.alive and each.enabled and each.seat in (None, seat)]


def _press(button: PushButton, seat: int) -> Iterator[object]:
    yield ButtonPressed(button.x, button.y)
    button.pressed_by = seat
    if button.then:
        button.then()


def _next_to(start: PushButton, way: Button, choices: list[PushButton]) -> PushButton | None:
    """The nearest button in that quarter of the compass or, failing that, anywhere ahead.

    Each diagonal belongs to one quarter only. If two shared it, the arrows could not reach
    every button in some layouts.
    """
    step_x, step_y = _STEPS[way]
    ranks = {}
    for button in choices:
        dx, dy = button.x - start.x, button.y - start.y
        ahead, aside = dx * step_x + dy * step_y, dx * step_y - dy * step_x
        if ahead > 0:
            is_in_quarter = -ahead < aside <= ahead
            ranks[button] = (not is_in_quarter, dx * dx + dy * dy)
    return min(ranks, key=ranks.__getitem__, default=None)
