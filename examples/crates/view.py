"""How the map, an island and the editor look and sound."""

import arcadekit as ak

from . import board, editor, island_map, puzzle, scenery
from .layout import HEIGHT, WIDTH, Point
from .levels import LEVELS
from .rules import Crates
from .scenery import GROUND, lay_sand

TOP_LINE, SECOND_LINE = HEIGHT - 18, HEIGHT - 42
AWARDS = ak.frames("awards", 3)
AWARD_CAPTIONS = ("Solved", "Well stowed", "Perfect!")


class Seaside(ak.View[Crates]):
    pixel = 2
    hud = False
    background = "teal"
    music = "shanty"
    jingles = {}
    theme = ak.Theme(
        panel="cream",
        text="bark",
        accent="crimson",
        selection="gold",
        panel_image="driftwood",
        sounds={"move": "step", "back": "undo", "record": "stow"},
        music="shanty",
        rows=[ak.TitleRow("Make an island", mode="editor", hint="And send it to a friend")],
    )

    def setup(self) -> None:
        self.backdrop("sea", vx=0.15)
        self.spawn(ak.Actor(WIDTH / 2, HEIGHT - 30, image="awning"), ak.Layer.SCOREBOARD)
        screen = self.game.screen
        # Each button names the key, or the gamepad's button, that does the same.
        for button in screen.buttons:
            assert button.key is not None
            self.hint("{}", button.key, button.x, 17, scale=1, color="rust", outline=False)
        self.picture_of_screen: MapPicture | PuzzlePicture | EditorPicture
        if isinstance(screen, puzzle.Puzzle):
            self.picture_of_screen = PuzzlePicture(self, screen)
        elif isinstance(screen, editor.Editor):
            self.picture_of_screen = EditorPicture(self, screen)
        else:
            self.picture_of_screen = MapPicture(self, screen)

    def update(self) -> None:
        self.picture_of_screen.update()

    def award(self) -> tuple[ak.Frame, str] | None:
        screen = self.game.screen
        if isinstance(screen, puzzle.Puzzle) and screen.level:
            stars = screen.level.stars_for(self.game.score)
            return AWARDS[stars - 1], AWARD_CAPTIONS[stars - 1]
        return None


def glide(actor: ak.Actor, goal: Point) -> bool:
    """Rules move a thing a whole cell at once, and its picture catches up. True on the way."""
    if ak.distance(actor, goal) < 1:
        actor.x, actor.y = goal
        return False
    actor.x += (goal[0] - actor.x) * 0.35
    actor.y += (goal[1] - actor.y) * 0.35
    return True


class MapPicture:
    def __init__(self, view: Seaside, chart: island_map.IslandMap) -> None:
        self.view = view
        self.chart = chart
        self.ground = view.group(GROUND)
        # The title screen's demo hides this depth, which leaves open sea behind the logo.
        self.uncharted = view.group(ak.Layer.SCOREBOARD)
        for island in island_map.ISLANDS:
            self.show_island(island)
        self.crab = view.spawn(ak.Actor(*self.crab_place()), ak.Layer.PLAYER)
        view.animate(self.crab, scenery.CRAB[0, 1], 20)
        self.name = view.label("", 12, TOP_LINE, color="cream", align="left")
        stars = sum(chart.logbook.stars.values())
        view.spawn(ak.Actor(20, SECOND_LINE, image=scenery.STAR), ak.Layer.SCOREBOARD)
        view.label(f"{stars} / {3 * len(LEVELS)}", 36, SECOND_LINE, color="gold", align="left")

    def dot_route(self, group: ak.Group[ak.Actor], start: Point, end: Point) -> None:
        for share in (0.42, 0.5, 0.58):
            x = start[0] + (end[0] - start[0]) * share
            y = start[1] + (end[1] - start[1]) * share
            group.add(ak.Actor(x, y, 4, 4, image="flat", color="mist"))

    def show_island(self, island: int) -> None:
        x, y = island_map.place_of(island)
        logbook = self.chart.logbook
        is_open = logbook.is_open(island)
        group = self.ground if is_open else self.uncharted
        if island > 1:
            self.dot_route(group, island_map.place_of(island - 1), (x, y))
        group.add(ak.Actor(x, y + 8, image="islet" if is_open else "rock"))
        group.add(ak.Label(island, x + 26, y + 16, color="white" if is_open else "silver"))
        for star in range(3 if is_open else 0):
            image = scenery.STAR if star < logbook.stars.get(island, 0) else scenery.NO_STAR
            self.ground.add(ak.Actor(x + 20 * (star - 1), y - 30, image=image))

    def crab_place(self) -> Point:
        x, y = island_map.place_of(self.chart.island)
        return x, y + 4

    def update(self) -> None:
        glide(self.crab, self.crab_place())
        self.name.text = self.chart.berths[self.chart.island].text


