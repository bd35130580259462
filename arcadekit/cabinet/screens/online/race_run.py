"""The screen of a race: everyone plays the same game for one, and sees the others as ghosts."""

from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screens.online.online_run import OnlineRun, Orders, best_in_table, starting
from arcadekit.cabinet.screens.online.players import color_of, seat_names
from arcadekit.cabinet.screens.online.racers import (
    HURRY_FROM_TICKS,
    SPARE_TICKS,
    RaceSession,
    Runner,
    standings,
)
from arcadekit.cabinet.screens.online.results import RaceResult
from arcadekit.cabinet.screens.online.standings_board import draw_standings
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.pad import Button
from arcadekit.core.text import Text
from arcadekit.match.match import Source
from arcadekit.online.match_log import MatchLog
from arcadekit.online.messages import Outcome
from arcadekit.online.race import Race
from arcadekit.online.room import Room
from arcadekit.render.drawing import Rect
from arcadekit.replay.replay import Replay

LINGER_SECONDS = 1.0
"""How long a run that has ended stays in sight."""


class RaceRun(OnlineRun):
    """Raises UserError for a plan that it cannot play."""

    def __init__(self, cabinet: Cabinet, room: Room, log: MatchLog, orders: Orders) -> None:
        with starting(room, log):
            self.race = race = Race(room, log)
        racers = enumerate(zip(race.racers, seat_names(log.started), strict=False))
        self.runners = [Runner(racer, name, color_of(seat)) for seat, (racer, name) in racers]
        self.own = None if race.seat is None else self.runners[race.seat]
        self._followed = self.own or self.runners[0]
        self._best = best_in_table(cabinet, self._followed.racer.match)
        self._is_catching_up = False
        self._lingered_seconds = 0.0
        self._is_stored = self._has_shown_result = False
        super().__init__(cabinet, room, log, orders, self._new_session(cabinet))

    @property
    def is_watching(self) -> bool:
        return self._followed is not self.own

    def seat_person(self, person: Source) -> None:
        self.race.seat_person(person)

    def replay_in(self, lane: int) -> Replay:
        return self.runners[lane].racer.match.replay

    def introduction(self, seat: int) -> str:
        return Text("A race of {n}", "A race of {n}", n=len(self.runners))

    def play(self, seconds: float) -> None:
        for runner in self.runners:
            # Nobody sends pads during the count, and none can come without a line.
            is_heard = self.room.connection.is_connected and not self.count
            runner.pass_time(min(seconds, 0.1) * is_heard)
        self._catch_up()
        for _ in range(self.clock.ticks(seconds)):
            self._tick_everyone()
        self.race.send()
        if self.own and self.own.run.over and not self._is_stored:
            self._is_stored = True
            self.store_score(self.own.racer.match, self.cabinet.settings.initials)
        self._move_on(seconds)

    def press(self, button: Button) -> None:
        """Somebody who watches picks whom."""
        if button in Button.LEFT | Button.RIGHT:
            self._follow_next(1 if button is Button.RIGHT else -1)

    def notices(self) -> list[str]:
        if self._is_catching_up:
            return [Text("Catching up...")]
        watching = (
            [Text("You are watching {name}", name=self._followed.name)] if self.is_watching else []
        )
        return super().notices() + watching

    def draw_run(self, canvas: Canvas, place: Rect, between: float) -> None:
        if self._is_catching_up:
            return
        super().draw_run(canvas, place, between)
        if not self._has_shown_result:
            draw_standings(canvas, self.runners, self.own, place)
        if self.is_watching:
            canvas.spot((0, 0, canvas.width, canvas.height), partial(self._follow_next, 1))

    def _new_session(self, cabinet: Cabinet) -> RaceSession:
        shown = self._followed
        others = [runner for runner in self.runners if runner is not shown]
        media, language = cabinet.platform.media, cabinet.language_for(shown.entry)
        return RaceSession(shown, others, shown is self.own, self._best, media, language)

    def _follow(self, runner: Runner) -> None:
        self._followed, self._lingered_seconds = runner, 0
        self.is_answered_here = not self.is_watching
        self.take_seats(self._new_session(self.cabinet))

    def _follow_next(self, step: int) -> None:
        at = self.runners.index(self._followed)
        in_turn = (self.runners[at + 1 :] + self.runners[:at])[::step]
        if runner := next((each for each in in_turn if each.is_racing), None):
            self._follow(runner)

    def _catch_up(self) -> None:
        """After a reload or a late arrival, runs are played fast up to where their logs end."""
        shown = self._followed
        for runner in self.runners:
            if self._is_far_behind(runner):
                runner.hurry()
                self._is_catching_up |= runner is shown
        if self._is_catching_up and not self._is_far_behind(shown):
            self._is_catching_up = False
            self._follow(shown)
            if shown is self.own and not shown.run.over:
                self.count_in()

    def _is_far_behind(self, runner: Runner) -> bool:
        # The relay is never ahead of this player, unless the page has been reloaded.
        most_behind = 0 if runner is self.own else HURRY_FROM_TICKS
        return runner.racer.ticks_behind + runner.racer.lane.remaining > most_behind

    def _tick_everyone(self) -> None:
        shown = self._followed
        for runner in self.runners:
            if runner is not shown:
                runner.keep_up()
        is_held = self._is_catching_up or self.count or (self._is_called_off and shown is self.own)
        if not is_held:
            for _ in range(2 if shown.racer.ticks_behind > SPARE_TICKS else 1):
                self.tick()

    @property
    def _is_called_off(self) -> bool:
        return self.log.outcome in (Outcome.STOPPED, Outcome.TOO_LONG)

    def _move_on(self, seconds: float) -> None:
        """Once the run in sight is over, follow the leader, or show the table if all are done."""
        shown = self._followed
        is_worth_seeing = not shown.run.over if shown is self.own else shown.is_racing
        self._lingered_seconds = 0 if is_worth_seeing else self._lingered_seconds + seconds
        is_time = self._lingered_seconds > LINGER_SECONDS or self._is_called_off
        if self._has_shown_result or self._is_catching_up or not is_time:
            return
        leader = next((runner for _, runner in standings(self.runners) if runner.is_racing), None)
        if leader and not self._is_called_off:
            self._follow(leader)
        else:
            self._has_shown_result = True
            screens = self.cabinet.screens
            screens.leave(screens.above(self), RaceResult(self, self.runners, self.own))
