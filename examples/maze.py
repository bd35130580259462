"""A mouse in a hedge maze, and four cats. It shows text maps, `walk`, `path` and animations."""

from pathlib import Path
from typing import NamedTuple

import arcadekit as ak

FOLDER = Path(__file__).parent / "assets"
SEASONS = ("spring", "autumn", "winter")
MAZES = [ak.TileMap.load(FOLDER / f"maze/{each}.txt", walls=f"maze/{each}") for each in SEASONS]
"""In their files, - is cheese, * a chilli, M the mouse and C a cat's basket."""
CATS = ("hunter", "ambusher", "drifter", "coward")
FACES = {(0, 1): "up", (0, -1): "down", (0, 0): "down", (1, 0): "right", (-1, 0): "left"}
"""The tag in the sprite sheets for each heading."""
WAYS = ((0, 1), (0, -1), (1, 0), (-1, 0))
MOUSE_SPEED, CAT_SPEED = 2.4, 1.6


class Ate(NamedTuple):
    food: ak.Actor
    sound: str


class Cat(ak.Circle):
    """It naps in its basket, prowls, flees while `fright` lasts, and runs home when bitten."""

    heading = (0, 0)

    def __init__(self, habit: str, basket: ak.Actor, nap: int) -> None:
        super().__init__(basket.x, basket.y, 16)
        self.habit, self.basket, self.nap = habit, basket, nap
        self.fright, self.is_bitten = 0, False


class Maze(ak.Game):
    id = "maze"
    size = (608, 672)
    start_lives = 3
    controls = {ak.Button.UP | ak.Button.DOWN | ak.Button.LEFT | ak.Button.RIGHT: "Run"}
    how_to_play = "Eat all the cheese. After a chilli, the cats are the ones who get bitten."

    def setup(self) -> None:
        self.scenery, self.food = self.group(ak.Layer.PLAYER - 2), self.group(ak.Layer.PLAYER - 1)
        self.cats: ak.Group[Cat] = self.group(ak.Layer.ENEMIES)
        self.mouse = self.spawn(MAZES[0].first("M"))
        self.mouse.w, self.mouse.h, self.is_running = 20, 20, False
        self.start_level(1)

    def start_level(self, level: int) -> None:
        self.level, self.maze = level, MAZES[(level - 1) % len(MAZES)]
        self.scenery.clear()
        self.scenery.add(self.maze.scenery())
        for food in self.maze.objects("-") + self.maze.objects("*"):
            food.w = food.h = 14
            self.food.add(food).image = "maze/chilli" if food.kind == "*" else "maze/cheese"
        self.next_round(f"Level {level}")

    def text_intro(self, pad: ak.Pad) -> None:
        """Everyone waits in place under the banner."""
        start = self.maze.first("M")
        self.mouse.place(start.x, start.y)
        self.mouse.heading, self.is_running, self.ticks = (0, 0), False, 0
        self.cats.clear()
        for place, basket in enumerate(self.maze.objects("C")):
            self.cats.add(Cat(CATS[place], basket, nap=120 + 200 * place))

    def play(self, pad: ak.Pad) -> None:
        self.ticks += 1
        self.is_running = self.maze.walk(self.mouse, MOUSE_SPEED, (pad.x, pad.y))
        for food in self.food.hits(self.mouse):
            food.kill()
            self.score += 10
            self.emit(Ate(food, "chilli" if food.kind == "*" else "nibble"))
            if food.kind == "*":
                self.frighten()
        for cat in self.cats:
            self.steer(cat)
            if cat.touches(self.mouse) and not cat.is_bitten and not cat.nap:
                self.meet(cat)
        if not self.food:
            self.start_level(self.level + 1)

    def frighten(self) -> None:
        self.bounty = 200
        for cat in self.cats:
            cat.fright = 0 if cat.is_bitten else max(120, 480 - 45 * self.level)
            self.maze.walk(cat, 0, (-cat.heading[0], -cat.heading[1]))

    def steer(self, cat: Cat) -> None:
        mouse, speed = self.mouse, min(CAT_SPEED + self.level / 10, MOUSE_SPEED)
        cat.fright = max(0, cat.fright - 1)
        if cat.nap:
            cat.nap -= 1
        elif cat.is_bitten:
            self.maze.walk(cat, 4, toward=cat.basket)
            if ak.distance(cat, cat.basket) < 4:
                cat.is_bitten, cat.nap = False, 180
        elif cat.fright or cat.habit == "drifter" or self.ticks % 1080 > 720:  # All take breaks.
            self.maze.walk(cat, 1.2 if cat.fright else speed, self.random.choice)
        elif cat.habit == "ambusher":
            ahead = (mouse.x + 128 * mouse.heading[0], mouse.y + 128 * mouse.heading[1])
            self.maze.walk(cat, speed, toward=ahead)
        else:
            is_shy = cat.habit == "coward" and ak.distance(cat, mouse) < 160
            self.maze.walk(cat, speed, toward=cat.basket if is_shy else mouse)

    def meet(self, cat: Cat) -> None:
        if cat.fright:
            cat.fright, cat.is_bitten = 0, True
            self.emit(ak.Popup(cat.x, cat.y, str(self.bounty)))
            self.score += self.bounty
            self.bounty *= 2
            self.emit(Ate(cat, "bite"))
        else:
            self.lose_life()


