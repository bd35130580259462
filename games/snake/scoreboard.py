"""The bar above the board: score on the left, best on the right, and the mode in between."""

from math import ceil

import arcadekit as ak
from games.snake import atlas
from games.snake.rules import Snake

MIDDLE, Y = 460, 621
METER_NOTCHES = 10


class Scoreboard:
    def __init__(self, view: ak.View[Snake]) -> None:
        self.view, self.game = view, view.game
        view.spawn(ak.Actor(480, 620, image="scoreboard"), ak.Layer.SCOREBOARD)
        view.label("SCORE", 18, Y, color="lime", align="left")
        view.label("BEST", 710, Y, color="gold", align="left")
        self.score = view.label("", 210, Y, align="right")
        self.best = view.label("", 902, Y, align="right")
        self.counted = self.game.score
        kind = (
            DuelPanel if self.game.is_duel else StagePanel if self.game.stage.quota else SoloPanel
        )
        self.panel = kind(view)

    def update(self) -> None:
        score = self.game.score
        self.counted += ceil((score - self.counted) / 6)
        self.score.text = f"{self.counted:05}"
        self.score.color = "white" if self.counted == score else "yellow"
        self.best.text = f"{max(self.counted, self.view.best):05}"
        self.best.color = "yellow" if score > self.view.best > 0 else "silver"
        self.panel.update()


class Panel:
    def __init__(self, view: ak.View[Snake]) -> None:
        self.view, self.game = view, view.game
        self.setup()

    def setup(self) -> None:
        raise NotImplementedError

    def update(self) -> None:
        raise NotImplementedError

    def icon(self, image: ak.Frame | str, x: float) -> ak.Actor:
        return self.view.spawn(ak.Actor(x, Y, image=image), ak.Layer.SCOREBOARD)

    def reading(self, caption: str, x: float) -> ak.Label:
        """A caption, and after it the label for its value."""
        width = self.view.label(caption, x, Y, color="sky", align="left").width
        return self.view.label("", x + width + 12, Y, align="left")


class Meter:
    def __init__(self, view: ak.View[Snake], left: float) -> None:
        self.notches = [
            view.spawn(ak.Actor(left + 4 + 12 * n, Y, 8, 14, image="flat"), ak.Layer.SCOREBOARD)
            for n in range(METER_NOTCHES)
        ]

    def fill(self, share: float, colors: tuple[str, ...]) -> None:
        for n, notch in enumerate(self.notches):
            lit = n + 1 <= share * METER_NOTCHES
            notch.color = colors[n * len(colors) // METER_NOTCHES] if lit else "slate"
            notch.h = 14 if lit else 6


class SoloPanel(Panel):
    def setup(self) -> None:
        self.length = self.reading("LENGTH", 246)
        self.meter = Meter(self.view, 558) if self.game.mode.speed_up else None
        self.eaten = self.reading("SPEED", 484) if self.meter else self.reading("EATEN", 558)

    def update(self) -> None:
        game = self.game
        self.length.text = game.snakes[0].length
        if self.meter:
            share = 0.1 + 0.9 * game.score / game.mode.top_speed_score
            self.meter.fill(share, ("lime", "lime", "yellow", "orange", "red"))
        else:
            self.eaten.text = game.eaten


class StagePanel(Panel):
    def setup(self) -> None:
        self.stage = self.reading("STAGE", 246)
        pitch = min(22, 66 // self.game.mode.lives)
        self.hearts = [self.icon("heart", 384 + pitch * n) for n in range(self.game.mode.lives)]
        self.icon(atlas.BERRY, 470)
        self.eaten = self.view.label("", 546, Y, align="right")
        self.meter = Meter(self.view, 558)

    def update(self) -> None:
        game = self.game
        self.stage.text = game.stage_index + 1
        self.eaten.text = f"{game.eaten}/{game.stage.quota}"
        self.meter.fill(game.eaten / max(game.stage.quota, 1), ("green", "lime"))
        for n, heart in enumerate(self.hearts):
            heart.alpha = 1 if n < game.lives else 0.15


class DuelPanel(Panel):
    def setup(self) -> None:
        self.lengths, self.pips = [], []
        for skin, side in zip(atlas.SKINS, (-1, 1), strict=True):
            self.icon(skin.badge, MIDDLE + side * 210)
            self.lengths.append(self.view.label("", MIDDLE + side * 172, Y, color=skin.colors[0]))
            to_win = range(self.game.mode.rounds // 2 + 1)
            self.pips.append(
                [self.icon(atlas.EMPTY_PIP, MIDDLE + side * (130 - 20 * n)) for n in to_win]
            )
        self.icon(atlas.CLOCK, MIDDLE - 18)
        self.time = self.view.label("", MIDDLE, Y, align="left")

    def update(self) -> None:
        game = self.game
        seconds = ceil(game.round_ticks_left / 60)
        self.time.text, self.time.color = f"{seconds:02}", "white" if seconds > 10 else "coral"
        for seat, wins in enumerate(game.wins):
            self.lengths[seat].text = game.snakes[seat].length
            for n, pip in enumerate(self.pips[seat]):
                pip.image = atlas.SKINS[seat].pip if n < wins else atlas.EMPTY_PIP
