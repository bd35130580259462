"""The screen of a match in which several people share one run."""

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screens.online.online_run import OnlineRun, Orders, best_in_table, starting
from arcadekit.cabinet.screens.online.players import seat_names
from arcadekit.cabinet.screens.online.results import MatchResult
from arcadekit.cabinet.screens.online.shared_session import SharedSession
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.modes import ranking_of
from arcadekit.core.text import Text
from arcadekit.match.match import Source
from arcadekit.online.endings import explain_outcome
from arcadekit.online.match_log import MatchLog
from arcadekit.online.messages import Outcome
from arcadekit.online.room import Room
from arcadekit.online.shared_match import SharedMatch
from arcadekit.render.drawing import Rect
from arcadekit.replay.replay import Replay
from arcadekit.view.seats import seats_of

QUIET_WAIT_SECONDS = 0.25
"""A wait that is shorter than this gets no notice."""


class SharedRun(OnlineRun):
    """Raises UserError for a plan that it cannot play."""

    def __init__(self, cabinet: Cabinet, room: Room, log: MatchLog, orders: Orders) -> None:
        with starting(room, log):
            self.shared = shared = SharedMatch(room, log)
        local = () if shared.seat is None else (shared.seat,)
        seats = seats_of(shared.run, local, dict(enumerate(seat_names(log.started))))
        best = best_in_table(cabinet, shared.match)
        language = cabinet.language_for(room.entry)
        session = SharedSession(shared, seats, best, cabinet.platform.media, language)
        super().__init__(cabinet, room, log, orders, session)
        self._answering.unplayed_presses = shared.unplayed_presses
        self._waited_seconds = 0.0
        self._has_ended = self._has_told_the_maker = False
        self._shared_session = session

    def seat_person(self, person: Source) -> None:
        self.shared.person = person

    def replay_in(self, lane: int) -> Replay:
        return self.shared.replay

    def play(self, seconds: float) -> None:
        shared, log = self.shared, self.log
        if log.lanes[0].ticks:
            # The others have gone ahead, while this tab was hidden.
            self._count_in_seconds = 0
        for _ in range(0 if self.count else self.clock.ticks(seconds, shared.speed)):
            self.tick()
        self._tell_the_maker()
        self._waited_seconds = self._waited_seconds + seconds if shared.is_waiting else 0
        if shared.run.over:
            self._end()
        elif text := explain_outcome(log.outcome):
            self.end_early(text)
        elif log.outcome is Outcome.FINISHED and self._has_played_everything:
            self.end_early(Text("All the players have left the match."))

    def notices(self) -> list[str]:
        shared = self.shared
        if notices := super().notices():
            return notices
        if shared.is_catching_up:
            return [Text("Catching up...")]
        absent = shared.absent_seats
        notices = [Text("You are watching")] if self.is_watching else []
        notices += [
            Text("{name} is away", name=self.names[seat]) for seat in absent if seat != self.seat
        ]
        if self._waited_seconds > QUIET_WAIT_SECONDS:
            others = [name for seat, name in enumerate(self.names) if seat != self.seat]
            is_one = len(others) == 1 and not absent
            notices.append(
                Text("Waiting for {name}", name=others[0])
                if is_one
                else Text("Waiting for the others")
            )
        return notices

    def draw_run(self, canvas: Canvas, place: Rect, between: float) -> None:
        # While the run is hurried on, its view is left behind and would show a muddle.
        if not self.shared.is_catching_up:
            super().draw_run(canvas, place, between)

    @property
    def _has_played_everything(self) -> bool:
        lane = self.log.lanes[0]
        return self.shared.rollback.confirmed >= lane.ticks + lane.remaining

    def _tell_the_maker(self) -> None:
        if not self._has_told_the_maker and (failure := self._shared_session.view_failure):
            self._has_told_the_maker = True
            self.cabinet.platform.report(failure)

    def _end(self) -> None:
        if self._has_ended:
            return
        self._has_ended = True
        session, screens = self.session, self.cabinet.screens
        winner = session.run.winner
        has_lost = winner not in (None, self.seat)
        # The time or the count is the winner's, so it must not become a loser's record.
        is_trial = ranking_of(session.run.game.mode).is_lowest_best
        if not self.is_watching and not (is_trial and has_lost):
            # Where seats compete for points, the run's one score is the first seat's.
            signer = self.seat if is_trial or winner is None else 0
            self.store_score(session.match, self._initials_of(signer))
        screens.leave(screens.above(self), MatchResult(self))

    def _initials_of(self, seat: int | None) -> str:
        if seat is None or seat == self.seat:
            return self.cabinet.settings.initials
        return self.names[seat].ljust(3)
