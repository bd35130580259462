import pytest

import arcadekit as ak
from examples.maze import HABITS, MAZES, WAYS, Garden, Maze, Nibbler


def alone_with(game, habit, cell):
    for cat in game.cats:
        if cat.habit != habit:
            cat.kill()
    (cat,) = game.cats
    cat.nap_ticks = 0
    cat.place(*game.maze.point_at(*cell))
    return cat


@pytest.mark.parametrize("maze", MAZES)
def test_all_food_is_in_reach_and_none_is_in_a_dead_end(maze):
    start = maze.first("M")
    assert len(maze.objects("C")) == len(HABITS) == len(maze.objects("*"))
    for food in maze.objects("-") + maze.objects("*"):
        assert maze.path((food.x, food.y), (start.x, start.y))
        assert sum(not maze.is_solid(food.x + 32 * x, food.y + 32 * y) for x, y in WAYS) >= 2


@pytest.mark.parametrize(
    ("habit", "cell", "heading"),
    [
        ("hunter", (9, 3), (-1, 0)),
        ("ambusher", (9, 3), (1, 0)),
        ("coward", (14, 3), (-1, 0)),
        ("coward", (5, 3), (0, -1)),
    ],
)
def test_cats_go_for_the_mouse_for_where_it_heads_or_for_home(playing, habit, cell, heading):
    _, game = playing(Maze)
    game.mouse.place(*game.maze.point_at(7, 3))
    game.mouse.heading = (1, 0)
    cat = alone_with(game, habit, cell)
    game.steer(cat)
    assert cat.heading == heading


def test_the_drifter_goes_by_chance(playing):
    games = [playing(Maze, seed=seed)[1] for seed in range(8)]
    cats = [alone_with(game, "drifter", (5, 3)) for game in games]
    for game, cat in zip(games, cats, strict=True):
        game.steer(cat)
    assert len({cat.heading for cat in cats}) > 1


def test_a_cat_costs_a_life_and_the_eaten_cheese_stays_eaten(playing):
    run, game = playing(Maze)
    while run.phase is ak.Phase.PLAY:
        run.step(ak.Pad(held=ak.Button.LEFT))
    left = len(game.food)
    while run.phase is not ak.Phase.PLAY:
        run.step()
    assert game.lives == 2
    assert len(game.food) == left < len(ak.Run(Maze).game.food)


def test_after_a_chilli_a_bitten_cat_pays_and_runs_home(playing):
    run, game = playing(Maze)
    chilli = game.maze.first("*")
    game.mouse.place(chilli.x, chilli.y)
    cat = alone_with(game, "hunter", game.maze.cell_at(chilli.x, chilli.y))
    run.step()
    assert (game.lives, game.score, cat.is_bitten) == (3, 210, True)
    for _ in range(150):
        run.step()
    assert cat.nap_ticks and ak.distance(cat, cat.basket) < 4


def test_the_mouse_is_animated_only_while_it_runs(playing):
    run, game = playing(Maze)
    view = Garden(run)

    def images(pad):
        return {(view.step(pad), game.mouse.image)[1] for _ in range(25)}

    assert len(images(ak.Pad())) == 1
    assert len(images(ak.Pad(held=ak.Button.LEFT))) == 4


def test_the_last_cheese_brings_the_second_maze(playing):
    run, game = playing(Maze)
    bot = Nibbler(run)
    game.cats.clear()
    for food in game.food:
        if ak.distance(food, game.mouse) > 100:
            food.kill()
    while game.level == 1 and run.tick < 600:
        run.step(bot.pad())
    assert (run.banner, game.maze) == ("Level 2", MAZES[1])
