"""The bar above the board, and the texts that each mode shows for a bite, a win and a run."""

from collections.abc import Callable
from math import ceil

import arcadekit as ak
from games.snake import atlas
from games.snake.contests import NAMES, Duel
from games.snake.events import Won
from games.snake.modes import Food
from games.snake.rules import Snake

MIDDLE, Y = 460, 621
METER_X = 616


def scoreboard_for(view: ak.View[Snake]) -> "Scoreboard":
    if isinstance(view.game.contest, Duel):
        return DuelBoard(view, view.game.contest)
    return StagesBoard(view) if view.game.stage.quota else SoloBoard(view)


class Scoreboard:
    """Score on the left and best on the right. Each subclass fills the middle."""

    def __init__(self, view: ak.View[Snake]) -> None:
        self.view, self.game = view, view.game
        self.counted = self.game.score
        self.readings: list[tuple[ak.Label, ak.Readout]] = []
        self.score = ak.Readout(lambda: f"{self.counted:05}", 210, Y, align="right")
        self.add(
            ak.Actor(480, 620, image="scoreboard"),
            ak.Label("SCORE", 18, Y, color="lime", align="left"),
            self.score,
            ak.Label("BEST", 710, Y, color="gold", align="left"),
            ak.BestScore(
                lambda: self.counted, view.best, 902, Y, "{:05}", color="silver", align="right"
            ),
        )
        self.add_headlines()

    def add_headlines(self) -> None:
        """An upright phone shows these above the board, since the bar is tiny there."""
        view = self.view
        view.headline("SCORE", lambda: self.counted, "lime")
        view.headline("LENGTH", lambda: self.game.snakes[0].length)
        view.headline("BEST", lambda: max(self.counted, view.best), "gold")

    def add(self, *actors: ak.Actor) -> None:
        for actor in actors:
            self.view.spawn(actor, ak.Layer.SCOREBOARD)

    def add_reading(self, caption: str, x: float, read: Callable[[], object]) -> None:
        label = ak.Label(caption, x, Y, color="sky", align="left")
        reading = ak.Readout(read, x, Y, align="left")
        self.add(label, reading)
        self.readings.append((label, reading))

    def update(self) -> None:
        self.counted += ceil((self.game.score - self.counted) / 6)
        self.score.color = "white" if self.counted == self.game.score else "yellow"
        # A caption's width depends on the language, which the player may change in a pause.
        for label, reading in self.readings:
            reading.place(label.x + label.width + 12, Y)

    def gain(self, food: Food) -> int:
        """The number that floats up from a bite."""
        return food.points

    def tag(self, seat: int) -> str:
        """What is written over a snake before it moves."""
        return ""

    def result(self, event: Won) -> str:
        return ak.Text("Stage Clear!\n+{n} point", "Stage Clear!\n+{n} points", n=event.points)

    def award(self) -> tuple[ak.Frame, str]:
        game = self.game
        if len(game.mode.stages) > 1:
            return atlas.FOODS["bonus"][0], ak.Text("Stage {n}", n=game.stage_index + 1)
        caption = ak.Text("Length {n}", n=game.snakes[0].length)
        return atlas.FOODS[game.mode.menu[0].kind][0], caption


class SoloBoard(Scoreboard):
    def __init__(self, view: ak.View[Snake]) -> None:
        super().__init__(view)
        game = self.game
        self.add_reading(ak.Text("LENGTH"), 246, lambda: game.snakes[0].length)
        if game.mode.speed_up:
            top, colors = game.mode.top_speed_score, ("lime", "lime", "yellow", "orange", "red")
            self.add(
                ak.Label("SPEED", 484, Y, color="sky", align="left"),
                ak.Meter(lambda: 0.1 + 0.9 * game.score / top, METER_X, Y, colors=colors),
            )
        else:
            self.add_reading(ak.Text("EATEN"), 558, lambda: game.eaten)


