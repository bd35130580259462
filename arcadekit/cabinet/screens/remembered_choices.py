"""Brings back what the player last chose on a game's title screen.

The difficulty and each Choice are kept by the name of their field, so they hold in every mode that
has that field. The number of players is kept for each mode. Whatever the game no longer offers is
passed over.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from arcadekit.cabinet.saves.choices import Choices
from arcadekit.core.errors import UserError
from arcadekit.core.modes import choices_of
from arcadekit.match.setup import Setup

# These have a hyphen, so that no field of a mode can have the same name.
_MODE, _PLAYERS = "last-mode", "last-players"


class RememberedChoices:
    """`is_locked` says which setups the player has not earned, and so is not given."""

    def __init__(
        self, stored: Choices, is_locked: Callable[[Setup], object] = lambda setup: False
    ) -> None:
        self._stored = stored
        self._is_locked = is_locked

    def last_setup(self, usual: Setup) -> Setup:
        """The last mode with all its choices. What was never chosen is as in `usual`."""
        mode = self._stored.get(_MODE)
        if mode != usual.mode and mode in list(usual.entry.game.modes):
            setup = self.apply(Setup.of(usual.entry, mode, usual.seed))
            if not self._is_locked(setup):
                return setup
        return self.apply(usual)

    def apply(self, setup: Setup) -> Setup:
        """The same mode, with all that was chosen for it."""
        setup = self._with_field(setup, "difficulty")
        for offer in setup.traits.offers:
            # A level file takes the place of the choices that change the game.
            if offer.cosmetic or not setup.level:
                setup = self._with_field(setup, offer.field)
        return self._with_players(setup)

    def apply_cosmetic(self, setup: Setup) -> Setup:
        for offer in setup.traits.offers:
            if offer.cosmetic:
                setup = self._with_field(setup, offer.field)
        return setup

    def remember_mode(self, setup: Setup) -> None:
        self._remember(_MODE, setup.mode)

    def remember_field(self, setup: Setup, field: str) -> None:
        if not self._is_locked(setup):
            self._remember(field, getattr(setup.tuning, field))

    def remember_players(self, setup: Setup) -> None:
        self._remember(_PLAYERS, self._players() | {setup.mode: [setup.people, setup.traits.seats]})

    def remember_all(self, setup: Setup) -> None:
        self.remember_mode(setup)
        self.remember_players(setup)
        for field in choices_of(setup.tuning).keys() - {"players"}:
            self.remember_field(setup, field)

    def _remember(self, name: str, value: Any) -> None:
        if value != self._stored.get(name):
            self._stored.remember(name, value)

    def _with_field(self, setup: Setup, field: str) -> Setup:
        values, value = choices_of(setup.tuning).get(field, ()), self._stored.get(field)
        if value is None or value not in values or value == getattr(setup.tuning, field):
            return setup
        with suppress(UserError):
            chosen = setup.with_choice(field, values[values.index(value)])
            return setup if self._is_locked(chosen) else chosen
        return setup

    def _players(self) -> dict[str, Any]:
        """For each mode, the numbers of people and of seats."""
        stored = self._stored.get(_PLAYERS)
        return stored if isinstance(stored, dict) else {}

    def _with_players(self, setup: Setup) -> Setup:
        last = self._players().get(setup.mode)
        for people in setup.people_choices:
            for seats in setup.traits.seat_choices or (setup.traits.seats,):
                if last == [people, seats] and people <= seats:
                    with suppress(UserError):
                        chosen = setup.with_people(people, seats)
                        return setup if self._is_locked(chosen) else chosen
        return setup
