"""Turns what a person does at an open question into the presses that a replay can hold."""

from collections.abc import Callable, Sequence

from arcadekit.cabinet.input.devices import Devices
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.question_panel import QuestionPanel
from arcadekit.core.pad import Button


class Answering:
    """`blank` gives an empty canvas, by which the panel knows how much of it is in sight."""

    def __init__(self, devices: Devices, blank: Callable[[], Canvas]) -> None:
        self._devices = devices
        self._blank = blank
        self.unplayed_presses: Callable[[], Sequence[Button]] | None = None
        """In a shared match, the presses that were sent and that the run has not reached yet."""

    def press(self, panel: QuestionPanel, button: Button) -> None:
        cancels = button is Button.B and panel.question.can_cancel
        is_for_questions = button in (Button.A, Button.UP, Button.DOWN)
        if cancels or (is_for_questions and not panel.read_on(self._blank(), button)):
            self._devices.tap([button])

    def select(self, panel: QuestionPanel, index: int) -> None:
        """The pointer has reached an option."""
        question = panel.question
        unplayed = self.unplayed_presses() if self.unplayed_presses else ()
        moves = unplayed.count(Button.DOWN) - unplayed.count(Button.UP)
        distance = index - (question.selected + moves) % len(question.options)
        # These presses replace any that are still waiting, which would take the selection past it.
        self._devices.retap([Button.DOWN if distance > 0 else Button.UP] * abs(distance))

    def choose(self, panel: QuestionPanel, index: int) -> None:
        """An option has been clicked or, for a text with no options, any place."""
        if not panel.question.options:
            self.press(panel, Button.A)
        elif self.unplayed_presses:
            # Other players' presses may be on their way, and would move the selection first.
            self._devices.answer(index)
        else:
            self.select(panel, index)
            self._devices.tap([Button.A])
