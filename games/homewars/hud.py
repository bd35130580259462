"""The scoreboard: score, CPUs and chain on top, a boss's health, and each player's kit below."""

from math import ceil

import arcadekit as ak
from games.homewars.actors import HEIGHT, MIDDLE, WIDTH, Player
from games.homewars.campaign import Director
from games.homewars.levels import LEVELS
from games.homewars.rules import HomeWars

TOP, BOTTOM = HEIGHT - 19, 12
LAYER = ak.Layer.SCOREBOARD
LAST_CHIP_X = WIDTH - 56
"""The corner beyond it belongs to the menu button."""

View = ak.View[HomeWars]


def icon(view: View, image: str, x: float, y: float) -> ak.Actor:
    return view.spawn(ak.Actor(x, y, image=image), LAYER)


class Bar:
    """A gauge that empties toward its left end."""

    def __init__(self, view: View, left: float, y: float, w: float, h: float, color: str) -> None:
        self.left, self.width = left, w

        def box(w: float, h: float, color: str, y: float = y) -> ak.Actor:
            actor = ak.Actor(left + self.width / 2, y, w, h, image="flat", color=color)
            return view.spawn(actor, LAYER)

        self.frame = [box(w + 4, h + 4, "ink"), box(w, h, "dusk")]
        self.fill = box(w, h, color)
        self.gloss = box(w, 2, "white", y + h / 2 - 1)

    def show(self, share: float | None) -> None:
        """Fill it from 0 to 1, or hide it."""
        for part in (*self.frame, self.fill):
            part.alpha = share is not None
        self.gloss.alpha = self.fill.alpha * 0.4
        if share is not None:
            for part in (self.fill, self.gloss):
                part.w = 2 * ceil(self.width * share / 2)
                part.place(self.left + part.w / 2, part.y)


class Kit:
    """One player's bombs, and the time left of each weapon."""

    def __init__(self, view: View, left: float) -> None:
        self.power_ticks = view.game.mode.power_ticks
        self.bomb = icon(view, "icon_bomb", left + 12, BOTTOM)
        self.bombs = view.label("", left + 26, BOTTOM - 1, align="left")
        self.weapons = [
            (icon(view, image, x, BOTTOM), Bar(view, x + 16, BOTTOM - 1, 28, 6, color))
            for image, x, color in (
                ("icon_spread", left + 62, "lime"),
                ("icon_rapid", left + 122, "yellow"),
            )
        ]

    def show(self, player: Player | None) -> None:
        self.bomb.alpha = 0 if not player else 1 if player.bombs else 0.4
        self.bombs.text = player.bombs if player else ""
        ticks_left = (player.spread, player.rapid) if player else (0, 0)
        for (picture, bar), ticks in zip(self.weapons, ticks_left, strict=True):
            picture.alpha = ticks > 0
            bar.show(ticks / self.power_ticks if ticks else None)


class Scoreboard:
    def __init__(self, view: View) -> None:
        self.view = view
        self.game = view.game
        icon(view, "panel", MIDDLE, HEIGHT - 21)
        self.score = view.label("", 100, TOP + 1, align="right")
        view.label("HI", 120, TOP + 1, color="gray", align="left")
        self.best = view.label("", 146, TOP + 1, color="silver", align="left")
        slots = range(max(self.game.mode.most_cpus, self.game.start_lives))
        self.chips = [icon(view, "socket", LAST_CHIP_X - 28 * slot, TOP + 1) for slot in slots]

    def update(self) -> None:
        game, best = self.game, self.view.best
        self.score.text = f"{game.score:07}"
        self.best.text = f"{max(best, game.score):07}"
        self.best.color = "yellow" if game.score > best > 0 else "silver"
        for slot, chip in enumerate(self.chips):
            chip.image = "icon_cpu" if slot < game.lives else "socket"
            chip.alpha = slot < max(game.lives, game.start_lives)


class CampaignBoard(Scoreboard):
    def __init__(self, view: View, director: Director) -> None:
        super().__init__(view)
        self.director = director
        self.kits = [Kit(view, 6 + 306 * seat) for seat in range(view.run.seats)]
        self.level = view.label("", MIDDLE - 18, BOTTOM - 1, color="silver", align="right")
        self.progress = Bar(view, MIDDLE - 10, BOTTOM - 1, 52, 6, "sky")
        self.multiplier = view.label("", 50, TOP - 40, scale=3, color="yellow")
        self.chain = Bar(view, 30, TOP - 60, 40, 4, "yellow")
        self.health = Bar(view, MIDDLE - 140, TOP - 36, 280, 18, "crimson")
        self.health_shown = 0.0
        self.notches = [
            view.spawn(ak.Actor(0, TOP - 47, 4, 6, image="flat", color="gold"), LAYER)
            for _ in range(max(len(level.phases) for level in LEVELS) - 1)
        ]
        self.boss_name = view.label("", MIDDLE, TOP - 36)

    def update(self) -> None:
        super().update()
        game, director = self.game, self.director
        players = {player.seat: player for player in game.players}
        for seat, kit in enumerate(self.kits):
            kit.show(players.get(seat))
        self.level.text = f"{director.number}/{len(LEVELS)}"
        self.progress.show(director.waves_sent / len(director.level.waves))
        chained = game.multiplier > 1
        self.multiplier.text = f"×{game.multiplier}" if chained else ""
        self.chain.show(game.chain_left / game.mode.chain_ticks if chained else None)
        self.show_boss()

    def show_boss(self) -> None:
        """The bar fills up as the boss comes in. A notch marks each change of phase."""
        boss = self.director.boss
        self.health_shown = min(self.health_shown + 0.02, boss.hits / boss.health) if boss else 0
        self.health.show(self.health_shown if boss else None)
        self.boss_name.text = self.director.level.boss.upper() if boss else ""
        phases = boss.phases if boss else 1
        for index, notch in enumerate(self.notches, 1):
            notch.alpha = index < phases
            notch.place(round(self.health.left + self.health.width * index / phases), notch.y)
