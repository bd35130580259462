"""A mouse in a hedge maze, and four cats. It shows text maps, `walk`, `path` and animations."""

from dataclasses import dataclass
from pathlib import Path

import arcadekit as ak

FOLDER = Path(__file__).parent / "assets"
SEASONS = ("spring", "autumn", "winter")
# Each maze is a text file that you can edit. # is a hedge, and the other marks are named below.
MAZES = [ak.TileMap.load(FOLDER / f"maze/{each}.txt", walls=f"maze/{each}") for each in SEASONS]
CHEESE, CHILLI, MOUSE, BASKET = "-", "*", "M", "C"
CELL = 32
WIDTH, HEIGHT = 19 * CELL, 21 * CELL

Point = tuple[float, float]
Way = tuple[int, int]
WAYS = ((0, 1), (0, -1), (1, 0), (-1, 0))
STILL = (0, 0)

MOUSE_SPEED = 2.4
CAT_SPEED = 1.6
CAT_SPEED_PER_LEVEL = 0.1
FLEEING_SPEED = 1.2
HOMEWARD_SPEED = 4

# Each cat has a habit of its own, so that between them they close in from several sides.
HABITS = ("hunter", "ambusher", "drifter", "coward")
AMBUSH_DISTANCE = 4 * CELL
COWARD_DISTANCE = 5 * CELL
# All the cats hunt for a while and then wander for a while, which gives the mouse a rest.
HUNT_TICKS, WANDER_TICKS = 720, 360
FIRST_NAP_TICKS, TICKS_BETWEEN_CATS, BITTEN_NAP_TICKS = 120, 200, 180
FRIGHT_TICKS, FRIGHT_LOST_PER_LEVEL, SHORTEST_FRIGHT = 480, 45, 120

FOOD_POINTS = 10
FIRST_BITE_POINTS = 200


class Food(ak.Actor):
    def __init__(self, x: float, y: float, is_chilli: bool) -> None:
        super().__init__(x, y, 14, 14)
        self.is_chilli = is_chilli
        self.image = "maze/chilli" if is_chilli else "maze/cheese"


class Mouse(ak.Actor):
    def __init__(self) -> None:
        super().__init__(0, 0, 20, 20)
        # TileMap.walk keeps `heading` up to date for whoever it moves.
        self.heading: Way = STILL
        self.is_running = False


class Cat(ak.Circle):
    """It naps in its basket, hunts, flees while frightened, and runs home when bitten."""

    def __init__(self, habit: str, basket: ak.Actor, nap_ticks: int) -> None:
        super().__init__(basket.x, basket.y, 16)
        self.habit = habit
        self.basket = basket
        self.heading: Way = STILL
        self.nap_ticks = nap_ticks
        self.fright_ticks = 0
        self.is_bitten = False


@dataclass
class Ate:
    food: Food


@dataclass
class Bit:
    cat: Cat


