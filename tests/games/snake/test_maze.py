"""Level files, and the mazes that replays carry."""

from dataclasses import replace
from random import Random

import pytest

import arcadekit as ak
from arcadekit.core.bots import Monkey
from games.snake.maze import Maze
from games.snake.rules import Snake

CLEAN = "########\n#.1..v.#\n#....1.#\n########\n"
TITLES = [
    *(
        "Level 1",
        "A",
        "[bold]x[/bold]",
        '"Hard" (v2)',
        "迷路",
        "Лабиринт 3",
        "é",
        "🐍",
        "# My maze",
    ),
    *("1", "11", "1984", "#2", "v1.0", "V", "1 2 3", "1-1", "<Level 2>", "######## Cave ########"),
]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        f"\n \n{CLEAN}\n\n",
        CLEAN.replace("\n", "   \n"),
        CLEAN.replace("v", "V"),
        CLEAN.replace(".", " "),
        CLEAN.strip(),
    ],
)
def test_a_file_as_people_save_it_is_the_same_maze(text):
    assert Maze.parse(text) == Maze(tuple(CLEAN.split()))


@pytest.mark.parametrize("title", TITLES)
def test_any_title_line_leaves_the_maze_as_it_is(title):
    assert Maze.parse(f"{title}\n{CLEAN}") == Maze(tuple(CLEAN.split()), title)


@pytest.mark.parametrize("text", ["1\n#.>.#\n#.1.#", "v\n...\n...", "1.1\n.>.", "#1#1#\n#..>..#"])
def test_a_top_row_that_looks_like_a_number_is_kept(text):
    assert len(Maze.parse(text).rows) == len(text.split())


def test_a_long_title_is_cut():
    assert Maze.parse(f"{'long ' * 100}\n{CLEAN}").title == "long " * 20


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "there is no grid"),
        ("###\n#.#", "the maze has no start"),
        ("Title\n\n#>.#\n#.V#", "line 4, column 3: a second start"),
        ("\n#>.#\n#.7#", "line 3, column 3: portal 7 has no partner"),
        ("##4##\n#.>.#", "line 1, column 3: portal 4 has no partner"),
        ("#>11#\n#..1#", "line 2, column 4: portal 1 has a third end"),
        ("####\n#>x#", "line 2, column 3: unknown character 'x'"),
        ("####\n#>\t#", "line 2, column 3: unknown character '\\t'"),
        (">" + "." * 200, "line 1, column 201: a grid has at most 200 columns"),
        (">\n" + ".\n" * 200, "line 201: a grid has at most 200 rows"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_mistakes_are_named_with_their_place(text, message):
    with pytest.raises(ak.InputError) as caught:
        Snake.read_level(text, Snake.modes["arcade"])
    assert str(caught.value).startswith(message)


@pytest.mark.parametrize(
    "rows",
    [(), ("",), ("...",), (">>",), (">1",), (">x.",), (">.", "."), (">" + "." * 200,), (">\n",)],
)
def test_a_maze_from_an_edited_replay_is_refused(rows):
    with pytest.raises(ak.InputError):
        Maze(rows)


@pytest.mark.parametrize("edit", [{"stages": ()}, {"menu": ()}])
def test_a_mode_with_nothing_to_play_is_refused(edit):
    with pytest.raises(ak.InputError, match="a mode has 1 to"):
        replace(Snake.modes["arcade"], **edit)


@pytest.mark.parametrize("name", Snake.modes)
def test_a_level_keeps_the_modes_rules(name):
    mode = Snake.modes[name]
    own = Snake.read_level(CLEAN, mode)
    assert replace(own, stages=mode.stages) == mode
    assert ak.Run(Snake, 0, own).game.watch()["head"] == [5, 1]


def test_a_duel_needs_room_for_two():
    with pytest.raises(ak.InputError, match="no room for a second snake"):
        Snake.read_level("###\n#>#\n###", Snake.modes["duel"])


def test_the_rival_starts_far_away_when_the_cell_across_the_centre_is_a_wall(table):
    assert table("duel", "########/#>.....#/########/########").game.snakes[1].head == (6, 1)


def test_the_largest_maze_is_played(table):
    t = table(maze="/".join([">" + "." * 199] + ["." * 200] * 199))
    list(t.autoplay(1500))
    assert t.game.score > 0


def test_any_text_gives_a_message_or_a_playable_maze():
    random, played = Random(5), 0
    for _ in range(1500):
        marks = random.choices("#. \n>V12x", (8, 20, 2, 6, 1, 0.5, 1, 0.5, 0.2), k=24)
        try:
            mode = Snake.read_level("".join(marks), random.choice(list(Snake.modes.values())))
        except ak.InputError:
            continue
        run = ak.Run(Snake, played, mode)
        monkey = Monkey(run)
        for _ in range(200):
            run.step(monkey.pad())
        played += 1
    assert played > 100
