"""What playing a run and watching one have in common."""

from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.clock import Clock
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui import overlay
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.questions import Question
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
        place = canvas.window.fit(session.entry.game.size)
        still = self.cabinet.inspecting or not self.moving
        canvas.show(session.shot(place, 1 if still else self.clock.between))
        self.question_box = None
        if question := session.run.question:
            box = self.question_box = QuestionBox(
                question, self.question_ticks(question), canvas.window, canvas.zoom
            )
            canvas.show(box.shot())
            canvas.texts += box.texts
        if self.cabinet.inspecting:
            canvas.show(overlay.hit_boxes(session, place))
            overlay.draw_readout(canvas, session, self.cabinet.frame_seconds)

    def question_ticks(self, question: Question) -> int:
        return question.ticks

    def music(self) -> Path | None:
        return self.session.music() if self.moving else None

    def show_tick(self, audible: bool = True) -> None:
        presenter, settings = self.session.presenter, self.cabinet.settings
        presenter.shakes, presenter.flashes = settings.shake, settings.flashes
        self.session.view.frame_time = self.cabinet.frame_seconds
        self.session.tick()
        if audible:
            self.cabinet.speaker.cue(presenter.sounds)
