"""Things that are often slips but may be meant. They are printed, and do not fail the check."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from arcadekit.catalog import Entry
from arcadekit.core.actors import Actor
from arcadekit.core.flow import Phase
from arcadekit.core.game import source_files
from arcadekit.core.groups import Group
from arcadekit.core.modes import ranking_of
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.run import Run
from arcadekit.core.scene import members_of
from arcadekit.tools.check.findings import Finding
from arcadekit.tools.state_dump import group_names

_SAMPLE_TICKS = 30
_STILL_SAMPLES = 4
_LEAST_STRAYS = 20
_STRAY_SCREENS = 2
_LONG_WAIT_TICKS = 15 * TICKS_PER_SECOND
_NAMING_A_WINNER = re.compile(rb"\.finish\(.*\s*.*\bwinner=")
_WAITS = {
    Phase.TEXT_INTRO: ("the intro", "text_intro", "intro_ticks"),
    Phase.REMOVE_PLAYER: ("a lost life", "remove_player", "remove_ticks"),
}


class Hints:
    """Show it every tick of every new run, and then ask for the hints."""

    def __init__(self) -> None:
        self._places: dict[int, tuple[float, float]] = {}
        self._still_samples = Counter[str]()
        self._moving_groups: set[str] = set()
        self._strays: dict[str, int] = {}
        self._phase, self._phase_began = Phase.TITLE, 0
        self._long_waits: set[Phase] = set()
        self._ended_phases: set[Phase] = set()
        self._is_race = False
        self._has_named_winner = False

    def watch(self, run: Run[Any]) -> None:
        self._watch_phase(run)
        if not run.tick:
            self._is_race |= run.seats > 1 and ranking_of(run.game.mode).is_lowest_best
        self._has_named_winner |= run.winner is not None
        if run.tick % _SAMPLE_TICKS == 0 and run.phase is Phase.PLAY and not run.question:
            earlier_places, self._places = self._places, {}
            for group, name in group_names(run).items():
                self._watch_movement(group, name, earlier_places)
                strays = sum(_is_flying_away(actor, run) for actor in group)
                self._strays[name] = max(strays, self._strays.get(name, 0))

    def hints(self, entry: Entry) -> Iterator[Finding]:
        if entry.bot and self._is_race and not self._may_name_winner(entry):
            advice = "Name the winner when a race ends: self.finish(text, winner=seat)."
            yield Finding("Hint", "a bot's win could be entered as the player's record", [advice])
        still = [name for name, count in self._still_samples.items() if count >= _STILL_SAMPLES]
        if names := [name for name in still if name not in self._moving_groups]:
            advice = "Call self.move() in play(). It adds vx and vy to every actor's x and y."
            yield Finding("Hint", f"actors have a velocity and never move ({names[0]})", [advice])
        for name, count in self._strays.items():
            if count >= _LEAST_STRAYS:
                advice = 'Make the group with edges="remove", or kill its actors as they leave.'
                yield Finding("Hint", f"{count} actors have flown far away ({name})", [advice])
        for phase, (what, hook, ticks) in _WAITS.items():
            if phase in self._long_waits - self._ended_phases:
                advice = f"{hook}() returns True to go on, or None to go on after {ticks}."
                yield Finding("Hint", f"{what} did not end in any run", [advice])

    def _may_name_winner(self, entry: Entry) -> bool:
        """A short check may see no race to its end, so the game's text counts too."""
        texts = (file.read_bytes() for file in source_files(entry.game) if file.is_file())
        return self._has_named_winner or any(_NAMING_A_WINNER.search(text) for text in texts)

    def _watch_phase(self, run: Run[Any]) -> None:
        if run.tick and run.phase is not self._phase:
            self._ended_phases.add(self._phase)
        if not run.tick or run.phase is not self._phase:
            self._phase, self._phase_began = run.phase, run.tick
        if run.tick - self._phase_began >= _LONG_WAIT_TICKS:
            self._long_waits.add(run.phase)

    def _watch_movement(
        self, group: Group[Any], name: str, earlier_places: dict[int, tuple[float, float]]
    ) -> None:
        is_any_still = False
        for arrival, actor in members_of(group).items():
            place = self._places[arrival] = actor.x, actor.y
            if arrival in earlier_places and (actor.vx or actor.vy):
                if earlier_places[arrival] == place:
                    is_any_still = True
                else:
                    self._moving_groups.add(name)
        self._still_samples[name] += is_any_still


def _is_flying_away(actor: Actor, run: Run[Any]) -> bool:
    width, height = run.game.world_size
    margin = _STRAY_SCREENS * max(run.game.size)
    return bool(
        (actor.x < -margin and actor.vx < 0)
        or (actor.x > width + margin and actor.vx > 0)
        or (actor.y < -margin and actor.vy < 0)
        or (actor.y > height + margin and actor.vy > 0)
    )