class Maze(ak.Game):
    id = "maze"
    size = (WIDTH, HEIGHT)
    start_lives = 3
    controls = {ak.DIRECTIONS: "Run"}
    how_to_play = "Eat all the cheese. After a chilli, the cats are the ones who get bitten."

    def setup(self) -> None:
        self.scenery = self.group(ak.Layer.PLAYER - 2)
        self.food: ak.Group[Food] = self.group(ak.Layer.PLAYER - 1)
        self.cats: ak.Group[Cat] = self.group(ak.Layer.ENEMIES)
        self.mouse = self.spawn(Mouse())
        self.bite_points = FIRST_BITE_POINTS
        self.before_banner(self.line_up)
        self.start_level(1)

    def start_level(self, level: int) -> None:
        self.level = level
        self.season = (level - 1) % len(SEASONS)
        self.maze = MAZES[self.season]
        self.scenery.clear()
        self.scenery.add(self.maze.scenery())
        for mark in (CHEESE, CHILLI):
            for spot in self.maze.objects(mark):
                self.food.add(Food(spot.x, spot.y, is_chilli=mark == CHILLI))
        self.next_round(f"Level {level}")

    def line_up(self) -> None:
        """Everyone goes back to the start, for a new level or after a lost life."""
        start = self.maze.first(MOUSE)
        self.mouse.place(start.x, start.y)
        self.mouse.heading = STILL
        self.mouse.is_running = False
        self.cats.clear()
        for number, basket in enumerate(self.maze.objects(BASKET)):
            nap_ticks = FIRST_NAP_TICKS + number * TICKS_BETWEEN_CATS
            self.cats.add(Cat(HABITS[number], basket, nap_ticks))
        self.lined_up_at = self.play_ticks

    def play(self, pad: ak.Pad) -> None:
        mouse = self.mouse
        # `walk` remembers a turn until there is an opening, so the player can press early.
        mouse.is_running = self.maze.walk(mouse, MOUSE_SPEED, (pad.x, pad.y))
        for food in self.food.hits(mouse):
            self.eat(food)
        for cat in self.cats:
            self.steer(cat)
            is_about = cat.nap_ticks == 0 and not cat.is_bitten
            if is_about and cat.touches(mouse):
                self.meet(cat)
        if not self.food:
            self.start_level(self.level + 1)

    def eat(self, food: Food) -> None:
        food.kill()
        self.score += FOOD_POINTS
        self.emit(Ate(food))
        if food.is_chilli:
            self.frighten_cats()

    def frighten_cats(self) -> None:
        self.bite_points = FIRST_BITE_POINTS
        ticks = max(SHORTEST_FRIGHT, FRIGHT_TICKS - FRIGHT_LOST_PER_LEVEL * self.level)
        for cat in self.cats:
            if not cat.is_bitten:
                cat.fright_ticks = ticks
            # Walking the other way at no speed turns the cat round on the spot.
            x, y = cat.heading
            self.maze.walk(cat, 0, (-x, -y))

    def steer(self, cat: Cat) -> None:
        speed = min(CAT_SPEED + CAT_SPEED_PER_LEVEL * self.level, MOUSE_SPEED)
        if cat.fright_ticks > 0:
            cat.fright_ticks -= 1

        if cat.nap_ticks > 0:
            cat.nap_ticks -= 1
        elif cat.is_bitten:
            self.run_home(cat)
        elif cat.fright_ticks > 0:
            # Given a function, `walk` asks it to pick one of the ways at each junction.
            self.maze.walk(cat, FLEEING_SPEED, self.random.choice)
        elif cat.habit == "drifter" or self.is_time_to_wander():
            self.maze.walk(cat, speed, self.random.choice)
        else:
            self.maze.walk(cat, speed, toward=self.goal_of(cat))

    def is_time_to_wander(self) -> bool:
        ticks = self.play_ticks - self.lined_up_at
        return ticks % (HUNT_TICKS + WANDER_TICKS) > HUNT_TICKS

    def goal_of(self, cat: Cat) -> ak.Actor | Point:
        mouse = self.mouse
        if cat.habit == "ambusher":
            # It heads for where the mouse is about to be.
            x, y = mouse.heading
            return mouse.x + AMBUSH_DISTANCE * x, mouse.y + AMBUSH_DISTANCE * y
        if cat.habit == "coward" and ak.distance(cat, mouse) < COWARD_DISTANCE:
            return cat.basket
        return mouse

    def run_home(self, cat: Cat) -> None:
        self.maze.walk(cat, HOMEWARD_SPEED, toward=cat.basket)
        if ak.distance(cat, cat.basket) < HOMEWARD_SPEED:
            cat.is_bitten = False
            cat.nap_ticks = BITTEN_NAP_TICKS

    def meet(self, cat: Cat) -> None:
        if cat.fright_ticks == 0:
            self.lose_life()
            return
        cat.fright_ticks = 0
        cat.is_bitten = True
        self.emit(Bit(cat))
        self.emit(ak.Popup(cat.x, cat.y, str(self.bite_points)))
        self.score += self.bite_points
        # Each cat bitten on the same chilli is worth twice the one before.
        self.bite_points *= 2


# The view. It reads the game and shows it, and changes nothing but how actors look.

# The sprite sheets are Aseprite exports, with a tag for each way that the animal can face.
TAGS = {(0, 1): "up", (0, -1): "down", (1, 0): "right", (-1, 0): "left", STILL: "down"}
WARNING_TICKS = 100


