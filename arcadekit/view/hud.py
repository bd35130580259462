"""The default scoreboard."""

from typing import Any

from arcadekit.core.actors import Actor, Layer
from arcadekit.core.events import LivesChanged
from arcadekit.core.modes import ranking_of
from arcadekit.core.results import UNRANKED
from arcadekit.core.run import Run
from arcadekit.core.run_result import result_so_far
from arcadekit.core.text import Text
from arcadekit.render.presenter import Headline
from arcadekit.view.effects import Effects
from arcadekit.view.widgets.gauges import IconRow
from arcadekit.view.widgets.readouts import BestScore, Readout

MAX_HEARTS = 8
HEART_PITCH = 11


class Hud:
    """The result on the left, the best on the right, and below them hearts for several lives."""

    def __init__(self, view: Effects, run: Run[Any], best: int, scale: int) -> None:
        game = run.game
        self._view, self._run, self._game, self._scale = view, run, game, scale
        self._ranking, self._best = ranking_of(game.mode), best
        self._hearts = min(game.lives, MAX_HEARTS) if game.start_lives > 1 else 0
        top = game.size[1] - 9 * scale
        self.headlines = [
            Headline(Text("LIVES"), lambda: game.lives if self._hearts else None, "coral")
        ]
        if self._ranking != UNRANKED:
            self._show_result(top)
        x, y, pitch = 10.5 * scale, top - 13 * scale, HEART_PITCH * scale
        self._row = IconRow(lambda: self._hearts, x, y, pitch=pitch, scale=scale / view.pixel)
        view.spawn(self._row, Layer.SCOREBOARD)
        view.on(LivesChanged, self._lives_changed)

    def _show_result(self, top: int) -> None:
        view, scale, caption = self._view, self._scale, self._ranking.caption
        margin = 6 * scale
        label = view.label(caption, margin, top, scale=scale, color="sky", align="left")

        def read_figure() -> str:
            # The caption's width changes if the player changes the language during the run.
            figure.x = margin + label.width + 4 * scale
            return self._figure()

        left = margin + label.width + 4 * scale
        figure = Readout(read_figure, left, top, scale=scale, align="left")
        right = self._game.size[0] - margin - 18 * scale
        record: Readout
        if self._ranking.is_lowest_best:
            record = Readout(self._captioned_best, right, top, scale=scale, color="gold")
        else:
            record = BestScore(
                self._amount, self._best, right, top, scale=scale, color="gold", beaten_color="gold"
            )
        record.align = "right"
        view.spawn(figure, Layer.SCOREBOARD)
        view.spawn(record, Layer.SCOREBOARD)
        self.headlines.insert(0, Headline(caption, self._figure, "sky"))
        self.headlines.append(Headline(Text("BEST"), self._best_figure, "gold"))

    def _amount(self) -> Any:
        return result_so_far(self._run).amount

    def _figure(self) -> str:
        return self._ranking.figure(self._amount())

    def _best_figure(self) -> str | None:
        """A score is the best as soon as it passes the old one. A time or a count must finish."""
        if not self._ranking.is_lowest_best:
            return self._ranking.figure(max(self._amount(), self._best))
        return self._ranking.figure(self._best) if self._best else None

    def _captioned_best(self) -> str | None:
        figure = self._best_figure()
        return figure and Text("BEST {result}", result=figure)

    def _lives_changed(self, event: LivesChanged) -> None:
        if event.change < 0 < self._hearts:
            self._drop_heart()
        if self._game.start_lives > 1 or event.lives > 1 or self._hearts:
            self._hearts = max(0, min(event.lives, MAX_HEARTS))

    def _drop_heart(self) -> None:
        row, scale = self._row, self._scale
        x = row.x + (self._hearts - 1) * HEART_PITCH * scale
        heart = Actor(x, row.y, vy=scale, image=row.image, scale=row.scale)
        self._view.particle(heart, 30, gravity=0.1 * scale, spin=6, layer=Layer.SCOREBOARD)
