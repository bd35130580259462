"""How Snake looks and sounds."""

import arcadekit as ak
from games.snake import atlas
from games.snake.banner import Banner
from games.snake.board import Cell
from games.snake.events import Ate, BonusServed, Crashed, Steered, Teleported, Won
from games.snake.pantry import Pantry
from games.snake.puppet import Puppet
from games.snake.rules import NAMES, Snake
from games.snake.scenery import ANGLES, HUD_HEIGHT, MARKS, Scenery
from games.snake.scoreboard import Scoreboard

STAGES_A_THEME = 3
CRUMBS = {
    "small": ("red", "coral", "cream"),
    "large": ("red", "pink", "lime"),
    "star": ("gold", "yellow", "white"),
    "bonus": ("cyan", "white", "sky"),
}
BITE_SOUNDS = {"small": "eat", "large": "eat_large", "star": "eat_large", "bonus": "bonus"}
CONFETTI = ("yellow", "pink", "cyan", "lime", "white")


class SnakeView(ak.View[Snake]):
    pixel = 2
    background = "forest"
    hud = False
    music = "music"
    jingles = {ak.Phase.TEXT_INTRO: "ready"}
    gestures = True

    def setup(self) -> None:
        self.marks: ak.Group[ak.Actor] = self.group(MARKS)
        self.hints = self.group(MARKS)
        self.banner = Banner(self)
        self.scoreboard = Scoreboard(self)
        self.set_scene()
        self.on(Steered, lambda event: self.sound("turn", 0.5, 1 - 0.2 * event.seat))
        self.on(Ate, self.bite)
        self.on(Teleported, self.teleport)
        self.on(BonusServed, self.announce_bonus)
        self.on(Crashed, self.crash)
        self.on(Won, self.celebrate)
        self.every(16, lambda: self.scenery.drift_mote())

    def update(self) -> None:
        self.keep_up()
        for puppet in self.puppets:
            puppet.update()
        self.aim_camera(cut=self.puppets[0].jumped)
        self.scenery.show_what_is_in_sight()
        self.pantry.update()
        self.scoreboard.update()
        if self.game.steps or self.game.halted:
            self.hints.clear()

    def tap(self, x: float, y: float) -> ak.Button | None:
        """Turn toward the side of the head that was tapped."""
        head_x, head_y = self.scenery.on_screen(self.puppets[0].head.actor)
        if self.game.snakes[0].last_heading[0]:
            return ak.Button.UP if y > head_y else ak.Button.DOWN if y < head_y else None
        return ak.Button.RIGHT if x > head_x else ak.Button.LEFT if x < head_x else None

    def show_banner(self, text: str) -> None:
        self.keep_up()
        self.banner.show(
            text, [self.scenery.on_screen(puppet.head.actor)[1] for puppet in self.puppets]
        )

    def award(self) -> tuple[ak.Frame, str]:
        game = self.game
        if game.is_duel:
            green, orange = game.wins
            return atlas.SKINS[orange > green].face.happy, f"Rounds {green} to {orange}"
        if len(game.mode.stages) > 1:
            return atlas.FOODS["bonus"][0], f"Stage {game.stage_index + 1}"
        return atlas.FOODS[game.mode.menu[0].kind][0], f"Length {game.snakes[0].length}"

    def aim_camera(self, cut: bool) -> None:
        """Follow the first snake through a maze that is larger than the screen."""
        head = self.puppets[0].head.actor
        self.follow(head)
        if cut:
            (width, height), (world_width, world_height) = self.size, self.world_size
            x = ak.clamp(head.x, width / 2, world_width - width / 2)
            self.camera.place(x, ak.clamp(head.y, height / 2, world_height - height / 2))

    # The scene is made anew for each life, stage and round.

    def keep_up(self) -> None:
        if self.puppets[0].snake is not self.game.snakes[0]:
            self.clear_scene()
            self.set_scene()

    def set_scene(self) -> None:
        game = self.game
        theme = atlas.THEMES[game.stage_index // STAGES_A_THEME % len(atlas.THEMES)]
        self.background = theme.ground
        self.scenery = Scenery(self, game.board, theme)
        self.world_size = self.scenery.world_size
        self.pantry = Pantry(self.scenery)
        self.puppets = [Puppet(self.scenery, seat) for seat in range(len(game.snakes))]
        self.aim_camera(cut=True)
        for seat, puppet in enumerate(self.puppets):
            if puppet.snake.crash:
                self.mark_crash(puppet, puppet.snake.crash)
            self.point_the_way(seat)

    def clear_scene(self) -> None:
        self.scenery.remove()
        self.pantry.remove()
        for puppet in self.puppets:
            puppet.remove()
        self.marks.clear()
        self.hints.clear()

    def point_the_way(self, seat: int) -> None:
        """Until the first step, show where each snake will go and whose it is."""
        snake, scenery = self.game.snakes[seat], self.scenery
        ahead = scenery.board.beside(snake.head, snake.heading)
        self.hints.add(scenery.put(atlas.POINTER, ahead, MARKS, ANGLES[snake.heading]))
        if self.game.is_duel:
            x, y = scenery.centre(snake.head)
            color = atlas.SKINS[seat].colors[0]
            self.hints.add(ak.Label(f"P{seat + 1}", x, y + scenery.cell_size, color=color))

    # What passes

    def bite(self, event: Ate) -> None:
        morsel, kind = self.pantry.morsels.pop(event.cell), event.food.kind
        self.puppets[event.seat].meals.add(event.cell)
        zoom, rung = self.scenery.zoom, self.game.eaten % 8

        def swallow() -> None:
            morsel.remove()
            self.burst(morsel.x, morsel.y, CRUMBS[kind], count=14, speed=5 * zoom, size=6 * zoom)
            text = f"+{event.food.segments if self.game.is_duel else event.food.points}"
            color = "cyan" if kind == "bonus" else "white"
            # It rises as it fades, and must stop short of the scoreboard.
            y = min(morsel.y + 24, self.world_size[1] - HUD_HEIGHT - 56)
            self.popup(morsel.x, y, text, color, 2 if kind == "small" else 3)
            self.sound(BITE_SOUNDS[kind], pitch=1 + rung * 0.03)

        # The head is still gliding there.
        self.after(round(self.game.step_ticks * 0.6), swallow)

    def teleport(self, event: Teleported) -> None:
        for cell in (event.cell, self.game.board.portals[event.cell]):
            self.sparkle(cell, ("white", "cyan", "pink"))
        self.sound("portal")

    def announce_bonus(self, event: BonusServed) -> None:
        self.sparkle(event.cell, CRUMBS["bonus"])
        self.sound("bonus_appear")

    def sparkle(self, cell: Cell, colors: tuple[str, ...]) -> None:
        self.burst(*self.scenery.centre(cell), colors, count=16, speed=5 * self.scenery.zoom)

    def crash(self, event: Crashed) -> None:
        puppet, zoom = self.puppets[event.seat], self.scenery.zoom
        mark = self.mark_crash(puppet, event.cell)
        mark.scale = 2.5 * zoom
        self.tween(mark, 10, scale=zoom)
        self.burst(mark.x, mark.y, ("white", "silver", "yellow"), count=24, speed=8, size=6)
        self.shake(9)
        self.sound("crash")
        self.script(puppet.ripple(puppet.skin.colors, tint="silver"))

    def mark_crash(self, puppet: Puppet, cell: Cell) -> ak.Actor:
        self.script(puppet.see_stars())
        return self.marks.add(self.scenery.put(atlas.CRASH_MARK, cell, MARKS))

    def celebrate(self, event: Won) -> None:
        game = self.game
        if event.seat is not None:
            puppet = self.puppets[event.seat]
            puppet.happy = True
            self.script(puppet.ripple(CONFETTI))
        if game.is_duel:
            result = "Drawn Round" if event.seat is None else f"{NAMES[event.seat]} Scores!"
            timed_out = game.round_ticks_left == 0
            self.show_banner(f"{result}\nTime is up, so length decides" if timed_out else result)
        elif not self.run.over:
            self.show_banner(f"Stage Clear!\n+{event.points} points")
        if event.seat is not None and not self.run.over:
            self.after(12, lambda: self.sound("clear"))
