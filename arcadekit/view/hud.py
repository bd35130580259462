"""The default scoreboard."""

from typing import Any

from arcadekit.core.actors import Actor, Layer
from arcadekit.core.events import LivesChanged
from arcadekit.core.modes import traits_of
from arcadekit.core.results import points, time_text
from arcadekit.core.run import Run
from arcadekit.render.presenter import Headline
from arcadekit.view.effects import Effects
from arcadekit.view.widgets.gauges import IconRow
from arcadekit.view.widgets.readouts import BestScore, Readout

MAX_HEARTS = 8
HEART_PITCH = 11


class Hud:
    """Score on the left, best on the right, and hearts below in a game with several lives."""

    def __init__(self, view: Effects, run: Run[Any], best: int, scale: int) -> None:
        game, is_timed = run.game, traits_of(run.game.mode).timed
        self._view, self._game, self._scale = view, game, scale
        self._hearts = min(game.lives, MAX_HEARTS) if game.start_lives > 1 else 0
        width, height = game.size
        margin, top = 6 * scale, height - 9 * scale
        caption = view.label(
            "TIME" if is_timed else "SCORE", margin, top, scale=scale, color="sky", align="left"
        )
        left, right = margin + caption.width + 4 * scale, width - margin - 18 * scale
        score = Readout(
            (lambda: time_text(run.time)) if is_timed else self._score,
            left,
            top,
            scale=scale,
            align="left",
        )
        record: Readout = BestScore(
            self._score, best, right, top, scale=scale, color="gold", beaten_color="gold"
        )
        if is_timed:
            record = Readout(
                lambda: f"BEST {time_text(best)}" if best else None,
                right,
                top,
                scale=scale,
                color="gold",
            )
        record.align = "right"
        x, y, pitch = 10.5 * scale, top - 13 * scale, HEART_PITCH * scale
        self._row = IconRow(lambda: self._hearts, x, y, pitch=pitch, scale=scale / view.pixel)
        for widget in (score, record, self._row):
            view.spawn(widget, Layer.SCOREBOARD)
        view.on(LivesChanged, self._lives_changed)

        def best_so_far() -> object:
            if is_timed:
                return time_text(best) if best else None
            return max(self._score(), best)

        self.headlines = [
            Headline(str(caption.text), score.read, "sky"),
            Headline("LIVES", lambda: game.lives if self._hearts else None, "coral"),
            Headline("BEST", best_so_far, "gold"),
        ]

    def _score(self) -> Any:
        return points(self._game.score)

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
