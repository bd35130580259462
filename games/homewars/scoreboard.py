"""Score, CPUs and chain on top, a boss's health, and each player's bombs and weapons below."""

import arcadekit as ak
from games.homewars.actors import HEIGHT, MIDDLE, WIDTH
from games.homewars.campaign import CampaignDirector
from games.homewars.levels import LEVELS
from games.homewars.rules import HomeWars
from games.homewars.sprites import BUGS, CHEER, COMPUTERS

TOP, BOTTOM = HEIGHT - 18, 11
BOSS_Y, BOSS_BAR = TOP - 37, 280
CHIP_X = WIDTH - 56
"""Where the row of CPUs starts. The corner to its right is left for the pause button."""

View = ak.View[HomeWars]


def scoreboard_for(view: View) -> "Scoreboard":
    director = view.game.director
    if isinstance(director, CampaignDirector):
        return CampaignBoard(view, director)
    return Scoreboard(view)


class Scoreboard:
    """The scoreboard of the endless mode. The campaign's adds to it."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.game = game = view.game
        slots = game.start_lives
        self.add(
            ak.Actor(MIDDLE, HEIGHT - 21, image="panel"),
            ak.Readout(lambda: f"{game.score:07}", 100, TOP, align="right"),
            ak.Label("HI", 120, TOP, color="gray", align="left"),
            ak.BestScore(
                lambda: game.score, view.best, 146, TOP, "{:07}", color="silver", align="left"
            ),
            ak.IconRow(
                lambda: game.lives, CHIP_X, TOP, "icon_cpu", pitch=-28, slots=slots, empty="socket"
            ),
        )

    def add(self, *actors: ak.Actor) -> None:
        for actor in actors:
            self.view.spawn(actor, ak.Layer.SCOREBOARD)

    @property
    def level(self) -> int:
        """The level whose scenery is shown. An endless run moves to the next every minute."""
        return 1 + self.view.run.tick // 3600 % len(LEVELS)

    def update(self) -> None:
        pass

    def award(self) -> tuple[ak.Frame, str] | None:
        return None


class CampaignBoard(Scoreboard):
    def __init__(self, view: View, director: CampaignDirector) -> None:
        super().__init__(view)
        self.director = director
        self.health = 0.0
        """The share of the boss's bar that is filled. It rises as the boss comes in."""
        self.bombs = [self.add_weapons(seat, 6 + 306 * seat) for seat in range(director.crew)]
        self.notches = [
            ak.Actor(0, BOSS_Y - 11, 4, 6, image="flat", color="gold")
            for _ in range(max(len(level.phases) for level in LEVELS) - 1)
        ]
        self.add(
            ak.Readout(self.level_text, MIDDLE - 18, BOTTOM, color="silver", align="right"),
            ak.Gauge(self.waves_sent, MIDDLE + 16, BOTTOM, 52, 6, color="sky"),
            ak.Readout(self.multiplier, 50, TOP - 41, scale=3, color="yellow"),
            ak.Gauge(self.chain_left, 50, TOP - 61, 40, 4, color="yellow"),
            ak.Gauge(lambda: self.health or None, MIDDLE, BOSS_Y, BOSS_BAR, 18, color="crimson"),
            *self.notches,
            ak.Readout(self.boss_name, MIDDLE, BOSS_Y),
        )

    def add_weapons(self, seat: int, left: float) -> ak.Actor:
        """One player's bombs, and the time left of each weapon. Returns the bomb's icon."""

        def has(name: str) -> int | None:
            return next((getattr(p, name) for p in self.game.players if p.seat == seat), None)

        def add_timer(name: str, x: float, color: str) -> None:
            def time_left() -> float | None:
                return ticks / self.game.mode.power_ticks if (ticks := has(name)) else None

            icon = ak.IconRow(lambda: bool(has(name)), x, BOTTOM + 1, f"icon_{name}")
            self.add(icon, ak.Gauge(time_left, x + 30, BOTTOM, 28, 6, color=color))

        bomb = ak.Actor(left + 12, BOTTOM + 1, image="icon_bomb")
        self.add(bomb, ak.Readout(lambda: has("bombs"), left + 26, BOTTOM, align="left"))
        add_timer("spread", left + 62, "lime")
        add_timer("rapid", left + 122, "yellow")
        return bomb

    def boss_name(self) -> str | None:
        director = self.director
        return self.view.translate(director.level.boss).upper() if director.boss else None

    def level_text(self) -> str:
        return f"{self.level}/{len(LEVELS)}"

    def waves_sent(self) -> float:
        return self.director.waves_sent / len(self.director.level.waves)

    def multiplier(self) -> str | None:
        return f"×{self.game.multiplier}" if self.game.multiplier > 1 else None

    def chain_left(self) -> float | None:
        game = self.game
        return game.chain_left / game.mode.chain_ticks if game.multiplier > 1 else None

    @property
    def level(self) -> int:
        return self.director.number

    def update(self) -> None:
        alphas = {player.seat: 1 if player.bombs else 0.4 for player in self.game.players}
        for seat, bomb in enumerate(self.bombs):
            bomb.alpha = alphas.get(seat, 0)
        boss = self.director.boss
        self.health = min(self.health + 0.02, boss.hits / boss.health) if boss else 0
        phases = boss.phases if boss else 1
        for index, notch in enumerate(self.notches, 1):
            notch.alpha = index < phases
            notch.place(round(MIDDLE + BOSS_BAR * (index / phases - 0.5)), notch.y)

    def award(self) -> tuple[ak.Frame, str]:
        if self.view.run.finished:
            return COMPUTERS[0][CHEER], ak.Text("Debugged")
        return BUGS[min(self.level, len(BUGS))][0], ak.Text("Level {n}", n=self.level)
