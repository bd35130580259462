"""What `dev` shows of an error."""

from collections.abc import Callable, Hashable
from linecache import getline
from pathlib import Path
from textwrap import dedent
from traceback import FrameSummary, format_exception_only

from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.errors import UserError
from arcadekit.render import font
from arcadekit.tools.dev.endless_loops import EndlessLoop
from arcadekit.tools.dev.note_bar import draw_bar

RESTART_KEY, REPLAY_KEY = "f2", "f4"
_LINES_AROUND = 2


class ErrorScreen(Screen):
    """An error, with the lines of code around it. It stays until a save, F2 or F4."""

    opaque = True
    in_play = True

    def __init__(
        self,
        error: BaseException,
        frames: list[FrameSummary],
        not_applied: list[str],
        restart: Callable[[], None],
        replay: Callable[[], None],
    ) -> None:
        self._restart, self._replay = restart, replay
        self._not_applied = not_applied[:2]
        plain = isinstance(error, UserError | EndlessLoop)
        self.message = str(error) if plain else format_exception_only(error)[-1].strip()
        self._places = [f"{Path(each.filename).name}, line {each.lineno}" for each in frames[::-1]]
        self._line = frames[-1].lineno or 1 if frames else 0
        self._code = _code_around(Path(frames[-1].filename), self._line) if frames else {}

    def control(self, device: Hashable, control: str) -> bool:
        if control == RESTART_KEY:
            self._restart()
        elif control == REPLAY_KEY:
            self._replay()
        return True

    def draw(self, canvas: Canvas) -> None:
        left, room, step = 8, canvas.width - 16, font.LINE_HEIGHT
        canvas.box(0, 0, canvas.width, canvas.height, "night")
        canvas.box(0, 0, canvas.width, 22, "crimson")
        canvas.text(next(iter(self._places), "Error"), left, 11, "white", "left", width=room)
        lines = canvas.font.wrap(self.message[:1000], room)[:8]
        canvas.paragraph(lines, left, 36, "yellow", "left")
        y = 36 + step * (len(lines) + 1)
        for number, code in self._code.items():
            is_faulty = number == self._line
            wrapped = canvas.font.wrap(code[:400], room - 26)[: 4 if is_faulty else 1]
            background = "wine" if is_faulty else "ink"
            canvas.box(4, y - 6, canvas.width - 8, step * len(wrapped), background)
            canvas.text(str(number), left + 20, y, "coral" if is_faulty else "gray", "right")
            if is_faulty:
                canvas.paragraph(wrapped, left + 26, y, "white", "left")
            else:
                canvas.text(code, left + 26, y, "silver", "left", width=room - 26)
            y += step * len(wrapped)
        for place in self._places[1:4]:
            y += step
            canvas.text(f"called from {place}", left, y, "gray", "left", width=room)
        notes = [(each, "coral") for each in self._not_applied]
        if notes:
            notes.append(("So this run lacks some of your changes. Press F2 to get them.", "white"))
        keys = [("Save a file to try again", "sky"), ("F4 replay   F2 restart", "sky")]
        draw_bar(canvas, notes + keys)


def _code_around(file: Path, line: int) -> dict[int, str]:
    first = max(1, line - _LINES_AROUND)
    numbers = [n for n in range(first, line + _LINES_AROUND + 1) if getline(str(file), n)]
    code = dedent("".join(getline(str(file), n) for n in numbers).expandtabs(4))
    return dict(zip(numbers, code.split("\n"), strict=False))
