"""The base of the screens that show a run: playing one, and watching a replay."""

from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.clock import Clock
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui import overlay
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.look import look_of
from arcadekit.cabinet.ui.question_panel import QuestionPanel
from arcadekit.render.drawing import Rect
from arcadekit.render.voices import Voice

STALLED_SECONDS = 0.25
"""Voices fall silent when no tick has been heard for this long, as in a seek or a lost link."""


class RunScreen(Screen):
    """A session, letterboxed, with its sound and the F3 overlay."""

    opaque = True
    in_play = True
    moving = True
    is_answered_here = False
    """Whether the person at this screen answers the run's questions, or only watches."""

    def __init__(self, cabinet: Cabinet, session: Session) -> None:
        self.cabinet = cabinet
        self.session = session
        self.look = look_of(session.entry.view, session.entry.game, cabinet.platform.media)
        self.clock = Clock()
        self._voices_end = 0.0
        self._question_panel: QuestionPanel | None = None
        cabinet.speaker.preload(session.presenter.assets)

    @property
    def question_panel(self) -> QuestionPanel | None:
        """The panel of the question that is open, if one is."""
        question = self.session.run.question
        if not question:
            self._question_panel = None
        elif not self._question_panel or self._question_panel.question is not question:
            self._question_panel = QuestionPanel(
                question, self.session.presenter.images, self.is_answered_here
            )
        return self._question_panel

    def draw(self, canvas: Canvas) -> None:
        session = self.session
        place = self.place(canvas)
        still = self.cabinet.inspecting or not self.moving
        self.draw_run(canvas, place, 1 if still else self.clock.between)
        if panel := self.question_panel:
            # The question's pictures are the game's, and may be missing.
            with session.guard():
                self.draw_question(canvas, panel)
        if self.cabinet.inspecting:
            canvas.show(overlay.hit_boxes(session, place))
            overlay.draw_readout(canvas, session, self.cabinet.frame_seconds)

    def place(self, canvas: Canvas) -> Rect:
        return canvas.safe.fit(self.session.entry.game.size)

    def draw_run(self, canvas: Canvas, place: Rect, between: float) -> None:
        self.session.show_in(canvas.font.language)
        canvas.show(self.session.shot(place, between))

    def draw_question(self, canvas: Canvas, panel: QuestionPanel) -> None:
        panel.draw(canvas)

    def music(self) -> Path | None:
        return self.session.music() if self.moving else None

    def music_fade(self) -> float:
        return self.session.music_fade() if self.moving else 0

    def voices(self) -> list[Voice]:
        is_heard = self.moving and self.age < self._voices_end
        return self.session.presenter.voices if is_heard else []

    def show_tick(self, audible: bool = True) -> None:
        presenter, settings = self.session.presenter, self.cabinet.settings
        presenter.shakes, presenter.flashes = settings.shake, settings.flashes
        self.session.view.frame_time = self.cabinet.frame_seconds
        tick_before = self.session.run.tick
        self.session.tick()
        if audible:
            self.cabinet.speaker.cue(presenter.sounds)
            if self.session.run.tick != tick_before:
                self._voices_end = self.age + STALLED_SECONDS
