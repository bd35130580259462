"""The first line of an inputs file: a title, or a press with a slip in it."""

import pytest

import arcadekit as ak
from arcadekit.tools.inputs import parse_inputs


@pytest.mark.parametrize(
    "title", ["My moves", "Level 1", "TICK BUTTON TICKS_HELD", "Go left and up"]
)
def test_a_title_is_passed_over(title):
    assert parse_inputs(f"    {title}\n    5 a") == [(5, ak.Button.A, 1)]


@pytest.mark.parametrize("line", ["2 player test", "1 lefft", "l20 left", "Go left"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_line_that_could_be_either_is_refused(line, gap):
    with pytest.raises(ak.InputError, match=r"line 1: .*if this line is a title, put # before it"):
        parse_inputs(f"{line}{gap}5 a")
    assert parse_inputs(f"# {line}{gap}5 a") == [(5, ak.Button.A, 1)]
