"""What playing a run and watching one have in common."""

from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.clock import Clock
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui import overlay
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.questions import Question
from arcadekit.render.drawing import Rect
from arcadekit.view.question_box import QuestionBox


class RunScreen(Screen):
    """A session, letterboxed, with its sound and the F3 overlay."""

    opaque = True
    in_play = True
    moving = True

    def __init__(self, cabinet: Cabinet, session: Session) -> None:
        self.cabinet = cabinet
        self.session = session
        self.face = session.presenter.lettering.face
        self.clock = Clock()
        self.question_box: QuestionBox | None = None
        cabinet.speaker.preload(session.presenter.assets)

    def draw(self, canvas: Canvas) -> None:
        session = self.session
        place = self.place(canvas)
        still = self.cabinet.inspecting or not self.moving
        self.draw_run(canvas, place, 1 if still else self.clock.between)
        self.question_box = None
        if question := session.run.question:
            box = self.question_box = self.box_for(question, canvas)
            canvas.show(box.shot())
            canvas.texts += box.texts
        if self.cabinet.inspecting:
            canvas.show(overlay.hit_boxes(session, place))
            overlay.draw_readout(canvas, session, self.cabinet.frame_seconds)

    def place(self, canvas: Canvas) -> Rect:
        return canvas.safe.fit(self.session.entry.game.size)

    def draw_run(self, canvas: Canvas, place: Rect, between: float) -> None:
        canvas.show(self.session.shot(place, between))

    def box_for(self, question: Question, canvas: Canvas) -> QuestionBox:
        return QuestionBox(question, question.ticks, canvas.safe, canvas.zoom)

    def music(self) -> Path | None:
        return self.session.music() if self.moving else None

    def show_tick(self, audible: bool = True) -> None:
        presenter, settings = self.session.presenter, self.cabinet.settings
        presenter.shakes, presenter.flashes = settings.shake, settings.flashes
        self.session.view.frame_time = self.cabinet.frame_seconds
        self.session.tick()
        if audible:
            self.cabinet.speaker.cue(presenter.sounds)
