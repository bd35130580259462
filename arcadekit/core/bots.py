"""Players that are programs."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Generic, TypeVar

from arcadekit.core.controls import BASIC_BUTTONS, Stick, buttons_in
from arcadekit.core.game import Game
from arcadekit.core.maths import Random
from arcadekit.core.pad import IDLE, NO_BUTTONS, Button, Pad
from arcadekit.core.questions import Question, pad_choosing
from arcadekit.core.run import Run

G = TypeVar("G", bound=Game)
PATIENCE_TICKS = 30


class Bot(Generic[G]):
    """Plays one seat of a run. It reads `self.game` and changes nothing.

    A game's bot plays the demos, `sim --bot`, and any seat that no person takes.
    """

    _asking_run: Run[G] | None = None
    _returned: Pad | None = None
    """What `pad` last returned, whether or not it came from `hold`."""

    def __init__(self, run: Run[G], seat: int = 0) -> None:
        self.run = self._asking_run = run
        self.game = run.game
        self.seat = seat
        self.random = Random(run.seed + seat + 1)
        self._last = IDLE

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if not hasattr(cls.pad, "answers_questions"):
            cls.pad = _never_stuck(cls.pad)  # type: ignore[method-assign]

    def pad(self) -> Pad:
        """The input for the coming tick. It is asked for in every phase."""
        return IDLE

    def hold(self, buttons: Button = NO_BUTTONS) -> Pad:
        """A pad with these buttons down. Those that were up in the last pad count as pressed."""
        last = self._last
        was_held = (self._returned or last).held
        if last.pressed or buttons != last.held or buttons != was_held:
            self._last = Pad(held=buttons, pressed=[b for b in buttons if b not in was_held])
        return self._last

    def answer(self, index: int) -> Pad:
        """A pad for the open question. It picks this option after a pause for reading."""
        question = self.run.question
        if question is None or question.ticks < _reading_ticks(question):
            return IDLE
        return pad_choosing(question, index % (len(question.options) or 1))


def _reading_ticks(question: Question) -> int:
    return 30 + (0 if question.options else min(len(question.title), 150))


def _never_stuck(pad: Callable[..., Pad]) -> Callable[..., Pad]:
    """Wrap a bot's `pad`, so that a question that it ignores is answered after a while.

    It also notes each pad, so that `hold` knows of a button that was let go without it.
    """

    @wraps(pad)
    def answering(bot: Bot[Any], *args: Any, **named: Any) -> Pad:
        own, run = pad(bot, *args, **named), bot._asking_run
        # What a parent class returns through super() is not what the bot sends.
        if type(bot).pad is answering:
            bot._returned = own
        question = run.question if run else None
        if question is None or question.ticks < _reading_ticks(question) + PATIENCE_TICKS:
            return own
        return pad_choosing(question, question.selected)

    vars(answering)["answers_questions"] = True
    return answering


class Monkey(Bot[Any]):
    """Random presses, stick and pointer."""

    def pad(self) -> Pad:
        random, last, game = self.random, self._last, self.game
        if random.random() < 0.85:
            return last
        held = Button(random.randrange(64) & random.randrange(64))
        stick = random.random() < 0.25
        width, height = map(int, game.world_size if game.uses_pointer == "world" else game.size)
        pointing = game.uses_pointer and random.random() < 0.5
        x, y = (random.uniform(-1, 1), random.uniform(-1, 1)) if stick else (None, None)
        pointer = (random.randrange(width), random.randrange(height)) if pointing else None
        if pointer and isinstance(game.uses_pointer, str) and random.random() < 0.1:
            # A real drag can take the pointer past the screen's edges.
            pointer = (2 * pointer[0] - width // 2, 2 * pointer[1] - height // 2)
        if extra := buttons_in(type(game).controls) & ~BASIC_BUTTONS:
            held |= extra & random.randrange(1024) & random.randrange(1024)
        aims = Stick.AIM in type(game).controls and random.random() < 0.75
        aim = (random.uniform(-1, 1), random.uniform(-1, 1)) if aims else None
        self._last = Pad(held=held, x=x, y=y, aim=aim, pointer=pointer)
        pressed = [button for button in held if button not in last.held]
        random.shuffle(pressed)
        return Pad(held=held, pressed=pressed, x=x, y=y, aim=aim, pointer=pointer)
