"""One play-through: a pure function of game, mode, seed and the pads of each tick."""

import json
from copy import deepcopy
from hashlib import blake2b
from struct import pack
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from arcadekit.core import kernel
from arcadekit.core.attachments import carry
from arcadekit.core.destination import Destination
from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.core.events import LivesChanged, PhaseChanged, ScoreChanged
from arcadekit.core.flow import TRANSITIONS, Phase
from arcadekit.core.game import GET_READY, Game
from arcadekit.core.modes import traits_of
from arcadekit.core.pad import IDLE, NO_BUTTONS, Pad
from arcadekit.core.play_state import PlayState
from arcadekit.core.progress import Progress, progress_of
from arcadekit.core.questions import Question
from arcadekit.core.spelling import check_spelling, check_untouched
from arcadekit.core.text import Text

if TYPE_CHECKING:
    from arcadekit.core.snapshot.walk import Snapshot, Snapshotter

G = TypeVar("G", bound=Game)

GAME_OVER = Text("Game Over")
_HOOKS = ("setup", "text_intro", "init_player", "play", "remove_player", "watch", "start_lives")
# Reading a member from an Enum class costs as much as a small game's whole tick.
_PLAY = Phase.PLAY


def mode_named(game_class: type[Game], name: str | None) -> str:
    """The name as the game spells it, or the default mode's name for None."""
    for known in game_class.modes:
        if name is None or known.lower() == name.lower():
            return known
    raise UserError(
        f"{game_class.title} has no mode {name!r}.{did_you_mean(name or '', game_class.modes)} "
        f"Its modes: {', '.join(game_class.modes)}."
    )


def _progress_in(game: Game) -> object:
    """The game's `progress`, or None if that is a property, which may fail before `setup`."""
    is_computed = hasattr(getattr(type(game), "progress", None), "__get__")
    return None if is_computed else getattr(game, "progress", None)


