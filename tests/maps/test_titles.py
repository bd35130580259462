"""One rule for titles, and indentation, in every kind of typed level."""

from textwrap import indent

import pytest

import arcadekit as ak
from games.snake.maze import Maze

MAP = "#......#\n#.P..o.#\n########\n"
MAZE = "#......#\n#.>....#\n########\n"
READERS = {
    "grid": lambda top: ak.Grid.parse(top + MAP, "#.Po").title,
    "map": lambda top: ak.TileMap.parse(top + MAP).properties.get("title", ""),
    "maze": lambda top: Maze.parse(top + MAZE).title,
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    "title",
    [
        *("Zoo", "Back Garden", "Level #1 (hard)", "Map 1-1", "Dungeons", "  Cave", "迷路", "Go"),
        *("Wait...", "== Cave ==", "# My level", "#### Cave ####", "Mr. Hood\n"),
    ],
)
def test_every_reader_takes_the_same_titles(reader, title):
    assert READERS[reader](title + "\n") == title.strip()


def test_a_title_spawns_nothing():
    level = ak.TileMap.parse("Zoo\n" + MAP)
    assert (level.rows, len(level.objects("o"))) == (3, 1)


@pytest.mark.parametrize(
    "top", ["Pok....E", "Pok.....E", "..key...", "   ooo", "E  k", "ooooEooo", "#.Pok..#", "  E\n"]
)
def test_a_top_row_with_letters_is_kept(top):
    level = ak.TileMap.parse(f"{top}\n{MAP}")
    assert (level.rows, level.properties) == (4 + top.count("\n"), {})


@pytest.mark.parametrize("top", ["Poker..E", "Pok    E", "  Eo", "Level #1"])
def test_a_line_that_could_be_either_is_refused_and_both_remedies_work(top):
    with pytest.raises(ak.InputError, match=r"line 2: .* could be a title or the top row"):
        ak.TileMap.parse(f"\n{top}\n{MAP}")
    assert ak.TileMap.parse(f"{top}\n\n{MAP}").rows == 3
    assert ak.TileMap.parse(f"Cave\n{top}\n{MAP}").rows == 4


@pytest.mark.parametrize("margin", ["    ", "\t", "\xa0\xa0"])
@pytest.mark.parametrize("title", ["", "Den\n", "1984\n"])
def test_a_pasted_maze_reads_like_a_clean_one(margin, title):
    clean = Maze.parse(title + MAZE)
    assert Maze.parse(indent(title + MAZE, margin)) == clean
    assert Maze.parse(title + indent(MAZE, margin)) == clean


def test_only_the_indentation_that_all_rows_share_is_dropped():
    assert ak.Grid.parse("     #\n\n   ###\n", "#").lines == ("  #", "   ", "###")
    assert ak.TileMap.parse(indent(MAP, "    ")).first("P").x == 80


@pytest.mark.parametrize("row", ["#>x#", "#>>#"])
def test_a_mistake_in_a_pasted_maze_has_the_files_column(row):
    with pytest.raises(ak.InputError, match="line 2, column 7"):
        Maze.parse(f"    ####\n    {row}")
