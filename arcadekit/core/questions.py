"""Questions and dialogue inside a run. They are answered with pads, so a replay holds them."""

from collections.abc import Callable, Iterable, Sequence

from arcadekit.core.pad import MAX_PRESSES, Button, Pad


class Question:
    """A `title` over `options`. A line of dialogue has no options, and `title` is its text."""

    def __init__(self, title: str, options: Sequence[str]) -> None:
        self.title, self.options = title, tuple(options)
        self.selected = 0
        self.ticks = 0
        """How many ticks it has been open."""
        self._is_answered = False
        self._listeners: list[Callable[[int], object]] = []

    def _is_chosen_by(self, pads: Iterable[Pad]) -> bool:
        self.ticks += 1
        for button in (button for pad in pads for button in pad.pressed):
            if button is Button.A:
                return True
            if self.options and button in (Button.UP, Button.DOWN):
                step = 1 if button is Button.DOWN else -1
                self.selected = (self.selected + step) % len(self.options)
        return False

    def _answer(self) -> None:
        self._is_answered = True
        for listener in self._listeners:
            listener(self.selected)


def presses_to(question: Question, index: int) -> list[Button]:
    """The presses that move the selection to this option."""
    distance = index - question.selected
    return [Button.DOWN if distance > 0 else Button.UP] * abs(distance)


def pad_choosing(question: Question, index: int) -> Pad:
    return Pad(pressed=[*presses_to(question, index), Button.A][:MAX_PRESSES])
