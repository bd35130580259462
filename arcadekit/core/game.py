"""The base class of a game's rules."""

import sys
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any, ClassVar, Literal

from arcadekit.core.controls import BASIC_BUTTONS, Control, buttons_in
from arcadekit.core.destination import Destination, check_destination
from arcadekit.core.errors import InputError
from arcadekit.core.modes import Untuned
from arcadekit.core.pad import Button, Pad
from arcadekit.core.pictures import Picture
from arcadekit.core.play_state import PlayState
from arcadekit.core.push_buttons import PushButton, PushButtons
from arcadekit.core.questions import Question
from arcadekit.core.scene import Scene
from arcadekit.core.text import Text

GET_READY = Text("Get Ready!!!")


class _FromPlayState:
    """Like a read-only property, except that a game may set an attribute of the same name."""

    def __init__(self, name: str) -> None:
        self._read: Callable[[PlayState], int] = attrgetter(name)

    def __get__(self, game: "Game | None", kind: type) -> int:
        return self._read(game._play_state) if game is not None else 0


class Game(Scene):
    """Subclass it and fill in the hooks. Rules use no clock, file or global random.

    Timers run only during play, so they wait through a banner or a death.
    """

    id: ClassVar[str] = ""
    """Names the game in commands, scores and replays. Default: the class's name in lower case."""
    title: ClassVar[str] = ""
    size: ClassVar[tuple[int, int]] = (800, 600)
    start_lives: ClassVar[int] = 1
    modes: ClassVar[Mapping[str, Any]] = {"normal": Untuned()}
    """Each mode's name and its tuning. The first is the default."""
    mode_help: ClassVar[Mapping[str, str]] = {}
    """A line about each mode, for the title screen."""
    seats: ClassVar[int] = 1
    """How many pads the game reads. A mode's `players` field overrides it."""
    uses_pointer: ClassVar[bool | Literal["screen", "world"]] = False
    """Whether pads carry the mouse. With True, only until keys or a stick steer."""
    controls: ClassVar[Mapping[Any, str | Control]] = {
        Button.LEFT | Button.RIGHT | Button.UP | Button.DOWN: Text("Move"),
        Button.A: Text("Action"),
    }
    """What the buttons do. It fills "How to play" and picks the on-screen controls."""
    how_to_play: ClassVar[str] = ""
    intro_ticks: int = 80
    remove_ticks: int = 60

    mode: Any
    score: int
    lives: int
    pads: tuple[Pad, ...]
    """This tick's input, a Pad for each seat."""
    people = _FromPlayState("people")
    """How many seats are people's. Those come first, and bots have the rest."""
    play_ticks = _FromPlayState("ticks")
    """How many times `play` has been called, counting the call in progress."""
    _play_state: PlayState
    _next_banner: str | None
    _ending: str | None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # An id or title that a maker wrote is inherited. One made from a parent class's name is
        # made again from this class's name.
        for name, derived in (("id", cls.__name__.lower()), ("title", cls.__name__)):
            if not getattr(cls, name) or getattr(cls, name) is getattr(cls, f"_derived_{name}", 0):
                setattr(cls, name, derived)
                setattr(cls, f"_derived_{name}", derived)

    # Hooks

    def setup(self) -> None:
        """Called once, as a run begins."""

    def text_intro(self, pad: Pad) -> bool | None:
        """Each tick of the banner. True starts play, False waits, and None waits `intro_ticks`."""
        return None

    def init_player(self) -> None:
        """Called as each life or round begins."""

    def play(self, pad: Pad) -> None:
        """Each tick of play, with the first player's pad."""

    def remove_player(self) -> bool | None:
        """Each tick after a lost life. True goes on, False waits, and None waits `remove_ticks`."""
        return None

    def watch(self) -> dict[str, Any]:
        """JSON values that `sim` and the F3 overlay show. They count toward the digest."""
        return {}

    @classmethod
    def read_level(cls, text: str, mode: Any) -> Any:
        """The tuning that plays a user's `--level` file in place of `mode`.

        Raise InputError for a mistake in the text.
        """
        raise InputError(f"{cls.title} does not play level files")

    # What rules can ask for

    def emit(self, event: object) -> None:
        """Queue an event for the end of this tick."""
        if isinstance(event, type):
            raise TypeError(f"emit() takes an event, not its class: {event.__name__}(...)")
        self._bus.queue.append(event)

    def before_banner(self, action: Callable[[], object]) -> None:
        """Call `action` just before each "Get Ready" banner goes up, the first one included.

        Ask for it in `setup`. It is the place to put actors where they wait under the banner.
        """
        if not callable(action):
            raise TypeError("before_banner() takes a function: self.before_banner(self.line_up)")
        self._play_state.banner_hooks.append(action)

    def repeats(self, button: Button, wait: int = 10, every: int = 2, seat: int = 0) -> bool:
        """Whether a button acts in this tick of play, as a held key does when you type.

        It acts as it goes down, again `wait` ticks later, and then once in `every` ticks.
        """
        if every < 1:
            raise ValueError(f"repeats() takes every=1 or more ticks, not {every!r}")
        pad, state = self.pads[seat], self._play_state
        for each in button:
            if each in pad.pressed:
                return True
            if each in pad.held:
                ticks_held = state.ticks - state.down_since.get((seat, each), 0) - 1
                if ticks_held == 0 or (ticks_held >= wait and (ticks_held - wait) % every == 0):
                    return True
        return False

    def lose_life(self) -> None:
        """Cost one life at the end of this tick, however often it is called."""
        self._life_lost = True
        self._play_state.is_change_asked = True

    def next_round(self, text: str = GET_READY) -> None:
        """Show a banner at the end of this tick, then call `init_player` again.

        In `setup`, or together with a lost life, it only sets the text of the coming banner.
        """
        self._next_banner = text
        self._play_state.is_change_asked = True

    def finish(self, text: str | None = None, winner: int | None = None) -> None:
        """Go to the end screen at the end of this tick. It outranks a lost life.

        In a game where seats compete, `winner` is the seat that won. A draw has none.
        """
        seats = len(self._play_state.held)
        if winner is not None and (not isinstance(winner, int) or not 0 <= winner < seats):
            raise ValueError(f"finish() takes a seat as winner, 0 to {seats - 1}, not {winner!r}")
        self._play_state.winner = None if winner is None else int(winner)
        if text is None:
            # The end screen names the winner, as only it knows what each seat is called.
            text = Text("You Win!") if winner is None else Text("Match over")
        self._ending = text
        self._play_state.is_change_asked = True

    def go_to(self, mode: str, level_text: str | None = None, /, **choices: Any) -> None:
        """End this run at the end of this tick, and start one of `mode` with these choices.

        With `finish`, the end screen comes between the two. `level_text` is a level that the player
        made. It goes through `read_level`, so a mistake in it raises InputError here.
        """
        destination, game = Destination(mode, choices, level_text), type(self)
        check_destination(destination, game.modes)
        if level_text is not None:
            game.read_level(level_text, game.modes[mode])
        self._play_state.destination = destination
        self._play_state.is_change_asked = True

    def ask(
        self,
        title: str,
        options: Iterable[object],
        then: Callable[[int], object] | None = None,
        *,
        pictures: Iterable[Picture | None] = (),
        cancel: str | None = None,
    ) -> Question:
        """Open a menu. The index chosen goes to `then`, or to the script that yields this.

        Play waits while it is open. If several are asked, they are shown one after another.
        `cancel` is the label of one more option, which B also chooses. Then `then` is not called,
        and a script gets None.
        """
        if not isinstance(cancel, str | None):
            raise TypeError('ask() takes the label of the option that cancels: cancel="Leave"')
        labels = [] if isinstance(options, str) else [str(option) for option in options]
        if isinstance(options, str) or not (labels or cancel):
            raise TypeError('ask() takes a list of options: ask("Take one", ["Speed", "Gold"])')
        if then is not None and not callable(then):
            raise TypeError(f"ask() takes a function to give the choice to, not {then!r}")
        if isinstance(pictures, Picture) or len(shown := list(pictures)) not in (0, len(labels)):
            raise TypeError(
                "ask() takes a list of pictures, with a picture or None for each option"
            )
        labels += [cancel] if cancel else []
        question = Question(str(title), labels, pictures=shown, can_cancel=bool(cancel))
        if then:
            question._listeners.append(partial(_unless_cancelled, then))
        self._open_questions.append(question)
        return question

    def say(self, text: str, *, speaker: str = "", portrait: Picture | None = None) -> Question:
        """Open a box of text, which A closes. A script may yield it, to wait for that."""
        question = Question(str(text), (), speaker=str(speaker), portrait=portrait)
        self._open_questions.append(question)
        return question

    def button(
        self,
        text: object,
        x: float,
        y: float,
        w: float,
        h: float,
        then: Callable[[], object] | None = None,
        *,
        key: Button | None = None,
        image: Picture | None = None,
    ) -> PushButton:
        """Put a button on the screen until it is killed. A press calls `then`, just after `play`.

        A click or a tap on a button with a `key` is a press of that key. Among the buttons with
        no key, the arrows move a selection and A presses it, and a click presses just that one.
        """
        if then is not None and not callable(then):
            raise TypeError(f"button() takes a function to call when it is pressed, not {then!r}")
        if key is not None and not (isinstance(key, Button) and len(key) == 1):
            raise TypeError(f"button() takes one Button as its key, such as Button.B, not {key!r}")
        if key is not None and key not in BASIC_BUTTONS | buttons_in(type(self).controls):
            raise ValueError(f"Button.{key.name} has no key until the game's `controls` name it")
        buttons = self._play_state.buttons
        button = PushButton(text, (x, y, w, h), then, key, image, buttons)
        buttons.made.append(button)
        return button

    def _prepare(self, seed: int, world_size: tuple[float, float]) -> None:
        super()._prepare(seed, world_size)
        self.score = 0
        self.lives = self.start_lives
        self._life_lost = False
        self._open_questions: list[Question] = []
        self._next_banner = self._ending = None


def _unless_cancelled(then: Callable[[int], object], answer: int | None) -> None:
    if answer is not None:
        then(answer)


def buttons_of(game: Game) -> PushButtons:
    return game._play_state.buttons


def lineage(game: type[Game]) -> list[type[Game]]:
    """The game, followed by the games that it inherits from."""
    return [each for each in game.__mro__ if issubclass(each, Game) and each is not Game]


def source_files(game: type[Game]) -> list[Path]:
    files = (getattr(sys.modules.get(each.__module__), "__file__", None) for each in lineage(game))
    return [Path(file).resolve() for file in files if file]


def has_written_id(game: type[Game]) -> bool:
    """Whether the class sets its own `id`. A derived or inherited id may be another game's too."""
    return "id" in vars(game) and game.id is not getattr(game, "_derived_id", None)
