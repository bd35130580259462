"""Questions and dialogue inside a run. They are answered with pads, so a replay holds them."""

from collections.abc import Callable, Iterable, Sequence

from arcadekit.core.pad import MAX_PRESSES, Button, Pad
from arcadekit.core.pictures import Picture


class Question:
    """A `title` over `options`. A line of dialogue has no options, and `title` is its text."""

    def __init__(
        self,
        title: str,
        options: Sequence[str],
        *,
        pictures: Sequence[Picture | None] = (),
        can_cancel: bool = False,
        speaker: str = "",
        portrait: Picture | None = None,
    ) -> None:
        self.title, self.options = title, tuple(options)
        self.pictures = tuple(pictures)
        self.can_cancel = can_cancel
        """Whether the last option cancels it, as B then does."""
        self.speaker, self.portrait = speaker, portrait
        self.selected = 0
        self.ticks = 0
        """How many ticks it has been open."""
        self._is_answered = False
        self._listeners: list[Callable[[int | None], object]] = []

    @property
    def answer(self) -> int | None:
        """The selected option's index, or None for the option that cancels."""
        is_cancel = self.can_cancel and self.selected == len(self.options) - 1
        return None if is_cancel else self.selected

    def _is_chosen_by(self, pads: Iterable[Pad]) -> bool:
        self.ticks += 1
        return any(map(self._takes_answer_from, pads))

    def _takes_answer_from(self, pad: Pad) -> bool:
        if pad.option is not None and 0 <= pad.option < len(self.options):
            self.selected = pad.option
            return True
        for button in pad.pressed:
            if button is Button.A:
                return True
            if button is Button.B and self.can_cancel:
                self.selected = len(self.options) - 1
                return True
            if self.options and button in (Button.UP, Button.DOWN):
                step = 1 if button is Button.DOWN else -1
                self.selected = (self.selected + step) % len(self.options)
        return False

    def _answer(self) -> None:
        self._is_answered = True
        for listener in self._listeners:
            listener(self.answer)


def presses_to(question: Question, index: int) -> list[Button]:
    """The presses that move the selection to this option."""
    distance = index - question.selected
    return [Button.DOWN if distance > 0 else Button.UP] * abs(distance)


def pad_choosing(question: Question, index: int) -> Pad:
    return Pad(pressed=[*presses_to(question, index), Button.A][:MAX_PRESSES])