class PuzzlePicture:
    def __init__(self, view: Seaside, playing: puzzle.Puzzle) -> None:
        self.view = view
        self.playing = playing
        self.centre_of = playing.grid.centre_of
        ground = view.group(GROUND)
        lay_sand(view, ground, playing.grid, playing.board.sand)
        for mark in playing.board.marks:
            ground.add(ak.Actor(*self.centre_of(mark), image=scenery.MARK))
        things = view.group(ak.Layer.PLAYER - 1)
        self.crates = [things.add(ak.Actor(*self.centre_of(at))) for at in playing.board.crates]
        self.crab = view.spawn(ak.Actor(*self.centre_of(playing.board.crab)), ak.Layer.PLAYER)
        self.show_scoreboard()
        self.advice = view.label("", WIDTH / 2, 78, color="yellow")
        view.on(puzzle.Pushed, self.show_push)
        view.on(puzzle.Solved, self.celebrate)

    def show_scoreboard(self) -> None:
        view, level = self.view, self.playing.level
        name = f"{self.playing.island}. {level.name}" if level else "A home-made island"
        view.label(name, 12, TOP_LINE, color="cream", align="left")
        self.moves = view.label("", 12, SECOND_LINE, align="left")
        if level:
            view.label(f"Par {level.par}", 140, SECOND_LINE, color="gold", align="left")
        if view.best:
            view.label(f"Best {view.best}", 236, SECOND_LINE, color="lime", align="left")

    def update(self) -> None:
        now = self.playing.board
        for actor, cell in zip(self.crates, now.crates, strict=True):
            glide(actor, self.centre_of(cell))
            actor.image = scenery.STOWED_CRATE if cell in now.marks else scenery.CRATE
        is_walking = glide(self.crab, self.centre_of(now.crab))
        if now.is_solved:
            self.view.animate(self.crab, scenery.CHEERING_CRAB, 8)
        else:
            self.view.animate(self.crab, scenery.CRAB[self.playing.facing], 3 if is_walking else 30)
        self.moves.text = f"Moves {self.view.game.score}"
        if any(now.is_cornered(crate) for crate in now.crates):
            self.advice.text = "A crate is stuck. Undo!"
        elif self.playing.level is LEVELS[0] and not now.is_solved:
            self.advice.text = "Push crates onto the marks"
        else:
            self.advice.text = ""

    def show_push(self, event: puzzle.Pushed) -> None:
        x, y = self.centre_of(event.to)
        self.view.sound("push")
        self.view.burst(x, y - 16, ["tan", "white"], count=6, speed=1.5, layer=GROUND + 1)
        if event.to in self.playing.board.marks:
            self.view.sound("stow")
            self.view.burst(x, y, ["lime", "yellow", "white"], speed=3)

    def celebrate(self, event: puzzle.Solved) -> None:
        self.view.sound("cheer")
        for cell in self.playing.board.crates:
            x, y = self.centre_of(cell)
            confetti = ["pink", "yellow", "cyan", "lime"]
            self.view.burst(x, y, confetti, count=24, speed=6, ticks=60, size=6, gravity=0.15)


class EditorPicture:
    # What lies on the sand, for each character of a level.
    THINGS = {
        board.CRATE: [scenery.CRATE],
        board.MARK: [scenery.MARK],
        board.CRAB: [scenery.CRAB[0, 1][0]],
        board.CRATE_ON_MARK: [scenery.STOWED_CRATE],
        board.CRAB_ON_MARK: [scenery.MARK, scenery.CRAB[0, 1][0]],
    }
    BRUSH_NAMES = dict(zip(editor.BRUSHES, ("Sand", "Water", "Crate", "Mark", "Crab"), strict=True))

    def __init__(self, view: Seaside, editing: editor.Editor) -> None:
        self.view = view
        self.editing = editing
        self.drawn_text = ""
        view.spawn(ak.Actor(*editor.GRID.centre_of((3.5, 3.5)), image="net"), GROUND - 1)
        self.ground = view.group(GROUND)
        self.cursor = view.spawn(ak.Actor(0, 0, image=scenery.CURSOR), ak.Layer.PLAYER)
        self.cursor.place(*editor.GRID.centre_of(editing.cursor))
        view.label("Make it, solve it, send it", 12, TOP_LINE, color="cream", align="left")
        self.brush_name = view.label("", 12, SECOND_LINE, color="gold", align="left")
        self.trays = {}
        for icon, brush in zip(ak.frames("brushes", 5), editor.BRUSHES, strict=True):
            x, y = editor.BRUSH_PLACES[brush]
            self.trays[brush] = view.spawn(ak.Actor(x, y, image="tray"), ak.Layer.SCOREBOARD)
            view.spawn(ak.Actor(x, y + 2, image=icon), ak.Layer.SCOREBOARD)

    def update(self) -> None:
        editing = self.editing
        if self.drawn_text != editing.text:
            self.drawn_text = editing.text
            self.draw_level()
        glide(self.cursor, editor.GRID.centre_of(editing.cursor))
        self.brush_name.text = self.BRUSH_NAMES[editing.brush]
        for brush, tray in self.trays.items():
            tray.color = "white" if brush == editing.brush else "slate"

    def draw_level(self) -> None:
        cells = self.editing.cells
        self.ground.clear()
        sand = [cell for cell in cells if cells[cell] != board.WATER]
        lay_sand(self.view, self.ground, editor.GRID, sand)
        for cell in sand:
            for image in self.THINGS.get(cells[cell], []):
                self.ground.add(ak.Actor(*editor.GRID.centre_of(cell), image=image))
