"""How Snake looks and sounds."""

from textwrap import wrap

import arcadekit as ak
from games.snake import atlas
from games.snake.board import RIGHT, UP, Cell
from games.snake.events import Ate, BonusServed, Crashed, Steered, Teleported, Won
from games.snake.food_sprites import FoodSprites
from games.snake.rules import Snake
from games.snake.scenery import ANGLES, HUD_HEIGHT, MARKS, Scenery
from games.snake.scoreboard import scoreboard_for
from games.snake.snake_sprite import SnakeSprite

STAGES_A_THEME = 3
CRUMBS = {
    "small": ("red", "coral", "cream"),
    "large": ("red", "pink", "lime"),
    "star": ("gold", "yellow", "white"),
    "bonus": ("cyan", "white", "sky"),
}
BITE_SOUNDS = {"small": "eat", "large": "eat_large", "star": "eat_large", "bonus": "bonus"}
TURN_PITCHES = (1, 0.8, 1.2, 0.67)
CONFETTI = ("yellow", "pink", "cyan", "lime", "white")
BANNER_HEIGHTS = (340, 440, 180, 520)
"""The heights at which the middle of a banner may be, best first."""
BANNER_CLEARANCE = 90
HEADING_LETTERS, LINE_LETTERS = 28, 60


class SnakeView(ak.View[Snake]):
    pixel = 2
    background = "forest"
    theme = ak.Theme(panel="pine", text="#f2f7e4", accent="lime")
    hud = False
    music = "music"
    jingles = {ak.Phase.TEXT_INTRO: "ready"}
    gestures = True

    def setup(self) -> None:
        self.fade_music(self.music, 30)
        self.marks: ak.Group[ak.Actor] = self.group(MARKS)
        self.hints = self.group(MARKS)
        self.banners = self.group(ak.Layer.TEXT)
        self.scoreboard = scoreboard_for(self)
        self.set_scene()
        self.on(Steered, lambda event: self.sound("turn", 0.5, TURN_PITCHES[event.seat]))
        self.on(Ate, self.bite)
        self.on(Teleported, self.teleport)
        self.on(BonusServed, self.announce_bonus)
        self.on(Crashed, self.crash)
        self.on(Won, self.celebrate)
        self.every(16, lambda: self.scenery.drift_mote())

    def update(self) -> None:
        self.keep_up()
        for sprite in self.sprites:
            sprite.update()
        self.aim_camera(cut=self.leading_sprite.jumped)
        self.scenery.show_what_is_in_sight()
        self.foods.update()
        self.scoreboard.update()
        if self.game.steps or self.game.halted:
            self.hints.clear()

    def tap(self, x: float, y: float) -> ak.Button | None:
        """Turn toward the side of the head that was tapped."""
        seat = min(self.local_seats, default=0)
        head_x, head_y = self.scenery.on_screen(self.sprites[seat].head.actor)
        if self.game.snakes[seat].last_heading[0]:
            return ak.Button.UP if y > head_y else ak.Button.DOWN if y < head_y else None
        return ak.Button.RIGHT if x > head_x else ak.Button.LEFT if x < head_x else None

    def show_banner(self, text: str) -> None:
        """Show a banner clear of the snakes' heads. A short first line is its heading."""
        self.keep_up()
        self.banners.clear()
        if not text:
            return
        heading, _, rest = self.translate(text).partition("\n")
        if len(heading) > HEADING_LETTERS:
            heading, rest = self.translate(ak.Text("Get Ready!!!")), heading
        heads = [
            self.scenery.on_screen(self.sprites[s.seat].head.actor) for s in self.game.on_board
        ]
        y = max(
            BANNER_HEIGHTS, key=lambda y: min(BANNER_CLEARANCE, *(abs(y - h) for _, h in heads))
        )
        text, width = "\n".join([heading, *wrap(rest, LINE_LETTERS)]), self.size[0]
        banner = self.banners.add(ak.Banner(text, width / 2, y, width))
        if self.run.tick:
            self.script(banner.slide_in())

    def award(self) -> tuple[ak.Frame, str]:
        return self.scoreboard.award()

    @property
    def leading_sprite(self) -> SnakeSprite:
        return self.sprites[self.game.on_board[0].seat]

    def aim_camera(self, cut: bool) -> None:
        """Follow the first snake on the board through a maze that is larger than the screen."""
        head = self.leading_sprite.head.actor
        self.follow(head)
        if cut:
            (width, height), (world_width, world_height) = self.size, self.world_size
            x = ak.clamp(head.x, width / 2, world_width - width / 2)
            self.camera.place(x, ak.clamp(head.y, height / 2, world_height - height / 2))

    # The scene is made anew for each life, stage and round.

    def keep_up(self) -> None:
        if self.sprites[0].snake is not self.game.snakes[0]:
            self.clear_scene()
            self.set_scene()

    def set_scene(self) -> None:
        game = self.game
        theme = atlas.THEMES[game.stage_index // STAGES_A_THEME % len(atlas.THEMES)]
        self.background = theme.ground
        self.scenery = Scenery(self, game.board, theme)
        self.world_size = self.scenery.world_size
        self.foods = FoodSprites(self.scenery)
        self.sprites = [SnakeSprite(self.scenery, seat) for seat in range(len(game.snakes))]
        self.aim_camera(cut=True)
        for seat, sprite in enumerate(self.sprites):
            if sprite.snake not in game.on_board:
                sprite.remove()
            elif sprite.snake.crash:
                self.mark_crash(sprite, sprite.snake.crash)
            self.point_the_way(seat)

    def clear_scene(self) -> None:
        self.scenery.remove()
        self.foods.remove()
        for sprite in self.sprites:
            sprite.remove()
        self.marks.clear()
        self.hints.clear()

    def point_the_way(self, seat: int) -> None:
        """Until the first step, show where each snake will go and whose it is."""
        snake, scenery = self.game.snakes[seat], self.scenery
        ahead = scenery.board.beside(snake.head, snake.heading)
        self.hints.add(scenery.put(atlas.POINTER, ahead, MARKS, ANGLES[snake.heading]))
        if tag := self.scoreboard.tag(seat):
            beside = UP if snake.heading[0] else RIGHT
            x, y = scenery.centre((snake.head[0] + beside[0], snake.head[1] + beside[1]))
            color = atlas.SKINS[seat].colors[0]
            self.hints.add(ak.Label(tag, x, y, color=color))

    # Effects for events

    def bite(self, event: Ate) -> None:
        # Online, a rollback can serve a food and have it eaten before it has ever been drawn.
        food, kind = self.foods.by_cell.pop(event.cell, None), event.food.kind
        self.sprites[event.seat].meals.add(event.cell)
        zoom, rung = self.scenery.zoom, self.game.eaten % 8
        x, y = self.scenery.centre(event.cell)

        def swallow() -> None:
            if food:
                food.remove()
            self.burst(x, y, CRUMBS[kind], count=14, speed=5 * zoom, size=6 * zoom)
            text = f"+{self.scoreboard.gain(event.food)}"
            color = "cyan" if kind == "bonus" else "white"
            # The popup rises as it fades, and must not reach the scoreboard.
            popup_y = min(y + 24, self.world_size[1] - HUD_HEIGHT - 56)
            self.popup(x, popup_y, text, color, 2 if kind == "small" else 3)
            self.sound(BITE_SOUNDS[kind], pitch=1 + rung * 0.03)

        # Wait until the head has glided onto the food.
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
        sprite, zoom = self.sprites[event.seat], self.scenery.zoom
        mark = self.mark_crash(sprite, event.cell)
        mark.scale = 2.5 * zoom
        self.tween(mark, 10, scale=zoom)
        self.burst(mark.x, mark.y, ("white", "silver", "yellow"), count=24, speed=8, size=6)
        self.shake(9)
        self.sound("crash")
        if sprite.snake in self.game.on_board:
            self.script(sprite.ripple(sprite.skin.colors, tint="silver"))
        else:
            sprite.burst_apart()
            self.tween(mark, 40, ease="in", alpha=0, then=mark.kill)

    def mark_crash(self, sprite: SnakeSprite, cell: Cell) -> ak.Actor:
        self.script(sprite.see_stars())
        return self.marks.add(self.scenery.put(atlas.CRASH_MARK, cell, MARKS))

    def celebrate(self, event: Won) -> None:
        if event.seat is not None:
            sprite = self.sprites[event.seat]
            sprite.happy = True
            self.script(sprite.ripple(CONFETTI))
        if not self.run.over:
            self.show_banner(self.scoreboard.result(event))
            if event.seat is not None:
                self.after(12, lambda: self.sound("clear"))