class Run(Generic[G]):
    """Plays a game one tick at a time, with no window. `mode` is a name or a tuning.

    It plays on a copy of `progress`, or of the game's own. `people` says how many of the first
    seats are people's and not bots'. By default they all are.
    """

    def __init__(
        self,
        game_class: type[G],
        seed: int = 0,
        mode: Any = None,
        progress: Progress | None = None,
        people: int | None = None,
    ) -> None:
        check_spelling(game_class, Game, _HOOKS)  # type: ignore[arg-type]
        if mode is None or isinstance(mode, str):
            mode = game_class.modes[mode_named(game_class, mode)]
        self.seed = seed
        self.seats: int = traits_of(mode, game_class.seats).seats
        self.people = self.seats if people is None else min(people, self.seats)
        self.tick = 0
        self.phase = Phase.TITLE
        self.banner = ""
        """The text of the intro or the end screen."""
        self._phase_ticks = 0
        self._clock_started: int | None = None
        self._clock_stopped: int | None = None
        self._snapshotter: Snapshotter | None = None

        self.game = game = game_class()
        game._prepare(seed, getattr(game, "world_size", game.size))
        game._play_state = self._play_state = PlayState([NO_BUTTONS] * self.seats, self.people)
        game.mode = mode
        game.pads = (IDLE,) * self.seats
        declared = progress_of(game_class)
        if progress is not None and type(progress) is not type(declared):
            raise TypeError(
                f"{game_class.__name__}.progress is {declared!r}, so {progress!r} does not fit"
            )
        if declared is not None:
            # Using vars(game) here would make Python slower at reading the game's attributes.
            setattr(game, "progress", deepcopy(progress or declared))  # noqa: B010
        self._questions, given = game._open_questions, _progress_in(game)
        game.setup()
        if (made := _progress_in(game)) is not given and isinstance(made, Progress):
            raise UserError(
                f"{game_class.__name__}.setup makes a new progress for each run, so none would "
                f"last. Write `progress = {type(made).__name__}()` in the class instead."
            )
        check_untouched(game, Game, {"size": game_class.size})
        self._score, self._lives = game.score, game.lives
        self._begin_intro()

    @property
    def over(self) -> bool:
        return self.phase is Phase.END_SCREEN

    @property
    def finished(self) -> bool:
        """Whether it ended by `finish`, as opposed to running out of lives or `go_to` alone."""
        return self.over and self.game._ending is not None

    @property
    def winner(self) -> int | None:
        """The seat that the rules named in `finish`, once the run is over."""
        return self._play_state.winner if self.over else None

    @property
    def destination(self) -> Destination | None:
        """The run that the rules asked for with `go_to`, once this one is over."""
        return self._play_state.destination if self.over else None

    @property
    def time(self) -> int:
        """The ticks since play first began, less those spent on questions."""
        if self._clock_started is None:
            return 0
        return (self._clock_stopped or self.tick) - self._clock_started

    @property
    def question(self) -> Question | None:
        return self._questions[0] if self._questions and not self.over else None

    def step(self, *pads: Pad) -> list[object]:
        """Play one tick and return its events. A seat with no pad gets an idle one."""
        game, state = self.game, self._play_state
        # Pads share one object for each set of buttons, so `is` spots the usual tick, in which no
        # button has changed.
        if not pads or pads[0].held is not state.held[0]:
            pads = state.take_pads(pads)
        elif self.seats > 1:  # noqa: SIM102
            if self.seats > 2 or len(pads) < 2 or pads[1].held is not state.held[1]:
                pads = state.take_pads(pads)
        game.pads = pads
        if self._questions:
            self._step_question()
        elif self.phase is _PLAY or self._step_outside_play(pads[0]):
            state.ticks += 1
            if state.buttons.made:
                self._play_with_buttons()
            else:
                game.play(pads[0])
            if game._timers.pending and not self._questions:
                game._timers.tick()
        # Most ticks have nothing to report, and finding that out here saves a call.
        if (
            game._bus.queue
            or game.score is not self._score
            or game.lives is not self._lives
            or state.is_change_asked
        ):
            events = self._deliver_events()
        else:
            events = []
        if game._attachments:
            carry(game._attachments)
        self.tick += 1
        return events

    def snapshot(self) -> "Snapshot":
        """Save all that the rules hold, between two steps. Raises SnapshotError if that fails."""
        return self._own_snapshotter().take()

    def restore(self, snapshot: "Snapshot") -> None:
        """Go back, or forward, to one of this run's snapshots, in the same objects.

        Actors that the run did not have at that tick are no longer alive.
        """
        self._own_snapshotter().restore(snapshot)

    def digest(self) -> str:
        """A fingerprint of the phase, score, lives, random stream, `watch()` and every box.

        It leaves out a game's other attributes, so that tidying the rules keeps replays valid.
        """
        game = self.game
        facts = [self.tick, self.phase.value, game.score, game.lives, game.watch()]
        if self._questions:
            facts.append(self._questions[0].selected)
        if selected := self._play_state.buttons.selected:
            facts.append(f"{selected.x:g} {selected.y:g}")
        state = blake2b(json.dumps(facts, default=repr).encode(), digest_size=8)
        state.update(pack("<625I", *game.random.getstate()[1]))
        for group in game._groups:
            state.update(kernel.pack_boxes(group._actors))
        return state.hexdigest()

    def _deliver_events(self) -> list[object]:
        game = self.game
        events, bus = [], game._bus
        # Handlers may score or cost a life, and each of those is an event in turn.
        while bus.queue or self._apply_changes():
            events += bus.deliver()
        # A question or a banner can hold a change of phase back until a later tick.
        is_waiting = game._life_lost or game._next_banner is not None or self._is_end_asked()
        self._play_state.is_change_asked = is_waiting
        return events

    def _own_snapshotter(self) -> "Snapshotter":
        if self._snapshotter is None:
            # Most runs are never snapshotted, and need not wait for ctypes to load.
            from arcadekit.core.snapshot.walk import Snapshotter

            self._snapshotter = Snapshotter(self)
        return self._snapshotter

    def _play_with_buttons(self) -> None:
        """Buttons act after `play`, so a screen that one opens does not get the same presses."""
        game, buttons = self.game, self._play_state.buttons
        seen = buttons.begin_tick(len(game.pads))
        game.play(game.pads[0])
        for event in buttons.work(seen, game.pads):
            # A later press in the same tick must not change how the run has ended.
            if self._is_end_asked():
                break
            game._bus.queue.append(event)

    def _step_question(self) -> None:
        if self._clock_started is not None:
            self._clock_started += 1
        if self._questions[0]._is_chosen_by(self.game.pads):
            self._questions.pop(0)._answer()

    def _step_outside_play(self, pad: Pad) -> bool:
        """Play a tick of the banner or of a death. True when play starts in this same tick."""
        game = self.game
        self._phase_ticks += 1
        if self.phase is Phase.TEXT_INTRO:
            if self._is_done(game.text_intro(pad), game.intro_ticks):
                self._enter(Phase.INIT_PLAYER)
                game.init_player()
                self._enter(Phase.PLAY)
                if self._clock_started is None:
                    self._clock_started = self.tick
                return not self._questions
        elif self.phase is Phase.REMOVE_PLAYER:
            done = self._is_done(game.remove_player(), game.remove_ticks)
            if self._questions:
                return False
            if self._is_end_asked() or (done and game.lives <= 0):
                self._end()
            elif done:
                self._begin_intro()
        return False

    def _is_end_asked(self) -> bool:
        return self.game._ending is not None or self._play_state.destination is not None

    def _is_done(self, verdict: bool | None, ticks: int) -> bool:
        return self._phase_ticks >= ticks if verdict is None else verdict

    def _apply_changes(self) -> bool:
        """Act on what the rules asked for. True when that queued events."""
        game = self.game
        # Identity is tested first, because a score of NaN is never equal to itself.
        if game.score is not self._score and game.score != self._score:
            game.emit(ScoreChanged(game.score, game.score - self._score))
            self._score = game.score
        elif game.lives != self._lives:
            game.emit(LivesChanged(game.lives, game.lives - self._lives))
            if self.phase is _PLAY and game.lives <= 0 < self._lives:
                game._life_lost = True
            self._lives = game.lives
        elif self.phase is not _PLAY:
            game._life_lost = False
            return False
        elif self._questions:
            return False
        elif self._is_end_asked():
            self._end()
        elif game._life_lost:
            game.lives = max(game.lives - 1, 0)
            self._enter(Phase.REMOVE_PLAYER)
        elif game._next_banner is not None:
            self._begin_intro()
        else:
            return False
        return True

    def _begin_intro(self) -> None:
        for action in self._play_state.banner_hooks:
            action()
        text, self.game._next_banner = self.game._next_banner, None
        self.banner = GET_READY if text is None else text
        self._enter(Phase.TEXT_INTRO)

    def _end(self) -> None:
        if self.game._ending is not None:
            self.banner = self.game._ending
        else:
            self.banner = "" if self._play_state.destination else GAME_OVER
        self._clock_stopped = self.tick + 1
        self._enter(Phase.END_SCREEN)

    def _enter(self, phase: Phase) -> None:
        if phase not in TRANSITIONS[self.phase]:
            raise RuntimeError(f"no transition from {self.phase.name} to {phase.name}")
        self.game.emit(PhaseChanged(self.phase, phase))
        self.phase = phase
        self._phase_ticks = 0
