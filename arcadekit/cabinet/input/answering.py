"""Turns what a person does at an open question into the presses that a replay can hold."""

from collections.abc import Callable

from arcadekit.cabinet.input.devices import Devices
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.question_panel import QuestionPanel
from arcadekit.core.pad import Button
from arcadekit.core.questions import presses_to


class Answering:
    """`blank` gives an empty canvas, by which the panel knows how much of it is in sight."""

    def __init__(self, devices: Devices, blank: Callable[[], Canvas]) -> None:
        self._devices = devices
        self._blank = blank

    def press(self, panel: QuestionPanel, button: Button) -> None:
        is_for_questions = button in (Button.A, Button.UP, Button.DOWN)
        if is_for_questions and not panel.read_on(self._blank(), button):
            self._devices.tap([button])

    def select(self, panel: QuestionPanel, index: int) -> None:
        """The pointer has reached an option."""
        # These presses replace any that are still waiting, which would take the selection past it.
        self._devices.retap(presses_to(panel.question, index))

    def choose(self, panel: QuestionPanel, index: int) -> None:
        """An option has been clicked or, for a text with no options, any place."""
        if panel.question.options:
            self.select(panel, index)
            self._devices.tap([Button.A])
        else:
            self.press(panel, Button.A)
