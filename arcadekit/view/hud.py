"""The default scoreboard."""

from arcadekit.core.actors import Actor, Layer
from arcadekit.core.events import LivesChanged, ScoreChanged
from arcadekit.core.game import Game
from arcadekit.view.effects import Effects

MAX_HEARTS = 8


class Hud:
    """Score on the left, best on the right, and hearts below in a game with several lives."""

    def __init__(self, view: Effects, game: Game, best: int, scale: int) -> None:
        self._view, self._scale, self._best = view, scale, best
        width, height = game.size
        margin, self._top = 6 * scale, height - 9 * scale
        caption = view.label("SCORE", margin, self._top, scale=scale, color="sky", align="left")
        left = margin + caption.width + 4 * scale
        self._score = view.label("", left, self._top, scale=scale, align="left")
        self._record = view.label(
            "", width - margin - 18 * scale, self._top, scale=scale, color="gold", align="right"
        )
        self._hearts = view.group(Layer.SCOREBOARD)
        self._show_score(game.score)
        view.on(ScoreChanged, lambda event: self._show_score(event.score))
        view.on(LivesChanged, lambda event: self._lives_changed(event, game))
        if game.start_lives > 1:
            self._show_lives(game.lives)

    def _show_score(self, score: int) -> None:
        self._score.text = score = int(score)
        self._record.text = f"BEST {max(score, self._best)}"

    def _lives_changed(self, event: LivesChanged, game: Game) -> None:
        if event.change < 0 and len(self._hearts):
            lost = list(self._hearts)[-1]
            lost.vy = self._scale
            self._view.particle(lost, 30, gravity=0.1 * self._scale, spin=6, layer=Layer.SCOREBOARD)
        if game.start_lives > 1 or event.lives > 1 or len(self._hearts):
            self._show_lives(event.lives)

    def _show_lives(self, lives: int) -> None:
        self._hearts.clear()
        scale = self._scale
        for index in range(min(lives, MAX_HEARTS)):
            x, y = (10.5 + 11 * index) * scale, self._top - 13 * scale
            self._hearts.add(Actor(x, y, image="heart", scale=scale / self._view.pixel))