class StagesBoard(Scoreboard):
    def __init__(self, view: ak.View[Snake]) -> None:
        super().__init__(view)
        game, lives = self.game, self.game.mode.lives
        self.add_reading(ak.Text("STAGE"), 246, lambda: game.stage_index + 1)
        self.add(
            ak.IconRow(lambda: game.lives, 384, Y, pitch=min(22, 66 // lives), slots=lives),
            ak.Actor(470, Y, image=atlas.BERRY),
            ak.Readout(lambda: f"{game.eaten}/{game.stage.quota}", 546, Y, align="right"),
            ak.Meter(lambda: game.eaten / max(game.stage.quota, 1), METER_X, Y),
        )

    def add_headlines(self) -> None:
        view, game = self.view, self.game
        view.headline("SCORE", lambda: self.counted, "lime")
        view.headline("TO EAT", lambda: max(0, game.stage.quota - game.eaten))
        view.headline("LIVES", lambda: game.lives, "coral")


class DuelBoard(Scoreboard):
    """The clock, and either side of it each snake's badge, length and rounds won."""

    def __init__(self, view: ak.View[Snake], duel: Duel) -> None:
        self.duel = duel
        super().__init__(view)
        self.clock = ak.Readout(lambda: f"{ceil(duel.ticks_left / 60):02}", MIDDLE, Y, align="left")
        self.add(ak.Actor(MIDDLE - 18, Y, image=atlas.CLOCK), self.clock)
        if duel.mode.players == 2:
            self.badges = [self.add_seat(0, 250, 38, 80, 20), self.add_seat(1, 670, -38, -80, -20)]
        else:
            places = (248, 346, 504, 602)[: duel.mode.players]
            self.badges = [self.add_seat(n, x, 28, 51, 11, 0.5) for n, x in enumerate(places)]

    def add_headlines(self) -> None:
        view, duel = self.view, self.duel
        # Someone who only watches has no seat, and follows the first snake.
        seat = view.local_seats[0] if view.local_seats else 0
        view.headline("LENGTH", lambda: self.game.snakes[seat].length, atlas.SKINS[seat].colors[0])
        view.headline("TIME", lambda: ceil(duel.ticks_left / 60))
        view.headline("ROUNDS", lambda: "-".join(map(str, duel.wins)), "gold")

    def add_seat(
        self, seat: int, x: float, to_length: float, to_pips: float, pitch: float, size: float = 1
    ) -> ak.Actor:
        game, skin = self.game, atlas.SKINS[seat]
        badge = ak.Actor(x, Y, image=skin.badge)
        length = ak.Readout(
            lambda: game.snakes[seat].length, x + to_length, Y, color=skin.colors[0]
        )
        pips = ak.IconRow(
            lambda: self.duel.wins[seat], x + to_pips, Y, skin.pip,
            pitch=pitch, slots=game.mode.rounds // 2 + 1, empty=atlas.EMPTY_PIP, scale=size,
        )  # fmt: skip
        self.add(badge, length, pips)
        return badge

    def update(self) -> None:
        super().update()
        self.clock.color = "white" if self.duel.ticks_left > 600 else "coral"
        for badge, snake in zip(self.badges, self.game.snakes, strict=True):
            badge.alpha = 1 if snake in self.game.on_board else 0.25

    def gain(self, food: Food) -> int:
        return food.segments

    def tag(self, seat: int) -> str:
        return self.view.seat_names[seat]

    def result(self, event: Won) -> str:
        result = ak.Text("Drawn Round")
        if event.seat is not None:
            result = ak.Text("{color} Scores!", color=NAMES[event.seat])
        if self.duel.ticks_left:
            return result
        return ak.Text("{result}\nTime is up, so length decides", result=result)

    def award(self) -> tuple[ak.Frame, str]:
        wins = self.duel.wins
        caption = ak.Text("Rounds {wins}", wins="-".join(map(str, wins)))
        if len(wins) == 2:
            caption = ak.Text("Rounds {first} to {second}", first=wins[0], second=wins[1])
        return atlas.SKINS[wins.index(max(wins))].face.happy, caption