class Garden(ak.View[Maze]):
    pixel = 2

    def setup(self) -> None:
        self.ground = self.spawn(ak.Actor(WIDTH / 2, HEIGHT / 2), ak.Layer.BACKGROUND)
        self.on(Ate, self.show_meal)
        self.on(Bit, self.show_bite)

    def update(self) -> None:
        self.ground.image = f"maze/{SEASONS[self.game.season]}_ground"
        self.dress_mouse(self.game.mouse)
        for cat in self.game.cats:
            self.dress_cat(cat)

    def dress_mouse(self, mouse: Mouse) -> None:
        if self.run.phase is ak.Phase.REMOVE_PLAYER:
            self.animate(mouse, "maze/mouse:dizzy")
            return
        # Asking for the animation that is already playing lets it run on.
        self.animate(mouse, f"maze/mouse:{TAGS[mouse.heading]}")
        if not mouse.is_running:
            self.animate(mouse, None)

    def dress_cat(self, cat: Cat) -> None:
        # A frightened cat blinks, as a warning that it is about to recover.
        is_blink = cat.fright_ticks % 20 > 10
        looks_frightened = cat.fright_ticks > WARNING_TICKS or is_blink
        sheet = "frightened" if looks_frightened else cat.habit
        tag = "nap" if cat.nap_ticks > 0 else TAGS[cat.heading]
        self.animate(cat, f"maze/{sheet}:{tag}")
        cat.alpha = 0.4 if cat.is_bitten else 1

    def show_meal(self, event: Ate) -> None:
        food = event.food
        self.burst(food.x, food.y, ("gold", "yellow"), count=3, speed=2)
        if food.is_chilli:
            self.sound("maze/chilli")
            self.show_sparks(food)
        else:
            # Two notes take turns, which makes a tune of a row of cheese.
            is_high_note = len(self.game.food) % 2 == 1
            self.sound("maze/nibble", pitch=1.125 if is_high_note else 1)

    def show_bite(self, event: Bit) -> None:
        self.sound("maze/bite")
        self.show_sparks(event.cat)

    def show_sparks(self, actor: ak.Actor) -> None:
        self.burst(actor.x, actor.y, ("white", "coral", "red"), count=24, speed=6)
        self.shake(5)


# The bot. It plays the demo on the title screen, and `arcadekit sim --bot`.

THINK_EVERY = 5
NEW_MEAL_EVERY = 120
CELLS_AHEAD = 7
NO_WAY = 50


class Nibbler(ak.Bot[Maze]):
    """Goes for the nearest food or frightened cat, by a way that no other cat can cut off."""

    meal: Food | None = None

    def pad(self) -> ak.Pad:
        if self.run.tick % THINK_EVERY != 0:
            return ak.Pad()
        mouse = self.game.mouse
        goal = self.choose_goal()

        def merit(way: Way) -> tuple[int, int]:
            """Safety counts first. Nearness to the goal only settles a tie."""
            cell = next_cell((mouse.x, mouse.y), way)
            return self.room(cell, way), -self.steps(cell, goal)

        x, y = max(WAYS, key=merit)
        return ak.Pad(x=x, y=y)

    def choose_goal(self) -> ak.Actor:
        mouse = self.game.mouse
        # Keeping to one meal for a while stops it dithering between two.
        if self.meal is None or not self.meal.alive or self.run.tick % NEW_MEAL_EVERY == 0:
            self.meal = self.game.food.nearest(mouse)
        for cat in self.game.cats.within(mouse, 5 * CELL):
            if cat.fright_ticks > 60:
                return cat
        return self.meal or mouse

    def steps(self, cell: Point, actor: ak.Actor) -> int:
        path = self.game.maze.path(cell, (actor.x, actor.y))
        return NO_WAY if path is None else len(path)

    def room(self, cell: Point, way: Way, gone: int = 0) -> int:
        """How many cells the mouse could run, going on through this one, before a cat stops it."""
        if gone == CELLS_AHEAD or self.game.maze.is_solid(*cell) or self.is_cut_off(cell, gone):
            return gone
        back = (-way[0], -way[1])
        onward = [turn for turn in WAYS if turn != back]
        return max(self.room(next_cell(cell, turn), turn, gone + 1) for turn in onward)

    def is_cut_off(self, cell: Point, gone: int) -> bool:
        """Whether a cat could get to this cell while the mouse runs `gone` cells to it."""
        # A cat goes about 0.7 cells to the mouse's one. The rest is a margin of safety.
        cat_reach = 1.5 + 0.7 * gone
        for cat in self.game.cats.within(cell, 200):
            is_harmless = cat.fright_ticks >= 40 or cat.nap_ticks >= 40
            if not is_harmless and self.steps(cell, cat) < cat_reach:
                return True
        return False


def next_cell(cell: Point, way: Way) -> Point:
    return cell[0] + CELL * way[0], cell[1] + CELL * way[1]


if __name__ == "__main__":
    ak.launch(Maze)
