"""What playing a run and watching one have in common."""

from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.clock import Clock
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui import overlay
from arcadekit.cabinet.ui.canvas import Canvas


class Showing(Screen):
    """A session, letterboxed, with its sound and the F3 overlay."""

    opaque = True
    in_play = True
    moving = True

    def __init__(self, cabinet: Cabinet, session: Session) -> None:
        super().__init__(cabinet)
        self.session = session
        self.clock = Clock()
        cabinet.warm_up.append(session.view._assets)

    def draw(self, canvas: Canvas) -> None:
        session = self.session
        place = canvas.window.fit(session.entry.game.size)
        still = self.cabinet.inspecting or not self.moving
        canvas.show(session.shot(place, 1 if still else self.clock.between))
        if self.cabinet.inspecting:
            canvas.show(overlay.hit_boxes(session, place))
            overlay.draw_readout(canvas, session, self.cabinet.frame_seconds)

    def music(self) -> Path | None:
        return self.session.music() if self.moving else None

    def apply_settings(self) -> None:
        view, settings = self.session.view, self.cabinet.settings
        view._shake_allowed, view._flashes_allowed = settings.shake, settings.flashes
        view.frame_time = self.cabinet.frame_seconds

    def sound_out(self) -> None:
        """Pass on the sounds of the last tick."""
        view = self.session.view
        for name, volume, pitch in view._sounds:
            self.cabinet.sounds.append((view._assets.sound_path(name), volume, pitch))
        view._sounds.clear()
