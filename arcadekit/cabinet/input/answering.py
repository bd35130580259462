"""Turns what a person does at an open question into the presses that a replay can hold."""

from collections.abc import Mapping

from arcadekit.cabinet.input.devices import Devices
from arcadekit.core.pad import Button
from arcadekit.core.questions import Question, presses_to
from arcadekit.render.drawing import Rect
from arcadekit.view.question_box import is_typed_out

GUARD_TICKS = 15
"""A press this soon after a question broke into play was meant for the game."""
_HURRIED_TICKS = 10_000


class Answering:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._hurried: Question | None = None
        self._follows_another = False

    def ticks(self, question: Question) -> int:
        """How far its text has got."""
        return question.ticks + _HURRIED_TICKS * (question is self._hurried)

    def note(self, before: Question | None, now: Question | None) -> None:
        """Call it after each tick."""
        if now is not before:
            self._follows_another = before is not None

    def press(self, question: Question, button: Button) -> None:
        """The first A shows all of a text that is being typed out."""
        if question.ticks < GUARD_TICKS and not self._follows_another:
            return
        if button is Button.A and not is_typed_out(question, self.ticks(question)):
            self._hurried = question
        elif button in (Button.A, Button.UP, Button.DOWN):
            self._devices.tap([button])

    def choose(self, question: Question, index: int) -> None:
        self.select(question, index)
        self.press(question, Button.A)

    def select(self, question: Question, index: int) -> None:
        # From where the selection is now, and not from where earlier moves would take it.
        self._devices.retap(presses_to(question, index))

    def point(
        self, question: Question, action: str, x: float, y: float, options: Mapping[int, Rect]
    ) -> None:
        index = next((index for index, area in options.items() if area.holds(x, y)), None)
        if index is not None and action in ("move", "down"):
            self.select(question, index)
        if action == "down" and (index is not None or not question.options):
            self.press(question, Button.A)
