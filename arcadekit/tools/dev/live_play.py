"""The screen on which `dev` plays, and what a save does to the run."""

from collections.abc import Callable, Hashable

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.screens.live_run import PAUSE_KEYS, PAUSE_PAD_BUTTONS, LiveRun
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.tools.dev.edits import Outcome
from arcadekit.tools.dev.error_screen import REPLAY_KEY, RESTART_KEY
from arcadekit.tools.dev.note_bar import draw_bar
from arcadekit.tools.dev.program import Program
from arcadekit.tools.dev.replay_diff import replay_if_unchanged, replay_to_difference
from arcadekit.tools.dev.timeline import Timeline

RETURN_KEY = "f8"
NOTE_TICKS = 4 * TICKS_PER_SECOND
_MOST_NOTES = 3
_WARNING = "coral"
_REPLAY_ADVICE = "Values worked out earlier stay. F4 replays with the change"


class LivePlay(LiveRun):
    """Play that is never saved or scored, pauses without a menu, and takes new code."""

    def __init__(self, cabinet: Cabinet, program: Program, load: Callable[[], Program]) -> None:
        self.timeline = Timeline.begin(program)
        super().__init__(cabinet, cabinet.session(self.timeline.match))
        self._load = load
        self._left: Timeline | None = None
        """The run as it was before F4 went back in it. F8 returns there."""
        self._note: list[tuple[str, str]] = []
        self._note_ticks = 0
        self.not_applied: list[str] = []
        """Why some saved changes have not reached this run, which may explain a crash."""

    @property
    def said(self) -> list[str]:
        """The lines that the bar shows about the last save."""
        return [text for text, _ in self._note]

    def take(self, saved: Program, has_new_art: bool) -> None:
        """Go on under new code. If that raises, the run is kept for the next try."""
        self.session.undo_looks()
        left, self._note = self._left, []
        if left and left.tick > self.timeline.tick and self._undoes(saved, left):
            self.timeline, self._left, self.moving = left, None, False
        old = self.timeline
        if not old.program.can_become(saved):
            self._replay(saved, asked=False)
            return
        if same := replay_if_unchanged(old, saved):
            self.timeline, self.not_applied = same, []
        else:
            self._tell(old.take(saved, has_new_art))
        self.timeline.editions |= old.editions
        self._show()

    def replay(self) -> None:
        self._replay(self._load())

    def restart(self) -> None:
        self.timeline, self._left = Timeline.begin(self._load()), None
        self.moving, self._note, self.not_applied = True, [], []
        self._show()

    def control(self, device: Hashable, control: str) -> bool:
        pauses = (*PAUSE_KEYS, "f5") if device == KEYBOARD else PAUSE_PAD_BUTTONS
        is_over = self.session.run.over
        if control == RESTART_KEY or (is_over and control in ("enter", "start")):
            self.restart()
        elif control in pauses:
            self.moving, self._note = not self.moving, []
        elif control == "f3":
            self.cabinet.inspecting = not self.cabinet.inspecting
        elif control == REPLAY_KEY:
            self.replay()
        elif control == RETURN_KEY:
            self._return()
        elif control in ("f6", "f7"):
            self.step(1 if control == "f7" else -1)
        else:
            self.cabinet.input.devices.press(device, control)
        return True

    def step(self, ticks: int) -> None:
        self.moving, self._note = False, []
        if ticks > 0:
            self.tick()
        else:
            self.timeline.go_to(self.timeline.tick - 1)
            self._show()

    def tick(self) -> None:
        try:
            super().tick()
        finally:
            # The rules' tick counts even if the view then raised.
            self.timeline.note_tick()
        self._note_ticks -= 1
        if self._note_ticks <= 0:
            self._note = []

    def interrupt(self) -> None:
        # A window that is just opening may lose the focus for a moment as it gets it.
        if self.session.run.tick >= TICKS_PER_SECOND:
            self.moving = False

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        lines, keys = self._note, []
        if not self.moving:
            lines = lines or [(f"Paused at tick {self.session.run.tick}", "yellow")]
            keys = ["F5 play   F6 back   F7 step   F2 restart"]
        elif self.session.run.over:
            keys = ["Enter plays again   F6 steps back"]
            if destination := self.session.run.destination:
                sets = (f" --set {field}={value}" for field, value in destination.choices.items())
                keys.insert(0, f"To work on the next run: --mode {destination.mode}{''.join(sets)}")
        else:
            # During play the bar must not hide much: only warnings, or else the first change.
            warnings = [(text, color) for text, color in lines if color == _WARNING]
            lines = warnings + lines[-1:] if warnings else lines[1:-1][:1] + lines[-1:]
        if self._left and keys:
            keys.append(f"F8 returns to tick {self._left.tick}")
        if lines or keys:
            draw_bar(canvas, [*lines, *((each, "sky") for each in keys)])

    def _undoes(self, saved: Program, left: Timeline) -> bool:
        """Whether this save takes back the edit that made the run go back from `left`."""
        return saved.edition in left.editions and saved.edition not in self.timeline.editions

    def _replay(self, saved: Program, asked: bool = True) -> None:
        result = replay_to_difference(old := self.timeline, saved)
        self.timeline, self._note, self.not_applied = result.timeline, [], []
        if result.differs:
            if not self._left or self._left.tick <= old.tick:
                self._left = old
            heading = f"The run first differs at tick {self.timeline.tick}"
            self.moving = False
            self._say([(heading, "yellow"), *((each, "mist") for each in result.changes)])
        elif asked:
            self._say([("Played again from the start: nothing differs", "yellow")])
        self._show()

    def _return(self) -> None:
        """Swap this run with the one that F4 left. That one gets the files as they are now."""
        if left := self._left:
            saved = self._load()
            fits = left.program.can_become(saved)
            outcome = left.take(saved, has_new_art=True) if fits else Outcome()
            if not fits:
                left.go_to(left.tick)
                outcome.not_applied.append("This run was built on the old map, level or seats")
            self._left, self.timeline, self.moving = self.timeline, left, False
            self._tell(outcome)
            self._show()

    def _tell(self, outcome: Outcome) -> None:
        self.not_applied = list(dict.fromkeys([*outcome.not_applied, *self.not_applied]))
        note = [(f"Going on from tick {self.timeline.tick}", "yellow")]
        note += [(each, "mist") for each in outcome.changed_lines[:_MOST_NOTES]]
        note += [(each, _WARNING) for each in outcome.not_applied[:_MOST_NOTES]]
        self._say([*note, (_REPLAY_ADVICE, "sky")])

    def _say(self, note: list[tuple[str, str]]) -> None:
        self._note, self._note_ticks = note, NOTE_TICKS

    def _show(self) -> None:
        session = self.cabinet.session(self.timeline.match)
        self.take_seats(session)
        self.cabinet.speaker.preload(session.presenter.assets)
