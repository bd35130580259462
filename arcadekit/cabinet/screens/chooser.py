"""The title screen's rows that pick a run: its mode, difficulty, players and other choices."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any

from arcadekit.cabinet.captions import shown_name
from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.screens.menu import Item, step_through
from arcadekit.cabinet.screens.remembered_choices import RememberedChoices
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.modes import Offer, traits_of
from arcadekit.core.progress import Progress
from arcadekit.core.text import Text, as_text
from arcadekit.match.crash import crashes
from arcadekit.match.picks import picks_of, setup_of
from arcadekit.match.setup import Setup
from arcadekit.render.theme import theme_of
from arcadekit.replay.replay import Replay


def lock_on(setup: Setup, progress: Progress | None) -> str:
    """What the game says about how to earn this run, or "" if it is open."""
    if progress is None:
        return ""
    with crashes(setup.entry, setup.begin()):
        return as_text(progress.locked(setup.mode, setup.tuning) or "")


def _modes_beside(setup: Setup) -> list[str]:
    """The modes of the Mode row. Any other mode is there too, if it was asked for."""
    entry = setup.entry
    return [name for name in entry.game.modes if name == setup.mode or _is_listed(entry, name)]


def _is_listed(entry: Entry, mode: str) -> bool:
    has_own_row = any(row.mode == mode for row in theme_of(entry.view).rows)
    return traits_of(entry.game.modes.get(mode)).is_on_title and not has_own_row


class Chooser:
    """It starts on the player's last choices, or with `keeps_setup` on `setup` as it is given."""

    def __init__(
        self, setup: Setup, saves: GameSaves, tell: Callable[[str], object], keeps_setup: bool
    ) -> None:
        self._given = self._setup = setup
        self._saves = saves
        self._tell = tell
        self._remembered = RememberedChoices(saves.choices, self.lock)
        self._has_chosen = keeps_setup
        self._levels = [setup.level]
        """What the Level file row offers: the given one, and those of runs that were continued."""
        self._saves_version = -1
        self.progress: Progress | None = None

    @property
    def setup(self) -> Setup:
        """What is chosen now. The saves are read in the background, so it follows them."""
        if self._saves_version != self._saves.version:
            self._saves_version = self._saves.version
            self.progress = self._saves.progress.current()
            if not self._has_chosen:
                self._setup = self._remembered.last_setup(self._given)
            elif not self.lock(self._setup):
                self._setup = self._remembered.apply_cosmetic(self._setup)
        return self._setup

    def lock(self, setup: Setup | None = None) -> str:
        """How to earn this run, or else the one that is chosen. It is "" if the run is open."""
        return lock_on(setup or self.setup, self.progress)

    def game_rows(self, about: str, best: str) -> Iterator[Item]:
        """The rows that say what is played, but not by whom."""
        setup, row = self.setup, self._row
        traits = setup.traits
        if len(_modes_beside(setup)) > 1:
            yield row(Text("Mode"), setup.mode, self._turn_mode, about)
        if len(self._levels) > 1:
            name = setup.level.name if setup.level else Text("None")
            yield Item(Text("Level file"), value=name, change=self._turn_level, hint=best)
        if len(traits.difficulties) > 1:
            yield row(Text("Difficulty"), traits.difficulty, self._turn_difficulty, best)
        for offer in traits.offers:
            if not offer.in_game and (offer.cosmetic or not setup.level):
                yield row(offer.label, offer.value, partial(self._turn_offer, offer), best)

    def rows(self, about: str, best: str, has_buttons: bool) -> Iterator[Item]:
        yield from self.game_rows(about, best)
        setup, traits = self.setup, self.setup.traits
        # A second player needs keys or a gamepad.
        may_share = has_buttons or setup.people > 1
        if len(setup.people_choices) > 1 and may_share and not setup.needs_joining:
            company = (
                Text("How to play shows each player's keys")
                if setup.people > 1
                else Text("Just you")
            )
            hint = Text("Against the computer") if setup.people < traits.seats else company
            yield self._row(Text("Players"), setup.people, self._turn_people, hint)

    def setup_for(self, mode: str) -> Setup:
        """Another mode, with the choices that the player last made in it."""
        return self._remembered.apply(Setup.of(self._given.entry, mode, self._given.seed))

    def choose_players(self, setup: Setup) -> None:
        """`setup` is the one that is chosen, with other numbers of people or bots."""
        if setup != self.setup:
            self._choose(setup)
            self._remembered.remember_players(setup)

    def follow(self, replay: Replay) -> None:
        """Take over the choices of a run that is being continued."""
        given, header = self._given, replay.header
        if _is_listed(given.entry, header.mode):
            with suppress(UserError):
                setup = setup_of(given.entry, header.mode, picks_of(given.entry, replay))
                # The player's latest look is kept, whatever the run was played with.
                self._choose(self._remembered.apply_cosmetic(replace(setup, seed=given.seed)))
                self._remembered.remember_all(self._setup)
                if setup.level not in self._levels:
                    self._levels.append(setup.level)

    def _row(self, label: str, value: object, turn: Callable[[int], None], hint: str) -> Item:
        hint = Text("Locked: {lock}", lock=lock) if (lock := self.lock()) else hint
        return Item(as_text(label), value=shown_name(value), change=turn, hint=hint)

    def _choose(self, setup: Setup) -> None:
        self._setup = setup
        self._has_chosen = True

    def _turn_mode(self, step: int) -> None:
        """A level file stays chosen, so a mode that cannot play it is passed over."""
        old, mode = self.setup, self.setup.mode
        while (mode := step_through(_modes_beside(old), mode, step)) != old.mode:
            try:
                setup = Setup.of(old.entry, mode, old.seed, old.level)
            except UserError as error:
                self._tell(f"Not {mode}: {error}")
                continue
            if setup.mode == mode:
                self._choose(self._remembered.apply(setup))
                self._remembered.remember_mode(setup)
                return

    def _turn_level(self, step: int) -> None:
        old = self.setup
        level = step_through(self._levels, old.level, step)
        try:
            self._choose(self._remembered.apply(Setup.of(old.entry, old.mode, old.seed, level)))
        except UserError as error:
            self._tell(str(error))

    def _turn_difficulty(self, step: int) -> None:
        traits = self.setup.traits
        self._set("difficulty", step_through(traits.difficulties, traits.difficulty, step))

    def _turn_people(self, step: int) -> None:
        people = step_through(self.setup.people_choices, self.setup.people, step)
        with suppress(UserError):
            self.choose_players(self.setup.with_people(people))

    def _turn_offer(self, offer: Offer, step: int) -> None:
        """Of the values that are locked, only the first is shown, as the next one to earn."""
        setup, progress, values = self.setup, self.progress, offer.values

        def is_locked(value: Any) -> bool:
            tuning = replace(setup.tuning, **{offer.field: value})
            return bool(progress and progress.locked(setup.mode, tuning))

        at = values.index(offer.value) if offer.value in values else -1
        ahead = (values[(at + step * count) % len(values)] for count in range(1, len(values) + 1))
        with crashes(setup.entry, setup.begin()):
            first_locked = cache(lambda: next(filter(is_locked, values)))
            value = next(each for each in ahead if not is_locked(each) or each == first_locked())
        self._set(offer.field, value)

    def _set(self, field: str, value: Any) -> None:
        self._choose(self.setup.with_choice(field, value))
        self._remembered.remember_field(self._setup, field)
