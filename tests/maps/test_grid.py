import pytest

import arcadekit as ak

BOX = "####\n#.a#\n####\n"


def parse(text, **options):
    return ak.Grid.parse(text, "#.ab1", **options)


def test_size_and_cells_count_from_the_top_left():
    grid = parse("##a\n.ab\n")
    assert (grid.columns, grid.rows) == (3, 2)
    assert grid.find("ab") == [(2, 0), (1, 1), (2, 1)]


@pytest.mark.parametrize(
    "text",
    [BOX.replace("\n", "\r\n"), BOX.replace("\n", "\r"), BOX.replace("\n", " \t\n"), BOX.strip()],
)
def test_line_ends_make_no_difference(text):
    assert parse(text) == parse(BOX)


def test_short_and_empty_rows_are_filled_with_spaces():
    assert parse("###\n\n #\n").lines == ("###", "   ", " # ")


@pytest.mark.parametrize(
    "title",
    ["Level 1", "Q", "[b]ig", '"a"', "迷路", "Лабиринт", "# Cave", "######## Cave ########", "1-1"],
)
def test_a_title_is_set_apart(title):
    grid = parse(f"\n  {title}\n\n{BOX}\n \n")
    assert (grid.title, grid.lines, grid.first_line) == (title, parse(BOX).lines, 4)


@pytest.mark.parametrize("top", ["##x#", "##x##", "#  x  #", "aaXa", "####xx####"])
def test_a_typo_in_the_top_row_is_not_taken_for_a_title(top):
    with pytest.raises(ak.InputError, match="unknown character") as caught:
        parse(f"{top}\n{BOX}")
    assert (caught.value.line, caught.value.column) == (1, top.lower().index("x") + 1)


def test_the_caller_decides_about_a_top_line_of_known_characters():
    assert parse(f"11\n{BOX}").rows == 4
    grid = parse(f"11\n{BOX}", is_title=lambda top, below: (top, below) == ("11", BOX.split()))
    assert (grid.title, grid.rows) == ("11", 3)


def test_errors_count_lines_in_the_text_not_in_the_grid():
    error = parse(f"\nA title\n{BOX}").error("bad cell", (2, 1))
    assert str(error) == "line 4, column 3: bad cell"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n\n", "there is no grid in it"),
        ("##\n#####\n", "line 2, column 5: a grid has at most 4 columns"),
        ("\n" + "#\n" * 5, "line 6: a grid has at most 4 rows"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(ak.InputError) as caught:
        parse(text, limit=4)
    assert str(caught.value) == message


def test_joins_number_the_sixteen_wall_pieces():
    sides = {(5, 4): 1, (6, 5): 2, (5, 6): 4, (4, 5): 8}
    for piece in range(16):
        walls = {cell for cell, bit in sides.items() if piece & bit} | {(4, 4), (6, 6)}
        assert ak.joins(walls.__contains__, (5, 5)) == piece