class Garden(ak.View[Maze]):
    pixel = 2

    def setup(self) -> None:
        self.ground = self.spawn(ak.Actor(304, 336), ak.Layer.BACKGROUND)
        self.on(Ate, self.show_meal)

    def update(self) -> None:
        game, mouse = self.game, self.game.mouse
        self.ground.image = f"maze/{SEASONS[(game.level - 1) % len(SEASONS)]}_ground"
        is_caught = self.run.phase is ak.Phase.REMOVE_PLAYER
        self.animate(mouse, f"maze/mouse:{'dizzy' if is_caught else FACES[mouse.heading]}")
        if not game.is_running and not is_caught:
            self.animate(mouse, None)
        for cat in game.cats:
            # A frightened cat blinks just before it recovers.
            coat = "frightened" if cat.fright > 100 or cat.fright % 20 > 10 else cat.habit
            self.animate(cat, f"maze/{coat}:{'nap' if cat.nap else FACES[cat.heading]}")
            cat.alpha = 0.4 if cat.is_bitten else 1

    def show_meal(self, event: Ate) -> None:
        self.sound(f"maze/{event.sound}", pitch=1 + len(self.game.food) % 2 / 8)
        self.burst(event.food.x, event.food.y, ("gold", "yellow"), count=3, speed=2)
        if event.sound != "nibble":
            self.burst(event.food.x, event.food.y, ("white", "coral", "red"), count=24, speed=6)
            self.shake(5)


class Nibbler(ak.Bot[Maze]):
    """Goes for the nearest cheese or frightened cat, by a way that no other cat can cut off."""

    meal = ak.Actor(0, 0)

    def pad(self) -> ak.Pad:
        if self.run.tick % 5:
            return ak.Pad()
        game, mouse = self.game, self.game.mouse
        if not self.meal.alive or self.run.tick % 120 == 0:
            self.meal = game.food.nearest(mouse) or mouse
        prey = [cat for cat in game.cats.within(mouse, 160) if cat.fright > 60]
        goal = prey[0] if prey else self.meal
        cells = {(x, y): (mouse.x + 32 * x, mouse.y + 32 * y) for x, y in WAYS}
        x, y = max(WAYS, key=lambda w: 99 * self.room(cells[w], w) - self.steps(cells[w], goal))
        return ak.Pad(x=x, y=y)

    def steps(self, cell: tuple[float, float], actor: ak.Actor) -> int:
        path = self.game.maze.path(cell, (actor.x, actor.y))
        return 50 if path is None else len(path)

    def room(self, cell: tuple[float, float], way: tuple[int, int], gone: int = 0) -> int:
        """How many cells it could run from here, up to seven, with no cat there first."""
        cats = [cat for cat in self.game.cats.within(cell, 200) if max(cat.fright, cat.nap) < 40]
        is_cut_off = any(self.steps(cell, cat) < 1.5 + 0.7 * gone for cat in cats)
        if gone == 7 or is_cut_off or self.game.maze.is_solid(*cell):
            return gone
        (x, y), ways = cell, [(dx, dy) for dx, dy in WAYS if (-dx, -dy) != way]
        return max(self.room((x + 32 * dx, y + 32 * dy), (dx, dy), gone + 1) for dx, dy in ways)


if __name__ == "__main__":
    ak.launch(Maze)
