"""The title screen's rows that pick a run: its mode, difficulty, players and other choices."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any

from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.screens.menu import Item, step_through
from arcadekit.core.errors import UserError
from arcadekit.core.modes import Offer
from arcadekit.core.progress import Progress
from arcadekit.match.crash import crashes
from arcadekit.match.setup import Setup


def lock_on(setup: Setup, progress: Progress | None) -> str:
    if progress is None:
        return ""
    with crashes(setup.entry, setup.begin()):
        return progress.locked(setup.mode, setup.tuning) or ""


class Chooser:
    def __init__(self, setup: Setup, saves: GameSaves, tell: Callable[[str], object]) -> None:
        self._setups = {setup.mode: setup}
        self._mode = setup.mode
        self._saves, self._tell = saves, tell
        self._version = -1
        self.progress: Progress | None = None

    @property
    def setup(self) -> Setup:
        """With what is stored by now, so that a lock opens as soon as it is earned."""
        if self._version != self._saves.version:
            self._version, self.progress = self._saves.version, self._saves.progress.current()
            self._setups[self._mode] = self._dressed(self._setups[self._mode])
        return self._setups[self._mode]

    def lock(self, setup: Setup | None = None) -> str:
        """How to earn the run that is chosen, or "" if it is open."""
        return lock_on(setup or self.setup, self.progress)

    def rows(self, about: str, best: str, has_buttons: bool) -> Iterator[Item]:
        setup, lock = self.setup, self.lock()
        traits = setup.traits

        def row(label: str, value: object, turn: Callable[[int], None], hint: str) -> Item:
            shown = str(value)
            return Item(
                label,
                None,
                shown[:1].upper() + shown[1:],
                turn,
                f"Locked: {lock}" if lock else hint,
            )

        if len(setup.entry.game.modes) > 1:
            yield row("Mode", setup.mode, self._turn_mode, about)
        if len(traits.difficulties) > 1:
            yield row("Difficulty", traits.difficulty, self._turn_difficulty, best)
        for offer in traits.offers:
            if offer.cosmetic or not setup.level:
                yield row(offer.label, offer.value, partial(self._turn_offer, offer), best)
        may_share = has_buttons or setup.people > 1
        if len(setup.people_choices) > 1 and may_share and not setup.needs_joining:
            company = "How to play shows each player's keys" if setup.people > 1 else "Just you"
            hint = "Against the computer" if setup.people < traits.seats else company
            yield row("Players", setup.people, self._turn_people, hint)

    def choose(self, setup: Setup) -> None:
        self._mode, self._setups[setup.mode] = setup.mode, setup

    def _dressed(self, setup: Setup) -> Setup:
        """A cosmetic choice is remembered, in every mode."""
        for offer in setup.traits.offers:
            look = self._saves.choices.get(offer.field)
            if offer.cosmetic and look != offer.value and look in offer.values:
                dressed = setup.with_choice(offer.field, look)
                setup = setup if self.lock(dressed) else dressed
        return setup

    def _turn_mode(self, step: int) -> None:
        """A level file comes along, so a mode that cannot play it is passed over."""
        old, mode = self.setup, self.setup.mode
        while (mode := step_through(list(old.entry.game.modes), mode, step)) != old.mode:
            try:
                setup = self._setups.get(mode) or Setup.of(old.entry, mode, old.seed, old.level)
            except UserError as error:
                self._tell(f"Not {mode}: {error}")
            else:
                if setup.mode == mode:
                    self.choose(self._dressed(setup))
                    return

    def _turn_difficulty(self, step: int) -> None:
        traits = self.setup.traits
        self.choose(
            self.setup.with_difficulty(step_through(traits.difficulties, traits.difficulty, step))
        )

    def _turn_people(self, step: int) -> None:
        setup = self.setup
        with suppress(UserError):
            self.choose(setup.with_people(step_through(setup.people_choices, setup.people, step)))

    def _turn_offer(self, offer: Offer, step: int) -> None:
        """Through the values that are open, and the next that is not."""
        setup, progress, values = self.setup, self.progress, list(offer.values)

        def is_closed(value: Any) -> bool:
            tuning = replace(setup.tuning, **{offer.field: value})
            return bool(progress and progress.locked(setup.mode, tuning))

        at = values.index(offer.value) if offer.value in values else -1
        ahead = (values[(at + step * count) % len(values)] for count in range(1, len(values) + 1))
        with crashes(setup.entry, setup.begin()):
            first_closed = cache(lambda: next(filter(is_closed, values)))
            value = next(each for each in ahead if not is_closed(each) or each == first_closed())
        self.choose(setup.with_choice(offer.field, value))
        if offer.cosmetic and not self.lock():
            self._saves.choices.remember(offer.field, value)
            self._version = self._saves.version
