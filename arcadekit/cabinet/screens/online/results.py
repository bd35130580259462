"""How a match or a race came out, and the way to a rematch."""

from collections.abc import Sequence
from dataclasses import replace

from arcadekit.cabinet.screens.end import draw_result, winner_sentence
from arcadekit.cabinet.screens.menu import Item, Menu
from arcadekit.cabinet.screens.online.online_run import OnlineRun
from arcadekit.cabinet.screens.online.players import members_of
from arcadekit.cabinet.screens.online.racers import Runner, standings
from arcadekit.cabinet.screens.viewer import Viewer
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.run_result import result_of
from arcadekit.core.text import Text, joined
from arcadekit.online import messages as m
from arcadekit.online.endings import explain_outcome
from arcadekit.replay.replay import Replay

RESULT_HEIGHT, TABLE_ROW = 44, 14


class _Outcome(Menu):
    width = 200
    hint_lines = 1
    breaks_in = True
    dims = False
    roomy = False
    opacity = 0.94

    def __init__(self, play: OnlineRun) -> None:
        super().__init__(play.cabinet)
        self._play, self._room = play, play.room

    def items(self) -> list[Item]:
        if self._room.is_host:
            rematch = Item(Text("Rematch"), self._play.orders.rematch, hint=self._who_has_asked())
        elif self._has_asked:
            rematch = Item(Text("Ask for a rematch"), value="★", hint=Text("The host starts it"))
        else:
            rematch = Item(Text("Ask for a rematch"), self._ask, hint=self._who_has_asked())
        return [
            rematch,
            Item(Text("Watch replay"), self._watch, hint=Text("A rematch will fetch you")),
            Item(Text("Lobby"), self.back, hint=Text("Back to the room")),
        ]

    def back(self) -> None:
        self.cabinet.speaker.play("back")
        self.cabinet.screens.leave(self._play)

    @property
    def _has_asked(self) -> bool:
        state = self._room.state
        return any(
            each.wants_rematch for each in self._room.present if state and each.id == state.you
        )

    def _who_has_asked(self) -> str:
        names = [name for name, member in members_of(self._room) if member.wants_rematch]
        if not names:
            return Text("The same again") if self._room.is_host else Text("The host starts it")
        if len(names) == 1:
            return Text("{name} wants a rematch", name=names[0])
        return Text("{n} wants a rematch", "{n} want a rematch", n=len(names))

    def _ask(self) -> None:
        self._room.send(m.WantRematch())

    def _watch(self) -> None:
        session = self._play.session
        # A copy, since a racer who was away may come back and add to it.
        replay = Replay.from_bytes(session.sealed().to_bytes(), session.replay.name)
        self.cabinet.screens.push(Viewer(self.cabinet, session.entry, replay))


class MatchResult(_Outcome):
    def __init__(self, play: OnlineRun) -> None:
        super().__init__(play)
        session = play.session
        banner = play.cabinet.language.translate(session.run.banner)
        self.heading = winner_sentence(session) or banner.partition("\n")[0]
        self._result = result = result_of(session.run)
        is_contested = session.run.winner is not None and not result.ranking.is_lowest_best
        if is_contested and play.seat != 0:
            # The points are the first seat's, and would be taken for this player's own.
            self._result = replace(result, amount=None)

    def summary(self) -> str:
        return "" if self._result.amount is None else joined("", (self._result.text, "."))

    def body_height(self, width: int) -> int:
        return 0 if self._result.amount is None else RESULT_HEIGHT

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        ranking, amount, x = self._result.ranking, self._result.amount, left + width // 2
        if amount is not None:
            canvas.text(ranking.caption, x, top + 5, canvas.colors.hint, width=width - 20)
            draw_result(canvas, ranking.figure(amount), x, top + 23, width - 20, canvas.colors.text)


class RaceResult(_Outcome):
    """The table stays live, since somebody who is away may come back and play on."""

    def __init__(self, play: OnlineRun, runners: Sequence[Runner], own: Runner | None) -> None:
        super().__init__(play)
        self._runners, self._own = runners, own
        self.update(0)
        if self._winners == [own]:
            self.cabinet.speaker.play("record")

    def update(self, seconds: float) -> None:
        winners = self._winners
        if explain_outcome(self._play.log.outcome):
            self.heading = Text("Race ended")
        elif winners == [self._own]:
            self.heading = Text("You win!")
        else:
            self.heading = (
                Text("{name} wins!", name=winners[0].name) if len(winners) == 1 else Text("A tie")
            )

    def summary(self) -> str:
        rows = standings(self._runners)
        return joined(
            " ",
            (
                Text(
                    "{place}. {name} {result}.", place=place, name=runner.name, result=runner.figure
                )
                for place, runner in rows
            ),
        )

    def body_height(self, width: int) -> int:
        return len(self._runners) * TABLE_ROW + 6

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        for index, (place, runner) in enumerate(standings(self._runners)):
            y = top + 7 + index * TABLE_ROW
            if runner is self._own:
                canvas.box(left + 6, y - 7, width - 12, TABLE_ROW, canvas.colors.text, 0.12)
            canvas.text(
                f"{place}.",
                left + 24,
                y,
                canvas.colors.heading if place == 1 else canvas.colors.muted,
                "right",
            )
            canvas.text(runner.name, left + 30, y, canvas.colors.readable(runner.color), "left")
            canvas.text(self._remark_on(runner), left + 58, y, canvas.colors.faint, "left")
            canvas.text(
                runner.figure, left + width - 14, y, canvas.colors.text, "right", width=width // 2
            )

    @property
    def _winners(self) -> list[Runner]:
        return [runner for place, runner in standings(self._runners) if place == 1]

    def _remark_on(self, runner: Runner) -> str:
        if runner.run.over or self._play.log.outcome is m.Outcome.STOPPED:
            return ""
        return Text("away") if runner.is_away else Text("playing")
