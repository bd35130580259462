"""The inputs file of `arcadekit sim`: a line for each press, TICK BUTTON [TICKS_HELD]."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from arcadekit.core.errors import InputError, did_you_mean
from arcadekit.core.pad import IDLE, Button, Pad
from arcadekit.maps.titles import read_first_line
from arcadekit.replay.replay import MAX_TICKS

Press = tuple[int, Button, int]
_FORM = "TICK BUTTON [TICKS_HELD], such as '120 left' or '200 a 30'"
_BUTTONS = {name.lower(): button for name, button in Button.__members__.items()}


def parse_inputs(text: str) -> list[Press]:
    """The presses in a text. Blank lines, # comments and a title on top are passed over."""
    lines = [(n, line.partition("#")[0].split()) for n, line in enumerate(text.splitlines(), 1)]
    lines = [(number, words) for number, words in lines if words]
    if len(lines) > 1 and _is_title(*lines[0]):
        del lines[0]
    return [_press(words, number) for number, words in lines]


def _is_title(line: int, words: list[str]) -> bool:
    """Whether this line is a title, as opposed to a press that has a mistake in it."""
    numbers = [word.lstrip("+-")[:1].isdigit() for word in words]
    buttons = [word.lower() in _BUTTONS for word in words]
    marked = [number or button for number, button in zip(numbers, buttons, strict=True)]
    lines_up = numbers[0] or (len(words) <= 3 and any(buttons))
    reading = read_first_line(
        marked, has_word=not all(marked), lines_up=lines_up, could_be_row=True
    )
    if reading == "either":
        try:
            _press(words, line)
        except InputError as error:
            advice = "if this line is a title, put # before it"
            raise InputError(f"{error.cause} ({advice})", line) from None
    return reading == "title"


def _press(words: list[str], line: int) -> Press:
    if len(words) not in (2, 3):
        raise InputError(f"expected {_FORM}", line)
    tick = _whole_number(words[0], "TICK", 0, line)
    if (button := _BUTTONS.get(words[1].lower())) is None:
        hint = did_you_mean(words[1][:40], _BUTTONS) or f" Use one of {', '.join(_BUTTONS)}."
        raise InputError(f"there is no button {words[1][:40]!r}.{hint}", line)
    return tick, button, _whole_number(words[2], "TICKS_HELD", 1, line) if words[2:] else 1


def _whole_number(word: str, role: str, low: int, line: int) -> int:
    if not (word.isdecimal() and len(word) < 20 and low <= int(word) <= MAX_TICKS):
        raise InputError(
            f"{role} is {word[:40]!r}, but must be a whole number from {low} to {MAX_TICKS}", line
        )
    return int(word)


def pads_of(presses: list[Press]) -> Iterator[Pad]:
    """The pad for each tick from 0. The sequence never ends."""
    downs: dict[int, list[Button]] = {}
    ups: dict[int, list[Button]] = {}
    for tick, button, length in presses:
        downs.setdefault(tick, []).append(button)
        ups.setdefault(tick + length, []).append(button)
    holds: Counter[Button] = Counter()
    steady = IDLE
    for tick in count():
        if tick in downs or tick in ups:
            holds.update(downs.get(tick, ()))
            holds.subtract(ups.get(tick, ()))
            steady = Pad(held=Button(sum(button for button in holds if holds[button])))
            yield Pad(held=steady.held, pressed=downs.get(tick, ()))
        else:
            yield steady
