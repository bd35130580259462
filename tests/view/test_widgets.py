"""Widgets, judged by the pixels that they put on the screen."""

import re
from pathlib import Path

import pytest
from PIL import ImageChops

import arcadekit as ak

BLACK, RED, BLUE = (0, 0, 0), (255, 0, 0), (0, 0, 255)


class Small(ak.Game):
    size = (320, 160)


class Bare(ak.View[Small]):
    background = BLACK
    hud = False

    def show_banner(self, text):
        pass


def showing(*actors):
    view = Bare(ak.Run(Small))
    for actor in actors:
        view.spawn(actor, ak.Layer.SCOREBOARD)
    return view


def columns(view, color, y=80):
    picture = view.picture()
    return [x for x in range(320) if picture.getpixel((x, 160 - y)) == color]


def alike(one, other):
    return ImageChops.difference(one.picture(), other.picture()).getbbox() is None


def test_a_gauge_follows_its_function_and_keeps_within_its_track():
    share = 0.0
    view = showing(ak.Gauge(lambda: share, 160, 80, color=RED))
    for share, filled in [(0, 0), (0.001, 2), (0.28, 28), (1, 100), (7, 100), (-1, 0)]:
        assert columns(view, RED) == list(range(110, 110 + filled)), share


def test_a_gauge_on_a_track_is_plain():
    view = showing(ak.Gauge(lambda: 0.5, 160, 80, color=RED, track=BLUE))
    assert {color for _, color in view.picture().getcolors()} == {BLACK, RED, BLUE}


def test_a_meter_lights_whole_notches_in_its_colours():
    view = showing(ak.Meter(lambda: 0.79, 160, 80, colors=(RED, BLUE)))
    assert (len(columns(view, RED)), len(columns(view, BLUE))) == (5 * 8, 2 * 8)


@pytest.mark.parametrize("empty", [None, "pad_a"])
def test_an_icon_row_marks_what_is_missing(empty):
    row = ak.IconRow(lambda: 2, 200, 80, pitch=-40, slots=3, empty=empty)
    missing = ak.Actor(120, 80, image=empty or "heart", alpha=1 if empty else 0.15)
    hearts = [ak.Actor(x, 80, image="heart") for x in (200, 160)]
    assert alike(showing(row), showing(*hearts, missing))


@pytest.mark.parametrize("kind", [ak.Gauge, ak.Meter, ak.IconRow, ak.Readout])
def test_a_widget_hides_for_none_moves_and_fades(kind):
    reading = 1
    widget = kind(lambda: reading, 100, 80)
    view = showing(widget)
    left = view.picture().getbbox()[0]
    widget.x += 30
    assert view.picture().getbbox()[0] == left + 30
    reading = None
    assert view.picture().getbbox() is None
    reading, widget.alpha = 1, 0
    assert view.picture().getbbox() is None


@pytest.mark.parametrize("kind", [ak.Gauge, ak.Meter, ak.IconRow, ak.Readout])
def test_a_value_in_place_of_the_function_is_explained(kind):
    with pytest.raises(TypeError, match=rf"{kind.__name__}\(lambda"):
        kind(0.5, 10, 10)


@pytest.mark.parametrize(
    ("score", "best", "text", "color"),
    [(3, 8, "Best 8", RED), (8, 8, "Best 8", RED), (9, 8, "New 9", BLUE), (9, 0, "Best 9", RED)],
)
def test_the_best_score_changes_only_when_a_record_falls(score, best, text, color):
    widget = ak.BestScore(
        lambda: score, best, 160, 80, "Best {}", beaten_text="New {}", color=RED, beaten_color=BLUE
    )
    assert alike(showing(widget), showing(ak.Label(text, 160, 80, color=color)))


@pytest.mark.parametrize("ticks", [None, 60])
def test_a_banner_slides_into_place_and_with_ticks_goes_again(ticks):
    still = showing(ak.Banner("Hi\nthere", 160, 80, 320))
    banner, trimming = ak.Banner("Hi\nthere", 160, 80, 320), ak.Actor(0, 0)
    view = showing(banner, trimming)
    view.script(banner.slide_in(ticks, [trimming]))
    assert not alike(view, still)
    for _ in range(30):
        view.step()
    assert alike(view, still)
    for _ in range(30):
        view.step()
    assert banner.alive is trimming.alive is (ticks is None)


def test_a_banner_keeps_long_text_inside_its_band():
    view = showing(ak.Banner("W" * 50 + "\n" + "W" * 90, 160, 80, 200))
    left, _, right, _ = view.picture().getbbox()
    assert (left, right) == (60, 260)


def test_every_example_in_the_manual_draws():
    page = (Path(__file__).parents[2] / "docs" / "widgets.md").read_text(encoding="utf-8")
    names = {"__name__": __name__}
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    for example in examples:
        exec(example, names)
        run = ak.Run(names["Dive"])
        assert not alike(names["DiveView"](run), ak.View(run))
    assert len(examples) == 3
